#include <set>

#include "import/io/file_log.hpp"
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

/// Maps of 64x64, in a Tiled world.
class Borders : public testing::Test {
protected:
    std::string add(const std::string& name, Point origin, const std::string& objects = "",
                    std::string_view layers = "") {
        entries_ += fmt::format(R"({}{{"fileName": "{}", "x": {}, "y": {}}})",
                                entries_.empty() ? "" : ",", name, origin.x, origin.y);
        world = files.write("land.world", fmt::format(R"({{"maps": [{}]}})", entries_));
        return write_map(name, objects, layers);
    }

    std::string write_map(const std::string& name, const std::string& objects = "",
                          std::string_view layers = "") const {
        return files.write(name,
                           fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
            <objectgroup name="Things">{}</objectgroup>{}</map>)",
                                       objects, layers));
    }

    const std::string hero = point("hero", "", 32, 38);
    Scratch files;
    std::string world;

private:
    std::string entries_;
};

TEST_F(Borders, TheHeroChangesMapWhenTheMiddleOfHisBoxCrosses) {
    add("east.tmx", {164, -10}, point("npc", "guard", 50, 20));
    add("south.tmx", {100, 64});
    add("west.tmx", {100, 0}, hero);
    Game game = open_game(world, {.view = Size{32, 32}});
    EXPECT_EQ(hold(game, "right:31"), (Point{63, 38}));
    EXPECT_EQ(game.map(), "west.tmx");
    EXPECT_EQ(game.camera().x, 32);
    EXPECT_EQ(hold(game, "right:1"), (Point{0, 48}));
    EXPECT_EQ(game.map(), "east.tmx");
    EXPECT_EQ(game.camera().x, -31) << "the view has yet to glide over";
    EXPECT_EQ(game.tick(), 32U);
    EXPECT_EQ(game.hero().facing, Facing::right);
    EXPECT_EQ(where(actor_named(game, "guard")), (Point{50, 20}));
    EXPECT_THAT(drawn_names(game), ElementsAre("hero"));

    EXPECT_EQ(hold(game, "left:32 down:32"), (Point{32, 6}));
    EXPECT_EQ(game.map(), "south.tmx");
    EXPECT_THAT(game.actors(), IsEmpty());
    EXPECT_EQ(hold(game, "down:99 right:99"), (Point{59, 64}));
}

TEST_F(Borders, WallsAndBodiesBeyondTheBorderBlock) {
    add("middle.tmx", {0, 0}, hero);
    add("east.tmx", {64, 0}, box("solid", {2, 0, 9, 64}));
    add("west.tmx", {-64, 0}, point("npc", "", 56, 40));
    add("apart.tmx", {0, 65});
    Game game = open_game(world);
    EXPECT_EQ(hold(game, "right:99").x, 61);
    EXPECT_EQ(hold(game, "left:99").x, 5);
    EXPECT_EQ(hold(game, "right:20 down:99").y, 64);
    EXPECT_EQ(game.map(), "middle.tmx");
}

TEST_F(Borders, AWandererBeyondTheBorderDoesNotBarTheWay) {
    add("west.tmx", {0, 0}, hero);
    add("east.tmx", {64, 0}, point("npc", "", 8, 38, {{"behavior", "wander"}}));
    Game game = open_game(world);
    hold(game, "right:40");
    EXPECT_EQ(game.map(), "east.tmx");
}

TEST_F(Borders, TheHeroEasesRoundACornerOfTheNextMapAndCrossesWhereTwoMeet) {
    add("west.tmx", {0, 0}, hero);
    add("north.tmx", {64, -32}, box("solid", {0, 0, 9, 61}));
    add("south.tmx", {64, 32});
    Game game = open_game(world);
    EXPECT_EQ(hold(game, "right:45"), (Point{10, 9}));
    EXPECT_EQ(game.map(), "south.tmx");
}

TEST_F(Borders, OtherActorsStayInTheirMap) {
    add("west.tmx", {0, 0},
        hero + point("npc", "guard", 40, 14, {{"behavior", "march"}, {"facing", "right"}}));
    add("east.tmx", {64, 0});
    Game game = open_game(world);
    hold(game, "none:17");
    EXPECT_EQ(actor_named(game, "guard").x, 56);
    EXPECT_EQ(actor_named(game, "guard").facing, Facing::down);
}

TEST_F(Borders, ALayerAboveTheHerosIsARoofInEveryMap) {
    files.write("red.png", Image({64, 64}, red));
    add("west.tmx", {0, 0}, hero);
    add("east.tmx", {64, 0}, "",
        R"(<imagelayer name="Leaves"><image source="red.png"/></imagelayer>)");
    Game game = open_game(world, {.view = Size{64, 64}});
    hold(game, "right:60");
    EXPECT_EQ(screenshot(game), Image({64, 64}, red));
}

