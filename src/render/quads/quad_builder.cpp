#include "render/quads/quad_builder.hpp"

namespace lintel {

void QuadBuilder::add(const DrawList& list, Rect frame) {
    frame_ = frame;
    if (list.background) add_fill(Rect::at({}, frame.size()), *list.background);
    for (const Blit& blit : list.blits) {
        if (blit.colour_effect.tint == Tint::silhouette) {
            add_silhouette(blit);
        } else {
            add_picture(blit.picture, blit.anchor, colour_of_fade(blit.colour_effect.fade),
                        blit.colour_effect.tint == Tint::hurt);
        }
    }
    if (list.darkness > 0) add_darkness(list);
    for (const Mark& mark : list.marks) {
        if (mark.picture == PictureId::none) {
            add_fill(mark.area, mark.colour);
        } else {
            add_picture(mark.picture, mark.area.corner(), mark.colour);
        }
    }
}

void QuadBuilder::add_fill(Rect area, Pixel colour) {
    const Rect shown = area.moved(frame_.corner()).clipped(frame_);
    if (!shown.empty() && colour != 0)
        quads_.push_back({.corner = shown.corner(), .size = shown.size(), .colour = colour});
}

void QuadBuilder::add_picture(PictureId id, Point anchor, Pixel colour, bool is_hurt) {
    const Rect ink = (*atlas_)[id].ink.moved(anchor + frame_.corner());
    const Rect shown = ink.clipped(frame_);
    if (shown.empty() || colour == 0) return;
    auto& [bitmap, own_pixels] = bitmaps_[is_hurt ? 1 : 0][id];
    if (bitmap.pixels.empty()) {
        bitmap = {ink.size(),
                  {atlas_->pixels((*atlas_)[id]), static_cast<std::size_t>(area(ink.size()))}};
        if (is_hurt) {
            for (const Pixel pixel : bitmap.pixels) own_pixels.push_back(reddened(pixel));
            bitmap.pixels = own_pixels;
        }
    }
    quads_.push_back(
        {shown.corner(), shown.size(), &bitmap, shown.corner() - ink.corner(), colour});
}

// No blend mode can mark only what is hidden, so that is worked out here, and given as strips.
void QuadBuilder::add_silhouette(const Blit& blit) {
    const Picture& picture = (*atlas_)[blit.picture];
    const Rect ink = picture.ink.moved(blit.anchor);
    const Image drawn = drawn_in(ink.moved(frame_.corner()));
    for (int y = 0; y < ink.height(); ++y) {
        const Pixel* source = atlas_->pixels(picture) + offset_in(drawn.bounds(), {0, y});
        for (int x = 0; x < ink.width(); ++x) {
            const int left = x;
            while (x < ink.width() && is_in_silhouette(source[x], drawn.at(x, y))) ++x;
            add_fill(Rect{left, y, x, y + 1}.moved(ink.corner()), silhouette_colour);
        }
    }
}

// As strips of black, each as tall as the rows that are alike.
void QuadBuilder::add_darkness(const DrawList& list) {
    const auto [width, height] = frame_.size();
    std::size_t first_strip = quads_.size();
    for (int y = 0; y < height; ++y) {
        row_.swap(row_above_);
        light_row(list, y, width, row_);
        if (y > 0 && row_ == row_above_) {
            for (Quad& strip : std::span(quads_).subspan(first_strip)) ++strip.size.height;
            continue;
        }
        first_strip = quads_.size();
        for (int x = 0; x < width;) {
            const int left = x;
            while (x < width && row_[x] == row_[left]) ++x;
            add_fill({left, y, x, y + 1}, rgba(0, 0, 0, 255U - row_[left]));
        }
    }
}

Image QuadBuilder::drawn_in(Rect part) const {
    Image drawn(part.size());
    for (const Quad& quad : quads_) {
        const Rect shown = Rect::at(quad.corner, quad.size).clipped(part);
        const Rect whole = Rect::at(quad.corner - quad.source,
                                    quad.bitmap != nullptr ? quad.bitmap->size : Size{});
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) {
                const Pixel source =
                    quad.bitmap != nullptr ? quad.bitmap->pixels[offset_in(whole, {x, y})] : white;
                Pixel& pixel = drawn.pixels[offset_in(part, {x, y})];
                pixel = over(multiplied(source, quad.colour), pixel);
            }
        }
    }
    return drawn;
}

}  // namespace lintel
