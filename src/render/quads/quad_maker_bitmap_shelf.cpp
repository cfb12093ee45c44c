#include "render/quads/quad_maker_bitmap_shelf.hpp"

#include "render/draw_list_washes.hpp"

namespace lintel {

const Bitmap& BitmapShelf::bitmap_of(const Atlas& atlas, PictureId id, bool is_hurt) {
    const auto [place, is_new] = (is_hurt ? hurt_ : plain_).try_emplace(id);
    auto& [bitmap, own_pixels] = place->second;
    if (!is_new) return bitmap;
    const Size size = atlas[id].ink.size();
    bitmap = {size, {atlas.pixels(atlas[id]), static_cast<std::size_t>(area(size))}};
    if (is_hurt) {
        for (const Pixel pixel : bitmap.pixels) own_pixels.push_back(reddened(pixel));
        bitmap.pixels = own_pixels;
    }
    return bitmap;
}

}  // namespace lintel
