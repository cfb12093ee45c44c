#pragma once

#include "lintel/actor.hpp"
#include "sim/actor_store.hpp"
#include "sim/looks.hpp"
#include "sim/map_state.hpp"
#include "sim/path_search.hpp"
#include "sim/player.hpp"
#include "sim/progress.hpp"
#include "sim/scene_state.hpp"

namespace lintel {

/// The state of play on one map. Copying it copies the game. The rules are functions that take it,
/// in the subfolders of `sim`.
struct World {
    /// With the map's actors and `hero` just as they are placed. `content` must outlive it.
    World(const Content& content, std::size_t map_index, const ActorDef& hero);

    std::uint32_t tick = 0;
    std::uint32_t clock = 0;  ///< The ticks in which play was not paused.
    MapState level;
    ActorStore actors;
    std::vector<Player> players = std::vector<Player>(1);  ///< By number. Some may have left.
    int party_size = 1;                                    ///< Those who have not.
    /// The player whose hero is acting, or is being acted on. Between ticks it is the first.
    int current = 0;
    Progress progress;
    PathSearches paths;
    std::vector<ActorIndex> riders;  ///< Empty but while a platform moves; kept for its memory.
    SceneState scene;
    Looks looks;
    Transition transition;
    Dialogue dialogue;
    Outbox outbox;
    VerbSet missing_verbs;   ///< By the setting `hero.cannot`.
    VerbSet replaced_verbs;  ///< By the game's scripts.

    const Content& content() const { return progress.content(); }
    const BuiltinAssets& builtin() const { return content().builtin; }
    const Rules& rules() const { return content().rules; }
    /// A length or speed for 16-pixel tiles, at the game's scale.
    auto scaled(auto length) const { return rules().scale(length); }
    const Language& language() const { return content().languages[progress.language]; }
    const std::string& message(MessageId id) const {
        const auto number = static_cast<std::size_t>(id);
        const std::size_t cooked = content().messages.size();
        return number < cooked ? content().message(id) : level.own_messages[number - cooked];
    }
    const Map& map() const { return level.map(); }
    std::uint32_t map_index() const { return level.map_index(); }

    // The current player's.
    Player& player() { return players[current]; }
    const Player& player() const { return players[current]; }
    Actor& hero() { return actors.hero(current); }
    const Actor& hero() const { return actors.hero(current); }
    Kit& kit() { return progress.kits[current]; }
    const Kit& kit() const { return progress.kits[current]; }

    Party<Player> party() { return Party<Player>(players); }
    Party<const Player> party() const { return Party<const Player>(players); }
    bool has_party() const { return party_size > 1; }
    bool is_playing(int number) const {
        return number < std::ssize(players) && players[number].is_present;
    }
    /// One who has left gives way to the first.
    void turn_to(int number) { current = is_playing(number) ? number : 0; }

    Actor& hero(const Player& of) { return actors.hero(of.number); }
    const Actor& hero(const Player& of) const { return actors.hero(of.number); }
    ActorIndex hero_index(const Player& of) const { return actors.hero_index(of.number); }
    /// Whose hero this is. It may be a copy.
    Player& player_of(const Actor& actor) { return players[number_of(actor)]; }
    const Player& player_of(const Actor& actor) const { return players[number_of(actor)]; }

    Destination place_of(const Actor& at) const {
        return {map_index(), at.foot(), at.z, at.facing};
    }

    bool can(const Player& who, Verb verb) const {
        return who.abilities.given.has(verb) ||
               (!who.abilities.taken.has(verb) && !missing_verbs.has(verb));
    }
    bool can_swim(const Player& who) const {
        return can(who, Verb::swim) && progress.count(Use::swim) > 0;
    }
    /// By a transition, the text box or a menu.
    bool is_paused() const {
        return transition.kind != Transition::Kind::none || dialogue.is_open() || scene.menus > 0;
    }
    /// About how much memory a copy takes.
    std::size_t bytes() const;

