#include "import/tiled/grid.hpp"

#include <array>
#include <charconv>
#include <cstring>
#include "import/io/codecs.hpp"

namespace lintel::tiled {
namespace {

using doc::Vector;

Point transposed(Point point) {
    return {point.y, point.x};
}

Rect transposed(Rect rect) {
    return {rect.top, rect.left, rect.bottom, rect.right};
}

/// Where a map's orientation puts its cells and objects in the picture.
class GridProjection {
public:
    explicit GridProjection(const Element& map)
        : orientation_(static_cast<Orientation>(map.choice(
              "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}))),
          cell_{map.integer("tilewidth", 1, limits::tile_side),
                map.integer("tileheight", 1, limits::tile_side)} {
        if (orientation_ == Orientation::isometric)
            rows_ = map.integer("height", 0, farthest_pixel, 0);
        if (orientation_ == Orientation::oblique) {
            skew_ = {map.integer("skewx", -limits::tile_side, limits::tile_side, 0),
                     map.integer("skewy", -limits::tile_side, limits::tile_side, 0)};
        }
        if (!is_staggered()) return;

        // Tiled drops an odd pixel, so that half a cell is truncated.
        cell_ = {std::max(cell_.width / 2, 1) * 2, std::max(cell_.height / 2, 1) * 2};
        lines_are_columns_ = map.choice("staggeraxis", {"y", "x"}) == 1;
        shifts_even_lines_ = map.choice("staggerindex", {"odd", "even"}) == 1;
        const int flat_side = orientation_ == Orientation::hexagonal
                                  ? map.integer("hexsidelength", 0, limits::tile_side, 0)
                                  : 0;
        line_overlap_ = ((lines_are_columns_ ? cell_.width : cell_.height) - flat_side) / 2;
        line_pitch_ = line_overlap_ + flat_side;
    }

    bool is_orthogonal() const { return orientation_ == Orientation::orthogonal; }
    Size cell() const { return cell_; }
    /// The pixels that Tiled gives to these cells.
    Rect bounds_of(Rect cells) const {
        if (is_staggered()) return staggered_bounds_of(cells);
        const Vector unit = Vector::of(
            orientation_ == Orientation::isometric ? Size{cell_.height, cell_.height} : cell_);
        const auto at = [&](int x, int y) {
            return position_of_object(Vector::of(Point{x, y}) * unit);
        };
        doc::Extent extent{at(cells.left, cells.top), at(cells.left, cells.top)};
        extent.include(at(cells.right, cells.top));
        extent.include(at(cells.left, cells.bottom));
        extent.include(at(cells.right, cells.bottom));
        const auto truncated = [](Vector vector) {
            return doc::round_pixel({std::trunc(vector.x), std::trunc(vector.y)});
        };
        const Point size = truncated(extent.high - extent.low);
        return Rect::at(truncated(extent.low), {size.x, size.y});
    }

    /// Moves everything on a map that is not orthogonal to where the picture has it.
    void project(doc::Map& map) const {
        if (is_orthogonal()) return;
        for (doc::Layer& layer : map.layers) {
            if (auto* objects = std::get_if<doc::ObjectLayer>(&layer.body))
                project_objects(*objects);
            if (const auto* tiles = std::get_if<doc::TileLayer>(&layer.body))
                layer.body = scatter(map, *tiles);
        }
    }

private:
    enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

    /// Of the rectangle around a cell.
    Vector corner_of(Point cell) const {
        const auto [x, y] = Vector::of(cell);
        if (orientation_ == Orientation::isometric) {
            const Vector top = position_of_object(Vector{x, y} * cell_.height);
            return {std::floor(top.x) - floor_div(cell_.width, 2), top.y};
        }
        if (!is_staggered())
            return position_of_object(Vector{x, y + 1} * Vector::of(cell_)) -
                   Vector::of(Point{0, cell_.height});
        const auto [along, line] = lines_are_columns_ ? transposed(cell) : cell;
        const double length = lines_are_columns_ ? cell_.height : cell_.width;
        const Vector corner{(along + (is_shifted(line) ? 0.5 : 0)) * length,
                            1.0 * line * line_pitch_};
        return lines_are_columns_ ? Vector{corner.y, corner.x} : corner;
    }

    Vector position_of_object(Vector stated) const {
        const auto [width, height] = Vector::of(cell_);
        if (orientation_ != Orientation::isometric) {
            return stated + Vector{stated.y / height, stated.x / width} * Vector::of(skew_);
        }
        // Both axes are measured in cell heights, from the top corner of the first cell.
        return {(stated.x - stated.y) / height * width / 2 + std::floor(rows_ * width / 2),
                (stated.x + stated.y) / 2};
    }

    /// On a hexagonal map, two of the flip bits mean turns.
    doc::TileRef with_hex_turns(doc::TileRef tile) const {
        if (orientation_ != Orientation::hexagonal) return tile;
        if ((tile.flips & doc::flip::diagonal) != 0) tile.turn += 60;
        if ((tile.flips & doc::flip::hexagonal) != 0) tile.turn += 120;
        tile.flips &= doc::flip::horizontal | doc::flip::vertical;
        return tile;
    }

    /// The tiles of a grid, each at its pixel, in drawing order.
    doc::ScatteredTiles scatter(const doc::Map& map, const doc::TileLayer& layer) const {
        doc::ScatteredTiles scattered{cell_};
        std::unordered_map<doc::Gid, std::uint32_t> looks;
        layer.cells.for_each(
            layer.cells.bounds(), map.render_direction, [&](Point cell, doc::Gid gid) {
                if (std::ssize(scattered.tiles) == limits::upright_things) {
                    reject(
                        map.place,
                        "a layer passes the limit of {} tiles for a map that is {}; split the map",
                        limits::upright_things, map.unplayable_shape);
                }
                const auto [look, is_new] = looks.try_emplace(gid, looks.size());
                if (is_new) scattered.looks.push_back({with_hex_turns(map.tile(gid))});
                scattered.tiles.push_back({doc::round_pixel(corner_of(cell)), look->second});
            });
        // Only oblique maps have a render order.
        if (orientation_ != Orientation::oblique) {
            std::ranges::stable_sort(scattered.tiles, {}, [](const auto& tile) {
                return std::pair(tile.corner.y, tile.corner.x);
            });
        }
        return scattered;
    }

    void project_objects(doc::ObjectLayer& layer) const {
        // The order goes by where objects were before they moved.
        if (std::exchange(layer.drawn_top_down, false))
            std::ranges::stable_sort(layer.objects, doc::is_further_up);
        for (doc::Object& object : layer.objects) {
            object.position = position_of_object(object.position);
            object.tile = with_hex_turns(object.tile);
            if (orientation_ == Orientation::isometric) object.alignment = {0.5, 1};
        }
    }

    bool is_staggered() const {
        return orientation_ == Orientation::staggered || orientation_ == Orientation::hexagonal;
    }
    bool is_shifted(int line) const { return (line % 2 == 0) == shifts_even_lines_; }
    Rect staggered_bounds_of(Rect cells) const {
        const Rect lines = lines_are_columns_ ? transposed(cells) : cells;
        const int length = lines_are_columns_ ? cell_.height : cell_.width;
        const auto pixels = [](int count, int each) {
            return doc::round_pixel(1.0 * count * each);
        };
        Rect bounds{pixels(lines.left, length), pixels(lines.top, line_pitch_),
                    pixels(lines.right, length), pixels(lines.bottom, line_pitch_) + line_overlap_};
        if (lines.height() > 1 || is_shifted(lines.top)) bounds.right += length / 2;
        if (lines.height() == 1 && is_shifted(lines.top)) bounds.left += length / 2;
        return lines_are_columns_ ? transposed(bounds) : bounds;
    }

    Orientation orientation_;
    Size cell_;
    int rows_ = 0;
    Point skew_;

    // Staggered and hexagonal maps are lines of cells, every other one shifted along itself.
    bool lines_are_columns_ = false;
    bool shifts_even_lines_ = false;
    int line_pitch_ = 0;
    int line_overlap_ = 0;
};

enum class Encoding { xml, csv, base64 };

/// An element that holds tiles, and the cells that they fill.
struct Chunk {
    Element source;
    Rect cells;
};

/// The chunks of a layer. In a finite map, its whole `data` is the only one.
std::vector<Chunk> chunks_of(const Element& layer, Rect map_cells, bool infinite) {
    const Element data = layer.child("data");
    if (!data) {
        reject(layer.place(), "layer {} has no data; save the map again from Tiled",
               in_quotes(layer.text("name")));
    }
    std::vector<Chunk> chunks;
    data.for_each("chunk", [&](const Element& chunk) {
        const auto read = [&](const char* name, int low) {
            return chunk.integer(name, low, farthest_pixel);
        };
        const Point corner{read("x", -farthest_pixel), read("y", -farthest_pixel)};
        chunks.push_back({chunk, Rect::at(corner, {read("width", 0), read("height", 0)})});
    });
    const bool is_blank = infinite && trim(data.content()).empty() && !data.child("tile");
    if (!chunks.empty() || is_blank) return chunks;
    return {{data,
             {0, 0, layer.integer("width", 0, farthest_pixel, map_cells.width()),
              layer.integer("height", 0, farthest_pixel, map_cells.height())}}};
}

Rect cells_of(const std::vector<Chunk>& chunks) {
    Rect cells;
    for (const Chunk& chunk : chunks) cells = cells.united(chunk.cells);
    return cells;
}

/// Decodes the tiles of one layer.
class Decoder {
public:
    Decoder(const Element& layer, const doc::Map& map)
        : data_(layer.child("data")), layer_name_(in_quotes(layer.text("name"))), map_(&map) {}

    SparseGrid<doc::Gid> decode(const std::vector<Chunk>& chunks) && {
        const auto encoding =
            static_cast<Encoding>(data_.choice("encoding", {"xml", "csv", "base64"}));
        cells_ = SparseGrid<doc::Gid>(cells_of(chunks));
        // Chunks that overlap could ask for any amount of work within small bounds.
        std::int64_t cells_left = 2 * area(cells_.bounds().size());
        for (const Chunk& chunk : chunks) {
            cells_left -= area(chunk.cells.size());
            if (cells_left < 0) {
                reject(chunk.source.place(),
                       "the chunks of layer {} overlap; save the map again from Tiled",
                       layer_name_);
            }
            read(chunk.source, chunk.cells, encoding);
        }
        return std::move(cells_);
    }

private:
    void read(const Element& source, Rect region, Encoding encoding) {
        region_ = region;
        next_ = region.corner();
        count_ = 0;
        switch (encoding) {
            case Encoding::xml:
                source.for_each("tile", [&](const Element& tile) { put(tile.gid(), tile, 0); });
                break;
            case Encoding::csv: read_csv(source); break;
            case Encoding::base64: read_base64(source); break;
        }
        if (count_ == area(region.size())) return;
        reject(source.place(),
               "layer {} holds {} tiles, but {}x{} cells need {}; save the map again from Tiled",
               layer_name_, count_, region.width(), region.height(), area(region.size()));
    }

    void read_csv(const Element& source) {
        const std::string_view text = source.content();
        const auto is_separator = [](char letter) {
            return letter == ',' || static_cast<unsigned char>(letter) <= ' ';
        };
        const char* end = text.data() + text.size();
        for (const char* at = std::find_if_not(text.data(), end, is_separator); at != end;) {
            doc::Gid gid = 0;
            const auto [stop, error] = std::from_chars(at, end, gid);
            if (error != std::errc{} || (stop != end && !is_separator(*stop))) {
                reject(source.place_in_content(at - text.data()),
                       "layer {} has {} among its tiles; make it a tile's number, or 0 for none",
                       layer_name_, in_quotes({at, std::find_if(at, end, is_separator)}));
            }
            put(gid, source, at - text.data());
            at = std::find_if_not(stop, end, is_separator);
        }
    }

    void read_base64(const Element& source) {
        auto bytes = decode_base64(source.content());
        if (!bytes) {
            reject(source.place(), "layer {} is not valid base64; save the map again from Tiled",
                   layer_name_);
        }
        if (const int method = data_.choice("compression", {"none", "zlib", "gzip", "zstd"})) {
            bytes = decompress(static_cast<Compression>(method - 1), *bytes,
                               area(region_.size()) * sizeof(doc::Gid));
            if (!bytes) {
                reject(source.place(),
                       "layer {} has {} data that is damaged or does not hold {}x{} tiles; save "
                       "the map again from Tiled",
                       layer_name_, data_.text("compression"), region_.width(), region_.height());
            }
        }
        for (std::size_t at = 0; at + sizeof(doc::Gid) <= bytes->size(); at += sizeof(doc::Gid)) {
            doc::Gid gid = 0;
            std::memcpy(&gid, bytes->data() + at, sizeof gid);
            put(gid, source, 0);
        }
    }

    /// Fills the next cell. `offset` is where `gid` stands in the text of `source`, for an error.
    void put(doc::Gid gid, const Element& source, std::size_t offset) {
        if (++count_ > area(region_.size())) return;
        if ((gid & ~doc::flip::all) != 0) {
            if (gid != last_checked_ && checked_.insert(gid).second) {
                if (const auto error = gid_error(gid, *map_)) {
                    reject(source.place_in_content(offset), "layer {}, cell ({}, {}): {}",
                           layer_name_, next_.x, next_.y, *error);
                }
            }
            last_checked_ = gid;
            cells_.set(next_, gid);
        }
        if (++next_.x == region_.right) next_ = {region_.left, next_.y + 1};
    }

    Element data_;
    std::string layer_name_;
    const doc::Map* map_;
    SparseGrid<doc::Gid> cells_;
    std::unordered_set<doc::Gid> checked_;
    doc::Gid last_checked_ = 0;

    // The chunk that is being read.
    Rect region_;
    Point next_;
    std::int64_t count_ = 0;
};

/// The cells that Tiled exports of an infinite map: the 16x16 blocks that hold any tile.
Rect blocks_in_use(const doc::Map& map) {
    constexpr Size block{16, 16};
    Rect used;
    for (const doc::Layer& layer : map.layers) {
        if (const auto* tiles = std::get_if<doc::TileLayer>(&layer.body))
            tiles->cells.for_each([&](Point at, doc::Gid) { used = used.united(Rect::pixel(at)); });
    }
    return used.empty() ? used : pixels_of(cells_under(used, block), block);
}

Rect grown_by_offsets(Rect bounds, const doc::Map& map) {
    const auto outward = [](double offset) {
        return static_cast<int>(offset < 0 ? std::floor(offset) : std::ceil(offset));
    };
    Rect canvas = bounds;
    for (const doc::Layer& layer : map.layers) {
        canvas = canvas.united(bounds.moved({outward(layer.offset.x), outward(layer.offset.y)}));
    }
    return canvas;
}

}  // namespace

Rect read_grid(const Element& root, doc::Map& map) {
    const GridProjection projection(root);
    map.cell = projection.cell();
    if (!projection.is_orthogonal()) map.unplayable_shape = lower(trim(root.text("orientation")));
    if (root.flag("infinite", false)) return {};
    const Rect cells{0, 0, root.integer("width", 1, farthest_pixel),
                     root.integer("height", 1, farthest_pixel)};
    doc::check_grid_size(cells, map.cell, map.place);
    return cells;
}

void fill_grid(Sources& sources, const Element& root, Rect cells,
               const std::map<std::size_t, Element>& tile_layers, doc::Map& map) {
    const bool infinite = cells.empty();
    // No layer is decoded until all are known to be within the limits.
    std::map<std::size_t, std::vector<Chunk>> chunks;
    for (const auto& [index, layer] : tile_layers) {
        chunks[index] = chunks_of(layer, cells, infinite);
        const Rect stated = cells_of(chunks[index]);
        doc::check_grid_size(stated, map.cell, layer.place());
        if (infinite) cells = cells.united(stated);
        doc::check_grid_size(cells, map.cell, layer.place());
        sources.claim_cells(stated.size(), layer.place());
    }
    for (const auto& [index, layer] : tile_layers)
        map.layers[index].body =
            doc::TileLayer{Decoder(layer, map).decode(chunks[index]), map.cell};

    const GridProjection projection(root);
    const auto bounds_of = [&](Rect used) {
        const Rect bounds = projection.bounds_of(used.empty() ? Rect{0, 0, 1, 1} : used);
        doc::check_pixel_size(bounds, map.place);
        return bounds;
    };
    map.bounds = bounds_of(cells);
    const Rect exported = infinite ? bounds_of(blocks_in_use(map)) : map.bounds;
    map.exported = {.canvas = grown_by_offsets(exported, map),
                    .canvas_in_world = exported,
                    .overhangs_in_world = true};
    projection.project(map);
}

std::optional<std::string> gid_error(doc::Gid gid, const doc::Map& map) {
    const doc::Gid number = gid & ~doc::flip::all;
    const doc::TileRef tile = map.tile(gid);
    if (number == 0 || (tile && tile.set->has(tile.id))) return std::nullopt;
    if (!tile) return fmt::format("tile {} is in no tileset; add its tileset, or erase it", number);
    return fmt::format(
        "tile {} would be number {} of tileset {}, which has no such tile; was its "
        "image cropped? Restore the tile, or erase it from the map",
        number, tile.id, in_quotes(tile.set->name));
}

}  // namespace lintel::tiled
