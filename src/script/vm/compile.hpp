#pragma once

#include <lua.hpp>
#include <string_view>

namespace lintel {

/// Code whose lists never have holes can keep Lua's own `#`, which is faster.
enum class Lists : std::uint8_t { any, without_holes };

/// Pushes the function that `text` compiles to; or else pushes the error, and returns false.
///
/// The source is first rewritten, keeping its lines, because Lua has no other way to do four
/// things:
/// - Every loop, jump and function counts a step against the budget. Lua's count hook would do that
///   too, but it traps on every instruction, which makes scripts more than twice as slow.
/// - `^` gives the same bits everywhere, where Lua would use the C library's `pow`.
/// - `#` gives the same length in every run for a list with holes.
/// - A `while` or `repeat` loop begins with a local whose name tells whether it can end, so that
///   the stack of a waiting task shows what loop it is in.
bool compile(lua_State* lua, std::string_view text, std::string_view name,
             Lists lists = Lists::any);
/// The same, but it raises the error. Returns 1.
int push_script(lua_State* lua, std::string_view text, std::string_view name,
                Lists lists = Lists::any);

/// The same for one of the engine's own scripts, which every map loads. It is compiled only once.
void push_engine_script(lua_State* lua, std::string_view text, std::string_view name, Lists lists);

/// The locals of a loop that ends when play lets it, and of one that cannot.
inline constexpr std::string_view open_loop = "lintel_steps_left_0";
inline constexpr std::string_view endless_loop = "lintel_steps_left_1";

}  // namespace lintel
