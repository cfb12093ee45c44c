#pragma once

#include "sim/world.hpp"

namespace lintel {

/// What deals a blow, which decides what it does besides hurting enemies.
enum class Weapon : std::uint8_t {
    held_blade,  ///< Nothing.
    blade,       ///< Works switches, takes pickups and parries shots.
    missile,     ///< Works switches.
    boomerang,   ///< Works switches and takes pickups.
    blast,       ///< Breaks all that can break, works switches and hurts the hero.
    script,
};

struct Blow {
    Weapon weapon = Weapon::blade;
    Rect area;
    int damage = 0;
    HitReaction reaction;
    int stun = 0;
    std::optional<int> altitude;  ///< Unset reaches any height.
};

/// Deals a blow to all in its area that are level with `source`, knocking them away from it.
/// Returns whether it met an enemy or a switch.
bool strike(World& world, const Actor& source, const Blow& blow);

/// Deals it to one enemy or person.
void hurt_creature(World& world, ActorIndex index, const Actor& source, const Blow& blow);

/// Whether two altitudes are near enough for a hit.
bool are_within_reach(const Rules& rules, int altitude, int other);

/// Does nothing for no damage, or while he is invincible or out of reach. Returns whether it hurt.
bool hurt_hero(World& world, int damage, Heading away, HitReaction reaction);

/// Takes away an enemy or a pot, which leaves its drops.
void destroy(World& world, ActorIndex index, SpriteId effect);

/// One tick of an enemy that is knocked back or stunned. At its end, one with no health is gone.
void step_knockback(World& world, ActorIndex index);

}  // namespace lintel
