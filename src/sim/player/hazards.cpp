// What the ground does to the hero: swimming, falling, knockback and death.
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

// Drowning and sinking end the same way.
void begin_falling(World& world, Player& player, Hazard hazard) {
    Actor& hero = world.hero(player);
    const auto& fall = world.rules().fall;
    drop_load(world, player);
    if (hazard != Hazard::fall) world.show(world.builtin().splash, hero);
    hero.motion_ticks = static_cast<std::uint16_t>(
        (hazard == Hazard::fall ? fall.ticks : fall.drowning) + fall.hidden);
    world.play(hazard == Hazard::fall ? BuiltinSound::fall : BuiltinSound::splash);
    player.enter(HeroState::falling);
    set_hero_pose(world, player, hazard == Hazard::fall ? Pose::fall : Pose::dive);
}

void meet_hazard(World& world, Player& player, Hazard hazard) {
    const HeroState state = player.state;
    if (hazard == Hazard::fall && state == HeroState::slipping) return;
    if (hazard != Hazard::swim || !world.can_swim(player)) {
        if (!world.outbox.judges_falls) return give_way_to(world, player, hazard);
        world.outbox.falls.push_back({player.number, hazard});
    } else if (state != HeroState::swimming && state != HeroState::diving &&
               begins(world, player, Verb::swim)) {
        drop_load(world, player);
        world.show(world.builtin().splash, world.hero(player));
        world.play(BuiltinSound::splash);
        player.stroke_ticks = 0;
        player.enter(HeroState::swimming);
        set_hero_pose(world, player, Pose::swim);
    }
}

constexpr int ticks_per_pull = 4;
// From his sole to the middle of his sprite, which is what the hole pulls in.
constexpr int sole_depth = 5;

/// A start that was put over a hazard would have him fall for ever.
void find_firm_ground(World& world, Player& player) {
    const int radius = world.scaled(256);
    const Hazard hazard = ground_under(world, world.hero(player)).hazard;
    if (hazard == Hazard::none || (hazard == Hazard::swim && world.can_swim(player))) return;
    if (const auto spot = nearest_free_spot(world, world.hero(player), radius, true)) {
        world.actors.place(world.hero_index(player), FixedPoint::pixels(*spot));
        player.body_before = world.hero(player).body();
    }
}

/// Takes the hero to where the hole beneath him leads. Returns false if it is bottomless, or no
/// hole.
bool fall_through(World& world, Player& player) {
    Actor& hero = world.hero(player);
    const Terrain& terrain = world.map().terrain;
    const auto patch = terrain.patch_at(hero.z, hero.sole());
    if (!patch || terrain.kind_of(*patch).ground.hazard != Hazard::fall) return false;
    if (const auto to = end_of_shaft(world.map(), hero, terrain.rect_of(*patch))) {
        world.transition = {.kind = Transition::Kind::fading_out,
                            .length = world.rules().fade,
                            .destination = *to,
                            .drops = true};
        return true;
    }
    const auto landing = landing_below(world, hero);
    if (!landing) return false;
    put_hero_at(world, player, {world.map_index(), {landing->x, landing->y}, landing->z});
    resume(world, player);
    return true;
}

}  // namespace

Point middle_of_hole(const World& world, Rect hole) {
    return hole.nearest_to(hole.centre() + Point{0, world.scaled(sole_depth)});
}

std::optional<Destination> end_of_shaft(const Map& map, const Actor& hero, Rect hole) {
    const Shaft* shaft = map.shafts.first_in(
        hole.clipped(hero.body()), [&](const Shaft& at) { return at.z == hero.z && at.to; });
    if (shaft == nullptr) return std::nullopt;
    Destination to = *shaft->to;
    if (shaft->keeps_position) to.foot = to.foot + hero.foot();
    return to;
}

void drop_in(World& world, Player& player) {
    // Pictures are gathered only from as far below the view as a load is held high.
    world.hero(player).altitude = Fixed::pixels(world.rules().lift.height + 1);
    player.air_ticks = 0;
    resume(world, player);
    set_hero_pose(world, player, Pose::jump);
}

void give_way_to(World& world, Player& player, Hazard hazard) {
    if (hazard != Hazard::fall) return begin_falling(world, player, hazard);
    player.enter(HeroState::slipping);
}

void feel_ground(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    if (hero.is_airborne() || !player.state_allows(allows::terrain)) return;
    const Ground& ground = ground_under(world, hero);
    if ((player.wants_respawn_point || world.rules().respawn != RespawnRule::entry) &&
        ground.damage <= 0 && !ground.pushes && !has_hazard(world.map(), hero.footing(), hero.z)) {
        world.progress.respawn = world.place_of(hero);
        player.wants_respawn_point = false;
    }
    if (ground.pushes)
        force_move(world, player, Heading::of(*ground.pushes).velocity(ground.push_speed));
    if (ground.hazard != Hazard::none) meet_hazard(world, player, ground.hazard);
    const Heading course =
        player.momentum.speed.raw > 0 ? player.momentum.heading : Heading::of(hero.facing);
    if (ground.damage > 0)
        deal(world, {.target = hero.id,
                     .kind = "terrain",
                     .damage = ground.damage,
                     .away = course.reversed(),
                     .reaction = world.rules().hurt.ground});
}

