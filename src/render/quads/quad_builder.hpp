#pragma once

#include <unordered_map>
#include "lintel/quad.hpp"
#include "render/draw_list.hpp"

namespace lintel {

/// Turns draw lists into quads, so that a user's renderer has only one kind of thing to draw.
class QuadBuilder {
public:
    explicit QuadBuilder(const Atlas& atlas) : atlas_(&atlas) {}

    void clear() { quads_.clear(); }
    /// Adds a list whose own frame is that part of the view.
    void add(const DrawList& list, Rect frame);

    std::span<const Quad> quads() const { return quads_; }

private:
    struct CachedBitmap {
        Bitmap bitmap;
        std::vector<Pixel> own_pixels;  ///< Empty where the atlas's serve.
    };

    // These take places in the list's own frame.
    void add_fill(Rect area, Pixel colour);
    void add_picture(PictureId id, Point anchor, Pixel colour, bool is_hurt = false);
    void add_mark(const Mark& mark);
    void add_silhouette(const Mark& mark);
    /// `first` is where the list's own quads begin, and `end` is where its darkness does.
    void add_darkness(const DrawList& list, std::size_t first);
    void add_strips(int y, int height, std::size_t first, std::size_t end);

    /// What the quads so far would draw in that part of the view.
    Image drawn_in(Rect part) const;

    const Atlas* atlas_;
    /// Made when first wanted, and never moved. The second map has the hurt flash.
    std::array<std::unordered_map<PictureId, CachedBitmap>, 2> bitmaps_;
    Rect frame_;
    std::vector<Quad> quads_;
    std::vector<Pixel> samples_;
    /// The red, green and blue that darkness leaves of a row.
    std::array<std::vector<std::uint8_t>, 3> row_;
    std::array<std::vector<std::uint8_t>, 3> row_below_;
    std::vector<Quad> in_strips_;
};

}  // namespace lintel
