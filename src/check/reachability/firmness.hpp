#pragma once

#include "check/reachability/puzzle.hpp"

namespace lintel::check {

/// Tells whether a verdict stands without the assumptions that it was reached with.
class Firmness {
public:
    struct Proof {
        /// For `can_strand`: the dead ends that take no luck to get into, and that none gets him
        /// out of, with the puzzle whose moves they are.
        Puzzle puzzle;
        std::vector<DeadEnd> dead_ends;
    };

    Firmness(const Puzzle& puzzle, const Interned<Assumption>& assumptions, const Limits& limits)
        : puzzle_(puzzle), assumptions_(assumptions), limits_(limits) {}

    Puzzle as_assumed() const;
    /// Unset unless the verdict stands whichever of the assumptions fail.
    std::optional<Proof> prove(Verdict verdict) const;
    /// Assumptions that the verdict cannot do without. Unless the game `is_small`, only the risks
    /// are listed, and those that winning at all depends on.
    std::vector<Assumption> leaned_on(Verdict verdict, bool is_small) const;

private:
    /// For each assumption, whether it may fail.
    using Doubted = std::vector<bool>;

    /// Those that are not doubted are as assumed.
    Puzzle with(const Doubted& doubted, Help help, Luck luck = Luck::steady) const;
    std::optional<Proof> prove(Verdict verdict, const Doubted& doubted, const Limits& limits) const;
    /// The risks that the hero may come upon, and that could overturn the verdict.
    std::vector<Assumption> risks_to(Verdict verdict) const;

    const Puzzle& puzzle_;
    const Interned<Assumption>& assumptions_;
    const Limits& limits_;
};

}  // namespace lintel::check
