#pragma once

#include <map>
#include <optional>
#include <vector>
#include "core/grids.hpp"
#include "sim/actor.hpp"

namespace lintel {

class World;

/// Where a chaser should go next.
struct Leg {
    Point goal;
    Axis first_axis = Axis::x;
    std::optional<Facing> hop;  ///< Over the ledge that it stands at, instead.
    std::uint32_t round = 0;    ///< Of the search that found it.
};

/// A breadth-first search outward from the hero, which can stop and go on. In each 8 px cell that
/// it reaches, it marks a spot to stand on and the spot before.
///
/// It takes its steps with the real movement code and the walker's real box, so that whatever it
/// marks can be walked, and no gap has to lie on a grid. A new round overwrites the marks of older
/// ones as it spreads, and until then they lead to where the hero was.
class FlowField {
public:
    void restart(const World& world, const Actor& walker);
    /// Takes up to `budget` steps, and returns how many it took.
    int spread(const World& world, const Actor& walker, int budget);

    std::uint32_t round() const { return round_; }
    int steps_this_round() const { return steps_; }
    bool is_exhausted() const { return next_ == queue_.size(); }

    /// By marks of `oldest_round` or later.
    std::optional<Leg> leg_for(const World& world, const Actor& actor,
                               std::uint32_t oldest_round) const;

private:
    struct Mark {
        std::uint32_t round = 0;
        std::int8_t x = 0;  ///< From the middle of the cell.
        std::int8_t y = 0;
        std::int8_t onward_x = 0;  ///< From the spot.
        std::int8_t onward_y = 0;
        std::optional<Facing> hop;

        bool operator==(const Mark&) const = default;
    };

    Mark mark_at(int level, Point cell) const;
    bool is_marked(int level, Point cell) const { return mark_at(level, cell).round == round_; }
    void add(const World& world, const Actor& walker, Point onward, std::optional<Facing> hop = {});
    void step_out(const World& world, const Actor& walker, Facing way);
    int climb_ledges(const World& world, const Actor& walker);

    std::map<int, SparseGrid<Mark>> levels_;
    std::vector<Spot> queue_;
    std::size_t next_ = 0;
    std::uint32_t round_ = 0;
    int steps_ = 0;
};

/// Finds the way to the hero for every chaser at once, in `rules.chase_budget` steps a tick however
/// many they are. It does nothing while none asks.
class Pathfinder {
public:
    /// This tick's share of the work.
    void search(const World& world);

    /// Unset until the search has come that far, or if there is no way.
    std::optional<Leg> next_leg(const World& world, const Actor& actor);

    /// Steps taken on this map so far.
    std::uint32_t work_done() const { return work_done_; }

private:
    /// One search, and the clock when it last began.
    struct Search {
        FlowField flood;
        std::uint32_t began = 0;
        Spot hero;
    };

    /// For all chasers of one build. A small search is kept fresh for those near the hero, so that
    /// they do not wait on the large one that the others need.
    struct Trail {
        Actor walker;
        Search near;
        Search far;
        bool is_all_near = false;  ///< The last small search ran out of places to go.
        std::uint32_t asked = 0;   ///< The clock when any chaser last did.
        std::optional<std::uint32_t> asked_from_afar;
        std::uint32_t missed = 0;  ///< When one last found that this round had not reached it.
    };

    static void refresh(const World& world, const Actor& walker, Search& search);
    static int serve(const World& world, Trail& trail, int budget);

    std::vector<Trail> trails_;
    std::size_t turn_ = 0;
    std::uint32_t work_done_ = 0;
};

}  // namespace lintel
