// Changing state, and the states of walking, pushing, jumping and hopping.
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

void step_state(World& world, Player& player) {
    ++player.state_ticks;
    state_logic[player.state].step(world, player);
}

/// Puts the hero beside a door that lies in a wall: on through it, if there is room on that side.
bool step_out_of(World& world, Player& player, Rect doorway) {
    if (doorway.empty()) return false;
    Actor& hero = world.hero(player);
    for (const Facing way : {hero.facing, opposite(hero.facing), clockwise(hero.facing),
                             opposite(clockwise(hero.facing))}) {
        Actor there = shifted(hero, doorway.centre() - hero.body().centre());
        there = shifted(there, step_toward(way) * -gap_between(doorway, there.body(), way));
        if (!has_room(world, there)) continue;
        world.actors.place(world.hero_index(player), there.position);
        hero.facing = way;
        return true;
    }
    return false;
}

// His middle must be at least this many pixels in from a block's corners.
constexpr int edge_margin = 3;

std::optional<ActorIndex> block_ahead(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    if (player.steering.straight() != hero.facing) return std::nullopt;
    const Rect edge = ground_ahead(hero.body(), hero.facing, 1);
    const int margin = world.scaled(edge_margin);
    std::optional<ActorIndex> found;
    // Of several, the newest.
    world.actors.for_each_in(edge, [&](ActorIndex index) {
        const Actor& other = world.actors.peek(index);
        if (other.kind != ActorKind::block) return;
        const Rect body = other.body();
        const Point from_corner = body.nearest_to(edge.centre()) - body.corner();
        const int along = is_horizontal(hero.facing) ? from_corner.y : from_corner.x;
        const int side = is_horizontal(hero.facing) ? body.height() : body.width();
        if (other.motion == Motion::free && along >= margin && along <= side - margin &&
            has_line_to(world, hero, other)) {
            found = index;
        }
    });
    return found;
}

}  // namespace

void step_hero(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (hero.scripted_ticks > 0) --hero.scripted_ticks;
    step_state(world, player);
    feel_ground(world, player);
    if (player.boost_ticks > 0) --player.boost_ticks;
    hold_load(world, player);
}

void switch_to(World& world, Player& player, HeroState state) {
    player.enter(state);
    step_state(world, player);
}

void resume(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    if (hero.is_airborne()) return player.enter(HeroState::jumping);
    if (hero.health > 0)
        return player.enter(player.load ? HeroState::carrying : HeroState::walking);
    world.play(BuiltinSound::die);
    player.enter(HeroState::dying);
    world.emit({ticks_since_defeat(world) ? EventKind::died : EventKind::down, hero});
}

void resume_now(World& world, Player& player) {
    resume(world, player);
    step_state(world, player);
}

void arrive(World& world, Player& player) {
    if (player.state != HeroState::carrying && player.state != HeroState::following)
        drop_load(world, player);
    resume(world, player);
    set_hero_pose(world, player, player.load ? Pose::carry : Pose::idle);
}

void put_hero_at(World& world, Player& player, const Destination& destination) {
    const ActorIndex index = world.hero_index(player);
    Actor& hero = world.hero(player);
    const Actor before = hero;
    world.actors.place(index, FixedPoint::pixels(destination.foot));
    hero.z = destination.z;
    hero.facing = destination.facing.value_or(hero.facing);
    hero.altitude = hero.climb = {};
    if (!has_room(world, hero) && !step_out_of(world, player, destination.doorway)) {
        const auto spot = nearest_free_spot(world, hero, hero_search_radius);
        world.actors.place(index, spot ? FixedPoint::pixels(*spot) : before.position);
        if (!spot) hero.z = before.z;
    }
    player.momentum = {};
    player.body_before = hero.body();
    player.arrived_facing = hero.facing;
    if (!player.is_present) return;
    if (world.has_party()) world.level.placed_player = player.number;
    const Rect room = room_at(world, hero.footing().centre());
    // The enemies that he leaves stand still from this very tick.
    if (std::exchange(world.level.camera_bounds, room) != room) world.actors.end_all_runs();
    hold_load(world, player);
}

