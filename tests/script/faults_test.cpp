#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

TEST(StackTraces, ListTheGamesOwnCallsAfterTheFirstLine) {
    Scripted game;
    game.with("scripts/shop.lua",
              "local shop = {}\nfunction shop.pay() items.give('x') end return shop");
    const char* script =
        "local function buy()\nrequire('shop').pay() end\nafter(1, function() buy() end)";
    EXPECT_THAT(lintel({"run", game.save(script), "--ticks", "3"}).err,
                AllOf(testing::StartsWith(game.files().path("scripts/shop.lua") +
                                          ":2: error: there is no item 'x'"),
                      testing::EndsWith("\n  at scripts/shop.lua:2, in 'pay'\n  at map.lua:2, in "
                                        "'buy'\n  at map.lua:3\n")));
    EXPECT_EQ(game.run("local function ask() error('no') end\nwait(function() return "
                       "system.ticks() > 1 and ask() and 1 end)",
                       "none:3"),
              "map.lua:1: no\n  at map.lua:1, in 'ask'\n  at map.lua:2");
}

TEST(StackTraces, StayShort) {
    const std::string fault = Scripted().run("function a() b() end\nfunction b() a() end\na()");
    EXPECT_THAT(fault, AllOf(HasSubstr("calls nest too deeply"), HasSubstr("\n  ...\n")));
    EXPECT_EQ(std::ranges::count(fault, '\n'), 7);
}

TEST(MissingThings, AreNamedWhenTheirNilIsUsed) {
    Scripted game(point("npc", "elder", 100, 64));
    for (const char* script :
         {"map.find('eldr'):face(hero)", "hero:walk_to(map.find('eldr'))",
          "local who = map.find('eldr')\nafter(2, function() print(who.x) end)",
          "local who = map.find('eldr')\non('talk', who, print)",
          "local function get(name) return map.find(name) end\nprint(get('eldr').x)"}) {
        EXPECT_THAT(game.run(script, "none:3"),
                    HasSubstr("nothing called 'eldr' at map.lua:1 (did you mean 'elder'?)"))
            << script;
    }
    EXPECT_THAT(game.run("local function f(p) return p.x end\nf(map.find('dragon'))"),
                HasSubstr("nothing called 'dragon' at map.lua:2\n"));
    EXPECT_THAT(game.run("map.find('elder'):remove()\nprint(map.find('elder').x)"),
                HasSubstr("nothing called 'elder' at map.lua:2, as it is gone"));
    EXPECT_EQ(game.run("local boss = map.find('dragon')\nlocal t\nprint(boss, t.x)"),
              "map.lua:3: attempt to index a nil value (local 't')");
}

TEST(ApiTables, RefuseFieldsThatCannotBeSet) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"map.width = 3", "map.lua:1: 'map.width' can be read, but not set"},
        {"map.width = print", "'map.width' can be read"},
        {"map.is_leaving = true", "'map.is_leaving' can be read"},
        {"camera.zoom = 2", "map.lua:1: there is no field 'camera.zoom' to set; keep"},
        {"screen.widht = 2", "(did you mean 'width'?)"},
        {"keys[1] = 2", "there is no field 'keys.1'"},
        {"print(system.titel .. '')", "(did you mean 'title'?)"}};
    for (const auto& [script, message] : cases)
        EXPECT_THAT(Scripted().run(script), HasSubstr(message));
}

TEST(ApiTables, TakeAndWrapFunctions) {
    EXPECT_EQ(Scripted().run(R"(
        local count = items.count
        function items.count(name) return count(name) + 1 end
        function map.area() return map.width * map.height end
        math.tau = 6
        local listed = {}
        for name in pairs(map) do listed[name] = true end
        print(items.count("coin"), map.area(), listed.width, listed.area, map.is_leaving))"),
              "1 76800 true true false");
}

TEST(LuaTests, WaitChangeTilesAndShareTablesWithTheGame) {
    Scripted game;
    with_cave(game).with("tests/all.lua", R"(
        test("waits", function()
            wait(9) expect(flags.late, nil) wait() expect(flags.late, true)
            wait(function() return flags.trail.ticks == 30 end)
            expect(pcall(wait, -1), false)
        end)
        test("digs", function()
            expect(map.tile("Ground", 2, 2), 0) map.set_tile("Ground", 2, 2, nil) wait(2) expect(map.tile("Ground", 2, 2), nil)
        end)
        test("starts with its tiles", function() expect(map.tile("Ground", 2, 2), 0) end)
        local earlier
        test("shares", function()
            wait(2)
            earlier = flags.trail
            local spot = flags.spot
            flags.trail.mark = "test"
            wait(2)
            expect(spot, { at = { 2 } }) expect(flags.spot, { at = { 4 } }) expect(flags.seen, "test")
            flags.trail = nil
            wait(2)
        end)
        test("keeps a table of an earlier game", function() wait(1) expect(earlier.mark, "test") expect(flags.trail.mark, nil) end)
        test("travels", function() go("cave.tmx#entry") expect(map.width, 128) expect(pcall(function() map.width = 1 end), false) end))");
    const Outcome outcome = lintel({"test", game.save(R"(
        local trail = { ticks = 0 }
        flags.trail = trail
        after(10, function() flags.late = true end)
        every(1, function() trail.ticks = trail.ticks + 1 flags.spot, flags.seen = { at = { trail.ticks } }, trail.mark end))")});
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr("6 passed, 0 failed"));
}

TEST(LuaTests, ExpectShowsWhereTablesDiffer) {
    Scripted game(point("npc", "elder", 100, 64));
    game.with("tests/all.lua", R"(
        test("same", function() local a, b = { 1 }, { 1 } a.me, b.me = a, b expect(a, b) expect({ hero }, { hero }) end)
        test("deep", function() expect({ q = { well = "open", 5 }, ["a b"] = {} }, { q = { well = "done", 5, 6 } }) end)
        test("things", function() expect(hero, map.find("elder")) end)
        test("many", function() expect({}, { 1, 2, 3, 4, 5, 6, 7 }) end)
        test("none", function() expect(nil, { 1, x = { 2 } }) end))");
    const Outcome outcome = lintel({"test", game.save("")});
    EXPECT_THAT(outcome.out, HasSubstr("1 passed, 4 failed"));
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr(R"(all.lua:3: error: at ["a b"], nil was expected, and it is {}; )"
                                R"(at q[2], 6 was expected, and it is nil; )"
                                R"(at q.well, "done" was expected, and it is "open")"),
                      HasSubstr("the npc 'elder' was expected, and it is the hero"),
                      HasSubstr("at [5], 5 was expected, and it is nil; and 2 more"),
                      HasSubstr("{1, x = {...}} was expected, and it is nil")));
}

}  // namespace
}  // namespace lintel::test
