#include "platform/search_path.hpp"

#include "core/diagnostics.hpp"
#include "platform/windows/api.hpp"

namespace lintel {
namespace {

constexpr const wchar_t* variables_key = L"Environment";

/// As it is stored, with each %NAME% unexpanded.
LSTATUS read_user_path(std::wstring& path) {
    DWORD bytes = 0;
    const auto read = [&](void* into) {
        return RegGetValueW(HKEY_CURRENT_USER, variables_key, L"Path",
                            RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND, nullptr, into,
                            &bytes);
    };
    LSTATUS status = read(nullptr);
    if (status != ERROR_SUCCESS) return status == ERROR_FILE_NOT_FOUND ? ERROR_SUCCESS : status;
    path.resize(bytes / sizeof(wchar_t) + 1);
    status = read(path.data());
    path.resize(path.find(L'\0'));
    return status;
}

}  // namespace

Result<void> put_on_search_path(const std::filesystem::path& folder, bool is_on) {
    std::wstring path;
    LSTATUS status = read_user_path(path);
    if (status == ERROR_SUCCESS) {
        const std::wstring entry = L';' + folder.native() + L';';
        const std::size_t at = (L';' + path + L';').find(entry);
        if ((at != std::wstring::npos) == is_on) return {};
        if (is_on) path += (path.empty() ? L"" : L";") + folder.native();
        if (!is_on) path.erase(at > 0 ? at - 1 : 0, entry.size() - 1);
        status =
            RegSetKeyValueW(HKEY_CURRENT_USER, variables_key, L"Path", REG_EXPAND_SZ, path.c_str(),
                            static_cast<DWORD>((path.size() + 1) * sizeof(wchar_t)));
    }
    if (status != ERROR_SUCCESS)
        return fail("", "the PATH cannot be changed ({}); change it in Windows' settings",
                    std::system_category().message(status));
    // So that Explorer gives it to the programs that it starts from now on.
    constexpr UINT wait_ms = 2000;
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0,  // NOLINT(performance-no-int-to-ptr)
                        reinterpret_cast<LPARAM>(variables_key), SMTO_ABORTIFHUNG, wait_ms,
                        nullptr);
    return {};
}

}  // namespace lintel
