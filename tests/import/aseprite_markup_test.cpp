#include "support/aseprite_fixture.hpp"

namespace lintel::test {
namespace {

using namespace ase;
using AsepriteMarkup = SpriteFileTest;

std::string five_frames(const std::vector<std::string>& chunks) {
    return file({.size = {16, 16}}, {{chunks}, {}, {}, {}, {}});
}

TEST_F(AsepriteMarkup, AFrameWithNoDurationTakesTheHeaders) {
    const auto sheet = sheet_of(file({.speed_ms = 70}, {{{}, 250}, {{}, 0}}));
    EXPECT_EQ(sheet.frames[0].duration_ms, 250);
    EXPECT_EQ(sheet.frames[1].duration_ms, 70);
}

TEST_F(AsepriteMarkup, TagsPlayInFourDirections) {
    const auto sheet = sheet_of(five_frames({tags({{"a", 1, 4, 0},
                                                   {"b", 1, 4, 1},
                                                   {"c", 1, 4, 2},
                                                   {"d", 1, 4, 3},
                                                   {"e", 2, 2, 2},
                                                   {"f", 2, 3, 3}})}));
    EXPECT_THAT(
        sheet.animations,
        ElementsAre(animation_of("a", {1, 2, 3, 4}), animation_of("b", {4, 3, 2, 1}),
                    animation_of("c", {1, 2, 3, 4, 3, 2}), animation_of("d", {4, 3, 2, 1, 2, 3}),
                    animation_of("e", {2}), animation_of("f", {3, 2})));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(AsepriteMarkup, TagNamesIgnoreCaseAndSeparators) {
    const auto sheet =
        sheet_of(five_frames({tags({{"Walk Down"}, {"IDLE-left"}, {" walk - up "}})}));
    EXPECT_THAT(sheet.animations, ElementsAre(testing::Key("idle_left"), testing::Key("walk_down"),
                                              testing::Key("walk_up")));
}

TEST_F(AsepriteMarkup, OddTagsAreMendedWithAWarning) {
    const auto sheet = sheet_of(five_frames({tags({{"walk", 3, 9, 0, 2},
                                                   {"Walk", 0, 0},
                                                   {"idle", 0, 1, 0, 3},
                                                   {"gone", 7, 8},
                                                   {"odd", 0, 1, 4}})}));
    EXPECT_THAT(sheet.animations,
                ElementsAre(animation_of("idle", {0, 1}), animation_of("odd", {0, 1}),
                            animation_of("walk", {3, 4})));
    EXPECT_THAT(warnings(),
                ElementsAre(HasSubstr("3 to 9, but the frames are 0 to 4"),
                            HasSubstr("two tags are called 'walk'"),
                            HasSubstr("'gone' runs from frame 7"), HasSubstr("direction 4")));
}

TEST_F(AsepriteMarkup, TheFootIsAPivotOrABottomCentre) {
    const std::vector<KeyDef> foot{{0, Rect::at({2, 9}, {6, 4})}};
    const std::string body = slice("Body", {{0, Rect::at({4, 6}, {9, 8})}});
    EXPECT_EQ(sheet_of(five_frames({slice("other", foot)})).foot, std::nullopt);
    EXPECT_EQ(sheet_of(five_frames({slice("foot", foot)})).foot, (Point{5, 13}));
    EXPECT_EQ(sheet_of(five_frames({slice("FOOT", foot, Point{1, -2}, true), body})).foot,
              (Point{3, 7}));
    EXPECT_EQ(sheet_of(five_frames({body})).foot, (Point{8, 14}));
    EXPECT_EQ(sheet_of(five_frames({body})).box, (Size{9, 8}));
    EXPECT_EQ(sheet_of(five_frames({slice("foot", foot)})).box, std::nullopt);
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(AsepriteMarkup, ABodyThatChangesKeepsItsFirstShape) {
    EXPECT_EQ(
        sheet_of(five_frames({slice("body", {{0, {}}, {1, {0, 0, 4, 5}}, {2, {0, 0, 9, 9}}})})).box,
        (Size{4, 5}));
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("slice 'body' has more than one shape")));
}

TEST_F(AsepriteMarkup, TheSampleReadsWithNoWarning) {
    const auto sheet = sheet_of(sample_aseprite());
    EXPECT_EQ(sheet.frames.size(), 3U);
    EXPECT_EQ(sheet.foot, (Point{4, 7}));
    EXPECT_THAT(warnings(), IsEmpty());
}

}  // namespace
}  // namespace lintel::test
