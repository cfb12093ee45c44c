#include "import/sprite/sprite_library.hpp"

#include <numeric>
#include "import/sprite/sprite_file.hpp"
#include "import/sprite/sprite_scale.hpp"

namespace lintel {
namespace {

struct Animation {
    std::vector<int> frames;
    bool mirrored = false;
};

/// The animation for exactly this name and facing, or else the opposite side's mirrored.
std::optional<Animation> find_drawn(const doc::SpriteSheet& sheet, std::string_view name,
                                    std::optional<Facing> facing) {
    auto found = sheet.animations.find(animation_name(name, facing));
    const bool mirrors = found == sheet.animations.end() && facing && is_horizontal(*facing);
    if (mirrors) found = sheet.animations.find(animation_name(name, opposite(*facing)));
    if (found == sheet.animations.end()) return std::nullopt;
    return Animation{found->second, mirrors};
}

/// Unset if another pose must stand in. Idle and walk, which have no stand-in, are always found.
std::optional<Animation> animation_for(const doc::SpriteSheet& sheet, Pose pose, Facing facing) {
    const std::string_view name = pose_names[static_cast<int>(pose)];
    if (pose != Pose::idle && pose != Pose::walk) {
        const auto own = find_drawn(sheet, name, facing);
        return own ? own : find_drawn(sheet, name, std::nullopt);
    }
    const std::array<std::optional<Facing>, 5> sides{facing, std::nullopt, Facing::down,
                                                     Facing::right, Facing::up};
    for (const std::optional<Facing> side : sides) {
        if (auto found = find_drawn(sheet, name, side)) return found;
        if (auto found = find_drawn(sheet, pose == Pose::idle ? "walk" : "idle", side)) {
            if (pose == Pose::idle) found->frames.resize(1);
            return found;
        }
    }
    // With no animations named at all, the whole sheet is one loop.
    std::vector<int> frames(sheet.animations.empty() ? sheet.frames.size() : 1);
    std::iota(frames.begin(), frames.end(), 0);
    return Animation{frames};
}

/// The animations by name less facing. Each has the frames to show for a facing that it lacks.
std::map<std::string, Animation> names_less_facing(const doc::SpriteSheet& sheet) {
    std::map<std::string, Animation> names;
    for (const auto& [name, frames] : sheet.animations) {
        if (!frames.empty()) names.emplace(without_facing(name), Animation{frames});
    }
    return names;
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

/// Adds the picture to the atlas, anchored at the foot point, and its hit boxes to `sprite`.
PictureId cook_frame(PictureCook& pictures, const doc::SpriteSheet& sheet,
                     const doc::SpriteFrame& frame, bool mirrored, Sprite& sprite) {
    const Size size = frame.image.size;
    const Point foot = sheet.foot.value_or(Point{size.width / 2, size.height});
    const doc::Affine placement =
        doc::Affine::scale({mirrored ? -1.0 : 1.0, 1}) * doc::Affine::shift(doc::Vector::of(-foot));
    const PictureId picture = pictures.add(frame.image, placement, white, sheet.place);
    std::vector<Rect> boxes;
    for (const Rect drawn : frame.hit_boxes) {
        const Rect box = drawn.moved(-foot);
        boxes.push_back(mirrored ? Rect{-box.right, box.top, -box.left, box.bottom} : box);
    }
    if (!boxes.empty()) sprite.hit_boxes_by_picture[picture] = std::move(boxes);
    return picture;
}

/// Finds an animation for every pose and facing. What a sheet lacks is made up from what it has:
/// the opposite side mirrored, the other pose, the facing-down one, and at last its first frames.
Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet) {
    Sprite sprite{.box = sheet.box};
    std::map<std::pair<int, bool>, PictureId> cooked;
    const auto picture_of = [&](int index, bool mirrored) {
        const auto [entry, is_new] = cooked.try_emplace({index, mirrored});
        if (is_new)
            entry->second = cook_frame(pictures, sheet, sheet.frames[index], mirrored, sprite);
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
               std::ranges::any_of(animation.second, [&](int frame) {
                   return !sheet.frames[frame].hit_boxes.empty();
               });
    };
    sprite.has_own_weapon = std::ranges::any_of(sheet.animations, strikes);
    return sprite;
}

}  // namespace

std::optional<SpriteId> SpriteLibrary::named(std::string_view name,
                                             const SourceLocation& named_at) {
    name = trim(name);
    if (sprite_format_of(name) != SpriteFormat::none) {
        if (const auto file = sources_->find(name, named_at))
            return from_file(*file, {std::string(name), named_at});
        sources_->flaw(named_at,
                       "sprite file {} is missing, so the default is used; correct the path",
                       in_quotes(name));
        return std::nullopt;
    }

    const std::string key = lower(name);
    if (const auto found = by_name_.find(key); found != by_name_.end()) return found->second;
    if (const auto sheet = sheet_called(key))
        return by_name_[key] = add(cook_sprite(*pictures_, *sheet));
    const std::string hint = speller_.hint_for(name, [&] {
        std::vector<std::string_view> known;
        for (const auto* table : {&std::as_const(project_).sprites, &built_in_sprites()}) {
            for (const auto& [other, settings] : *table) known.emplace_back(other);
        }
        return known;
    });
    sources_->flaw(named_at,
                   "there is no sprite {}{}, so the default is used; describe it under [sprites] "
                   "in {}, or name a sprite file",
                   in_quotes(name), hint, project_file_name);
    return std::nullopt;
}

SpriteId SpriteLibrary::from_file(const std::filesystem::path& file, const doc::Property& name) {
    if (const auto found = by_file_.find(file); found != by_file_.end()) return found->second;
    // Two paths may lead to one file.
    std::error_code ignored;
    const auto absolute = std::filesystem::absolute(file, ignored).lexically_normal();
    if (!by_file_.contains(absolute))
        by_file_[absolute] =
            add(cook_sprite(*pictures_, read_described_sheet(*sources_, {.image = name})));
    return by_file_[file] = by_file_[absolute];
}

SpriteId SpriteLibrary::default_for(ActorKind kind) {
    if (kind != ActorKind::hero) return built_in(kind == ActorKind::npc ? "npc" : "enemy");
    const doc::Property& chosen = project_.hero_sprite;
    const auto sprite = chosen.value.empty() ? std::nullopt : named(chosen.value, chosen.place);
    return sprite ? *sprite : built_in("hero");
}

SpriteId SpriteLibrary::built_in(std::string_view name) {
    return named(name, {}).value_or(SpriteId::invisible);
}

bool SpriteLibrary::knows(const std::string& name) const {
    return project_.sprites.contains(name) || built_in_sprites().contains(name);
}

SpriteId SpriteLibrary::still(ClipId clip, std::optional<ClipId> on) {
    const auto [entry, is_new] = by_clip_.try_emplace({clip, on});
    if (is_new) {
        const Atlas& atlas = pictures_->atlas();
        Sprite sprite{.reach = atlas[clip].bounds.united(atlas[on.value_or(clip)].bounds)};
        for (auto& clips : sprite.clips) clips.fill(clip);
        sprite.clips[static_cast<int>(Pose::on)].fill(on.value_or(clip));
        entry->second = add(sprite);
    }
    return entry->second;
}

std::optional<doc::SpriteSheet> SpriteLibrary::sheet_called(const std::string& name) {
    if (!knows(name)) return std::nullopt;
    const auto found = project_.sprites.find(name);
    const SpriteSettings own = found == project_.sprites.end() ? SpriteSettings{} : found->second;
    if (!own.image.value.empty() || !built_in_sprites().contains(name)) {
        return scaled(*sources_, read_described_sheet(*sources_, own),
                      {own.scale.value_or(Scale{}.factor)});
    }
    // Text is enlarged as a whole, whichever font it is in.
    const Scale usual = name == "font" ? Scale{} : project_.rules.scale;
    return scaled(*sources_,
                  read_built_in_sheet(*sources_, laid_over(built_in_sprites().at(name), own)),
                  {own.scale.value_or(usual.factor)});
}

SpriteId SpriteLibrary::add(const Sprite& sprite) {
    sprites_->push_back(sprite);
    return static_cast<SpriteId>(sprites_->size() - 1);
}

}  // namespace lintel
