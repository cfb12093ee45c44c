#pragma once

#include "render/scene/compose.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Moves upright things in front of the raised things that they stand wholly south of.
///
/// That rule is not transitive, so no sort can apply it. It turns round the order of a few
/// overlapping pairs; every other overlapping pair keeps its order, and of what is ready to draw,
/// the earliest goes first. Keeps its buffers from frame to frame.
class ElevationSorter {
public:
    /// Reorders a composed `list`, and `sorted` to match. With nothing raised it does no work.
    /// Returns a thing caught in a cycle, if no order suits every pair.
    std::optional<Upright> sort(const World& world, Rect view, std::span<const LayerRun> runs,
                                std::vector<Upright>& sorted, DrawList& list);

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// One blit. Rows are the frame's.
    struct Item {
        int z = 0;
        Base base;
        std::uint32_t upright = none;
        std::uint32_t first_edge = none;
        std::uint32_t blockers = 0;
        bool is_waiting = false;
    };
    struct Edge {
        std::uint32_t to = 0;
        std::uint32_t next = none;
    };

    void list_items(const World& world, Rect view, std::span<const LayerRun> runs,
                    std::span<const Upright> sorted, std::span<const Blit> blits);
    bool passes_before(std::uint32_t lower, std::uint32_t raised) const;
    void add_edge(std::uint32_t from, std::uint32_t to);
    template <typename Visit>
    void for_each_overlapping(std::uint32_t index, Visit visit) const;

    /// Returns the upright at which a cycle was broken, or `none`.
    std::uint32_t find_order();
    void release(std::uint32_t index);

    int floor_height_ = 0;
    std::uint32_t first_blit_ = 0;  ///< Those before the first upright thing keep their place.
    std::vector<Item> items_;
    std::vector<Rect> pictures_;
    RectIndex index_;
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> ready_;
    std::vector<std::uint32_t> order_;
    std::vector<Blit> old_blits_;
    std::vector<Upright> old_uprights_;
};

}  // namespace lintel
