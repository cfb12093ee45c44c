// The hero's verbs, items and states.
#include "sim/player/hero.hpp"
#include "script/api/fields.hpp"
#include "script/api/party.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

Player& player_at(lua_State* lua, int index) {
    World& world = world_of(lua);
    const auto found = actor_at(lua, index);
    if (!found || world.actors.peek(*found).kind != ActorKind::hero)
        raise(lua, "only the hero can do this; call it on `hero`");
    return world.player_of(world.actors.peek(*found));
}

/// The upvalue is the player's number.
Player& owner_of_verbs(lua_State* lua) {
    std::vector<Player>& players = world_of(lua).players;
    const auto number = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(1)));
    // A test may keep it from one game to the next.
    return players[number < players.size() ? number : 0];
}

Verb verb_at(lua_State* lua, int index) {
    return static_cast<Verb>(choice_at(lua, index, "verb", verb_names));
}

int read_verb(lua_State* lua) {
    return push(lua, world_of(lua).can(owner_of_verbs(lua), verb_at(lua, 2)));
}

int write_verb(lua_State* lua) {
    const Verb verb = verb_at(lua, 2);
    if (!lua_isboolean(lua, 3) && !lua_isnil(lua, 3))
        raise(
            lua,
            "a verb is on or off; set it to true or false, or replace it with scripts/verbs/{}.lua",
            verb_table[verb].name);
    World& world = world_of(lua);
    const ActorIndex owner = world.hero_index(owner_of_verbs(lua));
    const auto change = [&](ActorIndex index) {
        Player& player = world.player_of(world.actors.peek(index));
        Abilities abilities = player.abilities;
        abilities.given.set(verb, lua_toboolean(lua, 3) != 0);
        abilities.taken.set(verb, lua_isboolean(lua, 3) && lua_toboolean(lua, 3) == 0);
        set_abilities(world, player, abilities);
    };
    change_heroes(lua, owner, Sharing::powers, change, [&](Powers& to, const Powers& from) {
        to.abilities.given.set(verb, from.abilities.given.has(verb));
        to.abilities.taken.set(verb, from.abilities.taken.has(verb));
    });
    return 0;
}

bool is_on_foot(const Player& player) {
    return player.is_present &&
           (player.state == HeroState::walking || player.state == HeroState::pushing);
}

/// Whether the option `from` lists the state that he is in.
bool may_leave_state(lua_State* lua, int options, const Player& player) {
    const int list = push_option(lua, options, "from");
    if (lua_isnil(lua, list)) return false;
    unwrap_proxy(lua, list);
    if (!lua_istable(lua, list)) raise(lua, "`from` is no list; write it as in {{ \"swimming\" }}");
    bool is_listed = false;
    for (int at = 1; lua_rawgeti(lua, list, at) != LUA_TNIL; ++at, lua_pop(lua, 1))
        is_listed = text_at(lua, -1, "a state") == player.state_name() || is_listed;
    // Nothing gets him out of a fall, a hop or death.
    return is_listed && (player.state == HeroState::acting || player.state_allows(allows::contact));
}

/// (hero, name, options) -> a number for this time in the state; nothing if he is not free.
int begin_state(lua_State* lua, World& world) {
    lua_settop(lua, 3);
    Player& player = player_at(lua, 1);
    const std::string_view name = text_at(lua, 2, "the state's name");
    if (name.empty() || hero_states.find(name))
        raise(lua, "{} cannot name a state; choose a word that no built-in state has",
              in_quotes(name));
    check_options(
        lua, 3,
        {"hurt", "fall", "doors", "touch", "walk", "turn", "sword", "items", "animation", "from"});
    const auto option = [&](const char* key, bool otherwise) {
        const int index = push_option(lua, 3, key);
        const bool value = lua_isnil(lua, index) ? otherwise : lua_toboolean(lua, index) != 0;
        lua_pop(lua, 1);
        return value;
    };
    OwnState own{.name = std::string(name),
                 .number = player.own.number + 1,
                 .allows = allows::scripted_moves,
                 .walks = option("walk", false),
                 .turns = option("turn", option("walk", false)),
                 .has_sword = option("sword", false),
                 .has_items = option("items", false),
                 .is_animated = option("animation", false)};
    for (const auto& [key, bit] :
         {std::pair("hurt", allows::harm), std::pair("fall", allows::terrain),
          std::pair("doors", allows::doors), std::pair("touch", allows::contact)})
        own.allows |= option(key, true) ? bit : 0;
    if ((!may_leave_state(lua, 3, player) && !is_on_foot(player)) || world.hero(player).health == 0)
        return 0;
    drop_load(world, player);
    player.own = std::move(own);
    player.enter(HeroState::acting);
    return push(lua, player.own.number);
}

