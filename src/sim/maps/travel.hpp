#pragma once

#include <optional>
#include "core/diagnostics.hpp"
#include "sim/world.hpp"

namespace lintel {

/// All that the hero brings to a map. The world that he enters is made from this alone, so a save
/// can make it again.
struct MapEntry {
    enum class Kind : std::uint8_t {
        start,  ///< Only `spawn` and the language count.
        border,
        fade,
        resume,  ///< From a save's snapshot. He is stood at the destination.
    };

    Kind kind = Kind::start;
    std::uint32_t map = 0;
    Progress progress;
    std::optional<Spot> spawn;
    std::uint32_t tick = 0;
    std::uint32_t clock = 0;
    Keys keys;
    Actor hero;  ///< Where he arrives.
    std::optional<Actor> load;
    HeroState hero_state;
    Transition transition;  ///< As he left. At a border, `camera_from` and `way` are of the scroll
                            ///< to come.
};

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn);

/// The hero's going from one map to another.
struct Crossing {
    World left;
    MapEntry map_entry;
};

/// Whether `travel` would now end the visit to this map.
bool is_leaving(const World& world);

/// The hero as he leaves. What scripts still do there may reward him, but cannot move or harm him.
class Departure {
public:
    explicit Departure(const World& world)
        : hero_(world.hero()),
          state_(world.hero_state),
          interlude_(world.transition),
          room_(world.room) {}

    void restore(World& world) const;

private:
    Actor hero_;
    HeroState state_;
    Transition interlude_;
    Rect room_;
};

/// Takes the hero across a border or to the far side of a fade, if this tick brought him to one.
/// The actors of a map that he enters start afresh.
std::optional<Crossing> travel(World& world, Warnings& warnings);

/// The world that a passage leads to. Fails if the hero fits nowhere in it.
Result<World> world_after(const Content& content, const MapEntry& map_entry, Warnings& warnings);

/// Puts the hero at a spot of his own map, or the nearest that is free.
void put_hero_at(World& world, const Destination& destination);

}  // namespace lintel
