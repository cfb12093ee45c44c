#include "sim/ai/pathfinder_wayfinder.hpp"

#include "sim/world.hpp"

namespace lintel {
namespace {

constexpr int near_steps = 1024;
// In ticks. A chaser asks again well within `patience`.
constexpr std::uint32_t patience = 128;
constexpr std::uint32_t shortest_round = 16;
constexpr std::uint32_t longest_rest = 128;
// A round is followed by a rest, so that small searches average no more steps a tick than this.
constexpr int usual_steps = 32;

}  // namespace

void Wayfinder::refresh(const World& world, const Actor& walker, Search& search) {
    const Actor& hero = world.hero();
    const bool has_moved = squared_distance(hero.foot(), {search.hero.x, search.hero.y}) > 4 * 4 ||
                           hero.z != search.hero.z;
    // Even with the hero still, a gate may have opened.
    const std::uint32_t wait =
        has_moved ? std::clamp<std::uint32_t>(search.flood.steps_this_round() / usual_steps,
                                              shortest_round, longest_rest)
                  : longest_rest;
    if (search.flood.round() > 0 && world.clock - search.began < wait) return;
    search.flood.restart(world, walker);
    search.began = world.clock;
    search.hero = {hero.foot().x, hero.foot().y, hero.z};
}

int Wayfinder::serve(const World& world, Trail& trail, int budget) {
    Flood& near = trail.near.flood;
    Flood& far = trail.far.flood;
    if (near.is_exhausted() || near.steps_this_round() >= near_steps) {
        trail.is_all_near = near.round() > 0 && near.is_exhausted() && near.steps_this_round() > 0;
        refresh(world, trail.walker, trail.near);
    }
    const bool wants_far = !trail.is_all_near && trail.asked_from_afar &&
                           world.clock - *trail.asked_from_afar < patience;
    const int share =
        std::min(near_steps - near.steps_this_round(), wants_far ? (budget + 1) / 2 : budget);
    const int taken = near.spread(world, trail.walker, share);
    if (!wants_far) return taken;

    const bool has_reached_all =
        world.clock - std::max(trail.missed, trail.far.began) > 2 * shortest_round;
    if (far.is_exhausted() || has_reached_all) refresh(world, trail.walker, trail.far);
    return taken + far.spread(world, trail.walker, budget - taken);
}

void Wayfinder::search(const World& world) {
    for (std::size_t tried = 0; tried < trails_.size(); ++tried) {
        Trail& trail = trails_[turn_++ % trails_.size()];
        if (world.clock - trail.asked >= patience) continue;
        work_done_ += serve(world, trail, world.rules().chase_budget);
        return;
    }
}

std::optional<Leg> Wayfinder::next_leg(const World& world, const Actor& actor) {
    auto trail = std::find_if(trails_.begin(), trails_.end(), [&](const Trail& at) {
        return at.walker.box == actor.box && at.walker.solid == actor.solid &&
               at.walker.flies == actor.flies;
    });
    if (trail == trails_.end()) trail = trails_.insert(trails_.end(), Trail{.walker = actor});
    trail->asked = world.clock;

    const Flood& near = trail->near.flood;
    if (auto leg = near.leg_for(world, actor, std::max(near.round(), 2U) - 1)) return leg;
    trail->asked_from_afar = world.clock;
    const auto leg = trail->far.flood.leg_for(world, actor, 1);
    if (!leg || leg->round != trail->far.flood.round()) trail->missed = world.clock;
    return leg;
}

}  // namespace lintel
