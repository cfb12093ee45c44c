// Guesses what is drawn over the hero, what is sorted with him, and what is not drawn at all.
#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

// Hidden things.

/// Whether the pictures beneath a layer's tiles appear hardly anywhere else, as pictures of walls
/// do under markers. Under real trees there is the same grass as everywhere.
bool traces_other_pictures(const LayerFacts& layer) {
    const auto [map, own] = layer.uses.front();
    const auto cell_at = [cell = map->cell](Rect pixels) {
        return cells_under(Rect::pixel(pixels.centre()), cell).corner();
    };
    SparseGrid<TileKey> top(cells_under(map->bounds, map->cell));
    for (const doc::Layer& other : map->layers) {
        if (&other == own || !other.visible) continue;
        for_each_tile(other, [&](Rect cell, TileKey key) {
            if (top.bounds().contains(cell_at(cell))) top.set(cell_at(cell), key + 1);
        });
    }
    std::map<TileKey, std::int64_t> everywhere;
    std::map<TileKey, std::int64_t> beneath;
    top.for_each([&](Point, TileKey key) { ++everywhere[key]; });
    std::int64_t cells = 0;
    for_each_tile(*own, [&](Rect cell, TileKey) {
        ++beneath[top.get(cell_at(cell))];
        ++cells;
    });
    std::int64_t traced = 0;
    int kinds = 0;
    for (const auto& [key, count] : beneath) {
        if (key == 0 || !is_at_least(count, 50, everywhere[key])) continue;
        traced += count;
        ++kinds;
    }
    return kinds > layer.kinds && is_at_least(traced, 40, cells);
}

class HiddenGuesser {
public:
    explicit HiddenGuesser(const Evidence& evidence) : evidence_(evidence) {}

    Guess run() && {
        for (const LayerFacts& layer : census_.layers) {
            if (layer.count == 0 || !layer.first().visible) continue;
            if (layer.is_art()) judge_tiles(layer);
            if (layer.has_objects() && layer.kinds > 0) judge_objects(layer);
        }
        return std::move(guess_);
    }

private:
    bool has_marker_tiles(const LayerFacts& layer) const {
        return layer.is_translucent() || std::ranges::all_of(layer.samples, [&](const Sample& at) {
                   return census_.looks_like_marker(at.piece.tile);
               });
    }

    void judge_tiles(const LayerFacts& layer) {
        constexpr int few_kinds = 4;
        if (!layer.role.drawn) {
            // Lintel hides a layer for the name "collision", but some hold the walls' only picture.
            if (layer.role.blocks && layer.first().properties.find("draw") == nullptr &&
                !evidence_.is_cautious && layer.kinds > few_kinds && !has_marker_tiles(layer) &&
                !is_traced(layer))
                guess_.add_not(layer);
            return;
        }
        const bool is_walls = is_at_least(layer.count_if([&](const Sample& at) {
            return evidence_.walls.any_matches(Mark::Sense::is, at.piece) ||
                   evidence_.walls.any_matches(Mark::Sense::outside, at.piece);
        }),
                                          90, layer.count);
        const bool is_for_rules = layer.words.has(word::editor | word::trigger | word::passable);
        // With nothing beneath it, even a layer of markers is all that there is to see.
        if (layer.is_lowest || layer.role.blocks) return;
        if ((is_walls || is_for_rules) && layer.kinds <= 2 * few_kinds && has_marker_tiles(layer))
            return guess_.add(layer);
        if (layer.kinds <= few_kinds && ((is_walls && is_traced(layer)) || is_named_markers(layer)))
            return guess_.add(layer);
        for (const Sample& sample : layer.samples) judge_tileset(sample, layer.first().place);
    }

    static bool is_named_markers(const LayerFacts& layer) {
        return layer.words.has(word::editor, word::blocking) &&
               layer.words.has_only(word::editor | word::unrelated | word::start | word::player);
    }

    /// Each call reads a whole map, so a map with very many layers gets only the first few.
    bool is_traced(const LayerFacts& layer) {
        constexpr int most_calls = 16;
        return ++traced_layers_ <= most_calls && traces_other_pictures(layer);
    }

    void judge_tileset(const Sample& sample, const SourceLocation& place) {
        const std::string& name = sample.piece.tile.set->name;
        const Reading words = census_.read(name);
        // Icons may be a game's items, and "solid" tiles its rocks.
        const bool is_markers =
            (words.has(word::editor) && name_key(name).find("icon") == std::string::npos) ||
            (words.has(word::collision) && evidence_.walls.verdict(sample.piece) == true);
        if (is_markers &&
            words.has_only(word::editor | word::collision | word::start | word::trigger))
            guess_.add(mark_for(Term::tileset, name), place);
    }

