// What `sound` and the voices of the text box share.
#pragma once

#include "script/api/api.hpp"

namespace lintel {

SoundId sound_at(lua_State* lua, int index);
/// A multiple of a sound's own pitch, in thousandths. Nil is 1.
int pitch_at(lua_State* lua, int index);

}  // namespace lintel
