#pragma once

#include <chrono>
#include <cstdint>
#include "lintel/space.hpp"

namespace lintel {

/// Keeps ticks at 60 a second of real time, however often frames are shown.
class FixedTimestep {
public:
    using Time = std::chrono::nanoseconds;

    /// In percent of that.
    void set_speed(int percent) {
        if (percent == percent_) return;
        origin_ = time_of(taken_);
        taken_ = {};
        percent_ = percent;
    }

    /// How many ticks have fallen due, `now` being the time since play began.
    int take_ticks(Time now) {
        // After a stall, such as a suspend, play goes on from where it was.
        constexpr std::int64_t max_to_catch_up = 15;
        const std::int64_t due =
            std::chrono::floor<Ticks>((now - origin_) * percent_ / 100).count() - taken_.count();
        taken_ += Ticks(due);
        return static_cast<int>(due > max_to_catch_up ? 1 : due);
    }

    Time next_tick_at() const { return time_of(taken_ + Ticks(1)); }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

    Time time_of(Ticks ticks) const {
        return origin_ + (std::chrono::ceil<Time>(ticks) * 100 + Time(percent_ - 1)) / percent_;
    }

    Time origin_{0};  ///< When the speed was set.
    Ticks taken_{0};  ///< Since then.
    int percent_ = 100;
};

}  // namespace lintel
