#include "import/cook/tile_cook_tile_use.hpp"

#include "import/cook/outline.hpp"

namespace lintel {

using doc::Affine;
using doc::Vector;

Pixel tint_of(const doc::Layer& layer, double opacity) {
    return multiplied(layer.tint,
                      rgba(255, 255, 255, doc::round_pixel(layer.opacity * opacity * 255)));
}

TileUse TileUse::in_cell(const doc::TileRef& tile, const doc::Layer& layer, Size cell,
                         double opacity) {
    const Vector size = tile.set->fit == doc::TileFit::natural ? Vector{} : Vector::of(cell);
    return {tile, size, Affine::shift(Vector::of(Point{0, cell.height})), tint_of(layer, opacity)};
}

TileUse TileUse::as_object(const doc::Object& object, const doc::Layer& layer, Point anchor) {
    Affine frame = Affine::shift(layer.offset - Vector::of(anchor)) * placement_of(object) *
                   Affine::shift({0, object.size.y});
    // The editor shows an unscaled picture at the nearest pixel. Rounding here, too, lets every
    // such object share one picture.
    const Size natural = object.tile.set->picture(object.tile.id).region.size();
    if (frame.keeps_pixels() && object.size == Vector::of(natural)) {
        frame.origin = Vector::of(doc::round_pixel(frame.origin));
    }
    return {object.tile, object.size, frame, tint_of(layer, object.opacity)};
}

Affine TileUse::placement(Size picture) const {
    const auto flipped = [&](std::uint32_t flip) { return (tile.flips & flip) != 0; };
    const Vector natural = Vector::of(picture);
    Vector shown = size == Vector{} || tile.set->fit == doc::TileFit::never ? natural : size;
    Vector scale{shown.x / natural.x, shown.y / natural.y};
    if (tile.set->fit == doc::TileFit::contain) scale.x = scale.y = std::min(scale.x, scale.y);

    Affine about_centre = Affine::scale(scale) * Affine::shift(natural * -0.5);
    if (flipped(doc::flip::diagonal)) {
        about_centre = Affine::swap_axes() * about_centre;
        std::swap(shown.x, shown.y);
    }
    const Vector mirror{flipped(doc::flip::horizontal) ? -1.0 : 1.0,
                        flipped(doc::flip::vertical) ? -1.0 : 1.0};
    const Vector centre = Vector::of(tile.set->offset) * scale + Vector{shown.x, -shown.y} * 0.5;
    return frame * Affine::shift(centre) * Affine::turn(tile.turn) * Affine::scale(mirror) *
           about_centre;
}

}  // namespace lintel
