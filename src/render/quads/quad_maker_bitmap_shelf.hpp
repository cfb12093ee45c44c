#pragma once

#include <unordered_map>

#include "lintel/quad.hpp"
#include "render/draw_list.hpp"

namespace lintel {

/// An atlas's pictures as bitmaps, each made when it is first wanted. They never move.
class BitmapShelf {
public:
    /// Of the picture's ink.
    const Bitmap& bitmap_of(const Atlas& atlas, PictureId id, bool is_hurt);

private:
    struct Entry {
        Bitmap bitmap;
        std::vector<Pixel> own_pixels;  ///< Empty where the atlas's serve.
    };

    std::unordered_map<PictureId, Entry> plain_;
    std::unordered_map<PictureId, Entry> hurt_;
};

}  // namespace lintel
