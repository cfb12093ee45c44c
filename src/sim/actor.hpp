#pragma once

#include <cstdint>

#include "content/actor_def.hpp"
#include "content/sprite.hpp"

namespace lintel {

/// A place in `World::actors()`. It holds for one tick; to keep hold of an actor, keep its serial.
using ActorIndex = std::uint32_t;

/// An actor in play: its definition, whose fields now change, and what only play gives it.
struct Actor : ActorDef {
    Serial serial{};
    std::uint32_t pose_since = 0;  ///< The tick at which its animation began.
    std::uint16_t timer = 0;       ///< Ticks until its behaviour next decides.
    Pose pose = Pose::idle;
    bool removed = false;

    Point foot() const { return position.floor(); }
    Rect body() const { return Rect::standing_on(foot(), box); }

    void take_pose(Pose next, std::uint32_t tick) {
        if (pose == next) return;
        pose = next;
        pose_since = tick;
    }
};

}  // namespace lintel
