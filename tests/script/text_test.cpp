#include "core/text.hpp"
#include "save/save.hpp"
#include "sim/dialogue.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

std::string page_of(const Session& session) {
    std::string page;
    for (const std::u32string& line : session.world().dialogue.lines_of_page())
        page += utf8_of(line) + "/";
    return page;
}

TEST(TextBox, WrapsPagesAndThenOffersItsChoices) {
    Scripted game("", "view.size = '100x90'");
    Session session = game.open_session(
        R"(print(ask("One two three four five six\n\nseven", { "A", "B", "C" })))");
    EXPECT_EQ(page_of(session), "One two three/four five six//");
    hold(session, "down:1 action:1");
    EXPECT_EQ(page_of(session), "seven/");
    hold(session, "up:1 action:1");
    EXPECT_EQ(game.take_output(), "C 3");
}

TEST(TextBox, TypesAtItsSpeedAndAPressShowsTheRest) {
    Session session = Scripted("", "text.speed = 30").open_session("say('Twelve signs')");
    hold(session, "none:10");
    EXPECT_EQ(letters_shown(session.world()), 5);
    hold(session, "action:1 none:1");
    EXPECT_TRUE(session.world().dialogue.is_typed_out);
    hold(session, "action:1");
    EXPECT_FALSE(session.world().dialogue.is_open());
}

TEST(TextBox, ShowsAPortraitAndMakesRoomForIt) {
    Scripted scripted(point("sign", "", 80, 82, {{"says", "Hi"}, {"portrait", "face.png"}}));
    scripted.files().write("face.png", Image({32, 32}, magenta));
    Game game = scripted.open("");
    hold(game, "action:1");
    EXPECT_EQ(screenshot(game).cropped({12, 135, 44, 167}), Image({32, 32}, magenta));
}

TEST(TextBox, NeverTakesTextForCodeOrMarkup) {
    Scripted game(point("sign", "", 80, 82, {{"says", "%s {1} ]] error() \\n"}}));
    Session session = game.open_session(R"(print(tr("{1} and {2} {3}", "{2}", "%1")))");
    hold(session, "action:1");
    EXPECT_EQ(page_of(session), "%s {1} ]] error() \\n/");
    EXPECT_EQ(game.take_output(), "{2} and %1 {3}");
}

TEST(Fonts, TheBuiltInOneCoversWesternEurope) {
    const Session session = Scripted().open_session("");
    const Font& font = session.world().language().font;
    std::set<std::vector<Pixel>> shapes;
    const std::u32string_view letters =
        U"àâæçèéêëîïôœùûüÿÀÆÇÉŒŸäöüßÄÖÜáíñóúÑ¿¡ãõåøÅØðþÞšžŠŽ€«»„“”‘’–—…?";
    for (const char32_t letter : std::set(letters.begin(), letters.end())) {
        const Picture& picture = session.content().atlas[font.glyph(letter).picture];
        const Pixel* first = picture.pixels;
        std::vector<Pixel> shape(first, first + area(picture.ink.size()));
        shape.push_back(picture.ink.top);
        EXPECT_TRUE(shapes.insert(shape).second) << utf8_of({&letter, 1});
    }
}

TEST(Fonts, ComeFromOutlinesBitmapsOrPictures) {
    const char* script =
        "print(draw.measure('Ж')) on('draw', function() draw.text('Ж', 0, 0, { color = '#ff0000' "
        "}) end)";
    Scripted picture("", "[text]\nfont = 'font.png'\nfont_frame = '4x5'\nfont_letters = 'ЯЖ'");
    picture.files().write("font.png",
                          paint({8, 5}, [](int x, int) { return x == 4 || x == 5 ? white : 0; }));
    Game drawn = picture.open(script);
    EXPECT_EQ(picture.take_output(), "3 5");
    EXPECT_EQ(screenshot(drawn).cropped({0, 0, 2, 5}), Image({2, 5}, red));

    Scripted bitmap("", "text.font = 'tiny.bdf'");
    Game listed =
        bitmap.with("tiny.bdf", read_file(LINTEL_SOURCE_DIR "/tests/fixtures/readers/tiny.bdf"))
            .open(script);
    EXPECT_EQ(bitmap.take_output(), "4 4");
    EXPECT_EQ(screenshot(listed).cropped({0, 0, 3, 1}),
              paint({3, 1}, [](int x, int) { return x == 1 ? Arena::ground_colour : red; }));

    const std::string outline = LINTEL_ROOT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    if (!std::filesystem::exists(outline)) GTEST_SKIP() << "fonts-dejavu-core is not installed";
    Scripted vector("", "text.font_size = 20\ntext.font = '" + outline + "'");
    Game traced = vector.open(script);
    EXPECT_EQ(vector.take_output(), "22 24");
    EXPECT_THAT(screenshot(traced).pixels, testing::Contains(red));
    EXPECT_EQ(warnings_of(traced), "");
}

