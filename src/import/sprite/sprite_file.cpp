#include "import/sprite/sprite_file.hpp"

#include "import/aseprite/compose.hpp"
#include "import/aseprite/read_document.hpp"
#include "import/aseprite/sheet_export.hpp"
#include "import/io/codecs.hpp"
#include "import/io/sources.hpp"
#include "import/sprite/cook_sprite.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

void require_frame(const SourceLocation& place, int frame, std::int64_t count) {
    if (frame < 0 || frame >= count) {
        reject(place, "there is no frame {}; choose one from 0 to {}", frame, count - 1);
    }
}

doc::SpriteSheet read_frames(Sources& sources, const SpriteSettings& settings) {
    const std::string& name = settings.image.value;
    const SourceLocation& place = settings.image.place;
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

constexpr std::array<Facing, 4> row_facings{Facing::down, Facing::left, Facing::right, Facing::up};

void add_row_animations(int columns, doc::SpriteSheet& sheet) {
    int first = 0;
    for (const Facing facing : row_facings) {
        sheet.animations[animation_name(Pose::idle, facing)] = {first};
        // Starting after the standing pose shows a step on the very first tick.
        std::vector<int>& walk = sheet.animations[animation_name(Pose::walk, facing)];
        for (int column = 1; column <= columns; ++column) walk.push_back(first + column % columns);
        first += columns;
    }
}

}  // namespace

SpriteFormat sprite_format_of(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".aseprite" || extension == ".ase") return SpriteFormat::aseprite;
    if (extension == ".json") return SpriteFormat::sheet_export;
    const bool is_image = extension == ".png" || extension == ".gif" || extension == ".bmp" ||
                          extension == ".jpg" || extension == ".jpeg";
    return is_image ? SpriteFormat::image : SpriteFormat::none;
}

Image read_sprite_frame(Sources& sources, const fs::path& file, int frame) {
    const SourceLocation place(file);
    const SpriteFormat format = sprite_format_of(file);
    if (format == SpriteFormat::sheet_export) {
        const aseprite::SheetExport exported = aseprite::read_sheet_export(sources, file);
        require_frame(place, frame, std::ssize(exported.frames));
        return aseprite::compose_frame(sources, exported, frame);
    }
    const std::string bytes = read_bytes(file);
    if (format == SpriteFormat::aseprite) {
        const aseprite::Document document = aseprite::read_document(sources, bytes, place);
        require_frame(place, frame, std::ssize(document.frames));
        return aseprite::compose_frame(sources, document, frame);
    }
    require_frame(place, frame, 1);
    return decode_image(sources, bytes, place);
}

doc::SpriteSheet read_sprite_sheet(Sources& sources, const fs::path& file) {
    if (sprite_format_of(file) == SpriteFormat::sheet_export) {
        return aseprite::compose_sheet(sources, aseprite::read_sheet_export(sources, file));
    }
    const std::string bytes = read_bytes(file);
    return aseprite::compose_sheet(sources,
                                   aseprite::read_document(sources, bytes, SourceLocation(file)));
}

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

doc::SpriteSheet cut_grid(const Image& image, const SpriteSettings& settings) {
    const SourceLocation& place = settings.image.place;
    const Size frame = settings.frame.value_or(image.size);
    const Size grid{image.size.width / frame.width, image.size.height / frame.height};
    if (area(grid) == 0 || area(grid) > limits::sprite_frames) {
        reject(place,
               "image {} is {}x{}, which holds {} frames of {}x{}; set 'frame' so that it holds 1 "
               "to {}",
               in_quotes(settings.image.value), image.size.width, image.size.height, area(grid),
               frame.width, frame.height, limits::sprite_frames);
    }

    doc::SpriteSheet sheet{.place = place};
    for (int index = 0; index < area(grid); ++index) {
        const Rect cell = Rect::at({index % grid.width, index / grid.width}, {1, 1});
        sheet.frames.push_back({image.cropped(pixels_of(cell, frame)), settings.frame_ms});
    }
    if (settings.animations.empty() && grid.height == std::ssize(row_facings))
        add_row_animations(grid.width, sheet);
    return sheet;
}

}  // namespace lintel
