#include "script/api/things.hpp"

#include <climits>
#include "schema/actor_fields.hpp"
#include "script/api/fields.hpp"
#include "script/api/looks.hpp"
#include "script/api/party.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

/// A field of every thing. With no `set`, it cannot be assigned.
struct ThingField {
    std::string_view name;
    int (*get)(lua_State* lua, const World& world, ActorIndex index);
    void (*set)(lua_State* lua, World& world, ActorIndex index) = nullptr;
    /// If set, other kinds lack the field, and a script may use its name for one of its own.
    std::optional<ActorKind> only_for;

    bool is_of(const Actor& actor) const { return !only_for || actor.kind == only_for; }
};

bool is_hero(const World& world, ActorIndex index) {
    return world.actors.peek(index).kind == ActorKind::hero;
}

bool new_flag(lua_State* lua) {
    return lua_toboolean(lua, new_value) != 0;
}

int new_integer(lua_State* lua, const FieldInfo& info, std::int64_t max_of_type) {
    const auto max = std::min<std::int64_t>({info.max, max_of_type, INT_MAX});
    return integer_at(lua, new_value, info.name, static_cast<int>(info.min), static_cast<int>(max));
}

template <int Point::*axis>
int get_coordinate(lua_State* lua, const World& world, ActorIndex index) {
    return push(lua, world.actors.foot_of(index).*axis);
}

/// Saves keep the hero's powers, so none may be taken between granting one and ending it.
void set_power(lua_State* lua, World& world, const Actor& actor, bool& power) {
    if (std::exchange(power, new_flag(lua)) != new_flag(lua) && actor.kind == ActorKind::hero)
        world.progress.note_change_to_hero();
}

void set_solid(lua_State* lua, World& world, ActorIndex index) {
    world.actors.reshape(index, [&](Actor& actor) { set_power(lua, world, actor, actor.solid); });
    const Actor& actor = world.actors[index];
    // What is set on a shut gate holds whenever it is shut.
    if (actor.kind == ActorKind::gate && !actor.is_on)
        change_properties(lua, index,
                          [&](ActorProperties& gate) { gate.is_passable = !new_flag(lua); });
}

void set_flies(lua_State* lua, World& world, ActorIndex index) {
    set_power(lua, world, world.actors[index], world.actors[index].flies);
    world.actors.wake(index);  // It may now be on a conveyor.
}

void set_shielded(lua_State* lua, World& world, ActorIndex index) {
    set_power(lua, world, world.actors[index], world.actors[index].shielded);
}

template <int Size::*side>
void set_side(lua_State* lua, World& world, ActorIndex index) {
    constexpr int max_side = 256;
    if (is_hero(world, index))
        raise(lua, "the hero's box cannot be changed in play; set rules.hero_box");
    const int length = integer_at(lua, new_value, "the side", 1, max_side);
    world.actors.reshape(index, [&](Actor& actor) { actor.box.*side = length; });
}

void set_health(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const int health =
        std::max(integer_at(lua, new_value, "health", -limits::health, limits::health), 0);
    const int before = std::exchange(actor.health, health);
    if (actor.kind == ActorKind::hero) {
        actor.health = std::min(health, world.progress.max_health);
        Player& player = world.player_of(actor);
        if (health == 0 && before > 0 && player.state_allows(allows::contact))
            begin_knockback(world, player, Heading::of(actor.facing), 0);
    } else if (health == 0 && (before > 0 || actor.kind == ActorKind::pot)) {
        lua_settop(lua, 1);
        keep_last_spot(lua, actor.spot());
        const bool is_pot = actor.kind == ActorKind::pot;
        destroy(world, index,
                is_pot ? world.actors.properties(index).debris : world.builtin().puff);
    }
}

int get_max_health(lua_State* lua, const World& world, ActorIndex index) {
    return is_hero(world, index) ? push(lua, world.progress.max_health) : 0;
}

void set_max_health(lua_State* lua, World& world, ActorIndex index) {
    if (!is_hero(world, index))
        raise(lua, "only the hero has a max_health; use another name for a field of your own");
    world.progress.max_health = integer_at(lua, new_value, "max_health", 1, limits::health);
    for (const Player& player : world.party()) {
        int& health = world.hero(player).health;
        health = std::min(health, world.progress.max_health);
    }
}

