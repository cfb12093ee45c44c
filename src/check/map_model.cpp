#include "check/map_model.hpp"

#include "import/cook/cook_context.hpp"
#include "import/cook/property_lookup.hpp"
#include "sim/collision/collision.hpp"
#include "sim/maps/maps.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check {
namespace {

/// Whether `object` is what was cooked into place `index` of the map's list for its kind.
bool was_cooked_as(const Map& map, const doc::Object& object, Rect area, std::size_t index) {
    const auto has_name = [&](NameId id) {
        const std::string name = object.name.empty() ? fmt::format("#{}", object.id) : object.name;
        return map.label(id).line == object.place.line() && map.label(id).name == name;
    };
    const auto has_area = [&](const auto& zones) {
        return index < zones.all().size() && zones.all()[index].area == area;
    };
    switch (kind_of(object)) {
        case ObjectKind::stairs: return has_area(map.stairs);
        case ObjectKind::ledge: return has_area(map.ledges);
        case ObjectKind::room: return has_area(map.rooms);
        case ObjectKind::door: return has_area(map.doors) && has_name(map.doors.all()[index].name);
        case ObjectKind::actor:
            return index < map.actors.size() && has_name(map.actors[index].def.name);
        default: return false;
    }
}

std::string title_of(const doc::Object& object) {
    const std::string_view type = class_of(object);
    const std::string noun(type.empty() || kind_of(object) == ObjectKind::other ? "object" : type);
    if (!object.name.empty()) return noun + " " + in_quotes(object.name);
    return object.id == 0 ? "the " + noun : fmt::format("{} #{}", noun, object.id);
}

Rect area_of(ObjectRef ref, Scale scale) {
    const doc::Extent extent = extent_of(*ref.object, doc::Affine::shift(ref.layer->offset));
    if (!extent.rounded().empty()) return extent.rounded();
    return Rect::standing_on(doc::round_pixel(extent.bottom_centre()), scale(Size{16, 16}));
}

using ObjectNumbers = std::unordered_map<const doc::Object*, std::size_t>;

std::vector<std::size_t> objects_opened(Sources& sources, const doc::Property& list,
                                        ObjectIndex& index, const ObjectNumbers& numbers) {
    std::vector<std::size_t> opened;
    for (const doc::Property& reference : list.as_list()) {
        if (refers_to_nothing(reference)) continue;
        const auto found = index.find(reference);
        for (const ObjectRef ref : found) {
            const ObjectKind kind = kind_of(*ref.object);
            if (kind == ObjectKind::door || kind == ObjectKind::actor) {
                opened.push_back(numbers.at(ref.object));
            } else {
                sources.flaw(reference.place,
                             "'opens' names {}, which is no door and no thing; for a way through a "
                             "wall, use 'sends_to'",
                             name_in_message(reference));
            }
        }
        if (!found.empty()) continue;
        sources.flaw(reference.place,
                     "'opens' names {}{}, which is no object of this map; choose a gate, a door or "
                     "something in the way",
                     name_in_message(reference), index.hint_for(reference));
    }
    return opened;
}

/// Menus do not count, nor do the built-in items, or those that declare what they do.
bool has_scripts_everywhere(const Content& content, const std::vector<ItemNote>& declared) {
    const auto is_replaced = [&](std::string_view verb) {
        return content.modules.contains(fmt::format("verbs.{}", verb));
    };
    const auto is_scripted = [&](const ItemNote& note) {
        return content.item(note.item).use == Use::script;
    };
    return content.modules.contains("game") || std::ranges::any_of(verb_names, is_replaced) ||
           std::ranges::count(content.items, Use::script, &Item::use) >
               std::ranges::count_if(declared, is_scripted);
}

/// He stands in the middle of the map, and is not solid, so that he keeps no one from a spot.
ActorDef hero_for(const Content& content, const Map& map) {
    ActorDef hero = content.maps[content.start_map].hero.def;
    hero.position = FixedPoint::pixels(map.bounds.centre());
    hero.name = map.hero.def.name;
    hero.solid = false;
    return hero;
}

bool always_blocks(const Actor& thing, const ActorProperties& properties) {
    if (!properties.inputs.flags.empty()) return false;
    if (thing.kind == ActorKind::gate) return thing.solid && properties.key == ItemId::none;
    if (thing.is(trait::walker))
        return thing.solid && !thing.is(trait::consumable) && !thing.roams();
    return thing.solid && thing.is(trait::furniture) && !thing.is(trait::rides_platforms);
}

std::vector<std::uint32_t> neighbours_of(const Content& content, std::size_t map_index) {
    const Map& map = content.maps[map_index];
    const Rect around = map.bounds.moved(map.origin).grown(1);
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; index < content.maps.size(); ++index) {
        const Map& other = content.maps[index];
        if (index != map_index && other.region == map.region &&
            other.bounds.moved(other.origin).overlaps(around))
            found.push_back(index);
    }
    return found;
}

}  // namespace

