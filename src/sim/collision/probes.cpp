#include "sim/collision/probes.hpp"

#include "sim/collision/movement.hpp"

namespace lintel {
namespace {

bool is_blocked(const World& world, const Actor& hero, Rect piece_of_core, Facing way) {
    return wall_clearance(world, hero, piece_of_core, way, probe_reach(way)) < probe_reach(way);
}

}  // namespace

bool probes_blocked(const World& world, const Actor& hero, Facing way) {
    return is_blocked(world, hero, hero.footing(), way);
}

std::optional<Facing> open_side(const World& world, const Actor& hero, Facing way) {
    const Rect core = hero.footing();
    const int overlap = std::min(world.rules().corner_slide, core.width() - 1);
    if (overlap == 0) return std::nullopt;
    const Facing first_side = is_horizontal(way) ? Facing::up : Facing::left;
    for (const Facing side : {first_side, opposite(first_side)}) {
        const Rect rest = core.clipped(core.moved(step_toward(side) * overlap));
        if (!is_blocked(world, hero, rest, way) && !probes_blocked(world, hero, side)) return side;
    }
    return std::nullopt;
}

}  // namespace lintel
