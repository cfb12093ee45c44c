#include "schema/classes.hpp"
#include "script/api/things.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

SpriteId class_sprite(const World& world, std::string_view name) {
    const auto& sprites = world.content().sprite_names;
    auto found = sprites.find(name);
    if (found == sprites.end()) found = sprites.find(placeholder_sprite);
    return found == sprites.end() ? SpriteId::invisible : found->second;
}

/// Sets each property that the options give as a flag or a number, if such an actor takes it. Any
/// other value is only the script's own field.
void read_properties(lua_State* lua, ActorKind kind, ActorProperties& properties) {
    static const auto options = [] {
        std::vector<const PropertyInfo*> rows;
        for (const PropertyInfo& row : property_table) {
            if (is_spawn_option(row)) rows.push_back(&row);
        }
        return rows;
    }();
    for (const PropertyInfo* option : options) {
        const PropertyInfo& row = *option;
        const auto takes_it = [&](const ObjectClass& type) {
            return type.role == ObjectKind::actor && type.kind == kind && type.takes(row);
        };
        const int type = lua_getfield(lua, 1, std::string(row.name).c_str());
        std::string text;
        if (type == LUA_TNUMBER) text = fmt::format("{}", lua_tonumber(lua, -1));
        if (type == LUA_TBOOLEAN) text = lua_toboolean(lua, -1) != 0 ? "true" : "false";
        lua_pop(lua, 1);
        if (text.empty() || std::ranges::none_of(class_table, takes_it)) continue;
        visit_member(row, properties, [&](auto& value) {
            if (!parse_value(text, row.type, value))
                raise(lua, "{} is {}; make it {}", row.name, text, expected_value(row.type));
        });
    }
}

/// As it would be placed in a map, with no properties.
Actor plain_actor(lua_State* lua, World& world, ActorProperties& properties) {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> spawnable;
        for (const ObjectClass& type : class_table) {
            if (type.is(ObjectClass::spawnable)) spawnable.push_back(type.name);
        }
        return spawnable;
    }();
    const ObjectClass& type =
        class_called(names[choice_at(lua, push_option(lua, 1, "class"), "class to spawn", names)]);
    if (type.kind == ActorKind::pickup) {
        const ItemId item = item_at(lua, push_option(lua, 1, "item"));
        return pickup_of(world,
                         {item, integer_at(lua, push_option(lua, 1, "amount"), "the amount", 1,
                                           limits::item_count, 1)},
                         {}, 0);
    }
    Actor actor{type.default_actor(world.rules())};
    actor.sprite = class_sprite(world, type.sprite);
    properties = type.default_properties();
    if (!type.debris.empty()) properties.debris = class_sprite(world, type.debris);
    return actor;
}

/// It has none of the wires of the original, and is not remembered.
Actor copy_of_actor(lua_State* lua, World& world, int index, ActorProperties& properties) {
    const auto original = actor_at(lua, index);
    const ActorKind kind = original ? world.actors[*original].kind : ActorKind::hero;
    if (kind == ActorKind::hero || kind == ActorKind::shot || kind == ActorKind::bomb)
        raise(lua,
              "the thing to copy is gone, the hero or a missile; give `like` a thing that is "
              "placed in the map");
    const Actor& source = world.actors[*original];
    properties = world.actors.properties(*original);
    properties.flag = FlagId::none;
    properties.inputs = {};
    for (Loot& loot : properties.loot) loot.given = FlagId::none;
    Actor actor{static_cast<const ActorDef&>(source)};
    actor.item = source.item;
    actor.amount = source.amount;
    return actor;
}

