#include "script/stdlib/pattern.hpp"

#include <array>
#include <cctype>

namespace lintel {
namespace {

using LetterSet = std::bitset<256>;

unsigned char byte_of(char letter) {
    return static_cast<unsigned char>(letter);
}

/// What % and this letter stand for.
LetterSet letters_escaped_as(char name) {
    static const auto classes = [] {
        constexpr std::array<std::pair<char, int (*)(int)>, 10> tests{{{'a', isalpha},
                                                                       {'c', iscntrl},
                                                                       {'d', isdigit},
                                                                       {'g', isgraph},
                                                                       {'l', islower},
                                                                       {'p', ispunct},
                                                                       {'s', isspace},
                                                                       {'u', isupper},
                                                                       {'w', isalnum},
                                                                       {'x', isxdigit}}};
        std::array<LetterSet, 256> all;
        for (std::size_t letter = 0; letter < all.size(); ++letter) all[letter].set(letter);
        for (const auto& [letter, test] : tests) {
            for (int code = 0; code < 128; ++code) all[byte_of(letter)][code] = test(code) != 0;
            all[toupper(letter)] = ~all[byte_of(letter)];
        }
        return all;
    }();
    return classes[byte_of(name)];
}

}  // namespace

Pattern::Pattern(lua_State* lua, std::string_view text, bool may_anchor)
    : lua_(lua), unread_(text) {
    // Each repeat is a level of recursion.
    constexpr int max_repeats = 200;
    constexpr std::size_t longest = 1 << 16;
    is_anchored_ = may_anchor && unread_.starts_with('^');
    if (is_anchored_) take_letter();
    count_steps(text.size() * 8);
    items_.reserve(std::min(text.size(), longest));
    for (int repeats = 0; !unread_.empty();) {
        Item& item = items_.emplace_back(take_item());
        if (item.kind == Item::Kind::letter && unread_.find_first_of("*+-?") == 0)
            item.repeat = take_letter();
        repeats += item.repeat != 0 ? 1 : 0;
        if (repeats > max_repeats || items_.size() > longest)
            raise(lua_, "the pattern is too complex; split it");
    }
    for (const Capture& capture : captures_) {
        if (!capture.is_closed) raise(lua_, "the pattern has a ( with no ); close it, or write %(");
    }
}

char Pattern::take_letter() {
    if (unread_.empty())
        raise(lua_, "the pattern ends too soon; close each [ with ], and write a plain % as %%");
    const char letter = unread_.front();
    unread_.remove_prefix(1);
    return letter;
}

Pattern::Letters Pattern::take_set() {
    const bool is_inverted = unread_.starts_with('^');
    if (is_inverted) take_letter();
    Letters letters;
    do {
        const char first = take_letter();
        if (first == '%') {
            letters |= letters_escaped_as(take_letter());
            continue;
        }
        const bool is_range = unread_.starts_with('-') && !unread_.starts_with("-]");
        if (is_range) take_letter();
        const unsigned last = byte_of(is_range ? take_letter() : first);
        for (unsigned code = byte_of(first); code <= last; ++code) letters.set(code);
    } while (!unread_.starts_with(']'));
    take_letter();
    return is_inverted ? ~letters : letters;
}

Pattern::Item Pattern::take_parenthesis(bool opens) {
    constexpr std::size_t max_captures = 32;
    if (opens) {
        if (captures_.size() == max_captures)
            raise(lua_, "the pattern has too many captures; use at most {}", max_captures);
        captures_.push_back({.is_position = unread_.starts_with(')')});
        return {.kind = Item::Kind::open, .capture = captures_.size() - 1};
    }
    for (std::size_t index = captures_.size(); index-- > 0;) {
        if (!std::exchange(captures_[index].is_closed, true))
            return {.kind = Item::Kind::close, .capture = index};
    }
    raise(lua_, "the pattern has a ) with no (; remove it, or write %)");
}

Pattern::Item Pattern::take_escape() {
    const char name = take_letter();
    if (name == 'b')
        return {.kind = Item::Kind::balance, .opener = take_letter(), .closer = take_letter()};
    if (name == 'f') {
        if (take_letter() != '[') raise(lua_, "the pattern has %f with no set; write %f[...]");
        return {Item::Kind::frontier, take_set()};
    }
    if (name < '0' || name > '9') return {Item::Kind::letter, letters_escaped_as(name)};
    const auto capture = static_cast<std::size_t>(name - '1');
    if (capture >= captures_.size() || !captures_[capture].is_closed)
        raise(lua_, "the pattern has %{} before that capture; close the capture first", name);
    return {.kind = Item::Kind::earlier, .capture = capture};
}

Pattern::Item Pattern::take_item() {
    const char letter = take_letter();
    if (letter == '(' || letter == ')') return take_parenthesis(letter == '(');
    if (letter == '%') return take_escape();
    if (letter == '[') return {Item::Kind::letter, take_set()};
    if (letter == '$' && unread_.empty()) return {Item::Kind::end};
    return {Item::Kind::letter, letter == '.' ? Letters().set() : Letters().set(byte_of(letter))};
}

void Pattern::count_steps(std::size_t steps) {
    steps_ += steps;
    if (steps_ > 4096) charge(lua_, static_cast<std::int64_t>(std::exchange(steps_, 0) / 4));
}

bool Pattern::accepts(const Item& item, std::size_t at) const {
    return at < subject_.size() && item.letters[byte_of(subject_[at])];
}

std::optional<std::size_t> Pattern::pass_balanced(const Item& item, std::size_t at) {
    if (at == subject_.size() || subject_[at] != item.opener) return std::nullopt;
    std::size_t depth = 1;
    std::size_t end = at + 1;
    for (; end < subject_.size() && depth > 0; ++end) {
        if (subject_[end] == item.closer) {
            --depth;
        } else if (subject_[end] == item.opener) {
            ++depth;
        }
    }
    count_steps(end - at);
    return depth == 0 ? std::optional(end) : std::nullopt;
}

std::optional<std::size_t> Pattern::pass(const Item& item, std::size_t at) {
    const auto end_if = [](bool holds, std::size_t end) {
        return holds ? std::optional(end) : std::nullopt;
    };
    const auto is_in_set = [&](std::size_t place) {
        return item.letters[place < subject_.size() ? byte_of(subject_[place]) : 0];
    };
    switch (item.kind) {
        case Item::Kind::letter: return end_if(accepts(item, at), at + 1);
        case Item::Kind::open: return captures_[item.capture].start = at;
        case Item::Kind::close: return captures_[item.capture].end = at;
        case Item::Kind::balance: return pass_balanced(item, at);
        case Item::Kind::frontier: return end_if(!is_in_set(at - 1) && is_in_set(at), at);
        case Item::Kind::end: return end_if(at == subject_.size(), at);
        case Item::Kind::earlier: break;
    }
    const Capture& capture = captures_[item.capture];
    const std::string_view text = subject_.substr(capture.start, capture.end - capture.start);
    count_steps(text.size() / 8);
    return end_if(!capture.is_position && subject_.substr(at).starts_with(text), at + text.size());
}

std::optional<std::size_t> Pattern::match_repeat(std::size_t index, std::size_t at) {
    const Item& item = items_[index];
    if (item.repeat == '-') {
        for (;; ++at) {
            if (const auto end = match_from(index + 1, at); end || !accepts(item, at)) return end;
        }
    }
    const std::size_t most = item.repeat == '?' ? 1 : subject_.size();
    std::size_t count = 0;
    while (count < most && accepts(item, at + count)) ++count;
    count_steps(count);
    const std::size_t least = item.repeat == '+' ? 1 : 0;
    for (++count; count-- > least;) {
        if (const auto end = match_from(index + 1, at + count)) return end;
    }
    return std::nullopt;
}

std::optional<std::size_t> Pattern::match_from(std::size_t index, std::size_t at) {
    for (; index < items_.size(); ++index) {
        count_steps(2);
        if (items_[index].repeat != 0) return match_repeat(index, at);
        const auto end = pass(items_[index], at);
        if (!end) return std::nullopt;
        at = *end;
    }
    return at;
}

std::optional<std::size_t> Pattern::match(std::string_view subject, std::size_t start) {
    subject_ = subject;
    count_steps(1);
    const auto end = match_from(0, start);
    whole_ = {start, end.value_or(start)};
    return end;
}

void Pattern::push_capture(int index) const {
    const Capture& capture = captures_.empty() ? whole_ : captures_[index];
    luaL_checkstack(lua_, 1, nullptr);
    if (capture.is_position) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(capture.start) + 1);
    } else {
        lua_pushlstring(lua_, subject_.data() + capture.start, capture.end - capture.start);
    }
}

}  // namespace lintel
