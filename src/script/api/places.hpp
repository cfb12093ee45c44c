// How scripts name maps, and places in them.
#pragma once

#include "script/api/things.hpp"

namespace lintel {

/// `wanted` is in lower case.
inline bool is_called(std::string_view name, std::string_view wanted) {
    return name.size() == wanted.size() && lower(name) == wanted;
}

/// `name` is in lower case. Empty means the present map.
std::uint32_t map_called(lua_State* lua, const std::string& name);
/// "MAP#OBJECT", of which either half may be left out.
Destination destination_at(lua_State* lua, int given);
/// The arguments of `map.go`: such a string, a map and a place, or only a place.
Destination destination_given(lua_State* lua);

}  // namespace lintel
