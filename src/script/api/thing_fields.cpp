#include "content/limits.hpp"
#include "script/api/things.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/triggers.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

constexpr int new_value = 3;
constexpr int max_health = limits::health;

bool new_flag(lua_State* lua) {
    return lua_toboolean(lua, new_value) != 0;
}

template <int (*read)(const Actor&)>
int get_number(lua_State* lua, World& world, ActorIndex index) {
    return give(lua, read(world.actor(index)));
}

int x_of(const Actor& actor) {
    return actor.foot().x;
}
int y_of(const Actor& actor) {
    return actor.foot().y;
}
int z_of(const Actor& actor) {
    return actor.z;
}
int altitude_of(const Actor& actor) {
    return actor.altitude.ceil();
}
int width_of(const Actor& actor) {
    return actor.box.width;
}
int height_of(const Actor& actor) {
    return actor.box.height;
}
int health_of(const Actor& actor) {
    return actor.health;
}

template <auto member>
int get_flag(lua_State* lua, World& world, ActorIndex index) {
    return give(lua, world.actor(index).*member);
}

template <auto member>
void set_flag(lua_State* lua, World& world, ActorIndex index) {
    world.wake(index);
    world.actor(index).*member = new_flag(lua);
    world.relink(index);
}

template <int Size::*side>
void set_side(lua_State* lua, World& world, ActorIndex index) {
    constexpr int longest = 256;
    if (index == world.hero_index())
        raise(lua, "the hero's box cannot be changed in play; set rules.hero_box");
    world.actor(index).box.*side = integer_at(lua, new_value, "the side", 1, longest);
    world.relink(index);
}

int get_facing(lua_State* lua, World& world, ActorIndex index) {
    return give(lua, name_of(world.actor(index).facing));
}

void set_facing(lua_State* lua, World& world, ActorIndex index) {
    world.end_run(index);
    world.actor(index).facing = facing_at(lua, new_value);
}

void set_health(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    const int health = std::max(integer_at(lua, new_value, "health", -max_health, max_health), 0);
    const int before = std::exchange(actor.health, health);
    if (actor.kind == ActorKind::hero) {
        actor.health = std::min(health, world.progress.max_health);
        if (health == 0 && before > 0 && !world.hero_state.is_out_of_play())
            begin_knockback(world, Heading::of(actor.facing), 0);
    } else if (health == 0 && before > 0) {
        destroy(world, index, world.content().builtin.puff);
    }
}

int get_max_health(lua_State* lua, World& world, ActorIndex index) {
    return index == world.hero_index() ? give(lua, world.progress.max_health) : 0;
}

void set_max_health(lua_State* lua, World& world, ActorIndex index) {
    if (index != world.hero_index())
        raise(lua, "only the hero has a max_health; use another name for a field of your own");
    world.progress.max_health = integer_at(lua, new_value, "max_health", 1, max_health);
    world.hero().health = std::min(world.hero().health, world.progress.max_health);
}

void set_hidden(lua_State* lua, World& world, ActorIndex index) {
    if (index == world.hero_index()) raise(lua, "the hero cannot be hidden; set his sprite to nil");
    if (new_flag(lua)) set_down(world.actor(index));
    world.set_hidden(index, new_flag(lua));
}

void set_on(lua_State* lua, World& world, ActorIndex index) {
    const ActorKind kind = world.actor(index).kind;
    const bool is_wired = !world.properties(index).inputs.flags.empty();
    if ((kind != ActorKind::lever && kind != ActorKind::chest && kind != ActorKind::gate) ||
        (kind == ActorKind::gate && is_wired))
        raise(lua,
              "only a switch, a chest or a gate that is no target can be turned; turn what it is "
              "wired to");
    turn(world, index, new_flag(lua));
}

int get_sprite(lua_State* lua, World& world, ActorIndex index) {
    const SpriteId sprite = world.actor(index).sprite;
    if (sprite == SpriteId::invisible) return 0;
    for (const auto& [name, id] : world.content().sprite_names) {
        if (id == sprite) return give(lua, name);
    }
    return give(lua, fmt::format("#{}", static_cast<unsigned>(sprite)));
}

