#include "import/sprite/boxes.hpp"

#include <fmt/format.h>
#include "import/sprite/animation_names.hpp"
#include "import/sprite/markup.hpp"

namespace lintel {
namespace {

/// In any one frame or animation; docs/formats.md lists it.
constexpr int max_boxes = 32;

class BoxPlacer {
public:
    BoxPlacer(Sources& sources, doc::SpriteSheet& sheet, Facing side)
        : sources_(sources), sheet_(sheet), side_(side) {
        for (const auto& [name, animation] : sheet.animations) known_.emplace(without_facing(name));
    }

    void place_slice(const doc::BoxSlice& slice) {
        auto target = animation_called(slice.rest_of_name);
        // A number may only tell two slices of one animation apart.
        std::vector<std::string> words = words_in_name(slice.rest_of_name);
        std::erase_if(words, [](auto& word) { return parse_number(word).has_value(); });
        if (!target) target = animation_called(fmt::format("{}", fmt::join(words, "_")));
        if (target) return tie(slice.kind, *target, slice.keys, slice.place);
        if (slice.needs_animation) return;

        if (const std::string hint = hint_for(slice.rest_of_name); !hint.empty()) {
            sources_.warn(slice.place,
                          "a '{}' slice is named for {}{}, which is no tag, so it applies to every "
                          "frame; correct its name",
                          doc::box_kind_names[slice.kind], in_quotes(slice.rest_of_name), hint);
        }
        check_count(slice.place, ++loose_slices_[slice.kind], slice.kind);
        for (int frame = 0; frame < std::ssize(sheet_.frames); ++frame)
            add_boxes_at(slice.keys, frame, sheet_.frames[frame].boxes[slice.kind]);
    }

    void place_stated(std::size_t kind, const SpriteSettings::Entries<std::vector<Rect>>& stated) {
        for (const auto& [name, entry] : stated) {
            const SourceLocation& place = entry.given.place;
            check_count(place, std::ssize(entry.value), kind);
            if (name == every_frame) {
                // Frame numbers sort earlier, and win.
                for (doc::SpriteFrame& frame : sheet_.frames) {
                    if (!frame.boxes[kind]) frame.boxes[kind] = entry.value;
                }
            } else if (const auto frame = parse_int(name, 0, std::numeric_limits<int>::max())) {
                require_frame(place, *frame, std::ssize(sheet_.frames));
                sheet_.frames[*frame].boxes[kind] = entry.value;
            } else if (const auto target = animation_called(name)) {
                tie(kind, *target, {{0, entry.value}}, place);
            } else {
                reject(place,
                       "there is no animation {}{} to give a {} box; name an animation, a pose, a "
                       "frame number or '{}'",
                       in_quotes(name), hint_for(name), doc::box_kind_names[kind], every_frame);
            }
        }
    }

private:
    /// A pose counts even if another stands in for it.
    std::optional<std::string> animation_called(std::string_view typed) const {
        for (const std::string& key : {AnimationName(typed, side_).key(), animation_key(typed)}) {
            if (!key.empty() && (pose_named_by(key) || known_.contains(without_facing(key))))
                return key;
        }
        return std::nullopt;
    }

    std::string hint_for(std::string_view typed) {
        const std::string key = animation_key(typed);
        if (key.empty()) return {};
        return speller_.hint_for(without_facing(key), [&] {
            return std::vector<std::string_view>(known_.begin(), known_.end());
        });
    }

    void tie(std::size_t kind, const std::string& animation, const doc::BoxKeys& keys,
             const SourceLocation& place) {
        std::vector<doc::BoxKeys>& tied = sheet_.boxes_by_animation[kind][animation];
        tied.push_back(keys);
        check_count(place, std::ssize(tied), kind);
    }

    static void check_count(const SourceLocation& place, std::int64_t count, std::size_t kind) {
        if (count > max_boxes)
            reject(place,
                   "the sprite passes the limit of {} '{}' slices or boxes at a time; use fewer",
                   max_boxes, doc::box_kind_names[kind]);
    }

    Sources& sources_;
    doc::SpriteSheet& sheet_;
    Facing side_;
    std::set<std::string, std::less<>> known_;  ///< The animations, less their facings.
    doc::ByBoxKind<int> loose_slices_{};
    Speller speller_;
};

}  // namespace

void place_boxes(Sources& sources, doc::SpriteSheet& sheet, const SpriteSettings& settings) {
    BoxPlacer placer(sources, sheet, settings.side());
    for (const doc::BoxSlice& slice : std::exchange(sheet.box_slices, {})) {
        if (settings.boxes[slice.kind].empty()) placer.place_slice(slice);
    }
    for (const std::size_t kind : {doc::hit_box, doc::hurt_box})
        placer.place_stated(kind, settings.boxes[kind]);
}

void add_boxes_at(const doc::BoxKeys& keys, int frame, doc::Boxes& boxes) {
    const auto after = keys.upper_bound(frame);
    if (after == keys.begin()) return;
    if (!boxes) boxes.emplace();
    const std::vector<Rect>& own = std::prev(after)->second;
    boxes->insert(boxes->end(), own.begin(), own.end());
}

}  // namespace lintel
