#include "import/conventions/areas.hpp"

#include "core/direction.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

using PieceTest = std::function<bool(const Piece&)>;

std::optional<StartMarker> first_object(const doc::Map& map, const PieceTest& is_chosen) {
    for (const doc::Layer& layer : map.layers) {
        for (const doc::Object& object : objects_on(layer)) {
            if (const Piece piece = Piece::of(layer, object); is_chosen(piece))
                return StartMarker{piece, area_of(layer, object)};
        }
    }
    return std::nullopt;
}

std::optional<StartMarker> first_tile(const doc::Map& map, const PieceTest& is_chosen) {
    std::optional<StartMarker> found;
    for (const doc::Layer& layer : map.layers) {
        std::unordered_set<TileKey> tried;
        for_each_tile(layer, [&](Rect cell, TileKey key) {
            if (found || !tried.insert(key).second) return;
            if (const Piece piece = tile_piece(map, layer, key); is_chosen(piece))
                found = {piece, cell};
        });
    }
    return found;
}

}  // namespace

std::span<const doc::Object> objects_on(const doc::Layer& layer) {
    const auto* list = std::get_if<doc::ObjectLayer>(&layer.body);
    return list != nullptr ? std::span(list->objects) : std::span<const doc::Object>();
}

Piece tile_piece(const doc::Map& map, const doc::Layer& layer, TileKey key) {
    const auto* scattered = std::get_if<doc::ScatteredTiles>(&layer.body);
    return {&layer, nullptr, scattered != nullptr ? scattered->looks[key].tile : map.tile(key)};
}

std::map<TileKey, std::int64_t> count_tiles(const doc::Layer& layer) {
    std::map<TileKey, std::int64_t> counts;
    auto last = counts.end();
    for_each_tile(layer, [&](Rect, TileKey key) {
        if (last == counts.end() || last->first != key) last = counts.try_emplace(key).first;
        ++last->second;
    });
    return counts;
}

bool illustrates_a_grid(const doc::Map& map, const doc::Layer& layer) {
    if (layer.purpose != doc::Purpose::picture) return false;
    // The reader puts a layer's values just beneath its tiles.
    for (auto index = &layer - map.layers.data(); index-- > 0;) {
        const doc::Layer& beneath = map.layers[index];
        if (beneath.name != layer.name) return false;
        if (beneath.purpose == doc::Purpose::rules) return true;
    }
    return false;
}

Rect area_of(const doc::Layer& layer, const doc::Object& object) {
    return ObjectRef{&layer, &object}.extent().rounded();
}

void CellMask::fill(Rect pixels) {
    const Rect corners = pixels.moved({-cell_.width / 2, -cell_.height / 2});
    const Rect cells =
        Rect{ceil_div(corners.left, cell_.width), ceil_div(corners.top, cell_.height),
             ceil_div(corners.right, cell_.width), ceil_div(corners.bottom, cell_.height)}
            .clipped(flags_.bounds());
    for (int y = cells.top; y < cells.bottom; ++y) {
        for (int x = cells.left; x < cells.right; ++x) {
            if (flags_.get({x, y}) != 0) continue;
            flags_.set({x, y}, 1);
            ++count_;
        }
    }
}

void CellMask::fill(Sources& sources, const doc::Map& map, const doc::Layer& layer,
                    const PieceTest& is_chosen) {
    std::unordered_map<TileKey, bool> choices;
    for_each_tile(layer, [&](Rect cell, TileKey key) {
        const auto [choice, is_new] = choices.try_emplace(key);
        if (is_new) choice->second = is_chosen(tile_piece(map, layer, key));
        if (choice->second) fill(cell);
    });
    for (const doc::Object& object : objects_on(layer)) {
        if (!is_chosen(Piece::of(layer, object))) continue;
        const doc::Affine shift = doc::Affine::shift(layer.offset);
        for (const Rect run : rasterise(sources, object, shift, map.bounds)) {
            sources.spend(area(run.size()) / area(cell_), object.place);
            fill(run);
        }
    }
}

bool CellMask::is_on_outline(Point pixel) const {
    return has(pixel) && std::ranges::any_of(all_facings, [&](Facing way) {
               const Point step = step_toward(way);
               return !has(pixel + Point{step.x * cell_.width, step.y * cell_.height});
           });
}

std::int64_t CellMask::count_outline() const {
    std::int64_t cells = 0;
    flags_.for_each([&](Point at, std::uint8_t) {
        cells += is_on_outline({at.x * cell_.width, at.y * cell_.height}) ? 1 : 0;
    });
    return cells;
}

std::vector<Rect> CellMask::gaps() const {
    std::vector<Rect> runs;
    const Rect cells = flags_.bounds();
    for (int y = cells.top; y < cells.bottom; ++y) {
        for (int x = cells.left; x < cells.right; ++x) {
            const int first = x;
            while (x < cells.right && flags_.get({x, y}) == 0) ++x;
            if (x > first) runs.push_back(pixels_of({first, y, x, y + 1}, cell_));
        }
    }
    return runs;
}

std::optional<StartMarker> find_start(const doc::Map& map, const Marks& marks) {
    for (const Mark& mark : marks.list) {
        if (mark.sense != Mark::Sense::is) continue;
        const auto is_chosen = [&](const Piece& piece) {
            return mark.matches(piece) && !marks.any_matches(Mark::Sense::is_not, piece);
        };
        if (auto found = first_object(map, is_chosen)) return found;
        if (auto found = first_tile(map, is_chosen)) return found;
    }
    return std::nullopt;
}

}  // namespace lintel::conventions
