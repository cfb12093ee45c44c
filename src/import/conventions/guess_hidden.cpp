// Guesses which tiles and objects are only markers, and are not to be drawn.
#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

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
        const auto shows = [](const LayerFacts& layer) {
            return !layer.has_objects() && layer.role.drawn &&
                   (layer.count > 0 || !layer.has_tiles());
        };
        const bool is_blank = !evidence_.is_cautious && std::ranges::none_of(census_.layers, shows);
        for (const LayerFacts& layer : census_.layers) {
            if (layer.count == 0 || !layer.first().visible) continue;
            // With nothing else to draw, the collision layer is the map's only picture.
            if (is_blank && layer.has_tiles() && layer.role.blocks &&
                layer.first().properties.find("draw") == nullptr)
                guess_.add_not(layer);
            if (layer.is_art()) judge_tiles(layer);
            if (layer.has_objects() && layer.kinds > 0) judge_objects(layer);
        }
        return std::move(guess_);
    }

private:
    void judge_tiles(const LayerFacts& layer) {
        constexpr int few_kinds = 4;
        if (!layer.role.drawn) {
            // Lintel hides a layer for the name "collision", but some hold the walls' only picture.
            if (layer.role.blocks && layer.first().properties.find("draw") == nullptr &&
                !evidence_.is_cautious && layer.kinds > few_kinds &&
                !census_.holds_markers(layer) && !is_traced(layer))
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
        if ((is_walls || is_for_rules) && layer.kinds <= 2 * few_kinds &&
            census_.holds_markers(layer))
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

}  // namespace

Guess guess_hidden(const Evidence& evidence) {
    return HiddenGuesser(evidence).run();
}

}  // namespace lintel::conventions
