#include "import/sprite/animation_names.hpp"

#include <fmt/format.h>
#include "core/direction.hpp"

namespace lintel {
namespace {

using Words = std::vector<std::string>;

struct PoseSynonyms {
    Pose pose;
    std::string_view words;  ///< The best first.
    bool plays_once = false;
};

constexpr auto pose_synonyms = std::to_array<PoseSynonyms>({
    {Pose::idle, "stand standing idling still closed off"},
    {Pose::walk, "walking move moving run running fly flying"},
    {Pose::attack, "attacking atk slash swing sword strike melee"},
    {Pose::jump, "jumping hop"},
    {Pose::push, "pushing"},
    {Pose::lift, "lifting pickup grab"},
    {Pose::carry, "carrying"},
    {Pose::swim, "swimming"},
    {Pose::dive, "diving"},
    {Pose::fall, "falling"},
    {Pose::hurt, "hit damage damaged"},
    {Pose::die, "death dying dead faint", true},
    {Pose::on, "open opening opened", true},
    {Pose::on, "pressed active lit"},
});

/// In the order of `Facing`.
constexpr std::array<std::string_view, 4> facing_synonyms{"up north back u n", "right east r e",
                                                          "down south front d s", "left west l w"};
constexpr std::array<std::string_view, 3> side_words{"side", "sideways", "profile"};
constexpr std::array<std::string_view, 5> filler_words{"anim", "animation", "cycle", "facing",
                                                       "loop"};

std::optional<Pose> pose_called(std::string_view word) {
    static const auto poses = [] {
        std::map<std::string_view, Pose> all;
        for (int pose = 0; pose < pose_count; ++pose)
            all[pose_names[pose]] = static_cast<Pose>(pose);
        for (const PoseSynonyms& row : pose_synonyms) {
            for (const std::string_view synonym : split(row.words, " ")) all[synonym] = row.pose;
        }
        return all;
    }();
    const auto found = poses.find(word);
    return found == poses.end() ? std::nullopt : std::optional(found->second);
}

bool is_long_facing(std::string_view word) {
    return word.size() > 1 && facing_called(word, Facing::right);
}

/// Splits a pose and a facing that are run together, as in "walkdown".
void add_unglued(std::string_view word, Words& words) {
    constexpr std::size_t longest_pair = 17;
    for (std::size_t cut = 2; cut + 2 <= word.size() && word.size() <= longest_pair; ++cut) {
        const std::string_view head = word.substr(0, cut);
        const std::string_view tail = word.substr(cut);
        if ((pose_called(head) && is_long_facing(tail)) ||
            (pose_called(tail) && is_long_facing(head))) {
            words.emplace_back(head);
            words.emplace_back(tail);
            return;
        }
    }
    words.emplace_back(word);
}

/// `words` less one of each of `affix`. Unset if any is not there.
std::optional<Words> without_words(Words words, const Words& affix) {
    for (const std::string& word : affix) {
        const auto found = std::ranges::find(words, word);
        if (found == words.end()) return std::nullopt;
        words.erase(found);
    }
    return words;
}

using ParsedNames = std::map<std::string, AnimationName>;

/// What stands beside the pose in the names of standing and walking animations, and how often.
std::map<Words, int> count_affixes(const ParsedNames& names) {
    // A longer name is no pose with a prefix, and would be slow to try.
    constexpr std::size_t max_words = 12;
    std::map<Words, int> counts;
    std::map<Words, int> beside_facings;
    for (const auto& [key, name] : names) {
        if (name.words.size() > max_words) continue;
        if (name.facing && !name.has_pose_word()) ++beside_facings[name.words];
        for (const std::string& word : name.words) {
            const std::optional<Pose> pose = pose_called(word);
            if (pose != Pose::idle && pose != Pose::walk) continue;
            // In "fly_idle", the fly is the character.
            counts[*without_words(name.words, {word})] += pose_named_by(word) ? 2 : 1;
        }
    }
    std::erase_if(beside_facings, [](const auto& entry) { return entry.second < 2; });
    return counts.empty() ? beside_facings : counts;
}

/// The first few.
std::string list_of_affixes(const std::vector<Words>& affixes) {
    constexpr std::size_t most = 8;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < std::min(affixes.size(), most); ++at)
        names.push_back(in_quotes(fmt::format("{}", fmt::join(affixes[at], "_"))));
    return fmt::format("{}{}", fmt::join(names, ", "), affixes.size() > most ? " and more" : "");
}

/// The words that mark the main character's animations. None, if plain names are in use.
Words guess_affix(Sources& sources, const SourceLocation& place, const ParsedNames& names) {
    const std::map<Words, int> counts = count_affixes(names);
    if (counts.empty() || counts.contains({})) return {};
    const auto best = std::ranges::max_element(counts, {}, [](auto& one) { return one.second; });
    std::vector<Words> characters{best->first};
    for (const auto& [affix, count] : counts) {
        if (2 * count > best->second && !without_words(affix, best->first))
            characters.push_back(affix);
    }
    if (characters.size() > 1) {
        sources.warn(place,
                     "the sheet holds several characters ({}), and the first of those is shown; "
                     "choose one with 'character' under [sprites.NAME]",
                     list_of_affixes(characters));
    }
    return best->first;
}

/// Those that have all the words of `affix`, less those words.
ParsedNames names_with(const ParsedNames& names, const Words& affix) {
    ParsedNames kept;
    for (const auto& [key, name] : names) {
        if (auto words = without_words(name.words, affix))
            kept.emplace(key, name).first->second.words = std::move(*words);
    }
    return kept;
}

[[noreturn]] void reject_character(const doc::Property& character, const ParsedNames& names) {
    std::vector<Words> known;
    for (const auto& [affix, count] : count_affixes(names)) {
        if (!affix.empty()) known.push_back(affix);
    }
    reject(character.place, "no tag or frame is named after the character {}; {}",
           in_quotes(character.value),
           known.empty() ? "use a word of their names, or set a 'layout' for a grid"
                         : "use one of: " + list_of_affixes(known));
}

bool has_any_facing_of(const doc::SpriteSheet& sheet, std::string_view base) {
    return std::ranges::any_of(names_in_all_facings(base),
                               [&](auto& name) { return sheet.animations.contains(name); });
}

/// Copies `source`, in all its facings, to a pose that the sheet lacks.
void fill_pose(doc::SpriteSheet& sheet, const PoseSynonyms& row, std::string_view source) {
    const std::string_view pose = pose_names[static_cast<int>(row.pose)];
    if (!has_any_facing_of(sheet, source) || has_any_facing_of(sheet, pose)) return;
    for (const std::string& name : names_in_all_facings(source)) {
        if (!sheet.animations.contains(name)) continue;
        doc::Animation& copy = sheet.animations[animation_name(pose, facing_of(name))] =
            copy_of(sheet, name);
        if (row.plays_once && copy.repeats == 0) copy.repeats = 1;
    }
}

/// Animations that are named only for a facing are the walks, or else the standing poses.
void fill_from_bare_facings(doc::SpriteSheet& sheet) {
    const auto is_drawn = [&](std::string_view name) {
        return sheet.animations.contains(std::string(name));
    };
    const std::string_view pose = has_any_facing_of(sheet, "walk") ? "idle" : "walk";
    if (std::ranges::count_if(facing_names, is_drawn) < 2 || has_any_facing_of(sheet, pose)) return;
    for (const Facing facing : all_facings) {
        if (is_drawn(name_of(facing)))
            sheet.animations[animation_name(pose, facing)] =
                copy_of(sheet, std::string(name_of(facing)));
    }
}

}  // namespace

