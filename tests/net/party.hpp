// Several machines that play one game over a simulated network.
#pragma once

#include <list>
#include "apps/common/play/key_script.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "net/identity.hpp"
#include "support/open_game.hpp"
#include "support/scripted.hpp"
#include "support/simulated_network.hpp"

namespace lintel::test {

struct Machine {
    Scratch saves;
    std::string printed;
    std::optional<Session> session;
    SimulatedNetwork::End* end = nullptr;
    std::unique_ptr<net::Peer> peer;
    net::Peer::Source source = [] { return PlayerInput{}; };
    std::map<std::uint32_t, std::uint64_t> hashes;  ///< After so many confirmed ticks.
    std::string news;
    bool is_frozen = false;

    World& world() { return session->world(); }
    std::string error() const { return peer->ending() ? peer->ending()->message : "none"; }
    /// He then holds nothing.
    void press(std::string_view keys) {
        source = [script = KeyScript::parse(keys).value(), tick = 0U]() mutable {
            return script.input_after(tick++);
        };
    }
};

class NetworkParty {
public:
    NetworkParty(std::string game, SimulatedNetwork::Conditions conditions, std::uint64_t seed = 1)
        : network(conditions, seed), game_(std::move(game)) {}

    /// The first is the host, who waits until there are so many `players`.
    Machine& add(const std::string& code = "secret", const Settings& more_settings = {}) {
        const bool is_host = machines.empty();
        Machine& machine = machines.emplace_back();
        GameOptions options{
            .settings = settings,
            .save_folder = machine.saves.path(),
            .print = [&](std::string_view line) { machine.printed.append(line) += '|'; },
            .players = is_host ? players : 1};
        options.settings.insert(options.settings.end(), more_settings.begin(), more_settings.end());
        machine.session =
            start_session(game_, options,
                          {.record = LaunchOptions::Record::fully,
                           .has_window = true,
                           .autosaves = autosaves,
                           .network = is_host ? NetworkRole::host : NetworkRole::guest})
                .value();
        machine.printed.clear();
        machine.end = &network.add_machine();
        Session& session = *machine.session;
        if (!identity_ || !more_settings.empty()) identity_ = net::identity_of(session.content());
        net::PeerOptions peer{
            *identity_, code, true, is_patient,
            [&] { machine.hashes[machine.peer->confirmed_ticks()] = hash_of(session.world()); }};
        if (!more_settings.empty()) identity_.reset();
        if (is_host) {
            machine.peer =
                std::make_unique<net::Host>(session, *machine.end, std::move(peer), players);
        } else {
            machine.peer = std::make_unique<net::Guest>(session, *machine.end, std::move(peer));
        }
        return machine;
    }

    void play(int frames) {
        for (; frames > 0; --frames) {
            network.next_frame();
            for (Machine& machine : machines) {
                if (machine.is_frozen) continue;
                machine.peer->update(network.now, machine.source);
                for (const std::string& line : machine.peer->take_news())
                    machine.news += line + '|';
            }
        }
    }

    /// The hashes of the host's recording, played on a machine of its own.
    std::map<std::uint32_t, std::uint64_t> hashes_on_one_machine() {
        Recording recording =
            decode_recording(encoded(*machines.front().session->recorder().recording(), nullptr))
                .value();
        Session alone =
            start_session(game_, {.print = [](std::string_view) {}}, {.replay = &recording})
                .value();
        std::map<std::uint32_t, std::uint64_t> hashes{{0, hash_of(alone.world())}};
        for (std::uint32_t tick = 1; tick <= recording.input_log.end().ticks; ++tick) {
            alone.step({});
            while (alone.game().pending().load && alone.start_due_load()) alone.finish_loading();
            hashes[tick] = hash_of(alone.world());
        }
        return hashes;
    }

    SimulatedNetwork network;
    Settings settings{"game.players=4"};
    int players = 1;
    bool is_patient = false;
    bool autosaves = false;
    std::list<Machine> machines;

private:
    std::string game_;
    std::optional<net::Identity> identity_;
};

/// The first tick at which `part` differs from `whole`, or -1.
inline std::int64_t first_difference(const std::map<std::uint32_t, std::uint64_t>& part,
                                     const std::map<std::uint32_t, std::uint64_t>& whole) {
    for (const auto& [tick, hash] : part) {
        if (whole.contains(tick) ? whole.at(tick) != hash : tick != 0) return tick;
    }
    return -1;
}

}  // namespace lintel::test
