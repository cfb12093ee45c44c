#include "platform/typed_path.hpp"

#include <algorithm>
#include <filesystem>
#include "core/diagnostics.hpp"
#include "platform/system.hpp"
#include "platform/windows/api.hpp"

namespace lintel {
namespace {

std::filesystem::path name_on_disk(const std::filesystem::path& path) {
    std::filesystem::path name = path.filename();
    if (name.empty() || name == "." || name == ".." ||
        path.native().find_first_of(L"*?<>") != std::wstring::npos)
        return name;
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return name;
    FindClose(search);
    return found.cFileName;
}

}  // namespace

Result<std::string> path_as_meant(std::string typed) {
    // PowerShell passes '.\My Game\' so, and no name may hold a quotation mark.
    if (typed.ends_with('"')) typed.pop_back();
    std::ranges::replace(typed, '\\', '/');
    const std::filesystem::path path = typed;
    std::error_code ignored;
    if (typed.starts_with("//") ||
        (!path.has_root_name() &&
         std::filesystem::current_path(ignored).native().starts_with(L"\\\\")))
        return fail(typed, "this is a network path; give the share a drive letter, and use that");
    std::filesystem::path meant = path.root_path();
    for (const std::filesystem::path& step : path.relative_path()) {
        if (is_device_name(step.string()))
            return fail(typed, "Windows keeps this name for a device; use another");
        meant /= name_on_disk(meant / step);
    }
    return meant.generic_string();
}

}  // namespace lintel
