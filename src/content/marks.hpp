// What is drawn that is not a plain picture of the map.
#pragma once

#include "content/atlas.hpp"
#include "lintel/keys.hpp"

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

/// Stands in a text for what the player presses to work a key.
struct Hint {
    enum class Kind : std::uint8_t {
        in_hand,   ///< The first binding, on the device that was last used.
        menu,      ///< What always works it in a menu, on that device.
        keyboard,  ///< All its bindings there.
        pad,
    };

    Key key{};
    Kind kind = Kind::in_hand;
};

/// The room that a line keeps for a hint. The line closes up around it once it is filled.
struct HintSlot {
    Hint hint;
    std::uint8_t alignment = 0;  ///< How many halves of the line lie left of its pen.
    // How many marks the line has on each side.
    std::uint16_t before = 0;
    std::uint16_t after = 0;
    std::uint16_t spare = 0;  ///< The pixels by which the line may grow.
};

enum class Shape : std::uint8_t {
    rectangle,
    line,    ///< From the pixel (left, top) of a mark's area to the pixel (right, bottom).
    circle,  ///< Fills a mark's area, which is a square with an odd side.
    hint,    ///< Its area has no height, so it draws nothing until `HintWriter` replaces it.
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
    HintSlot slot;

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
