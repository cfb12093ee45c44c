#include "check/reachability/search/walker.hpp"

#include <algorithm>
#include <numeric>

namespace lintel::check {

Walker::Walker(const Puzzle& puzzle, Explorer player, Budget& steps)
    : tally{std::vector<bool>(puzzle.zone_count), std::vector<bool>(puzzle.actions.size()),
            std::vector<bool>(puzzle.actions.size())},
      puzzle_(puzzle),
      player_(player),
      steps_(steps),
      out_(list_exits(true)),
      in_(list_exits(false)),
      ahead_(puzzle.zone_count),
      back_(puzzle.zone_count) {
    for (const Action& action : puzzle.actions) {
        if (action.spends) locks_[*action.spends].push_back(*action.done);
    }
}

State Walker::start() const {
    State state{.zone = puzzle_.start};
    for (const int value : puzzle_.initial)
        state.values.push_back(static_cast<std::int16_t>(value));
    return state;
}

Walker::Exits Walker::list_exits(bool is_forward) {
    const std::vector<Link>& links = puzzle_.links;
    Exits exits{std::vector<std::uint32_t>(puzzle_.zone_count + 1),
                std::vector<Exit>(links.size())};
    for (const Link& link : links) ++exits.starts[is_forward ? link.from : link.to];
    std::partial_sum(exits.starts.begin(), exits.starts.end(), exits.starts.begin());
    for (auto index = static_cast<std::uint32_t>(links.size()); index-- > 0;) {
        const Link& link = links[index];
        exits.all[--exits.starts[is_forward ? link.from : link.to]] = {
            is_forward ? link.to : link.from, tolls_.id_of(link.conditions), index};
    }
    return exits;
}

void Walker::flood(const State& state, bool is_forward) {
    std::vector<std::uint32_t>& seen = is_forward ? ahead_ : back_;
    seen[state.zone] = visit_;
    here_.assign(1, state.zone);
    for (std::size_t next = 0; next < here_.size(); ++next) {
        const std::span<const Exit> exits = (is_forward ? out_ : in_).of(here_[next]);
        steps_.spend(2 + std::ssize(exits));
        for (const Exit exit : exits) {
            const ZoneId zone = exit.zone;
            if (seen[zone] == visit_ || !is_open(exit) || (!is_forward && ahead_[zone] != visit_))
                continue;
            seen[zone] = visit_;
            here_.push_back(zone);
        }
    }
}

void Walker::look_around(const State& state) {
    ++visit_;
    open_tolls_.resize(tolls_.size());
    for (std::uint32_t toll = 0; toll < tolls_.size(); ++toll) {
        const auto holds = [&](std::uint32_t id) {
            return puzzle_.conditions[id].holds(state.values);
        };
        open_tolls_[toll] = std::all_of(tolls_[toll].begin(), tolls_[toll].end(), holds) ? 1 : 0;
    }
    flood(state, true);
    flood(state, false);
    for (const ZoneId zone : here_) tally.zones[zone] = true;
    steps_.spend(2 * std::ssize(puzzle_.actions) + 2 * std::ssize(open_tolls_) +
                 std::ssize(state.values) / 4);
}

template <typename Visit>
bool Walker::any_spot(const Action& action, const State& state, Visit visit) {
    for (const Way& way : action.ways) {
        steps_.spend(2 + std::ssize(way.zones) / 2);
        if (!way.takes.holds(state.values)) continue;
        if (way.is_anywhere && visit(state.zone)) return true;
        for (const ZoneId zone : way.zones) {
            if (is_here(zone) && visit(zone)) return true;
        }
    }
    return false;
}

bool Walker::can_do(std::uint32_t index, const State& state) {
    const Action& action = puzzle_.actions[index];
    if (action.is_folly && !player_.is_careless) return false;
    const bool has_point = changes(action, state);
    if (!has_point && tally.done[index]) return false;
    const bool is_ready = action.when.holds(state.values);
    if (!is_ready && tally.approached[index]) return false;
    if (!any_spot(action, state, [](ZoneId) { return true; })) return false;
    tally.approached[index] = true;
    if (is_ready) tally.done[index] = true;
    return is_ready && has_point;
}

bool Walker::changes(const Action& action, const State& state) const {
    if (action.done) return state.values[*action.done] == 0;
    return std::any_of(action.effects.begin(), action.effects.end(), [&](Effect effect) {
        const int value = state.values[effect.slot];
        return effect.amount > 0 ? value < puzzle_.most[effect.slot] : value > 0;
    });
}

bool Walker::is_a_choice(std::uint32_t index, const State& state) const {
    const Action& action = puzzle_.actions[index];
    if (action.is_eager) return false;
    if (player_.is_careless || player_.forgets == index || action.may_shut || action.is_goal)
        return true;
    if (!action.spends) return false;
    // With a key for every lock that is left, their order cannot matter.
    const std::vector<Slot>& locks = locks_.at(*action.spends);
    return state.values[*action.spends] <
           std::count_if(
               locks.begin(), locks.end(), [&](Slot done) { return state.values[done] == 0; });
}

void Walker::apply(const Action& action, State& state) const {
    if (action.done) state.values[*action.done] = 1;
    if (action.spends) --state.values[*action.spends];
    for (const auto [slot, amount] : action.effects) {
        state.values[slot] = static_cast<std::int16_t>(
            std::clamp(state.values[slot] + amount, 0, puzzle_.most[slot]));
    }
}

void Walker::settle(State& state, std::vector<std::uint32_t>* log) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        look_around(state);
        for (std::uint32_t index = 0; index < puzzle_.actions.size(); ++index) {
            const Action& action = puzzle_.actions[index];
            if (!can_do(index, state) || is_a_choice(index, state)) continue;
            apply(action, state);
            has_changed = true;
            if (log != nullptr) log->push_back(index);
        }
    }
    state.zone = *std::min_element(here_.begin(), here_.end());
    if (state.respawn != no_region && is_here(state.respawn)) {
        state.respawn = no_region;
        state.respawn_map = 0;
    }
}

