#include "check/lint/scripts.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>
#include <utility>
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "script/vm.hpp"

namespace lintel::check {
namespace {

template <typename Table>
std::vector<std::string_view> keys_of(const Table& table) {
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& [key, value] : table) keys.emplace_back(key);
    return keys;
}

std::optional<std::string> fault_of_module(const Content& content, const std::string& name) {
    std::string key = lower(name);
    std::replace(key.begin(), key.end(), '/', '.');
    // The engine has menus of its own.
    if (content.modules.contains(key) || key.starts_with("menus.") ||
        key.starts_with("lintel.menus."))
        return std::nullopt;
    return fmt::format("there is no module {}{}; put it in the game's scripts folder",
                       in_quotes(name), did_you_mean(key, keys_of(content.modules)));
}

std::optional<std::string> fault_of_sound(const Content& content, const std::string& name) {
    if (content.sound_names.contains(lower(name))) return std::nullopt;
    return fmt::format("there is no sound {}{}; put it in the game's sounds or music folder",
                       in_quotes(name), did_you_mean(name, keys_of(content.sound_names)));
}

std::optional<std::string> fault_of_item(const Content& content, const std::string& name) {
    std::vector<std::string_view> names;
    names.reserve(content.items.size());
    for (const Item& item : content.items) names.emplace_back(item.name);
    if (std::find(names.begin(), names.end(), lower(name)) != names.end()) return std::nullopt;
    return fmt::format("there is no item {}{}; describe it under [items] in lintel.toml",
                       in_quotes(name), did_you_mean(name, names));
}

std::optional<std::string> fault_of_event(const std::string& name) {
    const std::vector<std::string_view> names =
        split("enter tick draw talk touch hit died switch take", " ");
    if (std::find(names.begin(), names.end(), name) != names.end()) return std::nullopt;
    return fmt::format("there is no event {}{}; use one of: {}", in_quotes(name),
                       did_you_mean(name, names), fmt::join(names, ", "));
}

const Map* map_called(const Content& content, const std::string& name) {
    if (const auto found = content.map_names.find(name); found != content.map_names.end())
        return &content.maps[found->second];
    const auto found = std::find_if(content.maps.begin(), content.maps.end(), [&](const Map& map) {
        return lower(map.name) == name || lower(map.key) == name;
    });
    return found == content.maps.end() ? nullptr : &*found;
}

/// `own` is null for a module, which may run in any map.
std::optional<std::string> fault_of_destination(const Content& content, const Map* own,
                                                const std::string& to) {
    const std::size_t mark = std::min(to.rfind('#'), to.size());
    const std::string_view file = trim(std::string_view(to).substr(0, mark));
    const std::string_view spot = trim(std::string_view(to).substr(std::min(mark + 1, to.size())));
    const Map* map = file.empty() ? own : map_called(content, lower(file));
    if (map == nullptr && !file.empty())
        return fmt::format("there is no map {}, so this leads nowhere; correct the path",
                           in_quotes(file));
    if (map == nullptr || spot.empty()) return std::nullopt;
    std::vector<std::string_view> names;
    for (const Marker& marker : map->markers.all()) names.emplace_back(marker.name);
    for (const Label& label : map->labels) names.emplace_back(label.name);
    if (std::any_of(names.begin(), names.end(),
                    [&](auto name) { return lower(name) == lower(spot); }))
        return std::nullopt;
    return fmt::format(
        "{} has no object {}{}, so this leads nowhere; give that name to the spot to "
        "arrive at",
        in_quotes(map->name), in_quotes(spot), did_you_mean(spot, names));
}

void find_unknown_names(const Content& content, const Map* own, const ScriptText& text,
                        Findings& findings) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto name = text.literal(text.argument(at + 1));
        if (!name) continue;
        std::optional<std::string> fault;
        if (text.is_global(at, "require")) fault = fault_of_module(content, *name);
        if (text.reads(at - 2, "map . go")) fault = fault_of_destination(content, own, *name);
        if (text.reads(at - 2, "sound . play") || text.reads(at - 2, "sound . music"))
            fault = fault_of_sound(content, *name);
        if (text.is_global(at, "on")) fault = fault_of_event(*name);
        if (text.reads(at - 2, "items . give") || text.reads(at - 2, "items . spend") ||
            text.reads(at - 2, "items . count"))
            fault = fault_of_item(content, *name);
        if (fault) findings.error(text.at(at, std::move(*fault)));
    }
}

