#pragma once

#include "content/map.hpp"
#include "sim/actor.hpp"

// What a box stands on. On stairs, the part of it past each end stands on that end's floor.
namespace lintel {

/// Stairs that join floor `z` and overlap `box`; null if none do.
const Stairs* stairs_under(const Map& map, Rect box, int z);

/// A floor, or a flight of stairs.
struct Footing {
    int z = 0;
    const Stairs* stairs = nullptr;

    bool operator==(const Footing&) const = default;
};

/// What one pixel of a box stands on, when the box is on floor `z`.
Footing footing_at(const Map& map, Rect box, int z, Point pixel);

/// Whether one box could reach out and touch another that is near it, with no floor between.
bool are_level(const Map& map, Rect box, int z, Rect other, int other_z);

inline bool are_level(const Map& map, const Actor& one, const Actor& other) {
    return are_level(map, one.footing(), one.z, other.footing(), other.z);
}

/// The floor that an actor is drawn with. On stairs, its head reaches the upper one first.
inline int drawn_floor(const Map& map, const Actor& actor) {
    const Stairs* stairs = stairs_under(map, actor.footing(), actor.z);
    return stairs != nullptr ? stairs->top_z : actor.z;
}

/// The floor that a box is on once it has moved a pixel, from `before` on floor `z`.
int floor_after_step(const Map& map, Rect before, Rect after, int z);

/// Calls `is_open(piece, floor)` for each piece of `box` that is on no stairs. False if one is not
/// open, or if the box came from `before` into stairs by a side or the other floor's end.
template <typename IsOpen>
bool can_stand(const Map& map, Rect before, Rect box, int z, const IsOpen& is_open) {
    if (box.empty()) return true;
    const Stairs* stairs = stairs_under(map, box.clipped(before), z);
    if (stairs == nullptr) stairs = stairs_under(map, box, z);
    if (stairs == nullptr) return is_open(box, z);

    if (!stairs->is_between_sides(box)) return false;
    for (const Facing way : {stairs->rises, opposite(stairs->rises)}) {
        const int floor = stairs->floor_toward(way);
        if (floor != z && stairs->past_end(before, way) == before) return false;
        if (!can_stand(map, before, stairs->past_end(box, way), floor, is_open)) return false;
    }
    return true;
}

/// Whether a box that was simply put there is clear of the map's walls.
bool is_clear_of_walls(const Map& map, Rect box, int z);

}  // namespace lintel
