#include "import/sprite/sprite_file.hpp"

#include <fmt/format.h>
#include <climits>
#include <numeric>
#include "import/aseprite/document.hpp"
#include "import/image/read_image.hpp"
#include "import/io/json.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

using aseprite::Slice;
using aseprite::SliceKey;
using aseprite::Tag;

// Limits for one sprite, over all its frames and tags; docs/formats.md lists them.
constexpr std::int64_t max_sprite_pixels = limits::image_pixels / 2;
constexpr std::int64_t max_tagged_frames = 1 << 20;
constexpr int max_hit_slices = 32;

constexpr int grid_frame_ms = 133;

/// A name as it is typed, such as "Walk Down" or "walk-down", in the form `walk_down`.
std::string animation_key(std::string_view typed) {
    return lower(fmt::format("{}", fmt::join(split(trim(typed), " -_"), "_")));
}

/// Such as `Pose::walk` for `walk` or `walk_down`.
std::optional<Pose> pose_named_by(std::string_view animation) {
    const auto* found = std::ranges::find(pose_names, without_facing(animation));
    if (found == pose_names.end()) return std::nullopt;
    return static_cast<Pose>(found - pose_names.begin());
}

/// The one facing that a pose lacks. With fewer views than that, it was not meant to turn. A side
/// may be the other's mirror, and an animation with no facing serves for all.
std::optional<Facing> missing_facing(const doc::SpriteSheet& sheet, std::string_view pose) {
    const auto has = [&](std::optional<Facing> facing) {
        return sheet.animations.contains(animation_name(pose, facing));
    };
    std::vector<Facing> missing;
    if (!has(Facing::down)) missing.push_back(Facing::down);
    if (!has(Facing::up)) missing.push_back(Facing::up);
    if (!has(Facing::left) && !has(Facing::right)) missing.push_back(Facing::right);
    return missing.size() == 1 && !has(std::nullopt) ? std::optional(missing[0]) : std::nullopt;
}

/// Advises of animations whose names nearly are a pose's, and of poses that lack a facing.
void note_animation_gaps(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name) {
    std::vector<std::string> absent;
    for (const std::string_view pose : pose_names) {
        absent.emplace_back(pose);
        for (const Facing facing : all_facings) absent.push_back(animation_name(pose, facing));
    }
    std::erase_if(absent, [&](const std::string& one) { return sheet.animations.contains(one); });
    for (const auto& [animation, frames] : sheet.animations) {
        if (pose_named_by(animation)) continue;
        const std::string hint = did_you_mean(animation, {absent.begin(), absent.end()});
        // "talk" is one letter from "walk", but is a usual name for a script to play.
        if (hint.empty() || animation.starts_with("talk")) continue;
        sources.report(sheet.place.says("animation {}{} of {} names no pose; correct it, unless it "
                                        "is for a script",
                                        in_quotes(animation), hint, in_quotes(name)),
                       Severity::advice);
    }
    for (const std::string_view pose : pose_names) {
        const std::optional<Facing> facing = missing_facing(sheet, pose);
        if (!facing) continue;
        sources.report(sheet.place.says("animation {} of {} is missing, though its other facings "
                                        "are there, so another is shown; add it",
                                        in_quotes(animation_name(pose, facing)), in_quotes(name)),
                       Severity::advice);
    }
}

/// One turn of the loop, so a ping-pong shows each end once.
std::vector<int> frames_of_loop(Sources& sources, const Tag& tag, int last) {
    std::vector<int> frames(last - tag.first + 1);
    std::iota(frames.begin(), frames.end(), tag.first);
    const std::string& direction = tag.direction;
    if (direction == "reverse" || direction == "pingpong_reverse") std::ranges::reverse(frames);
    if (direction == "pingpong" || direction == "pingpong_reverse") {
        for (int step = last - tag.first - 1; step > 0; --step) frames.push_back(frames[step]);
    } else if (direction != "forward" && direction != "reverse") {
        sources.warn(tag.place,
                     "tag {} has direction {}, which is not supported, so it plays forward; choose "
                     "another",
                     in_quotes(tag.name),
                     parse_number(direction) ? direction : in_quotes(direction));
    }
    return frames;
}

