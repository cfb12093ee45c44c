#include "import/sprite/layout.hpp"

#include <fmt/format.h>
#include <numeric>
#include "schema/limits.hpp"

namespace lintel {
namespace {

struct NamedLayout {
    std::string_view names;  ///< With no separators within each.
    GridLayout::Kind kind;
    std::string_view rows;
};

constexpr auto named_layouts = std::to_array<NamedLayout>({
    {"rpgmaker rpgmakervx rpgmakervxace rpgmakermv rpgmakermz", GridLayout::Kind::rpgmaker,
     "down left right up"},
    {"rpgmakerxp", GridLayout::Kind::rpgmaker_xp, "down left right up"},
    {"rpgmaker2000 rpgmaker2003", GridLayout::Kind::rpgmaker, "up right down left"},
    {"lpc", GridLayout::Kind::lpc, "up left down right"},
});

bool is_among(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, " "), word) > 0;
}

/// Takes the number of a phrase such as "4 frames" off the end of the words before "frames".
int take_length(std::vector<std::string>& words, const SourceLocation& place) {
    const auto length =
        words.empty() ? std::nullopt : parse_int(words.back(), 1, limits::sprite_frames);
    if (!length)
        reject(place, "'layout' has 'frames' with no count; write it as in \"(4 frames)\"");
    words.pop_back();
    return *length;
}

/// The names of the rows or columns. With commas between them, a name may hold spaces. What else
/// the text says goes into `layout`.
std::vector<std::string> layout_items(std::string_view text, const SourceLocation& place,
                                      GridLayout& layout) {
    constexpr std::string_view column_words = "column columns col cols";
    const std::string_view separators = " \t\r\n:=()[]\"'/|;>";
    const bool has_commas = text.find(',') != std::string_view::npos;
    std::vector<std::string> items;
    for (const std::string_view part : split(text, ",")) {
        std::vector<std::string> words;
        for (const std::string_view word : split(part, separators)) {
            if (is_among(lower(word), column_words)) {
                layout.is_by_column = true;
            } else if (is_among(lower(word), "frame frames")) {
                layout.length = take_length(words, place);
            } else if (!is_among(lower(word), "by row rows")) {
                words.emplace_back(word);
            }
        }
        if (has_commas && !words.empty()) words = {fmt::format("{}", fmt::join(words, "_"))};
        items.insert(items.end(), words.begin(), words.end());
    }
    return items;
}

/// The facings in "down-left-right-up" or in "DLRU"; or else the item as it is.
std::vector<std::string> facings_run_together(const std::string& item) {
    const auto are_facings = [](const std::vector<std::string>& words) {
        return words.size() > 2 && std::ranges::all_of(words, [](auto& word) {
                   return facing_called(word, Facing::right).has_value();
               });
    };
    if (auto words = words_in_name(item); are_facings(words)) return words;
    std::vector<std::string> initials;
    for (const char letter : lower(item)) initials.emplace_back(1, letter);
    return are_facings(initials) ? initials : std::vector{item};
}

AnimationName parse_line(const std::string& item, const doc::Property& text, Facing side) {
    AnimationName name(item, side);
    if (const auto facing = facing_called(lower(item), side)) {
        name.words.clear();
        name.facing = facing;
    }
    if (name.facing || name.has_pose_word()) return name;
    const auto is_facing = [&](auto& word) { return facing_called(word, side).has_value(); };
    constexpr std::string_view skipped =
        "skip none ne nw se sw northeast northwest southeast southwest upleft upright downleft "
        "downright";
    if (std::ranges::all_of(name.words, is_facing) || is_among(lower(item), skipped))
        return {"", side};
    reject(text.place,
           "'layout' has {}{}, which is no facing or pose; make it \"rpgmaker\", \"lpc\", or an "
           "order such as \"down left right up\" or \"columns: down up side\"",
           in_quotes(item),
           did_you_mean(item, split("rpgmaker lpc down left right up side columns skip", " ")));
}

}  // namespace

GridLayout parse_layout(const doc::Property& text, Facing side) {
    GridLayout layout;
    const std::string joined = fmt::format("{}", fmt::join(words_in_name(text.value), ""));
    std::string_view order = text.value;
    for (const NamedLayout& named : named_layouts) {
        if (!is_among(joined, named.names)) continue;
        layout.kind = named.kind;
        order = named.rows;
    }
    std::vector<std::string> items = layout_items(order, text.place, layout);
    if (items.size() == 1) items = facings_run_together(items.front());
    std::set<std::string> seen;
    for (const std::string& item : items) {
        const std::string key = layout.lines.emplace_back(parse_line(item, text, side)).key();
        if (!key.empty() && !seen.insert(key).second)
            reject(text.place, "'layout' has {} twice; write 'skip' for a row that is not used",
                   in_quotes(key));
    }
    if (seen.empty())
        reject(text.place, "'layout' names no facing; list them, as in \"down left right up\"");
    return layout;
}

void share_among_facings(doc::SpriteSheet& sheet, const doc::Property& text, Facing side) {
    const GridLayout layout = parse_layout(text, side);
    if (sheet.animations.empty()) {
        std::vector<int>& all = sheet.animations["walk"].frames;
        all.resize(sheet.frames.size());
        std::iota(all.begin(), all.end(), 0);
    } else if (const auto idle = sheet.animations.find("idle");
               idle != sheet.animations.end() && idle->second.typed_name.empty()) {
        // No name in the atlas is a pose's, so its frames were made into one loop.
        sheet.animations = {{"walk", idle->second}};
    }
    const std::size_t count = layout.lines.size();
    std::map<std::string, doc::Animation> parts;
    std::erase_if(sheet.animations, [&](const auto& entry) {
        const std::vector<int>& frames = entry.second.frames;
        if (facing_of(entry.first) || entry.second.is_pingpong || frames.size() % count != 0)
            return false;
        const std::size_t length = frames.size() / count;
        for (std::size_t line = 0; line < count; ++line) {
            if (!layout.lines[line].facing) continue;
            const auto part = std::span(frames).subspan(line * length, length);
            doc::Animation& made = parts[animation_name(entry.first, layout.lines[line].facing)] =
                copy_of(sheet, entry.first);
            made.frames.assign(part.begin(), part.end());
        }
        return true;
    });
    const bool is_order =
        layout.kind != GridLayout::Kind::lpc && !layout.is_by_column && !layout.length &&
        std::ranges::all_of(layout.lines, [](auto& line) { return line.words.empty(); });
    if (parts.empty() || !is_order) {
        reject(text.place,
               "this file is no grid, so 'layout' can only be an order of facings that share its "
               "animations' frames equally; mend it, or remove it");
    }
    sheet.animations.merge(parts);
}

}  // namespace lintel
