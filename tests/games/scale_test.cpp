#include <fmt/format.h>
#include "support/checking.hpp"
#include "support/enlarged.hpp"
#include "support/examples.hpp"
#include "support/process.hpp"
#include "support/puzzle_dungeon.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

std::string scale_setting(double factor) {
    return fmt::format("rules.scale={}", factor);
}

/// After each line of keys in a tour: the map, and the hero's floor, health and items.
std::vector<std::string> stages_of_tour(const std::string& game, const std::string& tour,
                                        const Settings& settings) {
    Session session = open_session(game, {.settings = settings});
    std::vector<std::string> stages;
    for (const std::string_view line : split(tour, "\n")) {
        if (!line.starts_with("keys ")) continue;
        hold_together(session, line.substr(line.find(' ')));
        const World& world = session.world();
        std::string stage = fmt::format("{}: {} z={} health={}", line, world.map().name,
                                        world.hero().z, world.hero().health);
        for (const Item& item : std::span(world.content().items).subspan(1)) {
            if (const int count = count_of(session, item.name); count > 0)
                stage += fmt::format(" {}:{}", item.name, count);
        }
        stages.push_back(stage);
    }
    return stages;
}

class EnlargedExamples : public testing::TestWithParam<int> {};

TEST_P(EnlargedExamples, PlayTheirToursAndGetTheirVerdicts) {
    const Settings settings{scale_setting(GetParam())};
    for (const std::string& game : example_games()) {
        const Scratch copy;
        enlarge(game, GetParam(), copy);
        const std::string tour = read_file(game + "/tour.txt");
        EXPECT_EQ(stages_of_tour(copy.path(), tour, settings), stages_of_tour(game, tour, {}))
            << game;
        const check::Report usual = check::check_game(game, {});
        const check::Report large = check::check_game(copy.path(), {settings});
        EXPECT_EQ(large.verdict, usual.verdict) << game;
        EXPECT_EQ(large.findings.size(), usual.findings.size()) << game;
    }
}
INSTANTIATE_TEST_SUITE_P(Scale, EnlargedExamples, testing::Values(2, 3, 4));

TEST(Scale, ADungeonGetsTheSameVerdictWithTilesOfAnySize) {
    constexpr std::array factors{0.5, 1.5, 2.0, 4.0};
    for (std::size_t seed = 0; seed < 16; ++seed) {
        Random random(seed);
        const PuzzleDungeon dungeon(random);
        const double factor = factors[seed % factors.size()];
        const std::filesystem::path map = dungeon.path;
        const Scratch copy;
        enlarge(map.parent_path(), factor, copy);
        Settings settings = dungeon.settings;
        settings.push_back(scale_setting(factor));
        EXPECT_EQ(check::check_game(copy.path(map.filename().string()), {settings}).verdict,
                  check::check_game(map, {dungeon.settings}).verdict)
            << "seed " << seed << " at " << factor << "\n"
            << dungeon.description;
    }
}

TEST(Scale, ABareMapIsFittedToItsTilesAndAGameIsNot) {
    Arena arena({40, 30});
    arena.add(point("hero", "", 80, 64));
    const std::filesystem::path map = arena.save();
    for (const int tile : {8, 24, 32, 48, 64}) {
        const Scratch copy;
        enlarge(map.parent_path(), tile / 16.0, copy);
        Session bare = open_session(copy.path("map.tmx"));
        hold(bare, "right:32");
        EXPECT_EQ(bare.world().hero().foot(), (Point{7 * tile, 4 * tile}));
        EXPECT_EQ(bare.world().hero().box, (Size{tile * 10 / 16, tile * 12 / 16}));
        EXPECT_EQ(bare.content().view, (Size{20 * tile, tile * 180 / 16}));

        copy.write("lintel.toml", "game.start = 'map.tmx'");
        EXPECT_EQ(open_session(copy.path()).content().view, (Size{320, 180}));
        EXPECT_EQ(open_session(copy.path("map.tmx")).content().view, (Size{320, 180}));
    }
}

TEST(Scale, MultipliesTheDefaultsButNotWhatIsStated) {
    Scripted game(
        "",
        "rules.scale = 3\nrules.preset = 'oracle'\nrules.speed = 2\nitems.bow.range = 100\n"
        "[items.dart]\nuse = 'shoot'\n");
    const Session session = game.open_session("");
    const Content& content = session.content();
    const auto item = [&](const char* name) { return content.item(*content.item_called(name)); };
    EXPECT_EQ(content.rules.speed, Fixed::pixels(2));
    EXPECT_EQ(content.rules.hero_box, (Size{36, 36}));
    EXPECT_EQ(content.rules.stairs_speed, Rules::oracle().stairs_speed);
    EXPECT_EQ(item("bow").range, 100);
    EXPECT_EQ(item("bow").speed, Fixed::pixels(9));
    EXPECT_EQ(item("dart").range, 480);
    EXPECT_EQ(item("tonic").speed, Fixed{384});
    EXPECT_EQ(
        game.run("print(screen.scale, screen.width, hero.light, select(2, draw.measure('')))"),
        "3.0 960 72 36");
}

