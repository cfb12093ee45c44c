#include "sim/maps/travel.hpp"
#include "sim/player/states.hpp"

namespace lintel {

// Drowning and sinking end the same way.
void begin_falling(World& world, Hazard hazard) {
    Actor& hero = world.hero();
    const auto& fall = world.rules().fall;
    drop_load(world);
    if (hazard != Hazard::fall) world.show(world.content().kit.splash, hero.body(), hero.z);
    hero.motion_ticks = static_cast<std::uint16_t>(
        (hazard == Hazard::fall ? fall.ticks : fall.drowning) + fall.hidden);
    world.play(hazard == Hazard::fall ? Cue::fall : Cue::splash);
    enter(world, HeroMode::falling);
    strike_pose(world, hazard == Hazard::fall ? Pose::fall : Pose::dive);
}

void step_falling(World& world) {
    Actor& hero = world.hero();
    if (world.hero_state.ticks <= hero.motion_ticks) return;
    const Rules& rules = world.rules();
    hero.motion_ticks = 0;
    hero.health = std::max(hero.health - rules.fall.damage, 0);
    hero.invincible = static_cast<std::uint16_t>(rules.fall.invincible + 1);
    const Destination respawn = world.progress.respawn;
    if (respawn.map == world.map_index()) {
        put_hero_at(world, respawn);
    } else {
        world.interlude = {.kind = Interlude::Kind::fading_out, .destination = respawn};
    }
    switch_to(world, HeroMode::recovering);
}

}  // namespace lintel
