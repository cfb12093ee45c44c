// Where a thread is in the game's own scripts.
#pragma once

#include <lua.hpp>
#include "content/map.hpp"

namespace lintel {

/// The name of each chunk of the engine's own Lua.
inline constexpr std::string_view engine_chunk = "[engine]";

/// A script's name, shortened with a hash if Lua would truncate it in its messages.
std::string chunk_name_of(std::string_view name);
/// The game's script that Lua's messages call `name`; null if there is none.
const Script* script_called(lua_State* lua, std::string_view name);

/// A call that has not returned.
struct ScriptFrame {
    const Script* script = nullptr;
    int line = 0;
    std::string_view function;  ///< Empty if its caller gave it no name.
    bool operator==(const ScriptFrame&) const = default;
};

/// From the innermost, and no more than `most`.
std::vector<ScriptFrame> frames_of(lua_State* thread, std::size_t most = 200);
/// A few lines that list them. Each begins with a line break.
std::string trace_of(std::vector<ScriptFrame> frames);

}  // namespace lintel
