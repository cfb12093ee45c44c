#pragma once

#include <limits>
#include <vector>

#include "content/map.hpp"
#include "sim/actor.hpp"

namespace lintel {

/// Finds units by place, for collision and the camera alike. Actors are listed in the bucket of
/// their foot point and relinked as they walk; scenery was indexed once, when the map was cooked.
///
/// Queries visit a few units too many, in no particular order.
class UnitMap {
public:
    explicit UnitMap(const Map& map);

    void reserve(std::size_t actors) { links_.reserve(actors); }

    /// `picture` is the most that the actor's sprite covers, from its foot point.
    void add(ActorIndex index, const Actor& actor, Rect picture);
    void remove(ActorIndex index, Point foot) { unlink(index, grid_.index_of(foot)); }

    void move(ActorIndex index, Point from, Point to) {
        if (!grid_.lies_between(from, to)) return;
        const std::size_t old_bucket = grid_.index_of(from);
        const std::size_t new_bucket = grid_.index_of(to);
        if (old_bucket == new_bucket) return;
        unlink(index, old_bucket);
        link(index, new_bucket);
    }

    template <typename Visit>
    void actors_with_box_near(Rect region, Visit visit) const {
        actors_standing_near(anchors_touching(region, box_reach_), visit);
    }
    template <typename Visit>
    void actors_with_picture_near(Rect region, Visit visit) const {
        actors_standing_near(anchors_touching(region, picture_reach_), visit);
    }
    template <typename Visit>
    void scenery_with_picture_near(Rect region, Visit visit) const {
        scenery_->near(region, visit);
    }

private:
    static constexpr ActorIndex nobody = std::numeric_limits<ActorIndex>::max();

    struct Links {
        ActorIndex previous = nobody;
        ActorIndex next = nobody;
    };

    template <typename Visit>
    void actors_standing_near(Rect region, Visit visit) const {
        grid_.for_each(region, [&](std::size_t bucket) {
            for (ActorIndex at = first_[bucket]; at != nobody; at = links_[at].next) visit(at);
        });
    }

    void link(ActorIndex index, std::size_t bucket);
    void unlink(ActorIndex index, std::size_t bucket);

    const RectIndex* scenery_;
    BucketGrid grid_;
    std::vector<ActorIndex> first_;
    std::vector<Links> links_;
    Rect box_reach_;
    Rect picture_reach_;
};

}  // namespace lintel