void add_animation(Sources& sources, const Tag& tag, doc::SpriteSheet& sheet,
                   std::int64_t& tagged_frames) {
    const int last = std::min(tag.last, static_cast<int>(sheet.frames.size()) - 1);
    if (last < tag.last || last < tag.first) {
        sources.warn(tag.place,
                     "tag {} runs from frame {} to {}, but the frames are 0 to {}, and only those "
                     "are played; mend its range",
                     in_quotes(tag.name), tag.first, tag.last, sheet.frames.size() - 1);
    }
    if (last < tag.first) return;

    const std::string name = animation_key(tag.name);
    const std::optional<Pose> pose = pose_named_by(name);
    const auto [entry, is_new] = sheet.animations.try_emplace(name);
    if (!is_new && pose) {
        sources.warn(tag.place, "two tags are called {}, and the first is used; rename one",
                     in_quotes(name));
    }
    if (!is_new) return;
    entry->second = frames_of_loop(sources, tag, last);
    tagged_frames += std::ssize(entry->second);
    check_limit(tag.place, tagged_frames, max_tagged_frames,
                "the tags together pass the limit of {} frames; use fewer or shorter ones");
    if (tag.repeats != 0 && (pose == Pose::idle || pose == Pose::walk)) {
        sources.warn(tag.place,
                     "tag {} has a repeat count of {}, but it loops for as long as the pose lasts; "
                     "clear its Repeat box",
                     in_quotes(tag.name), tag.repeats);
    }
}

Point bottom_centre(Rect bounds) {
    return {bounds.centre().x, bounds.bottom};
}

/// The first visible key of the slice called `name`, which should have one shape in all frames.
std::optional<SliceKey> constant_key(Sources& sources, const std::vector<Slice>& slices,
                                     std::string_view name) {
    std::optional<SliceKey> first;
    for (const Slice& slice : slices) {
        if (lower(trim(slice.name)) != name) continue;
        for (const auto& [frame, key] : slice.keys) {
            if (key.bounds.empty()) continue;
            if (!first) first = key;
            if (key.bounds == first->bounds && key.pivot == first->pivot) continue;
            sources.warn(slice.place,
                         "slice '{}' has more than one shape, and the first is used for every "
                         "frame; keep one",
                         name);
        }
    }
    return first;
}

void add_hit_boxes(const std::vector<Slice>& slices, doc::SpriteSheet& sheet) {
    int count = 0;
    for (const Slice& slice : slices) {
        if (!lower(trim(slice.name)).starts_with("hit")) continue;
        check_limit(slice.place, ++count, max_hit_slices,
                    "the sprite passes the limit of {} 'hit' slices; use fewer");
        Rect bounds;
        for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
            if (slice.keys.contains(frame)) bounds = slice.keys.at(frame).bounds;
            if (!bounds.empty()) sheet.frames[frame].hit_boxes.push_back(bounds);
        }
    }
}

/// Gives frames the animations, foot point, body box and hit boxes that are marked on them.
doc::SpriteSheet with_markup(Sources& sources, doc::SpriteSheet sheet,
                             const aseprite::Markup& markup) {
    std::int64_t tagged_frames = 0;
    for (const Tag& tag : markup.tags) add_animation(sources, tag, sheet, tagged_frames);
    if (const auto body = constant_key(sources, markup.slices, "body")) {
        const Size box = body->bounds.size();
        if (std::max(box.width, box.height) > limits::box_side) {
            reject(sheet.place,
                   "slice 'body' is {}x{}, and the limit is {} a side; make it smaller", box.width,
                   box.height, limits::box_side);
        }
        sheet.box = box;
        sheet.foot = bottom_centre(body->bounds);
    }
    if (const auto foot = constant_key(sources, markup.slices, "foot")) {
        sheet.foot =
            foot->pivot ? foot->bounds.corner() + *foot->pivot : bottom_centre(foot->bounds);
    }
    add_hit_boxes(markup.slices, sheet);
    return sheet;
}

