// The looks of things, particles and the tint.
#include "script/api/looks.hpp"

#include <cmath>
#include "script/api/canvas.hpp"
#include "script/api/things.hpp"

namespace lintel {
namespace {

constexpr int assigned = 3;

int in_units(double number, int one) {
    return static_cast<int>(std::floor(number * one + 0.5));
}

/// Its alpha is straight, so that it reads back as it was written.
std::optional<Pixel> assigned_colour(lua_State* lua) {
    if (lua_isnil(lua, assigned)) return std::nullopt;
    colour_at(lua, assigned, white);  // For its error.
    return parse_colour(lua_tostring(lua, assigned), AlphaDigits::last);
}

int push_straight_colour(lua_State* lua, std::optional<Pixel> colour) {
    if (!colour) return 0;
    std::string text = "#";
    for (unsigned index = 0; index < (alpha_of(*colour) == 255 ? 3U : 4U); ++index)
        text += fmt::format("{:02x}", channel(*colour, index));
    return push(lua, text);
}

/// A whole number is an integer, so that it prints with no fraction.
int push_thousandths(lua_State* lua, int amount) {
    return amount % Transform::one == 0 ? push(lua, amount / Transform::one)
                                        : push(lua, 1.0 * amount / Transform::one);
}

Look& own_look(lua_State* lua, World& world, ActorIndex index) {
    const std::vector<Looks::Entry>& entries = world.looks.of_actors;
    const std::size_t before = entries.size();
    const Actor& actor = world.actors.peek(index);
    Look& look = look_to_change(world, actor);
    // An entry in the middle moves those after it.
    if (entries.size() != before && entries.back().actor != actor.id)
        charge(lua, std::ssize(entries) / 16);
    return look;
}

/// (thing, colour, ticks)
void flash_thing(lua_State* lua, World& world) {
    constexpr int usual_ticks = 6;
    const auto index = actor_at(lua, 1);
    const Pixel colour = colour_at(lua, 2, white);
    const int ticks = integer_at(lua, 3, "the ticks", 0, limits::ticks, usual_ticks);
    if (!index) return;
    Look& look = own_look(lua, world, *index);
    look.flash = colour;
    look.flash_end = world.tick + ticks;
}

/// Reads the options of `map.particles`.
struct BurstReader {
    static constexpr int options = 2;

    lua_State* lua;
    const World& world;
    Burst burst;

    int option(const char* name) const { return push_option(lua, options, name); }
    int integer(const char* name, int low, int high, int otherwise) const {
        return integer_at(lua, option(name), name, low, high, otherwise);
    }

    void read_start() {
        const Point place = place_at(lua, 1);
        const int own_z = integer_at(lua, push_option(lua, 1, "z"), "z", lowest_z, highest_z, 0);
        burst.z = integer("z", lowest_z, highest_z, own_z);
        const Size size{std::max(integer("width", 0, farthest_mark, 0), 1),
                        std::max(integer("height", 0, farthest_mark, 0), 1)};
        burst.area = Rect::at(place - Point{size.width / 2, size.height / 2}, size);
        burst.altitude = integer("altitude", -farthest_mark, farthest_mark, 0);
        burst.count = integer("count", 0, Burst::max_count, 8);
        burst.ticks = integer("ticks", 1, limits::ticks, 30);
    }

    void read_speed() {
        const int speed = option("speed");
        if (!lua_istable(lua, speed)) {
            burst.fastest = lua_isnil(lua, speed) ? world.scaled(Fixed::pixels(1))
                                                  : fixed_at(lua, speed, "speed", 0, limits::speed);
            burst.slowest = {burst.fastest.raw / 2};
            return;
        }
        lua_geti(lua, speed, 1);
        const Fixed one = fixed_at(lua, -1, "the lowest speed", 0, limits::speed);
        lua_geti(lua, speed, 2);
        const Fixed other = fixed_at(lua, -1, "the highest speed", 0, limits::speed);
        std::tie(burst.slowest, burst.fastest) = std::minmax(one, other);
    }

    void read_course() {
        constexpr int strongest_gravity = 16;
        const int angle = option("angle");
        burst.angle = degrees_at(lua, angle, "angle");
        burst.spread = lua_isnil(lua, angle) ? Transform::full_turn : 0;
        if (const int spread = option("spread"); !lua_isnil(lua, spread))
            burst.spread = in_units(number_at(lua, spread, "spread", 0, 360), Transform::one);
        if (const int gravity = option("gravity"); !lua_isnil(lua, gravity))
            burst.gravity = in_units(
                number_at(lua, gravity, "gravity", -strongest_gravity, strongest_gravity), 1 << 16);
    }