std::string animation_name(std::string_view base, std::optional<Facing> facing) {
    return facing ? std::string(base).append("_").append(name_of(*facing)) : std::string(base);
}

std::optional<Facing> facing_of(std::string_view animation) {
    const std::size_t joint = animation.rfind('_');
    if (joint == std::string_view::npos) return std::nullopt;
    const auto* found = std::ranges::find(facing_names, animation.substr(joint + 1));
    if (found == facing_names.end()) return std::nullopt;
    return static_cast<Facing>(found - facing_names.begin());
}

std::string_view without_facing(std::string_view animation) {
    return facing_of(animation) ? animation.substr(0, animation.rfind('_')) : animation;
}

std::optional<Pose> pose_named_by(std::string_view animation) {
    const auto* found = std::ranges::find(pose_names, without_facing(animation));
    if (found == pose_names.end()) return std::nullopt;
    return static_cast<Pose>(found - pose_names.begin());
}

std::array<std::string, 5> names_in_all_facings(std::string_view base) {
    std::array<std::string, 5> names{std::string(base)};
    for (const Facing facing : all_facings)
        names[1 + static_cast<int>(facing)] = animation_name(base, facing);
    return names;
}

std::string animation_key(std::string_view typed) {
    return lower(fmt::format("{}", fmt::join(split(trim(typed), " -_"), "_")));
}

