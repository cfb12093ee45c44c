#pragma once

#include <vector>
#include "sim/footing.hpp"
#include "sim/world.hpp"
#include "view/upright.hpp"

namespace lintel {

/// The pictures of actors and of what play leaves about, for one view.
class Figures {
public:
    /// What lies flat goes to `floor` and `shadows`, and the rest to `standing`.
    Figures(const World& world, Rect view, std::vector<Upright>& floor,
            std::vector<Upright>& shadows, std::vector<Upright>& standing);

    /// With all that is attached to it, in their inner order.
    void add_actor(ActorIndex index) {
        const Actor& actor = world_.actors()[index];
        const bool is_walker = actor.role == Role::npc || actor.role == Role::enemy;
        if (!is_plain_ || !is_walker || actor.motion != Motion::free || actor.invincible > 0 ||
            actor.flies || actor.hidden ||
            (has_stairs_ && stairs_under(world_.map(), actor.footing(), actor.z) != nullptr)) {
            return add_in_full(index);
        }
        add(standing_, body_of(index));
    }
    /// Effects, stubble and padlocks.
    void add_leavings();

private:
    [[gnu::always_inline]] void add(std::vector<Upright>& list, const Upright& thing) const {
        if (content_.atlas[thing.picture].bounds.moved(thing.anchor).overlaps(view_))
            list.push_back(thing);
    }
    Upright body_of(ActorIndex index) const {
        const Actor& actor = world_.actors()[index];
        const ClipId clip = content_.sprite(actor.sprite).clip(actor.pose, actor.facing);
        return {actor.foot(),
                content_.atlas.picture_at(clip, world_.clock - actor.pose_since),
                actor.foot().y,
                index,
                static_cast<std::int8_t>(actor.z),
                Source::actor};
    }
    void add_in_full(ActorIndex index);
    void add_hero(const Upright& body);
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
