// Looks for walls in order of how plainly a map can state them, and stops once it has some: in
// layers and objects made for the purpose, in tile data, in pictures of walls, and in shapes alone.
#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

constexpr Meanings not_a_wall =
    word::unrelated | word::passable | word::floor | word::bridge | word::decor | word::overhead;

/// A shape that nothing but its layer gives a purpose.
bool is_plain_shape(const Sample& sample) {
    return sample.is_shape() &&
           sample.words().has_only(word::scenery | word::stuff | word::blocking);
}

/// An object or a tile that is named as a wall. "Stone wall" is one, and "wall torch" may be not.
bool is_named_wall(Reading words) {
    if (words.has(word::unrelated | word::passable)) return false;
    return words.has(word::collision) ||
           (words.has(word::wall, not_a_wall) && words.unknown_words <= 1);
}

class WallGuesser {
public:
    explicit WallGuesser(const Evidence& evidence) : evidence_(evidence) {
        for (const doc::Map& map : census_.maps) {
            const auto start =
                find_start(map, evidence.start.list.empty() ? own_start_ : evidence.start);
            if (start) starts_[&map] = start->area.centre() - Point{0, start->area.empty() ? 1 : 0};
        }
        for (const LayerFacts& layer : census_.layers) {
            if (layer.count > 0 && !layer.illustrates) layers_.push_back(&layer);
        }
    }

    Guess run() && {
        for_layers(&WallGuesser::count_own_walls);
        for_layers(&WallGuesser::take_named_objects);
        for_layers(&WallGuesser::take_layer_by_property);
        if (!has_purpose_made_) for_layers(&WallGuesser::take_tile_data);
        for_layers(&WallGuesser::take_purpose_made_layer);
        if (lists_by_kind_) for_layers(&WallGuesser::take_scenery_shapes);
        if (!has_purpose_made_) for_layers(&WallGuesser::take_wall_art);
        if (!evidence_.is_cautious) fall_back();
        if (!evidence_.is_cautious) for_layers(&WallGuesser::spare_what_cannot_block);
        return std::move(guess_);
    }

private:
    void for_layers(void (WallGuesser::*step)(const LayerFacts&)) {
        for (const LayerFacts* layer : layers_) (this->*step)(*layer);
    }

    bool has_any() const {
        return has_purpose_made_ || !walls_by_tile_.empty() || !guess_.marks.empty();
    }

    void fall_back() {
        const auto has_little = [&] {
            constexpr int stray_tiles = 8;
            return !has_purpose_made_ && guess_.marks.empty() && total_by_tile_ < stray_tiles;
        };
        if (has_little()) for_layers(&WallGuesser::take_all_but_passable);
        if (has_little()) take_unnamed_shapes();
        for (const auto step : {&WallGuesser::take_marker_layer, &WallGuesser::take_scenery_art,
                                &WallGuesser::take_enclosing_layer, &WallGuesser::take_stuff}) {
            if (!has_any()) for_layers(step);
        }
    }

    // Evidence.

    /// The tile of a layer on which the hero would start.
    std::optional<doc::TileRef> tile_under_start(const LayerFacts& layer) const {
        std::optional<doc::TileRef> found;
        for (const LayerFacts::Use& use : layer.uses) {
            const auto start = starts_.find(use.map);
            if (start == starts_.end()) continue;
            for_each_tile(*use.layer, [&](Rect cell, TileKey key) {
                if (cell.contains(start->second))
                    found = tile_piece(*use.map, *use.layer, key).tile;
            });
        }
        return found;
    }

    /// Whether its tiles could all block, and still leave a map to play.
    bool could_block(const LayerFacts& layer) const {
        return layer.has_tiles() && !layer.covers_floor() && !tile_under_start(layer);
    }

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

    /// Whether ground or a bridge is painted over it, where the hero must be able to walk.
    bool is_walked_over(const LayerFacts& layer) const {
        std::int64_t covered = 0;
        for (const auto [map, own] : layer.uses) {
            CellMask ways(*map);
            for (const doc::Layer* above = own + 1;
                 above != map->layers.data() + map->layers.size(); ++above) {
                if (holds_tiles(*above) &&
                    census_.read(above->name).has(word::floor | word::bridge))
                    ways.fill(evidence_.sources, *map, *above, [](const Piece&) { return true; });
            }
            for_each_tile(*own,
                          [&](Rect cell, TileKey) { covered += ways.has(cell.centre()) ? 1 : 0; });
        }
        return covered > 0;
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
    }

