// Lua asks `__newindex` only about a key that a table lacks, so the fields of an API table move to
// a second table behind it. Its functions stay, and cost no more to call.
#include "script/api/read_only.hpp"

#include "script/api/api.hpp"
#include "script/vm/stack.hpp"

namespace lintel {
namespace {

// The upvalues of the metamethods.
constexpr int hidden_fields = lua_upvalueindex(1);
constexpr int api_table_name = lua_upvalueindex(2);

bool is_called_by_engine(lua_State* lua) {
    lua_Debug caller;
    return lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "S", &caller) != 0 &&
           caller.short_src == engine_chunk;
}

/// Pushes a plain table with the functions of the first argument and its fields.
void push_all_members(lua_State* lua) {
    lua_newtable(lua);
    for (const int table : {1, hidden_fields}) {
        for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, -4);
        }
    }
}

[[noreturn]] void refuse_api_field(lua_State* lua, bool is_known) {
    const std::string_view table = lua_tostring(lua, api_table_name);
    const std::string name = lua_isstring(lua, 2) != 0 ? lua_tostring(lua, 2) : "?";
    const std::string path = in_quotes(fmt::format("{}.{}", table, name));
    constexpr std::string_view remedy = "keep values of your own in a variable, or in flags";
    if (is_known) raise(lua, "{} can be read, but not set; {}", path, remedy);
    std::vector<std::string_view> known;
    push_all_members(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) known.emplace_back(lua_tostring(lua, -2));
    }
    std::ranges::sort(known);
    raise(lua, "there is no field {} to set{}; {}", path, did_you_mean(name, known), remedy);
}

/// (table, key, value)
int write_api_field(lua_State* lua) {
    const bool is_function = lua_isfunction(lua, 3);
    if (is_called_by_engine(lua)) {
        lua_rawset(lua, is_function ? 1 : hidden_fields);
        return 0;
    }
    lua_pushvalue(lua, 2);
    const bool is_known = lua_gettable(lua, hidden_fields) != LUA_TNIL;
    lua_pop(lua, 1);
    if (is_known || !(is_function || lua_isnil(lua, 3))) refuse_api_field(lua, is_known);
    lua_rawset(lua, 1);
    return 0;
}

/// `__pairs`, whose third upvalue is `pairs`.
int list_api_members(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, lua_upvalueindex(3));
    push_all_members(lua);
    lua_call(lua, 1, 3);
    return 3;
}

/// Gives the table its metatable, and pushes the table for its fields. Any metatable that it had
/// goes to that one, and so still supplies its live fields.
void add_hidden_fields(lua_State* lua, int table, const char* name) {
    lua_newtable(lua);
    const int fields = lua_gettop(lua);
    if (lua_getmetatable(lua, table) != 0) lua_setmetatable(lua, fields);
    lua_newtable(lua);
    lua_pushvalue(lua, fields);
    lua_setfield(lua, -2, "__index");
    for (const auto& [event, function] :
         {luaL_Reg{"__newindex", write_api_field}, luaL_Reg{"__pairs", list_api_members}}) {
        lua_pushvalue(lua, fields);
        push(lua, name);
        lua_getglobal(lua, "pairs");
        lua_pushcclosure(lua, function, 3);
        lua_setfield(lua, -2, event);
    }
    lua_setmetatable(lua, table);
}

void protect_api_table(lua_State* lua, int table, const char* name) {
    if (luaL_getmetafield(lua, table, "__newindex") == LUA_TNIL) {
        add_hidden_fields(lua, table, name);
    } else if (lua_tocfunction(lua, -1) == write_api_field) {
        lua_getupvalue(lua, -1, 1);
    } else {
        return;  // As `hero` and `flags` do, it looks after itself.
    }
    const int fields = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_settop(lua, fields + 1)) {
        if (lua_isfunction(lua, -1) || lua_type(lua, -2) != LUA_TSTRING) continue;
        const char* field = lua_tostring(lua, -2);
        push(lua, field);
        lua_insert(lua, -2);
        lua_rawset(lua, fields);
        lua_pushnil(lua);
        lua_setfield(lua, table, field);
    }
}

/// Fills the table on top with the global tables that are not Lua's own.
void find_api_tables(lua_State* lua) {
    const int found = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, found + 2) != 0; lua_settop(lua, found + 3)) {
        const char* name = lua_tostring(lua, -2);
        if (!lua_istable(lua, -1) || lua_getfield(lua, found + 1, name) != LUA_TNIL) continue;
        lua_pop(lua, 1);
        lua_setfield(lua, found, name);
    }
    lua_settop(lua, found);
}

}  // namespace

void protect_api_tables(lua_State* lua) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, "api tables") == 0) find_api_tables(lua);
    const int tables = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, tables) != 0; lua_settop(lua, tables + 1))
        protect_api_table(lua, tables + 2, lua_tostring(lua, tables + 1));
    lua_pop(lua, 1);
}

}  // namespace lintel
