// Looks for walls that a map names, in order of how plainly it can: in layers and objects made for
// the purpose, in tile data, and in pictures of walls.
#include "import/conventions/wall_search.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

/// An object or a tile that is named as a wall. "Stone wall" is one, and "wall top" is not.
bool is_named_wall(Reading words) {
    if (words.has(word::unrelated | word::passable)) return false;
    return words.has(word::collision) ||
           (words.has(word::wall, not_a_wall) && words.unknown_words <= 2);
}

class WallGuesser : WallSearch {
public:
    explicit WallGuesser(const Evidence& evidence) : WallSearch(evidence) {}

    Guess run() && {
        for_layers(&WallGuesser::count_own_walls);
        is_complete_ = has_purpose_made_ && census_.has_own_start;
        if (!is_complete_) for_layers(&WallGuesser::take_named_objects);
        for_layers(&WallGuesser::take_layer_by_property);
        if (!has_purpose_made_) for_layers(&WallGuesser::take_tile_data);
        for_layers(&WallGuesser::take_purpose_made_layer);
        if (!has_purpose_made_) for_layers(&WallGuesser::take_wall_art);
        if (evidence_.is_cautious) return std::move(guess_);

        // A game that lists its "walls" may list its "water" and "trees" apart.
        if (lists_shapes_by_kind_) take_scenery_shapes();
        if (lists_art_by_kind_) take_scenery_art();
        if (lists_tiles_by_kind_ && !has_purpose_made_) for_layers(&WallGuesser::take_fixtures);
        constexpr int stray_tiles = 8;
        if (!has_purpose_made_ && guess_.marks.empty() && total_by_tile_ < stray_tiles)
            guess_ = guess_unnamed_walls(evidence_, total_by_tile_ > 0);
        for_layers(&WallGuesser::spare_what_cannot_block);
        return std::move(guess_);
    }

private:
    void for_layers(void (WallGuesser::*step)(const LayerFacts&)) {
        for (const LayerFacts* layer : layers_) (this->*step)(*layer);
    }

    // Evidence.

    /// Whether a shape is drawn around the ground to walk on, and not over a wall.
    bool encloses_the_ground(const Sample& sample) const {
        const doc::Map& map = *sample.map;
        const Piece& piece = sample.piece;
        const std::int64_t whole = area(map.bounds.size());
        if (!sample.is_shape() || piece.object->shape == doc::Shape::polyline ||
            !is_at_least(area(area_of(*piece.layer, *piece.object).size()), 50, whole))
            return false;
        const auto start = starts_.find(&map);
        const Point inside = start != starts_.end() ? start->second : map.bounds.centre();
        std::int64_t covered = 0;
        bool holds_it = false;
        for (const Rect run : rasterise(evidence_.sources, *piece.object,
                                        doc::Affine::shift(piece.layer->offset), map.bounds)) {
            covered += area(run.size());
            holds_it = holds_it || run.contains(inside);
        }
        return holds_it && is_at_least(covered, start != starts_.end() ? 30 : 70, whole);
    }

    /// The mark of a property that makes a wall of a piece.
    std::optional<std::string> wall_property_of(const Piece& piece) const {
        std::optional<std::string> mark = mark_of_property(census_, piece, word::blocking);
        piece.for_each_property([&](std::string_view name, std::string_view value) {
            const Reading key = census_.read(name);
            if (parse_bool(value) == false && key.has(word::passable) &&
                key.has_only(word::passable))
                mark = mark_for(Term::property, fmt::format("{}=false", name));
        });
        return mark;
    }

    // Walls that were made for the purpose.

    void count_own_walls(const LayerFacts& layer) {
        if (layer.role.blocks && layer.words.has(word::trigger | word::passable) &&
            !evidence_.is_cautious)
            return guess_.add_not(layer);  // Such as "collision triggers".
        if (layer.role.blocks) {
            has_purpose_made_ = true;
            return take_open_tiles_out(layer);
        }
        for (const Sample& sample : layer.samples) {
            if (!sample.is_own_wall) continue;
            if (sample.piece.tile) count_by_tile(layer, sample);
            has_purpose_made_ = has_purpose_made_ || !sample.piece.tile;
        }
    }

    void count_by_tile(const LayerFacts& layer, const Sample& sample) {
        walls_by_tile_[&layer] += sample.count;
        total_by_tile_ += sample.count;
        lists_tiles_by_kind_ = lists_tiles_by_kind_ || sample.type.has(word::wall, word::stuff);
    }

    void take_named_objects(const LayerFacts& layer) {
        if (!layer.has_objects() || layer.role.blocks || is_list_of_walls(layer)) return;
        for (const Sample& sample : layer.samples) {
            const doc::Object& object = *sample.piece.object;
            if (sample.is_own_wall || (!sample.is_shape() && !object.tile)) continue;
            if (layer.words.has(word::unrelated) && !sample.type.has(word::collision)) continue;
            if (const auto mark = wall_mark_of(sample)) {
                guess_.add(*mark, object.place);
                has_purpose_made_ = has_purpose_made_ || sample.is_shape();
            }
        }
    }

