#pragma once

#include <optional>
#include "sim/world.hpp"

namespace lintel {

/// All that the hero brings to a map. The world that he enters is made from this alone, so a save
/// can make it again.
struct Passage {
    enum class Kind : std::uint8_t {
        start,  ///< Only `spawn` and the language count.
        border,
        fade,
        resume,  ///< From a save's snapshot. He is stood at the destination.
    };

    Kind kind = Kind::start;
    std::uint32_t map = 0;
    Progress progress;
    std::optional<Spot> spawn;
    std::uint32_t tick = 0;
    std::uint32_t clock = 0;
    Keys keys;
    Actor hero;  ///< Where he arrives.
    std::optional<Actor> load;
    HeroState hero_state;
    Interlude
        interlude;  ///< As he left. At a border, `camera_from` and `way` are of the scroll to come.
};

Passage first_passage(const Content& content, std::optional<Spot> spawn);

}  // namespace lintel
