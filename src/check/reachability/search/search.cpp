#include "check/reachability/search/search.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_map>

namespace lintel::check {
namespace {

struct StateHash {
    std::size_t operator()(const State& state) const {
        const std::string_view bytes(reinterpret_cast<const char*>(state.values.data()),
                                     state.values.size() * sizeof(std::int16_t));
        return std::hash<std::string_view>{}(bytes)*31 + state.zone;
    }
};

/// Gives each notable deed a slot, so that a state says what has been seen to.
std::vector<Slot> add_checklist(Puzzle& puzzle) {
    std::vector<Slot> list;
    for (Action& action : puzzle.actions) {
        if (!action.is_notable || (action.spends && !action.is_a_prize)) continue;
        list.push_back(static_cast<Slot>(puzzle.most.size()));
        action.effects.push_back({list.back()});
        puzzle.initial.push_back(0);
        puzzle.most.push_back(1);
    }
    return list;
}

class Search {
public:
    Search(const Puzzle& puzzle, std::vector<Slot> aims, Explorer player, Budget& steps,
           const Limits& limits)
        : puzzle_(puzzle),
          aims_(std::move(aims)),
          player_(player),
          steps_(steps),
          bytes_(limits.search_bytes),
          walker_(puzzle, player, steps_) {}

    Outcome run() {
        Outcome outcome;
        try {
            steps_.spend(20 * std::ssize(puzzle_.links));
            add(walker_.start(), 0, {});
            for (; expanded_ < nodes_.size(); ++expanded_) expand();
            outcome.is_complete = true;
        } catch (const OverBudget&) {
            outcome.is_complete = false;
        }
        outcome.tally = std::move(walker_.tally);
        // With no goal, what there is to see is known only once all has been searched.
        if (nodes_.empty() || (!puzzle_.won && !outcome.is_complete)) return outcome;
        const std::vector<bool> has_hope = find_hope(outcome);
        if (outcome.can_win) list_strandings(has_hope, outcome);
        return outcome;
    }

private:
    struct Node {
        const State* state = nullptr;
        std::uint32_t parent = 0;
        Move move;
    };
    struct Edge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Move move;
    };

    std::uint32_t add(State state, std::uint32_t parent, Move move) {
        walker_.settle(state);
        const auto bytes = static_cast<std::int64_t>(state.values.size() * sizeof(std::int16_t));
        steps_.spend(60);
        const auto [entry, is_new] = ids_.try_emplace(std::move(state), nodes_.size());
        if (is_new) nodes_.push_back({&entry->first, parent, move});
        bytes_.spend(is_new ? bytes + 200 : 50);
        return entry->second;
    }

    void expand() {
        const auto from = static_cast<std::uint32_t>(expanded_);
        const State& state = *nodes_[from].state;
        // Only the thorough search tells what can be reached, after the goal too.
        if (!player_.is_thorough() && puzzle_.won && state.values[*puzzle_.won] > 0) return;
        for (auto& [move, next] : walker_.moves_from(state)) {
            const std::uint32_t to = add(std::move(next), from, move);
            edges_.push_back({from, to, move});
        }
    }

    /// For each state, whether the game can still be won from it, or might be.
    std::vector<bool> find_hope(Outcome& outcome) {
        const auto is_met = [&](Slot aim, const Node& node) { return node.state->values[aim] > 0; };
        if (!puzzle_.won) {
            std::erase_if(aims_, [&](Slot aim) {
                return std::none_of(nodes_.begin(), nodes_.end(),
                                    [&](const Node& node) { return is_met(aim, node); });
            });
        }
        std::vector<std::uint32_t> waiting;
        for (std::uint32_t id = 0; id < nodes_.size(); ++id) {
            const bool is_won = std::all_of(aims_.begin(), aims_.end(),
                                            [&](Slot aim) { return is_met(aim, nodes_[id]); });
            outcome.can_win = outcome.can_win || is_won;
            if (is_won || id >= expanded_) waiting.push_back(id);
        }
        std::vector<std::pair<std::uint32_t, std::uint32_t>> back;
        back.reserve(edges_.size());
        for (const Edge& edge : edges_) back.emplace_back(edge.to, edge.from);
        std::sort(back.begin(), back.end());
        std::vector<bool> has_hope(nodes_.size());
        while (!waiting.empty()) {
            const std::uint32_t id = waiting.back();
            waiting.pop_back();
            if (has_hope[id]) continue;
            has_hope[id] = true;
            for (auto at = std::lower_bound(back.begin(), back.end(), std::pair(id, 0U));
                 at != back.end() && at->first == id; ++at)
                waiting.push_back(at->second);
        }
        return has_hope;
    }

    void list_strandings(const std::vector<bool>& has_hope, Outcome& outcome) {
        constexpr std::size_t max_strandings = 50;
        std::set<std::pair<Move::Kind, std::uint32_t>> seen;
        for (const Edge& edge : edges_) {
            if (!has_hope[edge.from] || has_hope[edge.to] || seen.size() == max_strandings)
                continue;
            if (seen.emplace(edge.move.kind, edge.move.index).second)
                outcome.strandings.push_back(retrace(edge));
        }
    }

    Stranding retrace(const Edge& last) const {
        std::vector<std::uint32_t> path{last.from};
        while (path.back() != 0) path.push_back(nodes_[path.back()].parent);
        Budget unlimited(std::numeric_limits<std::int64_t>::max());
        Walker walker(puzzle_, player_, unlimited);
        State state = walker.start();
        Stranding moves;
        for (auto id = path.rbegin(); id != path.rend(); ++id) {
            if (*id != 0) {
                moves.push_back(nodes_[*id].move);
                for (auto& [move, next] : walker.moves_from(State(state))) {
                    if (move == moves.back()) state = std::move(next);
                }
            }
            std::vector<std::uint32_t> log;
            walker.settle(state, &log);
            for (const std::uint32_t action : log) moves.push_back({Move::Kind::action, action});
        }
        moves.push_back(last.move);
        return moves;
    }

    const Puzzle& puzzle_;
    std::vector<Slot> aims_;
    Explorer player_;
    Budget& steps_;
    Budget bytes_;
    Walker walker_;
    std::unordered_map<State, std::uint32_t, StateHash> ids_;
    std::vector<Node> nodes_;  ///< Nearest the start first.
    std::vector<Edge> edges_;
    std::size_t expanded_ = 0;
};

}  // namespace

Outcome search(const Puzzle& puzzle, Explorer player, const Limits& limits) {
    Budget steps(limits.search_steps);
    if (puzzle.won) return Search(puzzle, {*puzzle.won}, player, steps, limits).run();
    Puzzle listed = puzzle;
    std::vector<Slot> checklist = add_checklist(listed);
    return Search(listed, std::move(checklist), player, steps, limits).run();
}

Outcome search_forgetting_each(const Puzzle& puzzle, const Limits& limits) {
    Budget steps(limits.search_steps);
    Outcome all{.is_complete = true};
    for (std::uint32_t index = 0; index < puzzle.actions.size() && all.is_complete; ++index) {
        const Action& action = puzzle.actions[index];
        if (action.is_eager || action.may_shut || action.is_goal || action.effects.empty())
            continue;
        const Outcome one = Search(puzzle, {*puzzle.won}, {.forgets = index}, steps, limits).run();
        all.is_complete = one.is_complete;
        all.strandings.insert(all.strandings.end(), one.strandings.begin(), one.strandings.end());
    }
    return all;
}

}  // namespace lintel::check
