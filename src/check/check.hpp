#pragma once

#include <deque>
#include <filesystem>
#include "check/map_model.hpp"
#include "check/report.hpp"

namespace lintel::check {

struct Options {
    std::vector<std::string> settings;  ///< `KEY=VALUE` overrides of the project file.
    Limits limits;
};

/// Finds what is broken in a game folder, or a bare map or world, and explores it.
Report check_game(const std::filesystem::path& path, const Options& options = {});

/// Explores a game from `start`. Sets the report's verdict and coverage, and adds to `findings`.
void explore(const std::deque<MapModel>& models, const Destination& start, const Limits& limits,
             Findings& findings, Report& report);

}  // namespace lintel::check
