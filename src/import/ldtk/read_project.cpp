#include "import/ldtk/read_project.hpp"

#include <tuple>
#include "import/image/read_image.hpp"
#include "import/ldtk/definitions.hpp"

namespace lintel::ldtk {
namespace {

using doc::Vector;

/// How an entity's pixels take their colours from its tile, along one axis.
struct Axis {
    int tile = 0;
    int entity = 0;
    double pivot = 0;
    double scale = 1;
    int first_border = 0;
    int last_border = 0;

    /// May fall outside the tile, which leaves the pixel clear.
    int source_of(int pixel, std::string_view mode) const {
        if (mode == "Repeat") return pixel % tile;
        if (mode != "NineSlice")
            return static_cast<int>(
                std::floor((pixel + 0.5 - (entity - tile * scale) * pivot) / scale));
        if (pixel < first_border) return pixel;
        if (pixel >= entity - last_border) return tile - (entity - pixel);
        return first_border +
               (pixel - first_border) % std::max(tile - first_border - last_border, 1);
    }
};

/// An entity's tile as the editor shows it in a box of `size`.
Image fit_tile(const doc::Cutout& tile, const EntityDefinition& def, Size size, Vector pivot) {
    const std::string& mode = def.tile_mode;
    const Rect region = tile.region;
    Vector scale{1.0 * size.width / region.width(), 1.0 * size.height / region.height()};
    const double even = mode == "Cover" ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    if (mode != "Stretch") scale = mode == "FullSizeCropped" ? Vector{1, 1} : Vector{even, even};
    const auto [left, top, right, bottom] = def.borders;
    const Axis across{region.width(), size.width, pivot.x, scale.x, left, right};
    const Axis down{region.height(), size.height, pivot.y, scale.y, top, bottom};
    const Rect readable = region.clipped(tile.image->bounds());
    std::vector<int> columns(size.width);
    for (int x = 0; x < size.width; ++x) columns[x] = region.left + across.source_of(x, mode);
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        const int row = region.top + down.source_of(y, mode);
        for (int x = 0; x < size.width; ++x) {
            if (readable.contains(Point{columns[x], row}))
                image.at(x, y) = tile.image->at(columns[x], row);
        }
    }
    return image;
}

/// One more than its highest tile number.
std::int64_t tile_id_count(const doc::Tileset& set) {
    return set.sheet ? std::max<std::int64_t>(area(set.grid()), 1) : set.tiles.rbegin()->first + 1;
}

/// Goes by the tile's position in the image, because its number is wrong once the image is resized.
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

/// Adds what one layer of a level holds in its cells to the level's map.
class TileLayerReader {
public:
    /// `settings` are those of each layer that it adds.
    TileLayerReader(Sources& sources, const Json& layer, const LayerDefinition& def,
                    doc::Layer settings, doc::Map& map)
        : sources_(&sources), def_(&def), settings_(std::move(settings)), map_(&map) {
        const int side = layer["__gridSize"].integer(1, limits::tile_side);
        cell_ = {side, side};
        const Rect covering = cells_under(map.bounds, cell_);
        cells_ = {0, 0, layer["__cWid"].integer(0, farthest_pixel, covering.width()),
                  layer["__cHei"].integer(0, farthest_pixel, covering.height())};
        doc::check_grid_size(cells_, cell_, layer.place());
    }

    /// `gridTiles` or `autoLayerTiles`. Stacked tiles take a layer for each height in the stack.
    void add_tiles(const Json& tiles, const std::shared_ptr<const doc::Tileset>& set,
                   doc::Purpose purpose) {
        // A tile of another size than its cell hangs from the pivot, and flips about the cell.
        const Vector slack = Vector::of(cell_) - Vector::of(set->tile_size);
        doc::ScatteredTiles scattered{set->tile_size};
        std::map<std::tuple<int, int, double>, std::uint32_t> looks;
        for (const Json& tile : tiles) {
            const int id = read_tile_id(tile, *set);
            const int flips = tile["f"].integer(0, 3, 0);
            const doc::Gid flip_x = (flips & 1) != 0 ? doc::flip::horizontal : 0;
            const doc::Gid flip_y = (flips & 2) != 0 ? doc::flip::vertical : 0;
            const double opacity = read_opacity(tile["a"]);
            const auto [look, is_new] = looks.try_emplace({id, flips, opacity}, looks.size());
            if (is_new) scattered.looks.push_back({{set, id, flip_x | flip_y}, opacity});
            const auto [x, y] = def_->tile_pivot;
            const Vector pivot{flip_x != 0 ? 1 - x : x, flip_y != 0 ? 1 - y : y};
            scattered.tiles.push_back(
                {doc::round_pixel(read_pair(tile["px"]) + slack * pivot), look->second});
        }
        if (!add_as_grids(scattered, purpose)) add_layer(std::move(scattered), purpose);
    }

