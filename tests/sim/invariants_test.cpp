#include <fmt/format.h>

#include <cstdlib>

#include "sim/state_hash.hpp"
#include "support/check.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

std::string first_overlap(const World& world, const RandomScene& model) {
    for (const Actor& actor : world.actors) {
        const std::string& name = world.map().label(actor.name).name;
        const Rect body = actor.body();
        if (!world.map().bounds.contains(body)) return name + " is off the map";
        for (const Rect wall : model.walls.at(actor.z)) {
            if (wall.overlaps(body)) return name + " is in a wall";
        }
        for (const Actor& other : world.actors) {
            if (other.id != actor.id && actor.solid && other.solid && actor.z == other.z &&
                other.body().overlaps(body)) {
                return name + " is in " + world.map().label(other.name).name;
            }
        }
    }
    return "";
}

TEST(Invariants, BodiesNeverOverlapWallsOrEachOther) {
    for_each_seed(30, [](Random& random) {
        const RandomScene model(random);
        const double speed = random.percent(50) ? 1 : random.between(1, 160) / 8.0;
        // He may overlap someone only by squeezing past, which takes too long here.
        Session session = open_session(
            model.scene.save(),
            {.settings = {fmt::format("rules.speed={}", speed), "rules.push.insist=9999"}});
        RandomPlayer player(random);
        for (int tick = 0; tick < 400; ++tick) {
            ASSERT_EQ(first_overlap(session.world(), model), "") << "at tick " << tick;
            session.step(player.next());
        }
    });
}

// Every build runs this with the same number, so they all agree. It changes only with the rules.
TEST(Determinism, RandomPlayGivesThePinnedHash) {
    std::uint64_t digest = 0;
    for_each_seed(12, [&](Random& random) {
        Game game = RandomScene(random).scene.open();
        RandomPlayer player(random);
        for (int tick = 0; tick < 600; ++tick) {
            game.step(player.next());
            digest = digest * 31 + game.hash();
        }
    });
    EXPECT_EQ(fmt::format("{:016x}", digest), "89a0aa2f71f5f8da");
}

// Unlike the hash, this holds whatever state the engine comes to keep. It must never change.
TEST(Determinism, ClassicWalkingGivesThePinnedPositions) {
    std::uint64_t digest = 0;
    for_each_seed(12, [&](Random& random) {
        const double speed = random.percent(50) ? 1 : random.between(1, 40) / 8.0;
        Game game =
            RandomScene(random).scene.open({.settings = {fmt::format("rules.speed={}", speed)}});
        RandomPlayer player(random);
        for (int tick = 0; tick < 600; ++tick) {
            game.step(player.next());
            std::vector<ActorInfo> actors = game.actors();
            actors.push_back(game.hero());
            for (const ActorInfo& actor : actors) {
                for (const int field : {actor.x, actor.y, actor.z, static_cast<int>(actor.facing)})
                    digest = digest * 31 + field;
            }
        }
    });
    EXPECT_EQ(fmt::format("{:016x}", digest), "efe3e5890fa0d273");
}

TEST(Determinism, AnotherBuildPrintsTheSameTraceAndDrawsTheSamePixels) {
    const char* other = std::getenv("LINTEL_OTHER_BUILD");
    if (other == nullptr) GTEST_SKIP() << "LINTEL_OTHER_BUILD does not name a second program";
    for_each_seed(10, [&](Random& random) {
        const RandomScene model(random);
        std::string keys;
        for (const char* held :
             {"right", "right+up", "down", "left+down", "none", "left+right", "up"}) {
            keys += fmt::format("{}:{} ", held, random.between(1, 80));
        }
        const std::string picture = model.scene.files().path("end.png");
        Command command{LINTEL_PROGRAM, "run",      model.scene.save(), "--keys",       keys,
                        "--trace",      "--actors", "--draw-list",      "--screenshot", picture};
        const Outcome ours = run(command);
        const Image our_picture = read_image(picture);
        command[0] = other;
        EXPECT_EQ(ours.status, 0);
        EXPECT_TRUE(run(command).out == ours.out);
        EXPECT_EQ(read_image(picture), our_picture);
    });
}

TEST(Determinism, ACopyOfTheWorldPlaysOnTheSame) {
    for_each_seed(5, [](Random& random) {
        Session session = open_session(RandomScene(random).scene.save());
        const auto play_on = [&] {
            Random keys(7);
            RandomPlayer player(keys);
            for (int tick = 0; tick < 200; ++tick) session.step(player.next());
            return hash_of(session.world());
        };
        play_on();
        const World saved = session.world();
        const std::uint64_t first = play_on();
        session.world() = saved;
        EXPECT_EQ(play_on(), first);
    });
}

TEST(Determinism, TheHashSeesHiddenStateButNotDrawing) {
    Scene scene;
    scene.objects(point("hero", "", 80, 64));
    const auto hash_after = [&](const char* script, const GameOptions& options = {}) {
        Game game = scene.open(options);
        hold(game, script);
        if (options.view) game.draw({.overlay = true});
        return game.hash();
    };
    EXPECT_EQ(hash_after("right:9"), hash_after("right:9", {.view = Size{64, 64}}));
    EXPECT_NE(hash_after("right:9"), hash_after("right:8 none:1"));
    EXPECT_NE(hash_after("right:1", {.settings = {"rules.speed=0.25"}}),
              hash_after("right:1", {.settings = {"rules.speed=0.5"}}));
}

}  // namespace
}  // namespace lintel::test
