#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "core/hash.hpp"
#include "support/check.hpp"
#include "support/desktop.hpp"
#include "support/examples.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

using testing::Contains;

const std::string bridge_game = examples_folder + "bridge";
const std::string stored_fixtures = LINTEL_SOURCE_DIR "/tests/fixtures/stored";

std::map<std::string, std::string> files_of(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).generic_string()] = read_file(entry);
    }
    return files;
}

/// Packs with small players of its own, but for the tests that run one.
class PackCommand : public testing::Test {
protected:
    PackCommand() {
        files.write("players/linux/player", "program");
        files.write("players/linux/lib/one.so", "library");
        files.write("players/web/index.html",
                    "<html lang={{language}}>{{title}}: {{bytes}}, {{title}}");
    }

    Outcome pack(const std::string& game, const std::string& target, const std::string& folder,
                 const Command& more = {}) {
        Command command{"env",          "LINTEL_PLAYERS=" + files.path("players"),
                        LINTEL_PROGRAM, "pack",
                        game,           "--target",
                        target,         "-o",
                        folder};
        command.insert(command.end(), more.begin(), more.end());
        return run(command);
    }

    /// Returns the program of a game called "A Bridge".
    std::string pack_with_real_player() {
        const Outcome outcome = lintel({"pack", bridge_game, "--target", own_target, "-o", out,
                                        "--set", "game.title=A Bridge!"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return out + (is_windows ? "/a-bridge.exe" : "/a-bridge");
    }

    Scratch files;
    std::string out = files.path("out");
};

TEST_F(PackCommand, EveryCommandTakesTheFolder) {
    ASSERT_EQ(pack(bridge_game, "linux", out).status, 0);
    const auto outcome_of = [&](const std::string& game) {
        const std::string picture = files.path("picture.png");
        const std::string state =
            lintel({"run", game, "--keys", "right:40 up:30", "--actors", "--draw-list", "--view",
                    "200x150", "--set", "rules.speed=2", "--screenshot", picture})
                .out;
        const Image last = read_image(picture);
        EXPECT_EQ(lintel({"render", game, "-o", picture}).status, 0);
        return std::tuple(state, last, read_image(picture));
    };
    EXPECT_EQ(outcome_of(out), outcome_of(bridge_game));
    EXPECT_EQ(outcome_of(out + "/game.pack"), outcome_of(bridge_game));
    EXPECT_THAT(lintel({"bench", out, "--ticks", "2"}).out, HasSubstr("frame_ms"));
    EXPECT_THAT(lintel({"check", out, "--json"}).out, HasSubstr(R"("verdict":"packed")"));
    EXPECT_EQ(lintel({"test", out}).status, 0);
    EXPECT_THAT(lintel({"render", out, "-o", files.path("x.png"), "--flat"}).err,
                HasSubstr("name the game's own files"));

    const Outcome baked = lintel({"run", out, "--set", "hero.health=4"});
    EXPECT_EQ(baked.status, 1);
    EXPECT_THAT(baked.err, HasSubstr("'hero.health' was fixed when the game was packed"));
    ASSERT_EQ(pack(bridge_game, "linux", out, {"--set", "hero.health=4"}).status, 0);
    EXPECT_THAT(lintel({"run", out}).out, HasSubstr(R"("health":4})"));

    ASSERT_EQ(pack(out, "web", files.path("web")).status, 0);
    EXPECT_TRUE(read_file(files.path("web/game.pack")) == read_file(out + "/game.pack"));
}

TEST_F(PackCommand, GivesTheSameBytesWhereverTheGameLies) {
    const std::string copy = files.path("some where/else");
    fs::create_directories(copy);
    fs::copy(stored_fixtures + "/game", copy, fs::copy_options::recursive);
    ASSERT_EQ(pack(stored_fixtures + "/game", "linux", out).status, 0);
    ASSERT_EQ(
        pack((fs::proximate(copy) / "lintel.toml").generic_string(), "linux", files.path("again"))
            .status,
        0);
    EXPECT_TRUE(files_of(out) == files_of(files.path("again")));
}

TEST_F(PackCommand, PacksNothingThatFailsItsCheck) {
    Scene scene;
    scene.objects(point("hero", "", 80, 64) + box("wall", {64, 32, 96, 96}));
    const Outcome outcome = pack(scene.save(), "linux", out);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("error: "));
    EXPECT_THAT(outcome.err, HasSubstr("nothing was packed"));
    EXPECT_FALSE(fs::exists(out));
    EXPECT_EQ(pack(bridge_game, "amiga", out).status, 2);
    EXPECT_EQ(lintel({"pack", bridge_game, "-o", out}).status, 2);
}

TEST_F(PackCommand, LeavesAloneWhatItDidNotMake) {
    files.write("mine/game.pack", "mine");
    files.write("hidden/.git/HEAD", "mine");
    for (const char* name : {"mine", "mine/game.pack", "hidden"}) {
        const Outcome outcome = pack(bridge_game, "linux", files.path(name));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("nothing was changed"));
    }
    EXPECT_THAT(files_of(files.path("mine")), ElementsAre(testing::Pair("game.pack", "mine")));