    /// `intGridCsv`, as a layer of swatches.
    void add_values(const Json& values) {
        const std::int64_t count = values.count();
        if (count == 0) return;
        if (count != area(cells_.size())) {
            reject(values.place(),
                   "layer {} holds {} values, but {}x{} cells need {}; save the project again from "
                   "LDtk",
                   in_quotes(settings_.name), count, cells_.width(), cells_.height(),
                   area(cells_.size()));
        }
        doc::TileLayer grid = empty_grid();
        const doc::Gid first = first_gid_of(def_->values);
        Point cell;
        for (const Json& item : values) {
            const int value = item.integer(0, limits::int_grid_value);
            if (value != 0) grid.cells.set(cell, first + (def_->values->has(value) ? value : 0));
            if (++cell.x == cells_.right) cell = {0, cell.y + 1};
        }
        add_layer(std::move(grid), doc::Purpose::rules);
    }

private:
    /// Numbers the tiles of `set` after those that the map has, as Tiled would.
    doc::Gid first_gid_of(const std::shared_ptr<const doc::Tileset>& set) {
        std::int64_t next = 1;
        if (!map_->tilesets.empty()) {
            const auto& [first, last_set] = *map_->tilesets.rbegin();
            if (last_set == set) return first;
            next = first + tile_id_count(*last_set);
        }
        check_limit(settings_.place, next + tile_id_count(*set), doc::last_tile_id,
                    "the tilesets of the level's layers pass the limit of {} tiles; use fewer or "
                    "smaller ones");
        map_->tilesets[static_cast<doc::Gid>(next)] = set;
        return static_cast<doc::Gid>(next);
    }

    doc::TileLayer empty_grid() {
        sources_->claim_cells(cells_.size(), settings_.place);
        return {SparseGrid<doc::Gid>(cells_), cell_};
    }

    /// Returns false if the tiles do not fit grids. Those draw faster, and only in a grid can
    /// neighbouring tiles be sorted by depth as one object.
    bool add_as_grids(const doc::ScatteredTiles& scattered, doc::Purpose purpose) {
        constexpr std::size_t tallest_stack = 8;
        const auto cell_of = [&](Point at) { return cells_under(Rect::at(at, cell_), cell_); };
        const auto fits = [&](const doc::ScatteredTiles::Placed& tile) {
            const Rect cell = cell_of(tile.corner);
            return scattered.looks[tile.look].opacity == 1 && area(cell.size()) == 1 &&
                   cells_.contains(cell);
        };
        if (scattered.cell != cell_ || !std::ranges::all_of(scattered.tiles, fits)) return false;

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

    void add_layer(decltype(doc::Layer::body) body, doc::Purpose purpose) {
        doc::Layer& layer = map_->layers.emplace_back(settings_);
        layer.purpose = purpose;
        layer.body = std::move(body);
    }

    Sources* sources_;
    const LayerDefinition* def_;
    doc::Layer settings_;
    doc::Map* map_;
    Size cell_;
    Rect cells_;
};

/// The editor leaves a gap between the levels of a linear world, and counts none as neighbours.
constexpr int linear_gap = 32;

void check_version(Sources& sources, const Json& root) {
    if (!root["defs"])
        reject(root.place(), "this is not an LDtk project: it has no 'defs'; check the path");
    const Json stated = root["jsonVersion"];
    const std::string version = stated.text("1");
    if (version.starts_with("0.")) {
        reject(
            stated.place(),
            "the project is from LDtk {}, and Lintel reads 1.0 on; save it again from a newer LDtk",
            in_quotes(version));
    }
    if (version != "1" && !version.starts_with("1.")) {
        sources.warn(stated.place(), "the project is from LDtk {}, and is read as if from 1.x",
                     in_quotes(version));
    }
}

/// The colours of IntGrid values are for the editor, unless a level has nothing else to show.
void hide_swatches_behind_art(doc::Map& map) {
    const auto is_art = [](const doc::Layer& layer) {
        return layer.visible && (layer.purpose != doc::Purpose::rules ||
                                 std::holds_alternative<doc::ImageLayer>(layer.body));
    };
    if (std::ranges::none_of(map.layers, is_art)) return;
    for (doc::Layer& layer : map.layers) {
        if (!is_art(layer) && std::holds_alternative<doc::TileLayer>(layer.body))
            layer.visible = false;
    }
}

class ProjectReader {
public:
    ProjectReader(Sources& sources, const Json& root)
        : sources_(&sources),
          definitions_(sources, root["defs"]),
          grid_size_(root["defaultGridSize"].integer(1, limits::tile_side, 16)),
          default_background_(read_colour(root["defaultLevelBgColor"]).value_or(0)),
          exports_background_(root["exportLevelBg"].flag(true)) {}

