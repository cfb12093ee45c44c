#include "support/checking.hpp"

namespace lintel::test {
namespace {

/// The findings of a hall with `objects`, the first of which must be the only one at fault.
void expect_one(const std::string& objects, std::string_view start) {
    Hall hall;
    const std::string map = hall.add(objects).save();
    EXPECT_THAT(lines_of(check_with(map)),
                ElementsAre(found_at(map, objects.substr(0, objects.find('\n')), start)));
}

TEST(CheckFaults, DoorsToNowhere) {
    expect_one(in_cell("door", {5, 0}), "error: this door leads nowhere");
    expect_one(in_cell("door", {5, 0}, "", {{"to", "cave.tmx#entry"}}),
               "error: there is no map 'cave.tmx'");
    expect_one(in_cell("door", {5, 0}, "", {{"to", "#edn"}}),
               "error: this map has no object 'edn' (did you mean 'end'?)");
}

TEST(CheckFaults, AStartOrArrivalInAWall) {
    const std::string rock = in_cell("solid", {9, 0}, "rock");
    expect_one(in_cell("door", {5, 0}, "way", {{"to", "#rock"}}) + rock,
               "error: door 'way' leads to (152, 16) of 'map.tmx', inside a wall");
    expect_one(in_cell("", {5, 0}, "way", {{"sends_to", "#rock"}}) + rock,
               "error: object 'way' sends the hero to (152, 16)");
    expect_one(in_cell("npc", {9, 0}, "mole") + rock,
               "warning: 'mole' at (152, 16) is inside a wall");
    Hall hall;
    const std::string map = hall.add(in_cell("solid", {1, 2})).save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "\"hero\"", "error: 'hero' at (24, 48) is inside a wall")));
}

TEST(CheckFaults, StairsThatLeadToNoFloor) {
    expect_one(in_cell("stairs", {5, 1}),
               "error: these stairs lead to floor 1, which has no tiles");
    Hall hall;
    hall.floor(1, {5, 0, 9, 1});
    hall.add(in_cell("stairs", {5, 1}) + in_cell("stairs", {7, 3}, "short") +
             box("stairs", {128, 16, 136, 32}, "narrow"));
    const std::string map = hall.save();
    EXPECT_THAT(lines_of(check_with(map)),
                ElementsAre(found_at(map, "short", "error: these stairs lead to no floor"),
                            found_at(map, "narrow", "error: these stairs are 8 px wide")));
}

TEST(CheckFaults, Misspellings) {
    const auto npc = [](const Props& props) { return in_cell("npc", {5, 0}, "", props); };
    expect_one(in_cell("chets", {5, 0}), "warning: class 'chets' (did you mean 'chest'?)");
    expect_one(npc({{"behaviour", "march"}}),
               "warning: property 'behaviour' (did you mean 'behavior'?)");
    expect_one(npc({{"facing", "lfet"}}),
               "error: property 'facing' is 'lfet' (did you mean 'left'?)");
    expect_one(npc({{"behavior", "shoot, chse"}}),
               "error: property 'behavior' is 'shoot, chse' (did you mean 'chase'?)");
    expect_one(npc({{"sprite", "enmy"}}),
               "error: there is no sprite 'enmy' (did you mean 'enemy'?)");
    expect_one(npc({{"gives", "swrod"}}),
               "error: there is no item 'swrod' (did you mean 'sword'?)");
    expect_one(npc({{"opens", "edn"}}), "error: 'opens' names 'edn' (did you mean 'end'?)");
    expect_one(in_cell("switch", {5, 0}, "", {{"target", "edn"}}),
               "error: target 'edn' (did you mean 'end'?)");

    Hall hall;
    hall.terrain("lvaa", {5, 0, 6, 1});
    const std::string map = hall.add(in_cell("well", {7, 0}) + npc({{"mood", "sad"}})).save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "lvaa", "warning: terrain 'lvaa' (did you mean 'lava'?)")));
    Game game = open_game(map);
    EXPECT_EQ(warnings_of(game), "") << "play does not advise";
}

TEST(CheckFaults, EveryOneIsListed) {
    Hall hall;
    for (int count = 0; count < 150; ++count)
        hall.add(in_cell("pot", {5, 0}, "", {{"facing", "north"}, {"sprite", "vase"}}));
    EXPECT_EQ(check_with(hall.save()).count(check::FindingSeverity::error), 300);
}