void set_sprite(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    const SpriteId sprite = sprite_at(lua, new_value);
    if (std::exchange(actor.sprite, sprite) == sprite) return;
    if (actor.pose == Pose::scripted) actor.pose = Pose::idle;
    world.relink(index);
}

int get_animation(lua_State* lua, World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    return actor.pose == Pose::scripted
               ? give(lua, world.content().sprite(actor.sprite).animations[actor.animation].first)
               : 0;
}

void set_animation(lua_State* lua, World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    if (lua_isnil(lua, new_value)) {
        if (actor.pose == Pose::scripted)
            actor.pose = is_furniture(actor.kind) && actor.on ? Pose::on : Pose::idle;
        return world.wake(index);
    }
    const std::uint16_t animation =
        animation_at(lua, new_value, world.content().sprite(actor.sprite));
    if (actor.pose != Pose::scripted || actor.animation != animation)
        actor.pose_since = world.clock;
    actor.pose = Pose::scripted;
    actor.animation = animation;
}

int get_light(lua_State* lua, World& world, ActorIndex index) {
    const auto& glows = world.scene.glows;
    const auto found = std::find_if(glows.begin(), glows.end(), [&](SceneState::Glow glow) {
        return glow.actor == world.actor(index).id;
    });
    return give(lua, found == glows.end() ? 0 : found->radius);
}

void set_light(lua_State* lua, World& world, ActorIndex index) {
    constexpr int widest = 4096;
    charge(lua, std::ssize(world.scene.glows));
    world.set_glow(world.actor(index).id, integer_at(lua, new_value, "light", 0, widest, 0));
}

int get_damage(lua_State* lua, World& world, ActorIndex index) {
    return give(lua, world.actor(index).kind == ActorKind::enemy
                         ? world.properties(index).damage.value_or(world.rules().enemy.damage)
                         : 0);
}

void set_damage(lua_State* lua, World&, ActorIndex index) {
    const int damage = integer_at(lua, new_value, "damage", 0, max_health);
    change_properties(lua, index, [&](ActorProperties& properties) { properties.damage = damage; });
}

int get_speed(lua_State* lua, World& world, ActorIndex index) {
    const std::optional<Fixed> speed = world.properties(index).speed;
    return speed ? give_value(lua, static_cast<double>(speed->raw) / Fixed::one) : 0;
}

void set_speed(lua_State* lua, World& world, ActorIndex index) {
    if (index == world.hero_index())
        raise(lua,
              "the hero's speed cannot be changed in play; set rules.speed, or use an item that "
              "boosts");
    const auto speed = lua_isnil(lua, new_value)
                           ? std::nullopt
                           : std::optional(fixed_at(lua, new_value, "speed", 0, 256));
    change_properties(lua, index, [&](ActorProperties& properties) { properties.speed = speed; });
    world.wake(index);
}

int get_on(lua_State* lua, World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    return give(lua, actor.on && (is_furniture(actor.kind) || actor.kind == ActorKind::plate));
}

constexpr auto all_thing_fields = std::to_array<ThingField>({
    {"x", get_number<x_of>},
    {"y", get_number<y_of>},
    {"z", get_number<z_of>},
    {"altitude", get_number<altitude_of>},
    {"width", get_number<width_of>, set_side<&Size::width>},
    {"height", get_number<height_of>, set_side<&Size::height>},
    {"facing", get_facing, set_facing},
    {"health", get_number<health_of>, set_health},
    {"max_health", get_max_health, set_max_health},
    {"damage", get_damage, set_damage},
    {"speed", get_speed, set_speed},
    {"solid", get_flag<&Actor::solid>, set_flag<&Actor::solid>},
    {"flies", get_flag<&Actor::flies>, set_flag<&Actor::flies>},
    {"shielded", get_flag<&Actor::shielded>, set_flag<&Actor::shielded>},
    {"hidden", get_flag<&Actor::hidden>, set_hidden},
    {"on", get_on, set_on},
    {"sprite", get_sprite, set_sprite},
    {"animation", get_animation, set_animation},
    {"light", get_light, set_light},
});

}  // namespace

std::span<const ThingField> thing_fields() {
    return all_thing_fields;
}

}  // namespace lintel
