#include <future>
#include "lintel/simulation.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// The answers to the `const` calls that `Game` and `Simulation` both have.
std::string common_answers(const auto& game) {
    std::string text = fmt::format("{} {} {} {} {}", game.tick(), game.map(), game.camera().x,
                                   game.camera().y, game.hash());
    std::vector<ActorInfo> actors = game.actors();
    actors.push_back(game.hero());
    for (const ActorInfo& actor : actors)
        text += fmt::format(" {} {} {} {}", actor.name, actor.x, actor.y, actor.health);
    return text;
}

std::string answers_of(const Game& game) {
    return fmt::format("{} {} {} {}", common_answers(game), game.title(), game.has_quit(),
                       brief(game.fault()));
}

std::string answers_of(const Simulation& game) {
    return fmt::format("{} {} {}", common_answers(game), game.view().width, game.dialogue());
}

/// `twin` is asked by one thread only, so that asking cannot have prepared `shared`.
template <typename Playable>
void expect_threads_to_agree(Playable shared, Playable twin) {
    for (int round = 0; round < 8; ++round) {
        const auto ask = [&] { return answers_of(shared); };
        auto first = std::async(std::launch::async, ask);
        auto second = std::async(std::launch::async, ask);
        const std::string answers = first.get();
        EXPECT_EQ(answers, second.get());
        EXPECT_EQ(answers, answers_of(twin));
        for (int tick = 0; tick < 13; ++tick) {
            shared.step({Key::right});
            twin.step({Key::right});
        }
    }
}

// Run it under `valgrind --tool=drd` to find a race that happens not to change an answer.
TEST(Threads, MayShareEveryConstCall) {
    Scripted game(point("enemy", "", 200, 100, {{"behavior", "march"}}) +
                  point("npc", "ann", 160, 120, {{"behavior", "wander"}}) +
                  point("pot", "", 48, 96));
    const char* script = "every(5, function() flags.count = (flags.count or 0) + 1 end)";
    expect_threads_to_agree(game.open(script), game.open(script));
    const std::string folder = game.save(script);
    expect_threads_to_agree(Simulation::open(folder).value(), Simulation::open(folder).value());
}

}  // namespace
}  // namespace lintel::test
