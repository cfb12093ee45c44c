#pragma once

#include "content/lua_tokens.hpp"
#include "content/map.hpp"
#include "lintel/result.hpp"

namespace lintel::check {

/// A script as a list of tokens, in which to look for plain calls with literal arguments. A place
/// in it is the index of a token, and may lie outside it.
class ScriptText {
public:
    /// `script` must outlive it, and have no syntax error.
    explicit ScriptText(const Script& script);

    const std::string& name() const { return script_->name; }
    std::size_t size() const { return tokens_.size(); }

    /// Whether these words and signs, parted by spaces, start at token `at`.
    bool matches(std::size_t at, std::string_view pattern) const;
    /// Whether a lone `=` is at `at`.
    bool assigns(std::size_t at) const { return matches(at, "=") && !matches(at + 1, "="); }
    bool opens_bracket(std::size_t at) const { return is_sign_among(at, "({["); }
    bool closes_bracket(std::size_t at) const { return is_sign_among(at, ")}]"); }

    /// Empty if it is no word.
    std::string_view word(std::size_t at) const;
    /// The string at `at`, if it is joined to nothing and has only simple escapes.
    std::optional<std::string> literal(std::size_t at) const;
    /// The same, if it is all of the expression that starts there.
    std::optional<std::string> sole_literal(std::size_t at) const;
    /// The literals that the expression at `at` may come to: both, in `is_sad and "a" or "b"`.
    std::vector<std::size_t> outcomes(std::size_t at) const;

    /// Where an argument starts, of the call whose name ends at `at`; `size()` if it has none.
    std::size_t argument(std::size_t at, int number = 0) const;
    /// Where a field's value starts, in a table that is written out at `at`; or else `size()`.
    std::size_t field(std::size_t at, std::string_view name) const;

    /// The token after the bracket that closes the one at `at`.
    std::size_t past_brackets(std::size_t at) const;
    std::size_t past_expression(std::size_t at) const;

    Diagnostic at(std::size_t token, std::string message) const {
        return {script_->file, lines_[token], std::move(message)};
    }

private:
    bool is(std::size_t at, LuaToken::Kind kind) const {
        return at < size() && tokens_[at].kind == kind;
    }
    bool is_sign_among(std::size_t at, std::string_view signs) const;
    std::size_t past_function(std::size_t at) const;

    const Script* script_;
    std::vector<LuaToken> tokens_;
    std::vector<int> lines_;
};

}  // namespace lintel::check
