#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

using testing::HasSubstr;

TEST(HeroSpeed, ChangesHowFastHeWalksAndLastsThroughMaps) {
    Scripted game;
    EXPECT_EQ(game.run("print(hero.speed) hero.speed = 2.5 wait(10) print(hero.x) hero.speed = nil "
                       "wait(10) print(hero.x)",
                       "right:20"),
              "1.0|105|115");
    Scripted traveller;
    with_cave(traveller).with("cave.lua", "print(hero.speed, hero.can.spin, hero.hurt_box.width)");
    EXPECT_EQ(traveller.run("hero.speed, hero.can.spin, hero.hurt_box = 2, false, { x = 0, y = 0, "
                            "width = 3, height = 3 }",
                            "up:40 none:40"),
              "2.0 false 3");
}

TEST(HeroState, IsReadOnlyAndLeavesTheNameFreeOnOtherThings) {
    Scripted game(point("enemy", "rat", 200, 100));
    EXPECT_EQ(
        game.run("local rat = map.find('rat') print(rat.state) rat.state, rat.angle, rat.follow = "
                 "'angry', 1, 2 "
                 "print(rat.state, rat.angle, rat.follow, hero.state) wait(2) print(hero.state)",
                 "attack:3"),
        "nil|angry 1 2 walking|swinging");
    EXPECT_THAT(game.run("hero.state = 'x'"),
                HasSubstr("'state' cannot be set; enter a state with act()"));
}

TEST(Fields, ASlipOfTheHandIsAnErrorAndOtherNamesAreFree) {
    for (const std::string slip :
         {"sped", "Speed", "helath", "heath", "sheilded", "maxHealth", "damge"})
        EXPECT_THAT(Scripted().run("hero." + slip + " = 1"), HasSubstr("did you mean")) << slip;
    EXPECT_EQ(Scripted().run("for _, name in ipairs({ 'seed', 'wealth', 'right', 'eight', "
                             "'damaged', 'sprites', 'X' }) do hero[name] = 1 end"),
              "");
}

TEST(Fields, OneThatOnlySeemsBuiltInGetsAWarning) {
    Scripted scripted;
    Game game = scripted.open(
        "map.spawn({ class = 'enemy', x = 9, y = 99, sight = 5, drops = 'coin' }).behavior = "
        "'wander'");
    EXPECT_THAT(warnings_of(game),
                testing::MatchesRegex("[^\n]*'behavior' has no effect; call behave..\n"));
}

TEST(Fields, ReplacingFlagsIsAnError) {
    EXPECT_THAT(Scripted().run("wait(2) flags = { coins = 5 }", "none:3"),
                HasSubstr("has replaced `flags`"));
    EXPECT_EQ(Scripted().run("flags = flags or {}", "none:3"), "");
}

TEST(UsingAnItem, EachIsOnOneButtonAtMost) {
    EXPECT_EQ(Scripted("", "hero.items = []")
                  .run("items.give('shield') items.choose('shield', 2) items.give('bow') "
                       "print(items.chosen(), items.chosen(2)) "
                       "items.spend('bow') print(items.chosen() or 'none')"),
              "bow shield|none");
}

TEST(KeyEvents, TheCheckerFindsAKeyThatDoesNotExist) {
    for (const std::string use : {"on('press', 'wistle', print)", "keys.held('wistle')"}) {
        Scripted game("", "keys.whistle.keyboard = 'Q'");
        EXPECT_THAT(lintel({"check", game.save("on('talk', function() " + use + " end)")}).out,
                    HasSubstr("did you mean 'whistle'"));
    }
}

TEST(KeyEvents, AClickTurnsAPageButAnswersNothing) {
    EXPECT_EQ(Scripted().run(
                  "local _ = pointer.x say('Hi') print('read') print(ask('So?', { 'Yes', 'No' }))",
                  "none:1 click:1 none:2 click:1 none:2"),
              "read");
}

TEST(OwnState, LastsWhileItsBodyRunsAndHeedsOnlyWhatItAllows) {
    Scripted game;
    EXPECT_EQ(game.run("print(hero:act('posing', function() wait(10) print(hero.state, hero.x) "
                       "end), hero.state)",
                       "right+attack:12"),
              "posing 80|true walking");
    EXPECT_EQ(game.run("hero:act('strafing', { walk = true, turn = false }, function() wait(10) "
                       "print(hero.x, hero.facing) end)",
                       "right:12"),
              "90 down");
    EXPECT_EQ(
        game.run(
            "print(hero:act('guarding', { sword = true }, function() wait(99) end), hero.state)",
            "none:3 attack:1"),
        "false swinging");
    EXPECT_THAT(game.run("hero:act('rolling', { hurts = false }, print)"),
                HasSubstr("did you mean 'hurt'"));
    EXPECT_THAT(game.run("hero:act('walking', print)"), HasSubstr("cannot name a state"));
}

