#include "check/lint/scripts.hpp"

#include <algorithm>
#include <utility>

namespace lintel::check {

ScriptText::ScriptText(const Script& script) : script_(script) {
    LuaTokens source(script.text);
    const char* counted = script.text.data();
    int line = 1;
    for (LuaToken token = source.next(); token.kind != LuaToken::Kind::end; token = source.next()) {
        const char* start = token.text.data();
        line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
        tokens_.push_back(token);
        lines_.push_back(line);
    }
}

bool ScriptText::reads(std::size_t at, std::string_view pattern) const {
    for (; !pattern.empty(); ++at) {
        const std::string_view piece = pattern.substr(0, pattern.find(' '));
        if (at >= size() || tokens_[at].kind == LuaToken::Kind::string || tokens_[at].text != piece)
            return false;
        pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
    }
    return true;
}

bool ScriptText::is_global(std::size_t at, std::string_view word) const {
    if (!reads(at, word)) return false;
    const bool is_member = reads(at - 1, ":") || (reads(at - 1, ".") && !reads(at - 2, "."));
    return !is_member && !reads(at - 1, "function");
}

std::optional<std::string> ScriptText::literal(std::size_t at) const {
    if (at >= size() || tokens_[at].kind != LuaToken::Kind::string || reads(at + 1, ". .") ||
        reads(at - 1, "."))
        return std::nullopt;
    std::string_view text = tokens_[at].text;
    if (*(text.data() - 1) == '[') {
        if (text.starts_with('\n')) text.remove_prefix(1);
        return std::string(text);
    }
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

std::size_t ScriptText::past_brackets(std::size_t at) const {
    int depth = 0;
    do {
        if (reads(at, "(") || reads(at, "{")) ++depth;
        if (reads(at, ")") || reads(at, "}")) --depth;
    } while (++at < size() && depth > 0);
    return at;
}

std::string_view ScriptText::word(std::size_t at) const {
    return at < size() && tokens_[at].kind == LuaToken::Kind::word ? tokens_[at].text : "";
}

Diagnostic ScriptText::at(std::size_t token, std::string message) const {
    return {script_.file, lines_[token], std::move(message)};
}

}  // namespace lintel::check