    // In a folder of its own it replaces its files, and keeps those that were added.
    fs::create_directory(out);
    ASSERT_EQ(pack(bridge_game, "linux", out).status, 0);
    files.write("out/notes.txt", "mine");
    ASSERT_EQ(pack(bridge_game, "web", out).status, 0);
    EXPECT_THAT(files_of(out),
                ElementsAre(testing::Key(".lintel-files"), testing::Key("game.pack"),
                            testing::Key("icon-192.png"), testing::Key("icon-512.png"),
                            testing::Key("index.html"), testing::Key("manifest.json"),
                            testing::Key("notes.txt"), testing::Key("offline.js")));
    EXPECT_FALSE(fs::exists(out + "/lib"));

    files.write("out/lib/one.so", "mine");
    EXPECT_THAT(pack(bridge_game, "linux", out).err,
                HasSubstr("one.so: error: `lintel pack` did not make this"));
    fs::remove_all(out + "/lib");
    if (!is_windows) {
        fs::create_directory_symlink(files.path("mine"), out + "/lib");
        EXPECT_EQ(pack(bridge_game, "linux", out).status, 1);
    }

    std::string listing = read_file(out + "/.lintel-files");
    for (const std::string& name : {std::string("../mine/game.pack"), std::string("lib/game.pack"),
                                    files.path("mine/game.pack")})
        listing += fmt::format("{:016x} {}\n", checksum_of("mine"), name);
    files.write("out/.lintel-files", listing);
    EXPECT_EQ(pack(bridge_game, "web", out).status, 0);
    EXPECT_THAT(files_of(files.path("mine")), ElementsAre(testing::Pair("game.pack", "mine")));
}

TEST_F(PackCommand, KeepsAFileOfItsOwnThatTheMakerHasChanged) {
    ASSERT_EQ(pack(bridge_game, "web", out).status, 0);
    files.write("out/index.html", "mine");
    EXPECT_THAT(pack(bridge_game, "web", out).err, HasSubstr("index.html: error: "));
    EXPECT_EQ(pack(bridge_game, "linux", out).status, 0);
    EXPECT_EQ(read_file(out + "/index.html"), "mine");
}

