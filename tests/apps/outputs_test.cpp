#include <fmt/format.h>

#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

class OutputsOfCommands : public testing::Test {
protected:
    OutputsOfCommands() { EXPECT_EQ(lintel({"new", game}).status, 0); }

    /// Each lacks only the file to write.
    std::vector<Command> png_commands() const {
        return {{"render", game, "-o"},
                {"render", game + "/maps/cave.tmx", "--flat", "-o"},
                {"check", game, "--map"},
                {"run", game, "--screenshot"},
                {"bench", game, "--ticks", "1", "--screenshot"}};
    }

    static Outcome write_to(Command command, const std::string& file) {
        command.push_back(file);
        return lintel(command);
    }

    static void expect_refusal(const Command& command, const std::string& path,
                               const std::string& cause) {
        const fs::path file = fs::path(path).lexically_normal();
        const std::string before = read_file(file);
        const Outcome outcome = write_to(command, path);
        EXPECT_EQ(outcome.status, 1) << command.front() << ' ' << path;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(path + ": error: "), HasSubstr(cause),
                                       HasSubstr("give " + command.back() + " another file")));
        EXPECT_TRUE(read_file(file) == before) << path;
    }

    Scratch files;
    std::string game = files.path("game");
    std::string tiles = game + "/tilesets/world.png";
    Image dot{{16, 16}, red};
};

TEST_F(OutputsOfCommands, NeverReplaceASourceByAnyPath) {
    if (!is_windows) fs::create_symlink(tiles, files.path("soft.png"));
    fs::create_hard_link(tiles, files.path("hard.png"));
    for (const Command& command : png_commands()) {
        for (const std::string& path :
             {tiles, files.path(is_windows ? "HARD.PNG" : "soft.png"), files.path("hard.png"),
              game + "/maps/../tilesets/world.png"})
            expect_refusal(command, path, "a source of the game");
    }
    // Writing a recording makes the missing folder.
    expect_refusal({"run", game, "--record"}, game + "/missing/../lintel.toml", "not a recording");
    expect_refusal({"run", game, "--record"}, files.write("game/maps/cave.lua", ""),
                   "a source of the game");
}

TEST_F(OutputsOfCommands, AreRefusedBeforePlayBegins) {
    expect_refusal({"run", game, "--trace", "--ticks", "5", "--screenshot"}, tiles, "world.tsx");
    expect_refusal({"play", game, "--ticks", "1", "--screenshot"}, tiles, "world.tsx");
}

TEST_F(OutputsOfCommands, SpareAPictureThatOnlyAnUnreadFileNames) {
    const std::map<std::string, std::pair<std::string, std::string>> uses{
        {"game/art/a&b.png",
         {"maps/draft.tmx", R"(<map><image source="../art/a&amp;b.png"/><brok)"}},
        {"game/art/é.png", {"art/set.tsj", R"({"image":"..\/art\/\u00e9.png"})"}},
        {"game/art/case.png", {"art/case.tsx", R"(<image source='..\Art\CASE.PNG'/>)"}},
        {"game/art/sheet.png", {"art/sheet.json", R"({"frames":[],"image":"C:\\me\\sheet.png"})"}},
        {"game/art/cat.png", {"maps/draft.lua", R"(say("it's") show('art/cat.png'))"}},
        {"game/art/level.png", {"other.ldtk", R"({"relPath": "art/level.png"})"}},
        {"shared/far.png", {"maps/far.tmx", R"(<tileset source="../../sets/far.tsx"/>)"}}};
    files.write("sets/far.tsx", R"(<image source="../shared/far.png"/>)");
    for (const auto& [picture, use] : uses) {
        files.write("game/" + use.first, use.second);
        expect_refusal({"render", game + "/maps/cave.tmx", "--flat", "-o"},
                       files.write(picture, dot), "a source of the game, named in ");
    }
}

TEST_F(OutputsOfCommands, SpareWhatOnlyTheCommandNames) {
    const std::string sprite = files.write("sprite.png", dot);
    expect_refusal({"render", sprite, "-o"}, sprite, "a source of the game");
    for (const char* command : {"run", "play"}) {
        expect_refusal(
            {command, game, "--ticks", "1", "--set", "hero.sprite=" + sprite, "--screenshot"},
            sprite, "a source of the game");
    }
}

TEST_F(OutputsOfCommands, SpareTheSourcesOfAnotherGame) {
    expect_refusal({"render", files.write("sprite.png", dot), "-o"}, tiles, "world.tsx");
}

TEST_F(OutputsOfCommands, NeverReplaceAFileOfAnotherKind) {
    const std::string notes = files.write("notes.png", "mine");
    for (const Command& command : png_commands()) expect_refusal(command, notes, "is not a PNG");
    expect_refusal({"run", game, "--gif"}, files.write("a.gif", dot), "is not a GIF");
    expect_refusal({"run", game, "--record"}, files.write("a.replay", "lintel save 1"),
                   "is not a recording");
    EXPECT_THAT(lintel({"run", game, "--record", game}).err, HasSubstr("this is a folder"));
}

TEST_F(OutputsOfCommands, AreNotOneFileTwice) {
    const std::string file = files.path("out");
    if (!is_windows) fs::create_symlink("out", files.path("link"));
    for (const std::string& other :
         {file, game + "/../out", files.path(is_windows ? "OUT" : "link")}) {
        const Outcome outcome = lintel({"run", game, "--screenshot", file, "--record", other});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("--screenshot names this file too"));
        EXPECT_FALSE(fs::exists(file));
    }
}

TEST_F(OutputsOfCommands, ReplaceEarlierOnesAndEmptyFiles) {
    // None of these makes it a source.
    files.write("game/maps/notes.lua", "-- See \"../shot.png\".");
    files.write("game/site.json", R"({"picture": "shot.png"})");
    files.write("game/set.tsx", R"(<export target="shot.png"/>)");
    for (const Command& command : png_commands()) {
        const std::string shot = files.write("game/shot.png", dot);
        EXPECT_EQ(write_to(command, shot).status, 0) << command.front();
        EXPECT_NE(read_image(shot), dot);
    }
    const std::string gif = files.write("game/tmp.x1", "");
    const std::string replay = files.write("game/tests/a.replay", "");
    const Command command{"run", game, "--keys", "up:2", "--gif", gif, "--record", replay};
    EXPECT_EQ(lintel(command).status, 0);
    Command again = command;
    again.push_back("--replay");
    EXPECT_EQ(write_to(again, replay).status, 0);
    EXPECT_THAT(lintel({"run", game, "--replay", replay}).out, HasSubstr(R"("tick":4,)"));
}

TEST_F(OutputsOfCommands, GoToDevicesAndPipes) {
    SKIP_ON_WINDOWS("a shell");
    EXPECT_EQ(lintel({"run", game, "--screenshot", "/dev/null", "--gif", "/dev/null", "--record",
                      "/dev/null"})
                  .status,
              0);
    EXPECT_THAT(lintel({"render", game, "-o", "/dev/stdout"}).out, testing::StartsWith("\x89PNG"));
    const std::string piped =
        fmt::format("'{}' run '{}' --record /dev/stdout | cat", LINTEL_PROGRAM, game);
    EXPECT_THAT(run({"sh", "-c", piped}).out, testing::StartsWith("lintel recording "));
}

}  // namespace
}  // namespace lintel::test
