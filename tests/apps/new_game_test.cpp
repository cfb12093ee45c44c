#include <nlohmann/json.hpp>
#include <set>
#include "import/load.hpp"
#include "save/slots.hpp"
#include "schema/classes.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

std::string id_of_new_game(const std::string& name) {
    const Scratch files;
    EXPECT_EQ(lintel({"new", files.path(name)}).status, 0);
    Warnings warnings;
    const Content content = load_game(files.path(name), {}, warnings).value();
    EXPECT_EQ(content.title, name);
    EXPECT_EQ(file_name_for(content.save_name), content.save_name);
    return content.save_name;
}

TEST(NewGame, HasAnIdOfItsOwnThatCanNameAFolder) {
    using testing::MatchesRegex;
    EXPECT_NE(id_of_new_game("my-game"), id_of_new_game("my-game"));
    EXPECT_THAT(id_of_new_game("My Game"), MatchesRegex("my-game-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game(is_windows ? "'A' tale; 2" : "\"A\" tale: 2"),
                MatchesRegex("a-tale-2-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game("冒険"), MatchesRegex("game-[0-9a-f]{12}"));
    EXPECT_THAT(id_of_new_game(std::string(200, 'x')), MatchesRegex("x{32}-[0-9a-f]{12}"));
}

TEST(NewGame, IsNotMisledByAFolderThatIsYetToBeMade) {
    const Scratch files;
    const std::string settings = files.write("game/lintel.toml", "mine");
    EXPECT_THAT(lintel({"new", files.path("game/missing/..")}).err, HasSubstr("is not empty"));
    EXPECT_EQ(read_file(settings), "mine");
}

TEST(NewGame, PrintsACommandThatAShellTakes) {
    const Scratch files;
    EXPECT_THAT(lintel({"new", files.path("Jo's game")}).out,
                HasSubstr(is_windows ? R"(/Jo's game"`)" : R"(/Jo'\''s game'`)"));
}

TEST(NewGame, ItsTiledProjectShowsOnlyDefaultsThatAreInForce) {
    const auto types = nlohmann::json::parse(
        read_file(LINTEL_SOURCE_DIR "/assets/starter/game.tiled-project"))["propertyTypes"];
    std::map<std::string, nlohmann::json> by_name;
    for (const auto& type : types)
        EXPECT_TRUE(by_name.emplace(type["name"].get<std::string>(), type).second);
    for (const ObjectClass& type : class_table) {
        for (const auto& member : by_name.at(std::string(type.name))["members"]) {
            if (!member.contains("propertyType")) continue;
            // Tiled shows an enum's first value in place of one that it lacks.
            const auto& values = by_name.at(member["propertyType"])["values"];
            EXPECT_EQ(std::count(values.begin(), values.end(), member["value"]), 1) << member;
            EXPECT_TRUE(member["name"] != "behavior" && member["name"] != "terrain") << member;
        }
    }
}

TEST(NewGame, ForLdtkIsTheSameGameAndHasNoFaults) {
    const Scratch files;
    const std::string game = files.path("game");
    EXPECT_THAT(lintel({"new", game, "--editor", "ldtk"}).out, HasSubstr("game.ldtk in LDtk"));
    EXPECT_FALSE(std::filesystem::exists(files.path("game/game.tiled-project")));
    const Outcome checked = lintel({"check", game});
    EXPECT_EQ(checked.out, "");
    EXPECT_THAT(checked.err, HasSubstr("0 errors, 0 warnings; the game can be won"));
    EXPECT_EQ(lintel({"test", game}).status, 0);

    std::string keys;
    const std::string tour = read_file(LINTEL_SOURCE_DIR "/examples/starter.tour.txt");
    for (const std::string_view line : split(tour, "\n")) {
        if (line.starts_with("keys ")) keys += line.substr(line.find(' '));
    }
    const auto hero_after_tour = [&](const std::string& folder) {
        return nlohmann::json::parse(lintel({"run", folder, "--keys", keys}).out).at("hero");
    };
    EXPECT_EQ(hero_after_tour(game), hero_after_tour(LINTEL_SOURCE_DIR "/assets/starter"));
    EXPECT_EQ(lintel({"new", files.path("other"), "--editor", "paint"}).status, 2);
}

/// Adds every uid within `value` to `uids`, and expects that none is there yet.
void collect_ldtk_uids(const nlohmann::json& value, std::set<int>& uids) {
    if (!value.is_structured()) return;
    if (value.contains("uid")) {
        EXPECT_TRUE(uids.insert(value["uid"].get<int>()).second) << value["uid"];
    }
    for (const auto& member : value) collect_ldtk_uids(member, uids);
}

TEST(NewGame, ForLdtkDefinesEveryClassOfObject) {
    const Scratch files;
    lintel({"new", files.path("game"), "--editor", "ldtk"});
    const auto project = nlohmann::json::parse(read_file(files.path("game/game.ldtk")));
    std::set<std::string> entities;
    for (const auto& entity : project["defs"]["entities"])
        entities.insert(entity["identifier"].get<std::string>());
    for (const ObjectClass& type : class_table)
        EXPECT_EQ(entities.contains(std::string(type.name)), type.is_in("objects")) << type.name;
    std::set<int> uids;
    collect_ldtk_uids(project, uids);
    EXPECT_LT(*uids.rbegin(), project["nextUid"].get<int>());
}

}  // namespace
}  // namespace lintel::test
