#include "runtime/session.hpp"

#include "core/memory.hpp"
#include "import/load.hpp"

#include "sim/camera.hpp"
#include "sim/start.hpp"
#include "sim/step.hpp"
#include "sim/travel.hpp"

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

Shot shot_of(const World& world, Rect view) {
    Shot shot{view, view.centre(), world.clock, over(world.map().background, black), world.cut};
    if (world.content().presentation.fades_roofs) shot.fades_above = world.hero().z;
    return shot;
}

/// Draws the part of `view` that still shows the map that the hero has left.
void draw_left_behind(World& left, const World& world, Rect view, Image& frame) {
    const Point shift = world.map().origin - left.map().origin;
    const Rect shown = view.moved(shift).clipped(left.map().bounds);
    if (shown.empty()) return;
    left.place(left.hero_index(), world.hero().position + FixedPoint::pixels(shift));
    Shot shot = shot_of(left, shown);
    shot.eye = view.centre() + shift;
    Renderer renderer;
    const Image& piece = renderer.render(left, shot);
    const Point corner = shown.corner() - shift - view.corner();
    for (int y = 0; y < shown.height(); ++y)
        std::copy_n(&piece.at(0, y), shown.width(), &frame.at(corner.x, corner.y + y));
}

}  // namespace

Result<Session> Session::open(const std::filesystem::path& path, const GameOptions& options) {
    if (const auto checked = check(options); !checked) return tl::unexpected(checked.error());
    Warnings warnings;
    std::vector<std::string> settings = options.settings;
    if (const auto view = options.view)
        settings.push_back(fmt::format("view.size={}x{}", view->width, view->height));
    auto loaded = load_content(path, settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));

    // A large map's parsed file is many times its cooked size.
    release_freed_memory();
    auto world = start_world(*content, options.spawn, warnings);
    if (!world) return tl::unexpected(world.error());
    return Session{std::move(content), std::move(*world), std::move(warnings)};
}

void Session::step(Keys keys) {
    lintel::step(world, keys);
    if (auto left = travel(world, warnings)) left_behind = std::move(left);
    if (world.interlude.kind != Interlude::Kind::scrolling) left_behind.reset();
}

Shot Session::shot() const {
    return shot_of(world, camera_view(world));
}

const Image& Session::draw(bool overlay) {
    const Shot seen = shot();
    Image& frame = renderer.draw(world, seen);
    if (left_behind) draw_left_behind(*left_behind, world, seen.view, frame);
    return renderer.dress(world, seen.view, overlay);
}

}  // namespace lintel
