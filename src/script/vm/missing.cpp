#include "script/vm/missing.hpp"

#include <set>
#include "content/lua_tokens.hpp"
#include "script/vm/host.hpp"

namespace lintel {
namespace {

/// In the registry: by chunk and then by line, the last name that was not found there.
constexpr const char* misses_table = "misses";

struct Miss {
    const Script* script = nullptr;
    int line = 0;
    std::string name;
};

/// In the order of their files and lines.
std::vector<Miss> misses_of(lua_State* lua) {
    std::vector<Miss> misses;
    if (lua_checkstack(lua, 6) == 0) return misses;
    if (lua_getfield(lua, LUA_REGISTRYINDEX, misses_table) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            const Script* script = script_called(lua, lua_tostring(lua, -2));
            if (script == nullptr) continue;
            for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
                misses.push_back(
                    {script, static_cast<int>(lua_tointeger(lua, -2)), lua_tostring(lua, -1)});
        }
    }
    lua_pop(lua, 1);
    std::ranges::sort(misses, {},
                      [](const Miss& miss) { return std::tie(miss.script->name, miss.line); });
    return misses;
}

/// The words of a line of a script; or only those before its first `=`, which it assigns.
std::set<std::string_view> words_on_line(const Script& script, int line, bool are_assigned) {
    std::string_view text = script.text;
    for (; line > 1 && !text.empty(); --line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    LuaTokens tokens(text.substr(0, text.find('\n')));
    std::set<std::string_view> words;
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (are_assigned && token.text == "=") return words;
        if (token.kind == LuaToken::Kind::word && token.text != "local") words.insert(token.text);
    }
    if (are_assigned) words.clear();
    return words;
}

/// Whether the failed line, or a call that led to it, has the `map.find` or a variable that it set.
bool leads_to_fault(const Miss& miss, const std::vector<ScriptFrame>& frames,
                    std::string_view variable) {
    constexpr std::size_t nearest_calls = 8;
    const auto assigned = words_on_line(*miss.script, miss.line, true);
    if (assigned.contains(variable)) return true;
    // If the error names some other variable, the nil can only have been passed in.
    for (std::size_t at = variable.empty() ? 0 : 1; at < std::min(frames.size(), nearest_calls);
         ++at) {
        const ScriptFrame& frame = frames[at];
        if (frame.script == miss.script && frame.line == miss.line) return true;
        const auto used = words_on_line(*frame.script, frame.line, false);
        if (std::ranges::any_of(assigned, [&](auto word) { return used.contains(word); }))
            return true;
    }
    return false;
}

std::vector<std::string_view> names_on_map(const Map& map) {
    std::vector<std::string_view> names;
    for (const Label& label : map.labels) names.push_back(label.name);
    for (const Marker& marker : map.markers.all())
        names.insert(names.end(), {marker.name, marker.type});
    return names;
}

}  // namespace

void note_missing_thing(lua_State* lua, std::string_view name) {
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) == 0) return;
    lua_getinfo(lua, "Sl", &caller);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, misses_table);
    luaL_getsubtable(lua, -1, caller.short_src);
    push(lua, name);
    lua_rawseti(lua, -2, caller.currentline);
    lua_pop(lua, 2);
}

std::string missing_thing_hint(lua_State* lua, const std::vector<ScriptFrame>& frames,
                               std::string_view variable) {
    constexpr std::size_t max_misses = 200;
    const std::vector<Miss> misses = misses_of(lua);
    if (misses.empty()) return {};
    const std::vector<std::string_view> names = names_on_map(world_of(lua).map());
    std::string misspelt;
    for (const Miss& miss : std::span(misses).first(std::min(misses.size(), max_misses))) {
        const bool was_there =
            std::ranges::any_of(names, [&](auto name) { return lower(name) == miss.name; });
        const std::string guess = was_there ? "" : did_you_mean(miss.name, names);
        std::string hint = fmt::format("; map.find found nothing called {} at {}:{}{}",
                                       in_quotes(miss.name), miss.script->name, miss.line,
                                       was_there && !miss.name.empty() ? ", as it is gone" : guess);
        if (leads_to_fault(miss, frames, variable)) return hint;
        // The nil may have come any other way, and a likely typo is worth telling of.
        if (misspelt.empty() && !guess.empty()) misspelt = std::move(hint);
    }
    return misspelt;
}

}  // namespace lintel
