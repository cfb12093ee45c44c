#include "sim/player/interact.hpp"

#include "sim/collision/footing.hpp"
#include "sim/objects/loot.hpp"
#include "sim/objects/missiles.hpp"
#include "sim/objects/triggers.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

constexpr int arm_length = 5;
constexpr std::uint32_t ticks_to_show_prize = 48;

void open_chest(World& world, ActorIndex index) {
    const Actor& chest = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    turn(world, index, true);
    for (const Loot& loot : properties.loot) take(world, chest, loot);
    begin_reading(world, properties);
    if (properties.loot.empty()) return;
    const Sprite& prize =
        world.content().sprite(world.content().item(properties.loot.front().item).sprite);
    world.effects.add({.clip = prize.clip(Pose::idle, Facing::down),
                       .foot = chest.foot(),
                       .z = chest.z,
                       .height = chest.box.height - 2,
                       .since = world.clock,
                       .ticks = ticks_to_show_prize});
}

/// A chest's words go with its prize; a gate's are for when it stays shut.
bool open(World& world, ActorIndex index) {
    const Actor& thing = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    const bool is_locked = properties.key != ItemId::none;
    if (thing.on) return false;
    if (thing.kind == ActorKind::chest) {
        if (!is_locked || turn_key(world, properties.key)) open_chest(world, index);
    } else if (is_locked && turn_key(world, properties.key)) {
        turn(world, index, true);
    } else {
        world.emit(Event::of(Event::Kind::talk, thing));
        begin_reading(world, properties);
    }
    return true;
}

bool interact_with(World& world, ActorIndex index) {
    Actor& thing = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    if (thing.motion != Motion::free) return false;
    if (thing.kind == ActorKind::chest || thing.kind == ActorKind::gate) return open(world, index);
    if (thing.kind == ActorKind::lever) {
        flip_lever(world, index);
        return true;
    }
    if ((properties.lifts || thing.kind == ActorKind::bomb) &&
        world.progress.count(Use::lift) > 0) {
        begin_lifting(world, index);
        return true;
    }
    if (thing.kind == ActorKind::pickup) return false;
    world.emit(Event::of(Event::Kind::talk, thing));
    if (properties.says == MessageId::none) return false;
    if (thing.kind == ActorKind::npc && !has(thing.behavior, Behavior::march))
        thing.facing = opposite(world.hero().facing);
    begin_reading(world, properties);
    return true;
}

}  // namespace

bool try_interacting(World& world) {
    if (!world.hero_state.pressed(Key::action)) return false;
    const Actor& hero = world.hero();
    const Rect middle = Rect::pixel(hero.body().centre());
    const int length = -gap_between(hero.body(), middle, hero.facing) - 1 + arm_length;
    const Rect arm = ground_ahead(middle, hero.facing, length);
    bool did = false;
    world.for_each_in(arm, [&](ActorIndex index) {
        if (!did && index != world.hero_index() && are_level(world.map(), hero, world.actor(index)))
            did = interact_with(world, index);
    });
    world.map().markers.for_each_in_order(arm, [&](const Marker& marker, std::size_t index) {
        if (!did && marker.z == hero.z) world.emit({.kind = Event::Kind::talk, .marker = index});
    });
    if (did && world.hero_state.mode == HeroMode::walking) strike_pose(world, Pose::idle);
    return did;
}

bool try_using_item(World& world) {
    HeroState& state = world.hero_state;
    Progress& progress = world.progress;
    const ItemId id = progress.chosen;
    if (!state.pressed(Key::item) || progress.count(id) == 0) return false;
    const Item& item = world.content().item(id);
    if (item.ammo != ItemId::none && progress.count(item.ammo) == 0) return false;

    if (item.use == Use::script) {
        progress.spend(item.ammo);
        world.emit({.kind = Event::Kind::use, .item = id});
        return false;
    }
    if (item.use == Use::boost) {
        state.boost = item.ticks;
        state.boost_factor = item.speed;
        progress.spend(item.ammo);
        return false;  // It takes no time.
    }
    if (item.use == Use::boomerang && state.boomerang && world.find(*state.boomerang)) return false;
    const auto made = launch(world, world.hero(), id, Heading::of(world.hero().facing));
    if (!made) return false;
    if (item.use == Use::boomerang) state.boomerang = made;
    const int flight =
        item.use == Use::bomb ? item.ticks : item.range * Fixed::one / item.speed.raw;
    if (item.ammo != ItemId::none)
        world.scene.spent_until = std::max(world.scene.spent_until, world.clock + flight + 2);
    progress.spend(item.ammo);
    switch_to(world, HeroMode::throwing);
    return true;
}

}  // namespace lintel
