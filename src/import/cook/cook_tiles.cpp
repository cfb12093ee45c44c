#include "import/cook/map_builder.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel {
namespace {

Facing as_flipped(Facing facing, std::uint32_t flips) {
    Point step = step_toward(facing);
    if ((flips & doc::flip::diagonal) != 0) step = {step.y, step.x};
    if ((flips & doc::flip::horizontal) != 0) step.x = -step.x;
    if ((flips & doc::flip::vertical) != 0) step.y = -step.y;
    return facing_toward(step);
}

const TerrainSettings* settings_for(const CookContext& context, const doc::Property& name,
                                    const PropertyLookup& lookup) {
    const auto find = [&](std::string_view spelling) {
        const auto found = context.project.terrain.find(terrain_key(spelling));
        return found == context.project.terrain.end() ? nullptr : &found->second;
    };
    const std::string_view plain = trim(name.value);
    const std::string key = terrain_key(plain);
    if (const auto* own = find(plain)) return own;
    for (const auto& [alias, meant] : terrain_aliases) {
        if (key == alias) return find(meant);
    }
    // Terrain with a direction, such as a conveyor, is described once for each: `NAME_up` and so
    // on.
    if (find(key + "up") == nullptr) return nullptr;
    if (const auto facing = lookup.get<Facing>("facing"))
        return find(key + std::string(name_of(*facing)));
    context.sources.flaw(name.place,
                         "terrain {} has no direction, so it is plain ground; give its tile a "
                         "'facing', or end its name in one, such as '_left'",
                         in_quotes(plain));
    return nullptr;
}

/// The tile that lies one `step` from `gid` in its tileset's sheet, allowing for flips; or 0.
doc::Gid tile_beside(const doc::Map& map, Size cell, doc::Gid gid, Point step) {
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

/// The cells joined to `start` by tiles that are neighbours in both the map and their tileset,
/// as a tree or a house is when stamped in one go. `start` is the first of them.
std::vector<Point> stamp_at(const doc::Map& map, const doc::TileLayer& layer, Point start) {
    std::vector<Point> cells{start};
    // A stamp holds each tile once, so tiles can stand for the cells already met.
    std::unordered_set<doc::Gid> met{layer.cells.get(start)};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Point cell = cells[next];
        for (const Facing way : all_facings) {
            const Point step = step_toward(way);
            const doc::Gid found = layer.cells.get(cell + step);
            if (found != 0 && found == tile_beside(map, layer.cell, layer.cells.get(cell), step) &&
                met.insert(found).second)
                cells.push_back(cell + step);
        }
    }
    return cells;
}

/// What one tile is on one layer. Rectangles are relative to its cell's corner.
struct CellTile {
    const CookedTile* cooked = nullptr;
    std::vector<Rect> walls;
    Rect footprint;
    int base = 0;  ///< The bottom of its footprint, or else of its cell.
    std::optional<int> stated_foot;
    std::uint32_t terrain = 0;
    bool is_upright = false;
};

/// What the cooks of gridded and of scattered tiles share.
struct TileLayerCook {
    MapBuilder& builder;
    const doc::Layer& layer;
    const LayerRole& role;
    Size cell;
    Origin origin;
    CookContext& context = builder.context;

    /// The ground that a tile's `terrain` property gives, turned as the tile is.
    TerrainKind terrain_of(const doc::TileRef& tile, const doc::Property& name,
                           const PropertyLookup& lookup) const {
        TerrainKind kind{lower(trim(name.value))};
        const TerrainSettings* settings = settings_for(context, name, lookup);
        if (settings == nullptr) return kind;

        Ground& ground = kind.ground = settings->ground;
        for (std::optional<Facing>* way : {&ground.pushes, &ground.one_way}) {
            if (*way) *way = as_flipped(**way, tile.flips);
        }
        const doc::Property* own_drops = lookup.find("drops");
        ground.drops = context.items.loot(own_drops != nullptr ? *own_drops : settings->drops);
        if (!settings->wading.value.empty())
            ground.wading = context.sprites.named(settings->wading.value, settings->wading.place)
                                .value_or(SpriteId::invisible);
        builder.map.terrain.has_effects |= ground != Ground{};
        if (!ground.cuts) return kind;

        const auto cut = lookup.tile("cut_tile", tile);
        const ClipId clip =
            context.tiles.whole(TileUse::in_cell(cut.value_or(tile), layer, cell), layer.place);
        // A tile that fills its cell may have nothing drawn beneath it, so it stays when cut.
        const bool fills_cell = context.content.atlas[clip].opaque.contains(Rect::at({}, cell));
        if (cut || !fills_cell) kind.once_cut = cut ? clip : ClipId::none;
        return kind;
    }

