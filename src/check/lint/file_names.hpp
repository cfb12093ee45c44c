#pragma once

#include <filesystem>
#include <vector>
#include "check/report.hpp"

namespace lintel::check {

/// Warns of each file or folder whose name could not be kept on another system.
void lint_file_names(const std::vector<std::filesystem::path>& paths, Findings& findings);

/// Warns if a file or folder that Lintel looks for in a game's folder is in another letter case.
void lint_fixed_names(const std::filesystem::path& game, Findings& findings);

}  // namespace lintel::check