    void take_named_objects(const LayerFacts& layer) {
        if (!layer.has_objects() || layer.role.blocks || layer.words.has(word::unrelated) ||
            is_list_of_walls(layer))
            return;
        for (const Sample& sample : layer.samples) {
            const doc::Object& object = *sample.piece.object;
            if (sample.is_own_wall || (!sample.is_shape() && !object.tile)) continue;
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

    /// Whether the tiles of a layer say for themselves which of them block.
    bool is_decided_by_tiles(const LayerFacts& layer) const {
        const auto found = walls_by_tile_.find(&layer);
        return found != walls_by_tile_.end() && is_at_least(found->second, 25, layer.count);
    }

    bool is_unseen(const LayerFacts& layer) const {
        return !layer.is_art() || layer.is_translucent() ||
               std::ranges::all_of(layer.samples, [&](const Sample& sample) {
                   return census_.looks_like_marker(sample.piece.tile);
               });
    }

    void take_purpose_made_layer(const LayerFacts& layer) {
        if (layer.role.blocks || taken_.contains(&layer) || is_decided_by_tiles(layer)) return;
        if (layer.has_objects()) {
            if (!is_list_of_walls(layer)) return;
            guess_.add(layer);
            const bool has_shapes = layer.count_if(&Sample::is_shape) > 0;
            has_purpose_made_ = has_purpose_made_ || has_shapes;
            // A game that lists "walls" may list its "water" and "trees" apart.
            lists_by_kind_ = lists_by_kind_ || (has_shapes && !layer.words.has(word::collision));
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

    void take_scenery_shapes(const LayerFacts& layer) {
        if (layer.words.has(word::scenery, not_a_wall) && layer.words.unknown_words == 0 &&
            is_at_least(layer.count_if(is_plain_shape), 75, layer.count))
            guess_.add(layer);
    }

    // Pictures of walls.

    void take_wall_art(const LayerFacts& layer) {
        if (!is_named_wall(layer.words) || taken_.contains(&layer) || is_decided_by_tiles(layer) ||
            is_at_least(total_by_tile_, 15, layer.count))
            return;
        if (layer.has_objects()) {
            if (!layer.words.has(word::collision) && layer.kinds > 0) guess_.add(layer);
        } else if (layer.covers_floor() || !tile_under_start(layer)) {
            take_tiles(layer);
        }
    }

    // Maps that never name a wall.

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
        for_layers(&WallGuesser::take_scenery_shapes);
        const LayerFacts* best = nullptr;
        std::int64_t most = fewest_shapes - 1;
        for (const LayerFacts* layer : layers_) {
            const std::int64_t shapes = layer->count_if(is_plain_shape);
            if (shapes <= most || layer->words.has(not_a_wall | word::start | word::player))
                continue;
            best = layer;
            most = shapes;
        }
        if (best == nullptr) return;
        const bool has_names = best->count_if([](const Sample& at) {
            return at.is_shape() && !is_plain_shape(at);
        }) > 0;
        const bool has_pictures = best->kinds > 0;
        guess_.add(best->mark + (has_names || has_pictures ? " & object:" : ""),
                   best->first().place);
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

    void take_scenery_art(const LayerFacts& layer) {
        if (!layer.words.has(word::scenery, not_a_wall) || !layer.has_tiles()) return;
        for (const LayerFacts* each : layers_) {
            if (each->words.has(word::scenery, not_a_wall) && could_block(*each) &&
                !is_walked_over(*each))
                guess_.add(*each);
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

    // Exceptions.

    void spare_what_cannot_block(const LayerFacts& layer) {
        if (layer.has_objects()) return spare_enclosures(layer);
        // Where walls are tiles with `collides`, games test it only on the layers at ground level.
        const auto collides = [](const Sample& at) {
            return at.is_own_wall && at.piece.tile_data()->properties.find("collides") != nullptr;
        };
        const bool is_off_ground = layer.words.has(word::overhead | word::bridge, word::blocking);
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

    const Evidence& evidence_;
    const Census& census_ = evidence_.census;
    const Marks own_start_{{"class:hero", "class:player", "class:start"}};
    std::map<const doc::Map*, Point> starts_;
    std::vector<const LayerFacts*> layers_;  ///< Those that could hold a wall.
    Guess guess_;
    std::set<const LayerFacts*> taken_;
    /// There are walls that are no pictures, so pictures of walls are only decoration.
    bool has_purpose_made_ = false;
    bool lists_by_kind_ = false;
    bool has_taken_unmarked_ = false;
    std::map<const LayerFacts*, std::int64_t> walls_by_tile_;  ///< Cells that block by tile data.
    std::int64_t total_by_tile_ = 0;
};

}  // namespace

Guess guess_walls(const Evidence& evidence) {
    return WallGuesser(evidence).run();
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
