#include "game/renderer.hpp"

#include "render/scene/hud_hud.hpp"
#include "render/scene/overlay.hpp"

namespace lintel {

Image& Renderer::draw(const World& world, const Shot& shot) {
    compose(world, shot);
    if (frame_.size != shot.view.size()) frame_ = Image(shot.view.size());
    compositor_.composite(list(), world.content().atlas, frame_);
    return frame_;
}

Image& Renderer::render(const World& world, const Shot& shot) {
    gather(world, shot.view);
    sort();
    return draw(world, shot);
}

const Image& Renderer::dress(const World& world, Rect view, bool overlay) {
    front_.marks.clear();
    front_.fills.clear();
    add_display(world, view, front_.marks);
    if (overlay) add_overlay(world, uprights(), view, front_);
    compositor_.composite(front_, world.content().atlas, frame_);
    return frame_;
}

}  // namespace lintel
