#include "check/playtest/state_graph.hpp"

namespace lintel::check::playing {
namespace {

using Edge = StateGraph::Edge;

/// The states that a breadth-first search comes to.
struct Spread {
    std::vector<bool> has;
    std::vector<const Edge*> by;  ///< The edge that first led to each.
};

enum class Along : std::uint8_t { sure_moves, all_moves };

/// From the states that `is_source`. It goes from the end `near` of each edge to the end `far`.
template <typename IsSource>
Spread spread(const StateGraph& graph, AreaId Edge::*near, AreaId Edge::*far, Along along,
              IsSource is_source) {
    const std::size_t count = graph.states.size();
    std::vector<std::vector<const Edge*>> edges(count);
    for (const Edge& edge : graph.edges) {
        if (along == Along::all_moves || !edge.doubt) edges[edge.*near].push_back(&edge);
    }
    Spread found{std::vector<bool>(count), std::vector<const Edge*>(count)};
    std::vector<AreaId> waiting;
    for (AreaId id = 0; id < count; ++id) {
        found.has[id] = is_source(id);
        if (found.has[id]) waiting.push_back(id);
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        for (const Edge* edge : edges[waiting[next]]) {
            if (found.has[edge->*far]) continue;
            found.has[edge->*far] = true;
            found.by[edge->*far] = edge;
            waiting.push_back(edge->*far);
        }
    }
    return found;
}

std::string_view remedy_for(Deed::Kind kind) {
    switch (kind) {
        case Deed::Kind::spends_key: return remedy_for_spent_key;
        case Deed::Kind::pushes:
            return "wall the block in so that it cannot go there, or let the hero leave the map or "
                   "the room, which puts it back";
        case Deed::Kind::spends_ammunition:
            return "add a pot or an enemy that drops more, and a way out of the map, which brings "
                   "it back";
        default: return remedy_for_no_return;
    }
}

/// `path` ends with the move that loses the game.
Claim claim_of(const std::vector<const Edge*>& path, const MapModels& models) {
    std::vector<Diagnostic> steps;
    const Deed* previous = nullptr;
    int times = 0;
    for (const Edge* edge : path) {
        const auto& [kind, words, map, object, place] = edge->deed;
        const MapModel& model = models[map];
        const int line = object != nullptr ? object->line : model.notes.line;
        if (!words.empty()) {
            const bool repeats =
                previous != nullptr && previous->object == object && previous->words == words;
            times = repeats ? times + 1 : 1;
            previous = &edge->deed;
            if (repeats) steps.pop_back();
            steps.push_back(repeats ? model.at(line, "{}, {} times", words, times)
                                    : model.at(line, "{}", words));
        } else if (edge == path.back()) {
            steps.push_back(
                model.at(line, "go on toward ({}, {}), with no way back", place.x, place.y));
        }
    }
    const Deed& last = path.back()->deed;
    return claim_after(std::move(steps), last.map, true, std::string(remedy_for(last.kind)));
}

/// The shortest way to lose the game with each object, by sure moves.
std::vector<Claim> dead_ends_in(const StateGraph& graph, const Spread& reached,
                                const Spread& hopeful, const MapModels& models,
                                bool has_ample_ammunition) {
    std::map<std::pair<Deed::Kind, int>, std::vector<const Edge*>> shortest;
    for (const Edge& edge : graph.edges) {
        if (edge.doubt || !reached.has[edge.from] || !hopeful.has[edge.from] ||
            hopeful.has[edge.to])
            continue;
        std::vector<const Edge*> path;
        for (const Edge* at = &edge; at != nullptr; at = reached.by[at->from]) path.push_back(at);
        std::ranges::reverse(path);
        const Deed& deed = edge.deed;
        auto& best = shortest[{deed.kind, deed.object != nullptr ? deed.object->line : 0}];
        if (best.empty() || path.size() < best.size()) best = std::move(path);
    }
    std::vector<Claim> claims;
    claims.reserve(shortest.size());
    for (const auto& [last, path] : shortest) {
        const bool is_waste = has_ample_ammunition && last.first == Deed::Kind::spends_ammunition;
        // To count out each shot would mislead, since he has more than were played.
        if (is_waste && path.back()->deed.object != nullptr) continue;
        claims.push_back(claim_of(path, models));
        claims.back().is_fatal = !is_waste;
    }
    return claims;
}

}  // namespace

Playtest StateGraph::conclude(const MapModels& models, bool has_ample_ammunition) const {
    const auto is_known = [&](const State& at) {
        return at.is_won || (at.is_expanded && !at.open_end);
    };
    const Spread wins = spread(*this, &Edge::to, &Edge::from, Along::sure_moves,
                               [&](AreaId id) { return states[id].is_won; });
    const Spread hopeful = spread(*this, &Edge::to, &Edge::from, Along::all_moves, [&](AreaId id) {
        return states[id].is_won || !is_known(states[id]);
    });
    if (!hopeful.has.front()) return {Verdict::unwinnable};
    const Spread reached =
        spread(*this, &Edge::from, &Edge::to, Along::sure_moves, [](AreaId id) { return id == 0; });
    Playtest result{
        .has_won = wins.has.front(),
        .dead_ends = dead_ends_in(*this, reached, hopeful, models, has_ample_ammunition)};
    if (result.has_won && !result.dead_ends.empty()) {
        result.verdict = Verdict::can_strand;
    } else if (std::ranges::all_of(states, is_known)) {
        if (std::ranges::count(wins.has, false) == 0) result.verdict = Verdict::winnable;
        std::set<Assumption> seen;
        for (const Edge& edge : edges) {
            const bool would_save = !wins.has[edge.from] && wins.has[edge.to];
            const bool would_strand =
                wins.has[edge.from] && !wins.has[edge.to] && !reached.has[edge.to];
            if (edge.doubt && (would_save || would_strand) && seen.insert(*edge.doubt).second)
                result.assumptions.push_back(*edge.doubt);
        }
    }
    return result;
}

}  // namespace lintel::check::playing
