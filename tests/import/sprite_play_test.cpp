#include "content/pack/pack.hpp"
#include "import/load.hpp"
#include "support/aseprite_writer.hpp"
#include "support/check.hpp"
#include "support/reader_trial.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

constexpr int mark = 77;

/// Frames of 4x4 in a grid. Each pixel holds its frame's number and its own column in the frame.
Image numbered_frames(Size grid) {
    return paint({grid.width * 4, grid.height * 4},
                 [&](int x, int y) { return rgba(y / 4 * grid.width + x / 4, x % 4, mark); });
}

/// Four numbered frames, of 50, 100, 150 and 200 ms.
std::string numbered_aseprite(std::vector<std::string> markup) {
    markup.push_back(ase::layer());
    std::vector<ase::FrameDef> frames{{markup}, {}, {}, {}};
    for (int index = 0; index < 4; ++index) {
        frames[index].chunks.push_back(ase::cel({.at = {-4 * index, 0}}, numbered_frames({4, 1})));
        frames[index].duration_ms = 50 * (index + 1);
    }
    return ase::file({.size = {4, 4}}, frames);
}

/// Where the hero's numbered frame is drawn, from its foot point.
Rect drawn_bounds(Game& game) {
    const Image view = screenshot(game);
    Rect bounds;
    for (int y = 0; y < view.size.height; ++y) {
        for (int x = 0; x < view.size.width; ++x) {
            if (channel(view.at(x, y), 2) == mark) bounds = bounds.united(Rect::at({x, y}, {1, 1}));
        }
    }
    return bounds.moved(game.camera() - where(game.hero()));
}

/// The hero's frame after `keys`, such as "2" or "2 mirrored".
std::string shown_after(Game& game, std::string_view keys) {
    hold(game, keys);
    const Point corner = drawn_bounds(game).corner() + where(game.hero()) - game.camera();
    const Pixel pixel = screenshot(game).at(corner.x, corner.y);
    return fmt::format("{}{}", channel(pixel, 0), channel(pixel, 1) == 0 ? "" : " mirrored");
}

class SpriteInPlay : public testing::Test {
protected:
    const Scratch& files() const { return scene_.files(); }

    std::string map_wearing(const std::string& sprite) {
        return scene_.objects(point("hero", "", 48, 48, {{"sprite", sprite}})).save();
    }

    /// A game whose hero wears the sprite that `table` describes.
    std::string project_with(std::string_view table) {
        map_wearing("Me");
        return files().write("lintel.toml",
                             fmt::format("[game]\nstart = 'map.tmx'\n[sprites.me]\n{}", table));
    }

    std::string grid_project(Size grid, std::string_view more = "") {
        files().write("me.png", numbered_frames(grid));
        return project_with(fmt::format("image = 'me.png'\nframe = '4x4'\n{}", more));
    }

    static Game play(const std::string& path) { return open_game(path, {.view = Size{96, 96}}); }

private:
    Scene scene_{{6, 6}};
};