    void read_picture() {
        constexpr int largest = 256;
        burst.colour = colour_at(lua, option("color"), white);
        burst.fades = lua_toboolean(lua, option("fade")) != 0;
        burst.size = integer("size", 1, largest, 0);
        burst.length = integer("length", 0, largest, 0);
        const int sprite = option("sprite");
        if (lua_isnil(lua, sprite)) {
            if (burst.size == 0) burst.size = world.scaled(burst.length > 0 ? 1 : 2);
            return;
        }
        if (burst.size != 0 || burst.length != 0)
            raise(lua, "particles with a sprite are as large as it is; leave out size and length");
        burst.clip = world.content().sprite(sprite_at(lua, sprite)).clip(Pose::idle, Facing::down);
    }
};

/// (place, options)
void emit_particles(lua_State* lua, World& world) {
    if (!lua_istable(lua, 1))
        raise(lua, "the place is not a table; give a thing, a marker or {{x = ..., y = ...}}");
    lua_settop(lua, 2);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, nullptr);
    check_options(lua, 2,
                  {"count", "color", "sprite", "size", "length", "speed", "angle", "spread",
                   "gravity", "ticks", "width", "height", "altitude", "z", "fade"});
    BurstReader reader{lua, world};
    reader.read_start();
    reader.read_speed();
    reader.read_course();
    reader.read_picture();
    const Burst& burst = reader.burst;
    const Size each = burst.clip == ClipId::none ? Size{burst.size, burst.size + burst.length}
                                                 : world.content().atlas[burst.clip].bounds.size();
    charge(lua, std::ssize(world.looks.bursts) + burst.count * cost_of_drawing(world, each));
    if (burst.count > 0) add_burst(world, burst);
}

/// (colour, from, share) -> the tint before. It goes `share` of the way to the colour, from a tint
/// that it returned earlier; or with neither, all the way.
int set_tint(lua_State* lua, World& world) {
    const Pixel goal = over(colour_at(lua, 1, white), white);
    const auto from = static_cast<Pixel>(luaL_optinteger(lua, 2, goal));
    const unsigned share = lua_isnoneornil(lua, 3) ? 255 : fraction_at(lua, 3);
    const Pixel tint = over(multiplied(goal, rgba(share, share, share, share)), from);
    return push(lua, std::exchange(world.looks.tint, tint));
}

}  // namespace

std::uint16_t scale_at(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index)) return Transform::one;
    return static_cast<std::uint16_t>(
        in_units(number_at(lua, index, "scale", 0, Transform::largest_scale), Transform::one));
}

int degrees_at(lua_State* lua, int index, std::string_view what) {
    constexpr double most = 1e15;
    if (lua_isnoneornil(lua, index)) return 0;
    // What spins for ever must not run out of range. The remainder is exact in every build.
    constexpr int wraps_at = Transform::largest_rotation / Transform::one;
    return in_units(std::fmod(number_at(lua, index, what, -most, most), wraps_at), Transform::one);
}

int get_colour(lua_State* lua, const World& world, ActorIndex index) {
    return push_straight_colour(lua, look_of(world, world.actors.peek(index)).colour);
}

void set_colour(lua_State* lua, World& world, ActorIndex index) {
    const std::optional<Pixel> colour = assigned_colour(lua);
    own_look(lua, world, index).colour = colour;
}

int get_light_colour(lua_State* lua, const World& world, ActorIndex index) {
    return push_straight_colour(lua, light_colour_of(world, index));
}

void set_light_colour(lua_State* lua, World& world, ActorIndex index) {
    const std::optional<Pixel> colour = assigned_colour(lua);
    own_look(lua, world, index).light_colour = colour;
}

int get_scale(lua_State* lua, const World& world, ActorIndex index) {
    return push_thousandths(lua, look_of(world, world.actors.peek(index)).transform.scale);
}

void set_scale(lua_State* lua, World& world, ActorIndex index) {
    const std::uint16_t scale = scale_at(lua, assigned);
    own_look(lua, world, index).transform.scale = scale;
}

int get_rotation(lua_State* lua, const World& world, ActorIndex index) {
    return push_thousandths(lua, look_of(world, world.actors.peek(index)).transform.rotation);
}

void set_rotation(lua_State* lua, World& world, ActorIndex index) {
    const int rotation = degrees_at(lua, assigned, "rotation");
    own_look(lua, world, index).transform.rotation = rotation;
}

void open_looks(lua_State* state) {
    define(state, "members.flash", bound<flash_thing>);
    define(state, "map.particles", bound<emit_particles>);
    define(state, "engine.set_tint", bound<set_tint>);
}

}  // namespace lintel
