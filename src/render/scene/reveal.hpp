#pragma once

#include "render/scene/compose.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Shows a hidden hero, as the settings ask: by fading what is over him, or by his silhouette.
/// Keeps its buffers from frame to frame.
class Revealer {
public:
    /// Marks the blits that could fade. Call it on a composed list, before its floors are mixed.
    static void mark_cover(const World& world, std::span<const LayerRun> runs,
                           std::span<const Upright> sorted, DrawList& list);

    /// Call it on the finished list.
    void reveal(const World& world, Rect view, std::span<const Upright> sorted, DrawList& list);

private:
    void fade_cover(const Atlas& atlas, std::size_t hero, DrawList& list);

    std::vector<std::uint32_t> cover_;
    std::vector<Rect> pictures_;
    RectIndex index_;
    std::vector<std::uint32_t> reached_;
};

}  // namespace lintel
