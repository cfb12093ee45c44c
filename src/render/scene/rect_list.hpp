#pragma once

#include <span>
#include <vector>
#include "core/geometry.hpp"

namespace lintel {

/// Some neighbours in a list.
struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// Rectangles, with a box around each few that are neighbours in the list. A list in depth order
/// runs down the frame, so those boxes are an index that costs next to nothing to make.
class RectList {
public:
    /// Fills it with `rect_of(index)`. Keeps its buffers.
    template <typename RectOf>
    void assign(std::uint32_t count, RectOf rect_of) {
        rects_.resize(count);
        boxes_.clear();
        for (std::uint32_t first = 0; first < count; first += block) {
            Rect box = rects_[first] = rect_of(first);
            for (std::uint32_t at = first + 1; at < std::min(first + block, count); ++at)
                box = around_both(box, rects_[at] = rect_of(at));
            boxes_.push_back(box);
        }
    }

    std::span<const Rect> all() const { return rects_; }
    const Rect& operator[](std::uint32_t index) const { return rects_[index]; }

    /// Around those in a range, which is not empty.
    Rect around(IndexRange range) const {
        Rect box = rects_[range.first];
        for (std::uint32_t at = range.first; at < range.end;) {
            const bool is_whole = at % block == 0 && at + block <= range.end;
            box = around_both(box, is_whole ? boxes_[at / block] : rects_[at]);
            at += is_whole ? block : 1;
        }
        return box;
    }

    /// Calls `visit(index)`, in order, for each in `range` that overlaps `region`. Returns how many
    /// tests that took.
    template <typename Visit>
    std::size_t for_each_in(IndexRange range, Rect region, Visit visit) const {
        std::size_t tests = 0;
        for (std::uint32_t at = range.first; at < range.end; ++tests) {
            const std::uint32_t end = std::min((at / block + 1) * block, range.end);
            if (!boxes_[at / block].overlaps(region)) at = end;
            for (; at < end; ++at, ++tests) {
                if (rects_[at].overlaps(region)) visit(at);
            }
        }
        return tests;
    }

private:
    static constexpr std::uint32_t block = 64;

    /// Unlike `Rect::united`, it has no branches.
    static Rect around_both(Rect one, Rect other) {
        return {std::min(one.left, other.left), std::min(one.top, other.top),
                std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
    }

    std::vector<Rect> rects_;
    std::vector<Rect> boxes_;
};

}  // namespace lintel
