#pragma once

#include "sim/collision/movement.hpp"

// How the hero moves, in every state.
namespace lintel {

/// His speed on plain ground.
Fixed default_speed(const World& world);

/// Faces the way that the keys say.
void turn_with_keys(World& world);

/// Moves as the keys say, over whatever ground he is on.
void walk(World& world);
/// Moves only as the ice or a jump carries him.
void stand(World& world);
/// One tick in the air. Returns true, without moving, if he has landed.
bool coast(World& world);
/// Moves by his momentum, which the keys adjust every `period` ticks.
void glide(World& world, std::optional<Heading> wanted, int period, Fixed top_speed);

/// Moves by `velocity` as far as walls allow, with no easing.
Stops shove(World& world, FixedPoint velocity);

/// Whether he is up against a wall or furniture that way.
bool is_stopped(const World& world, Facing way);

}  // namespace lintel
