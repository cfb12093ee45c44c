#include "import/tiled/reader.hpp"
#include "support/check.hpp"
#include "support/encodings.hpp"
#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

constexpr const char* project = R"({"propertyTypes": [
 {"name": "Way", "type": "enum", "storageType": "int", "values": ["down", "left", "right", "up"]},
 {"name": "Risks", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["fire", "ice", "rot"]},
 {"name": "Loot", "type": "class", "members": [{"name": "coins", "type": "int", "value": 1},
   {"name": "gems", "type": "int", "value": 2}, {"name": "risks", "propertyType": "Risks", "type": "int", "value": 0}]},
 {"name": "NPC", "type": "class", "members": [{"name": "health", "type": "int", "value": 9},
   {"name": "z", "type": "int", "value": 0}, {"name": "facing", "propertyType": "Way", "type": "int", "value": 1},
   {"name": "loot", "propertyType": "Loot", "type": "class", "value": {"gems": 7}}]},
 {"name": "Cliff", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]}]})";

doc::Properties properties_of_first_object(const std::string& map) {
    Warnings warnings;
    Sources sources(warnings);
    return std::get<doc::ObjectLayer>(tiled::read_map(sources, map, map).layers.at(0).body)
        .objects.at(0)
        .properties;
}

TEST(TiledProject, AClassGivesDefaultsThatAnyStatedValueOverrides) {
    Scene scene;
    scene.files().write("game.tiled-project", project);
    scene.objects(point("npc", "plain", 20, 20) +
                  R"(<object name="own" class="npc" x="60" y="20"><properties>
        <property name="health" value="3"/><property name="facing" type="int" propertytype="Way" value="3"/></properties></object>)");
    scene.objects(point("npc", "sunk", 99, 20), "Cellar", {{"z", "-1"}});
    const Game game = scene.open();
    EXPECT_EQ(actor_named(game, "plain").health, 9);
    EXPECT_EQ(actor_named(game, "plain").facing, Facing::left);
    EXPECT_EQ(actor_named(game, "own").health, 3);
    EXPECT_EQ(actor_named(game, "own").facing, Facing::up);
    EXPECT_EQ(actor_named(game, "sunk").z, -1);
}

TEST(TiledProject, ADefaultOfNotSolidTakesNoWallAway) {
    const auto stop_at = [](std::string_view inside_tile, const Props& own, const char* layer) {
        Scene scene;
        scene.files().write("a.tiled-project", replaced(replaced(project, "Cliff", "prop"),
                                                        R"("value": true)", R"("value": false)"));
        scene.objects(tile_object(scene.plain_tile(red, inside_tile), "", 64, 48, "prop", own),
                      layer);
        Game game = scene.open({.spawn = Spot{24, 46}});
        return hold(game, "right:80").x;
    };
    EXPECT_EQ(stop_at("", {}, "Things"), 104);
    EXPECT_EQ(stop_at(properties({{"solid", "true"}}), {}, "Things"), 59);
    EXPECT_EQ(stop_at(shapes(box("", {0, 0, 16, 16})), {}, "Things"), 59);
    EXPECT_EQ(stop_at("", {{"collides", "true"}}, "Things"), 59);
    EXPECT_EQ(stop_at("", {}, "Collision"), 59);
}

TEST(TiledProject, TilesAndLayersHaveClassesToo) {
    Scene scene;
    scene.files().write("game.tiled-project", project);
    const Gid first =
        scene.sheet(Image({32, 16}, green), {16, 16}, R"(<tile id="1" type="Cliff"/>)");
    scene.layer("A", {{4, 2, first + 1}, {3, 2, first}})
        .layer("B", {{0, 2, first}}, {}, R"(class="Cliff")");
    Game game = scene.open({.spawn = Spot{40, 46}});
    EXPECT_EQ(hold(game, "right:60").x, 59);
    EXPECT_EQ(hold(game, "left:60").x, 21);
}

TEST(TiledProject, ClassAndListValuesKeepTheirPartsInXmlAndJson) {
    const Scratch files;
    files.write("game.tiled-project", project);
    const std::string xml = files.write(
        "maps/a.tmx",
        R"(<map width="2" height="2" tilewidth="16" tileheight="16"><objectgroup><object type="npc"><properties>
        <property name="bag" type="class" propertytype="Loot"><properties><property name="risks" type="int" propertytype="Risks" value="5"/></properties></property>
        <property name="path" type="list"><item type="int" propertytype="Way" value="2"/><item type="list"><item value="deep"/></item></property>
        </properties></object></objectgroup></map>)");
    const std::string json = files.write(
        "maps/a.tmj",
        R"({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup",
        "objects": [{"type": "npc", "properties": [{"name": "bag", "type": "class", "propertytype": "Loot", "value": {"risks": 5}},
        {"name": "path", "type": "list", "value": [{"type": "int", "propertytype": "Way", "value": 2}, {"type": "list", "value": [{"value": "deep"}]}]}]}]}]})");
    for (const std::string& map : {xml, json}) {
        const doc::Properties found = properties_of_first_object(map);
        const doc::Properties& bag = found.find("bag")->parts->members;
        EXPECT_EQ(bag.find("risks")->value, "fire,rot");
        EXPECT_EQ(bag.find("gems")->value, "2");
        const doc::Properties& loot = found.find("loot")->parts->members;
        EXPECT_EQ(loot.find("gems")->value, "7");
        EXPECT_EQ(loot.find("coins")->value, "1");
        const std::vector<doc::Property>& path = found.find("path")->parts->items;
        EXPECT_EQ(path.at(0).value, "right");
        EXPECT_EQ(path.at(1).parts->items.at(0).value, "deep");
    }
}

