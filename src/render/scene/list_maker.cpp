#include "render/scene/list_maker.hpp"

namespace lintel {
namespace {

/// Adds the map's darkness, and the lights that reach into `view`.
void add_lighting(const World& world, Rect view, DrawList& list) {
    list.darkness = world.scene.darkness;
    if (list.darkness == 0) return;
    const auto add = [&](Point centre, int radius) {
        if (view.grown(radius).contains(centre))
            list.lights.push_back({centre - view.corner(), radius});
    };
    for (const auto& [centre, radius] : world.map().lights) add(centre, radius);
    for (const auto& [id, radius] : world.actors.lights()) {
        const auto index = world.actors.find(id);
        if (!index || world.actors.peek(*index).hidden) continue;
        const Actor& actor = world.actors[*index];
        add(actor.body().centre() - Point{0, actor.altitude.ceil()}, radius);
    }
}

}  // namespace

CameraView camera_view_of(const World& world, Rect view) {
    CameraView camera{view, view.centre(), world.clock, over(world.map().background, black),
                      world.level.cut};
    if (world.content().presentation.fades_roofs) camera.fades_above = world.hero().z;
    camera.is_lit = true;
    return camera;
}

std::optional<CameraView> camera_view_of_left_behind(World& left, const World& world, Rect view) {
    const Point shift = world.map().origin - left.map().origin;
    const Rect shown = view.moved(shift).clipped(left.map().bounds);
    if (shown.empty()) return std::nullopt;
    left.actors.place(left.actors.hero_index(0), world.hero().position + FixedPoint::pixels(shift));
    CameraView camera = camera_view_of(left, shown);
    camera.eye = view.centre() + shift;
    return camera;
}

void DrawListBuilder::compose(const World& world, const CameraView& camera) {
    const Presentation& presentation = world.content().presentation;
    composer_.compose(world.content().atlas, world.map(), uprights_, camera, list_);
    if (camera.fades_above) Revealer::mark_cover(world, composer_.runs(), uprights_, list_);
    caught_ = elevation_sorter_.sort(world, camera.view, composer_.runs(), uprights_, list_);
    if (presentation.fades_roofs || presentation.shows_silhouette)
        revealer_.reveal(world, camera.view, uprights_, list_);
    if (camera.is_lit) add_lighting(world, camera.view, list_);
}

void DrawListBuilder::make_list(const World& world, const CameraView& camera) {
    gather(world, camera.view);
    sort();
    compose(world, camera);
}

}  // namespace lintel
