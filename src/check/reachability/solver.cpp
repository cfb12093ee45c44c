// The state-space search. A state is the values of a puzzle's variables, and where the hero is.
#include <numeric>
#include <unordered_map>
#include "check/reachability/puzzle.hpp"

namespace lintel::check {
namespace {

/// All that bears on what a player can still do.
struct State {
    std::vector<std::int16_t> values;  ///< For each variable.
    ZoneId zone = 0;  ///< Once settled, the first of those among which he can go to and fro.
    /// Where a fall would put him, if he cannot walk there.
    ZoneId respawn = no_region;
    std::uint32_t respawn_map = 0;

    bool operator==(const State&) const = default;
};

struct StateHash {
    std::size_t operator()(const State& state) const {
        const std::string_view bytes(reinterpret_cast<const char*>(state.values.data()),
                                     state.values.size() * sizeof(std::int16_t));
        return std::hash<std::string_view>{}(bytes)*31 + state.zone;
    }
};

/// The list of conditions on a link, which many links share.
using Guard = std::vector<std::uint32_t>;

/// The links that leave each zone, or else those that enter it, in one array.
class Exits {
public:
    struct Exit {
        ZoneId zone = 0;  ///< At the link's other end.
        std::uint32_t guard = 0;
        std::uint32_t link = 0;
    };

    Exits(const Puzzle& puzzle, ZoneId Link::*near, ZoneId Link::*far, Interned<Guard>& guards)
        : starts_(puzzle.zone_count + 1), all_(puzzle.links.size()) {
        for (const Link& link : puzzle.links) ++starts_[link.*near];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (auto index = static_cast<std::uint32_t>(puzzle.links.size()); index-- > 0;) {
            const Link& link = puzzle.links[index];
            all_[--starts_[link.*near]] = {link.*far, guards.id_of(link.conditions), index};
        }
    }

