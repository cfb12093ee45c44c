#include <fmt/format.h>
#include "check/lint/scripts.hpp"
#include "content/modules.hpp"
#include "core/text.hpp"
#include "schema/classes.hpp"
#include "schema/events.hpp"
#include "schema/verbs.hpp"

namespace lintel::check {
namespace {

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

Names first_of_each(const auto& pairs) {
    Names names;
    for (const auto& [name, value] : pairs) names.emplace_back(name);
    return names;
}

const Map* map_called(const Content& content, const std::string& name) {
    if (const auto found = content.map_names.find(name); found != content.map_names.end())
        return &content.maps[found->second];
    const auto found = std::ranges::find_if(content.maps, [&](const Map& map) {
        return lower(map.name) == name || lower(map.key) == name;
    });
    return found == content.maps.end() ? nullptr : &*found;
}

void add_object_names(const Map& map, Names& names) {
    for (const Marker& marker : map.markers.all()) names.emplace_back(marker.name);
    for (const Label& label : map.labels) names.emplace_back(label.name);
}

/// Adds those that the value at `at`, if there is one, may give to `map.spawn`.
void add_classes(const ScriptText& text, std::size_t at, std::set<std::string>& names) {
    if (at == text.size()) return;
    const auto name = text.sole_literal(at);
    names.insert(lower(name.value_or("marker")));
    if (name) return;
    for (const ObjectClass& type : class_table) names.emplace(type.name);
}

/// Whether any script has a string that ends in a module's last name.
bool may_be_required(const Content& content, const std::string& name) {
    const auto names_it = [&](const Script& script) {
        const std::string text = lower(script.text);
        return text.find("require") != std::string::npos &&
               (text.find(name + '"') != std::string::npos ||
                text.find(name + '\'') != std::string::npos);
    };
    return std::ranges::any_of(content.modules, [&](auto& at) { return names_it(at.second); }) ||
           std::ranges::any_of(content.maps,
                               [&](const Map& map) { return map.script && names_it(*map.script); });
}

/// Checks the names in one script.
class NameChecker {
public:
    NameChecker(const Content& content, const LintedScript& script, Findings& findings)
        : content_(content), script_(script), text_(script.text), findings_(findings) {}

    void check_all() {
        for (std::size_t at = 0; at < text_.size(); ++at) {
            note_things(at);
            if (const auto end = past_thing(at)) check_member(at, *end);
            if (script_.scopes.is_global(at)) check_call(at);
        }
    }

private:
    using Judge = Fault (NameChecker::*)(const std::string& name) const;

    /// A place where a function takes a name: an argument, or a field of one.
    struct Parameter {
        std::string_view function;
        Judge judge;
        int argument = 0;
        std::string_view field = {};
    };

    void check_call(std::size_t at) {
        static constexpr auto parameters = std::to_array<Parameter>({
            {"ask", &NameChecker::sprite, 2, "portrait"},
            {"ask", &NameChecker::sound, 2, "voice"},
            {"draw.item", &NameChecker::item},
            {"draw.sprite", &NameChecker::sprite},
            {"items.choose", &NameChecker::item},
            {"items.count", &NameChecker::item},
            {"items.give", &NameChecker::item},
            {"items.info", &NameChecker::item},
            {"items.spend", &NameChecker::item},
            {"keys.held", &NameChecker::key},
            {"keys.pressed", &NameChecker::key},
            {"keys.released", &NameChecker::key},
            {"map.effect", &NameChecker::sprite},
            {"map.go", &NameChecker::destination},
            {"map.spawn", &NameChecker::sprite, 0, "sprite"},
            {"on", &NameChecker::event},
            {"require", &NameChecker::lua_module},
            {"say", &NameChecker::sprite, 1, "portrait"},
            {"say", &NameChecker::sound, 1, "voice"},
            {"sound.music", &NameChecker::sound},
            {"sound.play", &NameChecker::sound},
            {"sound.voice", &NameChecker::sound, 1},
        });
        if (subject_of_handler(at) == EventSubject::key)
            check(text_.argument(at, 1), &NameChecker::key);
        for (const auto& [function, judge, argument, field] : parameters) {
            const auto call = script_.engine_name(at, function);
            if (!call) continue;
            const std::size_t value = text_.argument(*call, argument);
            check(field.empty() ? value : text_.field(value, field), judge);
        }
        // What these take depends on another argument.
        if (const auto call = script_.engine_name(at, "draw.sprite"))
            check_animation(text_.field(text_.argument(*call, 3), "animation"),
                            text_.sole_literal(text_.argument(*call)));
        if (const auto call = script_.engine_name(at, "map.spawn")) {
            const auto option = [&](auto name) { return text_.field(text_.argument(*call), name); };
            check_animation(option("animation"), text_.sole_literal(option("sprite")));
            if (text_.sole_literal(option("class")) == "pickup")
                check(option("item"), &NameChecker::loot);
        }
        const EventSubject about = subject_of_handler(at);
        if (about == EventSubject::none || about == EventSubject::key ||
            text_.argument(at, 2) == text_.size())
            return;
        // A module may serve several games, and a handler that never runs does no harm.
        check(text_.argument(at, 1),
              about == EventSubject::item ? &NameChecker::item : &NameChecker::subject,
              script_.map != nullptr ? FindingSeverity::error : FindingSeverity::warning);
    }

