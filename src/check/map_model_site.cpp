#include "check/map_model_site.hpp"

#include "sim/maps/start.hpp"

namespace lintel::check {
namespace {

ActorDef hero_for(const Content& content, const Map& map) {
    ActorDef hero = content.maps[content.start_map].hero.def;
    hero.position = FixedPoint::pixels(map.bounds.centre());
    hero.name = map.hero.def.name;
    return hero;
}

bool stays_put(const Actor& thing, const Details& details) {
    if (thing.role == Role::gate)
        return details.inputs.flags.empty() && details.key == ItemId::none && !details.starts_on;
    const bool is_immovable = thing.role == Role::chest || thing.role == Role::sign ||
                              thing.role == Role::lever ||
                              (thing.role == Role::npc && !roams(thing));
    return is_immovable && thing.solid && details.inputs.flags.empty();
}

}  // namespace

Site::Site(const Content& content, std::size_t map_index, const MapNotes& its_notes,
           Warnings& warnings)
    : notes(its_notes), world(content, map_index, hero_for(content, content.maps[map_index])) {
    // He is nowhere in particular, so he must not keep anyone from a spot.
    world.hero().solid = false;
    begin_visit(world, warnings);
    world.hero().solid = true;
    for (const PlacedActor& placed : map().actors) {
        const auto index = world.find(placed.serial);
        things.push_back(index ? world.actor(*index) : Actor{placed.def, placed.serial});
        // A script may take it anywhere.
        if (!details(things.back()).script.empty()) things.back().behavior = Behavior::wander;
        fixtures.push_back(stays_put(things.back(), details(things.back())));
        has_platforms = has_platforms || placed.def.role == Role::platform;
    }
    for (const ObjectNote& note : notes.objects) {
        for (const std::size_t opened : note.declared.opens) {
            const ObjectNote& target = notes.objects[opened];
            if (target.kind == ObjectNote::Kind::actor) fixtures[target.index] = false;
        }
        can_be_left = can_be_left || note.declared.sends_to.has_value();
    }
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        const auto index = world.find(things[thing].serial);
        if (index && !fixtures[thing]) world.dismiss(*index);
    }
    world.settle();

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

Actor Site::hero_at(Point foot, int z) const {
    Actor hero = world.hero();
    hero.position = FixedPoint::pixels(foot);
    hero.z = z;
    return hero;
}

bool roams(const Actor& thing) {
    return thing.behavior != Behavior::stand && thing.behavior != Behavior::shoot;
}

}  // namespace lintel::check
