#pragma once

#include <span>
#include "render/scene/compose.hpp"
#include "render/scene/elevation_sorter.hpp"
#include "render/scene/gather.hpp"
#include "render/scene/reveal.hpp"
#include "sim/world.hpp"

namespace lintel {

/// How play shows that part of a world.
CameraView camera_view_of(const World& world, Rect view);

/// While a scroll still shows the map that the hero has left: the view of that map's part of
/// `view`, in its own pixels. The hero is moved there to match.
std::optional<CameraView> camera_view_of_left_behind(World& left, const World& world, Rect view);

/// The path from a world to a draw list, a stage to a call, so that each can be timed. It keeps its
/// buffers, and a steady frame allocates nothing.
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
    Gatherer gatherer_;
    DepthSorter sorter_;
    SceneComposer composer_;
    ElevationSorter elevation_sorter_;
    Revealer revealer_;
    std::optional<Upright> caught_;
    std::vector<Upright> uprights_;
    DrawList list_;
};

}  // namespace lintel
