#include "script/instrument.hpp"

#include <fmt/format.h>
#include "content/lua_tokens.hpp"

namespace lintel {

std::string instrumented(std::string_view source) {
    static const std::string step =
        fmt::format(" {0}={0}-1 if {0}<0 then {0}=~true end ", step_counter);
    std::string text = fmt::format("local {}=0;", step_counter);
    const char* copied = source.data();
    const auto insert = [&](const char* at, std::string_view addition) {
        text.append(copied, at).append(addition);
        copied = at;
    };
    LuaTokens tokens(source);
    bool is_in_heading = false;
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::string) continue;
        const std::string_view word = token.text;
        const char* end = word.data() + word.size();
        if (word == "do" || word == "repeat" || (word == ")" && is_in_heading)) insert(end, step);
        if (word == "goto") insert(word.data(), step);
        if (word == "^") insert(end, "true^");
        is_in_heading = word == "function" || (is_in_heading && word != ")");
    }
    insert(source.data() + source.size(), "");
    return text;
}

}  // namespace lintel
