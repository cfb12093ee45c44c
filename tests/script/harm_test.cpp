#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

using testing::StartsWith;

struct Harm {
    const char* name;
    const char* script;
    const char* cause;
};

class Runaway : public testing::TestWithParam<Harm> {};

TEST_P(Runaway, EndsWithItsFileAndLine) {
    EXPECT_THAT(Scripted().run(std::string("\n\n") + GetParam().script, "none:3"),
                AllOf(StartsWith("map.lua:3: "), HasSubstr(GetParam().cause)));
}

TEST(Scripts, APlaceMayRemoveAndSpawnThingsWhileItIsRead) {
    for (const char* call : {"face(place)", "distance(place)", "step_toward(place)", "place(place)",
                             "hurt(1, place)", "shoot('arrow', place)"}) {
        EXPECT_EQ(Scripted().run(std::string(R"(
            local victim = map.spawn { class = 'enemy', x = 40, y = 40 }
            local other = map.spawn { class = 'enemy', x = 60, y = 40 }
            local health = other.health
            local place = setmetatable({ y = 40 }, { __index = function(_, key)
                if key ~= 'x' then return nil end
                victim:remove()
                for _ = 1, 300 do map.spawn { class = 'pot', x = 200, y = 200 }:remove() end
                for _ = 1, 300 do map.spawn { class = 'pot', x = 200, y = 200 } end
                return 10
            end })
            victim:)") + call + R"(
            print(other.x, other.facing, other.health == health, #map.all('shot')))"),
                  "60 down true 0")
            << call;
    }
}

constexpr const char* too_long = "has run too long";

INSTANTIATE_TEST_SUITE_P(
    Scripts, Runaway,
    testing::Values(
        Harm{"Loop", "while true do end", too_long}, Harm{"Jump", "::again:: goto again", too_long},
        Harm{"TailCalls", "local function f() return f() end f()", too_long},
        Harm{"LoopInPcall", "while true do pcall(function() repeat until false end) end", too_long},
        Harm{"LoopInErrorHandler", "xpcall(error, function() for _ = 1, math.huge do end end)",
             too_long},
        Harm{"LoopInCoroutine",
             "on('tick', function() coroutine.resume(coroutine.create(function() while 1 do end "
             "end)) end)",
             too_long},
        Harm{"LoopInLoadedText", "load('while true do end')()", too_long},
        Harm{"Pattern", "pcall(string.find, ('a'):rep(40), ('a*'):rep(30) .. 'b')", too_long},
        Harm{"PatternInGsub", "local s = ('\\0'):rep(40):gsub(('[%z]-'):rep(30) .. 'b', '')",
             too_long},
        Harm{"PatternInGmatch",
             "for _ in ('b' .. ('a'):rep(99)):gmatch(('(a-)'):rep(30) .. '%1b') do end", too_long},
        Harm{"Moving", "table.move({}, 1, 1 << 60, 2)", too_long},
        Harm{"Joining", "table.concat(setmetatable({}, { __index = rawlen }), '', 1, 1 << 60)",
             too_long},
        Harm{"ComparingHugeStrings",
             "local a, b = ('x'):rep(1e7), ('x'):rep(1e7) while a == b do end", too_long},
        Harm{"ScanningHugeStrings", "local s = ('x'):rep(2e7) while utf8.len(s) do end", too_long},
        Harm{"Drawing", "while true do draw.rect(0, 0, 320, 180) end", too_long},
        Harm{"Table", "local t = {} for at = 1, math.huge do t[at] = {} end", "64 MiB of memory"},
        Harm{"String", "local s = 'x' while true do s = s .. s end", "64 MiB of memory"},
        Harm{"Recursion", "local function f() return 1 + f() end f()", "calls nest too deeply"},
        Harm{"Tasks", "local function f() after(0, f) end f()", "calls nest too deeply"},
        Harm{"Spawning", "while true do map.spawn({ class = 'npc', x = 1, y = 1 }) end",
             "over 100000 things"},
        Harm{"Flags", "for at = 1, math.huge do flags[at] = true end", "10000 flags"}),
    [](const auto& harm) { return harm.param.name; });

TEST(Sandbox, HasNoWayOut) {
    EXPECT_EQ(Scripted().run(R"(
        print(io, os.execute, debug.sethook, package.loadlib, dofile, loadfile, debug.getregistry, string.dump, getmetatable(true), #(""):rep(1 << 62))
        print(load("\27Lua"))
        print(pcall(setmetatable, {}, { __gc = print }))
        print((pcall(string.format, "%p", {})), (pcall(require, "../map")), (pcall(require, "engine.tasks"))))"),
              "nil nil nil nil nil nil nil nil nil 0|nil [loaded text]:1: compiled Lua is not "
              "accepted; use its source|"
              "false __gc is not supported, so that every run is the same; do without it|false "
              "false false");
}

TEST(ScriptErrors, NameTheFileTheLineAndTheRemedy) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"\nif x then", "map.lua:2: 'end' expected near <eof>"},
        {"\nsya('Hi')",
         "map.lua:2: attempt to call a nil value (global 'sya') (did you mean 'say'?)"},
        {"\nhero:walkto(1, 2)", "(did you mean 'walk_to'?)"},
        {"\nio.open('x')", "scripts have no files"},
        {"\nitems.give('swrod')",
         "map.lua:2: there is no item 'swrod' (did you mean 'sword'?); describe it"},
        {"\nwait('soon')", "map.lua:2: the ticks are soon; make them"},
        {"\nhero.x = 3", "map.lua:2: a thing's 'x' cannot be set"},
        {"\nhero.move(1, 0)", "map.lua:2: this needs a thing; call a method with a colon"},
        {"\nhero:move(0 / 0, 0)", "map.lua:2: dx is nan; make it a number from -256 to 256"},
        {"\nflags.list = print", "map.lua:2: flags cannot keep 'list', which is a function"},
        {"\nerror({})", "map.lua:2: the script raised an error that is a table"},
        {"\ncoroutine.wrap(function() wait(1) end)()", "map.lua:2: this waits"},
        {"after(2, function()\nrequire('broken').go() end)", "broken.lua:2: no"},
        {"\nafter(1, function() return say(nil) end)", "map.lua:2: the text is nil"},
        {"local spot = { x = 0, y = 0 } after(1, function() spot.x = nil end)\nhero:walk_to(spot)",
         "map.lua:2: x is nil"},
        {"hero:behave('broken')", "broken.lua:1: the script returns no function"},
        {"\x1bLua", "map.lua:1: compiled Lua is not accepted"}};
    Scripted game;
    game.with("scripts/broken.lua", "return { go = function()\nerror('no') end }");
    game.with("scripts/behaviors/broken.lua", "");
    for (const auto& [script, message] : cases)
        EXPECT_THAT(game.run(script, "none:3"), HasSubstr(message));
}

TEST(ScriptErrors, EndARunWithStatusOneAndStopTheGame) {
    Scripted scripted;
    const char* script = "print('hello')\nafter(5, function() error('late') end)";
    const Outcome outcome = lintel({"run", scripted.save(script) + "map.tmx", "--ticks", "60"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.err, "hello\n" + scripted.files().path("map.lua") + ":2: error: late\n");
    Game game = scripted.open(script);
    EXPECT_EQ(hold(game, "right:20"), (Point{85, 64}));
}

}  // namespace
}  // namespace lintel::test
