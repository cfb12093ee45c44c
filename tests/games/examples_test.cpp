#include "support/examples.hpp"
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>
#include "core/text.hpp"
#include "support/arena.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

std::string field_of(const ActorInfo& actor, std::string_view field) {
    const std::map<std::string_view, int> numbers{{"x", actor.x},
                                                  {"y", actor.y},
                                                  {"z", actor.z},
                                                  {"altitude", actor.altitude},
                                                  {"health", actor.health}};
    return field == "facing" ? std::string(name_of(actor.facing))
                             : std::to_string(numbers.at(field));
}

/// The expectation as it would have to be written to hold.
std::string what_holds(Game& game, const std::vector<std::string_view>& words) {
    const std::string_view who = words.at(1);
    if (who.starts_with("map=")) return "expect map=" + game.map();
    if (who.starts_with("camera="))
        return fmt::format("expect camera={},{}", game.camera().x, game.camera().y);
    if (words.at(2) == "before") {
        const std::vector<std::string> drawn = drawn_names(game);
        const auto later = std::find(drawn.begin(), drawn.end(), words.at(3));
        const bool holds = later != drawn.end() && std::find(drawn.begin(), later, who) != later;
        return fmt::format("expect {} {} {}", who, holds ? "before" : "not before", words[3]);
    }
    if (who != "hero" && !has_actor(game, who)) return fmt::format("expect {} gone", who);
    if (words[2].find('=') == std::string_view::npos) return fmt::format("expect {} present", who);
    const ActorInfo actor = who == "hero" ? game.hero() : actor_named(game, who);
    std::string line = fmt::format("expect {}", who);
    for (std::size_t at = 2; at < words.size(); ++at) {
        const std::string_view field = words[at].substr(0, words[at].find('='));
        line += fmt::format(" {}={}", field, field_of(actor, field));
    }
    return line;
}

/// examples/README.md describes the lines.
void take_tour(const fs::path& folder, const fs::path& tour) {
    Game game = open_game(folder);
    const std::string text = read_file(tour);
    int expectations = 0;
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> words = split(line, " ");
        if (words.empty() || words[0].starts_with('#')) continue;
        if (words[0] == "keys") {
            hold(game, line.substr(line.find(' ')));
        } else {
            ASSERT_EQ(what_holds(game, words), fmt::format("{}", fmt::join(words, " ")))
                << tour << " at tick " << game.tick();
            ++expectations;
        }
        game.draw();
    }
    EXPECT_GT(expectations, 0) << tour;
    EXPECT_EQ(warnings_of(game), "") << tour;
}

TEST(Examples, EachPlaysItsTour) {
    const std::string index = read_file(examples_folder / "README.md");
    ASSERT_THAT(example_games(), Not(IsEmpty()));
    for (const fs::path& game : example_games()) {
        take_tour(game, game / "tour.txt");
        EXPECT_THAT(index, HasSubstr(game.filename().string()));
    }
}

TEST(NewGame, IsNamedForItsFolderAndPlaysToItsPrize) {
    const Scratch scratch;
    const std::string folder = scratch.path("deep/Tale \"é\"");
    const Outcome outcome = lintel({"new", folder + "/"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("lintel play"));
    EXPECT_EQ(open_game(folder).title(), "Tale \"é\"");
    take_tour(folder, examples_folder / "starter.tour.txt");

    // The defaults of its Tiled classes change nothing.
    fs::remove(fs::path(folder) / "game.tiled-project");
    take_tour(folder, examples_folder / "starter.tour.txt");
}

TEST(NewGame, LeavesAFolderWithFilesInItAlone) {
    const Scratch scratch;
    const std::string notes = scratch.write("game/lintel.toml", "mine");
    for (const std::string& path : {scratch.path("game"), notes, notes + "/inner"}) {
        const Outcome outcome = lintel({"new", path});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("error: "));
    }
    EXPECT_EQ(read_file(notes), "mine");
    EXPECT_EQ(lintel({"new"}).status, 2);
}

/// What is written in quotes after any of `calls`, in the sources that give maps their meaning.
std::set<std::string> names_after(const std::vector<std::string>& calls) {
    std::set<std::string> names;
    const fs::path cooks = LINTEL_SOURCE_DIR "/src/import/cook";
    for (const fs::path& file : names_in(cooks)) {
        const std::string text = read_file(cooks / file);
        for (const std::string& call : calls) {
            for (auto at = text.find(call + '"'); at != std::string::npos;
                 at = text.find(call + '"', at + 1)) {
                const std::size_t start = at + call.size() + 1;
                names.insert(text.substr(start, text.find('"', start) - start));
            }
        }
    }
    return names;
}

TEST(NewGame, ItsTiledProjectOffersEveryClassAndProperty) {
    std::set<std::string> classes;
    std::set<std::string> members{"collides",
                                  "entityiid"};  // Another spelling of solid, and LDtk's own.
    const auto project =
        nlohmann::json::parse(read_file(LINTEL_SOURCE_DIR "/assets/starter/game.tiled-project"));
    for (const auto& type : project["propertyTypes"]) {
        if (type["type"] != "class") continue;
        classes.insert(type["name"].get<std::string>());
        for (const auto& member : type["members"])
            members.insert(member["name"].get<std::string>());
    }
    const auto read = names_after(
        {"find(", "flag(", "number(", "speed(", "share(", "tile(", "loot(", "set_of(", ">("});
    EXPECT_GT(read.size(), 35);
    EXPECT_THAT(read, testing::IsSubsetOf(members));
    EXPECT_THAT(classes,
                testing::IsSupersetOf({"hero",   "npc",   "enemy",    "solid",  "prop",   "part",
                                       "stairs", "ledge", "door",     "room",   "pot",    "bush",
                                       "rock",   "block", "chest",    "sign",   "switch", "plate",
                                       "gate",   "lock",  "platform", "pickup", "key"}));
}

}  // namespace
}  // namespace lintel::test
