#include <fmt/format.h>
#include "check/lint/scripts.hpp"
#include "core/text.hpp"
#include "schema/events.hpp"

namespace lintel::check {
namespace {

class LostChangeFinder {
public:
    LostChangeFinder(const Content& content, const LintedScript& script)
        : content_(content), script_(script), map_(*script.map), text_(script.text) {
        for (std::size_t at = 0; at < text_.size(); ++at) {
            const auto name = text_.assigns(at + 1) && script.engine_name(at + 2, "map.find")
                                  ? text_.literal(text_.argument(at + 4))
                                  : std::nullopt;
            if (name) variables_[text_.word(at)] = lower(*name);
        }
        for (std::size_t at = 0; at < text_.size(); ++at) {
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
        if (script_.engine_name(at, "map.set_tile")) return "the tiles";
        const auto assigns = [&](std::string_view field) {
            return text_.matches(at, field) && !text_.matches(at + 3, "=");
        };
        const bool is_switched = assigns(". on =");
        if (!is_switched && !assigns(". hidden =") && !assigns(". solid =") &&
            !text_.matches(at, ": remove ("))
            return std::nullopt;
        const auto name = name_at(script_.engine_name(at - 6, "map.find") ? at - 2 : at - 1);
        const ActorDef* thing = actor_called(name);
        if (thing == nullptr ||
            (is_switched && content_.properties_of(*thing).flag != FlagId::none))
            return std::nullopt;
        return in_quotes(*name);
    }

    const Content& content_;
    const LintedScript& script_;
    const Map& map_;
    const ScriptText& text_;
    std::map<std::string_view, std::string> variables_;
    std::map<std::size_t, std::string> changes_;  ///< By token.
};

}  // namespace

void find_lost_changes(const Content& content, const LintedScript& script, Findings& findings) {
    if (script.map == nullptr) return;
    const LostChangeFinder finder(content, script);
    for (std::size_t at = 0; at < script.text.size(); ++at) {
        if (script.engine_name(at, "on") && script.text.matches(at + 1, "("))
            finder.check_handler(at, findings);
    }
}

}  // namespace lintel::check
