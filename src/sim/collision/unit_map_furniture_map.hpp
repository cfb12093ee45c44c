#pragma once

#include <limits>
#include <vector>

#include "content/map.hpp"
#include "sim/actor.hpp"

namespace lintel {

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

    /// How far an actor could go straight on, up to `limit`, before meeting a piece that it does
    /// not overlap already.
    int clearance(const Actor& actor, int limit) const {
        const Rect body = actor.body();
        return meets_extent(body.grown(limit)) ? search_ahead(body, actor.facing, limit) : limit;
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
