#include "support/scripted.hpp"

namespace lintel::test {
namespace {

using testing::HasSubstr;

TEST(RouteTo, GoesRoundWallsUpStairsAndOffLedges) {
    Scripted game(point("npc", "ann", 24, 200) + box("solid", {48, 100, 52, 240}) +
                  box("stairs", {208, 96, 240, 112}) + box("solid", {100, 150, 140, 154}) +
                  box("ledge", {160, 96, 192, 104}, "", {{"z", "1"}, {"facing", "down"}}));
    game.arena.floor(1, {10, 2, 18, 6});
    EXPECT_EQ(game.run(R"(
        local ann = map.find("ann")
        print(ann:route_to({ x = 270, y = 60, z = 1 }, 3), ann.x, ann.y, ann.z)
        print(ann:route_to({ x = 170, y = 150, z = 0 }, 3), ann.x, ann.y, ann.z)
        print(ann:route_to(hero, 3), ann:distance(hero) < 24)
        print(hero:route_to({ x = 24, y = 220 }, 3), hero.x, hero.y))",
                       "none:900"),
              "true 270 60 1|true 170 150 0|true true|true 24 220");
}

TEST(RouteTo, GoesRoundTheHero) {
    EXPECT_EQ(Scripted(point("npc", "ann", 24, 64))
                  .run("print(map.find('ann'):route_to(200, 64, 4))", "none:90"),
              "true");
}

TEST(RouteTo, SaysAtOnceThatThereIsNoWay) {
    EXPECT_EQ(Scripted(point("npc", "ann", 24, 200) + box("solid", {48, 0, 52, 240}))
                  .run("print(map.find('ann'):route_to(200, 200))"),
              "false");
}

TEST(Follower, ComesThroughDoorsOnceAndCanBeLeft) {
    Scripted game(point("npc", "dog", 200, 64, {{"sprite", "bat"}, {"behavior", "wander"}}));
    with_cave(game).with(
        "cave.lua",
        "local dog = map.find('dog') print(dog and dog.sprite, dog and dog:distance(hero) <= 20)");
    EXPECT_EQ(game.run(R"(
        local dog = map.find("dog")
        if not flags.met then flags.met = true dog:follow(hero) wait(150) print(dog:distance(hero) < 24, dog.solid) return end
        print(#map.all("dog"), dog:distance(hero) <= 20)
        dog:follow()
        print(dog.solid)
        map.go("cave.tmx#entry"))",
                       "none:150" + to_cave_and_back + "none:40"),
              "true false|bat true|1 true|true|nil nil");
}

TEST(Follower, KeepsItsLooksAndWordsAndIsNotHit) {
    Scripted game(point("npc", "dog", 80, 80, {{"says", "Woof"}, {"light", "30"}}));
    with_cave(game).with("cave.lua",
                         "local dog = map.find('dog') print(dog.light, dog.color, #map.strike({ x "
                         "= 0, y = 0, width = 99, height = 99 }))");
    Session session =
        game.open_session("local dog = map.find('dog') dog:follow(hero) dog.color = '#ff0000'");
    hold(session, "up:40 none:40 right:40 left:6 action:1");
    EXPECT_THAT(game.take_output(), testing::MatchesRegex("30 #ff0000(ff)? 0"));
    EXPECT_EQ(session.world().dialogue.plain_text, "Woof");
}

TEST(Follower, NeedsANameOfItsOwnAndIsNotSpawnedTwice) {
    EXPECT_THAT(Scripted().run("map.spawn({ class = 'npc', x = 9, y = 99 }):follow(hero)"),
                HasSubstr("give this one a name"));
    Scripted game;
    EXPECT_EQ(with_cave(game).run(
                  "for _, name in ipairs({ 'a', 'b' }) do map.spawn({ class = 'npc', name = name, "
                  "x = 99, y = 99 }):follow(hero) end print(#map.all('npc'))",
                  to_cave_and_back),
              "2|2");
}

TEST(Attach, AndFollowingLeaveAThingAsSolidAsItWas) {
    EXPECT_EQ(Scripted(point("enemy", "rat", 200, 64) + point("block", "cube", 200, 99))
                  .run("local rat, cube = map.find('rat'), map.find('cube') rat:follow(hero) "
                       "rat:follow() cube:attach(rat) cube:detach() print(rat.solid, cube.solid)"),
              "false true");
}

TEST(Attach, KeepsAChainTogetherAndEndsWithItsParent) {
    EXPECT_EQ(Scripted(point("enemy", "head", 200, 64, {{"behavior", "march"}}))
                  .run(R"(
        local head = map.find("head")
        local tail, body = map.spawn({ class = "npc", x = 0, y = 0 }), map.spawn({ class = "npc", x = 0, y = 0 })
        tail:attach(body, 0, -5)
        body:attach(head, 3, -5)
        print(pcall(head.attach, head, tail) or false)
        on("draw", function() assert(head.gone or system.ticks() == 0 or (tail.x == head.x + 3 and tail.y == head.y - 10)) end)
        wait(20)
        head:remove()
        wait(3)
        print(body.gone, tail.gone))",
                       "none:30"),
              "false|true true");
}

