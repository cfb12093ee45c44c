#include "support/arena.hpp"

namespace lintel::test {
namespace {

/// A field whose door leads to a cave, in a folder beneath it.
class Doors : public testing::Test {
protected:
    Game open(const Props& door, const std::string& in_cave, const Settings& settings = {}) {
        Scene cave({10, 10});
        cave.objects(in_cave);
        field.scene.files().write("under/cave.tmx", cave.text());
        return field.add(box("door", {96, 48, 112, 64}, "mouth", door)).open({80, 62}, settings);
    }

    Arena field;
    const Props to_entry{{"to", "under/cave.tmx#Entry"}};
    const std::string entry = point("", "entry", 40, 100, {{"facing", "up"}});
    const std::string way_back = box("door", {32, 112, 48, 128}, "", {{"to", "../map.tmx#mouth"}});
};

TEST_F(Doors, FadeOutAndInAndLeadToTheNamedObject) {
    Game game = open(to_entry, entry);
    EXPECT_EQ(hold(game, "right:11 right:8"), (Point{91, 62}));
    EXPECT_EQ(screenshot(game).at(0, 0), over(rgba(0, 0, 0, 127), Arena::ground_colour));
    hold(game, "right:8");
    EXPECT_EQ(game.map(), "cave.tmx");
    EXPECT_EQ(screenshot(game), Image({320, 240}, black));
    EXPECT_EQ(hold(game, "right:16"), (Point{40, 100}));
    EXPECT_EQ(game.hero().facing, Facing::up);
    EXPECT_EQ(hold(game, "right:1").x, 41);
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(Doors, OneThatHeArrivesOnWaitsUntilHeLeavesItOrTurnsBack) {
    Game game = open(to_entry, entry + way_back);
    hold(game, "right:11 none:40 down:12 none:100");
    EXPECT_EQ(game.map(), "map.tmx");
    EXPECT_EQ(where(game.hero()), (Point{104, 64}));
    hold(game, "up:1 none:40");
    EXPECT_EQ(game.map(), "cave.tmx");
}

TEST_F(Doors, OneInAWallTakesHimAndOneThatHeBrushesOrIsBeneathDoesNot) {
    field.add(box("solid", {96, 0, 112, 64}));
    for (const char* preset : {"rules.preset=classic", "rules.preset=oracle"}) {
        Game game = open(to_entry, entry, {preset});
        hold(game, "right:60");
        EXPECT_EQ(game.map(), "cave.tmx");
    }
    Arena other;
    other.floor(1, {10, 0, 14, 8})
        .add(box("door", {96, 48, 112, 64}, "", {{"to", "#far"}}) +
             box("door", {176, 60, 192, 80}, "", {{"to", "#far"}, {"z", "1"}}) +
             point("", "far", 20, 200));
    Game game = other.open({80, 74});
    EXPECT_EQ(hold(game, "right:140"), (Point{220, 74}));
}

TEST_F(Doors, OneThatHeStartsRightBesideTakesHimAtOnce) {
    open(to_entry, entry);
    Game game = field.open({91, 62});
    hold(game, "right:1 none:40");
    EXPECT_EQ(game.map(), "cave.tmx");
}

TEST_F(Doors, ALockedOneSpendsAKeyOnce) {
    field.add(point("key", "", 60, 62));
    Game game = open({{"to", "under/cave.tmx#entry"}, {"key", "true"}}, entry + way_back);
    EXPECT_EQ(hold(game, "right:24 none:40"), (Point{91, 62}));
    hold(game, "left:31 right:31 none:40");
    EXPECT_EQ(game.map(), "cave.tmx");
    hold(game, "down:12 none:40");
    EXPECT_FALSE(has_actor(game, "key"));
    hold(game, "up:1 none:40");
    EXPECT_EQ(game.map(), "cave.tmx");
}

TEST_F(Doors, NobodyArrivesInsideAWallAndTheMistakeIsCaughtBeforePlay) {
    for (const auto& [wall, arrival] : {std::pair{Rect{42, 0, 80, 160}, Point{37, 100}},
                                        {Rect{0, 70, 160, 160}, Point{40, 70}}}) {
        Game game = open(to_entry, entry + box("solid", wall));
        EXPECT_THAT(
            warnings_of(game),
            AllOf(HasSubstr("map.tmx:"),
                  HasSubstr("door 'mouth' leads to (40, 100) of 'cave.tmx', inside a wall")));
        EXPECT_EQ(hold(game, "right:11 none:40"), arrival);
    }
}

TEST_F(Doors, NobodyArrivesInsideABody) {
    Game game = open(to_entry, entry + point("npc", "", 40, 102));
    EXPECT_EQ(hold(game, "right:11 none:40"), (Point{40, 90}));
}

TEST_F(Doors, WithNoRoomAtAllHeStaysWhereHeIs) {
    Game game = open(to_entry, entry + box("solid", {0, 0, 160, 160}));
    hold(game, "right:11 none:40");
    EXPECT_EQ(game.map(), "map.tmx");
    EXPECT_EQ(hold(game, "left:5").x, 86);
}

TEST_F(Doors, OneThatLeadsNowhereSaysWhyAndDoesNothing) {
    for (const auto& [to, cause] : {std::pair{"", "give it a 'to'"},
                                    {"cellar.tmx#entry", "there is no map 'cellar.tmx'"},
                                    {"under/cave.tmx#exit", "has no object 'exit'"},
                                    {"under/cave.tmx", "has no hero"},
                                    {"under#entry", "there is no map 'under'"}}) {
        Game game = open({{"to", to}}, entry);
        EXPECT_THAT(warnings_of(game), HasSubstr(cause));
        EXPECT_EQ(hold(game, "right:60").x, 140);
    }
}

TEST_F(Doors, AMapAloneLeadsToItsHeroAndABrokenOneIsAnError) {
    Game game = open({{"to", "under/cave.tmx"}}, point("hero", "", 70, 70));
    EXPECT_EQ(hold(game, "right:11 none:40"), (Point{70, 70}));
    field.scene.files().write("under/cave.tmx", "<map");
    EXPECT_THAT(error_of(field.save()), HasSubstr("cave.tmx:1: error"));
}

TEST_F(Doors, ACauseAndItsEffectAgreeOnEveryVisit) {
    field.add(point("chest", "", 80, 78, {{"target", "gate"}}) +
              box("gate", {40, 0, 56, 240}, "gate") +
              point("enemy", "burr", 80, 36, {{"health", "1"}}) + point("pickup", "coin", 84, 62));
    Game game = open(to_entry, entry + way_back);
    hold(game, "action:1 up+attack:1 none:30");
    EXPECT_FALSE(has_actor(game, "burr"));
    hold(game, "right:11 none:40 down:12 none:40");
    EXPECT_TRUE(has_actor(game, "burr"));
    EXPECT_FALSE(has_actor(game, "coin"));
    EXPECT_EQ(hold(game, "left:90").x, 16);
}

TEST_F(Doors, WhatHeCarriesComesAlongAndDeathReturnsHimToTheLastOne) {
    field.add(point("pot", "", 80, 78));
    Game game =
        open(to_entry, entry + point("enemy", "", 40, 40, {{"damage", "99"}, {"health", "99"}}));
    hold(game, "action:1 none:30 right:11 none:40");
    EXPECT_EQ(actor_named(game, "pot").altitude, 13);
    EXPECT_EQ(hold(game, "up:60 none:240"), (Point{40, 100}));
    EXPECT_EQ(game.map(), "cave.tmx");
    EXPECT_EQ(game.hero().health, 12);
}

TEST_F(Doors, HeComesOutOfOneInAWallTheWayThatHeWasGoing) {
    const std::string cave = box("solid", {64, 0, 80, 160}) +
                             box("door", {64, 64, 80, 80}, "entry", {{"to", "../map.tmx#mouth"}});
    Game game = open(to_entry, cave);
    EXPECT_EQ(hold(game, "right:11 none:40"), (Point{85, 78}));
    hold(game, "left:1 none:40");
    EXPECT_EQ(game.map(), "map.tmx");
}

/// Two maps of 320x240, side by side, with the hero in the western one.
Game open_pair(Arena& west, const std::string& in_east,
               const std::string& east_terrain = "ground") {
    Arena east;
    east.terrain(east_terrain, {0, 0, 1, 15}).add(in_east).save();
    west.terrain("ground", {0, 0, 1, 1}).scene.files().write("east.tmx", east.scene.text());
    west.scene.files().write(
        "all.world",
        R"({"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 320, "y": 0}]})");
    return west.open({300, 64});
}

