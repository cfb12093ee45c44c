#include "check/reachability/puzzle.hpp"

namespace lintel::check {
namespace {

using AdjacencyLists = std::vector<std::vector<ZoneId>>;

/// A depth-first search of what is not yet `seen`. Calls `finish(node)` in post-order.
template <typename Finish>
void search_from(ZoneId root, const AdjacencyLists& graph, std::vector<bool>& seen, Finish finish) {
    if (seen[root]) return;
    seen[root] = true;
    for (std::vector<std::pair<ZoneId, std::size_t>> path{{root, 0}}; !path.empty();) {
        auto& [node, tried] = path.back();
        if (tried == graph[node].size()) {
            finish(node);
            path.pop_back();
        } else if (const ZoneId next = graph[node][tried++]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, 0);
        }
    }
}

/// The strongly connected components of the links that are always open, by Kosaraju's method.
std::vector<ZoneId> find_zones(Puzzle& puzzle) {
    const std::uint32_t region_count = std::exchange(puzzle.zone_count, 0);
    AdjacencyLists onward(region_count);
    AdjacencyLists back(region_count);
    for (const Link& link : puzzle.links) {
        if (!link.conditions.empty()) continue;
        onward[link.from].push_back(link.to);
        back[link.to].push_back(link.from);
    }
    std::vector<RegionId> order;
    std::vector<bool> seen(region_count);
    for (RegionId root = 0; root < region_count; ++root)
        search_from(root, onward, seen, [&](RegionId id) { order.push_back(id); });
    seen.assign(region_count, false);
    std::vector<ZoneId> zone_of(region_count);
    for (auto root = order.rbegin(); root != order.rend(); ++root) {
        if (seen[*root]) continue;
        const ZoneId zone = puzzle.zone_count++;
        search_from(*root, back, seen, [&](RegionId id) { zone_of[id] = zone; });
    }
    return zone_of;
}

void renumber_zones(Puzzle& puzzle, const std::vector<ZoneId>& zone_of) {
    for (ZoneId& zone : puzzle.zone_of_region) zone = zone_of[zone];
    const auto merge = [&](std::vector<ZoneId>& zones) {
        for (ZoneId& zone : zones) zone = zone_of[zone];
        sort_unique(zones);
    };
    puzzle.start = zone_of[puzzle.start];
    merge(puzzle.firm_ground);
    for (Action& action : puzzle.actions) {
        for (Access& access : action.accesses) merge(access.zones);
    }
    for (Falls& falls : puzzle.falls) {
        merge(falls.edges);
        merge(falls.entries);
    }
    std::set<std::tuple<ZoneId, ZoneId, std::vector<std::uint32_t>>> seen;
    for (Link& link : std::exchange(puzzle.links, {})) {
        link.from = zone_of[link.from];
        link.to = zone_of[link.to];
        if (link.from != link.to && seen.emplace(link.from, link.to, link.conditions).second)
            puzzle.links.push_back(std::move(link));
    }
}

/// Calls `visit(literal, is_of_a_link)` for each in the puzzle.
template <typename Visit>
void for_each_literal(Puzzle& puzzle, Visit visit) {
    const auto visit_all = [&](Condition& condition, bool is_of_a_link) {
        for (std::vector<Literal>& term : condition.terms) {
            for (Literal& literal : term) visit(literal, is_of_a_link);
        }
    };
    for (Condition& condition : puzzle.conditions) visit_all(condition, true);
    for (Action& action : puzzle.actions) {
        visit_all(action.precondition, false);
        for (Access& access : action.accesses) visit_all(access.needs, false);
    }
    for (Falls& falls : puzzle.falls) visit_all(falls.needs, false);
}

/// What is asked of a variable, and what is done to it.
struct Usage {
    int max_asked = 0;
    bool shuts = false;  ///< A link is open only while it is 0.
    bool is_spent = false;
    Variable renumbered = 0;
};

std::vector<Usage> usage_of_variables(Puzzle& puzzle) {
    std::vector<Usage> usage(puzzle.initial.size());
    for_each_literal(puzzle, [&](const Literal& literal, bool is_of_a_link) {
        Usage& use = usage[literal.variable];
        use.max_asked = std::max(use.max_asked, literal.least);
        use.shuts = use.shuts || (is_of_a_link && literal.is_negated);
    });
    for (const Action& action : puzzle.actions) {
        if (action.spends) usage[*action.spends].is_spent = true;
        for (const auto [variable, amount] : action.effects) {
            if (amount < 0 && puzzle.maximum[variable] > 1) usage[variable].is_spent = true;
        }
    }
    if (puzzle.won) usage[*puzzle.won].max_asked = 1;
    if (puzzle.luck) usage[*puzzle.luck].max_asked = 1;
    return usage;
}

void drop_unused_variables(Puzzle& puzzle) {
    std::vector<Usage> usage = usage_of_variables(puzzle);
    const std::vector<int> initial = std::exchange(puzzle.initial, {});
    const std::vector<int> maximum = std::exchange(puzzle.maximum, {});
    for (Variable old = 0; old < usage.size(); ++old) {
        Usage& use = usage[old];
        const int highest = use.is_spent ? maximum[old] : std::min(use.max_asked, maximum[old]);
        if (use.max_asked > 0) use.renumbered = puzzle.add_variable(initial[old], highest);
    }
    const auto renumber = [&](Variable& variable) { variable = usage[variable].renumbered; };
    for_each_literal(puzzle, [&](Literal& literal, bool) { renumber(literal.variable); });
    if (puzzle.won) renumber(*puzzle.won);
    if (puzzle.luck) renumber(*puzzle.luck);
    std::erase_if(puzzle.items, [&](Variable item) { return usage[item].max_asked == 0; });
    std::ranges::for_each(puzzle.items, renumber);

    const auto is_unused = [&](Effect effect) { return usage[effect.variable].max_asked == 0; };
    std::erase_if(puzzle.actions,
                  [&](const Action& at) { return at.undoes && is_unused(at.effects.front()); });
    for (Action& action : puzzle.actions) {
        std::erase_if(action.effects, is_unused);
        bool is_counted = action.spends.has_value();  // So doing it twice would differ from once.
        for (Effect& effect : action.effects) {
            const Usage& use = usage[effect.variable];
            is_counted = is_counted || use.is_spent || use.max_asked > 1;
            action.may_shut = action.may_shut || use.shuts;
            renumber(effect.variable);
        }
        action.is_useless = action.undoes && !action.may_shut;
        action.may_shut = action.may_shut || action.undoes;
        if (action.spends) renumber(*action.spends);
        if (action.is_once && is_counted) action.done = puzzle.add_variable(0, 1);
    }
}

/// Returns whether it then depends on `luck`.
bool settle_assumptions(Condition& condition, const std::vector<Help>& help,
                        std::optional<Variable> luck) {
    const auto is = [&](Help wanted) {
        return [&help, wanted](Literal at) { return at.is_assumed && help[at.variable] == wanted; };
    };
    Condition settled;
    bool takes_luck = false;
    for (std::vector<Literal>& term : condition.terms) {
        if (std::ranges::any_of(term, is(Help::never))) continue;
        if (std::erase_if(term, is(Help::while_lucky)) > 0) {
            term.push_back({*luck});
            takes_luck = true;
        }
        std::erase_if(term, is(Help::always));
        settled |= Condition{{std::move(term)}};
    }
    condition = std::move(settled);
    return takes_luck;
}

/// Takes out the conditions that always hold, and the links whose conditions never do.
void simplify_links(Puzzle& puzzle) {
    const std::vector<Condition> old = std::exchange(puzzle.conditions, {});
    std::erase_if(puzzle.links, [&](const Link& link) {
        return std::ranges::any_of(link.conditions, [&](auto id) { return old[id].is_never(); });
    });
    Interned<Condition> distinct;
    std::vector<std::uint32_t> ids;
    ids.reserve(old.size());
    for (const Condition& condition : old) ids.push_back(distinct.id_of(condition));
    for (Link& link : puzzle.links) {
        std::erase_if(link.conditions, [&](std::uint32_t id) { return old[id].is_always(); });
        for (std::uint32_t& id : link.conditions) id = ids[id];
        sort_unique(link.conditions);
    }
    for (std::uint32_t id = 0; id < distinct.size(); ++id)
        puzzle.conditions.push_back(distinct[id]);
}

}  // namespace

