// Several heroes on one screen: the rules, their scripts and their saves.
#include "apps/common/play/key_script.hpp"
#include "game/dev_tools.hpp"
#include "sim/state_hash.hpp"
#include "support/checking.hpp"
#include "support/process.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// Each player's keys. Whoever has none is not playing.
void play(Session& session, const std::vector<std::string>& keys) {
    std::vector<KeyScript> scripts;
    std::uint32_t length = 0;
    for (const std::string& text : keys)
        length = std::max(length, scripts.emplace_back(KeyScript::parse(text).value()).length());
    for (std::uint32_t tick = 0; tick < length; ++tick) {
        Partners partners;
        for (std::size_t at = 1; at < scripts.size(); ++at)
            partners[at - 1] = scripts[at].input_after(tick);
        session.step_together(scripts[0].input_after(tick), partners);
    }
}

/// The first hero is at (80, 64), and the second at (92, 64).
struct Duo {
    explicit Duo(const std::string& objects = "", const std::string& settings = "")
        : game(objects, "game.players = 4\n" + settings) {}

    Session& start(std::string_view script = "") {
        GameOptions options = game.options();
        options.players = 2;
        session =
            start_session(game.save(script), options, {.record = LaunchOptions::Record::fully})
                .value();
        return *session;
    }
    /// What the scripts print meanwhile, and any error.
    std::string play(const std::vector<std::string>& keys) {
        test::play(session ? *session : start(), keys);
        return game.take_output() + brief(session->fault());
    }
    World& world() { return session->world(); }
    Actor& hero(int number) { return world().actors.hero(number); }

    Scripted game;
    std::optional<Session> session;
};

