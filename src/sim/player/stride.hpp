#pragma once

#include "sim/collision/movement.hpp"

// How the hero moves, in every state.
namespace lintel {

/// His speed on plain ground.
Fixed default_speed(const World& world, const Player& player);

/// Faces the way that the keys say.
void face_by_keys(World& world, Player& player);

/// Moves as the keys say, over whatever ground he is on.
void walk(World& world, Player& player);
/// Moves only as the ice or a jump carries him.
void stand(World& world, Player& player);
/// One tick in the air. Returns true, without moving, if he has landed.
bool coast(World& world, Player& player);
/// Moves by his momentum, which the keys adjust every `period` ticks.
void glide(World& world, Player& player, std::optional<Heading> wanted, int period,
           Fixed top_speed);

/// Moves by `velocity` as far as walls allow, with no easing.
Stops shove(World& world, Player& player, FixedPoint velocity);

/// Whether he is up against a wall or furniture that way.
bool is_stopped(const World& world, const Player& player, Facing way);

}  // namespace lintel
