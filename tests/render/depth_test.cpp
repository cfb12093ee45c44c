#include <fmt/format.h>

#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

std::vector<std::string> described_order(Game game) {
    std::vector<std::string> order;
    for (const DrawnObject& object : game.draw_order())
        order.push_back(fmt::format("{} z{} foot{}", object.name, object.z, object.foot));
    return order;
}

/// 48x56: two columns on 12 px bases, under a beam 36 px deep.
Image arch_picture() {
    return paint({48, 56}, [](int x, int y) -> Pixel {
        if (y < 36) return blue;
        return x < 12 || x >= 36 ? green : 0;
    });
}

std::string arch_shapes() {
    return box("", {0, 44, 12, 56}) + box("", {36, 44, 48, 56}) +
           box("Part", {0, 0, 48, 36}, "top", {{"z", "1"}});
}

TEST(Depth, GoesByTheBottomOfTheBox) {
    Scene scene;
    scene.objects(point("npc", "south", 100, 90) + point("hero", "", 60, 70) +
                  point("npc", "north", 140, 50));
    Game game = scene.open();
    EXPECT_THAT(drawn_names(game), ElementsAre("north", "hero", "south"));
    hold(game, "down:21");
    EXPECT_THAT(drawn_names(game), ElementsAre("north", "south", "hero"));
}

TEST(Depth, TiesGoByOrderInTheFile) {
    Scene scene;
    const Gid crate = scene.plain_tile(red);
    scene.objects(point("npc", "a", 200, 70) + tile_object(crate, "b", 150, 70) +
                  point("hero", "", 100, 70));
    scene.objects(tile_object(crate, "c", 50, 70) + point("npc", "d", 20, 70));
    Game game = scene.open();
    EXPECT_THAT(drawn_names(game), ElementsAre("a", "b", "hero", "c", "d"));
}

TEST(Depth, AHigherFloorIsDrawnLaterWhateverItsFoot) {
    Scene scene;
    const Gid crate = scene.plain_tile(red);
    scene.objects(tile_object(crate, "high", 10, 20, "", {{"z", "2"}}) +
                  point("hero", "", 100, 70) +
                  tile_object(crate, "cellar", 10, 170, "", {{"z", "-1"}}));
    EXPECT_THAT(described_order(scene.open()),
                ElementsAre("cellar z-1 foot170", "hero z0 foot70", "high z2 foot20"));
}

TEST(Depth, BoxlessThingsComeFirstEvenBeforeNegativeFeet) {
    Scene scene;
    const Gid banner = scene.tile(Image({16, 64}, red), shapes(box("", {0, 0, 16, 4})));
    scene.objects(tile_object(banner, "above_the_map", 10, 50) + point("hero", "", 100, 70) +
                  tile_object(banner, "rug", 92, 100, "", {{"footprint", "none"}}));
    EXPECT_THAT(described_order(scene.open()),
                ElementsAre("rug z0 foot0", "above_the_map z0 foot-10", "hero z0 foot70"));
}

TEST(Depth, APropsFootIsTheBottomOfItsShapes) {
    Scene scene;
    const Gid tree = scene.tile(Image({32, 48}, green), shapes(box("", {10, 30, 22, 40})));
    scene.objects(tile_object(tree, "tree", 64, 100) + point("hero", "", 50, 93));
    EXPECT_THAT(described_order(scene.open()), ElementsAre("tree z0 foot92", "hero z0 foot93"));
}

TEST(Parts, HeroThenColumnsThenTheArchsTop) {
    Scene scene;
    const Gid arch =
        scene.tile(arch_picture(), shapes(box("part", {0, 36, 12, 56}, "left") +
                                          box("part", {36, 36, 48, 56}, "right") + arch_shapes()));
    scene.objects(tile_object(arch, "arch", 86, 100) + point("hero", "", 110, 64));
    EXPECT_THAT(described_order(scene.open()),
                ElementsAre("hero z0 foot64", "arch/left z0 foot100", "arch/right z0 foot100",
                            "arch/top z1 foot80"));
}

TEST(Parts, LeaveTheRestOfThePictureAsTheProp) {
    Scene scene;
    const Gid arch = scene.tile(arch_picture(), shapes(arch_shapes()));
    scene.objects(tile_object(arch, "arch", 86, 100) +
                  tile_object(scene.plain_tile(red), "", 102, 88, "hero"));
    EXPECT_THAT(described_order(scene.open()),
                ElementsAre("hero z0 foot88", "arch z0 foot100", "arch/top z1 foot80"));

    Game game = scene.open_whole();
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(110, 79), blue);
    EXPECT_EQ(frame.at(110, 80), red);
    EXPECT_EQ(frame.at(90, 90), green);
    EXPECT_EQ(hold(game, "up:60"), (Point{110, 28})) << "parts do not block";
    EXPECT_EQ(hold(game, "down:70 left:30"), (Point{103, 98})) << "bases do";
}

