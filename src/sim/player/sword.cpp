#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr int default_swing = 17;
constexpr int default_spin = 23;
constexpr int blade_height = 2;

constexpr Rect box(int x, int y, int half_width, int half_height) {
    return Rect::around({x, y}, {half_width, half_height});
}

/// By facing: the wind-up, the sweep, the thrust, and the retracted blade.
constexpr std::array<std::array<Rect, 4>, 4> swing_areas{{
    {box(16, -2, 6, 9), box(13, -11, 7, 7), box(-4, -17, 6, 9), box(-4, -10, 6, 9)},
    {box(0, -14, 9, 6), box(13, -11, 7, 7), box(19, 2, 9, 6), box(12, 2, 9, 4)},
    {box(-15, 0, 6, 9), box(-13, 17, 7, 7), box(3, 21, 6, 9), box(3, 16, 6, 9)},
    {box(0, -14, 9, 6), box(-13, -11, 7, 7), box(-19, 2, 9, 6), box(-12, 2, 9, 6)},
}};
constexpr std::array<Point, 8> spin_centres{
    {{-4, -17}, {16, -14}, {19, 2}, {16, 18}, {3, 21}, {-13, 17}, {-19, 2}, {-13, -11}}};
/// Where each eighth of a turn cuts grass, from the middle of his sprite.
constexpr std::array<Point, 8> cut_points{
    {{0, -14}, {13, -14}, {13, 0}, {13, 13}, {0, 13}, {-14, 13}, {-14, 0}, {-14, -14}}};

/// How far a hero's box reaches past the usual one, on each side.
Size excess_of(const World& world, const Actor& hero) {
    const Size usual = world.scaled(
        world.content().preset == Preset::oracle ? Rules::oracle().hero_box : Rules{}.hero_box);
    return {std::max(hero.box.width - usual.width + 1, 0) / 2,
            std::max(hero.box.height - usual.height + 1, 0) / 2};
}

/// Takes an offset from the middle of the usual hero to this one, so that the sword reaches as far
/// past any box.
Point fitted(const World& world, const Actor& hero, Point offset) {
    const Size excess = excess_of(world, hero);
    return world.scaled(offset) +
           Point{sign_of(offset.x) * excess.width, sign_of(offset.y) * excess.height};
}

/// A blade also hits what only touches its right or bottom edge.
Rect struck_by(const World& world, const Actor& hero, Rect blade) {
    const Point first = fitted(world, hero, blade.corner());
    const Point end = fitted(world, hero, {blade.right + 1, blade.bottom + 1});
    return {first.x, first.y, end.x, end.y};
}

Blade in_phase(const World& world, const Actor& hero, int phase) {
    const Facing facing = hero.facing;
    const int ahead = static_cast<int>(facing) * 2;
    const int side = facing == Facing::right ? -1 : 1;
    return {struck_by(world, hero, swing_areas[static_cast<int>(facing)][phase]),
            (ahead + 8 + side * std::max(2 - phase, 0)) % 8, phase == 3};
}

int frame_of(int ticks, int length, int default_length) {
    return std::max(ticks - 1, 0) * default_length / length + 1;
}

/// The tick of a swing on the scale of the default 17, whatever `rules.sword.swing` is.
int swing_frame(const World& world, const Player& player) {
    return frame_of(player.state_ticks, world.rules().sword.swing, default_swing);
}

Attack attack_of(const World& world, const Player& player) {
    const Rules& rules = world.rules();
    const int level = std::clamp(world.progress.count(Use::sword), 1, 3);
    Attack attack{.damage = rules.sword.damage[level - 1],
                  .reaction = level == 1 ? rules.enemy.light : rules.enemy.heavy,
                  .altitude = world.hero(player).altitude.ceil() + world.scaled(blade_height)};
    if (player.state == HeroState::spinning) {
        attack.damage *= 2;
        attack.reaction = rules.enemy.spin;
    } else if (player.state == HeroState::charging) {
        attack.weapon = Weapon::held_blade;
        attack.reaction = rules.enemy.light;
    }
    return attack;
}

constexpr int first_frame_of_sweep = 4;

/// A bush keeps to no grid, so a near miss counts.
constexpr int cutting_margin = 2;

void strike_with_blade(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    Attack attack = attack_of(world, player);
    if (world.content().sprite(hero.sprite).has_own_weapon) {
        for (const Rect drawn : hit_boxes_of(world, hero)) {
            attack.area = drawn.moved(hero.foot());
            strike(world, hero, attack);
        }
        return;
    }
    attack.area = blade_of(world, player)->area.moved(hero.body().centre());
    strike(world, hero, attack);
}

void strike_standing(World& world, Player& player) {
    set_hero_pose(world, player, Pose::attack);
    stand(world, player);
    strike_with_blade(world, player);
}