std::vector<std::string> words_in_name(std::string_view typed) {
    enum Sort : std::uint8_t { other, digit, small, capital };
    const auto sort_of = [](char letter) {
        if (letter >= '0' && letter <= '9') return digit;
        if (letter >= 'A' && letter <= 'Z') return capital;
        const bool is_ascii = static_cast<unsigned char>(letter) < 0x80;
        return (letter >= 'a' && letter <= 'z') || !is_ascii ? small : other;
    };
    std::string spaced;
    Sort before = other;
    for (const char letter : typed) {
        const Sort sort = sort_of(letter);
        if (sort != before && (before != capital || sort != small)) spaced += ' ';
        if (sort != other) spaced += letter;
        before = sort;
    }
    Words words;
    for (std::string_view word : split(spaced, " ")) {
        while (word.size() > 1 && word.front() == '0') word.remove_prefix(1);
        add_unglued(lower(word), words);
    }
    return words;
}

std::optional<Facing> facing_called(std::string_view word, Facing side) {
    static const auto facings = [] {
        std::map<std::string_view, Facing> all;
        for (const Facing facing : all_facings) {
            for (const auto synonym : split(facing_synonyms[static_cast<int>(facing)], " "))
                all[synonym] = facing;
        }
        return all;
    }();
    if (std::ranges::count(side_words, word) > 0) return side;
    const auto found = facings.find(word);
    return found == facings.end() ? std::nullopt : std::optional(found->second);
}

AnimationName::AnimationName(std::string_view typed, Facing side) : words(words_in_name(typed)) {
    // A frame's name often repeats its folder's, as in "walk-up/walk-up-1.png".
    std::set<std::string> seen;
    std::erase_if(words, [&](const std::string& word) {
        return std::ranges::count(filler_words, word) > 0 ||
               (!parse_number(word) && !seen.insert(word).second);
    });
    // Two facings make a diagonal, which is not played. An initial counts only after the pose.
    const auto count = std::ranges::count_if(words, is_long_facing);
    auto found = count == 1 ? std::ranges::find_if(words, is_long_facing) : words.end();
    if (count == 0 && words.size() > 1 && pose_called(words[words.size() - 2])) --found;
    if (found != words.end()) facing = facing_called(*found, side);
    if (facing) words.erase(found);
}

std::string AnimationName::key() const {
    if (words.empty() && facing) return std::string(name_of(*facing));
    return animation_name(fmt::format("{}", fmt::join(words, "_")), facing);
}

bool AnimationName::has_pose_word() const {
    return std::ranges::any_of(words, [](auto& word) { return pose_called(word).has_value(); });
}

doc::Animation copy_of(const doc::SpriteSheet& sheet, const std::string& name) {
    doc::Animation copy = sheet.animations.at(name);
    copy.former_names.insert(copy.former_names.begin(), name);
    return copy;
}

void add_plain_names(Sources& sources, doc::SpriteSheet& sheet, const doc::Property& character,
                     Facing side) {
    ParsedNames names;
    for (const auto& [key, animation] : sheet.animations) {
        if (!animation.typed_name.empty()) names.try_emplace(key, animation.typed_name, side);
    }
    const bool is_chosen = !character.value.empty();
    if (is_chosen) {
        ParsedNames own = names_with(names, words_in_name(character.value));
        if (own.empty()) reject_character(character, names);
        names = std::move(own);
        std::erase_if(sheet.animations, [&](auto& entry) { return !names.contains(entry.first); });
    }
    // A character with no pose in its names, such as a coin, is one loop.
    if (is_chosen && count_affixes(names).empty())
        sheet.animations.try_emplace("idle", copy_of(sheet, names.begin()->first));
    for (const auto& [key, name] : names_with(names, guess_affix(sources, sheet.place, names))) {
        const std::string plain = name.key();
        if (!plain.empty() && !sheet.animations.contains(plain))
            sheet.animations[plain] = copy_of(sheet, key);
    }
}

void add_pose_synonyms(doc::SpriteSheet& sheet) {
    for (const PoseSynonyms& row : pose_synonyms) {
        std::vector<std::string_view> words = split(row.words, " ");
        words.insert(words.begin(), pose_names[static_cast<int>(row.pose)]);
        for (const std::string_view word : words) {
            fill_pose(sheet, row, word);
            fill_pose(sheet, row, fmt::format("{}_1", word));
        }
    }
    fill_from_bare_facings(sheet);
}

}  // namespace lintel
