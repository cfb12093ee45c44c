#include "import/doc/map.hpp"

#include "content/map.hpp"
#include "import/limits.hpp"

namespace lintel::doc {

TileRef Map::tile(Gid gid) const {
    const Gid number = gid & ~flip::all;
    auto after = tilesets.upper_bound(number);
    if (number == 0 || after == tilesets.begin()) return {};
    const auto& [first, set] = *--after;
    return {set, static_cast<int>(number - first), gid & flip::all};
}

void Map::check_size(Rect extent, const Place& stated_at) const {
    if (area(extent.size()) > limits::map_cells) {
        reject(stated_at, "the map is too large: {}x{} cells pass the limit of {}; split it",
               extent.width(), extent.height(), limits::map_cells);
    }
    const auto too_far = [](int low, int high, std::int64_t side) {
        return std::max(-low, high) * side > farthest_pixel;
    };
    if (too_far(extent.left, extent.right, cell.width) ||
        too_far(extent.top, extent.bottom, cell.height) ||
        area(extent.size()) * area(cell) > limits::map_pixels) {
        reject(stated_at,
               "the map is too large: {}x{} cells of {}x{} pass the limit of {} pixels from the "
               "origin or {} in all; split it",
               extent.width(), extent.height(), cell.width, cell.height, farthest_pixel,
               limits::map_pixels);
    }
}

}  // namespace lintel::doc
