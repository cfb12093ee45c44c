// Looks, drawings, particles, tints and coloured lights, as scripts use them.
#include "content/pack/pack.hpp"
#include "game/dev_tools.hpp"
#include "support/playground.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

constexpr Pixel bare = Arena::ground_colour;

/// No two of its pixels are alike.
Image card_picture() {
    return paint({8, 4}, [](int x, int y) { return rgba(255 - 30 * x, 80 * y, 7); });
}

/// A game with the sprites `card` and `slab`, and a card at (160, 100).
struct Stage : Scripted {
    explicit Stage(const std::string& objects = "", const std::string& settings = "")
        : Scripted(
              point("npc", "card", 160, 100, {{"sprite", "card"}}) + objects,
              "view.size = '320x240'\n" + settings +
                  "\n[sprites.card]\nimage = 'card.png'\n[sprites.slab]\nimage = 'slab.png'\n") {
        files().write("card.png", card_picture());
        files().write("slab.png", Image({16, 16}, blue));
    }

    Image shot(const std::string& script, std::string_view keys = "") {
        Game game = open("local card = map.find('card') " + script);
        hold(game, keys);
        EXPECT_EQ(brief(game.fault()), "");
        return screenshot(game);
    }
};

Rect bounds_of_colour(const Image& image, Pixel colour) {
    Rect bounds;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.at(x, y) == colour) bounds = bounds.united(Rect::pixel({x, y}));
        }
    }
    return bounds;
}

Image frame_of(Session& session) {
    session.renderer().gather(session.world(), session.camera().view);
    session.renderer().sort();
    return session.draw({});
}

TEST(ThingLooks, WholeScalesAndRightAnglesAreExact) {
    Stage stage;
    const Image card = card_picture();
    EXPECT_EQ(stage.shot("card.scale = 3").cropped({148, 88, 172, 100}),
              paint({24, 12}, [&](int x, int y) { return card.at(x / 3, y / 3); }));
    EXPECT_EQ(stage.shot("card.rotation = 90").cropped({158, 94, 162, 102}),
              paint({4, 8}, [&](int x, int y) { return card.at(y, 3 - x); }));
    EXPECT_EQ(stage.shot("card.rotation = -540 card.scale = 2").cropped({152, 92, 168, 100}),
              paint({16, 8}, [&](int x, int y) { return card.at(7 - x / 2, 3 - y / 2); }));
    EXPECT_EQ(stage.shot("card.rotation = 360"), stage.shot(""));
    EXPECT_EQ(stage.shot("card.scale = 0"), stage.shot("card:remove()"));
    EXPECT_EQ(stage.shot("card.sprite = nil card.color = '#ff0000'"), stage.shot("card:remove()"));
}

TEST(ThingLooks, AColourMultipliesAndAFlashCoversForItsTicks) {
    Stage stage;
    EXPECT_EQ(stage.shot("card.color = '#80ff00'").at(156, 97), rgba(128, 80, 0));
    EXPECT_EQ(stage.shot("card.color = '#00000080'").at(156, 97), rgba(50, 50, 50));
    const std::string flash = "card.color = '#0000ff' card:flash('#00ff00', 3) say('Paused')";
    EXPECT_EQ(bounds_of_colour(stage.shot(flash, "none:2"), green), (Rect{156, 96, 164, 100}));
    EXPECT_EQ(stage.shot(flash, "none:3").at(156, 97), rgba(0, 0, 7));
}

