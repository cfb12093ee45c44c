#include "content/pack/pack.hpp"
#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

TEST(OrdinaryLua, AListWithHolesHasTheSameLengthInEveryRun) {
    // Named fields and objects collide differently each time, and so change when a list is resized.
    constexpr const char* script = R"(
        local total = 0
        for round = 1, 200 do
            local bag = { name = "bag", gold = 0, [{}] = true }
            for _ = 1, 90 do
                local key = math.random(2) == 1 and {} or "k" .. math.random(9)
                bag[key] = true
                bag[key] = nil
                if math.random(4) == 1 and #bag > 0 then bag[math.random(#bag)] = nil
                elseif math.random(9) == 1 then table.remove(bag)
                else table.insert(bag, round) end
                local length = #bag
                assert((length == 0 or bag[length]) and not bag[length + 1])
                assert(rawlen(bag) == length and select("#", table.unpack(bag)) == length)
                total = (total * 31 + length) % 1000003
            end
        end
        print(total))";
    Scripted game;
    for (int run = 0; run < 4; ++run)
        EXPECT_EQ(lintel({"run", game.save(script), "--ticks", "0"}).err, "207648\n");
}

TEST(OrdinaryLua, AShortListEndsAtItsLastValue) {
    EXPECT_EQ(Scripted().run(R"(
        print(#{ nil, "why" }, #{ [100] = 1 }, table.unpack({ 1, nil, 3 }))
        local far = { [math.maxinteger] = true }
        for bit = 0, 62 do far[7 + (1 << bit)] = true end
        print(#far == math.maxinteger))"),
              "2 0 1 nil 3|true");
}

TEST(OrdinaryLua, TheLengthOperatorKeepsItsErrors) {
    EXPECT_EQ(Scripted().run("local t = {} print(#t.log)"),
              "map.lua:1: attempt to get length of a nil value (field 'log')");
    EXPECT_EQ(Scripted().run("local t = {} print(#t[1])"),
              "map.lua:1: attempt to get length of a nil value");
    for (const char* wrong : {"local a = print #comment", "print()\n#comment", "local t; #t = 0"})
        EXPECT_THAT(Scripted().run(wrong), HasSubstr("near '#'")) << wrong;
}

TEST(OrdinaryLua, NextIsLinearWhenNestedOrLookingAhead) {
    EXPECT_EQ(Scripted().run(R"(
        local records, count, commas = {}, 0, 0
        for at = 1, 8000 do records["r" .. at] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 } end
        for key, record in next, records do
            for _ in next, record do count = count + 1 end
            commas = commas + (next(records, key) and 1 or 0)
        end
        print(count, commas))"),
              "80000 7999");
}

TEST(OrdinaryLua, AWeakTableStaysStrongHoweverItIsMadeWeak) {
    EXPECT_EQ(Scripted().run(R"(
        local early, late = setmetatable({}, { __mode = "kv" }), setmetatable({}, {})
        getmetatable(late)["__" .. "mode"] = "v"
        early[{}], late[1] = {}, {}
        for _ = 1, 400 do local _ = ("x"):rep(500000) end -- Thrice the memory, so it is collected.
        print(next(early) ~= nil, #late, getmetatable(early).__mode))"),
              "true 1 kv");
}

TEST(OrdinaryLua, HasWhatLibrariesExpect) {
    EXPECT_EQ(Scripted().run(R"(
        print(unpack({ 1, 2 }, 2), loadstring("return 3")(), math.pow(2, 3), math.atan2(0, 1), math.log10(1000), collectgarbage())
        print(math.ldexp(3, 2), math.frexp(12))
        print(("%.12g %.12g %.12g %g"):format(math.sinh(1e-9), math.cosh(2), math.tanh(0.9), math.tanh(1e9)))
        print(setmetatable({}, { __name = "List" }), debug.getinfo(1).currentline)
        print(select(2, xpcall(function() error("no") end, debug.traceback)))
        wait(90)
        print(os.clock(), os.time()))",
                             "none:95"),
              "2 3 8.0 0.0 3.0 0|12.0 0.75 4|1e-09 3.76219569108 0.716297870199 1|List: 1 5|"
              "map.lua:6: no\nstack traceback:\n  at map.lua:6|1.5 1");
}

TEST(Modules, AreFoundFromTheFileThatRequiresThemInAPackToo) {
    Scripted game;
    game.with("scripts/shop/init.lua", "return { require('stock'), require(... .. '.stock') }")
        .with("scripts/shop/stock.lua", "print('once') return 'apples'")
        .with("scripts/inn/init.lua", "return require('stock')")
        .with("scripts/inn/stock.lua", "return 'ale'")
        .with("kit/clock.lua", "return require((...):match('^(.*%.)') .. 'parts.spring')")
        .with("kit/parts/spring.lua", "return select(2, pcall(require, 'coil'))")
        .with("kit/parts/coil.lua", "return 'coiled'")
        .with("gear/init.lua", "return require(... .. '/cog')")
        .with("gear/cog.lua", "wait(2) return 'cog'")
        .with("scripts/debug.lua", "return 'mine'");
    const std::string path = game.save(R"(
        print(table.concat(require("shop")), require("inn"), require("kit.clock"), require("gear"))
        print(require("utf8") == utf8, require("debug"), package.loaded.inn))");
    const std::string expected = "once\napplesapples\tale\tcoiled\tcog\ntrue\tmine\tale\n";
    EXPECT_EQ(lintel({"run", path, "--ticks", "3"}).err, expected);
    const std::string pack = game.files().write(
        "packed/game.pack", write_pack(test::open_session(path).content()).value());
    EXPECT_EQ(lintel({"run", pack, "--ticks", "3"}).err, expected);
    EXPECT_THAT(lintel({"check", path, "--json"}).out, Not(HasSubstr("no module")));
}

TEST(Modules, MayBePreloadedReloadedAndTriedAgain) {
    Scripted game;
    game.with("scripts/count.lua", "runs = (runs or 0) + 1 package.loaded[...] = { runs }")
        .with("scripts/moody.lua", "assert(ready, 'later') return 'now'")
        .with("scripts/selfish.lua", "require('selfish')");
    EXPECT_THAT(game.run(R"(
        package.preload.made = function(name) return name end
        print(require("made"), require("count")[1], require("count")[1])
        package.loaded.count = nil
        print(require("count")[1], (pcall(require, "moody")))
        ready = true
        print(require("moody"), select(2, pcall(require, "selfish")):find("still loading") ~= nil)
        require("cuont"))"),
                HasSubstr("made 1 1|2 false|now true|map.lua:8: there is no module 'cuont' (did "
                          "you mean 'count'?)"));
}

TEST(Colours, FromTiledComeInTheOrderThatDrawTakes) {
    const Scripted game;
    game.files().write("game.tiled-project", R"({"propertyTypes": [{"name": "Look", "type": "class",
        "members": [{"name": "glow", "type": "color", "value": ""},
                    {"name": "edge", "type": "color", "value": "#11223344"}]}]})");
    game.files().write("tinted.lua", R"(local it = map.properties
        print(it.sky, it.code, it.look.glow, it.look.edge, it.unset))");
    const std::string map = game.files().write("tinted.tmj", R"({"type": "map", "width": 4,
        "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [], "tilesets": [], "properties": [
        {"name": "sky", "type": "color", "value": "#800000ff"},
        {"name": "unset", "type": "color", "value": ""},
        {"name": "code", "type": "string", "value": "#800000ff"},
        {"name": "look", "type": "class", "propertytype": "Look", "value": {"glow": "#ff102030"}}]})");
    game.files().write("lintel.toml", "game.start = 'tinted.tmj'");
    EXPECT_THAT(lintel({"run", map, "--ticks", "0"}).err,
                HasSubstr("#0000ff80\t#800000ff\t#102030ff\t#22334411\tnil\n"));
}

}  // namespace
}  // namespace lintel::test
