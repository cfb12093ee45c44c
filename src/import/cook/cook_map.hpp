#pragma once

#include "import/cook/cook_context.hpp"
#include "import/cook/map_builder.hpp"
#include "import/cook/wiring.hpp"

namespace lintel {

/// Turns an object layer into actors, props, stairs and walls.
void cook_objects(Kitchen& kitchen, const doc::Layer& layer, const LayerRole& role,
                  MapBuilder& builder, Wiring& wiring);

void warn_of_text(Sources& sources, const doc::Object& text);

}  // namespace lintel
