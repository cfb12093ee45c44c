// Turns Lua's errors into messages that name the file, the line and the likely cause.
#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// The error that lies on top of `thread`, at the line that it names or else the one that is
/// running. The calls that led there follow on further lines.
Diagnostic fault_of(lua_State* thread);
/// The same for an error of the engine's own finding.
Diagnostic fault_in(lua_State* thread, std::string message);

/// A tail call such as `return say(...)` leaves no frame, so its fault has no line. Each of these
/// then blames the function that the task or test began with.
void blame_task(lua_State* lua, int task, Diagnostic& fault);
void blame_function(lua_State* lua, int function, Diagnostic& fault);

}  // namespace lintel