TEST(ThingLooks, ReadBackAsTheyWereSetAndRefuseNonsense) {
    Stage stage;
    EXPECT_EQ(stage.run(R"(print(hero.color, hero.scale, hero.rotation, hero.light_color)
        local it = map.spawn({ class = "npc", x = 9, y = 9, color = "#FF800003", scale = 1.1, rotation = -22.5 })
        print(it.color, it.scale == 1.1, it.rotation)
        it.color, it.scale, it.rotation = nil, nil, 36e10 + 45 print(it.color, it.scale, it.rotation)
        it:remove() it.scale = 2 it:flash() print(it.scale))"),
              "nil 1 0 nil|#ff800003 true -22.5|nil 1 45|nil");
    for (const auto& [script, error] : Props{
             {"hero.color = 'red'", "write it as #rrggbb"},
             {"hero.scale = -1", "scale is -1; make it a number from 0 to 64"},
             {"hero.rotation = 0/0", "rotation is nan"},
             {"hero.flash('#ffffff')", "call a method with a colon"},
             {"draw.sprite('card', 0, 0, { rotaton = 1 })", "did you mean 'rotation'"},
             {"draw.rect(0, 0, 1, 1, nil, { fot = 1 })", "did you mean 'foot'"},
             {"draw.line(0, 0, 1, 1, nil, { width = 0 })", "width is 0"},
             {"draw.circle(0, 0, 1, nil, 5)", "the options are 5"},
             {"draw.item('key', 0, 0, { z = 200 })", "z is 200"},
             {"map.particles(hero, { colour = '#ffffff' })", "did you mean 'color'"},
             {"map.particles(hero, { count = 5000 })", "from 0 to 4096"},
             {"map.particles(hero, { sprite = 'card', size = 3 })", "leave out size"},
             {"map.particles(1, 2)", "the place is not a table"},
             {"screen.tint('dusk')", "write it as #rrggbb"},
         })
        EXPECT_THAT(stage.run(script), HasSubstr(error));
}

TEST(ThingLooks, AnEnlargedPictureShowsThoughItsThingIsFarOutOfView) {
    Stage stage(point("npc", "giant", 280, 230, {{"sprite", "slab"}}));
    Session session = stage.open_session("map.find('giant').scale = 12");
    const Image corner = session.renderer().render(session.world(), {.view = {180, 30, 200, 50}});
    EXPECT_EQ(bounds_of_colour(corner, blue), (Rect{4, 8, 20, 20}));
}

TEST(ThingLooks, TheSwordIsScaledAndTurnedWithTheHero) {
    Stage stage;
    const auto figure = [&](const std::string& look) {
        return bounds_of_colour(stage.shot("hero:place(160, 160) hero:flash('#00ff00', 99) " + look,
                                           "right:1 attack:1 none:7"),
                                green)
            .moved({-161, -160});
    };
    const Rect plain = figure("");
    ASSERT_GT(plain.right, 12);
    EXPECT_EQ(figure("hero.scale = 2"), pixels_of(plain, {2, 2}));
    EXPECT_EQ(figure("hero.rotation = 180").left, -plain.right);
}

TEST(ThingLooks, AColouredHeroKeepsHisSilhouette) {
    Stage stage(point("npc", "wall", 80, 70, {{"sprite", "slab"}, {"solid", "false"}}),
                "view.silhouette = true");
    const Pixel shade = over(silhouette_colour, blue);
    const Rect plain = bounds_of_colour(stage.shot(""), shade);
    ASSERT_FALSE(plain.empty());
    EXPECT_EQ(bounds_of_colour(stage.shot("hero.color = '#ff8080'"), shade), plain);
    const Rect whole = bounds_of_colour(stage.shot("map.find('wall').scale = 3"), shade);
    EXPECT_GT(whole.height(), plain.height());
}

TEST(ThingLooks, AreForgottenWithTheirThings) {
    Session session = Stage().open_session(R"(
        map.find("card"):flash()
        map.particles(hero)
        map.spawn({ class = "npc", x = 9, y = 9, scale = 2 }):remove())");
    EXPECT_EQ(session.world().looks.of_actors.size(), 2U);
    hold(session, "none:32");
    EXPECT_TRUE(session.world().looks.is_empty());
}

