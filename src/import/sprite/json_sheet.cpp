#include "import/sprite/json_sheet.hpp"

#include <climits>
#include <cmath>
#include "import/image/read_image.hpp"
#include "import/io/json.hpp"
#include "import/sprite/animation_names.hpp"
#include "import/sprite/frame_names.hpp"
#include "import/sprite/markup.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

using aseprite::Slice;
using aseprite::SliceKey;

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

std::shared_ptr<const Image> read_packed_image(Sources& sources, const Json& image,
                                               const fs::path& file) {
    const std::string name = image.text();
    const SourceLocation place = image.place();
    const std::string stem = file.stem().string();
    std::string namesake = stem + ".png";
    if (stem.ends_with("_atlas") && !sources.find(namesake, place))
        namesake = stem.substr(0, stem.rfind('_')) + ".png";
    // Some packers leave out the name, or its extension.
    for (const std::string& meant : {name, name.empty() ? namesake : name + ".png"}) {
        if (!meant.empty() && sources.find(meant, place)) return read_image(sources, meant, place);
    }
    if (name.empty()) image.refuse("the name of the sheet's image, within 'meta'");
    // Older versions write the whole path on the artist's machine, and files get renamed.
    for (const std::string& beside : {name.substr(name.find_last_of("/\\") + 1), namesake}) {
        if (!sources.find(beside, place)) continue;
        sources.warn(place, "image {} is missing, so {} beside this file is used; correct the path",
                     in_quotes(name), in_quotes(beside));
        return read_image(sources, beside, place);
    }
    return read_image(sources, name, place);
}

/// Where one frame is in the image of a JSON sheet.
struct PackedFrame {
    SourceLocation place;
    Rect region;              ///< In the image, as it lies there.
    bool is_rotated = false;  ///< It lies a quarter turn clockwise.
    Point corner;             ///< Of the region, once upright, within the untrimmed frame.
    Size size;                ///< Untrimmed.
    int duration_ms = 0;
    bool has_duration = false;
    std::string name;
    std::optional<Point> foot;
    std::shared_ptr<const Image> image;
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
Image unpack_frame(Sources& sources, const PackedFrame& frame) {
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
            image.at(x, y) = frame.image->at(from.x, from.y);
        }
    }
    return image;
}

/// A packer gives every frame a pivot at its centre or corner, unless the artist has moved it.
std::optional<Point> foot_at_pivot(const Json& json, Size size) {
    const Json pivot = json["pivot"] ? json["pivot"] : json["anchor"];
    if (!pivot.is(Json::Kind::object)) return std::nullopt;
    const double x = pivot["x"].number(limits::image_side);
    const double y = pivot["y"].number(limits::image_side);
    if (x == y && (x == 0 || x == 0.5)) return std::nullopt;
    const auto pixels = [](double fraction, int side) {
        constexpr double reach = limits::image_side;
        return static_cast<int>(std::floor(std::clamp(fraction * side, -reach, reach) + 0.5));
    };
    return Point{pixels(x, size.width), pixels(y, size.height)};
}

/// A stale export, or a namesake of its image, would otherwise show scraps of the wrong frames.
void note_other_size(Sources& sources, const Json& stated, Size image) {
    if (!stated.is(Json::Kind::object)) return;
    const Size size{stated["w"].integer(0, INT_MAX, 0), stated["h"].integer(0, INT_MAX, 0)};
    if (size == image || area(size) == 0) return;
    sources.warn(stated.place(),
                 "the sheet was exported with an image of {}x{}, but its image is {}x{}, so frames "
                 "may show the wrong pictures; correct 'image', or export the sheet again",
                 size.width, size.height, image.width, image.height);
}

/// The frames on one image, which `page` describes.
void read_page(Sources& sources, const Json& list, const Json& page, const fs::path& file,
               std::vector<PackedFrame>& frames) {
    const std::int64_t count = std::ssize(frames) + list.count();
    if (list.count() == 0 || count > limits::sprite_frames) {
        reject(list.place(),
               "'frames' holds {} frames, and the limit is 1 to {}; use the JSON data of "
               "Aseprite's Export Sprite Sheet, or of a texture packer",
               list.count() == 0 ? 0 : count, limits::sprite_frames);
    }
    const auto image = read_packed_image(sources, page["image"], file);
    for (const Json& item : list) {
        PackedFrame& frame = frames.emplace_back(read_packed_frame(item, image->size));
        frame.image = image;
        frame.name =
            list.is(Json::Kind::object) ? std::string(item.key()) : item["filename"].text();
        frame.has_duration = static_cast<bool>(item["duration"]);
        frame.foot = foot_at_pivot(item, frame.size);
    }
    note_other_size(sources, page["size"], image->size);
}

/// An atlas for PixiJS lists the frames of each animation by name.
void add_listed_animations(const Json& lists, doc::SpriteSheet& sheet) {
    std::map<std::string, int> numbers;
    for (const doc::SpriteFrame& frame : sheet.frames)
        numbers.emplace(frame.name, static_cast<int>(&frame - sheet.frames.data()));
    for (const Json& list : lists) {
        doc::Animation animation{.typed_name = std::string(list.key())};
        for (const Json& name : list) {
            const auto found = numbers.find(name.text());
            if (found == numbers.end()) name.refuse("a list of the names of this sheet's frames");
            animation.frames.push_back(found->second);
        }
        if (!animation.frames.empty()) sheet.animations[animation_key(list.key())] = animation;
    }
}

}  // namespace

doc::SpriteSheet read_json_sheet(Sources& sources, const fs::path& file, std::optional<int> only) {
    const JsonFile json(file);
    const Json root = json.root();
    const Json meta = root["meta"];
    std::vector<PackedFrame> frames;
    if (root["frames"] || root["textures"].count() == 0) {
        read_page(sources, root["frames"], meta, file, frames);
    } else {
        for (const Json& page : root["textures"])
            read_page(sources, page["frames"], page, file, frames);
    }
    const aseprite::Markup markup = read_markup(meta);

    doc::SpriteSheet sheet{.place = SourceLocation(file)};
    sheet.is_atlas =
        markup.tags.empty() && std::ranges::none_of(frames, &PackedFrame::has_duration);
    if (only) {
        require_frame(sheet.place, *only, std::ssize(frames));
        sheet.frames.push_back({unpack_frame(sources, frames[*only])});
        return sheet;
    }
    std::int64_t pixels = 0;
    for (const PackedFrame& frame : frames) pixels += area(frame.size);
    if (pixels > max_sprite_pixels) {
        reject(sheet.place,
               "the untrimmed frames have {} pixels, and the limit for a sprite is {}; trim the "
               "canvas, or use fewer frames",
               pixels, max_sprite_pixels);
    }
    for (const PackedFrame& frame : frames)
        sheet.frames.push_back({unpack_frame(sources, frame), frame.duration_ms, frame.name,
                                sheet.is_atlas ? frame.foot : std::nullopt});
    if (!markup.tags.empty() && root["frames"].is(Json::Kind::object)) restore_frame_order(sheet);
    if (!sheet.is_atlas) note_export_faults(sources, sheet, markup.tags);
    if (sheet.is_atlas && root["animations"].is(Json::Kind::object))
        add_listed_animations(root["animations"], sheet);
    if (markup.tags.empty()) add_animations_from_frame_names(sheet);
    return with_markup(sources, std::move(sheet), markup);
}

}  // namespace lintel