    /// `world` may be the project itself, which holds the levels unless it has several worlds.
    void add_world(const Json& world, const std::string& name, std::vector<doc::Map>& maps) {
        const std::string layout = world["worldLayout"].text();
        std::int64_t linear_offset = 0;
        for (const Json& level : world["levels"]) {
            check_limit(level.place(), std::ssize(maps) + 1, limits::maps,
                        "the project passes the limit of {} levels; split it");
            doc::Map map = read_level(level);
            map.world = name;
            map.depth = level["worldDepth"].integer(-farthest_pixel, farthest_pixel, 0);
            const auto coordinate = [&](const char* key) {
                return static_cast<int>(level[key].number(limits::world_reach, 0));
            };
            map.origin = {coordinate("worldX"), coordinate("worldY")};
            if (layout.starts_with("Linear")) {
                check_limit(level.place(), linear_offset, limits::world_reach,
                            "the level lies past the limit of {} pixels from the origin; split the "
                            "world");
                const bool is_row = layout == "LinearHorizontal";
                map.origin = (is_row ? Point{1, 0} : Point{0, 1}) * static_cast<int>(linear_offset);
                linear_offset += (is_row ? map.bounds.width() : map.bounds.height()) + linear_gap;
            }
            maps.push_back(std::move(map));
        }
    }

private:
    doc::Map read_level(const Json& level) {
        doc::Map map{.name = level["identifier"].text(),
                     .uid = level["iid"].text(),
                     .place = level.place(),
                     .cell = {grid_size_, grid_size_}};
        map.bounds = {0, 0, level["pxWid"].integer(1, farthest_pixel),
                      level["pxHei"].integer(1, farthest_pixel)};
        doc::check_pixel_size(map.bounds, map.place);
        map.exported = {map.bounds, map.bounds, exports_background_};
        map.background = read_colour(level[level["__bgColor"] ? "__bgColor" : "bgColor"])
                             .value_or(default_background_);
        map.parallax_origin = Vector::of(map.bounds.size()) * 0.5;
        add_background(level, map);

        const Json external = level["externalRelPath"];
        if (level["layerInstances"] || external.text().empty()) {
            add_contents(level, map);
            return map;
        }
        const auto path = sources_->locate("level", external.text(), external.place());
        sources_->note_reading(path, external.place());
        const JsonFile file(read_text(path), SourceLocation(path, external.place().folder()));
        map.place = file.root().place();
        const Json layers = file.root()["layerInstances"];
        if (!layers) layers.refuse("the list of the level's layers");
        add_contents(file.root(), map);
        return map;
    }

    void add_background(const Json& level, doc::Map& map) {
        const Json path = level["bgRelPath"];
        if (path.text().empty()) return;
        const auto image = read_map_image(*sources_, path.text(), path.place(), map.bounds.size());
        const bool repeats = level["bgPos"].text() == "Repeat";
        doc::ImageLayer layer{{image, image->bounds()}, repeats, repeats};
        if (const Json fit = level["__bgPos"]; fit && !repeats) {
            Vector crop_corner;
            if (const std::vector<Json> crop = fit["cropRect"].items(); crop.size() == 4) {
                const auto number = [&](int index) { return crop[index].number(farthest_pixel); };
                crop_corner = {number(0), number(1)};
                const Vector end = crop_corner + Vector{number(2), number(3)};
                const doc::Extent covered{{std::floor(crop_corner.x), std::floor(crop_corner.y)},
                                          {std::ceil(end.x), std::ceil(end.y)}};
                layer.picture.region = covered.rounded().clipped(image->bounds());
                if (layer.picture.region.empty()) return;
            }
            layer.placement =
                doc::Affine::shift(read_pair(fit["topLeftPx"], Vector{})) *
                doc::Affine::scale(read_pair(fit["scale"], Vector{1, 1})) *
                doc::Affine::shift(Vector::of(layer.picture.region.corner()) - crop_corner);
        }
        map.layers.push_back(
            {.name = "Background",
             .place = path.place(),
             .purpose = exports_background_ ? doc::Purpose::picture : doc::Purpose::rules,
             .body = layer});
    }

    void add_contents(const Json& level, doc::Map& map) {
        map.properties = read_fields(level["fieldInstances"]);
        const std::vector<Json> from_top = level["layerInstances"].items();
        for (auto layer = from_top.rbegin(); layer != from_top.rend(); ++layer)
            add_layer(*layer, map);
        hide_swatches_behind_art(map);
    }