TEST(Party, PlayersJoinAndLeaveAtAnyTimeAndKeepTheirHearts) {
    Duo duo;
    duo.start(R"(for _, event in ipairs({ "join", "drop_out" }) do
        on(event, function(who) print(event, who.player_number, #heroes, #map.all("hero")) end)
    end)");
    EXPECT_EQ(duo.play({"none:1", "", ""}), "join 2 2 2|join 3 3 3");
    duo.hero(2).health = 3;
    EXPECT_EQ(duo.play({"none:1"}), "drop_out 2 1 1|drop_out 3 1 1");
    duo.play({"right:40", "", ""});
    EXPECT_EQ(duo.hero(2).health, 3);
    EXPECT_EQ(duo.hero(1).health, 12);
}

TEST(Party, AGameForFourHashesAsAGameForOneWhileOnlyOnePlays) {
    Scripted one(point("enemy", "", 150, 64, {{"behavior", "chase"}}));
    Duo four(point("enemy", "", 150, 64, {{"behavior", "chase"}}));
    const std::string keys = "right:30 attack:1 none:30 item:1 down:90";
    Game alone = one.open("");
    Game allowed = four.game.open("");
    hold(alone, keys);
    hold(allowed, keys);
    EXPECT_EQ(alone.hash(), allowed.hash());
}

TEST(Party, HeroesPassThroughAndSpareEachOtherUnlessTheRulesSayOtherwise) {
    for (const bool is_rough : {false, true}) {
        Duo duo("", is_rough ? "rules.party = { collide = true, harm = true }" : "");
        duo.play({"right:12", ""});
        EXPECT_EQ(duo.hero(0).foot().x, is_rough ? 82 : 92);
        duo.play({"attack:1 none:60", ""});
        EXPECT_EQ(duo.hero(1).health, is_rough ? 10 : 12);
    }
    Duo duo("", "hero.items = 'bomb:5'");
    duo.play({"item:1 none:200", ""});
    EXPECT_LT(duo.hero(0).health, 12) << "his own bomb still hurts him";
    EXPECT_EQ(duo.hero(1).health, 12);
}

TEST(Party, ItemsAreSharedButEachChoosesAndHealsHisOwn) {
    Duo duo(point("pickup", "", 92, 100, {{"item", "heart"}}),
            "hero.items = 'bow, arrow:5, boomerang'");
    duo.start(R"(as_hero(heroes[2], items.choose, "boomerang")
        on("press", "jump", function() print(items.chosen(), items.count("arrow")) end))");
    duo.hero(0).health = duo.hero(1).health = 4;
    EXPECT_EQ(duo.play({"item:1 none:60 jump:1", "down:40 item:1 none:30 jump:1 none:90"}),
              "bow 4|boomerang 4");
    EXPECT_EQ(duo.hero(0).health, 4);
    EXPECT_EQ(duo.hero(1).health, 8);
    EXPECT_EQ(info_of_others(duo.world()).size(), 0U)
        << "the boomerang has come back to its thrower";
}

TEST(Party, TheViewHoldsAHeroBackUntilHeHasPushedForASecond) {
    Duo duo("", "view.size = '160x120'");
    duo.play({"", "right:160"});
    EXPECT_EQ(duo.hero(1).foot().x, 80 + 160 - 24);
    EXPECT_EQ(duo.hero(0).foot().x, 80);
    duo.play({"", "right:30"});
    EXPECT_LT(duo.hero(1).foot().x - duo.hero(0).foot().x, 12);
}

TEST(Party, ADoorTakesEveryoneWithWhatTheyCarry) {
    Duo duo(point("pot", "", 92, 84));
    with_cave(duo.game);
    duo.play({"none:50 up:40 none:40", "down:9 action:1"});
    EXPECT_EQ(duo.world().map().name, "cave.tmx");
    EXPECT_EQ(duo.world().players[1].state, HeroState::carrying);
    EXPECT_LE(squared_distance(duo.hero(0).foot(), duo.hero(1).foot()), 14 * 14);
}

TEST(Party, ATrapShutsEveryoneInOrNobody) {
    Duo duo(box("room", {160, 0, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}) +
            point("gate", "gate", 152, 66) + point("enemy", "", 300, 220));
    duo.play({"", "right:100"});
    EXPECT_TRUE(actor_named(*duo.session, "gate").solid);
    EXPECT_GT(duo.hero(0).foot().x, 170);
}

TEST(Party, OneHoldsAPlateWhileTheOtherPasses) {
    Duo duo(point("plate", "", 80, 100, {{"target", "gate"}}) + point("gate", "gate", 140, 66));
    duo.start(R"(on("switch", "gate", function(_, is_on) print(is_on, hero.player_number) end))");
    duo.play({"", "right:55"});
    EXPECT_LT(duo.hero(1).foot().x, 130);
    EXPECT_EQ(duo.play({"down:34", "none:34 right:40"}), "true 1");
    EXPECT_GT(duo.hero(1).foot().x, 150);
}

TEST(Party, AFallenHeroReturnsAndOnlyTheLastToFallDies) {
    Duo duo;
    duo.start(R"(for _, event in ipairs({ "down", "up", "died" }) do
            on(event, hero, function(who) print(event, who.player_number) end)
        end
        on("press", "item2", function() hero.health = 0 end))");
    EXPECT_EQ(duo.play({"item2:1 none:170", "down:100"}), "down 1");
    EXPECT_EQ(duo.play({"none:20", ""}), "up 1");
    EXPECT_EQ(duo.hero(0).health, 6);
    EXPECT_EQ(duo.hero(0).foot().y, 164);
    EXPECT_EQ(duo.play({"item2:1 none:100", "none:90 item2:1"}), "down 1|died 2");
    EXPECT_EQ(duo.play({"none:150", ""}), "");
    duo.play({"none:70", ""});
    EXPECT_EQ(duo.hero(0).health + duo.hero(1).health, 24);
    EXPECT_EQ(duo.hero(0).foot(), (Point{80, 64}));
}

TEST(Party, EnemiesGoForTheNearestWhomTheyCanReach) {
    // The first hero is nearer, but walled in.
    Duo duo(box("wall", {60, 40, 100, 44}) + box("wall", {60, 80, 100, 84}) +
            box("wall", {60, 40, 64, 84}) + box("wall", {100, 40, 104, 84}) +
            box("wall", {140, 60, 144, 200}) +
            point("enemy", "wolf", 80, 110, {{"behavior", "chase"}}));
    duo.start("heroes[2]:place(200, 120)");
    duo.play({"none:330", ""});
    EXPECT_LT(duo.hero(1).health, 12);
    EXPECT_EQ(duo.hero(0).health, 12);
}

TEST(Party, InAHandlerTheHeroIsWhoSetItOffAndHeAnswers) {
    Duo duo(point("npc", "elder", 92, 84) + box("mat", {120, 50, 130, 70}, "mat") +
            point("enemy", "rat", 200, 64, {{"health", "1"}}));
    duo.start(R"(
        on("talk", "elder", function() wait(3) print(ask("Tea?", { "Yes", "No" }), hero.player_number) end)
        on("touch", "mat", function() after(2, function() print("mat", hero.player_number) end) end)
        on("died", "rat", function() print("rat", hero.player_number) end)
        map.find("rat"):behave(function(rat) rat.prey = hero end)
        wait(function() return hero.x > 140 end)
        print("far", hero.player_number, map.find("rat").prey.player_number))");
    duo.play({"", "down:9 action:1 none:9"});
    EXPECT_EQ(duo.play({"action:1 none:1 action:1 none:9", ""}), "");
    EXPECT_EQ(duo.play({"", "down:1 none:1 action:1 none:2"}), "No 2");
    EXPECT_EQ(duo.play({"", "up:9 right:85 attack:1 none:60"}), "mat 2|far 2 2|rat 2");
}

TEST(Party, PowersAreSharedButNotWhatAHeroDoesHimself) {
    Duo duo(box("mud", {120, 50, 130, 70}, "mud"));
    duo.start(R"(hero.speed = 2
        on("touch", "mud", function() hero.can.spin, hero.speed = false, 0.5 end)
        on("press", "item2", function() hero.can.jump = false end)
        on("press", "attack", function()
            for _, who in ipairs(heroes) do print(who.speed, who.can.spin, who.can.jump) end
        end))");
    EXPECT_EQ(duo.play({"none:30 attack:1", "right:20 item2:1"}), "2.0 false true|0.5 false false");
}

TEST(Party, TheFollowerOfOneWhoLeavesGoesWithTheFirst) {
    Duo duo(point("npc", "hen", 110, 64));
    duo.start(R"(map.find("hen"):follow(heroes[2], 20))");
    duo.play({"none:5", "none:5"});
    EXPECT_EQ(duo.play({"down:60 none:30"}), "");
    EXPECT_EQ(actor_named(*duo.session, "hen").foot(), duo.hero(0).foot() - (Point{0, 20}));
}

TEST(Party, ANewcomerGetsWhatIsMeantForAllAndNothingThatIsTheFirstsAlone) {
    Duo duo;
    duo.start(R"(hero.flies, hero.stamina, hero.bag = true, 9, { 1 }
        hero.hurt_box = { x = 0, y = 0, width = 2, height = 2 }
        on("press", "item2", function(who)
            if who.player_number > 1 then return end
            hero.can.sword, hero.speed, hero.stamina, hero.bag[1] = false, 0.5, 0, 0
        end)
        after(5, function() hero.can.spin = false end)
        after(15, function()
            for _, who in ipairs(heroes) do
                print(who.flies, who.hurt_box.width, who.stamina, who.bag[1], who.can.sword, who.can.spin, who.speed == 0.5)
            end
        end))");
    duo.play({"item2:1 none:9", ""});
    EXPECT_EQ(
        duo.play({"none:9", "", ""}),
        "true 2 0 0 false false true|true 2 9 1 true false false|true 2 9 1 true false false");
}

TEST(Party, APassingChangeIsUndoneOnTheHeroWhoGotIt) {
    Duo duo(point("npc", "web", 80, 40));
    duo.start(R"(map.find("web"):behave(function(web)
            hero.speed = 0.25 wait(60) hero.speed = nil web:behave()
        end)
        on("hit", hero, function()
            local could = hero.can.sword
            hero.can.sword = false wait(30) hero.can.sword = could
        end)
        after(2, function() heroes[1]:hurt(1) wait(9) heroes[2]:hurt(1) end)
        after(90, function() print(heroes[1].speed == heroes[2].speed, heroes[1].can.sword, heroes[2].can.sword) end))");
    EXPECT_EQ(duo.play({"down:95", "up:95"}), "true true true");
}

TEST(Party, WhatOneWhoLeavesHadBegunDoesNotTurnOnTheFirst) {
    Duo duo;
    duo.start(R"(on("press", "item2", function()
        wait(10)
        hero.health, hero.can.sword = 1, false
        cutscene(function() hero:walk_to(200, 64) end)
        print(heroes[1].health, heroes[1].can.sword, heroes[1].x)
    end))");
    duo.play({"none:3", "item2:1"});
    EXPECT_EQ(duo.play({"none:200"}), "12 true 80");
}

