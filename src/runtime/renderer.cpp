#include "runtime/renderer.hpp"

#include "raster/compositor.hpp"
#include "view/overlay.hpp"

namespace lintel {

const Image& Renderer::draw(const World& world, const Shot& shot, bool overlay) {
    const Atlas& atlas = world.content().atlas;
    composer_.compose(atlas, world.map(), uprights_, shot, list_);
    if (overlay) add_overlay(world, uprights_, shot.view, list_);
    if (frame_.size != shot.view.size()) frame_ = Image(shot.view.size());
    composite(list_, atlas, frame_);
    return frame_;
}

const Image& Renderer::render(const World& world, const Shot& shot, bool overlay) {
    gather(world, shot.view);
    sort();
    return draw(world, shot, overlay);
}

}  // namespace lintel
