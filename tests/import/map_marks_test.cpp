// The `[maps]` table, and files that a map names but that have moved or gone.
#include "support/checking.hpp"
#include "support/foreign_scene.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

class MapMarks : public testing::Test {
protected:
    MapMarks() {
        const Gid rock = scene.plain_tile(red, properties({{"weight", "heavy"}}));
        scene.layer("Rocks & Ruins", {{3, 3, scene.stone}, {4, 3, rock}})
            .objects(box("", {224, 32, 256, 64}), "Obstacles")
            .objects(point("", "Camp", 100, 200) + point("Slime", "blob", 300, 200), "Places");
        map = scene.save();
    }

    Game with(const std::string& setting) { return scene.open_whole({.settings = {setting}}); }
    std::string game_with(const std::string& settings) {
        scene.files().write("lintel.toml", "[game]\nstart = 'map.tmx'\n" + settings);
        return scene.files().path();
    }

    ForeignScene scene;
    std::string map;
};

TEST_F(MapMarks, AnEntryReplacesAGuess) {
    for (const char* marks : {"Rocks & Ruins", "layer:rocks*", "['tile-layer:Rocks & Ruins']"}) {
        Game game = with(std::string("maps.walls=") + marks);
        EXPECT_TRUE(is_wall_at(game, {3, 3})) << marks;
        EXPECT_FALSE(is_wall_at(game, {14, 2})) << marks;
        EXPECT_EQ(notes_of(game) + warnings_of(game), "") << marks;
    }
}

TEST_F(MapMarks, CanBeJoinedAndNegated) {
    Game only = with("maps.walls=layer:Rocks & Ruins & property:weight=heavy");
    EXPECT_FALSE(is_wall_at(only, {3, 3}));
    EXPECT_TRUE(is_wall_at(only, {4, 3}));
    Game except = with("maps.walls=layer:Rocks & Ruins, not property:weight");
    EXPECT_TRUE(is_wall_at(except, {3, 3}));
    EXPECT_FALSE(is_wall_at(except, {4, 3}));
}

TEST_F(MapMarks, HideOrRaiseSomeTilesOfALayer) {
    Game hidden = with("maps.hidden=property:weight");
    EXPECT_EQ(screenshot(hidden).at(56, 56), blue);
    EXPECT_EQ(screenshot(hidden).at(72, 56), green);
    for (const std::string key : {"roofs", "upright"}) {
        Game game = scene.open_whole(
            {.spawn = Spot{64, 63}, .settings = {"maps." + key + "=property:weight"}});
        EXPECT_NE(screenshot(game).at(62, 56), blue) << key;
        EXPECT_EQ(screenshot(game).at(65, 56), red) << key;
    }
}

TEST_F(MapMarks, GiveAGameItsStartAndItsClasses) {
    Game game = open_game(game_with("[maps]\nstart = 'Camp'\n[maps.classes]\nSlime = 'enemy'"));
    EXPECT_EQ(where(game.hero()), (Point{100, 200}));
    EXPECT_EQ(actor_named(game, "blob").health, 4);
    EXPECT_THAT(error_of(game_with("[maps.classes]\nSlime = 'enemi'")),
                HasSubstr("lintel.toml:4: error: setting 'maps.classes' names the class 'enemi' "
                          "(did you mean 'enemy'?)"));
}

TEST_F(MapMarks, WallsHoldForTilesThatAScriptChanges) {
    scene.files().write("map.lua",
                        "map.set_tile('Rocks & Ruins', 3, 3, nil)\n"
                        "map.set_tile('Rocks & Ruins', 4, 3, 0)");
    Game game = with("maps.walls=Rocks & Ruins");
    EXPECT_FALSE(is_wall_at(game, {3, 3}));
    EXPECT_TRUE(is_wall_at(game, {4, 3}));
}

TEST_F(MapMarks, ThatMatchNothingGetAHint) {
    Game game = open_game(game_with("[maps]\nwalls = ['layer:Obstakles', 'layer:Camp']"));
    EXPECT_THAT(warnings_of(game),
                AllOf(HasSubstr("lintel.toml:4: warning: 'layer:Obstakles' in 'maps.walls' matches "
                                "nothing in any map (did you mean 'Obstacles'?)"),
                      HasSubstr("(did you mean 'object:Camp'?)")));
}

