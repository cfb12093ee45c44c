#include "import/sprite/showing.hpp"

#include <numeric>
#include "core/direction.hpp"
#include "import/sprite/animation_names.hpp"
#include "import/sprite/boxes.hpp"

namespace lintel {
namespace {

bool turns_round(const doc::SpriteSheet& sheet, Facing facing) {
    return sheet.looks == opposite(facing);
}

/// The animation for exactly this name and `side`, or else the opposite side's mirrored. It is for
/// an actor that has `facing`.
std::optional<Showing> find_drawn(const doc::SpriteSheet& sheet, std::string_view name,
                                  std::optional<Facing> side, Facing facing) {
    auto found = sheet.animations.find(animation_name(name, side));
    const bool is_other_side = found == sheet.animations.end() && side && is_horizontal(*side);
    if (is_other_side) found = sheet.animations.find(animation_name(name, opposite(*side)));
    if (found == sheet.animations.end()) return std::nullopt;
    return Showing{
        .source = found->first,
        .animation = found->second,
        .is_mirrored = side ? is_other_side && sheet.mirrors : turns_round(sheet, facing),
        .is_stand_in = (side && side != facing) || (is_other_side && !sheet.mirrors)};
}

Showing idle_or_walk(const doc::SpriteSheet& sheet, Pose pose, Facing facing) {
    const bool is_idle = pose == Pose::idle;
    const std::array<std::optional<Facing>, 5> sides{facing, std::nullopt, Facing::down,
                                                     Facing::right, Facing::up};
    for (const std::optional<Facing> side : sides) {
        if (auto own = find_drawn(sheet, is_idle ? "idle" : "walk", side, facing)) return *own;
        if (auto other = find_drawn(sheet, is_idle ? "walk" : "idle", side, facing)) {
            if (is_idle) other->animation.frames.resize(1);
            other->is_stand_in = true;
            return *other;
        }
    }
    // With no animations named at all, the whole sheet is one loop.
    std::vector<int> frames(sheet.animations.empty() ? sheet.frames.size() : 1);
    std::iota(frames.begin(), frames.end(), 0);
    return {.animation = {frames},
            .is_mirrored = turns_round(sheet, facing),
            .is_stand_in = !sheet.animations.empty()};
}

/// The pose that shows where a sprite lacks this one.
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

/// Ties the boxes of the animation `name`, its opposite side or its pose, where none are tied yet.
/// `is_mirrored` says whether the picture is a mirror of what the name was drawn as.
void tie_boxes(const doc::SpriteSheet& sheet, Showing& showing, const std::string& name,
               bool is_mirrored) {
    const std::optional<Facing> facing = facing_of(name);
    const std::string base(without_facing(name));
    for (const std::size_t kind : {doc::hit_box, doc::hurt_box}) {
        const auto& tied = sheet.boxes_by_animation[kind];
        const auto try_name = [&](const std::string& key, bool mirrors) {
            const auto found = tied.find(key);
            if (showing.ties[kind].name == nullptr && found != tied.end())
                showing.ties[kind] = {&found->first, mirrors};
        };
        if (tied.empty()) continue;
        try_name(name, is_mirrored);
        if (facing && is_horizontal(*facing))
            try_name(animation_name(base, opposite(*facing)), !is_mirrored);
        try_name(base, showing.is_mirrored);
    }
}

/// The boxes for what was asked for come first, and then those of the pictures that are shown.
Showing with_boxes(const doc::SpriteSheet& sheet, Showing showing, std::string_view name,
                   Facing facing) {
    const doc::ByBoxKind<Showing::Tie> inherited = std::exchange(showing.ties, {});
    tie_boxes(sheet, showing, animation_name(name, facing), false);
    for (std::size_t kind = 0; kind < inherited.size(); ++kind) {
        if (showing.ties[kind].name == nullptr) showing.ties[kind] = inherited[kind];
    }
    tie_boxes(sheet, showing, showing.source, showing.is_mirrored);
    for (const std::string& former : showing.animation.former_names)
        tie_boxes(sheet, showing, former, showing.is_mirrored);
    return showing;
}

}  // namespace

doc::Boxes Showing::boxes(const doc::SpriteSheet& sheet, int frame, std::size_t kind) const {
    const Point foot = sheet.foot_of(sheet.frames[frame]);
    const auto from_foot = [&](doc::Boxes drawn, bool mirrors) {
        if (!drawn) return drawn;
        for (Rect& box : *drawn) {
            box = box.moved(-foot);
            if (mirrors) box = {-box.right, box.top, -box.left, box.bottom};
        }
        return drawn;
    };
    doc::Boxes own = from_foot(sheet.frames[frame].boxes[kind], is_mirrored);
    if (ties[kind].name == nullptr) return own;
    doc::Boxes tied;
    for (const doc::BoxKeys& keys : sheet.boxes_by_animation[kind].at(*ties[kind].name))
        add_boxes_at(keys, frame, tied);
    tied = from_foot(tied, ties[kind].is_mirrored);
    // An animation's hit boxes add to its frames', but its hurt boxes replace them.
    if (kind == doc::hit_box && own && tied) tied->insert(tied->end(), own->begin(), own->end());
    return tied ? tied : own;
}

Showing showing_of(const doc::SpriteSheet& sheet, Pose pose, Facing facing) {
    const std::string_view name = pose_names[static_cast<int>(pose)];
    std::optional<Showing> showing = pose == Pose::idle || pose == Pose::walk
                                         ? idle_or_walk(sheet, pose, facing)
                                         : find_drawn(sheet, name, facing, facing);
    if (!showing) showing = find_drawn(sheet, name, std::nullopt, facing);
    if (!showing) {
        showing = showing_of(sheet, stand_in_for(pose), facing);
        showing->is_stand_in = true;
    }
    return with_boxes(sheet, std::move(*showing), name, facing);
}

std::map<std::string, std::array<Showing, 4>> named_showings(const doc::SpriteSheet& sheet) {
    std::map<std::string, std::array<Showing, 4>> all;
    for (const auto& [key, animation] : sheet.animations) {
        const std::string name(without_facing(key));
        const auto [entry, is_new] = all.try_emplace(name);
        if (!is_new) continue;
        for (const Facing facing : all_facings) {
            auto showing = find_drawn(sheet, name, facing, facing);
            if (!showing) showing = find_drawn(sheet, name, facing_of(key), facing);
            entry->second[static_cast<int>(facing)] =
                with_boxes(sheet, std::move(*showing), name, facing);
        }
    }
    return all;
}

}  // namespace lintel
