#include "runtime/session.hpp"

#include "import/load.hpp"
#include "sim/borders.hpp"
#include "sim/camera.hpp"
#include "sim/start.hpp"
#include "sim/step.hpp"

namespace lintel {
namespace {

Result<void> check(const GameOptions& options) {
    if (const auto view = options.view;
        view && !Rect{1, 1, longest_view_side + 1, longest_view_side + 1}.contains(
                    Point{view->width, view->height})) {
        return fail("", "the view is {}x{}; make each side 1 to {}", view->width, view->height,
                    longest_view_side);
    }
    if (const auto spawn = options.spawn) {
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

}  // namespace

Result<Session> Session::open(const std::filesystem::path& path, const GameOptions& options) {
    if (const auto checked = check(options); !checked) return tl::unexpected(checked.error());
    Warnings warnings;
    auto loaded = load_content(path, options.settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));

    auto world = start_world(*content, options.spawn, warnings);
    if (!world) return tl::unexpected(world.error());
    const Size view = options.view.value_or(content->view);
    return Session{std::move(content), std::move(*world), view, std::move(warnings), {}};
}

void Session::step(Keys keys) {
    lintel::step(world, keys);
    if (const auto next = map_entered(world)) world = enter_map(world, *next, warnings);
}

Shot Session::shot() const {
    const Rect seen = camera_view(world, view);
    return {seen, seen.centre(), world.tick, over(world.map().background, black)};
}

}  // namespace lintel
