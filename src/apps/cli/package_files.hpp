#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include "lintel/result.hpp"

namespace lintel {

struct PackageFile {
    std::string bytes;
    bool is_program = false;
};

/// The files of a folder for players, by their paths within it.
using PackageFiles = std::map<std::string, PackageFile>;

/// Fails unless `folder` is new, empty, or one that `write_package` made.
Result<void> check_may_write(const std::filesystem::path& folder);

/// Replaces what it wrote at `path` before, which it knows by a list that it leaves in the folder.
/// Any other file is kept, and so is one that has been changed since.
Result<void> write_package(const std::filesystem::path& path, const PackageFiles& files);

// What comes with the program, whether it is installed or lies in a checkout's build folder.

std::optional<std::filesystem::path> find_bundled_game();

/// Each is a folder of the files that `pack` hands on. LINTEL_PLAYERS may name a folder to look in
/// instead, which holds `linux` and `web`.
std::optional<std::filesystem::path> find_linux_player();
std::optional<std::filesystem::path> find_web_player();

}  // namespace lintel
