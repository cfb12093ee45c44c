#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/objects/movers.hpp"
#include "sim/player/interact.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

// He must push within this much less than a block's edges.
constexpr int edge_margin = 3;

std::optional<ActorIndex> block_ahead(const World& world) {
    const Actor& hero = world.hero();
    if (world.hero_state.steering.straight() != hero.facing) return std::nullopt;
    const Rect edge = ground_ahead(hero.body(), hero.facing, 1);
    std::optional<ActorIndex> found;
    world.units().actors_with_box_near(edge, [&](ActorIndex index) {
        const Actor& other = world.actor(index);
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

void step_walking(World& world) {
    if (world.hero().led > 0) return;
    turn_with_keys(world);
    if (try_leaping(world)) return switch_to(world, HeroMode::jumping);
    if (try_swinging(world) || try_interacting(world) || try_using_item(world) ||
        try_hopping(world) || try_pushing(world)) {
        return;
    }
    strike_pose(world, world.hero_state.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world);
}

bool try_pushing(World& world) {
    if (!block_ahead(world)) return false;
    switch_to(world, HeroMode::pushing);
    return true;
}

void step_pushing(World& world) {
    const HeroState& state = world.hero_state;
    const auto block = block_ahead(world);
    const bool has_new_key = state.ticks > 1 && state.held != state.held_before;
    if (!block || has_new_key) return switch_to(world, HeroMode::walking);
    strike_pose(world, Pose::push);
    stand(world);
    if (state.ticks < world.rules().push.delay) return;
    push_block(world, *block, world.hero().facing);
    resume(world);
}

bool try_leaping(World& world) {
    Actor& hero = world.hero();
    HeroState& state = world.hero_state;
    if (!state.pressed(Key::jump) || hero.is_airborne() || world.progress.count(Use::jump) == 0 ||
        ground_under(world, hero).hazard != Hazard::none || world.rules().jump.launch.raw == 0) {
        return false;
    }
    if (ground_under(world, hero).slippery == 0) {
        const auto wanted = state.steering.heading();
        state.momentum = {wanted.value_or(Heading{}), wanted ? default_speed(world) : Fixed{}};
    }
    hero.climb = world.rules().jump.launch;
    state.air_ticks = 0;
    world.play(BuiltinSound::jump);
    return true;
}

void step_jumping(World& world) {
    turn_with_keys(world);
    if (world.hero().health > 0 && try_swinging(world)) return;
    strike_pose(world, Pose::jump);
    if (!coast(world)) return;
    world.play(BuiltinSound::land);
    carry_on(world);
}

bool try_hopping(World& world) {
    const auto way = world.hero_state.steering.straight();
    if (!way || !try_hop(world, world.hero_index(), *way)) return false;
    switch_to(world, HeroMode::hopping);
    return true;
}

void step_hopping(World& world) {
    if (!step_hop(world, world.hero_index())) return;
    world.hero_state.momentum = {};
    resume(world);
}

}  // namespace lintel
