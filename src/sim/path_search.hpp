// The state of the searches that lead chasers to the hero. sim/ai/pathfinder.cpp does the work.
#pragma once

#include "core/grids.hpp"
#include "sim/actor.hpp"

namespace lintel {

/// A breadth-first search outward from the heroes, which can stop and go on. In each cell that
/// it reaches, it marks a spot to stand on and the spot before.
///
/// It takes its steps with the real movement code and the walker's real box, so that whatever it
/// marks can be walked, and no gap has to lie on a grid. A new round overwrites the marks of older
/// ones as it spreads, and until then they lead to where the hero was.
struct FlowField {
    struct Mark {
        std::uint32_t round = 0;
        std::int8_t x = 0;  ///< From the middle of the cell.
        std::int8_t y = 0;
        std::int8_t onward_x = 0;  ///< From the spot.
        std::int8_t onward_y = 0;
        std::optional<Facing> hop;

        bool operator==(const Mark&) const = default;
    };

    std::map<int, SparseGrid<Mark>> levels;  ///< By twice the floor, plus 1 on stairs.
    std::vector<Spot> queue;
    std::size_t next = 0;  ///< In the queue.
    std::uint32_t round = 0;
    int steps = 0;                         ///< In this round.
    std::uint32_t began = 0;               ///< The clock when this round began.
    std::array<Spot, max_players> heroes;  ///< Where each was then.

    bool is_exhausted() const { return next == queue.size(); }
    Mark mark_at(int level, Point cell) const {
        const auto found = levels.find(level);
        return found == levels.end() ? Mark{} : found->second.get(cell);
    }
    bool is_marked(int level, Point cell) const { return mark_at(level, cell).round == round; }
};

/// Shared by all chasers with the same box, `solid` and `flies`. A small search is kept fresh for
/// those near the hero, so that they do not wait on the large one that the others need.
struct PathSearch {
    Actor walker;
    FlowField near;
    FlowField far;
    bool is_all_near = false;  ///< The last small search ran out of places to go.
    std::uint32_t asked = 0;   ///< The clock when a chaser last asked the way.
    std::optional<std::uint32_t> asked_from_afar;
    std::uint32_t missed = 0;  ///< When the far field last had not reached a chaser.
};

struct PathSearches {
    std::vector<PathSearch> all;
    std::size_t turn = 0;           ///< They take turns, a tick each.
    std::uint32_t steps_taken = 0;  ///< On this map so far.
};

}  // namespace lintel
