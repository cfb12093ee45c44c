#pragma once

#include <optional>
#include "content/wall_mask.hpp"
#include "sim/world.hpp"

namespace lintel {

/// The hero is worth any search.
inline constexpr int hero_search_radius = 4 * farthest_pixel;

/// The foot point nearest to an actor, within `radius` pixels, at which it overlaps no wall and
/// no body that blocks it. Of equally near ones, the northernmost and then the westernmost.
std::optional<Point> nearest_free_spot(const World& world, ActorIndex index, int radius);

/// The same, and off every hazard.
std::optional<Point> nearest_firm_spot(const World& world, ActorIndex index, int radius);

/// The foot points at which `box` lies inside `span`, a piece of floor exactly as tall.
constexpr Rect foot_points_in(Rect span, Size box) {
    return Rect::at({span.left + box.width / 2, span.bottom}, {span.width() - box.width + 1, 1});
}

/// Of the foot points that a `box` can walk between, takes the largest connected set and gives
/// the one nearest its centre of area, out from under `cover` if any is. Unset if the box fits
/// nowhere.
std::optional<Point> middle_of_largest_open_area(const WallMask& walls, const WallMask& cover,
                                                 Size box);

}  // namespace lintel
