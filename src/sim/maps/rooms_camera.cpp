#include "sim/maps/rooms_camera.hpp"

namespace lintel {
namespace {

int view_start(int target, int length, int map_start, int map_end) {
    const int spare = map_end - map_start - length;
    if (spare < 0) return map_start + spare / 2;
    return std::clamp(target - length / 2, map_start, map_start + spare);
}

Point tremor(const World& world) {
    const Stage& stage = world.stage;
    if (stage.shake_ticks == 0) return {};
    Random random(stage.shake_ticks / 2);
    const int x = random.between(-stage.shake_pixels, stage.shake_pixels);
    return {x, stage.shake_ticks / 2 % 2 == 0 ? stage.shake_pixels : -stage.shake_pixels};
}

}  // namespace

Rect camera_view(const World& world) {
    const Size view = world.content().view;
    const Point target = world.stage.focus.value_or(world.hero().foot());
    const Rect room =
        world.stage.focus && !world.room.contains(target) ? world.map().bounds : world.room;
    const Point corner{view_start(target.x, view.width, room.left, room.right),
                       view_start(target.y, view.height, room.top, room.bottom)};
    const Interlude& scroll = world.interlude;
    if (scroll.kind != Interlude::Kind::scrolling) return Rect::at(corner + tremor(world), view);
    const auto between = [&](int from, int to) {
        return from + static_cast<int>(std::int64_t{to - from} * scroll.ticks / scroll.length);
    };
    return Rect::at(
        {between(scroll.camera_from.x, corner.x), between(scroll.camera_from.y, corner.y)}, view);
}

}  // namespace lintel
