#pragma once

#include <vector>
#include "import/aseprite/document.hpp"

namespace lintel::aseprite {

/// One frame as the editor shows it. It unpacks only the cels that show there.
Image compose_frame(Sources& sources, const Document& document, int index);

/// Every frame, with what the tags and slices say.
doc::SpriteSheet compose_sheet(Sources& sources, const Document& document);

/// A cel to draw, or a group to flatten and then draw.
struct Stacked {
    const Layer* layer = nullptr;
    const Cel* cel = nullptr;      ///< Null for a group.
    Rect bounds;                   ///< The part of the canvas that it touches; never empty.
    std::vector<Stacked> members;  ///< From the bottom.
};

/// What shows in a frame, from the bottom.
std::vector<Stacked> stack_of(const Document& document, const Frame& frame);

/// The work of drawing a stack, in the steps of `limits::drawing_steps`.
std::int64_t steps_to_draw(const std::vector<Stacked>& stack);

}  // namespace lintel::aseprite
