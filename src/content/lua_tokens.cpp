#include "content/lua_tokens.hpp"

#include <algorithm>
#include <string>

namespace lintel {

std::string_view LuaTokens::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

std::optional<std::string_view> LuaTokens::take_long_bracket() {
    if (!rest_.starts_with('[')) return std::nullopt;
    const std::size_t second = rest_.find_first_not_of('=', 1);
    if (second == std::string_view::npos || rest_[second] != '[') return std::nullopt;
    std::string closing(take(second + 1));
    closing.front() = closing.back() = ']';
    const std::string_view inside = take(rest_.find(closing));
    take(closing.size());
    return inside;
}

LuaToken LuaTokens::next() {
    using Kind = LuaToken::Kind;
    constexpr std::string_view blanks = " \t\r\n\v\f";
    constexpr std::string_view word_letters =
        "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    take(rest_.find_first_not_of(blanks));
    while (rest_.starts_with("--")) {
        take(2);
        if (!take_long_bracket()) take(rest_.find_first_of("\r\n"));
        take(rest_.find_first_not_of(blanks));
    }
    if (rest_.empty()) return {};
    if (const auto inside = take_long_bracket()) return {Kind::string, *inside};
    const char first = rest_.front();
    if (first == '"' || first == '\'') {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != first) end += rest_[end] == '\\' ? 2 : 1;
        return {Kind::string, take(end + 1).substr(1, end - 1)};
    }
    if (word_letters.find(first) == std::string_view::npos) return {Kind::sign, take(1)};
    return {first <= '9' ? Kind::number : Kind::word, take(rest_.find_first_not_of(word_letters))};
}

}  // namespace lintel
