#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

/// A world of plain maps, each of its own colour, seen through a view of 96x64.
class Glide : public testing::Test {
protected:
    static constexpr Size view{96, 64};

    /// Maps are named by number, and play starts in `0.tmx`.
    void add(Rect area, const std::string& objects = "", const Props& props = {},
             std::string_view image_attributes = "") {
        const std::size_t index = areas_.size();
        areas_.push_back(area);
        files.write(fmt::format("{}.png", index), Image(area.size(), colour_of(index)));
        files.write(fmt::format("{}.tmx", index),
                    fmt::format(R"(<map width="{}" height="{}" tilewidth="16" tileheight="16">{}
                        <imagelayer {}><image source="{}.png"/></imagelayer>
                        <objectgroup name="Things">{}</objectgroup></map>)",
                                area.width() / 16, area.height() / 16, properties(props),
                                image_attributes, index, objects));
        entries_ += fmt::format(R"({}{{"fileName": "{}.tmx", "x": {}, "y": {}}})",
                                index == 0 ? "" : ",", index, area.left, area.top);
    }

    Game open(Spot hero, GameOptions options = {}) const {
        options.spawn = hero;
        options.view = view;
        return open_game(files.write("land.world", fmt::format(R"({{"maps": [{}]}})", entries_)),
                         options);
    }

    static Pixel colour_of(std::size_t map) { return rgba(255, 1 + 40 * map, 7); }
    Point origin(const Game& game) const { return areas_[std::stoi(game.map())].corner(); }
    Rect seen(const Game& game) const { return Rect::at(game.camera() + origin(game), view); }

    /// Checks each tick's view, and its picture away from the hero. Returns how many of the pixels
    /// that it tried lay on no map.
    int walk(Game& game, Keys keys, int ticks) const {
        int unmapped = 0;
        for (int tick = 0; tick < ticks && !HasFailure(); ++tick) {
            const Rect before = seen(game);
            game.step(keys);
            const Rect now = seen(game);
            const Point middle = where(game.hero()) + origin(game) - Point{0, 6};
            SCOPED_TRACE(testing::Message() << "tick " << game.tick() << ", view " << now);
            EXPECT_TRUE(before.grown(8).contains(now));
            EXPECT_TRUE(now.contains(middle));
            if (now == before) continue;
            const Image frame = screenshot(game);
            for (int index = 0; index < 36; ++index) {
                const Point at{index % 6 * (view.width - 1) / 5, index / 6 * (view.height - 1) / 5};
                const auto map = std::ranges::find_if(
                    areas_, [&](Rect area) { return area.contains(now.corner() + at); });
                unmapped += map == areas_.end() ? 1 : 0;
                if (Rect::pixel(middle).grown(12).contains(now.corner() + at)) continue;
                EXPECT_EQ(frame.at(at.x, at.y),
                          map == areas_.end() ? black : colour_of(map - areas_.begin()))
                    << at;
            }
        }
        return unmapped;
    }

    Scratch files;

private:
    std::vector<Rect> areas_;
    std::string entries_;
};

TEST_F(Glide, CrossesInEachDirectionWithoutAPause) {
    const Rect middle{0, 0, 128, 96};
    add(middle);
    for (const Facing way : all_facings)
        add(middle.moved({step_toward(way).x * 128, step_toward(way).y * 96}));
    struct Case {
        Key key;
        Spot from;
        Point camera;
    };
    for (const auto& [key, from, camera] :
         {Case{Key::right, {123, 48}, {0, 16}}, Case{Key::left, {5, 48}, {32, 16}},
          Case{Key::down, {64, 96}, {16, 0}}, Case{Key::up, {64, 12}, {16, 32}}}) {
        Game game = open(from);
        const Point start = where(game.hero());
        EXPECT_EQ(walk(game, {key}, 20), 0);
        EXPECT_NE(game.map(), "0.tmx");
        EXPECT_EQ(squared_distance(where(game.hero()) + origin(game), start), 20 * 20);
        EXPECT_EQ(game.camera(), camera);
    }
}

TEST_F(Glide, TurnsBackAndRoundsACornerOverAMapNeverEntered) {
    for (const Point corner : {Point{0, 0}, Point{128, 0}, Point{128, -96}, Point{0, -96}})
        add(Rect::at(corner, {128, 96}));
    Game game = open({123, 12});
    walk(game, {Key::right}, 8);
    EXPECT_EQ(game.map(), "1.tmx");
    walk(game, {Key::left}, 5);
    EXPECT_EQ(game.map(), "0.tmx");
    walk(game, {Key::up}, 4);
    walk(game, {Key::right}, 3);
    walk(game, {Key::up}, 4);
    EXPECT_EQ(game.map(), "2.tmx");
    walk(game, {}, 12);
    EXPECT_EQ(game.camera(), (Point{0, 32}));
}

