#include "support/scripted.hpp"

namespace lintel::test {
namespace {

using testing::HasSubstr;

const std::string rat_below = point("enemy", "rat", 80, 90, {{"health", "9"}});

TEST(Hurting, CancelsOrChangesABlow) {
    const auto after = [](const std::string& answer) {
        return Scripted(rat_below).run(
            "local rat = map.find('rat') on('hurting', 'rat', function() return " + answer +
                " end) wait(40) print(rat.health, rat.y > 90)",
            "attack:1 none:40");
    };
    EXPECT_EQ(after("nil"), "7 true");
    EXPECT_EQ(after("false"), "9 false");
    EXPECT_EQ(after("5"), "4 true");
    EXPECT_EQ(after("0"), "9 true");
    EXPECT_THAT(after("'lots'"), HasSubstr("map.lua:1: the damage is lots"));
    EXPECT_THAT(after("wait(1)"), HasSubstr("which a handler of 'hurting' cannot do"));
}

TEST(Hurting, TellsOfEveryKindOfBlowOnTheHero) {
    const std::string tell =
        "local told on('hurting', hero, function(_, blow) if not told then print(blow.kind, "
        "blow.damage, blow.source and blow.source.class, blow.from) end "
        "told = true return false end) ";
    const std::string health = " wait(200) print(hero.health)";
    EXPECT_EQ(Scripted(point("enemy", "", 92, 64)).run(tell + health, "none:200"),
              "touch 2 enemy right|12");
    EXPECT_EQ(Scripted(point("enemy", "", 20, 64, {{"behavior", "shoot"}}))
                  .run(tell + health, "none:200"),
              "missile 2 shot left|12");
    EXPECT_EQ(Scripted().run(tell + "hero:shoot('bomb')" + health, "none:200"),
              "blast 4 bomb down|12");
    EXPECT_EQ(Scripted().run(tell + "print(hero:hurt(3))" + health, "none:200"),
              "script 3 nil down|false|12");
    for (const auto& [terrain, told] :
         Props{{"spikes", "terrain 2 nil right"}, {"lava", "fall 2 nil nil"}}) {
        Scripted game;
        game.arena.terrain(terrain, {6, 0, 8, 15});
        EXPECT_EQ(game.run(tell + health, "right:20 none:200"), told + "|12");
    }
}

TEST(Hurting, HandlersChainAndMayChangeTheWorld) {
    EXPECT_EQ(Scripted(rat_below).run(R"(
        on("hurting", hero, function(_, blow) return blow.damage * 2 end)
        on("hurting", hero, function(_, blow)
            map.find("rat"):hurt(blow.damage)
            for _ = 1, 200 do map.spawn({ class = "pot", x = 200, y = 200 }) end
            return blow.damage - 1
        end)
        on("hit", function(target, damage) print(target.name, damage) end))",
                                      "down:20"),
              "rat 4|hero 3");
}

TEST(Hurting, ABlockedEnemyDoesNotShieldHimFromAnother) {
    EXPECT_EQ(Scripted(point("enemy", "a", 92, 64) + point("enemy", "b", 68, 64))
                  .run("on('hurting', function(_, blow) return blow.source.name ~= 'a' end) "
                       "wait(2) print(hero.health)",
                       "none:2"),
              "10");
}

TEST(Hurting, AHandlerThatChangesNothingLeavesTheOutcome) {
    const auto outcome = [](const std::string& handler) {
        return Scripted(point("enemy", "rat", 140, 64, {{"behavior", "chase"}}))
            .run(handler + " wait(200) print(hero.health, hero.x)", "none:200");
    };
    EXPECT_EQ(outcome("on('hurting', function() end)"), outcome(""));
}

TEST(Hurting, KnockbackCanBeTurnedOff) {
    EXPECT_EQ(
        Scripted(point("enemy", "rat", 80, 90, {{"knockback", "0"}}))
            .run("wait(30) print(map.find('rat').health, map.find('rat').y)", "attack:1 none:30"),
        "2 90");
    EXPECT_EQ(Scripted().run("on('hurting', function(_, blow) blow.knockback = 0 end) hero:hurt(1) "
                             "print(hero.health, hero.state) hero:hurt(1) print(hero.health)"),
              "11 walking|11");
}

TEST(Hurting, AShotLastsUntilItIsJudgedAndCanBeSentBack) {
    const auto after = [](const std::string& handler) {
        return Scripted(point("enemy", "rat", 140, 64))
            .run("on('hurting', hero, function(_, blow) local shot = blow.source " + handler +
                     " return false end) local rat = map.find('rat') rat:shoot('pellet', hero) "
                     "wait(90) print(rat.health, #map.all('shot'))",
                 "none:90");
    };
    EXPECT_EQ(after("print(shot.damage)"), "2|4 0");
    EXPECT_EQ(after("shot.hostile, shot.angle = false, shot.angle + 180"), "2 0");
}

TEST(Things, KeepTheirPlaceFromTheMomentThatTheyDie) {
    EXPECT_EQ(Scripted(rat_below + point("pot", "jar", 200, 64))
                  .run("for _, name in ipairs({ 'rat', 'jar' }) do local it = map.find(name) "
                       "it.health = 0 print(it.gone, it.x) end"),
              "true 80|true 200");
}

TEST(Falling, CanBeCancelled) {
    const auto after = [](const std::string& answer) {
        Scripted game;
        game.arena.terrain("hole", {6, 0, 9, 15});
        return game.run("local told on('fall', function(who, hazard) told = hazard return " +
                            answer + " end) wait(200) print(told, hero.x > 150, hero.health)",
                        "right:90 none:200");
    };
    EXPECT_EQ(after("false"), "fall true 12");
    EXPECT_EQ(after("nil"), "fall false 10");
}

TEST(Strike, HitsWhatASwordWouldAndNothingBehindAWall) {
    Scripted game(rat_below + point("bush", "shrub", 104, 70) + point("switch", "lever", 56, 70) +
                  point("pickup", "coin", 80, 44) + point("rock", "rock", 104, 40) +
                  point("enemy", "safe", 140, 64) + box("solid", {120, 0, 122, 200}));
    EXPECT_EQ(game.run(R"(
        on("hit", "rat", function(_, damage, weapon) print(damage, weapon) end)
        for _, thing in ipairs(map.strike({ x = 30, y = 20, width = 130, height = 80 }, { damage = 3, kind = "gust" })) do print(thing.name, thing.gone) end
        print(map.find("lever").on, items.count("coin"), map.find("safe").health)
        print(#map.strike({ x = 130, y = 50, width = 20, height = 20 }))
        map.strike({ x = 98, y = 26, width = 8, height = 8 }, { kind = "blast" })
        print(map.find("rock")))",
                       "none:1"),
              "rat false|shrub true|lever false|coin true|rock false|true 1 4|1|nil|3 gust");
    EXPECT_THAT(game.run("map.strike({ x = 1, y = 1, width = 1, height = 1 }, { dmage = 1 })"),
                HasSubstr("did you mean 'damage'"));
}

TEST(Strike, FromAnEnemyHitsOnlyTheHero) {
    EXPECT_EQ(
        Scripted(rat_below + point("enemy", "mate", 100, 90))
            .run(
                "local met = map.strike({ x = 0, y = 0, width = 200, height = 200 }, { source = "
                "map.find('rat'), damage = 3 }) print(#met, hero.health, map.find('mate').health)"),
        "1 9 4");
}

TEST(HurtBox, ReplacesTheBodyAsATarget) {
    EXPECT_EQ(Scripted(point("enemy", "giant", 200, 200)).run(R"(
        local giant = map.find("giant")
        giant.hurt_box = { x = -4, y = -90, width = 8, height = 8 }
        print(#map.strike({ x = 190, y = 190, width = 20, height = 10 }), #map.strike({ x = 198, y = 112, width = 2, height = 2 })))"),
              "0 1");
}

TEST(Shots, HaveTheirOwnDamageCourseAndBehaviour) {
    Scripted game(point("enemy", "near", 140, 64) + point("enemy", "far", 200, 64));
    EXPECT_EQ(game.run("hero:shoot('pellet', map.find('far'), { damage = 1, speed = 4, pierces = "
                       "true }) wait(60) print(map.find('near').health, map.find('far').health)",
                       "none:60"),
              "3 3");
    EXPECT_EQ(game.run("local shot = hero:shoot('pellet', { x = 180, y = 71 }) print(shot.angle, "
                       "shot.owner == hero) shot.speed = 0 shot.speed = 1 print(shot.angle)"),
              "4.0 true|4.0");
    EXPECT_EQ(
        game.run(
            "local shot = hero:shoot('pellet', nil, { speed = 2, range = 21, behavior = "
            "function(shot) shot.angle = 180 end }) wait(5) print(shot.x) wait(9) print(shot.gone)",
            "none:20"),
        "72|true");
    EXPECT_EQ(
        game.run(
            "local shot = map.find('near'):shoot('pellet', hero) wait(9) shot.hostile, shot.angle "
            "= false, shot.angle + 180 wait(30) print(hero.health, map.find('near').health)",
            "none:40"),
        "12 2");
}

TEST(Things, CanChangeTheirSpeedWithoutEnd) {
    EXPECT_EQ(Scripted(rat_below).run(
                  "local rat = map.find('rat') local twin = map.spawn({ like = rat, x = 9, y = 99 "
                  "}) for i = 1, 20000 do rat.speed = i / 256 end print(rat.speed, twin.speed)"),
              "78.125 nil");
}

}  // namespace
}  // namespace lintel::test
