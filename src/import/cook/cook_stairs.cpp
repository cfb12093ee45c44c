#include "import/cook/cook_stairs.hpp"

namespace lintel {

void cook_stairs(const PlacedObject& placed, std::vector<Decal>& flat) {
    if (placed.object.tile && placed.is_shown())
        flat.push_back({placed.position.floor(), placed.whole_tile()});
    Stairs stairs{.area = placed.extent.rounded(), .z = placed.traits.z()};
    stairs.top_z = placed.traits.number("top_z", lowest_z, highest_z).value_or(stairs.z + 1);
    stairs.rises = placed.traits.choice<Facing>("rises", facing_names).value_or(Facing::up);
    if (stairs.area.empty())
        return placed.warn("these stairs have no size, and are left out; draw them as a rectangle");
    if (stairs.top_z <= stairs.z || stairs.top_z > highest_z) {
        return placed.warn(
            "these stairs lead from floor {} to {}, and are left out; make 'top_z' the higher",
            stairs.z, stairs.top_z);
    }

    placed.builder.add_stairs(stairs, placed.object.place);
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        const int z = stairs.floor_toward(way);
        if (placed.builder.has_ground(z)) continue;
        placed.warn(
            "these stairs lead to floor {0}, which has no tiles; paint it on a layer with z = {0}",
            z);
        const Rect end = ground_ahead(stairs.area, way, 1);
        placed.builder.add_walls(z, {&end, 1}, {}, placed.object.place);
    }
}

}  // namespace lintel
