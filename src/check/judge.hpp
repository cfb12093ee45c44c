#pragma once

#include "check/report.hpp"
#include "check/search/search.hpp"
#include "check/space/space.hpp"

namespace lintel::check {

struct Evidence {
    const std::deque<Stage>& stages;
    const Space& space;
    const Puzzle& puzzle;
    const Outcome& thorough;
    const std::optional<Outcome>& careless;
};

/// Puts into words what the searches found.
Verdict judge(const Evidence& evidence, Findings& findings);

}  // namespace lintel::check
