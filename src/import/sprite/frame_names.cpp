#include "import/sprite/frame_names.hpp"

#include <fmt/format.h>
#include <climits>
#include <numeric>
#include "import/sprite/animation_names.hpp"

namespace lintel {
namespace {

struct NumberedName {
    std::string stem;  ///< Its words, with `_` between them.
    std::optional<int> number;

    bool operator<(const NumberedName& other) const {
        return std::tie(stem, number) < std::tie(other.stem, other.number);
    }
};

NumberedName numbered_name(std::string_view name) {
    constexpr auto extensions = std::to_array<std::string_view>(
        {"png", "gif", "jpg", "jpeg", "bmp", "tga", "psd", "svg", "webp", "ase", "aseprite"});
    std::vector<std::string> words = words_in_name(name);
    if (!words.empty() && std::ranges::count(extensions, words.back()) > 0) words.pop_back();
    if (words.empty()) return {};
    std::optional<int> number = parse_int(words.back(), 0, INT_MAX);
    if (number) {
        words.pop_back();
        if (!words.empty() && (words.back() == "f" || words.back() == "frame")) words.pop_back();
    } else {
        number = parse_int(words.front(), 0, INT_MAX);
        if (number) words.erase(words.begin());
    }
    return {fmt::format("{}", fmt::join(words, "_")), number};
}

std::vector<NumberedName> numbered_names(const doc::SpriteSheet& sheet) {
    std::vector<NumberedName> names;
    names.reserve(sheet.frames.size());
    for (const doc::SpriteFrame& frame : sheet.frames) names.push_back(numbered_name(frame.name));
    return names;
}

/// Whether the frames are those of each tag in turn, and the tags' ranges say otherwise.
bool is_split_by_tags(const doc::SpriteSheet& sheet, const std::vector<aseprite::Tag>& tags) {
    std::int64_t next = 0;
    bool is_in_step = true;
    for (const aseprite::Tag& tag : tags) {
        is_in_step = is_in_step && tag.first == next;
        next += std::int64_t{tag.last} - tag.first + 1;
    }
    const bool names_a_tag = sheet.frames.front().name.find(" #") != std::string::npos;
    return !is_in_step && (names_a_tag || next == std::ssize(sheet.frames));
}

/// What is wrong, and the option that does it. Empty if all is well.
std::pair<std::string, std::string_view> export_fault(const doc::SpriteSheet& sheet,
                                                      const std::vector<aseprite::Tag>& tags) {
    const std::vector<NumberedName> names = numbered_names(sheet);
    const auto name_at = [&](std::size_t at) { return in_quotes(sheet.frames[at].name); };
    const bool has_one_stem = names.front().stem == names.back().stem;
    if (!has_one_stem && sheet.frames.front().name.find(" (") != std::string::npos &&
        names.front().number == 0 && sheet.frames.front().name.find(" #") == std::string::npos)
        return {"the frames are repeated for each layer", "Split Layers"};
    if ((!has_one_stem || tags.size() == 1) && is_split_by_tags(sheet, tags))
        return {"frames in two tags are repeated, or frames in no tag are missing", "Split Tags"};
    for (std::size_t at = 1; at < names.size(); ++at) {
        const NumberedName& before = names[at - 1];
        if (before.stem != names[at].stem || !before.number || !names[at].number) continue;
        const int step = *names[at].number - *before.number;
        if (step > 1)
            return {fmt::format("frames are missing before {}", name_at(at)),
                    "Ignore Empty and Split Tags"};
        if (step < 1) return {fmt::format("frame {} is repeated", name_at(at)), "Split Tags"};
    }
    const auto is_past_end = [&](auto& tag) { return tag.last >= std::ssize(names); };
    if (std::ranges::any_of(tags, is_past_end) ||
        (!tags.empty() && has_one_stem && names.front().number > 1))
        return {"frames are missing", "Ignore Empty and Split Tags"};
    return {};
}

}  // namespace

void add_animations_from_frame_names(doc::SpriteSheet& sheet) {
    const std::vector<NumberedName> names = numbered_names(sheet);
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return names[a] < names[b]; });

    std::map<std::string, doc::Animation> found;
    for (const int frame : order) {
        doc::Animation& animation = found[names[frame].stem];
        animation.typed_name = names[frame].stem;
        animation.frames.push_back(frame);
    }
    const bool names_poses = std::ranges::any_of(found, [](const auto& entry) {
        const AnimationName name(entry.first, Facing::right);
        return name.facing || name.has_pose_word();
    });
    // Aseprite names every frame after the file, which says nothing of a pose.
    if (!sheet.is_atlas && (found.size() == 1 || !names_poses)) return;
    if (!names_poses && sheet.animations.empty()) found["idle"].frames = order;
    found.erase("");
    sheet.animations.merge(found);
}

void restore_frame_order(doc::SpriteSheet& sheet) {
    const std::vector<NumberedName> names = numbered_names(sheet);
    std::map<int, std::size_t> by_number;
    for (std::size_t at = 0; at < names.size(); ++at) {
        const NumberedName& name = names[at];
        if (!name.number || name.stem != names.front().stem) return;
        if (!by_number.emplace(*name.number, at).second) return;
    }
    std::vector<doc::SpriteFrame> frames;
    frames.reserve(names.size());
    for (const auto& [number, at] : by_number) frames.push_back(std::move(sheet.frames[at]));
    sheet.frames = std::move(frames);
}

void note_export_faults(Sources& sources, const doc::SpriteSheet& sheet,
                        const std::vector<aseprite::Tag>& tags) {
    const auto [fault, option] = export_fault(sheet, tags);
    if (fault.empty()) return;
    sources.warn(sheet.place,
                 "{}, so animations may show the wrong pictures; export all frames again with {} "
                 "off",
                 fault, option);
}

}  // namespace lintel
