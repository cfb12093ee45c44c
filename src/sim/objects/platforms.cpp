#include "sim/objects/kind_logic.hpp"

namespace lintel {
namespace {

constexpr Fixed default_platform_speed{Fixed::one / 2};

bool stands_on(const Actor& actor, const Actor& platform) {
    return actor.z == platform.z && platform.body().contains(actor.sole());
}

bool is_under_way(const World& world, ActorIndex platform) {
    const ActorProperties& properties = world.actors.properties(platform);
    return !properties.path.empty() && world.progress.enables(properties.inputs);
}

/// A chest or a gate that stands on the ground is not swept away by a platform that passes beneath.
bool is_fixed_to(const World& world, const Actor& fixture, const Actor& platform) {
    const ActorDef* placed = world.map().placed(fixture.id);
    const ActorDef* placed_platform = world.map().placed(platform.id);
    if (placed != nullptr && placed->position == fixture.position)
        return placed_platform != nullptr && stands_on({*placed}, {*placed_platform});
    const auto grounded = world.level.grounded.find(fixture.id);
    return grounded == world.level.grounded.end() || grounded->second != fixture.foot();
}

bool is_put_by_script(const World& world, const Actor& actor) {
    if (actor.is(trait::rides_platforms) || actor.flies || actor.kind == ActorKind::platform)
        return false;
    const ActorDef* placed = world.map().placed(actor.id);
    return placed == nullptr || placed->position != actor.position;
}

bool rides(const World& world, const Actor& actor, ActorIndex index) {
    const Actor& platform = world.actors.peek(index);
    if (actor.kind == ActorKind::platform || actor.flies || actor.is_airborne() ||
        actor.motion == Motion::hopping || !stands_on(actor, platform))
        return false;
    if (actor.kind == ActorKind::hero && !world.player_of(actor).state_allows(allows::contact))
        return false;
    // Where platforms overlap, only one carries it.
    const ActorIndex oldest = platform_under(world, actor).value_or(index);
    if (oldest != index && is_under_way(world, oldest) &&
        world.actors.peek(oldest).think_ticks == 0)
        return false;
    return actor.is(trait::rides_platforms) || is_fixed_to(world, actor, platform);
}

/// Those in front go first, so that no rider is held back by another.
void carry_all(World& world, std::span<ActorIndex> riders, Facing way) {
    std::ranges::sort(riders, {}, [&](ActorIndex rider) {
        const Point middle = std::as_const(world.actors)[rider].body().centre();
        return std::pair(-extent_toward(middle, way), rider);
    });
    for (const ActorIndex rider : riders) {
        const Actor& actor = world.actors[rider];
        if (actor.is(trait::rides_platforms)) {
            carry(world, rider, way);
        } else {
            world.actors.place(rider, shifted(actor, step_toward(way)).position);
        }
    }
}

void move_platform(World& world, ActorIndex index, Point step) {
    const Actor& platform = world.actors[index];
    std::vector<ActorIndex>& riders = world.riders;
    const Actor next = shifted(platform, step);
    world.actors.for_each_in(platform.body().united(next.body()), [&](ActorIndex other) {
        const Actor actor = std::as_const(world.actors)[other];
        if (rides(world, actor, index)) {
            riders.push_back(other);
        } else if (is_put_by_script(world, actor) && stands_on(actor, next) &&
                   !platform_under(world, actor)) {
            world.level.grounded[actor.id] = actor.foot();
        }
    });
    for (const Point axis : {Point{step.x, 0}, Point{0, step.y}}) {
        if (axis != Point{}) carry_all(world, riders, facing_toward(axis));
    }
    world.actors.place(index, platform.position + FixedPoint::pixels(step));
    for (const ActorIndex rider : riders) {
        if (!stands_on(world.actors[rider], platform)) lose_footing(world, rider);
    }
    riders.clear();
}

}  // namespace

// Walls do not stop a platform, but they stop those who ride it.
bool step_platform(World& world, ActorIndex index) {
    Actor& platform = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (!is_under_way(world, index)) return false;
    if (platform.goal != properties.path[platform.waypoint]) {
        platform.origin = platform.foot();
        platform.goal = properties.path[platform.waypoint];
    }
    if (platform.think_ticks > 0) {
        --platform.think_ticks;
        return true;
    }
    step_toward_goal(
        platform, properties.speed.value_or(world.scaled(default_platform_speed)),
        [&](Point at) { return step_along(platform.origin, platform.goal, at); },
        [&](Point step) {
            move_platform(world, index, step);
            return true;
        });
    if (platform.foot() == platform.goal) take_next_point(platform, properties);
    return true;
}

bool is_on_a_route(const World& world, const Actor& actor) {
    return std::ranges::any_of(world.level.platforms, [&](ActorId id) {
        const auto index = world.actors.find(id);
        if (!index || world.actors.peek(*index).z != actor.z) return false;
        const Actor& platform = world.actors.peek(*index);
        const ActorProperties& properties = world.actors.properties(*index);
        const auto body_at = [&](Point foot) { return Rect::standing_on(foot, platform.box); };
        const std::vector<Point>& path = properties.path;
        for (std::size_t leg = properties.path_loops ? 0 : 1; leg < path.size(); ++leg) {
            const Point from = path[(leg + path.size() - 1) % path.size()];
            if (body_at(from).united(body_at(path[leg])).contains(actor.sole())) return true;
        }
        return stands_on(actor, platform);
    });
}

void catch_up_with_platform(World& world, ActorIndex index) {
    const Actor& thing = world.actors[index];
    const ActorDef* placed = world.map().placed(thing.id);
    if (placed == nullptr || placed->position != thing.position || thing.flies) return;
    for (const ActorId id : world.level.platforms) {
        if (world.map().placed(id) == nullptr) continue;
        const Actor start{*world.map().placed(id)};
        const auto platform = world.actors.find(id);
        if (!platform || !stands_on(thing, start)) continue;
        const Point gone = world.actors.peek(*platform).foot() - start.foot();
        return world.actors.place(index, shifted(thing, gone).position);
    }
}

}  // namespace lintel
