// What each kind of actor does that no other does.
#pragma once

#include "sim/collision/collision.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {

bool step_plate(World& world, ActorIndex index);
bool step_platform(World& world, ActorIndex index);
bool try_chest(World& world, Player& player, ActorIndex index);
bool try_gate(World& world, Player& player, ActorIndex index);
bool try_lever(World& world, Player& player, ActorIndex index);
void touch_pickup(World& world, Player& player, ActorIndex index);
bool strike_hero(World& world, ActorIndex index, const Actor& source, const Attack& attack);
bool strike_enemy(World& world, ActorIndex index, const Actor& source, const Attack& attack);
bool strike_pickup(World& world, ActorIndex index, const Actor& source, const Attack& attack);
bool strike_shot(World& world, ActorIndex index, const Actor& source, const Attack& attack);
bool strike_pot(World& world, ActorIndex index, const Actor& source, const Attack& attack);
bool strike_lever(World& world, ActorIndex index, const Actor& source, const Attack& attack);

/// Each may be null.
struct KindLogic {
    ActorKind id;
    /// A turn, in place of behaviours. Returns false to sleep until woken.
    bool (*step)(World&, ActorIndex) = nullptr;
    /// The `action` key, in place of lifting or talking. Returns whether it did anything.
    bool (*on_action)(World&, Player&, ActorIndex) = nullptr;
    /// On each tick that a hero overlaps it.
    void (*on_touch)(World&, Player&, ActorIndex) = nullptr;
    /// Returns whether it stops a missile.
    bool (*on_strike)(World&, ActorIndex, const Actor& source, const Attack&) = nullptr;
};

inline constexpr auto kind_logic = table<KindLogic>({
    {.id = ActorKind::hero, .on_strike = strike_hero},
    {.id = ActorKind::npc},
    {.id = ActorKind::enemy, .on_strike = strike_enemy},
    {.id = ActorKind::pickup, .on_touch = touch_pickup, .on_strike = strike_pickup},
    {.id = ActorKind::shot, .on_strike = strike_shot},
    {.id = ActorKind::bomb},
    {.id = ActorKind::plate, .step = step_plate},
    {.id = ActorKind::platform, .step = step_platform},
    {.id = ActorKind::pot, .on_strike = strike_pot},
    {.id = ActorKind::block},
    {.id = ActorKind::chest, .on_action = try_chest},
    {.id = ActorKind::sign},
    {.id = ActorKind::lever, .on_action = try_lever, .on_strike = strike_lever},
    {.id = ActorKind::gate, .on_action = try_gate},
});
static_assert(kind_logic.size() == actor_kinds.size());

/// Deals an attack to all in its area that no wall hides from `source`. Returns whether it met
/// anything that stops a missile.
bool strike(World& world, const Actor& source, const Attack& attack);

/// Whether `actor` holds a plate down. `path` is the ground that its middle has just crossed.
inline bool presses(const Actor& actor, const Actor& plate, Rect path = {}) {
    return actor.has_weight() && actor.z == plate.z &&
           plate.body().overlaps(path.united(Rect::pixel(actor.body().centre())));
}

/// At scale 1.
inline constexpr int arm_length = 5;
/// What the `action` key reaches first, for a hero who faces that way. Failing that, it reaches any
/// solid thing that is within an arm's length of his front.
Rect arm_reach(const Actor& hero, Facing facing);

/// A block slides by its own length, or not at all.
std::optional<Reach> plan_slide(const World& world, const Actor& block, Facing way,
                                Obstacles heeds);
/// Sends a block its own length that way, if there is room, or over a ledge.
void push_block(World& world, ActorIndex index, Facing way);
void step_sliding(World& world, ActorIndex index);

}  // namespace lintel
