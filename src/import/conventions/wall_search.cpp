#include "import/conventions/wall_search.hpp"

namespace lintel::conventions {

bool is_plain_shape(const Sample& sample) {
    return sample.is_shape() &&
           sample.words().has_only(word::scenery | word::stuff | word::blocking);
}

WallSearch::WallSearch(const Evidence& evidence) : evidence_(evidence) {
    const Marks own_start({"class:hero", "class:player", "class:start"});
    for (const doc::Map& map : census_.maps) {
        const auto start =
            find_start(map, evidence.start.list.empty() ? own_start : evidence.start);
        if (start) starts_[&map] = start->area.centre() - Point{0, start->area.empty() ? 1 : 0};
    }
    for (const LayerFacts& layer : census_.layers) {
        if (layer.count > 0 && !layer.illustrates) layers_.push_back(&layer);
    }
}

std::optional<doc::TileRef> WallSearch::tile_under_start(const LayerFacts& layer) const {
    std::optional<doc::TileRef> found;
    for (const LayerFacts::Use& use : layer.uses) {
        const auto start = starts_.find(use.map);
        if (start == starts_.end()) continue;
        for_each_tile(*use.layer, [&](Rect cell, TileKey key) {
            if (cell.contains(start->second)) found = tile_piece(*use.map, *use.layer, key).tile;
        });
    }
    return found;
}

bool WallSearch::could_block(const LayerFacts& layer) const {
    return layer.has_tiles() && !layer.covers_floor() && !tile_under_start(layer);
}

bool WallSearch::is_unseen(const LayerFacts& layer) const {
    return !layer.is_art() || census_.holds_markers(layer);
}

void WallSearch::take_scenery_shapes() {
    for (const LayerFacts* layer : layers_) {
        if (layer->words.has(word::scenery, not_a_wall) && layer->words.unknown_words == 0 &&
            is_at_least(layer->count_if(is_plain_shape), 75, layer->count))
            guess_.add(*layer);
    }
}

void WallSearch::take_scenery_art() {
    constexpr int most_layers = 32;  // Each is compared with all that lie above it.
    int tried = 0;
    for (const LayerFacts* layer : layers_) {
        if (layer->words.has(word::scenery, not_a_wall) && !layer->is_lowest && layer->is_art() &&
            ++tried <= most_layers && could_block(*layer) && !is_walked_over(*layer))
            guess_.add(*layer);
    }
}

bool WallSearch::is_walked_over(const LayerFacts& layer) const {
    std::int64_t covered = 0;
    for (const auto [map, own] : layer.uses) {
        CellMask ways(*map);
        for (const doc::Layer* above = own + 1; above != map->layers.data() + map->layers.size();
             ++above) {
            if (holds_tiles(*above) && census_.read(above->name).has(word::floor | word::bridge))
                ways.fill(evidence_.sources, *map, *above, [](const Piece&) { return true; });
        }
        for_each_tile(*own,
                      [&](Rect cell, TileKey) { covered += ways.has(cell.centre()) ? 1 : 0; });
    }
    return covered > 0;
}

std::vector<const LayerFacts*> likely_walls(const Census& census) {
    const auto unlikeliness = [](const LayerFacts* layer) {
        return std::tuple(layer->covers_floor() || (layer->is_lowest && layer->has_tiles()),
                          layer->words.has(not_a_wall), -layer->count);
    };
    std::vector<const LayerFacts*> layers;
    for (const LayerFacts& layer : census.layers) {
        if (layer.illustrates || layer.count == 0) continue;
        if (layer.has_tiles() || layer.kinds > 0 || layer.count_if(&Sample::is_shape) > 0)
            layers.push_back(&layer);
    }
    std::ranges::stable_sort(layers, {}, unlikeliness);
    // The ground is named only when there is nothing else.
    while (layers.size() > 1 && std::get<0>(unlikeliness(layers.back()))) layers.pop_back();
    return layers;
}

}  // namespace lintel::conventions
