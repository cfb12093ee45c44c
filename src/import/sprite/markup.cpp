#include "import/sprite/markup.hpp"

#include <fmt/format.h>
#include <numeric>
#include "import/sprite/animation_names.hpp"

namespace lintel {
namespace {

using aseprite::Slice;
using aseprite::SliceKey;
using aseprite::Tag;

/// Over all the tags of one sprite; docs/formats.md lists it.
constexpr std::int64_t max_tagged_frames = 1 << 20;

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
    entry->second = {.frames = frames_of_loop(sources, tag, last),
                     .repeats = tag.repeats,
                     .is_pingpong = tag.direction.starts_with("pingpong"),
                     .typed_name = tag.name};
    tagged_frames += std::ssize(entry->second.frames);
    check_limit(tag.place, tagged_frames, max_tagged_frames,
                "the tags together pass the limit of {} frames; use fewer or shorter ones");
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

/// Unset unless its name starts with `hit`, or starts or ends with a word such as `hurt` or
/// `hitbox`.
std::optional<doc::BoxSlice> box_slice_of(const Slice& slice) {
    std::vector<std::string> words = words_in_name(slice.name);
    std::erase(words, "box");
    if (words.empty()) return std::nullopt;
    for (const std::size_t at : {std::size_t{0}, words.size() - 1}) {
        for (const std::size_t kind : {doc::hit_box, doc::hurt_box}) {
            const std::string word(doc::box_kind_names[kind]);
            const bool starts_so = at == 0 && words[0].starts_with(word);
            if (!starts_so && words[at] != word && words[at] != word + "box") continue;
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
            doc::BoxSlice boxes{slice.place, kind, fmt::format("{}", fmt::join(words, "_")),
                                !starts_so};
            for (const auto& [frame, key] : slice.keys)
                boxes.keys[frame].assign(key.bounds.empty() ? 0 : 1, key.bounds);
            return boxes;
        }
    }
    return std::nullopt;
}

}  // namespace

void require_frame(const SourceLocation& place, int frame, std::int64_t count) {
    if (frame < 0 || frame >= count)
        reject(place, "there is no frame {}; choose one from 0 to {}", frame, count - 1);
}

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
    for (const Slice& slice : markup.slices) {
        if (auto boxes = box_slice_of(slice)) sheet.box_slices.push_back(std::move(*boxes));
    }
    return sheet;
}

}  // namespace lintel
