// The table `flags`, and the tables in it. Their contents lie in `Progress`, so that a snapshot
// needs nothing of Lua, and scripts see them through proxies. A table that is put in `flags` itself
// becomes the proxy, so a later write through any variable lasts. It becomes plain again when
// nothing in `flags` holds it.
#include "script/api/flags.hpp"

#include <cmath>
#include "script/api/things.hpp"
#include "script/stdlib/stdlib.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

using FlagTableId = FlagTables::Id;
using FlagKey = FlagTables::Key;
using FlagEntry = FlagTables::Entry;

// Only their addresses count, as keys of the registry.
const char flag_proxies_key = 0;  ///< Has the proxy of each id, and the id of each proxy.
const char flag_metatable_key = 0;

const FlagTables& flag_tables_of(lua_State* lua) {
    return world_of(lua).progress.flag_tables();
}

/// Makes the empty table at `index` the proxy of `id`; or without `is_bound`, a plain table again.
void bind_proxy(lua_State* lua, int index, FlagTableId id, bool is_bound) {
    index = lua_absindex(lua, index);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &flag_proxies_key);
    is_bound ? lua_pushvalue(lua, index) : lua_pushnil(lua);
    lua_rawseti(lua, -2, id);
    lua_pushvalue(lua, index);
    is_bound ? lua_pushinteger(lua, id) : lua_pushnil(lua);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
    is_bound ? void(lua_rawgetp(lua, LUA_REGISTRYINDEX, &flag_metatable_key)) : lua_pushnil(lua);
    lua_setmetatable(lua, index);
}

/// Pushes nil, and returns false, if no script has seen that table yet.
bool push_known_proxy(lua_State* lua, FlagTableId id) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &flag_proxies_key);
    const bool is_known = lua_rawgeti(lua, -1, id) != LUA_TNIL;
    lua_remove(lua, -2);
    return is_known;
}

/// Unset if the table is no proxy.
std::optional<FlagTableId> flag_table_at(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &flag_proxies_key);
    lua_pushvalue(lua, index);
    const bool is_known = lua_rawget(lua, -2) != LUA_TNIL;
    const FlagTableId id = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return is_known ? std::optional(id) : std::nullopt;
}

int push_flag_entry(lua_State* lua, const FlagEntry& entry) {
    if (!entry.table) return push(lua, entry.value);
    if (push_known_proxy(lua, *entry.table)) return 1;
    lua_pop(lua, 1);
    lua_newtable(lua);
    bind_proxy(lua, -1, *entry.table, true);
    return 1;
}

void push_flag_key(lua_State* lua, const FlagKey& key) {
    std::visit([lua](const auto& held) { push(lua, held); }, key);
}

/// Unset if no table in `flags` can have such a key.
std::optional<FlagKey> flag_key_at(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        const std::string_view text = string_at(lua, index);
        if (text.size() > Progress::longest_script_flag) return std::nullopt;
        return std::string(text);
    }
    int is_whole = 0;
    const std::int64_t number = lua_tointegerx(lua, index, &is_whole);
    return is_whole != 0 ? std::optional<FlagKey>(number) : std::nullopt;
}

/// Gives a table that has left `flags` its contents back, if a script knows it.
void make_plain(lua_State* lua, FlagTableId id, const FlagTables::Entries& entries) {
    if (push_known_proxy(lua, id)) {
        bind_proxy(lua, -1, id, false);
        for (const auto& [key, entry] : entries) {
            push_flag_key(lua, key);
            push_flag_entry(lua, entry);
            lua_rawset(lua, -3);
        }
    }
    lua_pop(lua, 1);
}

/// Finds whether a value can be put in a table of `flags`, before anything is changed. It goes in
/// the order of `pairs`, so that an error is the same in every run.
class FlagInspector {
public:
    FlagInspector(lua_State* lua, FlagTableId target)
        : lua_(lua), tables_(flag_tables_of(lua)), target_(target) {}

    /// Takes the key and the value on top. Returns how many tables deep the value goes.
    int inspect_pair() {
        const int value = lua_gettop(lua_);
        const std::optional<FlagKey> key = flag_key_at(lua_, value - 1);
        if (!key) refuse_key(value - 1);
        path_.push_back(*key);
        const bool is_table = lua_istable(lua_, value);
        const int height = is_table ? inspect_table(value) : 0;
        if (!lua_isnil(lua_, value))
            added.add(FlagTables::Size::of(*key, {is_table ? Value(true) : plain_value(value)}));
        path_.pop_back();
        return height;
    }

    FlagTables::Size added;

private:
    /// With the name of the field at fault, from the key that is being set.
    [[noreturn]] void refuse(std::string_view what, std::string_view remedy) const {
        std::string path;
        for (const FlagKey& key : path_) {
            const auto* name = std::get_if<std::string>(&key);
            path += name == nullptr ? fmt::format("[{}]", std::get<std::int64_t>(key))
                                    : (path.empty() ? "" : ".") + *name;
        }
        raise(lua_, "flags cannot keep {}, which {}; {}",
              path.empty() ? "the value" : in_quotes(path), what, remedy);
    }

