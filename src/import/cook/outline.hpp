#pragma once

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// From an object's own space, whose origin is the top-left corner of its shape or picture, to
/// the space of its layer.
doc::Affine placement_of(const doc::Object& object);

/// Around an object whose layer lies at `layer`.
doc::Extent extent_of(const doc::Object& object, const doc::Affine& layer);

/// Whether an object has any pixels to block with: a point or a piece of text has none.
bool has_outline(const doc::Object& object);

/// The pixels of `clip` whose centres lie inside a shape, as rectangles. A polyline, and a shape
/// too thin to hold a centre, is one pixel thick.
std::vector<Rect> rasterise(Sources& sources, const doc::Object& object, const doc::Affine& layer,
                            Rect clip);

}  // namespace lintel
