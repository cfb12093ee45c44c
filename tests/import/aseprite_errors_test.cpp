#include "support/aseprite_fixture.hpp"

namespace lintel::test {
namespace {

using namespace ase;

class AsepriteErrors : public SpriteFileTest {
protected:
    std::string refusal_of_chunks(const std::vector<std::string>& chunks,
                                  const Header& header = {}) {
        return refusal_of(file(header, {{chunks}}));
    }
};

TEST_F(AsepriteErrors, TheHeaderAndFramesAreChecked) {
    EXPECT_THAT(refusal_of(""), HasSubstr("a.aseprite: error: this is not an Aseprite file"));
    EXPECT_THAT(refusal_of(file({}, {})), HasSubstr("the header at byte 0 counts no frames"));
    EXPECT_THAT(refusal_of_chunks({}, {.bits = 24}), HasSubstr("has 24 bits for a pixel"));
    EXPECT_THAT(refusal_of_chunks({}, {.size = {0, 4}}), HasSubstr("the canvas is 0x4"));
    EXPECT_THAT(refusal_of(file({}, {{}}).replace(132, 1, "?")),
                HasSubstr("the frame at byte 128 lacks its magic number"));
}

TEST_F(AsepriteErrors, AFileCutShortAnywhereIsRefused) {
    const std::string whole = sample_aseprite();
    for (std::size_t length = 6; length < whole.size(); ++length) {
        ASSERT_THAT(refusal_of(whole.substr(0, length)), HasSubstr("but has only")) << length;
    }
}

TEST_F(AsepriteErrors, ADamagedChunkIsNamedWithItsOffset) {
    const auto of_cel = [&](const std::string& bad) { return refusal_of_chunks({layer(), bad}); };
    EXPECT_THAT(
        of_cel(cel({}, {2, 2}, "short")),
        HasSubstr("the cel chunk at byte 173 does not unpack to the 2x2 that it states; the "
                  "file is damaged, so restore it or save it again from Aseprite"));
    EXPECT_THAT(
        of_cel(raw_cel({}, {2, 2}, "short")),
        HasSubstr("the cel chunk at byte 173 needs 16 bytes from byte 199, but has only 5"));
    EXPECT_THAT(of_cel(linked_cel({.layer = 1}, 0)), HasSubstr("is on layer 1, which is missing"));
    EXPECT_THAT(of_cel(linked_cel({}, 0)), HasSubstr("links to frame 0"));
    EXPECT_THAT(of_cel(linked_cel({}, 5)), HasSubstr("links to frame 5"));
    EXPECT_THAT(of_cel(tilemap_cel({}, {1, 1}, {0})), HasSubstr("its layer has no tileset"));
    EXPECT_THAT(of_cel(layer({.depth = 1})), HasSubstr("layer chunk at byte 173 is 1 groups deep"));
    EXPECT_THAT(of_cel(dword(0) + word(0)), HasSubstr("the chunk at byte 173 needs 4 bytes"));
    EXPECT_THAT(of_cel(chunk(0x2022, dwords({~0U, 0, 0}) + word(0))),
                HasSubstr("the slice chunk at byte 173 needs 4 bytes"));
}

TEST_F(AsepriteErrors, OneFrameNeedsOnlyItsOwnCels) {
    const std::string sprite =
        file({}, {{{layer(), cel({}, {1, 1}, "bad")}}, {{cel({}, {1, 1}, dword(red))}}});
    EXPECT_THAT(pixels_of(sprite, 1), ElementsAre(red));
    EXPECT_THAT(refusal_of(sprite, 2), HasSubstr("there is no frame 2; choose one from 0 to 1"));
    EXPECT_THAT(refusal_of(sprite, -1), HasSubstr("there is no frame -1"));
}

TEST_F(AsepriteErrors, SizesAreLimited) {
    EXPECT_THAT(refusal_of(file({.size = {65535, 65535}}, {{}}), 0),
                HasSubstr("the canvas is 65535x65535"));
    EXPECT_THAT(refusal_of(file({.size = {512, 512}}, std::vector<FrameDef>(65535))),
                HasSubstr("65535 frames of 512x512 pass the limit"));
    EXPECT_THAT(refusal_of_chunks({layer(), cel({}, {65535, 65535}, "")}),
                HasSubstr("is 65535x65535, and the limit"));
    EXPECT_THAT(refusal_of_chunks({layer(), cel({}, {8192, 8192}, "")}),
                HasSubstr("does not unpack"));
    EXPECT_THAT(refusal_of_chunks({tileset({16, 16}, -1, "x")}), HasSubstr("has 4294967295 tiles"));
    EXPECT_THAT(refusal_of_chunks({tileset({0, 16}, 1, "x")}), HasSubstr("tiles of 0x16"));
    EXPECT_THAT(refusal_of_chunks({tileset({1, 1}, 1, "x"), tilemap_layer(),
                                   tilemap_cel({}, {65535, 65535}, {0})}),
                HasSubstr("is 65535x65535, and the limit"));
}

TEST_F(AsepriteErrors, GroupsNestOnlySoDeep) {
    std::vector<std::string> chunks;
    for (int depth = 0; depth <= 100; ++depth) chunks.push_back(group({.depth = depth}));
    EXPECT_EQ(refusal_of_chunks(chunks), "no error");
    chunks.push_back(layer({.depth = 101}));
    EXPECT_THAT(refusal_of_chunks(chunks), HasSubstr("limit of 100 nested groups"));
}

TEST_F(AsepriteErrors, AFewBytesCannotAskForMuchDrawing) {
    std::vector<FrameDef> linked(100);
    const std::string pixels(512 * 512, '\1');
    for (int index = 0; index < 50; ++index) {
        linked[0].chunks.insert(linked[0].chunks.end(),
                                {layer(), cel({index}, {512, 512}, pixels)});
        for (int frame = 1; frame < 100; ++frame)
            linked[frame].chunks.push_back(linked_cel({index}, 0));
    }
    EXPECT_THAT(refusal_of(file({.size = {512, 512}, .bits = 8}, linked)),
                HasSubstr("drawing the layers passes the limit"));

    // Two dots far apart stretch every group around them over the whole canvas.
    std::vector<std::string> nested(50);
    for (int depth = 0; depth < 50; ++depth) nested[depth] = group({.depth = depth});
    nested.insert(nested.end(),
                  {layer({.depth = 50}), layer({.depth = 50}), cel({50}, {1, 1}, dword(red)),
                   cel({51, {4095, 4095}}, {1, 1}, dword(red))});
    EXPECT_THAT(refusal_of_chunks(nested, {.size = {4096, 4096}, .flags = 3}),
                HasSubstr("drawing the layers passes the limit"));
}

TEST_F(AsepriteErrors, TagsAndSlicesAreLimited) {
    std::vector<TagDef> long_tags(1100);
    for (int index = 0; index < 1100; ++index) long_tags[index] = {std::to_string(index), 0, 999};
    std::vector<FrameDef> frames(1000);
    frames[0].chunks = {tags(long_tags)};
    EXPECT_THAT(refusal_of(file({}, frames)), HasSubstr("tags together pass the limit of 1048576"));
    EXPECT_THAT(refusal_of_chunks({slice("body", {{0, {0, 0, 257, 1}}})}),
                HasSubstr("'body' is 257x1"));
    EXPECT_THAT(refusal_of_chunks({slice("a", {{0, {0, 0, 1 << 30, 1}}})}),
                HasSubstr("the slice chunk at byte 144 reaches 1073741824 pixels"));
}

}  // namespace
}  // namespace lintel::test
