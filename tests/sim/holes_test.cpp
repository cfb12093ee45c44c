// Where holes lead. The matrix has what they do to each kind of actor.
#include "support/saves.hpp"

namespace lintel::test {
namespace {

TEST(Holes, DropTheHeroUnhurtOntoTheNextFloorThatIsThere) {
    for (const bool has_middle_floor : {false, true}) {
        Arena arena;
        arena.floor(2, {0, 0, 10, 10}).terrain("hole", {6, 3, 7, 4}, 2);
        arena.floor(1, has_middle_floor ? Rect{5, 2, 9, 6} : Rect{12, 2, 14, 6});
        Game game = arena.open({80, 60, 2});
        const int health = game.hero().health;
        const Point landed = hold(game, "right:24 none:120");
        EXPECT_TRUE(Rect({96, 48, 112, 68}).contains(landed)) << landed;
        EXPECT_EQ(game.hero().z, has_middle_floor ? 1 : 0);
        EXPECT_EQ(game.hero().health, health);
        EXPECT_EQ(hold(game, "right:9").x, landed.x + 9);
    }
}

TEST(Holes, OneOverSolidRockIsBottomless) {
    Arena arena;
    arena.floor(1, {0, 0, 10, 10}).terrain("hole", {6, 3, 7, 4}, 1);
    Game game = arena.add(box("wall", {0, 0, 160, 160})).open({80, 60, 1});
    EXPECT_EQ(hold(game, "right:24 none:120"), (Point{80, 60}));
    EXPECT_EQ(game.hero().z, 1);
}

TEST(Holes, HeLandsBesideWhatStandsBelow) {
    Arena arena;
    arena.floor(1, {0, 0, 10, 10}).terrain("hole", {6, 3, 7, 4}, 1);
    Session session = arena.add(point("chest", "chest", 104, 64)).open_session({80, 60, 1});
    hold(session, "right:24 none:120");
    EXPECT_EQ(session.world().hero().z, 0);
    EXPECT_FALSE(session.world().hero().body().overlaps(actor_named(session, "chest").body()));
}

TEST(Holes, ABlockThatFallsCanHoldDownAPlateBelow) {
    Arena arena;
    arena.floor(1, {0, 0, 10, 10}).terrain("hole", {6, 3, 7, 4}, 1);
    arena.add(point("block", "", 88, 64, {{"z", "1"}}) + point("plate", "plate", 104, 64));
    Session session = arena.open_session({75, 62, 1});
    hold(session, "right:25 none:90");
    EXPECT_TRUE(actor_named(session, "plate").is_on);
}

Scripted& with_shaft(Scripted& game, const Props& props) {
    game.arena.terrain("hole", {6, 3, 9, 4}).add(box("door", {0, 0, 320, 240}, "", props));
    return game.with("cellar.tmx", Scene().objects(point("", "heap", 200, 100)).text());
}

TEST(Holes, OneCanLeadToTheSamePositionInAnotherMap) {
    Scripted game;
    Session session = with_shaft(game, {{"to", "cellar.tmx"}, {"falls", "true"}}).open_session("");
    hold(session, "down:20 right:56");
    EXPECT_EQ(session.world().map().name, "map.tmx") << "the door takes only one who falls";
    hold(session, "up:24 none:150");
    EXPECT_EQ(session.world().map().name, "cellar.tmx");
    EXPECT_TRUE(Rect({128, 48, 144, 68}).contains(session.world().hero().foot()));
    EXPECT_EQ(session.world().hero().health, session.world().progress.max_health);
    EXPECT_EQ(warnings_of(session), "");
}

TEST(Holes, OrToAnObjectThere) {
    Scripted game;
    Game played = with_shaft(game, {{"to", "cellar.tmx#heap"}, {"falls", "true"}}).open("");
    EXPECT_EQ(hold(played, "up:2 right:24 none:150"), (Point{200, 100}));
}

TEST(Holes, ADoorThatFallsWithNoHoleInItIsNamed) {
    Game game = Arena()
                    .add(box("door", {0, 0, 32, 32}, "door", {{"to", "#door"}, {"falls", "true"}}))
                    .open({80, 64});
    EXPECT_THAT(warnings_of(game), HasSubstr("there is no hole inside it"));
}

}  // namespace
}  // namespace lintel::test