void set_hidden(lua_State* lua, World& world, ActorIndex index) {
    if (is_hero(world, index)) raise(lua, "the hero cannot be hidden; set his sprite to nil");
    if (new_flag(lua)) set_down(world.actors[index]);
    world.actors.set_hidden(index, new_flag(lua));
}

void set_on(lua_State* lua, World& world, ActorIndex index) {
    const ActorKind kind = world.actors[index].kind;
    const bool is_wired = !world.actors.properties(index).inputs.flags.empty();
    if (!has(kind, trait::switchable) || kind == ActorKind::plate ||
        (has(kind, trait::powered) && is_wired))
        raise(lua,
              "only a switch, a chest or a gate that is no target can be turned; turn what it is "
              "wired to");
    switch_thing(world, index, new_flag(lua));
}

int get_sprite(lua_State* lua, const World& world, ActorIndex index) {
    return push_sprite(lua, world.actors.peek(index).sprite);
}

void set_sprite(lua_State* lua, World& world, ActorIndex index) {
    const SpriteId sprite = sprite_at(lua, new_value);
    if (world.actors.peek(index).sprite == sprite) return;
    world.actors.reshape(index, [&](Actor& actor) {
        actor.sprite = sprite;
        actor.animation = Actor::no_animation;
    });
}

int get_animation(lua_State* lua, const World& world, ActorIndex index) {
    const Actor& actor = world.actors[index];
    return actor.is_animated_by_script()
               ? push(lua, world.content().sprite(actor.sprite).animations[actor.animation].first)
               : 0;
}

void set_animation(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    if (lua_isnil(lua, new_value)) {
        actor.animation = Actor::no_animation;
        return;
    }
    const std::uint16_t animation =
        animation_at(lua, new_value, world.content().sprite(actor.sprite));
    if (std::exchange(actor.animation, animation) != animation) actor.pose_since = world.clock;
}

int get_light(lua_State* lua, const World& world, ActorIndex index) {
    const auto lights = world.actors.lights();
    const auto found =
        std::ranges::find(lights, world.actors.peek(index).id, &ActorStore::Light::actor);
    return push(lua, found == lights.end() ? 0 : found->radius);
}

void set_light(lua_State* lua, World& world, ActorIndex index) {
    constexpr int max_radius = 4096;
    charge(lua, std::ssize(world.actors.lights()));
    const Actor& actor = world.actors[index];
    const int radius = integer_at(lua, new_value, "light", 0, max_radius,
                                  is_hero(world, index) ? world.actors.placed_hero_light() : 0);
    world.actors.set_light(actor.id, radius);
    if (is_hero(world, index))
        world.player_of(actor).light =
            lua_isnil(lua, new_value) ? std::nullopt : std::optional(radius);
}

int get_damage(lua_State* lua, const World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    if (actor.kind == ActorKind::shot || actor.kind == ActorKind::bomb)
        return push(lua, damage_of_shot(world, actor));
    return push(lua,
                actor.kind == ActorKind::enemy
                    ? world.actors.properties(index).damage.value_or(world.rules().enemy.damage)
                    : 0);
}

void set_damage(lua_State* lua, World&, ActorIndex index) {
    const int damage = integer_at(lua, new_value, "damage", 0, limits::health);
    change_properties(lua, index, [&](ActorProperties& properties) { properties.damage = damage; });
}

int get_speed(lua_State* lua, const World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    std::optional<Fixed> speed = world.actors.properties(index).speed;
    if (actor.kind == ActorKind::hero) speed = walking_speed(world, world.player_of(actor));
    if (actor.kind == ActorKind::shot) speed = speed_of_shot(world, actor);
    return speed ? push(lua, static_cast<double>(speed->raw) / Fixed::one) : 0;
}

void set_speed(lua_State* lua, World& world, ActorIndex index) {
    const auto speed = lua_isnil(lua, new_value)
                           ? std::nullopt
                           : std::optional(fixed_at(lua, new_value, "speed", 0, limits::speed));
    Actor& actor = world.actors[index];
    if (actor.kind == ActorKind::hero) {
        Abilities abilities = world.player_of(actor).abilities;
        abilities.speed = speed;
        return set_abilities(world, world.player_of(actor), abilities);
    }
    change_properties(lua, index, [&](ActorProperties& properties) { properties.speed = speed; });
    if (actor.kind == ActorKind::shot) keep_course(world, actor);
}

