// The vector kernels. Each call chooses its instruction set once.
#pragma once

#include "render/draw_list.hpp"

namespace lintel {

/// Some whole rows of a frame, which are all that a kernel may touch.
struct Band {
    Image& frame;
    Rect area;
};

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
    /// What is left to draw in `area`, back to front. That takes in every blit with a colour
    /// effect, and those hide nothing.
    std::span<const VisibleSpan> cull(std::span<const Blit> blits, const Atlas& atlas, Rect area);

private:
    /// In strips 16 px wide, with a word to a row, so that a stencil meets two runs of words.
    std::vector<std::uint16_t> covered_;
    std::vector<VisibleSpan> visible_spans_;
};

/// Draws blits in order, up to the first with a colour effect. Returns how many that was.
std::size_t draw_blits(std::span<const Blit> blits, const Atlas& atlas, const Band& band);

/// The same, for only those parts of them.
std::size_t draw_visible_spans(std::span<const VisibleSpan> visible_spans,
                               std::span<const Blit> blits, const Atlas& atlas, const Band& band);

// In each of these, `area` lies within the frame.

/// Lays a colour over it.
void fill_area(Rect area, Pixel colour, Image& frame);

/// Lays pixels over it, each `shaded`. Their rows start `stride` apart.
void draw_shaded(const Pixel* source, std::size_t stride, Rect area, Pixel colour, Pixel flash,
                 Image& frame);

/// Applies a list's darkness, lights and tint. Keeps its buffers from frame to frame.
class Darkness {
public:
    /// The rows that go together, whose light stays in the processor's registers.
    static constexpr int rows_in_strip = 8;

    /// A light, as it is drawn.
    struct Glow {
        Point centre;
        Rect bounds;
        /// Of each ring, in half pixels; and how much of each channel it leaves, out of 255.
        std::array<int, light_rings.size()> squared_radii{};
        std::array<Pixel, light_rings.size()> kept{};
    };

    void apply(const DrawList& list, const Band& band);

private:
    std::vector<Glow> glows_;
    std::vector<Glow> glows_in_strip_;
};

}  // namespace lintel
