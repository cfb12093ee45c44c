#pragma once

#include "content/content.hpp"
#include "import/cook/tile_cook.hpp"
#include "import/sprite/sprite_library.hpp"

namespace lintel {

/// What the cooks of all of a game's maps share.
struct Kitchen {
    Kitchen(Sources& files, const Project& project, Content& cooked)
        : sources(files),
          content(cooked),
          pictures(cooked.atlas),
          tiles(files, pictures),
          sprites(files, project, pictures, cooked.sprites) {}

    Sources& sources;
    Content& content;
    PictureCook pictures;
    TileCook tiles;
    SpriteLibrary sprites;
    std::string usual_hero_layer;
    std::int64_t floor_pixels = 0;
};

}  // namespace lintel
