#include "import/conventions/rewriter.hpp"

#include <fmt/format.h>
#include "import/conventions/areas.hpp"
#include "import/cook/map_builder.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

void set_property(doc::Properties& properties, const char* name, std::string value,
                  const SourceLocation& place) {
    doc::Properties changed(doc::Properties::Table{{name, {std::move(value), place}}});
    changed.inherit(properties);
    properties = std::move(changed);
}

/// A layer like `layer` that holds `body`.
doc::Layer layer_like(doc::Layer& layer, decltype(doc::Layer::body) body) {
    auto own = std::exchange(layer.body, doc::ImageLayer{});  // It is not worth copying.
    doc::Layer like = layer;
    layer.body = std::move(own);
    like.body = std::move(body);
    return like;
}

/// How the marks change the drawing of a piece.
struct Look {
    std::string_view sort;  ///< Blank for no change.
    std::optional<bool> is_hidden;

    auto operator<=>(const Look&) const = default;

    void apply_to(doc::Layer& layer) const {
        if (!sort.empty()) set_property(layer.properties, "sort", std::string(sort), layer.place);
        if (!is_hidden) return;
        layer.visible = !*is_hidden;
        if (layer.visible) set_property(layer.properties, "draw", "true", layer.place);
    }
};

/// Moves the tiles that have one of `keys` from a layer of tiles to a new one.
doc::Layer split_off(doc::Layer& layer, const std::set<TileKey>& keys) {
    if (auto* grid = std::get_if<doc::TileLayer>(&layer.body)) {
        doc::TileLayer moved{SparseGrid<doc::Gid>(grid->cells.bounds()), grid->cell};
        grid->cells.for_each([&](Point at, doc::Gid gid) {
            if (keys.contains(gid & ~doc::flip::all)) moved.cells.set(at, gid);
        });
        moved.cells.for_each([&](Point at, doc::Gid) { grid->cells.set(at, 0); });
        return layer_like(layer, std::move(moved));
    }
    auto& scattered = std::get<doc::ScatteredTiles>(layer.body);
    doc::ScatteredTiles moved = scattered;
    std::erase_if(moved.tiles, [&](const auto& tile) { return !keys.contains(tile.look); });
    std::erase_if(scattered.tiles, [&](const auto& tile) { return keys.contains(tile.look); });
    return layer_like(layer, std::move(moved));
}

/// What to do about a test that matches nothing because of how it is written; blank if it is not.
std::string remedy_for(const Mark::Test& test) {
    const std::string_view key = test.key;
    if (key.find("& not ") != std::string_view::npos)
        return "put 'not' at the start of a mark of its own, as in \"not layer:A & class:B\"";
    if (key.find(" & ") != std::string_view::npos)
        return "list two names as two marks, or join two tests with a prefix after the '&', as in "
               "\"layer:A & class:B\"";
    if (key.size() > 2 && key.substr(1, key.size() - 2).find('*') != std::string_view::npos)
        return "put '*' only at the start or the end of a name";
    if (test.term == Term::any && key.find(':') != std::string_view::npos)
        return fmt::format("start it with one of: {}", fmt::join(term_prefixes, " "));
    if (test.term == Term::tile && !parse_number(key))
        return "name a tile by its ID in its tileset, or an IntGrid value by its number";
    return {};
}

class MapRewrite {
public:
    MapRewrite(Sources& sources, std::shared_ptr<const Rewriter::Rules> rules, doc::Map& map)
        : sources_(sources), rules_(std::move(rules)), map_(map) {}