TEST(Leave, RunsOnceBeforeTheMapChanges) {
    Scripted game;
    with_cave(game).with("cave.lua", "print(flags.left)");
    EXPECT_EQ(game.run("on('leave', function(who, name) print(who.name, name) say('Bye') wait(50) "
                       "flags.left = true end)",
                       "up:60 action:1 none:5"),
              "hero cave.tmx|true");
}

TEST(MapGo, TakesAPosition) {
    Scripted game;
    with_cave(game).with("cave.lua", "print(hero.x, hero.y, hero.facing)");
    EXPECT_EQ(game.run("map.go({ x = 200, y = 100 }) print(hero.x) map.go('cave.tmx', { x = 30, y "
                       "= 40, facing = 'left' })",
                       "none:80"),
              "200|30 40 left");
    EXPECT_THAT(game.run("map.go('cave.tmx', 500, 1)"), HasSubstr("500, 1 is outside the map"));
}

TEST(Spawn, MakesEveryClassOfActorWithItsProperties) {
    Scripted game;
    EXPECT_EQ(game.run(R"(
        for _, class in ipairs({ "npc", "enemy", "pickup", "key", "pot", "bush", "rock", "block", "chest", "sign", "switch", "plate", "gate", "lock", "platform" }) do
            local thing = map.spawn({ class = class, x = 250, y = 200 })
            assert(map.all(class)[1] == thing and thing.sprite, class)
            thing:remove()
        end
        map.spawn({ class = "chest", x = 80, y = 82, item = "coin:5, key", says = "Rich!" })
        local gate = map.spawn({ class = "gate", name = "bars", x = 200, y = 64 })
        map.spawn({ class = "enemy", x = 250, y = 50, drops = "heart", target = "bars" }).health = 0
        local ferry = map.spawn({ class = "platform", x = 100, y = 200, path = { { x = 140, y = 200 } }, speed = 4, wait = 30 })
        wait(50)
        print(items.count("coin"), items.count("key"), gate.on, #map.all("heart"), ferry.x))",
                       "action:1 none:5 action:1 none:60"),
              "5 1 true 1 140");
    EXPECT_THAT(game.run("map.spawn({ class = 'enemy', x = 1, y = 1, behaviour = 'chase' })"),
                HasSubstr("did you mean 'behavior'"));
    EXPECT_THAT(game.run("map.spawn({ class = 'enemy', x = 1, y = 1, drops = 'coin:x' })"),
                HasSubstr("'coin:x' is not an item"));
}

TEST(Spawn, RemembersWhatIsOnlyThereOnce) {
    Scripted game;
    EXPECT_EQ(with_cave(game).run("local boss = map.spawn({ class = 'enemy', x = 250, y = 50, once "
                                  "= true }) print(boss.gone) boss.health = 0",
                                  to_cave_and_back),
              "false|true");
}

TEST(Spawn, WhatIsThereOnceKeepsItsDropAndLeavesItsNamesakes) {
    Scripted game;
    EXPECT_EQ(with_cave(game).run(R"(
        for x = 200, 260, 30 do map.spawn({ class = "enemy", name = "guard", x = x, y = 50, once = true, drops = "key" }) end
        print(#map.all("guard"), #map.all("pickup"))
        map.find("guard").health = 0)",
                                  to_cave_and_back),
              "3 0|2 1");
}

TEST(Spawn, MakesWallsLedgesPropsAndDoors) {
    Scripted game;
    with_cave(game).with("cave.lua", "print('in the cave')");
    EXPECT_EQ(game.run(R"(
        map.spawn({ class = "solid", x = 108, y = 80, height = 64 })
        map.spawn({ class = "prop", x = 40, y = 64, sprite = "rock", solid = true })
        map.spawn({ class = "ledge", x = 90, y = 96, width = 64, height = 8 })
        local way = map.spawn({ class = "door", name = "way", x = 90, y = 180, width = 64, to = "cave.tmx#entry" })
        print(map.find("way") == way, map.is_wall(40, 60), map.is_wall(172, 60))
        wait(30)
        print(hero.x))",
                       "right:30 down:110 none:40"),
              "true true false|95|in the cave");
}

TEST(Outline, DescribesAnotherMap) {
    Scripted game(box("solid", {0, 0, 32, 16}) + point("rock", "big", 200, 100));
    game.arena.terrain("hole", {3, 0, 4, 1});
    with_cave(game).with("cave.lua", R"(local plan = map.outline("map.tmx")
        print(table.concat(map.names(), " "), plan.width, #plan.rows, plan.rows[1]:sub(1, 5), plan.doors[1].to, plan.things[1].class, plan.things[1].done))");
    EXPECT_EQ(game.run("", "up:60"), "cave.tmx map.tmx 320 15 ##.~. cave.tmx rock false");
}

}  // namespace
}  // namespace lintel::test
