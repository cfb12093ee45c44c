#include "sim/maps/snapshot.hpp"

#include <unordered_set>
#include "sim/collision/ground.hpp"
#include "sim/objects/loot.hpp"

namespace lintel {
namespace {

Destination place_of_hero(const World& world) {
    const Actor& hero = world.hero();
    return {world.map_index(), hero.foot(), hero.z, hero.facing};
}

}  // namespace

bool is_safe_point(const World& world) {
    const SceneState& scene = world.scene;
    return !world.is_paused() && scene.cutscenes == 0 && !scene.has_open_job &&
           world.clock >= scene.spent_until && world.outbox.events.empty() &&
           world.hero().health > 0;
}

Snapshot first_snapshot(const World& world) {
    Snapshot snapshot{world.progress, place_of_hero(world), place_of_hero(world)};
    update_snapshot(snapshot, world);
    return snapshot;
}

void update_snapshot(Snapshot& snapshot, const World& world) {
    const Actor& hero = world.hero();
    snapshot.progress = world.progress;
    note_persistent_drops(world, snapshot.progress);
    if (world.level.trap != nullptr) snapshot.progress.set(world.level.trap->calm, true);
    snapshot.health = std::max(hero.health, 1);
    snapshot.tick = world.tick;
    snapshot.sprite = hero.sprite;
    snapshot.is_solid = hero.solid;
    snapshot.flies = hero.flies;
    snapshot.has_changed_tiles = world.level.tile_changes != 0;
    const bool is_on_firm_ground = !hero.is_airborne() &&
                                   world.player().state_allows(allows::contact) &&
                                   !has_hazard(world.map(), Rect::pixel(hero.sole()), hero.z);
    if (is_on_firm_ground) snapshot.place = place_of_hero(world);
}

MapEntry map_entry_to(const Snapshot& snapshot, const Destination& place) {
    const Content& content = snapshot.progress.content();
    MapEntry map_entry{MapEntry::Kind::resume, place.map, snapshot.progress};
    map_entry.tick = map_entry.clock = snapshot.tick;
    Destination& to = map_entry.transition.destination = place;
    // The floor may have been taken out of the map.
    if (to.z > 0 && !content.maps[to.map].floors.has_own_walls(to.z)) to.z = 0;
    Actor& hero = map_entry.hero = {content.maps[content.start_map].hero.def};
    hero.position = FixedPoint::pixels(to.foot);
    hero.z = to.z;
    hero.health = std::min(snapshot.health, snapshot.progress.max_health);
    hero.solid = snapshot.is_solid;
    hero.flies = snapshot.flies;
    if (snapshot.sprite != SpriteId::invisible) hero.sprite = snapshot.sprite;
    return map_entry;
}

}  // namespace lintel