/// (options) -> the thing, and its behaviours if one is scripted.
int spawn_thing(lua_State* lua) {
    World& world = world_of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    make_room_for_actor(lua);
    ActorProperties properties;
    const int like = push_option(lua, 1, "like");
    Actor actor = lua_isnil(lua, like) ? plain_actor(lua, world, properties)
                                       : copy_of_actor(lua, world, like, properties);
    read_properties(lua, actor.kind, properties);
    int place = 1;
    actor.position = FixedPoint::pixels(take_place(lua, place));
    actor.z = integer_at(lua, push_option(lua, 1, "z"), "z", lowest_z, highest_z, actor.z);
    if (const int sprite = push_option(lua, 1, "sprite"); !lua_isnil(lua, sprite)) {
        actor.sprite = sprite_at(lua, sprite);
        actor.box = world.content().sprite(actor.sprite).box.value_or(actor.box);
    }
    const int name = push_option(lua, 1, "name");
    std::optional<NameId> label = actor.name;
    if (!lua_isnil(lua, name)) {
        label = world.actors.add_label(std::string(text_at(lua, name, "the name")));
    } else if (actor.name == NameId::none && actor.item == ItemId::none) {
        label = world.actors.add_label(std::string(actor_kinds[actor.kind].name));
    }
    const auto added = world.actors.add_properties(properties);
    if (!label || !added)
        raise(lua, "scripts have made too many kinds of thing on this map; use fewer names");
    actor.name = *label;
    actor.properties = *added;
    const ActorId id = world.spawn(actor);
    world.actors.flush();
    push_thing(lua, *world.actors.find(id));
    if (properties.script.empty()) return 1;
    std::string words = properties.script;
    for (std::size_t bit = 1; bit < behavior_names.size(); ++bit) {
        if (has(actor.behavior, behavior_at(bit))) words += fmt::format(" {}", behavior_names[bit]);
    }
    return 1 + push(lua, words);
}

/// (thing, words, has_function) -> the one word that is not a built-in behaviour, if there is one.
int set_behavior(lua_State* lua) {
    World& world = world_of(lua);
    const auto index = actor_at(lua, 1);
    const std::string words = lower(text_at(lua, 2, "the behavior"));
    Behavior behavior = Behavior::stand;
    std::string_view script;
    for (const std::string_view word : split(words, " +|,")) {
        const auto found = std::ranges::find(behavior_names, word);
        if (found != behavior_names.end()) {
            behavior = behavior | behavior_at(found - behavior_names.begin());
        } else if (script.empty() &&
                   world.content().modules.contains(fmt::format("behaviors.{}", word))) {
            script = word;
        } else {
            raise_unknown(lua, "behavior", word, {behavior_names.begin(), behavior_names.end()},
                          "name built-in ones, and at most one file of scripts/behaviors");
        }
    }
    if (!index) return 0;
    Actor& actor = world.actors[*index];
    if (behavior != Behavior::stand && !has(actor.kind, trait::walker))
        raise(lua, "only an npc or an enemy has built-in behaviors; give it a function");
    actor.behavior = behavior;
    actor.has_script = !script.empty() || lua_toboolean(lua, 3) != 0;
    if (has(actor.behavior, Behavior::shoot) &&
        world.actors.properties(*index).shot == ItemId::none) {
        push(lua, PropertyId("shot")->default_value);
        change_properties(lua, *index,
                          [&](ActorProperties& properties) { properties.shot = item_at(lua, -1); });
    }
    if (actor.pose == Pose::walk && behavior == Behavior::stand)
        actor.set_pose(Pose::idle, world.clock);
    if (has(actor.kind, trait::creature)) actor.think_ticks = 0;
    return script.empty() ? 0 : push(lua, script);
}

}  // namespace

void make_room_for_actor(lua_State* lua) {
    constexpr std::size_t max_spawned = 100'000;
    const World& world = world_of(lua);
    charge(lua, 200);
    if (world.actors.size() > world.map().actors.size() + max_spawned)
        raise(lua, "scripts have made over {} things on this map; remove those that are done with",
              max_spawned);
}

void open_spawning(lua_State* state) {
    define(state, "engine.spawn", spawn_thing);
    define(state, "engine.set_behavior", set_behavior);
    // () -> a list of each placed thing that has a scripted behaviour, and then its name.
    define(state, "engine.list_scripted", [](lua_State* lua) {
        World& world = world_of(lua);
        lua_newtable(lua);
        const auto& modules = world.content().modules;
        const auto first = modules.lower_bound("behaviors.");
        if (first == modules.end() || !first->first.starts_with("behaviors.")) return 1;
        for (ActorIndex index = 0; index < world.actors.size(); ++index) {
            if (world.actors.properties(index).script.empty() || world.actors[index].removed)
                continue;
            world.actors[index].has_script = true;
            push_thing(lua, index);
            append(lua);
            push(lua, world.actors.properties(index).script);
            append(lua);
        }
        return 1;
    });
}

}  // namespace lintel
