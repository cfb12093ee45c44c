#pragma once

#include <limits>
#include <optional>
#include "core/grids.hpp"
#include "render/scene/rect_list.hpp"
#include "render/scene/reversals.hpp"

namespace lintel {

/// A topological sort of rectangles. Two that overlap keep their order, unless the pair has been
/// reversed, and of those that are ready, the earliest goes first. Keeps its buffers.
///
/// In a crowd, one that must wait holds up thousands, each overlapping dozens. So pairs are never
/// listed: each watches one that blocks it, and looks for another only when that one has gone.
class OverlapOrder {
public:
    /// The new order, as pieces of the old. Most of the rectangles lie in `bounds`.
    std::span<const IndexRange> sort(std::span<const Rect> rects,
                                     std::span<const Reversal> reversals, Rect bounds);
    /// The first that the sort placed too early, to break a cycle.
    std::optional<std::uint32_t> caught() const { return caught_; }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Node {
        IndexRange reversals;
        IndexRange entries;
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
    std::uint32_t blocker_of(std::uint32_t index);
    void place_or_watch(std::uint32_t index);
    void place(std::uint32_t index);
    void retry_woken();

    std::span<const Rect> rects_;
    std::span<const Reversal> reversals_;
    std::vector<Node> nodes_;
    BucketGrid grid_;
    std::vector<std::uint32_t> latest_in_bucket_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> woken_;  ///< A heap, earliest first.
    std::vector<IndexRange> order_;
    std::uint32_t placed_count_ = 0;
    std::size_t awaited_count_ = 0;  ///< Once none is left, the rest keep their order.
    std::optional<std::uint32_t> caught_;
};

}  // namespace lintel
