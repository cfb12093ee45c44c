#include "sim/step.hpp"

#include "sim/behaviors.hpp"
#include "sim/hero.hpp"

namespace lintel {

void step(World& world, Keys keys) {
    ++world.tick;
    step_hero(world, keys);
    step_behaviors(world);
}

}  // namespace lintel
