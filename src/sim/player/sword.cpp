#include "sim/player/sword.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/objects/combat.hpp"
#include "sim/player/contact.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

constexpr int default_swing = 17;
constexpr int default_spin = 23;
constexpr int blade_height = 2;

constexpr Rect box(int x, int y, int half_width, int half_height) {
    return Rect::around({x, y}, {half_width, half_height});
}

/// By facing: the wind-up, the sweep, the thrust, and drawn in.
constexpr std::array<std::array<Rect, 4>, 4> swing_areas{{
    {box(16, -2, 6, 9), box(13, -11, 7, 7), box(-4, -17, 6, 9), box(-4, -10, 6, 9)},
    {box(0, -14, 9, 6), box(13, -11, 7, 7), box(19, 2, 9, 6), box(12, 2, 9, 4)},
    {box(-15, 0, 6, 9), box(-13, 17, 7, 7), box(3, 21, 6, 9), box(3, 16, 6, 9)},
    {box(0, -14, 9, 6), box(-13, -11, 7, 7), box(-19, 2, 9, 6), box(-12, 2, 9, 6)},
}};
constexpr std::array<Point, 8> spin_centres{
    {{-4, -17}, {16, -14}, {19, 2}, {16, 18}, {3, 21}, {-13, 17}, {-19, 2}, {-13, -11}}};
/// From the middle of his sprite.
constexpr std::array<Point, 8> cut_points{
    {{0, -14}, {13, -14}, {13, 0}, {13, 13}, {0, 13}, {-14, 13}, {-14, 0}, {-14, -14}}};

Blade in_phase(Facing facing, int phase) {
    const int ahead = static_cast<int>(facing) * 2;
    const int side = facing == Facing::right ? -1 : 1;
    return {swing_areas[static_cast<int>(facing)][phase],
            (ahead + 8 + side * std::max(2 - phase, 0)) % 8, phase == 3};
}

int frame_of(int ticks, int length, int default_length) {
    return std::max(ticks - 1, 0) * default_length / length + 1;
}

Blade in_swing(const World& world) {
    const int frame = swing_frame(world);
    const int phase = (frame >= 4 ? 1 : 0) + (frame >= 7 ? 1 : 0) + (frame >= 15 ? 1 : 0);
    return in_phase(world.hero().facing, phase);
}

// Three frames at each side, and two at each corner.
Blade in_spin(const World& world) {
    const int frame = frame_of(world.hero_state.ticks, world.rules().sword.spin, default_spin) - 1;
    const int eighth = (static_cast<int>(world.hero().facing) * 2 + (frame % 5 >= 3 ? 1 : 0)) % 8;
    return {Rect::around(spin_centres[eighth], {9, 9}), eighth};
}

Blow blow_of(const World& world) {
    const Rules& rules = world.rules();
    const int level = std::clamp(world.progress.count(Use::sword), 1, 3);
    Blow blow{.damage = rules.sword.damage[level - 1],
              .reaction = level == 1 ? rules.enemy.light : rules.enemy.heavy,
              .altitude = world.hero().altitude.ceil() + blade_height};
    if (world.hero_state.mode == HeroMode::spinning) {
        blow.damage *= 2;
        blow.reaction = rules.enemy.spin;
    } else if (world.hero_state.mode == HeroMode::charging) {
        blow.weapon = Weapon::held_blade;
        blow.reaction = rules.enemy.light;
    }
    return blow;
}

constexpr int first_frame_of_sweep = 4;

}  // namespace

int swing_frame(const World& world) {
    return frame_of(world.hero_state.ticks, world.rules().sword.swing, default_swing);
}

int quarter_turns_in_spin(const World& world, int ticks) {
    return (frame_of(ticks, world.rules().sword.spin, default_spin) - 1) / 5;
}

std::optional<Blade> blade_of(const World& world) {
    const HeroState& state = world.hero_state;
    switch (state.mode) {
        case HeroMode::swinging: return in_swing(world);
        case HeroMode::spinning: return in_spin(world);
        case HeroMode::charging: return in_phase(world.hero().facing, 3);
        case HeroMode::poking:
            return in_phase(world.hero().facing,
                            state.ticks * 2 <= world.rules().sword.poke ? 2 : 3);
        default: return std::nullopt;
    }
}

void strike_with_blade(World& world) {
    const Actor& hero = world.hero();
    Blow blow = blow_of(world);
    if (world.content().sprite(hero.sprite).has_own_weapon) {
        for (const Rect drawn : hit_boxes_of(world, hero)) {
            blow.area = drawn.moved(hero.foot());
            strike(world, hero, blow);
        }
        return;
    }
    blow.area = blade_of(world)->area.moved(hero.body().centre());
    // On the handheld, touching counts on these two sides.
    ++blow.area.right;
    ++blow.area.bottom;
    strike(world, hero, blow);
}

void cut_with_blade(World& world) {
    const Actor& hero = world.hero();
    if (hero.is_airborne()) return;
    const Rect tip = Rect::pixel(hero.foot() - Point{0, 8} + cut_points[blade_of(world)->eighth]);
    if (stairs_under(world.map(), hero.footing(), hero.z) == nullptr)
        cut_ground(world, tip, hero.z);
    // A bush keeps to no grid, so a near miss counts.
    world.for_each_in(tip.grown(2), [&](ActorIndex index) {
        const Actor& bush = world.actor(index);
        if (world.properties(index).cuts && bush.motion == Motion::free &&
            are_level(world.map(), hero, bush))
            destroy(world, index, world.properties(index).debris);
    });
}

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
        world.play(BuiltinSound::sword);
    }
    stand(world);
    strike_with_blade(world);
    if (blade_of(world)->eighth == static_cast<int>(world.hero().facing) * 2 ||
        state.ticks == length)
        cut_with_blade(world);
}

void step_charging(World& world) {
    const HeroState& state = world.hero_state;
    const Actor& hero = world.hero();
    constexpr int length_of_held_blade = 14;
    const int charge = world.rules().sword.charge;
    if (!state.held.has(Key::attack)) {
        if (state.ticks > charge) return switch_to(world, HeroMode::spinning);
        return carry_on(world);
    }
    if (state.steering.straight() == hero.facing && !hero.is_airborne() &&
        is_stopped(world, hero.facing))
        return switch_to(world, HeroMode::poking);

    try_leaping(world);
    strike_pose(world, state.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world);
    strike_with_blade(world);
    if (state.ticks == charge)
        world.show(world.content().builtin.spark,
                   hero.body().moved(step_toward(hero.facing) * length_of_held_blade), hero.z);
}

void step_poking(World& world) {
    strike_pose(world, Pose::attack);
    stand(world);
    strike_with_blade(world);
    cut_with_blade(world);
    if (world.hero_state.ticks >= world.rules().sword.poke) enter(world, HeroMode::charging);
}

void step_spinning(World& world) {
    Actor& hero = world.hero();
    const int ticks = world.hero_state.ticks;
    const int length = world.rules().sword.spin;
    const int turns_before = quarter_turns_in_spin(world, ticks - 1);
    const int turns = ticks > length ? 4 : quarter_turns_in_spin(world, ticks);
    for (int turn = turns_before; turn < turns; ++turn) hero.facing = clockwise(hero.facing);
    if (ticks > length) return carry_on(world);

    strike_pose(world, Pose::attack);
    stand(world);
    strike_with_blade(world);
    cut_with_blade(world);
}

}  // namespace lintel
