// What Lintel makes of the sheets that people bring: layouts, atlases and the names of tags.
#include <fmt/format.h>
#include "import/sprite/showing.hpp"
#include "import/sprite/sprite_preview.hpp"
#include "support/aseprite_writer.hpp"
#include "support/check.hpp"

namespace lintel::test {
namespace {

/// A figure in each frame, with 2 empty pixels at its sides and 3 beneath it.
Image grid_of_figures(Size grid, Size frame, int margin = 0, int spacing = 0) {
    const Size pitch{frame.width + spacing, frame.height + spacing};
    const Rect figure{2, 1, frame.width - 2, frame.height - 3};
    return paint({grid.width * pitch.width - spacing + 2 * margin,
                  grid.height * pitch.height - spacing + 2 * margin},
                 [&](int x, int y) {
                     const Point within{(x - margin) % pitch.width, (y - margin) % pitch.height};
                     return figure.contains(within) ? red : 0;
                 });
}

class AnySheet : public testing::Test {
protected:
    /// Reads the sprite that `table` describes. Returns the error, if any.
    std::string read(std::string_view table) {
        files_.write("lintel.toml", fmt::format("[sprites.me]\n{}", table));
        auto preview = load_sprite_preview(files_.path(), "me", {}, warnings_);
        if (!preview) return describe(preview.error(), "error");
        sheet_ = std::move(preview->sheet);
        return "";
    }

    std::string read_grid(const Image& image, std::string_view table) {
        files_.write("me.png", image);
        return read(fmt::format("image = 'me.png'\n{}", table));
    }

    /// An Aseprite file of 16x16, with a frame for each tag.
    std::string read_tags(const std::vector<std::string>& names, std::string_view table = "",
                          std::vector<std::string> chunks = {}) {
        std::vector<ase::TagDef> tags(names.size());
        for (int at = 0; at < std::ssize(names); ++at) tags[at] = {names[at], at, at};
        chunks.push_back(ase::tags(tags));
        std::vector<ase::FrameDef> frames(names.size());
        frames[0].chunks = chunks;
        files_.write("me.ase", ase::file({.size = {16, 16}}, frames));
        return read(fmt::format("image = 'me.ase'\n{}", table));
    }

    /// The list of a JSON sheet. Each frame is all of an 8x8 image, and also has `more`.
    static std::string frame_list(const std::vector<std::string>& names,
                                  std::string_view more = "") {
        std::vector<std::string> frames;
        frames.reserve(names.size());
        for (const std::string& name : names)
            frames.push_back(fmt::format(
                R"({{"filename": "{}", "frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}{}}})", name,
                more));
        return fmt::format("[{}]", fmt::join(frames, ","));
    }

    std::string read_json(std::string_view json, std::string_view table = "") {
        files_.write("me.png", grid_of_figures({1, 1}, {8, 8}));
        files_.write("me.json", json);
        return read(fmt::format("image = 'me.json'\n{}", table));
    }

    std::string read_atlas(const std::vector<std::string>& names, std::string_view table = "",
                           std::string_view more = "") {
        return read_json(fmt::format(R"({{"frames": {}}})", frame_list(names, more)), table);
    }

    /// The warnings about an export from Aseprite, with tags of these ranges.
    std::string warnings_of_export(const std::vector<std::string>& names, std::pair<int, int> idle,
                                   std::pair<int, int> walk) {
        const std::string error = read_json(fmt::format(
            R"({{"frames": {}, "meta": {{"frameTags": [{{"name": "idle", "from": {}, "to": {}}},
                {{"name": "walk", "from": {}, "to": {}}}]}}}})",
            frame_list(names, R"(, "duration": 50)"), idle.first, idle.second, walk.first,
            walk.second));
        return error + warned();
    }

    /// The frames for down, left, right and up, with `m` before those that are mirrored.
    std::string shown(Pose pose) const {
        std::vector<std::string> sides;
        for (const Facing facing : {Facing::down, Facing::left, Facing::right, Facing::up}) {
            const Showing showing = showing_of(sheet_, pose, facing);
            sides.push_back(fmt::format("{}{}", showing.is_mirrored ? "m" : "",
                                        fmt::join(showing.animation.frames, " ")));
        }
        return fmt::format("{}", fmt::join(sides, " | "));
    }

    doc::Boxes boxes(std::size_t kind, Pose pose, Facing facing) const {
        const Showing showing = showing_of(sheet_, pose, facing);
        return showing.boxes(sheet_, showing.animation.frames.front(), kind);
    }

    std::string warned() {
        std::string all;
        for (const Diagnostic& warning : warnings_.take()) all += warning.message + '\n';
        return all;
    }

    const doc::SpriteSheet& sheet() const { return sheet_; }
    Size frame_size() const { return sheet_.frames.at(0).image.size; }
    Point foot() const { return sheet_.foot_of(sheet_.frames.at(0)); }
    const Scratch& files() const { return files_; }

