#pragma once

#include "sim/world.hpp"

namespace lintel {

/// What is to be said, before it is translated.
struct Speech {
    std::string_view text;
    std::vector<std::string_view> choices;
    std::string_view speaker;
    SpriteId portrait = SpriteId::invisible;
    std::optional<int> cancel;  ///< The choice that the back keys make, and the cursor starts on.
};

void begin_dialogue(World& world, const Speech& speech);
/// Opens the box for what a thing says, if it says anything.
void begin_reading(World& world, MessageId says, SpriteId portrait);
inline void begin_reading(World& world, const ActorProperties& properties) {
    begin_reading(world, properties.says, properties.portrait);
}
void step_dialogue(World& world);
/// How many letters of the page show, while not all do.
int letters_shown(const World& world);

}  // namespace lintel