    void run() && {
        // These read the map as its author left it, so they come before any change.
        std::optional<doc::Layer> surround = walls_outside();
        std::optional<doc::Layer> hero = hero_layer();
        const doc::Layer* own_start = layer_of_hero(map_);
        std::vector<std::vector<doc::Layer>> added;
        for (doc::Layer& layer : map_.layers) {
            added.push_back(std::holds_alternative<doc::ObjectLayer>(layer.body)
                                ? rewrite_objects(layer)
                                : rewrite_pictures(layer));
        }
        // The layers above the hero's are roofs, so his goes where the map has one, or else last.
        if (hero) {
            auto& after =
                own_start != nullptr ? added[own_start - map_.layers.data()] : added.back();
            after.push_back(std::move(*hero));
            map_.has_rough_start = true;
        }
        std::vector<doc::Layer> layers;
        for (std::size_t index = 0; index < added.size(); ++index) {
            layers.push_back(std::move(map_.layers[index]));
            std::ranges::move(added[index], std::back_inserter(layers));
        }
        if (surround) layers.push_back(std::move(*surround));
        map_.layers = std::move(layers);
    }

private:
    static doc::Layer layer_of(std::vector<doc::Object> objects, const SourceLocation& place) {
        return {.place = place, .body = doc::ObjectLayer{std::move(objects)}};
    }

    /// Walls around what the `outside` marks name. A map that has none of that stays open.
    std::optional<doc::Layer> walls_outside() const {
        const Marks& walls = rules_->walls;
        if (std::ranges::count(walls.list, Mark::Sense::outside, &Mark::sense) == 0) return {};
        // Half cells follow a polygon, or a finer grid, more closely.
        const Size cell = map_.cell;
        const bool halves = cell.width % 2 == 0 && cell.height % 2 == 0;
        CellMask inside(map_.bounds, halves ? Size{cell.width / 2, cell.height / 2} : cell);
        sources_.spend(area(map_.bounds.size()) / area(cell), map_.place);
        for (const doc::Layer& layer : map_.layers) {
            if (illustrates_a_grid(map_, layer)) continue;
            inside.fill(sources_, map_, layer, [&](const Piece& piece) {
                return walls.any_matches(Mark::Sense::outside, piece);
            });
        }
        if (inside.count() == 0) return {};
        std::vector<doc::Object> runs;
        for (const Rect gap : inside.gaps())
            runs.push_back({.type = "solid",
                            .position = doc::Vector::of(gap.corner()),
                            .size = doc::Vector::of(gap.size()),
                            .place = map_.place});
        return layer_of(std::move(runs), map_.place);
    }

    /// A `hero` object where the start is marked, unless that marker is one already.
    std::optional<doc::Layer> hero_layer() const {
        if (!start_) return {};
        const auto& [piece, marked] = *start_;
        if (piece.object != nullptr && kind_of(*piece.object) == ObjectKind::hero) return {};
        // A large marker is an area to start in, or a sprite with wide margins.
        const int foot = marked.height() > 2 * map_.cell.height
                             ? marked.centre().y + map_.cell.height / 2
                             : marked.bottom;
        doc::Object hero{
            .type = "hero",
            .shape = doc::Shape::point,
            .position = doc::Vector::of(Point{marked.centre().x, foot}),
            .place = piece.object != nullptr ? piece.object->place : piece.layer->place};
        // Its other properties are meant for another engine.
        const PropertyLookup lookup(sources_, piece.properties());
        if (const doc::Property* z = lookup.find("z"))
            set_property(hero.properties, "z", z->value, z->place);
        if (const doc::Property* facing = lookup.find("facing"))
            set_property(hero.properties, "facing", facing->value, facing->place);
        return layer_of({hero}, hero.place);
    }

    Look look_of(const Piece& piece) const {
        const std::optional<bool> is_roof = rules_->roofs.verdict(piece);
        const std::optional<bool> is_upright = rules_->upright.verdict(piece);
        Look look{.is_hidden = rules_->hidden.verdict(piece)};
        if (is_roof.has_value() || is_upright.has_value()) look.sort = "floor";
        if (is_roof == true) look.sort = "roof";
        if (is_upright == true) look.sort = "y";
        return look;
    }

    /// A tile that marks the start is not drawn, unless it is part of the ground.
    bool is_start_tile(const Piece& piece) const {
        if (!start_ || start_->piece.object != nullptr || start_->piece.layer != piece.layer)
            return false;
        return piece.layer != &map_.layers.front() && rules_->start.verdict(piece) == true;
    }

