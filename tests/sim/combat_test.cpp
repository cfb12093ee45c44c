#include "support/arena.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

int health_of(const Game& game, std::string_view name) {
    return has_actor(game, name) ? actor_named(game, name).health : 0;
}

std::string dummy(const char* name, Point at) {
    return point("enemy", name, at.x, at.y, {{"health", "99"}, {"damage", "0"}});
}

TEST(Sword, ASwingHoldsHimFor17TicksAndTwoKillAnEnemy) {
    Game game = Arena()
                    .add(point("enemy", "burr", 80, 90) + box("solid", {0, 92, 320, 100}))
                    .open({80, 64});
    hold(game, "attack:1");
    EXPECT_EQ(ticks_until(game, {Key::up}, [&] { return game.hero().facing == Facing::up; }), 17);
    EXPECT_EQ(health_of(game, "burr"), 2);
    hold(game, "none:20 down:1 attack:1 none:30");
    EXPECT_FALSE(has_actor(game, "burr"));
}

TEST(Sword, ReachesWhatIsAheadOnItsSeventhTickAndNothingBehind) {
    for (const Facing way : all_facings) {
        Arena arena;
        const Point hero{160, 120};
        arena.add(dummy("ahead", hero + step_toward(way) * 31) +
                  dummy("behind", hero - step_toward(way) * 31));
        Game game = arena.open({hero.x, hero.y});
        hold(game, fmt::format("{}+attack:1 none:5", name_of(way)));
        EXPECT_EQ(health_of(game, "ahead"), 99) << way;
        hold(game, "none:1");
        EXPECT_EQ(health_of(game, "ahead"), 97) << way;
        hold(game, "none:30");
        EXPECT_EQ(health_of(game, "behind"), 99) << way;
        EXPECT_EQ(where(actor_named(game, "ahead")), hero + step_toward(way) * (31 + 16)) << way;
    }
}

TEST(Sword, DamageGoesByLevelAndThereIsNoSwingWithoutOne) {
    for (const auto& [items, damage] :
         {std::pair{"boots", 0}, {"sword", 2}, {"sword:2", 3}, {"sword:9", 5}}) {
        Game game = Arena()
                        .add(dummy("burr", {80, 94}))
                        .open({80, 64}, {fmt::format("hero.items={}", items)});
        hold(game, "attack:1 none:30");
        EXPECT_EQ(health_of(game, "burr"), 99 - damage) << items;
    }
}

TEST(Sword, HeldItChargesFor41TicksWithHisFacingLockedAndThenSpins) {
    Arena arena;
    arena.add(dummy("behind", {80, 38}));
    const auto damage_after = [&](int ticks_held) {
        Game game = arena.open({80, 64});
        hold(game, fmt::format("attack:{} none:40", ticks_held));
        EXPECT_EQ(game.hero().facing, Facing::down);
        return 99 - health_of(game, "behind");
    };
    EXPECT_EQ(damage_after(17 + 40), 0);
    EXPECT_EQ(damage_after(17 + 41), 4);

    Game game = arena.open({80, 64});
    EXPECT_EQ(hold(game, "attack:17 attack+right:50"), (Point{130, 64}));
    EXPECT_EQ(game.hero().facing, Facing::down);
    EXPECT_EQ(ticks_until(game, {Key::right}, [&] { return game.hero().x > 130; }), 23 + 1);
}

TEST(Sword, PokingAWallStartsTheChargeAgain) {
    Game game =
        Arena().add(dummy("behind", {80, 38}) + box("solid", {0, 64, 320, 80})).open({80, 64});
    hold(game, "attack:70 attack+down:1 attack:30 none:40");
    EXPECT_EQ(health_of(game, "behind"), 99);
}

TEST(Hurt, AnEnemyWithNoDamageNeitherHurtsNorKnocksBack) {
    Game game = Arena().add(dummy("ghost", {100, 64})).open({80, 64});
    EXPECT_EQ(hold(game, "right:40"), (Point{120, 64}));
    EXPECT_EQ(game.hero().health, 12);
}

TEST(Hurt, ASolidEnemyHurtsWhenTheBoxesTouch) {
    Game game = Arena()
                    .add(point("enemy", "", 100, 64, {{"solid", "true"}, {"damage", "3"}}))
                    .open({80, 64});
    hold(game, "right:6");
    EXPECT_EQ(game.hero().health, 12);
    hold(game, "right:1");
    EXPECT_EQ(game.hero().health, 9);
    EXPECT_EQ(hold(game, "none:20").x, 87 - 19);
}

