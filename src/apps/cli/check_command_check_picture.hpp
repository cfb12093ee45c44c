#pragma once

#include <filesystem>

#include "check/report.hpp"

namespace lintel {

/// Draws every map, tinted where the hero can go and dimmed where he cannot.
Result<void> write_coverage(Content content, const std::vector<check::Coverage>& coverage,
                            const std::filesystem::path& path);

}  // namespace lintel
