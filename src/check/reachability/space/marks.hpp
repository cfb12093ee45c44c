#pragma once

#include "check/reachability/space/floor_plan.hpp"
#include "check/reachability/wires.hpp"

namespace lintel::check {

/// What the indexes of tags refer to.
struct Legend {
    Interned<Tags> tags;
    Interned<Barrier> barriers;
    Interned<Condition> platforms;  ///< That one comes by.
};

/// The hero's shapes, from his foot point.
struct HeroShape {
    explicit HeroShape(const MapModel& model)
        : body(model.hero_at({}, 0).body()), footing(model.hero_at({}, 0).footing()) {}

    /// The foot points at which he is in this map, and no other.
    Rect domain_in(const Map& map) const { return map.bounds.moved(-footing.centre()); }

    Rect body;
    Rect footing;
};

/// All that tells one foot point of a floor from another, but for its mask of walls.
std::vector<TaggedRect> marks_of_floor(const MapModel& model, int z, const Wires& wires,
                                       Legend& legend, Budget& steps);

/// Whether `piece` of his box is clear of walls on floor `z`, in this map or those that adjoin it.
bool is_open_around(const MapModel& model, Rect piece, int z);

}  // namespace lintel::check
