#pragma once

#include "import/conventions/rewriter.hpp"
#include "import/cook/cook_context.hpp"
#include "import/load.hpp"

namespace lintel {

/// The maps that are read together from one file: a Tiled map or world, or an LDtk project.
struct MapSet {
    std::filesystem::path file;
    std::vector<doc::Map> maps;  ///< At least one.
    std::size_t start = 0;
    bool is_world = false;
    std::string hero_layer;         ///< The name of the first layer that places the hero.
    bool has_chosen_start = false;  ///< Rather than the first map that places the hero.

    /// Reads a Tiled map, a Tiled world or an LDtk project. The start is the first map that places
    /// the hero, or else the first of all.
    static MapSet read(Sources& sources, const std::filesystem::path& file, FileKind kind);

    /// The Tiled world that holds `map`, if any does, starting at that map.
    static std::optional<MapSet> read_world_around(Sources& sources,
                                                   const std::filesystem::path& map);

    /// Applies the game's `[maps]` table, which may place the hero.
    void rewrite(Sources& sources, conventions::Rewriter& rewriter);

    /// The map called `NAME` or `WORLD/NAME`.
    std::optional<std::size_t> find(std::string_view name) const;

    /// Starts at the map called `NAME` or `WORLD/NAME`, or else in the world so called. Returns
    /// whether it was a map.
    bool start_at(const doc::Property& name);
};

/// Cooks every map that the hero can reach from the start of `first`, and the files that scripts
/// name. With `brings_worlds`, a door to a Tiled map leads to that map's neighbours too. A door
/// that leads nowhere gets a warning. `rewriter` is applied to the maps that are read on the way.
void cook_linked_maps(CookContext& context, MapSet first, bool brings_worlds,
                      conventions::Rewriter& rewriter, const MapWatcher& watcher);

}  // namespace lintel
