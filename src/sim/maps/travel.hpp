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
    Actor hero;  ///< Where he arrives.
    std::optional<Actor> load;
    Player player;
    /// As he left. At a border, `camera_from` and `way` are of the scroll to come.
    Transition transition;
};
inline constexpr auto map_entry_kinds = table<Named<MapEntry::Kind>>({
    {MapEntry::Kind::start, "start"},
    {MapEntry::Kind::border, "border"},
    {MapEntry::Kind::fade, "fade"},
    {MapEntry::Kind::resume, "resume"},
});

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn);

/// The hero's going from one map to another.
struct Crossing {
    World left;
    MapEntry map_entry;
};

/// Starts the fade, if the hero has just walked into a door that will have him.
void try_doors(World& world, Player& player);

/// Whether `travel` would now end the visit to this map.
bool is_leaving(const World& world);

/// The hero as he leaves. What scripts still do there may reward him, but cannot move or harm him.
class Departure {
public:
    explicit Departure(const World& world)
        : hero_(world.hero()),
          player_(world.player()),
          transition_(world.transition),
          camera_bounds_(world.level.camera_bounds) {}

    void restore(World& world) const;

private:
    Actor hero_;
    Player player_;
    Transition transition_;
    Rect camera_bounds_;
};

/// Takes the hero across a border or to the far side of a fade, if this tick brought him to one.
/// The actors of a map that he enters start afresh.
std::optional<Crossing> travel(World& world, Warnings& warnings);

/// The world that an entry leads to. Fails if the hero fits nowhere in it.
Result<World> world_after(const Content& content, const MapEntry& map_entry, Warnings& warnings);

}  // namespace lintel