    std::optional<std::string> wall_mark_of(const Sample& sample) const {
        const doc::Object& object = *sample.piece.object;
        // Of Lintel's classes, other engines use only `block` for a wall, and then many times.
        const bool is_block = class_of(object) == "block" && sample.is_shape() &&
                              !evidence_.is_cautious && objects_on(*sample.piece.layer).size() > 8;
        if (kind_of(object) > ObjectKind::prop && !is_block) return std::nullopt;
        if (!sample.words().has(word::unrelated | word::start)) {
            if (is_named_wall(sample.type))
                return mark_of_class(census_, sample.piece, word::blocking);
            if (is_named_wall(sample.name)) return mark_of_name(census_, object.name);
        }
        return wall_property_of({nullptr, &object});
    }

    /// Whether an object layer is named for walls, and holds little else.
    static bool is_list_of_walls(const LayerFacts& layer) {
        if (!layer.has_objects() || !is_named_wall(layer.words)) return false;
        const auto is_wall = [](const Sample& at) { return is_named_wall(at.words()); };
        const auto is_other = [](const Sample& at) {
            return at.words().has(word::other | word::player | word::start, word::blocking);
        };
        if (is_at_least(layer.count_if(is_wall), 20, layer.count) && layer.count_if(is_other) > 0)
            return false;
        return layer.words.has(word::collision) || layer.count_if(&Sample::is_shape) > 0;
    }

    void take_layer_by_property(const LayerFacts& layer) {
        if (layer.role.blocks) return;
        const auto mark = wall_property_of({&layer.first()});
        if (!mark) return;
        // With this, some engines only test the layer's tiles for properties of their own.
        if (layer.covers_floor() && layer.is_lowest) return;
        guess_.add(*mark, layer.first().place);
        taken_.insert(&layer);
        has_purpose_made_ = true;
        take_open_tiles_out(layer);
    }

    void take_tile_data(const LayerFacts& layer) {
        for (const Sample& sample : layer.samples) {
            const doc::TileRef& tile = sample.piece.tile;
            if (!tile || sample.is_own_wall) continue;
            std::optional<std::string> mark = wall_property_of({nullptr, nullptr, tile});
            if (sample.piece.object == nullptr && is_named_wall(sample.type))
                mark = mark_of_class(census_, sample.piece, word::blocking);
            if (!mark && !is_named_wall(layer.words) && !layer.covers_floor() &&
                census_.read(tile.set->name).has(word::collision, word::unrelated))
                mark = mark_for(Term::tileset, tile.set->name);
            if (!mark) continue;
            guess_.add(*mark, layer.first().place);
            count_by_tile(layer, sample);
        }
    }

    /// Beside tiles of the class "wall", those of the class "tree" or "furniture".
    void take_fixtures(const LayerFacts& layer) {
        if (!layer.has_tiles() || layer.words.has(word::overhead | word::decor)) return;
        for (const Sample& sample : layer.samples) {
            if (!sample.is_own_wall && sample.type.has(word::fixture) &&
                sample.type.has_only(word::fixture))
                guess_.add(mark_of_class(census_, sample.piece, word::fixture),
                           layer.first().place);
        }
    }

    /// Whether the tiles of a layer say for themselves which of them block.
    bool is_decided_by_tiles(const LayerFacts& layer) const {
        const auto found = walls_by_tile_.find(&layer);
        return found != walls_by_tile_.end() && is_at_least(found->second, 25, layer.count);
    }

    void take_purpose_made_layer(const LayerFacts& layer) {
        if (layer.role.blocks || taken_.contains(&layer) || is_decided_by_tiles(layer)) return;
        if (layer.has_objects()) {
            if (!is_list_of_walls(layer)) return;
            guess_.add(layer);
            const bool has_shapes = layer.count_if(&Sample::is_shape) > 0;
            has_purpose_made_ = has_purpose_made_ || has_shapes;
            lists_shapes_by_kind_ |= has_shapes && !layer.words.has(word::collision | word::stuff);
        } else if (is_named_wall(layer.words) && layer.words.has(word::collision)) {
            has_purpose_made_ = take_tiles(layer) || has_purpose_made_;
        } else if (is_named_wall(layer.words) && is_unseen(layer) && !has_purpose_made_) {
            has_purpose_made_ = take_tiles(layer);
        }
    }

    /// Returns false if it is no layer of walls after all.
    bool take_tiles(const LayerFacts& layer) {
        if (layer.covers_floor() && open_tiles_of(layer).empty()) return false;
        guess_.add(layer);
        taken_.insert(&layer);
        take_open_tiles_out(layer);
        return true;
    }

