#include "import/ldtk/layers.hpp"

#include <cmath>
#include "content/map.hpp"
#include "import/ldtk/definitions.hpp"
#include "schema/limits.hpp"

namespace lintel::ldtk {
namespace {

using doc::Vector;

/// How an entity's pixels take their colours from its tile, along one axis.
struct Axis {
    int tile = 0;
    int entity = 0;
    double pivot = 0;
    int first_border = 0;
    int last_border = 0;

    /// May fall outside the tile, which leaves the pixel clear.
    int source_of(int pixel, std::string_view mode, double scale) const {
        if (mode == "Repeat") return pixel % tile;
        if (mode == "NineSlice") {
            if (pixel < first_border) return pixel;
            if (pixel >= entity - last_border) return tile - (entity - pixel);
            return first_border +
                   (pixel - first_border) % std::max(tile - first_border - last_border, 1);
        }
        return static_cast<int>(
            std::floor((pixel + 0.5 - (entity - tile * scale) * pivot) / scale));
    }
};

Vector scale_for(std::string_view mode, Size tile, Size entity) {
    const Vector stretch{1.0 * entity.width / tile.width, 1.0 * entity.height / tile.height};
    if (mode == "Stretch") return stretch;
    if (mode == "FullSizeCropped") return {1, 1};
    const double even =
        mode == "Cover" ? std::max(stretch.x, stretch.y) : std::min(stretch.x, stretch.y);
    return {even, even};
}

Image fitted(const doc::Cutout& tile, const EntityDefinition& def, Size size, Vector pivot) {
    const Rect region = tile.region;
    const Vector scale = scale_for(def.tile_mode, region.size(), size);
    const Axis across{region.width(), size.width, pivot.x, def.borders.left, def.borders.right};
    const Axis down{region.height(), size.height, pivot.y, def.borders.top, def.borders.bottom};
    const Rect readable = region.clipped(tile.image->bounds());
    std::vector<int> columns(size.width);
    for (int x = 0; x < size.width; ++x)
        columns[x] = region.left + across.source_of(x, def.tile_mode, scale.x);
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        const int row = region.top + down.source_of(y, def.tile_mode, scale.y);
        for (int x = 0; x < size.width; ++x) {
            if (readable.contains(Point{columns[x], row}))
                image.at(x, y) = tile.image->at(columns[x], row);
        }
    }
    return image;
}

/// One more than its highest tile number.
std::int64_t span_of(const doc::Tileset& set) {
    return set.sheet ? std::max<std::int64_t>(area(set.grid()), 1) : set.tiles.rbegin()->first + 1;
}

/// By where it lies in the image, which unlike its number stays right when the image is resized.
int read_tile_id(const Json& tile, const doc::Tileset& set) {
    if (!tile["src"]) return tile["t"].integer(0, static_cast<int>(area(set.grid())) - 1);
    const Point source = doc::round_pixel(read_pair(tile["src"]));
    const auto id = set.tile_at(source);
    if (!id) {
        reject(tile.place(),
               "tileset {} has no tile at ({}, {}); was its image cropped? Restore the tile, or "
               "erase it from the level",
               in_quotes(set.name), source.x, source.y);
    }
    return *id;
}

}  // namespace

doc::ObjectLayer EntityReader::read(const Json& entities, int grid) {
    doc::ObjectLayer layer{.grid = grid, .drawn_top_down = false};
    entities.for_each(
        [&](const Json& entity) { layer.objects.push_back(read_entity(entity, grid)); });
    return layer;
}

