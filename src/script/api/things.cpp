#include "script/api/things.hpp"

#include "script/api/api.hpp"

namespace lintel {
namespace {

// Only their addresses count: as keys of a thing's table, and of the registry.
const char identity_key = 0;
const char known_things_key = 0;

/// An actor's id, and the index that it last had.
lua_Integer identity_of(ActorId id, ActorIndex index) {
    return static_cast<lua_Integer>(static_cast<std::uint64_t>(id) << 32U | index);
}

/// Pushes the table of that number, and returns true if it had to be made. Markers count down from
/// -1.
bool push_known(lua_State* lua, lua_Integer number) {
    luaL_checkstack(lua, 8, nullptr);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_things_key);
    const bool is_new = lua_rawgeti(lua, -1, number) == LUA_TNIL;
    if (is_new) {
        lua_pop(lua, 1);
        lua_createtable(lua, 0, 8);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, number);
    }
    lua_remove(lua, -2);
    return is_new;
}

void fill_thing(lua_State* lua, ActorId id, ActorIndex index, std::string_view name, NameId label,
                ActorKind kind) {
    static const std::vector<Field> no_fields;
    const auto& all_fields = world_of(lua).map().fields_of_actors;
    lua_pushinteger(lua, identity_of(id, index));
    lua_rawsetp(lua, -2, &identity_key);
    set_field(lua, "name", name);
    set_field(lua, "class", actor_kinds[kind].name);
    give_fields(lua, all_fields.contains(label) ? all_fields.at(label) : no_fields);
    lua_setfield(lua, -2, "properties");
    luaL_setmetatable(lua, "thing");
}

int read_member(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNUMBER) return 1;
    const auto field = static_cast<std::size_t>(lua_tointeger(lua, -1));
    const auto index = actor_at(lua, 1);
    if (field == thing_fields().size()) return give(lua, !index);
    return index ? thing_fields()[field].get(lua, world_of(lua), *index) : 0;
}

int write_member(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        lua_settop(lua, 3);
        lua_rawset(lua, 1);
        return 0;
    }
    const std::size_t field =
        lua_isinteger(lua, -1) != 0 ? lua_tointeger(lua, -1) : thing_fields().size();
    if (field == thing_fields().size() || thing_fields()[field].set == nullptr)
        raise(lua,
              "a thing's {} cannot be set; move things with place(), and choose other names for "
              "fields of your own",
              in_quotes(lua_tostring(lua, 2)));
    if (const auto index = actor_at(lua, 1)) thing_fields()[field].set(lua, world_of(lua), *index);
    return 0;
}

int write_to_marker(lua_State* lua) {
    const auto is_named = [&](const ThingField& field) {
        return field.name == lua_tostring(lua, 2);
    };
    if (lua_type(lua, 2) == LUA_TSTRING &&
        std::any_of(thing_fields().begin(), thing_fields().end(), is_named))
        raise(lua, "a marker has no {} to set; give the object an actor's class, such as sign",
              in_quotes(lua_tostring(lua, 2)));
    lua_rawset(lua, 1);
    return 0;
}

/// So that the tables of things that have come and gone can be collected.
int forget_the_gone(lua_State* lua) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_things_key);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (!is_thing(lua, -1) || actor_at(lua, lua_gettop(lua))) continue;
        lua_pushnil(lua);
        lua_rawseti(lua, -4, lua_tointeger(lua, -3));
    }
    return 0;
}

}  // namespace

int give_thing(lua_State* lua, ActorIndex index) {
    const World& world = world_of(lua);
    const Actor& actor = world.actors.peek(index);
    if (push_known(lua, static_cast<lua_Integer>(actor.id)))
        fill_thing(lua, actor.id, index, world.actors.name_of(actor), actor.name, actor.kind);
    return 1;
}