    /// The tiles of a layer of walls that mean "no wall here".
    std::vector<const Sample*> open_tiles_of(const LayerFacts& layer) const {
        std::vector<const Sample*> open;
        const auto take = [&](const std::function<bool(const Sample&)>& test) {
            for (const Sample& sample : layer.samples) {
                if (test(sample)) open.push_back(&sample);
            }
            return !open.empty();
        };
        const auto is_named_open = [&](const Sample& at) {
            return at.type.has(word::passable | word::floor | word::bridge, word::blocking) ||
                   (layer.is_grid() &&
                    at.type.has(word::unrelated | word::start, word::blocking)) ||
                   mark_of_property(census_, {nullptr, nullptr, at.piece.tile}, word::passable);
        };
        if (!layer.has_tiles() || take(is_named_open) || !layer.covers_floor()) return open;
        if (take([](const Sample& at) { return is_blank(at.piece.tile); }) || layer.kinds < 2 ||
            layer.kinds > 4 || !is_unseen(layer))
            return open;
        // One marker for "free" and another for "blocked": the free one keeps off the map's edge.
        const auto inland = [](const Sample& at) { return at.count - 4 * at.on_outline; };
        const doc::TileRef free = tile_under_start(layer).value_or(
            std::ranges::max_element(layer.samples, {}, inland)->piece.tile);
        take([&](const Sample& at) {
            return at.piece.tile.set == free.set && at.piece.tile.id == free.id;
        });
        return open;
    }

    void take_open_tiles_out(const LayerFacts& layer) {
        if (evidence_.is_cautious && layer.role.blocks) return;
        const std::vector<const Sample*> open = open_tiles_of(layer);
        std::int64_t open_cells = 0;
        for (const Sample* sample : open) open_cells += sample->count;
        for (const Sample* sample : open) {
            const std::string mark =
                sample->piece.classes().empty()
                    ? mark_of_tile(layer, sample->piece.tile)
                    : layer.mark + " & " + mark_of_class(census_, sample->piece, ~Meanings{});
            guess_.add("not " + mark, layer.first().place);
            // A layer that marks only where one can walk leaves the walls empty.
            if (is_at_least(open_cells, 90, layer.count) && !layer.covers_floor())
                guess_.add("outside " + mark, layer.first().place);
        }
    }

    // Pictures of walls.

    void take_wall_art(const LayerFacts& layer) {
        if (!is_named_wall(layer.words) || taken_.contains(&layer) || is_decided_by_tiles(layer) ||
            is_at_least(total_by_tile_, 15, layer.count))
            return;
        if (layer.has_objects()) {
            if (!layer.words.has(word::collision) && layer.kinds > 0) guess_.add(layer);
        } else if (layer.covers_floor() || !tile_under_start(layer)) {
            lists_art_by_kind_ |= take_tiles(layer) && !layer.words.has(word::stuff);
        }
    }

    // Exceptions.

    void spare_what_cannot_block(const LayerFacts& layer) {
        if (layer.has_objects()) spare_enclosures(layer);
        // Beside a grid of collisions, the "walls" of a background grid only steer its auto tiles.
        if (layer.is_grid() && has_purpose_made_ && layer.words.has(word::floor, word::blocking) &&
            walls_by_tile_.contains(&layer))
            return guess_.add_not(layer);
        // Where walls are tiles with `collides`, games test it only on tile layers at ground level.
        const auto collides = [](const Sample& at) {
            return at.is_own_wall && at.piece.tile &&
                   at.piece.tile_data()->properties.find("collides") != nullptr;
        };
        const bool is_aloft = layer.words.has(word::bridge, word::blocking) ||
                              layer.words.has(word::overhead, word::blocking | word::floor);
        const bool is_off_ground = layer.has_objects()
                                       ? !guess_.marks.empty() && !layer.words.has(word::collision)
                                       : is_aloft;
        const std::int64_t cells = layer.count_if(collides);
        if (is_off_ground && cells > 0 && !is_at_least(cells, 25, total_by_tile_))
            guess_.add_not(layer);
    }

    void spare_enclosures(const LayerFacts& layer) {
        if (census_.maps.size() > 1) return;
        const Marks walls(guess_.marks);
        for (const Sample& sample : layer.samples) {
            if (!walls.verdict(sample.piece).value_or(layer.role.blocks || sample.is_own_wall) ||
                !encloses_the_ground(sample))
                continue;
            const doc::Object& object = *sample.piece.object;
            const std::string mark = mark_for(Term::object, fmt::format("#{}", object.id));
            if (object.id == 0) continue;
            guess_.add("not " + mark, object.place);
            guess_.add("outside " + mark, object.place);
        }
    }

    std::set<const LayerFacts*> taken_;
    /// There are walls that are no pictures, so pictures of walls are only decoration.
    bool has_purpose_made_ = false;
    bool is_complete_ = false;  ///< The start and the walls are both marked in Lintel's way.
    bool lists_shapes_by_kind_ = false;
    bool lists_art_by_kind_ = false;
    bool lists_tiles_by_kind_ = false;
    std::map<const LayerFacts*, std::int64_t> walls_by_tile_;  ///< Cells that block by tile data.
    std::int64_t total_by_tile_ = 0;
};

}  // namespace

Guess guess_walls(const Evidence& evidence) {
    return WallGuesser(evidence).run();
}

}  // namespace lintel::conventions
