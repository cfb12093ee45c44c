#pragma once

#include <vector>
#include "render/draw_list.hpp"
#include "render/software/occlusion.hpp"

namespace lintel {

/// Turns draw lists into pixels. Keeps its buffers from frame to frame.
class Compositor {
public:
    /// Draws `list` over `frame`, in premultiplied alpha.
    void composite(const DrawList& list, const Atlas& atlas, Image& frame);

private:
    void draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame);

    Occlusion occlusion_;
    std::vector<std::uint8_t> light_of_row_;
};

/// Dims a frame, but for its lights. Each fades out in rings. `row` is only a buffer.
void darken(const DrawList& list, std::vector<std::uint8_t>& row, Image& frame);

}  // namespace lintel
