#include "sim/footing.hpp"

namespace lintel {

const Stairs* stairs_under(const Map& map, Rect box, int z) {
    const Stairs* found = nullptr;
    if (map.stairs.empty()) return found;
    map.stairs_index.near(box, [&](std::uint32_t index) {
        const Stairs& stairs = map.stairs[index];
        if (stairs.joins(z) && stairs.area.overlaps(box) && (found == nullptr || &stairs < found))
            found = &stairs;
    });
    return found;
}

Footing footing_at(const Map& map, Rect box, int z, Point pixel) {
    const Stairs* stairs = stairs_under(map, box, z);
    if (stairs == nullptr) return {z};
    for (const Facing way : {stairs->rises, opposite(stairs->rises)}) {
        const Rect piece = stairs->past_end(box, way);
        if (piece.contains(pixel)) return footing_at(map, piece, stairs->floor_toward(way), pixel);
    }
    return {stairs->z, stairs};
}

int floor_after_step(const Map& map, Rect before, Rect after, int z) {
    const Stairs* stairs = stairs_under(map, before, z);
    if (stairs == nullptr || stairs->area.overlaps(after)) return z;
    return stairs->past_end(after, stairs->rises) == after ? stairs->top_z : stairs->z;
}

bool is_clear_of_walls(const Map& map, Rect box, int z) {
    return can_stand(map, box, box, z,
                     [&](Rect piece, int floor) { return !map.floors[floor].blocks(piece); });
}

}  // namespace lintel
