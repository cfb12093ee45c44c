// Finds out whether a game can be won, without playing it. Each stage feeds the next:
//
//   logic           Items and flags become state variables, and wires become conditions on them.
//   floor_plan      Each floor is cut into tagged rectangles in which the hero's box fits.
//   region_graph    Like rectangles merge into regions. Steps, hops and jumps are the edges.
//   crossings       More edges, where an item takes him over a hazard.
//   linker          Edges become links, with preconditions.
//   puzzle_builder  Objects become actions with effects. It asks `abilities`, which has the rules
//                   for the hero's verbs, from where each is done.
//   puzzle          Regions with free passage both ways merge into zones. No geometry is left.
//   solver          A breadth-first search of the states finds what is reached, and the dead ends.
//   firmness        Solves it again, with every assumption turned against the verdict.
//   survey          Puts the results into words.
//
// Where a stage cannot be exact, it names its assumption: with `Logic::luck`, or in risks.cpp.
#pragma once

#include "check/claim.hpp"
#include "check/reachability/firmness.hpp"

namespace lintel::check {

class Survey {
public:
    /// Solves `puzzle` with each assumption taken to hold.
    Survey(const Logic& logic, const RegionGraph& graph, const Puzzle& puzzle,
           const Limits& limits);

    /// The verdict if they do hold. It is `cannot_tell` if a search met its limit.
    Verdict guess() const { return guess_; }
    /// Whether that verdict stands even if they do not. Only dead ends that do are then claimed.
    bool prove();
    /// Those that it leans on.
    std::vector<Assumption> assumptions() const;
    /// Whether there were too many orders of play to try them all.
    bool is_large() const;
    std::optional<Diagnostic> limit_met() const;

    std::vector<Claim> claims() const;
    std::vector<bool> entered_maps() const { return maps_entered_in(solutions_.widest()); }
    std::vector<Coverage> coverage() const;

private:
    std::vector<bool> maps_entered_in(const Solution& solution) const;
    std::vector<Claim> claims_of_missed() const;
    Claim claim_of_missed(const Action& action, bool was_accessed) const;
    std::vector<Claim> claims_of(const Puzzle& puzzle, const std::vector<DeadEnd>& dead_ends) const;
    /// Unset if it goes without saying.
    std::optional<Diagnostic> step_of(const Puzzle& puzzle, Move move) const;

    const MapModels& models_;
    const RegionGraph& graph_;
    const Limits& limits_;
    Firmness firmness_;
    Puzzle puzzle_;
    Solutions solutions_;
    std::vector<Claim> dead_ends_;
    Verdict guess_ = Verdict::cannot_tell;
};

}  // namespace lintel::check
