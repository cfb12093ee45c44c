#pragma once

#include <vector>

#include "core/id_set.hpp"
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Asks the unit map for what the camera sees. Keeps its buffers from frame to frame.
class Gatherer {
public:
    /// Sets `seen` to every upright thing whose picture overlaps `view`, in the order that breaks
    /// ties: what lies flat, shadows, actors and scenery by serial, and effects.
    void gather(const World& world, Rect view, std::vector<Upright>& seen);

private:
    IdSet ids_;
    std::vector<Upright> scenery_;
    std::vector<Upright> floor_;
    std::vector<Upright> shadows_;
};

}  // namespace lintel
