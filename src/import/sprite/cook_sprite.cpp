#include "import/sprite/cook_sprite.hpp"

#include <numeric>

#include "core/facing.hpp"

namespace lintel {
namespace {

constexpr std::array<std::string_view, pose_count> pose_names{"idle", "walk"};

struct Animation {
    std::vector<int> frames;
    bool mirrored = false;
};

/// The animation called `name`, or `name_FACING` if a facing is given.
std::optional<Animation> find_drawn(const doc::SpriteSheet& sheet, Pose pose,
                                    std::optional<Facing> facing) {
    const auto lookup = [&](std::optional<Facing> side) {
        const std::string name(pose_names[static_cast<int>(pose)]);
        return sheet.animations.find(side ? fmt::format("{}_{}", name, name_of(*side)) : name);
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

}  // namespace

Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet) {
    std::map<std::pair<int, bool>, PictureId> cooked;
    const auto picture_of = [&](int index, bool mirrored) {
        const auto [entry, is_new] = cooked.try_emplace({index, mirrored});
        if (is_new) {
            const Image& image = sheet.frames[index].image;
            const Point foot = sheet.foot.value_or(Point{image.size.width / 2, image.size.height});
            const doc::Affine placement = doc::Affine::scale({mirrored ? -1.0 : 1.0, 1}) *
                                          doc::Affine::shift(doc::Vector::of(-foot));
            entry->second = pictures.add(image, placement, white, sheet.place);
        }
        return entry->second;
    };

    Sprite sprite;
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