int get_says(lua_State* lua, const World& world, ActorIndex index) {
    const MessageId says = world.actors.properties(index).says;
    return says == MessageId::none ? 0 : push(lua, world.message(says));
}

void set_says(lua_State* lua, World& /*world*/, ActorIndex index) {
    const std::string_view text =
        lua_isnil(lua, new_value) ? "" : text_at(lua, new_value, "what it says");
    const MessageId says = text.empty() ? MessageId::none : add_message(lua, text);
    change_properties(lua, index, [&](ActorProperties& properties) { properties.says = says; });
}

/// Fields that need code of their own. A null entry falls back on `get_member` or `set_member`.
constexpr auto special_fields = std::to_array<ThingField>({
    {"x", get_coordinate<&Point::x>},
    {"y", get_coordinate<&Point::y>},
    {"width", nullptr, set_side<&Size::width>},
    {"height", nullptr, set_side<&Size::height>},
    {"health", nullptr, set_health},
    {"max_health", get_max_health, set_max_health},
    {"damage", get_damage, set_damage},
    {"speed", get_speed, set_speed},
    {"says", get_says, set_says},
    {"state", get_state, nullptr, ActorKind::hero},
    {"can", get_verbs, nullptr, ActorKind::hero},
    {"player_number", get_player_number, nullptr, ActorKind::hero},
    {"hurt_box", get_hurt_box, set_hurt_box},
    {"angle", get_angle, set_angle, ActorKind::shot},
    {"hostile", get_hostile, set_hostile, ActorKind::shot},
    {"pierces", get_pierces, set_pierces, ActorKind::shot},
    {"solid", nullptr, set_solid},
    {"flies", nullptr, set_flies},
    {"shielded", nullptr, set_shielded},
    {"hidden", nullptr, set_hidden},
    {"on", nullptr, set_on},
    {"sprite", get_sprite, set_sprite},
    {"animation", get_animation, set_animation},
    {"light", get_light, set_light},
    {"light_color", get_light_colour, set_light_colour},
    {"color", get_colour, set_colour},
    {"scale", get_scale, set_scale},
    {"rotation", get_rotation, set_rotation},
});

template <typename Member>
using ValueOf = std::remove_cvref_t<std::invoke_result_t<Member, Actor&>>;

/// The schema's row for a member, which `set_member` needs for its range. `list_fields` sets it.
template <typename Member>
FieldInfo row_of;

template <typename Member>
int get_member(lua_State* lua, const World& world, ActorIndex index) {
    using T = ValueOf<Member>;
    const T& value = Member()(world.actors.peek(index));
    if constexpr (std::is_integral_v<T>) return push(lua, value);
    if constexpr (std::is_same_v<T, Fixed>) return push(lua, value.ceil());
    if constexpr (std::is_same_v<T, Facing>) return push(lua, name_of(value));
    return 0;
}

template <typename Member>
void set_member(lua_State* lua, World& world, ActorIndex index) {
    using T = ValueOf<Member>;
    T& value = Member()(world.actors[index]);
    if constexpr (std::is_same_v<T, bool>) {
        value = new_flag(lua);
    } else if constexpr (std::is_same_v<T, Facing>) {
        value = facing_at(lua, new_value);
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(new_integer(lua, row_of<Member>, std::numeric_limits<T>::max()));
    } else if constexpr (std::is_same_v<T, Fixed>) {
        value = Fixed::pixels(new_integer(lua, row_of<Member>, farthest_pixel));
    }
}

std::vector<ThingField> list_fields() {
    std::vector<ThingField> fields;
    for_each_actor_field([&]<typename Member>(const FieldInfo& info, Member) {
        if (!info.is(field::readable)) return;
        ThingField& added = fields.emplace_back(ThingField{info.name, nullptr});
        for (const ThingField& special : special_fields) {
            if (special.name == info.name) added = special;
        }
        if constexpr (!std::is_null_pointer_v<Member>) {
            row_of<Member> = info;
            if (added.get == nullptr) added.get = get_member<Member>;
            if (added.set == nullptr && info.is(field::assignable)) added.set = set_member<Member>;
        }
        LINTEL_ASSERT(added.get != nullptr && (added.set != nullptr) == info.is(field::assignable));
    });
    return fields;
}

