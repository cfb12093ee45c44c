#include "script/vm/stack.hpp"

#include "script/vm/host.hpp"

namespace lintel {

std::string chunk_name_of(std::string_view name) {
    constexpr std::size_t longest = LUA_IDSIZE - 1;
    return name.size() <= longest ? std::string(name)
                                  : fmt::format("{:04x}~{}", checksum_of(name) % 0x10000,
                                                name.substr(name.size() - longest + 5));
}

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

std::vector<ScriptFrame> frames_of(lua_State* thread, std::size_t most) {
    constexpr int deepest = 200;  // Each level costs more to reach.
    std::vector<ScriptFrame> frames;
    lua_Debug frame;
    for (int level = 0;
         level < deepest && frames.size() < most && lua_getstack(thread, level, &frame) != 0;
         ++level) {
        lua_getinfo(thread, "Sl", &frame);
        const Script* script = script_called(thread, frame.short_src);
        if (script == nullptr) continue;
        // The engine's name for a handler would mean nothing to the game's maker.
        lua_Debug caller;
        const bool is_named = lua_getstack(thread, level + 1, &caller) != 0 &&
                              lua_getinfo(thread, "S", &caller) != 0 &&
                              caller.short_src != engine_chunk &&
                              lua_getinfo(thread, "n", &frame) != 0 && frame.name != nullptr;
        frames.push_back({script, frame.currentline, is_named ? frame.name : ""});
    }
    return frames;
}

std::string trace_of(std::vector<ScriptFrame> frames) {
    constexpr std::size_t inner = 4;
    constexpr std::size_t outer = 2;
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    const bool is_long = frames.size() > inner + outer + 1;
    std::string trace;
    for (std::size_t at = 0; at < frames.size(); ++at) {
        if (is_long && at == inner) {
            trace += "\n  ...";
            at = frames.size() - outer;
        }
        const auto& [script, line, function] = frames[at];
        trace += fmt::format("\n  at {}:{}", script->name, line);
        if (!function.empty()) trace += ", in " + in_quotes(function);
    }
    return trace;
}

}  // namespace lintel
