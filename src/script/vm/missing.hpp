// Asking for a thing that is not there is no error, but using the nil is. That error names it.
#pragma once

#include "script/vm/stack.hpp"

namespace lintel {

/// From `map.find`, when it is about to give nil.
void note_missing_thing(lua_State* lua, std::string_view name);

/// What to add to an error about a nil, if that may have come from `map.find`. `variable` is the
/// one that the error names, if it names any.
std::string missing_thing_hint(lua_State* lua, const std::vector<ScriptFrame>& frames,
                               std::string_view variable);

}  // namespace lintel
