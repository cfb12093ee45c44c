#pragma once

#include <filesystem>

#include "check/report.hpp"
#include "check/report_budget.hpp"

namespace lintel::check {

struct Options {
    std::vector<std::string> settings;  ///< `KEY=VALUE` overrides of the project file.
    Limits limits;
};

/// Finds what is broken in a game folder, or a bare map or world, and explores it.
Report check_game(const std::filesystem::path& path, const Options& options = {});

}  // namespace lintel::check
