#include <fmt/format.h>
#include "content/pack/pack.hpp"
#include "schema/events.hpp"
#include "schema/keys.hpp"
#include "sim/collision/collision.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

TEST(Tasks, WaitForTicksOfPlayInTheOrderThatTheyBegan) {
    EXPECT_EQ(Scripted().run(R"(
        after(3, function() print("a", system.ticks()) end)
        local timer = every(2, function() print("b", system.ticks()) end)
        on("enter", function() wait(function() return system.ticks() == 4 end) timer.cancel() print("c") end)
        wait(3)
        print("d", system.ticks()))",
                             "none:9"),
              "b 2|a 3|d 3|b 4|c");
    EXPECT_EQ(Scripted().run("after(3, function() print(system.ticks()) end)",
                             "pause:1 none:5 pause:1 none:5"),
              "10");
}

TEST(Tasks, AreHeldUpNeitherByAGameScriptThatWaitsNorByItsChoiceOfNames) {
    Scripted game;
    game.with("scripts/game.lua", "menu, draw = 1, 2 while true do wait(1) end");
    EXPECT_EQ(game.run("print('ran')", "pause:1 none:2"), "ran");
}

TEST(Events, TalkReplacesWhatIsSaidAndHoldsTheHero) {
    Scripted scripted(
        point("npc", "Elder", 80, 78, {{"says", "Plain"}, {"Age", "70"}, {"code", "007"}}));
    Game game = scripted.open(R"(on("talk", "elder", function(elder)
        print(elder.facing, elder.properties.age + 1, elder.properties.code, ask("Well?", { "Yes", "No" }))
        wait(5)
    end))");
    EXPECT_EQ(hold(game, "action:1 down:1 action:1 left:8"), (Point{77, 64}));
    EXPECT_EQ(scripted.take_output(), "up 71 007 No 2");
}

TEST(Events, TouchFiresOnceForEachMeetingOnTheSameFloor) {
    Scripted game(box("trap", {100, 50, 110, 70}, "low") +
                  box("trap", {100, 50, 110, 70}, "high", {{"z", "1"}}));
    EXPECT_EQ(game.run(R"(on("touch", "trap", function(it) print(it.name, hero.x) end))",
                       "right:40 left:40"),
              "low 96|low 114");
}

TEST(Events, TellOfBlowsDeathsSwitchesAndFinds) {
    constexpr const char* script = R"(for _, event in ipairs({ "hit", "died", "switch", "take" }) do
        on(event, function(it, ...) print(event, it.name or it, ...) end)
    end)";
    EXPECT_EQ(
        Scripted(point("enemy", "imp", 80, 84, {{"health", "1"}})).run(script, "attack:1 none:60"),
        "hit imp 2 sword|died imp nil nil");
    EXPECT_EQ(Scripted(point("chest", "box", 80, 82, {{"item", "coin:3"}})).run(script, "action:1"),
              "switch box true nil|take coin 3 thing: 1");
    EXPECT_EQ(Scripted(point("npc", "hen", 80, 80)).run(script, "attack:1 none:30"),
              "hit hen 0 sword");
    EXPECT_EQ(Scripted().run(std::string(script) + " hero:hurt(99)", "none:60"),
              "hit hero 99 nil|died hero nil nil");
}

TEST(Events, AHandlerThatWaitsIsNotStartedAgainAndANearMissIsNamed) {
    EXPECT_EQ(Scripted().run("on('tick', function() print(system.ticks()) wait(3) end)", "none:8"),
              "1|4|7");
    Game game = Scripted(point("npc", "elder", 20, 20)).open("\non('talk', 'eldre', print)");
    EXPECT_THAT(
        warnings_of(game),
        HasSubstr(
            "map.lua:2: warning: nothing in the map is called 'eldre' (did you mean 'elder'?)"));
}

