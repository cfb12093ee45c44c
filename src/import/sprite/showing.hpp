// Chooses what a sprite shows for each pose and facing.
#pragma once

#include "content/atlas.hpp"
#include "import/doc/sprite.hpp"

namespace lintel {

struct Showing {
    /// The boxes that belong to an animation.
    struct Tie {
        const std::string* name = nullptr;  ///< A key of the sheet's `boxes_by_animation`.
        bool is_mirrored = false;
    };

    std::string source;  ///< The animation that it is taken from; empty if the sheet names none.
    doc::Animation animation;
    bool is_mirrored = false;
    bool is_stand_in =
        false;  ///< It was drawn for another pose, or for a facing that is no mirror.
    doc::ByBoxKind<Tie> ties;

    /// The boxes of one of its frames as they are shown, relative to the foot point.
    doc::Boxes boxes(const doc::SpriteSheet& sheet, int frame, std::size_t kind) const;
};

/// What a sheet lacks is made up from what it has: the opposite side mirrored, another pose, the
/// facing-down one, and at last its first frames.
Showing showing_of(const doc::SpriteSheet& sheet, Pose pose, Facing facing);

/// The names that scripts can play, each with what it shows for each facing; sorted.
std::map<std::string, std::array<Showing, 4>> named_showings(const doc::SpriteSheet& sheet);

}  // namespace lintel
