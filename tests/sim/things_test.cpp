#include "support/arena.hpp"

namespace lintel::test {
namespace {

bool is_on(const Session& session, std::string_view name) {
    for (const Actor& actor : session.world().actors) {
        if (session.world().actors.name_of(actor) == name) return actor.is_on;
    }
    throw std::runtime_error("no such thing");
}

/// Shuts off all that lies east of x = 160.
std::string gate_across(const Props& props = {}, const char* type = "gate") {
    return box(type, {160, 0, 176, 240}, "gate", props);
}

TEST(Pots, AreLiftedIn24TicksLeaveTheirDropsAndBreakOnAWall) {
    Arena arena;
    arena.add(point("pot", "pot", 80, 80, {{"drops", "heart"}}) + box("solid", {120, 0, 136, 240}));
    Game game = arena.open({80, 64});
    EXPECT_EQ(hold(game, "down:10").y, 64);
    hold(game, "action:1");
    EXPECT_EQ(ticks_until(game, {Key::right}, [&] { return game.hero().x > 80; }), 24);
    EXPECT_TRUE(has_actor(game, "heart"));
    EXPECT_EQ(actor_named(game, "pot").altitude, 13);
    hold(game, "jump:5");
    EXPECT_EQ(game.hero().altitude, 0);
    hold(game, "right+attack:1 none:22");
    EXPECT_TRUE(has_actor(game, "pot"));
    hold(game, "none:2");
    EXPECT_THAT(game.actors(), testing::SizeIs(1));
}

TEST(Pots, AHitMakesHimLetGo) {
    Game game =
        Arena()
            .add(point("pot", "pot", 80, 80) + point("enemy", "", 110, 64, {{"health", "99"}}))
            .open({80, 64});
    hold(game, "action:1 none:30 right:20 none:30");
    EXPECT_EQ(game.hero().health, 10);
    EXPECT_FALSE(has_actor(game, "pot"));
}

TEST(Pots, NeedGlovesAndOnlyABushIsCut) {
    Game game = Arena()
                    .add(point("pot", "pot", 80, 80) + point("bush", "bush", 93, 66))
                    .open({80, 64}, {"hero.items=sword"});
    hold(game, "action:1 none:30 attack:1 none:20 right+attack:1 none:20");
    EXPECT_EQ(actor_named(game, "pot").altitude, 0);
    EXPECT_FALSE(has_actor(game, "bush"));
}

TEST(Pots, ASwingCutsOnlyTheBushAhead) {
    Arena arena;
    for (const Point at : {Point{93, 64}, {93, 48}, {93, 80}, {67, 64}, {77, 80}})
        arena.add(point("bush", at == Point{93, 64} ? "ahead" : "", at.x, at.y));
    Game game = arena.open({80, 64});
    hold(game, "right+attack:1 none:20");
    EXPECT_FALSE(has_actor(game, "ahead"));
    EXPECT_EQ(game.actors().size(), 4);
}

TEST(Pots, DropsGoByTheirChances) {
    std::map<std::string, int> counts;
    Arena arena;
    arena.add(point("bush", "", 80, 80, {{"drops", "coin 50%, heart 25%"}}));
    Session session = arena.open_session({80, 30});
    const World start = session.world();
    for (int wait = 1; wait <= 200; ++wait) {
        session.world() = start;
        session.world().clock = wait;
        hold(session, "down:28 attack:1 none:6");
        for (const Actor& actor : session.world().actors)
            counts[session.world().actors.name_of(actor)] += actor.is_present() ? 1 : 0;
    }
    EXPECT_NEAR(counts["coin"], 100, 20);
    EXPECT_NEAR(counts["heart"], 50, 20);
}

TEST(Furniture, StopsEnemiesThatAreNotSolidAndIsEasedRound) {
    Arena arena;
    arena.add(point("pot", "", 100, 64) +
              point("enemy", "burr", 100, 20, {{"behavior", "march"}, {"damage", "0"}}));
    Game game = arena.open({80, 72});
    EXPECT_EQ(hold(game, "right:29"), (Point{105, 76}));
    EXPECT_EQ(where(actor_named(game, "burr")), (Point{100, 48}));
}

TEST(Blocks, MoveTheirOwnLengthAfter20TicksOfPushing) {
    Game game = Arena()
                    .add(point("block", "block", 104, 64) + box("solid", {144, 0, 160, 240}))
                    .open({91, 62});
    hold(game, "right:19 none:1 right:19");
    EXPECT_EQ(actor_named(game, "block").x, 104);
    hold(game, "right:1 none:30");
    EXPECT_EQ(actor_named(game, "block").x, 119);
    hold(game, "right:300");
    EXPECT_EQ(actor_named(game, "block").x, 136);
}

TEST(Blocks, HoldAPlateDownAndFallIntoHoles) {
    Arena arena;
    arena.terrain("hole", {8, 3, 9, 4})
        .add(point("block", "block", 104, 64) + point("plate", "", 120, 64, {{"target", "gate"}}) +
             gate_across());
    Session session = arena.open_session({91, 62});
    hold(session, "right:20 none:40");
    EXPECT_TRUE(is_on(session, "gate"));
    hold(session, "right:36 none:40");
    EXPECT_FALSE(is_on(session, "gate"));
    EXPECT_TRUE(session.world().actors[0].removed);
}

TEST(Chests, GiveTheirItemsOnceAndMayNeedAKey) {
    Arena arena;
    arena.add(point("chest", "", 80, 80, {{"item", "coin:20, big_heart"}, {"key", "true"}}) +
              point("key", "", 60, 64));
    Session session = arena.open_session({80, 64});
    hold(session, "action:1 none:1");
    EXPECT_EQ(count_of(session, "coin"), 0);
    hold(session, "left:20 right:20 down:1 action:1 none:1 action:1");
    EXPECT_EQ(count_of(session, "coin"), 20);
    EXPECT_EQ(count_of(session, "key"), 0);
    EXPECT_EQ(session.world().hero().health, 16);
}

TEST(Locks, OpenForTheirOwnKeyOnly) {
    Arena arena;
    arena.add(gate_across({{"key", "Boss_Key"}}, "lock") + point("key", "", 120, 64) +
              point("pickup", "", 60, 64, {{"item", "boss_key"}}));
    Game game = arena.open({80, 64});
    EXPECT_EQ(hold(game, "right:90 action:1 right:20").x, 155);
    EXPECT_EQ(hold(game, "left:95 right:100 action:1 right:30").x, 185);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Signs, StopPlayUntilEveryPageIsRead) {
    Game game =
        Arena().add(point("sign", "", 80, 80, {{"says", "1&#10;2&#10;3&#10;Fünf"}})).open({80, 64});
    const Image before = screenshot(game);
    EXPECT_EQ(hold(game, "action:1 left:10").x, 80);
    const Image first_page = screenshot(game);
    EXPECT_NE(first_page, before);
    EXPECT_EQ(hold(game, "action:1 left:10").x, 80);
    EXPECT_NE(screenshot(game), first_page);
    EXPECT_EQ(hold(game, "action:1 left:10").x, 70);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Signs, WrapAtSpacesAndNameALetterThatTheFontLacks) {
    Arena arena({6, 15});
    arena.add(
        point("npc", "", 40, 80, {{"says", "A tale… of twenty lanterns ☃ Mmmmmmmmmmmmmmmmmm"}}));
    Session session = arena.open_session({40, 64});
    hold(session, "action:1");
    EXPECT_EQ(session.world().dialogue.lines.front(), U"A tale… of");
    for (const std::u32string& line : session.world().dialogue.lines)
        EXPECT_LE(session.world().language().font.width_of(line), 96 - 24);
    EXPECT_THAT(session.warnings().take().at(0).message, HasSubstr("U+2603"));
}

TEST(Wires, ASwitchFlipsOnceForEachSwingOrPress) {
    Session session = Arena()
                          .add(point("switch", "", 80, 80, {{"target", "gate"}}) + gate_across())
                          .open_session({80, 64});
    hold(session, "attack:1 none:40");
    EXPECT_TRUE(is_on(session, "gate"));
    hold(session, "action:1 none:40");
    EXPECT_FALSE(is_on(session, "gate"));
}

TEST(Wires, FollowTiledsObjectReferences) {
    Arena arena;
    arena.add(
        R"(<object id="7" type="plate" x="72" y="48" width="16" height="16"><properties>)"
        R"(<property name="target" type="object" value="9"/><property name="target2" type="object" value="0"/>)"
        R"(</properties></object><object id="9" name="gate" type="gate" x="160" y="0" width="16" height="64"/>)");
    Session session = arena.open_session({80, 62});
    hold(session, "none:1");
    EXPECT_TRUE(is_on(session, "gate"));
    EXPECT_THAT(session.warnings().take(), IsEmpty());
}

TEST(Wires, ATargetNeedsAllItsSourcesOrAny) {
    const Props wired{{"target", "gate"}, {"stays", "true"}};
    for (const char* needs : {"all", "any"}) {
        Session session =
            Arena()
                .add(point("plate", "", 100, 66, wired) + point("plate", "", 130, 66, wired) +
                     gate_across({{"needs", needs}}))
                .open_session({80, 64});
        hold(session, "right:32");
        EXPECT_EQ(is_on(session, "gate"), needs == std::string("any"));
        hold(session, "right:32");
        EXPECT_TRUE(is_on(session, "gate"));
    }
}

TEST(Wires, AGateWaitsForHimToStepOutBeforeItShuts) {
    Game game = Arena()
                    .add(box("plate", {140, 48, 160, 64}, "", {{"target", "gate"}}) + gate_across())
                    .open({120, 62});
    EXPECT_EQ(hold(game, "right:48 none:10 right:30").x, 198);
    EXPECT_EQ(hold(game, "left:40").x, 181);
}

TEST(Wires, BringForthAChestWhenAnEnemyIsBeaten) {
    Game game = Arena()
                    .add(point("enemy", "", 80, 90, {{"health", "1"}, {"target", "prize"}}) +
                         point("chest", "prize", 120, 66))
                    .open({80, 64});
    EXPECT_FALSE(has_actor(game, "prize"));
    EXPECT_EQ(hold(game, "right:50 left:50 down:1 attack:1 none:30 right:50").x, 107);
    EXPECT_TRUE(has_actor(game, "prize"));
}

TEST(Wires, ARoomThatTrapsShutsBehindHimAndOpensWhenCleared) {
    Arena arena;
    arena.add(gate_across() +
              box("room", {160, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}) +
              point("enemy", "", 240, 64, {{"health", "1"}}) + point("enemy", "outsider", 20, 200));
    Game game = arena.open({140, 64});
    EXPECT_EQ(hold(game, "right:60").x, 200);
    EXPECT_EQ(hold(game, "left:60").x, 181);
    EXPECT_EQ(hold(game, "right:34 attack:1 none:30 left:75").x, 140);
}

TEST(Wires, AMistakeIsNamed) {
    Arena arena;
    arena.add(point("switch", "", 20, 20, {{"target", "gaet, wall"}}) +
              box("solid", {0, 100, 8, 108}, "wall") +
              point("chest", "", 60, 20, {{"item", "swrod, coin:lots"}}) +
              point("npc", "", 100, 20, {{"behavior", "patrol"}, {"path", "nowhere"}}));
    Game game = arena.open({80, 64});
    EXPECT_THAT(
        warnings_of(game),
        AllOf(HasSubstr("target 'gaet' is no object"),
              HasSubstr("target 'wall' is of class 'solid'"), HasSubstr("there is no item 'swrod'"),
              HasSubstr("'coin:lots' is not an item"), HasSubstr("path 'nowhere' is no object"),
              HasSubstr("nowhere to patrol")));
}

TEST(Platforms, CarryHimOverAHoleWithoutShaking) {
    Arena arena;
    arena.terrain("hole", {6, 0, 14, 15})
        .add(box("platform", {80, 48, 112, 80}, "raft",
                 {{"path", "line"}, {"wait", "60"}, {"speed", "0.7"}}) +
             polyline("", "line", "0,0 128,0"));
    Game game = arena.open({60, 68});
    hold(game, "right:36");
    for (const int offset :
         series(game, {}, 230, [&] { return game.hero().x - actor_named(game, "raft").x; }))
        ASSERT_EQ(offset, 0);
    EXPECT_EQ(hold(game, "right:30").x, 254);
    EXPECT_EQ(game.hero().health, 12);
}

TEST(Platforms, WaitForTheirWires) {
    Arena arena;
    arena.add(polyline("platform", "raft", "200,100 280,100") +
              point("switch", "", 80, 80, {{"target", "raft"}}));
    Game game = arena.open({80, 64});
    hold(game, "none:60");
    EXPECT_EQ(actor_named(game, "raft").x, 200);
    hold(game, "action:1 none:60");
    EXPECT_GT(actor_named(game, "raft").x, 220);
}

TEST(Things, AtRestCostNoTurns) {
    Arena arena;
    arena.terrain("grass", {0, 0, 20, 15})
        .add(point("pot", "", 20, 20) + point("switch", "", 80, 80) + point("pickup", "", 200, 20) +
             point("enemy", "", 200, 200));
    Session session = arena.open_session({80, 64});
    hold(session, "attack:1 none:60");
    EXPECT_THAT(session.world().actors.awake(), IsEmpty());
}

TEST(Things, WearATileOrAGamesOwnSprite) {
    Arena arena;
    const Gid chest = arena.scene.sheet(
        paint({32, 16}, [](int x, int) { return x < 16 ? red : yellow; }), {16, 16});
    arena.scene.files().write("urn.png", Image({16, 16}, magenta));
    arena.add(tile_object(chest, "", 72, 80, "chest", {{"on_tile", "1"}}) +
              point("pot", "", 200, 80));
    Game game = arena.open({80, 64}, {"sprites.pot.image=urn.png"});
    EXPECT_EQ(screenshot(game).at(80, 75), red);
    EXPECT_EQ(screenshot(game).at(200, 75), magenta);
    hold(game, "action:1");
    EXPECT_EQ(screenshot(game).at(80, 75), yellow);
}

TEST(Wires, ATrapStaysOpenWhileOneOfItsEnemiesIsOutside) {
    Arena arena;
    arena.add(gate_across() +
              box("room", {160, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}) +
              polyline("enemy", "", "200,200 40,200", {{"speed", "4"}, {"wait", "999"}}));
    Game game = arena.open({140, 64});
    hold(game, "none:1100");
    EXPECT_EQ(hold(game, "right:60 left:60").x, 140);
}

TEST(Wires, ATrapDoesNotHoldALockOpen) {
    Session session =
        Arena()
            .add(box("lock", {144, 0, 160, 240}, "gate") + point("enemy", "", 240, 200) +
                 box("room", {160, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}))
            .open_session({80, 64});
    hold(session, "none:5");
    EXPECT_FALSE(is_on(session, "gate"));
}

TEST(Wires, HuggingAWallDoesNotSlipPastATrap) {
    Arena arena;
    arena.add(gate_across() + box("solid", {0, 0, 320, 16}) +
              box("room", {160, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}) +
              point("enemy", "", 240, 200));
    Game game = arena.open({140, 30}, {"rules.preset=oracle"});
    EXPECT_EQ(hold(game, "up:20 right:60 left:60").x, 182);
}

TEST(Wires, ATargetOnWhatCannotActIsNamed) {
    Game game =
        Arena().add(point("sign", "", 20, 20, {{"target", "gate"}}) + gate_across()).open({80, 64});
    EXPECT_THAT(warnings_of(game), HasSubstr("class 'sign' acts on nothing"));
}

TEST(Wires, ASlowSwordStillFlipsASwitchOnce) {
    Session session = Arena()
                          .add(point("switch", "", 80, 80, {{"target", "gate"}}) + gate_across())
                          .open_session({80, 64}, {"rules.sword.swing=60"});
    hold(session, "attack:1 none:99");
    EXPECT_TRUE(is_on(session, "gate"));
}

TEST(Platforms, AWalkerKeepsToItsPlatformOverAHoleAndStepsOffAshore) {
    const auto end_of_walk = [](const char* facing) {
        Game game =
            Arena()
                .terrain("hole", {6, 0, 14, 15})
                .add(box("platform", {96, 48, 144, 80}, "raft") +
                     point("npc", "rider", 120, 68, {{"behavior", "march"}, {"facing", facing}}))
                .open({20, 200});
        const auto places = series(game, {}, 90, [&] { return actor_named(game, "rider").x; });
        return std::ranges::minmax(places);
    };
    EXPECT_THAT(end_of_walk("right").max, AllOf(testing::Gt(136), testing::Le(144)));
    EXPECT_LT(end_of_walk("left").min, 80);
}

}  // namespace
}  // namespace lintel::test
