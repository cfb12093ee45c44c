// Looks for walls in a map that never names one: by what it calls walkable, by its shapes, and by
// where its tiles lie.
#include "import/conventions/wall_search.hpp"

namespace lintel::conventions {
namespace {

class UnnamedWallGuesser : WallSearch {
public:
    explicit UnnamedWallGuesser(const Evidence& evidence) : WallSearch(evidence) {}

    Guess run(bool has_stray_walls) && {
        if_none_yet(&UnnamedWallGuesser::take_all_but_passable);
        if (!guess_.marks.empty()) return std::move(guess_);
        guess_.is_doubtful = true;
        take_unnamed_shapes();
        if (has_stray_walls) return std::move(guess_);
        if_none_yet(&UnnamedWallGuesser::take_marker_layer);
        if (!guess_.marks.empty()) return std::move(guess_);
        if_none_yet(&UnnamedWallGuesser::take_doubtful_name);
        if_none_yet(&UnnamedWallGuesser::take_enclosing_layer);
        take_scenery_art();
        if_none_yet(&UnnamedWallGuesser::take_stuff);
        return std::move(guess_);
    }

private:
    void if_none_yet(void (UnnamedWallGuesser::*step)(const LayerFacts&)) {
        if (!guess_.marks.empty()) return;
        for (const LayerFacts* layer : layers_) (this->*step)(*layer);
    }

    /// Some games mark what can be walked on, and all else blocks.
    void take_all_but_passable(const LayerFacts& layer) {
        const SourceLocation& place = layer.first().place;
        if (layer.has_tiles() && mark_of_property(census_, {&layer.first()}, word::passable))
            return take_unmarked_layers();
        if (layer.words.has(word::passable, word::unrelated) && layer.words.unknown_words == 0) {
            if (layer.covers_floor()) return take_unmarked_layers();
            if (layer.has_objects() || is_at_least(layer.count, 15, layer.used_cells))
                guess_.add("outside " + layer.mark, place);
            return;
        }
        const auto mark_of = [&](const Sample& at) -> std::optional<std::string> {
            if (at.piece.object != nullptr) return std::nullopt;
            if (at.type.has(word::passable) || (layer.is_grid() && at.type.has(word::floor)))
                return mark_of_class(census_, at.piece, word::passable | word::floor);
            return mark_of_property(census_, {nullptr, nullptr, at.piece.tile}, word::passable);
        };
        const auto marked =
            layer.count_if([&](const Sample& at) { return mark_of(at).has_value(); });
        if (!is_at_least(marked, 15, layer.used_cells) || is_at_least(marked, 97, layer.map_cells))
            return;
        for (const Sample& sample : layer.samples) {
            if (const auto mark = mark_of(sample)) guess_.add("outside " + *mark, place);
        }
    }

    void take_unmarked_layers() {
        if (std::exchange(has_taken_unmarked_, true)) return;
        for (const LayerFacts* layer : layers_) {
            const bool is_marked =
                layer->words.has(word::passable | word::floor | word::decor | word::bridge) ||
                mark_of_property(census_, {&layer->first()}, word::passable | word::overhead);
            if (!is_marked && could_block(*layer)) guess_.add(*layer);
        }
    }

    /// Nobody draws many nameless shapes but for walls.
    void take_unnamed_shapes() {
        constexpr int fewest_shapes = 4;
        take_scenery_shapes();
        const LayerFacts* best = nullptr;
        std::int64_t most = fewest_shapes - 1;
        for (const LayerFacts* layer : layers_) {
            const std::int64_t shapes = layer->count_if(is_plain_shape);
            if (shapes <= most || layer->words.has(not_a_wall | word::start | word::player))
                continue;
            best = layer;
            most = shapes;
        }
        if (best == nullptr || std::ranges::count(guess_.marks, best->mark) > 0) return;
        const auto is_other = [](const Sample& at) {
            return at.piece.tile || (at.is_shape() && !is_plain_shape(at) &&
                                     !at.words().has(word::start | word::player));
        };
        if (best->count_if(is_other) == 0) return guess_.add(*best);
        for (const Sample& sample : best->samples) {
            if (!is_plain_shape(sample)) continue;
            const doc::Object& object = *sample.piece.object;
            guess_.add(best->mark + " & " +
                           (object.type.empty() ? mark_of_name(census_, object.name)
                                                : mark_for(Term::type, object.type)),
                       object.place);
        }
    }

    /// Such as "back walls" or "walls and doors", which were passed over for their other words.
    void take_doubtful_name(const LayerFacts& layer) {
        if (layer.words.has(word::blocking, word::decor | word::passable) && could_block(layer))
            guess_.add(layer);
    }

    void take_marker_layer(const LayerFacts& layer) {
        if (!layer.has_tiles() || layer.words.has(not_a_wall | word::start) || layer.count < 8)
            return;
        if (layer.is_grid()) return take_grid_values(layer);
        if (layer.kinds <= 3 && is_unseen(layer) && could_block(layer)) guess_.add(layer);
    }

    /// The values of an IntGrid that line the edge of the level, or are named for scenery.
    void take_grid_values(const LayerFacts& layer) {
        const std::optional<doc::TileRef> ground = tile_under_start(layer);
        if (ground && layer.kinds == 1 && !layer.covers_floor())
            return guess_.add("outside " + layer.mark, layer.first().place);
        for (const Sample& sample : layer.samples) {
            const doc::TileRef& value = sample.piece.tile;
            if ((ground && ground->id == value.id) || sample.type.has(not_a_wall) ||
                is_at_least(sample.count, 90,
                            area(sample.map->bounds.size()) / area(sample.map->cell)))
                continue;
            if (sample.type.has(word::scenery)) {
                guess_.add(mark_of_class(census_, sample.piece, word::scenery),
                           layer.first().place);
            } else if (layer.kinds == 1 || is_at_least(sample.on_outline, 50, layer.on_outline)) {
                guess_.add(mark_of_tile(layer, value), layer.first().place);
            }
        }
    }

    void take_enclosing_layer(const LayerFacts& layer) {
        if (!layer.is_lowest && !layer.words.has(word::floor | word::decor) &&
            is_at_least(layer.on_outline, 70, layer.outline_cells) &&
            !is_at_least(layer.count, 70, layer.used_cells) && could_block(layer))
            guess_.add(layer);
    }

    void take_stuff(const LayerFacts& layer) {
        if (layer.words.has(word::stuff, not_a_wall) && !layer.is_lowest && could_block(layer) &&
            !is_at_least(layer.count, 60, layer.used_cells))
            guess_.add(layer);
    }

    bool has_taken_unmarked_ = false;
};

}  // namespace

Guess guess_unnamed_walls(const Evidence& evidence, bool has_stray_walls) {
    return UnnamedWallGuesser(evidence).run(has_stray_walls);
}

}  // namespace lintel::conventions
