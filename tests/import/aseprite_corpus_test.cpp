#include "core/text.hpp"
#include "import/sprite/sprite_file.hpp"
#include "support/check.hpp"
#include "support/corpus.hpp"

namespace lintel::test {
namespace {

using AsepriteCorpus = CorpusTest;

int count_differences(const Image& actual, const Image& expected) {
    int count = 0;
    for (std::size_t at = 0; at < expected.pixels.size(); ++at) {
        const bool both_clear = alpha_of(actual.pixels[at] | expected.pixels[at]) == 0;
        if (!both_clear && actual.pixels[at] != expected.pixels[at]) ++count;
    }
    return count;
}

TEST_F(AsepriteCorpus, EveryFrameMatchesItsPictureExactly) {
    const std::string manifest = read_file(corpus() / "manifest.tsv");
    int compared = 0;
    for (const std::string_view row : split(manifest, "\r\n")) {
        const std::vector<std::string_view> fields = split(row, "\t");
        if (fields.at(1) != "aseprite") continue;
        SCOPED_TRACE(row);
        Warnings warnings;
        Sources sources(warnings);
        const doc::SpriteSheet sheet = read_sprite_sheet(sources, corpus() / fields[0]);
        if (fields.at(3) == "-") continue;

        // The features start with "frame=N".
        const int frame = parse_int(split(fields.at(5), "=,").at(1), 0, 65535).value();
        const Image actual = read_sprite_frame(sources, corpus() / fields[0], frame);
        const Image expected = read_image(corpus() / fields[3]);
        ASSERT_EQ(actual.size, expected.size);
        EXPECT_EQ(count_differences(actual, expected), 0);
        EXPECT_EQ(sheet.frames.at(frame).image, actual);
        ++compared;
    }
    EXPECT_GT(compared, 0);
}

}  // namespace
}  // namespace lintel::test
