#include "import/aseprite/sheet_export.hpp"

#include <array>

#include "core/text.hpp"
#include "import/aseprite/limits.hpp"
#include "import/io/json.hpp"

namespace lintel::aseprite {
namespace {

constexpr int largest_number = std::numeric_limits<int>::max();

Point read_point(const Json& json, int reach) {
    return {json["x"].integer(-reach, reach), json["y"].integer(-reach, reach)};
}

Size read_size(const Json& json, int reach) {
    return {json["w"].integer(0, reach), json["h"].integer(0, reach)};
}

Rect read_rect(const Json& json, int reach) {
    if (!json) json.refuse("an object with x, y, w and h");
    const Point corner = read_point(json, reach);
    return Rect::at(corner, read_size(json, reach));
}

std::shared_ptr<const Image> read_image(Sources& sources, const Json& image) {
    std::string name = image.text();
    if (name.empty()) image.refuse("the name of the sheet's image, within 'meta'");
    // Older versions write the whole path on the artist's machine.
    const std::string bare_name = name.substr(name.find_last_of("/\\") + 1);
    if (!sources.find(name, image.place()) && sources.find(bare_name, image.place())) {
        sources.warn(image.place(),
                     "image {} is missing, so {} beside this file is used; correct the path",
                     in_quotes(name), in_quotes(bare_name));
        name = bare_name;
    }
    return sources.image(name, image.place());
}

PackedFrame read_frame(const Json& json, Size image) {
    const Rect stated = read_rect(json["frame"], limits::image_side);
    PackedFrame frame{.place = json.place(),
                      .region = stated,
                      .is_rotated = json["rotated"].flag(false),
                      .size = stated.size(),
                      .duration_ms = json["duration"].integer(0, limits::frame_ms,
                                                              doc::SpriteFrame{}.duration_ms)};
    if (frame.is_rotated)
        frame.region = Rect::at(stated.corner(), {stated.height(), stated.width()});
    if (const Json size = json["sourceSize"]) frame.size = read_size(size, limits::image_side);
    if (const Json kept = json["spriteSourceSize"]) {
        const Rect trimmed = read_rect(kept, limits::image_side);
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

Tag read_tag(Sources& sources, const Json& json) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong",
                                                         "pingpong_reverse"};
    Tag tag{.place = json.place(),
            .name = json["name"].text(),
            .first = json["from"].integer(0, largest_number),
            .last = json["to"].integer(0, largest_number),
            .repeats = json["repeat"].integer(0, largest_number, 0)};
    const std::string direction = lower(json["direction"].text("forward"));
    const auto* found = std::find(directions.begin(), directions.end(), direction);
    if (found != directions.end()) {
        tag.direction = static_cast<Direction>(found - directions.begin());
    } else {
        sources.warn(tag.place,
                     "tag {} has direction {}, which is not supported, so it plays forward; choose "
                     "another",
                     in_quotes(tag.name), in_quotes(direction));
    }
    return tag;
}

Slice read_slice(const Json& json) {
    Slice slice{.place = json.place(), .name = json["name"].text()};
    json["keys"].for_each([&](const Json& item) {
        SliceKey& key = slice.keys[item["frame"].integer(0, largest_number, 0)];
        key.bounds = read_rect(item["bounds"], limits::slice_reach);
        if (const Json pivot = item["pivot"]) key.pivot = read_point(pivot, limits::slice_reach);
    });
    return slice;
}

}  // namespace

SheetExport read_sheet_export(Sources& sources, const std::filesystem::path& file) {
    const JsonFile json(file);
    const Json frames = json.root()["frames"];
    const std::vector<Json> items = frames.items();
    if (items.empty() || items.size() > limits::sprite_frames) {
        reject(frames.place(),
               "'frames' holds {} frames, and the limit is 1 to {}; use the JSON data of "
               "Aseprite's Export Sprite Sheet",
               items.size(), limits::sprite_frames);
    }
    const Json meta = json.root()["meta"];
    SheetExport exported{.place = SourceLocation(file),
                         .image = read_image(sources, meta["image"])};
    for (const Json& item : items)
        exported.frames.push_back(read_frame(item, exported.image->size));
    Markup& markup = exported.markup;
    meta["frameTags"].for_each(
        [&](const Json& tag) { markup.tags.push_back(read_tag(sources, tag)); });
    meta["slices"].for_each([&](const Json& slice) { markup.slices.push_back(read_slice(slice)); });
    return exported;
}

Image compose_frame(Sources& sources, const SheetExport& exported, int index) {
    const PackedFrame& frame = exported.frames[index];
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
            image.at(x, y) = exported.image->at(from.x, from.y);
        }
    }
    return image;
}

doc::SpriteSheet compose_sheet(Sources& sources, const SheetExport& exported) {
    std::int64_t pixels = 0;
    for (const PackedFrame& frame : exported.frames) pixels += area(frame.size);
    if (pixels > limits::sprite_pixels) {
        reject(exported.place,
               "the untrimmed frames have {} pixels, and the limit for a sprite is {}; trim the "
               "canvas, or use fewer frames",
               pixels, limits::sprite_pixels);
    }
    doc::SpriteSheet sheet{.place = exported.place};
    for (int index = 0; index < std::ssize(exported.frames); ++index) {
        sheet.frames.push_back(
            {compose_frame(sources, exported, index), exported.frames[index].duration_ms});
    }
    apply_markup(sources, exported.markup, sheet);
    return sheet;
}

}  // namespace lintel::aseprite