TEST(OwnState, IsEndedByAHitUnlessItSaysOtherwise) {
    const auto after_hit = [](const std::string& options) {
        return Scripted().run(
            "after(3, function() hero:hurt(1) end) local ticks = 0 "
            "print(hero:act('x', " +
                options +
                ", function() for _ = 1, 9 do wait() ticks = ticks + 1 end end), hero.animation) "
                "wait(20) print(ticks, hero.health)",
            "none:40");
    };
    EXPECT_EQ(after_hit("{ animation = 'push' }"), "false nil|2 11");
    EXPECT_EQ(after_hit("{ hurt = false }"), "true nil|9 12");
}

TEST(OwnState, BeginsOnlyFromTheStatesThatItNames) {
    EXPECT_EQ(Scripted().run("wait(3) print(hero:act('a', print), hero:act('b', { from = { "
                             "'swinging' } }, function() end))",
                             "attack:4"),
              "false true");
}

TEST(OwnState, ThatIgnoresTerrainIsNotSlowedByIt) {
    Scripted game;
    game.arena.terrain("hole", {6, 0, 12, 15});
    EXPECT_EQ(game.run("hero:act('gliding', { walk = true, fall = false }, function() wait(60) "
                       "print(hero.x) end)",
                       "right:60"),
              "140");
}

TEST(OwnState, CanHoldAnother) {
    const std::string script = R"(print(hero:act("outer", function()
        print(hero:act("inner", function() wait(5) print(hero.state) end), hero.state)
        wait(5)
        print(hero.state)
    end), hero.state))";
    EXPECT_EQ(Scripted().run(script, "none:20"), "inner|true outer|outer|true walking");
    EXPECT_EQ(Scripted().run("after(2, function() hero:hurt(1) end) " + script, "none:20"),
              "false reeling|false reeling");
}

TEST(OwnState, EndsWithTheMap) {
    Scripted game;
    with_cave(game).with("cave.lua", "print(hero.state, hero.animation)");
    EXPECT_EQ(game.run("hero:act('x', { walk = true, animation = 'push' }, function() while true "
                       "do wait() end end)",
                       "up:40 none:40"),
              "walking nil");
}

TEST(MovingTheHero, LeavesHimHisKeysAndCrossesWater) {
    Scripted windy;
    EXPECT_EQ(windy.run("on('tick', function() hero:move(1, 0) end) wait(10) print(hero.x, hero.y, "
                        "hero.facing)",
                        "down:10"),
              "89 74 down");
    for (const std::string how :
         {"for _ = 1, 48 do hero:move(1, 0) wait() end", "hero:walk_to(128, 64)"}) {
        Scripted game;
        game.arena.terrain("deep_water", {6, 0, 12, 15});
        EXPECT_EQ(game.run(how + " print(hero.x > 120, hero.state)", "none:200"), "true swimming")
            << how;
    }
    Scripted pit;
    pit.arena.terrain("hole", {6, 0, 12, 15});
    EXPECT_EQ(pit.run("print(hero:walk_to(128, 64), hero.health)", "none:200"), "false 12");
}

TEST(Verbs, CanBeTurnedOffBySettingOrScript) {
    const std::string watch =
        "local last on('tick', function() if hero.state ~= last then last = hero.state print(last) "
        "end end) ";
    const std::string keys = "attack:70 none:30";
    EXPECT_EQ(Scripted().run(watch, keys), "swinging|charging|spinning|walking");
    EXPECT_EQ(Scripted("", "hero.cannot = ['spin']").run(watch, keys), "swinging|walking");
    EXPECT_EQ(Scripted("", "hero.cannot = ['sword', 'jump']")
                  .run(watch + "hero.can.jump = true", "attack:1 jump:1"),
              "walking|jumping");
    EXPECT_EQ(Scripted(point("pot", "", 80, 82) + point("block", "", 96, 66))
                  .run(watch + "hero.can.lift, hero.can.push = false, false", "action:1 right:40"),
              "walking");
    EXPECT_THAT(Scripted().run("hero.can.spn = false"), HasSubstr("did you mean 'spin'"));
    EXPECT_THAT(error_of(Scripted("", "hero.cannot = ['fly']").save("")),
                HasSubstr("a list of: sword, spin"));
}

