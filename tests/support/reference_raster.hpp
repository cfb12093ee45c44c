// What the compositor must draw: one pixel at a time, and every picture as if it were blended. It
// shares no geometry with the engine.
#pragma once

#include <cmath>
#include <numbers>
#include "render/draw_list.hpp"

namespace lintel::test {

/// What a mark's picture shows at a pixel of the frame.
inline Pixel reference_sample(const Mark& mark, const Atlas& atlas, Point at) {
    if (mark.transform.scale == 0) return 0;
    const Picture& picture = atlas[mark.picture];
    const double scale = mark.transform.scale / 1000.0;
    const double radians = mark.transform.rotation * std::numbers::pi / 180'000;
    const double side = mark.transform.is_flipped ? -1 : 1;
    const double middle_x = (picture.bounds.left + picture.bounds.right) / 2.0;
    const double middle_y = (picture.bounds.top + picture.bounds.bottom) / 2.0;
    const double x = (at.x + 0.5 - mark.area.left) / scale - side * middle_x;
    const double y = (at.y + 0.5 - mark.area.top) / scale - middle_y;
    // Between two pixels, the later is taken.
    const auto pixel = [](double place) { return static_cast<int>(std::floor(place + 0x1p-14)); };
    const Point source{pixel(middle_x + side * (x * std::cos(radians) + y * std::sin(radians))),
                       pixel(middle_y + y * std::cos(radians) - x * std::sin(radians))};
    return picture.ink.contains(source) ? picture.pixels[offset_in(picture.ink, source)] : 0;
}

/// Whether a square brush covers the pixel, as it takes each step of a line from its upper end.
inline bool is_on_reference_line(const Mark& mark, Point at) {
    Point from = mark.area.corner();
    Point to{mark.area.right, mark.area.bottom};
    if (from.y > to.y) std::swap(from, to);
    const int steps = std::max({std::abs(to.x - from.x), to.y - from.y, 1});
    const Rect brush = Rect::at({-mark.stroke / 2, -mark.stroke / 2}, {mark.stroke, mark.stroke});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(1.0 * length * step / steps));
        };
        if (brush.contains(at - from - Point{along(to.x - from.x), along(to.y - from.y)}))
            return true;
    }
    return false;
}

inline bool is_in_reference_shape(const Mark& mark, Point at) {
    if (mark.shape == Shape::rectangle) return mark.area.contains(at);
    if (mark.shape == Shape::line) return is_on_reference_line(mark, at);
    const auto is_within = [&](int radius) {
        return radius >= 0 && squared_distance(at, mark.area.centre()) <= radius * radius + radius;
    };
    const int radius = mark.area.width() / 2;
    return is_within(radius) && (mark.stroke == 0 || !is_within(radius - mark.stroke));
}

inline void draw_reference_mark(const Mark& mark, const Atlas& atlas, Image& frame) {
    for (int y = 0; y < frame.size.height; ++y) {
        for (int x = 0; x < frame.size.width; ++x) {
            Pixel& pixel = frame.at(x, y);
            if (mark.picture != PictureId::none) {
                pixel = over(shaded(reference_sample(mark, atlas, {x, y}), mark.colour, mark.flash),
                             pixel);
            } else if (is_in_reference_shape(mark, {x, y})) {
                pixel = over(mark.colour, pixel);
            }
        }
    }
}

inline void darken_reference(const DrawList& list, Image& frame) {
    std::vector<std::uint8_t> kept;
    for (int y = 0; y < frame.size.height; ++y) {
        for (unsigned index = 0; index < 3; ++index) {
            light_row(list, index, y, frame.size.width, kept);
            for (int x = 0; x < frame.size.width; ++x) {
                Pixel& pixel = frame.at(x, y);
                const unsigned factor = scale_byte(kept[x], channel(list.tint, index)) + 1;
                const unsigned value = channel(pixel, index) * factor / 256;
                pixel = (pixel & ~(255U << 8 * index)) | value << 8 * index;
            }
        }
    }
}

inline void composite_reference(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) frame = Image(frame.size, *list.background);
    auto next_mark = list.world_marks.begin();
    for (const Blit& blit : list.blits) {
        if (blit.colour_effect.is_mark) {
            draw_reference_mark(*next_mark++, atlas, frame);
            continue;
        }
        const Picture& picture = atlas[blit.picture];
        const Rect ink = picture.ink.moved(blit.anchor);
        const Rect shown = ink.clipped(frame.bounds());
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) {
                Pixel& pixel = frame.at(x, y);
                pixel = over(picture.pixels[offset_in(ink, {x, y})], pixel);
            }
        }
    }
    if (list.darkness > 0 || list.tint != white) darken_reference(list, frame);
    for (const Mark& mark : list.marks) draw_reference_mark(mark, atlas, frame);
}

}  // namespace lintel::test
