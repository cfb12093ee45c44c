#pragma once

#include <chrono>
#include <cstdint>

#include "lintel/space.hpp"

namespace lintel {

/// Keeps ticks at 60 a second of real time, however often frames are shown.
class Pacer {
public:
    using Time = std::chrono::nanoseconds;

    /// How many ticks have fallen due, `now` being the time since play began.
    int take_ticks(Time now) {
        // After a stall, such as a suspend, play goes on from where it was.
        constexpr std::int64_t most_to_catch_up = 15;
        const std::int64_t due = std::chrono::floor<Ticks>(now).count() - taken_.count();
        taken_ += Ticks(due);
        return static_cast<int>(due > most_to_catch_up ? 1 : due);
    }

    Time next_tick_at() const { return std::chrono::ceil<Time>(taken_ + Ticks(1)); }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

    Ticks taken_{0};
};

}  // namespace lintel
