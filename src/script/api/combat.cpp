// Blows, strikes and shots.
#include <numbers>
#include "core/portable_math.hpp"
#include "script/api/fields.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
/// The length of the vector in `origin` that keeps a shot's exact course, even at a speed of 0.
constexpr int course_unit = 1 << 14;

/// Has the game's handlers judge the blows that a script has just dealt.
void settle_blows(lua_State* lua) {
    if (world_of(lua).outbox.blows.empty()) return;
    const int top = lua_gettop(lua);
    push_engine(lua);
    // A test has no handlers of its own, so its blows wait for the next tick.
    if (lua_getfield(lua, -1, "judge_blows") == LUA_TFUNCTION) lua_call(lua, 0, 0);
    lua_settop(lua, top);
}

/// The actor that the value stands for, if it is a thing that is still there.
std::optional<Actor> actor_if_any(lua_State* lua, int index) {
    const auto found = is_thing(lua, index) ? actor_at(lua, index) : std::nullopt;
    return found ? std::optional(std::as_const(world_of(lua).actors)[*found]) : std::nullopt;
}

int health_of(lua_State* lua, int thing) {
    const auto actor = actor_if_any(lua, thing);
    return actor ? actor->health : 0;
}

/// (thing, damage, source) -> whether it lost health.
int hurt_thing(lua_State* lua, World& world) {
    const bool exists = actor_at(lua, 1).has_value();
    const int damage = integer_at(lua, 2, "the damage", 0, limits::health);
    const auto from = exists ? optional_place_at(lua, 3) : std::nullopt;
    const auto victim = actor_if_any(lua, 1);
    if (!victim || !victim->is(trait::creature)) return push(lua, false);
    const Point origin = from.value_or(victim->foot() + step_toward(victim->facing));
    const bool is_hero = victim->kind == ActorKind::hero;
    const bool is_centred = origin == victim->foot() && !is_hero;
    Blow blow{
        .target = victim->id,
        .kind = std::string(weapons[Weapon::script].name),
        .damage = damage,
        .away = is_centred ? Heading::of(victim->facing) : Heading::toward(victim->foot() - origin),
        .reaction = is_hero ? world.rules().hurt.normal : world.rules().enemy.light,
        .is_scripted = true};
    if (const auto source = actor_if_any(lua, 3)) blow.source = *source;
    deal(world, std::move(blow));
    settle_blows(lua);
    return push(lua, health_of(lua, 1) < victim->health);
}

Fixed knockback_at(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? Fixed::pixels(1)
                                       : fixed_at(lua, index, "the knockback", 0, limits::factor);
}

/// Where a strike comes from: its source, or with none the hero, if the box is at his side.
Actor origin_of_strike(lua_State* lua, int source, Rect box, int floor) {
    const World& world = world_of(lua);
    const auto place = optional_place_at(lua, source);
    const auto thing = actor_if_any(lua, source);
    const Actor dealer = thing.value_or(world.hero());
    const int z = integer_at(lua, floor, "z", lowest_z, highest_z, dealer.z);
    const bool is_near = dealer.body().grown(world.scaled(24)).overlaps(box);
    if ((thing || (!place && is_near)) && z == dealer.z) return dealer;
    const Point middle = box.centre() + Point{0, dealer.box.height / 2};
    return placed_at(dealer, thing ? middle : place.value_or(middle), z);
}

void cut_in(World& world, const Actor& source, Rect area) {
    cut_ground(world, source, area);
    world.actors.for_each_in(area, [&](ActorIndex index) {
        const Actor& bush = world.actors[index];
        if (world.actors.properties(index).cuts && bush.motion == Motion::free &&
            has_line_to(world, source, bush, area))
            destroy(world, index, world.actors.properties(index).debris);
    });
}

