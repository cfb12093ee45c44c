#include "sim/objects/loot.hpp"
#include "sim/objects/missiles.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

void pull_free(World& world, ActorIndex index) {
    Actor& load = world.actor(index);
    if (load.kind == ActorKind::pot) {
        give_up_drops(world, index);
        load.box = {std::min(load.box.width, 12), std::min(load.box.height, 12)};
    }
    load.motion = Motion::carried;
    load.solid = false;
    load.slim = load.flies = true;
    world.relink(index);
    world.wake(index);
}

constexpr int ticks_per_bob = 6;

}  // namespace

void begin_lifting(World& world, ActorIndex load) {
    world.hero_state.load = world.actor(load).id;
    switch_to(world, HeroMode::lifting);
}

void step_lifting(World& world) {
    HeroState& state = world.hero_state;
    const auto& lift = world.rules().lift;
    const auto index = state.load ? world.find(*state.load) : std::nullopt;
    if (!index) {
        state.load.reset();
        return carry_on(world);
    }
    stand(world);
    const bool is_free = state.ticks > lift.pull;
    strike_pose(world, is_free ? Pose::carry : Pose::lift);
    world.hero().pose_since = world.clock;
    if (state.ticks == lift.pull + 1) pull_free(world, *index);
    if (is_free)
        world.actor(*index).altitude =
            Fixed::pixels(lift.height * (state.ticks - lift.pull) / lift.raise);
    if (state.ticks == lift.pull + lift.raise) enter(world, HeroMode::carrying);
}

std::optional<ActorIndex> carried_by_hero(const World& world) {
    const auto& load = world.hero_state.load;
    const auto index = load ? world.find(*load) : std::nullopt;
    return index && world.actor(*index).motion == Motion::carried ? index : std::nullopt;
}

void step_carrying(World& world) {
    HeroState& state = world.hero_state;
    const auto load = carried_by_hero(world);
    if (!load) {
        state.load.reset();
        return carry_on(world);
    }
    turn_with_keys(world);
    Actor& hero = world.hero();
    Fixed& altitude = world.actor(*load).altitude;
    altitude = Fixed::pixels(world.rules().lift.height);
    if (state.pressed(Key::action) || state.pressed(Key::attack) || state.pressed(Key::item)) {
        let_fly(world, *load, state.steering.is_idle() ? std::nullopt : std::optional(hero.facing));
        state.load.reset();
        return switch_to(world, HeroMode::throwing);
    }
    if (try_hopping(world)) return;

    strike_pose(world, Pose::carry);
    if (state.steering.is_idle()) hero.pose_since = world.clock;
    if (is_horizontal(hero.facing) && (world.clock - hero.pose_since) / ticks_per_bob % 2 == 1)
        altitude = altitude + Fixed::pixels(1);
    walk(world);
}

void hold_load(World& world) {
    const auto index = carried_by_hero(world);
    if (!index) return;
    world.place(*index, world.hero().position);
    world.actor(*index).z = world.hero().z;
}

void drop_load(World& world) {
    hold_load(world);
    if (const auto index = carried_by_hero(world)) let_fly(world, *index, std::nullopt);
    world.hero_state.load.reset();
}

// Also the pose after a shot.
void step_throwing(World& world) {
    if (world.hero_state.ticks > world.rules().toss.pose) return carry_on(world);
    strike_pose(world, Pose::attack);
    stand(world);
}

}  // namespace lintel
