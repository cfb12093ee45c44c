#pragma once

#include <vector>

#include "check/map_model.hpp"
#include "core/diagnostics.hpp"
#include "sim/world.hpp"

namespace lintel::check {

/// One map, set up so that the engine's own movement code can be asked about it.
struct Site {
    /// Warns of those who were placed in a wall.
    Site(const Content& content, std::size_t map_index, const MapNotes& its_notes,
         Warnings& warnings);

    const Map& map() const { return world.map(); }
    const Details& details(const Actor& thing) const { return world.content().details_of(thing); }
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