TEST(ThingLooks, OfTheHeroLastThroughMapsDeathsAndSaves) {
    Scripted game;
    with_cave(game).with("scripts/game.lua", R"(
        if not flags.is_set then
            flags.is_set = true
            hero.color, hero.scale, hero.rotation, hero.light_color = "#10203040", 1.5, -30, "#ff8000"
        end
        on("tick", function()
            if keys.pressed("attack") then hero.health = 0 end
            if keys.pressed("item") then print(hero.color, hero.scale, hero.rotation, hero.light_color) end
        end))");
    Session session = game.open_session("");
    const auto look_after = [&](const std::string& keys) {
        hold(session, keys + " item:1 none:20");
        return game.take_output();
    };
    const std::string as_set = "#10203040 1.5 -30 #ff8000";
    EXPECT_EQ(look_after("up:40 none:40"), as_set);
    EXPECT_EQ(session.world().map().name, "cave.tmx");
    load(session, encoded(session.game().make_save()));
    EXPECT_EQ(look_after("none:1"), as_set);
    EXPECT_EQ(look_after("attack:1 none:300"), as_set);
    load(session, without_tail(session));
    EXPECT_EQ(look_after("none:1"), as_set);
}

TEST(WorldDrawing, IsSortedWithThingsByFloorAndFoot) {
    Stage stage;
    const auto covers_card = [&](const std::string& call) {
        return stage.shot("on('draw', function() " + call + " end)").at(160, 98) == blue;
    };
    EXPECT_FALSE(covers_card("draw.rect(150, 90, 20, 20, '#0000ff', { foot = 99 })"));
    EXPECT_TRUE(covers_card("draw.rect(150, 90, 20, 20, '#0000ff', { foot = 100 })"));
    EXPECT_TRUE(covers_card("draw.rect(150, 90, 20, 20, '#0000ff', { foot = 95, z = 1 })"));
    EXPECT_FALSE(covers_card("draw.sprite('slab', 160, 99, { z = 0 })"));
    EXPECT_TRUE(covers_card("draw.sprite('slab', 160, 101, { z = 0 })"));
    EXPECT_FALSE(covers_card("draw.line(0, 98, 300, 98, '#0000ff', { z = 0 })"));
    EXPECT_TRUE(covers_card("draw.circle(160, 98, 5, '#0000ff', { z = 0 })"));
}

TEST(WorldDrawing, IsInPixelsOfTheMapAndCanBeCaptured) {
    Scripted game("", "view.size = '64x48'");
    Game open = game.open(R"(
        local picture = draw.capture(function()
            draw.rect(60, 50, 3, 2, "#0000ff", { z = 0 })
            draw.line(2, 3, 9, 5, "#00ff00")
        end)
        on("draw", function() picture() end)
        print(camera.corner()))");
    hold(open, "none:2");
    ASSERT_EQ(game.take_output(), "48 40");
    EXPECT_EQ(bounds_of_colour(screenshot(open), blue), (Rect{12, 10, 15, 12}));
    EXPECT_EQ(bounds_of_colour(screenshot(open), green), (Rect{2, 3, 10, 6}));
}

TEST(WorldDrawing, TakesTheOptionsOfThingsAndSurvivesTheirExtremes) {
    Stage stage;
    EXPECT_EQ(
        stage.shot("card:remove() draw.sprite('card', 160, 100, { scale = 2.5, rotation = 33, "
                   "color = '#ff80ffc0', flash = '#00ff0080' })"),
        stage.shot("card.scale, card.rotation, card.color = 2.5, 33, '#ff80ffc0' "
                   "card:flash('#00ff0080')"));
    EXPECT_EQ(stage.shot("draw.sprite('card', 20, 20, { flip = true })").cropped({16, 16, 24, 20}),
              paint({8, 4}, [](int x, int y) { return card_picture().at(7 - x, y); }));
    EXPECT_EQ(stage
                  .shot(R"(local far = 1 << 20
        draw.line(-far, -far, far, far, "#0000ff", { width = 1024, z = -127, foot = -far })
        draw.circle(0, 0, 65536, "#00ff00", { z = 127, foot = far })
        draw.sprite("card", far, -far, { scale = 64, rotation = 1e15 })
        draw.sprite("card", 9, 9, { scale = 0.001, rotation = 45 })
        map.particles(hero, { speed = 256, gravity = 16, length = 256, ticks = 30000 }))")
                  .at(300, 200),
              green);
}

