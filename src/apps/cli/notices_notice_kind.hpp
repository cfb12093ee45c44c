#pragma once

#include <filesystem>

namespace lintel {

/// Such as `LICENSES`, all of whose texts are notices.
bool is_folder_of_notices(const std::filesystem::path& folder);

/// Such as `LICENSE.MIT`, `OFL.txt` or `font-credits.md`, but not a map called `credits.tmx`. Only
/// the folders below `top` have a say.
bool is_a_notice(const std::filesystem::path& file, const std::filesystem::path& top);

}  // namespace lintel
