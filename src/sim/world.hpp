#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "content/content.hpp"
#include "core/random.hpp"
#include "sim/actor.hpp"
#include "sim/ai/pathfinder.hpp"
#include "sim/collision/unit_map.hpp"
#include "sim/dialogue.hpp"
#include "sim/event.hpp"
#include "sim/maps/transition.hpp"
#include "sim/player/player.hpp"
#include "sim/progress.hpp"
#include "sim/scene_state.hpp"

namespace lintel {

/// The state of play on one map: plain data, and the indexes that are kept in step with it.
/// Copying it copies the game.
class World {
public:
    /// Holds the map's actors and `hero` just as they are placed. `content` must outlive it.
    World(const Content& content, std::size_t map_index, const ActorDef& hero);

    const Content& content() const { return *content_; }
    const Rules& rules() const { return content_->rules; }
    const Map& map() const { return *map_; }
    std::uint32_t map_index() const { return map_index_; }
    /// A copy of the map that is this world's alone. Its rooms must stay as they are.
    Map& edit_map();
    const Language& language() const { return content_->languages[progress.language]; }
    const UnitMap& units() const { return units_; }
    const FurnitureMap& furniture() const { return furniture_; }

    /// Oldest first. Some may not be present.
    std::span<const Actor> actors() const;
    std::size_t actor_count() const { return actors_.size(); }
    const Actor& actor(ActorIndex index) const { return caught_up(index); }
    /// Asks for an actor to be in the cache soon.
    void prefetch(ActorIndex index) const { __builtin_prefetch(&actors_[index]); }
    /// An actor whose own position may be out of date, and the right one. Unlike `actor`, it
    /// writes nothing, which counts in a loop over thousands.
    std::pair<const Actor&, FixedPoint> peek(ActorIndex index) const {
        const Actor& actor = actors_[index];
        const int steps = actor.run.coasting - steps_to_coast_[index];
        return {actor, actor.position + FixedPoint{{actor.run.x * steps}, {actor.run.y * steps}}};
    }
    /// The actors that have something to do each tick, oldest first. The hero is not one.
    std::span<const ActorIndex> awake() const { return awake_; }
    ActorIndex hero_index() const { return hero_; }
    const Actor& hero() const { return actors_[hero_]; }
    Actor& hero() { return actors_[hero_]; }

    /// To change an actor's position, use `place`.
    Actor& actor(ActorIndex index) { return caught_up(index); }
    const ActorProperties& properties(ActorIndex index) const {
        const auto id = static_cast<std::size_t>(actors_[index].properties);
        const std::size_t cooked = content_->properties.size();
        return id < cooked ? content_->properties[id] : own_properties_[id - cooked];
    }
    const Label& label(NameId name) const;
    /// For actors that scripts make or change. Each is unset once there are too many that differ.
    std::optional<PropertiesId> add_properties(const ActorProperties& properties);
    std::optional<NameId> add_label(const std::string& name);
    /// Call it after changing an actor's sprite or box, or whether it is solid.
    void relink(ActorIndex index);
    void set_glow(ActorId actor, int radius);

    /// About how much memory a copy takes.
    std::size_t bytes() const;
    const std::string& name_of(const Actor& actor) const;
    std::optional<ActorIndex> find(ActorId id) const;

    void place(ActorIndex index, FixedPoint position) {
        end_run(index);
        Actor& actor = actors_[index];
        const Point from = std::exchange(actor.position, position).floor();
        // A hidden one is in no index.
        if (from == position.floor() || actor.hidden) return;
        if (is_furniture(actor.kind)) return move_furniture(index, from);
        units_.move(index, from, position.floor());
    }
    /// Takes the next step of an actor's run.
    void run_on(ActorIndex index, FixedPoint position) {
        Actor& actor = actors_[index];
        units_.move(index, actor.foot(), position.floor());
        actor.position = position;
        --actor.run.ticks;
    }
    /// Lets a walker that is not solid go on with its run untouched, for `pixels` that meet no
    /// furniture and stay in its bucket. Its position is worked out when it is next asked for.
    void start_coasting(ActorIndex index, int pixels) {
        Run& run = actors_[index].run;
        const int steps = pixels * Fixed::one / std::abs(run.x + run.y);
        run.coasting = static_cast<std::uint8_t>(std::min<int>(run.ticks, steps));
        run.ticks = static_cast<std::uint8_t>(run.ticks - run.coasting);
        steps_to_coast_[index] = run.coasting;
    }
    /// For each actor. A turn of one that coasts only counts this down.
    std::span<std::uint8_t> steps_to_coast() { return steps_to_coast_; }
    void end_all_runs();
    void end_run(ActorIndex index) {
        if (caught_up(index).run.coasting > 0) steps_to_coast_[index] = 0;
        actors_[index].run = {};
    }