doc::Object EntityReader::read_entity(const Json& entity, int grid) {
    const EntityDefinition& def = definitions_->entity(entity["defUid"]);
    const std::string identifier = entity["__identifier"].text();
    const Vector pivot = read_pair(entity["__pivot"], Vector{});
    if (std::max(std::abs(pivot.x), std::abs(pivot.y)) > largest_factor)
        entity["__pivot"].refuse("two numbers from 0 to 1");

    doc::Object object{.id = ++last_id_,
                       .reference = entity["iid"].text(),
                       .type = doc::Properties::key(identifier),
                       .shape = def.is_ellipse ? doc::Shape::ellipse : doc::Shape::rectangle,
                       .size = Vector::of(Size{read_pixels(entity["width"], def.size.width),
                                               read_pixels(entity["height"], def.size.height)}),
                       .alignment = {0, 0},
                       .properties = read_fields(entity["fieldInstances"]),
                       .place = entity.place()};
    const doc::Property* name = object.properties.find("name");
    object.name = name != nullptr ? name->value : identifier;
    if (entity["__tile"]) add_picture(entity["__tile"], def, pivot, object);
    object.position = read_pair(entity["px"]) - object.size * pivot;
    // A pivot on a cell's far edge still belongs to that cell.
    const Point anchor = doc::round_pixel(read_pair(entity["px"]));
    object.cell = {floor_div(anchor.x - (pivot.x > 0 ? 1 : 0), grid),
                   floor_div(anchor.y - (pivot.y > 0 ? 1 : 0), grid)};
    return object;
}

void EntityReader::add_picture(const Json& tile, const EntityDefinition& def, Vector pivot,
                               doc::Object& object) {
    const auto set = definitions_->tileset(tile["tilesetUid"]);
    if (!set) return;
    const auto side = [&](const char* name, int least) {
        return tile[name].integer(least, limits::image_side);
    };
    const Rect region = Rect::at({side("x", 0), side("y", 0)}, {side("w", 1), side("h", 1)});

    auto& picture = pictures_[{&def, set.get(), Vector::of(region.corner()),
                               Vector::of(region.size()), object.size, pivot}];
    if (!picture) {
        doc::Tileset made{.name = set->name, .place = set->place};
        doc::Tile& only = made.tiles[0];
        if (const auto id = set->tile_at(region.corner()))
            only.properties = set->tile(*id).properties;
        if (def.tile_mode == "FullSizeUncropped") {
            sources_->claim_pixels(region.size(), "the entity", object.place);
            only.picture = {set->sheet, region};
            made.fit = doc::TileFit::never;
            made.offset = doc::round_pixel((object.size - Vector::of(region.size())) *
                                           Vector{pivot.x, pivot.y - 1});
        } else {
            const Size size{doc::round_pixel(object.size.x), doc::round_pixel(object.size.y)};
            sources_->claim_pixels(size, "the entity", object.place);
            const auto image =
                std::make_shared<const Image>(fitted({set->sheet, region}, def, size, pivot));
            only.picture = {image, image->bounds()};
        }
        picture = std::make_shared<const doc::Tileset>(std::move(made));
    }
    object.tile = {picture};
    object.opacity = def.tile_opacity;
}

TileLayerReader::TileLayerReader(Sources& sources, const Json& layer, const LayerDefinition& def,
                                 doc::Layer settings, doc::Map& map)
    : sources_(&sources), def_(&def), settings_(std::move(settings)), map_(&map) {
    const int side = layer["__gridSize"].integer(1, limits::tile_side);
    cell_ = {side, side};
    const Rect covering = cells_under(map.bounds, cell_);
    cells_ = {0, 0, layer["__cWid"].integer(0, farthest_pixel, covering.width()),
              layer["__cHei"].integer(0, farthest_pixel, covering.height())};
    doc::check_grid_size(cells_, cell_, layer.place());
}

doc::Gid TileLayerReader::first_gid_of(const std::shared_ptr<const doc::Tileset>& set) {
    std::int64_t next = 1;
    if (!map_->tilesets.empty()) {
        const auto& [first, last_set] = *map_->tilesets.rbegin();
        if (last_set == set) return first;
        next = first + span_of(*last_set);
    }
    if (next + span_of(*set) > doc::last_tile_id) {
        reject(settings_.place,
               "the tilesets of the level's layers pass the limit of {} tiles; use fewer or "
               "smaller ones",
               doc::last_tile_id);
    }
    map_->tilesets[static_cast<doc::Gid>(next)] = set;
    return static_cast<doc::Gid>(next);
}

doc::TileLayer TileLayerReader::empty_grid() {
    sources_->claim_cells(cells_.size(), settings_.place);
    return {SparseGrid<doc::Gid>(cells_), cell_};
}

void TileLayerReader::add_layer(decltype(doc::Layer::body) body, doc::Purpose purpose) {
    map_->layers.push_back(settings_);
    map_->layers.back().purpose = purpose;
    map_->layers.back().body = std::move(body);
}

