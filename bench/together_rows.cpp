// What playing over the network costs.
#include <fmt/format.h>
#include "../tests/support/simulated_network.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

const std::string together_game = LINTEL_SOURCE_DIR "/games/lantern";

Recording game_for_two() {
    return read_recording(together_game + "/tests/together.replay").value();
}

Session lantern_for(int players) {
    return start_session(together_game, {.players = players},
                         {.record = LaunchOptions::Record::sparsely})
        .value();
}

/// Plays the recording twice over. One frame plays a tick. The other goes back, confirms a tick,
/// and guesses eight.
void rollback_row(const Effort& effort) {
    constexpr std::uint32_t guesses = 8;
    const Recording recording = game_for_two();
    Playback playback{&recording.input_log};
    std::vector<Input> inputs(recording.input_log.end().ticks / effort.shrink);
    for (Input& input : inputs) input = playback.take_input();
    std::array sessions{lantern_for(2), lantern_for(2)};
    std::array<std::vector<double>, 2> spans;
    for (std::size_t tick = 0; tick + guesses < inputs.size(); ++tick) {
        for (const std::size_t rolls_back : {0, 1}) {
            Session& session = sessions[rolls_back];
            const Session::Answerer answer = [&](const Request& request) {
                return session.services().answer(request, session.game());
            };
            const auto start = std::chrono::steady_clock::now();
            session.confirm(inputs[tick], answer);
            for (std::size_t ahead = 1; ahead <= guesses * rolls_back; ++ahead) {
                if (!session.guess(inputs[tick + ahead], answer))
                    throw std::runtime_error("a guess has failed");
            }
            session.gather();
            session.renderer().sort();
            session.draw({});
            spans[rolls_back].push_back(ms_since(start));
        }
    }
    sessions[1].take_back_guesses();
    if (hash_of(sessions[0].world()) != hash_of(sessions[1].world()))
        throw std::runtime_error("rolling back has changed the game");
    print_row("A frame of Lantern that rolls back 8 ticks", median(spans[1]), "An ordinary frame",
              median(spans[0]), "ms", at_most(10));
}

/// Every player presses what the recording's first does, each from another part of it.
void traffic_row(int players, const Effort& effort) {
    const Recording recording = game_for_two();
    const int frames = 5 * 60 * ticks_per_second / effort.shrink;
    test::SimulatedNetwork network({250, 40, 10}, 1);
    std::deque<Session> sessions;
    std::vector<test::SimulatedNetwork::End*> ends;
    std::vector<std::unique_ptr<net::Peer>> peers;
    std::vector<Playback> playbacks;
    for (int number = 0; number < players; ++number) {
        Session& session = sessions.emplace_back(lantern_for(number == 0 ? players : 1));
        auto& end = *ends.emplace_back(&network.add_machine());
        if (number == 0) {
            peers.push_back(std::make_unique<net::Host>(session, end, net::PeerOptions{}, players));
        } else {
            peers.push_back(std::make_unique<net::Guest>(session, end, net::PeerOptions{}));
        }
        playbacks.push_back({&recording.input_log, {static_cast<std::uint32_t>(number) * 5000}});
    }
    for (int frame = 0; frame < frames; ++frame) {
        network.next_frame();
        for (int number = 0; number < players; ++number)
            peers[number]->update(network.now,
                                  [&]() -> PlayerInput { return playbacks[number].take_input(); });
    }
    if (peers.back()->confirmed_ticks() < static_cast<std::uint32_t>(frames) / 2)
        throw std::runtime_error("the guests have not kept up");
    for (const int number : {0, 1}) {
        const double kilobytes = static_cast<double>(ends[number]->bytes_sent) / 1000;
        print_row(fmt::format("Sent in a second by {} of {} players",
                              number == 0 ? "the host" : "a guest", players),
                  kilobytes * ticks_per_second / frames, "The budget", 5, "KB", at_most(1));
    }
}

}  // namespace

void together_rows(const Effort& effort) {
    rollback_row(effort);
    for (const int players : {2, max_players}) traffic_row(players, effort);
}

}  // namespace lintel::bench
