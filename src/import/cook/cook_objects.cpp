#include "import/cook/cook_objects.hpp"

#include "import/cook/cook_scripts.hpp"
#include "import/cook/outline.hpp"

namespace lintel {
namespace {

FixedPoint to_fixed(doc::Vector position) {
    const auto convert = [](double value) {
        const int whole = doc::round_pixel(value - 0.5);
        return Fixed::pixels(whole) +
               Fixed{std::clamp(doc::round_pixel((value - whole) * Fixed::one), 0, Fixed::one)};
    };
    return {convert(position.x), convert(position.y)};
}

/// Keeps an object that is no actor for scripts, and its light.
void add_marker(const PlacedObject& placed) {
    const doc::Object& object = placed.object;
    const ObjectKind role = placed.type.role;
    const Point foot = placed.position.floor();
    Rect area = placed.extent.rounded();
    if (area.empty()) area = Rect::pixel(foot - Point{0, 1});
    const int radius = placed.lookup.get<int>("light").value_or(0);
    if (radius > 0 && role != ObjectKind::hero) placed.builder.add_light({area.centre(), radius});
    if (object.name.empty() && (role != ObjectKind::other || class_of(object).empty())) return;
    // What it says of floors and facing may be meant for another engine, so it gets no warning.
    Warnings ignored;
    Sources quiet(ignored);
    const PropertyLookup own(quiet, placed.lookup.chain());
    placed.builder.add_marker({area, foot, own.z(), own.stated().get<Facing>("facing"),
                               role == ObjectKind::door, object.name, std::string(class_of(object)),
                               object.place.line(), placed.script_fields()});
}

/// `footprint` is in the map's space, and empty if the prop has no collision shapes.
Scenery body_of(const PlacedObject& placed, ClipId clip, Rect footprint) {
    constexpr int default_depth = 12;
    Scenery body{.anchor = placed.position.floor(),
                 .clip = clip,
                 .z = placed.lookup.z(),
                 .name = placed.add_label()};
    if (placed.lookup.get<int>("footprint")) return body;
    body.box = footprint.empty() ? placed.extent.rounded() : footprint;
    body.foot = body.box.bottom;
    body.base = {footprint.empty() ? body.foot - default_depth : footprint.top, body.foot, body.z};
    return body;
}

std::optional<ClipId> named_clip(const PlacedObject& placed) {
    const auto sprite = placed.named_sprite();
    if (!sprite) return std::nullopt;
    return placed.context.content.sprite(*sprite).clip(Pose::idle, placed.facing());
}

/// Pictures that stay out of the depth order go to `flat`.
void cook_tile_prop(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    const CookedTile& tile = placed.context.tiles.for_play(placed.tile_use(), object.place);
    const auto sprite_clip = named_clip(placed);
    const Scenery body = body_of(placed, sprite_clip.value_or(tile.body),
                                 tile.footprint.moved(placed.position.floor()));

    const bool opts_out =
        PropertyLookup(placed.context.sources, {&object.properties}).stated_solid() == false;
    if (body.foot != no_foot && !opts_out) {
        placed.builder.add_walls(body.z, tile.walls, body.anchor, object.place);
        if (tile.walls.empty() && placed.is_solid()) placed.add_outline_as_wall();
    }
    if (!placed.is_shown()) return;
    if (placed.layer.parallax != doc::Vector{1, 1}) {
        flat.push_back({body.anchor, sprite_clip ? *sprite_clip : placed.whole_tile()});
        return;
    }
    placed.builder.add_scenery(body);
    if (!sprite_clip) placed.builder.add_parts(tile, body);
}

/// A prop that is a shape, and has a picture only by its `sprite`.
void cook_sprite_prop(const PlacedObject& placed) {
    const auto clip = named_clip(placed);
    if (!clip)
        return placed.warn(
            "this prop has no picture; place it as a tile object, or give it a 'sprite'");
    if (placed.is_shown()) placed.builder.add_scenery(body_of(placed, *clip, {}));
}

bool has_size(const PlacedObject& placed) {
    const bool is_empty = placed.extent.rounded().empty();
    if (is_empty)
        placed.error("this {} has no size, and is left out; draw it as a rectangle",
                     class_of(placed.object));
    return !is_empty;
}

/// Its own floor if that goes on past it; or else the highest with ground within a hop.
int floor_beyond(const MapBuilder& builder, const Ledge& ledge) {
    const Rect edge = Rect::pixel(ground_ahead(ledge.area, ledge.facing, 1).centre());
    if (ledge.z <= 0 || !builder.blocks(ledge.z, edge)) return ledge.z;
    constexpr int longest_hop = 88;
    for (int z = ledge.z - 1; z > 0; --z) {
        for (int distance = 0; builder.has_ground(z) && distance <= longest_hop; distance += 8) {
            if (!builder.blocks(z, edge.moved(step_toward(ledge.facing) * distance))) return z;
        }
    }
    return 0;
}

void cook_stairs(const PlacedObject& placed) {
    Stairs stairs{.area = placed.extent.rounded(), .z = placed.lookup.z()};
    stairs.top_z = placed.lookup.get<int>("top_z").value_or(stairs.z + 1);
    stairs.rises = placed.lookup.get<Facing>("rises").value_or(Facing::up);
    if (stairs.area.empty())
        return placed.error(
            "these stairs have no size, and are left out; draw them as a rectangle");
    if (stairs.top_z <= stairs.z || stairs.top_z > highest_z) {
        return placed.error(
            "these stairs lead from floor {} to {}, and are left out; make 'top_z' the higher",
            stairs.z, stairs.top_z);
    }

    placed.builder.add_stairs(stairs, placed.object.place);
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        const int z = stairs.floor_toward(way);
        if (placed.builder.has_ground(z)) continue;
        placed.error(
            "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = {0}",
            z);
        const Rect end = ground_ahead(stairs.area, way, 1);
        placed.builder.add_walls(z, {&end, 1}, {}, placed.object.place);
    }
}

void cook_ledge(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    Ledge ledge{.area = placed.extent.rounded(), .z = placed.lookup.z(), .facing = placed.facing()};
    ledge.to_z = placed.lookup.get<int>("to_z").value_or(floor_beyond(placed.builder, ledge));
    const Rect bounds = placed.builder.bounds();
    if (!bounds.overlaps(ground_ahead(ledge.area, opposite(ledge.facing), 1)))
        placed.warn(
            "this ledge is hopped from beyond the map's edge, so it is only a wall; move it in by "
            "a cell");
    if (!placed.builder.has_ground(ledge.to_z)) {
        return placed.error(
            "this ledge leads to floor {0}, which has no tiles, and is left out; paint it on a "
            "layer with z = {0}",
            ledge.to_z);
    }
    placed.builder.add_ledge(ledge, placed.object.place);
}

/// Leaves where it leads in the context's `door_leads`, since that may be a map not yet read.
void cook_door(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    const doc::Property* to = placed.lookup.find("to");
    if (to == nullptr || refers_to_nothing(*to))
        return placed.error("this door leads nowhere; give it a 'to', such as \"cave.tmx#entry\"");
    Door door{.area = placed.extent.rounded(),
              .z = placed.lookup.z(),
              .key = placed.key(),
              .inputs = placed.inputs(),
              .name = placed.add_label()};
    if (door.key != ItemId::none) door.unlocked = placed.context.new_flag(placed.object);
    placed.builder.add_door(std::move(door));
    placed.context.door_leads.push_back(*to);
}

void cook_room(const PlacedObject& placed) {
    if (!has_size(placed)) return;
    const auto [cleared, calm] = placed.wiring.outputs_of(placed.object);
    placed.builder.add_room({.area = placed.extent.rounded(), .cleared = cleared, .calm = calm},
                            placed.lookup.stated().get<int>("z"));
}

void cook_scenery(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    if (object.tile) return cook_tile_prop(placed, flat);
    if (placed.type.role == ObjectKind::prop) cook_sprite_prop(placed);
    if (object.shape == doc::Shape::text && placed.is_shown())
        warn_of_text(placed.context.sources, object);
    if (placed.is_solid()) placed.add_outline_as_wall();
}

void cook_object(const PlacedObject& placed, std::vector<Decal>& flat) {
    const ObjectKind kind = placed.type.role;
    const bool lies_flat =
        kind == ObjectKind::stairs || kind == ObjectKind::ledge || kind == ObjectKind::door;
    if (lies_flat && placed.object.tile && placed.is_shown())
        flat.push_back({placed.position.floor(), placed.whole_tile()});
    if (kind != ObjectKind::actor) add_marker(placed);
    switch (kind) {
        case ObjectKind::other:
        case ObjectKind::wall:
        case ObjectKind::prop: return cook_scenery(placed, flat);
        case ObjectKind::stairs: return cook_stairs(placed);
        case ObjectKind::ledge: return cook_ledge(placed);
        case ObjectKind::door: return cook_door(placed);
        case ObjectKind::room: return cook_room(placed);
        case ObjectKind::hero: return cook_hero(placed);
        case ObjectKind::actor: return cook_actor(placed);
    }
}

}  // namespace

