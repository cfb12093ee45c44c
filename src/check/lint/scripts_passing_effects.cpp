#include "check/lint/scripts_scripts.hpp"
#include "core/text.hpp"

namespace lintel::check {
namespace {

const ActorDef* actor_called(const Map& map, std::string_view name) {
    const std::string wanted = lower(name);
    const auto found = std::find_if(
        map.actors.begin(), map.actors.end(),
        [&](const PlacedActor& at) { return lower(map.label(at.def.name).name) == wanted; });
    return found == map.actors.end() ? nullptr : &found->def;
}

/// Whether the game remembers the event, so that it never comes again.
bool happens_once(std::string_view event, const ActorDef& actor, const Details& details) {
    if (details.flag == FlagId::none) return false;
    if (event == "died") return true;
    return event == "switch" &&
           (actor.role == Role::chest || actor.role == Role::gate || details.stays);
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
        if (cause == nullptr || !happens_once(*event, *cause, content_.details_of(*cause))) return;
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
        if (thing == nullptr || (is_turned && content_.details_of(*thing).flag != FlagId::none))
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

void find_passing_effects(const Content& content, const Map& map, const ScriptText& text,
                          Findings& findings) {
    const EffectFinder finder(content, map, text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.is_global(at, "on") && text.reads(at + 1, "(")) finder.read_handler(at, findings);
    }
}

}  // namespace lintel::check