TEST_F(SpriteInPlay, FourRowsWalkDownLeftRightAndUp) {
    Game game = play(grid_project({3, 4}));
    EXPECT_EQ(drawn_bounds(game), (Rect{-2, -4, 2, 0}));
    EXPECT_EQ(shown_after(game, "none:1"), "1");
    EXPECT_EQ(shown_after(game, "left:1"), "5");
    EXPECT_EQ(shown_after(game, "left:8"), "4");
    EXPECT_EQ(shown_after(game, "left:8"), "3");
    EXPECT_EQ(shown_after(game, "right:1 none:1"), "7");
    EXPECT_EQ(shown_after(game, "up:1"), "11");
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(SpriteInPlay, AnyOtherGridIsOneLoop) {
    Game game = play(grid_project({3, 1}, "frame_ms = 50\nfoot = [1, 3]"));
    EXPECT_EQ(drawn_bounds(game), (Rect{-1, -3, 3, 1}));
    EXPECT_EQ(shown_after(game, "none:2"), "0");
    EXPECT_EQ(shown_after(game, "none:1"), "1");
    EXPECT_EQ(shown_after(game, "none:6"), "0");
}

TEST_F(SpriteInPlay, AMissingSideIsMirroredAndAMissingPoseBorrowed) {
    Game game = play(
        grid_project({6, 1}, "animations = {Walk-Right = [1, 2], idle_down = [3], walk = [5]}"));
    EXPECT_EQ(shown_after(game, "right:9"), "2");
    EXPECT_EQ(shown_after(game, "none:1 left:1"), "1 mirrored");
    EXPECT_EQ(shown_after(game, "none:10"), "1 mirrored");
    EXPECT_EQ(shown_after(game, "down:1"), "3");
    EXPECT_EQ(shown_after(game, "up:1"), "5");
}

TEST_F(SpriteInPlay, AMissingFacingTakesDown) {
    Game game = play(grid_project({3, 1}, "animations = {idle_up = [1], idle_down = [2]}"));
    EXPECT_EQ(shown_after(game, "left:1"), "2");
}

TEST_F(SpriteInPlay, WithNoPoseNamedTheFirstFrameShows) {
    Game game = play(grid_project({3, 1}, "animations = {dance = [1, 2]}"));
    EXPECT_EQ(shown_after(game, "left:9"), "0");
    EXPECT_THAT(warnings_of(game), HasSubstr("no animation of 'me.png' names a pose"));
}

TEST_F(SpriteInPlay, AnAnimationBeyondTheGridIsAnError) {
    EXPECT_THAT(
        error_of(grid_project({3, 1}, "animations = {walk = [3]}")),
        HasSubstr("animation 'walk' shows frame 3, but image 'me.png' has only frames 0 to 2"));
}

TEST_F(SpriteInPlay, AMapNamesAnAsepriteFile) {
    files().write("people/me.ase",
                  numbered_aseprite({ase::tags({{"Idle Down", 0, 0}, {"walk_left", 1, 3, 1}})}));
    Game game = play(map_wearing("people\\me.ase"));
    EXPECT_EQ(shown_after(game, "none:9"), "0");
    EXPECT_EQ(shown_after(game, "left:12"), "3");
    EXPECT_EQ(shown_after(game, "left:1"), "2");
    EXPECT_EQ(shown_after(game, "left:9"), "1");
    EXPECT_EQ(shown_after(game, "none:1 right:1"), "3 mirrored");
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(SpriteInPlay, AMapNamesASheetWhoseImageIsBesideIt) {
    files().write("people/sheet.png", Image({16, 16}, rgba(0, 0, mark)));
    files().write("people/me.json", sample_sheet_json());
    Game game = play(map_wearing("people/me.json"));
    EXPECT_EQ(drawn_bounds(game), (Rect{-4, -7, 4, 1}));
}

TEST_F(SpriteInPlay, ABodySliceIsTheBoxThatWallsStop) {
    files().write("me.aseprite", numbered_aseprite({ase::slice("body", {{0, {1, 1, 3, 4}}})}));
    Game game = open_game(map_wearing("me.aseprite"));
    EXPECT_EQ(hold(game, "left+up:400"), (Point{1, 3}));
}

TEST(ChosenSprite, WinsOverTheTileOfAPropOrOfTheHero) {
    Scene scene;
    scene.files().write("red.png", Image({16, 16}, red));
    const Gid tile = scene.plain_tile(green);
    scene.objects(tile_object(tile, "", 0, 16, "hero") +
                  tile_object(tile, "", 32, 16, "prop", {{"sprite", "red.png"}}));
    Game game = scene.open_whole({.settings = {"hero.sprite=red.png"}});
    EXPECT_EQ(screenshot(game).at(8, 8), red);
    EXPECT_EQ(screenshot(game).at(40, 8), red);
}

TEST(ChosenSprite, GivesItsBodyToAHiddenActorToo) {
    Scene scene;
    scene.files().write("thin.aseprite",
                        numbered_aseprite({ase::slice("body", {{0, {1, 0, 3, 4}}})}));
    scene.objects(point("npc", "", 80, 40, {{"sprite", "thin.aseprite"}}), "", {},
                  R"(visible="0")");
    Game game = scene.open({.spawn = Spot{20, 40}});
    EXPECT_EQ(hold(game, "right:99").x, 74);
}

TEST_F(SpriteInPlay, AMissingFileGivesTheDefault) {
    Game game = play(map_wearing("gone.aseprite"));
    EXPECT_THAT(warnings_of(game), HasSubstr("sprite file 'gone.aseprite' is missing"));
}

TEST_F(SpriteInPlay, ATableOverridesAnAsepriteFile) {
    files().write("me.aseprite", numbered_aseprite({ase::tags({{"idle", 1, 1}, {"walk", 2, 2}}),
                                                    ase::slice("foot", {{0, {0, 0, 2, 2}}})}));
    Game game = play(
        project_with("image = 'me.aseprite'\nfoot = [0, 4]\nframe_ms = 9\nanimations.walk = [3]"));
    EXPECT_EQ(drawn_bounds(game), (Rect{0, -4, 4, 0}));
    EXPECT_EQ(shown_after(game, "none:1"), "1");
    EXPECT_EQ(shown_after(game, "up:1"), "3");
    EXPECT_THAT(warnings_of(game), HasSubstr("'frame_ms' does nothing"));
}

TEST_F(SpriteInPlay, AGridMayBeDrawnOnOneAsepriteCanvas) {
    const Image art = numbered_frames({2, 4});
    files().write("me.aseprite",
                  ase::file({.size = art.size}, {{{ase::layer(), ase::cel({}, art)}}}));
    Game game = play(project_with("image = 'me.aseprite'\nframe = '4x4'"));
    EXPECT_EQ(shown_after(game, "up:1"), "7");
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(SpriteInPlay, HitBoxesAreFromTheFootAndMirrorWithThePicture) {
    files().write("me.aseprite", numbered_aseprite({ase::tags({{"walk_right", 0, 1}}),
                                                    ase::slice("body", {{0, {0, 1, 2, 4}}}),
                                                    ase::slice("hit", {{1, {3, 0, 7, 2}}})}));
    Warnings warnings;
    const Content content = load_content(map_wearing("me.aseprite"), {}, warnings).value();
    const auto drawn = std::ranges::find(content.sprites, std::optional(Size{2, 3}), &Sprite::box);
    ASSERT_NE(drawn, content.sprites.end());
    const Sprite& sprite = *drawn;
    const auto boxes = [&](Facing facing, std::uint32_t ticks) {
        const auto found =
            sprite.hit_boxes(content.atlas.picture_at(sprite.clip(Pose::walk, facing), ticks));
        return std::vector(found.begin(), found.end());
    };
    EXPECT_THAT(boxes(Facing::right, 2), IsEmpty());
    EXPECT_THAT(boxes(Facing::right, 3), ElementsAre(Rect{2, -4, 6, -2}));
    EXPECT_THAT(boxes(Facing::left, 3), ElementsAre(Rect{-6, -4, -2, -2}));
}

TEST_F(SpriteInPlay, AnyPoseIsEnough) {
    Game game = play(grid_project({3, 1}, "animations = {attack = [1, 2]}"));
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(SpriteInPlay, ATagPlaysItsRepeatsAndStaysOnItsLastFrame) {
    const auto frames_of = [&](int direction, int repeats) {
        files().write("me.ase",
                      numbered_aseprite({ase::tags({{"idle", 0, 2, direction, repeats}})}));
        Game game = play(map_wearing("me.ase"));
        std::string seen;
        for (int step = 0; step < 25; ++step) {
            const std::string frame = shown_after(game, step == 0 ? "none:1" : "none:3");
            if (!seen.ends_with(frame)) seen += frame;
        }
        return seen;
    };
    EXPECT_EQ(frames_of(0, 2), "012012");
    EXPECT_EQ(frames_of(1, 1), "210");
    EXPECT_EQ(frames_of(2, 1), "012");
    EXPECT_EQ(frames_of(2, 2), "01210");
    EXPECT_EQ(frames_of(3, 3), "2101210");
}

TEST_F(SpriteInPlay, APackKeepsRepeatsAndHurtBoxes) {
    Warnings warnings;
    const std::string project =
        grid_project({3, 1}, "animations.idle = [0, 1, 2]\nrepeat.idle = 1\nhurt = [0, 0, 9, 1]");
    const Content content =
        read_pack(seal_pack(plain_bytes_of(load_content(project, {}, warnings).value())), "a.pack")
            .value();
    const Sprite& sprite = content.sprite(content.maps[0].hero.def.sprite);
    const ClipId clip = sprite.clip(Pose::idle, Facing::down);
    const PictureId last = content.atlas.frames_of(clip).back().picture;
    for (const int ticks : {100, 108, 116}) EXPECT_EQ(content.atlas.picture_at(clip, ticks), last);
    EXPECT_EQ(sprite.hurt_boxes(last).value().front(), (Rect{-2, -4, 7, -3}));
    EXPECT_EQ(sprite.box_reach, (Rect{-2, -4, 7, -3}));
}

TEST(SpriteRepeat, AChestThatWasOpenedEarlierDoesNotOpenAgain) {
    Scripted scripted(point("chest", "box", 112, 64, {{"sprite", "box"}}),
                      "[sprites.box]\nimage = 'box.png'\nframe = '4x4'\nframe_ms = 5000\n"
                      "animations = {closed = [0], open = [1, 2]}\n");
    scripted.files().write("box.png", numbered_frames({3, 1}));
    Game game = with_cave(scripted).open(
        "if not flags.opened then flags.opened = true map.find('box').on = true end");
    const auto frame = [&] {
        const Point at = Point{111, 62} - game.camera();
        return channel(screenshot(game).at(at.x, at.y), 0);
    };
    hold(game, "none:5");
    EXPECT_EQ(frame(), 1U);
    hold(game, to_cave_and_back);
    EXPECT_EQ(frame(), 2U);
}

/// The health of the hero, at (80, 64), and of an enemy that stands at `x`, after `keys`.
std::pair<int, int> health_after(int x, const std::string& tables, std::string_view keys) {
    Scripted scripted(point("enemy", "foe", x, 64, {{"behavior", "stand"}, {"health", "99"}}),
                      "[hero]\nitems = 'sword'\n" + tables);
    Game game = scripted.open("");
    hold(game, keys);
    return {game.hero().health, actor_named(game, "foe").health};
}

TEST(SpriteBoxes, HurtBoxesDecideWhereAnEnemyIsHit) {
    const std::string_view swing = "right:1 attack:1 none:20";
    EXPECT_LT(health_after(100, "", swing).second, 99);
    EXPECT_EQ(health_after(100, "[sprites.enemy]\nhurt = [40, 0, 4, 16]", swing).second, 99);
    EXPECT_EQ(health_after(100, "[sprites.enemy]\nhurt.idle = []", swing).second, 99);
    EXPECT_EQ(health_after(150, "", swing).second, 99);
    EXPECT_LT(health_after(150, "[sprites.enemy]\nhurt = [-50, 0, 8, 16]", swing).second, 99);
}

TEST(SpriteBoxes, HurtBoxesDecideWhereTheHeroIsHit) {
    const int full = health_after(150, "", "none:2").first;
    EXPECT_LT(health_after(84, "", "none:2").first, full);
    EXPECT_EQ(health_after(84, "[sprites.hero]\nhurt = [0, -9, 16, 4]", "none:2").first, full);
    EXPECT_LT(health_after(150, "[sprites.hero]\nhurt = [70, 0, 8, 16]", "none:2").first, full);
    EXPECT_LT(health_after(150, "[sprites.enemy]\nhit = [-64, 0, 8, 16]", "none:2").first, full);
}

TEST(SpriteBoxes, ATablesHitBoxIsTheHerosSwordOnBothSides) {
    const std::string spear = "[sprites.hero]\nhit.attack_right = [16, 6, 50, 4]";
    EXPECT_LT(health_after(135, spear, "right:1 attack:1 none:20").second, 99);
    EXPECT_LT(health_after(25, spear, "left:1 attack:1 none:20").second, 99);
    EXPECT_EQ(health_after(135, spear, "right:1 none:20").second, 99);
}

}  // namespace
}  // namespace lintel::test
