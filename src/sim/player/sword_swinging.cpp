#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"
#include "sim/player/sword.hpp"

namespace lintel {
namespace {

constexpr int first_frame_of_sweep = 4;

}  // namespace

bool try_swinging(World& world) {
    if (!world.hero_state.pressed(Key::attack) || world.progress.count(Use::sword) == 0)
        return false;
    switch_to(world, HeroMode::swinging);
    return true;
}

void step_swinging(World& world) {
    HeroState& state = world.hero_state;
    const int length = world.rules().sword.swing;
    if (state.ticks > length) {
        if (state.held.has(Key::attack) && !state.pressed(Key::attack))
            return switch_to(world, HeroMode::charging);
        return carry_on(world);
    }
    if (state.pressed(Key::attack) && swing_frame(world) >= first_frame_of_sweep) {
        turn_with_keys(world);
        state.ticks = 1;
    }
    strike_pose(world, Pose::attack);
    if (state.ticks == 1) {
        world.hero().pose_since = world.clock;
        world.play(Cue::sword);
    }
    stand(world);
    strike_with_blade(world);
    if (blade_of(world)->eighth == static_cast<int>(world.hero().facing) * 2 ||
        state.ticks == length)
        cut_with_blade(world);
}

}  // namespace lintel
