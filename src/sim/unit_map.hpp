#pragma once

#include "content/map.hpp"
#include "sim/actor.hpp"
#include "sim/solid_feet.hpp"

namespace lintel {

/// Finds actors by place, for collision and the camera alike. Each is listed in the bucket of its
/// foot point, and relinked as it walks. Scenery has an index of its own, in the map.
/// In each bucket the solid ones come first, so that a search for them stops short of a crowd.
///
/// Queries visit a few units too many, in no particular order.
class UnitMap {
public:
    explicit UnitMap(const Map& map);

    std::size_t bytes() const {
        return first_.size() * sizeof(ActorIndex) + links_.size() * sizeof(Links) +
               solid_feet_.bytes();
    }
    void reserve(std::size_t actors) { links_.reserve(actors); }

    /// `picture` is the most that the actor's sprite covers, from its foot point.
    void add(ActorIndex index, const Actor& actor, Rect picture);
    void prefetch(ActorIndex index) const { __builtin_prefetch(&links_[index]); }
    void prefetch_neighbours(ActorIndex index) const {
        for (const ActorIndex other : {links_[index].previous, links_[index].next})
            __builtin_prefetch(&links_[other == nobody ? index : other]);
    }
    void remove(ActorIndex index, Point foot) { unlink(index, grid_.index_of(foot)); }

    void move(ActorIndex index, Point from, Point to) {
        Links& links = links_[index];
        links.foot = ShortPoint(to);
        if (grid_.lies_between(from, to) && grid_.index_of(from) != grid_.index_of(to)) {
            unlink(index, grid_.index_of(from));
            link(index, grid_.index_of(to));
        } else if (links.is_solid && !solid_feet_.empty()) {
            solid_feet_.set(grid_.index_of(to), links.slot, links.foot.x, links.foot.y);
        }
    }
    /// Makes searches for solid actors quicker from now on, for 16 bytes a bucket.
    void expect_solid_traffic();

    template <typename Visit>
    void actors_with_box_near(Rect region, Visit visit) const {
        actors_standing_near(anchors_touching(region, box_reach_), visit);
    }
    /// Whether `test(index)` holds for one of those. It stops at the first.
    template <typename Test>
    bool any_with_box_near(Rect region, Test test) const {
        bool found = false;
        grid_.for_each(anchors_touching(region, box_reach_), [&](std::size_t bucket) {
            for (ActorIndex at = first_[bucket]; !found && at != nobody; at = links_[at].next)
                found = test(at);
        });
        return found;
    }
    /// Takes in each walker who could touch `region` without leaving its bucket.
    template <typename Visit>
    void walkers_near(Rect region, Visit visit) const {
        actors_standing_near(anchors_touching(region, walker_reach_), visit);
    }
    /// Leaves out furniture, which has a map of its own.
    template <typename Visit>
    void solid_actors_near(Rect region, Visit visit) const {
        const Rect feet = anchors_touching(region, walker_reach_);
        if (!solid_feet_.empty() && !feet.empty()) {
            const auto buckets = grid_.corners_of(feet);
            if (buckets && !solid_feet_.may_have_one_in(feet, *buckets)) return;
        }
        const ShortPoint corner(feet.corner());
        const Size size = feet.size();
        grid_.for_each(feet, [&](std::size_t bucket) {
            for (ActorIndex at = first_[bucket]; is_solid(at); at = links_[at].next) {
                const ShortPoint foot = links_[at].foot;
                const int past_right = static_cast<std::uint8_t>(foot.x - corner.x) - size.width;
                const int past_bottom = static_cast<std::uint8_t>(foot.y - corner.y) - size.height;
                // Both are negative. A branch for each would often be mispredicted.
                if ((past_right & past_bottom) < 0) visit(at);
            }
        });
    }
    /// Around the box of every walker, from its foot point.
    Rect walker_reach() const { return walker_reach_; }
    int room_in_bucket(Point foot, Point step) const { return grid_.room_in_bucket(foot, step); }
    template <typename Visit>
    void actors_with_picture_near(Rect region, Visit visit) const {
        actors_standing_near(anchors_touching(region, picture_reach_), visit);
    }

private:
    static constexpr ActorIndex nobody = std::numeric_limits<ActorIndex>::max();

