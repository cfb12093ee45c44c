#include <clocale>
#include <cmath>
#include "core/portable_math.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

constexpr const char* medley = R"(
    local f, co, object = function() end, coroutine.create(print), {}
    local mixed = { [object] = 1, [co] = 2, [f] = 3, [print] = 4, [true] = 5, [false] = 6, b = 7, a = 8, [2.5] = 9, [-1] = 10, 11 }
    local values = {}
    for _, value in pairs(mixed) do values[#values + 1] = value end
    print(table.concat(values, ","))
    local people = {}
    for at = 1, 300 do people[at] = { age = math.random(3), id = at } end
    table.sort(people, function(a, b) return a.age < b.age end)
    print(people[1].id, people[150].id, people[300].id, math.random())
    print(("%.17g %.17g %.17g %.17g"):format(math.sin(1e6), 1.1 ^ 99.5, math.atan(3, -4), math.exp(0.3)))
    print(object, f, object, 0 / 0, 1e15 + 0.5))";

void expect_same_as_lua(const char* script) {
    SKIP_ON_WINDOWS("Debian's Lua");
    Scripted game;
    const Outcome ours = lintel({"run", game.save(script)});
    const Outcome theirs = run({"lua5.4", game.files().path("map.lua")});
    ASSERT_EQ(theirs.status, 0) << theirs.err;
    EXPECT_TRUE(ours.err == theirs.out) << ours.err.substr(
        std::mismatch(ours.err.begin(), ours.err.end(), theirs.out.begin(), theirs.out.end())
                .first -
            ours.err.begin(),
        200);
}

TEST(Sameness, AScriptPrintsTheSameInEveryRunAndBuild) {
    Scripted game;
    const std::string printed = game.run(medley);
    EXPECT_EQ(printed,
              "10,11,9,8,7,6,5,4,3,2,1|1 129 300 0.35701860365503|-0.34999350217129294 "
              "13139.298322916808 2.4980915447965089 1.3498588075760032|table: 1 function: 2 "
              "table: 1 nan 1e+15");
    std::vector<std::string> programs(3, LINTEL_PROGRAM);
    if (const char* other = std::getenv("LINTEL_OTHER_BUILD")) programs.emplace_back(other);
    for (const std::string& program : programs) {
        std::string err = run({program, "run", game.save(medley)}).err;
        std::replace(err.begin(), err.end(), '\t', ' ');
        std::replace(err.begin(), err.end(), '\n', '|');
        EXPECT_EQ(err, printed + "|");
    }
}

TEST(Sameness, NextGoesInTheOrderOfPairsAndAllowsClearing) {
    EXPECT_EQ(Scripted().run(R"(
        local t = { c = 1, a = 2, b = 3, 4, 5 }
        for key in next, t do print(key) t.b = nil t[key] = nil end
        print(next(t), next({ z = 1, y = 2 }, "y"))
        local step, list = pairs({ 7, 8, 9 })
        local grown = { a = 1, b = 2 }
        next(grown, "a")
        grown.c = 3
        print(next(grown, "b"), step(list, 2))
        for key in pairs(setmetatable({}, { __pairs = function() return ipairs({ 7 }) end })) do print(key) end)"),
              "1|2|a|c|nil z 1|c 3 9|1");
}

