#include "check/reachability/space/blocks.hpp"

#include <set>
#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/collision/movement.hpp"

namespace lintel::check {
namespace {

std::optional<Actor> pushed(const MapModel& model, Actor block, Facing way) {
    // Wherever he stands to push, he covers some of this.
    const Rect behind = ground_ahead(block.body(), opposite(way), 4);
    const Facing side = clockwise(way);
    const int length = is_horizontal(way) ? block.box.width : block.box.height;
    const int breadth = is_horizontal(way) ? block.box.height : block.box.width;
    bool has_foothold = !model.map().bounds.contains(behind) && !model.neighbours.empty();
    for (int along = 0; along < breadth && !has_foothold; ++along) {
        const Rect line =
            ground_ahead(behind, opposite(side), 1).moved(step_toward(side) * (along + 1));
        has_foothold = stairs_under(model.map(), line.grown(1), block.z) != nullptr ||
                       !model.map().floors[block.z].blocks(line);
    }
    if (!has_foothold) return std::nullopt;

    block.solid = false;  // So that the hero, who is nowhere in particular, does not stop it.
    Reach reach = reach_of(model.world, block, way, length, Obstacles::furniture);
    if (const auto landing = plan_hop(model.world, block, way)) {
        reach = {landing->distance, landing->z};
    } else if (reach.pixels < length) {
        return std::nullopt;
    }
    block.z = reach.z;
    return shifted(block, step_toward(way) * reach.pixels);
}

}  // namespace

bool can_be_pushed(const MapModel& model, const Actor& block) {
    return std::any_of(all_facings.begin(), all_facings.end(),
                       [&](Facing way) { return pushed(model, block, way).has_value(); });
}

std::vector<std::size_t> plates_within_reach(const MapModel& model, const Actor& block,
                                             const std::vector<std::size_t>& plates,
                                             Budget& steps) {
    constexpr std::size_t max_spots = 4096;
    std::set<std::size_t> found;
    std::set<std::tuple<int, int, int>> seen{{block.foot().x, block.foot().y, block.z}};
    std::vector<Actor> waiting{block};
    while (!waiting.empty() && found.size() < plates.size()) {
        const Actor now = waiting.back();
        waiting.pop_back();
        steps.spend(300 + std::ssize(plates));
        for (const std::size_t plate : plates) {
            if (model.things[plate].z == now.z &&
                model.things[plate].body().contains(now.body().centre()))
                found.insert(plate);
        }
        // What carries it may leave it anywhere.
        const Ground& ground = ground_under(model.world, now);
        if (seen.size() > max_spots || ground.pushes) return plates;
        if (ground.hazard != Hazard::none) {
            if (model.has_platforms) return plates;
            continue;
        }
        for (const Facing way : all_facings) {
            const auto next = pushed(model, now, way);
            if (next && seen.emplace(next->foot().x, next->foot().y, next->z).second)
                waiting.push_back(*next);
        }
    }
    return {found.begin(), found.end()};
}

}  // namespace lintel::check
