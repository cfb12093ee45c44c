#include "script/vm.hpp"

#include <stdexcept>
#include "core/embedded_file.hpp"
#include "platform/process.hpp"
#include "script/api/things.hpp"
#include "script/stdlib/stdlib.hpp"
#include "script/vm/compile.hpp"
#include "sim/ai/ai.hpp"

namespace lintel {

/// The files of src/script/lua, which the build embeds.
std::span<const EmbeddedFile> engine_scripts();

namespace {

class ActorPuppet final : public Puppet {
public:
    ActorPuppet(World& world, ActorIndex index) : world_(world), index_(index) {}

    ActorInfo self() const override { return info_of(world_, world_.actors[index_]); }
    ActorInfo hero() const override { return info_of(world_, world_.hero()); }
    std::uint32_t clock() const override { return world_.clock; }

    bool walk(Facing way, double pixels) override {
        if (!(pixels >= 0 && pixels <= max_scripted_speed))
            throw std::out_of_range(
                fmt::format("it cannot walk {} pixels; give 0 to {}", pixels, max_scripted_speed));
        face(way);
        const Fixed length{static_cast<std::int32_t>(pixels * Fixed::one)};
        return move_by_script(world_, index_,
                              {length * step_toward(way).x, length * step_toward(way).y});
    }

    void face(Facing way) override {
        if (std::ranges::count(all_facings, way) == 0)
            throw std::out_of_range("that is no facing; give one of the four");
        world_.actors[index_].facing = way;
    }

    int random(int low, int high) override {
        if (low > high)
            throw std::out_of_range(
                fmt::format("no number lies from {} to {}; give the lower first", low, high));
        return world_.progress.rng.between(low, high);
    }

private:
    World& world_;
    ActorIndex index_;
};

/// (thing), with the module's name as its upvalue.
int run_native_behavior(lua_State* lua) {
    const std::string_view module = lua_tostring(lua, lua_upvalueindex(1));
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    std::string cause;
    try {
        ActorPuppet puppet(world_of(lua), *index);
        host_of(lua).environment->behaviors->find(module)->second(puppet);
        return 0;
    } catch (const std::exception& error) {
        cause = error.what();
    } catch (...) {
        cause = "it threw something that is no std::exception";
    }
    // No script is to blame, so the place is the actor's.
    const World& world = world_of(lua);
    const Actor& actor = world.actors[*index];
    host_of(lua).fault = {world.map().file, world.actors.label(actor.name).line,
                          fmt::format("the C++ behaviour {} failed for {}: {}",
                                      in_quotes(module.substr(module.find('.') + 1)),
                                      in_quotes(world.actors.name_of(actor)), cause)};
    raise(lua, "a behaviour has failed");
}

int return_upvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

/// (name) -> the chunk of a C++ behaviour, a module of the game or a built-in one, if there is any.
int load_module(lua_State* lua) {
    std::string name = lower(luaL_checkstring(lua, 1));
    std::ranges::replace(name, '/', '.');
    if (const auto* native = host_of(lua).environment->behaviors;
        native != nullptr && native->contains(name)) {
        push(lua, name);
        lua_pushcclosure(lua, run_native_behavior, 1);
        lua_pushcclosure(lua, return_upvalue, 1);
        return 1;
    }
    if (const Script* found = world_of(lua).content().module_called(world_of(lua).map(), name))
        return push_script(lua, found->text, found->name);
    constexpr std::string_view only_built_in = "lintel.";
    if (name.starts_with(only_built_in)) name.erase(0, only_built_in.size());
    std::ranges::replace(name, '.', '/');
    const std::string_view text = name.starts_with("menus/") || name.starts_with("items/")
                                      ? bytes_of(engine_scripts(), name + ".lua")
                                      : "";
    if (text.empty()) return 0;
    push_script(lua, text, "[engine]");
    lua_getfield(lua, LUA_REGISTRYINDEX, "sealed");
    lua_setupvalue(lua, -2, 1);
    return 1;
}

/// Opens the library and the API, and runs these files of `lua/engine`. It leaves their chunks on
/// the stack.
void open_engine(lua_State* lua, std::initializer_list<const char*> parts) {
    open_library(lua);
    open_api(lua);
    define(lua, "engine.load_module", load_module);
    luaL_checkstack(lua, static_cast<int>(parts.size()) + LUA_MINSTACK, nullptr);
    for (const char* part : parts) {
        push_script(lua, bytes_of(engine_scripts(), fmt::format("engine/{}.lua", part)),
                    "[engine]");
        lua_pushvalue(lua, -1);
        push_engine(lua);
        lua_call(lua, 1, 0);
    }
}

/// Gives the chunks from `first` up a copy of the globals, so that a game may use any name for its
/// own, and pops them.
void seal_engine(lua_State* lua, int first) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "sealed");
    const int sealed = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;)
        lua_setfield(lua, sealed, lua_tostring(lua, -2));
    for (int chunk = first; chunk < sealed; ++chunk) {
        lua_pushvalue(lua, sealed);
        lua_setupvalue(lua, chunk, 1);
    }
    lua_settop(lua, first - 1);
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
        blame_task(lua, 1, *host.fault);
        raise(lua, "a task has failed");
    }
    lua_pop(thread, results);
    return push(lua, status == LUA_YIELD);
}

