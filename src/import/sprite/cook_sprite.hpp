#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "content/atlas.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// Finds an animation for every pose and facing. What a sheet lacks is made up from what it has:
/// the opposite side mirrored, the other pose, the facing-down one, and at last its first frames.
Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet);

/// A name as it is typed, such as "Walk Down" or "walk-down", in the form `walk_down`.
std::string animation_name(std::string_view typed);

/// Such as `walk_down`, or `walk` with no facing.
std::string animation_name(Pose pose, std::optional<Facing> facing);

/// The pose that the animation of this name is shown for, if any.
std::optional<Pose> pose_named_by(std::string_view name);

/// Advises of animations whose names nearly are a pose's, and of poses that lack a facing.
void note_animation_gaps(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name);

}  // namespace lintel