TEST(Particles, FlyAsTheirOptionsSay) {
    Stage stage;
    const auto bounds = [&](const std::string& options, std::string_view keys) {
        return bounds_of_colour(
            stage.shot(
                "map.particles({ x = 200, y = 150 }, { color = '#00ff00', " + options + " })",
                keys),
            green);
    };
    const std::string one = "count = 1, size = 1, speed = { 2, 2 }, ";
    EXPECT_EQ(bounds(one + "angle = 90", "none:10"), Rect::pixel({200, 170}));
    EXPECT_EQ(bounds(one + "angle = 0, gravity = 0.5, altitude = 5", "none:10"),
              Rect::pixel({220, 170}));
    EXPECT_EQ(bounds(one + "angle = 180, length = 5", "none:10"), (Rect{180, 150, 185, 151}));
    EXPECT_EQ(bounds(one + "angle = 0, ticks = 10", "none:9"), Rect::pixel({218, 150}));
    EXPECT_TRUE(bounds(one + "ticks = 10", "none:10").empty());
    EXPECT_TRUE(bounds(one + "fade = true", "none:1").empty());
    EXPECT_EQ(bounds("count = 999, size = 1, width = 20, height = 10", ""),
              (Rect{190, 145, 210, 155}));
    EXPECT_EQ(bounds("count = 999, size = 1, speed = { 2, 2 }", "none:10"),
              (Rect{180, 130, 221, 171}));
    EXPECT_EQ(bounds_of_colour(
                  stage.shot("map.particles({ x = 200, y = 150 }, { sprite = 'slab' })"), blue),
              (Rect{192, 142, 208, 158}));
}

TEST(Particles, PastTheLimitsEndTheOldestBursts) {
    const auto bursts_after = [](const std::string& script) {
        return Stage().open_session(script).world().looks.bursts;
    };
    const auto many = bursts_after("for n = 1, 1100 do map.particles(hero, { ticks = n }) end");
    ASSERT_EQ(many.size(), Looks::max_bursts);
    EXPECT_EQ(many.back().ticks, 1100U);
    EXPECT_EQ(bursts_after("for n = 1, 9 do map.particles(hero, { count = 4096 }) end").size(), 4U);
}

TEST(ScreenTint, MultipliesTheWorldGraduallyAndLeavesTheDisplay) {
    Stage stage;
    const std::string script = R"(
        on("draw", function() draw.rect(0, 0, 1, 1) draw.rect(1, 0, 1, 1, nil, { z = 0 }) end)
        screen.tint("#ff0000", 10) wait(5) screen.tint(nil))";
    EXPECT_EQ(stage.shot(script, "none:5").at(2, 0), rgba(100, 50, 50));
    EXPECT_THAT(stage.shot(script, "none:10").cropped({0, 0, 3, 1}).pixels,
                ElementsAre(white, red, rgba(100, 0, 0)));
    EXPECT_EQ(stage.shot(script, "none:15").at(2, 0), bare);
    EXPECT_EQ(stage.shot("screen.tint('#0000ff80')").at(2, 0), rgba(50, 50, 100));
}

