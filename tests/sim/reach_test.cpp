// What weapons and hands can get at.
#include <fmt/format.h>

#include "apps/common/play/play.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

struct Attempt {
    const char* items;
    const char* target;  ///< Its class.
    const char* keys;
};

constexpr const char* report_all = R"(
    for _, event in ipairs({ "hit", "talk", "touch", "switch", "died" }) do
        on(event, "it", function() print(event) end)
    end
    on("take", function() print("take") end))";

TEST(Reach, NothingGetsThroughAWallOrAShutGate) {
    const char* spin = "attack:70 none:30";
    const char* blast = "left:1 item:1 none:130";
    for (const auto& [items, target, keys] : std::vector<Attempt>{
             {"sword", "enemy", "attack:1 none:20"},
             {"sword", "enemy", spin},
             {"sword", "switch", "attack:1 none:20"},
             {"sword", "bush", "attack:1 none:20"},
             {"sword", "pickup", "attack:1 none:20"},
             {"bomb", "enemy", blast},
             {"bomb", "rock", blast},
             {"bomb", "switch", blast},
             {"boomerang", "switch", "item:1 none:60"},
             {"boomerang", "pickup", "item:1 none:60"},
             {"bow,arrow", "enemy", "item:1 none:20"},
             {"gloves", "pot", "action:1 none:30 action:1 none:40"},
             {"gloves", "chest", "action:1"},
             {"gloves", "switch", "action:1"},
             {"gloves", "npc", "action:1"},
         }) {
        const auto events_with = [&, items = items, target = target,
                                  keys = keys](const std::string& between) {
            const Props props{{"damage", "0"}};
            Scripted game(between + point(target, "it", 95, 66, props),
                          fmt::format("hero.items = '{}'\nitems.bomb.blast = 40", items));
            return game.run(std::string("hero.facing = 'right'") + report_all, keys);
        };
        SCOPED_TRACE(fmt::format("{} at {}: {}", items, target, keys));
        const Rect thin{85, 0, 87, 240};
        EXPECT_NE(events_with(""), "");
        EXPECT_EQ(events_with(box("wall", thin)), "");
        EXPECT_EQ(events_with(box("gate", thin)), "");
        EXPECT_NE(events_with(box("gate", thin, "", {{"open", "true"}})), "");
    }
}

TEST(Reach, ASwitchThatIsSetIntoAWallCanStillBeFlipped) {
    for (const char* keys : {"right:20 action:1", "right:20 attack:1 none:20"}) {
        Scripted game(box("wall", {96, 0, 128, 240}) + point("switch", "it", 106, 66));
        EXPECT_THAT(game.run(report_all, keys), HasSubstr("switch")) << keys;
    }
}

TEST(Reach, GrassBeyondAWallIsNotCut) {
    for (const bool has_wall : {false, true}) {
        Arena arena;
        arena.terrain("grass", {6, 0, 9, 15}).add(has_wall ? box("wall", {94, 0, 96, 240}) : "");
        Session session = arena.open_session({88, 64}, {"hero.items=sword,bomb"});
        hold(session, "right:1 attack:1 none:20 item:1 none:130");
        EXPECT_EQ(session.world().level.cut.empty(), has_wall);
    }
}

TEST(Reach, WhateverStopsTheHeroAnswersAtAnySize) {
    for (const char* hero_box : {"4x4", "10x12", "30x24"}) {
        for (const char* type : {"npc", "sign", "chest", "switch"}) {
            Arena arena;
            arena.add(box(type, {150, 100, 170, 112}, "it", {{"says", "Hello"}}));
            const Session start =
                arena.open_session({20, 20}, {fmt::format("rules.hero_box={}", hero_box)});
            int stops = 0;
            for (const Facing way : all_facings) {
                for (int aside = -26; aside <= 26; ++aside) {
                    World world = start.world();
                    const Point from = Point{160, 110} - step_toward(way) * 50 +
                                       step_toward(clockwise(way)) * aside;
                    world.actors.place(world.actors.hero_index(0), FixedPoint::pixels(from));
                    const Keys walk = KeyScript::parse(fmt::format("{}:1", name_of(way)))->after(0);
                    for (int tick = 0; tick < 60; ++tick) step(world, walk);
                    if (extent_toward(world.hero().foot() - from, way) > 45) continue;
                    ++stops;
                    step(world, {Key::action});
                    const bool is_on = std::ranges::any_of(world.actors, &Actor::is_on);
                    EXPECT_TRUE(is_on || world.dialogue.is_open())
                        << type << ' ' << hero_box << ' ' << way << ' ' << aside;
                }
            }
            EXPECT_GT(stops, 20);
        }
    }
}

TEST(Reach, AShutDoorCanSpeakAndNeedNotShowAPadlock) {
    const auto with_door = [](const Props& more) {
        Props props{{"to", "#lever"}};
        props.insert(more.begin(), more.end());
        return box("door", {96, 48, 112, 64}, "door", props) +
               point("switch", "lever", 200, 200, {{"target", "door"}});
    };
    Scripted talking(with_door({{"says", "It is barred."}}));
    Session session = talking.open_session("");
    hold(session, "right:30 action:1");
    EXPECT_TRUE(session.world().dialogue.is_open());

    const auto pixel_of_door = [&](const char* padlock) {
        Game game = Arena().add(with_door({{"padlock", padlock}})).open({20, 20});
        return screenshot(game).at(104, 58);
    };
    EXPECT_NE(pixel_of_door("true"), Arena::ground_colour);
    EXPECT_EQ(pixel_of_door("false"), Arena::ground_colour);
}

TEST(Reach, FurnitureIsAsTallAsItIsDrawn) {
    for (const char* type : {"rock", "pot", "bush", "chest", "sign", "switch"}) {
        Game game = Arena().add(box(type, {64, 64, 96, 96})).open({80, 30});
        EXPECT_EQ(hold(game, "down:60").y, 64) << type;
    }
}

}  // namespace
}  // namespace lintel::test
