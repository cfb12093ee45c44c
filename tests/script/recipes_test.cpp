// Plays each recipe of docs/recipes.md, just as the page has it.
#include "support/process.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

const std::string& recipes_page() {
    static const std::string page = read_file(LINTEL_SOURCE_DIR "/docs/recipes.md");
    return page;
}

/// The block of that language under a heading; empty if there is none.
std::string block_of(const std::string& heading, const std::string& language) {
    const std::size_t start = recipes_page().find("## " + heading + "\n");
    const std::string section =
        recipes_page().substr(start, recipes_page().find("\n## ", start) - start);
    const std::size_t opening = section.find("```" + language + "\n");
    if (opening == std::string::npos) return "";
    const std::size_t first = section.find('\n', opening) + 1;
    return section.substr(first, section.find("```", first) - first);
}

class Recipe : public Scripted {
public:
    explicit Recipe(const std::string& heading, const std::string& objects = "")
        : Scripted(objects,
                   "text.markup = true\nhero.items = ['sword']\n" + block_of(heading, "toml")) {
        const std::string script = block_of(heading, "lua");
        EXPECT_LE(std::count(script.begin(), script.end(), '\n'), 25) << heading;
        with_cave(*this).with("scripts/game.lua", script);
    }

    /// Runs a Lua test of the game, and returns what is wrong.
    std::string faults_in(const std::string& test) {
        with("tests/recipe.lua", test);
        const Outcome outcome = lintel({"test", save("")});
        return outcome.status == 0 ? outcome.err : outcome.out + outcome.err;
    }
};

TEST(Recipes, AreAllPlayedHere) {
    const auto lines = split(recipes_page(), "\n");
    EXPECT_EQ(
        std::ranges::count_if(lines, [](std::string_view line) { return line.starts_with("## "); }),
        11);
}

TEST(Recipes, RunButton) {
    EXPECT_EQ(Recipe("A run button").faults_in(R"(
        press("run:1 run+right:10") expect(hero.x, 100)
        press("none:1 left:20") expect(hero.x, 80)
        press("run+up:24 none:40") expect(map.name, "cave.tmx") expect(hero.speed, 1))"),
              "");
}

TEST(Recipes, Armour) {
    EXPECT_EQ(Recipe("Armour", point("enemy", "", 110, 64, {{"damage", "4"}})).faults_in(R"(
        press("right:20 none:60") expect(hero.health, 8)
        items.give("mail") press("right:25") expect(hero.health, 6))"),
              "");
}

TEST(Recipes, WeakPoint) {
    EXPECT_EQ(Recipe("A weak point",
                     point("enemy", "beetle", 80, 90, {{"health", "9"}, {"facing", "up"}}))
                  .faults_in(R"(
        local beetle = map.find("beetle")
        press("attack:1 none:30") expect(beetle.health, 9)
        beetle.facing = "down" press("attack:1 none:30") expect(beetle.health, 5))"),
              "");
}

TEST(Recipes, DodgeRoll) {
    EXPECT_EQ(Recipe("A dodge roll", point("enemy", "", 100, 64)).faults_in(R"(
        press("right:1 roll:5") expect(hero.state, "rolling")
        press("none:1 roll:1 none:40") expect({ hero.x, hero.health, hero.rotation, hero.state }, { 121, 12, 0, "walking" }))"),
              "");
}

TEST(Recipes, Follower) {
    EXPECT_EQ(Recipe("A follower", point("npc", "dog", 80, 78)).faults_in(R"(
        press("action:1") finish_scene() press("up:40 none:40")
        expect(map.name, "cave.tmx") expect(map.find("dog"):distance(hero) < 30, true))"),
              "");
}

TEST(Recipes, Shop) {
    EXPECT_EQ(Recipe("A shop", point("npc", "shopkeeper", 80, 78)).faults_in(R"(
        items.give("coin", 25)
        press("action:1") finish_scene() expect(items.count("coin"), 25)
        press("action:1 none:1 down:1") finish_scene() expect({ items.count("coin"), items.count("bomb") }, { 5, 3 })
        press("action:1 none:1 down:1 none:1 action:1 none:1") expect(text(), "You are short of coins."))"),
              "");
}

TEST(Recipes, DayAndNight) {
    Recipe recipe("Day and night");
    Game game = recipe.open("flags.hour = 17");
    EXPECT_EQ(screenshot(game).at(200, 100), Arena::ground_colour);
    hold(game, "none:425");
    const Pixel night = screenshot(game).at(200, 100);
    EXPECT_GT(channel(night, 2), 2 * channel(night, 0));
}

TEST(Recipes, Rain) {
    Recipe recipe("Rain");
    Game game = recipe.open("");
    hold(game, "none:40");
    const Image shown = screenshot(game);
    int drops = 0;
    for (int y = 90; y < 180; ++y) {
        for (int x = 160; x < 320; ++x) drops += channel(shown.at(x, y), 2) > 120 ? 1 : 0;
    }
    EXPECT_THAT(drops, testing::AllOf(testing::Gt(20), testing::Lt(1000)));
}

TEST(Recipes, QuestLog) {
    EXPECT_EQ(Recipe("A quest log", point("npc", "farmer", 80, 78)).faults_in(R"(
        press("action:1") finish_scene() go("cave.tmx#entry")
        expect(flags.quests, { ["Find the lost hen"] = "Open" })
        press("log:1 right:10") expect(hero.x, 64)
        press("attack:1 none:1 right:10") expect(hero.x, 74))"),
              "");
}

TEST(Recipes, NameEntry) {
    EXPECT_EQ(Recipe("Name entry", point("npc", "clerk", 80, 78)).faults_in(R"(
        press("action:1 none:2 text={pause}:1 none:1 pause:1 none:2") expect(text(), "Welcome, {pause}!"))"),
              "");
}

TEST(Recipes, DungeonMap) {
    Recipe recipe("A dungeon map", box("solid", {96, 48, 112, 64}));
    const std::string shot = recipe.files().path("map.png");
    ASSERT_EQ(lintel({"run", recipe.save(""), "--keys", "map:1 none:5", "--screenshot", shot}).err,
              "");
    const Image shown = read_image(shot);
    EXPECT_EQ(shown.at(160, 89), rgba(0xe4, 0x3b, 0x44));
    EXPECT_EQ(shown.at(164, 88), rgba(0x3a, 0x44, 0x66));
    EXPECT_EQ(shown.at(170, 100), rgba(0xc0, 0xcb, 0xdc));
}

}  // namespace
}  // namespace lintel::test
