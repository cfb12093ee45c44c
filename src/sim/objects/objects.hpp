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
    std::optional<int> altitude;               ///< Unset reaches any height.
    Fixed knockback = Fixed::pixels(1);        ///< A factor.
    std::string_view own_kind;                 ///< A script's name for it.
    bool is_hostile = false;                   ///< It hits only heroes.
    std::vector<ActorMention>* met = nullptr;  ///< If set, it takes all that the attack meets.

    std::string_view kind() const { return own_kind.empty() ? weapons[weapon].name : own_kind; }
};

/// The way that an attack from `source` knocks its victim.
Heading away_from(const Actor& source, const Actor& victim);
void emit_hit(World& world, const Actor& victim, int damage, std::string_view kind);
Blow blow_of(const Actor& source, const Actor& victim, const Attack& attack);
/// Whether a blow would find its target open to it. It may still be `shielded`, unless it is a
/// hero.
bool can_land(const World& world, const Blow& blow);
/// Lands a blow, or hands it to the scripts that judge blows. Returns false if it cannot land.
bool deal(World& world, Blow blow);
void land(World& world, const Blow& blow);
/// Where an actor's present picture strikes, relative to its foot point.
std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor);
/// Likewise where it can be struck; unset if that is its body.
std::optional<std::span<const Rect>> hurt_boxes_of(const World& world, const Actor& actor);
/// Whether `area` overlaps its hurt boxes, or its body if it has none.
bool can_be_hit_in(const World& world, const Actor& actor, Rect area);
/// Whether two altitudes are near enough for a hit.
bool are_near_in_altitude(const Rules& rules, int altitude, int other);

void begin_knockback(World& world, Player& player, Heading away, int ticks);

/// Takes away an enemy or a pot, which leaves its drops.
void destroy(World& world, ActorIndex index, SpriteId effect);
/// For what has come to rest over a hole, deep water or lava: drops it to the floor below, or else
/// takes it away. Returns whether it did either.
bool sink_if_over_hazard(World& world, ActorIndex index);
/// For what a platform or the ground has moved from safe footing, perhaps to none.
void lose_footing(World& world, ActorIndex index);
/// Cuts the grass in `region`, as far as `source` can get at it.
void cut_ground(World& world, const Actor& source, Rect region);

/// One tick of an enemy that is knocked back or stunned. At its end, one with no health is gone.
void step_knockback(World& world, ActorIndex index);

// loot.cpp: items, pickups and drops.

/// Hands the hero an item, which heals him or is kept.
void give(World& world, ItemId item, int amount);

/// The same, from a chest or a pickup, so that scripts hear of it. Keys that he has no room for are
/// left at his feet.
void take(World& world, const Loot& loot);

Actor pickup_of(const World& world, const Loot& loot, Point foot, int z);

bool holds_key_item(const World& world, ActorIndex pickup);

/// The hero takes a pickup, unless it holds a key that he has no room for.
void collect(World& world, ActorIndex pickup);

/// Leaves what a patch of grass drops.
void drop_ground_loot(World& world, Patch patch);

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

// key_items.cpp: keeping what the hero needs within his reach.

/// If the pickup ends up out of his reach, it will come back.
void watch_pickup(World& world, ActorId pickup);
/// For an actor that may be a key item, and may have just lost the ground beneath it.
void watch_if_in_peril(World& world, ActorIndex index);
/// For when something may have come between him and the watched pickups.
void judge_pickups_again(World& world);
void fetch_lost_pickups(World& world);

// platforms.cpp: what rides.

/// Whether some platform passes, on its path, beneath where an actor stands.
bool is_on_a_route(const World& world, const Actor& actor);
/// Before a thing appears: moves it along with the platform that it was placed on, if any.
void catch_up_with_platform(World& world, ActorIndex index);

// resets.cpp: blocks and pots that go back to their places, unless that would shut the hero in.

/// Call these before the hero moves a block, and before any actor is lifted or destroyed.
void note_move(World& world, ActorIndex index);
void note_loss(World& world, ActorIndex index);
/// Adds what is out of place on this map to `progress`.
void note_displacements(const World& world, Progress& progress);
/// As he enters a map: arranges it as he left it. `reset_map` must follow, once he is in place.
void recall_displacements(World& world);
/// Returns whether anything went back.
bool reset_map(World& world);
/// As he enters a room: puts back the blocks of the unsolved rooms.
void reset_other_rooms(World& world);

// gates.cpp: gates that have shut behind the hero.

/// Keeps track of which gates he is behind.
void note_passed_gates(World& world, const Player& player);
/// Opens the gate that he is pushing against, if it has shut him in.
void let_hero_back(World& world, const Player& player);
/// Whether a room has trapped him with enemies, and he can strike none of them.
bool is_helpless_in_trap(const World& world, const Player& player);

// missiles.cpp: arrows, boomerangs, enemies' shots, bombs and thrown pots.

/// At scale 1.
inline constexpr Size missile_box{8, 8};
/// How far ahead of its owner a bomb is laid, at scale 1.
inline constexpr int bomb_distance = 10;

/// A shot in the air, with no looks or course yet.
Actor missile_at(const World& world, Spot spot);

/// The damage and the speed of a shot, which a script may have changed from its item's.
int damage_of_shot(const World& world, const Actor& shot);
Fixed speed_of_shot(const World& world, const Actor& shot);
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
