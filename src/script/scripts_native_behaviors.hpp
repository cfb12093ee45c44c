#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// If a C++ behaviour stands for that module, pushes a chunk that returns it as a Lua function.
bool push_native_module(lua_State* lua, const std::string& module);

}  // namespace lintel
