#include "sim/player/states.hpp"

namespace lintel {

void step_dying(World& world) {
    const HeroState& state = world.hero_state;
    const int wait = world.rules().hurt.death;
    if (world.hero().health > 0) return resume(world);  // A script has saved him.
    strike_pose(world, Pose::die);
    world.hero().invincible = 0;
    const bool is_asked = state.pressed(Key::action) || state.pressed(Key::attack);
    if (state.ticks < (is_asked ? wait : 3 * wait)) return;
    world.interlude = {.kind = Interlude::Kind::fading_out,
                       .length = world.rules().fade,
                       .destination = world.progress.checkpoint,
                       .revives = true};
}

void revive(World& world) {
    Actor& hero = world.hero();
    hero.health = world.progress.most_health;
    hero.invincible = static_cast<std::uint16_t>(world.rules().fall.invincible);
    world.hero_state.boost = 0;
    resume(world);
}

}  // namespace lintel
