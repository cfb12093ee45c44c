#include "sim/loot.hpp"

#include "sim/footing.hpp"
#include "sim/luck.hpp"

namespace lintel {
namespace {

constexpr std::int64_t highest_health = 1'000'000;

void drop(World& world, const Loot& loot, Rect box, int z) {
    Actor pickup{{.position = FixedPoint::pixels(box.centre() - Actor::core.centre()),
                  .box = {10, 10},
                  .z = z,
                  .health = 0,
                  .sprite = world.content().item(loot.item).sprite,
                  .role = Role::pickup,
                  .solid = false,
                  .slim = true}};
    if (stairs_under(world.map(), pickup.footing(), z) == nullptr)
        pickup.z = footing_at(world.map(), box, z, box.centre()).z;
    pickup.item = loot.item;
    pickup.count = loot.amount;
    if (is_clear_of_walls(world.map(), pickup.footing(), pickup.z)) {
        world.summon(pickup);
    } else {
        give(world, loot.item, loot.amount);  // A key must not be lost in a wall.
    }
}

}  // namespace

void give(World& world, ItemId item, int amount) {
    const Item& kind = world.content().item(item);
    if (kind.heals == 0 && kind.adds_health == 0) return world.progress.add(item, amount);
    const auto raise = [&](int& value, int each, std::int64_t most) {
        value = static_cast<int>(std::min(value + std::int64_t{each} * amount, most));
    };
    raise(world.progress.most_health, kind.adds_health, highest_health);
    if (world.hero().health > 0)
        raise(world.hero().health, kind.heals + kind.adds_health, world.progress.most_health);
}

void collect(World& world, ActorIndex pickup) {
    const Actor& actor = world.actors()[pickup];
    const Details& details = world.details(pickup);
    if (actor.item != ItemId::none) give(world, actor.item, actor.count);
    for (const Loot& loot : details.loot) give(world, loot.item, loot.amount);
    world.set_flag(details.flag, true);
    world.show(world.content().kit.spark, actor.body(), actor.z);
    begin_reading(world, details.says);
    world.dismiss(pickup);
}

void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z) {
    int roll = luck_at(world, FixedPoint::pixels(box.centre())).between(0, 99);
    for (const Loot& entry : loot) {
        const bool is_certain = entry.chance == 100;
        if (is_certain || (roll >= 0 && roll < entry.chance)) drop(world, entry, box, z);
        if (!is_certain) roll -= entry.chance;
    }
}

bool turn_key(World& world, ItemId key) {
    if (world.progress.count(key) == 0) return false;
    if (world.content().item(key).spent) world.progress.spend(key);
    return true;
}

}  // namespace lintel
