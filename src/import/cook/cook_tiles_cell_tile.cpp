#include "import/cook/cook_tiles.hpp"

#include "content/limits.hpp"
#include "import/cook/cook_game.hpp"

namespace lintel {

CellTile TileLayerContext::describe(const doc::TileRef& ref, double opacity) const {
    const CookedTile& cooked =
        kitchen.tiles.for_play(TileUse::in_cell(ref, layer, cell, opacity), layer.place);
    const doc::Properties& own = ref.set->tile(ref.id).properties;
    const Traits inherited(kitchen.sources, {&own, &layer.properties});
    CellTile tile{&cooked, cooked.walls, cooked.footprint};
    if (tile.walls.empty() &&
        (role.blocks || Traits(kitchen.sources, {&own}).solid().value_or(false))) {
        // Only the base of a tall tile blocks, so that the hero can pass behind it.
        tile.footprint = {0, 0, std::max(cell.width, cooked.bounds.width()), cell.height};
        tile.walls = {tile.footprint};
    }
    const bool is_tall = cooked.bounds.height() > cell.height;
    // Depth means nothing between things that slide past each other.
    tile.is_upright =
        layer.parallax == doc::Vector{1, 1} &&
        (role.standing == Standing::all || (role.standing == Standing::tall_tiles && is_tall));
    if (tile.is_upright)
        tile.stated_foot = inherited.number("foot", -limits::image_side, limits::image_side);

    if (inherited.find("terrain") != nullptr) {
        tile.terrain = builder.add_terrain_kind(cook_terrain(*this, ref, inherited));
    }
    return tile;
}

Scenery TileLayerContext::body_of(const CellTile& tile, Point corner, int foot) const {
    Scenery body{.anchor = corner, .clip = tile.cooked->body, .z = role.z};
    body.base = {
        .bottom = corner.y + (tile.footprint.empty() ? cell.height : tile.footprint.bottom),
        .z = role.z};
    if (!tile.is_upright) return body;
    body.foot = tile.stated_foot ? corner.y + cell.height + *tile.stated_foot : foot;
    body.box = {corner.x, body.foot - 1, corner.x + cell.width, body.foot};
    body.base = {body.foot - cell.height, body.foot, role.z};
    return body;
}

ClipId TileLayerContext::place(const CellTile& tile, Point corner, int foot) const {
    builder.add_walls(
        role.z, tile.walls, corner, layer.place,
        std::holds_alternative<doc::TileLayer>(layer.body) ? Origin::grid : Origin::other);
    if (!role.drawn) return ClipId::none;
    if (!tile.is_upright && tile.cooked->parts.empty()) return tile.cooked->body;
    const Scenery body = body_of(tile, corner, foot);
    if (tile.is_upright) builder.add_scenery(body);
    builder.add_parts(*tile.cooked, body);
    return tile.is_upright ? ClipId::none : body.clip;
}

TileLook TileLayerContext::look_of(const CellTile& tile) const {
    TileLook look{.walls = tile.walls, .terrain = tile.terrain};
    if (!role.drawn) return look;
    const Scenery body =
        body_of(tile, {}, tile.footprint.empty() ? cell.height : tile.footprint.bottom);
    if (!tile.is_upright) look.flat = body.clip;
    if (tile.is_upright && body.clip != ClipId::none) look.uprights.push_back(body);
    for (const TilePart& part : tile.cooked->parts) look.uprights.push_back(scenery_of(part, body));
    return look;
}

}  // namespace lintel
