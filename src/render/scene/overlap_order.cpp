#include "render/scene/overlap_order.hpp"

#include <algorithm>

namespace lintel {

std::span<const IndexRange> OverlapOrder::sort(std::span<const Rect> rects,
                                               std::span<const Reversal> reversals, Rect bounds) {
    rects_ = rects;
    reversals_ = reversals;
    const auto count = static_cast<std::uint32_t>(rects_.size());
    nodes_.assign(count, {});
    awaited_count_ = 0;
    for (std::uint32_t at = 0; at < reversals_.size(); ++at) {
        IndexRange& own = nodes_[reversals_[at].early].reversals;
        own = {own.end == 0 ? at : own.first, at + 1};
        if (!std::exchange(nodes_[reversals_[at].late].is_awaited, true)) ++awaited_count_;
    }
    constexpr int bucket_shift = 5;
    constexpr std::int64_t buckets_per_rect = 16;
    grid_ = BucketGrid(bounds, bucket_shift, count * buckets_per_rect);
    latest_in_bucket_.assign(grid_.count(), none);
    entries_.clear();
    woken_.clear();
    order_.clear();
    placed_count_ = 0;
    caught_.reset();

    for (std::uint32_t index = 0; index < count && awaited_count_ > 0; ++index) {
        const bool is_any_waiting = placed_count_ < index;
        if (is_any_waiting || nodes_[index].reversals.end != 0) enter(index);
        place_or_watch(index);
        retry_woken();
    }
    for (std::uint32_t index = 0; index < count; ++index) {
        if (nodes_[index].is_placed) continue;
        if (awaited_count_ > 0 && !caught_) caught_ = index;
        place(index);
        retry_woken();
    }
    return order_;
}

void OverlapOrder::enter(std::uint32_t index) {
    IndexRange& own = nodes_[index].entries;
    own.first = own.end = static_cast<std::uint32_t>(entries_.size());
    grid_.for_each(rects_[index], [&](std::size_t bucket) {
        entries_.push_back({index, std::exchange(latest_in_bucket_[bucket], own.end++)});
    });
}

/// Prefers a late one, which is likely to be the last to go.
std::uint32_t OverlapOrder::blocker_of(std::uint32_t index) {
    const Node& node = nodes_[index];
    for (std::uint32_t at = node.reversals.end; at-- > node.reversals.first;) {
        if (!nodes_[reversals_[at].late].is_placed) return reversals_[at].late;
    }
    for (std::uint32_t at = node.entries.first; at < node.entries.end; ++at) {
        for (std::uint32_t* link = &entries_[at].earlier; *link != none;) {
            Entry& other = entries_[*link];
            if (nodes_[other.index].is_placed) {
                *link = other.earlier;
            } else if (rects_[other.index].overlaps(rects_[index]) &&
                       !(node.is_awaited && is_reversed(reversals_, other.index, index))) {
                return other.index;
            } else {
                link = &other.earlier;
            }
        }
    }
    return none;
}

void OverlapOrder::place_or_watch(std::uint32_t index) {
    const std::uint32_t blocker = blocker_of(index);
    if (blocker == none) return place(index);
    nodes_[index].next_watcher = std::exchange(nodes_[blocker].first_watcher, index);
}

void OverlapOrder::place(std::uint32_t index) {
    Node& node = nodes_[index];
    node.is_placed = true;
    ++placed_count_;
    if (order_.empty() || order_.back().end != index) order_.push_back({index, index});
    ++order_.back().end;
    if (node.is_awaited) --awaited_count_;
    if (awaited_count_ == 0) return;
    for (auto watcher = node.first_watcher; watcher != none;
         watcher = nodes_[watcher].next_watcher) {
        woken_.push_back(watcher);
        std::ranges::push_heap(woken_, std::greater{});
    }
}

void OverlapOrder::retry_woken() {
    while (!woken_.empty() && awaited_count_ > 0) {
        std::ranges::pop_heap(woken_, std::greater{});
        const std::uint32_t index = woken_.back();
        woken_.pop_back();
        if (!nodes_[index].is_placed) place_or_watch(index);
    }
}

}  // namespace lintel