/// (box, blow) -> a list of the things that it met.
int strike_box(lua_State* lua, World& world) {
    lua_settop(lua, 2);
    const Rect box =
        box_at(lua, 1, farthest_pixel).clipped(world.map().bounds.grown(limits::thing_side));
    if (!is_thing(lua, 1) && !lua_isnil(lua, push_option(lua, 1, "damage")))
        raise(lua, "the box has a `damage`; put that in a second table, after the box");
    const int floor = push_option(lua, 1, "z");
    check_options(lua, 2, {"damage", "kind", "source", "stun", "knockback"});
    std::vector<ActorMention> met;
    Attack attack{
        .area = box,
        .stun = integer_at(lua, push_option(lua, 2, "stun"), "the stun", 0, limits::ticks, 0),
        .met = &met};
    attack.damage = integer_at(lua, push_option(lua, 2, "damage"), "the damage", 0, limits::health,
                               attack.stun > 0 ? 0 : world.rules().sword.damage[0]);
    attack.reaction = world.rules().enemy.light;
    attack.knockback = knockback_at(lua, push_option(lua, 2, "knockback"));
    if (const int kind = push_option(lua, 2, "kind"); !lua_isnil(lua, kind))
        attack.own_kind = text_at(lua, kind, "the kind");
    for (const Weapon weapon : {Weapon::missile, Weapon::boomerang, Weapon::blast}) {
        if (weapons[weapon].name == attack.own_kind) attack.weapon = weapon;
    }
    const Actor source = origin_of_strike(lua, push_option(lua, 2, "source"), box, floor);
    attack.is_hostile =
        attack.weapon != Weapon::blast && (source.kind == ActorKind::enemy || source.is_hostile);

    charge(lua, 64 + area(box.size()) / 16);
    if (!box.empty()) strike(world, source, attack);
    if (!box.empty() && !attack.is_hostile &&
        (attack.weapon == Weapon::blade || attack.weapon == Weapon::blast))
        cut_in(world, source, box);
    charge(lua, 64 * std::ssize(met));
    world.actors.flush();
    lua_newtable(lua);
    for (const ActorMention& thing : met) {
        push_thing(lua, thing);
        append(lua);
    }
    settle_blows(lua);
    return 1;
}

/// (thing, item, target) -> the missile.
int shoot_from_thing(lua_State* lua, World& world) {
    const bool exists = actor_at(lua, 1).has_value();
    const ItemId item = item_at(lua, 2);
    const auto target = exists ? optional_place_at(lua, 3) : std::nullopt;
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    const Actor& owner = world.actors[*index];
    const Heading heading =
        target ? Heading::toward(*target - owner.foot()) : Heading::of(owner.facing);
    make_room_for_actor(lua);
    const auto id = launch(world, owner, item, heading);
    world.actors.flush();
    return id ? push_thing(lua, *world.actors.find(*id)) : 0;
}

/// () -> the target and the table of the next blow that can still land. Then `end_blow` must
/// follow, with the damage and the knockback, or with nil to cancel it.
int begin_blow(lua_State* lua, World& world) {
    std::vector<Blow>& waiting = world.outbox.blows;
    std::vector<Blow>& judged = world.outbox.blows_in_judgement;
    const auto is_void = [&](const Blow& blow) {
        const auto source =
            blow.kind == "touch" && blow.source ? world.actors.find(blow.source->id) : std::nullopt;
        return !can_land(world, blow) || (source && world.actors.peek(*source).health == 0);
    };
    const auto next = std::ranges::find_if_not(waiting, is_void);
    const bool has_one = next != waiting.end();
    if (has_one) judged.push_back(std::move(*next));
    charge(lua, 16 + std::ssize(waiting));
    waiting.erase(waiting.begin(), has_one ? next + 1 : next);
    if (!has_one) return 0;
    const Blow& blow = judged.back();
    push_thing(lua, *world.actors.find(blow.target));
    lua_createtable(lua, 0, 4);
    set_fields(lua, "damage", blow.damage, "kind", blow.kind, "knockback",
               1.0 * blow.knockback.raw / Fixed::one);
    if (!blow.is_fall) set_fields(lua, "from", name_of(blow.away.reversed().nearest_facing()));
    if (blow.source) {
        push_thing(lua, *blow.source);
        lua_setfield(lua, -2, "source");
    }
    return 2 + push_thing(lua, world.actors.hero_index(blow.player));
}

void end_blow(lua_State* lua, World& world) {
    Blow blow = std::move(world.outbox.blows_in_judgement.back());
    world.outbox.blows_in_judgement.pop_back();
    if (lua_isnoneornil(lua, 1)) return;
    blow.damage = std::max(integer_at(lua, 1, "the damage", -limits::health, limits::health), 0);
    blow.knockback = knockback_at(lua, 2);
    land(world, blow);
    world.actors.flush();
}

/// Before handlers judge this tick's blows: lets the things that have just died tell where they
/// were.
void note_deaths(lua_State* lua) {
    for (const Event& event : host_of(lua).events) {
        if (event.kind == EventKind::died) lua_pop(lua, push_thing(lua, event.actor));
    }
}

void end_spent_shots(lua_State* /*lua*/, World& world) {
    for (const ActorId id : std::exchange(world.outbox.spent_shots, {})) {
        if (const auto index = world.actors.find(id)) destroy(world, *index, world.builtin().spark);
    }
}

/// A handler has turned the shot aside, so it flies on, as far as a new one would.
void revive_shot(World& world, Actor& shot) {
    if (std::erase(world.outbox.spent_shots, shot.id) > 0)
        shot.distance_left = Fixed::pixels(world.content().item(shot.item).range);
}

