#include "sim/collision/unit_map.hpp"

namespace lintel {
namespace {

// 32 px: a moving box's query touches four buckets at most.
constexpr int bucket_shift = 5;

/// In a wide and empty world, larger buckets are crossed less often and stay in the cache.
std::int64_t buckets_for(const Map& map) {
    return std::clamp<std::int64_t>(std::ssize(map.actors) * 2, 1 << 16, BucketGrid::most_buckets);
}

}  // namespace

UnitMap::UnitMap(const Map& map)
    : scenery_(&map.scenery_index),
      grid_(map.bounds, bucket_shift, buckets_for(map)),
      first_(grid_.count(), nobody) {}

void UnitMap::add(ActorIndex index, const Actor& actor, Rect picture) {
    if (index >= links_.size()) links_.resize(index + 1);
    // The hero always counts, since he is changed in place without being listed again.
    const bool is_solid = actor.role == Role::hero || (actor.solid && !is_furniture(actor.role));
    links_[index].foot = ShortPoint(actor.foot());
    links_[index].is_solid = is_solid;
    link(index, grid_.index_of(actor.foot()));
    const Rect box = Rect::standing_on({}, actor.box);
    box_reach_ = box_reach_.united(box);
    if (is_solid || actor.is_walker()) walker_reach_ = walker_reach_.united(box);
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
}

void UnitMap::unlink(ActorIndex index, std::size_t bucket) {
    const ActorIndex previous = links_[index].previous;
    const ActorIndex next = links_[index].next;
    (previous == nobody ? first_[bucket] : links_[previous].next) = next;
    if (next != nobody) links_[next].previous = previous;
}

}  // namespace lintel