void step_slipping(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    const auto is_over_hole = [&] { return ground_under(world, hero).hazard == Hazard::fall; };
    if (!is_over_hole()) return resume_now(world, player);
    if (player.state_ticks < world.rules().fall.grip) {
        face_by_keys(world, player);
        walk(world, player);
        if (!is_over_hole()) return resume(world, player);
    }

    const Rect hole = world.map().terrain.rect_of(*patch_under(world, hero));
    const Point gap = middle_of_hole(world, hole) - hero.sole();
    const int beat = player.state_ticks % ticks_per_pull;
    const int step = world.scaled(1);
    const Point pull{beat == 1 ? std::clamp(gap.x, -step, step) : 0,
                     beat == 0 ? std::clamp(gap.y, -step, step) : 0};
    advance(world, world.hero_index(player), FixedPoint::pixels(pull));

    const Point left = gap - pull;
    // A wall may keep him from ever reaching the middle.
    const int longest =
        world.rules().fall.grip + ticks_per_pull * std::max(hole.width(), hole.height()) / step;
    if ((std::abs(left.x) <= step && std::abs(left.y) <= step) || player.state_ticks >= longest)
        begin_falling(world, player, Hazard::fall);
}

void step_falling(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (hero.motion_ticks > 0) {
        --hero.motion_ticks;
        return;
    }
    if (fall_through(world, player)) return;
    const Rules& rules = world.rules();
    deal(world, {.target = hero.id, .kind = "fall", .damage = rules.fall.damage, .is_fall = true});
    hero.invincible_ticks = static_cast<std::uint16_t>(rules.fall.invincible + 1);
    const Destination respawn = world.progress.respawn;
    if (const Player* partner = partner_on_firm_ground(world, player)) {
        stand_beside(world, player, *partner);
    } else if (respawn.map == world.map_index()) {
        put_hero_at(world, player, respawn);
    } else {
        world.transition = {
            .kind = Transition::Kind::fading_out, .destination = respawn, .player = player.number};
    }
    switch_to(world, player, HeroState::recovering);
}

void step_recovering(World& world, Player& player) {
    // By the second tick he has arrived, even in another map.
    if (player.state_ticks <= 2) find_firm_ground(world, player);
    set_hero_pose(world, player, Pose::idle);
    if (player.state_ticks >= world.rules().fall.frozen) resume(world, player);
}

void step_knocked_back(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (hero.motion_ticks == 0) return resume_now(world, player);
    const int spent = hero.is_airborne() ? 2 : 1;
    fly(hero, world.rules().jump.gravity, world.rules().jump.fastest_fall);
    force_move(world, player, short_of_exits(world, hero, hero.velocity));
    hero.motion_ticks = static_cast<std::uint16_t>(std::max(hero.motion_ticks - spent, 0));
    if (hero.motion_ticks == 0) resume(world, player);
}

void step_dying(World& world, Player& player) {
    const int wait = world.rules().hurt.death;
    if (world.hero(player).health > 0) return resume(world, player);  // A script has saved him.
    set_hero_pose(world, player, Pose::die);
    world.hero(player).invincible_ticks = 0;
    const std::optional<int> ticks = ticks_since_defeat(world);
    if (!ticks) {
        const bool is_due = player.state_ticks >= world.rules().party.down;
        if (const Player* partner = is_due ? partner_on_firm_ground(world, player) : nullptr)
            bring(world, player, *partner);
        return;
    }
    const bool is_asked = player.keys.pressed_any({Key::action, Key::attack});
    if (*ticks < (is_asked ? wait : 3 * wait)) return;
    world.transition = {.kind = Transition::Kind::fading_out,
                        .length = world.rules().fade,
                        .destination = world.progress.checkpoint,
                        .revives = true};
}

void revive(World& world, Player& player) {
    Actor& hero = world.hero(player);
    hero.health = world.progress.max_health;
    hero.invincible_ticks = static_cast<std::uint16_t>(world.rules().fall.invincible);
    player.boost_ticks = 0;
    resume(world, player);
}

void step_swimming(World& world, Player& player) {
    const auto& swim = world.rules().swim;
    const Ground& water = ground_under(world, world.hero(player));
    if (water.hazard != Hazard::swim) return resume_now(world, player);
    face_by_keys(world, player);
    set_hero_pose(world, player, Pose::swim);
    Fixed top_speed = walking_speed(world, player) * water.speed;
    if (player.state_ticks <= swim.entry) {
        const auto course =
            player.momentum.speed.raw > 0 ? std::optional(player.momentum.heading) : std::nullopt;
        return glide(world, player, course, water.slippery, top_speed);
    }
    if (player.keys.pressed(Key::action) && begins(world, player, Verb::dive)) {
        world.show(world.builtin().splash, world.hero(player));
        return player.enter(HeroState::diving);
    }
    if (player.stroke_ticks == 0 && player.keys.pressed_any({Key::attack, Key::jump}))
        player.stroke_ticks = swim.stroke;

    auto wanted = player.steering.heading();
    if (player.stroke_ticks > 0) {
        // The speed swells to its peak half way through, and ebbs.
        const int swell = swim.stroke + 1 - std::abs(2 * player.stroke_ticks-- - swim.stroke - 1);
        top_speed.raw +=
            static_cast<int>(std::int64_t{std::max((swim.stroke_speed - top_speed).raw, 0)} *
                             swell / (swim.stroke + 1));
        wanted = wanted.value_or(Heading::of(world.hero(player).facing));
        if (player.momentum.speed.raw == 0) player.momentum.heading = *wanted;
        player.momentum.speed = top_speed;
    }
    glide(world, player, wanted, water.slippery, top_speed);
}

void step_diving(World& world, Player& player) {
    if (ground_under(world, world.hero(player)).hazard != Hazard::swim)
        return resume_now(world, player);
    face_by_keys(world, player);
    set_hero_pose(world, player, Pose::dive);
    walk(world, player);
    if (player.state_ticks < world.rules().swim.dive && !player.keys.pressed(Key::action)) return;
    player.enter(HeroState::swimming);
    player.state_ticks = world.rules().swim.entry;
}

}  // namespace lintel