Point course_of(const Actor& shot) {
    return shot.origin != Point{} && shot.motion != Motion::returning
               ? shot.origin
               : Point{shot.velocity.x.raw, shot.velocity.y.raw};
}

double angle_of(const Actor& shot) {
    const Point course = course_of(shot);
    return portable_atan2(course.y, course.x) / radians_per_degree;
}

void set_course(World& world, Actor& shot, double degrees) {
    const double radians = degrees * radians_per_degree;
    const auto times = [&](int length) {
        return Point{static_cast<int>(std::lround(portable_cos(radians) * length)),
                     static_cast<int>(std::lround(portable_sin(radians) * length))};
    };
    shot.origin = times(course_unit);
    const Point velocity = times(speed_of_shot(world, shot).raw);
    shot.velocity = {{velocity.x}, {velocity.y}};
    shot.facing = facing_toward(shot.origin);
}

}  // namespace

int get_hurt_box(lua_State* lua, const World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    const std::optional<Rect>& box = actor.kind == ActorKind::hero
                                         ? world.player_of(actor).abilities.hurt_box
                                         : world.actors.properties(index).hurt_box;
    return box ? push_box(lua, *box) : 0;
}

void set_hurt_box(lua_State* lua, World& world, ActorIndex index_before) {
    const ActorId id = world.actors.peek(index_before).id;
    check_options(lua, new_value, {"x", "y", "width", "height"});
    const auto box = lua_isnil(lua, new_value)
                         ? std::nullopt
                         : std::optional(box_at(lua, new_value, limits::thing_side));
    // Reading the box may have run a script's `__index`.
    const auto index = actor_at(lua, 1) ? world.actors.find(id) : std::nullopt;
    if (!index) return;
    if (const Actor& actor = world.actors.peek(*index); actor.kind == ActorKind::hero) {
        Abilities abilities = world.player_of(actor).abilities;
        abilities.hurt_box = box;
        return set_abilities(world, world.player_of(actor), abilities);
    }
    change_properties(lua, *index, [&](ActorProperties& properties) { properties.hurt_box = box; });
    world.actors.reshape(*index, [](Actor&) {});
}

int get_angle(lua_State* lua, const World& world, ActorIndex index) {
    constexpr double hundredths = 100;
    return push(lua, std::round(angle_of(world.actors.peek(index)) * hundredths) / hundredths);
}

void set_angle(lua_State* lua, World& world, ActorIndex index) {
    constexpr double most = 1e9;
    set_course(world, world.actors[index], number_at(lua, new_value, "the angle", -most, most));
    revive_shot(world, world.actors[index]);
}

void keep_course(World& world, Actor& shot) {
    set_course(world, shot, angle_of(shot));
}

int get_hostile(lua_State* lua, const World& world, ActorIndex index) {
    return push(lua, static_cast<bool>(world.actors.peek(index).is_hostile));
}

void set_hostile(lua_State* lua, World& world, ActorIndex index) {
    world.actors[index].is_hostile = lua_toboolean(lua, new_value) != 0;
    revive_shot(world, world.actors[index]);
}

int get_pierces(lua_State* lua, const World& world, ActorIndex index) {
    return push(lua, world.actors.properties(index).pierces);
}

void set_pierces(lua_State* lua, World& /*world*/, ActorIndex index) {
    change_properties(lua, index, [&](ActorProperties& shot) {
        shot.pierces = lua_toboolean(lua, new_value) != 0;
    });
}

void open_combat(lua_State* state) {
    define(state, "members.hurt", bound<hurt_thing>);
    define(state, "map.strike", bound<strike_box>);
    define(state, "engine.shoot", bound<shoot_from_thing>);
    define(state, "engine.set_range", [](lua_State* lua, World& world) {
        const Fixed range = fixed_at(lua, 2, "the range", 0, limits::image_side);
        if (const auto index = actor_at(lua, 1)) world.actors[*index].distance_left = range;
    });
    // () -> whether the tick has left anything to judge.
    define(state, "engine.begin_judging", [](lua_State* lua, World& world) {
        const bool has_work = !world.outbox.blows.empty() || !world.outbox.falls.empty() ||
                              !world.outbox.spent_shots.empty();
        if (has_work) note_deaths(lua);
        return push(lua, has_work);
    });
    define(state, "engine.end_spent_shots", bound<end_spent_shots>);
    define(state, "engine.begin_blow", bound<begin_blow>);
    define(state, "engine.end_blow", bound<end_blow>);
}

}  // namespace lintel
