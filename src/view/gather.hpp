#pragma once

#include <vector>

#include "core/id_set.hpp"
#include "sim/world.hpp"
#include "view/upright.hpp"

namespace lintel {

/// Asks the unit map for what the camera sees. Keeps its buffers from frame to frame.
class Gatherer {
public:
    /// Sets `seen` to every upright thing whose picture overlaps `view`, in serial order.
    void gather(const World& world, Rect view, std::vector<Upright>& seen);

private:
    IdSet ids_;
    std::vector<Upright> scenery_;
};

}  // namespace lintel
