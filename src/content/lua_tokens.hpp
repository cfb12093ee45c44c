#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace lintel {

/// A piece of Lua source.
struct LuaToken {
    enum class Kind : std::uint8_t { end, word, number, string, sign };

    Kind kind = Kind::end;
    std::string_view text;  ///< Of a string: what lies between its quotes, with escapes as written.
};

/// Goes through Lua source, past its comments. Broken source gives odd tokens, but they end.
class LuaTokens {
public:
    explicit LuaTokens(std::string_view source) : rest_(source) {}

    /// A `sign` is one character of punctuation, so `..` is two tokens.
    LuaToken next();

private:
    std::string_view take(std::size_t count);
    /// If what is left begins with `[[` or `[=[`, takes up to its match, and gives what is inside.
    std::optional<std::string_view> take_long_bracket();

    std::string_view rest_;
};

}  // namespace lintel