TEST(Things, AreSpawnedFoundMovedAndSafeOnceGone) {
    EXPECT_EQ(Scripted(box("solid", {140, 0, 150, 240}) +
                       point("enemy", "mould", 30, 200, {{"damage", "5"}}))
                  .run(R"(
        local imp = map.spawn({ class = "enemy", name = "imp", x = 120, y = 100, health = 9, mood = "cross" })
        print(imp == map.find("IMP"), imp.health, imp.mood, #map.all("enemy"), #map.near(imp, 60), imp:distance(123, 104))
        print(imp:move(5, 0), imp:move(50, 0), imp.x, imp.facing, map.is_wall(145, 9))
        print(imp:walk_to(200, 100), imp:walk_to(100, 120), imp.x, imp.y)
        print(map.spawn({ like = map.find("mould"), x = 9, y = 20 }).damage)
        imp:remove()
        imp.health = 3
        print(imp.gone, imp.x, imp.health, imp:move(1, 1), map.find("imp")))",
                       "none:120"),
              "true 9 cross 2 2 5.0|true false 132 right true|false true 100 120|5|true 100 nil "
              "false nil");
}

TEST(Things, TheHeroIsNotLedIntoAHoleAndCanBePlacedInMidHop) {
    Scripted game(box("ledge", {0, 80, 100, 84}));
    game.arena.terrain("hole", {8, 0, 9, 15});
    EXPECT_EQ(game.run("print(hero:walk_to(200, 64), hero.health)", "none:120"), "false 12");
    EXPECT_EQ(game.run("wait(function() return hero.altitude > 3 end) hero:place(20, 30) wait(30) "
                       "print(hero.x, hero.y, hero.altitude)",
                       "down:22 none:60"),
              "20 34 0");
}

TEST(Things, TakeTheBoxThatTheirSpritesTableStates) {
    Scripted game("", "[sprites.giant]\nimage = 'giant.png'\nbox = '30x20'");
    game.files().write("giant.png", Image({32, 48}, red));
    EXPECT_EQ(game.run("local it = map.spawn({ class = 'npc', x = 200, y = 99, sprite = 'giant' }) "
                       "print(it.width, it.height)"),
              "30 20");
}

TEST(Things, TheHeroPlacedInAWallIsMovedOutWithAWarning) {
    Game game = Scripted(box("solid", {140, 0, 150, 240})).open("hero:place(138, 100)");
    EXPECT_EQ(where(game.hero()), (Point{135, 100}));
    EXPECT_THAT(warnings_of(game),
                HasSubstr("map.lua:1: warning: the hero was placed inside a wall"));
}

TEST(Things, APlateThatStaysDownShowsSoOnceItsAnimationIsCleared) {
    const auto picture_after = [](const std::string& script) {
        Game game = Scripted(box("plate", {72, 50, 88, 66}, "pad", {{"stays", "true"}}))
                        .open("local pad = map.find('pad') wait(5) " + script);
        hold(game, "none:2 right:30");
        return screenshot(game);
    };
    const Image pressed = picture_after("");
    EXPECT_NE(picture_after("pad.animation = 'idle'"), pressed);
    EXPECT_EQ(picture_after("pad.animation = 'idle' wait(2) pad.animation = nil"), pressed);
}

TEST(Things, AShieldTurnsBlowsAndAnAnimationShowsUntilCleared) {
    EXPECT_EQ(Scripted(point("enemy", "imp", 80, 84))
                  .run("local imp = map.find('imp') imp.shielded = true wait(30) print(imp.health)",
                       "attack:1 none:30"),
              "4");
    Game game = Scripted().open("wait(1) hero.animation = 'die' wait(2) hero.animation = nil");
    const Image plain = screenshot(game);
    hold(game, "none:2");
    EXPECT_NE(screenshot(game), plain);
    hold(game, "none:1");
    EXPECT_EQ(screenshot(game), plain);
}

TEST(Things, AWandererGoesTheSameWayWhileAScriptAnimatesIt) {
    const auto path_after = [](const std::string& script) {
        return Scripted(point("npc", "ann", 200, 100, {{"behavior", "wander"}}))
            .run("local ann = map.find('ann') " + script +
                     " every(30, function() print(ann.x, ann.y) end)",
                 "none:600");
    };
    const std::string path = path_after("ann.animation = 'idle'");
    EXPECT_EQ(path, path_after(""));
    EXPECT_NE(path, path_after("ann:behave()"));
}

