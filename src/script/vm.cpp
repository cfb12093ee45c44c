#include "script/vm.hpp"

#include "platform/process.hpp"
#include "script/api/party.hpp"
#include "script/engine.hpp"
#include "script/vm/compile.hpp"
#include "script/vm/faults.hpp"

namespace lintel {
namespace {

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
        blame_task(lua, 1, *host.fault);
        raise(lua, "a task has failed");
    }
    lua_pop(thread, results);
    return push(lua, status == LUA_YIELD);
}

/// (name, flag) -> the result of that function of the engine's Lua.
int call_engine(lua_State* lua) {
    bind_heroes(lua);
    push_engine(lua);
    lua_getfield(lua, -1, lua_tostring(lua, 1));
    lua_pushvalue(lua, 2);
    lua_call(lua, 1, 1);
    return 1;
}

/// Loads the engine into an empty Lua state, and then does as `call_engine`.
int boot(lua_State* state) {
    define(state, "engine.load_map_script", [](lua_State* lua) {
        const std::optional<Script>& script = world_of(lua).map().script;
        return script ? push_script(lua, script->text, script->name) : 0;
    });
    define(state, "engine.resume", resume_task);
    // clang-format off
    open_engine(state, {
        "base",
        "party",
        "spawning",
        "tasks",
        "jobs",
        "events",
        "scenes",
        "text",
        "looks",
        "behaviors",
        "hero",
        "company",
        "wires",
        "system",
        "main",
    });
    // clang-format on
    seal_engine(state, 3);
    return call_engine(state);
}

/// Lua calls it with an error, while the calls that led there are still on the stack.
int note_fault(lua_State* lua) {
    Host& host = host_of(lua);
    if (!host.fault) host.fault = fault_of(lua);
    return 1;
}

/// Calls `work(name, flag)` with a fresh budget, and gives any string that it returns.
Result<std::string> run_protected(Host& host, const VmEnvironment& environment, lua_CFunction work,
                                  const char* name, bool flag) {
    const PlainLocale locale;
    World& world = environment.world;
    host.environment = &environment;
    host.budget = {};
    host.fault.reset();
    host.events.swap(world.outbox.events);
    host.events_sent = 0;
    world.outbox.events.clear();
    world.scene.canvas.clear();
    world.scene.showed_menu = has_menu_hint(world.scene.words);
    world.scene.words.clear();
    push(host.lua, note_fault, *work, name, flag);
    // Running out of memory calls no handler.
    if (lua_pcall(host.lua, 2, 1, 1) != LUA_OK) note_fault(host.lua);
    std::string result = lua_type(host.lua, -1) == LUA_TSTRING ? lua_tostring(host.lua, -1) : "";
    if (host.fault) {
        push_engine(host.lua);
        lua_getfield(host.lua, -1, "polled");
        blame_task(host.lua, -1, *host.fault);
    }
    lua_settop(host.lua, 0);
    world.current = 0;
    host.flush_world();
    if (host.fault) return tl::unexpected(*host.fault);
    return result;
}

}  // namespace

Vm::Vm() : host_(std::make_unique<Host>()) {}
Vm::Vm(Vm&& other) noexcept = default;
Vm& Vm::operator=(Vm&& other) noexcept = default;
Vm::~Vm() = default;

Result<void> Vm::enter(const VmEnvironment& environment, bool is_new_game) {
    host_->reset_state();
    environment.world.outbox.has_listener = true;
    return run_protected(*host_, environment, boot, "enter", is_new_game)
        .map([](const std::string&) {});
}

Result<void> Vm::step(const VmEnvironment& environment, bool has_played) {
    return run_protected(*host_, environment, call_engine, "step", has_played)
        .map([](const std::string&) {});
}

Result<bool> Vm::finish_jobs(const VmEnvironment& environment) {
    // A loop that waits for play to change would never end.
    constexpr int max_rounds = 2 * 60 * ticks_per_second;
    World& world = environment.world;
    if (!world.scene.has_open_job && world.outbox.events.empty()) return true;
    const Departure departure(world);
    std::vector<Mark> canvas = std::exchange(world.scene.canvas, {});
    Result<std::string> status;
    std::int64_t spent = 0;
    for (int round = 0; status && round < max_rounds && spent < 10 * Budget::steps; ++round) {
        status = run_protected(*host_, environment, call_engine, "fast_forward_jobs", false);
        spent += host_->budget.spent();
        if (status == "held" || (status == "done" && world.outbox.events.empty())) break;
    }
    world.scene.canvas = std::move(canvas);
    departure.restore(world);
    return status.map([](const std::string& next) { return next != "held"; });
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
