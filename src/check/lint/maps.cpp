#include "sim/maps/maps.hpp"
#include "check/lint/lint.hpp"
#include "import/conventions/marks.hpp"
#include "import/cook/cook_context.hpp"
#include "import/cook/property_lookup.hpp"
#include "render/scene/compose.hpp"
#include "render/scene/inspector.hpp"
#include "sim/collision/collision.hpp"

namespace lintel::check {
namespace {

using Words = std::vector<std::string_view>;

const Words known_classes = [] {
    Words names;
    for (const ObjectClass& type : class_table) {
        if (type.is(ObjectClass::editor_only)) continue;
        names.push_back(type.name);
        for (const std::string_view alias : split(type.aliases, " ")) names.push_back(alias);
    }
    return names;
}();

/// Of the classes in a group of `ObjectClass::is_in`.
Words properties_in(std::string_view group) {
    Words names;
    for (const PropertyInfo& row : property_table) {
        const auto takes_it = [&](const ObjectClass& type) {
            return type.is_in(group) && type.takes(row);
        };
        if (std::ranges::any_of(class_table, takes_it)) names.push_back(row.name);
    }
    return names;
}

const Words map_properties = properties_in("map");
const Words layer_properties = properties_in("layer");
const Words tile_properties = properties_in("tile");
const Words declarations = properties_in("declaration");
const Words object_properties = properties_in("objects");

// Plain words that makers use for things of their own, though each is one letter from one of ours.
const Words ordinary_words = split(
    "well ball hall fall call mall walk roof root boot doom zoom loom hedge edge wedge sock dock "
    "clock flock black brick cart dart park port path pit pod post spot plot dot hot bus brush "
    "cheat crest chess sigh stair star stars place plane plant slate state date game late rate "
    "fate gaze crop witch layer prayer herb zero look luck rack fence night right fight might "
    "sound items keys days ways rays pays stats shop slot shoot short seed spend wealth files "
    "flips gifts lists top food font sport sore goat coal lives given opened",
    " ");

bool is_among(const Words& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

class SpellChecker {
public:
    explicit SpellChecker(CookContext& context) : context_(context) {
        for (const auto& [name, settings] : context.project.terrain)
            terrain_names_.emplace_back(name);
        for (const auto& [alias, meant] : terrain_aliases) terrain_names_.push_back(alias);
    }

    /// Advises against `name` if it is nearly one of `known`. `noun` says what it names.
    void check_name(std::string_view noun, std::string_view name, const Words& known,
                    const SourceLocation& place) {
        const std::string& hint = hint_for(name, known);
        if (hint.empty() || conventions::mentions(context_.project.maps, name)) return;
        advise(place.says("{} {}{} means nothing to Lintel; correct it, unless it is for a script",
                          noun, in_quotes(name), hint));
    }

    void check(const doc::Properties& properties, const Words& known) {
        properties.for_each_stated([&](const std::string& name, const doc::Property& property) {
            if (name == "terrain") check_terrain(property);
            if (!is_among(object_properties, name) && !is_among(layer_properties, name) &&
                !is_among(tile_properties, name))
                check_name("property", name, known, property.place);
        });
    }

private:
    void advise(Diagnostic what) { context_.sources.report(std::move(what), Severity::advice); }

    void check_terrain(const doc::Property& property) {
        const std::string& hint = hint_for(terrain_key(trim(property.value)), terrain_names_);
        if (hint.empty()) return;
        advise(
            property.place.says("terrain {}{} is plain ground; correct it, or describe it under "
                                "[terrain] in lintel.toml",
                                in_quotes(property.value), hint));
    }

    /// Many objects share a few words, so each is looked up once.
    const std::string& hint_for(std::string_view word, const Words& known) {
        const auto [entry, is_new] = hints_.try_emplace({&known, std::string(word)});
        if (is_new && !is_among(known, word) && !is_among(ordinary_words, word))
            entry->second = did_you_mean(word, known);
        return entry->second;
    }

    CookContext& context_;
    Words terrain_names_;
    std::map<std::pair<const Words*, std::string>, std::string> hints_;
};

bool can_step_off(const MapModel& model, const Stairs& stairs, Facing way) {
    const Rect footing = model.hero.footing();
    // Stairs may end at a door, with no floor beyond.
    const Rect end =
        ground_ahead(stairs.area, way, 1).grown(std::max(footing.width(), footing.height()));
    const auto is_joined = [&](const Door& door) { return stairs.joins(door.z); };
    if (model.map().doors.first_in(end, is_joined) != nullptr) return true;
    const Rect feet = ground_ahead(anchors_touching(stairs.area, footing), way, 1);
    const Point along = is_horizontal(way) ? Point{0, 1} : Point{1, 0};
    for (Point foot = feet.corner(); feet.contains(foot); foot = foot + along) {
        const Rect box = footing.moved(foot);
        if (stairs.is_between_sides(box) && model.hero_fits(box, box, stairs.floor_toward(way)))
            return true;
    }
    return false;
}

void check_stairs(const MapModel& model, const ObjectNote& object, Findings& findings) {
    const Stairs& stairs = model.map().stairs.all()[object.index];
    const auto breadth = [&](Rect of) {
        return is_horizontal(stairs.rises) ? of.height() : of.width();
    };
    if (breadth(stairs.area) < breadth(model.hero.footing())) {
        return findings.error(model.at(object.line,
                                       "these stairs are {} px wide, so the hero cannot take them; "
                                       "make them at least {}, or change 'rises'",
                                       breadth(stairs.area), breadth(model.hero.footing())));
    }
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        if (can_step_off(model, stairs, way)) continue;
        findings.error(
            model.at(object.line,
                     "these stairs lead to no floor: the hero has no room on floor {} past their "
                     "{} end; draw them up to its edge, clear the wall, or change 'rises'",
                     stairs.floor_toward(way), way == stairs.rises ? "upper" : "lower"));
    }
}

/// Reports the first hole of a door that `falls` from which the hero would land in a wall.
void check_shaft(const MapModel& model, const Shaft& shaft, Findings& findings) {
    const auto& objects = model.notes.objects;
    const auto door = std::ranges::find_if(objects, [&](const ObjectNote& at) {
        return at.kind == ObjectKind::other && at.area == shaft.area && at.z == shaft.z;
    });
    if (door == objects.end() || !shaft.to || !shaft.to->doorway.empty()) return;
    const auto is_hole = [](const Ground& at) { return at.hazard == Hazard::fall; };
    model.map().terrain.for_each_in(shaft.z, shaft.area, is_hole, [&](Patch hole) {
        const auto to = landing_from(model, hole);
        if (!to || findings.has_error(model.map().file, door->line)) return;
        const Map& below = model.world.content().maps[to->map];
        // From a hole he lands with his feet low in the cell, so only his middle need be clear.
        const Rect footing = model.hero.footing().moved(to->foot);
        if (is_clear_of_walls(below, shaft.keeps_position ? Rect::pixel(footing.centre()) : footing,
                              to->z))
            return;
        findings.error(model.at(door->line,
                                "{} drops the hero at ({}, {}) of {}, inside a wall or off floor "
                                "{}, so he will land at the nearest free spot; clear the ground "
                                "there, or name another spot in 'to'",
                                door->title, to->foot.x, to->foot.y, in_quotes(below.name), to->z));
    });
}

/// Looks over a whole map, as a visit begins, for things that no order of drawing suits.
void find_depth_cycles(const Content& content, std::size_t map_index, Findings& findings) {
    const Map& map = content.maps[map_index];
    std::set<int> floors;
    for (const Layer& layer : map.layers) floors.insert(layer.z);
    for (const Scenery& thing : map.scenery) floors.insert(thing.z);
    for (const PlacedActor& actor : map.actors) floors.insert(actor.def.z);
    if (content.rules.depth == DepthRule::strict || floors.size() < 2) return;
    Warnings ignored;
    World world(content, map_index,
                map.places_hero ? map.hero.def : ActorDef{.kind = ActorKind::hero});
    begin_visit(world, ignored);

    DrawListBuilder scene;
    // A view reports only one cycle, so views are small. They overlap, so that none is cut in two.
    constexpr int stride = 128;
    for (int y = map.bounds.top; y < map.bounds.bottom; y += stride) {
        for (int x = map.bounds.left; x < map.bounds.right; x += stride) {
            const Rect view = Rect::at({x, y}, {stride, stride}).grown(stride / 4);
            scene.gather(world, view);
            if (scene.uprights().empty()) continue;
            scene.sort();
            scene.compose(world, {view, view.centre()});
            if (const auto warning = warning_of_cycle(world, scene.caught_in_cycle()))
                findings.warn(*warning);
        }
    }
}

}  // namespace

void find_misspellings(const WatchedMap& watched) {
    SpellChecker speller(watched.context);
    speller.check(watched.source.properties, map_properties);
    for (const doc::Layer& layer : watched.source.layers) {
        speller.check(layer.properties, layer_properties);
        if (std::holds_alternative<doc::ObjectLayer>(layer.body))
            speller.check(layer.properties, object_properties);
    }
    for_each_object(watched.source, [&](ObjectRef ref) {
        const doc::Object& object = *ref.object;
        speller.check_name("class", class_of(object), known_classes, object.place);
        const bool is_ours = kind_of(object) != ObjectKind::other || object.tile;
        speller.check(object.properties, is_ours ? object_properties : declarations);
    });
    for (const auto& [first, tileset] : watched.source.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            speller.check(tile.properties, tile.type.empty() ? tile_properties : object_properties);
            for (const doc::Object& shape : tile.shapes)
                speller.check_name("class", shape.type, known_classes, shape.place);
        }
    }
}

