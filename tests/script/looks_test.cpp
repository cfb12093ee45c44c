// What scripts set on a thing's looks, and on the hero.
#include "support/playground.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

TEST(Looks, ChangeNothingInHowThingsBehave) {
    std::string objects = point("switch", "", 48, 64, {{"target", "gate"}}) +
                          point("gate", "gate", 112, 96) + point("pot", "", 80, 90) +
                          point("block", "", 112, 64) + point("plate", "", 48, 96) +
                          point("chest", "", 80, 40, {{"item", "key"}});
    int x = 20;
    for (const char* behavior : {"wander", "march", "chase", "flee", "wander, shoot"}) {
        x += 24;
        objects += point("enemy", "", x, 130, {{"behavior", behavior}, {"damage", "1"}}) +
                   point("npc", "", x, 160, {{"behavior", behavior}});
    }
    const char* restyle = R"(every(7, function()
        local all = map.all()
        all[#all + 1] = hero
        for index, thing in ipairs(all) do
            local turn = (system.ticks() // 7 + index) % 4
            if turn == 0 then thing.sprite = "npc" end
            if turn == 1 then thing.sprite = "hero" thing.animation = "walk" end
            if turn == 2 then thing.animation = nil end
        end
    end))";
    for_each_seed(3, [&](Random& random) {
        Scripted plain(objects, "hero.health = 400");
        Scripted restyled(objects, "hero.health = 400");
        Game one = plain.open("");
        Game other = restyled.open(restyle);
        Bot bot(random);
        for (int tick = 0; tick < 1200; ++tick) {
            const Keys keys = bot.next(false);
            one.step(keys);
            other.step(keys);
            ASSERT_EQ(brief(other.fault()), "");
            ASSERT_EQ(one.hash(), other.hash()) << tick;
        }
    });
}

TEST(Looks, WhatIsSetOnTheHeroLastsThroughMapsDeathsAndSaves) {
    Scripted game;
    with_cave(game).with("scripts/game.lua", R"(
        if not flags.is_set then
            flags.is_set = true
            hero.sprite = "npc" hero.animation = "walk" hero.light = 50
            hero.flies = true hero.shielded = true hero.solid = false
        end
        on("tick", function()
            if keys.pressed("attack") then hero.health = 0 end
            if keys.pressed("item") then
                print(hero.sprite, hero.animation, hero.light, hero.flies, hero.shielded, hero.solid)
            end
        end))");
    Session session = game.open_session("");
    const auto settings_after = [&](const std::string& keys) {
        hold(session, keys + " item:1 none:20");
        return game.take_output();
    };
    const std::string as_set = "npc walk 50 true true false";
    EXPECT_EQ(settings_after("up:40 none:40"), as_set);
    EXPECT_EQ(session.world().map().name, "cave.tmx");
    EXPECT_EQ(settings_after("attack:1 none:300"), as_set);
    load(session, without_tail(session));
    EXPECT_EQ(settings_after("none:1"), as_set);
}

}  // namespace
}  // namespace lintel::test
