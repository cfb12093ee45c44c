#include "sim/unit_map.hpp"

namespace lintel {
namespace {

// 32 px: a query for a box of the usual size touches four buckets at most.
constexpr int bucket_shift = 5;

/// In a wide and empty world, larger buckets are crossed less often and stay in the cache.
std::int64_t buckets_for(std::int64_t count) {
    return std::clamp<std::int64_t>(count * 2, 1 << 16, BucketGrid::max_buckets);
}

constexpr int buckets_of_a_piece = 4;

}  // namespace

UnitMap::UnitMap(const Map& map)
    : grid_(map.bounds, bucket_shift, buckets_for(std::ssize(map.actors))),
      first_(grid_.count(), nobody) {}

void UnitMap::add(ActorIndex index, const Actor& actor, Rect picture) {
    if (index >= links_.size()) links_.resize(index + 1);
    // The hero always counts, since he is changed in place without being listed again.
    const bool is_solid =
        actor.kind == ActorKind::hero || (actor.solid && !actor.is(trait::furniture));
    links_[index].foot = ShortPoint(actor.foot());
    links_[index].is_solid = is_solid;
    link(index, grid_.index_of(actor.foot()));
    const Rect box = Rect::standing_on({}, actor.box);
    box_reach_ = box_reach_.united(box);
    if (is_solid || actor.is(trait::walker)) walker_reach_ = walker_reach_.united(box);
    picture_reach_ = picture_reach_.united(picture);
}

void UnitMap::link(ActorIndex index, std::size_t bucket) {
    ActorIndex previous = nobody;
    ActorIndex next = first_[bucket];
    if (!links_[index].is_solid) {
        for (; is_solid(next); next = links_[next].next) previous = next;
    }
    links_[index].previous = previous;
    links_[index].next = next;
    if (next != nobody) links_[next].previous = index;
    (previous == nobody ? first_[bucket] : links_[previous].next) = index;
    if (links_[index].is_solid) list_solid_feet(bucket);
}

void UnitMap::unlink(ActorIndex index, std::size_t bucket) {
    const ActorIndex previous = links_[index].previous;
    const ActorIndex next = links_[index].next;
    (previous == nobody ? first_[bucket] : links_[previous].next) = next;
    if (next != nobody) links_[next].previous = previous;
    if (links_[index].is_solid) list_solid_feet(bucket);
}

void UnitMap::expect_solid_traffic() {
    if (!solid_feet_.empty()) return;
    solid_feet_.resize(first_.size());
    for (std::size_t bucket = 0; bucket < first_.size(); ++bucket) list_solid_feet(bucket);
}

void UnitMap::list_solid_feet(std::size_t bucket) {
    if (solid_feet_.empty()) return;
    solid_feet_.clear(bucket);
    int slot = 0;
    for (ActorIndex at = first_[bucket]; is_solid(at); at = links_[at].next) {
        Links& links = links_[at];
        links.slot = static_cast<std::uint8_t>(std::min(slot++, SolidFeet::slots));
        solid_feet_.set(bucket, links.slot, links.foot.x, links.foot.y);
    }
}

FurnitureMap::FurnitureMap(const Map& map) {
    const std::int64_t pieces = std::ranges::count_if(map.actors, [](const PlacedActor& placed) {
        return has(placed.def.kind, trait::furniture);
    });
    grid_ = {map.bounds, bucket_shift, buckets_for(pieces)};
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