TEST(Parts, StandOnTheShapesInsideThemAndRiseFromTheirProp) {
    Scene scene;
    const Gid stall = scene.tile(
        Image({32, 48}, blue),
        shapes(box("part", {0, 0, 16, 48}, "post") + box("", {4, 30, 12, 38}) +
               box("part", {16, 0, 32, 10}, "flag", {{"z", "2"}}) + box("", {20, 40, 30, 46})));
    scene.objects(tile_object(stall, "stall", 100, 100, "", {{"z", "1"}}) +
                  point("hero", "", 20, 20));
    EXPECT_THAT(described_order(scene.open()),
                ElementsAre("hero z0 foot20", "stall/post z1 foot90", "stall z1 foot98",
                            "stall/flag z3 foot62"));
}

TEST(Parts, AreCutOnceAndFlipWithTheirTile) {
    Scene scene({6, 6});
    const Image glass = paint({32, 32}, [](int x, int y) { return rgba(x * 8, y * 8, 0, 128); });
    const Gid pane = scene.tile(glass, shapes(box("part", {0, 0, 20, 20}, "a", {{"z", "1"}}) +
                                              box("part", {10, 10, 30, 25}, "b")));
    scene.objects(tile_object(pane | 1U << 31U, "", 5, 40) +
                  tile_object(pane | 1U << 30U, "", 50, 90));
    scene.layer("Fringe", {{0, 5, pane | 1U << 29U}});
    EXPECT_EQ(render(scene.save(), false), render(scene.save(), true));
}

TEST(Ties, FortySpritesOnOneRowNeverChangeOrder) {
    std::string crowd = point("hero", "", 150, 200);
    std::vector<std::string> expected;
    for (int index = 0; index < 40; ++index) {
        expected.push_back(fmt::format("s{}", index));
        crowd += point("npc", expected.back(), 200 + index * 37 % 70, 150, {{"solid", "false"}});
    }
    Session session = open_session(Scene({40, 30}).objects(crowd).save());
    ActorId visitor{};
    for (int tick = 0; tick < 150; ++tick) {
        session.step({Key::right});
        if (tick % 2 == 0) {
            visitor = spawn(session.world(), {.position = FixedPoint::pixels({220, 150}),
                                              .sprite = session.world().hero().sprite});
        } else {
            despawn(session.world(), visitor);
        }
        session.renderer().render(session.world(), session.camera());
        std::vector<std::string> order;
        for (const Upright& thing : session.renderer().uprights()) {
            order.push_back(
                session.world().map().label(session.world().actors[thing.index].name).name);
        }
        std::vector<std::string> wanted = expected;
        if (tick % 2 == 0) wanted.emplace_back();
        wanted.emplace_back("hero");
        ASSERT_EQ(order, wanted) << "at tick " << tick;
    }
}

TEST(Ties, PartsOfOneThingKeepTheirOrderAsAnActorWalksPast) {
    Scene scene;
    const Gid statue =
        scene.tile(Image({16, 32}, blue),
                   shapes(box("part", {0, 0, 6, 32}, "body") + box("part", {6, 0, 12, 32}, "head") +
                          box("part", {12, 0, 16, 32}, "sword")));
    Game game =
        scene.objects(tile_object(statue, "s", 100, 100) + point("hero", "", 104, 99)).open();
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "s/body", "s/head", "s/sword"));
    hold(game, "down:1");
    EXPECT_THAT(drawn_names(game), ElementsAre("s/body", "s/head", "s/sword", "hero"));
}

TEST(Culling, GoesByThePictureAndNotTheFoot) {
    Scene scene({40, 40});
    const Gid tree = scene.tile(Image({16, 300}, green));
    scene.objects(
        point("hero", "", 20, 20) + tile_object(tree, "one_row_in", 100, 479) +
        tile_object(tree, "just_below", 130, 480) + tile_object(tree, "giant", 160, 470, "npc") +
        tile_object(tree, "one_column_in", 319, 300) + tile_object(tree, "just_right", 320, 300));
    Game game = scene.open();
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "one_column_in", "giant", "one_row_in"));
    EXPECT_EQ(screenshot(game).at(100, 179), green);
}

TEST(Culling, TheUnitMapOffersLittleBeyondTheView) {
    Scene scene({200, 200});
    const Gid crate = scene.plain_tile(red);
    std::string things;
    for (int index = 0; index < 2500; ++index) {
        const Point at{20 + index % 50 * 64, 20 + index / 50 * 64};
        things += point("npc", "", at.x, at.y) + tile_object(crate, "", at.x + 20, at.y + 20);
    }
    const Session session = open_session(scene.objects(things).save());
    int offered = 0;
    const auto count = [&](std::uint32_t) { ++offered; };
    session.world().actors.units().actors_with_picture_near(session.camera().view, count);
    session.world().map().scenery_index.near(session.camera().view, count);
    EXPECT_THAT(offered, AllOf(testing::Ge(30), testing::Le(100)));
}

}  // namespace
}  // namespace lintel::test