    CellTile describe(const doc::TileRef& ref, double opacity = 1) const {
        const CookedTile& cooked =
            context.tiles.for_play(TileUse::in_cell(ref, layer, cell, opacity), layer.place);
        const doc::Properties& own = ref.set->tile(ref.id).properties;
        const PropertyLookup inherited(context.sources, {&own, &layer.properties});
        CellTile tile{&cooked, cooked.walls, cooked.footprint};
        const std::optional<bool> is_marked = layer.is_wall ? layer.is_wall(ref) : std::nullopt;
        if (is_marked == false) {
            tile.walls.clear();
        } else if (tile.walls.empty() &&
                   (is_marked == true || role.blocks ||
                    PropertyLookup(context.sources, {&own}).solid().value_or(false))) {
            // Only the base of a tall tile blocks, so that the hero can pass behind it.
            tile.footprint = {0, 0, std::max(cell.width, cooked.bounds.width()), cell.height};
            tile.walls = {tile.footprint};
        }
        tile.base = tile.footprint.empty() ? cell.height : tile.footprint.bottom;
        const bool is_tall = cooked.bounds.height() > cell.height;
        // A parallax layer slides past the actors, so it cannot be sorted among them.
        tile.is_upright = layer.parallax == doc::Vector{1, 1} &&
                          (role.upright == UprightTiles::all ||
                           (role.upright == UprightTiles::tall_tiles && is_tall));
        if (tile.is_upright) tile.stated_foot = inherited.get<int>("foot");

        if (const doc::Property* name = inherited.find("terrain")) {
            tile.terrain = static_cast<std::uint32_t>(builder.map.terrain.kinds.size());
            builder.map.terrain.kinds.push_back(terrain_of(ref, *name, inherited));
        }
        return tile;
    }

    Scenery body_of(const CellTile& tile, Point corner, int foot) const {
        Scenery body{.anchor = corner, .clip = tile.cooked->body, .z = role.z};
        body.base = {.bottom = corner.y + tile.base, .z = role.z};
        if (!tile.is_upright) return body;
        body.foot = tile.stated_foot ? corner.y + cell.height + *tile.stated_foot : foot;
        body.box = {corner.x, body.foot - 1, corner.x + cell.width, body.foot};
        body.base = {body.foot - cell.height, body.foot, role.z};
        return body;
    }

    /// Adds a tile's walls, its parts and, if it is upright, its picture on `foot`. Returns the
    /// picture that is left to lie flat, if any.
    ClipId place(const CellTile& tile, Point corner, int foot) const {
        builder.add_walls(role.z, tile.walls, corner, layer.place, origin);
        if (!role.drawn) return ClipId::none;
        if (!tile.is_upright && tile.cooked->parts.empty()) return tile.cooked->body;
        const Scenery body = body_of(tile, corner, foot);
        if (tile.is_upright) builder.add_scenery(body);
        for (const TilePart& part : tile.cooked->parts) builder.add_scenery(scenery_of(part, body));
        return tile.is_upright ? ClipId::none : body.clip;
    }

