#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <thread>
#include "platform/windows/api.hpp"

namespace lintel {
namespace {

/// Windows ends a program five seconds after telling it to go.
constexpr DWORD grace_ms = 4500;

std::function<void()> crash_report;

void report_crash() {
    // On a thread of its own, since this one's stack may be what has run out.
    const auto report = [](void*) -> DWORD {
        crash_report();
        return 0;
    };
    static volatile LONG crashes = 0;
    if (InterlockedIncrement(&crashes) > 1) return;
    const Handle thread = own(CreateThread(nullptr, 0, report, nullptr, 0, nullptr));
    WaitForSingleObject(thread.get(), grace_ms);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    report_crash();
    // Unwinding needs stack too.
    TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

/// The program is ended as soon as this returns, so it waits for the main thread to end it first.
void ask_to_quit() {
    static_cast<void>(std::raise(SIGTERM));
    Sleep(grace_ms);
}

BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) return FALSE;
    ask_to_quit();
    return TRUE;
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_ending, LPARAM reason) {
    if (message == WM_ENDSESSION && is_ending != 0) ask_to_quit();
    return DefWindowProcW(window, message, is_ending, reason);
}

/// Only windows are told of logging out, and SDL's does not pass it on.
void watch_for_logging_out() {
    WNDCLASSW kind{};
    kind.lpfnWndProc = on_message;
    kind.lpszClassName = L"lintel-logout";
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

void prepare_output(DWORD id, std::FILE* stream, bool was_open) {
    if (!was_open && std::freopen("CONOUT$", "w", stream) == nullptr)
        static_cast<void>(std::freopen("NUL", "w", stream));
    // Or a program that this one starts would keep a caller's pipe open.
    SetHandleInformation(GetStdHandle(id), HANDLE_FLAG_INHERIT, 0);
    DWORD console_mode = 0;
    if (was_open && GetConsoleMode(GetStdHandle(id), &console_mode) == 0)
        _setmode(_fileno(stream), _O_BINARY);
}

}  // namespace

StandardStreams::StandardStreams() {
    const bool has_out = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_error = leads_somewhere(STD_ERROR_HANDLE);
    if (!has_out || !has_error) AttachConsole(ATTACH_PARENT_PROCESS);
    prepare_output(STD_OUTPUT_HANDLE, stdout, has_out);
    prepare_output(STD_ERROR_HANDLE, stderr, has_error);
    former_code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

StandardStreams::~StandardStreams() {
    std::cout.flush();
    SetConsoleOutputCP(former_code_page_);
}

std::filesystem::path program_file() {
    constexpr DWORD longest_path = 32768;
    std::wstring file(longest_path, 0);
    file.resize(GetModuleFileNameW(nullptr, file.data(), longest_path));
    // `std::filesystem` does not know this way of writing a network path.
    constexpr std::wstring_view verbatim_share = LR"(\\?\UNC)";
    return file.starts_with(verbatim_share) ? L'\\' + file.substr(verbatim_share.size()) : file;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

std::chrono::duration<double> processor_time() {
    FILETIME unused{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &unused, &user);
    using Ticks = std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>;
    return Ticks(std::uint64_t{user.dwHighDateTime} << 32U | user.dwLowDateTime);
}

bool was_started_from_desktop() {
    // A shell shares its console.
    std::array<DWORD, 2> users{};
    return GetConsoleProcessList(users.data(), users.size()) < users.size();
}

std::filesystem::path user_data_folder() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? folder : L"";
}

bool is_stderr_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool is_a_display_named() {
    return true;
}

bool has_graphics_device() {
    return true;
}

void quit_on_hangup() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    std::thread(watch_for_logging_out).detach();
}

CrashHandler::CrashHandler(std::function<void()> report) {
    crash_report = std::move(report);
    ULONG spare_stack = 1 << 16;
    SetThreadStackGuarantee(&spare_stack);
    SetUnhandledExceptionFilter(on_exception);
    static_cast<void>(std::signal(SIGABRT, [](int) { report_crash(); }));
}

CrashHandler::~CrashHandler() {
    SetUnhandledExceptionFilter(nullptr);
    static_cast<void>(std::signal(SIGABRT, SIG_DFL));
}

// Nothing in Lintel's programs leaves the "C" locale on Windows, not even SDL.
// NOLINTBEGIN(modernize-use-equals-default)
PlainLocale::PlainLocale() {}
PlainLocale::~PlainLocale() {}
// NOLINTEND(modernize-use-equals-default)

}  // namespace lintel
