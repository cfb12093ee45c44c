#include "sim/objects/kind_logic.hpp"

namespace lintel {
namespace {

// No longer than a missile's box, so that it steps over nothing.
constexpr int max_step = 4;
constexpr std::uint16_t max_return_ticks = 300;

/// Goes this tick's distance a little at a time, until `hits()`. Returns whether it is still going.
template <typename Hits>
bool move_missile(World& world, ActorIndex index, bool hops, Hits hits) {
    const Actor& missile = world.actors[index];
    FixedPoint left = missile.velocity;
    const int longer = std::max(left.x.abs(), left.y.abs()).ceil();
    for (int steps = std::max(ceil_div(longer, world.scaled(max_step)), 1); steps > 0; --steps) {
        const FixedPoint step{{left.x.raw / steps}, {left.y.raw / steps}};
        left = {left.x - step.x, left.y - step.y};
        const bool is_stopped = advance(world, index, step).any();
        if (hits()) return false;
        if (is_stopped) return hops && try_hop(world, index, missile.facing);
    }
    return true;
}

bool shot_hits(World& world, const Actor& shot) {
    const Item& item = world.content().item(shot.item);
    const int damage = damage_of_shot(world, shot);
    const auto hurts = [&](Player& player) {
        const Actor& hero = world.hero(player);
        return can_be_hit_in(world, hero, shot.body()) && has_line_to(world, shot, hero) &&
               are_near_in_altitude(world.rules(), hero.altitude.ceil(), 0) && damage > 0 &&
               deal(world, blow_of(shot, hero,
                                   {.weapon = Weapon::missile,
                                    .damage = damage,
                                    .reaction = world.rules().hurt.normal}));
    };
    if (shot.is_hostile) return std::ranges::any_of(world.party(), hurts);
    return strike(world, shot,
                  {.weapon = item.use == Use::boomerang ? Weapon::boomerang : Weapon::missile,
                   .area = shot.body().grown(1),
                   .damage = damage,
                   .reaction = world.rules().enemy.light,
                   .stun = item.stun});
}

/// A boomerang that cannot find its way back vanishes, and may be thrown again.
void step_return(World& world, ActorIndex index) {
    Actor& boomerang = world.actors[index];
    const Actor& hero = world.hero();
    boomerang.velocity =
        Heading::toward(hero.foot() - boomerang.foot()).velocity(speed_of_shot(world, boomerang));
    const auto is_caught = [&] {
        shot_hits(world, boomerang);
        return boomerang.body().overlaps(hero.body());
    };
    if (!move_missile(world, index, false, is_caught) || --boomerang.motion_ticks == 0)
        world.actors.despawn(index);
}

/// Puts a missile on the floor beneath it. Its footing is only a part of its owner's, and so may be
/// off the stairs that he is on. Returns false if it has no room.
bool release_from(const World& world, const Actor& owner, Actor& missile) {
    const Map& map = world.map();
    missile.z = footing_at(map, owner.footing(), owner.z, missile.footing().centre()).z;
    return is_clear_of_walls(map, missile.footing(), missile.z);
}

}  // namespace

Actor missile_at(const World& world, Spot spot) {
    return {{.position = FixedPoint::pixels({spot.x, spot.y}),
             .box = world.scaled(missile_box),
             .z = spot.z,
             .health = 0,
             .kind = ActorKind::shot,
             .solid = false,
             .flies = true,
             .slim = true,
             .tile = tile_side(world.rules())}};
}

int damage_of_shot(const World& world, const Actor& shot) {
    return world.actors.properties(shot.properties)
        .damage.value_or(world.content().item(shot.item).damage);
}

Fixed speed_of_shot(const World& world, const Actor& shot) {
    return world.actors.properties(shot.properties)
        .speed.value_or(world.content().item(shot.item).speed);
}

std::optional<ActorId> launch(World& world, const Actor& owner, ItemId item, Heading heading) {
    const Content& content = world.content();
    const Item& kind = content.item(item);
    const bool is_bomb = kind.use == Use::bomb;
    const bool shows_ammo = kind.use == Use::shoot && kind.ammo != ItemId::none;
    Actor missile = missile_at(world, owner.spot());
    missile.sprite = shows_ammo ? content.item(kind.ammo).sprite : kind.sprite;
    missile.facing = heading.nearest_facing();
    if (is_bomb) missile.kind = ActorKind::bomb;
    if (!release_from(world, owner, missile)) return std::nullopt;
    missile.item = item;
    missile.is_hostile =
        owner.kind == ActorKind::shot ? owner.is_hostile : owner.kind != ActorKind::hero;
    if (is_bomb) {
        const Reach ahead = reach_of(world, missile, missile.facing, world.scaled(bomb_distance));
        missile = moved_by(missile, missile.facing, ahead);
        missile.pose = Pose::on;
        missile.fuse_ticks = static_cast<std::uint16_t>(kind.ticks);
        missile.motion = Motion::thrown;
    } else {
        missile.pose = Pose::walk;
        missile.motion = Motion::flying;
        missile.velocity = heading.velocity(kind.speed);
        missile.distance_left = Fixed::pixels(kind.range);
    }
    world.play(kind.use == Use::shoot || missile.is_hostile ? BuiltinSound::shoot
                                                            : BuiltinSound::toss);
    const AsPlayer as(world, owner);
    return world.spawn(missile);
}

void step_shot(World& world, ActorIndex index) {
    Actor& shot = world.actors[index];
    if (shot.motion == Motion::returning) return step_return(world, index);
    if (shot.is_hostile && world.scene.cutscenes == 0 && is_in_other_room(world, shot))
        return world.actors.despawn(index);
    const Item& item = world.content().item(shot.item);
    const bool returns = item.use == Use::boomerang && !shot.is_hostile;
    shot.distance_left = shot.distance_left - std::max(speed_of_shot(world, shot), Fixed{1});
    const std::size_t blows = world.outbox.blows.size();
    const bool pierces = world.actors.properties(index).pierces;
    const bool goes_on =
        move_missile(world, index, !returns, [&] { return shot_hits(world, shot) && !pierces; });
    if (goes_on && (shot.distance_left.raw > 0 || shot.motion == Motion::hopping)) return;
    if (!returns && world.outbox.blows.size() > blows)
        return world.outbox.spent_shots.push_back(shot.id);
    if (!returns) return destroy(world, index, world.builtin().spark);
    shot.motion = Motion::returning;
    shot.motion_ticks = max_return_ticks;
}

void step_thrown(World& world, ActorIndex index) {
    Actor& thrown = world.actors[index];
    const Rules& rules = world.rules();
    const bool is_pot = thrown.kind == ActorKind::pot;
    const Fixed impact = thrown.climb.abs();
    const bool has_landed = fly(thrown, rules.toss.gravity, rules.jump.fastest_fall);
    const bool goes_on = move_missile(world, index, !has_landed, [&] {
        return is_pot && strike(world, thrown,
                                {.weapon = Weapon::missile,
                                 .area = thrown.body().grown(1),
                                 .damage = rules.toss.damage,
                                 .reaction = rules.enemy.heavy});
    });
    if (!goes_on) thrown.velocity = {};
    if (has_landed) {
        thrown.flies = false;
        if (sink_if_over_hazard(world, index)) return;
    }
    if (is_pot && (has_landed || !goes_on))
        return destroy(world, index, world.actors.properties(index).debris);
    if (!has_landed) return;
    // A bomb bounces, half as fast each time.
    thrown.velocity = {{thrown.velocity.x.raw / 2}, {thrown.velocity.y.raw / 2}};
    if (impact <= world.scaled(Fixed::pixels(1))) {
        thrown.motion = Motion::free;
    } else {
        thrown.flies = true;
        thrown.climb = {impact.raw / 2};
    }
}

void burn_fuse(World& world, ActorIndex index) {
    Actor& bomb = world.actors[index];
    if (bomb.fuse_ticks > 0 && --bomb.fuse_ticks > 0) return;
    const Item& item = world.content().item(bomb.item);
    const Rect area = Rect::around(bomb.body().centre(), {item.blast, item.blast});
    strike(world, bomb,
           {.weapon = Weapon::blast,
            .area = area,
            .damage = damage_of_shot(world, bomb),
            .reaction = world.rules().enemy.spin});
    cut_ground(world, bomb, area.grown(-item.blast / 3));
    destroy(world, index, world.builtin().blast);
}

std::optional<ActorIndex> load_of(const World& world, const Player& player) {
    const auto index = player.load ? world.actors.find(*player.load) : std::nullopt;
    return index && world.actors[*index].motion == Motion::carried ? index : std::nullopt;
}

void hold_load(World& world, Player& player) {
    const auto index = load_of(world, player);
    if (!index) return;
    world.actors.place(*index, world.hero(player).position);
    world.actors[*index].z = world.hero(player).z;
    world.actors[*index].player = static_cast<std::uint8_t>(player.number);
}

void throw_load(World& world, Player& player, ActorIndex load, std::optional<Facing> way) {
    Actor& thrown = world.actors[load];
    const auto& toss = world.rules().toss;
    thrown.motion = Motion::thrown;
    thrown.velocity = way ? Heading::of(*way).velocity(toss.speed) : FixedPoint{};
    thrown.climb = way ? toss.launch : Fixed{};
    thrown.facing = world.hero(player).facing;
    if (!release_from(world, world.hero(player), thrown))
        return destroy(world, load, world.actors.properties(load).debris);
    if (!way) return;
    world.play(BuiltinSound::toss);
    advance(world, load, *way, world.scaled(Fixed::pixels(1)));
}

void drop_load(World& world, Player& player) {
    hold_load(world, player);
    if (const auto index = load_of(world, player)) throw_load(world, player, *index, std::nullopt);
    player.load.reset();
}

}  // namespace lintel
