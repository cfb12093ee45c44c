#include "import/cook/cook_kit.hpp"

namespace lintel {
namespace {

constexpr int width_of_blank = 3;

PictureId add_frame(Kitchen& kitchen, const doc::SpriteSheet& sheet,
                    const doc::SpriteFrame& frame) {
    return kitchen.pictures.add(frame.image, {}, white, sheet.place);
}

/// Up to its last column with any ink.
int inked_width(const Image& glyph) {
    int width = 0;
    for (int y = 0; y < glyph.size.height; ++y) {
        for (int x = width; x < glyph.size.width; ++x) {
            if (alpha_of(glyph.at(x, y)) != 0) width = x + 1;
        }
    }
    return width;
}

Font cook_font(Kitchen& kitchen) {
    const doc::SpriteSheet sheet = kitchen.sprites.sheet_called("font").value();
    Font font{.height = sheet.frames.front().image.size.height};
    for (const doc::SpriteFrame& frame : sheet.frames) {
        const int width = inked_width(frame.image);
        font.glyphs.push_back(
            {add_frame(kitchen, sheet, frame), width == 0 ? width_of_blank : width + 1});
    }
    return font;
}

}  // namespace

void cook_kit(Kitchen& kitchen) {
    SpriteLibrary& sprites = kitchen.sprites;
    Kit& kit = kitchen.content.kit;
    kit = {.blade = sprites.built_in("blade"),
           .shadow = sprites.built_in("shadow"),
           .puff = sprites.built_in("puff"),
           .leaves = sprites.built_in("leaves"),
           .splash = sprites.built_in("splash"),
           .spark = sprites.built_in("spark"),
           .blast = sprites.built_in("blast"),
           .stubble = sprites.built_in("stubble"),
           .padlock = sprites.built_in("padlock"),
           .font = cook_font(kitchen)};
    const doc::SpriteSheet hearts = sprites.sheet_called("health").value();
    for (const doc::SpriteFrame& frame : hearts.frames)
        kit.hearts.push_back(add_frame(kitchen, hearts, frame));
    kitchen.content.starting_items = kitchen.items.loot(kitchen.project.hero_items);
}

}  // namespace lintel
