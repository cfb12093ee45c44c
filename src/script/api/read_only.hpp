#pragma once

#include <lua.hpp>

namespace lintel {

/// Makes each table of the API, such as `map`, refuse anything but a function from the game's
/// scripts. The first call takes every global table that is not Lua's own to be one. Call it again
/// after any later `open_api`.
void protect_api_tables(lua_State* lua);

}  // namespace lintel
