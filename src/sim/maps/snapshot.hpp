#pragma once

#include "sim/maps/travel.hpp"

namespace lintel {

/// What lasts of one tick of play, as plain data. Going on from it is like leaving the map and
/// coming back.
struct Snapshot {
    Progress progress;
    Destination place;  ///< The last firm ground that the hero stood on.
    Destination entry;  ///< Where he came into that map.
    int health = 1;
    std::uint32_t tick = 0;
    SpriteId sprite = SpriteId::invisible;
    bool is_solid = true;
    bool flies = false;
    bool has_changed_tiles = false;
};

/// Whether nothing is half done, so that each cause in a snapshot would have its reward.
bool is_safe_point(const World& world);

/// Of a world that has just been made.
Snapshot first_snapshot(const World& world);
/// Brings one up to the present tick of the same visit.
void update_snapshot(Snapshot& snapshot, const World& world);

/// Leads to the snapshot's map, with the hero at `place`.
MapEntry map_entry_to(const Snapshot& snapshot, const Destination& place);

/// Whether the hero could be shut in where he stands, in a world that has just been made from
/// `snapshot`, and would be better off where he entered. Blocks, pots, gates and tiles are back as
/// they were placed, and the maker may have built new walls.
bool may_be_shut_in(const World& world, const Snapshot& snapshot);

}  // namespace lintel