    /// The thing's tokens run from `at` up to `end`.
    void check_member(std::size_t at, std::size_t end) {
        const bool is_set = text_.assigns(end + 2) && !text_.matches(at - 1, ",");
        if (is_set && text_.matches(end, ". sprite")) check(end + 3, &NameChecker::sprite);
        if (is_set && text_.matches(end, ". animation")) check_animation(end + 3);
        if (text_.matches(end, ": hold")) check_animation(text_.argument(end + 1, 1));
        if (text_.matches(end, ": act"))
            check_animation(text_.field(text_.argument(end + 1, 1), "animation"));
        if (text_.matches(end, ": shoot") || text_.matches(end, ": use"))
            check(text_.argument(end + 1), &NameChecker::item);
    }

    void check(std::size_t value, Judge judge, FindingSeverity severity = FindingSeverity::error) {
        for (const std::size_t at : text_.outcomes(value))
            report(at, (this->*judge)(*text_.literal(at)), severity);
    }

    /// With no `wearer`, any sprite may be meant: scripts can change the one that a thing wears.
    void check_animation(std::size_t value, const std::optional<std::string>& wearer = {}) {
        const auto named = content_.sprite_names.find(lower(wearer.value_or("")));
        const bool is_known = named != content_.sprite_names.end();
        const auto sprites =
            is_known ? std::span(&content_.sprite(named->second), 1) : std::span(content_.sprites);
        for (const std::size_t at : text_.outcomes(value)) {
            Names known;
            for (const Sprite& one : sprites)
                std::ranges::copy(first_of_each(one.animations), std::back_inserter(known));
            const std::string name = *text_.literal(at);
            report(at, fault_of_name("animation", name, lower(name), known,
                                     fmt::format("name one that {} has, without its facing",
                                                 is_known ? in_quotes(*wearer) : "the sprite")));
        }
    }

    void report(std::size_t at, Fault fault, FindingSeverity severity = FindingSeverity::error) {
        if (fault) findings_.add({text_.at(at, std::move(*fault)), severity});
    }

    // Which expressions are surely things. Any other table may have a `sprite` of its own meaning.

    /// What the event is about, if a call of `on` is at `at`.
    EventSubject subject_of_handler(std::size_t at) const {
        const auto name =
            script_.engine_name(at, "on") ? text_.sole_literal(text_.argument(at)) : std::nullopt;
        const auto kind = name ? event_kinds.find(*name) : std::nullopt;
        return kind ? event_kinds[*kind].subject : EventSubject::none;
    }

    std::optional<std::size_t> past_thing(std::size_t at) const {
        const auto definition = script_.scopes.sole_definition(at);
        if ((definition && things_.contains(*definition)) || script_.engine_name(at, "hero"))
            return at + 1;
        for (const std::string_view function : {"map.find", "map.spawn"}) {
            if (const auto call = script_.engine_name(at, function))
                return text_.past_brackets(*call + 1);
        }
        return std::nullopt;
    }

    /// Notes the locals that the code at `at` gives a thing.
    void note_things(std::size_t at) {
        if (text_.matches(at, "local") && text_.assigns(at + 2) &&
            past_thing(at + 3) == text_.past_expression(at + 3))
            things_.insert(at + 1);
        if (const EventSubject about = subject_of_handler(at);
            about == EventSubject::thing || about == EventSubject::key) {
            for (const std::size_t handler : {text_.argument(at, 1), text_.argument(at, 2)}) {
                if (text_.matches(handler, "function (")) things_.insert(handler + 2);
            }
        }
        if (script_.takes_a_thing && text_.matches(at, "return function (") &&
            text_.past_expression(at + 1) == text_.size())
            things_.insert(at + 3);
    }

    // A judge for each kind of name.

    Fault sprite(const std::string& name) const {
        // A thing's `sprite` reads as a number if it has no name.
        if (name.starts_with('#')) return std::nullopt;
        return fault_of_name("sprite", name, lower(name), first_of_each(content_.sprite_names),
                             "describe it under [sprites] in lintel.toml, or give its file's path");
    }

    Fault sound(const std::string& name) const {
        return fault_of_name("sound", name, lower(name), first_of_each(content_.sound_names),
                             "put it in the game's sounds or music folder");
    }

    Fault item(const std::string& name) const {
        Names known;
        for (const Item& one : content_.items) known.emplace_back(one.name);
        return fault_of_name("item", name, lower(name), known,
                             "describe it under [items] in lintel.toml");
    }

    /// A list such as "coin:5 50%, heart".
    Fault loot(const std::string& list) const {
        for (const std::string_view entry : split(list, ",")) {
            Loot parsed;
            const auto name = parse_loot(entry, parsed);
            if (Fault fault = name ? item(std::string(*name)) : std::nullopt) return fault;
        }
        return std::nullopt;
    }

