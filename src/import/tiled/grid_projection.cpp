#include "import/tiled/grid_projection.hpp"

#include <array>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "content/map.hpp"
#include "schema/limits.hpp"

namespace lintel::tiled {
namespace {

using doc::Vector;

constexpr std::array<std::string_view, 5> shape_names{"", "isometric", "staggered", "hexagonal",
                                                      "oblique"};

Point transposed(Point point) {
    return {point.y, point.x};
}

Rect transposed(Rect rect) {
    return {rect.top, rect.left, rect.bottom, rect.right};
}

}  // namespace

GridProjection::GridProjection(const Element& map)
    : orientation_(static_cast<Orientation>(map.choice(
          "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}))),
      cell_{map.integer("tilewidth", 1, limits::tile_side),
            map.integer("tileheight", 1, limits::tile_side)} {
    if (orientation_ == Orientation::isometric) rows_ = map.integer("height", 0, farthest_pixel, 0);
    if (orientation_ == Orientation::oblique) {
        skew_ = {map.integer("skewx", -limits::tile_side, limits::tile_side, 0),
                 map.integer("skewy", -limits::tile_side, limits::tile_side, 0)};
    }
    if (!interlocks()) return;

    // Tiled drops an odd pixel, so that half a cell is whole.
    cell_ = {std::max(cell_.width / 2, 1) * 2, std::max(cell_.height / 2, 1) * 2};
    lines_are_columns_ = map.choice("staggeraxis", {"y", "x"}) == 1;
    shifts_even_lines_ = map.choice("staggerindex", {"odd", "even"}) == 1;
    const int flat_side = orientation_ == Orientation::hexagonal
                              ? map.integer("hexsidelength", 0, limits::tile_side, 0)
                              : 0;
    line_overlap_ = ((lines_are_columns_ ? cell_.width : cell_.height) - flat_side) / 2;
    line_pitch_ = line_overlap_ + flat_side;
}

std::string GridProjection::shape() const {
    return std::string(shape_names[static_cast<int>(orientation_)]);
}

Vector GridProjection::corner_of(Point cell) const {
    const auto [x, y] = Vector::of(cell);
    if (orientation_ == Orientation::isometric) {
        const Vector top = position_of_object(Vector{x, y} * cell_.height);
        return {std::floor(top.x) - floor_div(cell_.width, 2), top.y};
    }
    if (!interlocks())
        return position_of_object(Vector{x, y + 1} * Vector::of(cell_)) -
               Vector::of(Point{0, cell_.height});
    const auto [along, line] = lines_are_columns_ ? transposed(cell) : cell;
    const double length = lines_are_columns_ ? cell_.height : cell_.width;
    const Vector corner{(along + (is_shifted(line) ? 0.5 : 0)) * length, 1.0 * line * line_pitch_};
    return lines_are_columns_ ? Vector{corner.y, corner.x} : corner;
}

Vector GridProjection::position_of_object(Vector stated) const {
    const auto [width, height] = Vector::of(cell_);
    if (orientation_ != Orientation::isometric) {
        return stated + Vector{stated.y / height, stated.x / width} * Vector::of(skew_);
    }
    // Both axes are measured in cell heights, from the top corner of the first cell.
    return {(stated.x - stated.y) / height * width / 2 + std::floor(rows_ * width / 2),
            (stated.x + stated.y) / 2};
}

Rect GridProjection::bounds_of(Rect cells) const {
    if (interlocks()) return interlocked_bounds_of(cells);
    const Vector unit = Vector::of(
        orientation_ == Orientation::isometric ? Size{cell_.height, cell_.height} : cell_);
    const auto at = [&](int x, int y) {
        return position_of_object(Vector::of(Point{x, y}) * unit);
    };
    doc::Extent extent{at(cells.left, cells.top), at(cells.left, cells.top)};
    for (const Vector corner :
         {at(cells.right, cells.top), at(cells.left, cells.bottom), at(cells.right, cells.bottom)})
        extent.include(corner);
    const auto whole = [](Vector vector) {
        return doc::round_pixel({std::trunc(vector.x), std::trunc(vector.y)});
    };
    const Point size = whole(extent.high - extent.low);
    return Rect::at(whole(extent.low), {size.x, size.y});
}

Rect GridProjection::interlocked_bounds_of(Rect cells) const {
    const Rect lines = lines_are_columns_ ? transposed(cells) : cells;
    const int length = lines_are_columns_ ? cell_.height : cell_.width;
    const auto pixels = [](int count, int each) { return doc::round_pixel(1.0 * count * each); };
    Rect bounds{pixels(lines.left, length), pixels(lines.top, line_pitch_),
                pixels(lines.right, length), pixels(lines.bottom, line_pitch_) + line_overlap_};
    if (lines.height() > 1 || is_shifted(lines.top)) bounds.right += length / 2;
    if (lines.height() == 1 && is_shifted(lines.top)) bounds.left += length / 2;
    return lines_are_columns_ ? transposed(bounds) : bounds;
}

doc::TileRef GridProjection::as_shown(doc::TileRef tile) const {
    if (orientation_ != Orientation::hexagonal) return tile;
    if ((tile.flips & doc::flip::diagonal) != 0) tile.turn += 60;
    if ((tile.flips & doc::flip::hexagonal) != 0) tile.turn += 120;
    tile.flips &= doc::flip::horizontal | doc::flip::vertical;
    return tile;
}

doc::ScatteredTiles GridProjection::scatter(const doc::Map& map,
                                            const doc::TileLayer& layer) const {
    doc::ScatteredTiles scattered{cell_};
    std::unordered_map<doc::Gid, std::uint32_t> looks;
    layer.cells.for_each(layer.cells.bounds(), map.render_direction, [&](Point cell, doc::Gid gid) {
        if (std::ssize(scattered.tiles) == limits::upright_things) {
            reject(map.place,
                   "a layer passes the limit of {} tiles for a map that is {}; split the map",
                   limits::upright_things, shape());
        }
        const auto [look, is_new] = looks.try_emplace(gid, looks.size());
        if (is_new) scattered.looks.push_back({as_shown(map.tile(gid))});
        scattered.tiles.push_back({doc::round_pixel(corner_of(cell)), look->second});
    });
    // Only oblique maps have a render order.
    if (orientation_ != Orientation::oblique) {
        std::stable_sort(
            scattered.tiles.begin(), scattered.tiles.end(), [](const auto& a, const auto& b) {
                return std::pair(a.corner.y, a.corner.x) < std::pair(b.corner.y, b.corner.x);
            });
    }
    return scattered;
}

void GridProjection::project(doc::ObjectLayer& layer) const {
    // The order goes by where objects were before they moved.
    if (std::exchange(layer.drawn_top_down, false)) {
        std::stable_sort(layer.objects.begin(), layer.objects.end(), doc::is_further_up);
    }
    for (doc::Object& object : layer.objects) {
        object.position = position_of_object(object.position);
        object.tile = as_shown(object.tile);
        if (orientation_ == Orientation::isometric) object.alignment = {0.5, 1};
    }
}

void GridProjection::project(doc::Map& map) const {
    if (orientation_ == Orientation::orthogonal) return;
    for (doc::Layer& layer : map.layers) {
        if (auto* objects = std::get_if<doc::ObjectLayer>(&layer.body)) project(*objects);
        if (const auto* tiles = std::get_if<doc::TileLayer>(&layer.body))
            layer.body = scatter(map, *tiles);
    }
}

}  // namespace lintel::tiled
