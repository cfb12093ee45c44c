// Guesses what is drawn over the hero, and what is sorted with him.
#include "import/conventions/guesses.hpp"

namespace lintel::conventions {
namespace {

bool is_overhead(Reading words) {
    return words.has(word::overhead, word::floor | word::beneath | word::upright | word::unrelated);
}

/// As in Bonfire's `dynamicAbove`: over the hero only while he is behind it.
bool is_sorted_class(const Census& census, std::string_view name) {
    const Reading words = census.read(name);
    return words.has(word::upright) ||
           (words.has(word::overhead) && lower(name).starts_with("dynamic"));
}

class RoofGuesser {
public:
    explicit RoofGuesser(const Evidence& evidence) : evidence_(evidence) {}

    Guess run() && {
        for (const LayerFacts& layer : census_.layers) judge(layer);
        if (has_roofs_ || evidence_.is_cautious || has_stated_depth_) return std::move(guess_);
        constexpr int most_layers = 3;
        int tried = 0;
        for (auto top = census_.layers.rbegin(); top != census_.layers.rend(); ++top) {
            if (!top->has_tiles() || top->count == 0 || !is_shown(*top)) continue;
            if (++tried > most_layers || !holds_tops(*top)) break;
            guess_.add(*top);
        }
        return std::move(guess_);
    }

private:
    bool is_shown(const LayerFacts& layer) const {
        const std::optional<bool> is_hidden = evidence_.hidden.verdict({&layer.first()});
        return !is_hidden.value_or(!layer.role.drawn);
    }

    /// Whether it could be a roof, and still leave the hero in sight.
    static bool is_sparse(const LayerFacts& layer) {
        return !layer.is_lowest && !is_at_least(layer.count, 70, layer.used_cells);
    }

    void judge(const LayerFacts& layer) {
        if (!is_shown(layer) || layer.is_grid() || layer.first().properties.find("sort") != nullptr)
            return;
        const bool is_fringe = layer.role.upright == UprightTiles::all ||
                               evidence_.upright.verdict({&layer.first()}) == true;
        if (layer.has_tiles() && layer.count > 0 && !is_fringe) judge_tiles(layer);
        if (layer.has_objects() && layer.kinds > 0 && is_overhead(layer.words)) guess_.add(layer);
        if (!layer.has_tiles() && !layer.has_objects() && !layer.is_lowest &&
            layer.role.plane != Plane::roof && is_overhead(layer.words))
            guess_.add(layer);
        if (layer.role.plane != Plane::roof) judge_pieces(layer);
        // The layers of several maps are in no one order.
        const bool holds_actors = layer.has_tiles() &&
                                  layer.words.has(word::actors | word::player) &&
                                  layer.words.has_only(word::actors | word::player);
        if (is_fringe || holds_actors || holds_start(layer)) actors_map_ = layer.uses.front().map;
    }

    /// Whether the start is marked on it, between tile layers, as it may be to show the hero's
    /// depth.
    bool holds_start(const LayerFacts& layer) const {
        const auto is_start = [&](const Sample& at) {
            return evidence_.start.verdict(at.piece) == true;
        };
        return layer.has_objects() && !layer.is_lowest && layer.count_if(is_start) > 0;
    }

    void judge_tiles(const LayerFacts& layer) {
        if (layer.role.plane == Plane::roof) {
            // Lintel's rules take "Overworld" for a roof, or the ground if it follows the start.
            const bool hides_all =
                layer.is_lowest || is_at_least(layer.count, 90, layer.used_cells);
            if (hides_all && !layer.is_translucent() && !evidence_.is_cautious &&
                !is_overhead(layer.words))
                return guess_.add_not(layer);
            has_roofs_ = true;
            return;
        }
        if (has_stated_depth_) return;
        const auto property = mark_of_property(census_, {&layer.first()}, word::overhead);
        const bool follows_actors =
            actors_map_ == layer.uses.front().map &&
            !layer.words.has(word::floor | word::beneath | word::blocking | word::bridge) &&
            evidence_.walls.verdict({&layer.first()}) != true;
        if (!property && !(is_sparse(layer) && (is_overhead(layer.words) || follows_actors)))
            return;
        guess_.add(property.value_or(layer.mark), layer.first().place);
        has_roofs_ = true;
    }

