#pragma once

#include "content/content.hpp"
#include "core/assert.hpp"
#include "sim/run.hpp"
#include "sim/turn_schedule.hpp"
#include "sim/unit_map.hpp"

namespace lintel {

/// The actors of one map, oldest first, with the indexes that find them by place and the list of
/// those that take turns. Nothing `const` writes, so threads may share one.
///
/// Change an actor's position, box, sprite, solidity or `hidden` through the functions here, which
/// keep the indexes in step. Change anything else through `operator[]`: the store itself notices
/// when that gives a sleeping actor something to do.
class ActorStore {
public:
    struct Light {
        ActorId actor{};
        int radius = 0;
    };

    /// Holds the map's actors and `hero` just as they are placed. `content` must outlive it.
    ActorStore(const Content& content, const Map& map, const ActorDef& hero);

    /// Some may be removed or hidden.
    ActorIndex size() const { return static_cast<ActorIndex>(actors_.size()); }
    Actor& operator[](ActorIndex index) {
        LINTEL_DEBUG_ASSERT(index < size());
        end_run(index);
        if (status_[index] == Status::asleep) [[unlikely]]
            note_change(index);
        return actors_[index];
    }
    /// A copy, because one on a run has to be brought up to date.
    Actor operator[](ActorIndex index) const {
        Actor actor = actors_[index];
        if (actor.is_running) catch_up(actor, index);
        return actor;
    }
    /// For loops over thousands. What a run changes is out of date, but for the position of
    /// anything solid. Only walkers go on runs.
    const Actor& peek(ActorIndex index) const { return actors_[index]; }
    Point foot_of(ActorIndex index) const {
        const Run* run = run_of(index);
        return run != nullptr ? run->position(turns_.wait_of(index)).floor()
                              : actors_[index].foot();
    }
    /// Null unless it is on one.
    const Run* run_of(ActorIndex index) const {
        return index < runs_.size() && runs_[index].length != 0 ? &runs_[index] : nullptr;
    }
    /// Asks for what tells where an actor is and how it looks.
    void prefetch(ActorIndex index) const {
        if (run_of(index) == nullptr) __builtin_prefetch(&actors_[index]);
    }

    struct Iterator {
        using value_type = Actor;
        using difference_type = std::ptrdiff_t;

        const ActorStore* store = nullptr;
        ActorIndex index = 0;

        Actor operator*() const { return (*store)[index]; }
        Iterator& operator++() { return *this = {store, index + 1}; }
        Iterator operator++(int) { return {store, index++}; }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    std::optional<ActorIndex> find(ActorId id) const;
    /// The first that is no older; or else `size()`.
    ActorIndex first_from(ActorId id) const;
    ActorIndex hero_index(int player) const { return heroes_[player]; }
    const Actor& hero(int player) const { return actors_[heroes_[player]]; }
    Actor& hero(int player) { return actors_[heroes_[player]]; }

    const ActorProperties& properties(ActorIndex index) const {
        return properties(actors_[index].properties);
    }
    const ActorProperties& properties(PropertiesId of) const {
        const auto id = static_cast<std::size_t>(of);
        const std::size_t cooked = content_->properties.size();
        return id < cooked ? content_->properties[id] : own_properties_[id - cooked];
    }
    const Label& label(NameId name) const;
    const std::string& name_of(const Actor& actor) const;
    /// For actors that scripts make or change. Each is unset once there are too many that differ.
    std::optional<PropertiesId> add_properties(const ActorProperties& wanted);
    std::optional<NameId> add_label(const std::string& name);
    /// Gives an actor properties that are its alone, so that changing them again takes no more
    /// room.
    void set_properties(ActorIndex index, ActorProperties changed);

    /// Some may be of actors that are gone.
    std::span<const Light> lights() const { return lights_; }
    /// The radius of the hero's light on this map, unless a script has set it.
    int placed_hero_light() const;
    void set_light(ActorId actor, int radius);

    const UnitMap& units() const { return units_; }
    /// Oldest first. Some may be hidden.
    std::span<const ActorIndex> platforms() const { return platforms_; }
    const FurnitureMap& furniture() const { return furniture_; }
    /// Calls `visit(index)`, oldest first, for each actor whose body overlaps `region`. It may
    /// change the world.
    template <typename Visit>
    void for_each_in(Rect region, Visit visit) const {
        for_each_in(
            region, [](const Actor&) { return true; }, visit);
    }
    /// The same, for those that pass `test(peek(index))`, which spares sorting a crowd.
    template <typename Test, typename Visit>
    void for_each_in(Rect region, Test test, Visit visit) const {
        IndexList found;
        units_.actors_with_box_near(region, [&](ActorIndex index) {
            if (test(actors_[index]) && overlaps(index, region)) found.add(index);
        });
        for (const ActorIndex index : found.sorted()) {
            if (overlaps(index, region)) visit(index);
        }
    }

