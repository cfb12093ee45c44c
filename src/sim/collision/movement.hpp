#pragma once

#include <optional>
#include "sim/world.hpp"

namespace lintel {

/// What a move heeds.
enum class Obstacles : std::uint8_t {
    walls,      ///< And terrain that bars the mover.
    furniture,  ///< And walls.
    resting,    ///< Those, and for a solid mover, solid actors that only stand.
    all,
};

/// How far an actor got, and the floor that it is then on.
struct Reach {
    int pixels = 0;
    int z = 0;
};

/// How far `mover` could go that way, up to `limit`. It may be a copy, put somewhere else.
Reach reach_of(const World& world, const Actor& mover, Facing way, int limit,
               Obstacles heeds = Obstacles::all);

/// The same, for a search that runs backward: how far away could it have come from?
Reach reach_from(const World& world, const Actor& mover, Facing way, int limit, Obstacles heeds);

/// How far `box` could go that way, up to `limit`, before meeting what is a wall to `actor`.
int wall_clearance(const World& world, const Actor& actor, Rect box, Facing way, int limit);

/// A body that `mover` may not share `region` with: solid, on its floor, and not its own.
std::optional<Rect> body_in_the_way(const World& world, const Actor& mover, Rect region,
                                    Obstacles heeds = Obstacles::all);

/// Whether an actor that was simply put there is clear of walls and bodies.
bool has_room(const World& world, const Actor& actor, Obstacles heeds = Obstacles::all);

/// Moves an actor along one axis, and up or down stairs; all but runs, hops and platforms move
/// through here. The whole path is tested, so nothing tunnels at any speed. Returns false if
/// something stopped it short, touching.
bool advance(World& world, ActorIndex mover, Facing way, Fixed distance);

/// The axes of a move that were stopped short.
struct Stops {
    bool x = false;
    bool y = false;

    bool any() const { return x || y; }
};

/// Advances along x, and then y.
Stops advance(World& world, ActorIndex mover, FixedPoint velocity);

}  // namespace lintel