void require_frame(const SourceLocation& place, int frame, std::int64_t count) {
    if (frame < 0 || frame >= count)
        reject(place, "there is no frame {}; choose one from 0 to {}", frame, count - 1);
}

/// All of an Aseprite file, or `only` one frame of it and no markup.
doc::SpriteSheet read_aseprite(Sources& sources, const fs::path& file, std::optional<int> only) {
    const SourceLocation place(file);
    const std::string bytes = read_bytes(file);
    const aseprite::Document document = aseprite::read_document(sources, bytes, place);
    const std::span frames(document.frames);
    if (only) {
        require_frame(place, *only, std::ssize(frames));
        return {place, compose_frames(sources, document, frames.subspan(*only, 1))};
    }
    if (area(document.size) * std::ssize(frames) > max_sprite_pixels) {
        reject(place,
               "{} frames of {}x{} pass the limit of {} pixels for a sprite; trim the canvas, or "
               "use fewer frames",
               frames.size(), document.size.width, document.size.height, max_sprite_pixels);
    }
    return with_markup(sources, {place, compose_frames(sources, document, frames)},
                       document.markup);
}

// What Aseprite's "Export Sprite Sheet" writes: an image, and a JSON file that describes it.

Point json_point(const Json& json, int reach) {
    return {json["x"].integer(-reach, reach), json["y"].integer(-reach, reach)};
}

Size json_size(const Json& json, int reach) {
    return {json["w"].integer(0, reach), json["h"].integer(0, reach)};
}

Rect json_rect(const Json& json, int reach) {
    if (!json) json.refuse("an object with x, y, w and h");
    const Point corner = json_point(json, reach);
    return Rect::at(corner, json_size(json, reach));
}

std::shared_ptr<const Image> read_packed_image(Sources& sources, const Json& image) {
    const std::string name = image.text();
    if (name.empty()) image.refuse("the name of the sheet's image, within 'meta'");
    // Older versions write the whole path on the artist's machine.
    const std::string bare_name = name.substr(name.find_last_of("/\\") + 1);
    const SourceLocation place = image.place();
    if (sources.find(name, place) || !sources.find(bare_name, place))
        return read_image(sources, name, place);
    sources.warn(place, "image {} is missing, so {} beside this file is used; correct the path",
                 in_quotes(name), in_quotes(bare_name));
    return read_image(sources, bare_name, place);
}

/// Where one frame is in the image of a JSON sheet.
struct PackedFrame {
    SourceLocation place;
    Rect region;              ///< In the image, as it lies there.
    bool is_rotated = false;  ///< It lies a quarter turn clockwise.
    Point corner;             ///< Of the region, once upright, within the untrimmed frame.
    Size size;                ///< Untrimmed.
    int duration_ms = 0;
};

PackedFrame read_packed_frame(const Json& json, Size image) {
    const Rect stated = json_rect(json["frame"], limits::image_side);
    PackedFrame frame{.place = json.place(),
                      .region = stated,
                      .is_rotated = json["rotated"].flag(false),
                      .size = stated.size(),
                      .duration_ms = json["duration"].integer(0, limits::frame_ms,
                                                              doc::SpriteFrame{}.duration_ms)};
    if (frame.is_rotated)
        frame.region = Rect::at(stated.corner(), {stated.height(), stated.width()});
    if (const Json size = json["sourceSize"]) frame.size = json_size(size, limits::image_side);
    if (const Json kept = json["spriteSourceSize"]) {
        const Rect trimmed = json_rect(kept, limits::image_side);
        // Inner padding is counted in the region, and not in what was kept of the frame.
        const Point padding{std::max(stated.width() - trimmed.width(), 0) / 2,
                            std::max(stated.height() - trimmed.height(), 0) / 2};
        frame.corner = trimmed.corner() - padding;
    }
    if (!Rect::at({}, image).contains(frame.region)) {
        reject(frame.place,
               "this frame is {}x{} at ({}, {}), but the image is only {}x{}; export the sheet "
               "again",
               frame.region.width(), frame.region.height(), stated.left, stated.top, image.width,
               image.height);
    }
    return frame;
}

