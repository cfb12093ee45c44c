#include "script/api/places.hpp"
#include "script/api/things.hpp"
#include "script/vm/missing.hpp"

namespace lintel {
namespace {

bool matches(const World& world, ActorIndex index, std::string_view wanted) {
    const Actor& actor = world.actors.peek(index);
    if (actor.kind == ActorKind::hero && actor.hidden) return false;  // His player has left.
    return wanted.empty() || is_called(world.actors.name_of(actor), wanted) ||
           actor_kinds[actor.kind].name == wanted ||
           world.actors.properties(index).class_name == wanted;
}

std::string wanted_at(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? "" : lower(text_at(lua, index, "the name"));
}

/// Pushes a list of up to `limit` things and then markers.
int list_matching(lua_State* lua, std::string_view wanted, int limit) {
    const World& world = world_of(lua);
    const std::span<const Marker> markers = world.map().markers.all();
    lua_newtable(lua);
    int count = 0;
    ActorIndex index = 0;
    for (; index < world.actors.size() && count < limit; ++index) {
        if (world.actors.peek(index).removed || !matches(world, index, wanted)) continue;
        push_thing(lua, index);
        lua_rawseti(lua, -2, ++count);
    }
    for (std::size_t at = 0; at < markers.size() && count < limit && !wanted.empty(); ++at) {
        if (!is_called(markers[at].name, wanted) && markers[at].type != wanted) continue;
        push_marker(lua, at);
        lua_rawseti(lua, -2, ++count);
    }
    charge(lua, index + std::ssize(markers));
    return 1;
}

const EditableTiles& editable_tiles(lua_State* lua) {
    const std::optional<EditableTiles>& tiles = world_of(lua).map().editable;
    if (!tiles)
        raise(lua,
              "this map's tiles were not kept; write map.tile or map.set_tile out in a script");
    return *tiles;
}

int layer_at(lua_State* lua, int index) {
    const std::string name = lower(text_at(lua, index, "the layer"));
    return position_of(lua, "tile layer", name, editable_tiles(lua).layers,
                       "name one that keeps to a grid, with one tile to a cell",
                       &EditableLayer::name);
}

Point cell_at(lua_State* lua, int index) {
    return {integer_at(lua, index, "the column", -farthest_pixel, farthest_pixel),
            integer_at(lua, index + 1, "the row", -farthest_pixel, farthest_pixel)};
}

/// The first global tile id and the name of the tileset that holds `tile`.
const auto& tileset_of(const EditableTiles& tiles, std::uint32_t tile) {
    const auto after = tiles.tilesets.upper_bound(tile & EditableLayer::number_bits);
    return *(after == tiles.tilesets.begin() ? after : std::prev(after));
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
    const int id = integer_at(lua, 4, "the tile", 0, EditableLayer::number_bits);
    const std::uint32_t tile = set->first + id;
    if (tile > EditableLayer::number_bits || !layer.looks->contains(tile) ||
        &tileset_of(tiles, tile) != set)
        raise(lua,
              "tileset {} has no tile {}; use the ID that the editor shows, and name the tileset",
              in_quotes(set->second), id);
    return tile;
}

void define_queries(lua_State* state) {
    define(state, "map.find", [](lua_State* lua) {
        const std::string name = lower(text_at(lua, 1, "the name"));
        list_matching(lua, name, name.empty() ? 0 : 1);
        if (lua_rawgeti(lua, -1, 1) == LUA_TNIL) note_missing_thing(lua, name);
        return 1;
    });
    define(state, "map.all", [](lua_State* lua) {
        return list_matching(lua, wanted_at(lua, 1), std::numeric_limits<int>::max());
    });
    define(state, "map.near", [](lua_State* lua, const World& world) {
        int next = 1;
        const Point centre = take_place(lua, next);
        const int radius = integer_at(lua, next, "the radius", 0, farthest_pixel);
        const std::string wanted = wanted_at(lua, next + 1);
        const Rect region = Rect::pixel(centre).grown(radius + 1);
        std::vector<ActorIndex> found;
        std::int64_t tried = area(region.clipped(world.map().bounds).size()) / 4096;
        world.actors.units().actors_with_box_near(region, [&](ActorIndex index) {
            ++tried;
            if (squared_distance(world.actors.foot_of(index), centre) <=
                    std::int64_t{radius} * radius &&
                matches(world, index, wanted))
                found.push_back(index);
        });
        if (tried > 16) charge(lua, tried);
        std::sort(found.begin(), found.end());
        lua_createtable(lua, static_cast<int>(found.size()), 0);
        int count = 0;
        for (const ActorIndex index : found) {
            push_thing(lua, index);
            lua_rawseti(lua, -2, ++count);
        }
        return 1;
    });
    define(state, "map.is_wall", [](lua_State* lua, World& world) {
        const Spot spot = spot_at(lua, 1);
        return push(lua, world.map().floors[spot.z].blocks(Rect::pixel({spot.x, spot.y})));
    });
    define(state, "map.terrain", [](lua_State* lua, const World& world) {
        const Spot spot = spot_at(lua, 1);
        const auto patch = world.map().terrain.patch_at(spot.z, {spot.x, spot.y});
        if (!patch || world.level.is_cut(*patch)) return 0;
        return push(lua, world.map().terrain.kind_of(*patch).name);
    });
}

}  // namespace

void open_map(lua_State* state) {
    define_queries(state);
    const Map& map = world_of(state).map();
    define(state, "map.name", map.name);
    define(state, "map.properties", map.fields);
    define(state, "map.width", map.bounds.width());
    define(state, "map.height", map.bounds.height());
    define(state, "map.tile_width", map.cell.width);
    define(state, "map.tile_height", map.cell.height);
    define(state, "map.effect", [](lua_State* lua, World& world) {
        const SpriteId sprite = sprite_at(lua, 1);
        const Spot spot = spot_at(lua, 2);
        world.show(sprite, Rect::standing_on({spot.x, spot.y}, world.scaled(Size{16, 16})), spot.z);
    });
    define(state, "map.tile", [](lua_State* lua) {
        const EditableTiles& tiles = editable_tiles(lua);
        const std::uint32_t tile = tiles.layers[layer_at(lua, 1)].tiles.get(cell_at(lua, 2));
        if (tile == 0 || tiles.tilesets.empty()) return 0;
        const auto& [first, name] = tileset_of(tiles, tile);
        return push(lua, static_cast<int>((tile & EditableLayer::number_bits) - first), name);
    });
    define(state, "map.set_tile", [](lua_State* lua, World& world) {
        const EditableTiles& tiles = editable_tiles(lua);
        const int index = layer_at(lua, 1);
        const EditableLayer& layer = tiles.layers[index];
        const Point cell = cell_at(lua, 2);
        if (const Rect cells = layer.tiles.bounds(); !cells.contains(cell)) {
            raise(lua,
                  "cell {}, {} is outside layer {}; keep to columns {} to {} and rows {} to {}",
                  cell.x, cell.y, in_quotes(layer.name), cells.left, cells.right - 1, cells.top,
                  cells.bottom - 1);
        }
        const std::uint32_t tile = tile_to_set(lua, tiles, layer, cell);
        charge(lua, 16 + (std::ssize(tiles.other_walls) + std::ssize(world.actors.awake())) / 8);
        if (!change_tile(world, index, cell, tile)) return;
        host_of(lua).has_moved_scenery = true;
        charge(lua, std::ssize(world.map().scenery) / 8);
    });
    // (destination): starts the fade, unless another has begun. Returns whether it did.
    define(state, "engine.begin_travel", [](lua_State* lua, World& world) {
        const Destination destination = destination_given(lua);
        if (world.transition.kind != Transition::Kind::none ||
            world.player().state == HeroState::hopping)
            return push(lua, false);
        world.transition = {.kind = Transition::Kind::fading_out,
                            .length = world.rules().fade,
                            .destination = destination,
                            .revives = first_standing(world) == nullptr};
        return push(lua, true);
    });
    define(state, "engine.is_travelling", [](lua_State* lua, World& world) {
        return push(lua, world.transition.kind != Transition::Kind::none);
    });
    define(state, "engine.is_on_this_map", [](lua_State* lua, World& world) {
        return push(lua, destination_given(lua).map == world.map_index());
    });
}

}  // namespace lintel