    std::span<const Exit> of(ZoneId zone) const {
        return std::span(all_).subspan(starts_[zone], starts_[zone + 1] - starts_[zone]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Exit> all_;
};

/// The transition function: what follows from a state, and from a move.
class Transitions {
public:
    using Successors = std::vector<std::pair<Move, State>>;

    Transitions(const Puzzle& puzzle, Strategy strategy, Budget& steps)
        : puzzle_(puzzle), strategy_(strategy), steps_(steps) {
        reached.zones.resize(puzzle.zone_count);
        reached.done = reached.accessed = std::vector<bool>(puzzle.actions.size());
        is_open_.resize(guards_.size());
        back_ = ahead_ = std::vector<std::uint32_t>(puzzle.zone_count);
        for (const Action& action : puzzle.actions) {
            if (action.spends) locks_[*action.spends].push_back(*action.done);
        }
    }

    State start() const {
        return {{puzzle_.initial.begin(), puzzle_.initial.end()}, puzzle_.start};
    }

    /// Does every action that is no choice, and adds them to `log`, which may be null.
    void settle(State& state, std::vector<Move>* log = nullptr) {
        for (bool has_changed = true; has_changed;) {
            has_changed = false;
            find_zones_here(state);
            for (std::uint32_t index = 0; index < puzzle_.actions.size(); ++index) {
                if (!can_do(index, state) || is_a_choice(index, state)) continue;
                apply(puzzle_.actions[index], state);
                has_changed = true;
                if (log != nullptr) log->push_back({Move::Kind::action, index});
            }
        }
        state.zone = std::ranges::min(here_);
        if (state.respawn != no_region && is_here(state.respawn)) {
            state.respawn = no_region;
            state.respawn_map = 0;
        }
    }

    /// Each move from a settled state, and what it leads to, unsettled.
    Successors successors_of(const State& state) {
        find_zones_here(state);
        Successors moves;
        for (std::uint32_t index = 0; index < puzzle_.actions.size(); ++index) {
            if (can_do(index, state)) add_action(index, state, moves);
        }
        for (const ZoneId zone : here_) {
            for (const auto [to, guard, link] : out_.of(zone)) {
                if (is_here(to) || is_open_[guard] == 0) continue;
                moves.emplace_back(Move{Move::Kind::link, link, to},
                                   after(puzzle_.links[link], state));
            }
        }
        const Falls& falls = puzzle_.falls[state.respawn_map];
        if (state.respawn != no_region && falls.needs.holds(state.values) &&
            first_here(falls.edges)) {
            moves.emplace_back(Move{Move::Kind::fall, state.respawn_map, state.respawn},
                               State{state.values, state.respawn});
        }
        steps_.spend(std::ssize(moves) * (40 + std::ssize(state.values) / 4));
        return moves;
    }

    Reached reached;

private:
    /// Finds the zones that he can go to and come back from.
    void find_zones_here(const State& state) {
        ++visit_;
        const auto holds = [&](std::uint32_t id) {
            return puzzle_.conditions[id].holds(state.values);
        };
        for (std::uint32_t guard = 0; guard < guards_.size(); ++guard)
            is_open_[guard] = std::ranges::all_of(guards_[guard], holds) ? 1 : 0;
        flood(state.zone, true);
        flood(state.zone, false);
        for (const ZoneId zone : here_) reached.zones[zone] = true;
        steps_.spend(2 * std::ssize(puzzle_.actions) + 2 * std::ssize(is_open_) +
                     std::ssize(state.values) / 4);
    }

    /// Going backward, it keeps to the zones that it found going forward.
    void flood(ZoneId start, bool is_forward) {
        std::vector<std::uint32_t>& seen = is_forward ? ahead_ : back_;
        seen[start] = visit_;
        here_.assign(1, start);
        for (std::size_t next = 0; next < here_.size(); ++next) {
            const auto exits = (is_forward ? out_ : in_).of(here_[next]);
            steps_.spend(2 + std::ssize(exits));
            for (const auto [zone, guard, link] : exits) {
                if (seen[zone] == visit_ || is_open_[guard] == 0 ||
                    (!is_forward && ahead_[zone] != visit_))
                    continue;
                seen[zone] = visit_;
                here_.push_back(zone);
            }
        }
    }

    bool is_here(ZoneId zone) const { return back_[zone] == visit_; }

    std::optional<ZoneId> first_here(const std::vector<ZoneId>& zones) const {
        const auto found = std::ranges::find_if(zones, [&](ZoneId zone) { return is_here(zone); });
        return found == zones.end() ? std::nullopt : std::optional(*found);
    }

    /// Calls `visit(zone)` for each from which he can do an action, until that returns true.
    template <typename Visit>
    bool any_access(const Action& action, const State& state, Visit visit) {
        for (const Access& access : action.accesses) {
            steps_.spend(2 + std::ssize(access.zones) / 2);
            if (!access.needs.holds(state.values)) continue;
            if (access.is_anywhere && visit(state.zone)) return true;
            for (const ZoneId zone : access.zones) {
                if (is_here(zone) && visit(zone)) return true;
            }
        }
        return false;
    }

    /// Whether he can do it, to some effect. It also notes what he has reached.
    bool can_do(std::uint32_t index, const State& state) {
        const Action& action = puzzle_.actions[index];
        if (action.is_useless && !strategy_.is_careless) return false;
        const bool has_effect = changes(action, state);
        if (!has_effect && reached.done[index]) return false;
        const bool is_ready = action.precondition.holds(state.values);
        if (!is_ready && reached.accessed[index]) return false;
        if (!any_access(action, state, [](ZoneId) { return true; })) return false;
        reached.accessed[index] = true;
        if (is_ready) reached.done[index] = true;
        return is_ready && has_effect;
    }

    bool changes(const Action& action, const State& state) const {
        if (action.done) return state.values[*action.done] == 0;
        return std::ranges::any_of(action.effects, [&](Effect effect) {
            const int value = state.values[effect.variable];
            return effect.amount > 0 ? value < puzzle_.maximum[effect.variable] : value > 0;
        });
    }

    bool is_a_choice(std::uint32_t index, const State& state) const {
        const Action& action = puzzle_.actions[index];
        if (action.is_automatic) return action.may_be_missed && strategy_.is_careless;
        if (strategy_.is_careless || strategy_.skips == index || action.may_shut ||
            action.is_choice || action.is_goal)
            return true;
        if (!action.spends) return false;
        // With a key for every lock that is left, their order cannot matter.
        const auto is_shut = [&](Variable done) { return state.values[done] == 0; };
        return state.values[*action.spends] <
               std::ranges::count_if(locks_.at(*action.spends), is_shut);
    }

    void apply(const Action& action, State& state) const {
        if (action.done) state.values[*action.done] = 1;
        if (action.spends) --state.values[*action.spends];
        for (const auto [variable, amount] : action.effects) {
            state.values[variable] = static_cast<std::int16_t>(
                std::clamp(state.values[variable] + amount, 0, puzzle_.maximum[variable]));
        }
    }

    void add_action(std::uint32_t index, const State& state, Successors& moves) {
        const Action& action = puzzle_.actions[index];
        State next = state;
        apply(action, next);
        std::vector<ZoneId> tried;
        any_access(action, state, [&](ZoneId zone) {
            if (std::ranges::find(tried, zone) != tried.end()) return false;
            tried.push_back(zone);
            next.zone = zone;
            moves.emplace_back(Move{Move::Kind::action, index, zone}, next);
            // Which side of a gate he is on matters only if it may shut.
            return !action.may_shut;
        });
    }

    State after(const Link& link, const State& state) const {
        const Falls& falls = puzzle_.falls[link.map];
        if (link.kind == Link::Kind::teleport || link.kind == Link::Kind::shaft ||
            falls.edges.empty())
            return {state.values, link.to};
        if (const auto entry = first_here(falls.entries))
            return {state.values, link.to, *entry, link.map};
        if (state.respawn_map == link.map) return {state.values, link.to, state.respawn, link.map};
        return {state.values, link.to};
    }

    const Puzzle& puzzle_;
    Strategy strategy_;
    Budget& steps_;
    Interned<Guard> guards_;
    Exits out_{puzzle_, &Link::from, &Link::to, guards_};
    Exits in_{puzzle_, &Link::to, &Link::from, guards_};
    std::map<Variable, std::vector<Variable>> locks_;  ///< By key: the `done` of each of its locks.

    // As of the last `find_zones_here`, which is numbered `visit_`.
    std::uint32_t visit_ = 0;
    std::vector<std::uint8_t> is_open_;  ///< For each guard.
    std::vector<std::uint32_t> ahead_;   ///< The last visit in which he could get to each zone.
    std::vector<std::uint32_t> back_;    ///< And return from it.
    std::vector<ZoneId> here_;
};

/// A breadth-first search of the states. One in which all of `aims` are set is won.
struct Solver {
    struct Node {
        const State* state = nullptr;
        std::size_t found_by = 0;  ///< An index of the edges.
    };
    struct Edge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Move move;
    };

    const Puzzle& puzzle;
    std::vector<Variable> aims;
    Strategy strategy;
    Budget& steps;
    Budget memory;
    Transitions transitions{puzzle, strategy, steps};
    std::unordered_map<State, std::uint32_t, StateHash> ids;
    std::vector<Node> nodes;  ///< Nearest the start first.
    std::vector<Edge> edges;
    std::uint32_t expanded = 0;

    Solution run() {
        Solution solution{.is_complete = true};
        try {
            steps.spend(20 * std::ssize(puzzle.links));
            add(transitions.start());
            for (; expanded < nodes.size(); ++expanded) expand(expanded);
        } catch (const OverBudget&) {
            solution.is_complete = false;
        }
        solution.state_count = nodes.size();
        solution.reached = std::move(transitions.reached);
        // With no goal, what there is to do is known only once all has been searched.
        if (nodes.empty() || (!puzzle.won && !solution.is_complete)) return solution;
        const auto is_never_set = [&](Variable aim) {
            return std::ranges::none_of(nodes, [&](Node at) { return at.state->values[aim] > 0; });
        };
        if (!puzzle.won) std::erase_if(aims, is_never_set);
        solution.can_win =
            std::ranges::any_of(nodes, [&](const Node& node) { return is_won(node); });
        if (solution.can_win) solution.dead_ends = find_dead_ends();
        return solution;
    }

    std::uint32_t add(State state) {
        transitions.settle(state);
        const auto bytes = static_cast<std::int64_t>(state.values.size() * sizeof(std::int16_t));
        steps.spend(60);
        const auto [entry, is_new] = ids.try_emplace(std::move(state), nodes.size());
        if (is_new) nodes.push_back({&entry->first, edges.size()});
        memory.spend(is_new ? bytes + 200 : 50);
        return entry->second;
    }

    void expand(std::uint32_t from) {
        // Only the thorough search tells what can be reached, after the goal too.
        if ((strategy.is_careless || strategy.skips) && puzzle.won && is_won(nodes[from])) return;
        for (auto& [move, next] : transitions.successors_of(*nodes[from].state))
            edges.push_back({from, add(std::move(next)), move});
    }

    bool is_won(const Node& node) const {
        return std::ranges::all_of(aims, [&](Variable aim) { return node.state->values[aim] > 0; });
    }

    /// For each state, whether it leads to one that is won, or that the search had no time for.
    std::vector<bool> find_winnable() const {
        std::vector<std::uint32_t> waiting;
        for (std::uint32_t id = 0; id < nodes.size(); ++id) {
            if (is_won(nodes[id]) || id >= expanded) waiting.push_back(id);
        }
        std::vector<std::pair<std::uint32_t, std::uint32_t>> back;
        back.reserve(edges.size());
        for (const Edge& edge : edges) back.emplace_back(edge.to, edge.from);
        std::sort(back.begin(), back.end());
        std::vector<bool> is_winnable(nodes.size());
        while (!waiting.empty()) {
            const std::uint32_t id = waiting.back();
            waiting.pop_back();
            if (is_winnable[id]) continue;
            is_winnable[id] = true;
            for (auto at = std::lower_bound(back.begin(), back.end(), std::pair(id, 0U));
                 at != back.end() && at->first == id; ++at)
                waiting.push_back(at->second);
        }
        return is_winnable;
    }

    std::vector<DeadEnd> find_dead_ends() const {
        constexpr std::size_t max_dead_ends = 50;
        const std::vector<bool> is_winnable = find_winnable();
        std::set<std::pair<Move::Kind, std::uint32_t>> seen;
        std::vector<DeadEnd> found;
        for (const Edge& edge : edges) {
            // What takes luck to get into may never happen.
            if (puzzle.luck && nodes[edge.to].state->values[*puzzle.luck] > 0) continue;
            if (is_winnable[edge.from] && !is_winnable[edge.to] && found.size() < max_dead_ends &&
                seen.emplace(edge.move.kind, edge.move.index).second)
                found.push_back(retrace(edge));
        }
        return found;
    }

    /// Plays the path to an edge again, to learn which actions were done in settling.
    DeadEnd retrace(const Edge& last) const {
        std::vector<Move> choices;
        for (std::uint32_t id = last.from; id != 0; id = edges[nodes[id].found_by].from)
            choices.push_back(edges[nodes[id].found_by].move);
        Budget unlimited{std::numeric_limits<std::int64_t>::max()};
        Transitions replay(puzzle, strategy, unlimited);
        State state = replay.start();
        DeadEnd moves;
        replay.settle(state, &moves);
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice) {
            moves.push_back(*choice);
            for (auto& [move, next] : replay.successors_of(state)) {
                if (move == *choice) state = std::move(next);
            }
            replay.settle(state, &moves);
        }
        moves.push_back(last.move);
        return moves;
    }
};

/// For a puzzle with a goal. `reached` is empty.
Solution solve_skipping_each(const Puzzle& puzzle, const Limits& limits) {
    Budget steps{limits.search_steps};
    Solution all{.is_complete = true};
    for (std::uint32_t index = 0; index < puzzle.actions.size() && all.is_complete; ++index) {
        const Action& action = puzzle.actions[index];
        if (action.is_automatic || action.may_shut || action.is_choice || action.is_goal ||
            action.effects.empty())
            continue;
        const Solution one =
            Solver{puzzle, {*puzzle.won}, {.skips = index}, steps, {limits.search_bytes}}.run();
        all.is_complete = one.is_complete;
        all.dead_ends.insert(all.dead_ends.end(), one.dead_ends.begin(), one.dead_ends.end());
    }
    return all;
}

}  // namespace

Solution solve(const Puzzle& puzzle, Strategy strategy, const Limits& limits) {
    Budget steps{limits.search_steps};
    if (puzzle.won)
        return Solver{puzzle, {*puzzle.won}, strategy, steps, {limits.search_bytes}}.run();
    // Each notable action gets a variable, so that a state says which have been done.
    Puzzle listed = puzzle;
    std::vector<Variable> aims;
    for (Action& action : listed.actions) {
        if (action.is_notable && (!action.spends || action.is_reward))
            action.effects.push_back({aims.emplace_back(listed.add_variable(0, 1))});
    }
    return Solver{listed, std::move(aims), strategy, steps, {limits.search_bytes}}.run();
}

std::vector<DeadEnd> Solutions::dead_ends() const {
    std::vector<DeadEnd> all;
    for (const Solution* solution : {&careless, &thorough, &skipping})
        all.insert(all.end(), solution->dead_ends.begin(), solution->dead_ends.end());
    return all;
}

Solutions solve_for_each_player(const Puzzle& puzzle, const Limits& limits) {
    Solutions all{solve(puzzle, {}, limits)};
    if (!all.thorough.is_complete) {
        all.optimistic = solve(relaxed(puzzle), {}, limits);
    } else if (puzzle.won && all.thorough.can_win) {
        all.careless = solve(puzzle, {.is_careless = true}, limits);
        if (!all.careless.is_complete) all.skipping = solve_skipping_each(puzzle, limits);
    }
    return all;
}

}  // namespace lintel::check