const std::vector<ThingField>& thing_fields() {
    static const std::vector<ThingField> fields = list_fields();
    return fields;
}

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

void fill_thing(lua_State* lua, const ActorMention& actor, ActorIndex index,
                std::string_view name) {
    static const std::vector<Field> no_fields;
    const World& world = world_of(lua);
    const auto& all_fields = world.map().fields_of_actors;
    lua_pushinteger(lua, identity_of(actor.id, index));
    lua_rawsetp(lua, -2, &identity_key);
    set_fields(lua, "name", name, "class", actor_kinds[actor.kind].name, "properties",
               all_fields.contains(actor.name) ? all_fields.at(actor.name) : no_fields);
    if (const std::string& own = world.actors.properties(actor.properties).class_name; !own.empty())
        set_fields(lua, "editor_class", own);
    luaL_setmetatable(lua, "thing");
}

/// A thing's `__index`. The upvalue maps a name to a method, or to a position in `thing_fields()`;
/// one past the end is `gone`.
int read_member(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNUMBER) return 1;
    const auto field = static_cast<std::size_t>(lua_tointeger(lua, -1));
    const auto index = actor_at(lua, 1);
    if (field == thing_fields().size()) return push(lua, !index);
    const World& world = world_of(lua);
    const ThingField& row = thing_fields()[field];
    return index && row.is_of(world.actors.peek(*index)) ? row.get(lua, world, *index) : 0;
}

/// Names that a script may use for fields of its own, but probably sets in the hope of an effect.
constexpr auto inert_fields = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"behavior", "call behave()"},
    {"visible", "set `hidden`, or set `sprite` to nil"},
    {"alpha opacity tint", "set `color`, as in \"#ffffff80\""},
    {"drops sight voice voice_pitch portrait knockback", "give it in the editor, or to map.spawn"},
});

/// Any name is free for a script's own use, unless it is a misspelling of a built-in field.
int write_own_field(lua_State* lua, std::optional<ActorIndex> index) {
    if (index && lua_type(lua, 2) == LUA_TSTRING) {
        const std::string_view word = lua_tostring(lua, 2);
        for (const auto& [names, remedy] : inert_fields) {
            if (names.find(word) != std::string_view::npos &&
                std::ranges::count(split(names, " "), word) > 0)
                warn(lua, "setting a thing's {} has no effect; {}", in_quotes(word), remedy);
        }
        const Actor& actor = world_of(lua).actors.peek(*index);
        for (const ThingField& field : thing_fields()) {
            const bool has_it =
                field.is_of(actor) && (field.name != "max_health" || actor.kind == ActorKind::hero);
            if (has_it && is_slip_for(word, field.name))
                raise(lua,
                      "a thing has no field {} (did you mean {}?); for a field of your own, choose "
                      "a name that is less like it",
                      in_quotes(word), in_quotes(field.name));
        }
    }
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 0;
}

struct SharedField {
    std::string_view name;
    Sharing needed;
    void (*copy)(Powers& to, const Powers& from);
};

template <auto member>
void copy_power(Powers& to, const Powers& from) {
    to.*member = from.*member;
}

template <auto member>
void copy_ability(Powers& to, const Powers& from) {
    to.abilities.*member = from.abilities.*member;
}

/// A game that was written for one hero sets these for good, and means them for any.
constexpr auto shared_fields = std::to_array<SharedField>({
    {"light", Sharing::powers, copy_power<&Powers::light>},
    {"speed", Sharing::everything, copy_ability<&Abilities::speed>},
    {"hurt_box", Sharing::everything, copy_ability<&Abilities::hurt_box>},
    {"sprite", Sharing::everything, copy_power<&Powers::sprite>},
    {"solid", Sharing::everything, copy_power<&Powers::solid>},
    {"flies", Sharing::everything, copy_power<&Powers::flies>},
    {"shielded", Sharing::everything, copy_power<&Powers::shielded>},
});

const SharedField* shared_field(std::string_view name) {
    for (const SharedField& field : shared_fields) {
        if (field.name == name) return &field;
    }
    return nullptr;
}

