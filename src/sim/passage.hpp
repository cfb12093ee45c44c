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
        resume,  ///< From a save that can be followed only roughly. He is stood at the destination.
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

/// Where play stands, with nothing that an edit of the game could make wrong but places.
struct Bookmark {
    Destination place;
    int health = 0;
    std::uint32_t tick = 0;
    Progress progress;
    SpriteId sprite = SpriteId::invisible;  ///< Of the hero, if a script has changed it.
};

Passage first_passage(const Content& content, std::optional<Spot> spawn);
Passage passage_to(const Content& content, const Bookmark& bookmark);

}  // namespace lintel
