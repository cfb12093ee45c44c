// What is drawn that is not a plain picture of the map.
#pragma once

#include "content/atlas.hpp"

namespace lintel {

/// A circle that darkness leaves clear.
struct Light {
    Point centre;
    int radius = 0;
    Pixel colour = white;  ///< Its alpha does not count.
};

/// How a picture is mirrored and scaled about its anchor, and then turned about its middle.
struct Transform {
    static constexpr int one = 1000;  ///< A scale and a rotation are in thousandths.
    static constexpr int largest_scale = 64;
    static constexpr int full_turn = 360 * one;
    static constexpr int largest_rotation = 1000 * full_turn;

    int rotation = 0;  ///< Degrees, clockwise.
    std::uint16_t scale = one;
    bool is_flipped = false;  ///< Left to right.

    bool operator==(const Transform&) const = default;
};

enum class Shape : std::uint8_t {
    rectangle,
    line,    ///< From the pixel (left, top) of a mark's area to the pixel (right, bottom).
    circle,  ///< Fills a mark's area, which is a square with an odd side.
};

/// A shape of one colour, or a picture multiplied by it.
struct Mark {
    Rect area;             ///< For a picture, only its corner counts, as the anchor.
    Pixel colour = white;  ///< Premultiplied.
    PictureId picture = PictureId::none;

    // Of a picture.
    Pixel flash = 0;  ///< Premultiplied. It is laid over the picture, within its outline.
    Transform transform;

    // Of a shape.
    Shape shape = Shape::rectangle;
    std::uint16_t stroke = 0;  ///< The width of a line or a ring. 0 fills a circle.

    /// It is in pixels of the map, and is sorted by `z` and `foot`. Otherwise it is of the display.
    bool is_in_world = false;
    std::int8_t z = 0;
    int foot = 0;

    static constexpr Mark line(Point from, Point to, Pixel colour, int width) {
        return {.area = {from.x, from.y, to.x, to.y},
                .colour = colour,
                .shape = Shape::line,
                .stroke = static_cast<std::uint16_t>(width)};
    }
    /// Around all that a shape covers.
    constexpr Rect bounds_of_shape() const {
        if (shape != Shape::line) return area;
        const Rect brush = Rect::at({-stroke / 2, -stroke / 2}, {stroke, stroke});
        return brush.moved(area.corner()).united(brush.moved({area.right, area.bottom}));
    }
};

}  // namespace lintel
