#pragma once

#include "content/content.hpp"
#include "core/assert.hpp"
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
    /// A copy, because the position of one that coasts has to be worked out.
    Actor operator[](ActorIndex index) const {
        Actor actor = actors_[index];
        actor.position = position_of(index);
        return actor;
    }
    /// For loops over thousands. Its position is out of date if it coasts, which nothing solid and
    /// no furniture does.
    const Actor& peek(ActorIndex index) const { return actors_[index]; }
    FixedPoint position_of(ActorIndex index) const {
        const Actor& actor = actors_[index];
        const int steps = actor.run.coasting - steps_to_coast_[index];
        return actor.position + FixedPoint{{actor.run.x * steps}, {actor.run.y * steps}};
    }
    void prefetch(ActorIndex index) const { __builtin_prefetch(&actors_[index]); }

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
        IndexList found;
        for (const ActorIndex index : list_in(region, found)) {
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
        std::uint8_t* const steps_to_coast = steps_to_coast_.data();
        for (std::span<const ActorIndex> waiting = awake_; !waiting.empty();) {
            const auto batch = waiting.first(std::min(waiting.size(), turns_in_batch));
            waiting = waiting.subspan(batch.size());
            prefetch_turns(waiting.first(std::min(waiting.size(), turns_in_batch)));
            for (const ActorIndex index : batch) {
                if (steps_to_coast[index] > 0) [[likely]] {
                    --steps_to_coast[index];
                } else if (actors_[index].run.ticks == 0 || !take_run_step(index)) {
                    if (!take_turn(index)) sleep(index);
                }
            }
        }
    }

    /// Lets a walker go straight on at `speed` for `pixels` of open ground, without taking turns.
    /// A body in its way, or any change to it, ends the run.
    void start_run(ActorIndex index, Fixed speed, int pixels);
    /// Whether its next step needs no test at all.
    bool is_coasting(ActorIndex index) const { return steps_to_coast_[index] > 0; }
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
    struct IndexList {
        std::array<ActorIndex, 32> few;
        std::vector<ActorIndex> many;
    };
    static constexpr std::size_t turns_in_batch = 128;

    bool has_private_properties(const Actor& actor) const;
    void add(const Actor& actor);
    void link(ActorIndex index);
    void unlink(ActorIndex index);
    void relink(ActorIndex index);
    void move_furniture(ActorIndex index, Point from);
    bool overlaps(ActorIndex index, Rect region) const;
    std::span<const ActorIndex> list_in(Rect region, IndexList& list) const;

    void note_change(ActorIndex index);
    void sleep(ActorIndex index);
    void update_awake();
    void drop_removed();
    void prefetch_turns(std::span<const ActorIndex> batch) const;

    void end_run(ActorIndex index) {
        Actor& actor = actors_[index];
        if (actor.run.coasting > 0) {
            actor.position = position_of(index);
            steps_to_coast_[index] = 0;
        }
        actor.run = {};
    }
    bool take_run_step(ActorIndex index);
    bool may_meet_a_body(const Actor& actor, int pixels) const;
    int room_to_coast(const Actor& actor, Point foot) const;
    void start_coasting(ActorIndex index, int pixels);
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
    // Apart from the actors, so that a tick need not fetch those who coast.
    std::vector<std::uint8_t> steps_to_coast_;
    std::vector<Status> status_;
    std::size_t removed_count_ = 0;
    bool has_drowsy_ = false;
};

}  // namespace lintel
