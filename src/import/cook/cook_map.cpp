#include "import/cook/cook_map.hpp"

#include "import/cook/cook_objects.hpp"
#include "import/cook/cook_scripts.hpp"
#include "import/cook/cook_tiles.hpp"

namespace lintel {
namespace {

void cook_image(CookContext& context, const doc::Layer& layer, const LayerRole& role,
                MapBuilder& builder) {
    const auto& [picture, repeats_x, repeats_y, placement] = std::get<doc::ImageLayer>(layer.body);
    if (!picture.image || !role.drawn) return;
    const ClipId clip = context.pictures.add_still(picture, placement, tint_of(layer), layer.place);
    builder.add_layer(layer, role,
                      RepeatedImage{{doc::round_pixel(layer.offset), clip}, repeats_x, repeats_y});
}

std::vector<Decal> flat_objects(CookContext& context, const doc::Layer& layer) {
    const auto& source = std::get<doc::ObjectLayer>(layer.body);
    std::vector<const doc::Object*> shown;
    for (const doc::Object& object : source.objects) {
        if (!object.visible) continue;
        if (object.tile) shown.push_back(&object);
        if (object.shape == doc::Shape::text) warn_of_text(context.sources, object);
    }
    if (source.drawn_top_down) {
        std::stable_sort(
            shown.begin(), shown.end(),
            [](const doc::Object* a, const doc::Object* b) { return doc::is_further_up(*a, *b); });
    }
    std::vector<Decal> decals;
    for (const doc::Object* object : shown) {
        const Point anchor = doc::round_pixel(object->position + layer.offset);
        decals.push_back({anchor, context.tiles.whole(TileUse::as_object(*object, layer, anchor),
                                                      object->place)});
    }
    return decals;
}

std::optional<SoundId> music_of(CookContext& context, const doc::Property* name) {
    if (name == nullptr || !context.is_for_play) return std::nullopt;
    if (lower(trim(name->value)) == "none") return SoundId::none;
    const auto music = context.sounds.named(*name);
    if (!music)
        context.sources.flaw(
            name->place,
            "there is no music {}, so none is started; put it in the game's 'music' folder",
            in_quotes(name->value));
    return music;
}

/// Out of 255.
int darkness_of(const PropertyLookup& lookup) {
    const doc::Property* given = lookup.find("darkness");
    const std::optional<double> share = given != nullptr ? parse_number(given->value) : 0;
    if (share && *share >= 0 && *share <= 1) return doc::round_pixel(*share * 255);
    lookup.report_invalid("darkness", "a number from 0 to 1");
    return 0;
}

/// From the game's folder, so that it is the same on every machine.
std::string key_of(const doc::Map& map, const std::filesystem::path& game_folder) {
    std::error_code ignored;
    const auto whole = [&](const std::filesystem::path& path) {
        return std::filesystem::absolute(path / ".", ignored).lexically_normal().parent_path();
    };
    const std::filesystem::path file = map.place.file();
    if (map.name != file.filename()) return map.world + "/" + map.name;
    return (whole(file.parent_path()) / map.name)
        .lexically_relative(whole(game_folder))
        .generic_string();
}

void cook_map_properties(CookContext& context, const doc::Map& source, Map& map) {
    const PropertyLookup lookup(context.sources, {&source.properties});
    map.key = key_of(source, context.project.folder);
    map.uid = source.uid;
    map.camera = lookup.get<CameraMode>("camera").value_or(context.content.camera.mode);
    map.darkness = darkness_of(lookup);
    map.music = music_of(context, lookup.find("music"));
    if (context.is_for_play) {
        map.script = context.scripts.script_of(source);
        // Even with no script of the game's, the engine's menus read these.
        map.fields = cook_fields(context.sources, lookup.chain());
    }
    context.keeps_fields = context.is_for_play && (map.script || !context.content.modules.empty());
    if (!context.keeps_fields || !context.scripts.reaches_tiles(map.script)) return;
    map.editable.emplace();
    for (const auto& [first, set] : source.tilesets)
        map.editable->tilesets[first] = lower(set->name);
}

}  // namespace

Map cook_for_play(CookContext& context, const doc::Map& map) {
    MapBuilder builder(context, map, map.bounds);
    cook_map_properties(context, map, builder.map());
    context.flag_name_counts.clear();
    Wiring wiring(context, map);
    context.door_leads.clear();
    const std::vector<LayerRole> roles =
        assign_roles(context.sources, map, context.default_hero_layer);
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index].z > 0 && roles[index].is_ground)
            lay_raised_ground(map.layers[index], roles[index].z, builder);
    }
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const doc::Layer& layer = map.layers[index];
        if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            cook_objects(context, layer, roles[index], builder, wiring);
        } else if (std::holds_alternative<doc::ImageLayer>(layer.body)) {
            cook_image(context, layer, roles[index], builder);
        } else {
            cook_tiles(context, map, layer, roles[index], builder);
        }
    }
    if (!builder.places_hero()) builder.set_hero(default_hero(context, builder, {}), false);
    return std::move(builder).finish();
}

Map cook_flat(CookContext& context, const doc::Map& map, Rect canvas) {
    MapBuilder builder(context, map, canvas);
    for (const doc::Layer& layer : map.layers) {
        if (!layer.visible || layer.purpose == doc::Purpose::rules) continue;
        if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            builder.add_decals(layer, {}, flat_objects(context, layer));
        } else if (std::holds_alternative<doc::ImageLayer>(layer.body)) {
            cook_image(context, layer, {}, builder);
        } else {
            cook_flat_tiles(context, map, layer, builder);
        }
    }
    Map flat = std::move(builder).finish();
    if (!map.exported.has_background) flat.background = 0;
    for (Layer& layer : flat.layers) layer.parallax = FixedPoint::pixels({1, 1});
    return flat;
}

}  // namespace lintel
