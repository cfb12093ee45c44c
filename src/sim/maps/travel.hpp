#pragma once

#include <optional>
#include "core/diagnostics.hpp"
#include "sim/maps/travel_passage.hpp"

namespace lintel {

/// The hero's going from one map to another.
struct Crossing {
    World left;
    Passage passage;
};

/// Whether `travel` would now end the visit to this map.
bool is_leaving(const World& world);

/// The hero as he leaves. What scripts still do there may reward him, but cannot move or harm him.
class Departure {
public:
    explicit Departure(const World& world)
        : hero_(world.hero()),
          state_(world.hero_state),
          interlude_(world.interlude),
          room_(world.room) {}

    void restore(World& world) const;

private:
    Actor hero_;
    HeroState state_;
    Interlude interlude_;
    Rect room_;
};

/// Takes the hero across a border or to the far side of a fade, if this tick brought him to one.
/// The actors of a map that he enters start afresh.
std::optional<Crossing> travel(World& world, Warnings& warnings);

/// The world that a passage leads to. Fails if the hero fits nowhere in it.
Result<World> world_after(const Content& content, const Passage& passage, Warnings& warnings);

/// Puts the hero at a spot of his own map, or the nearest that is free.
void put_hero_at(World& world, const Destination& destination);

}  // namespace lintel
