// What a host and a guest have in common: a player's own input, and guessing at the rest.
#pragma once

#include <deque>
#include "game/session.hpp"
#include "net/limits.hpp"
#include "net/messages.hpp"

namespace lintel::net {

struct PeerOptions {
    Identity identity;
    std::string code;
    /// Someone is watching, so it plays a tick a frame, and guesses. If not, it plays confirmed
    /// ticks as fast as they come.
    bool is_live = true;
    /// Its input is scripted, so no tick of it may be skipped.
    bool is_patient = false;
    /// Is called after each confirmed tick, and after each load. The session is in that state.
    std::function<void()> on_confirmed;
};

/// Counts a connection's packets.
class PacketBudget {
public:
    /// Returns false if there have been too many.
    bool spend(Time now) {
        left_ =
            std::min(left_ + (now - std::exchange(last_, now)).count() * per_second, most) - 1000;
        return left_ >= 0;
    }

private:
    // In thousandths of a packet. After a stall, those of several seconds may come at once.
    static constexpr std::int64_t per_second = limits::packets_per_second;
    static constexpr std::int64_t most = 2000 * per_second;

    std::int64_t left_ = most;
    Time last_{0};
};

/// One machine's part in a shared game. It must not outlive its session or its transport.
class Peer {
public:
    /// The ticks between a press and its effect, in which it can reach the others.
    static constexpr std::uint32_t input_delay = 2;
    /// The most that are guessed. Play then waits.
    static constexpr std::uint32_t max_guesses = 40;

    /// The player's input for his next tick. Unset once he has no more.
    using Source = std::function<std::optional<PlayerInput>()>;

    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    virtual ~Peer() = default;

    /// One frame's work: hears, plays and sends.
    virtual void update(Time now, const Source& source) = 0;
    /// Whether all of the player's input has been played, and nobody still needs anything of him.
    virtual bool is_done() const = 0;
    /// Whether play has yet to begin, or to go on after a lost connection.
    virtual bool is_waiting() const = 0;
    /// Says farewell. The session is left at its last confirmed tick.
    virtual void leave() = 0;

    int player() const { return player_; }
    std::uint32_t confirmed_ticks() const { return confirmed_; }
    /// Why the game cannot go on; or with an empty message, that the host has ended it.
    const std::optional<Diagnostic>& ending() const { return ending_; }
    /// Lines for the terminal, each handed over once.
    std::vector<std::string> take_news() { return std::exchange(news_, {}); }

protected:
    Peer(Session& session, Transport& transport, PeerOptions options)
        : session_(session), transport_(transport), options_(std::move(options)) {}

    /// The next tick that the player has given no input for.
    std::uint32_t input_end() const {
        return input_start_ + static_cast<std::uint32_t>(inputs_.size());
    }
    /// The tick that play should show.
    std::uint32_t present() const;
    /// Takes up to so many ticks of input, as far as there is room for them.
    void take_input(const Source& source, int ticks);
    /// Counts a tick that has been played for good.
    void note_confirmed(const Input& input);
    /// Forgets the input before that tick.
    void skip_input_to(std::uint32_t tick);
    /// Guesses on as far as the present. `fill(input, tick)` adds what is known of the others.
    void guess_ahead(const std::function<void(Input&, std::uint32_t)>& fill = {});
    /// Whether it is time to send, if that is done every `period` when there is no hurry.
    bool is_due(Time now, Time period, bool has_news);
    void send(Connection to, Message message);
    /// In the window and the terminal. `detail` replaces `{1}`.
    void tell(std::string_view line, std::string_view detail = {});
    void keep_recording(std::string_view name);

    /// The last answer to each request. Only those that differ from it are sent.
    using AnswerKey = std::tuple<RequestKind, std::string, int>;
    static AnswerKey key_of(const Request& request) {
        return {request.kind, request.name, request.player};
    }

    Session& session_;
    Transport& transport_;
    PeerOptions options_;
    int player_ = 0;
    std::uint32_t confirmed_ = 0;
    std::deque<PlayerInput> inputs_;  ///< His own that are not yet confirmed.
    std::uint32_t input_start_ = 0;
    bool has_all_input_ = false;
    std::map<AnswerKey, Values> answers_;
    std::optional<Diagnostic> ending_;

private:
    Input last_input_;  ///< Confirmed.
    /// The tick that could not be guessed, as one that asks something new.
    std::optional<std::uint32_t> unguessable_;
    Time sent_at_{-1000};
    std::vector<std::string> news_;
};

}  // namespace lintel::net
