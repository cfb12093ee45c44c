#pragma once

#include "import/project/sprite_settings.hpp"
#include "import/sprite/layout.hpp"

namespace lintel {

/// The size of a frame in a sheet with this layout, judged by the image's size and by the gaps
/// between its figures. Unset if nothing fits.
std::optional<Size> guess_frame_size(const Image& image, const GridLayout& layout,
                                     const SpriteSettings& settings);

}  // namespace lintel
