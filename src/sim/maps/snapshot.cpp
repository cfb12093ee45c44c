#include "sim/collision/flood_fill.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {

bool is_safe_point(const World& world) {
    const SceneState& scene = world.scene;
    return !world.is_paused() && scene.cutscenes == 0 && !scene.has_open_job &&
           world.clock >= scene.spent_until && world.outbox.events.empty() &&
           first_standing(world) != nullptr;
}

Snapshot first_snapshot(const World& world) {
    Snapshot snapshot{world.progress, world.place_of(world.hero()), world.place_of(world.hero())};
    update_snapshot(snapshot, world);
    return snapshot;
}

void update_snapshot(Snapshot& snapshot, const World& world) {
    const Player& first = world.players.front();
    const Actor& hero = world.hero(first);
    snapshot.progress = world.progress;
    note_what_is_left(world, snapshot.progress);
    snapshot.health = std::max(hero.health, 1);
    snapshot.tick = world.tick;
    snapshot.hero = HeroSettings::of(hero, first);
    snapshot.partners.clear();
    for (const Player& player : world.party()) {
        const Actor& other = world.hero(player);
        if (&player != &first)
            snapshot.partners.push_back(
                {player.number, std::max(other.health, 1), HeroSettings::of(other, player)});
    }
    snapshot.has_changed_tiles = world.level.tile_changes != 0;
    const bool is_on_firm_ground = !hero.is_airborne() && first.state_allows(allows::contact) &&
                                   !has_hazard(world.map(), Rect::pixel(hero.sole()), hero.z);
    if (is_on_firm_ground) snapshot.place = world.place_of(hero);
}

MapEntry map_entry_to(const Snapshot& snapshot, const Destination& place) {
    const Content& content = snapshot.progress.content();
    MapEntry map_entry{MapEntry::Kind::resume, place.map, snapshot.progress};
    map_entry.tick = map_entry.clock = snapshot.tick;
    Destination& to = map_entry.transition.destination = place;
    // The floor may have been taken out of the map.
    if (to.z > 0 && !content.maps[to.map].floors.has_own_walls(to.z)) to.z = 0;
    const auto traveller = [&](const Snapshot::Partner& saved) {
        Traveller made{{content.maps[content.start_map].hero.def}, {}, {.number = saved.number}};
        made.hero.position = FixedPoint::pixels(to.foot);
        made.hero.z = to.z;
        made.hero.health = std::min(saved.health, snapshot.progress.max_health);
        saved.hero.apply(made.hero, made.player);
        return made;
    };
    map_entry.first = traveller({0, snapshot.health, snapshot.hero});
    for (const Snapshot::Partner& partner : snapshot.partners)
        map_entry.partners.push_back(traveller(partner));
    return map_entry;
}

bool may_be_shut_in(const World& world, const Snapshot& snapshot) {
    const Spot here = world.hero().spot();
    const Spot entry{snapshot.entry.foot.x, snapshot.entry.foot.y, snapshot.entry.z};
    const auto leads = [&](Spot from, Spot to, Passes passes) {
        const FloodFill fill(world, from, passes, FloodFill::goal_at(world, to));
        return fill.has_goal() || fill.is_too_large();
    };
    if (leads(here, entry, Passes::nothing)) return false;
    const FloodFill near(world, here, Passes::hazards);
    if (near.is_too_large()) return false;
    // A way in may be no way out.
    if (near.has_exit()) {
        const FloodFill from_entry(world, entry, Passes::what_can_be_redone);
        if (!from_entry.has_exit() && !from_entry.is_too_large()) return false;
    }
    if (snapshot.has_changed_tiles) return true;

    // He may have come down a ledge or over a hole, with nothing in his way but what always was.
    if (FloodFill(world, here, Passes::what_resets).exceeds(near))
        return leads(entry, here, Passes::what_resets);

    const FloodFill within_walls(world, here, Passes::all_but_walls,
                                 FloodFill::goal_at(world, entry));
    return !within_walls.has_goal() && !within_walls.has_exit() && !within_walls.is_too_large() &&
           !leads(entry, here, Passes::all_but_walls);
}

}  // namespace lintel
