#include "view/gather.hpp"

#include "sim/footing.hpp"

namespace lintel {

void Gatherer::gather(const World& world, Rect view, std::vector<Upright>& seen) {
    const Atlas& atlas = world.content().atlas;
    const std::vector<Scenery>& scenery = world.map().scenery;
    const auto shows = [&](PictureId picture, Point anchor) {
        return atlas[picture].bounds.moved(anchor).overlaps(view);
    };
    const auto collect = [&](std::uint32_t index) { ids_.insert(index); };
    ids_.reserve(std::max(scenery.size(), world.actors().size()));

    scenery_.clear();
    world.units().scenery_with_picture_near(view, collect);
    ids_.drain([&](std::uint32_t index) {
        const Scenery& thing = scenery[index];
        const PictureId picture = atlas.picture_at(thing.clip, world.tick);
        if (!shows(picture, thing.anchor)) return;
        scenery_.push_back(
            {thing.anchor, picture, thing.foot, index, static_cast<std::int16_t>(thing.z), false});
    });

    seen.clear();
    auto waiting = scenery_.cbegin();
    const bool has_stairs = !world.map().stairs.empty();
    world.units().actors_with_picture_near(view, collect);
    ids_.drain([&](ActorIndex index) {
        const Actor& actor = world.actors()[index];
        const ClipId clip = world.content().sprite(actor.sprite).clip(actor.pose, actor.facing);
        const PictureId picture = atlas.picture_at(clip, world.tick - actor.pose_since);
        const Point foot = actor.foot();
        if (!shows(picture, foot)) return;
        while (waiting != scenery_.cend() && scenery[waiting->index].serial < actor.serial) {
            seen.push_back(*waiting++);
        }
        // On stairs, the head reaches the upper floor before the feet do.
        const Stairs* stairs =
            has_stairs ? stairs_under(world.map(), actor.body(), actor.z) : nullptr;
        const int z = stairs != nullptr ? stairs->top_z : actor.z;
        seen.push_back({foot, picture, foot.y, index, static_cast<std::int16_t>(z), true});
    });
    seen.insert(seen.end(), waiting, scenery_.cend());
}

}  // namespace lintel
