#pragma once

#include <optional>
#include <vector>
#include "core/direction.hpp"
#include "core/grids.hpp"
#include "schema/properties.hpp"

namespace lintel {

// Rectangles of a map that mean something and never move.

/// Solid in the walls of every floor that it spans; movement hops it one way.
struct Ledge {
    Rect area;
    int z = 0;
    int to_z = 0;
    Facing facing = Facing::down;
};

/// Somewhere to arrive.
struct Destination {
    std::uint32_t map = 0;
    Point foot;
    int z = 0;
    std::optional<Facing> facing;  ///< Unset keeps the hero's.
    Rect doorway;                  ///< If it is a door, which may well lie in a wall.
};

struct Door {
    Rect area;
    int z = 0;
    std::optional<Destination> to;  ///< Unset if it leads nowhere.

    ItemId key = ItemId::none;
    FlagId unlocked = FlagId::none;
    Inputs inputs;
    NameId name = NameId::none;
};

struct Room {
    Rect area;
    std::vector<ActorId> enemies;
    FlagId cleared = FlagId::none;  ///< None if nothing is wired to it.
    /// For a room that traps: set while it is cleared, or the hero has not stepped into it.
    FlagId calm = FlagId::none;
};

/// Zones of one kind, to be found by place.
template <typename Zone>
class Zones {
public:
    Zones() = default;
    explicit Zones(std::vector<Zone> zones) : all_(std::move(zones)) {
        std::vector<Rect> areas;
        areas.reserve(all_.size());
        for (const Zone& zone : all_) areas.push_back(zone.area);
        index_ = RectIndex(areas);
    }

    bool empty() const { return all_.empty(); }
    std::span<const Zone> all() const { return all_; }
    /// Its area must stay as it is.
    Zone& edit(std::size_t index) { return all_[index]; }

    /// Calls `visit(zone)`, perhaps more than once, for each that overlaps `region`.
    template <typename Visit>
    void for_each_in(Rect region, Visit visit) const {
        const auto try_one = [&](const Zone& zone) {
            if (zone.area.overlaps(region)) visit(zone);
        };
        constexpr std::size_t few = 6;
        if (all_.size() <= few) {
            std::for_each(all_.begin(), all_.end(), try_one);
        } else {
            index_.near(region, [&](std::uint32_t index) { try_one(all_[index]); });
        }
    }

    /// The earliest in the file that overlaps `region` and passes `test`; null if none does.
    template <typename Test>
    const Zone* first_in(Rect region, Test test) const {
        const Zone* found = nullptr;
        for_each_in(region, [&](const Zone& zone) {
            if ((found == nullptr || &zone < found) && test(zone)) found = &zone;
        });
        return found;
    }

    /// Calls `visit(zone, index)` once for each that overlaps `region`, in the order of the file.
    template <typename Visit>
    void for_each_in_order(Rect region, Visit visit) const {
        const Zone* last = nullptr;
        while ((last = first_in(region,
                                [&](const Zone& zone) { return last == nullptr || &zone > last; })))
            visit(*last, static_cast<std::size_t>(last - all_.data()));
    }

private:
    std::vector<Zone> all_;
    RectIndex index_;
};

/// A rectangle that joins two floors. In the walls of both it is solid; movement lets actors in by
/// its ends.
struct Stairs {
    Rect area;
    int z = 0;
    int top_z = 1;
    Facing rises = Facing::up;

    bool joins(int floor) const { return floor == z || floor == top_z; }
    /// The floor at the end that lies `way`, which is `rises` or its opposite.
    int floor_toward(Facing way) const { return way == rises ? top_z : z; }

    /// The part of `box` that lies past the end toward `way`; it may be empty.
    Rect past_end(Rect box, Facing way) const {
        switch (way) {
            case Facing::up: box.bottom = std::min(box.bottom, area.top); break;
            case Facing::down: box.top = std::max(box.top, area.bottom); break;
            case Facing::left: box.right = std::min(box.right, area.left); break;
            case Facing::right: box.left = std::max(box.left, area.right); break;
        }
        return box;
    }

    bool is_between_sides(Rect box) const {
        return is_horizontal(rises) ? box.top >= area.top && box.bottom <= area.bottom
                                    : box.left >= area.left && box.right <= area.right;
    }
};

}  // namespace lintel