void step_walking(World& world, Player& player) {
    if (world.hero(player).scripted_ticks > 0) return;
    face_by_keys(world, player);
    for (const auto try_verb : verbs) {
        if (try_verb(world, player)) return;
    }
    set_hero_pose(world, player, player.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world, player);
}

bool begins(World& world, const Player& player, Verb verb, const Actor* thing) {
    if (!world.can(player, verb)) return false;
    if (!world.replaced_verbs.has(verb)) return true;
    world.emit({.kind = EventKind::verb,
                .actor = thing != nullptr ? *thing : world.hero(player),
                .word = std::string(verb_table[verb].name)});
    return false;
}

void step_acting(World& world, Player& player) {
    const OwnState& own = player.own;
    if (world.hero(player).scripted_ticks > 0) return;
    if (own.turns) face_by_keys(world, player);
    if ((own.has_sword && try_swinging(world, player)) ||
        (own.has_items && try_using_item(world, player)))
        return;
    set_hero_pose(world, player, own.walks && !player.steering.is_idle() ? Pose::walk : Pose::idle);
    if (own.walks) return walk(world, player);
    // Only ice and the end of a jump still carry him.
    if (player.state_allows(allows::terrain) || world.hero(player).is_airborne())
        stand(world, player);
}

bool try_pushing(World& world, Player& player) {
    if (!world.can(player, Verb::push) || !block_ahead(world, player)) return false;
    switch_to(world, player, HeroState::pushing);
    return true;
}

void step_pushing(World& world, Player& player) {
    const auto block = block_ahead(world, player);
    const bool has_new_key = player.state_ticks > 1 && player.keys.has_changed();
    if (!block || has_new_key) return switch_to(world, player, HeroState::walking);
    set_hero_pose(world, player, Pose::push);
    stand(world, player);
    if (player.state_ticks < world.rules().push.delay) return;
    if (begins(world, player, Verb::push, &world.actors[*block]))
        push_block(world, *block, world.hero(player).facing);
    resume(world, player);
}

bool try_leaving_ground(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (!player.keys.pressed(Key::jump) || hero.is_airborne() ||
        world.progress.count(Use::jump) == 0 || ground_under(world, hero).hazard != Hazard::none ||
        world.rules().jump.launch.raw == 0 || !begins(world, player, Verb::jump)) {
        return false;
    }
    if (ground_under(world, hero).slippery == 0) {
        const auto wanted = player.steering.heading();
        player.momentum = {wanted.value_or(Heading{}),
                           wanted ? default_speed(world, player) : Fixed{}};
    }
    hero.climb = world.rules().jump.launch;
    player.air_ticks = 0;
    world.play(BuiltinSound::jump);
    return true;
}

bool try_jumping(World& world, Player& player) {
    if (!try_leaving_ground(world, player)) return false;
    switch_to(world, player, HeroState::jumping);
    return true;
}

void step_jumping(World& world, Player& player) {
    face_by_keys(world, player);
    if (world.hero(player).health > 0 && try_swinging(world, player)) return;
    set_hero_pose(world, player, Pose::jump);
    if (!step_in_air(world, player)) return;
    world.play(BuiltinSound::land);
    resume_now(world, player);
}

bool try_hopping(World& world, Player& player) {
    const auto way = player.steering.straight();
    if (!way || !plan_hop(world, world.hero(player), *way) || !begins(world, player, Verb::hop) ||
        !try_hop(world, world.hero_index(player), *way))
        return false;
    world.play(BuiltinSound::jump);
    switch_to(world, player, HeroState::hopping);
    return true;
}

void step_hopping(World& world, Player& player) {
    if (!step_hop(world, world.hero_index(player))) return;
    player.momentum = {};
    resume(world, player);
}

}  // namespace lintel
