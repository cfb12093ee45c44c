#include "sim/behaviors.hpp"

#include "core/random.hpp"
#include "sim/movement.hpp"

namespace lintel {
namespace {

constexpr Fixed march_speed = Fixed::pixels(1);
constexpr Fixed wander_speed{Fixed::one / 2};

// Ticks that a wanderer spends on each walk or rest.
constexpr int shortest_spell = 32;
constexpr int longest_spell = 96;

void march(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    actor.take_pose(Pose::walk, world.tick);
    if (!advance(world, index, actor.facing, march_speed)) actor.facing = clockwise(actor.facing);
}

/// Seeded by where and when, so that no actor's luck depends on what else is on the map.
Random luck_of(const World& world, const Actor& actor) {
    Random luck(static_cast<std::uint64_t>(world.rules().seed) << 32U | world.tick);
    for (const int ingredient : {actor.position.x.raw, actor.position.y.raw}) {
        luck = Random(luck.next() ^ static_cast<std::uint32_t>(ingredient));
    }
    return luck;
}

/// The first open way, clockwise from a random one.
Facing pick_way(const World& world, ActorIndex index, Random& luck) {
    Facing way = all_facings[luck.between(0, 3)];
    for (int turns = 0; turns < 4 && clearance(world, index, way, 1) == 0; ++turns) {
        way = clockwise(way);
    }
    return way;
}

void wander(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    if (actor.timer == 0) {
        Random luck = luck_of(world, actor);
        actor.timer = static_cast<std::uint16_t>(luck.between(shortest_spell, longest_spell));
        actor.take_pose(actor.pose == Pose::idle ? Pose::walk : Pose::idle, world.tick);
        if (actor.pose == Pose::walk) actor.facing = pick_way(world, index, luck);
    }
    --actor.timer;
    if (actor.pose == Pose::walk && !advance(world, index, actor.facing, wander_speed)) {
        actor.timer = 0;
    }
}

}  // namespace

void step_behaviors(World& world) {
    for (const ActorIndex index : world.awake()) {
        switch (world.actors()[index].behavior) {
            case Behavior::march: march(world, index); break;
            case Behavior::wander: wander(world, index); break;
            case Behavior::stand: break;
        }
    }
}

}  // namespace lintel