TEST(Events, AndControlsAreThoseOfTheSchema) {
    for (const EventInfo& event : event_kinds) {
        if (event.subject == EventSubject::key) continue;
        EXPECT_EQ(Scripted().run(fmt::format("print((pcall(on, '{0}', function() end)), (pcall(on, "
                                             "'{0}', hero, function() end)))",
                                             event.name)),
                  fmt::format("{} {}", !event.when.empty(),
                              !event.when.empty() && event.subject != EventSubject::none));
    }
    EXPECT_EQ(Scripted().run("for _, key in ipairs(system.controls()) do print(key.name) end"),
              "left|right|up|down|attack|action|jump|item|pause");
}

TEST(Behaviours, RunEachTickAndOneThatWaitsHoldsUpNoOther) {
    Scripted game(point("enemy", "slow", 200, 100, {{"behavior", "Nap"}}) +
                  point("enemy", "quick", 200, 140, {{"behavior", "creep"}}));
    game.with("scripts/behaviors/nap.lua", "return function(self) self:move(1, 0) wait(4) end")
        .with("scripts/behaviors/creep.lua", "return function(self) self:move(-0.5, 0) end");
    EXPECT_EQ(game.run(R"(
        local slow, quick = map.find("slow"), map.find("quick")
        wait(11)
        print(slow.x, quick.x)
        quick:behave("march")
        slow:remove()
        wait(11)
        print(quick.x))",
                       "none:30"),
              "203 195|184");
}

TEST(Behaviours, HoldStillsTheBuiltInOnesUntilItsEndOrABlow) {
    EXPECT_EQ(Scripted(point("enemy", "imp", 200, 100, {{"behavior", "march"}}))
                  .run(R"(
        local imp = map.find("imp")
        print(imp:hold(10, "walk"), imp.y, imp.animation, system.ticks())
        after(4, function() imp:hurt(1) end)
        print(imp:hold(50), system.ticks()))",
                       "none:70"),
              "true 100 nil 10|false 15");
}