TEST(Fonts, OneThatCannotBeReadOrLacksALetterIsNamed) {
    EXPECT_THAT(error_of(Scripted("", "text.font = 'a.ttf'").with("a.ttf", "junk").save("")),
                HasSubstr("'a.ttf' is not a font that can be read"));
    Game game = Scripted().open("\nsay('Ж')");
    EXPECT_THAT(warnings_of(game), HasSubstr("map.lua:2: warning: the font has no U+0416"));
}

TEST(Translations, ReachSignsScriptsAndMenusAndThePlayerCanChoose) {
    Scripted game(point("sign", "", 80, 82, {{"says", "Hello"}}));
    game.with(
        "languages/de.toml",
        "name = 'Deutsch'\n[text]\nHello = 'Grüß dich'\n'{1} of {2}' = '{2}: {1}'\nYes = 'Ja'");
    Session session = game.open_session(
        "wait(1) wait(1) print(tr('{1} of {2}', 1, 2), tr('Bye'), ask('?', { 'Yes' }))");
    hold(session,
         "pause:1 up:1 none:1 up:1 action:1 up:1 none:1 up:1 right:1 none:2 pause:1 none:1 pause:1 "
         "none:2");
    EXPECT_THAT(session.world().dialogue.choices, ElementsAre(U"Ja"));
    hold(session, "action:1 none:1 action:1");
    EXPECT_EQ(game.take_output(), "2: 1 Bye Yes 1");
    EXPECT_EQ(page_of(session), "Grüß dich/");
    EXPECT_THAT(error_of(game.save(""), {.settings = {"text.language=fr"}}),
                HasSubstr("there is no language 'fr'; use one of: en, de"));
}

TEST(Menus, SaveLoadAndReturnToTheTitle) {
    Scripted scripted("", "game.title_screen = true");
    Game game = scripted.open("print('begun')");
    EXPECT_EQ(hold(game, "right:5"), (Point{80, 64}));
    EXPECT_EQ(scripted.take_output(), "");
    EXPECT_EQ(
        hold(game, "action:1 right:10 pause:1 down:1 action:1 down:1 action:1 none:3 right:10"),
        (Point{100, 64}));
    EXPECT_TRUE(std::filesystem::exists(scripted.files().path("saves/2.save")));
    EXPECT_EQ(hold(game, "pause:1 up:1 action:1 down:1 action:1 none:2"), (Point{80, 64}));
    EXPECT_EQ(hold(game, "action:1 none:1 action:1 none:2 down:5"), (Point{90, 69}));
    EXPECT_EQ(scripted.take_output(), "begun");
    EXPECT_EQ(brief(game.fault()), "");
}

TEST(Menus, EachCanBeReplaced) {
    const std::vector<std::pair<const char*, const char*>> menus{
        {"title", ""},
        {"pause", "action:1 pause:1"},
        {"inventory", "action:1 pause:1"},
        {"slots", "action:1 pause:1 down:1 action:1"},
        {"options", "down:1 action:1"},
        {"controls", "down:1 action:1 up:1 action:1"}};
    for (const auto& [name, keys] : menus) {
        Scripted game("", "game.title_screen = true");
        game.with(fmt::format("scripts/menus/{}.lua", name),
                  "print('ours') return require('lintel.' .. ...)");
        EXPECT_EQ(game.run("", keys), "ours") << name;
    }
}

TEST(Menus, LabelASaveWithTheMapsTitleInAGameWithNoScripts) {
    Scripted scripted;
    scripted.arena.scene.raw(properties({{"title", "Village"}}));
    const std::string folder = scripted.save("");
    std::filesystem::remove(scripted.files().path("map.lua"));
    Game game = open_game(folder, scripted.options());
    hold(game, "none:1 pause:1 down:1 action:1 none:1 action:1 none:3");
    EXPECT_EQ(decode_heading(read_file(scripted.files().path("saves/1.save"))).value().label,
              "Village");
}

}  // namespace
}  // namespace lintel::test