TEST(Scale, APackAndASaveKeepIt) {
    const Scratch copy;
    enlarge(examples_folder + "oracle", 3, copy);
    const Scratch packed;
    const std::string setting = scale_setting(3);
    ASSERT_EQ(lintel({"pack", copy.path(), "--set", setting, "--target", own_target, "-o",
                      packed.path("game")})
                  .status,
              0);
    const GameOptions options{.settings = {setting}, .save_folder = packed.path("saves")};
    Game source = open_game(copy.path(), options);
    Game pack = open_game(packed.path("game"));
    for (Game* game : {&source, &pack}) hold(*game, "up:40");
    ASSERT_TRUE(source.save("1"));
    GameOptions loading = options;
    loading.load = "1";
    Game loaded = open_game(copy.path(), loading);
    for (Game* game : {&source, &pack, &loaded}) hold(*game, "up+left:200");
    EXPECT_EQ(pack.hash(), source.hash());
    EXPECT_EQ(loaded.hash(), source.hash());
}

/// The widest gap between their boxes across which a swing hurts an enemy.
int reach_of_sword(Size hero, Facing way) {
    const Rect body = Rect::standing_on({160, 150}, hero);
    for (int gap = 28;; --gap) {
        const Rect enemy = Rect::standing_on({160, 150 - hero.height / 2 + 6}, {16, 12});
        const Point foot =
            Point{160, enemy.bottom} + step_toward(way) * (gap - gap_between(body, enemy, way));
        Arena arena;
        arena.add(point("hero", "", 160, 150, {{"facing", std::string(name_of(way))}}) +
                  point("enemy", "target", foot.x, foot.y));
        Game game =
            open_game(arena.save(),
                      {.settings = {fmt::format("rules.hero_box={}x{}", hero.width, hero.height)}});
        hold(game, "attack:1 none:17");
        if (actor_named(game, "target").health < 4 || gap == 0) return gap;
    }
}

TEST(Sword, ReachesAsFarPastALargeBoxAsPastTheUsualOne) {
    for (const Facing way : all_facings) {
        const int usual = reach_of_sword({10, 12}, way);
        EXPECT_GE(usual, 19) << way;
        EXPECT_EQ(reach_of_sword({64, 48}, way), usual) << way;
    }
}

/// The letters on screen, each as the rectangle of its ink.
std::vector<Rect> letters_on_screen(const Session& session) {
    const World& world = session.world();
    std::vector<Rect> letters;
    for (const Mark& mark : world.scene.canvas) {
        for (const auto& [letter, glyph] : world.language().font.glyphs) {
            // Counts have shadows, which they overlap.
            if (letter <= U'9' || letter > U'z' || glyph.picture != mark.picture) continue;
            const Rect ink = world.content().atlas[glyph.picture].ink;
            letters.push_back(
                Rect{0, ink.top, glyph.advance, ink.bottom}.moved(mark.area.corner()));
        }
    }
    return letters;
}

void expect_legible(const Session& session, std::string_view menu) {
    const std::vector<Rect> letters = letters_on_screen(session);
    EXPECT_GT(letters.size(), 8U) << menu;
    for (const Rect letter : letters) {
        const auto overlaps = [&](Rect other) { return other.overlaps(letter); };
        ASSERT_TRUE(Rect::at({}, session.content().view).contains(letter))
            << menu << ": " << letter;
        ASSERT_EQ(std::ranges::count_if(letters, overlaps), 1) << menu << ": " << letter;
    }
}

TEST(Menus, NoLetterIsCutOffOrCoveredAtAnyScaleOrSizeOfFont) {
    const std::string large_font =
        "[text]\nfont = 'font.png'\nfont_frame = '14x24'\nfont_letters = "
        "'abcdefghijklmnopqrstuvwxyz'";
    for (const std::string& settings : {std::string("rules.scale = 0.5"),
                                        {"rules.scale = 1.5"},
                                        {"rules.scale = 4"},
                                        large_font}) {
        SCOPED_TRACE(settings);
        Scripted game("", settings);
        game.files().write(
            "font.png", paint({14 * 26, 24}, [](int x, int) { return x % 14 < 10 ? white : 0; }));
        Session session = game.open_session("");
        hold(session, "pause:1 none:3");
        expect_legible(session, "pause");
        hold(session, "down:1 none:3 action:1 none:3");
        expect_legible(session, "slots");
        hold(session, "attack:1 none:3 down:1 none:3 down:1 none:3 action:1 none:3");
        expect_legible(session, "options");
        hold(session, "up:1 none:3 action:1 none:3");
        expect_legible(session, "controls");
    }
}

}  // namespace
}  // namespace lintel::test
