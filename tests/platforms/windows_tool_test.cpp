// lintel.exe as `./dev dist` hands it out, under wine.
#include <sndfile.h>

#include "platforms/support.hpp"

namespace lintel::test {
namespace {

const std::string package = checkout + "/build/dist/lintel-" LINTEL_VERSION "-windows";

/// Every file's bytes, by its path.
std::map<std::string, std::string> contents_of(const std::string& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder)] = read_file(entry);
    }
    return files;
}

std::string user_path() {
    return output_of(wine() + Command{"reg", "query", R"(HKCU\Environment)", "/v", "Path"});
}

void set_user_path(const std::string& path) {
    output_of(wine() + Command{"reg", "add", R"(HKCU\Environment)", "/v", "Path", "/t",
                               "REG_EXPAND_SZ", "/d", path, "/f"});
}

class WindowsTool : public testing::Test {
protected:
    static void SetUpTestSuite() { install(); }
    static void install() {
        shut_wine_down();
        Display().run_there(wine() + Command{package + "-setup.exe", "/S"});
        shut_wine_down();
    }
    ~WindowsTool() override { shut_wine_down(); }

    /// As typed in a terminal in the maker's folder, so that it is found on the PATH.
    Command typed(const Command& words, const std::string& folder = "") const {
        return Command{"env", "-C", home + folder} + wine() + Command{"cmd", "/c", "lintel"} +
               words;
    }

    Scratch files;
    std::string home = fs::path(files.write("José 森/.keep", "")).parent_path().string() + '/';
};

TEST_F(WindowsTool, MakesChecksTestsAndPacksAFirstGameForEveryTarget) {
    EXPECT_THAT(output_of(typed({"new", "jardín"})), HasSubstr("lintel play jardín"));
    const auto in_game = [&](const Command& words) { return typed(words, "jardín"); };
    EXPECT_THAT(run(in_game({"check", ".", "--map", "reach.png"})).err,
                HasSubstr("0 errors, 0 warnings"));
    output_of(in_game({"render", R"(maps\cave.tmx)", "-o", R"(..\cave.png)"}));
    output_of({LINTEL_PROGRAM, "render", home + "jardín/maps/cave.tmx", "-o", home + "own.png"});
    EXPECT_EQ(read_image(home + "cave.png"), read_image(home + "own.png"));
    output_of(in_game({"run", ".", "--keys", "right:40", "--record", R"(tests\win.replay)"}));
    EXPECT_EQ(output_of(in_game({"test", "."})),
              output_of({LINTEL_PROGRAM, "test", home + "jardín"}));

    for (const std::string target : {"windows", "linux", "linux-arm64", "web"}) {
        output_of(in_game({"pack", ".", "--target", target, "--zip", "-o", R"(..\)" + target}));
        pack(home + "jardín", target, files.path(target), {"--zip"});
        EXPECT_TRUE(contents_of(home + target) == contents_of(files.path(target))) << target;
        EXPECT_TRUE(read_file(home + target + ".zip") == read_file(files.path(target + ".zip")));
    }
    const Command replay{"--no-window", "--replay", home + "jardín/tests/win.replay"};
    output_of({"unzip", "-q", home + "linux.zip", "-d", files.path("unzipped")});
    EXPECT_EQ(output_of(Command{files.path("unzipped/jardín")} + replay),
              output_of(wine() + Command{home + "windows/jardín.exe"} + replay));
}

TEST_F(WindowsTool, PacksTheBundledGamesToTheNativeBytes) {
    for (const std::string name : {"lantern", "brolly"}) {
        const std::string game = fmt::format("{}/games/{}", checkout, name);
        output_of(typed({"pack", "Z:" + game, "--target", "web", "-o", name}));
        pack(game, "web", files.path(name));
        EXPECT_TRUE(contents_of(home + name) == contents_of(files.path(name))) << name;
    }
}

