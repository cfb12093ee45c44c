#include "check/lint/script_text.hpp"

namespace lintel::check {

ScriptText::ScriptText(const Script& script) : script_(&script) {
    LuaTokens source(script.text);
    const char* counted = script.text.data();
    int line = 1;
    for (auto token = source.next(); token.kind != LuaToken::Kind::end; token = source.next()) {
        const char* start = token.text.data();
        line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
        tokens_.push_back(token);
        lines_.push_back(line);
    }
}

bool ScriptText::matches(std::size_t at, std::string_view pattern) const {
    for (; !pattern.empty(); ++at) {
        const std::string_view piece = pattern.substr(0, pattern.find(' '));
        if (at >= size() || is(at, LuaToken::Kind::string) || tokens_[at].text != piece)
            return false;
        pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
    }
    return true;
}

bool ScriptText::is_sign_among(std::size_t at, std::string_view signs) const {
    return is(at, LuaToken::Kind::sign) && signs.find(tokens_[at].text) != std::string_view::npos;
}

std::string_view ScriptText::word(std::size_t at) const {
    return is(at, LuaToken::Kind::word) ? tokens_[at].text : "";
}

std::optional<std::string> ScriptText::literal(std::size_t at) const {
    if (!is(at, LuaToken::Kind::string) || matches(at + 1, ". .") || matches(at - 1, "."))
        return std::nullopt;
    const std::string_view text = tokens_[at].text;
    if (*(text.data() - 1) == '[') return std::string(text.substr(text.starts_with('\n') ? 1 : 0));
    constexpr std::string_view escapes = "nt\\\"'";
    constexpr std::string_view meanings = "\n\t\\\"'";
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != '\\') {
            plain += text[index];
            continue;
        }
        const std::size_t escape =
            ++index < text.size() ? escapes.find(text[index]) : escapes.size();
        if (escape >= escapes.size()) return std::nullopt;
        plain += meanings[escape];
    }
    return plain;
}

std::optional<std::string> ScriptText::sole_literal(std::size_t at) const {
    return past_expression(at) == at + 1 ? literal(at) : std::nullopt;
}

std::vector<std::size_t> ScriptText::outcomes(std::size_t at) const {
    std::vector<std::size_t> found;
    const std::size_t end = past_expression(at);
    for (std::size_t token = at; token < end && !matches(token, "function");
         token = past_brackets(token)) {
        if (literal(token) &&
            (token == at || matches(token - 1, "and") || matches(token - 1, "or")) &&
            (token + 1 == end || matches(token + 1, "or")))
            found.push_back(token);
    }
    return found;
}

std::size_t ScriptText::argument(std::size_t at, int number) const {
    if (!matches(at + 1, "(")) {
        const bool is_call = is(at + 1, LuaToken::Kind::string) || matches(at + 1, "{");
        return is_call && number == 0 ? at + 1 : size();
    }
    for (at += 2; number > 0; --number) {
        at = past_expression(at);
        if (!matches(at++, ",")) return size();
    }
    return matches(at, ")") ? size() : at;
}

std::size_t ScriptText::field(std::size_t at, std::string_view name) const {
    if (!matches(at, "{")) return size();
    do {
        const std::size_t key = at + 1;
        const std::size_t past_key = past_brackets(key);
        const bool has_key = assigns(past_key);
        if (has_key && (word(key) == name || (matches(key, "[") && sole_literal(key + 1) == name)))
            return past_key + 1;
        at = past_expression(has_key ? past_key + 1 : key);
    } while (is_sign_among(at, ",;"));
    return size();
}

std::size_t ScriptText::past_brackets(std::size_t at) const {
    int depth = 0;
    do {
        if (opens_bracket(at)) ++depth;
        if (closes_bracket(at)) --depth;
    } while (++at < size() && depth > 0);
    return at;
}

std::size_t ScriptText::past_function(std::size_t at) const {
    int depth = 0;
    do {
        if (word(at) == "function" || word(at) == "do" || word(at) == "if") ++depth;
        if (word(at) == "end") --depth;
    } while (++at < size() && depth > 0);
    return at;
}

std::size_t ScriptText::past_expression(std::size_t at) const {
    bool wants_operand = true;
    while (at < size() && !closes_bracket(at) && !is_sign_among(at, ",;") && !matches(at, ": :")) {
        const bool is_dots = matches(at, ". . .");
        const bool is_operator = (is(at, LuaToken::Kind::sign) && !opens_bracket(at) && !is_dots) ||
                                 word(at) == "and" || word(at) == "or" || word(at) == "not";
        // A word straight after an operand begins the next statement.
        if (!wants_operand && !is_operator && !word(at).empty()) break;
        wants_operand = is_operator;
        at = word(at) == "function" ? past_function(at) : is_dots ? at + 3 : past_brackets(at);
    }
    return at;
}

}  // namespace lintel::check