    /// What `place` would add at (0, 0).
    TileLook look_of(const CellTile& tile) const {
        TileLook look{.walls = tile.walls, .terrain = tile.terrain};
        if (!role.drawn) return look;
        const Scenery body = body_of(tile, {}, tile.base);
        if (!tile.is_upright) look.flat = body.clip;
        if (tile.is_upright && body.clip != ClipId::none) look.uprights.push_back(body);
        for (const TilePart& part : tile.cooked->parts)
            look.uprights.push_back(scenery_of(part, body));
        return look;
    }
};

/// An empty grid that lies as `layer` does.
TileGrid grid_for(const doc::Map& map, const doc::Layer& layer) {
    const auto& tiles = std::get<doc::TileLayer>(layer.body);
    return {.clips = SparseGrid<ClipId>(tiles.cells.bounds()),
            .cell = tiles.cell,
            .offset = doc::round_pixel(layer.offset),
            .direction = map.render_direction};
}

void set_tile(TileGrid& grid, Point cell, ClipId clip, const Atlas& atlas) {
    grid.clips.set(cell, clip);
    grid.reach = grid.reach.united(atlas[clip].bounds);
}

class GridCook : TileLayerCook {
public:
    explicit GridCook(const TileLayerCook& shared) : TileLayerCook(shared) {}

    void cook() && {
        tiles_.cells.for_each(
            tiles_.cells.bounds(), map_.render_direction, [&](Point at, doc::Gid gid) {
                const CellTile& tile = tile_for(gid);
                const Point corner = flat_.rect_of(at).corner();
                const bool is_stamp = tile.is_upright && role.upright == UprightTiles::all;
                const int foot = is_stamp ? foot_of_stamp(at) : corner.y + tile.base;
                set_tile(flat_, at, place(tile, corner, foot), context.content.atlas);
                if (tile.terrain != 0) terrain_->set(at, tile.terrain);
            });
        std::optional<EditableTiles>& editable = builder.map.editable;
        if (editable) cook_every_tile();
        if (terrain_) {
            std::vector<TerrainLayer>& layers = builder.map.terrain.layers;
            flat_.terrain_layer = static_cast<int>(layers.size());
            layers.push_back({role.z, cell, flat_.offset, std::move(*terrain_)});
        }
        if (editable) keep_for_scripts(*editable);
        if (!flat_.reach.empty()) builder.add_layer(layer, role, std::move(flat_));
    }

private:
    /// A script may place any tile of the map's tilesets.
    void cook_every_tile() {
        for (const auto& [first, set] : map_.tilesets) {
            const int last = std::max(static_cast<int>(area(set->grid())),
                                      set->tiles.empty() ? 0 : set->tiles.rbegin()->first + 1);
            context.sources.spend(last, layer.place);
            for (int id = 0; id < last; ++id) {
                if (set->has(id) && map_.tile(first + id).set == set) tile_for(first + id);
            }
        }
    }

    void keep_for_scripts(EditableTiles& editable) {
        const auto looks = std::make_shared<std::map<std::uint32_t, TileLook>>();
        Rect reach = Rect::at({}, cell);
        for (const auto& [gid, tile] : known_) {
            const TileLook& look = (*looks)[gid] = look_of(tile);
            flat_.reach = flat_.reach.united(context.content.atlas[look.flat].bounds);
            reach = reach.united(tile.footprint);
        }
        flat_.editable_layer = static_cast<int>(editable.layers.size());
        editable.layers.push_back({lower(layer.name), role.z, role.is_ground, cell, flat_.offset,
                                   reach, flat_.terrain_layer, tiles_.cells, looks});
    }

    /// All the tiles of a stamp are sorted as one: by the bottom of what blocks in its lowest row,
    /// or of that row if nothing does.
    int foot_of_stamp(Point start) {
        if (const auto known = stamp_feet_.get(start)) return *known;
        const std::vector<Point> stamp = stamp_at(map_, tiles_, start);
        const Point lowest = std::ranges::max(stamp, {}, &Point::y);
        Rect footprint;
        for (const Point at : stamp) {
            if (at.y == lowest.y)
                footprint = footprint.united(tile_for(tiles_.cells.get(at)).footprint);
        }
        const int foot =
            flat_.rect_of(lowest).top + (footprint.empty() ? cell.height : footprint.bottom);
        for (const Point at : stamp) stamp_feet_.set(at, foot);
        return foot;
    }

