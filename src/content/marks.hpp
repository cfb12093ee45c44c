#pragma once

#include <vector>
#include "content/font.hpp"
#include "core/direction.hpp"

namespace lintel {

/// A circle that darkness leaves clear.
struct Light {
    Point centre;
    int radius = 0;
};

/// A piece of the display: a rectangle of one colour, or a picture multiplied by it.
struct Mark {
    Rect area;             ///< For a picture, only its corner counts, as the anchor.
    Pixel colour = white;  ///< Premultiplied.
    PictureId picture = PictureId::none;
};

// The pieces that the built-in display and scripts' own are both made of.

/// From `pen`, the top-left corner of the first line.
inline void add_text(std::vector<Mark>& marks, const Font& font, std::u32string_view text,
                     Point pen, Pixel colour = white) {
    const int left = pen.x;
    for (const char32_t letter : text) {
        const Font::Glyph glyph = font.glyph(letter);
        if (letter != U'\n' && glyph.picture != PictureId::none)
            marks.push_back({Rect::pixel(pen), colour, glyph.picture});
        pen = letter == U'\n' ? Point{left, pen.y + font.height} : pen + Point{glyph.advance, 0};
    }
}

inline constexpr Pixel border_colour = rgba(234, 212, 170);

inline void add_panel(std::vector<Mark>& marks, Rect box) {
    marks.push_back({box, premultiplied(rgba(24, 20, 37, 232))});
    for (const Facing side : all_facings)
        marks.push_back({ground_ahead(box.grown(-2), side, 1), border_colour});
}

}  // namespace lintel
