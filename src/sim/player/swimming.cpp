#include <cstdlib>
#include "sim/collision/ground.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

void step_swimming(World& world) {
    HeroState& state = world.hero_state;
    const auto& swim = world.rules().swim;
    const Ground& water = ground_under(world, world.hero());
    if (water.hazard != Hazard::swim) return carry_on(world);
    turn_with_keys(world);
    strike_pose(world, Pose::swim);
    Fixed top_speed = world.rules().speed * water.speed;
    if (state.ticks <= swim.entry) {
        const auto course =
            state.momentum.speed.raw > 0 ? std::optional(state.momentum.heading) : std::nullopt;
        return glide(world, course, water.slippery, top_speed);
    }
    if (state.pressed(Key::action)) {
        world.show(world.content().builtin.splash, world.hero().body(), world.hero().z);
        return enter(world, HeroMode::diving);
    }
    if (state.stroke == 0 && (state.pressed(Key::attack) || state.pressed(Key::jump)))
        state.stroke = swim.stroke;

    auto wanted = state.steering.heading();
    if (state.stroke > 0) {
        // The speed swells to its peak half way through, and ebbs.
        const int swell = swim.stroke + 1 - std::abs(2 * state.stroke-- - swim.stroke - 1);
        top_speed.raw +=
            static_cast<int>(std::int64_t{std::max((swim.stroke_speed - top_speed).raw, 0)} *
                             swell / (swim.stroke + 1));
        wanted = wanted.value_or(Heading::of(world.hero().facing));
        if (state.momentum.speed.raw == 0) state.momentum.heading = *wanted;
        state.momentum.speed = top_speed;
    }
    glide(world, wanted, water.slippery, top_speed);
}

void step_diving(World& world) {
    HeroState& state = world.hero_state;
    if (ground_under(world, world.hero()).hazard != Hazard::swim) return carry_on(world);
    turn_with_keys(world);
    strike_pose(world, Pose::dive);
    walk(world);
    if (state.ticks < world.rules().swim.dive && !state.pressed(Key::action)) return;
    enter(world, HeroMode::swimming);
    state.ticks = world.rules().swim.entry;
}

}  // namespace lintel
