#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// How many he has after three visits, on each of which he cuts what is south of him.
int harvest(Scripted& game, const char* item) {
    Session session = with_cave(game).open_session("");
    for (int visit = 0; visit < 3; ++visit) {
        hold(session, "down:1 attack:1 none:50 down:35 up:36" + to_cave_and_back);
        EXPECT_EQ(session.world().hero().foot(), (Point{80, 64}));
        load(session, without_tail(session));
    }
    return count_of(session, item);
}

TEST(KeyItems, ASourceThatComesBackGivesOneOnce) {
    for (const char* type : {"enemy", "bush"}) {
        const auto count = [&](const char* item, const char* restocks, const char* settings = "") {
            const Props props{
                {"drops", item}, {"restocks", restocks}, {"health", "1"}, {"damage", "0"}};
            Scripted game(point(type, "", 80, 84, props), settings);
            return harvest(game, item);
        };
        EXPECT_EQ(count("key", "false"), 1) << type;
        EXPECT_EQ(count("key", "true"), 3) << type;
        EXPECT_EQ(count("key", "false", "items.key.key_item = false"), 3) << type;
        EXPECT_EQ(count("coin", "false"), 3) << type;
        EXPECT_EQ(count("coin", "false", "items.coin.key_item = true"), 1) << type;
    }
}

TEST(KeyItems, SoDoesGrass) {
    Scripted game("", "terrain.grass.drops = 'key'");
    game.arena.terrain("grass", {5, 4, 6, 5});
    Session session = with_cave(game).open_session("hero:place(84, 64)");
    for (int visit = 0; visit < 2; ++visit)
        hold(session, "down:1 attack:1 none:30 down:20 up:22" + to_cave_and_back);
    EXPECT_EQ(count_of(session, "key") + lying(session.world(), "key"), 1);
}

TEST(KeyItems, OneThatHeLeftLyingWaitsForHim) {
    Scripted game(point("bush", "", 80, 84, {{"drops", "key"}}), "hero.items = ['bomb']");
    Session session = with_cave(game).open_session("");
    hold(session, "item:1 none:10 left:40 none:100 right:40" + to_cave_and_back);
    EXPECT_EQ(lying(session.world(), "key"), 1);
}

TEST(KeyItems, OneThatLandsOutOfReachComesBackWithinIt) {
    // An arrow kills the flier over a lake, or on an island beyond it.
    for (const char* ground : {"hole", "lava", "deep_water"}) {
        for (const int x : {130, 230}) {
            Arena arena;
            arena.terrain(ground, {7, 0, 13, 15})
                .add(point("enemy", "", x, 64,
                           {{"flies", "true"}, {"health", "1"}, {"drops", "key"}}));
            Session session = arena.open_session({60, 64}, {"hero.items=bow,arrow"});
            hold(session, "right:1 item:1 none:120");
            EXPECT_LT(actor_named(session, "key").foot().x, 112) << ground << x;
            hold(session, "right:42");
            EXPECT_EQ(count_of(session, "key"), 1) << ground << x;
        }
    }
}

TEST(KeyItems, OneWithinReachStaysWhereItFell) {
    Arena arena;
    arena.terrain("hole", {7, 0, 13, 13})
        .add(point("enemy", "", 230, 64, {{"health", "1"}, {"drops", "key"}}));
    Session session = arena.open_session({60, 64}, {"hero.items=bow,arrow"});
    hold(session, "right:1 item:1 none:120");
    EXPECT_GT(actor_named(session, "key").foot().x, 208);
}

TEST(KeyItems, NothingMovesThatHeCanGetLaterOrDoesNotNeed) {
    const auto stays = [](const char* drops, const std::string& across) {
        Arena arena;
        arena.terrain("hole", {7, 0, 13, 13})
            .add(across + point("enemy", "", 230, 64,
                                {{"health", "1"}, {"once", "true"}, {"drops", drops}}));
        Session session = arena.open_session({60, 64}, {"hero.items=bow,arrow"});
        hold(session, "right:1 item:1 none:120");
        return actor_named(session, drops).foot().x > 208;
    };
    const Rect bridge{144, 208, 160, 240};
    EXPECT_TRUE(stays("boss_key", box("lock", bridge)));
    EXPECT_FALSE(stays("key", box("lock", bridge))) << "it is the key to that lock";
    EXPECT_TRUE(stays("coin", box("wall", bridge)));
    EXPECT_TRUE(stays("key", box("wall", bridge) + polyline("", "route", "0,0 80,0") +
                                 box("platform", {112, 96, 128, 112}, "", {{"path", "route"}})));
}

TEST(KeyItems, AKeyThatHeHasNoRoomForIsNotLost) {
    for (const char* type : {"key", "chest"}) {
        Arena arena;
        arena.add(point(type, "", 96, 66, {{"item", "key"}}) + point("lock", "", 40, 66));
        Session session = arena.open_session({80, 64}, {"hero.items=key", "items.key.most=1"});
        hold(session, "right:16 action:1 none:9 left:60 action:1 none:9");
        EXPECT_EQ(count_of(session, "key"), 0) << type;
        hold(session, "right:60");
        EXPECT_EQ(count_of(session, "key"), 1) << type;
    }
}

}  // namespace
}  // namespace lintel::test
