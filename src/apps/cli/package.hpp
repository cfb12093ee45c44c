// The folder that `lintel pack` makes for players.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>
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

/// Where a package keeps the game's licence and credit files.
inline constexpr std::string_view notices_folder = "licenses/game";

/// Such files, by their paths within `notices_folder`.
using Notices = std::map<std::filesystem::path, std::filesystem::path>;

/// Those in the game's folder, and those around the files that it was loaded from; or those that a
/// packed game has.
Notices find_notices(const std::filesystem::path& game,
                     const std::vector<std::filesystem::path>& files_read);

/// The first of `folders`, relative to the program's, that holds `file`. What comes with the
/// program lies in one place when it is installed, and in another in a checkout's build folder.
std::optional<std::filesystem::path> find_installed(
    std::string_view file, const std::vector<std::filesystem::path>& folders);

}  // namespace lintel
