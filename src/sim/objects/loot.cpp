#include "sim/collision/collision.hpp"
#include "sim/dialogue.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

void drop(World& world, const Loot& loot, Rect box, int z, bool lasts) {
    Actor pickup = pickup_of(world, loot, box.centre(), z);
    pickup = shifted(pickup, -pickup.core().centre());
    if (stairs_under(world.map(), pickup.footing(), z) == nullptr)
        pickup.z = footing_at(world.map(), box, z, box.centre()).z;
    if (is_clear_of_walls(world.map(), pickup.footing(), pickup.z)) {
        const ActorId id = world.spawn(pickup);
        if (lasts) world.level.tracked_drops.push_back({id});
        if (world.content().item(loot.item).is_key_item) watch_pickup(world, id);
    } else {
        take(world, loot);  // A key must not be lost in a wall.
    }
}

/// Calls `visit(entry)` for each entry that is certain, and at most one of the rest.
template <typename Visit>
void roll_for_loot(const World& world, std::span<const Loot> loot, Rect box, Visit visit) {
    int roll = rng_at(world, FixedPoint::pixels(box.centre())).between(0, 99);
    for (const Loot& entry : loot) {
        const bool is_certain = entry.chance == 100;
        if (is_certain || (roll >= 0 && roll < entry.chance)) visit(entry);
        if (!is_certain) roll -= entry.chance;
    }
}

/// How many of these are keys that the hero has no room for, and will have once he has spent some.
int keys_too_many(const World& world, const Loot& loot) {
    const Item& item = world.content().item(loot.item);
    if (!item.is_key_item || !item.is_key() || !item.spent) return 0;
    return std::max(world.progress.count(loot.item) + loot.amount - item.max_count, 0);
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
                  .box = world.scaled(Size{10, 10}),
                  .z = z,
                  .health = 0,
                  .sprite = world.content().item(loot.item).sprite,
                  .kind = ActorKind::pickup,
                  .solid = false,
                  .slim = true,
                  .tile = tile_side(world.rules())}};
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
    for (const Player& player : world.party()) {
        int& health = world.hero(player).health;
        const int heals = player.number == world.current ? kind.heals : 0;
        if (health > 0) raise(health, heals + kind.adds_health, world.progress.max_health);
    }
}

void take(World& world, const Loot& loot) {
    const int spare = keys_too_many(world, loot);
    if (spare > 0) {
        const Actor& hero = world.hero();
        const ActorId id = world.spawn(pickup_of(world, {loot.item, spare}, hero.foot(), hero.z));
        world.level.tracked_drops.push_back({id});
        watch_pickup(world, id);
    }
    if (spare > 0 && spare == loot.amount) return;
    give(world, loot.item, loot.amount);
    world.emit({.kind = EventKind::take, .item = {loot.item, loot.amount - spare}});
}

bool holds_key_item(const World& world, ActorIndex pickup) {
    bool holds = false;
    for_each_loot(world, pickup,
                  [&](const Loot& loot) { holds |= world.content().item(loot.item).is_key_item; });
    return holds;
}

void collect(World& world, ActorIndex pickup) {
    int kinds = 0;
    int refused = 0;
    for_each_loot(world, pickup, [&](const Loot& loot) {
        ++kinds;
        refused += loot.amount > 0 && keys_too_many(world, loot) == loot.amount ? 1 : 0;
    });
    if (refused > 0 && refused == kinds) return;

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

void drop_ground_loot(World& world, Patch patch) {
    const Terrain& terrain = world.map().terrain;
    const Rect cell = terrain.rect_of(patch);
    const Destination place{world.map_index(), cell.corner(), terrain.layers[patch.layer].z};
    std::vector<Destination>& looted = world.progress.looted_ground;
    const std::size_t earlier = looted.size();
    roll_for_loot(world, terrain.kind_of(patch).ground.drops, cell, [&](const Loot& entry) {
        const bool is_key_item = world.content().item(entry.item).is_key_item;
        if (is_key_item) {
            if (std::ranges::any_of(std::span(looted).first(earlier),
                                    [&](const Destination& at) { return at.is_at(place); }))
                return;
            if (looted.size() == earlier) looted.push_back(place);
        }
        drop(world, entry, cell, place.z, is_key_item);
    });
}

void drop_own_loot(World& world, ActorIndex index) {
    const Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    const auto holds_it = [&](const Room& room) {
        return std::ranges::binary_search(room.enemies, actor.id);
    };
    // One that may never come back must not take its drops with it.
    const bool lasts = properties.flag != FlagId::none || properties.is_once ||
                       std::ranges::any_of(world.level.rooms().all(), holds_it);
    roll_for_loot(world, properties.loot, actor.footing(), [&](const Loot& entry) {
        const bool is_key_item = world.content().item(entry.item).is_key_item;
        if (is_key_item && world.progress[entry.given]) return;
        const bool is_last = is_key_item && world.progress.set(entry.given, true);
        const bool stays = is_last || (lasts && (is_key_item || entry.chance == 100));
        drop(world, entry, actor.footing(), actor.z, stays);
    });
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
        // One that is not yet known to be within his reach is left where he himself would return.
        const bool is_in_doubt = std::ranges::any_of(world.level.watched, [&](const auto& at) {
            return at.id == drop.pickup && !at.judged_at;
        });
        const Destination place = is_in_doubt && world.progress.respawn.map == world.map_index()
                                      ? world.progress.respawn
                                      : world.place_of(world.actors[*index]);
        for_each_loot(world, *index, [&](const Loot& loot) {
            const Loot held{loot.item, loot.amount};
            progress.persistent_drops.push_back(
                {place.map, place.foot, place.z, held, drop.is_spawned});
        });
    }
}

void respawn_persistent_drops(World& world) {
    const auto is_here = [&](const PersistentDrop& at) { return at.map == world.map_index(); };
    for (const PersistentDrop& at : world.progress.persistent_drops) {
        if (!is_here(at)) continue;
        const Actor pickup = pickup_of(world, at.loot, at.foot, at.z);
        const ActorId id = world.spawn(pickup);
        // He could reach it when he left, though perhaps not from where he now comes in.
        if (world.content().item(at.loot.item).is_key_item)
            world.level.watched.push_back(
                {id, at.foot,
                 is_over_peril(world, pickup) ? std::nullopt : std::optional(at.foot)});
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