TEST_F(Borders, NoSpeedTakesTheHeroIntoAWallOrOutOfTheWorld) {
    for (int index = 0; index < 8; ++index) {
        add(fmt::format("{}.tmx", index), Point{index % 3, index / 3} * 64,
            box("solid", Rect::at({index * 7, 60 - index * 8}, {9, 3})));
    }
    std::set<std::string> visited;
    for_each_seed(10, [&](Random& random) {
        Session session = open_session(
            world, {.settings = {fmt::format("rules.speed={}", random.between(1, 80) / 2.0)}});
        RandomPlayer player(random);
        for (int tick = 0; tick < 500; ++tick) {
            session.step(player.next());
            visited.insert(session.world().map().name);
            std::int64_t open_pixels = 0;
            for (const Map& map : session.content().maps) {
                const Rect piece = session.world()
                                       .hero()
                                       .body()
                                       .moved(session.world().map().origin - map.origin)
                                       .clipped(map.bounds);
                if (!piece.empty() && !map.floors[0].blocks(piece))
                    open_pixels += area(piece.size());
            }
            ASSERT_EQ(open_pixels, 10 * 12);
        }
    });
    EXPECT_EQ(visited.size(), 8U);
}

TEST_F(Borders, PatternsPlaceMapsByTheirNames) {
    write_map("room_-1_0.tmx");
    write_map("room_0_0.tmx", hero);
    files.write("room_0_0.tmx.png", Image({1, 1}, red));
    world = files.write(
        "land.world",
        R"({"patterns": [{"regexp": "room_(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 64, "multiplierY": 64, "offsetX": 5}]})");
    Game game = open_game(world);
    EXPECT_EQ(hold(game, "left:40"), (Point{56, 38}));
    EXPECT_EQ(game.map(), "room_-1_0.tmx");
    EXPECT_EQ(render(world, true).size, (Size{128, 64}));
    EXPECT_EQ(render(world, {.level = "ROOM_0_0"}).size, (Size{64, 64}));
    EXPECT_EQ(open_game(world, {.settings = {"game.level=room_-1_0.tmx"}}).map(), "room_-1_0.tmx");
}

TEST_F(Borders, AMapOpenedByItselfBringsItsWorldUnlessThatIsBroken) {
    add("east.tmx", {64, 0}, hero);
    const std::string west = add("maps/west.tmx", {0, 0});
    Game game = open_game(west);
    EXPECT_EQ(game.map(), "west.tmx");
    hold(game, "right:40");
    EXPECT_EQ(game.map(), "east.tmx");
    EXPECT_EQ(render(west, false).size, (Size{64, 64}));

    files.write(
        "east.tmx",
        R"(<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="8"/>)");
    game = open_game(west);
    EXPECT_THAT(warnings_of(game), HasSubstr("east.tmx:1: warning: the map is isometric"));

    files.write("east.tmx", "<map");
    game = open_game(west);
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("east.tmx:1: warning: the XML is broken"),
                                         HasSubstr("'west.tmx' has no neighbours")));
    EXPECT_EQ(hold(game, "right:99").x, 59);
    EXPECT_THAT(error_of(world), HasSubstr("east.tmx:1: error: the XML is broken"));
}

TEST_F(Borders, FaultsOfAWorldAreNamed) {
    write_map(std::string(40, 'a') + ".tmx");
    const auto error_in = [&](std::string_view json) {
        return error_of(files.write("land.world", json));
    };
    EXPECT_THAT(error_in("{}"), HasSubstr("land.world:1: error: the world has no maps"));
    EXPECT_THAT(error_in("{\"maps\": [\n{\"fileName\": \"gone.tmx\"}]}"),
                HasSubstr("land.world:2: error: map 'gone.tmx' is missing"));
    EXPECT_THAT(error_in(R"({"maps": [{"fileName": "land.world"}]})"),
                HasSubstr("expected a Tiled map"));
    EXPECT_THAT(error_in(R"({"patterns": [{"regexp": "(a"}]})"),
                HasSubstr("pattern '(a' is broken"));
    EXPECT_THAT(error_in(R"({"patterns": [{"regexp": "(a)x"}]})"),
                HasSubstr("give it two, for x and y"));
    EXPECT_THAT(
        error_in(R"({"patterns": [{"regexp": "((a|aa)+)+"}, {"regexp": "((a|aa)+)+\\d"}]})"),
        HasSubstr("simplify it"));
}

TEST_F(Borders, ADoorIntoABrokenWorldLeadsToItsMapAlone) {
    add("mid.tmx", {64, 0}, hero);
    add("east.tmx", {128, 0});
    const std::string west =
        add("west.tmx", {0, 0}, hero + box("door", {40, 0, 56, 64}, "", {{"to", "mid.tmx"}}));
    files.write("east.tmx", "<map");
    Game game = open_game(west);
    hold(game, "right:20 none:99");
    EXPECT_EQ(game.map(), "mid.tmx");
}

TEST_F(Borders, ANewMapThatFitsAPatternIsAChange) {
    write_map("room_0_0.tmx", hero);
    world = files.write("land.world", R"({"patterns": [{"regexp": "room_(\\d+)_(\\d+)\\.tmx"}]})");
    FileLog log;
    {
        const FileLog::Scope logging(log);
        open_game(world);
    }
    EXPECT_FALSE(log.refresh());
    write_map("room_64_0.tmx");
    // Windows cannot set a folder's time, and has a fine enough clock.
    if (!is_windows)
        std::filesystem::last_write_time(
            files.path(), std::filesystem::file_time_type::clock::now() + std::chrono::seconds(5));
    EXPECT_TRUE(log.refresh());
}

}  // namespace
}  // namespace lintel::test
