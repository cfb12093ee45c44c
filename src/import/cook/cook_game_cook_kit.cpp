#include "import/cook/cook_game_cook_kit.hpp"

namespace lintel {
void cook_kit(Kitchen& kitchen) {
    SpriteLibrary& sprites = kitchen.sprites;
    Kit& kit = kitchen.content.kit;
    const auto sounds = kit.sounds;
    kit = {.blade = sprites.built_in("blade"),
           .shadow = sprites.built_in("shadow"),
           .puff = sprites.built_in("puff"),
           .leaves = sprites.built_in("leaves"),
           .splash = sprites.built_in("splash"),
           .spark = sprites.built_in("spark"),
           .blast = sprites.built_in("blast"),
           .stubble = sprites.built_in("stubble"),
           .padlock = sprites.built_in("padlock"),
           .sounds = sounds};
    const doc::SpriteSheet hearts = sprites.sheet_called("health").value();
    for (const doc::SpriteFrame& frame : hearts.frames)
        kit.hearts.push_back(kitchen.pictures.add(frame.image, {}, white, hearts.place));
    kitchen.content.starting_items = kitchen.items.loot(kitchen.project.hero_items);
}

}  // namespace lintel
