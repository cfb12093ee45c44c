#include "sim/collision/footing.hpp"
#include "sim/dialogue.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/objects/missiles.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

constexpr int arm_length = 5;

bool interact_with(World& world, Player& player, ActorIndex index) {
    Actor& thing = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (thing.motion != Motion::free) return false;
    if (const auto on_action = kind_logic[thing.kind].on_action)
        return on_action(world, player, index);
    if ((properties.lifts || thing.kind == ActorKind::bomb) &&
        world.progress.count(Use::lift) > 0) {
        begin_lifting(world, player, index);
        return true;
    }
    if (thing.kind == ActorKind::pickup) return false;
    world.outbox.emit({EventKind::talk, thing});
    if (properties.says == MessageId::none) return false;
    if (thing.kind == ActorKind::npc && !has(thing.behavior, Behavior::march))
        thing.facing = opposite(world.hero(player).facing);
    begin_reading(world, properties);
    return true;
}

}  // namespace

Rect arm_reach(Rect body, Facing facing) {
    const Rect middle = Rect::pixel(body.centre());
    return ground_ahead(middle, facing, -gap_between(body, middle, facing) - 1 + arm_length);
}

bool try_interacting(World& world, Player& player) {
    if (!player.keys.pressed(Key::action)) return false;
    const Actor& hero = world.hero(player);
    const Rect arm = arm_reach(hero.body(), hero.facing);
    bool did = false;
    world.actors.for_each_in(arm, [&](ActorIndex index) {
        if (!did && index != world.hero_index(player) &&
            are_level(world.map(), hero, world.actors[index]))
            did = interact_with(world, player, index);
    });
    world.map().markers.for_each_in_order(arm, [&](const Marker& marker, std::size_t index) {
        if (!did && marker.z == hero.z)
            world.outbox.emit({.kind = EventKind::talk, .marker = index});
    });
    if (did && player.state == HeroState::walking) set_hero_pose(world, player, Pose::idle);
    return did;
}

bool try_using_item(World& world, Player& player) {
    Progress& progress = world.progress;
    const ItemId id = progress.chosen;
    if (!player.keys.pressed(Key::item) || progress.count(id) == 0) return false;
    const Item& item = world.content().item(id);
    if (item.ammo != ItemId::none && progress.count(item.ammo) == 0) return false;

    if (item.use == Use::script) {
        progress.spend(item.ammo);
        world.outbox.emit({.kind = EventKind::use, .item = {id}});
        return false;
    }
    if (item.use == Use::boost) {
        player.boost_ticks = item.ticks;
        player.boost_factor = item.speed;
        progress.spend(item.ammo);
        return false;  // It takes no time.
    }
    if (item.use == Use::boomerang && player.boomerang && world.actors.find(*player.boomerang))
        return false;
    const auto made = launch(world, world.hero(player), id, Heading::of(world.hero(player).facing));
    if (!made) return false;
    if (item.use == Use::boomerang) player.boomerang = made;
    const int flight =
        item.use == Use::bomb ? item.ticks : item.range * Fixed::one / item.speed.raw;
    if (item.ammo != ItemId::none)
        world.scene.spent_until = std::max(world.scene.spent_until, world.clock + flight + 2);
    progress.spend(item.ammo);
    switch_to(world, player, HeroState::throwing);
    return true;
}

}  // namespace lintel
