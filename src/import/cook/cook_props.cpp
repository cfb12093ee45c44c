#include "import/cook/cook_props.hpp"

#include <unordered_set>
#include "core/direction.hpp"

namespace lintel {
namespace {

constexpr std::array<std::string_view, 1> footprint_names{"none"};

/// `footprint` is in the map's space, and empty if the prop has no collision shapes.
Scenery body_of(const PlacedObject& placed, ClipId clip, Rect footprint) {
    constexpr int default_depth = 12;
    Scenery body{.anchor = placed.position.floor(),
                 .clip = clip,
                 .z = placed.traits.z(),
                 .name = placed.add_label()};
    if (placed.traits.choice<int>("footprint", footprint_names)) return body;
    body.box = footprint.empty() ? placed.extent.rounded() : footprint;
    body.foot = body.box.bottom;
    body.base = {footprint.empty() ? body.foot - default_depth : footprint.top, body.foot, body.z};
    return body;
}

std::optional<ClipId> named_clip(const PlacedObject& placed) {
    const auto sprite = placed.named_sprite();
    if (!sprite) return std::nullopt;
    return placed.context.content.sprite(*sprite).clip(Pose::idle, placed.facing());
}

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

void cook_tile_prop(const PlacedObject& placed, std::vector<Decal>& flat) {
    const doc::Object& object = placed.object;
    const CookedTile& tile = placed.context.tiles.for_play(placed.tile_use(), object.place);
    const auto worn = named_clip(placed);
    const Scenery body =
        body_of(placed, worn.value_or(tile.body), tile.footprint.moved(placed.position.floor()));

    const bool opts_out =
        Traits(placed.context.sources, {&object.properties}).stated_solid() == false;
    if (body.foot != no_foot && !opts_out) {
        placed.builder.add_walls(body.z, tile.walls, body.anchor, object.place);
        if (tile.walls.empty() && placed.is_solid()) placed.add_outline_as_wall();
    }
    if (!placed.is_shown()) return;
    if (placed.layer.parallax != doc::Vector{1, 1}) {
        flat.push_back({body.anchor, worn ? *worn : placed.whole_tile()});
        return;
    }
    placed.builder.add_scenery(body);
    if (!worn) placed.builder.add_parts(tile, body);
}

void cook_sprite_prop(const PlacedObject& placed) {
    const auto clip = named_clip(placed);
    if (!clip)
        return placed.warn(
            "this prop has no picture; place it as a tile object, or give it a 'sprite'");
    if (placed.is_shown()) placed.builder.add_scenery(body_of(placed, *clip, {}));
}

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
