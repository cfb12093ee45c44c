#include "render/software/compositor.hpp"

#include <hwy/targets.h>

#include "support/check.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/reference_raster.hpp"

namespace lintel::test {
namespace {

void expect_reference_on_every_target(const DrawList& list, const Atlas& atlas,
                                      const Image& start) {
    Image expected = start;
    composite_reference(list, atlas, expected);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Image frame = start;
        Compositor().composite(list, atlas, frame);
        EXPECT_EQ(frame, expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Compositor, EveryKernelMatchesTheScalarReference) {
    const std::vector<std::vector<unsigned>> kinds{{0}, {255}, {0, 255}, {0, 1, 77, 128, 254, 255}};
    for_each_seed(40, [&](Random& random) {
        Atlas atlas;
        DrawList list;
        // With many, what is hidden is culled first.
        const int blit_count = random.percent(50) ? 8 : 160;
        const Size size{random.between(1, 70), random.between(1, 50)};
        for (int count = 0; count < blit_count; ++count) {
            const Image image = sound_event(random,
                                            {random.percent(30) ? 16 : random.between(1, 70),
                                             random.between(1, random.percent(20) ? 70 : 20)},
                                            kinds[count % 4]);
            list.blits.push_back(
                {atlas.add_picture(image, {-3, -7}),
                 {random.between(-20, size.width), random.between(-10, size.height + 10)}});
        }
        if (random.percent(50)) list.background = random.percent(50) ? 0 : blue;
        expect_reference_on_every_target(list, atlas, sound_event(random, size, {255}));
    });
}

TEST(Compositor, RowsOfTilesMatchTheScalarReferenceAtAnyOffset) {
    for_each_seed(40, [](Random& random) {
        Atlas atlas;
        DrawList list;
        const Point corner{random.between(-40, 8), random.between(-40, 8)};
        for (int cell = 0; cell < 40; ++cell) {
            const Image tile = sound_event(
                random, {16, 16}, random.percent(85) ? std::vector{255U} : std::vector{0U, 255U});
            list.blits.push_back(
                {atlas.add_picture(tile, {}), corner + Point{cell % 8, cell / 8} * 16});
        }
        expect_reference_on_every_target(list, atlas,
                                         sound_event(random, {random.between(60, 130), 50}, {255}));
    });
}

TEST(Compositor, BlendsEveryAlphaOverEveryValueExactly) {
    Atlas atlas;
    const PictureId fade_colour =
        atlas.add_picture(paint({256, 256}, [](int, int y) { return rgba(255, 100, 0, y); }), {});
    expect_reference_on_every_target(
        {.blits = {{fade_colour, {}}}}, atlas,
        paint({256, 256}, [](int x, int) { return rgba(x, x, x, x); }));
}

TEST(Compositor, HalfRedOverBlueIsPurple) {
    Atlas atlas;
    Image frame({3, 1});
    Compositor().composite(
        {.background = blue,
         .blits = {{atlas.add_picture(Image({1, 1}, rgba(255, 0, 0, 128)), {}), {1, 0}}},
         .marks = {{{2, -5, 9, 9}, green}}},
        atlas, frame);
    EXPECT_THAT(frame.pixels, ElementsAre(blue, rgba(128, 0, 127), green));
}

TEST(Atlas, ClassifiesEachPictureAndDropsItsEmptyMargins) {
    Atlas atlas;
    const auto stored = [&](Pixel corner, Pixel rest) {
        const Image image = paint({20, 20}, [&](int x, int y) -> Pixel {
            if (!Rect{3, 4, 9, 10}.contains(Point{x, y})) return 0;
            return x == 3 && y == 4 ? corner : rest;
        });
        return atlas[atlas.add_picture(image, {100, 200})];
    };
    EXPECT_EQ(stored(0, 0).coverage, Coverage::empty);
    EXPECT_EQ(stored(red, red).coverage, Coverage::opaque);
    EXPECT_EQ(stored(0, red).coverage, Coverage::masked);
    EXPECT_EQ(stored(rgba(9, 9, 9, 254), red).coverage, Coverage::blended);
    EXPECT_EQ(stored(red, red).ink, (Rect{103, 204, 109, 210}));
    EXPECT_EQ(stored(red, red).bounds, (Rect{100, 200, 120, 220}));
}

}  // namespace
}  // namespace lintel::test
