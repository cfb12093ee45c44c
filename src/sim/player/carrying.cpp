#include "sim/objects/missiles.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

constexpr int ticks_per_bob = 6;

}  // namespace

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

}  // namespace lintel
