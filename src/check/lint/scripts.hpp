#pragma once

#include <optional>
#include <vector>
#include "check/report.hpp"
#include "content/lua_tokens.hpp"
#include "content/map.hpp"
#include "lintel/result.hpp"

namespace lintel::check {

/// A script as a list of tokens, in which to look for plain calls with literal arguments.
class ScriptText {
public:
    /// `script` must outlive it.
    explicit ScriptText(const Script& script);

    std::size_t size() const { return tokens_.size(); }
    /// Whether these words and signs, parted by spaces, start at token `at`.
    bool reads(std::size_t at, std::string_view pattern) const;
    /// Whether that word, and no member or definition of that name, is at `at`.
    bool is_global(std::size_t at, std::string_view word) const;
    /// The string at `at`, if it is all of an argument and has only simple escapes.
    std::optional<std::string> literal(std::size_t at) const;
    /// Where the first argument is, of a call whose name ends just before `at`.
    std::size_t argument(std::size_t at) const { return reads(at, "(") ? at + 1 : at; }
    /// The token after the bracket that closes the one at `at`.
    std::size_t past_brackets(std::size_t at) const;
    /// Empty if it is no word.
    std::string_view word(std::size_t at) const;
    Diagnostic at(std::size_t token, std::string message) const;

private:
    const Script& script_;
    std::vector<LuaToken> tokens_;
    std::vector<int> lines_;
};

// What can be told of a game's scripts without running them.

/// Finds syntax errors, and what the rest name that is missing. `spoken` is what its maps say.
void check_scripts_and_texts(const Content& content, std::vector<Diagnostic> spoken,
                             Findings& findings);

/// Finds a handler of something that happens only once, whose change to `map` lasts only a visit.
void find_passing_effects(const Content& content, const Map& map, const ScriptText& text,
                          Findings& findings);

/// Adds the literal words of `say`, `ask` and `tr`, with choices and speakers' names.
void list_spoken(const ScriptText& text, std::vector<Diagnostic>& spoken);

/// Warns of each of those texts that one of the game's languages lacks.
void find_missing_translations(const Content& content, const std::vector<Diagnostic>& spoken,
                               Findings& findings);

}  // namespace lintel::check