TEST(Items, AreCountedSpentAndUsedByTheirScripts) {
    Scripted game("", "hero.items = []");
    game.with("scripts/items/horn.lua", "return function(_, item) print('blew', item.name) end");
    EXPECT_EQ(game.run(R"(
        items.give("horn") items.give("coin", 2000)
        print(items.chosen(), items.count("coin"), items.spend("coin", 1000), items.spend("coin", 9), #items.list()))",
                       "item:1"),
              "horn 999 false true 2|blew horn");
}

TEST(Maps, EachGetsAFreshStateButFlagsLastAndAScriptCanReachANewOne) {
    Scripted game;
    game.with("scripts/game.lua", "print(map.name, leftover, flags.trips)")
        .with("far/away.tmx",
              R"(<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>)" +
                  point("", "pier", 40, 50) + "</objectgroup></map>")
        .with("far/away.lua", "print(hero.x, hero.y, require('near'))")
        .with("far/near.lua", "return 'beside'");
    EXPECT_EQ(game.run("leftover = 1 flags.trips = 2 map.go('far/away.tmx#pier') print('never')",
                       "none:40"),
              "map.tmx nil nil|away.tmx nil 2|40 50 beside");
}

TEST(Tiles, ChangedByAScriptAreAsIfTheyHadBeenPainted) {
    for_each_seed(12, [](Random& random) {
        const std::string sort = random.percent(50) ? "y" : "floor";
        const std::string z = random.percent(50) ? "1" : "0";
        std::array<std::vector<Cell>, 2> cells;
        std::string edits = "local _ = map.tile\n";
        for (int at = 0; at < 24; ++at) {
            for (auto& version : cells)
                version.push_back(
                    {10 + at % 6, 2 + at / 6 * 2, static_cast<Gid>(random.between(0, 4))});
            const auto [x, y, kind] = cells[1].back();
            edits += fmt::format("map.set_tile('Top', {}, {}, {})\n", x, y,
                                 kind == 0 ? "nil" : fmt::format("{}, 'set2'", kind - 1));
        }
        const auto open = [&](Scripted& game, std::vector<Cell> painted,
                              const std::string& script) {
            const Gid first = game.arena.scene.sheet(
                paint({64, 16}, [](int x, int) { return rgba(x * 4, 9, 9); }), {16, 16},
                R"(<tile id="1">)" + properties({{"solid", "true"}}) + R"(</tile><tile id="2">)" +
                    shapes(box("", {4, 4, 22, 12})) + R"(</tile><tile id="3">)" +
                    properties({{"terrain", "hole"}}) + "</tile>");
            for (Cell& cell : painted) cell.gid += cell.gid == 0 ? 0 : first - 1;
            game.arena.scene.layer("Top", painted, {{"sort", sort}, {"z", z}});
            return game.open(script);
        };
        Scripted first(box("solid", {170, 30, 180, 99}, "", {{"z", z}}));
        Scripted second(box("solid", {170, 30, 180, 99}, "", {{"z", z}}));
        Game edited = open(first, cells[0], edits);
        Game painted = open(second, cells[1], "");
        ASSERT_EQ(brief(edited.fault()), "");
        EXPECT_EQ(screenshot(edited), screenshot(painted));
        const Map& ours = Session::of(edited).world().map();
        const Map& theirs = Session::of(painted).world().map();
        for (int at = 0; at < 60 * 70; ++at) {
            const Point pixel{150 + at % 60 * 2, 20 + at / 60 * 2};
            const int floor = std::stoi(z);
            ASSERT_EQ(ours.floors[floor].blocks(Rect::pixel(pixel)),
                      theirs.floors[floor].blocks(Rect::pixel(pixel)))
                << pixel;
            ASSERT_EQ(has_hazard(ours, Rect::pixel(pixel), floor),
                      has_hazard(theirs, Rect::pixel(pixel), floor))
                << pixel;
        }
    });
}

TEST(Stagecraft, TheCameraPansShakesAndComesBack) {
    Game game = Scripted("", "view.size = '100x80'")
                    .open(
                        "camera.look_at({ x = 200, y = 150 }, 10) camera.shake(4, 3) wait(5) "
                        "camera.look_at(hero, 2)");
    const auto corners = series(game, {}, 18, [&] { return game.camera(); });
    EXPECT_EQ(corners[4], (Point{90, 67}));
    EXPECT_EQ(std::abs(corners[11].y - 110), 3);
    EXPECT_EQ(corners[14], (Point{150, 110}));
    EXPECT_EQ(corners[17], (Point{30, 24}));
}

TEST(Stagecraft, DarknessLiesOverShadowsAndThingsAndUnderFadesAndDrawing) {
    Scripted scripted(point("lamp", "", 250, 100, {{"light", "20"}}) + point("npc", "", 160, 100),
                      "view.shadows = 'always'");
    Game game = scripted.open(R"(
        wait(1) hero.light = 0 screen.darken(1)
        wait(1) screen.fade(1, 0, "#0000ff")
        on("draw", function() draw.rect(0, 0, 2, 2, "#ff0000") end))");
    const Image day = screenshot(game);
    ASSERT_NE(day.at(160, 100), Arena::ground_colour);
    hold(game, "none:1");
    const Image night = screenshot(game);
    EXPECT_EQ(night.cropped({0, 0, 220, 180}), Image({220, 180}, black));
    EXPECT_EQ(night.at(250, 100), Arena::ground_colour);
    EXPECT_EQ(night.at(268, 100), rgba(25, 25, 25));
    hold(game, "none:1");
    EXPECT_EQ(screenshot(game).at(1, 1), red);
    EXPECT_EQ(screenshot(game).at(250, 100), blue);
}

int loudness_of_next(Game& game) {
    std::vector<std::int16_t> samples(std::size_t{2} * Game::sample_rate / 2);
    game.mix(samples);
    return *std::max_element(samples.begin(), samples.end());
}

TEST(Stagecraft, TheKitScriptsAndMapsAllMakeSound) {
    Scripted scripted;
    scripted.with("music/Tune.ogg",
                  read_file(LINTEL_SOURCE_DIR "/tests/fixtures/readers/sounds/tune.ogg"));
    Game game = scripted.open(
        "wait(30) sound.play('chest', 0) wait(1) sound.music('tune', 0) wait(1) "
        "print(sound.music(nil, 0))");
    EXPECT_EQ(loudness_of_next(game), 0);
    hold(game, "attack:1");
    EXPECT_GT(loudness_of_next(game), 1000);
    hold(game, "none:29");
    EXPECT_EQ(loudness_of_next(game), 0);
    hold(game, "none:1");
    EXPECT_GT(loudness_of_next(game), 1000);
    hold(game, "none:1");
    EXPECT_EQ(loudness_of_next(game), 0);
    EXPECT_EQ(scripted.take_output(), "tune");

    Scene scene;
    scene.files().write("music/tune.ogg", read_file(scripted.files().path("music/Tune.ogg")));
    Game bare = scene.raw(properties({{"music", "tune"}})).open();
    EXPECT_GT(loudness_of_next(bare), 100);
}

TEST(Names, OneSpellingInTwoFoldersIsTwoFilesToMapsAndAFaultToScripts) {
    Scripted game(box("door", {0, 0, 16, 16}, "", {{"to", "cave/cave.tmx"}}));
    const std::string tune = read_file(LINTEL_SOURCE_DIR "/tests/fixtures/readers/sounds/tune.ogg");
    const std::string music = properties({{"music", "theme.ogg"}});
    game.arena.scene.raw(music);
    game.with("theme.ogg", tune).with("cave/theme.ogg", tune);
    game.with("cave/cave.tmx",
              fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">{}
                  <objectgroup>{}</objectgroup></map>)",
                          music, point("hero", "", 32, 38)));
    Session session = game.open_session("sound.play('theme.ogg')");
    const std::vector<Map>& maps = session.content().maps;
    EXPECT_NE(maps.at(0).music.value(), maps.at(1).music.value());
    EXPECT_THAT(session.warnings().take(), testing::IsEmpty());

    Game ambiguous = game.with("cave/cave.lua", "sound.play('theme.ogg')").open("");
    EXPECT_THAT(
        warnings_of(ambiguous),
        HasSubstr("cave.lua:1: warning: 'theme.ogg' already means a file in another folder"));
}

