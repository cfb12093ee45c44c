#pragma once

#include "import/cook/kitchen.hpp"
#include "import/cook/map_builder.hpp"

namespace lintel {

/// Turns an object layer into actors, props and walls.
void cook_objects(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder);

/// The hero as he is where no map says otherwise.
ActorDef default_hero(Kitchen& kitchen, MapBuilder& builder, const Place& place);

void warn_of_text(Sources& sources, const doc::Object& text);

}  // namespace lintel
