#pragma once

#include <set>
#include "check/lint/script_text.hpp"

namespace lintel::check {

/// Which variable each word of a script means. Where it errs, it takes a global for a local: a
/// local counts from its name, and not from the end of the statement that declares it.
class ScriptScopes {
public:
    explicit ScriptScopes(const ScriptText& text);

    /// Whether the word at `at` is a global variable, and no local, parameter or field.
    bool is_global(std::size_t at) const {
        return at < meanings_.size() && meanings_[at] == global;
    }
    /// The token that declares the local at `at`, if nothing else ever gives it a value.
    std::optional<std::size_t> sole_definition(std::size_t at) const;
    /// The globals and their fields that the script sets, such as `on` or `map.go`. With `_G`, it
    /// may set any.
    const std::set<std::string>& assigned_globals() const { return assigned_globals_; }

private:
    static constexpr std::size_t no_variable = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t global = no_variable - 1;

    /// A block or a bracket.
    struct Nesting {
        std::size_t opener = 0;
        std::size_t outer_locals = 0;
        bool awaits_do = false;
    };

    void read_keyword(const ScriptText& text, std::size_t at);
    void read_variable(const ScriptText& text, std::size_t at);
    void declare_names(const ScriptText& text, std::size_t at);

    std::vector<std::size_t> meanings_;  ///< By token. For a local, the token that declares it.
    std::set<std::size_t> reassigned_;
    std::set<std::string> assigned_globals_;
    // At the token being read.
    std::vector<std::size_t> locals_;
    std::vector<Nesting> nestings_{1};
};

}  // namespace lintel::check
