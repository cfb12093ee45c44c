#include "script/api/api.hpp"
#include "script/api/arguments.hpp"
#include "sim/maps/tile_edits.hpp"

namespace lintel {
namespace {

const EditableTiles& editable_tiles(lua_State* lua) {
    const std::optional<EditableTiles>& tiles = world_of(lua).map().editable;
    if (!tiles)
        raise(lua,
              "this map's tiles were not kept; write map.tile or map.set_tile out in a script");
    return *tiles;
}

int layer_at(lua_State* lua, int index) {
    const std::string name = lower(text_at(lua, index, "the layer"));
    std::vector<std::string_view> known;
    for (const EditableLayer& layer : editable_tiles(lua).layers) {
        if (layer.name == name) return static_cast<int>(known.size());
        known.push_back(layer.name);
    }
    raise_unknown(lua, "tile layer", name, known,
                  "name one that keeps to a grid, with one tile to a cell");
}

Point cell_at(lua_State* lua, int index) {
    return {whole_at(lua, index, "the column", -farthest_pixel, farthest_pixel),
            whole_at(lua, index + 1, "the row", -farthest_pixel, farthest_pixel)};
}

/// Its first number and name.
const auto& tileset_of(const EditableTiles& tiles, std::uint32_t tile) {
    const auto after = tiles.tilesets.upper_bound(tile & EditableLayer::number_bits);
    return *(after == tiles.tilesets.begin() ? after : std::prev(after));
}

int get_tile(lua_State* lua) {
    const EditableTiles& tiles = editable_tiles(lua);
    const std::uint32_t tile = tiles.layers[layer_at(lua, 1)].tiles.get(cell_at(lua, 2));
    if (tile == 0 || tiles.tilesets.empty()) return 0;
    const auto& [first, name] = tileset_of(tiles, tile);
    return give(lua, static_cast<int>((tile & EditableLayer::number_bits) - first), name);
}

std::uint32_t tile_to_set(lua_State* lua, const EditableTiles& tiles, const EditableLayer& layer,
                          Point cell) {
    if (lua_isnoneornil(lua, 4)) return 0;
    if (tiles.tilesets.empty()) raise(lua, "the map has no tilesets; add one to it");
    const auto* set = &tileset_of(tiles, layer.tiles.get(cell));
    if (!lua_isnoneornil(lua, 5)) {
        std::vector<std::string_view> names;
        for (const auto& [first, name] : tiles.tilesets) names.push_back(name);
        set = &*std::next(tiles.tilesets.begin(), choice_at(lua, 5, "tileset", names));
    }
    const int id = whole_at(lua, 4, "the tile", 0, EditableLayer::number_bits);
    const std::uint32_t tile = set->first + id;
    if (tile > EditableLayer::number_bits || !layer.looks->contains(tile) ||
        &tileset_of(tiles, tile) != set)
        raise(lua,
              "tileset {} has no tile {}; use the ID that the editor shows, and name the tileset",
              in_quotes(set->second), id);
    return tile;
}

int set_tile(lua_State* lua) {
    World& world = world_of(lua);
    const EditableTiles& tiles = editable_tiles(lua);
    const int index = layer_at(lua, 1);
    const EditableLayer& layer = tiles.layers[index];
    const Point cell = cell_at(lua, 2);
    if (const Rect cells = layer.tiles.bounds(); !cells.contains(cell)) {
        raise(lua, "cell {}, {} is outside layer {}; keep to columns {} to {} and rows {} to {}",
              cell.x, cell.y, in_quotes(layer.name), cells.left, cells.right - 1, cells.top,
              cells.bottom - 1);
    }
    const std::uint32_t tile = tile_to_set(lua, tiles, layer, cell);
    charge(lua, 16 + (std::ssize(tiles.other_walls) + std::ssize(world.awake())) / 8);
    if (!change_tile(world, index, cell, tile)) return 0;
    host_of(lua).has_moved_scenery = true;
    charge(lua, std::ssize(world.map().scenery) / 8);
    return 0;
}

}  // namespace

void open_tiles(lua_State* lua) {
    add_functions(lua, "map", {{"tile", get_tile}, {"set_tile", set_tile}});
}

}  // namespace lintel
