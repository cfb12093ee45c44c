#include <climits>
#include <cmath>

#include "content/pack/pack.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

std::string pet_at(int x, int y, const std::string& behavior = "mine") {
    return point("npc", "pet", x, y, {{"behavior", behavior}});
}

Game open_with(Scripted& scripted, const CustomBehavior& behavior, std::string_view script = "",
               const std::string& load = "") {
    GameOptions options = scripted.options();
    options.behaviors["mine"] = behavior;
    options.load = load;
    return open_game(scripted.save(script), options);
}

void go_right(Puppet& puppet) {
    puppet.walk(Facing::right, 1);
}

void roam(Puppet& puppet) {
    puppet.walk(static_cast<Facing>(puppet.random(0, 3)), puppet.clock() % 5 * 0.75);
}

TEST(CustomBehavior, SeesItsActorTheHeroAndTheClock) {
    Scripted scripted(pet_at(160, 96));
    std::vector<std::string> seen;
    Game game = open_with(scripted, [&](Puppet& puppet) {
        seen.push_back(fmt::format("{} {} {} {}", puppet.clock(), puppet.self().name,
                                   puppet.self().x, puppet.hero().x));
        puppet.face(Facing::left);
    });
    EXPECT_EQ(warnings_of(game), "");
    hold(game, "right:2");
    EXPECT_THAT(seen, ElementsAre("1 pet 160 81", "2 pet 160 82"));
    EXPECT_EQ(actor_named(game, "pet").facing, Facing::left);
}

TEST(CustomBehavior, WalksByFractionsUntilAWallStopsIt) {
    Scripted scripted(pet_at(160, 96) + box("solid", {173, 0, 200, 200}));
    std::string steps;
    Game game = open_with(
        scripted, [&](Puppet& puppet) { steps += puppet.walk(Facing::right, 0.5) ? '.' : 'x'; });
    hold(game, "none:4");
    EXPECT_EQ(actor_named(game, "pet").x, 162);
    hold(game, "none:40");
    EXPECT_EQ(actor_named(game, "pet").x, 165);
    EXPECT_THAT(steps, testing::StartsWith("...........x.x"));
}

TEST(CustomBehavior, PlaysAsTheSameBehaviourInLuaDoes) {
    Scripted scripted(pet_at(160, 96));
    scripted.with("scripts/behaviors/mine.lua",
                  "return function(self) self:move(0, hero.x % 4 / 4) end");
    Game lua = scripted.open("");
    Game native = open_with(
        scripted, [](Puppet& puppet) { puppet.walk(Facing::down, puppet.hero().x % 4 / 4.0); });
    hold(lua, "left:60");
    hold(native, "left:60");
    EXPECT_EQ(brief(lua.fault()), "");
    EXPECT_GT(actor_named(native, "pet").y, 110);
    EXPECT_EQ(native.hash(), lua.hash());
}

TEST(CustomBehavior, TakesThePlaceOfALuaFileOfItsNameInAnyLetterCase) {
    Scripted scripted(pet_at(160, 96, "MINE"));
    scripted.with("scripts/behaviors/mine.lua", "error('the file ran')");
    Game game = open_game(scripted.save(""), {.behaviors = {{"Mine", go_right}}});
    hold(game, "none:5");
    EXPECT_EQ(brief(game.fault()), "");
    EXPECT_EQ(actor_named(game, "pet").x, 165);
}

TEST(CustomBehavior, CanBeGivenAndTakenByScripts) {
    Scripted scripted(pet_at(160, 96, "stand"));
    Game game = open_with(scripted, go_right, R"(
        map.spawn({ class = "npc", name = "twin", x = 160, y = 160, behavior = "mine" })
        map.find("pet"):behave("mine")
        wait(5)
        map.find("pet"):behave("stand"))");
    hold(game, "none:20");
    EXPECT_EQ(brief(game.fault()), "");
    EXPECT_EQ(actor_named(game, "twin").x, 180);
    EXPECT_EQ(actor_named(game, "pet").x, 164);
}

TEST(CustomBehavior, RestsWhileATextHoldsPlayStill) {
    Scripted scripted(pet_at(160, 96) + point("sign", "", 80, 76, {{"says", "Hush."}}));
    Game game = open_with(scripted, go_right);
    hold(game, "action:1");
    const int x = actor_named(game, "pet").x;
    hold(game, "none:20");
    EXPECT_EQ(actor_named(game, "pet").x, x);
    hold(game, "action:1 none:5");
    EXPECT_EQ(actor_named(game, "pet").x, x + 5);
}

