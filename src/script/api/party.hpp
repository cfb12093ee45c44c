// Which of several heroes a script is about.
#pragma once

#include <functional>
#include "script/api/things.hpp"

namespace lintel {

/// Brings the list `heroes` up to date.
void list_heroes(lua_State* lua);
/// The same, and makes `hero` the first who has not fallen.
void bind_heroes(lua_State* lua);

/// How much of what a script changes of its hero is meant for his partners too.
enum class Sharing : std::uint8_t { nothing, powers, everything };

/// Calls `change` for a hero, and for his partners too if the script that is running shares that
/// much with them. `copy(to, from)` copies what it changes, for those who have yet to join.
void change_heroes(lua_State* lua, ActorIndex index, Sharing needed,
                   const std::function<void(ActorIndex)>& change,
                   const std::function<void(Powers&, const Powers&)>& copy);

}  // namespace lintel
