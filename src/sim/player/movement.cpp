#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr Fixed one_over_root_two{181};

bool feels_wall(const World& world, const Player& player, Facing way) {
    return world.rules().walls == WallRule::probes &&
           probes_blocked(world, world.hero(player), way);
}

/// How far he could go from `shift` away. One-way ground refuses a step, and is not slid round.
int room_from(const World& world, const Player& player, Point shift, Facing way, int limit) {
    Actor ghost = shifted(world.hero(player), shift);
    ghost.flies = true;
    return reach_of(world, ghost, way, limit, Obstacles::furniture).pixels;
}

struct Sidestep {
    Facing side;
    int pixels;
};

/// The side on which what is just ahead of the hero ends soonest, if within reach. On a tie, left
/// or up.
std::optional<Sidestep> way_round_corner(const World& world, const Player& player, Facing way) {
    if (room_from(world, player, {}, way, 1) > 0) return std::nullopt;
    const Facing first_side = is_horizontal(way) ? Facing::up : Facing::left;
    for (int shift = 1; shift <= world.rules().corner_slide; ++shift) {
        for (const Facing side : {first_side, opposite(first_side)}) {
            if (room_from(world, player, {}, side, shift) == shift &&
                room_from(world, player, step_toward(side) * shift, way, 1) > 0) {
                return Sidestep{side, shift};
            }
        }
    }
    return std::nullopt;
}

bool slide_round_corner(World& world, Player& player, Facing way, Fixed speed) {
    const ActorIndex hero = world.hero_index(player);
    if (feels_wall(world, player, way)) {
        const auto side = open_side(world, world.hero(player), way);
        if (side) advance(world, hero, *side, speed);
        return side.has_value();
    }
    const auto step = way_round_corner(world, player, way);
    if (step)
        advance(world, hero, step->side,
                std::min(Fixed::pixels(step->pixels), world.scaled(Fixed::pixels(1))));
    return step.has_value();
}

/// Gives y as far to go to its next pixel as x has, so that a slow diagonal does not zigzag.
void align_fractions(World& world, Player& player, Point diagonal) {
    const auto is_free = [&](Point axis) {
        const Facing way = facing_toward(axis);
        return !feels_wall(world, player, way) &&
               reach_of(world, world.hero(player), way, 1).pixels > 0;
    };
    const bool both_free = is_free({diagonal.x, 0}) && is_free({0, diagonal.y});
    if (both_free && player.diagonal != diagonal) {
        FixedPoint position = world.hero(player).position;
        const int fraction = position.x.fraction();
        position.y = Fixed::pixels(position.y.floor()) +
                     Fixed{diagonal.x == diagonal.y ? fraction : Fixed::one - 1 - fraction};
        world.actors.place(world.hero_index(player), position);
    }
    player.diagonal = both_free ? diagonal : Point{};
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
bool move_by_momentum(World& world, Player& player) {
    const Momentum momentum = player.momentum;
    const FixedPoint velocity = velocity_of(momentum, world.rules().diagonal);
    const Point direction{sign_of(velocity.x.raw), sign_of(velocity.y.raw)};
    if (direction.x != 0 && velocity.x.abs() == velocity.y.abs()) {
        align_fractions(world, player, direction);
    } else {
        player.diagonal = {};
        const Facing way = momentum.heading.nearest_facing();
        const bool is_straight = std::abs(momentum.heading.turn_to(Heading::of(way))) <= 1;
        if (direction != Point{} && is_straight &&
            slide_round_corner(world, player, way, momentum.speed))
            return true;
    }
    const Stops stops = force_move(world, player, velocity);
    return (direction.x != 0 && !stops.x) || (direction.y != 0 && !stops.y);
}

void move_over_ground(World& world, Player& player, std::optional<Heading> wanted) {
    const Actor& hero = world.hero(player);
    if (hero.is_airborne() && !step_in_air(world, player)) return;
    static const Ground plain;
    const bool feels_ground = player.state_allows(allows::terrain);
    const Ground& ground = feels_ground ? ground_under(world, hero) : plain;
    const Fixed base =
        ground.hazard == Hazard::none ? default_speed(world, player) : walking_speed(world, player);
    const Fixed speed = feels_ground ? base * speed_factor_of(world, hero) : base;
    if (ground.slippery > 0) return glide(world, player, wanted, ground.slippery, speed);
    Momentum& momentum = player.momentum;
    momentum = {wanted.value_or(momentum.heading), wanted ? speed : Fixed{}};
    move_by_momentum(world, player);
}

}  // namespace

Fixed default_speed(const World& world, const Player& player) {
    const Fixed speed = walking_speed(world, player);
    return player.boost_ticks > 0 ? speed * player.boost_factor : speed;
}

void face_by_keys(World& world, Player& player) {
    Actor& hero = world.hero(player);
    hero.facing = player.steering.facing(hero.facing, world.rules());
}

void walk(World& world, Player& player) {
    move_over_ground(world, player, player.steering.heading());
}

void stand(World& world, Player& player) {
    move_over_ground(world, player, std::nullopt);
}

bool step_in_air(World& world, Player& player) {
    const auto& jump = world.rules().jump;
    if (fly(world.hero(player), jump.gravity, jump.fastest_fall)) return true;
    if (++player.air_ticks >= jump.steers_from && !player.steering.is_idle())
        player.momentum.adjust(player.steering.heading(), default_speed(world, player),
                               world.rules().scale);
    move_by_momentum(world, player);
    return false;
}

void glide(World& world, Player& player, std::optional<Heading> wanted, int period,
           Fixed top_speed) {
    Momentum& momentum = player.momentum;
    momentum.speed = std::min(momentum.speed, top_speed);
    if (world.clock % std::max(period, 1) == 0)
        momentum.adjust(wanted, top_speed, world.rules().scale);
    if (!move_by_momentum(world, player)) momentum.speed = {};
}

Stops force_move(World& world, Player& player, FixedPoint velocity) {
    const Stops felt{
        velocity.x.raw != 0 && feels_wall(world, player, facing_toward({velocity.x.raw, 0})),
        velocity.y.raw != 0 && feels_wall(world, player, facing_toward({0, velocity.y.raw}))};
    const Stops met = advance(world, world.hero_index(player),
                              {felt.x ? Fixed{} : velocity.x, felt.y ? Fixed{} : velocity.y});
    return {felt.x || met.x, felt.y || met.y};
}

bool is_blocked_ahead(const World& world, const Player& player) {
    const Facing way = world.hero(player).facing;
    return feels_wall(world, player, way) || room_from(world, player, {}, way, 1) == 0;
}

bool is_stopped(const World& world, const Player& player, Facing way) {
    if (feels_wall(world, player, way)) return !open_side(world, world.hero(player), way);
    return room_from(world, player, {}, way, 1) == 0 && !way_round_corner(world, player, way);
}

}  // namespace lintel
