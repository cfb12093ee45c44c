// Finds out whether a game can be won, without playing it. Each stage feeds the next:
//
//   logic           Items and flags become state variables, and wires become conditions on them.
//   floor_plan      Each floor is cut into tagged rectangles in which the hero's box fits.
//   region_graph    Like rectangles merge into regions. Steps, hops and jumps are the edges.
//   puzzle_builder  Edges get preconditions, and objects become actions with effects. It asks
//                   `abilities`, which has the rules for the hero's verbs, from where each is done.
//   puzzle          Regions with free passage both ways merge into zones. No geometry is left.
//   solver          A breadth-first search of the states finds what is reached, and the dead ends.
//   reachability    Runs the stages, and puts their results into words.
//
// Where a stage cannot be exact it is optimistic, so that it reports no fault that play lacks.
#pragma once

#include <exception>
#include "check/map_model.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Explores a game from `start`, and adds to `findings`. Reports only a verdict and coverage.
Report explore(const MapModels& models, const Destination& start, const Limits& limits,
               Findings& findings);

/// Thrown when a budget runs out. It never leaves `explore`.
class OverBudget : public std::exception {};

/// Counts work and memory, not time, so that a verdict is the same on every machine.
struct Budget {
    std::int64_t left = 0;

    void spend(std::int64_t amount) {
        left -= amount;
        if (left < 0) throw OverBudget();
    }
};

/// Gives equal values one number, counting from 0.
template <typename Value>
class Interned {
public:
    std::uint32_t id_of(const Value& value) {
        const auto [entry, is_new] = ids_.try_emplace(value, values_.size());
        if (is_new) values_.push_back(&entry->first);
        return entry->second;
    }
    const Value& operator[](std::uint32_t id) const { return *values_[id]; }
    std::size_t size() const { return values_.size(); }

private:
    std::map<Value, std::uint32_t> ids_;
    std::vector<const Value*> values_;
};

inline void sort_unique(std::vector<std::uint32_t>& ids) {
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace lintel::check