TEST(Hurt, AFastKnockbackStopsAtTheFirstWallAndFiresWhatItCrossed) {
    Arena arena;
    arena.add(point("enemy", "", 70, 64) + box("solid", {200, 0, 216, 240}) +
              point("pickup", "coin", 100, 64) +
              point("plate", "", 140, 66, {{"target", "gate"}, {"stays", "true"}}) +
              point("gate", "gate", 40, 200));
    Session session = arena.open_session({80, 64}, {"rules.hurt.speed=40"});
    hold(session, "none:20");
    EXPECT_EQ(session.world().hero().foot(), (Point{195, 64}));
    EXPECT_EQ(count_of(session, "coin"), 1);
    EXPECT_TRUE(session.world()
                    .actors[session.world().actors.find(session.world().map().wired.at(0)).value()]
                    .is_on);
}

TEST(Hurt, WithNoHealthHeDiesAndContinuesFromTheStartWithAllHeHad) {
    Arena arena;
    arena.add(point("enemy", "", 140, 64, {{"damage", "99"}}) + point("key", "", 100, 64));
    Session session = arena.open_session({80, 64});
    hold(session, "right:48");
    EXPECT_EQ(session.world().hero().health, 0);
    hold(session, "right:60");
    EXPECT_EQ(session.world().player().state, HeroState::dying);
    hold(session, "none:20 action:1 none:32");
    EXPECT_EQ(session.world().hero().foot(), (Point{80, 64}));
    EXPECT_EQ(session.world().hero().health, 12);
    hold(session, "right:30");
    EXPECT_EQ(count_of(session, "key"), 1);

    Game unattended = arena.open({80, 64});
    hold(unattended, "right:48");
    EXPECT_EQ(ticks_until(unattended, {}, [&] { return unattended.hero().health == 12; }),
              15 + 180 + 16);
}

TEST(Hurt, DeathInMidAirEndsWithNoSwing) {
    Session session = Arena().open_session({80, 64}, {"hero.health=2"});
    hold(session, "jump:1");
    spawn(session.world(),
          {.position = FixedPoint::pixels({75, 64}), .kind = ActorKind::enemy, .solid = false});
    hold(session, "none:12 attack:60");
    EXPECT_EQ(session.world().player().state, HeroState::dying);
}

TEST(Items, AFastArrowStopsAtTheFirstSurfaceAndHitsWhatIsBeforeIt) {
    for (int x = 20; x < 60; x += 3) {
        Arena arena;
        arena.add(box("solid", {200, 0, 216, 240}) + dummy("beyond", {225, 64}) +
                  point("switch", "", 130, 130, {{"target", "prize"}}) +
                  point("pickup", "prize", 40, 200));
        Game game = arena.open({x, 64}, {"items.bow.speed=40"});
        hold(game, "right+item:1");
        EXPECT_EQ(actor_named(game, "arrow").x, x + 40);
        hold(game, "none:10");
        EXPECT_FALSE(has_actor(game, "arrow"));
        EXPECT_EQ(health_of(game, "beyond"), 99);
        hold(game, "down:64 right+item:1 none:10");
        EXPECT_TRUE(has_actor(game, "prize"));
    }
}

TEST(Items, TheBowSpendsArrows) {
    Game game = Arena().add(dummy("burr", {80, 140})).open({80, 64}, {"hero.items=bow,arrow:2"});
    hold(game, "item:1 none:50 item:1 none:50 item:1 none:50");
    EXPECT_EQ(health_of(game, "burr"), 99 - 4);
}

TEST(Items, ABombBreaksARockForGoodAndHurtsWhoeverIsNear) {
    Arena arena;
    arena.add(point("rock", "rock", 80, 90) + dummy("burr", {100, 80}));
    Game game = arena.open({80, 64}, {"hero.items=bomb,sword"});
    hold(game, "attack:1 none:20 item:1 none:118");
    EXPECT_TRUE(has_actor(game, "rock"));
    hold(game, "none:1");
    EXPECT_FALSE(has_actor(game, "rock"));
    EXPECT_EQ(health_of(game, "burr"), 99 - 4);
    EXPECT_EQ(game.hero().health, 8);
}

TEST(Items, ABombCanBeLiftedAndThrownAndBounces) {
    Game game = Arena().open({80, 64}, {"hero.items=bomb,gloves"});
    hold(game, "right+item:1 none:10 action:1 none:25 right+action:1 none:70");
    EXPECT_GT(actor_named(game, "bomb").x, 80 + 50);
    hold(game, "none:30");
    EXPECT_FALSE(has_actor(game, "bomb"));
    EXPECT_EQ(game.hero().health, 12);
}

TEST(Items, TheBoomerangStunsFetchesAndComesBack) {
    Arena arena;
    arena.add(point("enemy", "burr", 150, 64, {{"behavior", "chase"}}) +
              point("pickup", "coin", 110, 64));
    Game game = arena.open({80, 64}, {"hero.items=boomerang"});
    hold(game, "right+item:1 none:12 item:1");
    EXPECT_EQ(game.actors().size(), 2);  // The enemy, and only one boomerang.
    hold(game, "none:30");
    EXPECT_FALSE(has_actor(game, "boomerang"));
    const ActorInfo stunned = actor_named(game, "burr");
    hold(game, "none:60");
    EXPECT_EQ(actor_named(game, "burr").x, stunned.x);
    EXPECT_EQ(stunned.health, 4);
    hold(game, "none:50");
    EXPECT_LT(actor_named(game, "burr").x, stunned.x);
}

