#include "sim/maps/maps.hpp"

namespace lintel {
namespace {

int view_start(int target, int length, int map_start, int map_end) {
    const int spare = map_end - map_start - length;
    if (spare < 0) return map_start + spare / 2;
    return std::clamp(target - length / 2, map_start, map_start + spare);
}

Point shake_offset(const World& world) {
    const SceneState& scene = world.scene;
    if (scene.shake_ticks == 0) return {};
    Random random(scene.shake_ticks / 2);
    const int x = random.between(-scene.shake_pixels, scene.shake_pixels);
    return {x, scene.shake_ticks / 2 % 2 == 0 ? scene.shake_pixels : -scene.shake_pixels};
}

}  // namespace

Rect camera_view(const World& world) {
    const Size view = world.content().view;
    const Point target = world.scene.focus.value_or(world.hero().foot());
    const Rect room = world.scene.focus && !world.level.camera_bounds.contains(target)
                          ? world.map().bounds
                          : world.level.camera_bounds;
    const Point corner{view_start(target.x, view.width, room.left, room.right),
                       view_start(target.y, view.height, room.top, room.bottom)};
    const Transition& scroll = world.transition;
    if (scroll.kind != Transition::Kind::scrolling)
        return Rect::at(corner + shake_offset(world), view);
    const auto between = [&](int from, int to) {
        return from + static_cast<int>(std::int64_t{to - from} * scroll.ticks / scroll.length);
    };
    return Rect::at(
        {between(scroll.camera_from.x, corner.x), between(scroll.camera_from.y, corner.y)}, view);
}

}  // namespace lintel