TEST(CustomBehavior, RepeatsAndResumesFromASaveToTheTick) {
    Scripted scripted(pet_at(160, 96));
    Game first = open_with(scripted, roam);
    Game second = open_with(scripted, roam);
    hold(first, "down:50");
    hold(second, "down:50");
    EXPECT_NE(where(actor_named(first, "pet")), (Point{160, 96}));
    EXPECT_EQ(first.hash(), second.hash());

    ASSERT_TRUE(first.save("one"));
    Game resumed = open_with(scripted, roam, "", "one");
    EXPECT_EQ(warnings_of(resumed), "");
    hold(first, "right:50");
    hold(resumed, "right:50");
    EXPECT_EQ(resumed.hash(), first.hash());
}

TEST(CustomBehavior, RollsOverTheWholeRangeOfAnInt) {
    Scripted scripted(pet_at(160, 96));
    std::vector<int> rolls;
    Game game = open_with(scripted, [&](Puppet& puppet) {
        EXPECT_EQ(puppet.random(7, 7), 7);
        rolls.push_back(puppet.random(INT_MIN, INT_MAX));
    });
    hold(game, "none:30");
    EXPECT_THAT(rolls,
                AllOf(testing::Contains(testing::Lt(-1000)), testing::Contains(testing::Gt(1000))));
}

TEST(CustomBehavior, AnExceptionOrABadArgumentIsAFaultThatStopsTheGame) {
    const std::vector<std::pair<CustomBehavior, std::string>> cases{
        {[](Puppet&) { throw std::runtime_error("100% lost"); }, "100% lost"},
        {[](Puppet&) { throw 3; }, "no std::exception"},
        {[](Puppet& puppet) { puppet.walk(Facing::up, -1); }, "give 0 to 256"},
        {[](Puppet& puppet) { puppet.walk(Facing::up, 257); }, "give 0 to 256"},
        {[](Puppet& puppet) { puppet.walk(Facing::up, std::nan("")); }, "give 0 to 256"},
        {[](Puppet& puppet) { puppet.walk(Facing{4}, 1); }, "no facing"},
        {[](Puppet& puppet) { puppet.random(2, 1); }, "give the lower first"}};
    Scripted scripted(pet_at(160, 96));
    for (const auto& [behavior, cause] : cases) {
        Game game = open_with(scripted, behavior);
        hold(game, "right:5");
        EXPECT_THAT(brief(game.fault()),
                    AllOf(testing::StartsWith("map.tmx:"), HasSubstr("the C++ behaviour 'mine'"),
                          HasSubstr("'pet'"), HasSubstr(cause)));
        EXPECT_EQ(game.tick(), 1U);
        EXPECT_FALSE(game.draw().pixels.empty());
    }
}

TEST(CustomBehavior, ABadNameOrAnEmptyFunctionKeepsTheGameFromOpening) {
    const std::string map = LINTEL_SOURCE_DIR "/examples/custom_behavior/meadow.tmx";
    for (const char* name : {"", "two words", "a.b", "Chase"})
        EXPECT_THAT(error_of(map, {.behaviors = {{name, go_right}}}), HasSubstr("cannot name"));
    EXPECT_THAT(error_of(map, {.behaviors = {{"mine", nullptr}}}), HasSubstr("is empty"));
    EXPECT_THAT(error_of(map, {.behaviors = {{"Mine", go_right}, {"mine", roam}}}),
                HasSubstr("differ only in letter case"));
}

TEST(CustomBehavior, AMisspeltOneIsAWarningThatOffersIt) {
    Scripted scripted(pet_at(160, 96, "mime"));
    Game game = open_with(scripted, go_right);
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("mime"), HasSubstr("mine")));
}

TEST(CustomBehavior, WorksInAPackedGame) {
    Scripted scripted(pet_at(160, 96, "placed") + point("npc", "other", 160, 160));
    scripted.with("scripts/behaviors/placed.lua", "return function() end");
    Warnings warnings;
    const Content content =
        load_content(scripted.save("map.find('other'):behave('given')"), {}, warnings).value();
    const Scratch scratch;
    Game game = open_game(scratch.write(pack_file_name, write_pack(content).value()),
                          {.behaviors = {{"placed", go_right}, {"given", go_right}}});
    hold(game, "none:5");
    EXPECT_EQ(brief(game.fault()), "");
    EXPECT_EQ(actor_named(game, "pet").x, 165);
    EXPECT_EQ(actor_named(game, "other").x, 165);
}

}  // namespace
}  // namespace lintel::test
