#include "script/vm/faults.hpp"

#include "script/vm/missing.hpp"

namespace lintel {
namespace {

/// The word in quotes after `opening`.
std::string_view quoted_after(std::string_view message, std::string_view opening) {
    const std::size_t at = message.find(opening);
    if (at == std::string_view::npos) return {};
    message.remove_prefix(at + opening.size());
    return message.substr(0, message.find('\''));
}

void add_string_keys(lua_State* lua, std::vector<std::string_view>& names) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) names.emplace_back(lua_tostring(lua, -2));
    }
}

/// The globals; or what the tables among them hold, and the members of things.
std::vector<std::string_view> known_names(lua_State* lua, bool of_members) {
    std::vector<std::string_view> names;
    if (lua_checkstack(lua, 8) == 0) return names;
    const int top = lua_gettop(lua);
    lua_pushglobaltable(lua);
    if (!of_members) add_string_keys(lua, names);
    for (lua_pushnil(lua); of_members && lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (!lua_istable(lua, -1) || lua_rawequal(lua, -1, -3) != 0) continue;
        add_string_keys(lua, names);
        const int behind = luaL_getmetafield(lua, -1, "__index");
        if (behind == LUA_TTABLE) add_string_keys(lua, names);
        if (behind != LUA_TNIL) lua_pop(lua, 1);
    }
    if (of_members && lua_getfield(lua, LUA_REGISTRYINDEX, "members") == LUA_TTABLE)
        add_string_keys(lua, names);
    lua_settop(lua, top);
    std::sort(names.begin(), names.end());
    return names;
}

bool is_about_nil(std::string_view message) {
    return std::ranges::any_of(
        std::array{"a nil value", " is nil", "got nil", "with nil", "needs a thing", "not a table"},
        [&](const char* words) { return message.find(words) != std::string_view::npos; });
}

/// The one that Lua's message names, as in "(local 'elder')".
std::string_view variable_named_in(std::string_view message) {
    const std::size_t at = message.find("a nil value (");
    const std::string_view name = at == message.npos ? "" : quoted_after(message.substr(at), "'");
    return name == "?" ? "" : name;
}

std::string with_hint(lua_State* lua, std::string message, const std::vector<ScriptFrame>& frames) {
    if (message == "not enough memory")
        return fmt::format(
            "the scripts pass their limit of {} MiB of memory; look for a table or string that "
            "grows without end",
            Arena::limit >> 20U);
    if (message.find("stack overflow") != std::string::npos)
        return "calls nest too deeply (stack overflow); look for a function that calls itself "
               "without end";
    if (!is_about_nil(message)) return message;
    const std::string_view global = quoted_after(message, "(global '");
    const std::string_view member = quoted_after(
        message, message.find("(method '") != std::string::npos ? "(method '" : "(field '");
    const bool is_call = message.starts_with("attempt to call");
    if (std::ranges::count(split("io dofile loadfile", " "), global) > 0 ||
        (is_call && std::ranges::count(split("date execute exit getenv", " "), member) > 0))
        return message +
               "; scripts have no files, clock or processes, so keep things in `flags` and "
               "share code with require";
    const std::string_view word = global.empty() ? member : global;
    std::vector<std::string_view> names = known_names(lua, global.empty());
    std::erase(names, word);
    return message + (word.empty() ? "" : did_you_mean(word, names)) +
           (is_call ? "" : missing_thing_hint(lua, frames, variable_named_in(message)));
}

/// A lone call tells nothing that the first line does not.
Diagnostic with_trace(Diagnostic fault, const std::vector<ScriptFrame>& frames) {
    if (frames.size() > 1 ||
        (!frames.empty() && (frames[0].script->file != fault.file || frames[0].line != fault.line)))
        fault.message += trace_of(frames);
    return fault;
}

}  // namespace

Diagnostic fault_in(lua_State* thread, std::string message) {
    return with_trace(at_script(thread, std::move(message)), frames_of(thread));
}

void blame_task(lua_State* lua, int task, Diagnostic& fault) {
    if (fault.line != 0 || !lua_istable(lua, task) || lua_checkstack(lua, 4) == 0) return;
    task = lua_absindex(lua, task);
    lua_getfield(lua, task, "thread");
    fault = fault_in(lua_tothread(lua, -1), std::move(fault.message));
    lua_getfield(lua, task, "origin");
    blame_function(lua, -1, fault);
}

void blame_function(lua_State* lua, int function, Diagnostic& fault) {
    if (fault.line != 0 || !lua_isfunction(lua, function)) return;
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &about);
    if (const Script* script = script_called(lua, about.short_src))
        fault = {script->file, std::max(about.linedefined, 1), std::move(fault.message)};
}

Diagnostic fault_of(lua_State* thread) {
    if (lua_type(thread, -1) != LUA_TSTRING)
        return fault_in(
            thread, fmt::format("the script raised an error that is a {}; give error() some text",
                                luaL_typename(thread, -1)));
    std::string_view message = lua_tostring(thread, -1);
    std::optional<Diagnostic> named;
    // An error that has passed through a coroutine names several places, and the last is its
    // source.
    while (true) {
        const std::size_t end = message.find(": ");
        const std::size_t colon = message.substr(0, end).rfind(':');
        if (end == std::string_view::npos || colon == std::string_view::npos) break;
        const auto line = parse_int(message.substr(colon + 1, end - colon - 1), 0, 1 << 30);
        if (!line) break;
        const Script* script = script_called(thread, message.substr(0, colon));
        if (script == nullptr && !message.starts_with("[engine]")) break;
        if (script != nullptr) named = {script->file, *line};
        message.remove_prefix(end + 2);
    }
    // Calls without end may use up the memory before the stack.
    constexpr int implausible_depth = 20'000;
    if (lua_Debug frame; lua_getstack(thread, implausible_depth, &frame) != 0)
        message = "stack overflow";
    constexpr std::size_t longest = 1000;
    std::string text(message.substr(0, longest));
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' '; }, ' ');
    const std::vector<ScriptFrame> frames = frames_of(thread);
    text = with_hint(host_of(thread).lua, std::move(text), frames);
    return with_trace(named ? Diagnostic{named->file, named->line, std::move(text)}
                            : at_script(thread, std::move(text)),
                      frames);
}

}  // namespace lintel
