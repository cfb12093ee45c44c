#pragma once

#include <bitset>
#include <optional>
#include <string_view>
#include <vector>
#include "script/vm/host.hpp"

namespace lintel {

/// A Lua pattern whose matching counts against the budget, which the library's own does not.
class Pattern {
public:
    /// Raises an error if it is malformed. Unless it `may_anchor`, a leading ^ is a plain letter.
    Pattern(lua_State* lua, std::string_view text, bool may_anchor);

    bool is_anchored() const { return is_anchored_; }
    /// Where a match that begins at `start` ends, if there is one.
    std::optional<std::size_t> match(std::string_view subject, std::size_t start);

    /// Of the last match. With none in the pattern, the whole match is the one capture.
    int capture_count() const { return std::max(static_cast<int>(captures_.size()), 1); }
    bool has_captures() const { return !captures_.empty(); }
    void push_capture(int index) const;

private:
    using Letters = std::bitset<256>;

    struct Item {
        enum class Kind : std::uint8_t { letter, open, close, earlier, balance, frontier, end };

        Kind kind = Kind::letter;
        Letters letters;
        char repeat = 0;  ///< One of * + - ? or 0.
        std::size_t capture = 0;
        char opener = 0;
        char closer = 0;
    };

    struct Capture {
        std::size_t start = 0;
        std::size_t end = 0;
        bool is_position = false;
        bool is_closed = false;
    };

    char take_letter();
    Letters take_set();
    Item take_parenthesis(bool opens);
    Item take_escape();
    Item take_item();

    void count_steps(std::size_t steps);
    bool accepts(const Item& item, std::size_t at) const;
    /// Where an item that does not repeat ends.
    std::optional<std::size_t> pass(const Item& item, std::size_t at);
    std::optional<std::size_t> pass_balanced(const Item& item, std::size_t at);
    std::optional<std::size_t> match_repeat(std::size_t index, std::size_t at);
    std::optional<std::size_t> match_from(std::size_t index, std::size_t at);

    lua_State* lua_;
    std::string_view unread_;
    bool is_anchored_ = false;
    std::vector<Item> items_;
    std::vector<Capture> captures_;
    std::string_view subject_;
    Capture whole_;
    std::size_t steps_ = 0;
};

}  // namespace lintel
