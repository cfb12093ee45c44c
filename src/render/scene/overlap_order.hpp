#pragma once

#include <limits>
#include "core/grids.hpp"

namespace lintel {

/// A topological sort of rectangles. Two that overlap keep their order, unless the pair has been
/// reversed, and of those that are ready, the earliest goes first. Keeps its buffers.
///
/// In a crowd, one that must wait holds up thousands, each overlapping dozens. So pairs are never
/// listed: each watches one that blocks it, and looks for another only when that one has gone.
class OverlapOrder {
public:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// `rects` must last until `sort` has returned.
    void reset(std::span<const Rect> rects);
    /// Puts `early` after `late`. All of one `early`'s pairs come together, and before those of any
    /// later one.
    void reverse(std::uint32_t early, std::uint32_t late);
    bool has_reversals() const { return !reversals_.empty(); }

    /// The indexes of the rectangles, most of which lie in `bounds`.
    std::span<const std::uint32_t> sort(Rect bounds);
    /// The first that the sort placed too early, to break a cycle; or `none`.
    std::uint32_t caught() const { return caught_; }

private:
    struct Reversal {
        std::uint32_t early = 0;
        std::uint32_t late = 0;
    };
    /// A stretch of one of the lists.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };
    struct Node {
        Range reversals;
        Range entries;
        std::uint32_t first_watcher = none;
        std::uint32_t next_watcher = none;
        bool is_placed = false;
        bool is_awaited = false;  ///< It is the `late` of a reversal.
    };
    /// A rectangle in one bucket.
    struct Entry {
        std::uint32_t index = 0;
        std::uint32_t earlier = none;
    };

    void enter(std::uint32_t index);
    bool is_reversed(std::uint32_t early, std::uint32_t late) const;
    std::uint32_t blocker_of(std::uint32_t index);
    void place_or_watch(std::uint32_t index);
    void place(std::uint32_t index);
    void retry_woken();

    std::span<const Rect> rects_;
    std::vector<Reversal> reversals_;
    std::vector<Node> nodes_;
    BucketGrid grid_;
    std::vector<std::uint32_t> latest_in_bucket_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> woken_;  ///< A heap, earliest first.
    std::vector<std::uint32_t> order_;
    std::size_t awaited_count_ = 0;  ///< Once none is left, the rest keep their order.
    std::uint32_t caught_ = none;
};

}  // namespace lintel
