#include "sim/player/states.hpp"
#include "sim/player/hazards.hpp"

namespace lintel {
namespace {

std::optional<BuiltinSound> cue_on_entering(HeroMode mode) {
    switch (mode) {
        case HeroMode::hopping: return BuiltinSound::jump;
        case HeroMode::spinning: return BuiltinSound::spin;
        case HeroMode::lifting: return BuiltinSound::lift;
        case HeroMode::reeling: return BuiltinSound::hurt;
        case HeroMode::dying: return BuiltinSound::die;
        default: return std::nullopt;
    }
}

void step_state(World& world) {
    ++world.hero_state.ticks;
    switch (world.hero_state.mode) {
        case HeroMode::walking: return step_walking(world);
        case HeroMode::pushing: return step_pushing(world);
        case HeroMode::jumping: return step_jumping(world);
        case HeroMode::hopping: return step_hopping(world);
        case HeroMode::swinging: return step_swinging(world);
        case HeroMode::charging: return step_charging(world);
        case HeroMode::poking: return step_poking(world);
        case HeroMode::spinning: return step_spinning(world);
        case HeroMode::lifting: return step_lifting(world);
        case HeroMode::carrying: return step_carrying(world);
        case HeroMode::throwing: return step_throwing(world);
        case HeroMode::swimming: return step_swimming(world);
        case HeroMode::diving: return step_diving(world);
        case HeroMode::slipping: return step_slipping(world);
        case HeroMode::falling: return step_falling(world);
        case HeroMode::recovering: return step_recovering(world);
        case HeroMode::reeling: return step_hero_knockback(world);
        case HeroMode::dying: return step_dying(world);
    }
}

}  // namespace

void step_hero(World& world) {
    if (world.hero().led > 0) --world.hero().led;
    step_state(world);
    feel_ground(world);
    if (world.hero_state.boost > 0) --world.hero_state.boost;
    hold_load(world);
}

void enter(World& world, HeroMode mode) {
    if (const auto builtin_sound = cue_on_entering(mode)) world.play(*builtin_sound);
    if (mode == HeroMode::dying) world.emit(Event::of(Event::Kind::died, world.hero()));
    world.hero_state.mode = mode;
    world.hero_state.ticks = 0;
}

void switch_to(World& world, HeroMode mode) {
    enter(world, mode);
    step_state(world);
}

void resume(World& world) {
    const Actor& hero = world.hero();
    if (hero.is_airborne()) return enter(world, HeroMode::jumping);
    if (hero.health == 0) return enter(world, HeroMode::dying);
    enter(world, world.hero_state.load ? HeroMode::carrying : HeroMode::walking);
}

void carry_on(World& world) {
    resume(world);
    step_state(world);
}

void arrive(World& world) {
    if (world.hero_state.mode != HeroMode::carrying) drop_load(world);
    resume(world);
    strike_pose(world, world.hero_state.load ? Pose::carry : Pose::idle);
}

void strike_pose(World& world, Pose pose) {
    world.hero().take_pose(pose, world.clock);
}

}  // namespace lintel
