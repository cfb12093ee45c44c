// Test scripts, which have a Lua state of their own beside the game's.
#include "platform/process.hpp"
#include "script/api/flags.hpp"
#include "script/api/party.hpp"
#include "script/api/read_only.hpp"
#include "script/engine.hpp"
#include "script/vm.hpp"
#include "script/vm/compile.hpp"
#include "script/vm/faults.hpp"

namespace lintel {
namespace {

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
void run_game(lua_State* lua, Play play, bool is_new_game = false) {
    TestHost& host = test_host_of(lua);
    host.flush_world();
    const FlagTables tables = world_of(lua).progress.flag_tables();
    const Result<void> played = play(*host.rig);
    host.budget = {};
    release_flag_tables(lua, tables, is_new_game);
    if (const std::uint64_t visit = host.rig->visit_number();
        std::exchange(host.visit, visit) != visit) {
        open_api(lua);
        protect_api_tables(lua);
    }
    list_heroes(lua);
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
        host.fault = fault_in(thread, "a test cannot yield; let time pass with wait(30)");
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
    run_game(
        lua, [](TestRig& rig) { return rig.restart(); }, true);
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
    open_engine(state, {
                           "base",
                           "spawning",
                           "testing",
                       });
    define(state, "test", run_one_test);
    define(state, "press", [](lua_State* lua) {
        if (lua_gettop(lua) > max_players)
            raise(lua, "there are keys for over {} players; give one string for each", max_players);
        TestRig::PartyKeys keys{text_at(lua, 1, "the keys")};
        for (int number = 1; number < max_players; ++number) {
            if (lua_isnoneornil(lua, number + 1)) {
                if (world_of(lua).is_playing(number)) keys[number] = "";
            } else if (lua_toboolean(lua, number + 1) != 0) {
                keys[number] = text_at(lua, number + 1, "the keys");
            }
        }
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