void TileLayerReader::add_tiles(const Json& tiles, const std::shared_ptr<const doc::Tileset>& set,
                                doc::Purpose purpose) {
    doc::ScatteredTiles scattered = read_tiles(tiles, set);
    if (!add_as_grids(scattered, purpose)) add_layer(std::move(scattered), purpose);
}

doc::ScatteredTiles TileLayerReader::read_tiles(
    const Json& tiles, const std::shared_ptr<const doc::Tileset>& set) const {
    // A tile of another size than its cell hangs from the pivot, and flips about the cell.
    const doc::Vector slack = doc::Vector::of(cell_) - doc::Vector::of(set->tile_size);
    doc::ScatteredTiles scattered{set->tile_size};
    std::map<std::tuple<int, int, double>, std::uint32_t> looks;
    tiles.for_each([&](const Json& tile) {
        const int id = read_tile_id(tile, *set);
        const int flips = tile["f"].integer(0, 3, 0);
        const bool flips_x = (flips & 1) != 0;
        const bool flips_y = (flips & 2) != 0;
        const double opacity = read_opacity(tile["a"]);
        const auto [look, is_new] = looks.try_emplace({id, flips, opacity}, looks.size());
        if (is_new) {
            scattered.looks.push_back(
                {{set, id,
                  (flips_x ? doc::flip::horizontal : 0) | (flips_y ? doc::flip::vertical : 0)},
                 opacity});
        }
        const auto [pivot_x, pivot_y] = def_->tile_pivot;
        const doc::Vector pivot{flips_x ? 1 - pivot_x : pivot_x, flips_y ? 1 - pivot_y : pivot_y};
        scattered.tiles.push_back(
            {doc::round_pixel(read_pair(tile["px"]) + slack * pivot), look->second});
    });
    return scattered;
}

// A grid draws faster, and lets stamped tiles stand as one.
bool TileLayerReader::add_as_grids(const doc::ScatteredTiles& scattered, doc::Purpose purpose) {
    constexpr std::size_t tallest_stack = 8;
    const auto cell_of = [&](Point corner) { return cells_under(Rect::at(corner, cell_), cell_); };
    const auto fits = [&](const doc::ScatteredTiles::Placed& tile) {
        const Rect cell = cell_of(tile.corner);
        return scattered.looks[tile.look].opacity == 1 && area(cell.size()) == 1 &&
               cells_.contains(cell);
    };
    if (scattered.cell != cell_ ||
        !std::all_of(scattered.tiles.begin(), scattered.tiles.end(), fits))
        return false;

    std::vector<doc::TileLayer> stack;
    const doc::Gid first = first_gid_of(scattered.looks.front().tile.set);
    for (const auto& [corner, look] : scattered.tiles) {
        const Point cell = cell_of(corner).corner();
        std::size_t height = 0;
        while (height < stack.size() && stack[height].cells.get(cell) != 0) ++height;
        if (height == tallest_stack) return false;
        if (height == stack.size()) stack.push_back(empty_grid());
        const doc::TileRef& tile = scattered.looks[look].tile;
        stack[height].cells.set(cell, (first + tile.id) | tile.flips);
    }
    for (doc::TileLayer& grid : stack) add_layer(std::move(grid), purpose);
    return true;
}

void TileLayerReader::add_values(const Json& values) {
    const std::int64_t count = values.count();
    if (count == 0) return;
    if (count != area(cells_.size())) {
        reject(
            values.place(),
            "layer {} holds {} values, but {}x{} cells need {}; save the project again from LDtk",
            in_quotes(settings_.name), count, cells_.width(), cells_.height(), area(cells_.size()));
    }
    doc::TileLayer grid = empty_grid();
    const doc::Gid first = first_gid_of(def_->values);
    Point cell;
    values.for_each([&](const Json& item) {
        if (const int value = item.integer(0, limits::int_grid_value); value != 0) {
            grid.cells.set(cell, first + (def_->values->has(value) ? value : 0));
        }
        if (++cell.x == cells_.right) cell = {0, cell.y + 1};
    });
    add_layer(std::move(grid), doc::Purpose::rules);
}

}  // namespace lintel::ldtk
