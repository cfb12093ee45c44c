#pragma once

#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"
#include "render/scene/overlap_order.hpp"

namespace lintel {

/// Which of a draw list's blits one layer made. The upright things' lie between, in their order.
struct LayerRun {
    const Layer* layer = nullptr;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// Moves upright things in front of the raised things that they stand wholly south of, unless they
/// stand beneath a raised floor.
///
/// That rule is not transitive, so no sort can apply it. It turns round the order of a few
/// overlapping pairs; every other overlapping pair keeps its order, and of what is ready to draw,
/// the earliest goes first.
class ElevationSorter {
public:
    /// Reorders a composed `list`, and `sorted` to match. With nothing raised it does no work.
    /// Returns a thing caught in a cycle, if no order suits every pair.
    std::optional<Upright> sort(const World& world, Rect view, std::span<const LayerRun> runs,
                                std::vector<Upright>& sorted, DrawList& list);

private:
    static constexpr std::uint32_t none = OverlapOrder::none;

    /// One blit.
    struct Item {
        int z = 0;
        std::uint32_t upright = none;
        const Layer* layer = nullptr;  ///< If it is no upright.
    };

    void list_items(std::span<const LayerRun> runs, std::uint32_t first_blit);
    /// Rows are the frame's.
    Base base_of(std::uint32_t index) const;
    void turn_pairs_round(int lowest);
    bool is_in_front_of(std::uint32_t lower, const Base& base, std::uint32_t raised,
                        const Base& raised_base) const;
    bool is_beneath_floor(std::uint32_t lower, const Base& base, std::uint32_t raised) const;

    // Of the sort in progress.
    const World* world_ = nullptr;
    std::span<const Upright> sorted_;
    std::span<const Blit> blits_;  ///< From the first upright thing; the rest keep their place.
    Point corner_;                 ///< Of the view.
    int floor_height_ = 0;

    std::vector<Item> items_;
    std::vector<Rect> pictures_;
    std::vector<Base> raised_bases_;
    RectIndex raised_index_;
    OverlapOrder order_;
    std::vector<Blit> old_blits_;
    std::vector<Upright> old_uprights_;
};

}  // namespace lintel
