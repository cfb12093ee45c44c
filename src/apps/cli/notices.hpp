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

/// Such as `LICENSES`, all of whose texts are notices.
bool is_folder_of_notices(const std::filesystem::path& folder);

/// Such as `LICENSE.MIT`, `OFL.txt` or `font-credits.md`, but not a map called `credits.tmx`. Only
/// the folders below `top` have a say.
bool is_a_notice(const std::filesystem::path& file, const std::filesystem::path& top);

}  // namespace lintel