void merge_zones(Puzzle& puzzle) {
    renumber_zones(puzzle, find_zones(puzzle));
}

Puzzle resolved(Puzzle puzzle, const std::vector<Help>& help, Luck luck) {
    const bool runs_out = luck == Luck::runs_out;
    if (luck != Luck::steady) puzzle.luck = puzzle.add_variable(runs_out ? 1 : 0, 1);
    const auto settle = [&](Condition& at) { return settle_assumptions(at, help, puzzle.luck); };
    for (Condition& condition : puzzle.conditions) settle(condition);
    for (Falls& falls : puzzle.falls) settle(falls.needs);
    for (Action& action : puzzle.actions) {
        bool takes_luck = settle(action.precondition);
        for (Access& access : action.accesses) takes_luck = settle(access.needs) || takes_luck;
        // He may have no way into a dead end but through it.
        if (luck == Luck::comes_late && action.if_avoidable &&
            help[*action.if_avoidable] != Help::always)
            action.is_automatic = true;
        // Or it would always be done before his luck could run out.
        action.may_be_missed = action.may_be_missed || (takes_luck && runs_out);
        std::erase_if(action.accesses, [](const Access& at) { return at.needs.is_never(); });
    }
    std::erase_if(puzzle.actions,
                  [](const Action& at) { return !at.is_notable && at.precondition.is_never(); });
    simplify_links(puzzle);
    if (puzzle.luck) {
        bool matters = false;
        for_each_literal(puzzle, [&](Literal at, bool) { matters |= at.variable == puzzle.luck; });
        if (!matters) puzzle.luck.reset();
    }
    if (puzzle.luck) {
        puzzle.actions.push_back({.accesses = {{.zones = puzzle.firm_ground}},
                                  .effects = {{*puzzle.luck, runs_out ? -1 : 1}},
                                  .is_choice = true,
                                  .may_shut = runs_out});
    }
    merge_zones(puzzle);
    drop_unused_variables(puzzle);
    return puzzle;
}

Puzzle relaxed(Puzzle puzzle) {
    const auto never_shut = [](Condition& condition) {
        for (std::vector<Literal>& term : condition.terms)
            std::erase_if(term, [](const Literal& literal) { return literal.is_negated; });
    };
    std::ranges::for_each(puzzle.conditions, never_shut);
    for (Action& action : puzzle.actions) {
        std::ranges::for_each(action.accesses, never_shut, &Access::needs);
        std::erase_if(action.effects, [](Effect effect) { return effect.amount < 0; });
        action.spends.reset();
        action.may_be_missed = false;
        action.is_automatic = true;
    }
    return puzzle;
}

}  // namespace lintel::check
