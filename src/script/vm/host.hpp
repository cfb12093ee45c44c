#pragma once

#include <chrono>
#include <lua.hpp>
#include "core/text.hpp"
#include "platform/process.hpp"
#include "script/vm/arena.hpp"
#include "script/vm/environment.hpp"

namespace lintel {

/// How much scripts may do in one tick. A step is a turn of a loop, a call, or about as much work
/// in a library function.
class Budget {
public:
    static constexpr std::int64_t steps = 50'000'000;

    /// Returns false once it is all spent.
    bool spend(std::int64_t amount) {
        left_ -= std::min(amount, left_);
        if (left_ > 0 && is_overdue()) left_ = 0;
        return left_ > 0;
    }

    std::int64_t spent() const { return steps - left_; }

private:
    /// Some steps, such as comparing two huge strings, take far longer than the rest. The clock
    /// only ever ends a script, so it cannot make two runs differ in any other way.
    bool is_overdue() {
        constexpr std::chrono::seconds longest{4};
        if (processor_time_) return processor_time() - *processor_time_ > longest;
        // The wall clock is cheaper to read, but runs on while the program is stopped.
        const auto now = std::chrono::steady_clock::now();
        if (now - since_ > std::chrono::milliseconds(500)) processor_time_ = processor_time();
        return false;
    }

    std::int64_t left_ = steps;
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    std::optional<std::chrono::duration<double>> processor_time_;
};

// Debian's Lua for C++ has C linkage, and raises its errors as exceptions.

/// The context of every C function that Lua calls. Only the arena holds state from tick to tick.
struct Host {
    Arena arena;
    lua_State* lua = nullptr;  ///< The first block of the arena, whenever there is one.
    const VmEnvironment* environment = nullptr;
    const Script* own_script = nullptr;  ///< One that is no part of the game, such as a test.
    Budget budget;
    std::optional<Diagnostic> fault;
    std::vector<Event> events;
    std::size_t events_sent = 0;
    bool has_moved_scenery = false;

    /// An empty Lua state, in place of any that it had.
    void reset_state();
    /// Brings the world's indexes up to date with what scripts have changed.
    void flush_world();
};

inline Host& host_of(lua_State* lua) {
    return **static_cast<Host**>(lua_getextraspace(lua));
}
inline World& world_of(lua_State* lua) {
    return host_of(lua).environment->world;
}

[[noreturn]] void raise_text(lua_State* lua, std::string_view message);

/// Raises a Lua error. The message states the cause, then what to do.
template <typename... Args>
[[noreturn]] void raise(lua_State* lua, fmt::format_string<Args...> message, Args&&... args) {
    raise_text(lua, fmt::format(message, std::forward<Args>(args)...));
}

/// Counts steps against this tick's budget. Once that is spent, the game ends even if the error is
/// caught.
void charge(lua_State* lua, std::int64_t steps);

/// `message`, at the line of the game's own scripts that is running in `thread`.
Diagnostic at_script(lua_State* thread, std::string message);
/// Adds a warning at that line.
template <typename... Args>
void warn(lua_State* lua, fmt::format_string<Args...> message, Args&&... args) {
    host_of(lua).environment->warnings.add(
        at_script(lua, fmt::format(message, std::forward<Args>(args)...)));
}

void push_fields(lua_State* lua, const std::vector<Field>& fields);

/// Pushes each value, and returns how many. A list of `Field`s becomes a table.
template <typename T, typename... More>
int push(lua_State* lua, const T& value, const More&... more) {
    if constexpr (std::is_same_v<T, bool>) {
        lua_pushboolean(lua, value ? 1 : 0);
    } else if constexpr (std::is_integral_v<T>) {
        lua_pushinteger(lua, static_cast<lua_Integer>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        lua_pushnumber(lua, value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        const std::string_view text = value;
        lua_pushlstring(lua, text.data(), text.size());
    } else if constexpr (std::is_convertible_v<T, lua_CFunction>) {
        lua_pushcfunction(lua, value);
    } else if constexpr (std::is_same_v<T, std::monostate>) {
        lua_pushnil(lua);
    } else if constexpr (std::is_same_v<T, Value>) {
        std::visit([lua](const auto& held) { push(lua, held); }, value);
    } else {
        push_fields(lua, value);
    }
    (push(lua, more), ...);
    return 1 + static_cast<int>(sizeof...(more));
}

/// Sets fields of the table on top, with no metamethod. It takes a name and a value for each.
void set_fields(lua_State* lua, std::string_view name, const auto& value, const auto&... more) {
    push(lua, name, value);
    lua_rawset(lua, -3);
    if constexpr (sizeof...(more) > 0) set_fields(lua, more...);
}

/// Pops a value, and adds it to the end of the list beneath it.
inline void append(lua_State* lua) {
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
}

/// Adds to the list on top a table of such fields.
void append_table(lua_State* lua, const auto&... fields) {
    lua_createtable(lua, 0, sizeof...(fields) / 2);
    set_fields(lua, fields...);
    append(lua);
}

/// Pushes the table `engine`, which only the engine's own Lua is given.
void push_engine(lua_State* lua);

/// Pushes the table that `path` is in, and returns the last name of the path.
const char* push_owner_of(lua_State* lua, const char* path);

/// Makes a Lua function of `function(lua, world)`, which returns how many results it has pushed, or
/// is `void`.
template <auto function>
int bound(lua_State* lua) {
    if constexpr (std::is_void_v<decltype(function(lua, world_of(lua)))>) {
        function(lua, world_of(lua));
        return 0;
    } else {
        return function(lua, world_of(lua));
    }
}

template <typename Lambda>
auto call_lambda(lua_State* lua, World& world) {
    return Lambda{}(lua, world);
}

/// Sets a global such as "print" or "items.count", and makes its table if need be. The tables
/// `engine` and `members` (the methods of things) are in the registry, where a game cannot see
/// them. `value` is anything that `push` takes, or a lambda such as `bound` takes.
template <typename T>
void define(lua_State* lua, const char* path, const T& value) {
    const char* name = push_owner_of(lua, path);
    if constexpr (std::is_invocable_v<T, lua_State*, World&>) {
        set_fields(lua, name, bound<call_lambda<T>>);
    } else {
        set_fields(lua, name, value);
    }
    lua_pop(lua, 1);
}

}  // namespace lintel
