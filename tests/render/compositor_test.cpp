#include "render/software/compositor.hpp"

#include <hwy/targets.h>

#include "render/quads/quad_builder.hpp"
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/reference_raster.hpp"

namespace lintel::test {
namespace {

void expect_reference_on_every_target(const DrawList& list, const Atlas& atlas,
                                      const Image& start) {
    Image expected = start;
    composite_reference(list, atlas, expected);
    ASSERT_THAT(hwy::SupportedAndGeneratedTargets(), Not(IsEmpty()));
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
            const Image image = random_image(random,
                                             {random.percent(30) ? 16 : random.between(1, 70),
                                              random.between(1, random.percent(20) ? 70 : 20)},
                                             kinds[count % 4]);
            list.blits.push_back(
                {atlas.add_picture(image, {-3, -7}),
                 {random.between(-20, size.width), random.between(-10, size.height + 10)}});
        }
        if (random.percent(50)) list.background = random.percent(50) ? 0 : blue;
        expect_reference_on_every_target(list, atlas, random_image(random, size, {255}));
    });
}

TEST(Compositor, RowsOfTilesMatchTheScalarReferenceAtAnyOffset) {
    for_each_seed(40, [](Random& random) {
        Atlas atlas;
        DrawList list;
        const Point corner{random.between(-40, 8), random.between(-40, 8)};
        for (int cell = 0; cell < 40; ++cell) {
            const Image tile = random_image(
                random, {16, 16}, random.percent(85) ? std::vector{255U} : std::vector{0U, 255U});
            list.blits.push_back(
                {atlas.add_picture(tile, {}), corner + Point{cell % 8, cell / 8} * 16});
        }
        expect_reference_on_every_target(
            list, atlas, random_image(random, {random.between(60, 130), 50}, {255}));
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

Pixel any_colour(Random& random) {
    const auto straight = static_cast<Pixel>(random.next());
    return premultiplied(random.percent(50) ? straight | black : straight);
}

Mark any_mark(Random& random, Atlas& atlas, Size frame) {
    const auto place = [&] {
        return Point{random.between(-10, frame.width + 10), random.between(-10, frame.height + 10)};
    };
    Mark mark{Rect::at(place(), {random.between(0, 30), random.between(0, 30)}),
              random.percent(25) ? white : any_colour(random)};
    switch (random.between(0, 5)) {
        case 0: return mark;
        case 1: return Mark::line(place(), place(), mark.colour, random.between(1, 4));
        case 2:
            mark.area = Rect::pixel(place()).grown(random.between(0, 20));
            mark.shape = Shape::circle;
            mark.stroke = static_cast<std::uint16_t>(random.between(0, 4));
            return mark;
        default: break;
    }
    mark.picture = atlas.add_picture(
        random_image(random, {random.between(1, 20), random.between(1, 20)}, {0, 77, 255, 255}),
        {random.between(-12, 2), random.between(-20, 2)});
    if (random.percent(40)) mark.flash = any_colour(random);
    if (random.percent(50))
        mark.transform.scale = static_cast<std::uint16_t>(
            random.percent(50) ? 500 * random.between(0, 7) : random.between(1, 4000));
    if (random.percent(50))
        mark.transform.rotation =
            random.percent(50) ? 90'000 * random.between(-5, 5) : random.between(-400'000, 400'000);
    mark.transform.is_flipped = random.percent(30);
    return mark;
}

/// Marks among plain pictures and over them, under a tint and coloured lights or not.
DrawList any_list_of_marks(Random& random, Atlas& atlas, Size frame) {
    DrawList list{.background = any_colour(random) | black};
    for (int count = 0; count < 8; ++count) {
        list.world_marks.push_back(any_mark(random, atlas, frame));
        list.blits.push_back({.colour_effect = {.is_mark = true}});
        const Mark other = any_mark(random, atlas, frame);
        if (random.percent(30)) list.marks.push_back(other);
        if (random.percent(50)) list.blits.push_back({other.picture, other.area.corner()});
    }
    return list;
}

void light_at_random(Random& random, DrawList& list, Size frame) {
    list.darkness = random.percent(80) ? random.between(1, 255) : 0;
    if (random.percent(50)) list.tint = any_colour(random) | black;
    for (int count = random.between(0, 3); count > 0; --count)
        list.lights.push_back({{random.between(0, frame.width), random.between(0, frame.height)},
                               random.between(1, 30),
                               random.percent(40) ? white : any_colour(random) | black});
}

TEST(Compositor, MarksLightsAndTintsMatchTheScalarReference) {
    for_each_seed(60, [](Random& random) {
        Atlas atlas;
        const Size size{random.between(1, 50), random.between(1, 40)};
        DrawList list = any_list_of_marks(random, atlas, size);
        if (random.percent(50)) light_at_random(random, list, size);
        expect_reference_on_every_target(list, atlas, Image(size));
    });
}

TEST(Compositor, ShadesEveryValueByEveryColourExactly) {
    Atlas atlas;
    const PictureId ramp = atlas.add_picture(
        paint({256, 1}, [](int x, int) { return rgba(255, 255 - x, 90, x); }), {});
    DrawList list;
    for (unsigned y = 0; y < 256; ++y)
        list.marks.push_back({Rect::pixel({0, static_cast<int>(y)}), rgba(y, y / 2, y / 3, y), ramp,
                              y % 2 == 0 ? 0 : rgba(255 - y, 0, (255 - y) / 2, 255 - y)});
    expect_reference_on_every_target(list, atlas, Image({256, 256}, magenta));
}

/// As a user's renderer would draw them.
Image drawn_as_quads(const DrawList& list, const Atlas& atlas, Size size) {
    // Away from the corner, as the frame of a neighbouring map is.
    const Rect frame = Rect::at({3, 5}, size);
    QuadBuilder builder(atlas);
    builder.add(list, frame);
    Image image({frame.right, frame.bottom});
    for (const Quad& quad : builder.quads()) {
        const Rect covered = Rect::at(quad.corner, quad.size);
        EXPECT_TRUE(!covered.empty() && frame.contains(covered));
        for (int index = 0; index < area(quad.size); ++index) {
            const Point at{index % quad.size.width, index / quad.size.width};
            const Pixel source =
                quad.bitmap == nullptr
                    ? white
                    : quad.bitmap
                          ->pixels[offset_in(Rect::at({}, quad.bitmap->size), quad.source + at)];
            Pixel& pixel = image.at(quad.corner.x + at.x, quad.corner.y + at.y);
            pixel = over(multiplied(source, quad.colour), pixel);
        }
    }
    return image.cropped(frame);
}

int widest_gap(const Image& one, const Image& other) {
    int gap = 0;
    for (std::size_t at = 0; at < 4 * one.pixels.size(); ++at) {
        const auto value = [&](const Image& image) {
            return static_cast<int>(channel(image.pixels[at / 4], at % 4));
        };
        gap = std::max(gap, std::abs(value(one) - value(other)));
    }
    return gap;
}

TEST(Quads, ShowMarksExactlyAndLightsAndTintsToWithinRounding) {
    for_each_seed(60, [](Random& random) {
        Atlas atlas;
        const Size size{random.between(1, 50), random.between(1, 40)};
        DrawList list = any_list_of_marks(random, atlas, size);
        Image frame(size);
        Compositor().composite(list, atlas, frame);
        EXPECT_EQ(drawn_as_quads(list, atlas, size), frame);
        light_at_random(random, list, size);
        Compositor().composite(list, atlas, frame);
        EXPECT_LE(widest_gap(drawn_as_quads(list, atlas, size), frame), 3);
    });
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
