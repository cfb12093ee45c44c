#include "import/cook/cook_objects.hpp"

namespace lintel {
namespace {

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) {
        return lower(trim(name).substr(0, prefix.size())) == prefix;
    });
}

/// `hero_z` is the floor of the hero's layer, if that lies beneath this one.
LayerRole role_of(Sources& sources, const doc::Layer& layer, std::optional<int> hero_z) {
    const PropertyLookup lookup(sources, {&layer.properties});
    LayerRole role{.z = lookup.z()};

    auto sort = lookup.get<LayerSort>("sort");
    if (!sort && starts_with_any(layer.name, {"fringe"})) sort = LayerSort::y;
    const bool has_roof_name = starts_with_any(layer.name, {"above", "over", "roof", "foreground"});
    if (!sort && (has_roof_name || hero_z == role.z)) sort = LayerSort::roof;
    role.plane = sort == LayerSort::roof ? Plane::roof : Plane::floor;
    if (!sort) role.upright = UprightTiles::tall_tiles;
    if (sort == LayerSort::y) role.upright = UprightTiles::all;

    const bool has_tiles = std::holds_alternative<doc::TileLayer>(layer.body) ||
                           std::holds_alternative<doc::ScatteredTiles>(layer.body);
    const bool is_collision =
        layer.purpose != doc::Purpose::picture && layer.goes_by([](auto& name) {
            return starts_with_any(name, {"collision", "collider"});
        });
    role.blocks = is_collision || lookup.solid().value_or(false);
    role.drawn = layer.visible && lookup.flag("draw").value_or(!(is_collision && has_tiles));
    role.is_ground =
        has_tiles && !is_collision && sort.value_or(LayerSort::floor) == LayerSort::floor;
    return role;
}

void cook_image(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role) {
    const auto& [picture, repeats_x, repeats_y, placement] = std::get<doc::ImageLayer>(layer.body);
    if (!picture.image || !role.drawn) return;
    const ClipId clip =
        builder.context.pictures.add_still(picture, placement, tint_of(layer), layer.place);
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
    if (source.drawn_top_down)
        std::ranges::stable_sort(shown, {}, [](const doc::Object* one) { return one->position.y; });
    std::vector<Decal> decals;
    for (const doc::Object* object : shown) {
        const Point anchor = doc::round_pixel(object->position + layer.offset);
        decals.push_back({anchor, context.tiles.whole(TileUse::as_object(*object, layer, anchor),
                                                      object->place)});
    }
    return decals;
}

void cook_layer(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role,
                Wiring& wiring) {
    if (std::holds_alternative<doc::ImageLayer>(layer.body))
        return cook_image(builder, layer, role);
    if (!std::holds_alternative<doc::ObjectLayer>(layer.body))
        return cook_tiles(builder, layer, role);
    if (layer.purpose != doc::Purpose::picture) return cook_objects(builder, layer, role, wiring);
    if (role.drawn) builder.add_decals(layer, role, flat_objects(builder.context, layer));
}

/// Moves the hero's start by up to a cell, to the nearest spot that has room for him.
void nudge_out_of_walls(Map& map) {
    ActorDef& hero = map.hero.def;
    const Point foot = hero.position.floor();
    const auto is_free = [&](Point at) {
        return !map.floors[hero.z].blocks(Rect::standing_on(at, hero.box));
    };
    if (is_free(foot)) return;
    const int reach = std::min(std::max(map.cell.width, map.cell.height), limits::box_side);
    std::optional<Point> best;
    for (int y = foot.y - reach; y <= foot.y + reach; ++y) {
        for (int x = foot.x - reach; x <= foot.x + reach; ++x) {
            const Point at{x, y};
            if ((!best || squared_distance(at, foot) < squared_distance(*best, foot)) &&
                is_free(at))
                best = at;
        }
    }
    if (best) hero.position = FixedPoint::pixels(*best);
}

