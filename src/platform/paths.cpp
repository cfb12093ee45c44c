#include "platform/paths.hpp"

#include <sys/auxv.h>
#include <cstdlib>

namespace lintel {

std::filesystem::path program_folder() {
    std::error_code error;
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
    // A bare root may have no /proc. This is the path that the program was started by.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    if (error && started_as != nullptr) file = std::filesystem::canonical(started_as, error);
    return file.parent_path();
}

std::filesystem::path user_data_folder() {
    const auto absolute_path_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr && value[0] == '/' ? value : "");
    };
    if (auto chosen = absolute_path_in("XDG_DATA_HOME"); !chosen.empty()) return chosen;
    const std::filesystem::path home = absolute_path_in("HOME");
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Application Support";
#else
    return home.empty() ? home : home / ".local/share";
#endif
}

std::optional<std::filesystem::path> find_folder_with(std::string_view name,
                                                      const std::filesystem::path& path) {
    std::error_code ignored;
    auto folder = std::filesystem::absolute(path / ".", ignored).lexically_normal().parent_path();
    for (; folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / name, ignored)) return folder;
    }
    return std::nullopt;
}

}  // namespace lintel
