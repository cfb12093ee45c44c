#include "check/report.hpp"

#include <algorithm>

namespace lintel::check {

void Findings::add(Finding finding) {
    const Diagnostic& what = finding.what;
    if (!seen_.emplace(what.file, what.line, what.message).second) return;
    if (finding.severity == FindingSeverity::error) errors_.emplace(what.file, what.line);
    all_.push_back(std::move(finding));
}

Warnings Findings::as_warnings() {
    Warnings warnings;
    warnings.listener = [this](Diagnostic what, Severity gravity) {
        add({std::move(what),
             gravity == Severity::flaw ? FindingSeverity::error : FindingSeverity::warning});
    };
    return warnings;
}

bool Findings::has_error_at(const std::string& file, int line) const {
    return errors_.contains({file, line});
}

std::vector<Finding> Findings::sorted() const {
    std::vector<Finding> findings = all_;
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.what.file, a.what.line) < std::tie(b.what.file, b.what.line);
    });
    return findings;
}

std::size_t Report::count(FindingSeverity severity) const {
    return std::count_if(findings.begin(), findings.end(),
                         [&](const Finding& at) { return at.severity == severity; });
}

}  // namespace lintel::check
