#include <cstring>
#include "script/stdlib/pattern.hpp"
#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

std::string_view string_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* letters = luaL_checklstring(lua, index, &size);
    return {letters, size};
}

/// From 0. Lua counts from 1, or back from the end.
std::size_t start_at(lua_State* lua, int index, std::string_view subject) {
    const lua_Integer place = luaL_optinteger(lua, index, 1);
    if (place >= 0)
        return static_cast<std::size_t>(
            std::clamp<lua_Integer>(place - 1, 0, std::ssize(subject) + 1));
    return static_cast<std::size_t>(std::max<lua_Integer>(std::ssize(subject) + place, 0));
}

int give_span(lua_State* lua, std::size_t start, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int give_captures(const Pattern& pattern) {
    for (int index = 0; index < pattern.capture_count(); ++index) pattern.push_capture(index);
    return pattern.capture_count();
}

int give_no_match(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

template <bool gives_span>
int search(lua_State* lua) {
    const std::string_view subject = string_at(lua, 1);
    const std::string_view text = string_at(lua, 2);
    std::size_t start = start_at(lua, 3, subject);
    if (start > subject.size()) return give_no_match(lua);
    if (gives_span && (lua_toboolean(lua, 4) != 0 ||
                       text.find_first_of("^$*+?.([%-") == std::string_view::npos)) {
        // Unlike string_view's search, this takes no longer than the subject is long.
        const auto* found = static_cast<const char*>(
            memmem(subject.data() + start, subject.size() - start, text.data(), text.size()));
        if (found == nullptr) return give_no_match(lua);
        return give_span(lua, found - subject.data(), found - subject.data() + text.size());
    }
    Pattern pattern(lua, text, true);
    do {
        const auto end = pattern.match(subject, start);
        if (!end) continue;
        if (!gives_span) return give_captures(pattern);
        const int results = give_span(lua, start, *end);
        return results + (pattern.has_captures() ? give_captures(pattern) : 0);
    } while (start++ < subject.size() && !pattern.is_anchored());
    return give_no_match(lua);
}

/// Its upvalues are the subject, the pattern, where to go on from, and the end of the last match.
int next_match(lua_State* lua) {
    const std::string_view subject = string_at(lua, lua_upvalueindex(1));
    Pattern pattern(lua, string_at(lua, lua_upvalueindex(2)), false);
    for (lua_Integer start = lua_tointeger(lua, lua_upvalueindex(3)); start <= std::ssize(subject);
         ++start) {
        const auto end = pattern.match(subject, static_cast<std::size_t>(start));
        if (!end || static_cast<lua_Integer>(*end) == lua_tointeger(lua, lua_upvalueindex(4)))
            continue;
        lua_pushinteger(lua, static_cast<lua_Integer>(*end));
        lua_copy(lua, -1, lua_upvalueindex(3));
        lua_replace(lua, lua_upvalueindex(4));
        return give_captures(pattern);
    }
    return 0;
}

int each_match(lua_State* lua) {
    const std::size_t start = start_at(lua, 3, string_at(lua, 1));
    string_at(lua, 2);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

void add_template(lua_State* lua, luaL_Buffer& result, const Pattern& pattern,
                  std::string_view matched) {
    const std::string_view text = string_at(lua, 3);
    if (text.size() > 64) charge(lua, std::ssize(text) / 2);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_escape = text[at] == '%';
        const char letter = is_escape && ++at == text.size() ? '\0' : text[at];
        if (!is_escape || letter == '%') {
            luaL_addlstring(&result, &letter, 1);
        } else if (letter == '0') {
            luaL_addlstring(&result, matched.data(), matched.size());
        } else if (letter >= '1' && letter - '1' < std::min(pattern.capture_count(), 9)) {
            pattern.push_capture(letter - '1');
            luaL_addvalue(&result);
        } else {
            raise(lua, "the replacement has a % that names no capture; write a plain one as %%");
        }
    }
}

void add_replacement(lua_State* lua, luaL_Buffer& result, const Pattern& pattern,
                     std::string_view matched) {
    if (lua_isstring(lua, 3) != 0) return add_template(lua, result, pattern, matched);
    if (lua_istable(lua, 3)) {
        pattern.push_capture(0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, give_captures(pattern), 1);
    }
    if (lua_isstring(lua, -1) != 0) return luaL_addvalue(&result);
    if (lua_toboolean(lua, -1) != 0)
        raise(lua, "a match was to be replaced by a {}; give a string", luaL_typename(lua, -1));
    lua_pop(lua, 1);
    luaL_addlstring(&result, matched.data(), matched.size());
}

int substitute(lua_State* lua) {
    const std::string_view subject = string_at(lua, 1);
    Pattern pattern(lua, string_at(lua, 2), true);
    luaL_argexpected(lua,
                     lua_isstring(lua, 3) != 0 || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string, table or function");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    lua_Integer count = 0;
    std::size_t at = 0;
    for (std::optional<std::size_t> last_end; count < most;) {
        if (const auto end = pattern.match(subject, at); end && end != last_end) {
            add_replacement(lua, result, pattern, subject.substr(at, *end - at));
            ++count;
            last_end = at = *end;
        } else if (at < subject.size()) {
            luaL_addlstring(&result, &subject[at++], 1);
        } else {
            break;
        }
        if (pattern.is_anchored()) break;
    }
    luaL_addlstring(&result, subject.data() + at, subject.size() - at);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

}  // namespace

void replace_searches(lua_State* lua) {
    add_functions(lua, "string",
                  {{"find", search<true>},
                   {"match", search<false>},
                   {"gmatch", each_match},
                   {"gsub", substitute}});
}

}  // namespace lintel
