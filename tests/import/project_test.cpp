#include "support/check.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

class ProjectFile : public testing::Test {
protected:
    ProjectFile() {
        scene.objects(point("hero", "", 40, 40) + point("npc", "", 100, 40, {{"sprite", "Elder"}}))
            .save();
        scene.files().write("art/elder.png", Image({16, 16}, green));
    }

    std::string folder_with(const std::string& settings) const {
        scene.files().write("lintel.toml", "format = 1\n[game]\nstart = \"map.tmx\"\n" + settings);
        return scene.files().path();
    }

    Scene scene;
    const std::string elder = "[sprites.elder]\nimage = \"art/elder.png\"\n";
};

// The settings of format 1 must open, and mean the same, in every later release.
TEST(ProjectFormat, Version1Opens) {
    Game game = open_game(LINTEL_SOURCE_DIR "/tests/fixtures/project-1");
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_EQ(game.title(), "Format one");
    EXPECT_EQ(screenshot(game).size, (Size{160, 144}));
    EXPECT_EQ(hold(game, "right:10 left+right:5"), (Point{55, 40}));
    EXPECT_EQ(hold(game, "right:99"), (Point{89, 40}));
}

TEST_F(ProjectFile, OverridesWin) {
    Game game = open_game(folder_with("[rules]\nspeed = 2\n[view]\nsize = [64, 48]"),
                          {.settings = {"rules.speed=3"}});
    EXPECT_EQ(hold(game, "down:10"), (Point{40, 70}));
    EXPECT_EQ(screenshot(game).size, (Size{64, 48}));
}

TEST_F(ProjectFile, AQuotedOverrideLosesItsQuotesAndKeepsItsBackslashes) {
    // TOML would reject the first, and read a tab and a line feed in the second.
    for (const std::string title : {R"(art\elder)", R"(maps\town\new)"})
        EXPECT_EQ(open_game(folder_with(""), {.settings = {"game.title=\"" + title + '"'}}).title(),
                  title);
}

TEST_F(ProjectFile, NamesSpritesEvenForItsMapOpenedAlone) {
    for (const std::string& path :
         {folder_with(elder), scene.files().path("lintel.toml"), scene.save()}) {
        Game game = open_game(path);
        EXPECT_EQ(screenshot(game).cropped({92, 24, 108, 40}), Image({16, 16}, green));
        EXPECT_EQ(warnings_of(game), "");
    }
}

TEST_F(ProjectFile, ChoosesTheHerosSprite) {
    Game game = open_game(folder_with(elder + "[hero]\nsprite = \"elder\""));
    EXPECT_EQ(screenshot(game).at(32, 24), green);
}

TEST_F(ProjectFile, AnUnknownSettingGetsAWarning) {
    Game game = open_game(folder_with(elder + "[rules]\nsped = 2"));
    EXPECT_THAT(warnings_of(game),
                HasSubstr("lintel.toml:7: warning: there is no setting 'rules.sped'"));
}

TEST_F(ProjectFile, FaultsAreNamedByLine) {
    EXPECT_THAT(error_of(folder_with("[rules]\nspeed = \"fast\"")),
                HasSubstr("lintel.toml:5: error: setting 'rules.speed' is 'fast'"));
    EXPECT_THAT(error_of(folder_with("[rules\n")),
                HasSubstr("lintel.toml:4: error: the TOML is broken"));
    EXPECT_THAT(error_of(folder_with("[sprites.elder]\nimage = \"lost.png\"")),
                HasSubstr("lintel.toml:5: error: image 'lost.png' is missing"));
    scene.files().write("lintel.toml", "format = 2");
    EXPECT_THAT(error_of(scene.files().path()),
                HasSubstr("lintel.toml:1: error: the settings are in format '2'"));
    scene.files().write("lintel.toml", "");
    EXPECT_THAT(error_of(scene.files().path()), HasSubstr("the game has no first map"));
}

TEST(Settings, AnUnknownKeyLeavesABuiltInSpriteAlone) {
    Scripted scripted(point("pickup", "", 20, 20), "[sprites.coin]\ncolour = 'red'\n");
    Game game = scripted.open("");
    EXPECT_THAT(warnings_of(game), HasSubstr("there is no setting 'sprites.coin.colour'"));
}

TEST(Settings, OnlyTheDotsOfKeysCountAsDepth) {
    const std::string dots(200, '.');
    for (const char* quote : {"'", "\"", "'''", "\"\"\""}) {
        const std::string title = fmt::format("game.title = {0}{1}{0} # {1}\n", quote, dots);
        EXPECT_EQ(Scripted("", title).open("").title(), dots);
    }
    std::string deep = "a = \"\"\"\\\"\"\"\"\" # '\n";
    for (int depth = 0; depth < 200; ++depth) deep += "\",\".";
    Scripted nested("", deep + "z = 1");
    EXPECT_THAT(error_of(nested.save("")), HasSubstr("lintel.toml:4: error: keys nest deeper"));
}

}  // namespace
}  // namespace lintel::test
