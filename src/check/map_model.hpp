// What a map's file says that play has no use for: the lines of its objects, and its declarations.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "content/map.hpp"
#include "core/diagnostics.hpp"
#include "import/load.hpp"
#include "sim/world.hpp"

namespace lintel::check {

/// What the maker says of an object: that it is the goal, or what a script does there.
struct Declaration {
    bool is_goal = false;
    std::vector<Loot> gives;
    std::vector<Loot> needs;
    std::vector<std::size_t> opens;  ///< Into the map's objects.
    std::optional<Destination> sends_to;

    bool empty() const { return !is_goal && gives.empty() && opens.empty() && !sends_to; }
};

struct ObjectNote {
    enum class Kind : std::uint8_t { other, actor, door, stairs, ledge, room };

    Kind kind = Kind::other;
    std::size_t index = 0;  ///< Among the map's actors, doors, stairs, ledges or rooms.
    std::string title;      ///< As in "chest 'prize'".
    int line = 0;
    Rect area;  ///< Never empty.
    int z = 0;
    Declaration declared;
};

struct MapNotes {
    int line = 0;
    std::vector<ObjectNote> objects;
    bool is_scripted = false;
    /// It says that its declarations are all that its scripts do to the hero's way.
    bool is_declared = false;

    /// Null if there is none.
    const ObjectNote* find(ObjectNote::Kind kind, std::size_t index) const;
};

MapNotes take_notes(const WatchedMap& watched);

/// One map, set up so that the engine's own movement code can be asked about it.
struct MapModel {
    /// Warns of those who were placed in a wall.
    MapModel(const Content& content, std::size_t map_index, const MapNotes& its_notes,
             Warnings& warnings);

    const Map& map() const { return world.map(); }
    const ActorProperties& properties(const Actor& thing) const {
        return world.content().properties_of(thing);
    }
    /// The hero, with his feet there.
    Actor hero_at(Point foot, int z) const;
    /// Whether it will always stand in the hero's way.
    bool is_fixture(std::size_t thing) const { return fixtures[thing]; }
    Diagnostic at(int line, std::string message) const {
        return {map().file, line, std::move(message)};
    }

    const MapNotes& notes;
    World world;                ///< Holds only the hero and the fixtures.
    std::vector<Actor> things;  ///< The map's actors, as a visit begins.
    std::vector<bool> fixtures;
    std::vector<std::uint32_t> neighbours;  ///< The maps that adjoin it.
    bool can_be_left = false;               ///< And so entered again, with its pots and enemies.
    bool has_platforms = false;
};

/// Whether it walks or flies by its own will.
bool roams(const Actor& thing);

}  // namespace lintel::check