int write_member(lua_State* lua) {
    const auto index = actor_at(lua, 1);
    lua_pushvalue(lua, 2);
    // A field of the script's own may hide a method.
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNUMBER) return write_own_field(lua, index);
    const auto number = static_cast<std::size_t>(lua_tointeger(lua, -1));
    const ThingField* field = number < thing_fields().size() ? &thing_fields()[number] : nullptr;
    World& world = world_of(lua);
    if (field != nullptr && field->only_for && !(index && field->is_of(world.actors.peek(*index))))
        return write_own_field(lua, std::nullopt);
    if (field == nullptr || field->set == nullptr) {
        const std::string_view name = lua_tostring(lua, 2);
        raise(lua, "a thing's {} cannot be set; {}, and choose other names for fields of your own",
              in_quotes(name),
              name == "state" ? "enter a state with act()"
              : name == "can" ? "set one verb, as in hero.can.spin = false"
                              : "move things with place()");
    }
    if (!index) return 0;
    const auto set = [&](ActorIndex of) { field->set(lua, world, of); };
    const SharedField* shared = is_hero(world, *index) ? shared_field(field->name) : nullptr;
    shared != nullptr ? change_heroes(lua, *index, shared->needed, set, shared->copy) : set(*index);
    return 0;
}

int write_to_marker(lua_State* lua) {
    if (lua_type(lua, 2) == LUA_TSTRING &&
        std::ranges::any_of(thing_fields(), [&](const ThingField& field) {
            return !field.only_for && field.name == lua_tostring(lua, 2);
        }))
        raise(lua, "a marker has no {} to set; give the object an actor's class, such as sign",
              in_quotes(lua_tostring(lua, 2)));
    lua_rawset(lua, 1);
    return 0;
}

/// So that the tables of things that have come and gone can be collected.
int forget_removed(lua_State* lua) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_things_key);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (!is_thing(lua, -1) || actor_at(lua, lua_gettop(lua))) continue;
        lua_pushnil(lua);
        lua_rawseti(lua, -4, lua_tointeger(lua, -3));
    }
    return 0;
}

}  // namespace

int push_thing(lua_State* lua, ActorIndex index) {
    const World& world = world_of(lua);
    const Actor& actor = world.actors.peek(index);
    if (push_known(lua, static_cast<lua_Integer>(actor.id)))
        fill_thing(lua, actor, index, world.actors.name_of(actor));
    return 1;
}

int push_thing(lua_State* lua, const ActorMention& actor) {
    const ActorStore& actors = world_of(lua).actors;
    if (const auto index = actors.find(actor.id)) return push_thing(lua, *index);
    if (push_known(lua, static_cast<lua_Integer>(actor.id)))
        fill_thing(lua, actor, 0, actors.label(actor.name).name);
    keep_last_spot(lua, actor.spot);
    return 1;
}

int push_marker(lua_State* lua, std::size_t index) {
    if (!push_known(lua, -1 - static_cast<lua_Integer>(index))) return 1;
    const Marker& marker = world_of(lua).map().markers.all()[index];
    set_fields(lua, "name", marker.name, "class", marker.type, "properties", marker.fields);
    set_fields(lua, "x", marker.foot.x, "y", marker.foot.y, "z", marker.z);
    set_fields(lua, "width", marker.area.width(), "height", marker.area.height());
    luaL_setmetatable(lua, "marker");
    return 1;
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
    for (const ThingField& field : thing_fields()) set_fields(lua, field.name, number++);
    set_fields(lua, "gone", number);
    push_engine(lua);
    lua_pushvalue(lua, top + 1);
    lua_setfield(lua, -2, "members");

    luaL_newmetatable(lua, "marker");
    set_fields(lua, "__newindex", write_to_marker, "__metatable", false);
    luaL_newmetatable(lua, "thing");
    for (const auto& [name, function] :
         {luaL_Reg{"__index", read_member}, luaL_Reg{"__newindex", write_member}}) {
        lua_pushvalue(lua, top + 1);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    }
    set_fields(lua, "__metatable", false);
    define(lua, "engine.forget_removed", forget_removed);
    push_thing(lua, world_of(lua).actors.hero_index(0));
    lua_setglobal(lua, "hero");
    lua_settop(lua, top);
}

}  // namespace lintel