TEST(Party, AWaitIsNotMetByTheFallenWhileAnyStands) {
    Duo duo;
    duo.start(R"(heroes[1].health = 0
        wait(function() return system.ticks() > 20 end)
        print(hero.player_number))");
    EXPECT_EQ(duo.play({"none:30", ""}), "2");
}

TEST(Party, TheFirstPlayerCanEndAPartnersMenuAndReadHisText) {
    Duo duo;
    duo.start(R"(on("press", "item2", function() say("Hello") print("read") end))");
    duo.play({"none:5", "pause:1"});
    EXPECT_EQ(duo.world().scene.menus, 1);
    duo.play({"pause:1 none:3", ""});
    EXPECT_EQ(duo.world().scene.menus, 0);
    EXPECT_EQ(duo.play({"none:40 action:1 none:3", "item2:1"}), "");
    EXPECT_EQ(duo.play({"pause:1 none:1 action:1 none:3", ""}), "read");
}

TEST(Party, EachCanUseTheSameScriptedItemAtOnce) {
    Duo duo("", "hero.items = 'shield'");
    duo.play({"item:20", "item:10"});
    EXPECT_EQ(duo.world().players[0].state_name(), "shielding");
    EXPECT_EQ(duo.world().players[1].state_name(), "walking");
    EXPECT_EQ(duo.play({"item:5", "item:5"}), "");
    EXPECT_EQ(duo.world().players[1].state_name(), "shielding");
    EXPECT_EQ(duo.play({"item:5"}), "") << "he leaves in the middle of it";
}

