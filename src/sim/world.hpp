#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/content.hpp"
#include "sim/actor.hpp"
#include "sim/steering.hpp"
#include "sim/unit_map.hpp"

namespace lintel {

/// What the hero remembers between ticks, beyond what every actor does.
struct HeroState {
    Steering steering;
    Point diagonal;  ///< The diagonal under way with both axes free; (0, 0) if there is none.
};

/// The state of play on one map: plain data, and the indexes that are kept in step with it.
/// Copying it copies the game.
class World {
public:
    /// Holds the map's actors and `hero` just as they are placed. `content` must outlive it.
    World(const Content& content, std::size_t map_index, const ActorDef& hero);

    const Content& content() const { return *content_; }
    const Rules& rules() const { return content_->rules; }
    const Map& map() const { return *map_; }
    const UnitMap& units() const { return units_; }

    /// Oldest first. Some may be marked as removed.
    std::span<const Actor> actors() const { return actors_; }
    /// The actors that have something to do each tick, oldest first. The hero is not one.
    std::span<const ActorIndex> awake() const { return awake_; }
    ActorIndex hero_index() const { return hero_; }
    const Actor& hero() const { return actors_[hero_]; }

    /// To change an actor's position, use `place`.
    Actor& actor(ActorIndex index) { return actors_[index]; }

    void place(ActorIndex index, FixedPoint position) {
        units_.move(index, actors_[index].foot(), position.floor());
        actors_[index].position = position;
    }

    Serial spawn(const ActorDef& def);
    /// Does nothing for the hero or an actor that is gone already. Call it between ticks.
    void remove(Serial serial);
    std::optional<ActorIndex> find(Serial serial) const;

    std::uint64_t hash() const;

    std::uint32_t tick = 0;
    HeroState hero_state;

private:
    void add(const Actor& actor);
    void drop_removed();

    const Content* content_;
    const Map* map_;
    std::vector<Actor> actors_;
    Serial next_serial_;

    // Derived from the actors.
    UnitMap units_;
    std::vector<ActorIndex> awake_;
    ActorIndex hero_ = 0;
    std::size_t removed_count_ = 0;
};

}  // namespace lintel
