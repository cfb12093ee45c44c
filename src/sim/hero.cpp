#include "sim/hero.hpp"

#include "sim/movement.hpp"

namespace lintel {
namespace {

constexpr Fixed one_over_root_two{181};

/// The side on which the wall just ahead of the hero ends soonest, if within reach. On a tie, left
/// or up.
std::optional<Facing> way_round_corner(const World& world, Facing way) {
    const Actor& hero = world.hero();
    const Rect body = hero.body();
    if (wall_clearance(world, hero, body, way, 1) > 0) return std::nullopt;
    const Facing first_side = is_horizontal(way) ? Facing::up : Facing::left;
    for (int shift = 1; shift <= world.rules().corner_slide; ++shift) {
        for (const Facing side : {first_side, opposite(first_side)}) {
            if (wall_clearance(world, hero, body, side, shift) == shift &&
                wall_clearance(world, hero, body.moved(step_toward(side) * shift), way, 1) > 0) {
                return side;
            }
        }
    }
    return std::nullopt;
}

void walk_straight(World& world, Facing way) {
    if (const auto side = way_round_corner(world, way)) {
        advance(world, world.hero_index(), *side, Fixed::pixels(1));
    } else {
        advance(world, world.hero_index(), way, world.rules().speed);
    }
}

/// Gives y as far to go to its next pixel as x has, so that a slow diagonal does not zigzag.
void align_fractions(World& world, Point diagonal) {
    FixedPoint position = world.hero().position;
    const int fraction = position.x.fraction();
    position.y = Fixed::pixels(position.y.floor()) +
                 Fixed{diagonal.x == diagonal.y ? fraction : Fixed::one - 1 - fraction};
    world.place(world.hero_index(), position);
}

void walk_diagonally(World& world) {
    const ActorIndex hero = world.hero_index();
    const Steering& steering = world.hero_state.steering;
    const bool both_free = clearance(world, hero, steering.horizontal(), 1) > 0 &&
                           clearance(world, hero, steering.vertical(), 1) > 0;
    if (both_free && world.hero_state.diagonal != steering.direction) {
        align_fractions(world, steering.direction);
    }
    world.hero_state.diagonal = both_free ? steering.direction : Point{};

    const Rules& rules = world.rules();
    const Fixed speed =
        rules.diagonal == DiagonalRule::even ? rules.speed * one_over_root_two : rules.speed;
    advance(world, hero, steering.horizontal(), speed);
    advance(world, hero, steering.vertical(), speed);
}

}  // namespace

void step_hero(World& world, Keys keys) {
    Steering& steering = world.hero_state.steering;
    steering.update(keys, world.rules());

    Actor& hero = world.actor(world.hero_index());
    hero.facing = steering.facing(hero.facing, world.rules());
    hero.take_pose(steering.is_idle() ? Pose::idle : Pose::walk, world.tick);

    if (steering.is_diagonal()) {
        walk_diagonally(world);
        return;
    }
    world.hero_state.diagonal = {};
    if (!steering.is_idle()) walk_straight(world, hero.facing);
}

}  // namespace lintel
