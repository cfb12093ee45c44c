#include "core/disjoint_sets.hpp"
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// The foot points at which `box` lies inside `span`, a piece of floor exactly as tall.
constexpr Rect foot_points_in(Rect span, Size box) {
    return Rect::at({span.left + box.width / 2, span.bottom}, {span.width() - box.width + 1, 1});
}

std::optional<Point> search_circle(const World& world, const Actor& actor, int radius,
                                   bool is_firm) {
    const WallMask& walls = world.map().floors[actor.z];
    const Point from = actor.foot();
    const Rect window = actor.body().grown(radius).clipped(walls.bounds());

    std::optional<Point> best;
    std::int64_t to_beat = std::int64_t{radius} * radius + 1;
    std::vector<Rect> spans;
    for (int y = window.top + actor.box.height; y <= window.bottom; ++y) {
        if (squared_distance({from.x, y}, from) >= to_beat) continue;
        walls.open_spans({window.left, y - actor.box.height, window.right, y}, actor.box.width,
                         spans);
        for (const Rect span : spans) {
            const Rect feet = foot_points_in(span, actor.box);
            if (squared_distance(feet.nearest_to(from), from) >= to_beat) continue;
            for (Point spot = feet.corner(); spot.x < feet.right; ++spot.x) {
                if (squared_distance(spot, from) >= to_beat) continue;
                const Rect body = Rect::standing_on(spot, actor.box);
                if (const auto other = body_in_the_way(world, actor, body)) {
                    spot.x += other->right - body.left - 1;
                } else if (!is_firm || !has_hazard(world.map(), body, actor.z)) {
                    best = spot;
                    to_beat = squared_distance(spot, from);
                }
            }
        }
    }
    return best;
}

/// The root of the largest area; of equal ones, the northernmost. If it runs round the edge of
/// `feet`, and fences off a fair-sized one that does not, it is only that one's surroundings.
std::size_t main_area(const std::vector<Rect>& rects, DisjointSets& areas, Rect feet) {
    std::vector<std::int64_t> sizes(rects.size());
    std::vector<std::int64_t> edges(rects.size());
    for (std::size_t at = 0; at < rects.size(); ++at) {
        const Rect rect = rects[at];
        sizes[areas.root_of(at)] += area(rect.size());
        edges[areas.root_of(at)] += (rect.left == feet.left ? rect.height() : 0) +
                                    (rect.right == feet.right ? rect.height() : 0) +
                                    (rect.top == feet.top ? rect.width() : 0) +
                                    (rect.bottom == feet.bottom ? rect.width() : 0);
    }
    const auto find_largest = [&] {
        return static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
    };
    const std::size_t largest = find_largest();
    if (rects.empty() || edges[largest] < feet.width() + feet.height()) return largest;
    const std::int64_t outer_size = std::exchange(sizes[largest], 0);
    const std::size_t next = find_largest();
    return sizes[next] * 5 >= outer_size && edges[next] * 8 <= edges[largest] ? next : largest;
}

/// The foot points of the main connected area in which `box` fits. Rectangles are made row by row,
/// and joined by union-find.
std::vector<Rect> largest_open_area(const WallMask& walls, Size box) {
    std::vector<Rect> rects;
    DisjointSets areas;
    std::size_t last_row = 0;  // Where its rectangles begin.
    std::vector<Rect> runs;
    const auto same_columns = [](Rect a, Rect b) { return a.left == b.left && a.right == b.right; };
    const Rect bounds = walls.bounds();
    for (int foot = bounds.top + box.height; foot <= bounds.bottom; ++foot) {
        walls.open_spans({bounds.left, foot - box.height, bounds.right, foot}, box.width, runs);
        for (Rect& run : runs) run = foot_points_in(run, box);
        if (const auto row = std::span(rects).subspan(last_row);
            std::ranges::equal(runs, row, same_columns)) {
            for (Rect& rect : row) ++rect.bottom;
            continue;
        }
        std::size_t above = std::exchange(last_row, rects.size());
        for (const Rect run : runs) {
            const std::size_t added = areas.add();
            rects.push_back(run);
            while (above < last_row && rects[above].right <= run.left) ++above;
            for (std::size_t at = above; at < last_row && rects[at].left < run.right; ++at)
                areas.join(at, added);
        }
    }

    Rect feet = foot_points_in(bounds, box);
    feet.top = bounds.top + box.height;
    const std::size_t largest = main_area(rects, areas, feet);
    for (std::size_t at = 0; at < rects.size(); ++at) {
        if (areas.root_of(at) != largest) rects[at] = {};
    }
    std::erase(rects, Rect{});
    return rects;
}

Point centre_of_area(const std::vector<Rect>& rects, Point origin) {
    std::int64_t weight = 0;
    std::int64_t twice_x = 0;
    std::int64_t twice_y = 0;
    for (const Rect rect : rects) {
        const Rect local = rect.moved(-origin);
        weight += area(local.size());
        twice_x += area(local.size()) * (local.left + local.right - 1);
        twice_y += area(local.size()) * (local.top + local.bottom - 1);
    }
    const std::int64_t divisor = std::max<std::int64_t>(2 * weight, 1);
    return origin + Point{static_cast<int>(twice_x / divisor), static_cast<int>(twice_y / divisor)};
}

std::optional<Point> nearest_uncovered(const std::vector<Rect>& rects, Point to,
                                       const WallMask& cover, Size box) {
    std::optional<Point> best;
    const auto could_win = [&](Rect feet) {
        return !best || squared_distance(feet.nearest_to(to), to) < squared_distance(*best, to);
    };
    std::vector<Rect> spans;
    for (const Rect rect : rects) {
        for (int y = rect.top; y < rect.bottom; ++y) {
            if (!could_win({rect.left, y, rect.right, y + 1})) continue;
            const Rect band = Rect::standing_on({rect.left, y}, box)
                                  .united(Rect::standing_on({rect.right - 1, y}, box));
            cover.open_spans(band, box.width, spans);
            for (const Rect span : spans) {
                const Rect feet = foot_points_in(span, box);
                if (could_win(feet)) best = feet.nearest_to(to);
            }
        }
    }
    return best;
}

}  // namespace

// Widening by steps keeps the usual case, a few pixels into a wall, cheap.
std::optional<Point> nearest_free_spot(const World& world, const Actor& actor, int radius,
                                       bool is_firm) {
    for (int tried = std::min(radius, 8);; tried = std::min(radius, tried * 2)) {
        const auto spot = search_circle(world, actor, tried, is_firm);
        if (spot || tried == radius) return spot;
    }
}

std::optional<Point> middle_of_largest_open_area(const WallMask& walls, const WallMask& cover,
                                                 Size box) {
    const Rect bounds = walls.bounds();
    const std::vector<Rect> largest = largest_open_area(walls, box);
    const Point middle = centre_of_area(largest, bounds.corner());
    const auto in_the_open = nearest_uncovered(largest, middle, cover, box);
    return in_the_open ? in_the_open
                       : nearest_uncovered(largest, middle, WallMask(bounds, false), box);
}

}  // namespace lintel
