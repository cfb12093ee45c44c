// A game packed for Windows, under wine.
#include "platforms/support.hpp"

namespace lintel::test {
namespace {

class WindowsGame : public testing::Test {
protected:
    WindowsGame() { shut_wine_down(); }
    ~WindowsGame() override { shut_wine_down(); }

    /// Returns its program, and where it saves.
    std::pair<std::string, std::string> pack_starter(const std::string& id) {
        output_of({LINTEL_PROGRAM, "new", files.path("game")});
        pack(files.path("game"), "windows", folder,
             {"--set", "game.title=Forêt 森", "--set", "game.id=" + id, "--set",
              "game.version=2.10.3-beta"});
        const std::string saves = seen_from_linux("%APPDATA%") + "/lintel/" + id;
        shut_wine_down();
        return {folder + "/forêt-森.exe", saves};
    }

    Scratch files;
    std::string folder = files.path("José 森");
};

std::string place_in(const std::string& state) {
    const std::size_t start = state.find(R"("hero")");
    return state.substr(start, state.find(R"("altitude")") - start);
}

TEST_F(WindowsGame, TheBundledOnesEndWithTheNativeHashAndPixels) {
    for (const std::string name : {"lantern", "brolly"}) {
        const std::string game = fmt::format("{}/games/{}", checkout, name);
        pack(game, "windows", folder);
        expect_native_ending(game, wine() + Command{fmt::format("{}/{}.exe", folder, name)});
    }
}

TEST_F(WindowsGame, IsOneProgramWithItsNameIconAndVersionAndNoConsole) {
    const std::string program = pack_starter("named").first;
    const std::string tools = checkout + "/build/tools/gxx_impl_win-64/bin/x86_64-w64-mingw32-";
    EXPECT_THAT(
        output_of({tools + "windres", "-i", program, "-O", "rc"}),
        AllOf(HasSubstr("FILEVERSION 2, 10, 3, 0"), HasSubstr(R"("ProductVersion", "2.10.3-beta")"),
              HasSubstr(R"("ProductName", L"For\352t \x68ee")"), HasSubstr("RT_GROUP_ICON"),
              HasSubstr("activeCodePage")));
    const std::string headers = output_of({tools + "objdump", "-p", program});
    EXPECT_THAT(headers, HasSubstr("(Windows GUI)"));
    EXPECT_THAT(headers, Not(testing::ContainsRegex("DLL Name: (lib|SDL)")));
    EXPECT_THAT(read_file(folder + "/licenses/libsdl2.txt"), HasSubstr("Lantinga"));
}

TEST_F(WindowsGame, TakesKeysSavesAndContinuesAfterARestart) {
    const auto [program, saves] = pack_starter("continued");
    std::string place;
    {
        Desktop desktop({}, wine() + Command{program});
        desktop.focus_window("^For");
        tap(desktop, desktop.game(), "Left");
        place = place_in(desktop.state());
        EXPECT_THAT(place, HasSubstr(R"("facing":"left")"));
        for (const char* key : {"Escape", "Down", "Return", "Return"})
            tap(desktop, desktop.game(), key);
        ASSERT_TRUE(eventually([&, &saves = saves] { return fs::exists(saves + "/1.save"); }));
        shut_wine_down();
    }
    EXPECT_EQ(
        place_in(output_of({LINTEL_PROGRAM, "run", folder, "--save-dir", saves, "--load", "1"})),
        place);
    Desktop again({}, wine() + Command{program});
    again.focus_window("^For");
    for (const char* key : {"Return", "Return"}) tap(again, again.game(), key);
    EXPECT_TRUE(reaches(again, place));
}

TEST_F(WindowsGame, SavesWhenThePlayerLogsOut) {
    const auto [program, saves] = pack_starter("logged-out");
    Desktop desktop({}, wine() + Command{program});
    desktop.focus_window("^For");
    tap(desktop, desktop.game(), "Left");
    desktop.run_there(wine() + Command{"wineboot", "--end-session", "--shutdown"});
    desktop.game().wait();
    EXPECT_THAT(output_of({LINTEL_PROGRAM, "run", folder, "--save-dir", saves, "--load", "auto"}),
                HasSubstr(R"("facing":"left")"));
}

}  // namespace
}  // namespace lintel::test
