#include <cstdlib>
#include "sim/collision/ground.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

constexpr int ticks_per_pull = 4;
// From his sole to the middle of his sprite, which is what the hole pulls in.
constexpr int sole_depth = 5;

}  // namespace

void step_slipping(World& world) {
    const HeroState& state = world.hero_state;
    const Actor& hero = world.hero();
    const auto is_over_hole = [&] { return ground_under(world, hero).hazard == Hazard::fall; };
    if (!is_over_hole()) return carry_on(world);
    if (state.ticks < world.rules().fall.grip) {
        turn_with_keys(world);
        walk(world);
        if (!is_over_hole()) return resume(world);
    }

    const Rect hole = world.map().terrain.rect_of(*patch_under(world, hero));
    const Point gap = hole.nearest_to(hole.centre() + Point{0, sole_depth}) - hero.sole();
    const int beat = state.ticks % ticks_per_pull;
    const Point pull{beat == 1 ? sign_of(gap.x) : 0, beat == 0 ? sign_of(gap.y) : 0};
    advance(world, world.hero_index(), FixedPoint::pixels(pull));

    const Point left = gap - pull;
    // A wall may keep him from ever reaching the middle.
    const int longest =
        world.rules().fall.grip + ticks_per_pull * std::max(hole.width(), hole.height());
    if ((std::abs(left.x) <= 1 && std::abs(left.y) <= 1) || state.ticks >= longest)
        begin_falling(world, Hazard::fall);
}

}  // namespace lintel
