#include <stb_image.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/aseprite_writer.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

class Commands : public testing::Test {
protected:
    Commands() {
        scene.filled_layer("Ground", scene.plain_tile(green))
            .layer("Collision", {{0, 0, scene.plain_tile(red)}});
        map = scene.objects(point("hero", "", 80, 64) + point("npc", "gu&quot;ard", 40, 96)).save();
    }

    std::string output(std::string_view name) const { return scene.files().path(name); }

    Scene scene;
    std::string map;
};

TEST_F(Commands, RunPrintsOneLineOfState) {
    const Outcome outcome = lintel({"run", map, "--keys", "right:30", "--actors", "--draw-list"});
    Game game = scene.open();
    hold(game, "right:30");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(
        outcome.out,
        R"({"tick":30,"map":"map.tmx","hero":{"x":110,"y":64,"z":0,"facing":"right","altitude":0,"health":12},)"
        R"("camera":{"x":0,"y":0},"hash":")" +
            fmt::format("{:016x}", game.hash()) +
            R"(","actors":[{"name":"gu\"ard","x":40,"y":96,"z":0,"facing":"down","altitude":0,"health":4}],)"
            R"("draw":[{"name":"hero","z":0,"foot":64},{"name":"gu\"ard","z":0,"foot":96}]})"
            "\n");
}

TEST_F(Commands, TicksDefaultToTheKeysAndOutlastOrCutThem) {
    const auto state = [&](Command options) {
        options.insert(options.begin(), {"run", map});
        const auto json = nlohmann::json::parse(lintel(options).out);
        return std::pair<int, int>(json["tick"], json["hero"]["x"]);
    };
    EXPECT_EQ(state({}), std::pair(0, 80));
    EXPECT_EQ(state({"--keys", "right:5 none:2 right+up:1"}), std::pair(8, 86));
    EXPECT_EQ(state({"--keys", "right:5", "--ticks", "50"}), std::pair(50, 85));
    EXPECT_EQ(state({"--keys", "right:5", "--ticks", "2"}), std::pair(2, 82));
    EXPECT_EQ(state({"--spawn", "200,100", "--set", "rules.speed=2", "--set",
                     "rules.preset=classic", "--keys", "left:5"}),
              std::pair(5, 190));
}

TEST_F(Commands, TracePrintsEveryTickFromZero) {
    const std::string out = lintel({"run", map, "--ticks", "2", "--trace"}).out;
    EXPECT_THAT(split(out, "\n"), ElementsAre(HasSubstr(R"("tick":0,)"), HasSubstr(R"("tick":1,)"),
                                              HasSubstr(R"("tick":2,)")));
}

TEST_F(Commands, PicturesAreTheViewsSize) {
    ASSERT_EQ(lintel({"run", map, "--keys", "right:9", "--view", "100x60", "--screenshot",
                      output("a.png"), "--gif", output("a.gif")})
                  .status,
              0);
    Game game = scene.open({.view = Size{100, 60}});
    hold(game, "right:9");
    const Image last = screenshot(game);
    EXPECT_EQ(read_image(output("a.png")), last);

    const std::string gif = read_file(output("a.gif"));
    Size size;
    int frames = 0;
    int* delays = nullptr;
    stbi_uc* bytes = stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(gif.data()),
                                               static_cast<int>(gif.size()), &delays, &size.width,
                                               &size.height, &frames, nullptr, STBI_rgb_alpha);
    ASSERT_EQ(size, last.size);
    ASSERT_EQ(frames, 10);
    EXPECT_EQ(std::memcmp(bytes + area(size) * 4 * 9, last.pixels.data(), area(size) * 4), 0);
    stbi_image_free(bytes);
    stbi_image_free(delays);
}

TEST_F(Commands, BenchPrintsCountsAndMedians) {
    const auto json = nlohmann::json::parse(
        lintel({"bench", map, "--ticks", "5", "--screenshot", output("b.png")}).out);
    EXPECT_EQ(json["actors"], 1);
    EXPECT_EQ(json["drawn"], 2);
    for (const char* scene : {"sim_ms", "gather_ms", "sort_ms", "draw_ms"})
        EXPECT_LE(json.at(scene), json.at("frame_ms")) << scene;
    Game game = scene.open();
    EXPECT_EQ(read_image(output("b.png")), screenshot(game));
}

TEST_F(Commands, RenderOfALargeMapShowsProgressOnlyOnATerminal) {
    SKIP_ON_WINDOWS("a shell");
    Scene large({200, 170});
    const std::string path = large.filled_layer("Ground", large.plain_tile(green))
                                 .layer("Corner", {{199, 169, large.plain_tile(red)}})
                                 .save();
    const Outcome piped = lintel({"render", path, "-o", output("a.png")});
    EXPECT_EQ(piped.err, "");
    const Image picture = read_image(output("a.png"));
    EXPECT_EQ(picture.at(3183, 2719), green);
    EXPECT_EQ(picture.at(3184, 2704), red);

    const Outcome shown =
        run({"script", "-qec",
             fmt::format("'{}' render '{}' -o '{}'", LINTEL_PROGRAM, path, output("b.png")),
             "/dev/null"});
    EXPECT_THAT(shown.out, HasSubstr("\r[####################                    ]  50%"));
    EXPECT_THAT(shown.out, testing::EndsWith("] 100%\r" + std::string(47, ' ') + "\r"));
}

