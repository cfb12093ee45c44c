#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

// He must push within this much less than a block's edges.
constexpr int edge_margin = 3;

std::optional<ActorIndex> block_ahead(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    if (player.steering.straight() != hero.facing) return std::nullopt;
    const Rect edge = ground_ahead(hero.body(), hero.facing, 1);
    std::optional<ActorIndex> found;
    world.actors.units().actors_with_box_near(edge, [&](ActorIndex index) {
        const Actor& other = world.actors[index];
        const Rect body = other.body();
        // Of several, the newest.
        if (other.kind != ActorKind::block || !body.overlaps(edge) || (found && index < *found))
            return;
        const Point middle = body.nearest_to(edge.centre());
        const Point from_corner = middle - body.corner();
        const int along = is_horizontal(hero.facing) ? from_corner.y : from_corner.x;
        const int side = is_horizontal(hero.facing) ? body.height() : body.width();
        if (other.motion == Motion::free && along >= edge_margin && along <= side - edge_margin &&
            are_level(world.map(), hero, other)) {
            found = index;
        }
    });
    return found;
}

}  // namespace

void step_walking(World& world, Player& player) {
    if (world.hero(player).scripted_ticks > 0) return;
    face_by_keys(world, player);
    for (const auto try_verb : verbs) {
        if (try_verb(world, player)) return;
    }
    set_hero_pose(world, player, player.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world, player);
}

bool try_pushing(World& world, Player& player) {
    if (!block_ahead(world, player)) return false;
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
    push_block(world, *block, world.hero(player).facing);
    resume(world, player);
}

bool try_leaving_ground(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (!player.keys.pressed(Key::jump) || hero.is_airborne() ||
        world.progress.count(Use::jump) == 0 || ground_under(world, hero).hazard != Hazard::none ||
        world.rules().jump.launch.raw == 0) {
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
    if (!coast(world, player)) return;
    world.play(BuiltinSound::land);
    resume_now(world, player);
}

bool try_hopping(World& world, Player& player) {
    const auto way = player.steering.straight();
    if (!way || !try_hop(world, world.hero_index(player), *way)) return false;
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
