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

// In each of these, `area` lies within the frame.

/// Lays a colour over it.
void fill_area(Rect area, Pixel colour, Image& frame);

/// Lays pixels over it, each `shaded`. Their rows start `stride` apart.
void draw_shaded(const Pixel* source, std::size_t stride, Rect area, Pixel colour, Pixel flash,
                 Image& frame);

/// Leaves (`kept` + 1) / 256 of each pixel's red, green and blue.
void dim_row(std::array<const std::uint8_t*, 3> kept, std::span<Pixel> row);

/// Turns draw lists into pixels. Keeps its buffers from frame to frame.
class Compositor {
public:
    /// Draws `list` over `frame`, in premultiplied alpha.
    void composite(const DrawList& list, const Atlas& atlas, Image& frame);

private:
    void draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame);
    void draw_mark(const Mark& mark, const Atlas& atlas, Image& frame);
    void draw_silhouette(const Mark& mark, const Atlas& atlas, Image& frame);
    void darken(const DrawList& list, Image& frame);

    Occlusion occlusion_;
    std::array<std::vector<std::uint8_t>, 3> light_of_row_;
    std::vector<Pixel> samples_;
};

}  // namespace lintel
