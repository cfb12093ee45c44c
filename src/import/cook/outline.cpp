#include "import/cook/outline.hpp"

namespace lintel {
namespace {

using doc::Affine;
using doc::Vector;

/// Gathers runs of pixels, joining each to the one above it where they match.
struct Runs {
    Rect clip;
    Rect rows;  ///< The part of `clip` that a filled shape can cover.
    std::vector<Rect> rects;

    void add(Rect run) {
        run = run.clipped(clip);
        if (run.empty()) return;
        if (!rects.empty() && rects.back().left == run.left && rects.back().right == run.right &&
            rects.back().bottom == run.top) {
            rects.back().bottom = run.bottom;
        } else {
            rects.push_back(run);
        }
    }
    void add(double from_x, double to_x, int y) {
        add({doc::round_pixel(from_x), y, doc::round_pixel(to_x), y + 1});
    }
};

/// The pixels between `a` and `b` on one axis, and never fewer than one.
std::pair<int, int> pixel_range(double a, double b) {
    const int first = doc::round_pixel(std::min(a, b));
    const int end = doc::round_pixel(std::max(a, b));
    if (end > first) return {first, end};
    const int only = doc::round_pixel((a + b) / 2 - 0.5);
    return {only, only + 1};
}

double x_on_line(Vector from, Vector to, double y) {
    return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

void add_line(Vector from, Vector to, Runs& runs) {
    if (from.y > to.y) std::swap(from, to);
    const auto [top, bottom] = pixel_range(from.y, to.y);
    const auto x_at = [&, first = top, last = bottom](int y) {
        if (y == first) return from.x;
        return y == last ? to.x : x_on_line(from, to, y);
    };
    for (int y = std::max(top, runs.clip.top); y < std::min(bottom, runs.clip.bottom); ++y) {
        const auto [left, right] = pixel_range(x_at(y), x_at(y + 1));
        runs.add({left, y, right, y + 1});
    }
}

/// By the even-odd rule, as the editor fills it.
void add_polygon(const std::vector<Vector>& corners, Runs& runs) {
    const Rect rows = runs.rows;
    if (rows.empty()) return;
    std::vector<std::vector<double>> crossings(rows.height());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        Vector from = corners[index];
        Vector to = corners[(index + 1) % corners.size()];
        if (from.y > to.y) std::swap(from, to);
        const int end = std::min(doc::round_pixel(to.y), rows.bottom);
        for (int y = std::max(doc::round_pixel(from.y), rows.top); y < end; ++y)
            crossings[y - rows.top].push_back(x_on_line(from, to, y + 0.5));
    }
    for (int y = rows.top; y < rows.bottom; ++y) {
        std::vector<double>& xs = crossings[y - rows.top];
        std::ranges::sort(xs);
        for (std::size_t at = 0; at + 1 < xs.size(); at += 2) runs.add(xs[at], xs[at + 1], y);
    }
}

/// Maps each row into the space where the ellipse is the unit circle, and solves for where they
/// meet.
void add_ellipse(const Affine& placement, Vector origin, Vector radii, Runs& runs) {
    const Affine circle = placement * Affine::shift(origin) * Affine::scale(radii);
    if (circle.is_flat()) return;
    const Affine to_circle = circle.inverse();
    const auto dot = [](Vector a, Vector b) { return a.x * b.x + a.y * b.y; };
    const Vector along = to_circle.x_axis;
    for (int y = runs.rows.top; y < runs.rows.bottom; ++y) {
        const Vector start = to_circle({circle.origin.x, y + 0.5});
        const double middle = -dot(start, along) / dot(along, along);
        const double half_squared = middle * middle - (dot(start, start) - 1) / dot(along, along);
        if (half_squared <= 0) continue;
        const double centre = circle.origin.x + middle;
        runs.add(centre - std::sqrt(half_squared), centre + std::sqrt(half_squared), y);
    }
}

constexpr int steps_per_edge = 16;

std::int64_t steps_to_trace(const std::vector<Vector>& corners, Rect rows) {
    constexpr int steps_per_crossing = 8;
    std::int64_t steps = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const int height =
            doc::round_pixel(std::abs(corners[index].y - corners[(index + 1) % corners.size()].y));
        steps += steps_per_edge + steps_per_crossing * std::clamp(rows.height(), 0, height);
    }
    return steps;
}

/// Two circles, and the rectangle between their middles.
void add_capsule(Vector size, const Affine& placement, Runs& runs) {
    const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
    const Vector first{std::copysign(radius, size.x), std::copysign(radius, size.y)};
    const Vector last = size - first;
    const Vector across =
        std::abs(size.x) > std::abs(size.y) ? Vector{0, radius} : Vector{radius, 0};
    for (const Vector centre : {first, last})
        add_ellipse(placement, centre, {radius, radius}, runs);
    add_polygon({placement(first - across), placement(first + across), placement(last + across),
                 placement(last - across)},
                runs);
}

}  // namespace

Affine placement_of(const doc::Object& object) {
    const Affine placement = Affine::shift(object.position) * Affine::turn(object.rotation);
    if (!object.tile) return placement;
    const Vector alignment = object.tile.set->alignment.value_or(object.alignment);
    return placement * Affine::shift(object.size * alignment * -1);
}

doc::Extent extent_of(const doc::Object& object, const Affine& layer) {
    const Affine placement = layer * placement_of(object);
    const Vector size = object.shape == doc::Shape::point ? Vector{} : object.size;
    if (object.points.empty()) return doc::Extent::of(size, placement);
    doc::Extent extent{placement(object.points.front()), placement(object.points.front())};
    for (const Vector point : object.points) extent.include(placement(point));
    return extent;
}

bool has_outline(const doc::Object& object) {
    if (object.shape == doc::Shape::point || object.shape == doc::Shape::text) return false;
    return object.points.size() > 1 || object.size != Vector{};
}

std::vector<Rect> rasterise(Sources& sources, const doc::Object& object, const Affine& layer,
                            Rect clip) {
    if (!has_outline(object)) return {};
    const Affine placement = layer * placement_of(object);
    const doc::Extent extent = extent_of(object, layer);
    const Rect rows = extent.rounded().clipped(clip);
    std::vector<Vector> corners = object.points;
    if (corners.empty()) corners = {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
    for (Vector& corner : corners) corner = placement(corner);

    const bool is_upright_box = object.shape == doc::Shape::rectangle && placement.keeps_axes();
    sources.spend(is_upright_box ? steps_per_edge : steps_to_trace(corners, rows), object.place);

    Runs runs{clip, rows};
    if (object.shape == doc::Shape::polyline || corners.size() == 2) {
        for (std::size_t at = 1; at < corners.size(); ++at)
            add_line(corners[at - 1], corners[at], runs);
    } else if (extent.rounded().empty() || is_upright_box) {
        const auto [left, right] = pixel_range(extent.low.x, extent.high.x);
        const auto [top, bottom] = pixel_range(extent.low.y, extent.high.y);
        runs.add({left, top, right, bottom});
    } else if (object.shape == doc::Shape::ellipse) {
        add_ellipse(placement, object.size * 0.5, object.size * 0.5, runs);
    } else if (object.shape == doc::Shape::capsule) {
        add_capsule(object.size, placement, runs);
    } else {
        add_polygon(corners, runs);
    }
    return std::move(runs.rects);
}

}  // namespace lintel