const ActorDef* actor_called(const Map& map, std::string_view name) {
    const std::string wanted = lower(name);
    const auto found = std::find_if(
        map.actors.begin(), map.actors.end(),
        [&](const PlacedActor& at) { return lower(map.label(at.def.name).name) == wanted; });
    return found == map.actors.end() ? nullptr : &found->def;
}

/// Whether the game remembers the event, so that it never comes again.
bool happens_once(std::string_view event, const ActorDef& actor,
                  const ActorProperties& properties) {
    if (properties.flag == FlagId::none) return false;
    if (event == "died") return true;
    return event == "switch" &&
           (actor.kind == ActorKind::chest || actor.kind == ActorKind::gate || properties.stays_on);
}

class EffectFinder {
public:
    EffectFinder(const Content& content, const Map& map, const ScriptText& text)
        : content_(content), map_(map), text_(text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text.reads(at + 1, "= map . find (")) {
                if (const auto name = text.literal(at + 6))
                    variables_[text.word(at)] = lower(*name);
            }
        }
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (auto change = change_at(at)) changes_.emplace(at, std::move(*change));
        }
    }

    void read_handler(std::size_t at, Findings& findings) const {
        const auto event = text_.literal(at + 2);
        const auto subject = name_at(at + 4);
        const ActorDef* cause = event && subject ? actor_called(map_, *subject) : nullptr;
        if (cause == nullptr || !happens_once(*event, *cause, content_.properties_of(*cause)))
            return;
        const auto first = changes_.lower_bound(at);
        const auto last = changes_.lower_bound(text_.past_brackets(at + 1));
        for (auto change = first; change != last; ++change) {
            const auto is_alike = [&](const auto& other) { return other.second == change->second; };
            // The same change elsewhere is taken to restore it.
            if (std::any_of(changes_.begin(), first, is_alike) ||
                std::any_of(last, changes_.end(), is_alike))
                continue;
            findings.warn(text_.at(
                change->first,
                fmt::format("what befalls {} is remembered, but this change to {} lasts only until "
                            "the hero leaves or the game is loaded; wire the two with 'target', or "
                            "make the change again as the map begins",
                            in_quotes(*subject), change->second)));
        }
    }

private:
    /// The name of the thing that a string, or a variable set by `map.find`, means.
    std::optional<std::string> name_at(std::size_t at) const {
        if (const auto name = text_.literal(at)) return lower(*name);
        const auto found = variables_.find(text_.word(at));
        return found == variables_.end() ? std::nullopt : std::optional(found->second);
    }

    /// What is changed at `at`, as a message names it, if the game will not remember that.
    std::optional<std::string> change_at(std::size_t at) const {
        if (text_.reads(at, "map . set_tile")) return "the tiles";
        const bool is_turned = text_.reads(at, ". on =") && !text_.reads(at + 3, "=");
        const bool is_set = (text_.reads(at, ". hidden =") || text_.reads(at, ". solid =")) &&
                            !text_.reads(at + 3, "=");
        if (!is_turned && !is_set && !text_.reads(at, ": remove (")) return std::nullopt;
        const auto name = name_at(text_.reads(at - 4, "find (") ? at - 2 : at - 1);
        const ActorDef* thing = name ? actor_called(map_, *name) : nullptr;
        if (thing == nullptr || (is_turned && content_.properties_of(*thing).flag != FlagId::none))
            return std::nullopt;
        return in_quotes(*name);
    }

    const Content& content_;
    const Map& map_;
    const ScriptText& text_;
    std::map<std::string_view, std::string> variables_;
    std::map<std::size_t, std::string> changes_;  ///< By token.
};

}  // namespace

ScriptText::ScriptText(const Script& script) : script_(script) {
    LuaTokens source(script.text);
    const char* counted = script.text.data();
    int line = 1;
    for (LuaToken token = source.next(); token.kind != LuaToken::Kind::end; token = source.next()) {
        const char* start = token.text.data();
        line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
        tokens_.push_back(token);
        lines_.push_back(line);
    }
}

bool ScriptText::reads(std::size_t at, std::string_view pattern) const {
    for (; !pattern.empty(); ++at) {
        const std::string_view piece = pattern.substr(0, pattern.find(' '));
        if (at >= size() || tokens_[at].kind == LuaToken::Kind::string || tokens_[at].text != piece)
            return false;
        pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
    }
    return true;
}

