#include "import/conventions/census.hpp"

#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

/// The highest alpha in a tile's picture. A large one is sampled.
unsigned highest_alpha(const doc::TileRef& tile) {
    constexpr int samples_a_side = 64;
    const auto [image, whole] = tile.set->picture(tile.id);
    const Rect region = whole.clipped(image->bounds());
    unsigned highest = 0;
    for (int y = region.top; y < region.bottom && highest < 255;
         y += 1 + region.height() / samples_a_side) {
        for (int x = region.left; x < region.right; x += 1 + region.width() / samples_a_side)
            highest = std::max(highest, alpha_of(image->at(x, y)));
    }
    return highest;
}

/// Adds what a layer's pictures cover. A tile may be far larger than its cell.
void add_pictures(Sources& sources, const doc::Map& map, const doc::Layer& layer, CellMask& mask) {
    if (const auto* image = std::get_if<doc::ImageLayer>(&layer.body);
        image != nullptr && image->picture.image) {
        sources.spend(area(map.bounds.size()) / area(map.cell), layer.place);
        const doc::Extent extent =
            doc::Extent::of(doc::Vector::of(image->picture.region.size()),
                            doc::Affine::shift(layer.offset) * image->placement);
        mask.fill(image->repeats_x && image->repeats_y ? map.bounds : extent.rounded());
    }
    std::unordered_set<TileKey> met;
    for_each_tile(layer, [&](Rect cell, TileKey key) {
        mask.fill(cell);
        if (!met.insert(key).second) return;
        const doc::TileRef tile = tile_piece(map, layer, key).tile;
        const Size size = tile.set->picture(tile.id).region.size();
        sources.spend(area(size) / area(map.cell), layer.place);
        mask.fill(Rect::at({cell.left, cell.bottom - size.height}, size));
    });
}

Size cell_of(const doc::Map& map, const doc::Layer& layer) {
    if (const auto* grid = std::get_if<doc::TileLayer>(&layer.body)) return grid->cell;
    const auto* scattered = std::get_if<doc::ScatteredTiles>(&layer.body);
    return scattered != nullptr ? scattered->cell : map.cell;
}

}  // namespace

bool Sample::is_shape() const {
    return piece.object != nullptr && !piece.tile && has_outline(*piece.object) &&
           (piece.object->size != doc::Vector{} || !piece.object->points.empty());
}

bool LayerFacts::covers_floor() const {
    return has_tiles() && is_at_least(count, 97, used_cells) &&
           (is_at_least(count, 90, map_cells) || is_at_least(over_art, 90, count));
}

std::int64_t LayerFacts::count_if(const std::function<bool(const Sample&)>& test) const {
    std::int64_t sum = 0;
    for (const Sample& sample : samples) sum += test(sample) ? sample.count : 0;
    return sum;
}

Census::Census(Sources& sources, const std::vector<doc::Map>& all, std::string_view hero_layer)
    : maps(all), sources_(sources) {
    for (const doc::Map& map : maps) {
        add_map(map, hero_layer);
        has_own_start = has_own_start || layer_of_hero(map) != nullptr;
    }
    for (LayerFacts& layer : layers) {
        std::set<std::pair<const doc::Tileset*, int>> tiles;
        for (const Sample& sample : layer.samples) {
            layer.count += sample.count;
            layer.on_outline += sample.on_outline;
            if (sample.piece.tile) tiles.emplace(sample.piece.tile.set.get(), sample.piece.tile.id);
        }
        layer.kinds = std::ssize(tiles);
    }
    name_layers();
}

Reading Census::read(std::string_view name) const {
    const auto found = readings_.find(name);
    return found != readings_.end() ? found->second
                                    : readings_.emplace(name, read_name(name)).first->second;
}

bool Census::holds_markers(const LayerFacts& layer) const {
    return layer.is_translucent() || std::ranges::all_of(layer.samples, [&](const Sample& sample) {
               const doc::TileRef& tile = sample.piece.tile;
               return read(tile.set->name).has(word::collision | word::editor) ||
                      highest_alpha(tile) < 255;
           });
}

bool Census::is_numbered_alike(const std::string& stem) const {
    const auto [entry, is_new] = stems_.try_emplace(name_key(stem));
    if (!is_new) return entry->second;
    const std::string& key = entry->first;
    int count = 0;
    for (auto name = object_names_.lower_bound(key);
         name != object_names_.end() && name->starts_with(key); ++name, ++count) {
        if (name->find_first_not_of("0123456789 _-", key.size()) != std::string::npos) return false;
    }
    return entry->second = count > 1;
}

