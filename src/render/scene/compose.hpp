// The stages from sorted things to a finished draw list. Each keeps its buffers from frame to
// frame.
#pragma once

#include "content/content.hpp"
#include "core/grids.hpp"
#include "render/draw_list.hpp"
#include "render/scene/elevation_sorter.hpp"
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

/// Shows a hidden hero, as the settings ask: by fading what is over him, or by his silhouette.
class Revealer {
public:
    /// The `fade` of a blit that is a roof or a higher floor, until `reveal` sets its real one.
    static constexpr std::uint8_t could_fade = 1;

    /// Call it on the finished list.
    void reveal(const World& world, Rect view, std::span<const Upright> sorted, DrawList& list);

private:
    void find_cover(const Atlas& atlas, DrawList& list);
    void fade_cover(std::size_t hero, Rect figure, DrawList& list);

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
    void allow_blinking(bool is_allowed) { gatherer_.may_blink = is_allowed; }
    void sort() { sorter_.sort(uprights_); }
    /// Makes the draw list of what was gathered and sorted, which settles the order for good.
    void compose(const World& world, const CameraView& camera, OrderFor use = OrderFor::listing);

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
