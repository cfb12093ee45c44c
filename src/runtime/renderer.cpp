#include "runtime/renderer.hpp"

#include "raster/compositor.hpp"
#include "view/overlay.hpp"

namespace lintel {

void Renderer::compose(const World& world, const Shot& shot) {
    composer_.compose(world.content().atlas, world.map(), uprights_, shot, list_);
    caught_ = mixer_.mix(world, shot.view, composer_.runs(), uprights_, list_);
}

const Image& Renderer::draw(const World& world, const Shot& shot, bool overlay) {
    compose(world, shot);
    if (overlay) add_overlay(world, uprights_, shot.view, list_);
    if (frame_.size != shot.view.size()) frame_ = Image(shot.view.size());
    composite(list_, world.content().atlas, frame_);
    return frame_;
}

const Image& Renderer::render(const World& world, const Shot& shot, bool overlay) {
    gather(world, shot.view);
    sort();
    return draw(world, shot, overlay);
}

}  // namespace lintel
