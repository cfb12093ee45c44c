#include "script/vm/compile.hpp"

#include <fmt/format.h>
#include <mutex>
#include "content/lua_tokens.hpp"
#include "script/vm/host.hpp"
#include "script/vm/operators.hpp"
#include "script/vm/stack.hpp"

namespace lintel {
namespace {

/// No script may contain this name, so none can touch the locals whose names begin with it.
constexpr std::string_view step_counter = "lintel_steps_left";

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

/// An operand such as `list` or `self.items`, which is harmless to evaluate twice.
struct PlainOperand {
    std::string text;
    const char* end = nullptr;
};

/// What follows a `#`, if it is that plain and `before` lets an expression begin. Otherwise
/// brackets around it could turn a syntax error into a call.
std::optional<PlainOperand> plain_operand(const LuaToken& before, LuaTokens rest) {
    using Kind = LuaToken::Kind;
    static const auto openers = split("and elseif if not or return until while", " ");
    if (before.kind == Kind::sign
            ? before.text.find_first_of(")]};:") != std::string_view::npos
            : before.kind != Kind::word || std::ranges::count(openers, before.text) == 0)
        return std::nullopt;
    PlainOperand operand;
    for (LuaToken name = rest.next(); name.kind == Kind::word;) {
        if (name.text == "not" || name.text == "function") break;
        operand = {operand.text.append(name.text), name.text.data() + name.text.size()};
        const LuaToken after = rest.next();
        if (after.kind == Kind::string || after.text.find_first_of("([{:^") == 0) break;
        name = rest.next();
        if (after.text != "." || name.kind != Kind::word) return operand;
        operand.text += '.';
    }
    return std::nullopt;
}

/// A chunk that takes the values of `push_operators`, and returns `source` as a function. They are
/// used as operators because those bind as what they replace does, so nothing needs parsing.
std::string instrumented(std::string_view source, Lists lists) {
    static const std::string hook = fmt::format("{}_hook", step_counter);
    static const std::string ruler = fmt::format("{}_ruler", step_counter);
    static const std::string length = fmt::format("{}_length", step_counter);
    static const std::string step =
        fmt::format(" {0}={0}-1 if {0}<0 then {0}=~{1} end ", step_counter, hook);
    // Naming _ENV makes it the first upvalue, as it is of any chunk.
    std::string text =
        fmt::format("local {},{},{}=... return function(...) do local _=_ENV end local {}=0;", hook,
                    ruler, length, step_counter);
    const char* copied = source.data();
    const auto insert = [&](const char* at, std::string_view addition) {
        text.append(copied, at).append(addition);
        copied = at;
    };
    LuaTokens tokens(source);
    LoopMarker loops;
    bool is_in_parameters = false;
    LuaToken before;
    const char* operand_end = nullptr;
    const auto replace_length = [&](const char* sign) {
        // Where there is no length, Lua's own `#` raises the error, and names the variable.
        const auto operand = plain_operand(before, tokens);
        insert(sign, operand ? fmt::format("({}({}) or #", length, operand->text)
                             : fmt::format(" {}^", ruler));
        copied = sign + 1;
        if (operand) operand_end = operand->end;
    };
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end;
         before = std::exchange(token, tokens.next())) {
        if (token.kind == LuaToken::Kind::string) continue;
        const std::string_view word = token.text;
        const char* end = word.data() + word.size();
        if (word == "do" || word == "repeat" || (word == ")" && is_in_parameters))
            insert(end, step);
        if (word == "goto") insert(word.data(), step);
        if (word == "^") insert(end, hook + "^");
        if (word == "#" && lists == Lists::any) replace_length(word.data());
        if (end == operand_end) insert(end, ")");
        if (token.kind == LuaToken::Kind::word) loops.visit(word, tokens, text);
        is_in_parameters = word == "function" || (is_in_parameters && word != ")");
    }
    insert(source.data() + source.size(), "\nend");
    return text;
}

bool load(lua_State* lua, std::string_view code, std::string_view name, const char* mode = "t") {
    const std::string chunk = fmt::format("={}", chunk_name_of(name));
    return luaL_loadbufferx(lua, code.data(), code.size(), chunk.c_str(), mode) == LUA_OK;
}

/// Turns an instrumented chunk into the function of its source.
void give_operators(lua_State* lua) {
    push_operators(lua);
    lua_call(lua, 3, 1);
}

/// A state of its own compiles it, so that a game's memory is the same whether it came first or
/// not.
std::string bytecode_of(lua_State* caller, std::string_view text, std::string_view name,
                        Lists lists) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    if (!lua) throw std::bad_alloc();
    if (!load(lua.get(), instrumented(text, lists), name))
        raise(caller, "{}", lua_tostring(lua.get(), -1));
    const lua_Writer append_to = [](lua_State*, const void* piece, std::size_t size, void* code) {
        static_cast<std::string*>(code)->append(static_cast<const char*>(piece), size);
        return 0;
    };
    std::string code;
    lua_dump(lua.get(), append_to, &code, 0);
    return code;
}

}  // namespace

bool compile(lua_State* lua, std::string_view text, std::string_view name, Lists lists) {
    const auto refuse = [&](std::string_view cause) {
        push(lua, fmt::format("{}:1: {}", name, cause));
        return false;
    };
    if (text.starts_with(LUA_SIGNATURE[0]))
        return refuse("compiled Lua is not accepted; use its source");
    if (text.find(step_counter) != std::string_view::npos)
        return refuse(fmt::format("the name {} is the engine's; choose another", step_counter));
    if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
    if (!load(lua, instrumented(text, lists), name)) {
        // The error should quote what was written.
        lua_remove(lua, load(lua, text, name) ? -1 : -2);
        return false;
    }
    give_operators(lua);
    return true;
}

void push_engine_script(lua_State* lua, std::string_view text, std::string_view name, Lists lists) {
    static std::mutex mutex;
    static std::map<const char*, std::string> compiled;
    std::unique_lock lock(mutex);
    std::string& code = compiled[text.data()];
    if (code.empty()) code = bytecode_of(lua, text, name, lists);
    lock.unlock();
    if (!load(lua, code, name, "b")) lua_error(lua);
    give_operators(lua);
}

int push_script(lua_State* lua, std::string_view text, std::string_view name, Lists lists) {
    return compile(lua, text, name, lists) ? 1 : lua_error(lua);
}

}  // namespace lintel
