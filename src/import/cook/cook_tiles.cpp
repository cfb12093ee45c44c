#include "import/cook/cook_tiles.hpp"

#include <unordered_map>

#include "import/cook/stamps.hpp"
#include "import/cook/traits.hpp"
#include "import/limits.hpp"

namespace lintel {
namespace {

/// What one tile is on one layer. Rectangles are relative to its cell's corner.
struct CellTile {
    const CookedTile* cooked = nullptr;
    std::vector<Rect> walls;
    Rect footprint;
    std::optional<int> stated_foot;
    bool is_upright = false;
};

class TileLayerCook {
public:
    TileLayerCook(Kitchen& kitchen, const doc::Map& map, const doc::Layer& layer,
                  const LayerRole& role, MapBuilder& builder)
        : kitchen_(kitchen),
          map_(map),
          layer_(layer),
          tiles_(std::get<doc::TileLayer>(layer.body)),
          role_(role),
          builder_(builder),
          flat_(grid_for(map, layer)),
          stamp_feet_(role.standing == Standing::all ? tiles_.cells.bounds() : Rect{}) {}

    void cook() && {
        tiles_.cells.for_each(tiles_.cells.bounds(), map_.render_direction,
                              [&](Point cell, doc::Gid gid) { cook_cell(cell, tile_for(gid)); });
        if (!flat_.reach.empty()) builder_.add_layer(layer_, role_, std::move(flat_));
    }

private:
    void cook_cell(Point cell, const CellTile& tile) {
        const Rect rect = cell_rect(map_, layer_, cell);
        for (const Rect wall : tile.walls) builder_.add_wall(role_.z, wall.moved(rect.corner()));
        if (!role_.drawn) return;

        Scenery body{.anchor = rect.corner(), .clip = tile.cooked->body, .z = role_.z};
        if (tile.is_upright) {
            body.foot = foot_of(cell, tile);
            body.box = {rect.left, body.foot - 1, rect.right, body.foot};
            builder_.add_scenery(body);
        } else {
            flat_.clips.set(cell, body.clip);
            flat_.reach = flat_.reach.united(kitchen_.content.atlas[body.clip].bounds);
        }
        builder_.add_parts(*tile.cooked, body);
    }

    int foot_of(Point cell, const CellTile& tile) {
        if (tile.stated_foot) return cell_rect(map_, layer_, cell).bottom + *tile.stated_foot;
        if (role_.standing != Standing::all) return base_of({cell});
        if (!stamp_feet_.get(cell)) {
            const std::vector<Point> stamp = stamp_at(map_, tiles_, cell);
            const int base = base_of(stamp);
            for (const Point member : stamp) stamp_feet_.set(member, base);
        }
        return stamp_feet_.get(cell).value_or(0);
    }

    /// The bottom of what blocks in the lowest row of `cells`; if nothing does, of that row.
    int base_of(const std::vector<Point>& cells) {
        const Point lowest = *std::max_element(cells.begin(), cells.end(),
                                               [](Point a, Point b) { return a.y < b.y; });
        Rect footprint;
        for (const Point cell : cells) {
            if (cell.y == lowest.y)
                footprint = footprint.united(tile_for(tiles_.cells.get(cell)).footprint);
        }
        const Rect rect = cell_rect(map_, layer_, lowest);
        return footprint.empty() ? rect.bottom : rect.top + footprint.bottom;
    }

    const CellTile& tile_for(doc::Gid gid) {
        const auto [entry, is_new] = known_.try_emplace(gid);
        if (is_new) entry->second = describe(map_.tile(gid));
        return entry->second;
    }

    CellTile describe(const doc::TileRef& ref) {
        const CookedTile& cooked =
            kitchen_.tiles.for_play(TileUse::in_cell(ref, layer_, map_.cell), layer_.place);
        const doc::Properties& own = ref.set->tile(ref.id).properties;
        CellTile tile{&cooked, cooked.walls, cooked.footprint};
        if (tile.walls.empty() &&
            (role_.blocks || Traits(kitchen_.sources, {&own}).solid().value_or(false))) {
            // Only the base of a tall tile blocks, so that the hero can pass behind it.
            tile.footprint = {0, 0, std::max(map_.cell.width, cooked.bounds.width()),
                              map_.cell.height};
            tile.walls = {tile.footprint};
        }
        const bool is_tall = cooked.bounds.height() > map_.cell.height;
        // Depth means nothing between things that slide past each other.
        tile.is_upright = layer_.parallax == doc::Vector{1, 1} &&
                          (role_.standing == Standing::all ||
                           (role_.standing == Standing::tall_tiles && is_tall));
        if (tile.is_upright) {
            tile.stated_foot = Traits(kitchen_.sources, {&own, &layer_.properties})
                                   .number("foot", -limits::image_side, limits::image_side);
        }
        return tile;
    }

    Kitchen& kitchen_;
    const doc::Map& map_;
    const doc::Layer& layer_;
    const doc::TileLayer& tiles_;
    const LayerRole& role_;
    MapBuilder& builder_;
    TileGrid flat_;
    SparseGrid<std::optional<int>> stamp_feet_;
    std::unordered_map<doc::Gid, CellTile> known_;
};

}  // namespace

Rect cell_rect(const doc::Map& map, const doc::Layer& layer, Point cell) {
    return pixels_of(Rect::at(cell, {1, 1}), map.cell).moved(doc::round_pixel(layer.offset));
}

TileGrid grid_for(const doc::Map& map, const doc::Layer& layer) {
    return {.clips = SparseGrid<ClipId>(std::get<doc::TileLayer>(layer.body).cells.bounds()),
            .offset = doc::round_pixel(layer.offset),
            .direction = map.render_direction};
}

void cook_tiles(Kitchen& kitchen, const doc::Map& map, const doc::Layer& layer,
                const LayerRole& role, MapBuilder& builder) {
    TileLayerCook(kitchen, map, layer, role, builder).cook();
}

}  // namespace lintel
