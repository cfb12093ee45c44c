#include "import/cook/cook_props.hpp"

#include <unordered_set>

#include "core/direction.hpp"

namespace lintel {
namespace {

/// The tile that a stamp holding `gid` would put one `step` from it; 0 if there is none.
doc::Gid continuation(const doc::Map& map, Size cell, doc::Gid gid, Point step) {
    const doc::TileRef tile = map.tile(gid);
    const Rect sheet = Rect::at({}, tile.set->grid());
    // Tall tiles in one column overlap; they are separate things, whatever their numbers.
    if (sheet.empty() || (step.y != 0 && tile.set->tile_size.height > cell.height)) return 0;

    if ((tile.flips & doc::flip::horizontal) != 0) step.x = -step.x;
    if ((tile.flips & doc::flip::vertical) != 0) step.y = -step.y;
    if ((tile.flips & doc::flip::diagonal) != 0) std::swap(step.x, step.y);
    const Point in_sheet = Point{tile.id % sheet.width(), tile.id / sheet.width()} + step;
    return sheet.contains(in_sheet) ? gid + step.y * sheet.width() + step.x : 0;
}

}  // namespace

std::vector<Point> stamp_at(const doc::Map& map, const doc::TileLayer& layer, Point start) {
    std::vector<Point> cells{start};
    // A stamp holds each tile once, so tiles can stand for the cells already met.
    std::unordered_set<doc::Gid> met{layer.cells.get(start)};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Point cell = cells[next];
        for (const Facing way : all_facings) {
            const Point step = step_toward(way);
            const doc::Gid found = layer.cells.get(cell + step);
            if (found != 0 && found == continuation(map, layer.cell, layer.cells.get(cell), step) &&
                met.insert(found).second) {
                cells.push_back(cell + step);
            }
        }
    }
    return cells;
}

}  // namespace lintel
