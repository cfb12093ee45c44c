// The stages from sorted things to a finished draw list. Each keeps its buffers from frame to
// frame.
#pragma once

#include "content/content.hpp"
#include "core/grids.hpp"
#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// What a frame shows.
struct CameraView {
    Rect view;
    Point eye;  ///< Where the camera's centre is, for parallax.
    std::uint32_t tick = 0;
    Pixel background = 0;        ///< Premultiplied.
    std::span<const Patch> cut;  ///< The grass that has been cut, sorted.
    /// The floor whose roofs, and all above them, may yet fade and so hide nothing.
    std::optional<int> fades_above;
    bool is_lit = false;  ///< Whether the map's darkness, lights and tint are drawn.
};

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
    bool is_in_front_of(std::uint32_t lower, std::uint32_t raised) const;
    bool is_beneath_floor(std::uint32_t lower, std::uint32_t raised) const;
    void add_edge(std::uint32_t from, std::uint32_t to);
    template <typename Visit>
    void for_each_overlapping(std::uint32_t index, Visit visit) const;

    /// Returns the upright at which a cycle was broken, or `none`.
    std::uint32_t find_order();
    void release(std::uint32_t index);

    // Of the sort in progress.
    const World* world_ = nullptr;
    std::span<const Upright> sorted_;
    Point corner_;  ///< Of the view.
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

/// Shows a hidden hero, as the settings ask: by fading what is over him, or by his silhouette.
class Revealer {
public:
    /// The `fade` of a blit that is a roof or a higher floor, until `reveal` sets its real one.
    static constexpr std::uint8_t could_fade = 1;

    /// Call it on the finished list.
    void reveal(const World& world, Rect view, std::span<const Upright> sorted, DrawList& list);

private:
    void fade_cover(const Atlas& atlas, std::size_t hero, Rect figure, DrawList& list);

    std::vector<std::uint32_t> cover_;
    std::vector<Rect> pictures_;
    RectIndex index_;
    std::vector<std::uint32_t> reached_;
};

/// How play shows that part of a world.
CameraView camera_view_of(const World& world, Rect view);

/// A part of the frame that shows another map than the hero's.
struct Inset {
    const World* world = nullptr;
    CameraView camera;  ///< In that map's own pixels.
    Rect area;          ///< In the frame.
};

/// The parts of `view` that show the `others`. Where maps overlap, the one in play is shown.
std::vector<Inset> insets_of(std::span<const World> others, const World& world, Rect view);

/// The path from a world to a draw list, a stage to a call, so that each can be timed. A steady
/// frame allocates nothing.
class DrawListBuilder {
public:
    void gather(const World& world, Rect view) { gatherer_.gather(world, view, uprights_); }
    void sort() { sorter_.sort(uprights_); }
    /// Makes the draw list of what was gathered and sorted, which settles the order for good.
    void compose(const World& world, const CameraView& camera);

    /// All three stages.
    void make_list(const World& world, const CameraView& camera);

    std::span<const Upright> uprights() const { return uprights_; }
    const DrawList& list() const { return list_; }
    /// A thing that the last draw list could not put in its right place.
    const std::optional<Upright>& caught_in_cycle() const { return caught_; }

private:
    /// Merges the map's layers and the sorted uprights into the list.
    void add_blits(const World& world, const CameraView& camera);
    /// Once their order is settled.
    void add_world_marks(const World& world, Rect view);
    void find_cover(const World& world, const CameraView& camera);
    void add_layer(const World& world, std::uint32_t index, const CameraView& camera);

    Gatherer gatherer_;
    DepthSorter sorter_;
    ElevationSorter elevation_sorter_;
    Revealer revealer_;
    std::optional<Upright> caught_;
    std::vector<Upright> uprights_;
    DrawList list_;
    std::vector<LayerRun> runs_;  ///< Layers with nothing in view are left out.
    IdSet decals_near_;
    // For each cell in view, how many layers lie at or beneath the last one to fill it with an
    // opaque tile. Tiles on the layers before that one are not drawn.
    Rect cells_;
    std::vector<std::uint32_t> cover_;
};

}  // namespace lintel