TEST(CheckFaults, MissingFiles) {
    expect_one(in_cell("npc", {5, 0}, "", {{"sprite", "cat.aseprite"}}),
               "error: sprite file 'cat.aseprite' is missing");
    Scene scene;
    const std::string map = scene.raw(R"(<tileset firstgid="1" source="gone.tsx"/>)").save();
    const check::Report report = check_with(map);
    EXPECT_THAT(lines_of(report),
                ElementsAre(found_at(map, "gone.tsx", "error: tileset 'gone.tsx' is missing")));
    EXPECT_EQ(report.verdict, Verdict::unexplored);
}

TEST(CheckFaults, MissingAnimations) {
    Hall hall;
    hall.add(in_cell("npc", {5, 0}, "", {{"sprite", "cat"}})).save();
    hall.scene.files().write("cat.png", Image({16, 16}, red));
    const std::string settings = hall.scene.files().write("lintel.toml", R"([game]
start = "map.tmx"
[sprites.cat]
image = "cat.png"
animations = {walk_down = [0], walk_left = [0], wlak_up = [0], purr = [0]}
)");
    EXPECT_THAT(
        lines_of(check_with(settings)),
        ElementsAre(
            found_at(settings, "cat.png", "warning: animation 'wlak_up' (did you mean 'walk_up'?)"),
            found_at(settings, "cat.png", "warning: animation 'walk_up' of 'cat.png' is missing")));
}

TEST(CheckFaults, DepthCycles) {
    Scene scene({60, 60});
    const Gid arch = scene.tile(Image({48, 48}, blue),
                                shapes(box("", {0, 36, 8, 48}) + box("", {40, 36, 48, 48}) +
                                       box("part", {0, 0, 48, 28}, "top", {{"z", "1"}})));
    const Gid tall = scene.tile(Image({16, 64}, red));
    scene.layer("Roof", {{44, 43, scene.plain_tile(green)}});
    scene.objects(tile_object(arch, "arch", 680, 740) +
                  tile_object(tall, "knight", 696, 754, "npc") + point("hero", "", 20, 20));
    const std::string map = scene.save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "knight", "warning: 'knight' belongs in front of something")));
}

TEST(CheckFaults, ThingsOutOfReach) {
    Hall hall;
    hall.wall(8, in_cell("lock", {8, 2}, "bar"));
    hall.add(in_cell("chest", {12, 0}, "prize") + in_cell("npc", {14, 0}, "mute") +
             in_cell("npc", {16, 0}, "elder", {{"says", "Hello"}}));
    const std::string map = hall.save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "\"end\"", "error: the goal, object 'end', cannot be reached"),
                    found_at(map, "\"bar\"", "warning: lock 'bar' is never opened with a 'key'"),
                    found_at(map, "prize", "warning: chest 'prize' cannot be reached"),
                    found_at(map, "elder", "warning: npc 'elder' cannot be reached")));
}

TEST(CheckFaults, EveryMapOfAGameIsRead) {
    Hall hall(Props{});
    hall.wall(8, in_cell("solid", {8, 2}));
    const std::string map =
        hall.add(in_cell("door", {12, 0}, "way", {{"to", "cave.tmx#in"}})).save();
    const Scratch& files = hall.scene.files();
    const std::string cave = files.write(
        "cave.tmx",
        Scene()
            .objects(in_cell("", {0, 0}, "in") + in_cell("hero", {5, 5}) + in_cell("solid", {5, 5}))
            .text());
    const std::string stray =
        files.write("old/stray.tmx", Scene().objects(in_cell("door", {0, 0})).text());
    files.write("lintel.toml", "[game]\nstart = \"map.tmx\"\n");
    EXPECT_THAT(lines_of(check_with(files.path())),
                ElementsAre(found_at(cave, "<map", "warning: map 'cave.tmx' cannot be reached"),
                            found_at(cave, "hero", "error: 'hero' at (88, 96) is inside a wall"),
                            found_at(map, "way", "warning: door 'way' cannot be reached"),
                            found_at(stray, "<map", "warning: nothing leads to map 'stray.tmx'"),
                            found_at(stray, "door", "warning: this door leads nowhere")));
}

}  // namespace
}  // namespace lintel::test