/// (name, flag) -> the result of that function of the engine's Lua.
int call_engine(lua_State* lua) {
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
    open_engine(state, {"base", "spawning", "tasks", "jobs", "events", "scenes", "text", "looks",
                        "behaviors", "hero", "company", "wires", "system", "main"});
    seal_engine(state, 3);
    return call_engine(state);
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
    push(host.lua, *work, name, flag);
    if (lua_pcall(host.lua, 2, 1, 0) != LUA_OK && !host.fault) host.fault = fault_of(host.lua);
    std::string result = lua_type(host.lua, -1) == LUA_TSTRING ? lua_tostring(host.lua, -1) : "";
    if (host.fault) {
        push_engine(host.lua);
        lua_getfield(host.lua, -1, "polled");
        blame_task(host.lua, -1, *host.fault);
    }
    lua_settop(host.lua, 0);
    host.flush_world();
    if (host.fault) return tl::unexpected(*host.fault);
    return result;
}

// Test scripts, which have a Lua state of their own beside the game's.

struct TestHost : Host {
    TestRig* rig = nullptr;
    std::uint64_t visit = 0;
    int tests = 0;
    bool is_in_test = false;
};

TestHost& test_host_of(lua_State* lua) {
    return static_cast<TestHost&>(host_of(lua));
}

/// Runs `play` on the game, and binds the API again if the hero is then on a new map.
template <typename Play>
void run_game(lua_State* lua, Play play) {
    TestHost& host = test_host_of(lua);
    host.flush_world();
    const Result<void> played = play(*host.rig);
    host.budget = {};
    if (const std::uint64_t visit = host.rig->visit_number();
        std::exchange(host.visit, visit) != visit)
        open_api(lua);
    if (played) return;
    if (!played.error().file.empty()) host.fault = played.error();
    raise_text(lua, played.error().message);
}

/// Runs the function on top of the stack. Returns how it failed, if it did.
std::optional<Diagnostic> failure_of_body(lua_State* lua) {
    lua_State* thread = lua_newthread(lua);
    lua_pushvalue(lua, -2);
    lua_xmove(lua, thread, 1);
    int results = 0;
    const int status = lua_resume(thread, lua, 0, &results);
    Host& host = host_of(lua);
    if (status == LUA_YIELD)
        host.fault =
            at_script(thread, "a test cannot yield; let time pass with press(\"none:30\")");
    if (status > LUA_YIELD && !host.fault) host.fault = fault_of(thread);
    if (host.fault) blame_function(lua, -2, *host.fault);
    host.budget = {};
    return std::exchange(host.fault, std::nullopt);
}

int run_one_test(lua_State* lua) {
    TestHost& host = test_host_of(lua);
    const std::string_view name = text_at(lua, 1, "the test's name");
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (host.is_in_test) raise(lua, "one test is inside another; end the first before the second");
    constexpr int max_tests = 1000;
    if (++host.tests > max_tests) raise(lua, "the file has over {} tests; split it", max_tests);
    run_game(lua, [](TestRig& rig) { return rig.restart(); });
    lua_settop(lua, 2);
    host.is_in_test = true;
    host.rig->report(name, failure_of_body(lua));
    host.is_in_test = false;
    return 0;
}

int run_whole_script(lua_State* state) {
    TestHost& host = test_host_of(state);
    define(state, "engine.is_hero_free", [](lua_State* lua, World& world) {
        return push(lua, !world.is_paused() && world.scene.cutscenes == 0);
    });
    open_engine(state, {"base", "spawning", "testing"});
    define(state, "test", run_one_test);
    define(state, "press", [](lua_State* lua) {
        const std::string_view keys = text_at(lua, 1, "the keys");
        run_game(lua, [&](TestRig& rig) { return rig.press(keys); });
        return 0;
    });
    // () -> all that the text box holds, with a space for each break, and the number of the
    // selected choice.
    define(state, "text", [](lua_State* lua) {
        const Dialogue& dialogue = world_of(lua).dialogue;
        if (!dialogue.is_open()) return 0;
        const std::string& text = dialogue.plain_text;
        return dialogue.choices.empty() ? push(lua, text) : push(lua, text, dialogue.choice + 1);
    });
    push_script(state, host.own_script->text, host.own_script->name);
    const std::optional<Diagnostic> failure = failure_of_body(state);
    if (failure || host.tests == 0) host.rig->report("", failure);
    return 0;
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

void run_test_script(const Script& script, TestRig& rig) {
    const PlainLocale locale;
    const VmEnvironment environment = rig.environment();
    const auto host = std::make_unique<TestHost>();
    host->environment = &environment;
    host->own_script = &script;
    host->rig = &rig;
    host->visit = rig.visit_number();
    host->reset_state();
    lua_pushcfunction(host->lua, run_whole_script);
    if (lua_pcall(host->lua, 0, 0, 0) != LUA_OK) rig.report("", fault_of(host->lua));
}

}  // namespace lintel
