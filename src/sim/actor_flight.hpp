#pragma once

#include "sim/actor.hpp"

namespace lintel {

/// One tick of rise or fall. Returns true if the actor has just landed.
inline bool fly(Actor& actor, Fixed gravity, Fixed fastest_fall) {
    actor.altitude = actor.altitude + actor.climb;
    if (actor.altitude.raw <= 0) {
        actor.altitude = actor.climb = {};
        return true;
    }
    actor.climb = std::max(actor.climb - gravity, fastest_fall * -1);
    return false;
}

}  // namespace lintel
