// Random programs must print what they print in Debian's lua5.4. They keep to what Lua defines: no
// list has a hole, and nothing depends on the order of keys.
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// A rule is a name and its choices, in which `$name` stands for another rule. The first choice
/// leads to no more depth. Operators have no brackets, so that their binding is tested.
const std::map<std::string_view, std::vector<std::string_view>> lua_grammar{
    {"digit", {"1", "0", "2", "3", "7"}},
    {"small", {"2", "0", "1", "3"}},
    {"gap", {"", "", " ", "\n", " --[[ # ^ ]] ", " -- do #\n"}},
    {"key", {"'k'", "'j'", "'key' .. $digit", "'f' .. #$list"}},
    {"list",
     {"db.a", "db.a", "db$gap.${gap}b", "db.rows[1]", "db['b']", "(db.a)", "mine", "same(db.b)",
      "same{ $digit, $number }"}},
    {"text",
     {"word", "'a#b'", "[[^x]]", "word:upper()", "(word .. $digit)", "(#word..#db.a)",
      "('ab'):rep($small)", "table.concat($list, '')", "('%5s|%d'):format(word, #$list)"}},
    {"atom",
     {"$digit", "x", "y", "db.n", "#$gap$list", "#$gap$list", "#$text", "#box", "#...", "($number)",
      "rawlen($list)", "select('#', table.unpack($list))", "(db.map[$key] or 0)", "sum($list)",
      "sum(db.map)", "(function(n) return n + #mine end)($number)", "($test and 1 or 2)"}},
    {"power",
     {"$digit ^ $small", "-$small^$small", "2 ^ -$small", "2^#word", "2^$small^$small",
      "box ^ $digit", "$digit ^ box", "'3' ^ $small", "box ^ box ^ 2", "#grow^$small",
      "math.pow($digit, $small)"}},
    {"number",
     {"$atom", "$atom", "$atom + $number", "$atom - $number", "$atom * $atom", "$atom // 2",
      "$atom % 5", "- $atom", "~$atom", "$atom & $atom", "$atom | $atom << $small",
      "math.floor($power)", "math.max($number, $atom)"}},
    {"test",
     {"x < y", "$number <= $number", "#$list == 0", "not ($test)", "$test and $test",
      "$text < $text", "next($list) == nil", "#$list>$digit"}},
    {"wrong",
     {"#none", "#db.none", "#x", "none ^ 2", "2 ^ {}", "#db.none.a", "table.insert($list, 99, 1)",
      "table.remove($list, 99)", "table.insert($list)", "table.concat({ {} })", "#db.rows[9]"}},
    {"block", {"$statement", "$statement $statement", "$statement\n$statement; $statement"}},
    {"statement",
     {"x = x + 1",
      "x = ($number) % 1000",
      "y, db.n = db.n, ($number) % 100",
      "show($number, $text, $test, $power)",
      "show(pcall(function(...) return $wrong end, ...))",
      "do local l = $list l[#l+1] = ($number) % 50 end",
      "for at = 1, $digit * 3 do table.insert($list, at) end",
      "do local l = $list table.insert(l, x % (#l + 1) + 1, y) end",
      "show(table.remove($list))",
      "do local l = $list if #l > 0 then show(table.remove(l, y % #l + 1)) end end",
      "do local l = $list l[#l] = nil end",
      "table.sort($list)",
      "table.sort($list, function(a, b) return a > b end)",
      "db.a, db.b = db.b, db.a",
      "db.b = db.a",
      "db.a = { table.unpack(db.b) }",
      "mine, db.b = db.b, mine",
      "db.map[$key] = $test and x or nil",
      "table.insert(db.rows, 1, $list)",
      "if #db.rows > 1 then mine = table.remove(db.rows, 1) end",
      "do local l = $list table.move(db.a, 1, math.min(#db.a, 4), #l + 1, l) end",
      "for key in next, db.map do if #key == $digit then db.map[key] = nil end end",
      "for at, value in ipairs($list) do y = (y + at * value) % 1000 end",
      "if $test then $block else $block end",
      "for at = 1, $small do if $test then goto skip end do $block end ::skip:: end",
      "do local n = 0 while n < $small do n = n + 1 $block end end",
      "do local n = 0 repeat n = n + 1 $block until n > 1 or $test end",
      "show(coroutine.wrap(function() return #waiter + waiter ^ 2 end)())",
      "do local _ <close> = setmetatable({}, { __close = function() show(x) end }) $block end"}}};

