#pragma once

#include <filesystem>

#include "content/content.hpp"

namespace lintel {

/// Applies `KEY=VALUE` overrides to content whose files are not at hand. Fails, naming `file`, on
/// one that would have it cooked again.
Result<void> override_cooked(Content& content, const std::vector<std::string>& settings,
                             const std::filesystem::path& file);

}  // namespace lintel