TEST_F(PackCommand, FillsInThePageAndBringsTheGamesOwnNotices) {
    fs::copy(stored_fixtures + "/game", files.path("game"), fs::copy_options::recursive);
    for (const char* name : {"CREDITS.md", "LICENSE-Apache-2.0", "credits.lua", "noticeboard.txt"})
        files.write(std::string("game/") + name, "thanks");
    ASSERT_EQ(pack(files.path("game"), "web", out, {"--set", "game.title=<a> & {{bytes}}"}).status,
              0);
    const std::string title = "&#60;a&#62; &#38; &#123;&#123;bytes}}";
    EXPECT_EQ(read_file(out + "/index.html"),
              fmt::format("<html lang=en>{0}: {1}, {0}", title, fs::file_size(out + "/game.pack")));
    EXPECT_THAT(files_of(out + "/licenses/game"), ElementsAre(testing::Pair("CREDITS.md", "thanks"),
                                                              testing::Key("LICENSE-Apache-2.0")));

    fs::remove_all(files.path("players/web"));
    const Outcome outcome = pack(bridge_game, "web", files.path("other"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("run `./dev web`"));
}

TEST_F(PackCommand, IsNotMisledByAFolderThatIsYetToBeMade) {
    files.write("mine/index.html", "mine");
    EXPECT_THAT(pack(bridge_game, "web", files.path("mine/missing/..")).err,
                HasSubstr("nothing was changed"));
    EXPECT_THAT(files_of(files.path("mine")), ElementsAre(testing::Pair("index.html", "mine")));
}

TEST_F(PackCommand, ReplacesAPackOfAnySize) {
    PackageFiles large;
    large["game.pack"].resize((1 << 28) + 1);
    ASSERT_TRUE(write_package(out, large));
    const Outcome outcome = pack(bridge_game, "web", out);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(lintel({"check", out}).status, 0);
}

TEST_F(PackCommand, BringsEveryNoticeInTheGameAndNothingElse) {
    const std::string game = files.path("game");
    ASSERT_EQ(lintel({"new", game}).status, 0);
    std::map<std::string, std::string> notices;
    for (const std::string name :
         {"LICENSE", "LICENSE.MIT", "COPYING.GPL", "AUTHORS", "Attribution.MD", "OFL.txt",
          "fonts/OFL.txt", "fonts/deep/er/ofl.TXT", "THIRD_PARTY_NOTICES.txt", "LICENSES/Zlib.txt",
          "LICENSES/art/Apache-2.0", "ThirdPartyNotices.html", "music/song-credits.csv",
          "tilesets/world.png.license", "licenses.json"})
        files.write("game/" + name, notices[name] = "text of " + name);
    for (const std::string name :
         {"credits.lua", "maps/credits.tsx", "credits.lua~", "credits.tmx.bak", "LICENSES/list.py",
          "credits/roll.lua", "noticeboard.txt", "credit-card.txt", ".git/LICENSE"})
        files.write("game/" + name, "-- mine");
    files.write("game/credits.png", Image({1, 1}, red));
    files.write("game/credits.json", R"({"tilewidth": 16})");
    fs::copy(game + "/maps/cave.tmx", game + "/maps/credits.tmx");
    if (!is_windows) {
        files.write("linked/CREDITS", notices["sounds/CREDITS"] = "linked");
        fs::create_directory_symlink(files.path("linked"), game + "/sounds");
        fs::create_directory_symlink("fonts", game + "/alias");
        fs::create_directory_symlink("..", game + "/up");
    }

    // Each finds the packs before it in the game's folder.
    for (const std::string folder : {"/dist/one", "/dist/one", "/dist/two"}) {
        const Outcome outcome = pack(game, "web", game + folder);
        ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        EXPECT_EQ(files_of(game + folder + "/licenses/game"), notices);
    }
    ASSERT_EQ(pack(game + "/dist/two", "linux", out).status, 0);
    EXPECT_EQ(files_of(out + "/licenses/game"), notices);
}

TEST_F(PackCommand, BringsTheNoticesOfArtFromOutsideTheGame) {
    const std::string game = files.path("work/game");
    ASSERT_EQ(lintel({"new", game}).status, 0);
    for (const char* name : {"work/art/png/a.png", "art/png/b.png"})
        files.write(name, Image({16, 16}, red));
    files.write("work/game/lintel.toml", read_file(game + "/lintel.toml") + R"(
[sprites.a]
image = "../art/png/a.png"
[sprites.b]
image = "../../art/png/b.png"
)");
    const std::map<std::string, std::string> notices{
        {"outside/art/LICENSE", "work/game/outside/art/LICENSE"},
        {"_outside/art/LICENSE", "work/art/LICENSE"},
        {"_outside/art/LICENSES/MIT.txt", "work/art/LICENSES/MIT.txt"},
        {"_outside/art/png/CREDITS", "work/art/png/CREDITS"},
        {"_outside-2/art/LICENSE", "art/LICENSE"}};
    for (const auto& [name, source] : notices) files.write(source, source);
    for (const char* name : {"LICENSE", "work/LICENSE", "work/art/unused/LICENSE"})
        files.write(name, "not the game's");
    const Outcome outcome = pack(game, "web", out);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_EQ(files_of(out + "/licenses/game"), notices);
}

TEST_F(PackCommand, DoesNotSearchTheFoldersBesideABareMap) {
    Scene scene;
    scene.files().write("LICENSE", "mine");
    scene.files().write("other/LICENSE", "not mine");
    ASSERT_EQ(pack(scene.objects(point("hero", "", 80, 64)).save(), "web", out).status, 0);
    EXPECT_THAT(files_of(out + "/licenses/game"), ElementsAre(testing::Pair("LICENSE", "mine")));
}

TEST_F(PackCommand, WarnsOfAGameWithNoId) {
    Scene scene;
    const std::string map = scene.objects(point("hero", "", 80, 64)).save();
    EXPECT_THAT(pack(map, "web", out).err, HasSubstr("pack it with --set game.id="));

    const std::string settings = "[game]\ntitle = 'Tale'\nstart = 'map.tmx'\n";
    const std::string game = scene.files().write("lintel.toml", settings);
    const Outcome outcome = pack(scene.files().path(), "web", out);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("lintel.toml: warning: there is no 'game.id'"),
                                   HasSubstr("add id = \"tale-")));

    EXPECT_THAT(pack(game, "web", out, {"--set", "game.id=tale"}).err, Not(HasSubstr("game.id")));
    scene.files().write("lintel.toml", settings + "id = 'Tale'\n");
    EXPECT_THAT(pack(game, "web", out).err, Not(HasSubstr("game.id")));
}

