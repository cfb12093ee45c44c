#pragma once

#include <vector>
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
    void add_actor(ActorIndex index);
    /// Effects, stubble and padlocks.
    void add_leavings();

private:
    void add(std::vector<Upright>& list, const Upright& thing) const;
    Upright body_of(ActorIndex index) const;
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
};

}  // namespace lintel
