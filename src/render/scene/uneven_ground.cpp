#include "render/scene/uneven_ground.hpp"

namespace lintel {

void UnevenGround::survey(const World& world, Rect region) {
    const Map& map = world.map();
    // Beyond the map, a walker stands on the terrain of its edge.
    region = region.clipped(map.bounds);
    const Size size = region.empty() ? Size{} : region.size();
    constexpr std::int64_t max_squares = 1 << 14;
    for (shift_ = 3; area(size) >> (2 * shift_) > max_squares;) ++shift_;
    corner_ = region.corner();
    columns_ = static_cast<unsigned>(size.width) >> shift_;
    rows_ = static_cast<unsigned>(size.height) >> shift_;
    is_uneven_.assign(std::size_t{columns_} * rows_, 0);

    // At the top edge of the map, the foot itself stands in for the sole.
    const Rect reach = world.actors.units().walker_reach().united(Rect::pixel({}));
    const Rect near = region.grown(std::max(reach.width(), reach.height()));
    map.stairs.for_each_in(
        near, [&](const Stairs& stairs) { mark(anchors_touching(stairs.area, reach)); });
    for (const TerrainLayer& layer : map.terrain.layers) {
        layer.kinds.for_each(layer.cells_in(near), {1, 1}, [&](Point cell, std::uint32_t kind) {
            const Ground& ground = map.terrain.kinds[kind].ground;
            if (ground.wading != SpriteId::invisible || ground.hazard != Hazard::none)
                mark(anchors_touching(layer.rect_of(cell), reach));
        });
    }
}

void UnevenGround::mark(Rect feet) {
    const Rect all{0, 0, static_cast<int>(columns_), static_cast<int>(rows_)};
    const Rect squares = cells_under(feet.moved(-corner_), {1 << shift_, 1 << shift_}).clipped(all);
    for (int y = squares.top; y < squares.bottom; ++y) {
        for (int x = squares.left; x < squares.right; ++x) is_uneven_[offset_in(all, {x, y})] = 1;
    }
}

}  // namespace lintel
