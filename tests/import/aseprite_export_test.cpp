#include "import/load.hpp"
#include "support/aseprite_fixture.hpp"

namespace lintel::test {
namespace {

Pixel at(int x, int y) {
    return rgba(x, y, 0);
}

class SheetExport : public SpriteFileTest {
protected:
    SheetExport() : SpriteFileTest("a.json") { files().write("sheet.png", paint({16, 16}, at)); }

    static std::string json_of(std::string_view frames, std::string_view image = "sheet.png") {
        return fmt::format("{{\"frames\":\n{},\n\"meta\": {{\"image\": \"{}\"}}}}", frames, image);
    }

    static constexpr std::string_view one_dot = R"([{"frame": {"x": 3, "y": 4, "w": 1, "h": 1}}])";
};

TEST_F(SheetExport, TheHashFormKeepsTheFilesOrder) {
    const std::string json = json_of(R"({"a 9": {"frame": {"x": 9, "y": 0, "w": 1, "h": 1}},
                                         "a 10": {"frame": {"x": 10, "y": 0, "w": 1, "h": 1}}})");
    EXPECT_THAT(pixels_of(json, 0), ElementsAre(at(9, 0)));
    EXPECT_THAT(pixels_of(json, 1), ElementsAre(at(10, 0)));
    EXPECT_THAT(refusal_of(json, 2), HasSubstr("there is no frame 2; choose one from 0 to 1"));
}

TEST_F(SheetExport, ATrimmedFrameGetsItsMarginsBack) {
    EXPECT_THAT(pixels_of(json_of(R"([{"frame": {"x": 3, "y": 4, "w": 2, "h": 1},
        "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}}])")),
                ElementsAre(0, 0, 0, 0, at(3, 4), at(4, 4)));
}

TEST_F(SheetExport, InnerPaddingIsTakenOff) {
    EXPECT_THAT(pixels_of(json_of(R"([{"frame": {"x": 0, "y": 0, "w": 6, "h": 5},
        "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 1}}])")),
                ElementsAre(at(2, 2), at(3, 2)));
}

TEST_F(SheetExport, ARotatedFrameIsTurnedBack) {
    const Image frame =
        frame_of(json_of(R"([{"frame": {"x": 14, "y": 0, "w": 3, "h": 2}, "rotated": true}])"));
    EXPECT_EQ(frame.size, (Size{3, 2}));
    EXPECT_THAT(frame.pixels,
                ElementsAre(at(15, 0), at(15, 1), at(15, 2), at(14, 0), at(14, 1), at(14, 2)));
}

TEST_F(SheetExport, HasDurationsTagsAndSlices) {
    const auto sheet = sheet_of(sample_sheet_json());
    EXPECT_EQ(sheet.frames.at(2).duration_ms, 200);
    EXPECT_THAT(sheet.animations,
                ElementsAre(animation_of("attack", {2, 1}), animation_of("idle_down", {0}),
                            animation_of("walk_right", {0, 1, 2, 1})));
    EXPECT_EQ(sheet.foot, (Point{4, 7}));
    EXPECT_EQ(sheet.box, (Size{4, 4}));
    EXPECT_EQ(sheet.animations.at("attack").repeats, 1);
    EXPECT_EQ(sheet.box_slices.at(0).keys, (doc::BoxKeys{{1, {{5, 2, 8, 4}}}, {2, {}}}));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(SheetExport, TakesAByteOrderMarkAndNumbersAsStrings) {
    EXPECT_THAT(
        pixels_of(
            "\xef\xbb\xbf" +
            json_of(R"([{"frame": {"x": "3", "y": 4.0, "w": "1", "h": 1}, "rotated": "false"}])")),
        ElementsAre(at(3, 4)));
}

TEST_F(SheetExport, AnImagePathFromAnotherMachineIsLookedForBesideIt) {
    EXPECT_THAT(pixels_of(json_of(one_dot, R"(C:\\Art\\sheet.png)")), ElementsAre(at(3, 4)));
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("so 'sheet.png' beside this file is used")));
}

TEST_F(SheetExport, FaultsAreNamedWithTheirLine) {
    EXPECT_THAT(refusal_of(json_of("[]")), HasSubstr("a.json:2: error: 'frames' holds 0 frames"));
    EXPECT_THAT(refusal_of(json_of("[{}]")), HasSubstr("a.json:2: error: 'frame' is missing"));
    EXPECT_THAT(refusal_of(json_of(one_dot, "gone.png")),
                HasSubstr("a.json:3: error: image 'gone.png' is missing"));
    EXPECT_THAT(
        refusal_of(json_of(R"([{"frame": {"x": 9, "y": 0, "w": 8, "h": 8}}])")),
        HasSubstr("a.json:2: error: this frame is 8x8 at (9, 0), but the image is only 16x16"));
    const std::string vast = json_of(
        R"([{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 30000, "h": 30000}}])");
    EXPECT_THAT(refusal_of(vast), HasSubstr("the limit for a sprite"));
    EXPECT_THAT(refusal_of(vast, 0), HasSubstr("this frame is 30000x30000 pixels"));
}

TEST_F(SheetExport, IsToldFromAMap) {
    EXPECT_EQ(kind_of_file(files().write("a.JSON", json_of(one_dot))), FileKind::sprite);
    for (const char* other : {R"({"layers": [], "name": "frames"})", R"(["frames"])", "{"}) {
        EXPECT_EQ(kind_of_file(files().write("b.json", other)), FileKind::tiled_map) << other;
    }
    for (const char* name : {"a.aseprite", "a.ASE", "a.png"})
        EXPECT_EQ(kind_of_file(name), FileKind::sprite) << name;
}

}  // namespace
}  // namespace lintel::test
