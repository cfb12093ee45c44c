#pragma once

#include "check/playtest/scope.hpp"
#include "check/reachability/region_graph.hpp"

namespace lintel::check::playing {

/// Lines that cut a map into cells of foot points, so that all the points of a cell are alike.
struct Lattice {
    std::vector<int> xs;  ///< The first of each column, and the end of the last.
    std::vector<int> ys;

    /// The lines of a map's walls, terrain, doors and rooms.
    static Lattice of(const MapModel& model, const MapModels& models, const RegionGraph& graph);

    void cut_around(Rect feet);
    /// Sorts the lines, and keeps those within `bounds`.
    void finish(Rect bounds);

    Rect rect_of(Point cell) const {
        return {xs[cell.x], ys[cell.y], xs[cell.x + 1], ys[cell.y + 1]};
    }
    /// The nearest, if `foot` is outside them all.
    Point cell_at(Point foot) const;
    Rect cells() const {
        return {0, 0, static_cast<int>(xs.size()) - 1, static_cast<int>(ys.size()) - 1};
    }
};

using AreaId = std::uint32_t;
inline constexpr AreaId no_area = ~AreaId{0};

/// One arrangement of a map's things, and the areas that have been found in it.
class Layout {
public:
    Layout(const World& world, const Scope& scope, Lattice of_map);

    AreaId& area_in(Point cell, int z);
    AreaId area_at(Spot spot) const;
    /// Differs between two spots if something happens when the hero walks from one to the other.
    std::uint64_t situation_of(const World& world, const Actor& hero) const;
    std::int64_t bytes() const;

    Lattice lattice;

private:
    std::vector<Rect> triggers_;                ///< Foot points.
    std::map<int, std::vector<AreaId>> areas_;  ///< For each floor and cell.
};

/// Where the hero stands, and how far he has had to walk there, at most.
struct Stance {
    Spot spot;
    int pixels = 0;

    Point foot() const { return {spot.x, spot.y}; }
};

/// The cells among which the hero can walk to and fro, with no effect on anything.
struct Area {
    struct Cell {
        Point place;  ///< In the lattice.
        Rect feet;
        Stance entry;

        Stance nearest_to(Point foot) const;
    };
    /// A side of a cell at which the area ends.
    struct Border {
        std::uint32_t cell = 0;
        Facing way = Facing::up;
        Stance stance;
        std::optional<Spot> beyond;  ///< Unset if something stops him.
    };

    /// Floods `layout` from where the hero stands, and marks the cells as those of `id`.
    Area(const World& world, Layout& layout, AreaId id, Budget& steps);

    /// For each cell with some of `feet`, the point nearest to `ideal`; the nearest of all first.
    std::vector<Stance> stances_in(Rect feet, Point ideal) const;

    std::vector<Cell> cells;
    std::vector<Border> borders;
};

inline Actor hero_at(const World& world, Spot spot) {
    return placed_at(world.hero(), {spot.x, spot.y}, spot.z);
}

/// The door that the hero would meet, if he pressed that way.
const Door* door_ahead(const World& world, const Actor& hero, Facing way);

}  // namespace lintel::check::playing
