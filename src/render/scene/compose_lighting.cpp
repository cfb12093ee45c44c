#include "render/scene/compose_lighting.hpp"

namespace lintel {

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
