#include "sim/unit_map.hpp"

namespace lintel {
namespace {

// 32 px: a moving box's query touches four buckets at most.
constexpr int bucket_shift = 5;

}  // namespace

UnitMap::UnitMap(const Map& map)
    : scenery_(&map.scenery_index),
      grid_(map.bounds, bucket_shift),
      first_(grid_.count(), nobody) {}

void UnitMap::add(ActorIndex index, const Actor& actor, Rect picture) {
    if (index >= links_.size()) links_.resize(index + 1);
    link(index, grid_.index_of(actor.foot()));
    box_reach_ = box_reach_.united(Rect::standing_on({}, actor.box));
    picture_reach_ = picture_reach_.united(picture);
}

void UnitMap::link(ActorIndex index, std::size_t bucket) {
    const ActorIndex next = first_[bucket];
    links_[index] = {nobody, next};
    if (next != nobody) links_[next].previous = index;
    first_[bucket] = index;
}

void UnitMap::unlink(ActorIndex index, std::size_t bucket) {
    const auto [previous, next] = links_[index];
    (previous == nobody ? first_[bucket] : links_[previous].next) = next;
    if (next != nobody) links_[next].previous = previous;
}

}  // namespace lintel
