#include "sim/collision/footing.hpp"
#include "sim/objects/movers.hpp"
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
        if (other.role != Role::block || !body.overlaps(edge) || (found && index < *found)) return;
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

}  // namespace lintel
