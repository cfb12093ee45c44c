// Lua's own functions match patterns, but nothing can interrupt them, and a short pattern can take
// years. No bound worked out from the pattern will do: "(.-),(.-),(.-)$" has a vast worst case, and
// is quick on real text. So each search first runs here, against the budget.
#include <bitset>
#include <cctype>
#include <cstring>
#include "platform/memory.hpp"
#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

constexpr std::size_t no_match = std::string_view::npos;

/// Whether `byte` is among what % and `name` stand for.
bool is_in_class(unsigned char name, unsigned char byte) {
    static const auto classes = [] {
        constexpr std::string_view names = "acdglpsuwxz";
        const auto is_zero = [](int code) { return code == 0 ? 1 : 0; };
        const std::array<int (*)(int), names.size()> tests{isalpha, iscntrl,  isdigit, isgraph,
                                                           islower, ispunct,  isspace, isupper,
                                                           isalnum, isxdigit, is_zero};
        std::array<std::bitset<256>, 256> all;
        for (std::size_t code = 0; code < all.size(); ++code) all[code].set(code);
        for (std::size_t at = 0; at < names.size(); ++at) {
            for (int code = 0; code < 128; ++code) all[names[at]][code] = tests[at](code) != 0;
            all[toupper(names[at])] = ~all[names[at]];
        }
        return all;
    }();
    return classes[name][byte];
}

/// `set` is a character, a dot, a class such as %d, or a set in brackets.
bool is_in_set(std::string_view set, unsigned char byte) {
    const auto code = [&](std::size_t at) { return static_cast<unsigned char>(set[at]); };
    if (set[0] == '%') return is_in_class(code(1), byte);
    if (set[0] != '[') return set[0] == '.' || code(0) == byte;
    const bool is_inverted = set[1] == '^';
    for (std::size_t at = is_inverted ? 2 : 1; at + 1 < set.size(); ++at) {
        const unsigned char first = code(at);
        if (first != '%' && set[at + 1] == '-' && at + 3 < set.size()) at += 2;
        if (first == '%' ? is_in_class(code(++at), byte) : first <= byte && byte <= code(at))
            return !is_inverted;
    }
    return is_inverted;
}

bool is_at(std::string_view items, std::size_t index, std::string_view any_of) {
    return index < items.size() && any_of.find(items[index]) != std::string_view::npos;
}

/// Takes the same steps as Lua's matcher, and charges for them. It finds only where matches end.
class MatchMeter {
public:
    /// Unless it `may_anchor`, a leading ^ is a plain character.
    MatchMeter(lua_State* lua, std::string_view subject, std::string_view pattern, bool may_anchor)
        : lua_(lua),
          subject_(subject),
          is_anchored_(may_anchor && pattern.starts_with('^')),
          pattern_(pattern.substr(is_anchored_ ? 1 : 0)) {}

    bool is_anchored() const { return is_anchored_; }

    /// Where the first match from `start` on ends, if that is not where the last one did.
    std::size_t search(std::size_t start, std::size_t last_end = no_match) {
        for (; start <= subject_.size(); ++start) {
            capture_count_ = 0;
            const std::size_t end = match(start, pattern_, 1);
            if (end != no_match && end != last_end) return end;
            if (is_anchored_) break;
        }
        return no_match;
    }

private:
    struct Capture {
        enum class Kind : std::uint8_t { open, closed, position } kind;
        std::size_t start;
        std::size_t end;
    };

    void count(std::size_t steps) {
        steps_ += steps;
        if (steps_ > 4096) charge(lua_, static_cast<std::int64_t>(std::exchange(steps_, 0) / 4));
    }

    /// Removes so many characters from the front of `items`, and returns them.
    std::string_view take(std::string_view& items, std::size_t size) const {
        if (size > items.size())
            raise(lua_,
                  "the pattern ends too soon; close each [ with ], and write a plain % as %%");
        return std::exchange(items, items.substr(size)).substr(0, size);
    }