TEST_F(WindowsTool, PacksEachKindOfSoundAndAnOutlineFontAsLinuxDoes) {
    std::vector<float> samples(300'000);
    for (std::size_t at = 0; at < samples.size(); ++at)
        samples[at] = static_cast<float>(at * (40 + at / 9000) % 4000) / 8000;
    const std::map<std::string, int> formats{{"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                             {"a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                             {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                             {"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}};
    for (const auto& [name, format] : formats) {
        const std::string game = home + name;
        output_of({LINTEL_PROGRAM, "new", game});
        fs::create_directory(game + "/music");
        SF_INFO info{.samplerate = 44100, .channels = 1, .format = format};
        SNDFILE* sound = sf_open((fs::path(game) / "music" / name).c_str(), SFM_WRITE, &info);
        sf_write_float(sound, samples.data(), std::ssize(samples));
        sf_close(sound);
        fs::copy_file("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", game + "/font.ttf");
        const Command font{"--set", "text.font=font.ttf"};
        output_of(typed(Command{"pack", name, "--target", "web", "-o", name + "-web"} + font));
        pack(game, "web", files.path(name), font);
        const std::string theirs = read_file(game + "-web/game.pack");
        const std::string ours = read_file(files.path(name + "/game.pack"));
        // The Vorbis encoder rounds as its compiler pleases.
        const bool is_converted = name == "a.flac" || name == "a.mp3";
        EXPECT_TRUE(is_converted || theirs == ours) << name;
        EXPECT_NEAR(theirs.size(), ours.size(), ours.size() / 100.0) << name;
    }
}

TEST_F(WindowsTool, ComesWithExamplesThatOpen) {
    const std::string examples = seen_from_linux(R"(%LOCALAPPDATA%\Programs\Lintel\examples)");
    int games = 0;
    for (const auto& entry : fs::directory_iterator(examples)) {
        const fs::path& example = entry.path();
        if (!fs::exists(example / "lintel.toml")) continue;
        EXPECT_EQ(lintel({"run", example}).status, 0) << example;
        ++games;
    }
    EXPECT_GT(games, 20);
}

TEST_F(WindowsTool, ReloadsTwoSavesOfOneSizeWithinASecond) {
    output_of({LINTEL_PROGRAM, "new", home + "game"});
    const std::string script = home + "game/maps/start.lua";
    const auto second = std::chrono::floor<std::chrono::seconds>(fs::last_write_time(script));
    Desktop desktop({"--progress"}, typed({"play"}, "game"));
    for (const int edit : {1, 2, 3}) {
        // The file keeps its number and size, and never shows a time outside that second.
        std::FILE* stream = std::fopen(script.c_str(), edit == 1 ? "w" : "r+");
        fmt::print(stream, "flags.edit = {}", edit);
        ASSERT_EQ(std::fclose(stream), 0);
        fs::last_write_time(script, second + std::chrono::milliseconds(100 * edit));
        EXPECT_TRUE(reaches(desktop, fmt::format(R"("edit":{})", edit)));
    }
}

TEST_F(WindowsTool, PlaysLanternOnADoubleClickAndAMapThatIsDropped) {
    output_of({"unzip", "-q", package + ".zip", "-d", home});
    const std::string program = home + "lintel-" LINTEL_VERSION "-windows/lintel.exe";
    const Display display;
    const auto opens = [&](const Command& arguments, const std::string& title) {
        const Process played(display.there(wine() + Command{program} + arguments));
        return eventually([&] {
            return run(display.there({"xdotool", "search", "--onlyvisible", "--name", title}))
                       .status == 0;
        });
    };
    EXPECT_TRUE(opens({}, "^Lantern - Lintel"));
    output_of({LINTEL_PROGRAM, "new", home + "dropped"});
    EXPECT_TRUE(opens({"Z:" + home + R"(dropped\maps\cave.tmx)"}, "^cave.tmx - Lintel"));
}

TEST_F(WindowsTool, LeavesThePathAndAMakersFilesAsTheyWereOnceUninstalled) {
    const std::string folder = seen_from_linux(R"(%LOCALAPPDATA%\Programs\Lintel)");
    // Longer than an installer's own strings.
    const std::string former_path = R"(%SystemDrive%\)" + std::string(3000, 'x');
    set_user_path(former_path);
    fs::copy_file(files.write("mine", "mine"), folder + "/games/mine.tmx");
    install();
    EXPECT_THAT(user_path(),
                AllOf(HasSubstr(former_path + ";C:"), HasSubstr(R"(Programs\Lintel)")));

    const Display display;
    display.run_there(wine() + Command{folder + "/uninstall.exe", "/S"});
    EXPECT_TRUE(eventually([&] { return !fs::exists(folder + "/lintel.exe"); }));
    output_of(wine("wineserver") + Command{"-w"});
    EXPECT_THAT(contents_of(folder), ElementsAre(testing::Key("games/mine.tmx")));
    EXPECT_THAT(user_path(), HasSubstr(former_path + "\r\n"));
    set_user_path(R"(C:\tools)");
    install();
}

}  // namespace
}  // namespace lintel::test
