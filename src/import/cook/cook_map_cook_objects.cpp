#include "import/cook/cook_map.hpp"

#include "import/cook/cook_actors.hpp"
#include "import/cook/cook_actors_cook_things.hpp"
#include "import/cook/cook_props_cook_props.hpp"
#include "import/cook/cook_zones_cook_zones.hpp"

namespace lintel {
namespace {

void cook_scenery(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    if (object.tile) return cook_tile_prop(placed, flat);
    if (placed.kind == ObjectKind::prop) cook_sprite_prop(placed);
    if (object.shape == doc::Shape::text && placed.is_shown())
        warn_of_text(placed.kitchen.sources, object);
    if (placed.is_solid()) placed.add_outline_as_wall();
}

void cook_object(const PlacedObject& placed, std::vector<Decal>& flat) {
    const ObjectKind kind = placed.kind;
    const bool lies_flat =
        kind == ObjectKind::stairs || kind == ObjectKind::ledge || kind == ObjectKind::door;
    if (lies_flat && placed.object.tile && placed.is_shown())
        flat.push_back({placed.position.floor(), placed.whole_tile()});
    if (kind <= ObjectKind::hero) placed.add_marker();
    switch (kind) {
        case ObjectKind::other:
        case ObjectKind::wall:
        case ObjectKind::prop: return cook_scenery(placed, flat);
        case ObjectKind::stairs: return cook_stairs(placed);
        case ObjectKind::ledge: return cook_ledge(placed);
        case ObjectKind::door: return cook_door(placed);
        case ObjectKind::room: return cook_room(placed);
        case ObjectKind::hero: return cook_hero(placed);
        case ObjectKind::npc:
        case ObjectKind::enemy: return cook_actor(placed);
        default: return cook_thing(placed);
    }
}

}  // namespace

void cook_objects(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder, Wiring& wiring) {
    std::vector<Decal> flat;
    for (const doc::Object& object : std::get<doc::ObjectLayer>(layer.body).objects) {
        cook_object({kitchen, layer, role, object, builder, wiring}, flat);
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

}  // namespace lintel
