#include <fmt/format.h>
#include "check/lint/lint.hpp"
#include "content/lua_tokens.hpp"
#include "script/vm.hpp"

namespace lintel::check {
namespace {

/// A script as a list of tokens, in which to look for plain calls with literal arguments.
class ScriptText {
public:
    /// `script` must outlive it.
    explicit ScriptText(const Script& script) : script_(script) {
        LuaTokens source(script.text);
        const char* counted = script.text.data();
        int line = 1;
        for (auto token = source.next(); token.kind != LuaToken::Kind::end; token = source.next()) {
            const char* start = token.text.data();
            line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
            tokens_.push_back(token);
            lines_.push_back(line);
        }
    }

    std::size_t size() const { return tokens_.size(); }

    /// Whether these words and signs, parted by spaces, start at token `at`.
    bool matches(std::size_t at, std::string_view pattern) const {
        for (; !pattern.empty(); ++at) {
            const std::string_view piece = pattern.substr(0, pattern.find(' '));
            if (at >= size() || is(at, LuaToken::Kind::string) || tokens_[at].text != piece)
                return false;
            pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
        }
        return true;
    }

    /// Whether that word, and no member or definition of that name, is at `at`.
    bool is_global(std::size_t at, std::string_view name) const {
        if (!matches(at, name) || matches(at - 1, ":") || matches(at - 1, "function")) return false;
        return !matches(at - 1, ".") || matches(at - 2, ".");
    }