TEST(ScriptFiles, MayHaveComputedNamesAndABrokenOneOnlyWarns) {
    const std::string picture = read_file(LINTEL_SOURCE_DIR "/games/lantern/portraits/pip.png");
    Scripted game;
    game.with("faces/pip.png", picture).with("faces/broken.png", "?").with("old/level9.tmx", "?");
    game.with("levels/level2.tmx",
              fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
                  <objectgroup>{}</objectgroup></map>)",
                          point("hero", "", 32, 38)));
    game.with("levels/level2.lua", "print(map.name)");
    const char* script = R"(local who = "pip"
        hero.sprite = "faces/" .. who .. ".png" print(hero.sprite)
        map.go(("levels/level%d.tmx"):format(2)))";
    EXPECT_EQ(game.run(script, "none:60"), "faces/pip.png|level2.tmx");
    Game opened = game.open(script);
    EXPECT_THAT(warnings_of(opened), AllOf(HasSubstr("broken.png"), HasSubstr("level9.tmx")));

    Session plain = game.open_session("print('faces', 'cavee.tmx')");
    EXPECT_EQ(plain.content().maps.size(), 1U);
    EXPECT_THAT(plain.warnings().take(), testing::IsEmpty());
}

TEST(ScriptFiles, AStrayFileChangesNothing) {
    const auto map_of = [](const std::string& objects) {
        return fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
            <objectgroup>{}</objectgroup></map>)",
                           point("hero", "", 32, 38) + objects);
    };
    const std::string picture = read_file(LINTEL_SOURCE_DIR "/games/lantern/portraits/pip.png");
    const char* script = "print(map.find('pip').sprite, '.png', '.tmx')";
    Scripted game(point("npc", "pip", 20, 20, {{"sprite", "pip.png"}}));
    game.with("pip.png", picture);
    const std::string printed = game.run("print(map.find('pip').sprite)");
    const Session before = game.open_session("");

    // `a` cooks, but leads to `b`, which reads and then fails to cook.
    const std::string door = R"(<object type="door" width="8" height="8"><properties>
        <property name="to" value="b.tmx"/></properties></object>)";
    game.with("old/a.tmx", map_of(door + point("chest", "", 8, 8))).with("old/a.lua", "x = '.tmx'");
    game.with("old/b.tmx", map_of(point("npc", "", 8, 8, {{"sprite", "broken.png"}})));
    game.with("old/broken.png", "?").with("old/c.tmx", map_of("")).with("old/pip.png", picture);
    EXPECT_EQ(game.run(script), printed + " .png .tmx");

    Session after = game.open_session(script);
    const Content& content = after.content();
    EXPECT_EQ(content.maps.size(), 2U);
    EXPECT_EQ(content.flag_names.size(), before.content().flag_names.size());
    for (const auto& [name, id] : before.content().sprite_names)
        EXPECT_EQ(content.sprite_names.at(name), id) << name;
    EXPECT_THAT(after.warnings().take(), testing::Not(testing::IsEmpty()));
    EXPECT_TRUE(write_pack(content).has_value());
}

