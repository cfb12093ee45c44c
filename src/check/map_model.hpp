#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/map.hpp"
#include "import/cook/map_watcher.hpp"

// What a map's file says that play has no use for: the lines of its objects, and its declarations.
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

}  // namespace lintel::check
