#pragma once

#include "content/draw_list.hpp"

namespace lintel {

/// Draws a list into `frame`, in premultiplied alpha, with the widest vector instructions that
/// this processor has. Every processor gives the same pixels.
void composite(const DrawList& list, const Atlas& atlas, Image& frame);

}  // namespace lintel
