#pragma once

#include <vector>
#include "render/draw_list.hpp"

namespace lintel {

/// Dims a frame, but for its lights. Each fades out in rings. `row` is only a buffer.
void darken(const DrawList& list, std::vector<std::uint8_t>& row, Image& frame);

}  // namespace lintel
