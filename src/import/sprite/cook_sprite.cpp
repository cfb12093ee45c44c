#include "import/sprite/cook_sprite.hpp"

#include <fmt/format.h>
#include <numeric>
#include "core/direction.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

struct Animation {
    std::vector<int> frames;
    bool mirrored = false;
};

/// The animation for exactly this name and facing, or else the opposite side's mirrored.
std::optional<Animation> find_drawn(const doc::SpriteSheet& sheet, const std::string& name,
                                    std::optional<Facing> facing) {
    const auto lookup = [&](std::optional<Facing> side) {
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

std::optional<Animation> find_drawn(const doc::SpriteSheet& sheet, Pose pose,
                                    std::optional<Facing> facing) {
    return find_drawn(sheet, animation_name(pose, std::nullopt), facing);
}

/// Each with the animation that shows for a facing that it lacks.
std::map<std::string, Animation> names_less_facing(const doc::SpriteSheet& sheet) {
    std::map<std::string, Animation> names;
    for (const auto& [name, frames] : sheet.animations) {
        const std::size_t joint = name.rfind('_');
        const bool has_facing =
            joint != std::string::npos && std::find(facing_names.begin(), facing_names.end(),
                                                    name.substr(joint + 1)) != facing_names.end();
        if (!frames.empty())
            names.try_emplace(has_facing ? name.substr(0, joint) : name, Animation{frames});
    }
    return names;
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

/// The pose that shows where a sprite lacks this one. It always comes earlier in the enum.
Pose stand_in_for(Pose pose) {
    switch (pose) {
        case Pose::jump:
        case Pose::push:
        case Pose::carry:
        case Pose::swim: return Pose::walk;
        case Pose::dive: return Pose::swim;
        case Pose::die: return Pose::hurt;
        default: return Pose::idle;
    }
}

std::optional<Animation> animation_for(const doc::SpriteSheet& sheet, Pose pose, Facing facing) {
    if (pose <= Pose::walk) return find_animation(sheet, pose, facing);
    const auto own = find_drawn(sheet, pose, facing);
    return own ? own : find_drawn(sheet, pose, std::nullopt);
}

std::vector<Rect> hit_boxes_from(Point foot, const doc::SpriteFrame& frame, bool mirrored) {
    std::vector<Rect> boxes;
    for (const Rect drawn : frame.hit_boxes) {
        const Rect box = drawn.moved(-foot);
        boxes.push_back(mirrored ? Rect{-box.right, box.top, -box.left, box.bottom} : box);
    }
    return boxes;
}

std::vector<std::string> names_of_poses() {
    std::vector<std::string> names;
    for (int pose = 0; pose < pose_count; ++pose) {
        names.push_back(animation_name(static_cast<Pose>(pose), std::nullopt));
        for (const Facing facing : all_facings)
            names.push_back(animation_name(static_cast<Pose>(pose), facing));
    }
    return names;
}

/// A side may be the other's mirror, and a pose with no facing serves for all.
std::vector<std::string> facings_missing(const doc::SpriteSheet& sheet, Pose pose) {
    const auto has = [&](std::optional<Facing> facing) {
        return sheet.animations.contains(animation_name(pose, facing));
    };
    std::vector<std::string> missing;
    if (has(std::nullopt)) return missing;
    if (!has(Facing::down)) missing.push_back(animation_name(pose, Facing::down));
    if (!has(Facing::up)) missing.push_back(animation_name(pose, Facing::up));
    if (!has(Facing::left) && !has(Facing::right))
        missing.push_back(animation_name(pose, Facing::right));
    // With only one view, it was not meant to turn.
    if (missing.size() > 1) missing.clear();
    return missing;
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

    std::map<std::pair<std::vector<int>, bool>, ClipId> clips;
    const auto clip_of = [&](const Animation& animation) {
        const auto [entry, is_new] = clips.try_emplace({animation.frames, animation.mirrored});
        if (!is_new) return entry->second;
        std::vector<ClipFrame> frames;
        frames.reserve(animation.frames.size());
        for (const int index : animation.frames) {
            frames.push_back({picture_of(index, animation.mirrored),
                              static_cast<std::uint32_t>(sheet.frames[index].duration_ms)});
        }
        entry->second = pictures.atlas().add_clip(frames);
        sprite.reach = sprite.reach.united(pictures.atlas()[entry->second].bounds);
        return entry->second;
    };
    for (int pose = 0; pose < pose_count; ++pose) {
        for (const Facing facing : all_facings) {
            const auto animation = animation_for(sheet, static_cast<Pose>(pose), facing);
            sprite.clips[pose][static_cast<int>(facing)] =
                animation ? clip_of(*animation)
                          : sprite.clip(stand_in_for(static_cast<Pose>(pose)), facing);
        }
    }
    for (const auto& [name, any] : names_less_facing(sheet)) {
        auto& sides = sprite.animations.emplace_back(name, std::array<ClipId, 4>{}).second;
        for (const Facing facing : all_facings)
            sides[static_cast<int>(facing)] =
                clip_of(find_drawn(sheet, name, facing).value_or(any));
    }
    const auto strikes = [&](const auto& animation) {
        return animation.first.starts_with("attack") &&
               std::any_of(animation.second.begin(), animation.second.end(),
                           [&](int frame) { return !sheet.frames[frame].hit_boxes.empty(); });
    };
    sprite.has_own_weapon = std::any_of(sheet.animations.begin(), sheet.animations.end(), strikes);
    return sprite;
}

std::string animation_name(std::string_view typed) {
    return lower(fmt::format("{}", fmt::join(split(trim(typed), " -_"), "_")));
}

std::string animation_name(Pose pose, std::optional<Facing> facing) {
    const std::string_view name = pose_names[static_cast<int>(pose)];
    return facing ? fmt::format("{}_{}", name, name_of(*facing)) : std::string(name);
}

std::optional<Pose> pose_named_by(std::string_view name) {
    const std::size_t joint = name.find('_');
    const auto poses = std::span(pose_names).first(pose_count);
    const auto pose = std::find(poses.begin(), poses.end(), name.substr(0, joint));
    const bool ends_well =
        joint == std::string_view::npos || std::find(facing_names.begin(), facing_names.end(),
                                                     name.substr(joint + 1)) != facing_names.end();
    if (pose == poses.end() || !ends_well) return std::nullopt;
    return static_cast<Pose>(pose - poses.begin());
}

void note_animation_gaps(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name) {
    static const std::vector<std::string> poses = names_of_poses();
    std::vector<std::string_view> absent;
    for (const std::string& pose : poses) {
        if (!sheet.animations.contains(pose)) absent.emplace_back(pose);
    }
    for (const auto& [animation, frames] : sheet.animations) {
        if (std::find(poses.begin(), poses.end(), animation) != poses.end()) continue;
        const std::string hint = did_you_mean(animation, absent);
        if (hint.empty() || animation.starts_with("talk")) continue;
        sources.report(sheet.place.says("animation {}{} of {} names no pose; correct it, unless it "
                                        "is for a script",
                                        in_quotes(animation), hint, in_quotes(name)),
                       Severity::advice);
    }
    for (int pose = 0; pose < pose_count; ++pose) {
        for (const std::string& missing : facings_missing(sheet, static_cast<Pose>(pose))) {
            sources.report(
                sheet.place.says("animation {} of {} is missing, though its other facings "
                                 "are there, so another is shown; add it",
                                 in_quotes(missing), in_quotes(name)),
                Severity::advice);
        }
    }
}

}  // namespace lintel
