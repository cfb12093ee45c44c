#include <clocale>
#include <locale>

#include "apps/common/play/play.hpp"
#include "support/check.hpp"
#include "support/encodings.hpp"
#include "support/process.hpp"
#include "support/random_scene.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* fixtures = LINTEL_SOURCE_DIR "/tests/fixtures/one-scene/";

/// What `run --trace --actors --draw-list` prints, less the map's name, and some of the frames.
std::pair<std::vector<std::string>, std::vector<Image>> trace_of(const std::string& path) {
    Game game = open_game(path, {.view = Size{96, 64}});
    Random random(3);
    RandomPlayer player(random);
    std::vector<std::string> lines;
    std::vector<Image> frames;
    for (int tick = 0; tick < 600; ++tick) {
        lines.push_back(replaced(state_line(game, true, true, true), game.map(), ""));
        if (tick % 20 == 0) frames.push_back(screenshot(game));
        game.step(player.next());
    }
    return {lines, frames};
}

std::string with_every(std::string text, std::string_view old_part, std::string_view new_part) {
    EXPECT_THAT(text, HasSubstr(old_part));
    for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos;
         at += new_part.size()) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

class OneScene : public testing::TestWithParam<const char*> {
protected:
    static std::string text() {
        return read_file((fs::path(fixtures) / GetParam()).generic_string());
    }

    /// Saves the scene in a folder with an awkward name, and its image as `image`.
    std::string save(const std::string& scene, const std::string& image = "tiles.png") const {
        files_.write("mes cartes/été/" + image, read_file(fs::path(fixtures) / "tiles.png"));
        return files_.write(fmt::format("mes cartes/été/{}", GetParam()), scene);
    }

    static void expect_same_trace(const std::string& path) {
        static const auto expected = trace_of((fs::path(fixtures) / "scene.tmx").generic_string());
        const auto [lines, frames] = trace_of(path);
        EXPECT_EQ(lines, expected.first);
        EXPECT_TRUE(frames == expected.second);
    }

    static bool is_xml() { return std::string_view(GetParam()).ends_with(".tmx"); }

private:
    Scratch files_;
};

TEST_P(OneScene, GivesTheSameTraceAndPixelsInEveryFormat) {
    const std::string path = (fs::path(fixtures) / GetParam()).generic_string();
    Game game = open_game(path);
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_EQ(hold(game, "right:60"), (Point{59, 28}));
    EXPECT_EQ(actor_named(game, "bat").health, 7);
    expect_same_trace(path);
}

TEST_P(OneScene, TakesAByteOrderMarkAndCrlf) {
    expect_same_trace(save("\xef\xbb\xbf" + with_every(text(), "\n", "\r\n")));
}

TEST_P(OneScene, TakesBackslashesSpacesAndAccentsInPaths) {
    const std::string path =
        is_xml() ? R"(..\mon art\forêt.png)" : R"(..\\mon art\\for\u00eat.png)";
    expect_same_trace(save(replaced(text(), "tiles.png", path), "../mon art/forêt.png"));
}

TEST_P(OneScene, FindsANameInTheWrongCaseWithAWarning) {
    const std::string path = save(replaced(text(), "tiles.png", "art/Forêt.PNG"), "Art/FORÊT.png");
    Game game = open_game(path);
    EXPECT_THAT(warnings_of(game), HasSubstr("make the letter case agree"));
    expect_same_trace(path);
}

TEST_P(OneScene, FindsANameWhoseAccentsAreStoredApart) {
    expect_same_trace(save(replaced(text(), "tiles.png", "for\u00eat.png"), "fore\u0302t.png"));
}

TEST_P(OneScene, GoesByTheImageAndNotItsStatedSize) {
    if (is_xml()) {
        expect_same_trace(
            save(replaced(text(), R"(width="48" height="32")", R"(width="16" height="16")")));
    } else if (text().find("imagewidth") != std::string::npos) {
        expect_same_trace(save(replaced(text(), R"("imagewidth": 48)", R"("imagewidth": 16)")));
    } else {
        expect_same_trace(save(
            replaced(text(), R"("tileGridSize")", R"("pxWid": 16, "__cWid": 1, "tileGridSize")")));
    }
}

TEST_P(OneScene, TakesNumbersAndFlagsTypedAsStrings) {
    expect_same_trace(save(
        is_xml()
            ? with_every(with_every(text(), R"("int")", R"("string")"), R"("bool")", R"("string")")
            : with_every(with_every(text(), ": 16", R"(: "16")"), ": true", R"(: "true")")));
}

INSTANTIATE_TEST_SUITE_P(Formats, OneScene, testing::Values("scene.tmx", "scene.tmj", "scene.ldtk"),
                         [](const auto& format) {
                             return fs::path(format.param).extension().string().substr(1);
                         });

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

/// Makes German, with its decimal comma, the locale of C and C++ alike.
class GermanLocale : public testing::Test {
protected:
    void SetUp() override {
        SKIP_ON_WINDOWS("localedef");
        run({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locales_.path("de_DE")});
        set_variable("LOCPATH", locales_.path());
        if (std::setlocale(LC_ALL, "de_DE") == nullptr)
            GTEST_SKIP() << "localedef cannot make a German locale";
        // Not by name, for which the C library leaks its search path.
        std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
        ASSERT_EQ(std::to_string(0.5), "0,500000");
    }

    void TearDown() override {
        std::locale::global(std::locale::classic());
        set_variable("LOCPATH", "");
    }

private:
    Scratch locales_;
};

TEST_F(GermanLocale, LeavesFractionsAsTheyAre) {
    const Scratch files;
    files.write("white.png", Image({16, 16}, white));
    files.write(
        "a.tmx",
        R"(<map width="4" height="4" tilewidth="16" tileheight="16"><imagelayer opacity="0.5"><image source="white.png"/>
        </imagelayer><objectgroup><object type="hero" x="10.5" y="40"/></objectgroup></map>)");
    files.write("a.tmj", R"({"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "imagelayer", "opacity": 0.5, "image": "white.png"},
        {"type": "objectgroup", "objects": [{"type": "hero", "x": 10.5, "y": 40}]}]})");
    for (const char* map : {"a.tmx", "a.tmj"}) {
        files.write("lintel.toml", fmt::format("game.start = '{}'\nrules.speed = 0.5\n", map));
        Game game = open_game(files.path());
        EXPECT_EQ(hold(game, "right:1"), (Point{11, 40})) << map;
        EXPECT_EQ(hold(game, "right:1"), (Point{11, 40})) << map;
        EXPECT_EQ(render(files.path(map), true).at(0, 0), rgba(255, 255, 255, 128)) << map;
    }
}

}  // namespace
}  // namespace lintel::test