    /// The low bits of a point, which tell neighbours apart.
    struct ShortPoint {
        explicit ShortPoint(Point point = {})
            : x(static_cast<std::uint8_t>(point.x)), y(static_cast<std::uint8_t>(point.y)) {}
        std::uint8_t x;
        std::uint8_t y;
    };
    struct Links {
        ActorIndex previous = nobody;
        ActorIndex next = nobody;
        /// Spares fetching the actor. It lags while one coasts, which a solid one does only at
        /// rest.
        ShortPoint foot;
        bool is_solid = false;
        std::uint8_t slot = 0;  ///< In `solid_feet_`.
    };

    bool is_solid(ActorIndex at) const { return at != nobody && links_[at].is_solid; }

    template <typename Visit>
    void actors_standing_near(Rect region, Visit visit) const {
        grid_.for_each(region, [&](std::size_t bucket) {
            for (ActorIndex at = first_[bucket]; at != nobody; at = links_[at].next) visit(at);
        });
    }

    void link(ActorIndex index, std::size_t bucket);
    void unlink(ActorIndex index, std::size_t bucket);
    void list_solid_feet(std::size_t bucket);

    BucketGrid grid_;
    std::vector<ActorIndex> first_;
    std::vector<Links> links_;
    SolidFeet solid_feet_;
    Rect box_reach_;
    Rect walker_reach_;  ///< Of walkers and solid actors, but not of gates and other long things.
    Rect picture_reach_;
};

/// Finds solid furniture by place, on any floor. It is all that can stop a walker who is not solid,
/// so it is indexed apart from the walkers. A piece is listed in every bucket that its body covers,
/// so that a long gate does not widen every search.
class FurnitureMap {
public:
    explicit FurnitureMap(const Map& map);

    std::size_t bytes() const {
        return first_.size() * sizeof(EntryIndex) + entries_.size() * sizeof(Entry);
    }

    void add(ActorIndex index, Rect body);
    /// `foot` is where it stood when it was added. It need not be listed.
    void remove(ActorIndex index, Point foot);

    /// Calls `visit(index, body)` for each piece that overlaps `region`, in no particular order,
    /// and perhaps more than once.
    template <typename Visit>
    void for_each_in(Rect region, Visit visit) const {
        if (!meets_extent(region)) return;
        grid_.for_each(region, [&](std::size_t bucket) {
            for (EntryIndex at = first_[bucket]; at != none; at = entries_[at].next) {
                const Entry& entry = entries_[at];
                if (entry.body.overlaps(region)) visit(entry.piece, entry.body);
            }
        });
    }

    /// How far a body could go that way, up to `limit`, before meeting a piece that it does not
    /// overlap already.
    int clearance(Rect body, Facing way, int limit) const {
        return meets_extent(body.grown(limit)) ? search_ahead(body, way, limit) : limit;
    }

private:
    using EntryIndex = std::uint32_t;
    static constexpr EntryIndex none = std::numeric_limits<EntryIndex>::max();

    struct Entry {
        Rect body;
        ActorIndex piece = 0;
        EntryIndex next = none;
    };

    /// Most misses take fewer steps than in `Rect::overlaps`.
    bool meets_extent(Rect region) const {
        return region.left < extent_.right && region.right > extent_.left &&
               region.top < extent_.bottom && region.bottom > extent_.top;
    }
    int search_ahead(Rect body, Facing way, int limit) const;
    /// The link that leads to a piece's entry in a bucket, or else the one that ends the list.
    EntryIndex& link_to(ActorIndex index, std::size_t bucket);

    BucketGrid grid_;
    Rect extent_;  ///< Around all that has been added.
    std::vector<EntryIndex> first_;
    std::vector<Entry> entries_;
    EntryIndex first_unused_ = none;
};

}  // namespace lintel
