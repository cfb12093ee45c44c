#pragma once

#include <filesystem>
#include "lintel/result.hpp"

namespace lintel {

/// Adds a folder to this user's PATH, or takes it off, and leaves the rest as it is. Only Windows
/// has this. An installer's own strings are too short to hold a long PATH.
Result<void> put_on_search_path(const std::filesystem::path& folder, bool is_on);

}  // namespace lintel
