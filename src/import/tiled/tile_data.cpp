#include "import/tiled/tile_data.hpp"

#include <charconv>
#include <cstring>
#include <unordered_set>

#include "content/map.hpp"
#include "import/io/codecs.hpp"

namespace lintel::tiled {
namespace {

enum class Encoding { xml, csv, base64 };

Rect cells_of_chunk(const Element& chunk) {
    return Rect::at(
        {chunk.integer("x", -farthest_pixel, farthest_pixel),
         chunk.integer("y", -farthest_pixel, farthest_pixel)},
        {chunk.integer("width", 0, farthest_pixel), chunk.integer("height", 0, farthest_pixel)});
}

bool is_in_chunks(const Element& data, bool infinite) {
    return data.child("chunk") || (infinite && trim(data.content()).empty() && !data.child("tile"));
}

/// Fills a layer from the `data` element, or from each `chunk` in it.
class Decoder {
public:
    Decoder(const Element& layer, Rect cells, const doc::Map& map)
        : data_(layer.child("data")),
          layer_name_(in_quotes(layer.text("name"))),
          map_(&map),
          encoding_(static_cast<Encoding>(data_.choice("encoding", {"xml", "csv", "base64"}))),
          cells_(cells) {}

    SparseGrid<doc::Gid> decode(bool infinite) && {
        if (is_in_chunks(data_, infinite)) {
            data_.for_each("chunk",
                           [&](const Element& chunk) { read(chunk, cells_of_chunk(chunk)); });
        } else {
            read(data_, cells_.bounds());
        }
        return std::move(cells_);
    }

private:
    void read(const Element& source, Rect region) {
        // Chunks that overlap could ask for any amount of work within small bounds.
        cells_read_ += area(region.size());
        if (cells_read_ > 2 * area(cells_.bounds().size())) {
            reject(source.place(), "the chunks of layer {} overlap; save the map again from Tiled",
                   layer_name_);
        }
        region_ = region;
        next_ = region.corner();
        count_ = 0;
        switch (encoding_) {
            case Encoding::xml:
                source.for_each("tile", [&](const Element& tile) { put(tile.gid(), tile, 0); });
                break;
            case Encoding::csv: read_csv(source); break;
            case Encoding::base64: read_base64(source); break;
        }
        if (count_ != area(region.size())) {
            reject(
                source.place(),
                "layer {} holds {} tiles, but {}x{} cells need {}; save the map again from Tiled",
                layer_name_, count_, region.width(), region.height(), area(region.size()));
        }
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

    void put(doc::Gid gid, const Element& source, std::size_t offset) {
        if (++count_ > area(region_.size())) return;
        if ((gid & ~doc::flip::all) != 0) {
            if (gid != last_checked_ && checked_.insert(gid).second) {
                if (const auto fault = fault_of(gid, *map_)) {
                    reject(source.place_in_content(offset), "layer {}, cell ({}, {}): {}",
                           layer_name_, next_.x, next_.y, *fault);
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
    Encoding encoding_;
    SparseGrid<doc::Gid> cells_;
    std::unordered_set<doc::Gid> checked_;
    doc::Gid last_checked_ = 0;
    std::int64_t cells_read_ = 0;

    Rect region_;
    Point next_;
    std::int64_t count_ = 0;
};

}  // namespace

Rect stated_cells(const Element& layer, const MapInProgress& progress) {
    const Element data = layer.child("data");
    if (!data) {
        reject(layer.place(), "layer {} has no data; save the map again from Tiled",
               in_quotes(layer.text("name")));
    }
    Rect cells;
    if (is_in_chunks(data, progress.infinite)) {
        data.for_each("chunk",
                      [&](const Element& chunk) { cells = cells.united(cells_of_chunk(chunk)); });
    } else {
        cells = {0, 0, layer.integer("width", 0, farthest_pixel, progress.cells.width()),
                 layer.integer("height", 0, farthest_pixel, progress.cells.height())};
    }
    doc::check_grid_size(cells, progress.map.cell, layer.place());
    return cells;
}

doc::TileLayer read_tile_data(const Element& layer, Rect cells, const MapInProgress& progress) {
    return {Decoder(layer, cells, progress.map).decode(progress.infinite), progress.map.cell};
}

std::optional<std::string> fault_of(doc::Gid gid, const doc::Map& map) {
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
