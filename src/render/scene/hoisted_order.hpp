#pragma once

#include <optional>
#include "render/scene/rect_list.hpp"
#include "render/scene/reversals.hpp"

namespace lintel {

/// An order that draws the same pixels as `OverlapOrder`'s, for far less work. That one holds back
/// whoever stands before a bridge, and so all the crowd to the south of them. This one brings the
/// bridge forward instead, with the little that lies beneath it. Keeps its buffers.
class HoistedOrder {
public:
    /// The new order, as pieces of the old. It is empty if so much must be brought forward that
    /// `OverlapOrder` would be quicker.
    std::span<const IndexRange> sort(const RectList& rects, std::span<const Reversal> reversals);
    /// The first that the sort left behind one that it should follow, to break a cycle.
    std::optional<std::uint32_t> caught() const { return caught_; }

private:
    enum class State : std::uint8_t {
        in_place,
        tried,  ///< Still in place, but its forerunners are known.
        waiting,
        hoisted,
    };

    bool hoist(std::uint32_t index, std::uint32_t before);
    IndexRange forerunners_of(std::uint32_t index, std::uint32_t before);
    void keep_up_to(std::uint32_t end);

    // Of the sort in progress.
    const RectList* rects_ = nullptr;
    std::span<const Reversal> reversals_;
    std::uint32_t kept_ = 0;  ///< All before this one are in the order.
    std::int64_t tests_left_ = 0;

    std::vector<State> states_;
    std::vector<IndexRange> forerunners_of_;  ///< Into `forerunners_`, for each that was tried.
    std::vector<std::uint32_t> forerunners_;
    std::vector<std::uint32_t> stack_;
    std::vector<IndexRange> order_;
    std::optional<std::uint32_t> caught_;
};

}  // namespace lintel