    /// The string at `at`, if it is all of an argument and has only simple escapes.
    std::optional<std::string> literal(std::size_t at) const {
        if (!is(at, LuaToken::Kind::string) || matches(at + 1, ". .") || matches(at - 1, "."))
            return std::nullopt;
        const std::string_view text = tokens_[at].text;
        if (*(text.data() - 1) == '[')
            return std::string(text.substr(text.starts_with('\n') ? 1 : 0));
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

    /// Where the first argument is, of a call whose name is at `at`.
    std::size_t argument(std::size_t at) const { return matches(at + 1, "(") ? at + 2 : at + 1; }

    /// The token after the bracket that closes the one at `at`.
    std::size_t past_brackets(std::size_t at) const {
        int depth = 0;
        do {
            if (matches(at, "(") || matches(at, "{")) ++depth;
            if (matches(at, ")") || matches(at, "}")) --depth;
        } while (++at < size() && depth > 0);
        return at;
    }

    /// Empty if it is no word.
    std::string_view word(std::size_t at) const {
        return is(at, LuaToken::Kind::word) ? tokens_[at].text : "";
    }

    Diagnostic at(std::size_t token, std::string message) const {
        return {script_.file, lines_[token], std::move(message)};
    }

private:
    bool is(std::size_t at, LuaToken::Kind kind) const {
        return at < size() && tokens_[at].kind == kind;
    }

    const Script& script_;
    std::vector<LuaToken> tokens_;
    std::vector<int> lines_;
};

/// What is wrong with a name in a script; unset if nothing is.
using Fault = std::optional<std::string>;
using Names = std::vector<std::string_view>;

/// `key` is `name` as `known` would spell it.
Fault fault_of_name(std::string_view noun, std::string_view name, std::string_view key,
                    const Names& known, std::string_view remedy) {
    if (std::ranges::find(known, key) != known.end()) return std::nullopt;
    return fmt::format("there is no {} {}{}; {}", noun, in_quotes(name), did_you_mean(key, known),
                       remedy);
}

const Map* map_called(const Content& content, const std::string& name) {
    if (const auto found = content.map_names.find(name); found != content.map_names.end())
        return &content.maps[found->second];
    const auto found = std::ranges::find_if(content.maps, [&](const Map& map) {
        return lower(map.name) == name || lower(map.key) == name;
    });
    return found == content.maps.end() ? nullptr : &*found;
}

/// `own` is null for a module, which may run in any map.
Fault fault_of_destination(const Content& content, const Map* own, std::string_view to) {
    const std::size_t mark = std::min(to.rfind('#'), to.size());
    const std::string_view file = trim(to.substr(0, mark));
    const std::string_view spot = trim(to.substr(std::min(mark + 1, to.size())));
    const Map* map = file.empty() ? own : map_called(content, lower(file));
    if (map == nullptr && !file.empty())
        return fmt::format("there is no map {}, so this leads nowhere; correct the path",
                           in_quotes(file));
    if (map == nullptr || spot.empty()) return std::nullopt;
    Names names;
    for (const Marker& marker : map->markers.all()) names.emplace_back(marker.name);
    for (const Label& label : map->labels) names.emplace_back(label.name);
    if (std::ranges::count(names, lower(spot), lower) > 0) return std::nullopt;
    return fmt::format(
        "{} has no object {}{}, so this leads nowhere; give that name to the spot to arrive at",
        in_quotes(map->name), in_quotes(spot), did_you_mean(spot, names));
}

/// Checks `name`, the first argument of the function whose name is at `at`.
Fault fault_of_call(const Content& content, const Map* own, const ScriptText& text, std::size_t at,
                    const std::string& name) {
    const auto calls = [&](std::string_view member) { return text.matches(at - 2, member); };
    std::string key = lower(name);
    Names known;
    if (calls("map . go")) return fault_of_destination(content, own, name);
    if (calls("sound . play") || calls("sound . music")) {
        for (const auto& [sound, id] : content.sound_names) known.emplace_back(sound);
        return fault_of_name("sound", name, key, known,
                             "put it in the game's sounds or music folder");
    }
    if (calls("items . give") || calls("items . spend") || calls("items . count")) {
        for (const Item& item : content.items) known.emplace_back(item.name);
        return fault_of_name("item", name, key, known, "describe it under [items] in lintel.toml");
    }
    if (text.is_global(at, "on")) {
        for (const EventInfo& event : event_kinds) {
            if (!event.when.empty()) known.push_back(event.name);
        }
        return fault_of_name("event", name, name, known,
                             fmt::format("use one of: {}", fmt::join(known, ", ")));
    }
    std::ranges::replace(key, '/', '.');
    const bool is_builtin = key.starts_with("menus.") || key.starts_with("lintel.menus.");
    if (!text.is_global(at, "require") || is_builtin) return std::nullopt;
    for (const auto& [module_name, script] : content.modules) known.emplace_back(module_name);
    return fault_of_name("module", name, key, known, "put it in the game's scripts folder");
}

/// Finds handlers of events that happen only once, whose changes to the map last only a visit.
class LostChangeFinder {
public:
    LostChangeFinder(const Content& content, const Map& map, const ScriptText& text)
        : content_(content), map_(map), text_(text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const auto name =
                text.matches(at + 1, "= map . find (") ? text.literal(at + 6) : std::nullopt;
            if (name) variables_[text.word(at)] = lower(*name);
        }
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (auto change = change_at(at)) changes_.emplace(at, std::move(*change));
        }
    }

