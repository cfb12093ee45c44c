#include "import/cook/cook_objects.hpp"

namespace lintel {
namespace {

FixedPoint to_fixed(doc::Vector position) {
    const auto convert = [](double value) {
        const int pixels = doc::round_pixel(value - 0.5);
        const int fraction = doc::round_pixel((value - pixels) * Fixed::one);
        return Fixed::pixels(pixels) + Fixed{std::clamp(fraction, 0, Fixed::one)};
    };
    return {convert(position.x), convert(position.y)};
}

/// Where a hop over a ledge lands: on the ledge's floor if there is ground just past it, or else on
/// the highest floor below that has ground within a hop.
int floor_beyond(const MapBuilder& builder, const Ledge& ledge) {
    const Rect edge = Rect::pixel(ground_ahead(ledge.area, ledge.facing, 1).centre());
    if (ledge.z <= 0 || !builder.map.floors[ledge.z].blocks(edge)) return ledge.z;
    const Scale scale = builder.context.content.rules.scale;
    for (int z = ledge.z - 1; z > 0; --z) {
        for (int distance = 0; builder.has_ground(z) && distance <= scale(widest_cliff);
             distance += scale(8)) {
            if (!builder.map.floors[z].blocks(edge.moved(step_toward(ledge.facing) * distance)))
                return z;
        }
    }
    return 0;
}

/// Turns one object into whatever its class makes of it.
struct ObjectCook : PlacedObject {
    std::vector<Decal>& flat;  ///< Takes the pictures that stay out of the depth order.
    ObjectKind kind = type.role;

    /// Keeps an object that is no actor for scripts, and its light.
    void add_marker() const {
        const Point foot = position.floor();
        const Rect marked = area.empty() ? Rect::pixel(foot - Point{0, 1}) : area;
        const int radius = lookup.get<int>("light").value_or(0);
        if (radius > 0 && kind != ObjectKind::hero)
            builder.map.lights.push_back(
                {marked.centre(), radius,
                 static_cast<Pixel>(lookup.get<int>("light_color").value_or(types::colour.max)) |
                     black});
        if (object.name.empty() && (kind != ObjectKind::other || class_of(object).empty())) return;
        // What it says of floors and facing may be meant for another engine, so it gets no warning.
        Warnings ignored;
        Sources quiet(ignored);
        const PropertyLookup own(quiet, lookup.chain());
        builder.markers.push_back(
            {marked, foot, own.z(), own.stated().get<Facing>("facing"), kind == ObjectKind::door,
             object.name, std::string(class_of(object)), object.place.line(), script_fields()});
    }

    /// `footprint` is in the map's space, and empty if the prop has no collision shapes.
    Scenery body_of(ClipId clip, Rect footprint) const {
        const int default_depth = context.content.rules.scale(12);
        Scenery body{
            .anchor = position.floor(), .clip = clip, .z = lookup.z(), .name = add_label()};
        if (lookup.get<int>("footprint")) return body;  // Its only choice is `none`.
        body.box = footprint.empty() ? area : footprint;
        body.foot = body.box.bottom;
        body.base = {footprint.empty() ? body.foot - default_depth : footprint.top, body.foot,
                     body.z};
        return body;
    }

    std::optional<ClipId> named_clip() const {
        const auto sprite = named_sprite();
        if (!sprite) return std::nullopt;
        return context.content.sprite(*sprite).clip(Pose::idle, facing());
    }

    /// Makes its own outline a wall, if it is solid.
    void block_if_solid() const {
        const PropertyLookup own(context.sources, object);
        const bool by_default = kind == ObjectKind::wall || role.blocks;
        if (!own.stated().solid().value_or(by_default || own.solid().value_or(false))) return;
        const auto walls = rasterise(context.sources, object, doc::Affine::shift(layer.offset),
                                     builder.map.bounds);
        builder.add_walls(lookup.z(), walls, {}, object.place);
    }

    /// Puts `wall` on each floor from `z` to `other_z`.
    void block_floors(Rect wall, int z, int other_z) const {
        for (int floor = std::min(z, other_z); floor <= std::max(z, other_z); ++floor)
            builder.add_walls(floor, {&wall, 1}, {}, object.place);
    }

    void cook_tile_prop() const {
        const CookedTile& tile = context.tiles.for_play(tile_use(), object.place);
        const auto sprite_clip = named_clip();
        const Scenery body =
            body_of(sprite_clip.value_or(tile.body), tile.footprint.moved(position.floor()));

        const bool opts_out =
            PropertyLookup(context.sources, {&object.properties}).stated().solid() == false;
        if (body.foot != no_foot && !opts_out) {
            builder.add_walls(body.z, tile.walls, body.anchor, object.place);
            if (tile.walls.empty()) block_if_solid();
        }
        if (!is_shown()) return;
        if (layer.parallax != doc::Vector{1, 1}) {
            flat.push_back({body.anchor, sprite_clip ? *sprite_clip : whole_tile()});
            return;
        }
        builder.add_scenery(body);
        if (sprite_clip) return;
        for (const TilePart& part : tile.parts) {
            Scenery scenery = scenery_of(part, body);
            scenery.name = add_label("/" + part.name);
            builder.add_scenery(scenery);
        }
    }

