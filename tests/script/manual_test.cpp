#include "core/text.hpp"
#include "import/io/sources.hpp"
#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

const std::filesystem::path source_folder = LINTEL_SOURCE_DIR;

/// Each block of Lua in the manual, by where it goes: a first line such as "--
/// scripts/items/flare.lua" says, or else it is a map's.
std::multimap<std::string, std::string> manual_examples() {
    std::multimap<std::string, std::string> examples;
    for (const auto& [name, file] : files_under(source_folder / "docs", {".md"})) {
        if (file.stem() == "recipes") continue;  // They have tests of their own.
        const std::string page = read_file(file);
        for (std::size_t at = page.find("```lua\n"); at != std::string::npos;
             at = page.find("```lua\n", at)) {
            at += 7;
            const std::string code = page.substr(at, page.find("```", at) - at);
            const std::string first = code.substr(0, code.find('\n'));
            examples.emplace(
                first.starts_with("-- ") && first.ends_with(".lua") ? first.substr(3) : "", code);
        }
    }
    return examples;
}

TEST(Manual, EveryLuaExampleRuns) {
    Scripted game(point("npc", "elder", 80, 100) + box("fountain", {120, 90, 136, 106}, "well") +
                      box("trigger", {200, 150, 220, 170}, "ambush") +
                      point("npc", "gardener", 40, 140) +
                      point("enemy", "cat", 280, 40, {{"behavior", "pounce"}, {"damage", "0"}}),
                  "game.title_screen = true\ngame.players = 2");
    std::string script = "require('caption')\n";
    for (const auto& [file, code] : manual_examples()) {
        file.empty() ? void(script += "do\n" + code + "end\n") : void(game.with(file, code));
    }
    game.with("tests/others.lua", R"(
        test("ambush", function()
            hero:place(210, 160) press("none:1") finish_scene()
            expect(#map.all("enemy"), 4) expect(map.tile("Ground", 5, 2), nil) expect(flags.was_ambushed, true)
        end)
        test("boss", function()
            map.spawn({ class = "enemy", name = "boss", x = 40, y = 40 }).health = 0 press("none:125") expect(items.count("key"), 1)
        end)
        test("pounce", function() hero:place(250, 40) press("none:40") expect(map.find("cat").x, 250) end)
        test("flare", function()
            items.give("flare") items.choose("flare") press("item:1") expect(hero.light, 96) press("none:120") expect(hero.light, 24)
        end)
        test("spin", function() press("attack:70 none:2") expect(#map.all("shot"), 8) end)
        test("stomp", function()
            local foe = map.spawn({ class = "enemy", x = 100, y = 50 }) press("jump:1") expect(foe.health, 3)
        end)
        test("wisp", function()
            local foe = map.spawn({ class = "enemy", x = 130, y = 64 })
            items.give("wisp") hero:use("wisp") press("none:45") expect(foe.health, 1)
        end)
        test("join", function() press("none:2", "none:2") expect(text(), "Player 2 has come to help.") end)
        test("well", function()
            hero.health = 1 hero:place(128, 118) press("up:1 action:1 none:1 action:1 none:2")
            expect(hero.health, 12) expect(text(), "The game was not saved: saves are off; give --save-dir")
        end))");
    const Outcome outcome = lintel({"test", game.save(script)});
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr("11 passed, 0 failed"));
    Game titled = game.open(script);
    EXPECT_EQ(screenshot(titled).at(0, 0), rgba(0x12, 0x4e, 0x89));
    EXPECT_EQ(manual_examples().size(), 25U) << "a new example needs playing here";
}

TEST(Manual, TheReferenceIsMadeFromTheDefinitionFile) {
    SKIP_ON_WINDOWS("a shell");
    const Outcome made =
        run({"sh", "-c",
             R"(lua5.4 "$0/tools/make_lua_reference.lua" < "$0/assets/starter/lintel.d.lua")",
             source_folder.string()});
    EXPECT_TRUE(made.out == read_file(source_folder / "docs/lua.md")) << "run ./dev reference";
}

TEST(Manual, TheDefinitionFileHasEveryFunctionAndNoOther) {
    std::set<std::string> defined;
    const std::string definitions = read_file(source_folder / "assets/starter/lintel.d.lua");
    for (const std::string_view line :
         split(std::string_view(definitions).substr(0, definitions.find("-- # Only in tests")),
               "\n")) {
        if (line.starts_with("function ")) defined.emplace(line.substr(9, line.find('(') - 9));
    }
    std::string script = R"(
        local luas = " assert error getmetatable ipairs load next pairs pcall print rawequal rawget rawlen rawset require select "
            .. "setmetatable tonumber tostring type xpcall _G coroutine math string table utf8 hero "
            .. "collectgarbage debug loadstring os package unpack "
        for name, value in pairs(_G) do
            if luas:find(" " .. name .. " ") then
            elseif type(value) == "function" then print(name)
            elseif type(value) == "table" then
                for key, member in pairs(value) do if type(member) == "function" then print(name .. "." .. key) end end
            end
        end)";
    for (const std::string& name : defined) {
        if (name.starts_with("Thing:"))
            script += fmt::format("\nif hero.{} then print('{}') end", name.substr(6), name);
    }
    const std::string printed = Scripted().run(script);
    const auto found = split(printed, "|");
    EXPECT_EQ(std::set<std::string>(found.begin(), found.end()), defined);
}

}  // namespace
}  // namespace lintel::test
