#pragma once

#include <span>

#include "view/compose.hpp"
#include "view/depth_sort.hpp"
#include "view/gather.hpp"

namespace lintel {

/// The path from a world to pixels, a stage to a call, so that each can be timed. It keeps its
/// buffers, and a steady frame allocates nothing.
class Renderer {
public:
    void gather(const World& world, Rect view) { gatherer_.gather(world, view, uprights_); }
    void sort() { sorter_.sort(uprights_); }
    /// Draws what was gathered and sorted for `shot.view`, in premultiplied alpha.
    const Image& draw(const World& world, const Shot& shot, bool overlay = false);

    /// All three stages.
    const Image& render(const World& world, const Shot& shot, bool overlay = false);

    std::span<const Upright> uprights() const { return uprights_; }

private:
    Gatherer gatherer_;
    DepthSorter sorter_;
    Composer composer_;
    std::vector<Upright> uprights_;
    DrawList list_;
    Image frame_;
};

}  // namespace lintel
