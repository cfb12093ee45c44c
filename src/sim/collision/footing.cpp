#include "sim/collision/footing.hpp"

namespace lintel {

const Stairs* stairs_under(const Map& map, Rect box, int z) {
    return map.stairs.first_in(box, [&](const Stairs& stairs) { return stairs.joins(z); });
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

bool are_level(const Map& map, Rect box, int z, Rect other, int other_z) {
    if (map.stairs.empty()) return z == other_z;
    const Footing ours = footing_at(map, box, z, box.nearest_to(other.centre()));
    const Footing theirs = footing_at(map, other, other_z, other.nearest_to(box.centre()));
    const auto floor_toward = [](Footing from, Rect there) {
        if (from.stairs == nullptr) return from.z;
        const Rect middle = Rect::pixel(there.centre());
        const bool is_above = !from.stairs->past_end(middle, from.stairs->rises).empty();
        return is_above ? from.stairs->top_z : from.stairs->z;
    };
    return ours == theirs || floor_toward(ours, other) == floor_toward(theirs, box);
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