TEST_F(Glide, KeepsToMapsThatAreOutOfLine) {
    add({0, 0, 128, 96});
    add({128, -48, 256, 96});
    Game game = open({123, 14});
    EXPECT_EQ(walk(game, {Key::right}, 25), 0);
    EXPECT_EQ(game.camera(), (Point{0, 30}));
}

TEST_F(Glide, ASmallMapStaysWhileItIsInViewAndUnderTheOneInPlay) {
    add({0, 0, 48, 48});
    add({32, 0, 80, 48});
    Game game = open({43, 30});
    hold(game, "right:30");
    EXPECT_EQ(game.camera(), (Point{-24, -8}));
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(23, 10), colour_of(0));
    EXPECT_EQ(frame.at(24, 10), colour_of(1));
}

TEST_F(Glide, JoinsAScrollBothWays) {
    add({0, 0, 96, 64}, "", {{"camera", "rooms"}});
    add({96, 0, 224, 64});
    Game game = open({91, 40});
    walk(game, {Key::right}, 8);
    walk(game, {Key::left}, 5);
    walk(game, {}, 30);
    EXPECT_EQ(game.map(), "0.tmx");
    EXPECT_EQ(game.camera(), Point{});
}

TEST_F(Glide, CatchesUpWithAHeroFasterThanItself) {
    add({0, 0, 128, 64});
    add({128, 0, 1024, 64});
    Game game = open({120, 40}, {.settings = {"rules.speed=12"}});
    hold(game, "right:12");
    EXPECT_EQ(game.hero().x - game.camera().x, 48);
}

TEST_F(Glide, GoesOnToAScriptsFocusWhilePlayIsPaused) {
    add({0, 0, 128, 64});
    add({128, 0, 384, 64});
    files.write("1.lua", "camera.look_at({x = 200, y = 32}, 2) say('There!')");
    Game game = open({123, 40});
    hold(game, "right:5");
    for (int tick = 1; tick <= 33; ++tick) {
        game.step({});
        ASSERT_EQ(game.camera().x, std::min(-96 + 8 * tick, 152));
    }
}

TEST_F(Glide, EndsAtADoor) {
    add({0, 0, 128, 64});
    add({128, 0, 512, 64},
        box("door", {6, 0, 16, 64}, "", {{"to", "far"}}) + point("", "far", 300, 40));
    Game game = open({123, 40}, {.settings = {"rules.fade=1"}});
    hold(game, "right:7 none:2");
    EXPECT_EQ(game.camera().x, 300 - 48);
}

TEST_F(Glide, BothMapsDrawTheHeroAsHeIsNow) {
    add({0, 0, 128, 64});
    add({128, 0, 256, 64});
    files.write("1.png", Image({128, 64}, colour_of(0)));
    Game crossing = open({123, 40});
    Game within = open({59, 40});
    for (Game* game : {&crossing, &within}) hold(*game, "right:5 up:1 attack:3");
    const auto figure = [](Game& game) {
        return screenshot(game).cropped(
            Rect::standing_on(where(game.hero()) - game.camera(), {40, 32}));
    };
    EXPECT_EQ(crossing.map(), "1.tmx");
    EXPECT_EQ(figure(crossing), figure(within));
}

TEST_F(Glide, TheMapLeftKeepsItsDarknessAndParallax) {
    add({0, 0, 128, 64}, "", {{"darkness", "0.5"}}, R"(parallaxx="0.5" offsetx="-80")");
    add({128, 0, 256, 64});
    Game game = open({123, 40});
    const Pixel dimmed = screenshot(game).at(0, 0);
    EXPECT_NE(dimmed, colour_of(0));
    hold(game, "right:5 none:2");
    // The picture ends at x = 48, and slides by half of the eye's 97.
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(47, 0), dimmed);
    EXPECT_EQ(frame.at(48, 0), black);
    EXPECT_EQ(frame.at(95, 0), colour_of(1));
}

TEST_F(Glide, GoesOnFromASaveOrAKeyframe) {
    add({0, 0, 128, 96});
    add({128, 0, 256, 96});
    Game game = open({123, 40}, {.save_folder = files.path("saves")});
    hold(game, "right:9");
    ASSERT_TRUE(game.save("1"));
    const Image frame = screenshot(game);
    ScriptedWorld& scripted = Session::of(game).game();
    const ScriptedWorld::Keyframe keyframe = scripted.keyframe();
    hold(game, "right:20");
    scripted.restore(keyframe);
    Game loaded = open({123, 40}, {.save_folder = files.path("saves"), .load = "1"});
    for (Game* resumed : {&game, &loaded}) {
        EXPECT_EQ(screenshot(*resumed), frame);
        walk(*resumed, {Key::down}, 3);
    }
    EXPECT_EQ(loaded.camera(), game.camera());
    EXPECT_EQ(loaded.hash(), game.hash());
}

}  // namespace
}  // namespace lintel::test
