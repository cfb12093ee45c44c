#include "render/scene/list_maker.hpp"

namespace lintel {

CameraView camera_view_of(const World& world, Rect view) {
    CameraView shot{view, view.centre(), world.clock, over(world.map().background, black),
                    world.cut};
    if (world.content().presentation.fades_roofs) shot.fades_above = world.hero().z;
    shot.is_lit = true;
    return shot;
}

std::optional<CameraView> camera_view_of_left_behind(World& left, const World& world, Rect view) {
    const Point shift = world.map().origin - left.map().origin;
    const Rect shown = view.moved(shift).clipped(left.map().bounds);
    if (shown.empty()) return std::nullopt;
    left.place(left.hero_index(), world.hero().position + FixedPoint::pixels(shift));
    CameraView shot = camera_view_of(left, shown);
    shot.eye = view.centre() + shift;
    return shot;
}

void DrawListBuilder::compose(const World& world, const CameraView& shot) {
    const Presentation& presentation = world.content().presentation;
    composer_.compose(world.content().atlas, world.map(), uprights_, shot, list_);
    if (shot.fades_above) Revealer::mark_cover(world, composer_.runs(), uprights_, list_);
    caught_ = mixer_.mix(world, shot.view, composer_.runs(), uprights_, list_);
    if (presentation.fades_roofs || presentation.shows_silhouette)
        revealer_.reveal(world, shot.view, uprights_, list_);
    if (shot.is_lit) add_lighting(world, shot.view, list_);
}

void DrawListBuilder::make_list(const World& world, const CameraView& shot) {
    gather(world, shot.view);
    sort();
    compose(world, shot);
}

void add_lighting(const World& world, Rect view, DrawList& list) {
    list.darkness = world.scene.darkness;
    if (list.darkness == 0) return;
    const auto add = [&](Point centre, int radius) {
        if (view.grown(radius).contains(centre))
            list.lights.push_back({centre - view.corner(), radius});
    };
    for (const auto& [centre, radius] : world.map().lights) add(centre, radius);
    for (const auto& [id, radius] : world.scene.glows) {
        const auto index = world.find(id);
        if (!index || world.actor(*index).hidden) continue;
        const Actor& actor = world.actor(*index);
        add(actor.body().centre() - Point{0, actor.altitude.ceil()}, radius);
    }
}

}  // namespace lintel
