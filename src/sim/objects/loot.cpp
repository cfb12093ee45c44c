#include "sim/collision/collision.hpp"
#include "sim/dialogue.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

void drop(World& world, const Loot& loot, Rect box, int z, bool lasts) {
    Actor pickup = pickup_of(world, loot, box.centre() - Actor::core.centre(), z);
    if (stairs_under(world.map(), pickup.footing(), z) == nullptr)
        pickup.z = footing_at(world.map(), box, z, box.centre()).z;
    if (is_clear_of_walls(world.map(), pickup.footing(), pickup.z)) {
        const ActorId id = world.spawn(pickup);
        if (lasts) world.level.tracked_drops.push_back({id});
    } else {
        take(world, loot);  // A key must not be lost in a wall.
    }
}

/// Calls `visit(loot)` for all that a pickup holds, whether it was dropped or copied from the map.
template <typename Visit>
void for_each_loot(const World& world, ActorIndex pickup, Visit visit) {
    const Actor& actor = world.actors[pickup];
    if (actor.item != ItemId::none) visit(Loot{actor.item, actor.amount});
    for (const Loot& loot : world.actors.properties(pickup).loot) visit(loot);
}

}  // namespace

Actor pickup_of(const World& world, const Loot& loot, Point foot, int z) {
    Actor pickup{{.position = FixedPoint::pixels(foot),
                  .box = {10, 10},
                  .z = z,
                  .health = 0,
                  .sprite = world.content().item(loot.item).sprite,
                  .kind = ActorKind::pickup,
                  .solid = false,
                  .slim = true}};
    pickup.item = loot.item;
    pickup.amount = loot.amount;
    return pickup;
}

void give(World& world, ItemId item, int amount) {
    const Item& kind = world.content().item(item);
    if (kind.heals == 0 && kind.adds_health == 0) return world.progress.add(item, amount);
    const auto raise = [&](int& value, int each, std::int64_t max) {
        value = static_cast<int>(std::min(value + std::int64_t{each} * amount, max));
    };
    raise(world.progress.max_health, kind.adds_health, std::int64_t{limits::health});
    if (world.hero().health > 0)
        raise(world.hero().health, kind.heals + kind.adds_health, world.progress.max_health);
}

void take(World& world, const Loot& loot) {
    give(world, loot.item, loot.amount);
    world.outbox.emit({.kind = EventKind::take, .item = loot});
}

void collect(World& world, ActorIndex pickup) {
    const Actor& actor = world.actors[pickup];
    const ActorProperties& properties = world.actors.properties(pickup);
    for_each_loot(world, pickup, [&](const Loot& loot) { take(world, loot); });
    world.play(BuiltinSound::pickup);
    world.set_flag(properties.flag, true);
    world.show(world.builtin().spark, actor);
    begin_reading(world, properties);
    std::erase_if(world.level.tracked_drops,
                  [&](const TrackedDrop& drop) { return drop.pickup == actor.id; });
    world.actors.despawn(pickup);
}

void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z, bool lasts) {
    int roll = rng_at(world, FixedPoint::pixels(box.centre())).between(0, 99);
    for (const Loot& entry : loot) {
        const bool is_certain = entry.chance == 100;
        if (is_certain || (roll >= 0 && roll < entry.chance))
            drop(world, entry, box, z, lasts && is_certain);
        if (!is_certain) roll -= entry.chance;
    }
}

void drop_own_loot(World& world, ActorIndex index) {
    const Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    const auto holds_it = [&](const Room& room) {
        return std::ranges::binary_search(room.enemies, actor.id);
    };
    // One that may never come back must not take its drops with it.
    const bool lasts =
        properties.flag != FlagId::none || std::ranges::any_of(world.level.rooms().all(), holds_it);
    drop_loot(world, properties.loot, actor.footing(), actor.z, lasts);
    world.set_flag(properties.flag, true);
}

void replace_persistent_drop(World& world, ActorIndex pickup) {
    for_each_loot(world, pickup, [&](const Loot& loot) {
        for (const TrackedDrop& drop : world.level.tracked_drops) {
            const auto old = drop.is_spawned && drop.is_from_earlier_visit
                                 ? world.actors.find(drop.pickup)
                                 : std::nullopt;
            if (old && world.actors[*old].item == loot.item &&
                world.actors[*old].amount == loot.amount)
                return world.actors.despawn(*old);
        }
    });
}

void note_persistent_drops(const World& world, Progress& progress) {
    for (const TrackedDrop& drop : world.level.tracked_drops) {
        const auto index = world.actors.find(drop.pickup);
        if (!index || world.actors[*index].hidden) continue;
        const Actor& actor = world.actors[*index];
        for_each_loot(world, *index, [&](const Loot& loot) {
            const Loot held{loot.item, loot.amount};
            progress.persistent_drops.push_back(
                {world.map_index(), actor.foot(), actor.z, held, drop.is_spawned});
        });
    }
}

void respawn_persistent_drops(World& world) {
    const auto is_here = [&](const PersistentDrop& at) { return at.map == world.map_index(); };
    for (const PersistentDrop& at : world.progress.persistent_drops) {
        if (!is_here(at)) continue;
        const ActorId id = world.spawn(pickup_of(world, at.loot, at.foot, at.z));
        world.level.tracked_drops.push_back({id, at.is_spawned, true});
    }
    std::erase_if(world.progress.persistent_drops, is_here);
}

bool turn_key(World& world, ItemId key) {
    if (world.progress.count(key) == 0) return false;
    if (world.content().item(key).spent) world.progress.spend(key);
    world.play(BuiltinSound::unlock);
    return true;
}

}  // namespace lintel