/// Cuts the grass or the bush that the sword points at.
void cut_with_blade(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    if (hero.is_airborne()) return;
    const Rect tip = Rect::pixel(
        hero.foot() + around_hero(world, hero, cut_points[blade_of(world, player)->eighth]));
    cut_ground(world, hero, tip);
    const Rect near = tip.grown(world.scaled(cutting_margin));
    world.actors.for_each_in(near, [&](ActorIndex index) {
        const Actor& bush = world.actors[index];
        if (world.actors.properties(index).cuts && bush.motion == Motion::free &&
            has_line_to(world, hero, bush, near))
            destroy(world, index, world.actors.properties(index).debris);
    });
}

}  // namespace

Point around_hero(const World& world, const Actor& hero, Point offset) {
    constexpr int half_height = 8;
    return fitted(world, hero, offset) -
           Point{0, world.scaled(half_height) + excess_of(world, hero).height};
}

Rect cutting_reach(const World& world, const Actor& hero) {
    Rect reach;
    for (const Point tip : cut_points)
        reach = reach.united(Rect::pixel(around_hero(world, hero, tip)));
    return reach.grown(world.scaled(cutting_margin));
}

Rect sword_reach(const World& world, const Actor& hero) {
    Rect reach;
    for (const auto& phases : swing_areas) {
        for (const Rect blade : phases) reach = reach.united(blade);
    }
    for (const Point centre : spin_centres) reach = reach.united(Rect::around(centre, {9, 9}));
    return struck_by(world, hero, reach);
}

std::optional<Blade> blade_of(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    const auto& sword = world.rules().sword;
    switch (player.state) {
        case HeroState::swinging: {
            const int frame = swing_frame(world, player);
            return in_phase(world, hero,
                            (frame >= 4 ? 1 : 0) + (frame >= 7 ? 1 : 0) + (frame >= 15 ? 1 : 0));
        }
        case HeroState::spinning: {
            // Three frames at each side, and two at each corner.
            const int frame = frame_of(player.state_ticks, sword.spin, default_spin) - 1;
            const int eighth = (static_cast<int>(hero.facing) * 2 + (frame % 5 >= 3 ? 1 : 0)) % 8;
            return Blade{struck_by(world, hero, Rect::around(spin_centres[eighth], {9, 9})),
                         eighth};
        }
        case HeroState::charging: return in_phase(world, hero, 3);
        case HeroState::poking:
            return in_phase(world, hero, player.state_ticks * 2 <= sword.poke ? 2 : 3);
        default: return std::nullopt;
    }
}

bool try_swinging(World& world, Player& player) {
    if (!player.keys.pressed(Key::attack) || world.progress.count(Use::sword) == 0 ||
        !begins(world, player, Verb::sword))
        return false;
    switch_to(world, player, HeroState::swinging);
    return true;
}

void step_swinging(World& world, Player& player) {
    const int length = world.rules().sword.swing;
    if (player.state_ticks > length) {
        if (player.keys.held(Key::attack) && !player.keys.pressed(Key::attack) &&
            world.can(player, Verb::spin))
            return switch_to(world, player, HeroState::charging);
        return resume_now(world, player);
    }
    if (player.keys.pressed(Key::attack) && swing_frame(world, player) >= first_frame_of_sweep) {
        face_by_keys(world, player);
        player.state_ticks = 1;
    }
    if (player.state_ticks == 1) {
        world.hero(player).pose_since = world.clock;
        world.play(BuiltinSound::sword);
    }
    strike_standing(world, player);
    if (blade_of(world, player)->eighth == static_cast<int>(world.hero(player).facing) * 2 ||
        player.state_ticks == length)
        cut_with_blade(world, player);
}

void step_charging(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    constexpr int length_of_held_blade = 14;
    const int charge = world.rules().sword.charge;
    if (!player.keys.held(Key::attack)) {
        if (player.state_ticks <= charge || !begins(world, player, Verb::spin))
            return resume_now(world, player);
        world.play(BuiltinSound::spin);
        return switch_to(world, player, HeroState::spinning);
    }
    if (player.steering.straight() == hero.facing && !hero.is_airborne() &&
        is_stopped(world, player, hero.facing))
        return switch_to(world, player, HeroState::poking);

    try_leaving_ground(world, player);
    set_hero_pose(world, player, player.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world, player);
    strike_with_blade(world, player);
    if (player.state_ticks == charge)
        world.show(
            world.builtin().spark,
            hero.body().moved(fitted(world, hero, step_toward(hero.facing) * length_of_held_blade)),
            hero.z);
}

void step_poking(World& world, Player& player) {
    strike_standing(world, player);
    cut_with_blade(world, player);
    if (player.state_ticks >= world.rules().sword.poke) player.enter(HeroState::charging);
}

void step_spinning(World& world, Player& player) {
    Actor& hero = world.hero(player);
    const int ticks = player.state_ticks;
    const int length = world.rules().sword.spin;
    const auto quarter_turns = [&](int at) { return (frame_of(at, length, default_spin) - 1) / 5; };
    const int turns = ticks > length ? 4 : quarter_turns(ticks);
    for (int turn = quarter_turns(ticks - 1); turn < turns; ++turn)
        hero.facing = clockwise(hero.facing);
    if (ticks > length) return resume_now(world, player);

    strike_standing(world, player);
    cut_with_blade(world, player);
}

}  // namespace lintel
