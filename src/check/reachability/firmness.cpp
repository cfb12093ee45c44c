#include "check/reachability/firmness.hpp"

namespace lintel::check {
namespace {

/// Doubts as many of `count` assumptions as `holds` allows, by halves, and returns the rest. After
/// so many `tries`, it returns those that it has found.
template <typename Holds>
std::vector<std::uint32_t> indispensable(std::size_t count, std::int64_t tries, Holds holds) {
    std::vector<bool> doubted(count);
    std::vector<std::uint32_t> found;
    if (count == 0 || !holds(doubted)) return found;
    std::vector<std::pair<std::size_t, std::size_t>> waiting{{0, count}};
    for (; !waiting.empty() && (tries > 0 || found.empty()); --tries) {
        const auto [first, end] = waiting.back();
        waiting.pop_back();
        std::vector<bool> more = doubted;
        for (std::size_t index = first; index < end; ++index) more[index] = true;
        if (holds(more)) {
            doubted = std::move(more);
        } else if (end - first == 1) {
            found.push_back(static_cast<std::uint32_t>(first));
        } else {
            waiting.emplace_back((first + end) / 2, end);
            waiting.emplace_back(first, (first + end) / 2);
        }
    }
    return found;
}

}  // namespace

Puzzle Firmness::as_assumed() const {
    return with(Doubted(assumptions_.size()), Help::never);
}

Puzzle Firmness::with(const Doubted& doubted, Help help, Luck luck) const {
    std::vector<Help> all;
    for (std::uint32_t index = 0; index < doubted.size(); ++index) {
        const DoubtInfo::Role role = assumptions_[index].role();
        // A way back cannot strand him, and the puzzle's are far wider than the real ones.
        if (doubted[index] && (role != DoubtInfo::way_back || luck != Luck::runs_out)) {
            all.push_back(help);
        } else {
            all.push_back(role == DoubtInfo::likely_help ? Help::always : Help::never);
        }
    }
    return resolved(puzzle_, all, luck);
}

std::optional<Firmness::Proof> Firmness::prove(Verdict verdict) const {
    if (!is_firm(verdict) || !risks_to(verdict).empty()) return std::nullopt;
    return prove(verdict, Doubted(assumptions_.size(), true), limits_);
}

std::optional<Firmness::Proof> Firmness::prove(Verdict verdict, const Doubted& doubted,
                                               const Limits& limits) const {
    const auto proved_if = [](bool is_so) { return is_so ? std::optional(Proof{}) : std::nullopt; };
    if (verdict == Verdict::unwinnable) {
        const Puzzle lucky = with(doubted, Help::always);
        const auto is_lost = [&](const Puzzle& puzzle) {
            const Solution solution = solve(puzzle, {}, limits);
            return solution.is_complete && !solution.can_win;
        };
        return proved_if(is_lost(relaxed(lucky)) || is_lost(lucky));
    }
    if (verdict == Verdict::winnable) {
        // Wherever luck can get him, he must be able to go on without it.
        const Solution solution =
            solve(with(doubted, Help::while_lucky, Luck::runs_out), {.is_careless = true}, limits);
        return proved_if(solution.is_complete && solution.can_win && solution.dead_ends.empty());
    }
    if (!solve(with(doubted, Help::never), {}, limits).can_win) return std::nullopt;
    Proof proof{with(doubted, Help::while_lucky, Luck::comes_late)};
    proof.dead_ends = solve_for_each_player(proof.puzzle, limits).dead_ends();
    if (proof.dead_ends.empty()) return std::nullopt;
    return proof;
}

std::vector<Assumption> Firmness::risks_to(Verdict verdict) const {
    const auto is_threat = [&](const Action& action) {
        return action.risk && verdict != Verdict::unwinnable &&
               (verdict != Verdict::can_strand ||
                assumptions_[*action.risk].role() != DoubtInfo::risk_of_mistake);
    };
    if (std::ranges::none_of(puzzle_.actions, is_threat)) return {};
    const Puzzle easiest = relaxed(with(Doubted(assumptions_.size(), true), Help::always));
    const Solution solution = solve(easiest, {}, limits_);
    std::vector<Assumption> risks;
    for (std::size_t index = 0; index < easiest.actions.size(); ++index) {
        const Action& action = easiest.actions[index];
        if (is_threat(action) && (solution.reached.done[index] || !solution.is_complete))
            risks.push_back(assumptions_[*action.risk]);
    }
    return risks;
}

std::vector<Assumption> Firmness::leaned_on(Verdict verdict, bool is_small) const {
    constexpr std::int64_t steps_per_part = 500;
    constexpr std::int64_t searches_in_a_budget = 50;
    Limits brief = limits_;
    brief.search_steps /= searches_in_a_budget;
    const std::int64_t steps_per_try =
        steps_per_part * (std::ssize(puzzle_.links) + std::ssize(puzzle_.actions) + 1);
    const bool searches = verdict == Verdict::unwinnable || (is_small && is_firm(verdict));
    const std::int64_t tries =
        limits_.search_steps / std::max(steps_per_try, searches ? brief.search_steps / 2 + 1 : 0);
    const auto holds = [&](const Doubted& doubted) {
        if (searches) return prove(verdict, doubted, brief).has_value();
        return solve(relaxed(with(doubted, Help::never)), {}, brief).can_win;
    };
    std::vector<Assumption> found;
    for (const std::uint32_t index : indispensable(assumptions_.size(), tries, holds))
        found.push_back(assumptions_[index]);
    for (const Assumption& risk : risks_to(verdict)) found.push_back(risk);
    return found;
}

}  // namespace lintel::check
