#include "platform/child_process.hpp"

#include "core/diagnostics.hpp"
#include "platform/windows/api.hpp"

namespace lintel {
namespace {

/// As the C runtime reads a command line: backslashes are special only before a quotation mark.
std::string quoted_word(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

Handle open_for_child(const std::filesystem::path& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    return own(CreateFileW(file.empty() ? L"NUL" : file.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                           file.empty() ? OPEN_EXISTING : CREATE_ALWAYS, 0, nullptr));
}

HANDLE process_of(std::intptr_t id) {
    return reinterpret_cast<HANDLE>(id);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Result<ChildProcess> ChildProcess::start(const std::vector<std::string>& words,
                                         const std::filesystem::path& out,
                                         const std::filesystem::path& errors) {
    std::wstring line;
    for (const std::string& word : words)
        line += (line.empty() ? L"" : L" ") + utf16_of(quoted_word(word));
    const Handle input = open_for_child({}, GENERIC_READ);
    const Handle output = open_for_child(out, GENERIC_WRITE);
    const Handle error = open_for_child(errors, GENERIC_WRITE);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = input.get();
    start.hStdOutput = output.get();
    start.hStdError = error.get();
    PROCESS_INFORMATION started{};
    if (!output || !error ||
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr,
                       nullptr, &start, &started) == 0)
        return fail(words[0], "the program cannot be started ({}); check that it is installed",
                    last_windows_error().message());
    CloseHandle(started.hThread);
    return ChildProcess(reinterpret_cast<std::intptr_t>(started.hProcess));
}

int ChildProcess::wait() const {
    const Handle process = own(process_of(id_));
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

void ChildProcess::stop() const {
    TerminateProcess(process_of(id_), 1);
}

}  // namespace lintel
