#pragma once

#include "sim/ai/pathfinder.hpp"

namespace lintel {

/// Finds the way to the hero for every chaser at once, in `rules.chase_budget` steps a tick however
/// many they are. It does nothing while none asks.
class Wayfinder {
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
        Flood flood;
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