    std::string_view take_set(std::string_view& items) {
        if (items[0] != '[') return take(items, items[0] == '%' ? 2 : 1);
        const std::size_t first = items.starts_with("[^") ? 2 : 1;
        std::size_t end = first;
        while (end < items.size() && (end == first || items[end] != ']'))
            end += items[end] == '%' ? 2 : 1;
        count(end / 2);
        return take(items, end + 1);
    }

    bool accepts(std::string_view set, std::size_t at) {
        count(1 + set.size() / 4);
        return at < subject_.size() && is_in_set(set, subject_[at]);
    }

    /// Where a match of all of `items` that begins at `at` ends.
    std::size_t match(std::size_t at, std::string_view items, int depth) {
        constexpr int max_depth = 200;  // Lua's own limit.
        if (depth > max_depth) raise(lua_, "the pattern is too complex; split it");
        for (count(1); !items.empty() && at != no_match;) {
            if (items[0] == '(' || items[0] == ')') return match_parenthesis(at, items, depth);
            if (items == "$" || (items[0] == '%' && is_at(items, 1, "bf0123456789"))) {
                at = pass_special(at, items);
                continue;
            }
            const std::string_view set = take_set(items);
            const char repeat = is_at(items, 0, "*+-?") ? take(items, 1)[0] : '1';
            if (!accepts(set, at)) {
                if (repeat == '1' || repeat == '+') return no_match;
            } else if (repeat == '1') {
                ++at;
            } else if (const std::size_t end = match_repeat(at, set, repeat, items, depth + 1);
                       end != no_match || repeat != '?') {
                return end;
            }
        }
        return at;
    }

    /// `set` accepts the character at `at`. For `?`, only taking it is tried.
    std::size_t match_repeat(std::size_t at, std::string_view set, char repeat,
                             std::string_view rest, int depth) {
        std::size_t end = no_match;
        if (repeat == '-') {
            while ((end = match(at, rest, depth)) == no_match && accepts(set, at)) ++at;
            return end;
        }
        std::size_t length = 1;
        while (repeat != '?' && accepts(set, at + length)) ++length;
        while ((end = match(at + length, rest, depth)) == no_match &&
               length > (repeat == '*' ? 0U : 1U))
            --length;
        return end;
    }

    std::size_t match_parenthesis(std::size_t at, std::string_view items, int depth) {
        using enum Capture::Kind;
        if (items[0] == '(') {
            if (capture_count_ == captures_.size())
                raise(lua_, "the pattern has too many captures; use at most {}", captures_.size());
            const bool is_position = items.starts_with("()");
            captures_[capture_count_++] = {is_position ? position : open, at, at};
            const std::size_t end = match(at, items.substr(is_position ? 2 : 1), depth + 1);
            if (end == no_match) --capture_count_;
            return end;
        }
        for (std::size_t index = capture_count_; index-- > 0;) {
            if (captures_[index].kind != open) continue;
            captures_[index] = {closed, captures_[index].start, at};
            const std::size_t end = match(at, items.substr(1), depth + 1);
            if (end == no_match) captures_[index].kind = open;
            return end;
        }
        raise(lua_, "the pattern has a ) with no (; remove it, or write %)");
    }

    /// Takes a final $, a %b, a %f or a reference to a capture from `items`, and returns where it
    /// ends.
    std::size_t pass_special(std::size_t at, std::string_view& items) {
        if (take(items, 1) == "$") return at == subject_.size() ? at : no_match;
        const char name = take(items, 1)[0];
        if (name == 'b') return pass_balanced(at, take(items, 2));
        if (name == 'f') {
            if (!items.starts_with('['))
                raise(lua_, "the pattern has %f with no set; write %f[...]");
            const auto has = [&, set = take_set(items)](std::size_t place) {
                return is_in_set(set, place < subject_.size() ? subject_[place] : '\0');
            };
            return !has(at - 1) && has(at) ? at : no_match;
        }
        const auto index = static_cast<std::size_t>(name - '1');
        if (index >= capture_count_ || captures_[index].kind == Capture::Kind::open)
            raise(lua_, "the pattern has %{} before that capture; close the capture first", name);
        const auto& [kind, start, end] = captures_[index];
        count(1 + (end - start) / 8);
        const bool repeats = kind == Capture::Kind::closed &&
                             subject_.substr(at).starts_with(subject_.substr(start, end - start));
        return repeats ? at + end - start : no_match;
    }

