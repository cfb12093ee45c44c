#pragma once

#include <set>
#include <tuple>
#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel::check {

/// How far exploring may go. A step is a few nanoseconds.
struct Limits {
    std::int64_t graph_steps = 2'000'000'000;
    std::int64_t graph_pieces = 5'000'000;
    std::int64_t search_steps = 500'000'000;  ///< For each search.
    std::int64_t play_steps = 500'000'000;    ///< For playing the game.
    std::int64_t search_bytes = 192 << 20;
};

enum class FindingSeverity : std::uint8_t { warning, error };

struct Finding {
    Diagnostic what;
    FindingSeverity severity = FindingSeverity::warning;
    std::vector<Diagnostic> steps;  ///< What a player does to get there, in order.
};

/// Keeps each finding once, however often it is made.
class Findings {
public:
    void add(Finding finding) {
        const Diagnostic& what = finding.what;
        if (!seen_.emplace(what.file, what.line, what.message).second) return;
        if (finding.severity == FindingSeverity::error) errors_.emplace(what.file, what.line);
        all_.push_back(std::move(finding));
    }
    void warn(Diagnostic what) { add({std::move(what)}); }
    void error(Diagnostic what) { add({std::move(what), FindingSeverity::error}); }

    bool has_error(const std::string& file, int line) const {
        return errors_.contains({file, line});
    }
    /// By file, and then by line.
    std::vector<Finding> sorted() const {
        std::vector<Finding> findings = all_;
        const auto place = [](const Finding& at) { return std::tie(at.what.file, at.what.line); };
        std::ranges::stable_sort(findings, {}, place);
        return findings;
    }

private:
    std::vector<Finding> all_;
    std::set<std::tuple<std::string, int, std::string>> seen_;
    std::set<std::pair<std::string, int>> errors_;
};

enum class Verdict : std::uint8_t {
    unexplored,  ///< It does not load, or the hero fits nowhere.
    no_goal,
    winnable,         ///< Whatever the player does.
    likely_winnable,  ///< If the report's assumptions hold.
    can_strand,       ///< It can be won, and also made unwinnable.
    unwinnable,
    cannot_tell,
    packed,  ///< A pack lacks the notes from its maps that exploring needs.
};

/// Whether a verdict is given only when it leans on no assumption.
constexpr bool is_firm(Verdict verdict) {
    return verdict == Verdict::winnable || verdict == Verdict::can_strand ||
           verdict == Verdict::unwinnable;
}

/// What exploring found of one map, in its pixels.
struct Coverage {
    std::vector<Rect> ground;  ///< What the hero's box can cover on floor 0 and below.
    std::vector<Rect> raised;  ///< And on the floors above.
    std::vector<Rect> reached_things;
    std::vector<Rect> missed_things;
};

struct Report {
    std::vector<Finding> findings;
    Verdict verdict = Verdict::unexplored;
    std::vector<Diagnostic> assumptions;  ///< What keeps the verdict from being firm.
    std::optional<Content> content;
    std::vector<Coverage> coverage;   ///< For each map; empty if the game was not explored.
    std::vector<Diagnostic> guesses;  ///< What was guessed about a bare map.

    std::size_t count(FindingSeverity severity) const {
        return std::ranges::count(findings, severity, &Finding::severity);
    }
};

}  // namespace lintel::check