TEST_F(Commands, RenderDrawsTheWholeMapAsPlayedOrFlat) {
    const auto draw = [&](Command options) {
        options.insert(options.begin(), {"render", map, "-o", output("r.png")});
        EXPECT_EQ(lintel(options).status, 0);
        return read_image(output("r.png"));
    };
    Game game = scene.open_whole();
    EXPECT_EQ(draw({}), screenshot(game));
    EXPECT_EQ(draw({"--flat"}).at(0, 0), red);
    EXPECT_EQ(draw({"--flat", "--hide-layer", "COLLISION"}), Image({320, 240}, green));
    EXPECT_EQ(draw({"--hide-layer", "collision", "--hide-layer", "ground", "--flat"}),
              Image({320, 240}));
}

TEST_F(Commands, RenderAndRunTakeALevelAndRenderAFrame) {
    const std::string project = LINTEL_SOURCE_DIR "/tests/fixtures/readers/project.ldtk";
    EXPECT_EQ(lintel({"render", project, "--level", "cave", "-o", output("a.png")}).status, 0);
    EXPECT_EQ(read_image(output("a.png")).size, (Size{16, 16}));
    EXPECT_THAT(lintel({"run", project, "--level", "East"}).out, HasSubstr(R"("map":"East")"));
    EXPECT_THAT(lintel({"run", project, "--level", "East", "--set", "rules.speed=2"}).out,
                HasSubstr(R"("map":"East")"));

    const std::string sprite = scene.files().write(
        "a.aseprite",
        ase::file({.size = {1, 1}}, {{{ase::layer(), ase::cel({}, Image({1, 1}, red))}},
                                     {{ase::cel({}, Image({1, 1}, blue))}}}));
    EXPECT_EQ(lintel({"render", sprite, "--frame", "1", "-o", output("b.png")}).status, 0);
    EXPECT_EQ(read_image(output("b.png")), Image({1, 1}, blue));
    const Outcome beyond = lintel({"render", sprite, "--frame", "2", "-o", output("b.png")});
    EXPECT_EQ(beyond.status, 1);
    EXPECT_THAT(beyond.err, HasSubstr("there is no frame 2; choose one from 0 to 1"));
    EXPECT_THAT(lintel({"run", sprite}).err, HasSubstr("this is a picture, not a map"));
}

TEST_F(Commands, BadUsageExitsWith2AndSaysWhy) {
    const std::map<Command, std::string> mistakes{
        {is_windows ? Command{"--"} : Command{}, "see `lintel --help`"},
        {{"fly"}, "there is no command 'fly'"},
        {{"run"}, "PATH is required"},
        {{"run", map, "--fast"}, "--fast"},
        {{"run", map, "--keys", "sideways:3"}, "there is no key 'sideways'"},
        {{"run", map, "--keys", "left"}, "'left' is not KEYS:TICKS"},
        {{"run", map, "--keys", "left:-1"}, "'left:-1' is not KEYS:TICKS"},
        {{"run", map, "--ticks", "-1"}, "--ticks: '-1'"},
        {{"run", map, "--spawn", "1"}, "--spawn: '1'"},
        {{"run", map, "--view", "0x9"}, "--view: '0x9'"},
        {{"run", map, "--set", "rules.sped=1"}, "there is no setting 'rules.sped'"},
        {{"run", map, "--set", "rules.speed"}, "KEY=VALUE"},
        {{"run", map, "--set", "rules.preset=modern"}, "'rules.preset' is 'modern'"},
        {{"play", map, "--scale", "17"}, "'17' is not a whole number from 1 to 16;"},
        {{"bench", map}, "nothing to time"},
        {{"render", map}, "--output is required"},
    };
    for (const auto& [arguments, message] : mistakes) {
        const Outcome outcome = lintel(arguments);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

TEST_F(Commands, BadContentOrOutputExitsWith1) {
    std::map<Command, std::string> failures{
        {{"run", output("lost.tmx")}, "lost.tmx: error: there is no such file"},
        {{"run", map, "--screenshot", output("no/a.png")},
         "a.png: error: the file cannot be written"},
        {{"run", map, "--gif", output("no/a.gif")}, "a.gif: error: the file cannot be written"},
    };
    if (!is_windows) failures[{"render", map, "-o", "/dev/full"}] = "No space left";
    for (const auto& [arguments, message] : failures) {
        const Outcome outcome = lintel(arguments);
        EXPECT_EQ(outcome.status, 1) << message;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

TEST_F(Commands, WarningsGoToStandardError) {
    const Outcome outcome = lintel({"run", map, "--spawn", "-9,100"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("warning: 'hero' at (-9, 100) is inside a wall"));
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["hero"]["x"], 5);
}

TEST_F(Commands, HelpNamesEveryCommandAndGivesExamples) {
    const Outcome outcome = lintel({"--help"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("play"), HasSubstr("run"), HasSubstr("bench"),
                                   HasSubstr("render")));
    EXPECT_THAT(lintel({"run", "--help"}).out, AllOf(HasSubstr("--keys"), HasSubstr("Example:")));
}

TEST_F(Commands, PlayWithNoDisplaySaysSo) {
    const Outcome outcome =
        run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR",
             "SDL_VIDEODRIVER=x11", LINTEL_PROGRAM, "play", map});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("there is no display"));
}

}  // namespace
}  // namespace lintel::test
