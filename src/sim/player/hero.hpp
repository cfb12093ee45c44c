// The hero's state machine. schema/hero_states.hpp says what each state allows.
#pragma once

#include "sim/collision/collision.hpp"
#include "sim/world.hpp"

namespace lintel {

void step_walking(World& world, Player& player);
void step_pushing(World& world, Player& player);
void step_jumping(World& world, Player& player);
void step_hopping(World& world, Player& player);
void step_swinging(World& world, Player& player);
void step_charging(World& world, Player& player);
void step_poking(World& world, Player& player);
void step_spinning(World& world, Player& player);
void step_lifting(World& world, Player& player);
void step_carrying(World& world, Player& player);
void step_throwing(World& world, Player& player);
void step_swimming(World& world, Player& player);
void step_diving(World& world, Player& player);
void step_slipping(World& world, Player& player);
void step_falling(World& world, Player& player);
void step_recovering(World& world, Player& player);
void step_knocked_back(World& world, Player& player);
void step_dying(World& world, Player& player);
void step_following(World& world, Player& player);
void step_acting(World& world, Player& player);

struct StateLogic {
    HeroState id;
    void (*step)(World&, Player&);
};
inline constexpr auto state_logic = table<StateLogic>({
    {HeroState::walking, step_walking},
    {HeroState::pushing, step_pushing},
    {HeroState::jumping, step_jumping},
    {HeroState::hopping, step_hopping},
    {HeroState::swinging, step_swinging},
    {HeroState::charging, step_charging},
    {HeroState::poking, step_poking},
    {HeroState::spinning, step_spinning},
    {HeroState::lifting, step_lifting},
    {HeroState::carrying, step_carrying},
    {HeroState::throwing, step_throwing},
    {HeroState::swimming, step_swimming},
    {HeroState::diving, step_diving},
    {HeroState::slipping, step_slipping},
    {HeroState::falling, step_falling},
    {HeroState::recovering, step_recovering},
    {HeroState::knocked_back, step_knocked_back},
    {HeroState::dying, step_dying},
    {HeroState::following, step_following},
    {HeroState::acting, step_acting},
});
static_assert(state_logic.size() == hero_states.size());

// Each verb acts if the keys and the place allow, and returns whether that takes the hero's tick.
bool try_jumping(World& world, Player& player);
bool try_swinging(World& world, Player& player);
/// The `action` key: reads, talks to, opens, flips or lifts what the hero faces.
bool try_interacting(World& world, Player& player);
bool try_using_item(World& world, Player& player);
bool try_hopping(World& world, Player& player);
bool try_pushing(World& world, Player& player);

/// Call it as a verb is about to begin, on `thing` if on anything. Returns false if the verb is
/// turned off, or if the game's script takes its place.
bool begins(World& world, const Player& player, Verb verb, const Actor* thing = nullptr);

enum class ItemUse : std::uint8_t { refused, instant, takes_time };
/// Uses an item if he has it and its ammunition. Its script is told the name of the `key`.
ItemUse use_item(World& world, Player& player, ItemId id, std::string_view key);

/// What a walking hero tries, in order.
inline constexpr std::array verbs{try_jumping,    try_swinging, try_interacting,
                                  try_using_item, try_hopping,  try_pushing};

/// One tick of the present state, and then of the ground beneath him.
void step_hero(World& world, Player& player);
/// Lets the enemies and pickups that the hero touched this tick act on him.
void touch_hero(World& world, Player& player);
/// For an actor that he has overlapped in this tick: whether they really met.
bool is_in_touch(const World& world, const Player& player, const Actor& other);
/// Whether the hero can squeeze past an actor.
bool gives_way(const World& world, ActorIndex index);
/// If he keeps pushing, a person gives way, and a gate that has shut him in opens.
void insist(World& world, Player& player);
/// Whether he has pushed for long enough, in this tick.
inline bool is_insisting(const World& world, const Player& player) {
    return player.blocked_ticks > 0 && player.blocked_ticks % world.rules().push.insist == 0;
}
/// Lets the ground act on the hero: it may move him, hurt him or change his state.
void feel_ground(World& world, Player& player);

/// Starts the fall that scripts have let happen.
void give_way_to(World& world, Player& player, Hazard hazard);
/// The pixel to which a cell of hole pulls his sole before he falls.
Point middle_of_hole(const World& world, Rect hole);
/// Where a door that `falls` takes him from that cell of hole; unset if there is no such door.
std::optional<Destination> end_of_shaft(const Map& map, const Actor& hero, Rect hole);

/// Changes state, and gives the new one this tick.
void switch_to(World& world, Player& player, HeroState state);
/// Ends an action: he goes back to walking, or to whatever else he was in the middle of.
void resume(World& world, Player& player);
/// The same, and gives that state this tick.
void resume_now(World& world, Player& player);
/// Ends whatever he was doing when a door took him.
void arrive(World& world, Player& player);
/// Has him drop to the ground from just overhead.
void drop_in(World& world, Player& player);
void revive(World& world, Player& player);
/// Puts the hero at a spot of his own map, or the nearest that is free.
void put_hero_at(World& world, Player& player, const Destination& destination);

inline void set_hero_pose(World& world, Player& player, Pose pose) {
    world.hero(player).set_pose(pose, world.clock);
}

/// Jumps without changing state.
bool try_leaving_ground(World& world, Player& player);

// movement.cpp: how the hero moves, in every state.

/// Before boosts and terrain.
inline Fixed walking_speed(const World& world, const Player& player) {
    return player.abilities.speed.value_or(world.rules().speed);
}
/// His speed on plain ground.
Fixed default_speed(const World& world, const Player& player);

/// Faces the way that the keys say.
void face_by_keys(World& world, Player& player);

/// Moves as the keys say, over whatever ground he is on.
void walk(World& world, Player& player);
/// Moves only as the ice or a jump carries him.
void stand(World& world, Player& player);
/// One tick in the air. Returns true, without moving, if he has landed.
bool step_in_air(World& world, Player& player);
/// Moves by his momentum, which the keys adjust every `period` ticks.
void glide(World& world, Player& player, std::optional<Heading> wanted, int period,
           Fixed top_speed);

/// Moves by `velocity` as far as walls allow, without sliding round corners.
Stops force_move(World& world, Player& player, FixedPoint velocity);

/// Whether a wall, a shut door or furniture is right in front of some part of him.
bool is_blocked_ahead(const World& world, const Player& player);
/// Whether he is up against a wall or furniture that way, and would not slide round it.
bool is_stopped(const World& world, const Player& player, Facing way);

/// Where the sword is in one tick.
struct Blade {
    Rect area;       ///< What it strikes, from the middle of the hero.
    int eighth = 0;  ///< The way that it points, in eighths of a turn clockwise from up.
    bool is_retracted = false;
};

/// All that any stroke of the built-in sword can strike, from the middle of the hero.
Rect sword_reach(const World& world, const Actor& hero);
/// All the points at which it can cut, from his foot point.
Rect cutting_reach(const World& world, const Actor& hero);
/// Takes an offset from the middle of the built-in hero's picture to one from this hero's foot.
Point around_hero(const World& world, const Actor& hero, Point offset);

/// Unset while the sword is put away.
std::optional<Blade> blade_of(const World& world, const Player& player);

}  // namespace lintel
