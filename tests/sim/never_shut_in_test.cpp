#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// A wall at x = 112 to 128, with one gap, at y = 48 to 64.
const std::string wall_with_gap = box("wall", {112, 0, 128, 48}) + box("wall", {112, 64, 128, 240});
const std::string dead_end = box("wall", {112, 32, 176, 48}) + box("wall", {112, 64, 176, 80}) +
                             box("wall", {160, 48, 176, 64});

TEST(NeverShutIn, AFollowerGivesWay) {
    Game game =
        Arena().add(dead_end + point("npc", "", 60, 62, {{"behavior", "chase"}})).open({100, 62});
    EXPECT_EQ(hold(game, "right:70 none:200").x, 155);
    EXPECT_LT(hold(game, "left:150").x, 100);
}

TEST(NeverShutIn, AGuardDoesNotGiveWayUnlessTheMakerSaysSo) {
    const auto gets_past = [](const char* type, const Props& props) {
        Game game = Arena().add(wall_with_gap + point(type, "", 120, 62, props)).open({90, 62});
        return hold(game, "right:150").x > 128;
    };
    EXPECT_FALSE(gets_past("npc", {}));
    EXPECT_TRUE(gets_past("npc", {{"gives_way", "true"}}));
    EXPECT_TRUE(gets_past("npc", {{"behavior", "chase"}}));
    EXPECT_FALSE(gets_past("npc", {{"behavior", "chase"}, {"gives_way", "false"}}));
}

TEST(NeverShutIn, OneWhomAScriptLeadsOrSpawnsGivesWayOnlyIfHeIsCutOff) {
    Scripted followed(dead_end + point("npc", "dog", 40, 62));
    Game game = followed.open(
        "local dog = map.find('dog') on('tick', function() dog:step_toward(hero) end)");
    EXPECT_EQ(hold(game, "up:2 right:80 none:300").x, 155);
    EXPECT_LT(hold(game, "left:150").x, 100);

    Scripted guarded(wall_with_gap);
    game = guarded.open(
        "map.spawn({ class = 'npc', x = 120, y = 62 }):behave(function() wait(9) end)");
    EXPECT_EQ(hold(game, "up:2 right:150").x, 107);
}

/// He steps off a plate and through its gate, which shuts behind him.
Session behind_a_gate(const Props& gate, const std::string& walls = wall_with_gap) {
    Arena arena;
    arena.add(walls + box("gate", {112, 48, 128, 64}, "gate", gate) +
              point("plate", "", 104, 64, {{"target", "gate"}}));
    Session session = arena.open_session({80, 62});
    hold(session, "right:80 none:5");
    EXPECT_EQ(session.world().hero().foot().x, 160);
    EXPECT_TRUE(actor_named(session, "gate").solid);
    return session;
}

TEST(NeverShutIn, AGateThatHasShutHimInLetsHimBack) {
    Session session = behind_a_gate({});
    hold(session, "left:50");
    EXPECT_EQ(session.world().hero().foot().x, 133) << "he has to keep pushing";
    hold(session, "left:70");
    EXPECT_LT(session.world().hero().foot().x, 90);
    EXPECT_TRUE(actor_named(session, "gate").solid);
}

TEST(NeverShutIn, AGateLetsHimBackEachTimeThatItShutsHimIn) {
    Session session = behind_a_gate({});
    for (int round = 0; round < 3; ++round) {
        hold(session, "left:120");
        EXPECT_LT(session.world().hero().foot().x, 90) << round;
        hold(session, "right:90 none:5");
        EXPECT_GT(session.world().hero().foot().x, 140) << round;
    }
}

TEST(NeverShutIn, AGateStaysShutIfHeCanWalkRoundOrItIsMeantAsATrap) {
    const auto gets_back = [](Session session) {
        hold(session, "left:150");
        return session.world().hero().foot().x < 133;
    };
    EXPECT_FALSE(gets_back(behind_a_gate({{"traps", "true"}})));
    EXPECT_FALSE(gets_back(
        behind_a_gate({}, box("wall", {112, 0, 128, 48}) + box("wall", {112, 64, 128, 200}))));
}

