#include "check/map_model.hpp"

#include "import/cook/cook_context.hpp"
#include "import/cook/outline.hpp"
#include "import/cook/property_lookup.hpp"
#include "sim/maps/start.hpp"

namespace lintel::check {
namespace {

/// Objects were cooked in the order of the file, but some were left out.
class Matcher {
public:
    explicit Matcher(const Map& map) : map_(map) {}

    void match(const doc::Object& object, ObjectNote& note) {
        const std::string name = object.name.empty() ? fmt::format("#{}", object.id) : object.name;
        const auto is_named = [&](NameId id) {
            return map_.label(id).line == note.line && map_.label(id).name == name;
        };
        const auto lies_there = [&](const auto& zone) { return zone.area == note.area; };
        using Kind = ObjectNote::Kind;
        const ObjectKind kind = kind_of(object);
        if (kind == ObjectKind::stairs) take(Kind::stairs, map_.stairs.all(), lies_there, note);
        if (kind == ObjectKind::ledge) take(Kind::ledge, map_.ledges.all(), lies_there, note);
        if (kind == ObjectKind::room) take(Kind::room, map_.rooms.all(), lies_there, note);
        if (kind == ObjectKind::door) {
            const auto is_it = [&](const Door& at) { return is_named(at.name) && lies_there(at); };
            take(Kind::door, map_.doors.all(), is_it, note);
        }
        if (kind == ObjectKind::actor) {
            const auto is_it = [&](const PlacedActor& at) { return is_named(at.def.name); };
            take(Kind::actor, map_.actors, is_it, note);
        }
    }

private:
    template <typename List, typename Test>
    void take(ObjectNote::Kind kind, const List& cooked, Test is_it, ObjectNote& note) {
        std::size_t& next = next_[kind];
        if (next == cooked.size() || !is_it(cooked[next])) return;
        note.kind = kind;
        note.index = next++;
    }