TEST(NextMap, ALockedDoorOrOneWayGroundBeyondStopsHim) {
    Arena first;
    Game locked =
        open_pair(first, box("door", {0, 0, 16, 240}, "", {{"to", "#far"}, {"key", "true"}}) +
                             point("", "far", 200, 200));
    EXPECT_EQ(hold(locked, "right:60"), (Point{315, 64}));
    Arena second;
    Game one_way = open_pair(second, "", "one_way_left");
    EXPECT_EQ(hold(one_way, "right:60"), (Point{315, 64}));
}

TEST(NextMap, APotThatIsNotYetOffTheGroundStaysBehind) {
    Arena west;
    west.add(point("pot", "pot", 304, 80));
    open_pair(west, "");
    west.terrain("conveyor_right", {18, 3, 20, 4});
    Game game = west.open({310, 64}, {"terrain.conveyor_right.push_speed=2"});
    hold(game, "action:1 none:40");
    EXPECT_EQ(game.map(), "east.tmx");
    EXPECT_THAT(game.actors(), IsEmpty());
    EXPECT_EQ(hold(game, "down:5").y, 69);
}

TEST(NextMap, TheGateOfATrapBeyondStandsOpen) {
    Arena west;
    Game game = open_pair(
        west, box("gate", {0, 0, 16, 240}, "gate") + point("enemy", "", 200, 200) +
                  box("room", {0, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}));
    EXPECT_EQ(hold(game, "right:60 left:60"), (Point{21, 64}));
}

TEST(NextMap, WhatIsGoneForGoodLeavesItsKeyWaiting) {
    Arena west;
    west.add(
        point("enemy", "burr", 300, 90, {{"health", "1"}, {"once", "true"}, {"drops", "key"}}));
    Game game = open_pair(west, "");
    hold(game, "attack:1 none:30");
    const Point dropped = where(actor_named(game, "key"));
    hold(game, "right:40 left:40");
    EXPECT_FALSE(has_actor(game, "burr"));
    EXPECT_EQ(where(actor_named(game, "key")), dropped);
    hold(game, "down:50 right:40 left:40");
    EXPECT_THAT(game.actors(), IsEmpty());
}

}  // namespace
}  // namespace lintel::test