TEST(NeverShutIn, AGateLetsHimBackHoweverHeCameThroughIt) {
    const Props open{{"open", "true"}};
    const std::string trigger =
        box("plate", {176, 0, 192, 240}, "", {{"target", "gate"}, {"stays", "true"}});
    // Along a thin wall that it juts out of.
    Arena thin;
    thin.add(box("wall", {124, 0, 128, 48}) + box("wall", {124, 64, 128, 240}) +
             box("gate", {112, 48, 128, 64}, "gate", open) + trigger);
    Game game = thin.open({118, 20});
    EXPECT_LT(hold(game, "down:42 right:70 left:200").x, 100);
    // By its other leaf.
    Arena wide;
    wide.add(box("wall", {112, 0, 128, 48}) + box("wall", {112, 80, 128, 240}) + trigger +
             point("gate", "gate", 120, 64, open) + point("gate", "gate", 120, 80, open));
    game = wide.open({80, 62});
    EXPECT_LT(hold(game, "right:105 down:16 left:200").x, 100);
}

TEST(NeverShutIn, AGateThatHeHasNotPassedNeverGivesWay) {
    Game game = Arena()
                    .add(wall_with_gap + box("gate", {112, 48, 128, 64}, "gate") +
                         point("plate", "", 200, 200, {{"target", "gate"}}))
                    .open({80, 62});
    EXPECT_EQ(hold(game, "right:200").x, 107);
}

TEST(NeverShutIn, ATrapLetsHimOutOnlyIfHeCannotFight) {
    for (const bool is_armed : {false, true}) {
        Arena arena;
        arena.add(wall_with_gap + box("gate", {112, 48, 128, 64}, "gate") +
                  box("room", {128, 0, 320, 240}, "", {{"traps", "true"}, {"target", "gate"}}) +
                  point("enemy", "", 280, 200));
        Game game = arena.open({80, 62}, {is_armed ? "hero.items=sword" : "hero.items=boots"});
        EXPECT_EQ(hold(game, "right:100 left:150").x >= 133, is_armed);
    }
}

TEST(NeverShutIn, ABlockIsResetOnlyIfThatLeavesHimAWayOut) {
    // He pushes it out of the gap, and goes through a door beyond the wall and back.
    for (const bool has_way_round : {false, true}) {
        Scripted game(box("wall", {112, 0, 128, 48}) +
                      box("wall", {112, 64, 128, has_way_round ? 200 : 240}) +
                      point("block", "block", 120, 64) +
                      box("door", {128, 96, 160, 112}, "", {{"to", "cellar.tmx#in"}}) +
                      point("", "back", 140, 90));
        game.with("cellar.tmx",
                  Scene()
                      .objects(point("", "in", 64, 64) +
                               box("door", {0, 80, 128, 112}, "", {{"to", "map.tmx#back"}}))
                      .text());
        Session session = game.open_session("");
        hold(session, "up:2 right:135 none:40 down:60 none:40");
        ASSERT_EQ(session.world().map().name, "cellar.tmx");
        load(session, without_tail(session));
        hold(session, "down:30 none:40");
        ASSERT_EQ(session.world().map().name, "map.tmx");
        EXPECT_EQ(actor_named(session, "block").foot().x == 120, has_way_round);
    }
}

TEST(NeverShutIn, ABlockThatHasToStayDoesNotHoldBackTheOthers) {
    Arena arena;
    arena.add(wall_with_gap + point("block", "puzzle", 40, 96) + point("block", "plug", 120, 64));
    Session session = arena.open_session(
        {40, 78}, {"camera.mode=rooms", "camera.room=192x240", "camera.scroll=0"});
    hold(session, "down:25 none:40 up:20 right:180 none:40 down:30 right:90");
    EXPECT_EQ(session.world().level.camera_bounds.left, 192);
    EXPECT_EQ(actor_named(session, "puzzle").foot().y, 96);
    EXPECT_GT(actor_named(session, "plug").foot().x, 130);
}

}  // namespace
}  // namespace lintel::test
