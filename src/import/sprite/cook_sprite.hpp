#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/sprite.hpp"

namespace lintel {

/// A name as it is typed, such as "Walk Down" or "walk-down", in the form `walk_down`.
std::string animation_name(std::string_view typed);

/// Such as `walk_down`, or `walk` with no facing.
std::string animation_name(Pose pose, std::optional<Facing> facing);

/// The pose that the animation of this name is shown for, if any.
std::optional<Pose> pose_named_by(std::string_view name);

}  // namespace lintel
