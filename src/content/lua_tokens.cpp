#include "content/lua_tokens.hpp"

#include <algorithm>
#include <string>

namespace lintel {

std::string_view LuaTokens::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

bool LuaTokens::take_long_bracket(std::string_view& inside) {
    if (!rest_.starts_with('[')) return false;
    const std::size_t second = rest_.find_first_not_of('=', 1);
    if (second == std::string_view::npos || rest_[second] != '[') return false;
    std::string closing(take(second + 1));
    closing.front() = closing.back() = ']';
    inside = take(rest_.find(closing));
    take(second + 1);
    return true;
}

void LuaTokens::skip_blanks() {
    while (true) {
        take(rest_.find_first_not_of(" \t\r\n\v\f"));
        if (!rest_.starts_with("--")) return;
        take(2);
        if (std::string_view comment; !take_long_bracket(comment))
            take(rest_.find_first_of("\r\n"));
    }
}

std::string_view LuaTokens::take_quoted() {
    const char quote = take(1).front();
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != quote) end += rest_[end] == '\\' ? 2 : 1;
    const std::string_view inside = take(end);
    take(1);
    return inside;
}

LuaToken LuaTokens::next() {
    using Kind = LuaToken::Kind;
    constexpr std::string_view word_letters =
        "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    skip_blanks();
    if (rest_.empty()) return {};
    if (std::string_view inside; take_long_bracket(inside)) return {Kind::string, inside};
    const char first = rest_.front();
    if (first == '"' || first == '\'') return {Kind::string, take_quoted()};
    if (word_letters.find(first) == std::string_view::npos) return {Kind::sign, take(1)};
    return {first <= '9' ? Kind::number : Kind::word, take(rest_.find_first_not_of(word_letters))};
}

}  // namespace lintel
