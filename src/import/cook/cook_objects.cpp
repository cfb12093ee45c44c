#include "import/cook/cook_objects.hpp"

#include "import/cook/cook_actors.hpp"
#include "import/cook/cook_props.hpp"
#include "import/cook/cook_stairs.hpp"

namespace lintel {
namespace {

void cook_object(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    if (placed.kind == ObjectKind::hero) return cook_hero(placed);
    if (placed.kind == ObjectKind::npc || placed.kind == ObjectKind::enemy)
        return cook_actor(placed);
    if (placed.kind == ObjectKind::stairs) return cook_stairs(placed, flat);
    if (placed.kind == ObjectKind::unsupported) {
        placed.warn("objects of class '{}' are not supported yet, and do nothing",
                    class_of(object));
    }
    if (object.tile) return cook_tile_prop(placed, flat);
    if (placed.kind == ObjectKind::prop) cook_sprite_prop(placed);
    if (object.shape == doc::Shape::text && placed.is_shown())
        warn_of_text(placed.kitchen.sources, object);
    if (placed.is_solid()) placed.add_outline_as_wall();
}

}  // namespace

void cook_objects(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder) {
    std::vector<Decal> flat;
    for (const doc::Object& object : std::get<doc::ObjectLayer>(layer.body).objects) {
        cook_object({kitchen, layer, role, object, builder}, flat);
    }
    builder.add_decals(layer, role, std::move(flat));
}

void warn_of_text(Sources& sources, const doc::Object& text) {
    sources.warn(text.place,
                 "text objects are not drawn; draw the words into a tile or an image layer");
}

}  // namespace lintel
