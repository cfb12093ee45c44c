#include "core/direction.hpp"

namespace lintel {
namespace {

constexpr std::int64_t sine_one = 1 << 16;
constexpr std::array<std::int64_t, 9> quarter_sines{0,     12785, 25080, 36410,   46341,
                                                    54491, 60547, 64277, sine_one};

std::int64_t sine(Heading heading) {
    const int within_half = heading.steps % 16;
    return quarter_sines[std::min(within_half, 16 - within_half)] * (heading.steps < 16 ? 1 : -1);
}

std::int64_t cosine(Heading heading) {
    return sine(heading.turned(Heading::count / 4));
}

}  // namespace

Heading Heading::toward(Point delta) {
    const auto alignment = [&](Heading way) { return delta.x * sine(way) - delta.y * cosine(way); };
    Heading best = of(Facing::down);
    for (Heading way; way.steps < count; ++way.steps) {
        if (alignment(way) > alignment(best)) best = way;
    }
    return best;
}

FixedPoint Heading::velocity(Fixed speed) const {
    return {{static_cast<std::int32_t>(speed.raw * sine(*this) / sine_one)},
            {static_cast<std::int32_t>(-speed.raw * cosine(*this) / sine_one)}};
}

}  // namespace lintel
