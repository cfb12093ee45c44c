// From where a hook hits a thing. It follows script/lua/items/hookshot.lua.
#pragma once

#include "check/reachability/region_graph.hpp"

namespace lintel::check {

/// Foot points in one row or column, from each of which a hook flies straight to its target.
struct HookLine {
    Facing way = Facing::up;
    Rect feet;
    Condition is_clear;
};

std::vector<HookLine> hook_lines_to(const Logic& logic, const MapModel& model, const Actor& target,
                                    int range, Budget& steps);

/// Whether a hook pulls the hero to it.
bool holds_a_hook(const Actor& thing);
/// Whether a hook may hold somewhere else than where the thing was placed.
bool may_hold_elsewhere(const Logic& logic, const MapModel& model, const Actor& thing);

}  // namespace lintel::check
