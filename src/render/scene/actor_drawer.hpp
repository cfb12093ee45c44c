#pragma once

#include <vector>
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// The pictures of actors and of what play leaves about, for one view.
class ActorDrawer {
public:
    /// What lies flat goes to `floor` and `shadows`, and the rest to `standing`.
    ActorDrawer(const World& world, Rect view, std::vector<Upright>& floor,
                std::vector<Upright>& shadows, std::vector<Upright>& standing);

    /// With all that is attached to it, in their inner order.
    [[gnu::flatten]] void add_actor(ActorIndex index) {
        const Actor& actor = world_.actors.peek(index);
        if (!is_plain_ || !actor.is(trait::walker) || actor.motion != Motion::free ||
            actor.invincible_ticks > 0 || actor.flies || actor.hidden ||
            (has_stairs_ && is_on_stairs(index))) {
            return add_in_full(index);
        }
        const Point foot = world_.actors.position_of(index).floor();
        const PictureId picture = picture_of(actor);
        if (!content_.atlas[picture].bounds.moved(foot).overlaps(view_)) return;
        // Made in place: copying what was just written field by field would stall.
        Upright& body = standing_.emplace_back();
        body.anchor = foot;
        body.picture = picture;
        body.foot = foot.y;
        body.index = index;
        body.z = static_cast<std::int8_t>(actor.z);
        body.source = Source::actor;
    }
    /// Effects, stubble and padlocks.
    void add_decorations();

private:
    PictureId picture_of(const Actor& actor) const {
        const ClipId clip = actor.clip_in(content_.sprite(actor.sprite));
        return content_.atlas.picture_at(clip, world_.clock - actor.pose_since);
    }

    void add(std::vector<Upright>& list, const Upright& thing) const;
    Upright body_of(const Actor& actor, ActorIndex index) const;
    bool is_on_stairs(ActorIndex index) const;
    void add_in_full(ActorIndex index);
    void add_hero(const Upright& body, const Player& player);
    void add_repeated(Upright body, const Actor& actor, std::vector<Upright>& list) const;
    void add_shadow(const Actor& actor, int z);
    void add_wading(const Upright& body, const Actor& actor);
    PictureId picture_of(SpriteId sprite, Pose pose = Pose::idle,
                         Facing facing = Facing::down) const;

    const World& world_;
    const Content& content_;
    Rect view_;
    std::vector<Upright>& floor_;
    std::vector<Upright>& shadows_;
    std::vector<Upright>& standing_;
    bool is_plain_;  ///< No ordinary walker has a shadow or wades.
    bool has_stairs_;
};

}  // namespace lintel