TEST_F(PackCommand, ZipsTheFolderWithItsPermissionsAndReplacesOnlyItsOwnArchive) {
    ASSERT_EQ(pack(bridge_game, "linux", out + "/", {"--zip"}).status, 0);
    const std::string first = read_file(out + ".zip");
    ASSERT_EQ(pack(bridge_game, "linux", out + ".zip", {"--zip"}).status, 0);
    EXPECT_TRUE(read_file(out + ".zip") == first);

    files.write("out.zip", "my own");
    EXPECT_THAT(pack(bridge_game, "linux", out, {"--zip"}).err, HasSubstr("did not make this"));
    EXPECT_EQ(read_file(out + ".zip"), "my own");

    SKIP_ON_WINDOWS("Python to read the archive");
    fs::remove(out + ".zip");
    files.write("out/léeme.txt", "added by the maker");
    ASSERT_EQ(pack(bridge_game, "linux", out, {"--zip", "--set", "game.title=Con"}).status, 0);
    const std::string list = R"(import sys, zipfile
z = zipfile.ZipFile(sys.argv[1])
assert not z.testzip()
for i in z.infolist(): print(i.filename, oct(i.external_attr >> 16)[-3:]))";
    EXPECT_EQ(run({"python3", "-Xutf8", "-c", list, out + ".zip"}).out,
              "game.pack 644\nlib/one.so 644\nléeme.txt 644\nplay 755\n");
}

TEST_F(PackCommand, GivesTheSameBytesForAScriptWithWindowsLineEnds) {
    ASSERT_EQ(lintel({"new", files.path("game")}).status, 0);
    files.write("game/scripts/game.lua", "flags.a = [[\nb\n]]\n");
    ASSERT_EQ(pack(files.path("game"), "web", out).status, 0);
    files.write("game/scripts/game.lua", "flags.a = [[\r\nb\r\n]]\r\n");
    ASSERT_EQ(pack(files.path("game"), "web", files.path("again")).status, 0);
    EXPECT_TRUE(files_of(out) == files_of(files.path("again")));
}