TEST(ColouredLights, ComeFromMapsAndScriptsAndSurviveAPack) {
    Stage stage(
        point("lamp", "", 40, 200, {{"light", "30"}, {"light_color", "#ff0000"}}) +
        R"(<object type="npc" name="wisp" x="56" y="200"><point/><properties><property name="light" value="40"/>
           <property name="light_color" type="color" value="#ff0000ff"/></properties></object>)");
    const std::string script = "screen.darken(1) hero.light_color = '#00ff00'";
    const Image dark = stage.shot(script);
    EXPECT_EQ(dark.at(24, 202), rgba(100, 0, 50));
    EXPECT_EQ(dark.at(42, 200), rgba(100, 0, 100));
    EXPECT_EQ(dark.at(74, 196), rgba(0, 0, 100));
    EXPECT_EQ(dark.at(92, 58), rgba(0, 100, 0));
    EXPECT_EQ(stage.shot("screen.darken(0.5)").at(74, 196), rgba(50, 50, 100));

    Warnings ignored;
    const std::string pack = write_pack(load_game(stage.save(script), {}, ignored).value()).value();
    Game packed = open_packed(pack, "game.pack", {}, {}).value().as_game();
    EXPECT_EQ(screenshot(packed), dark);

    EXPECT_EQ(stage.run("local wisp = map.find('wisp') wisp.light_color = '#123456' "
                        "print(wisp.light_color) wisp.light_color = nil print(wisp.light_color)"),
              "#123456|#0000ff");
    Game bad = Stage(point("lamp", "", 9, 9, {{"light", "9"}, {"light_color", "warm"}})).open("");
    EXPECT_THAT(warnings_of(bad), HasSubstr("a colour such as #ffa040"));
}

/// Uses every look in turn, and no random numbers.
const char* const showy_script = R"(
    local function colour(n) return ("#%08x"):format(n * 2654435761 % (1 << 32)) end
    screen.darken(0.5)
    every(5, function()
        local now, all = system.ticks(), map.all()
        all[#all + 1] = hero
        local it = all[now // 5 % #all + 1]
        it.color, it.light_color, it.light = colour(now), colour(now + 1), 20
        it.scale, it.rotation = now % 7 / 2, it.rotation + now
        hero:flash(colour(now + 2), now % 60)
        map.particles(it, { color = colour(now + 3), gravity = 0.1, length = now % 4, fade = true })
    end)
    every(40, function() screen.tint(colour(system.ticks()), 30) end)
    on("draw", function() draw.line(hero.x, hero.y, 60, 60, "#ffffff80", { z = 0, width = 2 }) end))";

Scripted& make_showy(Scripted& game, const std::string& script) {
    return make_busy(game).with("scripts/game.lua", script);
}

const std::string small_view = "view.size = '96x80'";

TEST(EveryLook, LeavesTheHashAloneAndIsRestoredByRewindingAndLoading) {
    Scripted plain("", small_view);
    Scripted showy("", small_view);
    make_showy(plain, "");
    make_showy(showy, showy_script);
    for_each_seed(3, [&](Random& random) {
        Session bland = plain.open_session(busy_script);
        Session straight = showy.open_session(busy_script);
        Session other = showy.open_session(busy_script, {.record = LaunchOptions::Record::fully});
        RewindHistory history;
        history.note(other);
        Bot bot(random);
        for (std::uint32_t tick = 1; tick <= 400; ++tick) {
            Keys keys = bot.next(false);
            keys.set(Key::pause, false);
            for (Session* session : {&bland, &straight, &other}) session->step(keys);
            history.note(other);
            ASSERT_EQ(hash_of(straight.world()), hash_of(bland.world())) << tick;
            if (random.between(0, 60) != 0) continue;
            for (int astray = random.between(1, 60); astray > 0; --astray) {
                other.step({Key::left});
                history.note(other);
            }
            history.rewind(other, tick);
            ASSERT_EQ(frame_of(other), frame_of(straight)) << tick;
            Session loaded = open_save(showy.files().path(), encoded(straight.game().make_save()));
            loaded.step({});
            other.step({});
            history.note(other);
            ASSERT_EQ(loaded.renderer().render(loaded.world(), loaded.camera()),
                      other.renderer().render(other.world(), other.camera()))
                << tick;
            history.rewind(other, tick);
        }
        EXPECT_EQ(brief(straight.fault()), "");
        EXPECT_NE(frame_of(straight), frame_of(bland));
    });
}

}  // namespace
}  // namespace lintel::test
