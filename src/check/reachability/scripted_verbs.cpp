#include "check/reachability/scripted_verbs.hpp"

#include "content/lua_tokens.hpp"

namespace lintel::check {
namespace {

/// `after` are the next five tokens, as in `. jump = false end`.
void note_use_of_can(std::span<const std::string_view> after, VerbChanges& changes) {
    if (after[0] != ".") {
        for (const VerbInfo& verb : verb_table) {
            changes.given.set(verb.id, true);
            changes.taken.set(verb.id, true);
        }
        return;
    }
    const auto verb = verb_table.find(lower(after[1]));
    const bool assigns = after[2] == "=" && after[3] != "=";
    if (!verb || (!assigns && after[2] != ",")) return;
    const bool is_plain =
        assigns && after[4] != "and" && after[4] != "or" && after[4] != "=" && after[4] != "~";
    const std::string_view value = is_plain ? after[3] : "";
    if (value != "false" && value != "nil") changes.given.set(*verb, true);
    if (value != "true" && value != "nil") changes.taken.set(*verb, true);
}

void note_verb_changes(const Script& script, VerbChanges& changes) {
    if (script.text.find("can") == std::string::npos) return;
    constexpr std::size_t looked_ahead = 5;
    std::vector<std::string_view> words{""};
    LuaTokens tokens(script.text);
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next())
        words.push_back(token.text);
    words.resize(words.size() + looked_ahead);
    for (std::size_t at = 1; at + looked_ahead < words.size(); ++at) {
        if (words[at] == "can" && (words[at - 1] == "." || words[at - 1] == "["))
            note_use_of_can(std::span(words).subspan(at + 1), changes);
    }
}

}  // namespace

VerbChanges verb_changes_in(const Content& content) {
    VerbChanges changes;
    for (const auto& [name, script] : content.modules) note_verb_changes(script, changes);
    for (const Map& map : content.maps) {
        if (map.script) note_verb_changes(*map.script, changes);
    }
    return changes;
}

}  // namespace lintel::check
