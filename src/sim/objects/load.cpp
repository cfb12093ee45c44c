#include "sim/objects/load.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/movement.hpp"
#include "sim/objects/combat.hpp"

namespace lintel {

bool part_from(const World& world, const Actor& owner, Actor& missile) {
    const Map& map = world.map();
    missile.z = footing_at(map, owner.footing(), owner.z, missile.footing().centre()).z;
    return is_clear_of_walls(map, missile.footing(), missile.z);
}

std::optional<ActorIndex> load_of(const World& world, const Player& player) {
    const auto& load = player.load;
    const auto index = load ? world.actors.find(*load) : std::nullopt;
    return index && world.actors[*index].motion == Motion::carried ? index : std::nullopt;
}

void hold_load(World& world, Player& player) {
    const auto index = load_of(world, player);
    if (!index) return;
    world.actors.place(*index, world.hero(player).position);
    world.actors[*index].z = world.hero(player).z;
}

void let_fly(World& world, Player& player, ActorIndex load, std::optional<Facing> way) {
    Actor& thrown = world.actors[load];
    const auto& toss = world.rules().toss;
    thrown.motion = Motion::thrown;
    thrown.velocity = way ? Heading::of(*way).velocity(toss.speed) : FixedPoint{};
    thrown.climb = way ? toss.launch : Fixed{};
    thrown.facing = world.hero(player).facing;
    if (!part_from(world, world.hero(player), thrown))
        return destroy(world, load, world.actors.properties(load).debris);
    if (!way) return;
    world.play(BuiltinSound::toss);
    advance(world, load, *way, Fixed::pixels(1));
}

void drop_load(World& world, Player& player) {
    hold_load(world, player);
    if (const auto index = load_of(world, player)) let_fly(world, player, *index, std::nullopt);
    player.load.reset();
}

}  // namespace lintel
