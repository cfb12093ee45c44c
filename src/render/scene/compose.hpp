#pragma once

#include <span>
#include <vector>

#include "content/content.hpp"
#include "core/id_set.hpp"
#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"

namespace lintel {

/// What a frame shows.
struct CameraView {
    Rect view;
    Point eye;  ///< Where the camera's centre is, for parallax.
    std::uint32_t tick = 0;
    Pixel background = 0;        ///< Premultiplied.
    std::span<const Patch> cut;  ///< Sorted.
    /// The floor whose roofs, and all above them, may yet fade and so hide nothing.
    std::optional<int> fades_above;
    bool is_lit = false;  ///< By its lights alone, if the map is dark.
};

/// Which of a draw list's blits one layer made. The upright things' lie between, in their order.
struct LayerRun {
    const Layer* layer = nullptr;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// Weaves a map's fixed layers and its sorted upright things into a draw list. Keeps its buffers
/// from frame to frame.
class SceneComposer {
public:
    void compose(const Atlas& atlas, const Map& map, std::span<const Upright> sorted,
                 const CameraView& camera, DrawList& list);

    /// Of the last draw list. Layers with nothing in view are left out.
    std::span<const LayerRun> runs() const { return runs_; }

private:
    void find_cover(const Atlas& atlas, const Map& map, const CameraView& camera);
    void add_decals(const Atlas& atlas, const Decals& decals, Rect view, std::uint32_t tick,
                    DrawList& list);
    void add_tiles(const Atlas& atlas, const Map& map, std::uint32_t layer_index, Rect view,
                   const CameraView& camera, DrawList& list) const;

    // For each cell in view, how many layers lie at or beneath the last one to fill it with an
    // opaque tile. Tiles on the layers before that one are not drawn.
    Rect cells_;
    std::vector<std::uint32_t> cover_;
    IdSet decals_near_;
    std::vector<LayerRun> runs_;
};

}  // namespace lintel
