#pragma once

#include <string>
#include <vector>

#include "content/atlas.hpp"
#include "content/map.hpp"
#include "content/rules.hpp"
#include "content/sprite.hpp"

namespace lintel {

inline constexpr int longest_view_side = 8192;

/// Everything about a game that play never changes.
struct Content {
    std::string title;
    Size view{320, 180};
    Rules rules;
    Atlas atlas;
    std::vector<Sprite> sprites{1};
    std::vector<Map> maps;  ///< Those that touch adjoin.
    std::size_t start_map = 0;

    const Sprite& sprite(SpriteId id) const { return sprites[static_cast<std::size_t>(id)]; }
};

}  // namespace lintel
