#include "import/cook/cook_objects.hpp"

namespace lintel {
namespace {

Fixed to_fixed(double value) {
    const int pixels = doc::round_pixel(value - 0.5);
    return Fixed::pixels(pixels) +
           Fixed{std::clamp(doc::round_pixel((value - pixels) * Fixed::one), 0, Fixed::one)};
}

/// Keeps an object that is no actor for scripts, and its light.
void add_marker(const PlacedObject& placed) {
    const doc::Object& object = placed.object;
    const ObjectKind role = placed.type.role;
    const Point foot = placed.position.floor();
    const Rect area = placed.area.empty() ? Rect::pixel(foot - Point{0, 1}) : placed.area;
    const int radius = placed.lookup.get<int>("light").value_or(0);
    if (radius > 0 && role != ObjectKind::hero)
        placed.builder.map.lights.push_back({area.centre(), radius});
    if (object.name.empty() && (role != ObjectKind::other || class_of(object).empty())) return;
    // What it says of floors and facing may be meant for another engine, so it gets no warning.
    Warnings ignored;
    Sources quiet(ignored);
    const PropertyLookup own(quiet, placed.lookup.chain());
    placed.builder.markers.push_back(
        {area, foot, own.z(), own.stated().get<Facing>("facing"), role == ObjectKind::door,
         object.name, std::string(class_of(object)), object.place.line(), placed.script_fields()});
}

/// `footprint` is in the map's space, and empty if the prop has no collision shapes.
Scenery body_of(const PlacedObject& placed, ClipId clip, Rect footprint) {
    constexpr int default_depth = 12;
    Scenery body{.anchor = placed.position.floor(),
                 .clip = clip,
                 .z = placed.lookup.z(),
                 .name = placed.add_label()};
    if (placed.lookup.get<int>("footprint")) return body;  // Its only choice is `none`.
    body.box = footprint.empty() ? placed.area : footprint;
    body.foot = body.box.bottom;
    body.base = {footprint.empty() ? body.foot - default_depth : footprint.top, body.foot, body.z};
    return body;
}

std::optional<ClipId> named_clip(const PlacedObject& placed) {
    const auto sprite = placed.named_sprite();
    if (!sprite) return std::nullopt;
    return placed.context.content.sprite(*sprite).clip(Pose::idle, placed.facing());
}

/// Makes its own outline a wall, if it is solid.
void block_if_solid(const PlacedObject& placed) {
    Sources& sources = placed.context.sources;
    const PropertyLookup own(sources, placed.object);
    const bool by_default = placed.type.role == ObjectKind::wall || placed.role.blocks;
    if (!own.stated().solid().value_or(by_default || own.solid().value_or(false))) return;
    const auto walls = rasterise(sources, placed.object, doc::Affine::shift(placed.layer.offset),
                                 placed.builder.map.bounds);
    placed.builder.add_walls(placed.lookup.z(), walls, {}, placed.object.place);
}

/// Makes `area` a wall on each floor from `z` to `other_z`.
void block_floors(const PlacedObject& placed, Rect area, int z, int other_z) {
    for (int floor = std::min(z, other_z); floor <= std::max(z, other_z); ++floor)
        placed.builder.add_walls(floor, {&area, 1}, {}, placed.object.place);
}

/// Pictures that stay out of the depth order go to `flat`.
void cook_tile_prop(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    const CookedTile& tile = placed.context.tiles.for_play(placed.tile_use(), object.place);
    const auto sprite_clip = named_clip(placed);
    const Scenery body = body_of(placed, sprite_clip.value_or(tile.body),
                                 tile.footprint.moved(placed.position.floor()));

    const bool opts_out =
        PropertyLookup(placed.context.sources, {&object.properties}).stated().solid() == false;
    if (body.foot != no_foot && !opts_out) {
        placed.builder.add_walls(body.z, tile.walls, body.anchor, object.place);
        if (tile.walls.empty()) block_if_solid(placed);
    }
    if (!placed.is_shown()) return;
    if (placed.layer.parallax != doc::Vector{1, 1}) {
        flat.push_back({body.anchor, sprite_clip ? *sprite_clip : placed.whole_tile()});
        return;
    }
    placed.builder.add_scenery(body);
    if (sprite_clip) return;
    for (const TilePart& part : tile.parts) {
        Scenery scenery = scenery_of(part, body);
        scenery.name = placed.add_label("/" + part.name);
        placed.builder.add_scenery(scenery);
    }
}

/// Where a hop over a ledge lands: on the ledge's floor if there is ground just past it, or else on
/// the highest floor below that has ground within a hop.
int floor_beyond(const MapBuilder& builder, const Ledge& ledge) {
    const Rect edge = Rect::pixel(ground_ahead(ledge.area, ledge.facing, 1).centre());
    if (ledge.z <= 0 || !builder.map.floors[ledge.z].blocks(edge)) return ledge.z;
    constexpr int longest_hop = 88;
    for (int z = ledge.z - 1; z > 0; --z) {
        for (int distance = 0; builder.has_ground(z) && distance <= longest_hop; distance += 8) {
            if (!builder.map.floors[z].blocks(edge.moved(step_toward(ledge.facing) * distance)))
                return z;
        }
    }
    return 0;
}

void cook_stairs(const PlacedObject& placed) {
    Stairs stairs{.area = placed.area, .z = placed.lookup.z()};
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

    block_floors(placed, stairs.area, stairs.z, stairs.top_z);
    placed.builder.stairs.push_back(stairs);
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        const int z = stairs.floor_toward(way);
        if (placed.builder.has_ground(z)) continue;
        placed.error(
            "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = {0}",
            z);
        block_floors(placed, ground_ahead(stairs.area, way, 1), z, z);
    }
}

void cook_ledge(const PlacedObject& placed) {
    Ledge ledge{.area = placed.area, .z = placed.lookup.z(), .facing = placed.facing()};
    ledge.to_z = placed.lookup.get<int>("to_z").value_or(floor_beyond(placed.builder, ledge));
    if (!placed.builder.map.bounds.overlaps(ground_ahead(ledge.area, opposite(ledge.facing), 1)))
        placed.warn(
            "this ledge is hopped from beyond the map's edge, so it is only a wall; move it in by "
            "a cell");
    if (!placed.builder.has_ground(ledge.to_z)) {
        return placed.error(
            "this ledge leads to floor {0}, which has no tiles, and is left out; paint it on a "
            "layer with z = {0}",
            ledge.to_z);
    }
    block_floors(placed, ledge.area, ledge.z, ledge.to_z);
    placed.builder.ledges.push_back(ledge);
}

void cook_door(const PlacedObject& placed) {
    const doc::Property* to = placed.lookup.find("to");
    if (to == nullptr || refers_to_nothing(*to))
        return placed.error("this door leads nowhere; give it a 'to', such as \"cave.tmx#entry\"");
    Door door{.area = placed.area,
              .z = placed.lookup.z(),
              .key = placed.key(),
              .inputs = placed.inputs(),
              .name = placed.add_label()};
    if (door.key != ItemId::none) door.unlocked = placed.builder.add_flag(placed.object);
    placed.builder.doors.push_back(std::move(door));
    placed.builder.door_targets.push_back(*to);
}

void cook_room(const PlacedObject& placed) {
    const auto [cleared, calm] = placed.outputs();
    placed.builder.rooms.emplace_back(Room{placed.area, {}, cleared, calm},
                                      placed.lookup.stated().get<int>("z"));
}

void cook_scenery(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    if (object.tile) return cook_tile_prop(placed, flat);
    if (placed.type.role == ObjectKind::prop) {
        const auto clip = named_clip(placed);
        if (!clip)
            placed.warn(
                "this prop has no picture; place it as a tile object, or give it a 'sprite'");
        if (clip && placed.is_shown()) placed.builder.add_scenery(body_of(placed, *clip, {}));
    }
    if (object.shape == doc::Shape::text && placed.is_shown())
        warn_of_text(placed.context.sources, object);
    block_if_solid(placed);
}

void cook_object(const PlacedObject& placed, std::vector<Decal>& flat) {
    const ObjectKind kind = placed.type.role;
    const bool lies_flat =
        kind == ObjectKind::stairs || kind == ObjectKind::ledge || kind == ObjectKind::door;
    if (lies_flat && placed.object.tile && placed.is_shown())
        flat.push_back({placed.position.floor(), placed.whole_tile()});
    if (kind != ObjectKind::actor) add_marker(placed);
    const bool is_zone =
        kind == ObjectKind::ledge || kind == ObjectKind::door || kind == ObjectKind::room;
    if (is_zone && placed.area.empty())
        return placed.error("this {} has no size, and is left out; draw it as a rectangle",
                            class_of(placed.object));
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

Wiring::Wiring(MapBuilder& builder) : objects(builder.source) {
    // There are four because, before 1.12, a property in Tiled cannot hold a list of objects.
    static constexpr std::array<PropertyId, 4> targets{"target", "target2", "target3", "target4"};
    Sources& sources = builder.context.sources;
    for_each_object(builder.source, [&](ObjectRef source) {
        const ObjectClass& type = class_called(class_of(*source.object));
        if (type.role == ObjectKind::other) return;
        const PropertyLookup lookup(sources, *source.object, &source.layer->properties);
        for (const PropertyId target : targets) {
            const doc::Property* list = lookup.find(target);
            if (list == nullptr || refers_to_nothing(*list)) continue;
            if (!type.is(ObjectClass::source)) {
                sources.warn(list->place,
                             "class {} acts on nothing, so its target is not used; wire that to a "
                             "switch, a plate or a room",
                             in_quotes(class_of(*source.object)));
                continue;
            }
            for (const doc::Property& reference : list->as_list()) {
                if (!refers_to_nothing(reference)) connect(builder, source, reference);
            }
        }
    });
}

void Wiring::connect(MapBuilder& builder, ObjectRef source, const doc::Property& reference) {
    Sources& sources = builder.context.sources;
    const auto targets = objects.find(reference);
    sources.spend((std::ssize(targets) + 1) * limits::steps_per_cell, reference.place);
    if (targets.empty()) {
        return sources.flaw(reference.place,
                            "target {}{} is no object of this map, so it does nothing; "
                            "choose a gate or another thing here",
                            name_in_message(reference), objects.hint_for(reference));
    }
    Outputs& own = outputs[source.object];
    if (own.on == FlagId::none) {
        own.on = builder.add_flag(*source.object);
        const PropertyLookup lookup(sources, *source.object, &source.layer->properties);
        if (kind_of(*source.object) == ObjectKind::room && lookup.flag("traps") == true)
            own.calm = builder.add_flag(*source.object, "/calm");
    }
    for (const ObjectRef target : targets) {
        const ObjectClass& type = class_called(class_of(*target.object));
        const bool is_self = target.object == source.object;
        // Every class that wires can act on takes `needs`.
        if (!type.takes("needs") || is_self) {
            sources.flaw(
                reference.place,
                "target {} is {}, on which nothing can act; choose a gate, a "
                "door, a platform or something to appear",
                name_in_message(reference),
                is_self ? "the object itself" : "of class " + in_quotes(class_of(*target.object)));
            continue;
        }
        const bool is_exit = type.is(ObjectClass::room_exit) && own.calm != FlagId::none;
        inputs[target.object].push_back(is_exit ? own.calm : own.on);
    }
}

ItemId PlacedObject::key() const {
    doc::Property name = property("key");
    if (const std::optional<bool> is_plain = parse_bool(name.value))
        name.value = *is_plain ? "key" : "";
    return context.items.named(name);
}

void cook_objects(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role,
                  Wiring& wiring) {
    std::vector<Decal> flat;
    for (const doc::Object& object : std::get<doc::ObjectLayer>(layer.body).objects) {
        const doc::Extent extent = ObjectRef{&layer, &object}.extent();
        const doc::Vector foot = extent.bottom_centre();
        cook_object({builder,
                     wiring,
                     layer,
                     role,
                     object,
                     extent.rounded(),
                     {to_fixed(foot.x), to_fixed(foot.y)}},
                    flat);
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

}  // namespace lintel
