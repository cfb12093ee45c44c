#include "import/sprite/picture_cook.hpp"

namespace lintel {
namespace {

Image resampled(const Image& image, const doc::Affine& placement, Rect target) {
    Image result(target.size());
    const doc::Affine to_image = placement.inverse();
    // Rounding the target's edges can reach half a pixel past an upright picture. Repeating the
    // picture's edge there avoids a seam.
    const bool repeats_edge = placement.keeps_axes();
    for (int y = 0; y < result.size.height; ++y) {
        for (int x = 0; x < result.size.width; ++x) {
            const doc::Vector centre = to_image({target.left + x + 0.5, target.top + y + 0.5});
            const Point from = doc::round_pixel(centre - doc::Vector{0.5, 0.5});
            const Point inside = image.bounds().nearest_to(from);
            if (repeats_edge || inside == from) result.at(x, y) = image.at(inside.x, inside.y);
        }
    }
    return result;
}

}  // namespace

PictureId PictureCook::add(const Image& image, const doc::Affine& placement, Pixel tint,
                           const SourceLocation& place) {
    const Rect target = doc::Extent::of(doc::Vector::of(image.size), placement).rounded();
    if (target.empty() || placement.is_flat()) return PictureId::none;
    pixel_count_ += area(target.size());
    if (std::max(target.width(), target.height()) > limits::image_side ||
        area(target.size()) > limits::image_pixels || pixel_count_ > limits::game_pixels) {
        reject(place,
               "this picture of {}x{} passes the limit of {} pixels a side, {} for one picture or "
               "{} for a whole game; make it smaller",
               target.width(), target.height(), limits::image_side, limits::image_pixels,
               limits::game_pixels);
    }
    const bool only_moves =
        placement == doc::Affine::shift(placement.origin) && target.size() == image.size;
    Image placed = only_moves ? image : resampled(image, placement, target);
    if (tint != white) {
        for (Pixel& pixel : placed.pixels) pixel = multiplied(pixel, tint);
    }
    return atlas_->add_picture(placed, target.corner());
}

ClipId PictureCook::add_still(const doc::Cutout& cutout, const doc::Affine& placement, Pixel tint,
                              const SourceLocation& place) {
    const auto [left, top, right, bottom] = cutout.region;
    ClipId& clip = stills_[{cutout.image, left, top, right, bottom, placement, tint}];
    if (clip == ClipId::none) {
        const ClipFrame frame{add(cutout.image->cropped(cutout.region), placement, tint, place)};
        clip = atlas_->add_clip({&frame, 1});
    }
    return clip;
}

}  // namespace lintel