    [[noreturn]] void refuse_key(int index) const {
        if (lua_type(lua_, index) == LUA_TSTRING)
            refuse(fmt::format("has a key of over {} bytes", Progress::longest_script_flag),
                   "shorten it");
        refuse(
            fmt::format("has {} as a key", lua_isnumber(lua_, index) != 0 ? "a fraction"
                                           : is_thing(lua_, index)
                                               ? "a thing"
                                               : fmt::format("a {}", luaL_typename(lua_, index))),
            "use strings and whole numbers");
    }

    Value plain_value(int index) const {
        const int type = lua_type(lua_, index);
        if (type == LUA_TSTRING && lua_rawlen(lua_, index) > Progress::longest_script_flag)
            refuse(fmt::format("passes the limit of {} bytes", Progress::longest_script_flag),
                   "shorten it");
        if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua_, index)))
            refuse("is nan", "look for a division of 0 by 0");
        if (type > LUA_TTABLE)
            refuse(fmt::format("is a {}", lua_typename(lua_, type)),
                   "use booleans, numbers, strings and tables of those");
        return value_at(lua_, index);
    }

    int inspect_table(int index) {
        const std::optional<FlagTableId> id = flag_table_at(lua_, index);
        // Sorting a list, or shifting it, moves tables about in their owner.
        if (id && path_.size() == 1 && tables_.holds(target_, *id)) return 1;
        if (!above_) above_ = charged(tables_.ancestors_of(target_));
        const auto [known, is_new] = heights_.try_emplace(lua_topointer(lua_, index));
        if (id == FlagTables::root || (id && above_->tables.contains(*id)) ||
            (!is_new && known->second == 0))
            refuse("is a table that holds itself", "keep a name or a number in its place");
        const int room =
            FlagTables::max_depth + 2 - above_->generations - static_cast<int>(path_.size());
        if (is_new && room > 0)
            known->second =
                id ? charged(tables_.descendants_of(*id)).generations : inspect_plain_table(index);
        if (room <= 0 || known->second > room)
            refuse(fmt::format("nests over {} tables deep", FlagTables::max_depth), "flatten it");
        return known->second;
    }

    int inspect_plain_table(int index) {
        if (is_thing(lua_, index))
            refuse("is a thing", "things end with their map, so keep its name");
        if (lua_getmetatable(lua_, index) != 0)
            refuse("has a metatable", "copy its fields into a plain table");
        luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
        push_ordered_keys(lua_, index);
        const int keys = lua_gettop(lua_);
        int tallest = 0;
        for (lua_Integer at = 1; lua_rawgeti(lua_, keys, at) != LUA_TNIL; ++at) {
            lua_pushvalue(lua_, -1);
            lua_rawget(lua_, index);
            tallest = std::max(tallest, inspect_pair());
            lua_pop(lua_, 2);
        }
        lua_pop(lua_, 2);
        return tallest + 1;
    }

    FlagTables::Family charged(FlagTables::Family family) const {
        charge(lua_, 4 * family.steps);
        return family;
    }

    lua_State* lua_;
    const FlagTables& tables_;
    FlagTableId target_;
    std::optional<FlagTables::Family> above_;
    std::map<const void*, int> heights_;  ///< Of the tables met; 0 while one is being gone through.
    std::vector<FlagKey> path_;
};

/// The entry for a value that has passed inspection. A plain table moves into `flags`.
FlagEntry adopt_flag_value(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) return {value_at(lua, index)};
    if (const auto known = flag_table_at(lua, index)) return {.table = known};
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    FlagTables& tables = world_of(lua).progress.change_flag_tables();
    const FlagTableId id = tables.add();
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        tables.set(id, flag_key_at(lua, -2).value(), adopt_flag_value(lua, -1));
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    bind_proxy(lua, index, id, true);
    return {.table = id};
}

void set_flag_entry(lua_State* lua, FlagTableId table, const FlagKey& key, FlagEntry entry) {
    const FlagTables::Entries& entries = *flag_tables_of(lua).find(table);
    const auto found = entries.find(key);
    if (found == entries.end() ? entry == FlagEntry{} : found->second == entry) return;
    FlagTables& tables = world_of(lua).progress.change_flag_tables();
    const std::optional<FlagTableId> before = tables.set(table, key, std::move(entry));
    // A test leaves it be, since the game's scripts may still have it.
    if (!before || host_of(lua).own_script != nullptr) return;
    for (const auto& [id, contents] : tables.collect(*before)) make_plain(lua, id, contents);
}