    /// Returns the layers of the tiles that are drawn otherwise than the rest.
    std::vector<doc::Layer> rewrite_pictures(doc::Layer& layer) const {
        if (holds_tiles(layer) && !rules_->walls.list.empty()) {
            layer.is_wall = [rules = rules_, settings = layer_like(layer, doc::ImageLayer{}),
                             is_art = illustrates_a_grid(map_, layer)](const doc::TileRef& tile) {
                return rules->walls.verdict({is_art ? nullptr : &settings, nullptr, tile});
            };
        }
        const Look common = look_of({&layer});
        std::map<Look, std::set<TileKey>> others;
        for (const auto& [key, count] : count_tiles(layer)) {
            const Piece piece = tile_piece(map_, layer, key);
            Look look = look_of(piece);
            if (!look.is_hidden && is_start_tile(piece)) look.is_hidden = true;
            if (look != common) others[look].insert(key);
        }
        std::vector<doc::Layer> added;
        for (const auto& [look, keys] : others)
            look.apply_to(added.emplace_back(split_off(layer, keys)));
        common.apply_to(layer);
        return added;
    }

    /// The class that an object has in play.
    std::string class_for(const Piece& piece, bool marks_start) const {
        const doc::Object& object = *piece.object;
        const ObjectKind kind = kind_of(object);
        if (start_ && start_->piece.object == &object && kind == ObjectKind::hero)
            return object.type;
        if (marks_start && kind != ObjectKind::other) return std::string(no_class);
        for (const auto& [mark, name] : rules_->classes) {
            if (mark.matches(piece) == (mark.sense == Mark::Sense::is)) return name;
        }
        // As on a collision layer, a thing that only lies on a layer of walls stays what it is.
        const bool is_thing = kind > ObjectKind::prop && kind != ObjectKind::hero;
        const bool is_wall = is_thing && rules_->walls.verdict(piece) == true &&
                             rules_->walls.verdict({nullptr, &object, object.tile}) == true;
        return is_wall ? "solid" : object.type;
    }

    /// Returns the layer of the pictures that are roofs, if there are any.
    std::vector<doc::Layer> rewrite_objects(doc::Layer& layer) const {
        auto& list = std::get<doc::ObjectLayer>(layer.body);
        doc::ObjectLayer roofs{.drawn_top_down = list.drawn_top_down};
        for (doc::Object& object : list.objects) {
            const Piece piece = Piece::of(layer, object);
            const bool marks_start = start_ && (rules_->start.verdict(piece) == true ||
                                                kind_of(object) == ObjectKind::hero);
            const std::optional<bool> is_wall = marks_start ? false : rules_->walls.verdict(piece);
            const Look look = look_of(piece);
            object.type = class_for(piece, marks_start);
            const bool is_scenery = kind_of(object) <= ObjectKind::prop;
            if (is_scenery && is_wall.has_value())
                set_property(object.properties, "solid", *is_wall ? "true" : "false", object.place);
            if (look.is_hidden.value_or(marks_start && is_scenery)) object.visible = false;
            if (is_scenery && object.tile && object.visible && look.sort == "roof") {
                roofs.objects.push_back(object);
                object.visible = false;
            }
        }
        if (look_of({&layer}).is_hidden == false) layer.visible = true;
        if (roofs.objects.empty()) return {};
        for (doc::Object& picture : roofs.objects) {
            picture.id = 0;
            picture.name = picture.reference = "";
        }
        std::vector<doc::Layer> added{layer_like(layer, std::move(roofs))};
        added.front().purpose = doc::Purpose::picture;
        Look{"roof"}.apply_to(added.front());
        return added;
    }

    Sources& sources_;
    std::shared_ptr<const Rewriter::Rules> rules_;
    doc::Map& map_;
    std::optional<StartMarker> start_ = find_start(map_, rules_->start);
};

}  // namespace

