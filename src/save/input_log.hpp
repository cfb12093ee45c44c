#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "core/value.hpp"
#include "lintel/keys.hpp"

namespace lintel {

class Record;

/// What the player gives one tick.
struct Input {
    Keys keys;
    std::size_t language = 0;  ///< It decides how many pages a text has.

    bool operator==(const Input&) const = default;
};

/// All that has come into play from outside, in order. With where play began, it repeats the run.
struct InputLog {
    static constexpr std::uint32_t max_ticks = 2'000'000'000;

    struct Hold {
        Input input;
        std::uint32_t until = 0;  ///< Ticks from the start.
    };
    /// To what a script asked.
    struct Answer {
        std::uint32_t tick = 0;
        std::string request;  ///< Empty if the file did not say.
        Values values;
    };
    /// A jump between two ticks that no script asked for: F9, or a reload of the game's files.
    struct Load {
        std::uint32_t tick = 0;
        std::string save;  ///< A whole one; or empty, for a new game.
    };
    /// A point of a journal.
    struct Position {
        std::uint32_t ticks = 0;
        std::size_t answers = 0;
        std::size_t loads = 0;
    };

    std::vector<Hold> holds;
    std::vector<Answer> answers;
    std::vector<Load> loads;

    Position end() const {
        return {holds.empty() ? 0 : holds.back().until, answers.size(), loads.size()};
    }
    void add(Input input);
    void add_answer(std::string_view request, const Values& values);
    void cut_at(Position place);

    /// For the step that leaves `tick`, which is before the end.
    Input input_after(std::uint32_t tick) const;
    /// The answer that was given to this request at `place`, which moves past it. Null if it was
    /// not asked then, as after an edit of the menus.
    const Values* take_answer(Position& place, std::string_view request) const;
};

/// `codes` are those of the languages, by which they are stored. One that is unknown is read as the
/// first.
void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes);

}  // namespace lintel