    ActorId spawn(Actor actor) {
        actor.pose_since = clock;
        actor.player = static_cast<std::uint8_t>(current);
        return actors.spawn(actor);
    }
    void set_flag(FlagId flag, bool value) {
        if (!progress.set(flag, value)) return;
        level.wires_changed = true;
        level.wires_player = current;
    }
    /// Tells scripts, if there are any.
    void emit(Event event);
    /// Plays a sprite once, about the middle of `box`.
    void show(SpriteId sprite, Rect box, int z, int altitude = 0);
    void show(SpriteId sprite, const Actor& on) { show(sprite, on.body(), on.z); }
    void play(BuiltinSound sound) {
        outbox.sounds.push_back({content().builtin.sounds[static_cast<std::size_t>(sound)]});
    }

private:
    int number_of(const Actor& actor) const {
        return players.size() == 1 ? 0 : number_of(actor.id);
    }
    int number_of(ActorId id) const;
};

/// Makes a player the current one, for as long as it lasts.
class AsPlayer {
public:
    AsPlayer(World& world, int number) : world_(world), before_(world.current) {
        world.turn_to(number);
    }
    /// A hero's player. Any other actor changes nothing.
    AsPlayer(World& world, const Actor& actor)
        : AsPlayer(world,
                   actor.kind == ActorKind::hero ? world.player_of(actor).number : world.current) {}
    AsPlayer(const AsPlayer&) = delete;
    AsPlayer& operator=(const AsPlayer&) = delete;
    ~AsPlayer() { world_.current = before_; }

private:
    World& world_;
    int before_;
};

/// The first player whose hero has any health; null if none has.
const Player* first_standing(const World& world);
/// For how many ticks every hero has lain fallen. Unset unless all do.
std::optional<int> ticks_since_defeat(const World& world);
/// The least rectangle that holds every hero's foot point.
Rect party_span(const World& world);
/// How far apart those may be, for the view to show them all.
Point party_reach(const World& world);

/// Seeded by where and when, so that no actor's random choices depend on what else is on the map.
inline Random rng_at(const World& world, FixedPoint position) {
    Random rng(static_cast<std::uint64_t>(world.rules().seed) << 32U | world.clock);
    for (const Fixed ingredient : {position.x, position.y}) {
        rng = Random(rng.next() ^
                     static_cast<std::uint32_t>(world.rules().scale.undone(ingredient).raw));
    }
    return rng;
}

/// What the camera keeps to with the hero's middle at `pixel`: the map, or in its `rooms` mode the
/// smallest room that holds the pixel, or else its cell of the grid of rooms.
Rect room_at(const World& world, Point pixel);

inline Rect camera_bounds_at_hero(const World& world) {
    return room_at(world, world.hero().footing().centre());
}

/// Whether rooms play separately, and an actor is not in the hero's.
inline bool is_in_other_room(const World& world, const Actor& actor) {
    if (!world.level.separates_rooms) return false;
    const Rect room = world.level.camera_bounds;
    const Point middle = world.map().bounds.nearest_to(actor.footing().centre());
    return !room.contains(middle) || room_at(world, middle) != room;
}

/// An enemy takes no part in play until the hero enters its room.
inline bool waits_for_hero(const World& world, const Actor& actor) {
    return actor.kind == ActorKind::enemy && is_in_other_room(world, actor);
}

// Actors as the public headers give them.
ActorInfo info_of(const World& world, const Actor& actor);
/// All who are present but heroes, oldest first.
std::vector<ActorInfo> info_of_others(const World& world);

/// One tick of the simulation, in step.cpp, with each player's keys. Scripts run after it, and then
/// `travel`.
void step_together(World& world, const std::array<Keys, max_players>& keys);
inline void step(World& world, Keys keys) {
    step_together(world, {keys});
}

}  // namespace lintel
