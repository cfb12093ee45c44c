#include "sim/collision/ledges.hpp"
#include "sim/player/states.hpp"

namespace lintel {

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
