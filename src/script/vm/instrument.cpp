#include "script/vm/instrument.hpp"

#include <fmt/format.h>
#include <vector>
#include "content/lua_tokens.hpp"

namespace lintel {
namespace {

/// Follows the blocks of a source, to give each `while` and `repeat` loop its local.
class LoopMarker {
public:
    /// Takes each word. After a `do` or a `repeat`, `text` must hold the source up to there.
    void see(std::string_view word, LuaTokens rest, std::string& text) {
        if (word == "while") {
            const bool is_constant = rest.next().text == "true" && rest.next().text == "do";
            blocks_.push_back({.kind = Kind::heading, .is_endless = is_constant});
        } else if (word == "for") {
            blocks_.push_back({Kind::counting_heading});
        } else if (word == "do") {
            begin_body(text);
        } else if (word == "repeat") {
            blocks_.push_back({.kind = Kind::heading, .is_endless = true});
            begin_body(text);
        } else if (word == "function" || word == "if") {
            blocks_.push_back({word == "if" ? Kind::plain : Kind::function});
        } else if (word == "break" || word == "return" ||
                   (word == "goto" && rest.next().text != "continue")) {
            leave(word == "break");
        } else if ((word == "end" || word == "until") && !blocks_.empty()) {
            const Block block = blocks_.back();
            blocks_.pop_back();
            const bool may_end =
                word == "until" && (rest.next().text != "false" || rest.next().text == "or");
            if (block.is_endless && !may_end && block.kind == Kind::loop)
                text.replace(block.local, endless_loop.size(), endless_loop);
        }
    }

private:
    enum class Kind : std::uint8_t { plain, function, heading, counting_heading, loop };
    struct Block {
        Kind kind = Kind::plain;
        bool is_endless = false;
        std::size_t local = 0;  ///< Where its name is in the text.
    };

    void begin_body(std::string& text) {
        const Kind kind = blocks_.empty() ? Kind::plain : blocks_.back().kind;
        if (kind != Kind::heading && kind != Kind::counting_heading) return blocks_.push_back({});
        blocks_.back().kind = Kind::loop;
        if (kind == Kind::counting_heading) return;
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

}  // namespace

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
    LoopMarker loops;
    bool is_in_heading = false;
    for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end; token = tokens.next()) {
        if (token.kind == LuaToken::Kind::string) continue;
        const std::string_view word = token.text;
        const char* end = word.data() + word.size();
        if (word == "do" || word == "repeat" || (word == ")" && is_in_heading)) insert(end, step);
        if (word == "goto") insert(word.data(), step);
        if (word == "^") insert(end, "true^");
        if (token.kind == LuaToken::Kind::word) loops.see(word, tokens, text);
        is_in_heading = word == "function" || (is_in_heading && word != ")");
    }
    insert(source.data() + source.size(), "");
    return text;
}

}  // namespace lintel