TEST(Sameness, SortKeepsEqualItemsInOrder) {
    EXPECT_EQ(Scripted().run(R"(
        for size = 0, 70 do
            local list = {}
            for at = 1, size do list[at] = { key = math.random(4), at = at } end
            table.sort(list, function(a, b) return a.key < b.key end)
            assert(#list == size)
            for at = 2, size do
                local a, b = list[at - 1], list[at]
                assert(a.key < b.key or (a.key == b.key and a.at < b.at))
            end
        end
        local words = { "b", "C", "a" }
        table.sort(words)
        print(table.concat(words)))"),
              "Cab");
}

TEST(Sameness, PowersBindAsInLuaAndAreExactWhereTheyCanBe) {
    EXPECT_EQ(Scripted().run(R"(
        print(-2 ^ 2, 2 ^ -1, 2 ^ 3 ^ 2, (2 ^ 3) ^ 2, "2" ^ "3", 2 ^ #"abc", 3 * 2 ^ 2 .. "")
        print(10 ^ 15 == 1e15, 10 ^ -1 == 0.1, 27 ^ (1 / 3), (-2) ^ 3, 0 ^ 0, 0 ^ -1, math.log(1000, 10), math.log(8, 2))
        print("^ do" .. [[ ^ ]]) -- ^ function (
        print(pcall(function() return {} ^ 2 end)))"),
              "-4.0 0.5 512.0 64.0 8.0 8.0 12.0|true true 3.0 -8.0 1.0 inf 3.0 3.0|^ do ^ |"
              "false map.lua:5: attempt to perform arithmetic on a table value");
}

TEST(Sameness, OurMathIsWithinALastBitOrTwoOfTheCLibrarys) {
    for_each_seed(2000, [](Random& random) {
        const auto any = [&](double most) {
            return (random.between(0, 1 << 30) / 0x1p29 - 1) * most;
        };
        const double x = any(random.percent(50) ? 4 : 1e5);
        const double y = any(30);
        const auto expect_near = [](double ours, double theirs) {
            EXPECT_NEAR(ours, theirs, std::abs(theirs) * 4.5e-16);
        };
        expect_near(portable_sin(x), std::sin(x));
        expect_near(portable_cos(x), std::cos(x));
        expect_near(portable_atan2(y, x), std::atan2(y, x));
        expect_near(portable_exp(y), std::exp(y));
        expect_near(portable_log(std::abs(x)), std::log(std::abs(x)));
        expect_near(portable_pow(std::abs(x), y), std::pow(std::abs(x), y));
    });
}

TEST(Sameness, PatternsAgreeWithLuasOwn) {
    constexpr const char* trial = R"lua(
        local state = 1
        local function pick(list) state = (state * 1103515245 + 12345) % 2147483648 return list[state // 65536 % #list + 1] end
        local atoms = { "a", "b", ".", "%a", "%d", "%S", "[ab]", "[^a]", "[a-c%d]", "[]]", "%(", " ", "[%-x-]", "%z", "[%Z]", "[^]]", "[a-]" }
        local function piece()
            local atom = pick(atoms) .. pick({ "", "", "*", "+", "-", "?" })
            return pick({ atom, atom, atom, "(" .. atom .. ")", "()", "%b()", "%f[%w]" })
        end
        for _ = 1, 1500 do
            local text = ""
            for _ = 1, pick({ 0, 3, 6, 9 }) do text = text .. pick({ "a", "a", "b", "c", "1", " ", "(", ")", "]", "-", "z" }) end
            local pattern = pick({ "", "", "^", "(.)%1" }) .. piece() .. pick({ "", piece() }) .. pick({ "", piece() }) .. pick({ "", "", "$" })
            print(pattern, text, text:find(pattern, pick({ 1, 2, -3, 11 })))
            print(text:match(pattern))
            print(text:gsub(pattern, pick({ "<%0>", "%1%%", { a = "A" }, function(x) return x ~= "b" and 7 end }), pick({ 2, 99 })))
            for a, b in text:gmatch(pattern) do print(a, b) end
        end)lua";
    expect_same_as_lua(trial);
}

TEST(Sameness, APatternIsRefusedJustWhenLuaRefusesIt) {
    expect_same_as_lua(R"lua(
        for _, pattern in ipairs({ "x[", "a[", "x%", "a%", "x(", "a(", "x)", "a)", "x%1", "(a%1)", "%0", "a%f", "a%b(", "[^]", "%z",
                                   ("x?"):rep(300), ("a?"):rep(199), ("a?"):rep(200), ("()"):rep(32), ("()"):rep(33), "()%1" }) do
            local text = ("a"):rep(250)
            print(pcall(string.match, text, pattern) and select(2, text:gsub(pattern, "")))
        end
        print(("a\0z"):find("%z"))
        print(#(" " .. ("word  "):rep(20000)):match("^%s*(.-)%s*$")))lua");
}

TEST(Sameness, RewritingChangesNoOperatorAndNoChunk) {
    expect_same_as_lua(R"lua(
        for _, source in ipairs({ "return ~true", "return ~5", "return true ^ 2", "return 2 ^ false", "return true ^ false",
                                  "return getmetatable(true)", "return select('#', ...)", "return _ENV == _G", "return 1 -- end",
                                  "end, function()", "return 1 end --", "goto done ::done::" }) do
            local chunk = load(source)
            local is_done, result = pcall(chunk or error, 7, 8)
            print(chunk ~= nil, is_done, is_done and result)
        end
        print(select(2, pcall(function(flag) return ~flag end, true)):match(": (.*)"))
        print(load("return x", "own", "t", { x = 4 })(), x))lua");
}

TEST(Sameness, RewritingKeepsEveryKindOfLoopAndJump) {
    EXPECT_EQ(Scripted().run(R"(
        local sum = 0
        for at = 1, 4 do
            if at % 2 == 0 then goto continue end
            local double = at * 2
            sum = sum + double
            ::continue::
        end
        repeat local done = sum > 9; sum = sum + 1 until done
        local _ENV = { print = print }
        local function tail(n, ...) if n == 0 then return ... end return tail(n - 1, ...) end
        (print)(sum, tail(1000, 2 ^ 2)))"),
              "11 4.0");
}

TEST(Sameness, TheLocaleChangesNeitherScriptsNorSaves) {
    SKIP_ON_WINDOWS("localedef");
    const Scratch locales;
    ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locales.path("de_DE")}).status,
              0);
    constexpr const char* script =
        R"(print(0.5, tonumber("10.5"), ("%.1f"):format(1.5), "a" < "B", flags.half) flags.half = 0.5)";
    Scripted game;
    ASSERT_TRUE(game.open(script).save("plain"));
    const std::string plain = game.take_output();
    set_variable("LOCPATH", locales.path());
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE"), nullptr);
    const bool has_saved = game.open(script).save("german").has_value();
    std::setlocale(LC_ALL, "C");
    set_variable("LOCPATH", "");
    ASSERT_TRUE(has_saved);
    EXPECT_EQ(plain, "0.5 10.5 1.5 false nil");
    EXPECT_EQ(game.take_output(), plain);
    const Session session = game.open_session("");
    const auto but_for_its_time = [&](const char* file) {
        Save save = decode_save(session.content(), read_file(game.files().path(file))).value();
        save.heading.time = 0;
        return encoded(std::move(save));
    };
    EXPECT_EQ(but_for_its_time("saves/german.save"), but_for_its_time("saves/plain.save"));
}

}  // namespace
}  // namespace lintel::test
