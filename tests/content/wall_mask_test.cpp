#include "content/wall_mask.hpp"

#include "support/check.hpp"
#include "support/property.hpp"

namespace lintel::test {
namespace {

/// The same walls kept twice: as a mask, and as a pixel each.
struct Walls {
    explicit Walls(Random& random)
        : bounds(Rect::at({random.between(-99, 99), random.between(-99, 99)},
                          {random.between(20, 260), random.between(20, 200)})),
          mask(bounds, false),
          plain(bounds.size()) {
        // Walls of whole tiles are searched in another way.
        const int tiled = random.percent(50) ? random.between(11, 14) : 0;
        for (int count = 0; count < 14; ++count) {
            Rect region = somewhere(random, count < 4 ? 150 : 20);
            if (count < tiled)
                region = pixels_of(cells_under(region.moved(-bounds.corner()), {8, 8}), {8, 8})
                             .moved(bounds.corner());
            if (count == 12) mask.coarsen_chunks();
            const bool solid = count < 2 || count > 5;
            mask.fill(region, solid);
            const Rect local = region.clipped(bounds).moved(-bounds.corner());
            for (int y = local.top; y < local.bottom && !local.empty(); ++y)
                std::fill_n(&plain.at(local.left, y), local.width(), solid ? 1 : 0);
        }
        if (random.percent(70)) mask.share_equal_chunks();
    }

    Rect somewhere(Random& random, int longest) const {
        return Rect::at({random.between(bounds.left - 9, bounds.right),
                         random.between(bounds.top - 9, bounds.bottom)},
                        {random.between(1, longest), random.between(1, longest)});
    }

    bool blocks(Rect region) const {
        if (!bounds.contains(region)) return true;
        const Image piece = plain.cropped(region.moved(-bounds.corner()));
        return std::count(piece.pixels.begin(), piece.pixels.end(), 1) > 0;
    }

    Rect bounds;
    WallMask mask;
    Image plain;
};

TEST(WallMask, BlocksAndSweepsAsAPlainGridDoes) {
    for_each_seed(40, [](Random& random) {
        const Walls walls(random);
        for (int trial = 0; trial < 100; ++trial) {
            const Rect body = walls.somewhere(random, trial % 10 == 0 ? 90 : 16);
            ASSERT_EQ(walls.mask.blocks(body), walls.blocks(body)) << body;
            ASSERT_FALSE(walls.mask.is_far_from_walls(body) && walls.blocks(body)) << body;
            if (walls.blocks(body)) continue;
            const Facing way = all_facings.at(random.between(0, 3));
            const int limit = random.between(0, 150);
            int free = 0;
            while (free < limit &&
                   !walls.blocks(ground_ahead(body.moved(step_toward(way) * free), way, 1)))
                ++free;
            ASSERT_EQ(walls.mask.clearance(body, way, limit), free) << body << " going " << way;
        }
    });
}

TEST(WallMask, FindsTheSameOpenSpansAsAPlainGrid) {
    for_each_seed(40, [](Random& random) {
        const Walls walls(random);
        Rect band = walls.somewhere(random, 12);
        band.left = walls.bounds.left - 5;
        band.right += 150;
        const int least = random.between(1, 12);
        std::vector<Rect> expected;
        int start = band.left;
        for (int x = band.left; x <= band.right; ++x) {
            if (x < band.right && !walls.blocks({x, band.top, x + 1, band.bottom})) continue;
            if (x - start >= least) expected.push_back({start, band.top, x, band.bottom});
            start = x + 1;
        }
        std::vector<Rect> spans;
        walls.mask.open_spans(band, least, spans);
        EXPECT_EQ(spans, expected);
    });
}

}  // namespace
}  // namespace lintel::test