private:
    Scratch files_;
    Warnings warnings_;
    doc::SpriteSheet sheet_;
};

TEST_F(AnySheet, RpgMakerStandsOnTheMiddleOfThree) {
    ASSERT_EQ(read_grid(grid_of_figures({3, 4}, {16, 24}), "layout = 'RPG Maker'"), "");
    EXPECT_EQ(shown(Pose::idle), "1 | 4 | 7 | 10");
    EXPECT_EQ(shown(Pose::walk), "2 1 0 1 | 5 4 3 4 | 8 7 6 7 | 11 10 9 10");
    EXPECT_EQ(foot(), (Point{8, 21}));
    EXPECT_EQ(warned(), "");
}

TEST_F(AnySheet, RpgMakersOtherSheetsAreToldApart) {
    ASSERT_EQ(read_grid(grid_of_figures({4, 4}, {12, 16}), "layout = 'rpgmaker'"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 4 | 8 | 12");
    const Image eight = grid_of_figures({12, 8}, {13, 18});
    ASSERT_EQ(read_grid(eight, "layout = 'rpgmaker'\ncharacter = 5"), "");
    EXPECT_EQ(shown(Pose::idle), "52 | 64 | 76 | 88");
    ASSERT_EQ(read_grid(eight, "layout = 'rpgmaker2000'"), "");
    EXPECT_EQ(shown(Pose::idle), "25 | 37 | 13 | 1");
    EXPECT_THAT(read_grid(eight, "layout = 'rpgmaker'\ncharacter = 8"),
                HasSubstr("lintel.toml:4: error: image 'me.png' has no character '8'; choose one "
                          "from 0 to 7"));
}

TEST_F(AnySheet, ThreeFramesThatPlainlyStartStandingKeepThatOrder) {
    // Both feet, the left one, and the right one.
    const Image steps = paint({6, 8}, [](int x, int) { return x == 3 || x == 4 ? 0 : red; });
    ASSERT_EQ(read_grid(steps, "frame = '2x2'"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 3 | 6 | 9");
    ASSERT_EQ(read_grid(steps, "frame = '2x2'\nstanding = 2"), "");
    EXPECT_EQ(shown(Pose::idle), "2 | 5 | 8 | 11");
    EXPECT_THAT(read_grid(steps, "frame = '2x2'\nstanding = 3"), HasSubstr("only frames 0 to 2"));
}

TEST_F(AnySheet, LpcSheetsOfEverySize) {
    ASSERT_EQ(read_grid(grid_of_figures({13, 21}, {8, 8}), "layout = 'lpc'"), "");
    EXPECT_EQ(shown(Pose::idle), "130 | 117 | 143 | 104");
    EXPECT_THAT(shown(Pose::walk), testing::StartsWith("131 132 133 134 135 136 137 138 | 118"));
    EXPECT_THAT(shown(Pose::attack), testing::StartsWith("182 183 184 185 186 187 | 169"));
    EXPECT_THAT(shown(Pose::die), testing::StartsWith("260 261 262 263 264 265 | 260"));
    EXPECT_EQ(foot(), (Point{4, 5}));
    ASSERT_EQ(read_grid(grid_of_figures({13, 54}, {8, 8}), "layout = 'lpc'"), "");
    EXPECT_EQ(shown(Pose::idle), "312 313 | 299 300 | 325 326 | 286 287");
    EXPECT_TRUE(sheet().animations.contains("halfslash_left"));
    ASSERT_EQ(read_grid(grid_of_figures({9, 4}, {8, 8}), "layout = 'lpc'"), "");
    EXPECT_EQ(shown(Pose::idle), "18 | 9 | 27 | 0");
    EXPECT_EQ(warned(), "");
    EXPECT_THAT(read_grid(grid_of_figures({9, 5}, {8, 8}), "layout = 'lpc'\nframe = '8x8'"),
                HasSubstr("21 rows, but image 'me.png' has 9 and 5"));
}

TEST_F(AnySheet, AnOrderOfFacingsInAnySpelling) {
    const Image image = grid_of_figures({4, 4}, {10, 14});
    for (const char* rows : {"'up right down left'", "['Up', 'Right', 'Down', 'Left']", "'NESW'",
                             "'rows: north, east, south, west'", "'back-right-front-left'"}) {
        ASSERT_EQ(read_grid(image, fmt::format("layout = {}", rows)), "") << rows;
        EXPECT_EQ(shown(Pose::idle), "8 | 12 | 4 | 0") << rows;
    }
    for (const char* columns : {"'columns: down left up right'", "'d l u r (by column)'",
                                "{ columns = ['down', 'left', 'up', 'right'] }"}) {
        ASSERT_EQ(read_grid(image, fmt::format("layout = {}", columns)), "") << columns;
        EXPECT_EQ(shown(Pose::walk), "4 8 12 0 | 5 9 13 1 | 7 11 15 3 | 6 10 14 2") << columns;
    }
}

TEST_F(AnySheet, ThreeRowsMirrorTheirSide) {
    const Image image = grid_of_figures({2, 3}, {10, 14});
    ASSERT_EQ(read_grid(image, "layout = 'down side up'"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | m2 | 2 | 4");
    ASSERT_EQ(read_grid(image, "layout = 'down side up'\nfaces = 'left'"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 2 | m2 | 4");
    ASSERT_EQ(read_grid(image, "layout = 'down side up'\nmirror = false"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 2 | 2 | 4");
}

TEST_F(AnySheet, RowsMayNameTheirPosesAndEndEarly) {
    Image image = grid_of_figures({3, 3}, {10, 10});
    for (int y = 0; y < 10; ++y) std::fill_n(&image.at(20, y), 10, 0);
    ASSERT_EQ(read_grid(image, "layout = ['Idle Down', 'skip', 'run down']"), "");
    EXPECT_THAT(shown(Pose::idle), testing::StartsWith("0 1 |"));
    EXPECT_THAT(shown(Pose::walk), testing::StartsWith("6 7 8 |"));
}

TEST_F(AnySheet, OneStripIsSharedAmongTheFacings) {
    ASSERT_EQ(read_grid(grid_of_figures({8, 1}, {10, 12}), "layout = 'right up left down'"), "");
    EXPECT_EQ(shown(Pose::walk), "7 6 | 5 4 | 1 0 | 3 2");
}

TEST_F(AnySheet, MarginsAndSpacingAreLeftOut) {
    const Image image = grid_of_figures({5, 4}, {10, 14}, 3, 2);
    for (const char* key : {"frame = '10x14'", "layout = 'down left right up'"}) {
        ASSERT_EQ(read_grid(image, fmt::format("margin = 3\nspacing = 2\n{}", key)), "");
        ASSERT_EQ(sheet().frames.size(), 20U) << key;
        EXPECT_EQ(sheet().frames.back().image, grid_of_figures({1, 1}, {10, 14})) << key;
    }
}

TEST_F(AnySheet, ASheetThatWasCroppedOrPaddedIsCutAroundItsFigures) {
    const Image whole = grid_of_figures({3, 4}, {16, 24});
    for (const Rect kept : {Rect{2, 1, 46, 93}, Rect{0, 0, 47, 98}, Rect{-5, -3, 48, 96}}) {
        ASSERT_EQ(read_grid(whole.cropped(kept), "layout = 'rpgmaker'"), "");
        EXPECT_EQ(shown(Pose::idle), "1 | 4 | 7 | 10");
        for (const doc::SpriteFrame& frame : sheet().frames)
            EXPECT_EQ(visible_part(frame.image).moved(-sheet().foot_of(frame)),
                      (Rect{-6, -20, 6, 0}));
    }
}

TEST_F(AnySheet, ALayoutKeepsALastFrameThatWasCroppedALittle) {
    const Image image = grid_of_figures({3, 4}, {16, 24}).cropped({0, 0, 46, 93});
    ASSERT_EQ(read_grid(image, "layout = 'down left right up'\nframe = '16x24'"), "");
    EXPECT_EQ(shown(Pose::idle), "1 | 4 | 7 | 10");
    ASSERT_EQ(read_grid(image, "frame = '16x24'"), "");
    EXPECT_EQ(sheet().frames.size(), 6U);
}

TEST_F(AnySheet, ALayoutNeedNotNameTheLastRows) {
    for (const int rows : {4, 6, 10}) {
        ASSERT_EQ(read_grid(grid_of_figures({4, rows}, {12, 18}), "layout = 'down side up'"), "");
        EXPECT_EQ(frame_size(), (Size{12, 18})) << rows;
        EXPECT_EQ(shown(Pose::idle), "0 | m4 | 4 | 8") << rows;
    }
    const Image bats = paint({48, 96}, [](int x, int y) {
        const bool is_bat_or_shadow = (y % 32 > 2 && y % 32 < 14) || y % 32 > 28;
        return x % 16 > 1 && x % 16 < 14 && is_bat_or_shadow ? red : 0;
    });
    ASSERT_EQ(read_grid(bats, "layout = 'down side up'"), "");
    EXPECT_EQ(frame_size(), (Size{16, 32}));
}

TEST_F(AnySheet, ALayoutMayUseOnlyTheFirstFramesOfEachLine) {
    const Image image = grid_of_figures({4, 7}, {12, 12});
    for (const char* layout :
         {"'columns: down up left right (4 frames)'", "'4 frames, columns: down up left right'"}) {
        ASSERT_EQ(read_grid(image, fmt::format("layout = {}", layout)), "") << layout;
        EXPECT_EQ(shown(Pose::walk), "4 8 12 0 | 6 10 14 2 | 7 11 15 3 | 5 9 13 1") << layout;
    }
    ASSERT_EQ(read_grid(image, "layout = 'down side up (2 frames)'\ncharacter = 1"), "");
    EXPECT_EQ(shown(Pose::walk), "3 2 | m7 6 | 7 6 | 11 10");
    EXPECT_THAT(read_grid(image, "layout = 'down side up (5 frames)'"),
                HasSubstr("needs 5 columns"));
    EXPECT_THAT(read_grid(image, "layout = 'down side up (0 frames)'"), HasSubstr("no count"));
}

TEST_F(AnySheet, ANumberedTagIsNotTakenForAMisspeltPose) {
    ASSERT_EQ(read_tags({"idle", "Attack 1", "Attack 2"}), "");
    EXPECT_EQ(warned(), "");
    ASSERT_EQ(read_tags({"idle", "atack"}), "");
    EXPECT_THAT(warned(), HasSubstr("did you mean 'attack'"));
}

TEST_F(AnySheet, AWalkerWhoFloatsIsToldWhereHisFeetAre) {
    const Image image = grid_of_figures({1, 1}, {16, 16}).cropped({0, 0, 16, 24});
    ASSERT_EQ(read_grid(image, "animations.walk_down = [0]"), "");
    EXPECT_THAT(warned(),
                HasSubstr("11 empty rows under its feet, so it floats; set foot = [8, 13]"));
    ASSERT_EQ(read_grid(image, "animations.walk_down = [0]\nfoot = [8, 24]"), "");
    ASSERT_EQ(read_grid(image, "animations.fly = [0]"), "");
    EXPECT_EQ(warned(), "");
}

TEST_F(AnySheet, AnImageOfAnotherSizeThanWasExportedIsWarnedOf) {
    const auto with_width = [&](int width) {
        const std::string error =
            read_json(fmt::format(R"({{"frames": {}, "meta": {{"size": {{"w": {}, "h": 8}}}}}})",
                                  frame_list({"idle"}), width));
        return error + warned();
    };
    EXPECT_EQ(with_width(8), "");
    EXPECT_THAT(with_width(24), HasSubstr("exported with an image of 24x8, but its image is 8x8"));
}

TEST_F(AnySheet, ABadLayoutSaysWhatToWrite) {
    const Image image = grid_of_figures({3, 4}, {7, 9});
    EXPECT_THAT(read_grid(image, "layout = 'dwon left right up'"),
                HasSubstr("lintel.toml:3: error: 'layout' has 'dwon' (did you mean 'down'?)"));
    EXPECT_THAT(read_grid(image, "layout = 'up left north'"), HasSubstr("has 'up' twice"));
    EXPECT_THAT(read_grid(image, "layout = 'columns:'"), HasSubstr("names no facing"));
    EXPECT_THAT(read_grid(image, "layout = 'lpc'"), HasSubstr("give the size of one"));
    EXPECT_THAT(read_grid(image, "character = 1"), HasSubstr("'character' needs a layout"));
}

TEST_F(AnySheet, TagsMayHaveAffixesAndOtherWords) {
    for (const auto& names : std::vector<std::vector<std::string>>{
             {"knight_walk_down", "knight_walk_side", "knight_walk_up"},
             {"WalkFront", "WalkRight", "WalkBack"},
             {"south run (red)", "east run (red)", "north run (red)"},
             {"movedown", "moveright", "moveup"},
             {"Walk_S", "Walk_E", "Walk_N"},
             {"fly.walk.down", "fly.walk.side", "fly.walk.up"},
             {"Down", "Side", "Up"}}) {
        ASSERT_EQ(read_tags(names), "");
        EXPECT_EQ(shown(Pose::walk), "0 | m1 | 1 | 2") << names[0];
        EXPECT_EQ(warned(), "") << names[0];
    }
}

TEST_F(AnySheet, APlainNameWinsAndScriptsKeepTheTagsOwn) {
    ASSERT_EQ(read_tags({"run_down", "sword_walk_down", "walk_down", "Attack1", "down"}), "");
    EXPECT_EQ(shown(Pose::walk), "2 | 2 | 2 | 2");
    EXPECT_EQ(shown(Pose::attack), "3 | 3 | 3 | 3");
    EXPECT_THAT(named_showings(sheet()), AllOf(testing::Contains(testing::Key("sword_walk")),
                                               testing::Contains(testing::Key("attack1"))));
}

TEST_F(AnySheet, APoseIsMappedToATagByName) {
    const std::vector<std::string> tags{"walk_down", "walk_up", "Climb", "sneak_down",
                                        "sneak_left"};
    ASSERT_EQ(read_tags(tags, "animations.walk_up = 'Climb'\nanimations.push = 'Sneak'"), "");
    EXPECT_EQ(shown(Pose::walk), "0 | 0 | 0 | 2");
    EXPECT_EQ(shown(Pose::push), "3 | 4 | m4 | 2");
    EXPECT_THAT(read_tags(tags, "animations.walk = 'Clibm'"),
                HasSubstr("lintel.toml:3: error: 'me.ase' has no tag, animation or frame called "
                          "'Clibm' (did you mean 'climb'?)"));
    EXPECT_THAT(read_tags(tags, "repeat.swim = 1"), HasSubstr("called 'swim'"));
}

TEST_F(AnySheet, ASpriteWithAWalkAndNoFacingsIsMirrored) {
    ASSERT_EQ(read_tags({"idle", "run"}), "");
    EXPECT_EQ(shown(Pose::walk), "1 | m1 | 1 | 1");
    ASSERT_EQ(read_tags({"idle", "run"}, "faces = 'left'"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 0 | m0 | 0");
    ASSERT_EQ(read_tags({"idle", "run"}, "mirror = false"), "");
    EXPECT_EQ(shown(Pose::walk), "1 | 1 | 1 | 1");
    ASSERT_EQ(read_tags({"idle", "on"}), "");
    EXPECT_EQ(shown(Pose::idle), "0 | 0 | 0 | 0");
    ASSERT_EQ(read_grid(Image({4, 4}, red), "mirror = true"), "");
    EXPECT_EQ(shown(Pose::idle), "0 | m0 | 0 | 0");
}

TEST_F(AnySheet, AnAtlasIsAnimatedByTheNamesOfItsFrames) {
    ASSERT_EQ(read_atlas({"ann-left-walk.010", "ann-left-walk.002", "ann-left", "ann-front",
                          "ann-front-walk.000"}),
              "");
    EXPECT_EQ(shown(Pose::walk), "4 | 1 0 | m1 0 | 4");
    EXPECT_EQ(shown(Pose::idle), "3 | 2 | m2 | 3");
    EXPECT_EQ(foot(), (Point{4, 5}));
    ASSERT_EQ(read_atlas({"walk/down/10.png", "walk/down/9.png", "walk-up/walk-up-0001.png"},
                         "frame_ms = 40"),
              "");
    EXPECT_EQ(shown(Pose::walk), "1 0 | 1 0 | 1 0 | 2");
    EXPECT_EQ(sheet().frames[0].duration_ms, 40);
    ASSERT_EQ(read_atlas({"b.png", "a.png", "c.png"}, "animations.walk_up = ['c.png', 'b.png']"),
              "");
    EXPECT_THAT(shown(Pose::walk), testing::EndsWith("| 2 0"));
    ASSERT_EQ(read_atlas({"spark10", "spark2"}), "");
    EXPECT_THAT(shown(Pose::idle), testing::StartsWith("1 0 |"));
}

TEST_F(AnySheet, AnAtlasMayHoldSeveralCharacters) {
    const std::vector<std::string> names{"bat_idle_anim_f0", "rat_m_idle_anim_f0", "coin_f1",
                                         "coin_f0"};
    ASSERT_EQ(read_atlas(names), "");
    EXPECT_THAT(warned(), HasSubstr("several characters ('bat', 'rat_m')"));
    ASSERT_EQ(read_atlas(names, "character = 'Rat'"), "");
    EXPECT_EQ(shown(Pose::idle), "1 | 1 | 1 | 1");
    ASSERT_EQ(read_atlas(names, "character = 'coin'"), "");
    EXPECT_THAT(shown(Pose::idle), testing::StartsWith("3 2 |"));
    EXPECT_EQ(warned(), "");
    EXPECT_THAT(read_atlas(names, "character = 'cat'"), HasSubstr("use one of: 'bat', 'rat_m'"));
}

TEST_F(AnySheet, ALayoutPartsAnAnimationThatHoldsEveryFacing) {
    const std::string order = "layout = 'right up left down'";
    ASSERT_EQ(read_atlas({"al_run_1", "al_run_2", "al_run_3", "al_run_4"}, order), "");
    EXPECT_EQ(shown(Pose::walk), "3 | 2 | 0 | 1");
    ASSERT_EQ(read_atlas({"tile4", "tile3", "tile2", "tile1"}, order), "");
    EXPECT_EQ(shown(Pose::walk), "0 | 1 | 3 | 2");
    EXPECT_EQ(warned(), "");
    EXPECT_THAT(read_tags({"idle", "walk"}, order), HasSubstr("this file is no grid"));
}

TEST_F(AnySheet, APivotThatWasMovedIsTheFootPoint) {
    ASSERT_EQ(read_atlas({"idle"}, "", R"(, "pivot": {"x": 0.25, "y": 0.875})"), "");
    EXPECT_EQ(foot(), (Point{2, 7}));
    ASSERT_EQ(read_atlas({"idle"}, "", R"(, "anchor": {"x": 0.5, "y": 0.5})"), "");
    EXPECT_EQ(foot(), (Point{4, 5}));
}

TEST_F(AnySheet, AMultiAtlasHasAnImageForEachPage) {
    files().write("more.png", Image({8, 8}, blue));
    ASSERT_EQ(read_json(fmt::format(R"({{"textures": [{{"image": "me.png", "frames": {}}},
                                                      {{"image": "more", "frames": {}}}]}})",
                                    frame_list({"walk_2"}), frame_list({"walk_1"}))),
              "");
    EXPECT_THAT(shown(Pose::walk), testing::StartsWith("1 0 |"));
    EXPECT_EQ(sheet().frames[1].image, Image({8, 8}, blue));
    EXPECT_EQ(kind_of_file(files().path("me.json")), FileKind::sprite);
}

TEST_F(AnySheet, AnAtlasMayListItsAnimations) {
    ASSERT_EQ(read_json(fmt::format(R"({{"frames": {}, "animations": {{"Walk": ["b", "a"]}}}})",
                                    frame_list({"a", "b"}))),
              "");
    EXPECT_THAT(shown(Pose::walk), testing::StartsWith("1 0 |"));
}

TEST_F(AnySheet, AnExportThatDroppedOrRepeatedFramesIsWarnedOf) {
    EXPECT_EQ(warnings_of_export({"a 0.ase", "a 1.ase", "a 2.ase"}, {0, 0}, {0, 1}), "");
    EXPECT_EQ(warnings_of_export({"a #idle 0", "a #walk 0", "a #walk 1"}, {0, 0}, {1, 2}), "");
    EXPECT_THAT(warnings_of_export({"a 0.ase", "a 2.ase", "a 3.ase"}, {0, 0}, {1, 2}),
                AllOf(HasSubstr("frames are missing before 'a 2.ase'"), HasSubstr("Ignore Empty")));
    EXPECT_THAT(warnings_of_export({"a 0.ase", "a 1.ase"}, {0, 0}, {1, 2}),
                HasSubstr("Ignore Empty"));
    EXPECT_THAT(warnings_of_export({"a #idle 0", "a #walk 0", "a #walk 1"}, {0, 0}, {0, 1}),
                HasSubstr("with Split Tags off"));
    EXPECT_THAT(warnings_of_export({"a 0", "a 0", "a 1"}, {0, 0}, {0, 1}),
                HasSubstr("frame 'a 0' is repeated"));
    EXPECT_THAT(
        warnings_of_export({"a (Body) 0", "a (Body) 1", "a (Hat) 0", "a (Hat) 1"}, {0, 0}, {1, 1}),
        HasSubstr("Split Layers"));
}

TEST_F(AnySheet, AnExportWhoseKeysWereSortedKeepsItsOrderOfFrames) {
    ASSERT_EQ(read_json(R"({"frames": {
        "a 1.ase": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 20},
        "a 0.ase": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 10}},
        "meta": {"frameTags": [{"name": "idle", "from": 0, "to": 1}]}})"),
              "");
    EXPECT_EQ(sheet().frames[0].duration_ms, 10);
    EXPECT_EQ(warned(), "");
}

TEST_F(AnySheet, AWalkThatEndsIsWarnedOfUntilTheTableDecides) {
    const std::string json = fmt::format(
        R"({{"frames": {}, "meta": {{"frameTags": [{{"name": "al_run", "from": 0, "to": 0, "repeat": "1"}}]}}}})",
        frame_list({"a 0"}));
    ASSERT_EQ(read_json(json, "repeat.walk = 0"), "");
    EXPECT_EQ(warned(), "");
    ASSERT_EQ(read_json(json), "");
    EXPECT_THAT(warned(), HasSubstr("tag 'al_run' has a repeat count of 1"));
}

TEST_F(AnySheet, ASlicesNameTiesItToATag) {
    using testing::Optional;
    ASSERT_EQ(read_tags({"pal_idle", "pal_slash_side", "pal_slash_up"}, "",
                        {ase::slice("Hit Slash Side", {{0, {12, 4, 20, 8}}}),
                         ase::slice("attack_up hitbox", {{0, {6, 0, 10, 2}}}),
                         ase::slice("hurtbox", {{0, {4, 0, 12, 16}}}),
                         ase::slice("shield hit", {{0, {0, 0, 1, 1}}})}),
              "");
    EXPECT_EQ(boxes(doc::hit_box, Pose::idle, Facing::right), std::nullopt);
    EXPECT_THAT(boxes(doc::hit_box, Pose::attack, Facing::right),
                Optional(ElementsAre(Rect{4, -12, 12, -8})));
    EXPECT_THAT(boxes(doc::hit_box, Pose::attack, Facing::left),
                Optional(ElementsAre(Rect{-12, -12, -4, -8})));
    EXPECT_THAT(boxes(doc::hit_box, Pose::attack, Facing::up),
                Optional(ElementsAre(Rect{-2, -16, 2, -14})));
    EXPECT_THAT(boxes(doc::hurt_box, Pose::walk, Facing::up),
                Optional(ElementsAre(Rect{-4, -16, 4, 0})));
    ASSERT_EQ(read_tags({"attack"}, "", {ase::slice("hit_atack", {{0, {0, 0, 1, 1}}})}), "");
    EXPECT_THAT(warned(), HasSubstr("'atack' (did you mean 'attack'?), which is no tag"));
}

TEST_F(AnySheet, AHitSliceHoldsUntilItsNextKey) {
    const Rect sword{8, 2, 14, 5};
    const Rect kick{-3, 9, 2, 12};
    ASSERT_EQ(
        read_tags({"idle", "b", "c", "d"}, "",
                  {ase::slice("hit", {{1, sword}, {3, {}}}), ase::slice("Hit kick", {{2, kick}})}),
        "");
    EXPECT_EQ(sheet().frames[0].boxes[doc::hit_box], std::nullopt);
    EXPECT_EQ(sheet().frames[1].boxes[doc::hit_box], std::vector{sword});
    EXPECT_EQ(sheet().frames[2].boxes[doc::hit_box], (std::vector{sword, kick}));
    EXPECT_EQ(sheet().frames[3].boxes[doc::hit_box], std::vector{kick});
    EXPECT_THAT(read_tags({"idle"}, "", std::vector(33, ase::slice("hit", {}))),
                HasSubstr("limit of 32 'hit' slices"));
}

TEST_F(AnySheet, ATableGivesBoxesWhichScaleWithTheSprite) {
    ASSERT_EQ(read_tags({"idle", "jump", "push"},
                        "scale = 1.5\nbox = '4x2'\nhurt.all = [[0, 0, 2, 2], [8, 8, 2, 2]]\n"
                        "hurt.jump = []\nhurt.2 = [8, 14, 4, 2]"),
              "");
    EXPECT_EQ(frame_size(), (Size{24, 24}));
    EXPECT_EQ(sheet().box, (Size{6, 3}));
    EXPECT_EQ(boxes(doc::hurt_box, Pose::idle, Facing::up),
              (std::vector<Rect>{{-12, -24, -9, -21}, {0, -12, 3, -9}}));
    EXPECT_EQ(boxes(doc::hurt_box, Pose::jump, Facing::up), std::vector<Rect>{});
    EXPECT_EQ(boxes(doc::hurt_box, Pose::push, Facing::up), (std::vector<Rect>{{0, -3, 6, 0}}));
    EXPECT_THAT(read_tags({"idle"}, "hit = [1, 2, 3]"), HasSubstr("make it [x, y, width, height]"));
    EXPECT_THAT(read_tags({"idle"}, "hit.7 = [1, 2, 3, 4]"), HasSubstr("there is no frame 7"));
    EXPECT_THAT(read_tags({"idle"}, "hit.idel = [1, 2, 3, 4]"), HasSubstr("did you mean 'idle'"));
}

TEST_F(AnySheet, ShrinkingKeepsThinLinesAndAHardOutline) {
    const Image art = paint({4, 2}, [](int x, int) {
        return std::array{white, black, red, 0U}[x];
    });
    ASSERT_EQ(read_grid(art, "scale = 0.5"), "");
    EXPECT_THAT(sheet().frames[0].image.pixels, ElementsAre(rgba(127, 127, 127), red));
}

TEST(BuiltInSprite, FollowsTheRulesScaleAndKeepsWhatATableLeavesAlone) {
    const Scratch files;
    files.write("lintel.toml",
                "rules.scale = 3\n[sprites.npc]\nframe_ms = 7\nanimations.attack = [3]\n"
                "[sprites.puff]\nscale = 2");
    Warnings warnings;
    const auto sheet_of = [&](std::string_view name) {
        return load_sprite_preview(files.path(), name, {}, warnings).value().sheet;
    };
    const doc::SpriteSheet npc = sheet_of("npc");
    EXPECT_EQ(npc.frames[0].image.size, (Size{48, 48}));
    EXPECT_EQ(npc.frames[0].duration_ms, 7);
    EXPECT_THAT(npc.animations.at("idle_left").frames, ElementsAre(4));
    EXPECT_EQ(sheet_of("blade").foot, (Point{24, 24}));
    EXPECT_EQ(sheet_of("puff").foot, (Point{24, 24}));
    EXPECT_EQ(sheet_of("font").frames[0].image.size, (Size{8, 12}));
}

}  // namespace
}  // namespace lintel::test
