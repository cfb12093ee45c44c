#pragma once

#include "render/scene/compose_list_maker.hpp"
#include "render/software/compositor.hpp"

namespace lintel {

/// Takes the draw list on to pixels.
class Renderer : public ListMaker {
public:
    /// Composes and draws what was gathered and sorted for `shot.view`, in premultiplied alpha.
    Image& draw(const World& world, const Shot& shot);

    /// Gathers and sorts first.
    Image& render(const World& world, const Shot& shot);

    /// Lays the heads-up display, and the overlay if asked, over what was drawn.
    const Image& dress(const World& world, Rect view, bool overlay);

    /// Lays more over all that.
    const Image& annotate(const DrawList& notes, const Atlas& atlas) {
        compositor_.composite(notes, atlas, frame_);
        return frame_;
    }

private:
    Compositor compositor_;
    DrawList front_;
    Image frame_;
};

}  // namespace lintel