    void place(ActorIndex index, FixedPoint position) {
        end_run(index);
        Actor& actor = actors_[index];
        const Point from = std::exchange(actor.position, position).floor();
        // A hidden one is in no index.
        if (from == position.floor() || actor.hidden) return;
        if (actor.is(trait::furniture)) return move_furniture(index, from);
        units_.move(index, from, position.floor());
    }
    /// `change(actor)` may change its box, its sprite and whether it is solid.
    template <typename Change>
    void reshape(ActorIndex index, Change change) {
        change((*this)[index]);
        relink(index);
    }
    void set_hidden(ActorIndex index, bool hidden);

    // These are safe in the middle of a tick. `flush` completes them.
    ActorId spawn(Actor actor);
    void despawn(ActorIndex index);
    /// Gives an actor a turn because something around it has changed, such as its wires or ground.
    void wake(ActorIndex index);
    /// No index or reference to an actor outlasts it.
    void flush();

    /// Those who take turns, oldest first. A hero is not one.
    std::span<const ActorIndex> awake() const { return awake_; }
    /// Calls `take_turn(index)` for each of them that is not on a run. One for which it returns
    /// false goes to sleep.
    template <typename Turn>
    void run_turns(Turn take_turn) {
        const auto prefetch_run = [&](ActorIndex index) {
            if (index < runs_.size()) __builtin_prefetch(&runs_[index]);
            units_.prefetch(index);
        };
        const auto prefetch_rest = [&](ActorIndex index) {
            const Run* run = run_of(index);
            if (run == nullptr || run->ticks == 0 || run->solid)
                __builtin_prefetch(&actors_[index]);
            units_.prefetch_neighbours(index);
        };
        turns_.run(prefetch_run, prefetch_rest, [&](ActorIndex index) {
            if (run_of(index) != nullptr && take_run_step(index)) return;
            if (!take_turn(index)) sleep(index);
        });
    }

    /// What a walker's next ticks hold, as far as walls and terrain go.
    struct RunPlan {
        Run::Gait gait = Run::Gait::marching;
        Fixed speed;  ///< 0 for a rest.
        int ticks = 0;
        Facing way = Facing::down;
        bool may_wade = false;
    };
    /// Lets it go on so without taking turns. A body in its way, or any change to it, ends the run.
    void start_run(ActorIndex index, const RunPlan& plan);
    /// Whether its next step needs no test at all.
    bool is_coasting(ActorIndex index) const {
        return run_of(index) != nullptr && turns_.wait_of(index) > 0;
    }
    /// For when the walls or the terrain have changed.
    void end_all_runs();

    /// About how much memory a copy takes.
    std::size_t bytes() const;

private:
    enum class Status : std::uint8_t {
        asleep,
        changed,  ///< Asleep, but to be looked at by the next flush.
        awake,
        drowsy,  ///< Awake until the next flush, which puts it to sleep unless it is busy.
    };
    /// Allocates only for a crowd.
    class IndexList {
    public:
        void add(ActorIndex index);
        std::span<const ActorIndex> sorted();

    private:
        std::array<ActorIndex, 32> few_;
        std::vector<ActorIndex> many_;
        std::size_t count_ = 0;
    };

    bool has_private_properties(const Actor& actor) const;
    void add(const Actor& actor);
    void link(ActorIndex index);
    void unlink(ActorIndex index);
    void relink(ActorIndex index);
    void move_furniture(ActorIndex index, Point from);
    bool overlaps(ActorIndex index, Rect region) const;

    void note_change(ActorIndex index);
    void sleep(ActorIndex index);
    void update_awake();
    void drop_removed();

    // runs.cpp
    void end_run(ActorIndex index) {
        if (actors_[index].is_running) finish_run(index);
    }
    void finish_run(ActorIndex index);
    void catch_up(Actor& actor, ActorIndex index) const;
    bool take_run_step(ActorIndex index);
    bool may_meet_a_body(Rect ahead) const;
    void coast(ActorIndex index, int steps);
    void coast_for(ActorIndex index, int pixels);
    void stop_coasting_into(ActorIndex furniture);

    const Content* content_;
    const Map* map_;  ///< As it was cooked.
    std::vector<Actor> actors_;
    std::vector<Actor> spawned_;
    ActorId next_id_;
    std::vector<ActorProperties> own_properties_;
    std::vector<PropertiesId>
        shared_properties_;  ///< Those of them that `add_properties` made, in order.
    std::vector<PropertiesId> spare_properties_;
    std::vector<Label> own_labels_;
    std::vector<Light> lights_;

    // Derived from the actors.
    std::vector<ActorIndex> heroes_;
    std::vector<ActorIndex> platforms_;
    UnitMap units_;
    FurnitureMap furniture_;
    std::vector<ActorIndex> awake_;
    std::vector<ActorIndex> waking_;
    std::vector<ActorIndex> changed_;
    TurnSchedule turns_;
    std::vector<Run> runs_;  ///< As far as the last actor who has been on one.
    std::vector<Status> status_;
    std::size_t removed_count_ = 0;
    bool has_drowsy_ = false;
};

}  // namespace lintel
