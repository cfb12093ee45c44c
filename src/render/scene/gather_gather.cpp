#include "render/scene/gather_gather.hpp"

#include "render/scene/actor_drawer.hpp"

namespace lintel {
namespace {

constexpr ActorIndex actors_to_prefetch = 24;

/// No less than anything but the hero ever rises.
int highest_flight(const Rules& rules) {
    const auto peak = [](std::int64_t launch, int gravity) {
        return static_cast<int>(std::min<std::int64_t>(
            launch * (launch + gravity) / (2 * gravity) / Fixed::one + 1, 1024));
    };
    return std::max(peak(rules.jump.ledge_launch.raw, rules.jump.gravity.raw),
                    rules.lift.height + 1 + peak(rules.toss.launch.raw, rules.toss.gravity.raw));
}

}  // namespace

void Gatherer::gather(const World& world, Rect view, std::vector<Upright>& seen) {
    const Atlas& atlas = world.content().atlas;
    const std::vector<Scenery>& scenery = world.map().scenery;
    const auto collect = [&](std::uint32_t index) { ids_.insert(index); };
    ids_.reserve(std::max(scenery.size(), world.actor_count()));

    scenery_.clear();
    world.units().scenery_with_picture_near(view, collect);
    ids_.drain([&](std::uint32_t index) {
        const Scenery& thing = scenery[index];
        const PictureId picture = atlas.picture_at(thing.clip, world.clock);
        if (!atlas[picture].bounds.moved(thing.anchor).overlaps(view)) return;
        scenery_.push_back(
            {thing.anchor, picture, thing.foot, index, static_cast<std::int8_t>(thing.z)});
    });

    seen.clear();
    floor_.clear();
    shadows_.clear();
    Figures figures(world, view, floor_, shadows_, seen);
    auto waiting = scenery_.cbegin();
    const auto add_actor = [&](ActorIndex index) {
        while (waiting != scenery_.cend() &&
               scenery[waiting->index].serial < world.actor(index).serial) {
            seen.push_back(*waiting++);
        }
        figures.add_actor(index);
    };
    // With much of the map in view, trying everyone is quicker than asking who is there.
    if (area(view.clipped(world.map().bounds).size()) * 3 > area(world.map().bounds.size())) {
        const auto count = static_cast<ActorIndex>(world.actor_count());
        for (ActorIndex index = 0; index < count; ++index) {
            world.prefetch(std::min<ActorIndex>(index + actors_to_prefetch, count - 1));
            add_actor(index);
        }
    } else {
        // A picture may be lifted well above its foot, and a shadow may lie just outside it.
        constexpr int margin = 8;
        Rect near = view.grown(margin);
        near.bottom += highest_flight(world.rules());
        world.units().actors_with_picture_near(near, collect);
        collect(world.hero_index());
        ids_.drain(add_actor);
    }
    seen.insert(seen.end(), waiting, scenery_.cend());
    figures.add_leavings();
    floor_.insert(floor_.end(), shadows_.begin(), shadows_.end());
    seen.insert(seen.begin(), floor_.begin(), floor_.end());
}

}  // namespace lintel