TEST(Verbs, AScriptTakesThePlaceOfOne) {
    Scripted game(point("pot", "jar", 80, 82));
    game.with("scripts/verbs/sword.lua",
              "return function(who) print('jab', who == hero, who.state) wait(5) end")
        .with("scripts/verbs/lift.lua", "return function(who, thing) print(thing.name) end");
    EXPECT_EQ(game.run("", "attack:1 none:1 attack:1 none:9 action:1"), "jab true walking|jar");
}

TEST(UsingAnItem, FollowsTheRulesOfTheKey) {
    Scripted game("", "hero.items = ['bow', 'arrow:1', 'horn']\n[items.horn]\nrange = 7");
    game.with("scripts/items/horn.lua",
              "return function(who, item) print(who.name, item.name, item.range, item.key) end");
    EXPECT_EQ(game.run("print(hero:use('bomb'), hero:use('bow'), hero.state, hero:use('horn')) "
                       "wait(20) print(hero:use('bow'), hero:use('horn', 'jump'))",
                       "none:22"),
              "false true throwing false|false true|hero horn 7 jump");
}

TEST(KeyEvents, PressNeedsControlAndReleaseDoesNot) {
    EXPECT_EQ(Scripted().run("on('press', 'item', function(who) print('down', who == hero) "
                             "say('Hi') end) on('release', 'item', function() print('up') end)",
                             "item:2 none:1 item:1"),
              "down true|up");
    EXPECT_THAT(Scripted().run("on('press', 'jmup', print)"), HasSubstr("did you mean 'jump'"));
}

/// He has only `item`, and a pit lies across the map from x = 96.
std::string with_kit(const std::string& item, int pit_cells, const std::string& things,
                     const std::string& keys, const std::string& report) {
    Scripted game(things, "hero.items = ['" + item + "']");
    if (pit_cells > 0) game.arena.terrain("hole", {6, 0, 6 + pit_cells, 15});
    return game.run("hero.facing = 'right' wait(150) print(" + report + ")", keys + " none:150");
}

TEST(Kit, TheDashCrossesAGapOfItsRange) {
    EXPECT_EQ(with_kit("dash", 2, "", "right:8 item:1", "hero.x, hero.health"), "136 12");
    EXPECT_EQ(with_kit("dash", 4, "", "right:8 item:1", "hero.x, hero.health"), "80 10");
    EXPECT_EQ(with_kit("dash", 0, box("solid", {100, 0, 102, 200}), "item:1", "hero.x, hero.state"),
              "95 walking");
}

TEST(Kit, TheHookshotPullsFetchesAndStuns) {
    EXPECT_EQ(with_kit("hookshot", 4, point("chest", "", 184, 66), "item:1", "hero.x, hero.health"),
              "171 12");
    EXPECT_EQ(with_kit("hookshot", 4, point("chest", "", 240, 66), "item:1", "hero.x, hero.state"),
              "80 walking");
    EXPECT_EQ(
        with_kit("hookshot", 0, point("chest", "", 184, 66) + box("solid", {120, 0, 121, 200}),
                 "item:1", "hero.x"),
        "80");
    EXPECT_EQ(with_kit("hookshot", 4, point("pickup", "", 170, 64), "item:1",
                       "hero.x, items.count('coin')"),
              "80 1");
    EXPECT_EQ(with_kit("hookshot", 4, point("switch", "s", 170, 66), "item:1",
                       "hero.x, map.find('s').on"),
              "80 true");
}

TEST(Kit, TheShieldDoesNotLetHimThroughAnEnemyThatCannotGiveWay) {
    EXPECT_EQ(with_kit("shield", 0, point("enemy", "", 110, 64, {{"knockback", "0"}}),
                       "item:1 item+right:90 item+left:9", "hero.health, hero.x < 100"),
              "12 true");
}

TEST(Kit, TheShieldBlocksOnlyTheFront) {
    const auto health_against = [](int x, const std::string& behavior) {
        return with_kit("shield", 0,
                        point("enemy", "", x, 64, {{"behavior", behavior}, {"reload", "20"}}),
                        "item:150", "hero.health == 12");
    };
    for (const char* behavior : {"shoot", "chase"}) {
        EXPECT_EQ(health_against(130, behavior), "true") << behavior;
        EXPECT_EQ(health_against(30, behavior), "false") << behavior;
    }
}

}  // namespace
}  // namespace lintel::test