Rewriter::Rewriter(const MapSettings& settings) {
    const std::array entries{&rules_->walls, &rules_->start, &rules_->roofs, &rules_->upright,
                             &rules_->hidden};
    for (std::size_t index = 0; index < settings.entries.size(); ++index) {
        if (!settings.entries[index]) continue;
        const auto key = static_cast<MapKey>(index);
        for (doc::Property written : *settings.entries[index]) {
            if (key == MapKey::classes) {
                const std::size_t equals = written.value.rfind('=');
                const std::string name = lower(trim(written.value.substr(equals + 1)));
                written.value.resize(equals);
                rules_->classes.emplace_back(Mark(written.value), name);
            } else {
                entries[index]->list.emplace_back(written.value);
            }
            unmatched_.push_back({key, written, Mark(written.value)});
            if (key != MapKey::walls && unmatched_.back().mark.sense == Mark::Sense::outside)
                reject(written.place, "{} in 'maps.{}' means nothing; 'outside' is only for walls",
                       in_quotes(written.value), map_key_names[index]);
        }
    }
    mark_count_ = unmatched_.size();
}

void Rewriter::rewrite(Sources& sources, doc::Map& map) {
    if (mark_count_ == 0 || map.layers.empty()) return;
    const auto visit = [&](const Piece& piece) {
        sources.spend(static_cast<std::int64_t>(mark_count_), piece.layer->place);
        note_matches(piece);
    };
    for (const doc::Layer& layer : map.layers) {
        visit({&layer});
        for (const doc::Object& object : objects_on(layer)) visit(Piece::of(layer, object));
        for (const auto& [key, count] : count_tiles(layer)) visit(tile_piece(map, layer, key));
    }
    MapRewrite(sources, rules_, map).run();
}

void Rewriter::note_matches(const Piece& piece) {
    constexpr std::size_t most_names = 2000;
    std::erase_if(unmatched_, [&](const Unmatched& each) { return each.mark.matches(piece); });
    if (unmatched_.empty() || names_.size() > most_names) return;
    names_.emplace(Term::layer, piece.layer->name);
    for (const auto& group : piece.layer->groups) names_.emplace(Term::layer, *group);
    if (piece.object != nullptr) names_.emplace(Term::object, piece.object->name);
    if (piece.tile) names_.emplace(Term::tileset, piece.tile.set->name);
    for (const std::string_view name : piece.classes()) names_.emplace(Term::type, name);
    piece.for_each_property(
        [&](std::string_view name, std::string_view) { names_.emplace(Term::property, name); });
}

std::string Rewriter::hint_for(const Mark& mark) const {
    for (const Mark::Test& test : mark.tests) {
        const bool is_layer = test.term <= Term::object_layer;
        std::vector<std::string_view> known;
        std::string of_another_kind;
        bool exists = test.key.empty();
        for (const auto& [term, name] : names_) {
            const bool fits_term =
                test.term == term || test.term == Term::any || (is_layer && term == Term::layer);
            if (fits_term) known.emplace_back(name);
            if (name_key(name) != test.key) continue;
            exists = exists || fits_term;
            of_another_kind = mark_for(term, name);
        }
        if (exists) continue;
        if (!of_another_kind.empty()) return did_you_mean(of_another_kind, {of_another_kind});
        if (std::string hint = did_you_mean(test.key, known); !hint.empty()) return hint;
    }
    return {};
}

void Rewriter::report_unmatched(Sources& sources, const std::string& file) const {
    for (const auto& [key, written, mark] : unmatched_) {
        if (!file.empty() && written.place.file() != file) continue;
        const std::string hint = hint_for(mark);
        std::string remedy = "name a layer, an object, a class or a property that the maps have";
        for (const Mark::Test& test : mark.tests) {
            if (std::string better = remedy_for(test); hint.empty() && !better.empty())
                remedy = std::move(better);
        }
        sources.warn(written.place, "{} in 'maps.{}' matches nothing in any map{}; {}",
                     in_quotes(written.value), map_key_names[static_cast<std::size_t>(key)], hint,
                     remedy);
    }
}

}  // namespace lintel::conventions