int give_thing(lua_State* lua, const Event::Subject& actor) {
    const ActorStore& actors = world_of(lua).actors;
    if (const auto index = actors.find(actor.id)) return give_thing(lua, *index);
    if (push_known(lua, static_cast<lua_Integer>(actor.id)))
        fill_thing(lua, actor.id, 0, actors.label(actor.name).name, actor.name, actor.kind);
    keep_last_spot(lua, actor.spot);
    return 1;
}

int give_marker(lua_State* lua, std::size_t index) {
    if (!push_known(lua, -1 - static_cast<lua_Integer>(index))) return 1;
    const Marker& marker = world_of(lua).map().markers.all()[index];
    set_field<std::string_view>(lua, "name", marker.name);
    set_field<std::string_view>(lua, "class", marker.type);
    set_field(lua, "x", marker.foot.x);
    set_field(lua, "y", marker.foot.y);
    set_field(lua, "z", marker.z);
    set_field(lua, "width", marker.area.width());
    set_field(lua, "height", marker.area.height());
    give_fields(lua, marker.fields);
    lua_setfield(lua, -2, "properties");
    luaL_setmetatable(lua, "marker");
    return 1;
}

void keep_last_spot(lua_State* lua, Spot spot) {
    set_field(lua, "x", spot.x);
    set_field(lua, "y", spot.y);
    set_field(lua, "z", spot.z);
}

bool is_thing(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) return false;
    const bool has_identity = lua_rawgetp(lua, index, &identity_key) == LUA_TNUMBER;
    lua_pop(lua, 1);
    return has_identity;
}

std::optional<ActorIndex> actor_at(lua_State* lua, int index) {
    if (!lua_istable(lua, index) || lua_rawgetp(lua, index, &identity_key) != LUA_TNUMBER)
        raise(lua, "this needs a thing; call a method with a colon, as in guard:face(hero)");
    const auto identity = static_cast<std::uint64_t>(lua_tointeger(lua, -1));
    lua_pop(lua, 1);
    const World& world = world_of(lua);
    const auto id = static_cast<ActorId>(identity >> 32U);
    const auto last = static_cast<ActorIndex>(identity);
    if (last < world.actors.size() && world.actors.peek(last).id == id &&
        !world.actors.peek(last).removed)
        return last;
    const auto found = world.actors.find(id);
    if (!found) return std::nullopt;
    lua_pushinteger(lua, identity_of(id, *found));
    lua_rawsetp(lua, index, &identity_key);
    return found;
}

void add_methods(lua_State* lua, std::initializer_list<luaL_Reg> methods) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "members");
    for (const luaL_Reg& method : methods) {
        lua_pushcfunction(lua, method.func);
        lua_setfield(lua, -2, method.name);
    }
    lua_pop(lua, 1);
}

void open_things(lua_State* lua) {
    const int top = lua_gettop(lua);
    // A test script outlasts the map, and must find the things of the last one gone.
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_things_key) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            if (!is_thing(lua, -1)) continue;
            lua_pushinteger(lua, -1);
            lua_rawsetp(lua, -2, &identity_key);
        }
    }
    lua_settop(lua, top);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &known_things_key);

    // A method, or the number of a field.
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "members");
    int number = 0;
    for (const ThingField& field : thing_fields()) set_field(lua, field.name.data(), number++);
    set_field(lua, "gone", number);
    push_engine(lua);
    lua_pushvalue(lua, top + 1);
    lua_setfield(lua, -2, "members");

    luaL_newmetatable(lua, "marker");
    lua_pushcfunction(lua, write_to_marker);
    lua_setfield(lua, -2, "__newindex");
    set_field(lua, "__metatable", false);
    luaL_newmetatable(lua, "thing");
    for (const auto& [name, function] :
         {luaL_Reg{"__index", read_member}, luaL_Reg{"__newindex", write_member}}) {
        lua_pushvalue(lua, top + 1);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    }
    set_field(lua, "__metatable", false);
    add_engine_functions(lua, {{"forget_the_gone", forget_the_gone}});
    give_thing(lua, world_of(lua).actors.hero_index(0));
    lua_setglobal(lua, "hero");
    lua_settop(lua, top);
}

}  // namespace lintel
