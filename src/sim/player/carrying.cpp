#include "sim/objects/load.hpp"
#include "sim/objects/loot.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

void pull_free(World& world, ActorIndex index) {
    const bool is_pot = world.actors[index].kind == ActorKind::pot;
    if (is_pot) give_up_drops(world, index);
    world.actors.reshape(index, [&](Actor& load) {
        if (is_pot) load.box = {std::min(load.box.width, 12), std::min(load.box.height, 12)};
        load.motion = Motion::carried;
        load.solid = false;
        load.slim = load.flies = true;
    });
}

constexpr int ticks_per_bob = 6;

}  // namespace

void begin_lifting(World& world, Player& player, ActorIndex load) {
    player.load = world.actors[load].id;
    world.play(BuiltinSound::lift);
    switch_to(world, player, HeroState::lifting);
}

void step_lifting(World& world, Player& player) {
    const auto& lift = world.rules().lift;
    const auto index = player.load ? world.actors.find(*player.load) : std::nullopt;
    if (!index) {
        player.load.reset();
        return resume_now(world, player);
    }
    stand(world, player);
    const bool is_free = player.state_ticks > lift.pull;
    set_hero_pose(world, player, is_free ? Pose::carry : Pose::lift);
    world.hero(player).pose_since = world.clock;
    if (player.state_ticks == lift.pull + 1) pull_free(world, *index);
    if (is_free)
        world.actors[*index].altitude =
            Fixed::pixels(lift.height * (player.state_ticks - lift.pull) / lift.raise);
    if (player.state_ticks == lift.pull + lift.raise) player.enter(HeroState::carrying);
}

void step_carrying(World& world, Player& player) {
    const auto load = load_of(world, player);
    if (!load) {
        player.load.reset();
        return resume_now(world, player);
    }
    face_by_keys(world, player);
    Actor& hero = world.hero(player);
    Fixed& altitude = world.actors[*load].altitude;
    altitude = Fixed::pixels(world.rules().lift.height);
    if (player.keys.pressed(Key::action) || player.keys.pressed(Key::attack) ||
        player.keys.pressed(Key::item)) {
        let_fly(world, player, *load,
                player.steering.is_idle() ? std::nullopt : std::optional(hero.facing));
        player.load.reset();
        return switch_to(world, player, HeroState::throwing);
    }
    if (try_hopping(world, player)) return;

    set_hero_pose(world, player, Pose::carry);
    if (player.steering.is_idle()) hero.pose_since = world.clock;
    if (is_horizontal(hero.facing) && (world.clock - hero.pose_since) / ticks_per_bob % 2 == 1)
        altitude = altitude + Fixed::pixels(1);
    walk(world, player);
}

// Also the pose after a shot.
void step_throwing(World& world, Player& player) {
    if (player.state_ticks > world.rules().toss.pose) return resume_now(world, player);
    set_hero_pose(world, player, Pose::attack);
    stand(world, player);
}

}  // namespace lintel
