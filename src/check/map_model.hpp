// The checker's view of one map: notes on its source file, and a world to ask about movement.
#pragma once

#include <deque>
#include "check/item_notes.hpp"
#include "core/diagnostics.hpp"
#include "import/load.hpp"
#include "schema/classes.hpp"
#include "sim/world.hpp"

namespace lintel::check {

/// What the maker says of an object: that it is the goal, or what a script does there.
struct Declaration {
    bool is_goal = false;
    std::vector<Loot> gives;
    std::vector<Loot> needs;
    std::vector<std::size_t> opens;  ///< Indexes of the map's objects.
    std::optional<Destination> sends_to;

    bool empty() const { return !is_goal && gives.empty() && opens.empty() && !sends_to; }
};

struct ObjectNote {
    ObjectKind kind = ObjectKind::other;  ///< `other` unless it is in one of the lists below.
    std::size_t index = 0;  ///< Among the map's actors, doors, stairs, ledges or rooms.
    std::string title;      ///< As in "chest 'prize'".
    int line = 0;
    Rect area;  ///< Never empty.
    int z = 0;
    Declaration declared;
};

/// What a map's file says that play has no use for.
struct MapNotes {
    int line = 0;
    std::vector<ObjectNote> objects;
    /// Scripts run in it and it lacks the property `declared`, so they may do anything.
    bool is_undeclared = false;
    std::vector<ItemNote> items;  ///< The same items in every map.
};

MapNotes take_notes(const WatchedMap& watched);

/// One map, set up so that the simulation's own movement code can be asked about it.
struct MapModel {
    /// Warns of actors that were placed in a wall.
    MapModel(const Content& content, std::size_t map_index, const MapNotes& its_notes,
             Warnings& warnings);

    const Map& map() const { return world.map(); }
    const ActorProperties& properties(const Actor& thing) const {
        return world.content().properties_of(thing);
    }
    /// Null for an actor that was not placed in the map.
    const ObjectNote* note_of(const Actor& actor) const;
    /// `index` is among the map's doors, ledges or the like. Null if none was found in its file.
    const ObjectNote* note_of(ObjectKind kind, std::size_t index) const;
    /// Whether walls, here and in adjoining maps, let the hero's footing go from `before` to `box`.
    bool hero_fits(Rect before, Rect box, int z) const;

    /// For budgets, so that a game gets the same verdict at any scale.
    std::int64_t unscaled_area(Rect region) const {
        return area(region.size()) / area(world.scaled(Size{1, 1}));
    }

    template <typename... Args>
    Diagnostic at(int line, fmt::format_string<Args...> message, Args&&... args) const {
        return {map().file, line, fmt::format(message, std::forward<Args>(args)...)};
    }

    const MapNotes& notes;
    World world;                   ///< Holds only the hero and the fixtures.
    Actor hero;                    ///< With his foot point at (0, 0), so his boxes are offsets.
    Rect foot_bounds;              ///< The foot points at which he is in this map, and no other.
    std::vector<Actor> things;     ///< The map's actors, as a visit begins.
    std::vector<bool> is_fixture;  ///< For each thing: it will always block the hero.
    std::vector<bool> gives_way;   ///< For each thing: he can squeeze past it.
    std::vector<const ObjectNote*> thing_notes;
    std::vector<const Actor*> plates;       ///< Among the things.
    std::vector<std::uint32_t> neighbours;  ///< The maps that adjoin it.
    bool can_be_left = false;               ///< And so entered again, with its pots and enemies.
    bool has_platforms = false;
};

/// In the order of the game's maps. A deque, since others point into it.
using MapModels = std::deque<MapModel>;

/// Where the hero lands if he falls into a patch of hole; unset if it is bottomless.
std::optional<Destination> landing_from(const MapModel& model, Patch hole);

}  // namespace lintel::check
