#include "import/sprite/sprite_cook.hpp"

#include "core/direction.hpp"
#include "import/sprite/animation_names.hpp"
#include "import/sprite/showing.hpp"

namespace lintel {
namespace {

/// How long an animation with a repeat count plays; 0 if it loops.
std::uint32_t play_ms_of(const doc::Animation& animation, std::span<const ClipFrame> loop) {
    const std::int64_t length = std::ssize(loop);
    // A ping-pong shows its first frame, and then half of the loop for each repeat.
    const std::int64_t steps =
        animation.is_pingpong ? 1 + animation.repeats * (length / 2) : animation.repeats * length;
    double ms = 0;
    for (std::int64_t at = 0; at < length; ++at) {
        const std::int64_t times = steps / length + (at < steps % length ? 1 : 0);
        ms += static_cast<double>(times) * loop[at].duration_ms;
    }
    return animation.repeats == 0 || ms > Clip::longest_play_ms ? 0
                                                                : static_cast<std::uint32_t>(ms);
}

class SpriteCook {
public:
    SpriteCook(PictureCook& pictures, const doc::SpriteSheet& sheet)
        : pictures_(pictures), sheet_(sheet), sprite_{.box = sheet.box} {}

    Sprite cook() {
        for (int pose = 0; pose < pose_count; ++pose) {
            for (const Facing facing : all_facings) {
                const Showing showing = showing_of(sheet_, static_cast<Pose>(pose), facing);
                sprite_.clips[pose][static_cast<int>(facing)] = clip_of(showing);
                const std::string* tied = showing.ties[doc::hit_box].name;
                if (tied != nullptr && pose_named_by(*tied) == Pose::attack) note_weapon(showing);
            }
        }
        for (const auto& [name, showings] : named_showings(sheet_)) {
            auto& sides = sprite_.animations.emplace_back(name, std::array<ClipId, 4>{}).second;
            for (std::size_t side = 0; side < sides.size(); ++side) {
                sides[side] = clip_of(showings[side]);
                if (name.starts_with("attack")) note_weapon(showings[side]);
            }
        }
        return sprite_;
    }

private:
    /// All that sets two pictures of one frame apart. Boxes are looked up by picture.
    using Variant = std::tuple<bool, std::string, bool, std::string, bool>;

    static Variant variant_of(const Showing& showing) {
        const auto& [hit, hurt] = showing.ties;
        return {showing.is_mirrored, hit.name == nullptr ? "" : *hit.name, hit.is_mirrored,
                hurt.name == nullptr ? "" : *hurt.name, hurt.is_mirrored};
    }

    /// Adds the picture to the atlas, anchored at the foot point, and its boxes to the sprite.
    PictureId cook_frame(const Showing& showing, int index) {
        const doc::SpriteFrame& frame = sheet_.frames[index];
        const doc::Affine placement = doc::Affine::scale({showing.is_mirrored ? -1.0 : 1.0, 1}) *
                                      doc::Affine::shift(doc::Vector::of(-sheet_.foot_of(frame)));
        const PictureId picture = pictures_.add(frame.image, placement, white, sheet_.place);
        const auto keep = [&](auto& by_picture, const std::vector<Rect>& boxes) {
            by_picture[picture] = boxes;
            for (const Rect box : boxes) sprite_.box_reach = sprite_.box_reach.united(box);
        };
        if (const auto hit = showing.boxes(sheet_, index, doc::hit_box); hit && !hit->empty())
            keep(sprite_.hit_boxes_by_picture, *hit);
        if (const auto hurt = showing.boxes(sheet_, index, doc::hurt_box))
            keep(sprite_.hurt_boxes_by_picture, *hurt);
        return picture;
    }

    ClipId clip_of(const Showing& showing) {
        const doc::Animation& animation = showing.animation;
        Cooked& cooked = cooked_[variant_of(showing)];
        const auto [entry, is_new] = cooked.clips.try_emplace(
            {animation.frames, animation.repeats, animation.is_pingpong && animation.repeats > 0});
        if (!is_new) return entry->second;
        std::vector<ClipFrame> frames;
        frames.reserve(animation.frames.size());
        for (const int index : animation.frames) {
            const auto [picture, is_uncooked] = cooked.pictures.try_emplace(index);
            if (is_uncooked) picture->second = cook_frame(showing, index);
            frames.push_back(
                {picture->second, static_cast<std::uint32_t>(sheet_.frames[index].duration_ms)});
        }
        Atlas& atlas = pictures_.atlas();
        entry->second = atlas.add_clip(frames, play_ms_of(animation, frames));
        sprite_.reach = sprite_.reach.united(atlas[entry->second].bounds);
        return entry->second;
    }

    /// For an attack that has been cooked.
    void note_weapon(const Showing& attack) {
        const Cooked& cooked = cooked_.at(variant_of(attack));
        sprite_.has_own_weapon |= std::ranges::any_of(attack.animation.frames, [&](int frame) {
            return !sprite_.hit_boxes(cooked.pictures.at(frame)).empty();
        });
    }

    struct Cooked {
        std::map<int, PictureId> pictures;
        std::map<std::tuple<std::vector<int>, int, bool>, ClipId> clips;
    };

    PictureCook& pictures_;
    const doc::SpriteSheet& sheet_;
    Sprite sprite_;
    std::map<Variant, Cooked> cooked_;
};

}  // namespace

Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet) {
    return SpriteCook(pictures, sheet).cook();
}

}  // namespace lintel
