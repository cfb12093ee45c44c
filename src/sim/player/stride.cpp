#include "sim/player/stride.hpp"

#include <cstdlib>
#include "sim/actor.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/probes.hpp"

namespace lintel {
namespace {

constexpr Fixed one_over_root_two{181};

bool has_probes(const World& world) {
    return world.rules().walls == WallRule::probes;
}

/// How far he could go from `shift` away. One-way ground refuses a step, and is not eased round.
int room_from(const World& world, Point shift, Facing way, int limit) {
    Actor ghost = shifted(world.hero(), shift);
    ghost.flies = true;
    return reach_of(world, ghost, way, limit, Obstacles::furniture).pixels;
}

/// The side on which what is just ahead of the hero ends soonest, if within reach. On a tie, left
/// or up.
std::optional<Facing> way_round_corner(const World& world, Facing way) {
    if (room_from(world, {}, way, 1) > 0) return std::nullopt;
    const Facing first_side = is_horizontal(way) ? Facing::up : Facing::left;
    for (int shift = 1; shift <= world.rules().corner_slide; ++shift) {
        for (const Facing side : {first_side, opposite(first_side)}) {
            if (room_from(world, {}, side, shift) == shift &&
                room_from(world, step_toward(side) * shift, way, 1) > 0) {
                return side;
            }
        }
    }
    return std::nullopt;
}

bool ease_round_corner(World& world, Facing way, Fixed speed) {
    const bool by_probes = has_probes(world) && probes_blocked(world, way);
    const auto side = by_probes ? open_side(world, way) : way_round_corner(world, way);
    if (side) advance(world, world.hero_index(), *side, by_probes ? speed : Fixed::pixels(1));
    return side.has_value();
}

/// Gives y as far to go to its next pixel as x has, so that a slow diagonal does not zigzag.
void align_fractions(World& world, Point diagonal) {
    const auto is_free = [&](Point axis) {
        const Facing way = facing_toward(axis);
        return !(has_probes(world) && probes_blocked(world, way)) &&
               reach_of(world, world.hero(), way, 1).pixels > 0;
    };
    const bool both_free = is_free({diagonal.x, 0}) && is_free({0, diagonal.y});
    if (both_free && world.hero_state.diagonal != diagonal) {
        FixedPoint position = world.hero().position;
        const int fraction = position.x.fraction();
        position.y = Fixed::pixels(position.y.floor()) +
                     Fixed{diagonal.x == diagonal.y ? fraction : Fixed::one - 1 - fraction};
        world.place(world.hero_index(), position);
    }
    world.hero_state.diagonal = both_free ? diagonal : Point{};
}

FixedPoint velocity_of(Momentum momentum, DiagonalRule rule) {
    const FixedPoint unit = momentum.heading.velocity(Fixed::pixels(1));
    if (rule == DiagonalRule::even && unit.x.abs() != unit.y.abs())
        return momentum.heading.velocity(momentum.speed);
    const Fixed speed =
        rule == DiagonalRule::even ? momentum.speed * one_over_root_two : momentum.speed;
    const int longer = std::max(unit.x.abs(), unit.y.abs()).raw;
    return {{speed.raw * unit.x.raw / longer}, {speed.raw * unit.y.raw / longer}};
}

/// Returns false if he could not move at all.
bool move_by_momentum(World& world) {
    const Momentum momentum = world.hero_state.momentum;
    const FixedPoint velocity = velocity_of(momentum, world.rules().diagonal);
    const Point direction{sign_of(velocity.x.raw), sign_of(velocity.y.raw)};
    if (direction.x != 0 && velocity.x.abs() == velocity.y.abs()) {
        align_fractions(world, direction);
    } else {
        world.hero_state.diagonal = {};
        const Facing way = momentum.heading.nearest_facing();
        const bool is_straight = std::abs(momentum.heading.turn_to(Heading::of(way))) <= 1;
        if (direction != Point{} && is_straight && ease_round_corner(world, way, momentum.speed))
            return true;
    }
    const Stops stops = shove(world, velocity);
    return (direction.x != 0 && !stops.x) || (direction.y != 0 && !stops.y);
}

void go(World& world, std::optional<Heading> wanted) {
    const Actor& hero = world.hero();
    if (hero.is_airborne() && !coast(world)) return;
    const Ground& ground = ground_under(world, hero);
    const Fixed usual = ground.hazard == Hazard::none ? default_speed(world) : world.rules().speed;
    const Fixed speed = usual * pace_of(world, hero);
    if (ground.slippery > 0) return glide(world, wanted, ground.slippery, speed);
    Momentum& momentum = world.hero_state.momentum;
    momentum = {wanted.value_or(momentum.heading), wanted ? speed : Fixed{}};
    move_by_momentum(world);
}

}  // namespace

Fixed default_speed(const World& world) {
    const HeroState& state = world.hero_state;
    return state.boost > 0 ? world.rules().speed * state.boost_factor : world.rules().speed;
}

void turn_with_keys(World& world) {
    Actor& hero = world.hero();
    hero.facing = world.hero_state.steering.facing(hero.facing, world.rules());
}

void walk(World& world) {
    go(world, world.hero_state.steering.heading());
}

void stand(World& world) {
    go(world, std::nullopt);
}

bool coast(World& world) {
    HeroState& state = world.hero_state;
    const auto& jump = world.rules().jump;
    if (fly(world.hero(), jump.gravity, jump.fastest_fall)) return true;
    if (++state.air_ticks >= jump.steers_from && !state.steering.is_idle())
        state.momentum.adjust(state.steering.heading(), default_speed(world));
    move_by_momentum(world);
    return false;
}

void glide(World& world, std::optional<Heading> wanted, int period, Fixed top_speed) {
    Momentum& momentum = world.hero_state.momentum;
    momentum.speed = std::min(momentum.speed, top_speed);
    if (world.clock % std::max(period, 1) == 0) momentum.adjust(wanted, top_speed);
    if (!move_by_momentum(world)) momentum.speed = {};
}

Stops shove(World& world, FixedPoint velocity) {
    Stops felt;
    if (has_probes(world)) {
        felt.x = velocity.x.raw != 0 && probes_blocked(world, facing_toward({velocity.x.raw, 0}));
        felt.y = velocity.y.raw != 0 && probes_blocked(world, facing_toward({0, velocity.y.raw}));
    }
    const Stops met = advance(world, world.hero_index(),
                              {felt.x ? Fixed{} : velocity.x, felt.y ? Fixed{} : velocity.y});
    return {felt.x || met.x, felt.y || met.y};
}

bool is_stopped(const World& world, Facing way) {
    if (has_probes(world) && probes_blocked(world, way)) return !open_side(world, way);
    return room_from(world, {}, way, 1) == 0 && !way_round_corner(world, way);
}

}  // namespace lintel