aseprite::Markup read_markup(const Json& meta) {
    aseprite::Markup markup;
    for (const Json& tag : meta["frameTags"]) {
        markup.tags.push_back({.place = tag.place(),
                               .name = tag["name"].text(),
                               .first = tag["from"].integer(0, INT_MAX),
                               .last = tag["to"].integer(0, INT_MAX),
                               .direction = lower(tag["direction"].text("forward")),
                               .repeats = tag["repeat"].integer(0, INT_MAX, 0)});
    }
    for (const Json& json : meta["slices"]) {
        Slice& slice = markup.slices.emplace_back(Slice{json.place(), json["name"].text()});
        for (const Json& item : json["keys"]) {
            SliceKey& key = slice.keys[item["frame"].integer(0, INT_MAX, 0)];
            key.bounds = json_rect(item["bounds"], aseprite::max_slice_reach);
            if (item["pivot"]) key.pivot = json_point(item["pivot"], aseprite::max_slice_reach);
        }
    }
    return markup;
}

/// One frame, upright and untrimmed.
Image unpack_frame(Sources& sources, const Image& packed, const PackedFrame& frame) {
    sources.claim_pixels(frame.size, "this frame", frame.place);
    Image image(frame.size);
    const Rect region = frame.region;
    const Size upright = frame.is_rotated ? Size{region.height(), region.width()} : region.size();
    const Rect shown = Rect::at(frame.corner, upright).clipped(image.bounds());
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x) {
            const Point within = Point{x, y} - frame.corner;
            const Point from = frame.is_rotated
                                   ? Point{region.right - 1 - within.y, region.top + within.x}
                                   : region.corner() + within;
            image.at(x, y) = packed.at(from.x, from.y);
        }
    }
    return image;
}

/// All of a JSON sheet, in its hash or array form, or `only` one frame of it and no markup.
doc::SpriteSheet read_json_sheet(Sources& sources, const fs::path& file, std::optional<int> only) {
    const JsonFile json(file);
    const Json list = json.root()["frames"];
    if (list.count() == 0 || list.count() > limits::sprite_frames) {
        reject(list.place(),
               "'frames' holds {} frames, and the limit is 1 to {}; use the JSON data of "
               "Aseprite's Export Sprite Sheet",
               list.count(), limits::sprite_frames);
    }
    const Json meta = json.root()["meta"];
    const auto image = read_packed_image(sources, meta["image"]);
    std::vector<PackedFrame> frames;
    std::int64_t pixels = 0;
    for (const Json& item : list) {
        frames.push_back(read_packed_frame(item, image->size));
        pixels += area(frames.back().size);
    }
    const aseprite::Markup markup = read_markup(meta);

    doc::SpriteSheet sheet{.place = SourceLocation(file)};
    if (only) {
        require_frame(sheet.place, *only, std::ssize(frames));
        frames = {frames[*only]};
    } else if (pixels > max_sprite_pixels) {
        reject(sheet.place,
               "the untrimmed frames have {} pixels, and the limit for a sprite is {}; trim the "
               "canvas, or use fewer frames",
               pixels, max_sprite_pixels);
    }
    for (const PackedFrame& frame : frames)
        sheet.frames.push_back({unpack_frame(sources, *image, frame), frame.duration_ms});
    return with_markup(sources, std::move(sheet), only ? aseprite::Markup{} : markup);
}

/// Cuts an image into frames, numbered row by row. With no animations stated, four rows are the
/// walks down, left, right and up, each starting with its standing pose; any other grid is one
/// loop.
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
        const Rect cell = Rect::pixel({index % grid.width, index / grid.width});
        sheet.frames.push_back(
            {image.cropped(pixels_of(cell, frame)), settings.frame_ms.value_or(grid_frame_ms)});
    }
    constexpr std::array row_facings{Facing::down, Facing::left, Facing::right, Facing::up};
    if (!settings.animations.empty() || grid.height != std::ssize(row_facings)) return sheet;
    int first = 0;
    for (const Facing facing : row_facings) {
        sheet.animations[animation_name("idle", facing)] = {first};
        // Starting after the standing pose shows a step on the very first tick.
        std::vector<int>& walk = sheet.animations[animation_name("walk", facing)];
        for (int column = 1; column <= grid.width; ++column)
            walk.push_back(first + column % grid.width);
        first += grid.width;
    }
    return sheet;
}

