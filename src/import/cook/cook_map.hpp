#pragma once

#include "import/cook/cook_context.hpp"
#include "import/cook/map_builder.hpp"
#include "import/cook/wiring.hpp"

namespace lintel {

/// Gives an orthogonal map its meaning in play: depth, walls and actors.
Map cook_for_play(CookContext& context, const doc::Map& map);

/// A map as its editor exports it onto `canvas`: every layer flat and in the order of the file.
Map cook_flat(CookContext& context, const doc::Map& map, Rect canvas);

/// Turns an object layer into actors, props, stairs and walls.
void cook_objects(CookContext& context, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder, Wiring& wiring);

void warn_of_text(Sources& sources, const doc::Object& text);

}  // namespace lintel