bool ScriptText::is_global(std::size_t at, std::string_view word) const {
    if (!reads(at, word)) return false;
    const bool is_member = reads(at - 1, ":") || (reads(at - 1, ".") && !reads(at - 2, "."));
    return !is_member && !reads(at - 1, "function");
}

std::optional<std::string> ScriptText::literal(std::size_t at) const {
    if (at >= size() || tokens_[at].kind != LuaToken::Kind::string || reads(at + 1, ". .") ||
        reads(at - 1, "."))
        return std::nullopt;
    std::string_view text = tokens_[at].text;
    if (*(text.data() - 1) == '[') {
        if (text.starts_with('\n')) text.remove_prefix(1);
        return std::string(text);
    }
    constexpr std::string_view escapes = "nt\\\"'";
    constexpr std::string_view meanings = "\n\t\\\"'";
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != '\\') {
            plain += text[index];
            continue;
        }
        const std::size_t escape =
            ++index < text.size() ? escapes.find(text[index]) : escapes.size();
        if (escape >= escapes.size()) return std::nullopt;
        plain += meanings[escape];
    }
    return plain;
}

std::size_t ScriptText::past_brackets(std::size_t at) const {
    int depth = 0;
    do {
        if (reads(at, "(") || reads(at, "{")) ++depth;
        if (reads(at, ")") || reads(at, "}")) --depth;
    } while (++at < size() && depth > 0);
    return at;
}

std::string_view ScriptText::word(std::size_t at) const {
    return at < size() && tokens_[at].kind == LuaToken::Kind::word ? tokens_[at].text : "";
}

Diagnostic ScriptText::at(std::size_t token, std::string message) const {
    return {script_.file, lines_[token], std::move(message)};
}

void check_scripts_and_texts(const Content& content, std::vector<Diagnostic> spoken,
                             Findings& findings) {
    const auto read = [&](const Script& script, const Map* own) {
        if (auto error = syntax_error_of(script)) return findings.error(std::move(*error));
        const ScriptText text(script);
        find_unknown_names(content, own, text, findings);
        list_spoken(text, spoken);
        if (own != nullptr) find_passing_effects(content, *own, text, findings);
    };
    for (const auto& [name, script] : content.modules) read(script, nullptr);
    for (const Map& map : content.maps) {
        if (map.script) read(*map.script, &map);
    }
    find_missing_translations(content, spoken, findings);
}

void find_passing_effects(const Content& content, const Map& map, const ScriptText& text,
                          Findings& findings) {
    const EffectFinder finder(content, map, text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.is_global(at, "on") && text.reads(at + 1, "(")) finder.read_handler(at, findings);
    }
}

void list_spoken(const ScriptText& text, std::vector<Diagnostic>& spoken) {
    const auto add = [&](std::size_t at) {
        if (auto words = text.literal(at)) spoken.push_back(text.at(at, std::move(*words)));
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_question = text.is_global(at, "ask");
        const bool is_speech = is_question || text.is_global(at, "say");
        if (!is_speech && !text.is_global(at, "tr")) continue;
        add(text.argument(at + 1));
        if (!is_speech || !text.reads(at + 1, "(")) continue;
        const std::size_t end = text.past_brackets(at + 1);
        for (std::size_t inner = at + 2; inner < end; ++inner) {
            if (text.reads(inner, "(")) inner = text.past_brackets(inner);
            const bool starts_choice =
                is_question && inner > at + 2 && (text.reads(inner, "{") || text.reads(inner, ","));
            if (starts_choice) add(inner + 1);
            if (text.reads(inner, "name =")) add(inner + 2);
        }
    }
}

void find_missing_translations(const Content& content, const std::vector<Diagnostic>& spoken,
                               Findings& findings) {
    for (const Language& language : std::span(content.languages).subspan(1)) {
        // A text that was edited leaves its old translation behind.
        std::set<std::string_view> unused;
        for (const auto& [original, translation] : language.translations) unused.insert(original);
        for (const Diagnostic& text : spoken) unused.erase(text.message);
        constexpr std::size_t max_compared = 200;
        if (unused.size() > max_compared) unused.clear();
        for (const auto& [file, line, text] : spoken) {
            if (trim(text).empty() || language.translations.contains(text)) continue;
            findings.warn(
                {file, line,
                 fmt::format("{}{} has no translation in {}; add it under [text] in {}",
                             in_quotes(text), did_you_mean(text, {unused.begin(), unused.end()}),
                             in_quotes(language.code), language.file)});
        }
    }
}

}  // namespace lintel::check