    bool is_icon(const Sample& sample) const {
        const Reading words = sample.words();
        return words.has(word::collision | word::trigger | word::start | word::editor,
                         word::other) ||
               evidence_.start.verdict(sample.piece) == true;
    }

    void judge_objects(const LayerFacts& layer) {
        const auto is_picture = [](const Sample& at) {
            return at.piece.tile && at.piece.object->visible &&
                   kind_of(*at.piece.object) == ObjectKind::other;
        };
        const auto needs_hiding = [&](const Sample& at) {
            return is_picture(at) && evidence_.start.verdict(at.piece) != true;
        };
        if (layer.count_if(needs_hiding) == 0) return;
        std::set<std::pair<const doc::Tileset*, int>> icons;
        const auto tile_of = [](const Sample& at) {
            return std::pair(at.piece.tile.set.get(), at.piece.tile.id);
        };
        for (const Sample& sample : layer.samples) {
            if (is_picture(sample) && is_icon(sample)) icons.insert(tile_of(sample));
        }
        const auto shows_icon = [&](const Sample& at) {
            return is_picture(at) && icons.contains(tile_of(at));
        };
        const bool has_actors = layer.count_if([](const Sample& at) {
            return kind_of(*at.piece.object) > ObjectKind::prop;
        }) > 0;
        const bool is_for_rules = layer.words.has(word::editor | word::trigger) &&
                                  !layer.words.has(word::other | word::scenery | word::decor) &&
                                  !name_key(layer.first().name).starts_with("interact");
        if (!has_actors && (is_for_rules || is_at_least(layer.count_if(shows_icon), 90,
                                                        layer.count_if(is_picture))))
            return guess_.add(layer);
        for (const Sample& sample : layer.samples) {
            if (!needs_hiding(sample)) continue;
            const doc::Object& object = *sample.piece.object;
            judge_tileset(sample, object.place);
            if (!shows_icon(sample)) continue;
            if (!class_of(object).empty()) {
                guess_.add(mark_for(Term::type, class_of(object)), object.place);
            } else if (!object.name.empty()) {
                guess_.add(mark_of_name(census_, object.name), object.place);
            }
        }
    }

    const Evidence& evidence_;
    const Census& census_ = evidence_.census;
    Guess guess_;
    int traced_layers_ = 0;
};

// Roofs.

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
        if (!has_roofs_ && !evidence_.is_cautious) judge_by_shape();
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
        if (is_fringe || holds_actors) actors_map_ = layer.uses.front().map;
    }

    void judge_tiles(const LayerFacts& layer) {
        if (layer.role.plane == Plane::roof) {
            // Lintel's rules take "Overworld" for a roof, or the ground if it follows the start.
            const bool hides_all =
                layer.is_lowest || is_at_least(layer.count, 90, layer.used_cells);
            if (hides_all && !layer.is_translucent() && !evidence_.is_cautious &&
                (layer.is_lowest || !is_overhead(layer.words)))
                return guess_.add_not(layer);
            has_roofs_ = true;
            return;
        }
        const auto property = mark_of_property(census_, {&layer.first()}, word::overhead);
        const bool follows_actors = actors_map_ == layer.uses.front().map &&
                                    !layer.words.has(word::floor | word::beneath | word::blocking);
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
            if (is_only_overhead(sample.name)) mark = mark_of_name(census_, piece.object->name);
            if (!mark) continue;
            guess_.add(*mark, layer.first().place);
            has_roofs_ = true;
        }
    }

    /// The top layer is a roof if it is mostly the tops of things: open cells just north of walls.
    void judge_by_shape() {
        const auto is_picture = [&](const LayerFacts& at) {
            return at.has_tiles() && at.count > 0 && is_shown(at);
        };
        const auto top = std::find_if(census_.layers.rbegin(), census_.layers.rend(), is_picture);
        if (top == census_.layers.rend() || !is_sparse(*top) ||
            top->role.upright == UprightTiles::all ||
            top->words.has(word::floor | word::bridge | word::beneath | word::blocking |
                           word::other))
            return;
        std::int64_t open = 0;
        std::int64_t tops = 0;
        for (const LayerFacts::Use& use : top->uses) {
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
        if (open >= fewest_cells && is_at_least(open, 50, top->count) &&
            is_at_least(tops, 65, open))
            guess_.add(*top);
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
    const doc::Map* actors_map_ = nullptr;  ///< Set once the layer of the actors has been passed.
};

}  // namespace

Guess guess_hidden(const Evidence& evidence) {
    return HiddenGuesser(evidence).run();
}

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
