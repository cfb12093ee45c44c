#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "lintel/keys.hpp"
#include "schema/requests.hpp"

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

    /// A run of ticks with the same input.
    struct Hold {
        Input input;
        std::uint32_t until = 0;  ///< Ticks from the start.
    };
    /// To what a script asked.
    struct Answer {
        std::uint32_t tick = 0;
        std::optional<RequestKind> request;  ///< Format 1 did not store it.
        Values values;
    };
    /// A jump between two ticks that no script asked for: F9, or a reload of the game's files.
    struct Load {
        std::uint32_t tick = 0;
        std::string save;  ///< A whole one; or empty, for a new game.
    };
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
    void add_answer(RequestKind request, const Values& values);
    void cut_at(Position position);
};

/// Reads an `InputLog` back.
struct Playback {
    const InputLog* input_log = nullptr;
    InputLog::Position position;
    bool is_silent = false;  ///< What it repeats has been printed and heard already.

    bool is_over() const { return position.ticks >= input_log->end().ticks; }

    // Each moves past what it returns.

    Input take_input();
    /// Null if that was not asked in this tick.
    const Values* take_answer(RequestKind request);
    /// The save of a load that is due before the next tick, or null.
    const std::string* take_load();
};

/// `codes` are those of the languages, by which they are stored. One that is unknown is read as the
/// first.
void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes);

}  // namespace lintel
