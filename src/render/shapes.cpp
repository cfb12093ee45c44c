#include "render/shapes.hpp"

#include <cmath>
#include <numbers>
#include "core/portable_math.hpp"

namespace lintel {
namespace {

/// In half pixels, in which the middle of any rectangle is whole.
Point middle_of(Rect box) {
    return {box.left + box.right, box.top + box.bottom};
}

/// Where a transform takes the points of a picture with those bounds. All are from its anchor.
class Mapping {
public:
    static constexpr int fraction_bits = 11;

    Mapping(Rect bounds, Transform transform)
        : middle_(middle_of(bounds)), transform_(transform), turn_(Turn::by(transform.rotation)) {}

    /// From half pixels, to pixels with `fraction_bits`.
    std::array<std::int64_t, 2> operator()(Point halves) const {
        constexpr int half = 1 << (fraction_bits - 1);
        constexpr int excess_bits = Turn::fraction_bits + 1 - fraction_bits;
        const std::int64_t side = transform_.is_flipped ? -1 : 1;
        const std::int64_t x = side * (halves.x - middle_.x);
        const std::int64_t y = halves.y - middle_.y;
        return {scaled(((x * turn_.cos - y * turn_.sin) >> excess_bits) + side * middle_.x * half),
                scaled(((x * turn_.sin + y * turn_.cos) >> excess_bits) +
                       std::int64_t{middle_.y} * half)};
    }

private:
    std::int64_t scaled(std::int64_t length) const {
        return length * transform_.scale / Transform::one;
    }

