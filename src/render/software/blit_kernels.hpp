#pragma once

#include <span>

#include "render/software/occlusion.hpp"

namespace lintel {

/// Draws the blits in order. The instruction set is chosen once for the whole list.
void draw_blits(std::span<const Blit> blits, const Atlas& atlas, Image& frame);

/// Draws only those parts of them.
void draw_visible_spans(std::span<const VisibleSpan> visible_spans, std::span<const Blit> blits,
                        const Atlas& atlas, Image& frame);

}  // namespace lintel