/// In Lintel, `db` may be `flags`, which must then behave as Lua's plain table does.
constexpr std::string_view lua_prelude = R"lua(
    local function show(...)
        local all = table.pack(...)
        for at = 1, all.n do
            -- Where an error is, and the names in it, may differ.
            all[at] = tostring(all[at]):gsub("^[^ ]*:%d+: ", ""):gsub(" %(%a+ '.*", ""):gsub("#%d to '.-'", "")
        end
        print(table.concat(all, " "))
    end
    local function same(value) return value end
    local function sum(all)
        local total = 0
        for _, value in next, all do total = total + (type(value) == "table" and sum(value) or value) end
        return total
    end
    local function weight(value) return type(value) == "table" and 5 or value end
    local box = setmetatable({}, { __len = function() return 4 end, __pow = function(a, b) return weight(a) * 10 + weight(b) end })
    local grow = setmetatable({}, { __pow = function(_, count) return { ("abc"):byte(1, count) } end })
    local waiter = setmetatable({}, { __len = function() return coroutine.yield(6) end })
    local function play(db, body)
        db.a, db.b, db.n, db.map, db.rows = { 3, 1, 2 }, {}, 0, { k = 1 }, { { 9 } }
        show(pcall(body, db, "arg"))
        show(table.concat(db.a, ","), table.concat(db.b, ","), db.n, sum(db.map), sum(db.rows), db.a == db.b)
    end
)lua";

std::string expanded(std::string_view text, Random& random, int depth) {
    std::string result;
    for (std::size_t at = text.find('$'); at != text.npos; at = text.find('$')) {
        result += text.substr(0, at);
        const bool is_braced = text[at + 1] == '{';
        text.remove_prefix(at + (is_braced ? 2 : 1));
        const std::string_view name =
            text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        text.remove_prefix(name.size() + (is_braced ? 1 : 0));
        const auto& choices = lua_grammar.at(name);
        const int last = depth > 0 ? static_cast<int>(choices.size()) - 1 : 0;
        result += expanded(choices[random.between(0, last)], random, depth - 1);
    }
    return result.append(text);
}

std::string random_program(Random& random) {
    std::string program =
        fmt::format("play({}, function(db, ...)\n", random.percent(50) ? "flags or {}" : "{}");
    program += "local x, y, word, mine = 1, 2, 'word', { 5 }\n";
    for (int line = 0; line < 25; ++line) {
        // A closure cannot see the `...` around it.
        const std::string statement = expanded("$statement", random, 6);
        if (statement.find("#...") == statement.npos ||
            statement.find("function") == statement.npos)
            program += statement + ";\n";
    }
    return program + "show(x, y, table.concat(mine, ',')) end)\n";
}

TEST(GeneratedPrograms, PrintWhatTheyPrintInLuaItself) {
    SKIP_ON_WINDOWS("Debian's Lua");
    for_each_seed(8, [](Random& random) {
        std::string source(lua_prelude);
        for (int count = 0; count < 40; ++count) source += random_program(random);
        Scripted game;
        const Outcome ours = lintel({"run", game.save(source), "--ticks", "0"});
        const Outcome theirs = run({"lua5.4", game.files().path("map.lua")});
        ASSERT_EQ(theirs.status, 0) << theirs.err;
        const auto expected = split(theirs.out, "\n");
        const auto printed = split(ours.err, "\n");
        EXPECT_GT(std::ranges::count(expected, "true"), 30) << "most should run to their end";
        for (std::size_t line = 0; line < std::min(expected.size(), printed.size()); ++line)
            ASSERT_EQ(printed[line], expected[line]) << "at line " << line + 1 << " of the output";
        EXPECT_EQ(printed.size(), expected.size());
    });
}

}  // namespace
}  // namespace lintel::test
