#include "lintel/simulation.hpp"

#include "apps/common/play/play.hpp"
#include "content/pack/pack.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "support/examples.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

Simulation simulate(const std::string& path, const SimulationOptions& options = {}) {
    auto opened = Simulation::open(path, options);
    if (!opened) throw std::runtime_error(describe(opened.error(), "error"));
    return std::move(*opened);
}

void paint_row(const Quad& quad, int y, Pixel* out) {
    const Bitmap* bitmap = quad.bitmap;
    const Pixel* in =
        bitmap != nullptr
            ? &bitmap->pixels[(quad.source.y + y) * bitmap->size.width + quad.source.x]
            : nullptr;
    for (int x = 0; x < quad.size.width; ++x) {
        Pixel source = in != nullptr ? in[x] : white;
        if (quad.colour != white) source = multiplied(source, quad.colour);
        if (source != 0) out[x] = source >= black ? source : over(source, out[x]);
    }
}

/// By the rule that `Quad` states. It throws if one reaches outside the view or its bitmap.
Image painted(Simulation& simulation, const DrawListOptions& options = {}) {
    Image frame(simulation.view(), magenta);
    for (const Quad& quad : simulation.draw_list(options)) {
        const Rect from = Rect::at(quad.source, quad.size);
        const Bitmap* bitmap = quad.bitmap;
        if (from.empty() || !frame.bounds().contains(Rect::at(quad.corner, quad.size)) ||
            (bitmap != nullptr && !Rect::at({}, bitmap->size).contains(from)))
            throw std::out_of_range("a quad is out of bounds");
        for (int y = 0; y < quad.size.height; ++y)
            paint_row(quad, y, &frame.at(quad.corner.x, quad.corner.y + y));
    }
    return frame;
}

/// The same game, opened both ways.
struct Twins {
    explicit Twins(const std::string& path, const SimulationOptions& options = {})
        : game(open_game(path, {options.spawn, options.view, options.settings})),
          simulation(simulate(path, options)) {}

    void step(Keys keys) {
        game.step(keys);
        simulation.step(keys);
    }
    void hold(std::string_view script) {
        const KeyScript keys = KeyScript::parse(script).value();
        for (std::uint32_t tick = 0; tick < keys.length(); ++tick) step(keys.after(tick));
    }
    bool look_alike() { return painted(simulation) == screenshot(game); }

    Game game;
    Simulation simulation;
};

std::string summary_of(const auto& played) {
    std::vector<ActorInfo> all = played.actors();
    all.push_back(played.hero());
    std::string text = fmt::format("{} {} {},{} {}", played.tick(), played.map(), played.camera().x,
                                   played.camera().y, played.hash());
    for (const ActorInfo& actor : all)
        text += fmt::format(" {}:{},{},{},{}", actor.name, actor.x, actor.y, actor.z, actor.health);
    return text;
}

TEST(Simulation, PlaysAndDrawsEachExamplesTourAsAGameDoes) {
    for (const std::string& folder : example_games()) {
        Twins twins(folder, {});
        const std::string tour = read_file(folder + "/tour.txt");
        for (const std::string_view line : split(tour, "\n")) {
            if (!line.starts_with("keys ")) continue;
            // Only a game has the menu, and more than one player.
            if (line.find("pause") != line.npos || line.find('|') != line.npos) break;
            twins.hold(line.substr(line.find(' ')));
            ASSERT_EQ(summary_of(twins.simulation), summary_of(twins.game)) << folder << line;
            ASSERT_TRUE(twins.look_alike()) << folder << line;
        }
        EXPECT_GT(twins.simulation.tick(), 0U) << folder;
        EXPECT_THAT(twins.simulation.take_warnings(), IsEmpty()) << folder;
    }
}

TEST(Simulation, KeepsAGamesHashUnderRandomKeys) {
    Random random(7);
    for (const char* name : {"enemies", "doors", "world", "items", "rooms"}) {
        Twins twins(examples_folder + name);
        Keys keys;
        for (int tick = 0; tick < 3000; ++tick) {
            if (random.percent(20))
                keys.set(static_cast<Key>(random.between(0, static_cast<int>(Key::item))),
                         random.percent(40));
            twins.step(keys);
            ASSERT_EQ(twins.simulation.hash(), twins.game.hash()) << name << " at " << tick;
        }
    }
}

TEST(Simulation, DrawsBothMapsOfAScrollOrAGlide) {
    for (const char* mode : {"camera.mode=rooms", "camera.mode=follow"}) {
        Twins twins(examples_folder + "world", {.view = Size{96, 64}, .settings = {mode}});
        twins.hold("right:71");
        for (int tick = 0; tick < 30; tick += 3) {
            twins.hold("right:3");
            ASSERT_TRUE(twins.look_alike()) << mode << tick;
        }
        EXPECT_EQ(twins.simulation.map(), "shore.tmx");
    }
}

TEST(Simulation, GivesAHurtActorABitmapOfItsOwn) {
    Arena arena({4, 4});
    arena.add(point("enemy", "", 32, 40));
    Twins twins(arena.save(), {.spawn = Spot{16, 40}, .view = Size{64, 64}});
    for (int tick = 0; tick < 30; ++tick) {
        twins.step({Key::right});
        ASSERT_TRUE(twins.look_alike()) << tick;
    }
    EXPECT_LT(twins.simulation.hero().health, 12);
}

