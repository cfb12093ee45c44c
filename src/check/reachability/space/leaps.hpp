#pragma once

#include <functional>

#include "check/reachability/space/floor_plan.hpp"
#include "content/content.hpp"

namespace lintel::check {

/// Ways over holes, lava and deep water. A jump is taken to bend as it likes.
class Leaps {
public:
    explicit Leaps(const Content& content);

    /// What takes the hero so many pixels, on either axis, where he comes out of `last`.
    std::optional<RegionEdge::Kind> least_for(int distance, Hazard last) const;

    /// Calls `add` for each on one floor.
    void find(const FloorPlan& plan, const std::vector<Region>& regions, Budget& steps,
              const std::function<void(const RegionEdge&)>& add) const;

private:
    // In pixels.
    int scramble_ = 0;  ///< Over a hole, before it has him.
    int jump_ = 0;
    int boosted_ = 0;
};

}  // namespace lintel::check
