#include "render/scene/particles.hpp"

#include "core/random.hpp"
#include "render/shapes.hpp"

namespace lintel {
namespace {

/// To the nearest half degree, since thousands of sines in each frame would be slow.
Turn course_at(int angle) {
    constexpr int step = Transform::one / 2;
    constexpr int count = Transform::full_turn / step;
    static const auto courses = [] {
        std::array<Turn, count> all;
        for (int index = 0; index < count; ++index) all[index] = Turn::by(index * step);
        return all;
    }();
    return courses[(floor_div(angle + step / 2, step) % count + count) % count];
}

Pixel colour_at_age(const Burst& burst, std::uint32_t age) {
    if (!burst.fades) return burst.colour;
    const unsigned left = 255 * (burst.ticks - age) / burst.ticks;
    return multiplied(burst.colour, rgba(left, left, left, left));
}

}  // namespace

Mark particle_of(const Burst& burst, int number, std::uint32_t clock, const Atlas& atlas) {
    constexpr int bits = 16;  // Of the fractions of a pixel, as in `gravity`.
    Random random(Random(burst.seed + number).next());
    const Point start{random.between(burst.area.left, burst.area.right - 1),
                      random.between(burst.area.top, burst.area.bottom - 1)};
    const Turn course = course_at(burst.angle - burst.spread / 2 + random.between(0, burst.spread));
    const std::int64_t speed = random.between(burst.slowest.raw, burst.fastest.raw);
    constexpr int excess_bits = Turn::fraction_bits + Fixed::fraction_bits - bits;
    const std::int64_t across = speed * course.cos >> excess_bits;
    const std::int64_t down = speed * course.sin >> excess_bits;

    const std::uint32_t age = clock - burst.since;
    const auto pixels = [](std::int64_t length) {
        constexpr std::int64_t out_of_sight = 1 << 24;
        return static_cast<int>(
            std::clamp((length + (1 << (bits - 1))) >> bits, -out_of_sight, out_of_sight));
    };
    const std::int64_t fall = std::int64_t{burst.gravity} * age;
    const Point at =
        start + Point{pixels(across * age), pixels(down * age + fall * age / 2) - burst.altitude};

    Mark mark{Rect::at(at - Point{burst.size / 2, burst.size / 2}, {burst.size, burst.size}),
              colour_at_age(burst, age)};
    const std::int64_t pace = std::max(std::abs(across), std::abs(down + fall));
    if (burst.clip != ClipId::none) {
        mark.picture = atlas.picture_at(burst.clip, age);
        mark.area = Rect::at(at - atlas[burst.clip].bounds.centre(), {});
    } else if (burst.length > 0 && pace > 0) {
        const auto behind = [&](std::int64_t velocity) {
            return pixels(-velocity * (burst.length - 1) * (1 << bits) / pace);
        };
        mark = Mark::line(at, at + Point{behind(across), behind(down + fall)}, mark.colour,
                          burst.size);
    }
    mark.z = static_cast<std::int8_t>(burst.z);
    mark.foot = start.y;
    return mark;
}

}  // namespace lintel