PlacedObject::PlacedObject(CookContext& shared, const doc::Layer& on,
                           const LayerRole& role_of_layer, const doc::Object& source,
                           MapBuilder& map, Wiring& wires)
    : context(shared),
      layer(on),
      role(role_of_layer),
      object(source),
      builder(map),
      wiring(wires),
      lookup(context.sources, object, &layer.properties),
      type(class_called(class_of(object))),
      extent(extent_of(object, doc::Affine::shift(layer.offset))),
      position(to_fixed(extent.bottom_centre())) {}

bool PlacedObject::is_solid() const {
    const bool by_default = type.role == ObjectKind::wall || role.blocks;
    const PropertyLookup own(context.sources, object);
    return own.stated_solid().value_or(by_default || own.solid().value_or(false));
}

Facing PlacedObject::facing() const {
    return lookup.get<Facing>("facing").value_or(Facing::down);
}

std::optional<SpriteId> PlacedObject::named_sprite() const {
    const doc::Property* name = lookup.find("sprite");
    return name != nullptr ? context.sprites.named(name->value, name->place) : std::nullopt;
}

Inputs PlacedObject::inputs() const {
    Inputs wired{wiring.inputs_of(object)};
    if (!wired.flags.empty()) wired.needs_all = lookup.get<Needs>("needs") != Needs::any;
    return wired;
}

ItemId PlacedObject::key() const {
    const doc::Property* given = lookup.find("key");
    doc::Property name = given != nullptr
                             ? *given
                             : doc::Property{std::string(type.default_of("key")), object.place};
    if (const std::optional<bool> is_plain = parse_bool(name.value))
        name.value = *is_plain ? "key" : "";
    return context.items.named(name);
}

std::vector<Field> PlacedObject::script_fields() const {
    return context.keeps_fields ? cook_fields(context.sources, lookup.chain())
                                : std::vector<Field>{};
}

NameId PlacedObject::add_label() const {
    return builder.add_label(object.name.empty() ? fmt::format("#{}", object.id) : object.name,
                             object.place);
}

void PlacedObject::add_outline_as_wall() const {
    const auto walls =
        rasterise(context.sources, object, doc::Affine::shift(layer.offset), builder.bounds());
    builder.add_walls(lookup.z(), walls, {}, object.place);
}

void cook_objects(CookContext& context, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder, Wiring& wiring) {
    std::vector<Decal> flat;
    for (const doc::Object& object : std::get<doc::ObjectLayer>(layer.body).objects) {
        cook_object({context, layer, role, object, builder, wiring}, flat);
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

}  // namespace lintel
