#include "script/vm/compile.hpp"

#include <fmt/format.h>
#include "content/lua_tokens.hpp"
#include "core/portable_math.hpp"
#include "script/vm/host.hpp"

namespace lintel {
namespace {

/// No script may contain this name, so none can touch the locals whose names begin with it.
constexpr std::string_view step_counter = "lintel_steps_left";
constexpr int steps_per_check = 64;

/// Follows the blocks of a source, to give each `while` and `repeat` loop its local.
class LoopMarker {
public:
    /// Takes each word. After a `do` or a `repeat`, `text` must hold the source up to there.
    void visit(std::string_view word, LuaTokens rest, std::string& text) {
        if (word == "while") {
            const bool is_constant = rest.next().text == "true" && rest.next().text == "do";
            blocks_.push_back({.kind = Kind::while_header, .is_endless = is_constant});
        } else if (word == "for") {
            blocks_.push_back({Kind::for_header});
        } else if (word == "do") {
            begin_body(text);
        } else if (word == "repeat") {
            blocks_.push_back({.kind = Kind::while_header, .is_endless = true});
            begin_body(text);
        } else if (word == "function" || word == "if") {
            blocks_.push_back({word == "if" ? Kind::plain : Kind::function});
        } else if (word == "break" || word == "return" ||
                   (word == "goto" && rest.next().text != "continue")) {
            leave(word == "break");
        } else if (word == "end" || word == "until") {
            // It would close the function that is put around the source, so make that an error.
            if (blocks_.empty()) return text.push_back('?');
            const Block block = blocks_.back();
            blocks_.pop_back();
            const bool may_end =
                word == "until" && (rest.next().text != "false" || rest.next().text == "or");
            if (block.is_endless && !may_end && block.kind == Kind::loop)
                text.replace(block.local, endless_loop.size(), endless_loop);
        }
    }

private:
    enum class Kind : std::uint8_t { plain, function, while_header, for_header, loop };
    struct Block {
        Kind kind = Kind::plain;
        bool is_endless = false;
        std::size_t local = 0;  ///< Where its name is in the text.
    };

    void begin_body(std::string& text) {
        const Kind kind = blocks_.empty() ? Kind::plain : blocks_.back().kind;
        if (kind != Kind::while_header && kind != Kind::for_header) return blocks_.push_back({});
        blocks_.back().kind = Kind::loop;
        if (kind == Kind::for_header) return;
        blocks_.back().local = text.append(" local ").size();
        text.append(open_loop).append(";");
    }

    void leave(bool is_one_loop) {
        // Lua nests no deeper.
        constexpr std::ptrdiff_t deepest = 256;
        const auto end = blocks_.rbegin() + std::min(std::ssize(blocks_), deepest);
        for (auto at = blocks_.rbegin(); at != end && at->kind != Kind::function; ++at) {
            at->is_endless = false;
            if (is_one_loop && at->kind == Kind::loop) return;
        }
    }

    std::vector<Block> blocks_;
};

/// A chunk that takes the hook, and returns `source` as a function. The hook is a value that no
/// script can name, whose operators call the engine: `~hook` charges for some steps, and `a ^ b`
/// becomes `a ^ hook ^ b`, which binds alike.
std::string instrumented(std::string_view source) {
    static const std::string hook = fmt::format("{}_hook", step_counter);
    static const std::string step =
        fmt::format(" {0}={0}-1 if {0}<0 then {0}=~{1} end ", step_counter, hook);
    // Naming _ENV makes it the first upvalue, as it is of any chunk.
    std::string text = fmt::format(
        "local {}=... return function(...) do local _=_ENV end local {}=0;", hook, step_counter);
    const char* copied = source.data();
    const auto insert = [&](const char* at, std::string_view addition) {
        text.append(copied, at).append(addition);
        copied = at;
    };
    LuaTokens tokens(source);
    LoopMarker loops;
    bool is_in_parameters = false;
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::string) continue;
        const std::string_view word = token.text;
        const char* end = word.data() + word.size();
        if (word == "do" || word == "repeat" || (word == ")" && is_in_parameters))
            insert(end, step);
        if (word == "goto") insert(word.data(), step);
        if (word == "^") insert(end, hook + "^");
        if (token.kind == LuaToken::Kind::word) loops.visit(word, tokens, text);
        is_in_parameters = word == "function" || (is_in_parameters && word != ")");
    }
    insert(source.data() + source.size(), "\nend");
    return text;
}

/// `hook ^ b` notes b and gives the hook; `a ^ hook` follows at once.
int power_operator(lua_State* lua) {
    const int operand = lua_islightuserdata(lua, 1) ? 2 : 1;
    int is_number = 0;
    const double number = lua_tonumberx(lua, operand, &is_number);
    if (is_number == 0)
        raise(lua, "attempt to perform arithmetic on a {} value", luaL_typename(lua, operand));
    if (operand == 1) return push(lua, portable_pow(number, host_of(lua).exponent));
    host_of(lua).exponent = number;
    lua_settop(lua, 1);
    return 1;
}

void push_hook(lua_State* state) {
    const auto check_steps = [](lua_State* lua) {
        charge(lua, steps_per_check);
        return push(lua, steps_per_check - 1);
    };
    lua_pushlightuserdata(state, nullptr);
    if (luaL_newmetatable(state, "hook") != 0)
        set_fields(state, "__bnot", check_steps, "__pow", power_operator, "__metatable", false);
    lua_setmetatable(state, -2);
}

}  // namespace

bool compile(lua_State* lua, std::string_view text, std::string_view name) {
    const auto refuse = [&](std::string_view cause) {
        push(lua, fmt::format("{}:1: {}", name, cause));
        return false;
    };
    if (text.starts_with(LUA_SIGNATURE[0]))
        return refuse("compiled Lua is not accepted; use its source");
    if (text.find(step_counter) != std::string_view::npos)
        return refuse(fmt::format("the name {} is the engine's; choose another", step_counter));
    if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
    const auto load = [lua,
                       chunk = fmt::format("={}", chunk_name_of(name))](std::string_view source) {
        return luaL_loadbufferx(lua, source.data(), source.size(), chunk.c_str(), "t") == LUA_OK;
    };
    if (!load(instrumented(text))) {
        // The error should quote what was written.
        lua_remove(lua, load(text) ? -1 : -2);
        return false;
    }
    push_hook(lua);
    lua_call(lua, 1, 1);
    return true;
}

int push_script(lua_State* lua, std::string_view text, std::string_view name) {
    return compile(lua, text, name) ? 1 : lua_error(lua);
}

}  // namespace lintel
