#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <string>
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

/// How much a problem matters. Play shows all but advice, as warnings; `lintel check` fails on
/// flaws.
enum class Severity : std::uint8_t { advice, warning, flaw };

/// Warnings on their way to the user. Each message is kept once, and a flood is cut short.
class Warnings {
public:
    void add(Diagnostic warning, Severity gravity = Severity::warning);
    std::vector<Diagnostic> take();

    /// If set, it hears of every one, and none is kept.
    std::function<void(Diagnostic, Severity)> listener;

private:
    std::vector<Diagnostic> waiting_;
    std::unordered_set<std::string> seen_;
    std::size_t dropped_ = 0;
};

}  // namespace lintel
