#include "support/checking.hpp"

namespace lintel::test {
namespace {

/// A hall in a game's folder.
class ScriptedHall : public Hall {
public:
    std::string write(std::string_view name, std::string_view text) const {
        return scene.files().write(name, text);
    }

    check::Report report() {
        save();
        return check_with(write("lintel.toml", "[game]\nstart = \"map.tmx\"\n" + settings));
    }

    std::string settings;
};

TEST(CheckScripts, SyntaxErrorsInEveryFile) {
    ScriptedHall hall;
    const std::string own = hall.write("map.lua", "local a = 1\nif a then\n  a = = 2\nend\n");
    const std::string module = hall.write("scripts/unused.lua", "\nreturn }\n");
    EXPECT_THAT(lines_of(hall.report()),
                ElementsAre(found_at(own, "= =", "error: "), found_at(module, "}", "error: ")));
}

TEST(CheckScripts, WhatTheyNameMustBeThere) {
    ScriptedHall hall;
    hall.write("scripts/tools.lua", "return {}");
    const std::string script = hall.write("map.lua", R"(require "tools"
require("tolos")
map.go("#end") map.go("cave" .. 2)
map.go("cave.tmx#entry")
map.go("#edn")
sound.play("chest") -- sound.play("nothing")
sound.play("chets")
on("tlak", print)
items.give("kye")
)");
    EXPECT_THAT(
        lines_of(hall.report()),
        ElementsAre(
            found_at(script, "tolos", "error: there is no module 'tolos' (did you mean 'tools'?)"),
            found_at(script, "cave.tmx", "error: there is no map 'cave.tmx'"),
            found_at(script, "#edn", "error: 'map.tmx' has no object 'edn' (did you mean 'end'?)"),
            found_at(script, "chets", "error: there is no sound 'chets' (did you mean 'chest'?)"),
            found_at(script, "tlak", "error: there is no event 'tlak' (did you mean 'talk'?)"),
            found_at(script, "kye", "error: there is no item 'kye' (did you mean 'key'?)")));
}

/// Expects a finding on just those lines of the script that end in a comment, which starts it.
void expect_findings_as_commented(ScriptedHall& hall, std::string_view text) {
    hall.write("map.lua", text);
    std::vector<testing::Matcher<std::string>> wanted;
    int number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        if (const std::size_t mark = line.find("-- "); mark != std::string_view::npos)
            wanted.push_back(testing::StartsWith(
                fmt::format("map.lua:{}: error: {}", number, line.substr(mark + 3))));
    }
    EXPECT_THAT(lines_of(hall.report()), testing::ElementsAreArray(wanted));
}

TEST(CheckScripts, SpritesAnimationsAndItemsWhereverTheyAreNamed) {
    ScriptedHall hall;
    hall.scene.files().write("face.png", Image({16, 16}, red));
    expect_findings_as_commented(hall, R"(map.effect("NPC", hero) map.effect("face.png", hero)
map.effect("ncp", hero) -- there is no sprite 'ncp' (did you mean 'npc'?)
draw.sprite("gone.png", 1, 2) -- there is no sprite 'gone.png'
say("Hi", {name = tr("A", 1), portrait = "a"}) -- there is no sprite 'a'
ask("Hi", {"Yes"}, {["portrait"] = sad and "npc" or "b"}) -- there is no sprite 'b'
local made = map.spawn{behavior = function() if x then a, b = 1, 2 end end, sprite = "c"} -- there is no sprite 'c'
made.sprite = "d" -- there is no sprite 'd'
hero.sprite = "e" print(1) -- there is no sprite 'e'
map.find("end").sprite = "f" -- there is no sprite 'f'
on("talk", function(who) who.animation = "wlak" end) -- there is no animation 'wlak' (did you mean 'walk'?)
hero:hold(5, "walk_left") -- there is no animation 'walk_left'
draw.sprite("face.png", 1, 2, {animation = "walk"}) -- there is no animation 'walk'
map.spawn({sprite = "face.png", animation = "walk"}) -- there is no animation 'walk'
map.spawn({class = "pickup", item = "g"}) -- there is no item 'g'
hero:shoot("h") -- there is no item 'h'
on("take", "i", print) -- there is no item 'i'
hero.animation = "walk" hero.sprite = "n" .. "pc" hero.sprite = kind == "x" and "npc" or nil
local look, other = {sprite = "own"}, hero
look.sprite = "own" look:hold(1, "own")
local swapped = map.find("end") swapped = look swapped.sprite = "own"
map.spawn({class = "npc", item = "own", data = {sprite = "own"}})
look.x, hero.sprite = "own", "npc"
)");
    const std::string behavior =
        hall.write("scripts/behaviors/odd.lua", "return function(self) self.sprite = 'j' end");
    EXPECT_THAT(lines_of(hall.report()),
                testing::Contains(found_at(behavior, "j", "error: there is no sprite 'j'")));
}

TEST(CheckScripts, TheSubjectOfAHandlerMustBeAbleToExist) {
    ScriptedHall hall;
    hall.add(in_cell("npc", {4, 0}, "Elder") + in_cell("trigger", {6, 0}));
    hall.write("scripts/maker.lua", "local m = map m.spawn{name = 'Imp'}.name = 'devil'");
    expect_findings_as_commented(hall, R"(
on("talk", "eldr", print) -- nothing in 'map.tmx' has the name or class 'eldr' (did you mean 'Elder'?)
on("talk", "ELDER", print) on("touch", "trigger", print) on("hit", "hero", print)
on("died", "enemy", print) on("touch", "heart", print)
on("died", "imp", print) on("died", "devil", print)
)");
    for (const std::string computed : {"map.spawn{name = 'imp' .. 1}", "map.spawn(options)"})
        expect_findings_as_commented(hall, computed + " on('died', 'imp1', print)");

    hall.write("map.lua", "");
    const std::string game =
        hall.write("scripts/game.lua", "on('talk', 'elder', print)\non('talk', 'king', print)");
    EXPECT_THAT(lines_of(hall.report()),
                ElementsAre(found_at(game, "king", "warning: nothing in any map has the name")));
}

TEST(CheckScripts, TheHerosVerbsItemsAndEventsGiveNoFalseFindings) {
    ScriptedHall hall;
    hall.add(in_cell("bush", {4, 0}));
    expect_findings_as_commented(hall, R"(
on("press", "item2", function(who) who:use("dash") end) on("release", "jump", print)
on("died", "bush", print) on("died", "rock", print) map.find("rock")
map.spawn{class = "marker", x = 1, y = 1} on("touch", "marker", print)
map.spawn{class = "pickup", item = "coin:5 50%, heart"}
local dash = require("lintel.items.dash") items.info("Hookshot")
hero:use("dsah") -- there is no item 'dsah' (did you mean 'dash'?)
items.info("a") -- there is no item 'a'
on("press", "jump", function(who) who:use("b") end) -- there is no item 'b'
map.spawn{class = "pickup", item = "coin:5, c:2"} -- there is no item 'c'
hero:act("rolling", {animation = "wlak"}, print) -- there is no animation 'wlak'
)");
}

TEST(CheckScripts, AKeyMustBeDeclared) {
    ScriptedHall hall;
    hall.settings = "[keys.whistle]\nkeyboard = \"Q\"\n";
    expect_findings_as_commented(hall, R"(on("press", "whistle", print) keys.held("whistle")
on("release", "whisle", print) -- there is no key 'whisle'
keys.pressed("run") -- there is no key 'run'
)");
}

TEST(CheckScripts, AFollowerMayComeFromAnotherMap) {
    ScriptedHall hall;
    hall.add(in_cell("", {4, 0}, "", {{"sends_to", "cave.tmx#dog"}}));
    hall.write(
        "cave.tmx",
        R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16"><objectgroup>)" +
            point("npc", "dog", 64, 64, {{"sends_to", "map.tmx"}}) + "</objectgroup></map>");
    const std::string go = "\nmap.go('cave.tmx', {x = 20, y = 20})";
    expect_findings_as_commented(hall, "on('talk', 'dog', print) -- nothing in 'map.tmx'" + go);
    hall.write("cave.lua", "map.find('dog'):follow(hero) map.spawn{name = 'cat'}:follow(hero)");
    expect_findings_as_commented(hall, "on('talk', 'dog', print) on('talk', 'cat', print)" + go);
}

TEST(CheckScripts, AFileOfVerbsMustReplaceOne) {
    ScriptedHall hall;
    hall.write("scripts/verbs/spin.lua", "require('verbs.common') return function(h) end");
    hall.write("scripts/verbs/common.lua", "");
    EXPECT_THAT(lines_of(hall.report()), IsEmpty());
    hall.write("scripts/verbs/swrod.lua", "return function(hero) hero:use('x') end");
    EXPECT_THAT(
        lines_of(hall.report()),
        testing::UnorderedElementsAre(
            HasSubstr("swrod.lua:1: error: there is no verb 'swrod' (did you mean 'sword'?)"),
            HasSubstr("there is no item 'x'")));
}

TEST(CheckScripts, AScriptsOwnNamesAreNotTheEngines) {
    ScriptedHall hall;
    hall.write("scripts/tools.lua", "function draw.item() end  x, require = 1, print");
    expect_findings_as_commented(hall, R"(do local function on(a) on("own") end on("own") end
on("a", print) -- there is no event 'a'
local function play(sound, ...) sound.play("own") end
sound.play("b") -- there is no sound 'b'
for _, items in ipairs({}) do while x do end items.give("own") end
items.give("c") -- there is no item 'c'
if x then local y <const>, on = 1, print on("own") else on("d", print) end -- there is no event 'd'
repeat local say = print until say("", {portrait = "own"})
local t = {on = print, sound = {}} t.on("own") t:on("own") t.sound.play("own") t.map.go("own")
print("" .. on("e", print)) -- there is no event 'e'
draw.item("own") require("own")
draw.sprite("f") -- there is no sprite 'f'
)");
    expect_findings_as_commented(hall, "function on() end on('own')");
    expect_findings_as_commented(hall, "local _ENV = {on = print} on('own')");
}

TEST(CheckScripts, MissingTranslations) {
    ScriptedHall hall;
    hall.add(in_cell("sign", {4, 0}, "", {{"says", "North"}}) +
             in_cell("sign", {6, 0}, "", {{"says", "Keep out!"}}));
    hall.write("languages/fr.toml", R"([text]
"North" = "Nord"
"Keep out" = "Entrée interdite"
"Say \"hi\"" = "Dis salut"
"Stay?" = "Rester ?"
"Yes" = "Oui"
)");
    const std::string script = hall.write("map.lua", R"(say("Say \"hi\"", {portrait = "npc",
  name = "Elder"})
ask("Stay?", {"Yes",
  "No"})
say("You have " .. 3)
say(tr("{1} coins", 3))
)");
    const std::string map = hall.save();
    EXPECT_THAT(
        lines_of(hall.report()),
        ElementsAre(
            found_at(script, "Elder", "warning: 'Elder' has no translation in 'fr'"),
            found_at(script, "No", "warning: 'No' has no translation"),
            found_at(script, "coins", "warning: '{1} coins' has no translation"),
            found_at(map, "Keep", "warning: 'Keep out!' (did you mean 'Keep out'?) has no")));
}

