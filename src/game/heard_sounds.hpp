#pragma once

#include <vector>
#include "content/sound.hpp"

namespace lintel {

/// The sounds of ticks that were guessed. When those ticks are played again, the same sound at
/// about the same tick has been heard already.
class HeardSounds {
public:
    /// Whether to play a sound of that tick, which is guessed or else confirmed.
    bool is_new(SoundId sound, std::uint32_t tick, bool is_guess) {
        const auto distance = [&](const Heard& heard) {
            const std::int64_t apart = std::abs(std::int64_t{heard.tick} - tick);
            return heard.sound == sound && !heard.is_claimed ? apart : leeway + 1;
        };
        const auto nearest = std::ranges::min_element(heard_, {}, distance);
        if (nearest == heard_.end() || distance(*nearest) > leeway) {
            if (is_guess) heard_.push_back({sound, tick, true});
            return true;
        }
        if (is_guess) {
            *nearest = {sound, tick, true};
        } else {
            heard_.erase(nearest);
        }
        return false;
    }

    /// Play is back at that confirmed tick.
    void go_back_to(std::uint32_t tick) {
        std::erase_if(heard_, [&](const Heard& heard) { return heard.tick + leeway < tick; });
        for (Heard& heard : heard_) heard.is_claimed = false;
    }

private:
    /// A corrected guess moves a sound by no more than the ticks that were guessed.
    static constexpr std::int64_t leeway = 30;

    struct Heard {
        SoundId sound;
        std::uint32_t tick;
        bool is_claimed;  ///< By a tick of the present guess.
    };

    std::vector<Heard> heard_;
};

}  // namespace lintel
