#include "render/scene/list_maker.hpp"

namespace lintel {

Shot shot_of(const World& world, Rect view) {
    Shot shot{view, view.centre(), world.clock, over(world.map().background, black), world.cut};
    if (world.content().presentation.fades_roofs) shot.fades_above = world.hero().z;
    shot.is_lit = true;
    return shot;
}

std::optional<Shot> shot_of_left_behind(World& left, const World& world, Rect view) {
    const Point shift = world.map().origin - left.map().origin;
    const Rect shown = view.moved(shift).clipped(left.map().bounds);
    if (shown.empty()) return std::nullopt;
    left.place(left.hero_index(), world.hero().position + FixedPoint::pixels(shift));
    Shot shot = shot_of(left, shown);
    shot.eye = view.centre() + shift;
    return shot;
}

void ListMaker::compose(const World& world, const Shot& shot) {
    const Presentation& presentation = world.content().presentation;
    composer_.compose(world.content().atlas, world.map(), uprights_, shot, list_);
    if (shot.fades_above) Revealer::mark_cover(world, composer_.runs(), uprights_, list_);
    caught_ = mixer_.mix(world, shot.view, composer_.runs(), uprights_, list_);
    if (presentation.fades_roofs || presentation.shows_silhouette)
        revealer_.reveal(world, shot.view, uprights_, list_);
    if (shot.is_lit) add_lighting(world, shot.view, list_);
}

void ListMaker::make_list(const World& world, const Shot& shot) {
    gather(world, shot.view);
    sort();
    compose(world, shot);
}

void add_lighting(const World& world, Rect view, DrawList& list) {
    list.darkness = world.stage.darkness;
    if (list.darkness == 0) return;
    const auto add = [&](Point centre, int radius) {
        if (view.grown(radius).contains(centre))
            list.lights.push_back({centre - view.corner(), radius});
    };
    for (const auto& [centre, radius] : world.map().lights) add(centre, radius);
    for (const auto& [serial, radius] : world.stage.glows) {
        const auto index = world.find(serial);
        if (!index || world.actor(*index).hidden) continue;
        const Actor& actor = world.actor(*index);
        add(actor.body().centre() - Point{0, actor.altitude.ceil()}, radius);
    }
}

}  // namespace lintel