State Walker::after_link(const State& state, const Link& link) const {
    State next{state.values, link.to};
    const Falls& falls = puzzle_.falls[link.map];
    const bool teleports = link.kind == Link::Kind::door || link.kind == Link::Kind::script;
    if (teleports || falls.fall_edges.empty()) return next;
    const auto entry = std::find_if(falls.entries.begin(), falls.entries.end(),
                                    [&](ZoneId zone) { return is_here(zone); });
    if (entry != falls.entries.end()) return {state.values, link.to, *entry, link.map};
    if (state.respawn_map == link.map) return {state.values, link.to, state.respawn, link.map};
    return next;
}

std::vector<std::pair<Move, State>> Walker::moves_from(const State& state) {
    look_around(state);
    std::vector<std::pair<Move, State>> moves;
    for (std::uint32_t index = 0; index < puzzle_.actions.size(); ++index) {
        const Action& action = puzzle_.actions[index];
        if (!can_do(index, state)) continue;
        State next = state;
        apply(action, next);
        std::vector<ZoneId> spots;
        // Which side of a gate he is on matters only if it may shut.
        any_spot(action, state, [&](ZoneId zone) {
            if (std::find(spots.begin(), spots.end(), zone) == spots.end()) spots.push_back(zone);
            return !action.may_shut;
        });
        for (const ZoneId zone : spots) {
            next.zone = zone;
            moves.emplace_back(Move{Move::Kind::action, index, zone}, next);
        }
    }
    for (const ZoneId zone : here_) {
        for (const Exit exit : out_.of(zone)) {
            if (is_here(exit.zone) || !is_open(exit)) continue;
            moves.emplace_back(Move{Move::Kind::link, exit.link, exit.zone},
                               after_link(state, puzzle_.links[exit.link]));
        }
    }
    if (state.respawn != no_region) {
        const std::vector<ZoneId>& fall_edges = puzzle_.falls[state.respawn_map].fall_edges;
        if (std::any_of(fall_edges.begin(), fall_edges.end(),
                        [&](ZoneId zone) { return is_here(zone); }))
            moves.emplace_back(Move{Move::Kind::fall, state.respawn_map, state.respawn},
                               State{state.values, state.respawn});
    }
    steps_.spend(std::ssize(moves) * (40 + std::ssize(state.values) / 4));
    return moves;
}

}  // namespace lintel::check