    void cook_stairs() const {
        Stairs stairs{.area = area, .z = lookup.z()};
        stairs.top_z = lookup.get<int>("top_z").value_or(stairs.z + 1);
        stairs.rises = lookup.get<Facing>("rises").value_or(Facing::up);
        if (stairs.area.empty())
            return error("these stairs have no size, and are left out; draw them as a rectangle");
        if (stairs.top_z <= stairs.z || stairs.top_z > highest_z)
            return error(
                "these stairs lead from floor {} to {}, and are left out; make 'top_z' the higher",
                stairs.z, stairs.top_z);

        block_floors(stairs.area, stairs.z, stairs.top_z);
        builder.stairs.push_back(stairs);
        for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
            const int z = stairs.floor_toward(way);
            if (builder.has_ground(z)) continue;
            error(
                "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = "
                "{0}",
                z);
            block_floors(ground_ahead(stairs.area, way, 1), z, z);
        }
    }

    void cook_ledge() const {
        Ledge ledge{.area = area, .z = lookup.z(), .facing = facing()};
        ledge.to_z = lookup.get<int>("to_z").value_or(floor_beyond(builder, ledge));
        if (!builder.map.bounds.overlaps(ground_ahead(ledge.area, opposite(ledge.facing), 1)))
            warn(
                "this ledge is hopped from beyond the map's edge, so it is only a wall; move it in "
                "by "
                "a cell");
        if (!builder.has_ground(ledge.to_z)) {
            return error(
                "this ledge leads to floor {0}, which has no tiles, and is left out; paint it on a "
                "layer with z = {0}",
                ledge.to_z);
        }
        block_floors(ledge.area, ledge.z, ledge.to_z);
        builder.ledges.push_back(ledge);
    }

    void cook_door() const {
        const doc::Property* to = lookup.find("to");
        if (to == nullptr || refers_to_nothing(*to))
            return error("this door leads nowhere; give it a 'to', such as \"cave.tmx#entry\"");
        if (lookup.flag("falls") == true) return cook_shaft(*to);
        Door door{.area = area,
                  .z = lookup.z(),
                  .key = key(),
                  .inputs = inputs(),
                  .name = add_label(),
                  .shows_padlock = lookup.flag("padlock").value_or(true)};
        if (const doc::Property* says = lookup.find("says")) door.says = context.add_message(*says);
        if (const doc::Property* face = lookup.find("portrait"))
            door.portrait = context.sprites.named(face->value, face->place).value_or(door.portrait);
        if (door.key != ItemId::none) door.unlocked = builder.add_flag(object);
        builder.doors.push_back(std::move(door));
        builder.targets.of_doors.push_back(*to);
    }

    void cook_shaft(const doc::Property& to) const {
        if (key() != ItemId::none || !inputs().flags.empty())
            error("a door that 'falls' is always open; remove its key and its wires");
        builder.shafts.push_back(
            {area, lookup.z(), Destination{.z = lookup.get<int>("to_z").value_or(0)}});
        builder.targets.of_shafts.push_back(to);
    }

    void cook_room() const {
        const auto [cleared, exits_open] = outputs();
        builder.rooms.emplace_back(Room{area, {}, cleared, exits_open},
                                   lookup.stated().get<int>("z"));
    }

    void cook_scenery() const {
        if (object.tile) return cook_tile_prop();
        if (kind == ObjectKind::prop) {
            const auto clip = named_clip();
            if (!clip)
                warn("this prop has no picture; place it as a tile object, or give it a 'sprite'");
            if (clip && is_shown()) builder.add_scenery(body_of(*clip, {}));
        }
        if (object.shape == doc::Shape::text && is_shown()) warn_of_text(context.sources, object);
        block_if_solid();
    }

    void cook() const {
        const bool lies_flat =
            kind == ObjectKind::stairs || kind == ObjectKind::ledge || kind == ObjectKind::door;
        if (lies_flat && object.tile && is_shown())
            flat.push_back({position.floor(), whole_tile()});
        if (kind != ObjectKind::actor) add_marker();
        const bool is_zone =
            kind == ObjectKind::ledge || kind == ObjectKind::door || kind == ObjectKind::room;
        if (is_zone && area.empty())
            return error("this {} has no size, and is left out; draw it as a rectangle",
                         class_of(object));
        switch (kind) {
            case ObjectKind::other:
            case ObjectKind::wall:
            case ObjectKind::prop: return cook_scenery();
            case ObjectKind::stairs: return cook_stairs();
            case ObjectKind::ledge: return cook_ledge();
            case ObjectKind::door: return cook_door();
            case ObjectKind::room: return cook_room();
            case ObjectKind::hero: return cook_hero(*this);
            case ObjectKind::actor: return cook_actor(*this);
        }
    }
};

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
            own.exits_open = builder.add_flag(*source.object, "/calm");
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
        const bool is_exit = type.is(ObjectClass::room_exit) && own.exits_open != FlagId::none;
        inputs[target.object].push_back(is_exit ? own.exits_open : own.on);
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
        const FixedPoint foot = to_fixed(extent.bottom_centre());
        ObjectCook{{builder, wiring, layer, role, object, extent.rounded(), foot}, flat}.cook();
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

}  // namespace lintel