MapNotes take_notes(const WatchedMap& watched) {
    CookContext& context = watched.context;
    const doc::Map& source = watched.source;
    const Map& map = context.content.maps.back();
    const Content& content = context.content;
    const auto is_scripted = [&](const PlacedActor& at) {
        return !content.properties_of(at.def).script.empty();
    };
    std::vector<ItemNote> items = take_item_notes(watched);
    const bool runs_scripts = map.script || has_scripts_everywhere(content, items) ||
                              std::ranges::any_of(map.actors, is_scripted);
    const auto is_declared = PropertyLookup(context.sources, {&source.properties}).flag("declared");
    MapNotes notes{.line = std::max(source.place.line(), 1),
                   .is_undeclared = runs_scripts && !is_declared.value_or(false),
                   .items = std::move(items)};

    ObjectNumbers numbers;
    for_each_object(source, [&](ObjectRef ref) { numbers.emplace(ref.object, numbers.size()); });
    ObjectIndex index(source);
    // Objects were cooked in the order of the file, but some were left out.
    std::map<ObjectKind, std::size_t> matched;
    // Play reads no 'z' of an object that it does not know, so a strange one is no fault.
    Warnings ignored;
    Sources quiet(ignored);
    for_each_object(source, [&](ObjectRef ref) {
        const doc::Object& object = *ref.object;
        ObjectNote note{.title = title_of(object),
                        .line = object.place.line(),
                        .area = area_of(ref, watched.context.content.rules.scale),
                        .z = PropertyLookup(quiet, object, &ref.layer->properties).z()};
        if (was_cooked_as(map, object, note.area, matched[kind_of(object)])) {
            note.kind = kind_of(object);
            note.index = matched[note.kind]++;
        }
        if (note.kind == ObjectKind::actor) note.area = Actor{map.actors[note.index].def}.body();

        const PropertyLookup stated(context.sources, object, &ref.layer->properties);
        Declaration& declared = note.declared;
        declared.is_goal = stated.flag("goal").value_or(false);
        if (const auto* list = stated.find("gives")) declared.gives = context.items.loot(*list);
        if (const auto* list = stated.find("needs_items"))
            declared.needs = context.items.loot(*list);
        if (const auto* list = stated.find("opens"))
            declared.opens = objects_opened(context.sources, *list, index, numbers);
        if (const auto* to = stated.find("sends_to"); to != nullptr && !refers_to_nothing(*to))
            declared.sends_to = watched.follow(*to);
        notes.objects.push_back(std::move(note));
    });
    return notes;
}

