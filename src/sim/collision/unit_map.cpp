#include "sim/collision/unit_map_furniture_map.hpp"

#include <algorithm>
#include <utility>

#include "core/direction.hpp"

namespace lintel {
namespace {

// 32 px: a piece of the usual size covers four buckets at most.
constexpr int furniture_bucket_shift = 5;
constexpr int buckets_of_a_piece = 4;

}  // namespace

FurnitureMap::FurnitureMap(const Map& map) {
    const std::int64_t pieces =
        std::count_if(map.actors.begin(), map.actors.end(),
                      [](const PlacedActor& placed) { return is_furniture(placed.def.role); });
    grid_ = {map.bounds, furniture_bucket_shift,
             std::clamp<std::int64_t>(pieces * 2, 1 << 16, BucketGrid::most_buckets)};
    first_.assign(grid_.count(), none);
    // Room for pieces to move and for scripts to make more, so that a tick seldom allocates.
    constexpr int spare = 16;
    entries_.reserve(static_cast<std::size_t>(pieces + spare) * buckets_of_a_piece);
}

void FurnitureMap::add(ActorIndex index, Rect body) {
    extent_ = extent_.united(body);
    grid_.for_each(body, [&](std::size_t bucket) {
        if (first_unused_ == none) {
            first_unused_ = static_cast<EntryIndex>(entries_.size());
            entries_.emplace_back();
        }
        const EntryIndex at = std::exchange(first_unused_, entries_[first_unused_].next);
        entries_[at] = {body, index, std::exchange(first_[bucket], at)};
    });
}

void FurnitureMap::remove(ActorIndex index, Point foot) {
    // Its box may have changed since, but every box covers the pixel above its foot.
    const EntryIndex listed = link_to(index, grid_.index_of(foot - Point{0, 1}));
    if (listed == none) return;
    grid_.for_each(entries_[listed].body, [&](std::size_t bucket) {
        EntryIndex& link = link_to(index, bucket);
        const EntryIndex at = std::exchange(link, entries_[link].next);
        entries_[at].next = std::exchange(first_unused_, at);
    });
}

int FurnitureMap::search_ahead(Rect body, Facing way, int limit) const {
    for_each_in(ground_ahead(body, way, limit), [&](ActorIndex, Rect piece) {
        if (!piece.overlaps(body)) limit = std::min(limit, gap_between(body, piece, way));
    });
    return limit;
}

FurnitureMap::EntryIndex& FurnitureMap::link_to(ActorIndex index, std::size_t bucket) {
    EntryIndex* link = &first_[bucket];
    while (*link != none && entries_[*link].piece != index) link = &entries_[*link].next;
    return *link;
}

}  // namespace lintel
