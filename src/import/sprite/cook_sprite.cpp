#include "import/sprite/cook_sprite.hpp"

#include <numeric>

#include "core/facing.hpp"
#include "import/sprite/animation_names.hpp"

namespace lintel {
namespace {

struct Animation {
    std::vector<int> frames;
    bool mirrored = false;
};

/// The animation for exactly this pose and facing, or else the opposite side's mirrored.
std::optional<Animation> find_drawn(const doc::SpriteSheet& sheet, Pose pose,
                                    std::optional<Facing> facing) {
    const auto lookup = [&](std::optional<Facing> side) {
        return sheet.animations.find(animation_name(pose, side));
    };
    if (const auto own = lookup(facing); own != sheet.animations.end())
        return Animation{own->second};
    if (!facing || !is_horizontal(*facing)) return std::nullopt;
    if (const auto other = lookup(opposite(*facing)); other != sheet.animations.end()) {
        return Animation{other->second, true};
    }
    return std::nullopt;
}

Animation find_animation(const doc::SpriteSheet& sheet, Pose pose, Facing facing) {
    const Pose other_pose = pose == Pose::idle ? Pose::walk : Pose::idle;
    const std::array<std::optional<Facing>, 5> sides{facing, std::nullopt, Facing::down,
                                                     Facing::right, Facing::up};
    for (const std::optional<Facing> side : sides) {
        if (const auto found = find_drawn(sheet, pose, side)) return *found;
        if (auto found = find_drawn(sheet, other_pose, side)) {
            if (pose == Pose::idle) found->frames.resize(1);
            return *found;
        }
    }
    // With no animations named at all, the whole sheet is one loop.
    std::vector<int> frames(sheet.animations.empty() ? sheet.frames.size() : 1);
    std::iota(frames.begin(), frames.end(), 0);
    return {frames};
}

std::vector<Rect> hit_boxes_from(Point foot, const doc::SpriteFrame& frame, bool mirrored) {
    std::vector<Rect> boxes;
    for (const Rect drawn : frame.hit_boxes) {
        const Rect box = drawn.moved(-foot);
        boxes.push_back(mirrored ? Rect{-box.right, box.top, -box.left, box.bottom} : box);
    }
    return boxes;
}

}  // namespace

Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet) {
    Sprite sprite{.box = sheet.box};
    std::map<std::pair<int, bool>, PictureId> cooked;
    const auto picture_of = [&](int index, bool mirrored) {
        const auto [entry, is_new] = cooked.try_emplace({index, mirrored});
        if (is_new) {
            const doc::SpriteFrame& frame = sheet.frames[index];
            const Image& image = frame.image;
            const Point foot = sheet.foot.value_or(Point{image.size.width / 2, image.size.height});
            const doc::Affine placement = doc::Affine::scale({mirrored ? -1.0 : 1.0, 1}) *
                                          doc::Affine::shift(doc::Vector::of(-foot));
            entry->second = pictures.add(image, placement, white, sheet.place);
            if (!frame.hit_boxes.empty()) {
                sprite.hit_boxes_by_picture[entry->second] = hit_boxes_from(foot, frame, mirrored);
            }
        }
        return entry->second;
    };

    for (const Pose pose : {Pose::idle, Pose::walk}) {
        for (const Facing facing : all_facings) {
            const Animation animation = find_animation(sheet, pose, facing);
            std::vector<ClipFrame> frames;
            for (const int index : animation.frames) {
                frames.push_back({picture_of(index, animation.mirrored),
                                  static_cast<std::uint32_t>(sheet.frames[index].duration_ms)});
            }
            const ClipId clip = pictures.atlas().add_clip(frames);
            sprite.clips[static_cast<int>(pose)][static_cast<int>(facing)] = clip;
            sprite.reach = sprite.reach.united(pictures.atlas()[clip].bounds);
        }
    }
    return sprite;
}

}  // namespace lintel
