#pragma once

#include "import/doc/properties.hpp"
#include "import/sprite/animation_names.hpp"

namespace lintel {

/// What `sprites.NAME.layout` says.
struct GridLayout {
    enum class Kind : std::uint8_t { lines, rpgmaker, rpgmaker_xp, lpc };

    Kind kind = Kind::lines;
    bool is_by_column = false;
    std::optional<int> length;  ///< How many frames of each row or column are used, if not all.
    /// What each row or column shows. A facing alone is a walk, and an empty name is skipped.
    std::vector<AnimationName> lines;
};

/// Rejects text that is no layout. `side` is the facing that the word "side" means.
GridLayout parse_layout(const doc::Property& text, Facing side);

/// For a file with many frames, whose animations each hold all the facings one after another: parts
/// them in the order of the layout `text`. With no animations, the frames are the walks.
void share_among_facings(doc::SpriteSheet& sheet, const doc::Property& text, Facing side);

}  // namespace lintel
