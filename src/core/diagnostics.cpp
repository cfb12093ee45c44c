#include "core/diagnostics.hpp"

#include <numeric>
#include <utility>
#include "core/text.hpp"

namespace lintel {
namespace {

/// The Damerau-Levenshtein distance: how many letters must be added, dropped, changed or swapped
/// with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string describe(const Diagnostic& diagnostic, std::string_view severity) {
    const std::string file = diagnostic.file.empty() ? "lintel" : diagnostic.file;
    const std::string line = diagnostic.line > 0 ? fmt::format(":{}", diagnostic.line) : "";
    return fmt::format("{}{}: {}: {}", file, line, severity, diagnostic.message);
}

void Warnings::add(Diagnostic warning, Severity severity) {
    constexpr std::size_t max_at_once = 100;
    if (listener) return listener(std::move(warning), severity);
    if (severity == Severity::advice || seen_.contains(warning.message)) return;
    if (severity == Severity::note) return notes_.push_back(std::move(warning));
    if (waiting_.size() == max_at_once) {
        ++dropped_;
        return;
    }
    seen_.insert(warning.message);
    waiting_.push_back(std::move(warning));
}

std::vector<Diagnostic> Warnings::take() {
    if (dropped_ > 0) {
        waiting_.push_back({"", 0,
                            fmt::format("{} more warnings are not shown; mend those above first",
                                        std::exchange(dropped_, 0))});
    }
    return std::exchange(waiting_, {});
}

std::vector<Diagnostic> Warnings::take_notes() {
    return std::exchange(notes_, {});
}

std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known) {
    constexpr std::size_t longest = 64;
    if (word.size() > longest) return {};
    const std::string typed = lower(word);
    // The shorter a word, the sooner a typo makes it another.
    std::size_t fewest = 1 + (word.size() >= 3 ? 1 : 0) + (word.size() >= 7 ? 1 : 0);
    std::string_view nearest;
    for (const std::string_view candidate : known) {
        const std::size_t distance = edit_distance(typed, lower(candidate.substr(0, 2 * longest)));
        if (distance >= fewest) continue;
        fewest = distance;
        nearest = candidate;
    }
    return nearest.empty() ? "" : " (did you mean " + in_quotes(nearest) + "?)";
}

}  // namespace lintel
