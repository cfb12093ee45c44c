#include "import/cook/cook_map.hpp"

#include <cmath>
#include <unordered_map>

#include "import/cook/cook_objects.hpp"
#include "import/cook/cook_tiles.hpp"

namespace lintel {
namespace {

void cook_image(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                MapBuilder& builder) {
    const auto& [image, repeats_x, repeats_y] = std::get<doc::ImageLayer>(layer.body);
    if (!image || !role.drawn) return;
    const ClipId clip = kitchen.pictures.add_still(*image, {}, tint_of(layer), layer.place);
    builder.add_layer(layer, role,
                      Wallpaper{{doc::round_pixel(layer.offset), clip}, repeats_x, repeats_y});
}

void lay_raised_ground(const doc::Map& map, const doc::Layer& layer, int z, MapBuilder& builder) {
    std::get<doc::TileLayer>(layer.body).cells.for_each([&](Point cell, doc::Gid) {
        builder.add_ground(z, cell_rect(map, layer, cell));
    });
}

TileGrid flat_tiles(Kitchen& kitchen, const doc::Map& map, const doc::Layer& layer) {
    TileGrid grid = grid_for(map, layer);
    std::unordered_map<doc::Gid, ClipId> clips;
    std::get<doc::TileLayer>(layer.body).cells.for_each([&](Point cell, doc::Gid gid) {
        const auto [entry, is_new] = clips.try_emplace(gid);
        if (is_new) {
            entry->second =
                kitchen.tiles.whole(TileUse::in_cell(map.tile(gid), layer, map.cell), layer.place);
            grid.reach = grid.reach.united(kitchen.content.atlas[entry->second].bounds);
        }
        grid.clips.set(cell, entry->second);
    });
    return grid;
}

Decals flat_objects(Kitchen& kitchen, const doc::Layer& layer) {
    const auto& source = std::get<doc::ObjectLayer>(layer.body);
    std::vector<const doc::Object*> shown;
    for (const doc::Object& object : source.objects) {
        if (object.tile && object.visible) shown.push_back(&object);
    }
    if (source.drawn_top_down) {
        std::stable_sort(shown.begin(), shown.end(),
                         [](const doc::Object* a, const doc::Object* b) {
                             return a->position.y < b->position.y;
                         });
    }
    Decals decals;
    for (const doc::Object* object : shown) {
        const Point anchor = doc::round_pixel(object->position + layer.offset);
        decals.push_back({anchor, kitchen.tiles.whole(TileUse::as_object(*object, layer, anchor),
                                                      object->place)});
    }
    return decals;
}

Rect editor_canvas(const doc::Map& map) {
    const Rect bounds = pixels_of(map.cells, map.cell);
    Rect canvas = bounds;
    for (const doc::Layer& layer : map.layers) {
        const auto outward = [](double offset) {
            return static_cast<int>(offset < 0 ? std::floor(offset) : std::ceil(offset));
        };
        canvas = canvas.united(bounds.moved({outward(layer.offset.x), outward(layer.offset.y)}));
    }
    return canvas;
}

}  // namespace

Map cook_for_play(Kitchen& kitchen, const doc::Map& map) {
    MapBuilder builder(map, pixels_of(map.cells, map.cell));
    const std::vector<LayerRole> roles = assign_roles(kitchen.sources, map);
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index].z > 0 && roles[index].is_ground)
            lay_raised_ground(map, map.layers[index], roles[index].z, builder);
    }
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const doc::Layer& layer = map.layers[index];
        if (std::holds_alternative<doc::TileLayer>(layer.body)) {
            cook_tiles(kitchen, map, layer, roles[index], builder);
        } else if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            cook_objects(kitchen, layer, roles[index], builder);
        } else {
            cook_image(kitchen, layer, roles[index], builder);
        }
    }
    if (!builder.places_hero()) builder.set_hero(default_hero(kitchen, builder, {}), false);
    return std::move(builder).finish(kitchen.content.atlas);
}

Map cook_flat(Kitchen& kitchen, const doc::Map& map) {
    MapBuilder builder(map, editor_canvas(map));
    for (const doc::Layer& layer : map.layers) {
        if (!layer.visible) continue;
        if (std::holds_alternative<doc::TileLayer>(layer.body)) {
            builder.add_layer(layer, {}, flat_tiles(kitchen, map, layer));
        } else if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            builder.add_layer(layer, {}, flat_objects(kitchen, layer));
        } else {
            cook_image(kitchen, layer, {}, builder);
        }
    }
    Map flat = std::move(builder).finish(kitchen.content.atlas);
    flat.background = 0;
    for (Layer& layer : flat.layers) layer.parallax = FixedPoint::pixels({1, 1});
    return flat;
}

}  // namespace lintel