TEST_F(MapMarks, ThatAreWronglyWrittenSayHowToWriteThem) {
    for (const auto& [mark, remedy] : {std::pair("name:Camp", "start it with one of: layer: "),
                                       {"layer:Ground & Places", "list two names as two marks"},
                                       {"layer:Places & not class:Slime", "put 'not' at the start"},
                                       {"layer:R*ns", "put '*' only at the start or the end"},
                                       {"tile:rock", "name a tile by its ID"},
                                       {"layer:", "any map; name a layer"}}) {
        Game game = with(std::string("maps.walls=") + mark);
        EXPECT_THAT(warnings_of(game), HasSubstr(remedy)) << mark;
    }
}

TEST_F(MapMarks, AWordThatTheyUseIsNoMisspelling) {
    const Gid post = scene.plain_tile(red, properties({{"collider", "true"}}));
    scene.layer("Posts", {{0, 0, post}}).save();
    EXPECT_THAT(lines_of(check_with(game_with("[maps]\nwalls = []\n"))),
                ElementsAre(HasSubstr("did you mean 'collides'?")));
    EXPECT_THAT(lines_of(check_with(game_with("[maps]\nwalls = ['property:collider']"))),
                IsEmpty());
}

TEST_F(MapMarks, AGameGetsNoGuessesButCheckSuggestsThem) {
    for (const std::string& path : {game_with(""), map}) {
        Game game = open_game(path);
        EXPECT_FALSE(is_wall_at(game, {14, 2}));
        EXPECT_EQ(notes_of(game) + warnings_of(game), "");
    }
    const check::Report report = check_with(game_with(""));
    EXPECT_EQ(report.count(check::FindingSeverity::error), 0U);
    EXPECT_THAT(lines_of(report), ElementsAre(HasSubstr("[maps] walls = [\"layer:Obstacles\"]")));
    EXPECT_THAT(lines_of(check_with(game_with("[maps]\nwalls = []"))), IsEmpty());
}

TEST_F(MapMarks, EachGuessIsSaidOnceForAWholeWorld) {
    scene.files().write("east.tmx", scene.text());
    const std::string world = scene.files().write(
        "land.world", R"({"maps": [{"fileName": "map.tmx"}, {"fileName": "east.tmx", "x": 320}]})");
    for (const Outcome& outcome :
         {lintel({"run", world, "--keys", "right:400"}), lintel({"check", world})}) {
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("note: guessed that the walls are layer 'Obstacles'"));
        EXPECT_EQ(outcome.err.find("guessed"), outcome.err.rfind("guessed"));
    }
}

class MovedImage : public testing::Test {
protected:
    std::string map_with(const std::string& image) const {
        return files.write("maps/map.tmx", R"(<map orientation="orthogonal" width="2" height="2"
            tilewidth="32" tileheight="32"><tileset firstgid="1" tilewidth="32" tileheight="32">
            <image width="64" height="32" source=")" +
                                               image + R"("/></tileset>
            <layer><data encoding="csv">2,2,2,2</data></layer>
            <objectgroup><object type="hero" x="40" y="60"/></objectgroup></map>)");
    }

    Scratch files;
    GameOptions whole{.view = Size{64, 64}};
};

TEST_F(MovedImage, IsFoundNearTheMap) {
    files.write("maps/a.png", Image({64, 32}, green));
    files.write("images/b.png", Image({64, 32}, green));
    for (const std::string path : {"../old/art/a.png", "C:\\Users\\me\\a.png", "b.png"}) {
        Game game = open_game(map_with(path), whole);
        EXPECT_EQ(screenshot(game).at(1, 1), green) << path;
        const std::string found = path == "b.png" ? "../images/b.png" : "a.png";
        EXPECT_THAT(warnings_of(game), HasSubstr("is not there, so '" + found + "' is used"));
        EXPECT_THAT(notes_of(game), HasSubstr("set [rules] scale = 2"));
    }
}

TEST_F(MovedImage, ThatGitLeftBehindSaysHowToFetchIt) {
    files.write("maps/a.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    EXPECT_THAT(error_of(map_with("a.png")), HasSubstr("`git lfs pull`"));
}

TEST_F(MovedImage, ThatIsGoneIsAPlaceholderInPlayAndAnErrorToCheck) {
    const std::string map = map_with("gone.png");
    Game game = open_game(map, whole);
    EXPECT_EQ(screenshot(game).at(1, 1), magenta);
    EXPECT_THAT(warnings_of(game), HasSubstr("map.tmx:3: warning: image 'gone.png' is missing"));
    EXPECT_THAT(lines_of(check_with(map)),
                ElementsAre(HasSubstr("error: image 'gone.png' is missing")));
}

}  // namespace
}  // namespace lintel::test
