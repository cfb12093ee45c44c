#include "script/vm.hpp"

#include "platform/process.hpp"
#include "script/startup.hpp"
#include "script/vm/host.hpp"
#include "sim/maps/tile_edits.hpp"
#include "sim/maps/travel.hpp"

namespace lintel {
namespace {

int load_map_script(lua_State* lua) {
    const std::optional<Script>& script = world_of(lua).map().script;
    return script ? push_script(lua, script->text, script->name) : 0;
}

/// (task, ...) -> whether it is waiting. An error in it is the end of the game.
int resume_task(lua_State* lua) {
    lua_getfield(lua, 1, "thread");
    lua_State* thread = lua_tothread(lua, -1);
    lua_pop(lua, 1);
    const int arguments = lua_gettop(lua) - 1;
    if (lua_checkstack(thread, arguments) == 0) raise(lua, "not enough memory");
    lua_xmove(lua, thread, arguments);
    int results = 0;
    const int status = lua_resume(thread, lua, arguments, &results);
    Host& host = host_of(lua);
    if (status > LUA_YIELD && !host.fault) host.fault = fault_of(thread);
    if (host.fault) {
        place_in_task(lua, 1, *host.fault);
        raise(lua, "a task has failed");
    }
    lua_pop(thread, results);
    lua_pushboolean(lua, status == LUA_YIELD ? 1 : 0);
    return 1;
}

/// Calls the engine's Lua function of that name, with the flag that lies on the stack.
int call_engine(lua_State* lua, const char* name) {
    push_engine(lua);
    lua_getfield(lua, -1, name);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    return 0;
}

int boot(lua_State* lua) {
    add_engine_functions(lua, {{"load_map_script", load_map_script}, {"resume", resume_task}});
    open_engine(lua, {"tasks", "jobs", "events", "scenes", "behaviors", "system", "main"});
    seal_engine(lua);
    return call_engine(lua, "enter");
}

int step_scripts(lua_State* lua) {
    return call_engine(lua, "step");
}

int hurry_scripts(lua_State* lua) {
    call_engine(lua, "hurry_jobs");
    host_of(lua).hurry = lua_tostring(lua, -1);
    return 0;
}

Result<void> run_protected(Host& host, const VmEnvironment& around, lua_CFunction work, bool flag) {
    const PlainLocale locale;
    World& world = around.world;
    host.around = &around;
    host.budget = {};
    host.fault.reset();
    host.events.swap(world.outbox.events);
    host.events_told = 0;
    world.outbox.events.clear();
    world.scene.canvas.clear();
    lua_pushcfunction(host.lua, work);
    lua_pushboolean(host.lua, flag ? 1 : 0);
    if (lua_pcall(host.lua, 1, 0, 0) != LUA_OK && !host.fault) host.fault = fault_of(host.lua);
    if (host.fault) {
        push_engine(host.lua);
        lua_getfield(host.lua, -1, "polled");
        place_in_task(host.lua, -1, *host.fault);
    }
    lua_settop(host.lua, 0);
    world.actors.flush();
    if (std::exchange(host.has_moved_scenery, false)) index_scenery(world);
    if (host.fault) return tl::unexpected(*host.fault);
    return {};
}

}  // namespace

Vm::Vm() : host_(std::make_unique<Host>()) {}
Vm::Vm(Vm&& other) noexcept = default;
Vm& Vm::operator=(Vm&& other) noexcept = default;
Vm::~Vm() = default;

Result<void> Vm::enter(const VmEnvironment& around, bool is_new_game) {
    make_state(*host_);
    around.world.outbox.has_listener = true;
    return run_protected(*host_, around, boot, is_new_game);
}

Result<void> Vm::step(const VmEnvironment& around, bool has_played) {
    return run_protected(*host_, around, step_scripts, has_played);
}

Result<bool> Vm::finish_jobs(const VmEnvironment& around) {
    // A loop that waits for play to change would never end.
    constexpr int max_rounds = 2 * 60 * ticks_per_second;
    World& world = around.world;
    if (!world.scene.has_open_job && world.outbox.events.empty()) return true;
    const Departure departure(world);
    std::vector<Mark> canvas = std::exchange(world.scene.canvas, {});
    Result<void> status;
    std::int64_t spent = 0;
    for (int round = 0; status && round < max_rounds && spent < 10 * Budget::steps; ++round) {
        status = run_protected(*host_, around, hurry_scripts, false);
        spent += host_->budget.spent();
        if (host_->hurry == "held" || (host_->hurry == "done" && world.outbox.events.empty()))
            break;
    }
    world.scene.canvas = std::move(canvas);
    departure.restore(world);
    return status.map([&] { return host_->hurry != "held"; });
}

Vm::Memory Vm::memory() const {
    return {host_->arena.bytes().begin(), host_->arena.bytes().end()};
}

void Vm::restore(const Memory& memory) {
    host_->arena.restore(memory);
}

std::optional<Diagnostic> syntax_error_of(const Script& script) {
    const PlainLocale locale;
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    if (compile(lua.get(), script.text, "")) return std::nullopt;
    const std::string_view message = lua_tostring(lua.get(), -1);
    const std::size_t end = message.find(": ");
    if (!message.starts_with(':') || end == std::string_view::npos)
        return Diagnostic{script.file, 0, std::string(message)};
    return Diagnostic{script.file, parse_int(message.substr(1, end - 1), 0, 1 << 30).value_or(0),
                      std::string(message.substr(end + 2))};
}

}  // namespace lintel
