#include "sim/collision/flood_fill.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

/// Whether a gate is one that he is meant to open, and can without the item.
bool opens_without(const World& world, ActorIndex index, ItemId item) {
    const ActorProperties& gate = world.actors.properties(index);
    return world.actors.peek(index).kind == ActorKind::gate && !gate.starts_on &&
           (gate.key != ItemId::none ? gate.key != item : !gate.inputs.flags.empty());
}

/// Moves a pickup to the nearest ground that the hero can walk to, unless he can get to it in time.
void bring_within_reach(World& world, ActorIndex index) {
    const Actor pickup = world.actors[index];
    const bool is_safe = !is_over_peril(world, pickup);
    const auto touches_it = [&](const Actor& hero) {
        return is_safe && hero.body().overlaps(pickup.body()) && has_line_to(world, hero, pickup);
    };
    const Spot hero = world.hero().spot();
    const FloodFill fill(world, hero, Passes::nothing, {pickup.foot(), touches_it},
                         FloodFill::quick);
    if (fill.has_goal()) return;
    const auto can_get = [&](Spot from, FloodFill::Goal goal) {
        goal.will_open = [&](ActorIndex gate) { return opens_without(world, gate, pickup.item); };
        goal.can_ride = [&](const Actor& rider) { return is_on_a_route(world, rider); };
        const FloodFill later(world, from, Passes::nothing, std::move(goal), FloodFill::quick);
        return later.is_too_large() ? std::nullopt : std::optional(later.has_goal());
    };
    // From the pickup's end, the search may be short enough to finish.
    if (is_safe) {
        const std::optional<bool> from_here = can_get(hero, {pickup.foot(), touches_it});
        if (from_here ? *from_here
                      : can_get(pickup.spot(), FloodFill::goal_at(world, hero)) != false)
            return;
    }
    const Spot spot = fill.firm_spot_nearest(pickup.foot()).value_or(hero);
    world.show(world.builtin().puff, pickup);
    world.actors[index].z = spot.z;
    world.actors.place(index, FixedPoint::pixels({spot.x, spot.y}));
    world.show(world.builtin().spark, world.actors[index]);
}

}  // namespace

void watch_pickup(World& world, ActorId pickup) {
    std::vector<WatchedPickup>& watched = world.level.watched;
    if (std::ranges::find(watched, pickup, &WatchedPickup::id) == watched.end())
        watched.push_back({pickup});
}

void watch_if_in_peril(World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    if (actor.kind != ActorKind::pickup || !is_over_peril(world, actor) ||
        !holds_key_item(world, index))
        return;
    watch_pickup(world, actor.id);
    std::ranges::find(world.level.watched, actor.id, &WatchedPickup::id)->judged_at.reset();
}

void judge_pickups_again(World& world) {
    for (WatchedPickup& watched : world.level.watched) {
        const auto index = world.actors.find(watched.id);
        if (index && body_in_the_way(world, world.actors.peek(*index),
                                     world.actors.peek(*index).body(), Obstacles::furniture))
            watched.judged_at.reset();
    }
}

void fetch_lost_pickups(World& world) {
    std::erase_if(world.level.watched,
                  [&](const WatchedPickup& at) { return !world.actors.find(at.id); });
    // From the air or from a platform, there is no telling where he will be able to walk.
    const Actor& hero = world.hero();
    const bool can_judge = !hero.is_airborne() && world.player().state_allows(allows::contact) &&
                           !is_over_peril(world, hero);
    for (WatchedPickup& watched : world.level.watched) {
        const ActorIndex index = *world.actors.find(watched.id);
        const Actor& pickup = world.actors.peek(index);
        const bool is_at_rest = std::exchange(watched.foot, pickup.foot()) == pickup.foot();
        const bool is_due = !watched.judged_at || (watched.judged_at != pickup.foot() &&
                                                   (is_at_rest || is_over_peril(world, pickup)));
        if (!can_judge || !is_due || pickup.hidden) continue;
        bring_within_reach(world, index);
        watched.judged_at = watched.foot = pickup.foot();
    }
}

}  // namespace lintel
