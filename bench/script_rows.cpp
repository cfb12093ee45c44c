#include <lua.hpp>

#include <memory>

#include "crowd.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "lintel/game.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

constexpr const char* prowl_file = LINTEL_SOURCE_DIR "/bench/prowl.lua";

/// Throws unless every enemy ends where Lintel's does.
double time_bare_loop(const Crowd& crowd, int ticks, const std::vector<ActorInfo>& expected) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> owner(luaL_newstate(), lua_close);
    lua_State* lua = owner.get();
    luaL_openlibs(lua);
    if (luaL_loadfile(lua, LINTEL_SOURCE_DIR "/bench/bare_loop.lua") != LUA_OK ||
        luaL_dofile(lua, prowl_file))
        throw std::runtime_error(lua_tostring(lua, -1));
    lua_pushlstring(lua, reinterpret_cast<const char*>(crowd.is_wall.data()), crowd.is_wall.size());
    lua_pushinteger(lua, crowd.cells.width);
    lua_pushinteger(lua, crowd.cells.height);
    lua_newtable(lua);
    int count = 0;
    for (const Marcher& actor : crowd.actors) {
        for (const int number : {actor.foot.x, actor.foot.y}) {
            lua_pushinteger(lua, number);
            lua_rawseti(lua, -2, ++count);
        }
    }
    lua_call(lua, 5, 2);
    const double ms = median_ms(ticks, [&] {
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 0);
    });
    for (int index = 0; index < std::ssize(expected); ++index) {
        lua_rawgeti(lua, 2, index + 1);
        lua_getfield(lua, 3, "x");
        lua_getfield(lua, 3, "y");
        if (lua_tointeger(lua, 4) != expected[index].x ||
            lua_tointeger(lua, 5) != expected[index].y)
            throw std::runtime_error("the bare loop's enemies went elsewhere");
        lua_settop(lua, 2);
    }
    return ms;
}

void enemy_row(const Effort& effort) {
    const Crowd crowd(Crowd::cells_in_view, 1000 / effort.shrink, Crowd::Kind::prowlers);
    const std::filesystem::path folder = folder_for("prowlers");
    const std::filesystem::path map = crowd.save(folder);
    std::filesystem::create_directories(folder / "scripts/behaviors");
    std::filesystem::copy_file(prowl_file, folder / "scripts/behaviors/prowl.lua",
                               std::filesystem::copy_options::overwrite_existing);
    Game game = Game::open(map).value();
    for (int tick = 0; tick < effort.ticks; ++tick) game.step({});
    Samples samples;
    for (int round = 0; round < 3 * effort.rounds; ++round) {
        samples.add("lintel", bench_lintel(map, effort.ticks));
        samples.add("bare", time_bare_loop(crowd, effort.ticks, game.actors()));
    }
    print_row("1,000 scripted enemies", samples["lintel sim"], "A bare Lua loop", samples["bare"],
              "ms", at_most(1.5));
}

void replay_row(std::string_view work, const std::string& game, const std::string& file,
                Target target, const Effort& effort) {
    const double seconds =
        static_cast<double>(read_recording(file).value().input_log.end().ticks) / ticks_per_second;
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        Child({LINTEL_PROGRAM, "run", game, "--replay", file}).wait();
        samples.add("replay", ms_since(start) / 1000);
    }
    print_row(work, samples["replay"], "Playing it", seconds, "s", target);
}

/// Ten minutes of random keys, which never open the menu.
std::string record_random_play(const std::string& game, const Effort& effort) {
    Session session = start_session(game, {}, {.record = LaunchOptions::Record::fully}).value();
    Random random(1);
    Keys keys;
    for (int tick = 0; tick < 36'000 / effort.shrink; ++tick) {
        const auto key = static_cast<Key>(random.between(0, static_cast<int>(Key::item)));
        if (random.percent(20)) keys.set(key, random.percent(35));
        session.step(keys);
    }
    std::string file = folder_for("replay") / "random.replay";
    require(write_recording(file, session));
    return file;
}

}  // namespace

void script_rows(const Effort& effort) {
    enemy_row(effort);
    const std::string starter = LINTEL_SOURCE_DIR "/assets/starter";
    const std::string lantern = LINTEL_SOURCE_DIR "/games/lantern";
    replay_row("Replaying a small game, wall time", starter, record_random_play(starter, effort),
               faster(), effort);
    replay_row("Replaying all of Lantern", lantern, lantern + "/tests/complete.replay",
               faster(3000), effort);
}

}  // namespace lintel::bench
