#include "render/scene/overlay_tiny_text.hpp"

#include <array>

namespace lintel {
namespace {

constexpr int pitch = 4;
constexpr int height = 5;
constexpr std::string_view letters = "0123456789-abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t glyphs_per_line = 19;
constexpr std::array<std::string_view, 10> glyph_rows{
    "### .#. ### ### #.# ### ### ### ### ### ... .#. ##. .## ##. ### ### .## #.# ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... #.# #.# #.. #.# #.. #.. #.. #.# ",
    "#.# .#. ### .## ### ### ### .#. ### ### ### ### ##. #.. #.# ##. ##. #.# ### ",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... #.# #.# #.. #.# #.. #.. #.# #.# ",
    "### ### ### ### ..# ### ### .#. ### ### ... #.# ##. .## ##. ### #.. .## #.# ",

    "### ..# #.# #.. #.# ##. .#. ##. .#. ##. .## ### #.# #.# #.# #.# #.# ### ",
    ".#. ..# #.# #.. ### #.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..# ",
    ".#. ..# ##. #.. ### #.# #.# ##. #.# ##. .#. .#. #.# #.# ### .#. .#. .#. ",
    ".#. #.# #.# #.. #.# #.# #.# #.. ##. #.# ..# .#. #.# #.# ### #.# .#. #.. ",
    "### .#. #.# ### #.# #.# .#. #.. .## #.# ##. .#. ### .#. #.# #.# .#. ### ",
};
// At this size, only colour tells a z from a 2.
constexpr Pixel letter_colour = rgba(255, 160, 48);
constexpr Pixel plate_colour = rgba(0, 0, 0, 176);

void add_glyph(std::size_t glyph, Point corner, Pixel colour, DrawList& list) {
    for (int y = 0; y < height; ++y) {
        const std::string_view row = glyph_rows[glyph / glyphs_per_line * height + y];
        for (int x = 0; x < pitch; ++x) {
            if (row[glyph % glyphs_per_line * pitch + x] != '#') continue;
            list.fills.push_back({Rect::at(corner + Point{x, y}, {1, 1}), colour});
        }
    }
}

}  // namespace

Size tiny_text_size(std::string_view text) {
    return {static_cast<int>(text.size()) * pitch + 1, height + 2};
}

void add_tiny_text(std::string_view text, Point corner, DrawList& list) {
    list.fills.push_back({Rect::at(corner, tiny_text_size(text)), plate_colour});
    Point pen = corner + Point{1, 1};
    for (const char letter : text) {
        const Pixel colour = letter >= 'a' ? letter_colour : white;
        const std::size_t glyph = letters.find(letter);
        if (glyph != std::string_view::npos) add_glyph(glyph, pen, colour, list);
        pen.x += pitch;
    }
}

}  // namespace lintel
