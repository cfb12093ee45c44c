#include "core/text.hpp"
#include "support/check.hpp"
#include "support/corpus.hpp"

namespace lintel::test {
namespace {

/// A row of the corpus's manifest.
struct Row {
    explicit Row(const std::vector<std::string_view>& fields)
        : path(fields.at(0)),
          kind(fields.at(1)),
          picture(fields.at(3)),
          features(split(fields.at(5), ",")) {
        for (const std::string_view layer : split(fields.at(4), "|")) {
            if (layer != "-") options.hidden_layers.emplace_back(layer);
        }
        for (const std::string_view feature : features) {
            if (feature.starts_with("level=")) options.level = feature.substr(6);
            if (feature.starts_with("frame=")) options.frame = parse_int(feature.substr(6), 0, 999);
        }
    }

    bool has(std::string_view feature) const { return std::ranges::count(features, feature) > 0; }

    std::string_view path;
    std::string_view kind;
    std::string_view picture;
    std::vector<std::string_view> features;
    SubjectOptions options{.flat = true};
};

double percent_off(const Image& actual, const Image& expected) {
    int count = 0;
    for (std::size_t at = 0; at < expected.pixels.size(); ++at) {
        const Pixel ours = actual.pixels[at];
        const Pixel theirs = expected.pixels[at];
        if (ours == theirs || alpha_of(ours | theirs) == 0) continue;
        const auto is_off = [&](unsigned i) {
            return std::abs(int(channel(ours, i)) - int(channel(theirs, i))) > 3;
        };
        count += is_off(0) || is_off(1) || is_off(2) || is_off(3) ? 1 : 0;
    }
    return 100.0 * count / static_cast<double>(expected.pixels.size());
}

// The tool that made the Tiled pictures has two faults that the editor has not. It loads no
// templates, and draws a grey box for each of their objects; and it misses `repeatx` and `repeaty`
// in JSON.
class CorpusPictures : public CorpusTest {
protected:
    static void check_rows_of(std::string_view kind) {
        const std::string manifest = read_file(corpus() / "manifest.tsv");
        int checked = 0;
        for (const std::string_view line : split(manifest, "\r\n")) {
            const Row row(split(line, "\t"));
            if (row.kind != kind) continue;
            SCOPED_TRACE(row.path);
            check(row);
            ++checked;
        }
        EXPECT_GT(checked, 0);
    }

private:
    static void check(const Row& row) {
        const Image actual = render((corpus() / row.path).generic_string(), row.options);
        if (row.picture == "-" || row.has("expected-omits-bg-image")) return;
        const bool needs_tmx_twin = row.has("json") && row.has("repeat");
        const std::string picture(row.picture);
        const Image expected = read_image(
            corpus() /
            (needs_tmx_twin ? picture.substr(0, picture.rfind(".json")) + ".tmx.png" : picture));
        ASSERT_EQ(actual.size, expected.size);

        const bool shows_templates =
            row.has("template") || (row.kind == "world" && row.has("tile-objects"));
        // On a tiny map the grey boxes are most of the picture.
        if (shows_templates && area(actual.size) < 100'000) return;
        EXPECT_LE(percent_off(actual, expected), shows_templates ? 2 : 0.05);
    }
};

TEST_F(CorpusPictures, TiledMapsMatch) {
    check_rows_of("tiled");
}

TEST_F(CorpusPictures, TiledWorldsMatch) {
    check_rows_of("world");
}

TEST_F(CorpusPictures, LdtkLevelsMatch) {
    check_rows_of("ldtk");
}

TEST_F(CorpusPictures, AsepriteFramesMatch) {
    check_rows_of("aseprite");
}

}  // namespace
}  // namespace lintel::test
