#include "import/cook/cook_map.hpp"

#include "import/cook/cook_actors.hpp"
#include "import/cook/cook_objects.hpp"
#include "import/cook/cook_tiles.hpp"

namespace lintel {
namespace {

void cook_image(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                MapBuilder& builder) {
    const auto& [picture, repeats_x, repeats_y, placement] = std::get<doc::ImageLayer>(layer.body);
    if (!picture.image || !role.drawn) return;
    const ClipId clip = kitchen.pictures.add_still(picture, placement, tint_of(layer), layer.place);
    builder.add_layer(layer, role,
                      Wallpaper{{doc::round_pixel(layer.offset), clip}, repeats_x, repeats_y});
}

std::vector<Decal> flat_objects(Kitchen& kitchen, const doc::Layer& layer) {
    const auto& source = std::get<doc::ObjectLayer>(layer.body);
    std::vector<const doc::Object*> shown;
    for (const doc::Object& object : source.objects) {
        if (!object.visible) continue;
        if (object.tile) shown.push_back(&object);
        if (object.shape == doc::Shape::text) warn_of_text(kitchen.sources, object);
    }
    if (source.drawn_top_down) {
        std::stable_sort(
            shown.begin(), shown.end(),
            [](const doc::Object* a, const doc::Object* b) { return doc::is_further_up(*a, *b); });
    }
    std::vector<Decal> decals;
    for (const doc::Object* object : shown) {
        const Point anchor = doc::round_pixel(object->position + layer.offset);
        decals.push_back({anchor, kitchen.tiles.whole(TileUse::as_object(*object, layer, anchor),
                                                      object->place)});
    }
    return decals;
}

}  // namespace

Map cook_for_play(Kitchen& kitchen, const doc::Map& map) {
    constexpr std::array<std::string_view, 2> camera_names{"follow", "rooms"};
    MapBuilder builder(kitchen, map, map.bounds);
    builder.set_camera(Traits(kitchen.sources, {&map.properties})
                           .choice<CameraMode>("camera", camera_names)
                           .value_or(kitchen.content.camera.mode));
    Wiring wiring(kitchen, map);
    kitchen.door_leads.clear();
    const std::vector<LayerRole> roles =
        assign_roles(kitchen.sources, map, kitchen.usual_hero_layer);
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index].z > 0 && roles[index].is_ground)
            lay_raised_ground(map.layers[index], roles[index].z, builder);
    }
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const doc::Layer& layer = map.layers[index];
        if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            cook_objects(kitchen, layer, roles[index], builder, wiring);
        } else if (std::holds_alternative<doc::ImageLayer>(layer.body)) {
            cook_image(kitchen, layer, roles[index], builder);
        } else {
            cook_tiles(kitchen, map, layer, roles[index], builder);
        }
    }
    if (!builder.places_hero()) builder.set_hero(default_hero(kitchen, builder, {}), false);
    return std::move(builder).finish();
}

Map cook_flat(Kitchen& kitchen, const doc::Map& map, Rect canvas) {
    MapBuilder builder(kitchen, map, canvas);
    for (const doc::Layer& layer : map.layers) {
        if (!layer.visible || layer.purpose == doc::Purpose::rules) continue;
        if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            builder.add_decals(layer, {}, flat_objects(kitchen, layer));
        } else if (std::holds_alternative<doc::ImageLayer>(layer.body)) {
            cook_image(kitchen, layer, {}, builder);
        } else {
            cook_flat_tiles(kitchen, map, layer, builder);
        }
    }
    Map flat = std::move(builder).finish();
    if (!map.exported.has_background) flat.background = 0;
    for (Layer& layer : flat.layers) layer.parallax = FixedPoint::pixels({1, 1});
    return flat;
}

}  // namespace lintel
