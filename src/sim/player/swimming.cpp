#include <cstdlib>
#include "sim/collision/ground.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

void step_swimming(World& world, Player& player) {
    const auto& swim = world.rules().swim;
    const Ground& water = ground_under(world, world.hero(player));
    if (water.hazard != Hazard::swim) return resume_now(world, player);
    face_by_keys(world, player);
    set_hero_pose(world, player, Pose::swim);
    Fixed top_speed = world.rules().speed * water.speed;
    if (player.state_ticks <= swim.entry) {
        const auto course =
            player.momentum.speed.raw > 0 ? std::optional(player.momentum.heading) : std::nullopt;
        return glide(world, player, course, water.slippery, top_speed);
    }
    if (player.keys.pressed(Key::action)) {
        world.show(world.content().builtin.splash, world.hero(player).body(), world.hero(player).z);
        return player.enter(HeroState::diving);
    }
    if (player.stroke_ticks == 0 &&
        (player.keys.pressed(Key::attack) || player.keys.pressed(Key::jump)))
        player.stroke_ticks = swim.stroke;

    auto wanted = player.steering.heading();
    if (player.stroke_ticks > 0) {
        // The speed swells to its peak half way through, and ebbs.
        const int swell = swim.stroke + 1 - std::abs(2 * player.stroke_ticks-- - swim.stroke - 1);
        top_speed.raw +=
            static_cast<int>(std::int64_t{std::max((swim.stroke_speed - top_speed).raw, 0)} *
                             swell / (swim.stroke + 1));
        wanted = wanted.value_or(Heading::of(world.hero(player).facing));
        if (player.momentum.speed.raw == 0) player.momentum.heading = *wanted;
        player.momentum.speed = top_speed;
    }
    glide(world, player, wanted, water.slippery, top_speed);
}

void step_diving(World& world, Player& player) {
    if (ground_under(world, world.hero(player)).hazard != Hazard::swim)
        return resume_now(world, player);
    face_by_keys(world, player);
    set_hero_pose(world, player, Pose::dive);
    walk(world, player);
    if (player.state_ticks < world.rules().swim.dive && !player.keys.pressed(Key::action)) return;
    player.enter(HeroState::swimming);
    player.state_ticks = world.rules().swim.entry;
}

}  // namespace lintel