TEST(CheckScripts, WhereOneDecidesItCannotTellUntilThatIsDeclared) {
    for (const std::string file : {"map.lua", "scripts/game.lua"}) {
        ScriptedHall hall;
        hall.wall(8, in_cell("gate", {8, 2}, "bars"));
        hall.write(file, "");
        const std::string map = hall.save();
        EXPECT_EQ(hall.report().verdict, Verdict::cannot_tell);
        EXPECT_THAT(
            lines_of(hall.report()),
            ElementsAre(found_at(map, "\"end\"", "warning: cannot tell, since a script decides")));
        hall.scene.raw(properties({{"declared", "true"}}));
        EXPECT_EQ(hall.report().verdict, Verdict::unwinnable);
        hall.add(in_cell("npc", {3, 0}, "", {{"opens", "bars"}}));
        EXPECT_EQ(hall.report().verdict, Verdict::winnable);
        EXPECT_THAT(lines_of(hall.report()), IsEmpty());
    }
}

TEST(CheckScripts, SomeoneWithAScriptedBehaviourMayStepAside) {
    ScriptedHall hall;
    hall.wall(8, in_cell("npc", {8, 2}, "", {{"behavior", "pace"}}));
    hall.write("scripts/behaviors/pace.lua", "return function() end");
    EXPECT_THAT(lines_of(hall.report()), IsEmpty());
}

TEST(CheckScripts, AChangeThatIsLostOnLeavingTheMap) {
    ScriptedHall hall;
    hall.add(in_cell("chest", {4, 0}, "box") + in_cell("gate", {6, 0}, "bars") +
             in_cell("switch", {8, 0}, "lever"));
    const std::string handler =
        "on('switch', 'box', function()\n  map.find('bars').on = true\nend)\n";
    const std::string script = hall.write("map.lua", handler);
    EXPECT_THAT(
        lines_of(hall.report()),
        ElementsAre(found_at(
            script, "bars",
            "warning: the game remembers what happened to 'box', but this change to 'bars'")));

    hall.write("map.lua",
               handler + "local bars = map.find('bars')\nbars.on = map.find('box').on\n");
    EXPECT_THAT(lines_of(hall.report()), IsEmpty());
    hall.write("map.lua", "on('switch', 'lever', function() map.find('bars'):remove() end)");
    EXPECT_THAT(lines_of(hall.report()), IsEmpty()) << "he can flip it again";
}

}  // namespace
}  // namespace lintel::test
