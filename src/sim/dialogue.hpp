#pragma once

#include "sim/world.hpp"

namespace lintel {

Speech translated(const Language& language, Speech speech);
Voice voice_of(const Content& content, const ActorProperties& properties);

/// What the player has chosen, or as much of it as the view has room for.
TextSize text_size_in(const World& world);
/// In letters a second, under the player's option. With 0, only pauses take time.
int text_speed_in(const World& world);

/// The game's own text box if it has one, and scripts run.
Dialogue::Box box_for(const World& world);
/// Takes what is translated already. Returns the first fault in its markup, if there is one.
std::string begin_dialogue(World& world, Speech speech, Dialogue::Box box);
/// Opens the box for what a thing says, if it says anything.
void begin_reading(World& world, MessageId says, SpriteId portrait, Voice voice = {});
inline void begin_reading(World& world, const ActorProperties& properties) {
    begin_reading(world, properties.says, properties.portrait,
                  voice_of(world.content(), properties));
}
/// `view` is the part of the map that the camera shows, since the box keeps clear of the hero.
void step_dialogue(World& world, Rect view);
/// How many letters of the page show, while not all do.
int letters_shown(const World& world);

}  // namespace lintel