    const Map& map_;
    std::map<ObjectNote::Kind, std::size_t> next_;
};

std::string title_of(const doc::Object& object) {
    const std::string_view type = class_of(object);
    const std::string noun(type.empty() || kind_of(object) == ObjectKind::other ? "object" : type);
    if (!object.name.empty()) return noun + " " + in_quotes(object.name);
    return object.id == 0 ? "the " + noun : fmt::format("{} #{}", noun, object.id);
}

Rect area_of(ObjectRef ref) {
    const doc::Extent extent = extent_of(*ref.object, doc::Affine::shift(ref.layer->offset));
    if (!extent.rounded().empty()) return extent.rounded();
    return Rect::standing_on(doc::round_pixel(extent.bottom_centre()), {16, 16});
}

/// Menus do not count.
bool runs_scripts(const Content& content, const Map& map) {
    const auto is_scripted_item = [](const Item& item) { return item.use == Use::script; };
    const auto is_scripted_actor = [&](const PlacedActor& at) {
        return !content.properties_of(at.def).script.empty();
    };
    return map.script || content.modules.contains("game") ||
           std::any_of(content.items.begin(), content.items.end(), is_scripted_item) ||
           std::any_of(map.actors.begin(), map.actors.end(), is_scripted_actor);
}

using Numbers = std::unordered_map<const doc::Object*, std::size_t>;

std::vector<std::size_t> objects_opened(Sources& sources, const doc::Property& list,
                                        ObjectIndex& index, const Numbers& numbers) {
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

ActorDef hero_for(const Content& content, const Map& map) {
    ActorDef hero = content.maps[content.start_map].hero.def;
    hero.position = FixedPoint::pixels(map.bounds.centre());
    hero.name = map.hero.def.name;
    return hero;
}

bool stays_put(const Actor& thing, const ActorProperties& properties) {
    if (thing.kind == ActorKind::gate)
        return properties.inputs.flags.empty() && properties.key == ItemId::none &&
               !properties.starts_on;
    const bool is_immovable = (thing.is(trait::furniture) && !thing.is(trait::rides_platforms)) ||
                              (thing.kind == ActorKind::npc && !roams(thing));
    return is_immovable && thing.solid && properties.inputs.flags.empty();
}

}  // namespace

const ObjectNote* MapNotes::find(ObjectNote::Kind kind, std::size_t index) const {
    const auto found = std::find_if(objects.begin(), objects.end(), [&](const ObjectNote& at) {
        return at.kind == kind && at.index == index;
    });
    return found == objects.end() ? nullptr : &*found;
}

MapNotes take_notes(const WatchedMap& watched) {
    CookContext& context = watched.context;
    const doc::Map& source = watched.source;
    MapNotes notes{.line = std::max(source.place.line(), 1)};
    notes.is_scripted = runs_scripts(context.content, context.content.maps.back());
    notes.is_declared =
        PropertyLookup(context.sources, {&source.properties}).flag("declared").value_or(false);

    Numbers numbers;
    for_each_object(source, [&](ObjectRef ref) { numbers.emplace(ref.object, numbers.size()); });
    ObjectIndex index(source);
    Matcher matcher(context.content.maps.back());
    // Play reads no 'z' of an object that it does not know, so a strange one is no fault.
    Warnings unheard;
    Sources quiet(unheard);
    for_each_object(source, [&](ObjectRef ref) {
        const doc::Object& object = *ref.object;
        ObjectNote note{.title = title_of(object),
                        .line = object.place.line(),
                        .area = area_of(ref),
                        .z = PropertyLookup(quiet, object, &ref.layer->properties).z()};
        matcher.match(object, note);
        if (note.kind == ObjectNote::Kind::actor) {
            const ActorDef& actor = context.content.maps.back().actors[note.index].def;
            note.area = Rect::standing_on(actor.position.floor(), actor.box);
        }

        const PropertyLookup traits(context.sources, object, &ref.layer->properties);
        Declaration& declared = note.declared;
        declared.is_goal = traits.flag("goal").value_or(false);
        if (const auto* list = traits.find("gives")) declared.gives = context.items.loot(*list);
        if (const auto* list = traits.find("needs_items"))
            declared.needs = context.items.loot(*list);
        if (const auto* list = traits.find("opens"))
            declared.opens = objects_opened(context.sources, *list, index, numbers);
        if (const auto* to = traits.find("sends_to"); to != nullptr && !refers_to_nothing(*to))
            declared.sends_to = watched.follow(*to);
        notes.objects.push_back(std::move(note));
    });
    return notes;
}

MapModel::MapModel(const Content& content, std::size_t map_index, const MapNotes& its_notes,
                   Warnings& warnings)
    : notes(its_notes), world(content, map_index, hero_for(content, content.maps[map_index])) {
    // He is nowhere in particular, so he must not keep anyone from a spot.
    world.hero().solid = false;
    begin_visit(world, warnings);
    world.hero().solid = true;
    for (const PlacedActor& placed : map().actors) {
        const auto index = world.actors.find(placed.id);
        things.push_back(index ? world.actors[*index] : Actor{placed.def});
        things.back().id = placed.id;
        // A script may take it anywhere.
        if (!properties(things.back()).script.empty()) things.back().behavior = Behavior::wander;
        fixtures.push_back(stays_put(things.back(), properties(things.back())));
        has_platforms = has_platforms || placed.def.kind == ActorKind::platform;
    }
    for (const ObjectNote& note : notes.objects) {
        for (const std::size_t opened : note.declared.opens) {
            const ObjectNote& target = notes.objects[opened];
            if (target.kind == ObjectNote::Kind::actor) fixtures[target.index] = false;
        }
        can_be_left = can_be_left || note.declared.sends_to.has_value();
    }
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        const auto index = world.actors.find(things[thing].id);
        if (index && !fixtures[thing]) world.actors.despawn(*index);
    }
    world.actors.flush();

    const Rect around = map().bounds.moved(map().origin).grown(1);
    for (std::uint32_t index = 0; index < content.maps.size(); ++index) {
        const Map& other = content.maps[index];
        if (index != map_index && other.region == map().region &&
            other.bounds.moved(other.origin).overlaps(around))
            neighbours.push_back(index);
    }
    for (const Door& door : map().doors.all())
        can_be_left = can_be_left || (door.to && door.to->map != map_index);
    can_be_left = can_be_left || !neighbours.empty();
}

Actor MapModel::hero_at(Point foot, int z) const {
    return placed_at(world.hero(), foot, z);
}

bool roams(const Actor& thing) {
    return thing.behavior != Behavior::stand && thing.behavior != Behavior::shoot;
}

}  // namespace lintel::check