    Point middle_;
    Transform transform_;
    Turn turn_;
};

/// How far a disc reaches to each side of its middle pixel, so many rows from it; -1 if it misses.
int half_chord(int radius, int rise) {
    if (std::abs(rise) > radius) return -1;
    // A square root is one of the operations that IEEE 754 fixes.
    return static_cast<int>(std::sqrt(
        static_cast<double>(std::int64_t{radius} * (radius + 1) - std::int64_t{rise} * rise)));
}

std::array<Rect, 2> runs_of_circle(const Mark& mark, int y) {
    const Point centre = mark.area.centre();
    const int radius = mark.area.width() / 2;
    const int outer = half_chord(radius, y - centre.y);
    const int inner = mark.stroke == 0 ? -1 : half_chord(radius - mark.stroke, y - centre.y);
    const Rect whole{centre.x - outer, y, centre.x + outer + 1, y + 1};
    if (inner < 0) return {whole};
    return {Rect{whole.left, y, centre.x - inner, y + 1},
            Rect{centre.x + inner + 1, y, whole.right, y + 1}};
}

/// The first and last columns of a thin line from (0, 0) to `end`, in one of its rows.
std::pair<int, int> columns_of_line(Point end, int row) {
    if (end.y == 0) return {0, end.x};
    const std::int64_t across = end.x;
    const std::int64_t twice_down = 2 * std::int64_t{end.y};
    if (end.x <= end.y) {
        const auto column = static_cast<int>((2 * across * row + end.y) / twice_down);
        return {column, column};
    }
    const auto start_of = [&](int of) {
        return static_cast<int>(((2 * of - 1) * across + twice_down - 1) / twice_down);
    };
    return {row == 0 ? 0 : start_of(row), row == end.y ? end.x : start_of(row + 1) - 1};
}

/// As a square brush would paint it. It is the same from either end.
Rect run_of_line(const Mark& mark, int y) {
    Point from = mark.area.corner();
    Point to{mark.area.right, mark.area.bottom};
    if (from.y > to.y) std::swap(from, to);
    const Point end{std::abs(to.x - from.x), to.y - from.y};
    const int before = mark.stroke / 2;
    const int after = mark.stroke - before - 1;
    const int first = columns_of_line(end, std::max(y - after - from.y, 0)).first;
    const int last = columns_of_line(end, std::min(y + before - from.y, end.y)).second;
    const int left = to.x < from.x ? from.x - last : from.x + first;
    return {left - before, y, left + last - first + after + 1, y + 1};
}

}  // namespace

Turn Turn::by(int angle) {
    angle %= Transform::full_turn;
    if (angle == 0) return {};
    const double radians = angle * (2 * std::numbers::pi / Transform::full_turn);
    const auto fixed = [](double value) {
        return static_cast<std::int64_t>(std::floor(value * (1 << fraction_bits) + 0.5));
    };
    return {fixed(portable_cos(radians)), fixed(portable_sin(radians))};
}

Rect bounds_of(const Mark& mark, const Atlas& atlas) {
    if (mark.picture == PictureId::none) return mark.bounds_of_shape();
    const Rect plain = atlas[mark.picture].bounds;
    if (mark.transform == Transform{}) return plain.moved(mark.area.corner());
    if (mark.transform.scale == 0 || plain.empty()) return {};
    const Mapping mapping(plain, mark.transform);
    Rect bounds;
    for (const int x : {plain.left, plain.right}) {
        for (const int y : {plain.top, plain.bottom}) {
            const auto [right, down] = mapping(Point{x, y} * 2);
            bounds = bounds.united(Rect::pixel({static_cast<int>(right >> Mapping::fraction_bits),
                                                static_cast<int>(down >> Mapping::fraction_bits)}));
        }
    }
    return bounds.moved(mark.area.corner());
}

Point anchor_of_piece(Rect piece, Point anchor, Rect whole, Point whole_anchor,
                      Transform transform) {
    const auto wanted = Mapping(whole, transform)(middle_of(piece.moved(anchor - whole_anchor)));
    const auto own = Mapping(piece, transform)(middle_of(piece));
    const auto gap = [&](int axis) {
        constexpr int half = 1 << (Mapping::fraction_bits - 1);
        return static_cast<int>((wanted[axis] - own[axis] + half) >> Mapping::fraction_bits);
    };
    return whole_anchor + Point{gap(0), gap(1)};
}

std::array<Rect, 2> runs_in_row(const Mark& mark, int y) {
    if (mark.shape == Shape::circle) return runs_of_circle(mark, y);
    return {run_of_line(mark, y)};
}

// It undoes the scale, then the turn, and then the flip.
Sampler::Sampler(const Mark& mark, const Atlas& atlas)
    : pixels_(atlas[mark.picture].pixels),
      size_(atlas[mark.picture].ink.size()),
      anchor_(mark.area.corner()) {
    constexpr std::int64_t pixel = std::int64_t{1} << fraction_bits;
    // A sample that falls exactly between two pixels takes the later, however the steps were
    // rounded.
    constexpr std::int64_t nudge = pixel >> 14;
    const Picture& picture = atlas[mark.picture];
    const Turn turn = Turn::by(mark.transform.rotation);
    const std::int64_t cos = turn.cos * (pixel >> Turn::fraction_bits);
    const std::int64_t sin = turn.sin * (pixel >> Turn::fraction_bits);
    const std::int64_t side = mark.transform.is_flipped ? -1 : 1;
    const auto unscaled = [&](std::int64_t length) {
        return length * Transform::one / std::max<int>(mark.transform.scale, 1);
    };
    rightward_ = {side * unscaled(cos), unscaled(-sin)};
    downward_ = {side * unscaled(sin), unscaled(cos)};

    const Point middle = middle_of(picture.bounds);
    const Offset turned_middle{middle.x * cos + side * middle.y * sin,
                               middle.y * cos - side * middle.x * sin};
    at_anchor_ = {(middle.x * pixel - turned_middle.x + rightward_.x + downward_.x) / 2 -
                      picture.ink.left * pixel + nudge,
                  (middle.y * pixel - turned_middle.y + rightward_.y + downward_.y) / 2 -
                      picture.ink.top * pixel + nudge};
}

void Sampler::read_row(Point first, std::span<Pixel> row) const {
    const Point from = first - anchor_;
    Offset at{at_anchor_.x + from.x * rightward_.x + from.y * downward_.x,
              at_anchor_.y + from.x * rightward_.y + from.y * downward_.y};
    const auto width = static_cast<std::uint32_t>(size_.width);
    const auto height = static_cast<std::uint32_t>(size_.height);
    for (Pixel& pixel : row) {
        const auto x = static_cast<std::uint32_t>(at.x >> fraction_bits);
        const auto y = static_cast<std::uint32_t>(at.y >> fraction_bits);
        pixel = x < width && y < height ? pixels_[std::size_t{y} * width + x] : 0;
        at = {at.x + rightward_.x, at.y + rightward_.y};
    }
}

}  // namespace lintel
