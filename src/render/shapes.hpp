// Which pixels a mark covers, and what a transformed picture shows in each. Every renderer goes by
// this, and it is all in integers but for one portable sine and cosine, so every build agrees.
#pragma once

#include "render/draw_list.hpp"

namespace lintel {

/// The cosine and sine of an angle. They are exact at right angles.
struct Turn {
    static constexpr int fraction_bits = 30;

    std::int64_t cos = std::int64_t{1} << fraction_bits;
    std::int64_t sin = 0;

    /// In thousandths of a degree.
    static Turn by(int angle);
};

/// Around all that a mark may cover. A picture's transparent margins count.
Rect bounds_of(const Mark& mark, const Atlas& atlas);

/// The anchor at which to draw a piece of a larger figure, so that both take `transform` as one.
/// `piece` and `whole` are their bounds, and each anchor is beside its bounds.
Point anchor_of_piece(Rect piece, Point anchor, Rect whole, Point whole_anchor,
                      Transform transform);

/// What a line or a circle covers of row `y`, which is within its bounds: two runs of pixels that
/// never overlap, and may be empty.
std::array<Rect, 2> runs_in_row(const Mark& mark, int y);

/// Calls `fill(rectangle)` for each piece of a shape that is within `clip`.
template <typename Fill>
void for_each_piece(const Mark& mark, Rect clip, Fill fill) {
    const Rect shown = mark.bounds_of_shape().clipped(clip);
    if (shown.empty()) return;
    if (mark.shape == Shape::rectangle) return fill(shown);
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (const Rect run : runs_in_row(mark, y)) {
            if (run.overlaps(clip)) fill(run.clipped(clip));
        }
    }
}

/// Reads a mark's picture through its transform, by the nearest pixel.
class Sampler {
public:
    Sampler(const Mark& mark, const Atlas& atlas);

    /// Gives what the picture shows from `first` rightward, within the mark's bounds.
    void read_row(Point first, std::span<Pixel> row) const;

private:
    static constexpr int fraction_bits = 32;

    /// A place in the picture's ink, or a step through it.
    struct Offset {
        std::int64_t x = 0;
        std::int64_t y = 0;
    };

    const Pixel* pixels_;
    Size size_;
    Point anchor_;
    Offset at_anchor_;  ///< Under the middle of the pixel that is right of and below the anchor.
    Offset rightward_;
    Offset downward_;
};

/// Calls `fill(run)` for each run of a picture's pixels within `clip` that `drawn(pixel)` does not
/// show. `row` is a buffer.
template <typename Drawn, typename Fill>
void for_each_in_silhouette(const Mark& mark, const Atlas& atlas, Rect clip,
                            std::vector<Pixel>& row, Drawn drawn, Fill fill) {
    const Rect shown = bounds_of(mark, atlas).clipped(clip);
    if (shown.empty()) return;
    const Sampler sampler(mark, atlas);
    const bool is_shaded = mark.colour != white || mark.flash != 0;
    row.resize(shown.width());
    for (int y = shown.top; y < shown.bottom; ++y) {
        sampler.read_row({shown.left, y}, row);
        const auto is_hidden = [&](int x) {
            const Pixel source = row[x - shown.left];
            return is_in_silhouette(is_shaded ? shaded(source, mark.colour, mark.flash) : source,
                                    drawn(Point{x, y}));
        };
        for (int x = shown.left; x < shown.right; ++x) {
            const int left = x;
            while (x < shown.right && is_hidden(x)) ++x;
            if (x > left) fill(Rect{left, y, x, y + 1});
        }
    }
}

}  // namespace lintel
