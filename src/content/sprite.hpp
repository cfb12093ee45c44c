#pragma once

#include <array>

#include "content/atlas.hpp"

namespace lintel {

enum class Pose : std::uint8_t { idle, walk };
inline constexpr int pose_count = 2;

/// What an actor looks like: a clip for each pose and facing, anchored at its foot point.
struct Sprite {
    std::array<std::array<ClipId, 4>, pose_count> clips{};
    Rect reach;  ///< Around every frame of every clip.

    ClipId clip(Pose pose, Facing facing) const {
        return clips[static_cast<int>(pose)][static_cast<int>(facing)];
    }
};

}  // namespace lintel
