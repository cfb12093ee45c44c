#include "runtime/renderer.hpp"

#include "view/hud.hpp"
#include "view/lighting.hpp"
#include "view/overlay.hpp"

namespace lintel {

void Renderer::compose(const World& world, const Shot& shot) {
    const Presentation& presentation = world.content().presentation;
    composer_.compose(world.content().atlas, world.map(), uprights_, shot, list_);
    if (shot.fades_above) Revealer::mark_cover(world, composer_.runs(), uprights_, list_);
    caught_ = mixer_.mix(world, shot.view, composer_.runs(), uprights_, list_);
    if (presentation.fades_roofs || presentation.shows_silhouette)
        revealer_.reveal(world, shot.view, uprights_, list_);
    if (shot.is_lit) add_lighting(world, shot.view, list_);
}

Image& Renderer::draw(const World& world, const Shot& shot) {
    compose(world, shot);
    if (frame_.size != shot.view.size()) frame_ = Image(shot.view.size());
    compositor_.composite(list_, world.content().atlas, frame_);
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
    if (overlay) add_overlay(world, uprights_, view, front_);
    compositor_.composite(front_, world.content().atlas, frame_);
    return frame_;
}

}  // namespace lintel