TEST(Simulation, GivesTheHiddenPartOfASilhouette) {
    Arena arena({4, 4});
    arena.floor(1, {2, 0, 4, 4});
    const SimulationOptions options{Spot{32, 40}, Size{64, 64}, {"view.silhouette=true"}};
    Twins twins(arena.save(), options);
    Simulation plain = simulate(arena.save(), {options.spawn, options.view});
    EXPECT_TRUE(twins.look_alike());
    EXPECT_NE(painted(twins.simulation), painted(plain));
}

TEST(Simulation, GivesDarknessToWithinOneLevel) {
    Scene scene({6, 6});
    scene.raw(properties({{"darkness", "0.8"}})).filled_layer("Ground", scene.plain_tile(yellow));
    Twins twins(scene.save(), {.spawn = Spot{20, 48}, .view = Size{96, 96}});
    const Image ours = painted(twins.simulation);
    const Image theirs = screenshot(twins.game);
    EXPECT_EQ(ours.at(90, 90), rgba(51, 51, 0));
    EXPECT_EQ(ours.at(30, 42), yellow);
    for (std::size_t at = 0; at < 4 * ours.pixels.size(); ++at) {
        ASSERT_NEAR(channel(ours.pixels[at / 4], at % 4), channel(theirs.pixels[at / 4], at % 4), 1)
            << at / 4;
    }
}

TEST(Simulation, GivesThePageOfTheTextBoxAndCanLeaveTheBoxOut) {
    Arena arena;
    arena.add(point("sign", "", 80, 76, {{"says", "Café&#10;two&#10;three&#10;four"}}));
    Twins twins(arena.save(), {.spawn = Spot{80, 64}});
    Simulation& simulation = twins.simulation;
    EXPECT_EQ(simulation.dialogue(), "");
    twins.hold("action:1 none:1");
    EXPECT_EQ(simulation.dialogue(), "Café\ntwo\nthree");
    EXPECT_TRUE(twins.look_alike());
    EXPECT_NE(painted(simulation).at(160, 160), Arena::ground_colour);
    EXPECT_EQ(painted(simulation, {.display = false}).at(160, 160), Arena::ground_colour);
    twins.hold("action:1 none:1");
    EXPECT_EQ(simulation.dialogue(), "four");
    twins.hold("action:1 none:1");
    EXPECT_EQ(simulation.dialogue(), "");
}

TEST(Simulation, KeepsEachBitmapWhereItIsThroughDoorsAndMoves) {
    Simulation first = simulate(examples_folder + "doors");
    std::map<const Bitmap*, std::vector<Pixel>> uploaded;
    const auto upload = [&](Simulation& simulation) {
        for (const Quad& quad : simulation.draw_list()) {
            if (const Bitmap* bitmap = quad.bitmap)
                uploaded.try_emplace(bitmap, bitmap->pixels.begin(), bitmap->pixels.end());
        }
    };
    upload(first);
    const std::size_t count = uploaded.size();
    Simulation second = std::move(first);
    upload(second);
    EXPECT_EQ(uploaded.size(), count);
    const std::string start = second.map();
    const std::string tour = read_file(examples_folder + "doors/tour.txt");
    for (const std::string_view line : split(tour, "\n")) {
        if (!line.starts_with("keys ") || second.map() != start) continue;
        const KeyScript keys = KeyScript::parse(line.substr(line.find(' '))).value();
        for (std::uint32_t tick = 0; tick < keys.length(); ++tick) second.step(keys.after(tick));
        upload(second);
    }
    EXPECT_NE(second.map(), start);
    EXPECT_GT(uploaded.size(), count);
    for (const auto& [bitmap, pixels] : uploaded)
        EXPECT_EQ(std::vector(bitmap->pixels.begin(), bitmap->pixels.end()), pixels);
}

TEST(Simulation, WarnsThatItRunsNoScriptsAndHasNoMenu) {
    Scripted game("", "game.title_screen = true");
    Simulation simulation = simulate(game.save("hero.x = 200"));
    const std::vector<Diagnostic> warnings = simulation.take_warnings();
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(warnings[0].message, HasSubstr("does not run this game's scripts"));
    simulation.step({Key::pause, Key::right});
    simulation.step({Key::right});
    EXPECT_EQ(simulation.hero().x, 82);
    EXPECT_THAT(simulation.take_warnings(), IsEmpty());
}

TEST(Simulation, OpensAPackedGame) {
    const Scratch scratch;
    Warnings warnings;
    const std::string folder = examples_folder + "bridge";
    const std::string pack = scratch.write(
        pack_file_name, write_pack(load_content(folder, {}, warnings).value()).value());
    Simulation packed = simulate(pack, {.view = Size{100, 80}});
    Simulation loose = simulate(folder, {.view = Size{100, 80}});
    EXPECT_EQ(summary_of(packed), summary_of(loose));
    EXPECT_EQ(painted(packed), painted(loose));
}

TEST(Simulation, RefusesWhatAGameRefusesInTheSameWords) {
    const std::string bridge = examples_folder + "bridge";
    const std::vector<std::pair<std::string, SimulationOptions>> cases{
        {bridge + "/none.tmx", {}},
        {bridge, {.view = Size{0, 100}}},
        {bridge, {.spawn = Spot{0, 0, 1000}}},
        {bridge, {.settings = {"rules.nonsense=1"}}}};
    for (const auto& [path, options] : cases) {
        const Result<Simulation> opened = Simulation::open(path, options);
        ASSERT_FALSE(opened);
        EXPECT_THAT(error_of(path, {options.spawn, options.view, options.settings}),
                    HasSubstr(opened.error().message));
    }
}

}  // namespace
}  // namespace lintel::test
