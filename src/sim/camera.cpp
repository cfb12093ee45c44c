#include "sim/camera.hpp"

namespace lintel {
namespace {

int view_start(int target, int length, int map_start, int map_end) {
    const int spare = map_end - map_start - length;
    if (spare < 0) return map_start + spare / 2;
    return std::clamp(target - length / 2, map_start, map_start + spare);
}

}  // namespace

Rect camera_view(const World& world, Size view) {
    const Point target = world.hero().foot();
    const Rect map = world.map().bounds;
    return Rect::at({view_start(target.x, view.width, map.left, map.right),
                     view_start(target.y, view.height, map.top, map.bottom)},
                    view);
}

}  // namespace lintel