void lint_map(const MapModel& model, Findings& findings) {
    const Map& map = model.map();
    const Content& content = model.world.content();
    const auto is_in_wall = [&](const Map& there, Point foot, int z) {
        return !is_clear_of_walls(there, model.hero.footing().moved(foot), z);
    };
    const ActorDef& hero = map.hero.def;
    const Point start = hero.position.floor();
    if (map.places_hero && model.world.map_index() != content.start_map &&
        is_in_wall(map, start, hero.z)) {
        findings.error(
            model.at(map.label(hero.name).line,
                     "'hero' at ({}, {}) is inside a wall or off floor {}; place it on open ground",
                     start.x, start.y, hero.z));
    }
    for (const ObjectNote& object : model.notes.objects) {
        if (object.kind == ObjectKind::stairs && !findings.has_error(map.file, object.line))
            check_stairs(model, object, findings);
        const auto& to = object.declared.sends_to;
        if (!to || !to->doorway.empty() || !is_in_wall(content.maps[to->map], to->foot, to->z))
            continue;
        findings.error(model.at(object.line,
                                "{} sends the hero to ({}, {}) of {}, inside a wall or off floor "
                                "{}; move that object to open ground",
                                object.title, to->foot.x, to->foot.y,
                                in_quotes(content.maps[to->map].name), to->z));
    }
    for (const Shaft& shaft : map.shafts.all()) check_shaft(model, shaft, findings);
    find_depth_cycles(content, model.world.map_index(), findings);
}

}  // namespace lintel::check
