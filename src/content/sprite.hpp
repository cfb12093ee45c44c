#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/atlas.hpp"

namespace lintel {

enum class Pose : std::uint8_t {
    idle,
    walk,
    attack,
    jump,
    push,
    lift,
    carry,
    swim,
    dive,
    fall,
    hurt,
    die,
    on,        ///< Open, pressed or lit.
    slant,     ///< Of a blade: turned half way to the next facing.
    scripted,  ///< Whichever animation a script chose.
};
/// Of those that a sprite has clips for.
inline constexpr int pose_count = 14;
inline constexpr std::array<std::string_view, pose_count + 1> pose_names{
    "idle", "walk", "attack", "jump", "push", "lift",  "carry",   "swim",
    "dive", "fall", "hurt",   "die",  "on",   "slant", "scripted"};

/// What an actor looks like: a clip for each pose and facing, anchored at its foot point.
struct Sprite {
    std::array<std::array<ClipId, 4>, pose_count> clips{};
    /// Every animation by its own name, less any facing; sorted.
    std::vector<std::pair<std::string, std::array<ClipId, 4>>> animations;
    Rect reach;               ///< Around every frame of every clip.
    std::optional<Size> box;  ///< For the actor that wears it, if the artist drew one.
    std::map<PictureId, std::vector<Rect>> hit_boxes_by_picture;

    bool has_own_weapon = false;  ///< Its attack has hit boxes.

    ClipId clip(Pose pose, Facing facing) const {
        return clips[static_cast<int>(pose)][static_cast<int>(facing)];
    }

    /// Where it strikes while it shows `picture`, relative to the foot point.
    std::span<const Rect> hit_boxes(PictureId picture) const {
        const auto found = hit_boxes_by_picture.find(picture);
        if (found == hit_boxes_by_picture.end()) return {};
        return found->second;
    }
};

}  // namespace lintel