void cook_map_properties(MapBuilder& builder) {
    CookContext& context = builder.context;
    const doc::Map& source = builder.source;
    Map& map = builder.map;
    const PropertyLookup lookup(context.sources, {&source.properties});
    // The same on every machine. A map that has no file of its own is a level of an LDtk project.
    const std::filesystem::path file = source.place.file();
    map.key = source.name == file.filename() ? path_from(context.project.folder, file)
                                             : source.world + "/" + source.name;
    map.uid = source.uid;
    map.camera = lookup.get<CameraMode>("camera").value_or(context.content.camera.mode);
    map.separates_rooms = lookup.flag("separate_rooms");
    if (const doc::Property* darkness = lookup.find("darkness")) {
        const double share = parse_number(darkness->value).value_or(-1);
        if (share >= 0 && share <= 1) {
            map.darkness = doc::round_pixel(share * 255);
        } else {
            lookup.report_invalid("darkness", "a number from 0 to 1");
        }
    }
    if (!context.is_for_play) return;

    if (const doc::Property* music = lookup.find("music")) {
        map.music =
            lower(trim(music->value)) == "none" ? SoundId::none : context.sounds.named(*music);
        if (!map.music)
            context.sources.flaw(
                music->place,
                "there is no music {}, so none is started; put it in the game's 'music' folder",
                in_quotes(music->value));
    }
    map.script = context.scripts.script_of(source, map);
    // Even with no script of the game's, the engine's menus read these.
    map.fields = context.fields_of(lookup.chain());
    builder.keeps_fields = map.script || !context.content.modules.empty();
    if (!context.scripts.uses_tiles(map.script)) return;
    map.editable.emplace();
    for (const auto& [first, set] : source.tilesets)
        map.editable->tilesets[first] = lower(set->name);
}

}  // namespace

const doc::Layer* layer_of_hero(const doc::Map& map) {
    for (const doc::Layer& layer : map.layers) {
        const auto* list = std::get_if<doc::ObjectLayer>(&layer.body);
        if (list != nullptr && std::ranges::count(list->objects, ObjectKind::hero, kind_of) > 0)
            return &layer;
    }
    return nullptr;
}

std::vector<LayerRole> roles_of(Sources& sources, const doc::Map& map,
                                std::string_view hero_layer) {
    const doc::Layer* own = layer_of_hero(map);
    std::vector<LayerRole> roles;
    std::optional<int> hero_z;
    for (const doc::Layer& layer : map.layers) {
        roles.push_back(role_of(sources, layer, hero_z));
        const bool has_that_name = !hero_layer.empty() && lower(layer.name) == lower(hero_layer) &&
                                   std::holds_alternative<doc::ObjectLayer>(layer.body);
        if (!hero_z && (own != nullptr ? &layer == own : has_that_name)) hero_z = roles.back().z;
    }
    return roles;
}

std::pair<Map, Targets> cook_for_play(CookContext& context, const doc::Map& source,
                                      std::string_view hero_layer) {
    MapBuilder builder(context, source, source.bounds);
    cook_map_properties(builder);
    Wiring wiring(builder);
    const std::vector<LayerRole> roles = roles_of(context.sources, source, hero_layer);
    // Raised ground is laid first, since walls are cut into it.
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index].z > 0 && roles[index].is_ground)
            lay_raised_ground(builder, source.layers[index], roles[index].z);
    }
    for (std::size_t index = 0; index < roles.size(); ++index)
        cook_layer(builder, source.layers[index], roles[index], wiring);
    if (source.has_rough_start) nudge_out_of_walls(builder.map);
    if (!builder.map.places_hero) builder.map.hero = {default_hero(builder, 0), builder.take_id()};
    return {builder.finish(), std::move(builder.targets)};
}

Map cook_flat(CookContext& context, const doc::Map& source, Rect canvas) {
    MapBuilder builder(context, source, canvas);
    for (const doc::Layer& layer : source.layers) {
        if (!layer.visible || layer.purpose == doc::Purpose::rules) continue;
        if (std::holds_alternative<doc::ObjectLayer>(layer.body)) {
            builder.add_decals(layer, {}, flat_objects(context, layer));
        } else if (std::holds_alternative<doc::ImageLayer>(layer.body)) {
            cook_image(builder, layer, {});
        } else {
            cook_flat_tiles(builder, layer);
        }
    }
    Map flat = builder.finish();
    if (!source.exported.has_background) flat.background = 0;
    for (Layer& layer : flat.layers) layer.parallax = FixedPoint::pixels({1, 1});
    return flat;
}

}  // namespace lintel
