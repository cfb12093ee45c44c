#pragma once

#include <fmt/core.h>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <unordered_set>
#include <vector>
#include "lintel/result.hpp"

namespace lintel {

/// The failed `Result` for a problem with a whole file.
template <typename... Args>
tl::unexpected<Diagnostic> fail(std::string file, fmt::format_string<Args...> message,
                                Args&&... args) {
    return tl::unexpected(
        Diagnostic{std::move(file), 0, fmt::format(message, std::forward<Args>(args)...)});
}

/// "file:line: severity: message", as compilers print it and editors follow it.
std::string describe(const Diagnostic& diagnostic, std::string_view severity);

/// Play hides advice, and shows a flaw as a warning. A flaw makes play go wrong, so `lintel
/// check` reports it as an error. A note tells of a guess, and is no fault.
enum class Severity : std::uint8_t { advice, warning, flaw, note };

/// Warnings on their way to the user. Each message is kept once, and a flood is cut short.
class Warnings {
public:
    void add(Diagnostic warning, Severity severity = Severity::warning);
    std::vector<Diagnostic> take();
    std::vector<Diagnostic> take_notes();

    /// If set, it is called with each warning, and none is stored.
    std::function<void(Diagnostic, Severity)> listener;

private:
    std::vector<Diagnostic> waiting_;
    std::vector<Diagnostic> notes_;
    std::unordered_set<std::string> seen_;
    std::size_t dropped_ = 0;
};

/// " (did you mean 'x'?)" for the known word that `word` most likely misspells; empty if none is
/// near. Letter case does not count.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known);

/// Remembers what `did_you_mean` said, and gives up after many words, so that a file full of faults
/// loads no slower than another.
class Speller {
public:
    /// `list_known()` gives the words to choose among, which must not change.
    template <typename List>
    std::string hint_for(std::string_view word, List list_known) {
        constexpr std::size_t max_words = 200;
        if (const auto found = hints_.find(word); found != hints_.end()) return found->second;
        if (hints_.size() == max_words) return {};
        return hints_[std::string(word)] = did_you_mean(word, list_known());
    }

private:
    std::map<std::string, std::string, std::less<>> hints_;
};

}  // namespace lintel
