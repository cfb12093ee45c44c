#pragma once

#include <span>

#include "raster/compositor.hpp"
#include "view/compose.hpp"
#include "view/depth_sort.hpp"
#include "view/floor_mixer.hpp"
#include "view/gather.hpp"
#include "view/reveal.hpp"

namespace lintel {

/// The path from a world to pixels, a stage to a call, so that each can be timed. It keeps its
/// buffers, and a steady frame allocates nothing.
class Renderer {
public:
    void gather(const World& world, Rect view) { gatherer_.gather(world, view, uprights_); }
    void sort() { sorter_.sort(uprights_); }
    /// Makes the draw list of what was gathered and sorted, which settles the order for good.
    void compose(const World& world, const Shot& shot);
    /// Composes and draws what was gathered and sorted for `shot.view`, in premultiplied alpha.
    Image& draw(const World& world, const Shot& shot);

    /// All three stages.
    Image& render(const World& world, const Shot& shot);

    /// Lays the heads-up display, and the overlay if asked, over what was drawn.
    const Image& dress(const World& world, Rect view, bool overlay);

    /// Lays more over all that.
    const Image& annotate(const DrawList& notes, const Atlas& atlas) {
        compositor_.composite(notes, atlas, frame_);
        return frame_;
    }

    std::span<const Upright> uprights() const { return uprights_; }
    const DrawList& list() const { return list_; }
    /// A thing that the last draw list could not put in its right place.
    const std::optional<Upright>& caught_in_cycle() const { return caught_; }

private:
    Gatherer gatherer_;
    DepthSorter sorter_;
    Composer composer_;
    FloorMixer mixer_;
    Revealer revealer_;
    Compositor compositor_;
    std::optional<Upright> caught_;
    std::vector<Upright> uprights_;
    DrawList list_;

    DrawList front_;
    Image frame_;
};

}  // namespace lintel