MapModel::MapModel(const Content& content, std::size_t map_index, const MapNotes& its_notes,
                   Warnings& warnings)
    : notes(its_notes), world(content, map_index, hero_for(content, content.maps[map_index])) {
    begin_visit(world, warnings);
    world.hero().solid = true;
    hero = placed_at(world.hero(), {}, 0);
    foot_bounds = map().bounds.moved(-hero.footing().centre());
    things.resize(map().actors.size());
    is_fixture.assign(things.size(), true);
    gives_way.resize(things.size());
    thing_notes.resize(things.size());
    for (const ObjectNote& note : notes.objects) {
        if (note.kind == ObjectKind::actor) thing_notes[note.index] = &note;
        for (const std::size_t opened : note.declared.opens) {
            const ObjectNote& target = notes.objects[opened];
            if (target.kind == ObjectKind::actor) is_fixture[target.index] = false;
        }
        can_be_left = can_be_left || note.declared.sends_to.has_value();
    }
    for (std::size_t at = 0; at < things.size(); ++at) {
        const PlacedActor& placed = map().actors[at];
        const auto index = world.actors.find(placed.id);
        Actor& thing = things[at] = index ? world.actors[*index] : Actor{placed.def};
        thing.id = placed.id;
        // A script may take it anywhere.
        if (!properties(thing).script.empty()) thing.behavior = Behavior::wander;
        gives_way[at] = index && lintel::gives_way(world, *index);
        is_fixture[at] =
            is_fixture[at] && !gives_way[at] && always_blocks(thing, properties(thing));
        if (index && !is_fixture[at]) world.actors.despawn(*index);
        if (thing.kind == ActorKind::plate) plates.push_back(&thing);
        has_platforms = has_platforms || thing.kind == ActorKind::platform;
    }
    world.actors.flush();

    neighbours = neighbours_of(content, map_index);
    const auto leads_out = [&](const auto& way) { return way.to && way.to->map != map_index; };
    can_be_left = can_be_left || !neighbours.empty() ||
                  std::ranges::any_of(map().doors.all(), leads_out) ||
                  std::ranges::any_of(map().shafts.all(), leads_out);
}

const ObjectNote* MapModel::note_of(const Actor& actor) const {
    const auto thing = std::ranges::lower_bound(things, actor.id, {}, &Actor::id);
    if (thing == things.end() || thing->id != actor.id) return nullptr;
    return thing_notes[thing - things.begin()];
}

const ObjectNote* MapModel::note_of(ObjectKind kind, std::size_t index) const {
    const auto found = std::ranges::find_if(
        notes.objects, [&](const ObjectNote& at) { return at.kind == kind && at.index == index; });
    return found == notes.objects.end() ? nullptr : &*found;
}

std::optional<Destination> landing_from(const MapModel& model, Patch hole) {
    const Terrain& terrain = model.map().terrain;
    const Rect cell = terrain.rect_of(hole);
    const Actor hero = placed_at(model.hero, middle_of_hole(model.world, cell) - model.hero.sole(),
                                 terrain.layers[hole.layer].z);
    if (const auto to = end_of_shaft(model.map(), hero, cell)) return to;
    const auto below = landing_below(model.world, hero);
    if (!below) return std::nullopt;
    return Destination{model.world.map_index(), {below->x, below->y}, below->z};
}

bool MapModel::hero_fits(Rect before, Rect box, int z) const {
    const Map& own = map();
    return can_stand(own, before, box, z, [&](Rect piece, int floor) {
        const Rect inside = piece.clipped(own.bounds);
        if (!inside.empty() && own.floors[floor].blocks(inside)) return false;
        if (inside == piece) return true;
        std::int64_t covered = inside.empty() ? 0 : area(inside.size());
        for (const std::uint32_t index : neighbours) {
            const Map& other = world.content().maps[index];
            const Point shift = own.origin - other.origin;
            const Rect part = piece.moved(shift).clipped(other.bounds);
            if (part.empty() || inside.moved(shift).contains(part)) continue;
            const bool lacks_floor =
                floor > 0 && own.floors.has_own_walls(floor) && !other.floors.has_own_walls(floor);
            if (lacks_floor || other.floors[floor].blocks(part)) return false;
            covered += area(part.size());
        }
        return covered >= area(piece.size());
    });
}

}  // namespace lintel::check