TEST(ScriptFiles, ModulesOfOneNameBesideTwoMapsAreKeptApart) {
    Scripted game;
    game.with("config.lua", "return 'field'").with("cave/config.lua", "return 'cave'");
    game.with("cave/cave.tmx",
              fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
                  <objectgroup>{}</objectgroup></map>)",
                          point("hero", "", 32, 38)));
    game.with("cave/cave.lua", "print((require('config')))");
    EXPECT_EQ(game.run("print((require('config'))) map.go('cave/cave.tmx')", "none:60"),
              "field|cave");
}

TEST(Spawning, TakesTheFlagsAndNumbersOfTheTableOfProperties) {
    const auto chases = [](std::string_view sight) {
        return Scripted().run(fmt::format("local e = map.spawn{{class='enemy', x=200, y=64, "
                                          "behavior='chase', sight={}}} wait(20) print(e.x < 200)",
                                          sight),
                              "none:30");
    };
    EXPECT_EQ(chases("200"), "true");
    EXPECT_EQ(chases("20"), "false");
    EXPECT_THAT(chases("'far'"), HasSubstr("sight is 'far'; make it a whole number"));
    EXPECT_THAT(chases("-1"), HasSubstr("sight is '-1'; make it a whole number from 0 to"));
}

TEST(Light, OnTheHerosObjectIsHisOwn) {
    Scene scene;
    scene.raw(properties({{"darkness", "1"}})).filled_layer("Ground", scene.plain_tile(yellow));
    Game game = scene.objects(point("hero", "", 40, 120, {{"light", "96"}})).open_whole();
    EXPECT_EQ(hold(game, "right:200").x, 240);
    const Image picture = screenshot(game);
    EXPECT_EQ(picture.at(290, 115), yellow);
    EXPECT_NE(picture.at(40, 115), yellow);
}

TEST(Items, OfAScriptAreKnownToAPictureOfTheMap) {
    Scripted game(point("chest", "", 20, 20, {{"item", "lamp"}}));
    game.with("scripts/items/lamp.lua", "return function() end");
    Warnings warnings;
    EXPECT_TRUE(load_subject(game.save(""), {}, warnings).has_value());
    EXPECT_THAT(warnings.take(), testing::IsEmpty());
}

}  // namespace
}  // namespace lintel::test
