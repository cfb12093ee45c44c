#pragma once

#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"
#include "render/scene/hoisted_order.hpp"
#include "render/scene/overlap_order.hpp"

namespace lintel {

/// Which of a draw list's blits one layer made. The upright things' lie between, in their order.
struct LayerRun {
    const Layer* layer = nullptr;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// What a draw order is for.
enum class OrderFor : std::uint8_t {
    listing,  ///< Of what is ready to draw, the earliest goes first.
    drawing,  ///< Pictures that do not overlap may come in any order.
};

/// Moves upright things in front of the raised things that they stand wholly south of, unless they
/// stand beneath a raised floor.
///
/// That rule is not transitive, so no sort can apply it. It turns round the order of a few
/// overlapping pairs; every other overlapping pair keeps its order.
class ElevationSorter {
public:
    /// Reorders a composed `list`, and `sorted` to match. With nothing raised it does no work.
    /// Returns a thing caught in a cycle, if no order suits every pair.
    std::optional<Upright> sort(const World& world, Rect view, std::span<const LayerRun> runs,
                                std::vector<Upright>& sorted, DrawList& list, OrderFor use);

private:
    /// The blits of one layer, or of the upright things of one floor.
    struct Group {
        IndexRange blits;
        int z = 0;
        const Layer* layer = nullptr;
        std::uint32_t first_upright = 0;  ///< If there is no layer.

        std::uint32_t upright_of(std::uint32_t blit) const {
            return first_upright + (blit - blits.first);
        }
    };
    /// One blit.
    struct Item {
        std::uint32_t index = 0;
        int z = 0;
        Base base;  ///< Its rows are the frame's.
    };

    void list_groups(std::span<const LayerRun> runs, std::uint32_t first_blit);
    const Group* group_of(std::uint32_t index) const;
    Item item_of(std::uint32_t index) const;
    void turn_pairs_round(const Group& floor);
    bool is_in_front_of(const Item& lower, const Item& raised) const;
    bool is_beneath_floor(const Item& lower, const Item& raised) const;
    /// Adds some blits, and their upright things, to the new lists.
    void append(IndexRange range);

    // Of the sort in progress.
    const World* world_ = nullptr;
    std::span<const Upright> sorted_;
    std::span<const Blit> blits_;  ///< From the first upright thing; the rest keep their place.
    Point corner_;                 ///< Of the view.
    int floor_height_ = 0;

    std::vector<Group> groups_;
    RectList pictures_;
    std::vector<Item> raised_;
    std::vector<Rect> raised_pictures_;
    RectIndex raised_index_;
    std::vector<Reversal> reversals_;
    HoistedOrder hoisted_order_;
    OverlapOrder overlap_order_;
    std::vector<Blit> new_blits_;
    std::vector<Upright> new_uprights_;
};

}  // namespace lintel
