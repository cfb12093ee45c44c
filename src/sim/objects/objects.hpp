// The rules that all actors share. kind_logic.hpp has those of one kind alone.
#pragma once

#include "sim/world.hpp"

namespace lintel {

// combat.cpp: hits, damage and death.

/// What deals an attack, which decides what it does besides hurting enemies.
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

struct Attack {
    Weapon weapon = Weapon::blade;
    Rect area;
    int damage = 0;
    HitReaction reaction;
    int stun = 0;
    std::optional<int> altitude;  ///< Unset reaches any height.
};

/// The way that an attack from `source` knocks its victim.
Heading away_from(const Actor& source, const Actor& victim);
void emit_hit(World& world, const Actor& victim, int damage, Weapon weapon);
/// Deals an attack to one enemy or person.
void hurt_creature(World& world, ActorIndex index, const Actor& source, const Attack& attack);

/// Where an actor's present picture strikes, relative to its foot point.
std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor);
/// Whether two altitudes are near enough for a hit.
bool are_near_in_altitude(const Rules& rules, int altitude, int other);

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

// loot.cpp: items, pickups and drops.

/// Hands the hero an item, which heals him or is kept.
void give(World& world, ItemId item, int amount);

/// The same, from a chest or a pickup, so that scripts hear of it.
void take(World& world, const Loot& loot);

Actor pickup_of(const World& world, const Loot& loot, Point foot, int z);

/// The hero takes a pickup.
void collect(World& world, ActorIndex pickup);

/// Leaves pickups in the middle of `box`: each entry that is certain, and at most one of the rest.
/// If it `lasts`, the certain ones wait for the hero from visit to visit.
void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z, bool lasts = false);

/// An enemy or a pot leaves its drops, and counts as gone.
void drop_own_loot(World& world, ActorIndex index);

/// For a pickup that a script makes on each visit: removes the same one that an earlier visit left.
void replace_persistent_drop(World& world, ActorIndex pickup);

/// Adds the persistent drops that lie on this map to `progress`.
void note_persistent_drops(const World& world, Progress& progress);
/// Puts back those that were left here.
void respawn_persistent_drops(World& world);

/// Spends a key on a lock, if the hero has one.
bool turn_key(World& world, ItemId key);

// missiles.cpp: arrows, boomerangs, enemies' shots, bombs and thrown pots.

inline constexpr Size missile_box{8, 8};
/// How far ahead of its owner a bomb is laid, in pixels.
inline constexpr int bomb_distance = 10;

/// Shoots, throws or lays what `item` makes, from where `owner` stands. Unset if there is no room.
std::optional<ActorId> launch(World& world, const Actor& owner, ItemId item, Heading heading);

void step_shot(World& world, ActorIndex index);
void step_thrown(World& world, ActorIndex index);
void burn_fuse(World& world, ActorIndex index);

// missiles.cpp: what a hero carries, until he throws it.

/// Unset until it is off the ground.
std::optional<ActorIndex> load_of(const World& world, const Player& player);
/// Keeps it over his head.
void hold_load(World& world, Player& player);
/// Throws it that way, or with none lets it drop.
void throw_load(World& world, Player& player, ActorIndex load, std::optional<Facing> way);
void drop_load(World& world, Player& player);

// triggers.cpp: flags, and the things that their wires open, start and make appear.

/// Brings a map's things in line with what the hero has done. Call it as he enters.
void recall_progress(World& world);

/// Passes on what changed this tick.
void step_triggers(World& world);

/// Shows a thing as open, on or pressed, or not, and sets its flag to match.
void switch_thing(World& world, ActorIndex index, bool on);

}  // namespace lintel
