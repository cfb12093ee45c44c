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
        return check_with(write("lintel.toml", "[game]\nstart = \"map.tmx\"\n"));
    }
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
