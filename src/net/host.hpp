#pragma once

#include <list>
#include "net/peer.hpp"

namespace lintel::net {

/// The first player. He confirms a tick once he has everyone's input for it, answers its requests,
/// and tells the guests both. Whoever the session started with is waited for before the first.
class Host final : public Peer {
public:
    Host(Session& session, Transport& transport, PeerOptions options, int starting_players = 1);

    void update(Time now, const Source& source) override;
    bool is_done() const override;
    bool is_waiting() const override { return awaited_guests_ > 0; }
    void leave() override;

private:
    /// A guest, or a caller who has not yet been let in.
    struct Caller {
        Connection connection = 0;
        Time heard{0};
        PacketBudget budget;
        std::optional<Hello> hello;  ///< That waits to be judged.
        int player = 0;              ///< Once he is in.
        std::uint64_t ticket = 0;
        std::optional<Farewell::Reason> dismissal;
        bool needs_state = false;

        SystemServices services{{}, {}, true};  ///< A stand-in for his own.
        std::uint32_t received = 0;
        std::uint32_t state_tick = 0;  ///< Of the last `State` that he was sent.
        /// Set while play waits for his input, which it does from this tick on.
        std::optional<std::uint32_t> awaited_from;
        std::deque<PlayerInput> inputs;  ///< From then on, less those that are confirmed.
        bool has_hero = false;
        int mismatches = 0;
        Time last_mismatch{0};

        std::uint32_t input_end() const {
            return *awaited_from + static_cast<std::uint32_t>(inputs.size());
        }
        bool holds_up(std::uint32_t tick) const { return awaited_from && input_end() <= tick; }
    };

    void hear(const Transport::Event& event, Time now);
    // Each returns false if the message is out of place.
    static bool heed(Caller& caller, const Hello& hello, Time now);
    static bool heed(Caller& caller, const Farewell& farewell, Time now);
    bool heed(Caller& caller, const Profile& profile, Time now);
    bool heed(Caller& caller, const Inputs& message, Time now);
    bool heed(Caller& caller, OutOfStep message, Time now);
    static bool heed(Caller& /*caller*/, const State& /*state*/, Time /*now*/) { return false; }
    static bool heed(Caller& /*caller*/, const Ticks& /*ticks*/, Time /*now*/) { return false; }

    void judge(Caller& caller, Time now);
    void dismiss_callers(Time now);
    void confirm_ticks(Time now);
    void confirm_tick();
    bool would_lose_progress(const Request& request);
    Values answer(const Request& request);
    /// After a load: no guest can get there by playing ticks.
    void start_afresh();
    void restart_area();
    void send_states();
    void send_ticks(Time now);

    std::list<Caller> callers_;  ///< Oldest first.
    std::deque<Tick> log_;       ///< The confirmed ticks that some guest may lack.
    int awaited_guests_;
    Random tickets_;
    Time next_judgement_{0};
    Time last_progress_{0};  ///< When no guest was last holding up play.
    std::uint32_t sent_until_ = 0;
};

}  // namespace lintel::net