void Census::add_map(const doc::Map& map, std::string_view hero_layer) {
    CellMask used(map);
    for (const doc::Layer& layer : map.layers) add_pictures(sources_, map, layer, used);
    const std::int64_t outline = used.count_outline();
    const std::vector<LayerRole> roles = roles_of(quiet_, map, hero_layer);
    CellMask beneath(map);
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const doc::Layer& layer = map.layers[index];
        LayerFacts& facts = facts_for(map, layer, roles[index]);
        if (facts.uses.empty()) facts.is_lowest = beneath.count() == 0;
        if (facts.uses.empty() || facts.uses.back().map != &map) {
            const Size cell = cell_of(map, layer);
            facts.map_cells += area(map.bounds.size()) / area(cell);
            facts.used_cells += used.count() * area(map.cell) / area(cell);
            facts.outline_cells += outline * area(map.cell) / area(cell);
        }
        facts.uses.push_back({&map, &layer});
        for (const doc::Object& object : objects_on(layer))
            facts.samples.push_back(sample_of(map, Piece::of(layer, object)));
        std::unordered_map<TileKey, std::size_t> places;
        for_each_tile(layer, [&](Rect cell, TileKey key) {
            const auto [place, is_new] = places.try_emplace(key, facts.samples.size());
            if (is_new) facts.samples.push_back(sample_of(map, tile_piece(map, layer, key)));
            Sample& sample = facts.samples[place->second];
            sample.count += static_cast<int>(!is_new);
            sample.on_outline += static_cast<int>(used.is_on_outline(cell.centre()));
            facts.over_art += static_cast<int>(beneath.has(cell.centre()));
        });
        if (roles[index].drawn) add_pictures(sources_, map, layer, beneath);
    }
}

LayerFacts& Census::facts_for(const doc::Map& map, const doc::Layer& layer, const LayerRole& role) {
    std::string key = fmt::format("{} {} {}", holds_tiles(layer) ? 0 : layer.body.index(),
                                  static_cast<int>(layer.purpose), name_key(layer.name));
    for (const auto& group : layer.groups) key += '\n' + name_key(*group);
    const auto [entry, is_new] = indices_.try_emplace(key, layers.size());
    if (!is_new) return layers[entry->second];

    Reading words = read(layer.name) + read(layer.type);
    constexpr Meanings decisive = word::blocking | word::passable | word::overhead;
    if (!words.has(decisive)) {
        for (const auto& group : layer.groups)
            words.meanings |=
                read(*group).meanings & (decisive | word::unrelated | word::editor | word::upright);
    }
    return layers.emplace_back(
        LayerFacts{.role = role, .words = words, .illustrates = illustrates_a_grid(map, layer)});
}

Sample Census::sample_of(const doc::Map& map, const Piece& piece) {
    Sample sample{.piece = piece, .map = &map, .is_own_wall = is_own_wall(quiet_, piece)};
    if (piece.object != nullptr) {
        sample.name = read(piece.object->name);
        object_names_.insert(name_key(piece.object->name));
    }
    for (const std::string_view name : piece.classes()) {
        // An LDtk entity's name is its class, with the capitals that tell its words apart.
        const bool is_name = piece.object != nullptr && lower(piece.object->name) == name;
        sample.type = sample.type + (is_name ? std::exchange(sample.name, {}) : read(name));
    }
    return sample;
}

void Census::name_layers() {
    std::map<std::string, std::array<int, 2>> namesakes;  // Without objects, and with them.
    for (const LayerFacts& layer : layers) {
        if (!layer.illustrates)
            ++namesakes[name_key(layer.first().name)][layer.has_objects() ? 1 : 0];
    }
    for (LayerFacts& layer : layers) {
        const doc::Layer& first = layer.first();
        const auto [plain, with_objects] = namesakes[name_key(first.name)];
        const Term narrow = layer.has_objects() ? Term::object_layer : Term::tile_layer;
        layer.mark = mark_for(plain > 0 && with_objects > 0 ? narrow : Term::layer, first.name);
        if ((layer.has_objects() ? with_objects : plain) > 1 && !first.groups.empty())
            layer.mark += " & " + mark_for(Term::layer, *first.groups.back());
    }
}

bool is_own_wall(Sources& sources, const Piece& piece) {
    const ObjectKind kind = piece.object != nullptr ? kind_of(*piece.object) : ObjectKind::other;
    if (kind > ObjectKind::prop) return false;
    const auto [own, of_tile, of_layer] = piece.properties();
    const auto blocks = [](const doc::Object& shape) {
        return shape.type != "part" && has_outline(shape);
    };
    return (piece.tile && std::ranges::any_of(piece.tile_data()->shapes, blocks)) ||
           PropertyLookup(sources, {own, of_tile}).solid().value_or(kind == ObjectKind::wall);
}

bool is_blank(const doc::TileRef& tile) {
    return highest_alpha(tile) == 0;
}

std::string mark_of_tile(const LayerFacts& layer, const doc::TileRef& tile) {
    const std::string& set = tile.set->name;
    return fmt::format("{}{} & {}", layer.mark,
                       set.empty() ? "" : " & " + mark_for(Term::tileset, set),
                       mark_for(Term::tile, std::to_string(tile.id)));
}

}  // namespace lintel::conventions
