#include "schema/classes.hpp"
#include "script/api/spawn_options.hpp"
#include "script/api/things.hpp"
#include "script/vm/tables.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

SpriteId class_sprite(const World& world, std::string_view name) {
    const auto& sprites = world.content().sprite_names;
    auto found = sprites.find(name);
    if (found == sprites.end()) found = sprites.find(placeholder_sprite);
    return found == sprites.end() ? SpriteId::invisible : found->second;
}

/// "marker" stands for any class of the game's own.
const ObjectClass& class_to_spawn(lua_State* lua, std::string_view name) {
    const ObjectClass& type = class_called(name);
    const auto is_spawnable = [](const ObjectClass& row) {
        return row.role != ObjectKind::other && row.role != ObjectKind::hero;
    };
    if (is_spawnable(type) || name == "marker" || name == "entry") return type;
    std::vector<std::string_view> known{"marker"};
    for (const ObjectClass& row : class_table) {
        if (is_spawnable(row)) known.push_back(row.name);
    }
    raise_unknown(lua, "class to spawn", name, known,
                  fmt::format("use one of: {}", fmt::join(known, ", ")));
}

/// A list of places. A walker goes to it, and a platform starts where it is.
void read_path(lua_State* lua, Actor& actor, ActorProperties& properties) {
    const int list = push_option(lua, 1, "path");
    if (lua_isnil(lua, list)) return;
    unwrap_proxy(lua, list);
    const lua_Integer count = lua_istable(lua, list) ? plain_length(lua, list) : 0;
    if (count == 0 || count > limits::path_points)
        raise(lua,
              "the path is no list of places; write it as in {{ {{ x = 8, y = 8 }}, "
              "map.find(\"well\") }}");
    charge(lua, 8 * count);
    properties.path = {actor.foot()};
    for (int at = 1; lua_rawgeti(lua, list, at) != LUA_TNIL; ++at, lua_pop(lua, 1)) {
        if (const Point point = place_at(lua, lua_gettop(lua)); point != properties.path.back())
            properties.path.push_back(point);
    }
    properties.path_loops =
        properties.path.size() > 2 && properties.path.back() == properties.path.front();
    if (properties.path_loops || properties.path.size() == 1) properties.path.pop_back();
    if (actor.is(trait::walker) && !properties.path.empty())
        actor.behavior = actor.behavior | Behavior::patrol;
}

/// Sets each property that the options give, if the class takes it. Any other option is only the
/// script's own field.
void read_properties(lua_State* lua, const ObjectClass& type, Actor& actor,
                     ActorProperties& properties) {
    for (const PropertyInfo& row : property_table) {
        if (type.takes(row))
            visit_member(row, properties, [&](auto& value) { read_option(lua, row, value); });
    }
    if (type.takes("once")) read_option(lua, "once", properties.is_once);
    for (const PropertyId holding : {PropertyId("item"), PropertyId("drops")}) {
        std::string given;
        if (!type.takes(holding) && !actor.is(trait::creature)) read_option(lua, holding, given);
        if (!given.empty())
            warn(lua,
                 "a {} has no property '{}'; a pot has 'drops', and a chest or a pickup has 'item'",
                 type.name, holding->name);
    }
    if (type.takes("path")) read_path(lua, actor, properties);
    if (!type.takes("item")) return;
    read_option(lua, "item", properties.loot);
    if (properties.loot.empty()) return;
    Loot& first = properties.loot.front();
    first.amount = integer_at(lua, push_option(lua, 1, "amount"), "the amount", 1,
                              limits::item_count, first.amount);
    if (actor.kind != ActorKind::pickup) return;
    if (lua_isnil(lua, push_option(lua, 1, "like")))
        actor.sprite = world_of(lua).content().item(first.item).sprite;
    // As a drop does, it holds a single item by itself.
    const Loot own = properties.loot.size() == 1 ? first : Loot{};
    actor.item = own.item;
    actor.amount = own.amount;
    if (own.item != ItemId::none) properties.loot.clear();
}

/// As it would be placed in a map, with no properties.
Actor plain_actor(lua_State* lua, const ObjectClass& type, ActorProperties& properties) {
    World& world = world_of(lua);
    properties = type.default_properties();
    const auto default_item = [&](std::string_view name) {
        push(lua, name);
        return item_at(lua, -1);
    };
    if (type.kind == ActorKind::pickup)
        return pickup_of(world, {default_item(type.default_of("item"))}, {}, 0);
    Actor actor{type.default_actor(world.rules())};
    actor.sprite = class_sprite(world, type.sprite);
    if (!type.debris.empty()) properties.debris = class_sprite(world, type.debris);
    if (type.default_of("key") == "true") properties.key = default_item("key");
    properties.repeats = type.is(ObjectClass::tiled);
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
    properties.is_once = properties.is_ally = false;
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
    unwrap_proxy(lua, 1);
    make_room_for_actor(lua);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, nullptr);
    ActorProperties properties;
    const int like = push_option(lua, 1, "like");
    std::optional<Actor> copy;
    if (!lua_isnil(lua, like)) copy = copy_of_actor(lua, world, like, properties);
    const std::string class_name =
        copy ? std::string(properties.class_name.empty() ? actor_kinds[copy->kind].name
                                                         : properties.class_name)
             : lower(text_at(lua, push_option(lua, 1, "class"), "the class to spawn"));
    const ObjectClass& type = class_to_spawn(lua, class_name);
    check_spelling_of_options(lua, type);
    if (type.role != ObjectKind::actor) return spawn_zone(lua, type, class_name);
    Actor actor = copy ? *copy : plain_actor(lua, type, properties);
    actor.position = FixedPoint::pixels(place_at(lua, 1));
    read_properties(lua, type, actor, properties);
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
    if (!label)
        raise(lua, "scripts have made too many kinds of thing on this map; use fewer names");
    actor.name = *label;
    const auto shared = world.actors.add_properties(properties);
    actor.properties = shared.value_or(PropertiesId::plain);
    const ActorId id = world.spawn(actor);
    world.actors.flush();
    const ActorIndex index = *world.actors.find(id);
    if (!shared) {
        world.actors.set_properties(index, properties);
        world.actors.reshape(index, [](Actor&) {});
        if (properties.light > 0) world.actors.set_light(id, properties.light);
    }
    if (actor.kind == ActorKind::gate && properties.starts_on) switch_thing(world, index, true);
    if (actor.kind == ActorKind::platform) world.level.platforms.push_back(id);
    push_thing(lua, index);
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
    define(state, "engine.is_source", [](lua_State* lua) {
        return push(lua, class_called(text_at(lua, 1, "the class")).is(ObjectClass::source));
    });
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