TEST_F(PackCommand, SaysWhichPlayerIsMissingOrDamaged) {
    EXPECT_THAT(pack(bridge_game, "linux-arm64", out).err, HasSubstr("run `./dev arm64`"));
    files.write("players/windows/player.exe", "MZ" + std::string(500, '\1'));
    EXPECT_THAT(pack(bridge_game, "windows", out).err, HasSubstr("Windows player is damaged"));
    EXPECT_FALSE(fs::exists(out));
}

TEST_F(PackCommand, ThePlayerWritesOverNeitherItselfNorTheGamesSources) {
    const std::string program = pack_with_real_player();
    ASSERT_EQ(lintel({"new", files.path("game")}).status, 0);
    for (const std::string& file : {out + "/game.pack", files.path("game/tilesets/world.png")}) {
        const std::string before = read_file(file);
        for (const char* option : {"--screenshot", "--gif", "--record"}) {
            const Outcome outcome = run({program, "--no-window", option, file});
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr("nothing was written"));
        }
        EXPECT_TRUE(read_file(file) == before);
    }
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(run({program, "--no-window", "--screenshot", out + "/shot.png"}).status, 0);
}

TEST_F(PackCommand, ThePlayerFindsItsGameAndLibrariesFromAnywhere) {
    SKIP_ON_WINDOWS("links");
    const std::string program = pack_with_real_player();
    fs::create_symlink(program, files.path("link"));
    const Outcome outcome = run({files.path("link"), "--no-window", "--keys", "right:40 up:30"});
    EXPECT_EQ(outcome.out, lintel({"run", bridge_game, "--keys", "right:40 up:30"}).out)
        << outcome.err;
    EXPECT_THAT(run({"ldd", program}).out,
                AllOf(HasSubstr(out + "/lib/libSDL2"), HasSubstr(out + "/lib/liblua"),
                      Not(HasSubstr("pugixml"))));
    EXPECT_THAT(files_of(out), Contains(testing::Key("licenses/lintel.txt")));
    EXPECT_THAT(files_of(out), Contains(testing::Key(HasSubstr("licenses/liblua"))));

    fs::resize_file(out + "/game.pack", 1000);
    for (const Outcome& failed :
         {run({program, "--no-window"}), lintel({"run", out}), lintel({"check", out})}) {
        EXPECT_EQ(failed.status, 1);
        EXPECT_THAT(failed.out + failed.err, HasSubstr("game.pack: error: the pack is damaged"));
    }
    fs::remove(out + "/game.pack");
    EXPECT_THAT(run({program, "--no-window"}).err,
                HasSubstr("game.pack: error: the pack cannot be read"));
}

TEST_F(PackCommand, ThePlayersWindowHasNoMakersTools) {
    SKIP_ON_WINDOWS("an X server");
    Desktop desktop({}, {pack_with_real_player()});
    desktop.focus_window("^A Bridge!$");
    // With tools, F2 would stop time.
    desktop.xdotool({"key", "F2", "Left"});
    ASSERT_TRUE(reaches(desktop, R"("facing":"left")"));
}

TEST(StoredFormats, EveryVersionOfAPackStillOpens) {
    const auto replay_in = [](const std::string& game) {
        return lintel({"run", stored_fixtures + game, "--replay",
                       stored_fixtures + "/recording-2.replay", "--progress", "--actors"});
    };
    const Outcome outcome = replay_in("/pack-1.pack");
    EXPECT_EQ(outcome.out, replay_in("/pack-2.pack").out);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr(R"("visits":2)"));
    EXPECT_EQ(outcome.out, replay_in("/game").out);
    EXPECT_EQ(lintel({"run", stored_fixtures + "/pack-1.pack", "--save-dir", stored_fixtures,
                      "--load", "save-1", "--progress", "--actors"})
                  .out,
              outcome.out);
}

}  // namespace
}  // namespace lintel::test
