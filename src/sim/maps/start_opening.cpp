#include "sim/maps/start_opening.hpp"

#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

Result<void> check_opening(std::optional<Spot> spawn, std::optional<Size> view) {
    if (view && !Rect{1, 1, longest_view_side + 1, longest_view_side + 1}.contains(
                    Point{view->width, view->height})) {
        return fail("", "the view is {}x{}; make each side 1 to {}", view->width, view->height,
                    longest_view_side);
    }
    if (spawn) {
        const auto within = [](int value, int low, int high) {
            return value >= low && value <= high;
        };
        if (!within(spawn->x, -farthest_pixel, farthest_pixel) ||
            !within(spawn->y, -farthest_pixel, farthest_pixel) ||
            !within(spawn->z, lowest_z, highest_z)) {
            return fail(
                "", "the hero cannot start at {},{},{}; keep x and y within {} and z from {} to {}",
                spawn->x, spawn->y, spawn->z, farthest_pixel, lowest_z, highest_z);
        }
    }
    return {};
}

std::string setting_of_view(Size view) {
    return fmt::format("view.size={}x{}", view.width, view.height);
}

}  // namespace lintel