TEST(Items, PausingStopsPlayAndChoosesTheItem) {
    Game game = Arena().add(point("npc", "guard", 20, 20, {{"behavior", "march"}})).open({80, 64});
    EXPECT_EQ(hold(game, "pause:1 none:5 left:1 none:5 pause:1"), (Point{80, 64}));
    EXPECT_EQ(actor_named(game, "guard").y, 20);
    hold(game, "item:1");
    EXPECT_TRUE(has_actor(game, "boomerang"));
}

TEST(Items, AGameDefinesItsOwn) {
    Game game =
        Arena()
            .add(dummy("burr", {80, 140}))
            .open({80, 64}, {"hero.items=wand", "items.wand.use=shoot", "items.wand.damage=7"});
    hold(game, "item:1 none:50");
    EXPECT_EQ(health_of(game, "burr"), 99 - 7);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Enemies, AShooterAimsAtTheHeroOnItsOwnFloorAndWithinSight) {
    Arena arena;
    arena.floor(1, {0, 0, 4, 4})
        .add(point("enemy", "", 140, 100, {{"behavior", "shoot"}, {"reload", "30"}}));
    const auto health_at = [&](Spot spot) {
        Game game = arena.open(spot);
        hold(game, "none:110");
        return game.hero().health;
    };
    EXPECT_LT(health_at({80, 64}), 12);
    EXPECT_EQ(health_at({55, 60, 1}), 12);
    EXPECT_EQ(health_at({300, 220}), 12);
}

TEST(Enemies, OneFleesUntilTheHeroIsOutOfSight) {
    Game game = Arena().add(point("enemy", "hare", 110, 64, {{"behavior", "flee"}})).open({80, 64});
    hold(game, "none:200");
    EXPECT_EQ(where(actor_named(game, "hare")), (Point{145, 64}));
}

TEST(Enemies, APatrolWalksAPolylineThereAndBackAndAPolygonRound) {
    Arena arena;
    arena.add(polyline("npc", "sentry", "40,40 80,40 80,60", {{"speed", "1"}}) +
              polyline("", "beat", "140,40 180,40 180,60 140,60", {}, "polygon") +
              point("npc", "watch", 140, 40, {{"path", "beat"}, {"speed", "1"}}));
    Game game = arena.open({300, 220});
    const auto visits = [&](const char* name, Point point) {
        return ticks_until(
                   game, {}, [&] { return where(actor_named(game, name)) == point; }, 70) > 0;
    };
    for (const Point point : {Point{80, 40}, {80, 60}, {80, 40}, {40, 40}, {80, 40}})
        EXPECT_TRUE(visits("sentry", point)) << point;
    game = arena.open({300, 220});
    for (const Point point : {Point{180, 40}, {180, 60}, {140, 60}, {140, 40}, {180, 40}})
        EXPECT_TRUE(visits("watch", point)) << point;
}

TEST(Enemies, APatrolKeepsToASlopingLine) {
    Game game = Arena().add(polyline("npc", "sentry", "40,40 160,80")).open({300, 220});
    for (const Point at : series(game, {}, 500, [&] { return where(actor_named(game, "sentry")); }))
        ASSERT_LE(std::abs((at.x - 40) - 3 * (at.y - 40)), 2) << at;
}

TEST(Enemies, BehavioursCombine) {
    Game game = Arena()
                    .add(polyline("enemy", "guard", "200,40 280,40",
                                  {{"behavior", "patrol, chase"}, {"sight", "60"}}))
                    .open({100, 40});
    hold(game, "none:400");
    EXPECT_EQ(game.hero().health, 12);
    EXPECT_GE(actor_named(game, "guard").x, 200);
    hold(game, "right:70");
    EXPECT_GT(ticks_until(game, {}, [&] { return game.hero().health < 12; }), 0);
}

TEST(Enemies, OneShootsArrowsAsABowWouldAndKeepsToItsPathMeanwhile) {
    Game game = Arena()
                    .add(polyline("enemy", "archer", "140,64 180,64",
                                  {{"behavior", "shoot"}, {"shot", "arrow"}}) +
                         point("enemy", "", 300, 220, {{"behavior", "shoot"}, {"shot", "bomb"}}))
                    .open({80, 64});
    hold(game, "none:130");
    EXPECT_EQ(game.hero().health, 10);
    EXPECT_GT(actor_named(game, "archer").x, 140);
    EXPECT_THAT(warnings_of(game), HasSubstr("'bomb' cannot be shot"));
}

}  // namespace
}  // namespace lintel::test