    const CellTile& tile_for(doc::Gid gid) {
        const auto [entry, is_new] = known_.try_emplace(gid);
        if (is_new) entry->second = describe(map_.tile(gid));
        if (entry->second.terrain != 0 && !terrain_) terrain_.emplace(tiles_.cells.bounds());
        return entry->second;
    }

    const doc::Map& map_ = builder.source;
    const doc::TileLayer& tiles_ = std::get<doc::TileLayer>(layer.body);
    TileGrid flat_ = grid_for(map_, layer);
    SparseGrid<std::optional<int>> stamp_feet_{
        role.upright == UprightTiles::all ? tiles_.cells.bounds() : Rect{}};
    std::optional<SparseGrid<std::uint32_t>> terrain_;
    std::unordered_map<doc::Gid, CellTile> known_;
};

}  // namespace

void lay_raised_ground(MapBuilder& builder, const doc::Layer& layer, int z) {
    const Point offset = doc::round_pixel(layer.offset);
    if (const auto* scattered = std::get_if<doc::ScatteredTiles>(&layer.body)) {
        for (const auto& tile : scattered->tiles)
            builder.add_ground(z, Rect::at(tile.corner + offset, scattered->cell));
        return;
    }
    const auto& tiles = std::get<doc::TileLayer>(layer.body);
    const TileGrid grid{.cell = tiles.cell, .offset = offset};
    tiles.cells.for_each(
        [&](Point cell, doc::Gid) { builder.add_ground(z, grid.rect_of(cell), Origin::grid); });
}

void cook_tiles(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role) {
    if (const auto* grid = std::get_if<doc::TileLayer>(&layer.body))
        return GridCook({builder, layer, role, grid->cell, Origin::grid}).cook();
    const auto& scattered = std::get<doc::ScatteredTiles>(layer.body);
    const TileLayerCook cook{builder, layer, role, scattered.cell, Origin::other};
    std::vector<CellTile> looks;
    for (const auto& [tile, opacity] : scattered.looks)
        looks.push_back(cook.describe(tile, opacity));
    std::vector<Decal> flat;
    for (const auto& [unshifted, look] : scattered.tiles) {
        const Point corner = unshifted + doc::round_pixel(layer.offset);
        const ClipId clip = cook.place(looks[look], corner, corner.y + looks[look].base);
        if (clip != ClipId::none) flat.push_back({corner, clip});
    }
    builder.add_decals(layer, role, std::move(flat));
}

void cook_flat_tiles(MapBuilder& builder, const doc::Layer& layer) {
    const auto clip_of = [&](const doc::TileRef& tile, Size cell, double opacity) {
        return builder.context.tiles.whole(TileUse::in_cell(tile, layer, cell, opacity),
                                           layer.place);
    };
    if (const auto* scattered = std::get_if<doc::ScatteredTiles>(&layer.body)) {
        std::vector<ClipId> clips;
        for (const auto& [tile, opacity] : scattered->looks)
            clips.push_back(clip_of(tile, scattered->cell, opacity));
        std::vector<Decal> decals;
        for (const auto& [corner, look] : scattered->tiles)
            decals.push_back({corner + doc::round_pixel(layer.offset), clips[look]});
        return builder.add_decals(layer, {}, std::move(decals));
    }
    TileGrid grid = grid_for(builder.source, layer);
    std::unordered_map<doc::Gid, ClipId> clips;
    std::get<doc::TileLayer>(layer.body).cells.for_each([&](Point cell, doc::Gid gid) {
        const auto [entry, is_new] = clips.try_emplace(gid);
        if (is_new) entry->second = clip_of(builder.source.tile(gid), grid.cell, 1);
        set_tile(grid, cell, entry->second, builder.context.content.atlas);
    });
    if (!grid.reach.empty()) builder.add_layer(layer, {}, std::move(grid));
}

}  // namespace lintel
