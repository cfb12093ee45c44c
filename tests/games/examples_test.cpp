#include "support/examples.hpp"
#include <fmt/format.h>
#include <set>
#include "apps/common/play/key_script.hpp"
#include "core/text.hpp"
#include "schema/classes.hpp"
#include "support/arena.hpp"
#include "support/process.hpp"
#include "support/scripted.hpp"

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
    const bool is_hero = who == "hero" || who == "hero2";
    if (!is_hero && !has_actor(game, who)) return fmt::format("expect {} gone", who);
    if (words[2].find('=') == std::string_view::npos) return fmt::format("expect {} present", who);
    const ActorInfo actor =
        is_hero ? game.heroes().at(who == "hero" ? 0 : 1) : actor_named(game, who);
    std::string line = fmt::format("expect {}", who);
    for (std::size_t at = 2; at < words.size(); ++at) {
        const std::string_view field = words[at].substr(0, words[at].find('='));
        line += fmt::format(" {}={}", field, field_of(actor, field));
    }
    return line;
}

/// examples/README.md describes the lines.
void take_tour(const fs::path& folder, const fs::path& tour) {
    Game game = open_game(folder.generic_string());
    const std::string text = read_file(tour);
    int expectations = 0;
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> words = split(line, " ");
        if (words.empty() || words[0].starts_with('#')) continue;
        if (words[0] == "keys") {
            hold_together(Session::of(game), line.substr(line.find(' ')));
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
    const std::string index = read_file(examples_folder + "README.md");
    ASSERT_THAT(example_games(), Not(IsEmpty()));
    for (const std::string& game : example_games()) {
        take_tour(game, game + "/tour.txt");
        EXPECT_THAT(index, HasSubstr(fs::path(game).filename().string()));
    }
}

TEST(Examples, TheOneForTwoCannotBeWonAlone) {
    const std::string game = examples_folder + "together";
    const Outcome alone = lintel({"check", game});
    EXPECT_EQ(alone.status, 1);
    EXPECT_THAT(alone.out, HasSubstr("give --players"));
    const Outcome both = lintel({"check", game, "--players", "2"});
    EXPECT_EQ(both.status, 0) << both.out;
    EXPECT_THAT(both.err, HasSubstr("the game can be won"));
}

TEST(NewGame, IsNamedForItsFolderAndPlaysToItsPrize) {
    const Scratch scratch;
    const std::string title = is_windows ? "Tale 'é'" : "Tale \"é\"";
    const std::string folder = scratch.path("deep/" + title);
    const Outcome outcome = lintel({"new", folder + "/"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("lintel play"));
    EXPECT_EQ(open_game(folder).title(), title);
    take_tour(folder, examples_folder + "starter.tour.txt");

    // The defaults of its Tiled classes change nothing.
    fs::remove(fs::path(folder) / "game.tiled-project");
    take_tour(folder, examples_folder + "starter.tour.txt");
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

// Reference.IsUpToDateWithTheSchema sees that it lists them all.
TEST(NewGame, TheDefaultsOfItsTiledProjectChangeNothing) {
    std::string objects;
    for (const ObjectClass& type : class_table) {
        if (type.role == ObjectKind::actor) objects += point(std::string(type.name), "", 40, 40);
    }
    Scripted game(objects);
    const std::string folder = game.save("");
    const Outcome without = lintel({"run", folder, "--ticks", "90", "--actors"});
    game.with("game.tiled-project",
              read_file(LINTEL_SOURCE_DIR "/assets/starter/game.tiled-project"));
    const Outcome with = lintel({"run", folder, "--ticks", "90", "--actors"});
    EXPECT_EQ(with.err, "");
    EXPECT_EQ(with.out, without.out);
    EXPECT_EQ(game.run("print(map.find('enemy').properties.reload)"), "90");
}

}  // namespace
}  // namespace lintel::test
