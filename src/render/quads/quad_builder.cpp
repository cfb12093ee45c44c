#include "render/quads/quad_builder.hpp"

#include "render/shapes.hpp"

namespace lintel {

void QuadBuilder::add(const DrawList& list, Rect frame) {
    frame_ = frame;
    const std::size_t first = quads_.size();
    if (list.background) add_fill(Rect::at({}, frame.size()), *list.background);
    auto next_mark = list.world_marks.begin();
    for (const Blit& blit : list.blits) {
        const ColourEffect effect = blit.colour_effect;
        if (effect.tint == Tint::silhouette) {
            add_silhouette(effect.is_mark ? *next_mark++ : mark_of(blit));
        } else if (effect.is_mark) {
            add_mark(*next_mark++);
        } else {
            add_picture(blit.picture, blit.anchor, colour_of_fade(effect.fade),
                        effect.tint == Tint::hurt);
        }
    }
    if (list.darkness > 0) add_darkness(list, first);
    // To multiply a blend is to multiply each thing in it.
    if (list.tint != white) {
        for (Quad& quad : std::span(quads_).subspan(first))
            quad.colour = multiplied(quad.colour, list.tint);
    }
    for (const Mark& mark : list.marks) add_mark(mark);
}

// A quad cannot flash, scale or turn, and a bitmap for each such picture would last for ever. So it
// is given as runs of plain colour.
void QuadBuilder::add_mark(const Mark& mark) {
    const Rect clip = Rect::at({}, frame_.size());
    if (mark.picture == PictureId::none)
        return for_each_piece(mark, clip, [&](Rect piece) { add_fill(piece, mark.colour); });
    if (mark.transform == Transform{} && mark.flash == 0)
        return add_picture(mark.picture, mark.area.corner(), mark.colour);
    const Rect shown = bounds_of(mark, *atlas_).clipped(clip);
    if (shown.empty()) return;
    const Sampler sampler(mark, *atlas_);
    samples_.resize(shown.width());
    for (int y = shown.top; y < shown.bottom; ++y) {
        sampler.read_row({shown.left, y}, samples_);
        for (int x = 0; x < shown.width();) {
            const int left = x;
            while (x < shown.width() && samples_[x] == samples_[left]) ++x;
            add_fill({shown.left + left, y, shown.left + x, y + 1},
                     shaded(samples_[left], mark.colour, mark.flash));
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
        bitmap = {ink.size(), {(*atlas_)[id].pixels, static_cast<std::size_t>(area(ink.size()))}};
        if (is_hurt) {
            for (const Pixel pixel : bitmap.pixels) own_pixels.push_back(reddened(pixel));
            bitmap.pixels = own_pixels;
        }
    }
    quads_.push_back(
        {shown.corner(), shown.size(), &bitmap, shown.corner() - ink.corner(), colour});
}

// No blend mode can mark only what is hidden, so that is worked out here, and given as strips.
void QuadBuilder::add_silhouette(const Mark& mark) {
    const Rect shown = bounds_of(mark, *atlas_).clipped(Rect::at({}, frame_.size()));
    if (shown.empty()) return;
    const Image drawn = drawn_in(shown.moved(frame_.corner()));
    for_each_in_silhouette(
        mark, *atlas_, shown, samples_,
        [&](Point at) { return drawn.pixels[offset_in(shown, at)]; },
        [&](Rect run) { add_fill(run, silhouette_colour); });
}

// As strips, each as tall as the rows that are alike.
void QuadBuilder::add_darkness(const DrawList& list, std::size_t first) {
    const Size size = frame_.size();
    const std::size_t end = quads_.size();
    const unsigned channels = list.has_white_lights() ? 1 : 3;
    const auto read = [&](int y, auto& row) {
        for (unsigned index = 0; index < row.size(); ++index) {
            row[index].clear();
            if (index < channels) light_row(list, index, y, size.width, row[index]);
        }
    };
    read(0, row_);
    for (int top = 0, y = 1; y <= size.height; ++y) {
        read(y, row_below_);
        if (y < size.height && row_below_ == row_) continue;
        add_strips(top, y - top, first, end);
        row_.swap(row_below_);
        top = y;
    }
}

// A strip of black dims all channels alike. Under a coloured light, what lies there is drawn again
// in that colour instead.
void QuadBuilder::add_strips(int y, int height, std::size_t first, std::size_t end) {
    const bool is_grey = row_[1].empty();
    const auto kept_at = [&](int x) {
        return rgba(row_[0][x], row_[is_grey ? 0 : 1][x], row_[is_grey ? 0 : 2][x]);
    };
    const Rect band = Rect{0, y, frame_.width(), y + height}.moved(frame_.corner());
    in_strips_.clear();
    for (std::size_t at = first; !is_grey && at < end; ++at) {
        if (Rect::at(quads_[at].corner, quads_[at].size).overlaps(band))
            in_strips_.push_back(quads_[at]);
    }
    for (int x = 0; x < frame_.width();) {
        const int left = x;
        const Pixel kept = kept_at(left);
        while (x < frame_.width() && kept_at(x) == kept) ++x;
        const Rect strip{left, y, x, y + height};
        if (const unsigned red = channel(kept, 0); kept == rgba(red, red, red)) {
            add_fill(strip, rgba(0, 0, 0, 255 - red));
            continue;
        }
        for (const Quad& quad : in_strips_) {
            const Rect part =
                Rect::at(quad.corner, quad.size).clipped(strip.moved(frame_.corner()));
            if (part.empty()) continue;
            quads_.push_back(
                {part.corner(), part.size(), quad.bitmap,
                 quad.bitmap == nullptr ? Point{} : quad.source + part.corner() - quad.corner,
                 multiplied(quad.colour, kept)});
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
