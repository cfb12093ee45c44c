#pragma once

#include "render/draw_list.hpp"

namespace lintel {

/// The rows of one blit that later ones do not wholly hide.
struct VisibleSpan {
    std::uint32_t blit = 0;
    std::uint16_t first_row = 0;  ///< Of its ink.
    std::uint16_t end_row = 0;
};

/// Finds what is hidden, by going through blits from front to back with a bit for each pixel. Keeps
/// its buffers from frame to frame.
class Occlusion {
public:
    /// What is left to draw, back to front.
    std::span<const VisibleSpan> cull(std::span<const Blit> blits, const Atlas& atlas, Size frame);

private:
    /// In strips 16 px wide, with a word to a row, so that a stencil meets two runs of words.
    std::vector<std::uint16_t> covered_;
    std::vector<VisibleSpan> visible_spans_;
};

/// Draws the blits in order. The instruction set is chosen once for the whole list.
void draw_blits(std::span<const Blit> blits, const Atlas& atlas, Image& frame);

/// Draws only those parts of them.
void draw_visible_spans(std::span<const VisibleSpan> visible_spans, std::span<const Blit> blits,
                        const Atlas& atlas, Image& frame);

/// Turns draw lists into pixels. Keeps its buffers from frame to frame.
class Compositor {
public:
    /// Draws `list` over `frame`, in premultiplied alpha.
    void composite(const DrawList& list, const Atlas& atlas, Image& frame);

private:
    void draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame);
    void darken(const DrawList& list, Image& frame);

    Occlusion occlusion_;
    std::vector<std::uint8_t> light_of_row_;
};

}  // namespace lintel
