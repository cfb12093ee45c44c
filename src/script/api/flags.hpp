#pragma once

#include "script/api/api.hpp"

namespace lintel {

/// For a test's Lua state, after the game has played: each table that has left `flags` meanwhile
/// becomes a plain one, as it was in `before`. In a new game, all have.
void release_flag_tables(lua_State* lua, const FlagTables& before, bool is_new_game);

}  // namespace lintel
