#include "apps/common/capture/gif_writer.hpp"
#include "apps/common/capture/png_writer.hpp"
#include "support/check.hpp"
#include "support/random_scene.hpp"

namespace lintel::test {
namespace {

int worst_miss(const Image& image, const IndexedImage& indexed) {
    int worst = 0;
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        for (unsigned index = 0; index < 3; ++index) {
            worst = std::max(worst, std::abs(static_cast<int>(channel(image.pixels[at], index)) -
                                             static_cast<int>(channel(
                                                 indexed.palette.at(indexed.indices[at]), index))));
        }
    }
    return worst;
}

TEST(Palette, IsExactForFewColoursAndCloseForMany) {
    Random random(1);
    const Image few = random_image(random, {17, 15}, {255});
    EXPECT_EQ(worst_miss(few, to_palette(few.pixels, 255)), 0);
    const Image many = paint({64, 64}, [](int x, int y) { return rgba(x * 4, y * 4, 99); });
    const IndexedImage indexed = to_palette(many.pixels, 255);
    EXPECT_EQ(indexed.palette.size(), 255U);
    EXPECT_LE(worst_miss(many, indexed), 16);
}

TEST(PngWriter, KeepsEveryPixel) {
    Random random(2);
    const Image image = random_image(random, {33, 21}, {0, 7, 255});
    EXPECT_EQ(read_image(Scratch().write("a.png", image)), image);
}

TEST(PngWriter, StoresNoMoreChannelsThanACensusCallsFor) {
    constexpr std::size_t colour_type_at = 25;
    const auto stripes = [](int colours, unsigned alpha) {
        return paint({300, 3}, [=](int x, int) {
            return rgba(x % colours % 256, x % colours / 256, 9, x % colours == 0 ? alpha : 255);
        });
    };
    const std::vector<std::pair<Image, int>> pictures{
        {stripes(256, 255), 3}, {stripes(256, 7), 3}, {stripes(257, 255), 2}, {stripes(257, 7), 6}};
    for (const auto& [image, colour_type] : pictures) {
        const Scratch files;
        ColourCensus census;
        census.add(image.pixels);
        ASSERT_TRUE(PngWriter(files.path("a.png"), image.size, {&census}).add_rows(image.pixels));
        EXPECT_EQ(read_image(files.path("a.png")), image);
        EXPECT_EQ(read_file(files.path("a.png"))[colour_type_at], colour_type);
    }
}

TEST(PngWriter, WritesTheSameFileOnAnyNumberOfThreads) {
    Random random(3);
    const Image image = random_image(random, {1100, 800}, {0, 7, 255});
    const Scratch files;
    for (const unsigned threads : {1, 2, 5}) {
        const auto path = files.path(fmt::format("{}.png", threads));
        ASSERT_TRUE(PngWriter(path, image.size, {.threads = threads}).add_rows(image.pixels));
        EXPECT_TRUE(read_file(path) == read_file(files.path("1.png")));
    }
    EXPECT_TRUE(read_image(files.path("1.png")) == image);
}

TEST(PngWriter, LeavesTheOldFileUntilTheNewOneIsWhole) {
    const Scratch files;
    const std::string path = files.write("a.png", "old");
    EXPECT_TRUE(PngWriter(path, {2, 2}).add_rows(Image({2, 1}).pixels));
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(files.path()), {}), 1);
}

}  // namespace
}  // namespace lintel::test
