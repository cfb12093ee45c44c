#pragma once

#include "net/peer.hpp"

namespace lintel::net {

/// A player who has joined. He loads the host's game, sends his input, and plays the ticks that the
/// host confirms.
class Guest final : public Peer {
public:
    Guest(Session& session, Transport& transport, PeerOptions options)
        : Peer(session, transport, std::move(options)) {}

    void update(Time now, const Source& source) override;
    bool is_done() const override { return has_all_input_ && inputs_.empty(); }
    bool is_waiting() const override { return phase_ == Phase::calling; }
    void leave() override;

private:
    enum class Phase : std::uint8_t {
        calling,
        loading,
        playing,
        out_of_step,  ///< He awaits a new `State`.
    };

    void call(Time now);
    void hear(const Transport::Event& event, Time now);
    // Each returns false if the message is out of place.
    bool heed(const Farewell& farewell, Time now);
    bool heed(const State& state, Time now);
    bool heed(const Ticks& message, Time now);
    static bool heed(const auto& /*message*/, Time /*now*/) { return false; }
    void lose_connection(Time now);
    void end(std::string message);

    void continue_loading();
    void confirm_ticks();
    /// Returns false if play has parted from the host's.
    bool confirm_tick(const Tick& tick);
    void fall_out_of_step();
    /// How many ticks of input to give in this frame, to keep pace with the host.
    int pace();
    void send_input(Time now);
    Profile profile();
    std::uint32_t received() const {
        return confirmed_ + static_cast<std::uint32_t>(ticks_.size());
    }

    Phase phase_ = Phase::calling;
    std::optional<Connection> connection_;
    std::optional<Time> calling_since_;
    Time heard_{0};
    PacketBudget budget_;
    std::uint64_t ticket_ = 0;
    std::uint64_t expected_hash_ = 0;  ///< Of the state that is loading.
    std::deque<Tick> ticks_;           ///< Received, and not yet played.
    std::optional<std::uint32_t> needed_from_;
    std::optional<Profile> known_profile_;  ///< As the host has it.
    int lead_ = 0;                          ///< The ticks by which he is ahead of the host.
    unsigned frames_ = 0;
    std::uint32_t reported_ = 0;  ///< The sum of the ticks that his last packet told of.
    bool has_host_quit_ = false;
};

}  // namespace lintel::net