TEST(TiledProject, AnOlderObjectTypesFileGivesDefaults) {
    Scene scene;
    scene.objects(point("npc", "guard", 20, 20));
    scene.files().write(
        "types.xml",
        R"(<objecttypes><objecttype name="npc"><property name="health" type="int" default="6"/></objecttype></objecttypes>)");
    scene.files().write(
        "types.json",
        R"([{"name": "npc", "properties": [{"name": "health", "type": "int", "value": 6}]}])");
    for (const char* types : {"types.xml", "types.json"}) {
        scene.files().write("game.tiled-project",
                            fmt::format(R"({{"objectTypesFile": "{}"}})", types));
        EXPECT_EQ(actor_named(scene.open(), "guard").health, 6) << types;
    }
}

TEST(TiledProject, AClassThatHoldsItselfIsAnError) {
    Scene scene;
    scene.files().write("game.tiled-project",
                        replaced(project, R"("coins", "type": "int")",
                                 R"("owner", "propertyType": "NPC", "type": "class")"));
    EXPECT_THAT(error_of(scene.objects(point("npc", "", 20, 20)).save()),
                HasSubstr("game.tiled-project:6: error: class 'NPC' holds itself in a cycle"));
}

TEST(TiledProject, AListWhereOneValueBelongsGetsAWarning) {
    Scene scene;
    Game game =
        scene
            .objects(
                R"(<object type="npc" x="20" y="20"><properties><property name="health" type="list"><item value="1"/></property></properties></object>)")
            .open();
    EXPECT_THAT(warnings_of(game),
                HasSubstr("property 'health' is '[...]', so its default is used"));
}

TEST(TiledProject, TypesWhoseNamesDifferInLetterCaseAreApart) {
    Scene scene;
    scene.files().write("game.tiled-project", R"({"propertyTypes": [
     {"name": "Enemy", "type": "enum", "storageType": "int", "values": ["left", "up"]},
     {"name": "Npc", "type": "class", "members": [{"name": "health", "type": "int", "value": 1}]},
     {"name": "npc", "type": "class", "members": [{"name": "health", "type": "int", "value": 7}]},
     {"name": "enemy", "type": "class", "members": [{"name": "health", "type": "int", "value": 9},
       {"name": "facing", "propertyType": "Enemy", "type": "int", "value": 1}]}]})");
    scene.objects(point("enemy", "rat", 20, 20) + point("npc", "small", 60, 20) +
                  point("Npc", "capital", 99, 20));
    const Game game = scene.open();
    EXPECT_EQ(actor_named(game, "rat").health, 9);
    EXPECT_EQ(actor_named(game, "rat").facing, Facing::up);
    EXPECT_EQ(actor_named(game, "small").health, 7);
    EXPECT_EQ(actor_named(game, "capital").health, 1);
}

TEST(TiledProject, AnEmptyListIsNoValueButAScriptsOwnStaysAList) {
    Scripted game;
    game.with("game.tiled-project", R"({"propertyTypes": [{"name": "enemy", "type": "class",
        "members": [{"name": "target", "type": "list", "value": []}]}]})");
    game.arena.scene.objects(R"(<object name="rat" type="enemy" x="20" y="20"><properties>
        <property name="path" type="list"/><property name="Behavior" type="list"/>
        <property name="drops" type="list"/><property name="moods" type="list"/></properties></object>)");
    EXPECT_EQ(lintel({"run", game.save(""), "--ticks", "1"}).err, "");
    EXPECT_EQ(game.run("print(#map.find('rat').properties.moods)", "none:1"), "0");
}

TEST(TiledProject, AValueOfAnEnumThatTheProjectLacksIsReadAsText) {
    Scene scene;
    scene.files().write("game.tiled-project",
                        read_file(LINTEL_SOURCE_DIR "/assets/starter/game.tiled-project"));
    Game game = scene
                    .objects(R"(<object name="rat" type="enemy" x="20" y="20"><properties>
        <property name="behavior" propertytype="behavior" value="march,shoot"/>
        <property name="z" type="int" value="0"/></properties></object>)")
                    .open();
    hold(game, "none:9");
    EXPECT_GT(actor_named(game, "rat").y, 20);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(TiledProject, ScriptsSeeAStatedValueBeforeADefaultToo) {
    Scripted game;
    game.with("game.tiled-project", project);
    game.arena.scene.objects(point("npc", "stout", 20, 20), "Guards", {{"health", "20"}});
    EXPECT_EQ(game.run("print(map.find('stout').properties.health)", "none:1"), "20");
}

}  // namespace
}  // namespace lintel::test