bool has_frames(const fs::path& file) {
    const SpriteFormat format = sprite_format_of(file);
    return format == SpriteFormat::aseprite || format == SpriteFormat::sheet_export;
}

doc::SpriteSheet read_frames(Sources& sources, const SpriteSettings& settings) {
    const std::string& name = settings.image.value;
    const SourceLocation& place = settings.image.place;
    if (!has_frames(name)) return cut_grid(*read_image(sources, name, place), settings);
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
    if (settings.frame_ms) {
        sources.warn(place, "{} has its own durations, so 'frame_ms' does nothing; remove it",
                     in_quotes(name));
    }
    return sheet;
}

void add_stated_animations(const SpriteSettings& settings, doc::SpriteSheet& sheet) {
    for (const auto& [name, frames] : settings.animations) {
        const int last = std::ranges::max(frames);
        if (last >= std::ssize(sheet.frames)) {
            reject(
                settings.image.place,
                "animation {} shows frame {}, but image {} has only frames 0 to {}; mend the list",
                in_quotes(name), last, in_quotes(settings.image.value), sheet.frames.size() - 1);
        }
        sheet.animations[animation_key(name)] = frames;
    }
}

}  // namespace

std::string animation_name(std::string_view base, std::optional<Facing> facing) {
    return facing ? fmt::format("{}_{}", base, name_of(*facing)) : std::string(base);
}

std::string_view without_facing(std::string_view animation) {
    const std::size_t joint = animation.rfind('_');
    const bool has_facing = joint != std::string_view::npos &&
                            std::ranges::count(facing_names, animation.substr(joint + 1)) > 0;
    return has_facing ? animation.substr(0, joint) : animation;
}

SpriteFormat sprite_format_of(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".aseprite" || extension == ".ase") return SpriteFormat::aseprite;
    if (extension == ".json") return SpriteFormat::sheet_export;
    const bool is_image = extension == ".png" || extension == ".gif" || extension == ".bmp" ||
                          extension == ".jpg" || extension == ".jpeg";
    return is_image ? SpriteFormat::image : SpriteFormat::none;
}

doc::SpriteSheet read_sprite_sheet(Sources& sources, const fs::path& file,
                                   std::optional<int> only) {
    const bool is_json = sprite_format_of(file) == SpriteFormat::sheet_export;
    return is_json ? read_json_sheet(sources, file, only) : read_aseprite(sources, file, only);
}

Image read_sprite_frame(Sources& sources, const fs::path& file, int frame) {
    if (has_frames(file))
        return std::move(read_sprite_sheet(sources, file, frame).frames.front().image);
    const std::string bytes = read_bytes(file);
    require_frame(SourceLocation(file), frame, 1);
    return decode_image(sources, bytes, SourceLocation(file));
}

doc::SpriteSheet read_built_in_sheet(Sources& sources, const SpriteSettings& settings) {
    doc::SpriteSheet sheet =
        cut_grid(decode_image(sources, built_in_file(settings.image.value), {}), settings);
    add_stated_animations(settings, sheet);
    sheet.foot = settings.foot;
    sheet.box = settings.box;
    return sheet;
}

doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings) {
    doc::SpriteSheet sheet = read_frames(sources, settings);
    add_stated_animations(settings, sheet);
    if (settings.foot) sheet.foot = settings.foot;
    if (settings.box) sheet.box = settings.box;
    note_animation_gaps(sources, sheet, settings.image.value);

    const auto is_played = [](const auto& entry) { return pose_named_by(entry.first).has_value(); };
    if (!sheet.animations.empty() && std::ranges::none_of(sheet.animations, is_played)) {
        sources.warn(sheet.place,
                     "no animation of {} names a pose, so only its first frame is shown; use names "
                     "such as 'idle' or 'walk_down'",
                     in_quotes(settings.image.value));
    }
    return sheet;
}

}  // namespace lintel