/// Raises an error unless the value on top can be set at the key beneath it.
void check_flag_entry(lua_State* lua, FlagTableId table) {
    constexpr int steps_per_entry = 16;
    FlagInspector inspector(lua, table);
    inspector.inspect_pair();
    if (table == FlagTables::root && !lua_istable(lua, -1)) return;
    charge(lua, steps_per_entry * (1 + inspector.added.entries));
    const FlagTables& tables = flag_tables_of(lua);
    FlagTables::Size size = tables.size();
    size.add(inspector.added);
    const FlagTables::Entries& entries = *tables.find(table);
    if (const auto old = entries.find(flag_key_at(lua, -2).value()); old != entries.end())
        size.add(FlagTables::Size::of(old->first, old->second), -1);
    constexpr FlagTables::Size most = FlagTables::max_size;
    if (size.entries > most.entries || size.text_bytes > most.text_bytes)
        raise(lua,
              "the tables in flags pass their limit of {} values or {} MiB of text; first set "
              "those that are done with to nil",
              most.entries, most.text_bytes >> 20U);
}

/// (flags, name, value)
void write_flag(lua_State* lua, Progress& progress) {
    const std::string name(text_at(lua, 2, "a flag's name"));
    check_flag_entry(lua, FlagTables::root);
    const Value value = lua_istable(lua, 3) ? Value{} : value_at(lua, 3);
    if (progress.script_flags().size() >= Progress::max_script_flags && value != Value{} &&
        !progress.script_flags().contains(name))
        raise(lua, "there are {} flags, which is the limit; set those that are done with to nil",
              Progress::max_script_flags);
    set_flag_entry(lua, FlagTables::root, name,
                   lua_istable(lua, 3) ? adopt_flag_value(lua, 3) : FlagEntry{});
    progress.set_script_flag(name, value);
}

/// (proxy, key, value)
void write_to_flag_proxy(lua_State* lua, World& world) {
    const FlagTableId table = flag_table_at(lua, 1).value();
    if (table == FlagTables::root) return write_flag(lua, world.progress);
    check_flag_entry(lua, table);
    set_flag_entry(lua, table, flag_key_at(lua, 2).value(), adopt_flag_value(lua, 3));
}

/// (proxy, key) -> its value.
int read_from_flag_proxy(lua_State* lua, const World& world) {
    const FlagTableId table = flag_table_at(lua, 1).value();
    if (table == FlagTables::root) {
        const Progress::ScriptFlags& flat = world.progress.script_flags();
        const auto found = flat.find(text_at(lua, 2, "a flag's name"));
        if (found != flat.end()) return push(lua, found->second);
    }
    const FlagTables::Entries& entries = *flag_tables_of(lua).find(table);
    const auto key = entries.empty() ? std::nullopt : flag_key_at(lua, 2);
    const auto found = key ? entries.find(*key) : entries.end();
    return found == entries.end() ? 0 : push_flag_entry(lua, found->second);
}

/// (proxy) -> its keys.
int list_flag_keys(lua_State* lua, const World& world) {
    const FlagTableId table = flag_table_at(lua, 1).value();
    std::vector<FlagKey> keys;
    for (const auto& [key, entry] : *flag_tables_of(lua).find(table)) keys.push_back(key);
    if (table == FlagTables::root) {
        for (const auto& [name, value] : world.progress.script_flags()) keys.emplace_back(name);
        std::ranges::sort(keys);
    }
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer at = 0; at < std::ssize(keys); ++at) {
        push_flag_key(lua, keys[at]);
        lua_rawseti(lua, -2, at + 1);
    }
    return 1;
}

}  // namespace

void release_flag_tables(lua_State* lua, const FlagTables& before, bool is_new_game) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    // Making one plain gives proxies to the tables in it.
    for (bool has_more = true; has_more;) {
        std::set<FlagTableId> gone;
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &flag_proxies_key);
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            const FlagTableId id = lua_tointeger(lua, -1);
            if (id != FlagTables::root && (is_new_game || flag_tables_of(lua).find(id) == nullptr))
                gone.insert(id);
        }
        lua_pop(lua, 1);
        for (const FlagTableId id : gone) make_plain(lua, id, *before.find(id));
        has_more = !gone.empty();
    }
}

void open_flags(lua_State* state) {
    // A test script outlasts the map.
    const bool is_open = lua_rawgetp(state, LUA_REGISTRYINDEX, &flag_proxies_key) != LUA_TNIL;
    lua_pop(state, 1);
    if (is_open) return;
    lua_newtable(state);
    lua_rawsetp(state, LUA_REGISTRYINDEX, &flag_proxies_key);
    lua_newtable(state);
    set_fields(state, "__index", bound<read_from_flag_proxy>, "__newindex",
               bound<write_to_flag_proxy>, "__len",
               [](lua_State* lua) { return push(lua, plain_length(lua, 1)); });
    mark_as_proxy(state, bound<list_flag_keys>);
    lua_rawsetp(state, LUA_REGISTRYINDEX, &flag_metatable_key);
    push_flag_entry(state, {.table = FlagTables::root});
    lua_setglobal(state, "flags");
}

}  // namespace lintel