    std::size_t pass_balanced(std::size_t at, std::string_view pair) {
        if (!subject_.substr(at).starts_with(pair[0])) return no_match;
        for (std::size_t depth = 1; ++at < subject_.size(); count(1)) {
            if (subject_[at] == pair[1] && --depth == 0) return at + 1;
            if (subject_[at] == pair[0] && pair[0] != pair[1]) ++depth;
        }
        return no_match;
    }

    lua_State* lua_;
    std::string_view subject_;
    bool is_anchored_;
    std::string_view pattern_;
    std::array<Capture, 32> captures_;  // NOLINT(*-member-init): only `capture_count_` are read.
    std::size_t capture_count_ = 0;
    std::size_t steps_ = 0;
};

/// From 0. Lua's third argument counts from 1, or back from the end.
std::size_t start_in(lua_State* lua, std::string_view subject) {
    const lua_Integer place = luaL_optinteger(lua, 3, 1);
    return static_cast<std::size_t>(std::clamp<lua_Integer>(
        place < 0 ? std::ssize(subject) + place : place - 1, 0, std::ssize(subject) + 1));
}

int guarded_match(lua_State* lua) {
    const std::string_view subject = string_at(lua, 1);
    MatchMeter(lua, subject, string_at(lua, 2), true).search(start_in(lua, subject));
    return call_original(lua);
}

/// Its upvalues are the subject, the pattern, where to go on from, where the last match ended, and
/// Lua's own iterator.
int next_match(lua_State* lua) {
    const auto place = [&](int upvalue) {
        return static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(upvalue)));
    };
    MatchMeter meter(lua, string_at(lua, lua_upvalueindex(1)), string_at(lua, lua_upvalueindex(2)),
                     false);
    if (const std::size_t end = meter.search(place(3), place(4)); end != no_match) {
        push(lua, end);
        lua_copy(lua, -1, lua_upvalueindex(3));
        lua_replace(lua, lua_upvalueindex(4));
    }
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(5));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

}  // namespace

void guard_patterns(lua_State* state) {
    guard(state, "string.match", guarded_match);
    guard(state, "string.find", [](lua_State* lua) {
        const std::string_view subject = string_at(lua, 1);
        const std::string_view text = string_at(lua, 2);
        if (lua_toboolean(lua, 4) == 0 &&
            text.find_first_of("^$*+?.([%-") != std::string_view::npos)
            return guarded_match(lua);
        // Unlike Lua's plain search, this one takes no longer than the subject is long.
        const std::size_t start = start_in(lua, subject);
        const std::size_t found = start > subject.size() ? std::string_view::npos
                                                         : find_bytes(subject.substr(start), text);
        if (found == std::string_view::npos) return push(lua, Value{});
        const std::size_t offset = start + found;
        return push(lua, offset + 1, offset + text.size());
    });
    guard(state, "string.gmatch", [](lua_State* lua) {
        const std::size_t start = start_in(lua, string_at(lua, 1));
        string_at(lua, 2);
        lua_settop(lua, 2);
        push(lua, start, no_match);
        for (const int index : {lua_upvalueindex(1), 1, 2}) lua_pushvalue(lua, index);
        push(lua, start + 1);
        lua_call(lua, 3, 1);
        lua_pushcclosure(lua, next_match, 5);
        return 1;
    });
    guard(state, "string.gsub", [](lua_State* lua) {
        const std::string_view subject = string_at(lua, 1);
        MatchMeter meter(lua, subject, string_at(lua, 2), true);
        const lua_Integer max_matches = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
        const std::int64_t template_size =
            lua_type(lua, 3) == LUA_TSTRING ? std::ssize(string_at(lua, 3)) : 0;
        std::size_t end = no_match;
        for (lua_Integer matches = 0; matches < max_matches; ++matches) {
            end = meter.search(matches == 0 ? 0 : end, end);
            if (end == no_match || meter.is_anchored()) break;
            if (template_size > 64) charge(lua, template_size / 2);
        }
        return call_original(lua);
    });
}

}  // namespace lintel
