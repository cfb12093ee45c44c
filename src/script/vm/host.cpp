#include "script/vm/host.hpp"

#include <cstring>

namespace lintel {
namespace {

/// The game's script that Lua's messages call `name`.
const Script* script_called(lua_State* lua, std::string_view name) {
    const World& world = world_of(lua);
    const Script* own = host_of(lua).own_script;
    const auto is_called = [&](const Script& script) { return chunk_name_of(script.name) == name; };
    if (own != nullptr && is_called(*own)) return own;
    if (world.map().script && is_called(*world.map().script)) return &*world.map().script;
    for (const auto& [module, script] : world.content().modules) {
        if (is_called(script)) return &script;
    }
    return nullptr;
}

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
        if (lua_istable(lua, -1) && lua_rawequal(lua, -1, -3) == 0) add_string_keys(lua, names);
    }
    if (of_members && lua_getfield(lua, LUA_REGISTRYINDEX, "members") == LUA_TTABLE)
        add_string_keys(lua, names);
    lua_settop(lua, top);
    std::sort(names.begin(), names.end());
    return names;
}

std::string with_hint(lua_State* lua, std::string message) {
    if (message == "not enough memory")
        return fmt::format(
            "the scripts pass their limit of {} MiB of memory; look for a table or string that "
            "grows without end",
            Arena::limit >> 20U);
    if (message.find("stack overflow") != std::string::npos)
        return "calls nest too deeply (stack overflow); look for a function that calls itself "
               "without end";
    if (message.find("a nil value (") == std::string::npos) return message;
    const std::string_view global = quoted_after(message, "(global '");
    if (std::ranges::count(split("io os debug package dofile loadfile collectgarbage", " "),
                           global) > 0)
        return message +
               "; scripts have no files, clock or processes, so keep things in `flags` and "
               "share code with require";
    const std::string_view member = quoted_after(
        message, message.find("(method '") != std::string::npos ? "(method '" : "(field '");
    const std::string_view word = global.empty() ? member : global;
    std::vector<std::string_view> names = known_names(lua, global.empty());
    std::erase(names, word);
    return word.empty() ? message : message + did_you_mean(word, names);
}

}  // namespace

void Host::reset_state() {
    const auto allocate = [](void* from, void* block, std::size_t old_size, std::size_t size) {
        return static_cast<Arena*>(from)->reallocate(block, old_size, size);
    };
    arena.clear();
    lua = lua_newstate(allocate, &arena);
    *static_cast<Host**>(lua_getextraspace(lua)) = this;
}

void Host::flush_world() {
    environment->world.actors.flush();
    if (std::exchange(has_moved_scenery, false)) index_scenery(environment->world);
}

void raise_text(lua_State* lua, std::string_view message) {
    luaL_where(lua, 1);
    push(lua, message);
    lua_concat(lua, 2);
    lua_error(lua);
    __builtin_unreachable();
}

void charge(lua_State* lua, std::int64_t steps) {
    Host& host = host_of(lua);
    if (host.budget.spend(steps)) return;
    constexpr std::string_view message =
        "the script has run too long in one tick, and may never end; call wait() in long loops, or "
        "do less at once";
    if (!host.fault || host.fault->line == 0) host.fault = at_script(lua, std::string(message));
    raise_text(lua, message);
}

std::string chunk_name_of(std::string_view name) {
    constexpr std::size_t longest = LUA_IDSIZE - 1;
    return name.size() <= longest ? std::string(name)
                                  : fmt::format("{:04x}~{}", checksum_of(name) % 0x10000,
                                                name.substr(name.size() - longest + 5));
}

void push_fields(lua_State* lua, const std::vector<Field>& fields) {
    luaL_checkstack(lua, 3, nullptr);
    lua_newtable(lua);
    int items = 0;
    for (const Field& field : fields) {
        field.name.empty() ? push(lua, ++items) : push(lua, field.name);
        field.value == Value{} ? push(lua, field.parts) : push(lua, field.value);
        lua_rawset(lua, -3);
    }
}

void push_engine(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "engine");
}

const char* push_owner_of(lua_State* lua, const char* path) {
    const char* dot = std::strchr(path, '.');
    const std::string table = dot == nullptr ? LUA_GNAME : std::string(path, dot);
    const bool is_private = table == "engine" || table == "members";
    is_private ? lua_pushvalue(lua, LUA_REGISTRYINDEX) : lua_pushglobaltable(lua);
    luaL_getsubtable(lua, -1, table.c_str());
    lua_remove(lua, -2);
    return dot == nullptr ? path : dot + 1;
}

Diagnostic at_script(lua_State* thread, std::string message) {
    constexpr int deepest = 200;
    const World& world = world_of(thread);
    lua_Debug frame;
    for (int level = 0; level < deepest && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (const Script* script = script_called(thread, frame.short_src))
            return {script->file, frame.currentline, std::move(message)};
    }
    return {world.map().script ? world.map().script->file : world.map().file, 0,
            std::move(message)};
}

void blame_task(lua_State* lua, int task, Diagnostic& fault) {
    if (fault.line != 0 || !lua_istable(lua, task) || lua_checkstack(lua, 4) == 0) return;
    task = lua_absindex(lua, task);
    lua_getfield(lua, task, "thread");
    fault = at_script(lua_tothread(lua, -1), std::move(fault.message));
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
        return at_script(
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
    text = with_hint(host_of(thread).lua, std::move(text));
    return named ? Diagnostic{named->file, named->line, std::move(text)}
                 : at_script(thread, std::move(text));
}

}  // namespace lintel
