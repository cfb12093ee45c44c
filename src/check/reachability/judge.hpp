#pragma once

#include "check/reachability/search/search.hpp"
#include "check/reachability/space/space.hpp"
#include "check/report.hpp"

namespace lintel::check {

struct Evidence {
    const std::deque<MapModel>& models;
    const Space& space;
    const Puzzle& puzzle;
    Outcome thorough;
    // Each is searched only if it is needed.
    Outcome relaxed;  ///< If the thorough search was cut short.
    Outcome careless;
    Outcome forgetful;  ///< If the careless one was.

    /// The one that says what can be reached.
    const Outcome& widest() const { return relaxed.is_complete ? relaxed : thorough; }
};

/// Puts into words what the searches found.
Verdict judge(const Evidence& evidence, Findings& findings);

}  // namespace lintel::check