    void add_layer(const Json& layer, doc::Map& map) {
        const LayerDefinition& def = definitions_.layer(layer["layerDefUid"]);
        doc::Layer settings{.name = layer["__identifier"].text(),
                            .place = layer.place(),
                            .visible = layer["visible"].flag(true),
                            .opacity = read_opacity(layer["__opacity"]),
                            .offset = Vector::of(Point{read_pixels(layer["__pxTotalOffsetX"], 0),
                                                       read_pixels(layer["__pxTotalOffsetY"], 0)}),
                            .parallax = def.parallax,
                            .properties = def.properties};
        if (def.parallax_scales && settings.visible) {
            sources_->warn(
                settings.place,
                "parallax scaling is not supported, so layer {} keeps its size; turn it off",
                in_quotes(settings.name));
        }
        const std::string type = layer["__type"].text();
        if (type == "Entities") {
            settings.purpose = doc::Purpose::rules;
            const int grid = layer["__gridSize"].integer(1, limits::tile_side, map.cell.width);
            doc::ObjectLayer objects{.grid = grid, .drawn_top_down = false};
            for (const Json& entity : layer["entityInstances"])
                objects.objects.push_back(read_entity(entity, grid));
            settings.body = std::move(objects);
            map.layers.push_back(std::move(settings));
        } else if (type == "IntGrid" || type == "Tiles" || type == "AutoLayer") {
            TileLayerReader reader(*sources_, layer, def, std::move(settings), map);
            reader.add_values(layer["intGridCsv"]);
            const auto add_tiles = [&](const Json& tiles, doc::Purpose purpose) {
                if (tiles.count() == 0) return;
                const Json chosen = layer["overrideTilesetUid"];
                const auto set = definitions_.tileset(chosen ? chosen : layer["__tilesetDefUid"]);
                if (set) reader.add_tiles(tiles, set, purpose);
            };
            add_tiles(layer["gridTiles"], doc::Purpose::any);
            add_tiles(layer["autoLayerTiles"], doc::Purpose::picture);
        } else {
            sources_->warn(settings.place,
                           "layer {} is of type {}, which is not supported, so it is left out",
                           in_quotes(settings.name), in_quotes(type));
        }
    }

    /// The identifier is the class, and the fields are the properties.
    doc::Object read_entity(const Json& entity, int grid) {
        const EntityDefinition& def = definitions_.entity(entity["defUid"]);
        const std::string identifier = entity["__identifier"].text();
        const Vector pivot = read_pair(entity["__pivot"], Vector{});
        if (std::max(std::abs(pivot.x), std::abs(pivot.y)) > max_factor)
            entity["__pivot"].refuse("two numbers from 0 to 1");

        doc::Object object{.id = ++last_entity_id_,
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
        const Vector position = read_pair(entity["px"]);
        object.position = position - object.size * pivot;
        // A pivot on a cell's far edge still belongs to that cell.
        const Point anchor = doc::round_pixel(position);
        object.cell = {floor_div(anchor.x - (pivot.x > 0 ? 1 : 0), grid),
                       floor_div(anchor.y - (pivot.y > 0 ? 1 : 0), grid)};
        return object;
    }

    void add_picture(const Json& tile, const EntityDefinition& def, Vector pivot,
                     doc::Object& object) {
        const auto set = definitions_.tileset(tile["tilesetUid"]);
        if (!set) return;
        const auto side = [&](const char* name, int least) {
            return tile[name].integer(least, limits::image_side);
        };
        const Rect region = Rect::at({side("x", 0), side("y", 0)}, {side("w", 1), side("h", 1)});

        auto& picture = entity_pictures_[{&def, set.get(), Vector::of(region.corner()),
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
                    std::make_shared<const Image>(fit_tile({set->sheet, region}, def, size, pivot));
                only.picture = {image, image->bounds()};
            }
            picture = std::make_shared<const doc::Tileset>(std::move(made));
        }
        object.tile = {picture};
        object.opacity = def.tile_opacity;
    }

    Sources* sources_;
    Definitions definitions_;
    int grid_size_;
    Pixel default_background_;
    bool exports_background_;
    int last_entity_id_ = 0;

    /// Entities that look alike share a picture.
    using PictureKey =
        std::tuple<const EntityDefinition*, const doc::Tileset*, Vector, Vector, Vector, Vector>;
    std::map<PictureKey, std::shared_ptr<const doc::Tileset>> entity_pictures_;
};

}  // namespace

std::vector<doc::Map> read_project(Sources& sources, const std::filesystem::path& file) {
    const JsonFile json(file);
    const Json root = json.root();
    check_version(sources, root);
    ProjectReader reader(sources, root);
    std::vector<doc::Map> maps;
    reader.add_world(root, "", maps);
    for (const Json& world : root["worlds"])
        reader.add_world(world, world["identifier"].text(), maps);
    if (maps.empty()) reject(root.place(), "the project has no levels; add one in LDtk");
    return maps;
}

}  // namespace lintel::ldtk
