#include "import/sprite/cook_sprite_animation_gaps.hpp"

#include "core/direction.hpp"
#include "core/spelling_spelling.hpp"
#include "core/text.hpp"
#include "import/sprite/cook_sprite.hpp"

namespace lintel {
namespace {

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
                       Gravity::advice);
    }
    for (int pose = 0; pose < pose_count; ++pose) {
        for (const std::string& missing : facings_missing(sheet, static_cast<Pose>(pose))) {
            sources.report(
                sheet.place.says("animation {} of {} is missing, though its other facings "
                                 "are there, so another is shown; add it",
                                 in_quotes(missing), in_quotes(name)),
                Gravity::advice);
        }
    }
}

}  // namespace lintel
