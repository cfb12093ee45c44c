#include "sim/collision/flood_fill.hpp"

namespace lintel {
namespace {

/// A gate that a switch or a key works is as the hero left it.
bool stays_as_left(const World& world, ActorIndex index) {
    const ActorProperties& properties = world.actors.properties(index);
    return world.actors.peek(index).kind == ActorKind::gate &&
           (properties.flag != FlagId::none || !properties.inputs.flags.empty()) &&
           !is_held_by_plate(world, properties);
}

int jump_length_of(const World& world) {
    constexpr int longest = 128;
    const Rules& rules = world.rules();
    if (world.progress.count(Use::jump) == 0 || !world.can(world.player(), Verb::jump)) return 0;
    const int ticks = ticks_in_air(rules, rules.jump.launch, rules.jump.gravity, longest);
    return std::min((rules.speed * (ticks - 1)).floor(), world.scaled(longest));
}

}  // namespace

bool can_clear(const World& world, const ActorProperties& thing) {
    const auto has_verb = [&](Use use, Verb verb) {
        return world.progress.count(use) > 0 && world.can(world.player(), verb);
    };
    return (thing.lifts && has_verb(Use::lift, Verb::lift)) ||
           (thing.cuts && has_verb(Use::sword, Verb::sword));
}

bool is_held_by_plate(const World& world, const ActorProperties& gate) {
    const std::vector<FlagId>& inputs = gate.inputs.flags;
    return !inputs.empty() && std::ranges::any_of(world.map().actors, [&](const PlacedActor& at) {
        if (at.def.kind != ActorKind::plate) return false;
        const ActorProperties& plate = world.content().properties_of(at.def);
        return !plate.stays_on && std::ranges::count(inputs, plate.flag) > 0;
    });
}

FloodFill::Goal FloodFill::goal_at(const World& world, Spot spot) {
    const int near = 2 * stride_in(world);
    const Point foot{spot.x, spot.y};
    return {foot, [=](const Actor& hero) {
                return hero.z == spot.z && Rect::pixel(foot).grown(near).contains(hero.foot());
            }};
}

FloodFill::FloodFill(const World& world, Spot from, Passes passes, Goal goal, std::size_t max_spots)
    : world_(world),
      stride_(stride_in(world)),
      passes_(passes),
      goal_(std::move(goal)),
      max_spots_(max_spots),
      heeds_hazards_(passes == Passes::nothing ||
                     (passes == Passes::hazards && !world.level.platforms.empty())),
      jump_length_(jump_length_of(world)) {
    add(from);
    while (!waiting_.empty() && !has_goal_ && !is_too_large()) {
        const Spot next = spots_[waiting_.top().second];
        waiting_.pop();
        spread_from(next);
    }
}

bool FloodFill::exceeds(const FloodFill& smaller, std::span<const Rect> ignored) const {
    return std::ranges::any_of(spots_, [&](Spot spot) {
        for (const int x : {0, -stride_, stride_}) {
            for (const int y : {0, -stride_, stride_}) {
                if (smaller.seen_.contains(key_of({spot.x + x, spot.y + y, spot.z}))) return false;
            }
        }
        const Actor hero = hero_at(spot);
        return !has_hazard(world_.map(), hero.body(), spot.z) && has_room(world_, hero) &&
               std::ranges::none_of(ignored, [&](Rect area) { return area.overlaps(hero.body()); });
    });
}

std::optional<Spot> FloodFill::firm_spot_nearest(Point to) const {
    const Map& map = world_.map();
    std::optional<Spot> best;
    std::int64_t to_beat = std::numeric_limits<std::int64_t>::max();
    for (const Spot spot : spots_) {
        if (squared_distance({spot.x, spot.y}, to) >= to_beat) continue;
        Actor hero = hero_at(spot);
        hero.flies = false;
        if (has_hazard(map, hero.body(), spot.z) || ground_under(world_, hero).pushes ||
            platform_under(world_, hero) || !has_room(world_, hero, Obstacles::resting) ||
            map.doors.first_in(hero.body(), [](const Door&) { return true; }) != nullptr)
            continue;
        best = spot;
        to_beat = squared_distance(hero.foot(), to);
    }
    return best;
}

std::uint64_t FloodFill::key_of(Spot spot) const {
    const auto cell = [&](int pixel) {
        return static_cast<std::uint64_t>(pixel + 4 * farthest_pixel) / stride_;
    };
    return cell(spot.x) << 36U | cell(spot.y) << 8U | static_cast<std::uint8_t>(spot.z);
}

bool FloodFill::is_in_the_way(ActorIndex index) const {
    const Actor& thing = world_.actors.peek(index);
    const ActorProperties& properties = world_.actors.properties(index);
    const bool stands = thing.is(trait::furniture) ||
                        (thing.kind == ActorKind::npc && thing.behavior == Behavior::stand);
    if (!thing.solid || !stands || passes_ == Passes::all_but_walls ||
        (goal_.will_open && goal_.will_open(index)))
        return false;
    if (passes_ == Passes::what_resets) return stays_as_left(world_, index);
    if (passes_ == Passes::what_can_be_redone &&
        (thing.kind == ActorKind::block ||
         (thing.kind == ActorKind::pot && world_.progress.count(Use::bomb) > 0) ||
         (thing.kind == ActorKind::gate && is_held_by_plate(world_, properties))))
        return false;
    return !can_clear(world_, properties);
}

bool FloodFill::meets_a_thing(const Actor& from, const Actor& to) const {
    const Rect swept = from.body().united(to.body());
    bool found = false;
    const auto meet = [&](ActorIndex index) {
        const Actor& thing = world_.actors.peek(index);
        found = found || (thing.body().overlaps(swept) && !thing.body().overlaps(from.body()) &&
                          are_level(world_.map(), to, thing) && is_in_the_way(index));
    };
    world_.actors.furniture().for_each_in(swept, [&](ActorIndex index, Rect) { meet(index); });
    world_.actors.units().solid_actors_near(swept, meet);
    return found;
}

bool FloodFill::is_barred_ground(const Actor& hero) const {
    return heeds_hazards_ && !hero.flies && is_over_peril(world_, hero) &&
           !(goal_.can_ride && goal_.can_ride(hero));
}

void FloodFill::add(Spot spot) {
    if (!seen_.insert(key_of(spot)).second) return;
    waiting_.emplace(goal_.is_met ? squared_distance({spot.x, spot.y}, goal_.near) : 0,
                     spots_.size());
    spots_.push_back(spot);
    has_goal_ = has_goal_ || (goal_.is_met && goal_.is_met(hero_at(spot)));
}

void FloodFill::spread_from(Spot spot) {
    const Map& map = world_.map();
    const Actor hero = hero_at(spot);
    if (!map.bounds.contains(hero.footing().centre())) {
        has_exit_ = true;
        return;
    }
    map.doors.for_each_in(hero.footing().grown(stride_), [&](const Door& door) {
        if (!door.to || door.z != spot.z || !would_open(world_, door)) return;
        if (door.to->map == world_.map_index())
            return add({door.to->foot.x, door.to->foot.y, door.to->z});
        has_exit_ = true;
    });
    for (const Facing way : all_facings) {
        const Reach reach = reach_of(world_, hero, way, stride_, Obstacles::walls);
        if (reach.pixels == 0) {
            const Actor landed = moved_by(hero, way, plan_hop(world_, hero, way).value_or(reach));
            if (!is_barred_ground(landed)) add(landed.spot());
            continue;
        }
        const Actor there = moved_by(hero, way, reach);
        if (meets_a_thing(hero, there)) continue;
        if (is_barred_ground(there)) {
            jump_from(hero, way);
            continue;
        }
        // Hops and narrow gaps are found from right against a wall, in a cell seen already.
        if (reach.pixels < stride_ &&
            touched_.insert(key_of(there.spot()) * 4 + static_cast<unsigned>(way)).second)
            seen_.erase(key_of(there.spot()));
        add(there.spot());
    }
}

void FloodFill::jump_from(const Actor& hero, Facing way) {
    if (jump_length_ == 0) return;
    const Actor landed =
        moved_by(hero, way, reach_of(world_, hero, way, jump_length_, Obstacles::furniture));
    if (!is_barred_ground(landed)) add(landed.spot());
}

}  // namespace lintel