    void judge_pieces(const LayerFacts& layer) {
        for (const Sample& sample : layer.samples) {
            const Piece& piece = sample.piece;
            if (!piece.tile || evidence_.upright.verdict(piece) == true) continue;
            auto mark =
                mark_of_property(census_, {nullptr, piece.object, piece.tile}, word::overhead);
            const auto is_only_overhead = [](Reading words) {
                return words.has(word::overhead) && words.has_only(word::overhead | word::player);
            };
            if (is_only_overhead(sample.type)) mark = mark_of_class(census_, piece, word::overhead);
            // In a map that was made for Lintel, a name is only a name.
            if (!evidence_.is_cautious && is_only_overhead(sample.name))
                mark = mark_of_name(census_, piece.object->name);
            if (!mark) continue;
            guess_.add(*mark, layer.first().place);
            has_roofs_ = true;
        }
    }

    /// Whether a layer is mostly the tops of things: open cells just north of walls.
    bool holds_tops(const LayerFacts& layer) const {
        if (!is_sparse(layer) || layer.role.upright == UprightTiles::all ||
            layer.words.has(word::floor | word::bridge | word::beneath | word::blocking |
                            word::other))
            return false;
        std::int64_t open = 0;
        std::int64_t tops = 0;
        for (const LayerFacts::Use& use : layer.uses) {
            const CellMask walls = walls_of(*use.map);
            CellMask own(*use.map);
            own.fill(evidence_.sources, *use.map, *use.layer, [](const Piece&) { return true; });
            for_each_tile(*use.layer, [&](Rect cell, TileKey) {
                if (walls.has(cell.centre())) return;
                ++open;
                tops += static_cast<int>(stands_on_wall(cell, own, walls));
            });
        }
        constexpr int fewest_cells = 6;
        return open >= fewest_cells && is_at_least(open, 50, layer.count) &&
               is_at_least(tops, 65, open);
    }

    /// Whether a short column of the layer's tiles leads south from `cell` to a wall.
    static bool stands_on_wall(Rect cell, const CellMask& own, const CellMask& walls) {
        constexpr int tallest = 3;
        for (int step = 1; step <= tallest; ++step) {
            const Point below = cell.centre() + Point{0, step * cell.height()};
            if (walls.has(below)) return true;
            if (!own.has(below)) break;
        }
        return false;
    }

    CellMask walls_of(const doc::Map& map) const {
        Warnings ignored;
        Sources quiet(ignored);
        const std::vector<LayerRole> roles = roles_of(quiet, map, "");
        CellMask walls(map);
        for (std::size_t index = 0; index < roles.size(); ++index) {
            if (illustrates_a_grid(map, map.layers[index])) continue;
            walls.fill(evidence_.sources, map, map.layers[index], [&](const Piece& piece) {
                return evidence_.walls.verdict(piece).value_or(roles[index].blocks ||
                                                               is_own_wall(quiet, piece));
            });
        }
        return walls;
    }

    const Evidence& evidence_;
    const Census& census_ = evidence_.census;
    Guess guess_;
    bool has_roofs_ = false;
    /// In LDtk, the place of the hero's layer among the others is his depth.
    bool has_stated_depth_ = std::ranges::any_of(census_.maps, [](const doc::Map& map) {
        const doc::Layer* own = layer_of_hero(map);
        return own != nullptr && own->purpose == doc::Purpose::rules;
    });
    const doc::Map* actors_map_ = nullptr;  ///< Set once the layer of the actors has been passed.
};

}  // namespace

Guess guess_upright(const Evidence& evidence) {
    const Census& census = evidence.census;
    Guess guess;
    for (const LayerFacts& layer : census.layers) {
        const doc::Layer& first = layer.first();
        if (!layer.is_art() || layer.count == 0 || layer.role.upright == UprightTiles::all ||
            first.properties.find("sort") != nullptr)
            continue;
        if (layer.words.has(word::upright) && !layer.is_lowest) guess.add(layer);
        for (const Sample& sample : layer.samples) {
            if (const auto mark = mark_of_property(census, sample.piece, word::upright))
                guess.add(*mark, first.place);
            for (const std::string_view name : sample.piece.classes()) {
                if (is_sorted_class(census, name))
                    guess.add(mark_for(Term::type, name), first.place);
            }
        }
    }
    return guess;
}

Guess guess_roofs(const Evidence& evidence) {
    return RoofGuesser(evidence).run();
}

}  // namespace lintel::conventions
