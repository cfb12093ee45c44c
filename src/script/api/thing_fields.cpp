#include "schema/actor_fields.hpp"
#include "schema/limits.hpp"
#include "script/api/things.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/triggers.hpp"

namespace lintel {
namespace {

constexpr int new_value = 3;
constexpr int max_health = limits::health;

bool new_flag(lua_State* lua) {
    return lua_toboolean(lua, new_value) != 0;
}

int get_x(lua_State* lua, const World& world, ActorIndex index) {
    return give(lua, world.actors.position_of(index).x.floor());
}

int get_y(lua_State* lua, const World& world, ActorIndex index) {
    return give(lua, world.actors.position_of(index).y.floor());
}

void set_solid(lua_State* lua, World& world, ActorIndex index) {
    world.actors.reshape(index, [&](Actor& actor) { actor.solid = new_flag(lua); });
}

void set_flies(lua_State* lua, World& world, ActorIndex index) {
    world.actors[index].flies = new_flag(lua);
    world.actors.wake(index);  // It may now be on a conveyor.
}

template <int Size::*side>
void set_side(lua_State* lua, World& world, ActorIndex index) {
    constexpr int max_side = 256;
    if (index == world.actors.hero_index(0))
        raise(lua, "the hero's box cannot be changed in play; set rules.hero_box");
    const int length = integer_at(lua, new_value, "the side", 1, max_side);
    world.actors.reshape(index, [&](Actor& actor) { actor.box.*side = length; });
}

void set_health(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const int health = std::max(integer_at(lua, new_value, "health", -max_health, max_health), 0);
    const int before = std::exchange(actor.health, health);
    if (actor.kind == ActorKind::hero) {
        actor.health = std::min(health, world.progress.max_health);
        Player& player = world.player_of(actor);
        if (health == 0 && before > 0 && player.state_allows(allows::contact))
            begin_knockback(world, player, Heading::of(actor.facing), 0);
    } else if (health == 0 && before > 0) {
        destroy(world, index, world.content().builtin.puff);
    }
}

int get_max_health(lua_State* lua, const World& world, ActorIndex index) {
    return index == world.actors.hero_index(0) ? give(lua, world.progress.max_health) : 0;
}

void set_max_health(lua_State* lua, World& world, ActorIndex index) {
    if (index != world.actors.hero_index(0))
        raise(lua, "only the hero has a max_health; use another name for a field of your own");
    world.progress.max_health = integer_at(lua, new_value, "max_health", 1, max_health);
    world.hero().health = std::min(world.hero().health, world.progress.max_health);
}

void set_hidden(lua_State* lua, World& world, ActorIndex index) {
    if (index == world.actors.hero_index(0))
        raise(lua, "the hero cannot be hidden; set his sprite to nil");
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
    const SpriteId sprite = world.actors[index].sprite;
    if (sprite == SpriteId::invisible) return 0;
    for (const auto& [name, id] : world.content().sprite_names) {
        if (id == sprite) return give(lua, name);
    }
    return give(lua, fmt::format("#{}", static_cast<unsigned>(sprite)));
}

void set_sprite(lua_State* lua, World& world, ActorIndex index) {
    const SpriteId sprite = sprite_at(lua, new_value);
    if (world.actors.peek(index).sprite == sprite) return;
    world.actors.reshape(index, [&](Actor& actor) {
        actor.sprite = sprite;
        actor.clear_animation();
    });
}

int get_animation(lua_State* lua, const World& world, ActorIndex index) {
    const Actor& actor = world.actors[index];
    return actor.is_animated_by_script()
               ? give(lua, world.content().sprite(actor.sprite).animations[actor.animation].first)
               : 0;
}

void set_animation(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    if (lua_isnil(lua, new_value)) {
        if (!actor.is_animated_by_script()) return;
        actor.clear_animation();
        if (actor.is(trait::furniture) && actor.is_on) actor.pose = Pose::on;
        return;
    }
    const std::uint16_t animation =
        animation_at(lua, new_value, world.content().sprite(actor.sprite));
    if (std::exchange(actor.animation, animation) != animation) actor.pose_since = world.clock;
}

int get_light(lua_State* lua, const World& world, ActorIndex index) {
    const auto lights = world.actors.lights();
    const auto found = std::find_if(lights.begin(), lights.end(), [&](ActorStore::Light light) {
        return light.actor == world.actors.peek(index).id;
    });
    return give(lua, found == lights.end() ? 0 : found->radius);
}

void set_light(lua_State* lua, World& world, ActorIndex index) {
    constexpr int max_radius = 4096;
    charge(lua, std::ssize(world.actors.lights()));
    world.actors.set_light(world.actors[index].id,
                           integer_at(lua, new_value, "light", 0, max_radius, 0));
}

int get_damage(lua_State* lua, const World& world, ActorIndex index) {
    return give(lua,
                world.actors[index].kind == ActorKind::enemy
                    ? world.actors.properties(index).damage.value_or(world.rules().enemy.damage)
                    : 0);
}

void set_damage(lua_State* lua, World&, ActorIndex index) {
    const int damage = integer_at(lua, new_value, "damage", 0, max_health);
    change_properties(lua, index, [&](ActorProperties& properties) { properties.damage = damage; });
}

int get_speed(lua_State* lua, const World& world, ActorIndex index) {
    const std::optional<Fixed> speed = world.actors.properties(index).speed;
    return speed ? give_value(lua, static_cast<double>(speed->raw) / Fixed::one) : 0;
}

void set_speed(lua_State* lua, World& world, ActorIndex index) {
    if (index == world.actors.hero_index(0))
        raise(lua,
              "the hero's speed cannot be changed in play; set rules.speed, or use an item that "
              "boosts");
    const auto speed = lua_isnil(lua, new_value)
                           ? std::nullopt
                           : std::optional(fixed_at(lua, new_value, "speed", 0, 256));
    change_properties(lua, index, [&](ActorProperties& properties) { properties.speed = speed; });
}

/// Those that are more than a plain member to read or to write.
constexpr auto special_fields = std::to_array<ThingField>({
    {"x", get_x},
    {"y", get_y},
    {"width", nullptr, set_side<&Size::width>},
    {"height", nullptr, set_side<&Size::height>},
    {"health", nullptr, set_health},
    {"max_health", get_max_health, set_max_health},
    {"damage", get_damage, set_damage},
    {"speed", get_speed, set_speed},
    {"solid", nullptr, set_solid},
    {"flies", nullptr, set_flies},
    {"hidden", nullptr, set_hidden},
    {"on", nullptr, set_on},
    {"sprite", get_sprite, set_sprite},
    {"animation", get_animation, set_animation},
    {"light", get_light, set_light},
});

template <typename Member>
using ValueOf = std::remove_cvref_t<std::invoke_result_t<Member, Actor&>>;

/// Set once, as the fields are listed.
template <typename Member>
FieldInfo row_of;

template <typename Member>
int get_member(lua_State* lua, const World& world, ActorIndex index) {
    using T = ValueOf<Member>;
    const T& value = Member()(world.actors.peek(index));
    if constexpr (std::is_same_v<T, bool>) return give(lua, value);
    if constexpr (std::is_integral_v<T>) return give(lua, static_cast<int>(value));
    if constexpr (std::is_same_v<T, Fixed>) return give(lua, value.ceil());
    if constexpr (std::is_same_v<T, Facing>) return give(lua, name_of(value));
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
        const FieldInfo& info = row_of<Member>;
        const auto max = std::min<std::int64_t>({info.max, std::numeric_limits<T>::max(), INT_MAX});
        value = static_cast<T>(integer_at(lua, new_value, info.name, static_cast<int>(info.min),
                                          static_cast<int>(max)));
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

}  // namespace

std::span<const ThingField> thing_fields() {
    static const std::vector<ThingField> fields = list_fields();
    return fields;
}

}  // namespace lintel
