#pragma once

#include <functional>
#include "content/content.hpp"
#include "lintel/result.hpp"
#include "render/scene/list_maker.hpp"
#include "render/software/compositor.hpp"

namespace lintel {

/// Takes the draw list on to pixels.
class Renderer : public DrawListBuilder {
public:
    /// Composes and draws what was gathered and sorted for `camera.view`, in premultiplied alpha.
    Image& draw(const World& world, const CameraView& camera);

    /// Gathers and sorts first.
    Image& render(const World& world, const CameraView& camera);

    /// Draws the heads-up display, and the overlay if asked, over what was drawn.
    void draw_hud(const World& world, Rect view, bool overlay);

    /// Draws more over all that.
    const Image& annotate(const DrawList& notes, const Atlas& atlas) {
        compositor_.composite(notes, atlas, frame_);
        return frame_;
    }

private:
    Compositor compositor_;
    DrawList hud_;
    Image frame_;
};

/// The canvas on which `draw_overview` draws. Fails if it is too large for one picture.
Result<Rect> canvas_of(const MapOverview& overview);

/// Draws the maps as play begins, from the top, and hands over each band of rows in straight
/// alpha. The hero is in a map only if it places him. Stops if `take` returns false.
void draw_overview(const MapOverview& overview, Rect canvas,
                   const std::function<bool(const Image&)>& take);

}  // namespace lintel
