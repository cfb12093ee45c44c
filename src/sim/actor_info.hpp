#pragma once

#include "lintel/actor.hpp"
#include "sim/world.hpp"

namespace lintel {

/// As the public headers give an actor.
inline ActorInfo info_of(const World& world, const Actor& actor) {
    return {.name = world.name_of(actor),
            .x = actor.foot().x,
            .y = actor.foot().y,
            .z = actor.z,
            .facing = actor.facing,
            .altitude = actor.altitude.ceil(),
            .health = actor.health};
}

/// All who are present but the hero, oldest first.
inline std::vector<ActorInfo> info_of_others(const World& world) {
    std::vector<ActorInfo> actors;
    for (const Actor& actor : world.actors()) {
        if (actor.kind != ActorKind::hero && actor.is_present())
            actors.push_back(info_of(world, actor));
    }
    return actors;
}

}  // namespace lintel