    /// Calls `visit(index)`, oldest first, for each actor whose body overlaps `region`. It may
    /// change the world.
    template <typename Visit>
    void for_each_in(Rect region, Visit visit) const {
        for (auto at = next_in(region, 0); at; at = next_in(region, *at + 1)) visit(*at);
    }

    // These are safe in the middle of a tick. `flush` completes them.
    ActorId spawn(Actor actor);
    void despawn(ActorIndex index);
    void set_hidden(ActorIndex index, bool hidden);
    void wake(ActorIndex index);
    void rest(ActorIndex index);
    /// No index or reference to an actor outlasts it.
    void flush();

    void set_flag(FlagId flag, bool value) { wires_changed |= progress.set(flag, value); }
    /// Plays a sprite once, about the middle of `box`.
    void show(SpriteId sprite, Rect box, int z, int altitude = 0);

    void play(BuiltinSound builtin_sound) {
        sound_events.push_back({content_->builtin.sounds[static_cast<std::size_t>(builtin_sound)]});
    }
    void emit(const Event& event) {
        if (is_scripted) events.push_back(event);
    }

    /// Whatever the hero makes of it.
    bool pressed(Key key) const { return keys.has(key) && !keys_before.has(key); }
    bool stands_still() const {
        return transition.kind != Transition::Kind::none || dialogue.is_open() || scene.menus > 0;
    }

    Keys keys;
    Keys keys_before;
    std::uint32_t tick = 0;
    std::uint32_t clock = 0;  ///< The ticks in which play did not stand still.
    HeroState hero_state;
    Progress progress;
    Transition transition;
    Rect room;                   ///< What the camera keeps to.
    const Room* trap = nullptr;  ///< The room that has shut the hero in.
    bool wires_changed = true;
    std::vector<Patch> cut;                  ///< Sorted.
    std::vector<LastingDrop> lasting_drops;  ///< Some may be gone.
    Pathfinder pathfinder;
    Effects effects;
    Dialogue dialogue;
    SceneState scene;
    std::uint64_t tile_changes = 0;  ///< A digest of them; 0 with none.
    bool is_scripted = false;        ///< Someone takes its events.
    std::vector<Event> events;
    std::vector<SoundEvent> sound_events;  ///< Of this tick.

private:
    Actor& caught_up(ActorIndex index) const {
        Actor& actor = actors_[index];
        if (actor.run.coasting == 0) return actor;
        actor.position = peek(index).second;
        actor.run.coasting = steps_to_coast_[index];
        return actor;
    }
    void add(const Actor& actor);
    void link(ActorIndex index);
    void unlink(ActorIndex index);
    void move_furniture(ActorIndex index, Point from);
    /// If an actor is solid furniture, ends the runs of those who would coast into it.
    void stop_coasting_into(ActorIndex index);
    std::optional<ActorIndex> next_in(Rect region, ActorIndex first) const;

    void update_awake();
    void drop_removed();

    const Content* content_;
    std::uint32_t map_index_;
    const Map* map_;
    std::shared_ptr<Map> own_map_;  ///< Copies of the world share it until one edits it.
    std::vector<ActorProperties> own_properties_;
    std::vector<Label> own_labels_;
    mutable std::vector<Actor> actors_;  ///< Looking at one that coasts brings it up to date.
    ActorId next_id_;
    std::vector<Actor> spawned_;

    // Derived from the actors.
    UnitMap units_;
    FurnitureMap furniture_;
    std::vector<ActorIndex> awake_;
    std::vector<ActorIndex> waking_;
    /// Apart from the actors, so that a tick need not fetch those who coast.
    std::vector<std::uint8_t> steps_to_coast_;
    ActorIndex hero_ = 0;
    std::size_t removed_count_ = 0;
    bool some_want_rest_ = false;
};

/// Seeded by where and when, so that nothing's luck depends on what else is on the map.
inline Random rng_at(const World& world, FixedPoint position) {
    Random rng(static_cast<std::uint64_t>(world.rules().seed) << 32U | world.clock);
    for (const int ingredient : {position.x.raw, position.y.raw}) {
        rng = Random(rng.next() ^ static_cast<std::uint32_t>(ingredient));
    }
    return rng;
}

}  // namespace lintel
