#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace lintel {

/// Where a packed game keeps them.
inline constexpr std::string_view notices_folder = "licenses/game";

/// Licence and credit files, by their paths within `notices_folder`.
using Notices = std::map<std::filesystem::path, std::filesystem::path>;

/// Those in the game's folder, and those around the files that it was loaded from; or those that a
/// packed game has.
Notices find_notices(const std::filesystem::path& game,
                     const std::vector<std::filesystem::path>& files_read);

}  // namespace lintel
