#include "import/aseprite/markup.hpp"

#include <numeric>

#include "core/text.hpp"
#include "import/aseprite/limits.hpp"
#include "import/sprite/cook_sprite.hpp"

namespace lintel::aseprite {
namespace {

/// One turn of the loop, so a ping-pong shows each end once.
std::vector<int> loop_of(int first, int last, Direction direction) {
    std::vector<int> frames(last - first + 1);
    std::iota(frames.begin(), frames.end(), first);
    if (direction == Direction::reverse || direction == Direction::ping_pong_reverse) {
        std::reverse(frames.begin(), frames.end());
    }
    if (direction == Direction::ping_pong || direction == Direction::ping_pong_reverse) {
        for (int step = last - first - 1; step > 0; --step) frames.push_back(frames[step]);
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

    const std::string name = animation_name(tag.name);
    const std::optional<Pose> pose = pose_named_by(name);
    const auto [entry, is_new] = sheet.animations.try_emplace(name);
    if (!is_new) {
        if (pose) {
            sources.warn(tag.place, "two tags are called {}, and the first is used; rename one",
                         in_quotes(name));
        }
        return;
    }
    entry->second = loop_of(tag.first, last, tag.direction);
    tagged_frames += std::ssize(entry->second);
    if (tagged_frames > limits::tagged_frames) {
        reject(tag.place,
               "the tags together pass the limit of {} frames; use fewer or shorter ones",
               limits::tagged_frames);
    }
    if (tag.repeats != 0 && (pose == Pose::idle || pose == Pose::walk)) {
        sources.warn(tag.place,
                     "tag {} has a repeat count of {}, but it loops for as long as the pose lasts; "
                     "clear its Repeat box",
                     in_quotes(tag.name), tag.repeats);
    }
}

void add_animations(Sources& sources, const std::vector<Tag>& tags, doc::SpriteSheet& sheet) {
    std::int64_t tagged_frames = 0;
    for (const Tag& tag : tags) add_animation(sources, tag, sheet, tagged_frames);
}

Point bottom_centre(Rect bounds) {
    return {bounds.centre().x, bounds.bottom};
}

/// The first key that shows, of a slice that gives one value to the whole sprite.
std::optional<SliceKey> only_key(Sources& sources, const std::vector<Slice>& slices,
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

void add_foot_and_box(Sources& sources, const std::vector<Slice>& slices, doc::SpriteSheet& sheet) {
    if (const auto body = only_key(sources, slices, "body")) {
        const Size box = body->bounds.size();
        if (std::max(box.width, box.height) > limits::body_side) {
            reject(sheet.place,
                   "slice 'body' is {}x{}, and the limit is {} a side; make it smaller", box.width,
                   box.height, limits::body_side);
        }
        sheet.box = box;
        sheet.foot = bottom_centre(body->bounds);
    }
    if (const auto foot = only_key(sources, slices, "foot")) {
        sheet.foot =
            foot->pivot ? foot->bounds.corner() + *foot->pivot : bottom_centre(foot->bounds);
    }
}

void add_hit_boxes(const std::vector<Slice>& slices, doc::SpriteSheet& sheet) {
    int count = 0;
    for (const Slice& slice : slices) {
        if (!lower(trim(slice.name)).starts_with("hit")) continue;
        if (++count > limits::hit_slices) {
            reject(slice.place, "the sprite passes the limit of {} 'hit' slices; use fewer",
                   limits::hit_slices);
        }
        Rect bounds;
        for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
            if (const auto key = slice.keys.find(frame); key != slice.keys.end()) {
                bounds = key->second.bounds;
            }
            if (!bounds.empty()) sheet.frames[frame].hit_boxes.push_back(bounds);
        }
    }
}

}  // namespace

void apply_markup(Sources& sources, const Markup& markup, doc::SpriteSheet& sheet) {
    add_animations(sources, markup.tags, sheet);
    add_foot_and_box(sources, markup.slices, sheet);
    add_hit_boxes(markup.slices, sheet);
}

}  // namespace lintel::aseprite
