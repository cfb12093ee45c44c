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

/// As scripts are told.
inline constexpr auto weapons = table<Named<Weapon>>({
    {Weapon::held_blade, "sword"},
    {Weapon::blade, "sword"},
    {Weapon::missile, "missile"},
    {Weapon::boomerang, "boomerang"},
    {Weapon::blast, "blast"},
    {Weapon::script, "script"},
});

struct Blow {
    Weapon weapon = Weapon::blade;
    Rect area;
    int damage = 0;
    HitReaction reaction;
    int stun = 0;
    std::optional<int> altitude;  ///< Unset reaches any height.
};

/// The way that a blow from `source` knocks its victim.
Heading away_from(const Actor& source, const Actor& victim);
void emit_hit(World& world, const Actor& victim, int damage, Weapon weapon);
/// Deals a blow to one enemy or person.
void hurt_creature(World& world, ActorIndex index, const Actor& source, const Blow& blow);

/// Where an actor's present picture strikes, relative to its foot point.
std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor);
/// Whether two altitudes are near enough for a hit.
bool are_within_reach(const Rules& rules, int altitude, int other);

/// Does nothing for no damage, or while he is invincible or out of reach. Returns whether it hurt.
bool hurt_hero(World& world, Player& player, int damage, Heading away, HitReaction reaction);
void begin_knockback(World& world, Player& player, Heading away, int ticks);

/// Takes away an enemy or a pot, which leaves its drops.
void destroy(World& world, ActorIndex index, SpriteId effect);
/// Takes away what has come to rest over a hole, deep water or lava. Returns whether it did.
bool sink_if_over_hazard(World& world, ActorIndex index);
/// Cuts the grass in `region`.
void cut_ground(World& world, Rect region, int z);

/// One tick of an enemy that is knocked back or stunned. At its end, one with no health is gone.
void step_knockback(World& world, ActorIndex index);

}  // namespace lintel