    Fault key(const std::string& name) const {
        if (content_.controls.key_called(lower(name))) return std::nullopt;
        return content_.controls.unknown_key(name);
    }

    Fault event(const std::string& name) const {
        Names known;
        for (const EventInfo& kind : event_kinds) {
            if (!kind.when.empty()) known.push_back(kind.name);
        }
        return fault_of_name("event", name, name, known,
                             fmt::format("use one of: {}", fmt::join(known, ", ")));
    }

    Fault lua_module(const std::string& name) const {
        const std::string key = dotted_module_name(name);
        if (find_module(content_, name, text_.name()) ||
            std::ranges::count(standard_modules, name) > 0)
            return std::nullopt;
        if (key.starts_with("menus.") || key.starts_with("lintel.")) return std::nullopt;
        return fault_of_name("module", name, key, first_of_each(content_.modules),
                             "put it in the game's scripts folder");
    }

    Fault destination(const std::string& name) const {
        const std::string_view to = name;
        const std::size_t mark = std::min(to.rfind('#'), to.size());
        const std::string_view file = trim(to.substr(0, mark));
        const std::string_view spot = trim(to.substr(std::min(mark + 1, to.size())));
        const Map* map = file.empty() ? script_.map : map_called(content_, lower(file));
        if (map == nullptr && !file.empty())
            return fmt::format("there is no map {}, so this leads nowhere; correct the path",
                               in_quotes(file));
        if (map == nullptr || spot.empty()) return std::nullopt;
        Names names;
        add_object_names(*map, names);
        if (std::ranges::count(names, lower(spot), lower) > 0) return std::nullopt;
        return fmt::format(
            "{} has no object {}{}, so this leads nowhere; give that name to the spot to arrive at",
            in_quotes(map->name), in_quotes(spot), did_you_mean(spot, names));
    }

    Fault subject(const std::string& name) const {
        const Definitions& definitions = script_.definitions;
        if (definitions.computes_names) return std::nullopt;
        const Map* own = definitions.has_followers ? nullptr : script_.map;
        Names names(definitions.names.begin(), definitions.names.end());
        for (const Map& map : own != nullptr ? std::span(own, 1) : std::span(content_.maps)) {
            add_object_names(map, names);
            for (const Marker& marker : map.markers.all()) names.emplace_back(marker.type);
        }
        for (const KindInfo& kind : actor_kinds) names.push_back(kind.name);
        for (const ObjectClass& type : class_table) {
            if (type.role == ObjectKind::actor) names.push_back(type.name);
        }
        // Drops, shots and bombs are called after their items.
        for (const Item& one : content_.items) names.emplace_back(one.name);
        if (std::ranges::count(names, lower(name), lower) > 0) return std::nullopt;
        return fmt::format(
            "nothing in {} has the name or class {}{}, so this handler never runs; make the names "
            "agree",
            own != nullptr ? in_quotes(own->name) : "any map", in_quotes(name),
            did_you_mean(lower(name), names));
    }

    const Content& content_;
    const LintedScript& script_;
    const ScriptText& text_;
    Findings& findings_;
    std::set<std::size_t> things_;  ///< The tokens that declare them.
};

}  // namespace

Definitions definitions_of(const LintedScript& script) {
    const ScriptText& text = script.text;
    Definitions found{script.scopes.assigned_globals()};
    const auto add_name = [&](std::size_t value) {
        const auto name = text.sole_literal(value);
        if (name) found.names.insert(lower(*name));
        found.computes_names |= !name;
    };
    // Any table may be a thing or the engine's `map`, under another name.
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text.matches(at, ". name") || text.matches(at, ". class")) && text.assigns(at + 2))
            add_name(at + 3);
        found.has_followers |= text.matches(at, ": follow") || text.matches(at, ". follow");
        if (!text.matches(at, ". spawn")) continue;
        const std::size_t options = text.argument(at + 1);
        found.computes_names |= !text.matches(options, "{");
        if (const std::size_t name = text.field(options, "name"); name < text.size())
            add_name(name);
        add_classes(text, text.field(options, "class"), found.names);
    }
    return found;
}

void find_unknown_verbs(const Content& content, Findings& findings) {
    constexpr std::string_view folder = "verbs.";
    for (const auto& [module, script] : content.modules) {
        if (!module.starts_with(folder)) continue;
        const std::string name = module.substr(folder.size());
        if (verb_table.find(name) || name.find('.') != std::string::npos ||
            may_be_required(content, name))
            continue;
        const std::string hint = did_you_mean(name, {verb_names.begin(), verb_names.end()});
        findings.add({{script.file, 1,
                       fmt::format("there is no verb {}{}, so this file never runs; name it after "
                                   "one of: {}",
                                   in_quotes(name), hint, fmt::join(verb_names, ", "))},
                      hint.empty() ? FindingSeverity::warning : FindingSeverity::error});
    }
}

void find_unknown_names(const Content& content, const LintedScript& script, Findings& findings) {
    NameChecker(content, script, findings).check_all();
}

}  // namespace lintel::check
