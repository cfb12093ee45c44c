#include "import/sprite/sprite_file_described_sheet.hpp"

#include "import/io/codecs_image_codecs.hpp"
#include "import/io/sources_built_in.hpp"
#include "import/sprite/cook_sprite.hpp"
#include "import/sprite/cook_sprite_animation_gaps.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/sprite/sprite_file_grid_sheet.hpp"

namespace lintel {
namespace {

doc::SpriteSheet read_frames(Sources& sources, const SpriteSettings& settings) {
    const std::string& name = settings.image.value;
    const Place& place = settings.image.place;
    const SpriteFormat format = sprite_format_of(name);
    if (format != SpriteFormat::aseprite && format != SpriteFormat::sheet_export) {
        return cut_grid(*sources.image(name, place), settings);
    }
    doc::SpriteSheet sheet = read_sprite_sheet(sources, sources.locate("sprite file", name, place));
    const Image& first = sheet.frames.front().image;
    // Some artists lay a whole grid out on one canvas.
    if (settings.frame.value_or(first.size) != first.size) {
        if (sheet.frames.size() > 1 || !sheet.animations.empty() || sheet.foot ||
            !sheet.frames.front().hit_boxes.empty()) {
            sources.warn(place,
                         "'frame' cuts up the first frame of {}, so its other frames, tags and "
                         "slices are not used; remove 'frame' to use them",
                         in_quotes(name));
        }
        return cut_grid(first, settings);
    }
    if (settings.frame_ms != SpriteSettings{}.frame_ms) {
        sources.warn(place, "{} has its own durations, so 'frame_ms' does nothing; remove it",
                     in_quotes(name));
    }
    return sheet;
}

void add_stated_animations(const SpriteSettings& settings, doc::SpriteSheet& sheet) {
    for (const auto& [name, frames] : settings.animations) {
        const int last = *std::max_element(frames.begin(), frames.end());
        if (last >= std::ssize(sheet.frames)) {
            reject(
                settings.image.place,
                "animation {} shows frame {}, but image {} has only frames 0 to {}; mend the list",
                in_quotes(name), last, in_quotes(settings.image.value), sheet.frames.size() - 1);
        }
        sheet.animations[animation_name(name)] = frames;
    }
}

}  // namespace

doc::SpriteSheet read_built_in_sheet(Sources& sources, const SpriteSettings& settings) {
    doc::SpriteSheet sheet =
        cut_grid(decode_image(sources, built_in_file(settings.image.value), {}), settings);
    add_stated_animations(settings, sheet);
    sheet.foot = settings.foot;
    return sheet;
}

doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings) {
    doc::SpriteSheet sheet = read_frames(sources, settings);
    add_stated_animations(settings, sheet);
    if (settings.foot) sheet.foot = settings.foot;
    if (settings.box) sheet.box = settings.box;
    note_animation_gaps(sources, sheet, settings.image.value);

    const auto is_played = [](const auto& animation) {
        return pose_named_by(animation.first).has_value();
    };
    const auto& animations = sheet.animations;
    if (!animations.empty() && std::none_of(animations.begin(), animations.end(), is_played)) {
        sources.warn(sheet.place,
                     "no animation of {} names a pose, so only its first frame is shown; use names "
                     "such as 'idle' or 'walk_down'",
                     in_quotes(settings.image.value));
    }
    return sheet;
}

}  // namespace lintel
