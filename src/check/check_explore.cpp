#include "check/check_explore.hpp"

#include "check/reachability/judge.hpp"
#include "check/reachability/puzzle/actions.hpp"

namespace lintel::check {
namespace {

std::vector<Coverage> coverage_of(const std::deque<Site>& sites, const Space& space,
                                  const Puzzle& puzzle, const Tally& tally) {
    std::vector<Coverage> coverage(sites.size());
    for (const auto& [floor, plan] : space.plans()) {
        const auto [map, z] = floor;
        const Rect footing = Build(sites[map]).footing;
        for (const Piece& piece : plan.pieces) {
            if (!tally.zones[puzzle.zone_of_region[piece.region]]) continue;
            const Rect feet = piece.feet;
            (z > 0 ? coverage[map].raised : coverage[map].ground)
                .push_back({feet.left + footing.left, feet.top + footing.top,
                            feet.right - 1 + footing.right, feet.bottom - 1 + footing.bottom});
        }
    }
    for (std::size_t index = 0; index < puzzle.deeds.size(); ++index) {
        const Deed& deed = puzzle.deeds[index];
        if (!deed.is_notable) continue;
        Coverage& map = coverage[deed.map];
        (tally.done[index] ? map.reached_things : map.missed_things).push_back(deed.object->area);
    }
    return coverage;
}

}  // namespace

void explore(const std::deque<Site>& sites, const Destination& start, const Limits& limits,
             Findings& findings, Report& report) {
    Wires wires(sites.front().world.content(), sites);
    Space space(sites, wires, limits);
    std::optional<Puzzle> puzzle;
    try {
        puzzle = make_puzzle(sites, wires, space, start);
    } catch (const OverBudget&) {
        const Site& first = sites[start.map];
        findings.warn(first.at(first.notes.line,
                               "cannot tell what can be reached, since the maps are too intricate "
                               "to survey; check each map by itself"));
        report.verdict = Verdict::cannot_tell;
    }
    if (!puzzle) return;

    Evidence evidence{sites, space, *puzzle, search(*puzzle, {}, limits)};
    if (!evidence.thorough.is_complete) {
        evidence.relaxed = search(relaxed(*puzzle), {}, limits);
    } else if (puzzle->won && evidence.thorough.can_win) {
        evidence.careless = search(*puzzle, {.is_careless = true}, limits);
        if (!evidence.careless.is_complete)
            evidence.forgetful = search_forgetting_each(*puzzle, limits);
    }
    report.coverage = coverage_of(sites, space, *puzzle, evidence.widest().tally);
    report.verdict = judge(evidence, findings);
}

}  // namespace lintel::check
