#include "core/diagnostics.hpp"

#include <utility>

namespace lintel {

std::string describe(const Diagnostic& diagnostic, std::string_view severity) {
    const std::string file = diagnostic.file.empty() ? "lintel" : diagnostic.file;
    const std::string line = diagnostic.line > 0 ? fmt::format(":{}", diagnostic.line) : "";
    return fmt::format("{}{}: {}: {}", file, line, severity, diagnostic.message);
}

void Warnings::add(Diagnostic warning, Severity gravity) {
    constexpr std::size_t max_at_once = 100;
    if (listener) return listener(std::move(warning), gravity);
    if (gravity == Severity::advice || seen_.contains(warning.message)) return;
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

}  // namespace lintel