TEST(Party, SavesRecordingsAndRewindingHoldEveryone) {
    Duo duo(point("enemy", "", 200, 100, {{"behavior", "chase"}}));
    with_cave(duo.game);
    Session& session = duo.start();
    RewindHistory history;
    history.note(session);
    duo.play({"none:30", "down:20 attack:1", "right:25"});
    const std::uint64_t earlier = hash_of(session.world());
    duo.play({"up:40 none:40 left:9", "none:70 right:9", "item:1", "none:85 jump:1"});
    ASSERT_EQ(session.world().map().name, "cave.tmx");
    duo.hero(2).health = 12;
    const std::string folder = duo.game.files().path();

    EXPECT_EQ(hash_of(open_save(folder, encoded(session.game().make_save())).world()),
              hash_of(session.world()));
    duo.hero(2).health = 5;
    const Session updated = open_save(folder, without_tail(session));
    EXPECT_EQ(updated.world().party_size, 4);
    EXPECT_EQ(updated.world().actors.hero(2).health, 5);

    const std::string file =
        duo.game.files().write("run.replay", encoded(*session.recorder().recording(), nullptr));
    const Outcome replayed = lintel({"run", folder, "--replay", file});
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_THAT(replayed.out, HasSubstr(R"("heroes":[{)"));

    history.rewind(session, 30);
    EXPECT_EQ(hash_of(session.world()), earlier);
    EXPECT_EQ(session.world().party_size, 3);
}

TEST(Party, ALuaTestPressesEachPlayersKeys) {
    Duo duo;
    duo.game.with("tests/two.lua", R"(test("two", function()
        expect(#heroes, 1)
        press("down:10", "right:20")
        expect({ #heroes, hero.y, heroes[2].x }, { 2, 74, 112 })
        wait(5) expect(#heroes, 2)
        press("none:1", false) expect(#heroes, 1)
    end))");
    const Outcome outcome = lintel({"test", duo.game.save("")});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(Party, EachHasAColourAndARoofFadesOverAny) {
    Duo duo("", "view.fade_roofs = true");
    duo.game.arena.floor(1, {10, 2, 14, 6}, blue);
    const auto picture = [&] {
        duo.session->gather();
        duo.session->renderer().sort();
        return duo.session->draw({});
    };
    duo.start();
    const Image apart = picture();
    EXPECT_NE(apart.at(80, 58), apart.at(92, 58));
    EXPECT_EQ(apart.at(220, 40), blue);
    duo.play({"", "right:90"});
    EXPECT_NE(picture().at(220 - duo.session->camera().view.left, 40), blue);
}

TEST(Party, TheCheckCountsOnPartnersOnlyWhenTold) {
    const auto verdict = [](int plates, int players) {
        Hall hall;
        hall.wall(12, in_cell("gate", {12, 2}, "gate"));
        for (int at = 0; at < plates; ++at)
            hall.add(in_cell("plate", {4 + 2 * at, 0}, "", {{"target", "gate"}}));
        return check::check_game(hall.save(), {.settings = {"hero.items="}, .players = players})
            .verdict;
    };
    EXPECT_EQ(verdict(1, 1), Verdict::unwinnable);
    EXPECT_EQ(verdict(1, 2), Verdict::likely_winnable);
    EXPECT_EQ(verdict(2, 2), Verdict::unwinnable);
    EXPECT_EQ(verdict(2, 3), Verdict::likely_winnable);
}

}  // namespace
}  // namespace lintel::test
