#include "net/party.hpp"
#include "support/property.hpp"

namespace lintel::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int games_per_part = 2;
#else
constexpr int games_per_part = is_windows ? 5 : 50;
#endif

SimulatedNetwork::Conditions any_conditions(Random& random) {
    const bool is_worst = random.percent(25);
    const int jitter = is_worst ? 40 : random.between(0, 40);
    return {is_worst ? 250 : random.between(0, 250), jitter, is_worst ? 10 : random.between(0, 10)};
}

/// Bots press, point, aim and type, in a game that uses all that scripts can do.
void give_bot(Machine& machine, std::uint64_t seed, std::vector<PlayerInput>* given = nullptr) {
    auto random = std::make_shared<Random>(seed);
    machine.source = [&machine, given, random, bot = OpenBot(*random)]() mutable {
        const PlayerInput input = bot.next(*machine.session);
        if (given != nullptr) given->push_back(input);
        return input;
    };
}

void play_with_drops(Random& random) {
    Arena arena;
    const std::string game = save_open_game(random, arena);
    NetworkParty party(game, any_conditions(random), random.next());
    const int guests = random.between(1, 3);
    party.players = random.between(1, guests + 1);
    for (int number = 0; number <= guests; ++number) {
        give_bot(party.add(), random.next());
        if (number >= party.players - 1) party.play(random.between(0, 40));
    }
    party.play(120);
    // An outage that is short, or so long that he must call again. Little is played meanwhile.
    Machine& unlucky = *std::next(party.machines.begin(), random.between(1, guests));
    const bool is_long = random.percent(15);
    unlucky.end->is_cut_off = true;
    party.play(is_long ? 100 : random.between(0, 80));
    if (is_long) {
        for (Machine& machine : party.machines) machine.is_frozen = &machine != &unlucky;
        party.play(480);
        for (Machine& machine : party.machines) machine.is_frozen = false;
    }
    unlucky.end->is_cut_off = false;
    party.play(200);
    // What was lost for good in an outage may take a new call too.
    for (int waited = 0; waited < 30 && unlucky.peer->confirmed_ticks() + 60 <
                                            party.machines.front().peer->confirmed_ticks();
         ++waited)
        party.play(30);

    const auto expected = party.hashes_on_one_machine();
    const std::uint32_t played = party.machines.front().peer->confirmed_ticks();
    EXPECT_GT(played, 150U);
    for (Machine& machine : party.machines) {
        ASSERT_EQ(machine.error(), "none");
        ASSERT_EQ(first_difference(machine.hashes, expected), -1) << machine.news;
        ASSERT_THAT(machine.news, Not(HasSubstr("differed")));
        ASSERT_GE(machine.peer->confirmed_ticks() + 60, played) << machine.news;
    }
}

class SimulatedGames : public testing::TestWithParam<int> {};

// In four parts of 50 games, to run side by side.
TEST_P(SimulatedGames, ConfirmTheHashesOfOneMachineThroughDelayLossAndDrops) {
    for_each_seed(games_per_part, [](Random& seeded) {
        Random random(seeded.next() + GetParam());
        play_with_drops(random);
    });
}
INSTANTIATE_TEST_SUITE_P(Network, SimulatedGames, testing::Range(0, 4));

// The test above trusts the host's recording. This one keeps what each player pressed.
TEST(Network, EveryPressOfEveryPlayerIsPlayedOnItsOwnTick) {
    for_each_seed(games_per_part / 5 + 1, [](Random& random) {
        Arena arena;
        build_playground(random, arena);
        const std::string game = arena.save();
        NetworkParty party(game, {250, 40, 10}, random.next());
        party.players = 4;
        party.is_patient = true;
        std::array<std::vector<Keys>, max_players> pressed;
        for (int number = 0; number < max_players; ++number) {
            Machine& machine = party.add();
            machine.source = [&, bot = Bot(random)]() mutable {
                Keys keys = bot.next(false);
                keys.set(Key::pause, false);
                return PlayerInput{pressed[machine.peer->player()].emplace_back(keys)};
            };
        }
        party.play(400);

        Session alone = open_session(game, {.players = 4});
        std::map<std::uint32_t, std::uint64_t> expected{{0, hash_of(alone.world())}};
        for (std::uint32_t tick = 0; tick < party.machines.front().peer->confirmed_ticks();
             ++tick) {
            alone.step_together({pressed[0].at(tick)},
                                {PlayerInput{pressed[1].at(tick)}, PlayerInput{pressed[2].at(tick)},
                                 PlayerInput{pressed[3].at(tick)}});
            expected[tick + 1] = hash_of(alone.world());
        }
        for (const Machine& machine : party.machines) {
            ASSERT_GT(machine.hashes.size(), 150U);
            ASSERT_EQ(first_difference(machine.hashes, expected), -1);
        }
    });
}

TEST(Network, PlayKeepsItsSpeedOnTheWorstLineAndEachPlayerSeesHisOwnKeysAtOnce) {
    Scripted game;
    NetworkParty party(game.save(""), {250, 40, 10});
    Machine& host = party.add();
    Machine& guest = party.add();
    party.play(400);
    const std::uint32_t before = host.peer->confirmed_ticks();
    party.play(600);
    EXPECT_NEAR(host.peer->confirmed_ticks() - before, 600, 15);
    EXPECT_NEAR(guest.world().tick, host.world().tick, 5);

    const int x = guest.world().actors.hero(1).foot().x;
    guest.press("right:1");
    party.play(net::Peer::input_delay + 2);
    EXPECT_EQ(guest.world().actors.hero(1).foot().x, x + 1);
    EXPECT_EQ(host.world().actors.hero(1).foot().x, x);
    party.play(60);
    EXPECT_EQ(host.world().actors.hero(1).foot().x, x + 1);
}

}  // namespace
}  // namespace lintel::test
