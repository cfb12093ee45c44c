#include "script/test_script.hpp"

#include "core/text.hpp"
#include "platform/process.hpp"
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"
#include "script/startup.hpp"
#include "sim/maps/tile_edits.hpp"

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

/// Lets the game go on, and then looks at it afresh.
template <typename Play>
void hand_over(lua_State* lua, Play play) {
    TestHost& host = test_host_of(lua);
    world_of(lua).actors.flush();
    if (std::exchange(host.has_moved_scenery, false)) index_scenery(world_of(lua));
    const Result<void> played = play(*host.rig);
    host.budget = {};
    if (const std::uint64_t visit = host.rig->visit_number();
        std::exchange(host.visit, visit) != visit)
        open_api(lua);
    if (played) return;
    if (!played.error().file.empty()) host.fault = played.error();
    raise_text(lua, played.error().message);
}

int press_keys(lua_State* lua) {
    const std::string_view keys = text_at(lua, 1, "the keys");
    hand_over(lua, [&](TestRig& rig) { return rig.press(keys); });
    return 0;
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
    if (host.fault) place_in_function(lua, -2, *host.fault);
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
    hand_over(lua, [](TestRig& rig) { return rig.restart(); });
    lua_settop(lua, 2);
    host.is_in_test = true;
    host.rig->report(name, failure_of_body(lua));
    host.is_in_test = false;
    return 0;
}

/// () -> all that the text box holds, with a space for each break, and the number of the choice at
/// hand.
int text_shown(lua_State* lua) {
    const Dialogue& dialogue = world_of(lua).dialogue;
    if (!dialogue.is_open()) return 0;
    std::string text;
    for (const std::u32string& line : dialogue.lines)
        text.append(text.empty() ? "" : " ").append(utf8_of(line));
    give(lua, text);
    return 1 + (dialogue.choices.empty() ? 0 : give(lua, dialogue.choice + 1));
}

int is_hero_free(lua_State* lua) {
    return give(lua, !world_of(lua).is_paused() && world_of(lua).scene.cutscenes == 0);
}

int run_whole_script(lua_State* lua) {
    TestHost& host = test_host_of(lua);
    add_engine_functions(lua, {{"is_hero_free", is_hero_free}});
    open_engine(lua, {"testing"});
    add_functions(lua, LUA_GNAME,
                  {{"test", run_one_test}, {"press", press_keys}, {"text", text_shown}});
    push_script(lua, host.own_script->text, host.own_script->name);
    const std::optional<Diagnostic> failure = failure_of_body(lua);
    if (failure || host.tests == 0) host.rig->report("", failure);
    return 0;
}

}  // namespace

void run_test_script(const Script& script, TestRig& rig) {
    const PlainLocale locale;
    const VmEnvironment around = rig.environment();
    const auto host = std::make_unique<TestHost>();
    host->around = &around;
    host->own_script = &script;
    host->rig = &rig;
    host->visit = rig.visit_number();
    make_state(*host);
    lua_pushcfunction(host->lua, run_whole_script);
    if (lua_pcall(host->lua, 0, 0, 0) != LUA_OK) rig.report("", fault_of(host->lua));
}

}  // namespace lintel