bool is_in_state(lua_State* lua, const Player& player) {
    return player.state == HeroState::acting &&
           (lua_isnoneornil(lua, 2) || player.own.number == lua_tointeger(lua, 2));
}

/// (hero, item, key) -> whether he used it.
int use_hero_item(lua_State* lua, World& world) {
    Player& player = player_at(lua, 1);
    const ItemId item = item_at(lua, 2);
    const std::string key(lua_isnoneornil(lua, 3) ? "" : text_at(lua, 3, "the key"));
    if (!world.content().item(item).takes_the_key())
        raise(lua, "{} has no use for the item key; give it a script in scripts/items",
              in_quotes(world.content().item(item).name));
    make_room_for_actor(lua);
    const bool is_free =
        is_on_foot(player) || (player.state == HeroState::acting && player.own.has_items);
    const bool has_used = is_free && !world.is_paused() && world.scene.cutscenes == 0 &&
                          world.can(player, Verb::item) &&
                          use_item(world, player, item, key) != ItemUse::refused;
    world.actors.flush();
    return push(lua, has_used);
}

/// (item) -> its settings.
int describe_item(lua_State* lua, const World& world) {
    const Item& item = world.content().item(item_at(lua, 1));
    lua_newtable(lua);
    set_fields(lua, "name", item.name, "use", use_names[static_cast<std::size_t>(item.use)], "most",
               item.max_count, "speed", 1.0 * item.speed.raw / Fixed::one, "range", item.range,
               "damage", item.damage, "stun", item.stun, "ticks", item.ticks);
    if (item.ammo != ItemId::none) set_fields(lua, "ammo", world.content().item(item.ammo).name);
    push_sprite(lua, item.sprite);
    lua_setfield(lua, -2, "sprite");
    return 1;
}

}  // namespace

int get_state(lua_State* lua, const World& world, ActorIndex index) {
    return push(lua, world.player_of(world.actors.peek(index)).state_name());
}

int get_player_number(lua_State* lua, const World& world, ActorIndex index) {
    return push(lua, world.player_of(world.actors.peek(index)).number + 1);
}

int get_verbs(lua_State* lua, const World& world, ActorIndex index) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    for (const auto& [name, function] :
         {luaL_Reg{"__index", read_verb}, luaL_Reg{"__newindex", write_verb}}) {
        push(lua, world.player_of(world.actors.peek(index)).number);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    }
    lua_setmetatable(lua, -2);
    return 1;
}

void set_abilities(World& world, Player& player, const Abilities& abilities) {
    if (std::exchange(player.abilities, abilities) != abilities)
        world.progress.note_change_to_hero();
}

void open_hero(lua_State* state) {
    define(state, "members.use", bound<use_hero_item>);
    define(state, "items.info", bound<describe_item>);
    define(state, "engine.begin_state", bound<begin_state>);
    // Each takes the hero, and the number that `begin_state` gave; or nil for any state of the
    // game's own.
    define(state, "engine.is_in_state",
           [](lua_State* lua) { return push(lua, is_in_state(lua, player_at(lua, 1))); });
    define(state, "engine.end_state", [](lua_State* lua, World& world) {
        Player& player = player_at(lua, 1);
        if (is_in_state(lua, player)) resume(world, player);
    });
    define(state, "engine.heeds_keys", [](lua_State* lua, World& world) {
        return push(lua,
                    !world.is_paused() && world.scene.cutscenes == 0 && world.hero().health > 0);
    });
    define(state, "engine.listen", [](lua_State* lua, World& world) {
        Outbox& outbox = world.outbox;
        const auto event = event_kinds.find(text_at(lua, 1, "the event"));
        const bool listens = lua_toboolean(lua, 2) != 0;
        if (event == EventKind::hurting) outbox.judges_blows = listens;
        if (event == EventKind::fall) outbox.judges_falls = listens;
        if (event == EventKind::leave) outbox.hears_of_leaving = listens;
    });
    // () -> the hero who is about to fall, and the hazard. Then `end_fall(goes_on)` must follow.
    define(state, "engine.next_fall", [](lua_State* lua, World& world) {
        if (world.outbox.falls.empty()) return 0;
        const auto [player, hazard] = world.outbox.falls.front();
        return push_thing(lua, world.actors.hero_index(player)) +
               push(lua, hazard_names[static_cast<std::size_t>(hazard)]);
    });
    define(state, "engine.end_fall", [](lua_State* lua, World& world) {
        const auto [number, hazard] = world.outbox.falls.front();
        world.outbox.falls.erase(world.outbox.falls.begin());
        Player& player = world.players[number];
        const AsPlayer as(world, number);
        // The handler may have moved him, or changed his state.
        if (lua_toboolean(lua, 1) != 0 && player.state_allows(allows::terrain) &&
            ground_under(world, world.hero(player)).hazard == hazard)
            give_way_to(world, player, hazard);
    });
}

}  // namespace lintel
