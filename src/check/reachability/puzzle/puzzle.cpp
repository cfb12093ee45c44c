#include <algorithm>
#include <numeric>
#include <set>

#include "check/reachability/puzzle/puzzle.hpp"

namespace lintel::check {
namespace {

using Neighbours = std::vector<std::vector<ZoneId>>;

std::vector<ZoneId> in_order_of_finishing(const Neighbours& onward) {
    std::vector<ZoneId> order;
    std::vector<bool> seen(onward.size());
    std::vector<std::pair<ZoneId, std::size_t>> path;
    for (ZoneId root = 0; root < onward.size(); ++root) {
        if (!seen[root]) path.emplace_back(root, 0);
        seen[root] = true;
        while (!path.empty()) {
            auto& [zone, tried] = path.back();
            if (tried == onward[zone].size()) {
                order.push_back(zone);
                path.pop_back();
            } else if (const ZoneId next = onward[zone][tried++]; !seen[next]) {
                seen[next] = true;
                path.emplace_back(next, 0);
            }
        }
    }
    return order;
}

/// The strongly connected components of the links that are always open, by Kosaraju's method.
void find_zones(Puzzle& puzzle) {
    Neighbours onward(puzzle.zone_count);
    Neighbours back(puzzle.zone_count);
    for (const Link& link : puzzle.links) {
        if (!link.conditions.empty()) continue;
        onward[link.from].push_back(link.to);
        back[link.to].push_back(link.from);
    }
    const std::vector<ZoneId> order = in_order_of_finishing(onward);
    std::vector<ZoneId>& zone_of = puzzle.zone_of_region;
    zone_of.assign(order.size(), no_region);
    puzzle.zone_count = 0;
    for (auto root = order.rbegin(); root != order.rend(); ++root) {
        if (zone_of[*root] != no_region) continue;
        std::vector<ZoneId> waiting{*root};
        while (!waiting.empty()) {
            const ZoneId region = waiting.back();
            waiting.pop_back();
            if (zone_of[region] != no_region) continue;
            zone_of[region] = puzzle.zone_count;
            waiting.insert(waiting.end(), back[region].begin(), back[region].end());
        }
        ++puzzle.zone_count;
    }
}

void merge_regions(Puzzle& puzzle) {
    find_zones(puzzle);
    const std::vector<ZoneId>& zone_of = puzzle.zone_of_region;
    const auto merge = [&](std::vector<ZoneId>& zones) {
        for (ZoneId& zone : zones) zone = zone_of[zone];
        std::sort(zones.begin(), zones.end());
        zones.erase(std::unique(zones.begin(), zones.end()), zones.end());
    };
    puzzle.start = zone_of[puzzle.start];
    for (Action& action : puzzle.actions) {
        for (Way& way : action.ways) merge(way.zones);
    }
    for (Falls& falls : puzzle.falls) {
        merge(falls.fall_edges);
        merge(falls.entries);
    }
    std::set<std::tuple<ZoneId, ZoneId, std::vector<std::uint32_t>>> seen;
    std::vector<Link> kept;
    for (Link& link : puzzle.links) {
        link.from = zone_of[link.from];
        link.to = zone_of[link.to];
        if (link.from != link.to && seen.emplace(link.from, link.to, link.conditions).second)
            kept.push_back(std::move(link));
    }
    puzzle.links = std::move(kept);
}

template <typename Visit>
void for_each_test(Condition& condition, Visit visit) {
    for (std::vector<Test>& option : condition.options) {
        for (Test& test : option) visit(test);
    }
}

template <typename Visit>
void for_each_test(Puzzle& puzzle, Visit visit) {
    for (Condition& condition : puzzle.conditions) for_each_test(condition, visit);
    for (Action& action : puzzle.actions) {
        for_each_test(action.when, visit);
        for (Way& way : action.ways) for_each_test(way.takes, visit);
    }
}

/// What is asked of a slot, and what is done to it.
struct SlotUse {
    int max_asked = 0;
    bool shuts = false;
    bool is_spent = false;
    Slot new_slot = 0;
};

std::vector<SlotUse> uses_of_slots(Puzzle& puzzle) {
    std::vector<SlotUse> uses(puzzle.initial.size());
    for_each_test(puzzle, [&](const Test& test) {
        uses[test.slot].max_asked = std::max(uses[test.slot].max_asked, test.least);
    });
    for (Condition& condition : puzzle.conditions)
        for_each_test(condition,
                      [&](const Test& test) { uses[test.slot].shuts |= test.is_negated; });
    for (const Action& action : puzzle.actions) {
        if (action.spends) uses[*action.spends].is_spent = true;
    }
    if (puzzle.won) uses[*puzzle.won].max_asked = 1;
    return uses;
}

void keep_slots_that_matter(Puzzle& puzzle) {
    std::vector<SlotUse> uses = uses_of_slots(puzzle);
    std::vector<int> initial;
    std::vector<int> most;
    const auto add_slot = [&](int value, int highest) {
        initial.push_back(std::min(value, highest));
        most.push_back(highest);
        return static_cast<Slot>(most.size() - 1);
    };
    for (Slot slot = 0; slot < uses.size(); ++slot) {
        SlotUse& use = uses[slot];
        const int highest =
            use.is_spent ? puzzle.most[slot] : std::min(use.max_asked, puzzle.most[slot]);
        if (use.max_asked > 0) use.new_slot = add_slot(puzzle.initial[slot], highest);
    }
    for_each_test(puzzle, [&](Test& test) { test.slot = uses[test.slot].new_slot; });
    if (puzzle.won) puzzle.won = uses[*puzzle.won].new_slot;

    std::erase_if(puzzle.actions, [&](const Action& action) {
        return action.undoes && uses[action.effects.front().slot].max_asked == 0;
    });
    for (Action& action : puzzle.actions) {
        std::erase_if(action.effects, [&](Effect at) { return uses[at.slot].max_asked == 0; });
        bool counts = action.spends.has_value();
        for (Effect& effect : action.effects) {
            const SlotUse& use = uses[effect.slot];
            counts = counts || use.is_spent || use.max_asked > 1;
            action.may_shut = action.may_shut || use.shuts;
            effect.slot = use.new_slot;
        }
        action.is_folly = action.undoes && !action.may_shut;
        action.may_shut = action.may_shut || action.undoes;
        if (action.spends) action.spends = uses[*action.spends].new_slot;
        if (action.is_once && counts) action.done = add_slot(0, 1);
    }
    puzzle.initial = std::move(initial);
    puzzle.most = std::move(most);
}

}  // namespace

void condense(Puzzle& puzzle) {
    merge_regions(puzzle);
    keep_slots_that_matter(puzzle);
}

Puzzle relaxed(Puzzle puzzle) {
    for (Condition& condition : puzzle.conditions) {
        for (std::vector<Test>& option : condition.options)
            std::erase_if(option, [](const Test& test) { return test.is_negated; });
    }
    for (Action& action : puzzle.actions) {
        std::erase_if(action.effects, [](Effect effect) { return effect.amount < 0; });
        action.spends.reset();
        action.is_eager = true;
    }
    return puzzle;
}

}  // namespace lintel::check
