#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "core/value.hpp"
#include "lintel/keys.hpp"

namespace lintel {

class Archive;

/// What the player gives one tick.
struct Input {
    Keys keys;
    std::size_t language = 0;  ///< It decides how many pages a text has.

    bool operator==(const Input&) const = default;
};

/// All that has come into play from outside, in order. With where play began, it repeats the run.
struct Journal {
    struct Hold {
        Input input;
        std::uint32_t until = 0;  ///< Ticks from the start.
    };
    /// A point of a journal.
    struct Place {
        std::uint32_t ticks = 0;
        std::size_t answers = 0;
    };

    std::vector<Hold> holds;
    std::vector<Values> answers;  ///< To what scripts asked.

    Place end() const { return {holds.empty() ? 0 : holds.back().until, answers.size()}; }
    void add(Input input);
    /// For the step that leaves `tick`, which is before the end.
    Input input_after(std::uint32_t tick) const;
    void cut_at(Place place);
};

/// `codes` are those of the languages, by which they are stored. One that is unknown is read as the
/// first.
void lay_out(Archive& archive, Journal& journal, const std::vector<std::string>& codes);

}  // namespace lintel