    /// Checks the call of `on` that is at `at`.
    void check_handler(std::size_t at, Findings& findings) const {
        const auto event = text_.literal(at + 2);
        const auto subject = name_at(at + 4);
        const ActorDef* cause = actor_called(subject);
        if (!event || cause == nullptr) return;
        // Only an event that the game remembers never comes again.
        const ActorProperties& properties = content_.properties_of(*cause);
        const auto kind = event_kinds.find(*event);
        const bool stays_on = cause->kind == ActorKind::chest || cause->kind == ActorKind::gate ||
                              properties.stays_on;
        const bool is_final = kind == EventKind::died || (kind == EventKind::switched && stays_on);
        if (properties.flag == FlagId::none || !is_final) return;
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
                fmt::format("the game remembers what happened to {}, but this change to {} lasts "
                            "only until the hero leaves or the game is loaded; wire the two with "
                            "'target', or make the change again as the map begins",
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

    const ActorDef* actor_called(const std::optional<std::string>& name) const {
        for (const PlacedActor& placed : map_.actors) {
            if (name && lower(map_.label(placed.def.name).name) == *name) return &placed.def;
        }
        return nullptr;
    }

    /// What is changed at `at`, as a message names it, if the game will not remember that.
    std::optional<std::string> change_at(std::size_t at) const {
        if (text_.matches(at, "map . set_tile")) return "the tiles";
        const auto assigns = [&](std::string_view field) {
            return text_.matches(at, field) && !text_.matches(at + 3, "=");
        };
        const bool is_switched = assigns(". on =");
        if (!is_switched && !assigns(". hidden =") && !assigns(". solid =") &&
            !text_.matches(at, ": remove ("))
            return std::nullopt;
        const auto name = name_at(text_.matches(at - 4, "find (") ? at - 2 : at - 1);
        const ActorDef* thing = actor_called(name);
        if (thing == nullptr ||
            (is_switched && content_.properties_of(*thing).flag != FlagId::none))
            return std::nullopt;
        return in_quotes(*name);
    }

    const Content& content_;
    const Map& map_;
    const ScriptText& text_;
    std::map<std::string_view, std::string> variables_;
    std::map<std::size_t, std::string> changes_;  ///< By token.
};

/// If `say`, `ask` or `tr` is at `at`, adds its literal text, choices and speaker's name.
void list_texts(const ScriptText& text, std::size_t at, std::vector<Diagnostic>& texts) {
    const auto add = [&](std::size_t token) {
        if (auto words = text.literal(token)) texts.push_back(text.at(token, std::move(*words)));
    };
    const bool is_question = text.is_global(at, "ask");
    const bool is_speech = is_question || text.is_global(at, "say");
    if (is_speech || text.is_global(at, "tr")) add(text.argument(at));
    if (!is_speech || !text.matches(at + 1, "(")) return;
    const std::size_t end = text.past_brackets(at + 1);
    for (std::size_t inner = at + 2; inner < end; ++inner) {
        if (text.matches(inner, "(")) inner = text.past_brackets(inner);
        if (is_question && inner > at + 2 && (text.matches(inner, "{") || text.matches(inner, ",")))
            add(inner + 1);
        if (text.matches(inner, "name =")) add(inner + 2);
    }
}

void lint_script(const Content& content, const Map* own, const Script& script,
                 std::vector<Diagnostic>& texts, Findings& findings) {
    if (auto error = syntax_error_of(script)) return findings.error(std::move(*error));
    const ScriptText text(script);
    for (std::size_t at = 0; at < text.size(); ++at) {
        list_texts(text, at, texts);
        const auto name = text.literal(text.argument(at));
        if (Fault fault = name ? fault_of_call(content, own, text, at, *name) : std::nullopt)
            findings.error(text.at(at, std::move(*fault)));
    }
    if (own == nullptr) return;
    const LostChangeFinder finder(content, *own, text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.is_global(at, "on") && text.matches(at + 1, "("))
            finder.check_handler(at, findings);
    }
}

void find_missing_translations(const Language& language, const std::vector<Diagnostic>& texts,
                               Findings& findings) {
    // A text that was edited leaves its old translation behind.
    std::set<std::string_view> unused;
    for (const auto& [original, translation] : language.translations) unused.insert(original);
    for (const Diagnostic& text : texts) unused.erase(text.message);
    constexpr std::size_t max_compared = 200;
    if (unused.size() > max_compared) unused.clear();
    for (const auto& [file, line, text] : texts) {
        if (trim(text).empty() || language.translations.contains(text)) continue;
        findings.warn(
            {file, line,
             fmt::format("{}{} has no translation in {}; add it under [text] in {}",
                         in_quotes(text), did_you_mean(text, {unused.begin(), unused.end()}),
                         in_quotes(language.code), language.file)});
    }
}

}  // namespace

void lint_scripts(const Content& content, std::vector<Diagnostic> texts, Findings& findings) {
    for (const auto& [name, script] : content.modules)
        lint_script(content, nullptr, script, texts, findings);
    for (const Map& map : content.maps) {
        if (map.script) lint_script(content, &map, *map.script, texts, findings);
    }
    for (const Language& language : std::span(content.languages).subspan(1))
        find_missing_translations(language, texts, findings);
}

}  // namespace lintel::check
