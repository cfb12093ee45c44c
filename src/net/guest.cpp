#include "net/guest.hpp"

#include "net/identity.hpp"

namespace lintel::net {

void Guest::update(Time now, const Source& source) {
    if (ending_) return;
    if (!calling_since_ && phase_ == Phase::calling) call(now);
    for (const Transport::Event& event : transport_.poll()) {
        if (!ending_ && !has_host_quit_) hear(event, now);
    }
    if (!ending_ && !has_host_quit_ && now - heard_ > limits::silence) lose_connection(now);
    if (ending_ || phase_ == Phase::calling) return;

    if (phase_ == Phase::loading) continue_loading();
    // A change that a menu makes is made on the host too, so only others are told.
    if (!has_host_quit_ && known_profile_ != profile()) send(*connection_, profile());
    if (phase_ == Phase::playing && needed_from_) take_input(source, pace());
    confirm_ticks();
    known_profile_ = profile();
    if (has_host_quit_) {
        if (phase_ == Phase::out_of_step || (phase_ == Phase::playing && ticks_.empty())) end("");
        return;
    }
    send_input(now);
    if (phase_ == Phase::playing) guess_ahead();
}

void Guest::leave() {
    session_.take_back_guesses();
    if (!connection_) return;
    send(*connection_, Farewell{});
    transport_.close(*std::exchange(connection_, std::nullopt));
}

void Guest::end(std::string message) {
    leave();
    ending_ = {"", 0, std::move(message)};
}

// Calling.

void Guest::call(Time now) {
    if (connection_) transport_.close(*std::exchange(connection_, std::nullopt));
    phase_ = Phase::calling;
    calling_since_ = calling_since_.value_or(now);
    heard_ = now;
    needed_from_.reset();
    known_profile_.reset();
    transport_.dial();
}

void Guest::lose_connection(Time now) {
    if (ticket_ == 0)
        return end(
            "the host does not answer; check the address, that he is hosting, and that his port is "
            "open to you");
    if (options_.is_patient || now - calling_since_.value_or(now) > limits::redialling)
        return end("the connection to the host is lost; join again");
    if (!calling_since_) tell("The connection is lost. Calling again...");
    call(now);
}

// Hearing.

void Guest::hear(const Transport::Event& event, Time now) {
    using Kind = Transport::Event::Kind;
    if (event.kind == Kind::opened) {
        connection_ = event.connection;
        heard_ = now;
        return send(event.connection, Hello{options_.identity, options_.code, ticket_});
    }
    if (event.connection != connection_) return;
    if (event.kind == Kind::closed) return lose_connection(now);
    heard_ = now;
    if (!budget_.spend(now))
        return end("the host sends far too much; ask him to start his game again");
    const std::optional<Message> message = decode_message(event.bytes);
    const auto heed_it = [&](const auto& held) { return this->heed(held, now); };
    if (!message || !std::visit(heed_it, *message))
        end("the host sends what no Lintel would; check the address");
}

bool Guest::heed(const Farewell& farewell, Time now) {
    using enum Farewell::Reason;
    switch (farewell.reason) {
        case quit:
            has_host_quit_ = phase_ != Phase::calling;
            if (!has_host_quit_) end("the host has ended his game; ask him to host again");
            break;
        case other_game: {
            const std::string difference = difference_between(farewell.host, options_.identity);
            if (difference.empty()) return false;
            end(difference);
            break;
        }
        case wrong_code:
            end("the code is wrong; ask the host for the one that his game shows");
            break;
        case full: end("the game is full; wait until someone leaves"); break;
        case silent: lose_connection(now); break;
        case out_of_step:
            end("this game keeps differing from the host's; report it, with both recordings");
            break;
        case flooding:
        case malformed: end("the host has refused what this program sent; join again"); break;
    }
    return true;
}

bool Guest::heed(const State& state, Time /*now*/) {
    if (state.player >= session_.content().players ||
        !session_.start_loading_shared(state.save, true))
        return false;
    if (phase_ == Phase::calling) {
        tell("You are player {1}.", std::to_string(state.player + 1));
        inputs_.clear();
        input_start_ = state.tick;
    }
    phase_ = Phase::loading;
    calling_since_.reset();
    player_ = state.player;
    ticket_ = state.ticket;
    expected_hash_ = state.hash;
    confirmed_ = state.tick;
    skip_input_to(confirmed_);
    ticks_.clear();
    answers_.clear();
    return true;
}

bool Guest::heed(const Ticks& message, Time /*now*/) {
    const auto is_sound = [&](const Tick& tick) {
        return tick.input.language < session_.content().languages.size();
    };
    if (!std::ranges::all_of(message.ticks, is_sound)) return false;
    // They may have overtaken the state that they follow.
    if (phase_ == Phase::calling || phase_ == Phase::out_of_step) return true;
    while (message.first <= received() && received() - message.first < message.ticks.size() &&
           ticks_.size() < limits::ticks_behind)
        ticks_.push_back(message.ticks[received() - message.first]);
    if (!message.needs || message.needs < needed_from_) return true;
    needed_from_ = message.needs;
    if (*needed_from_ > input_end()) skip_input_to(*needed_from_);
    // Each sees the other's input late by the same time, so that cancels out.
    const std::int64_t as_host_sees_it = std::int64_t{*message.needs} - message.host_input;
    const std::int64_t as_he_sees_it = std::int64_t{input_end()} - message.host_input;
    lead_ = static_cast<int>((as_host_sees_it + as_he_sees_it) / 2);
    return true;
}

// Playing.

void Guest::continue_loading() {
    constexpr Time slice{20};
    session_.continue_loading(slice);
    if (session_.loader() != nullptr) return;
    if (session_.fault() || hash_of(session_.world()) != expected_hash_) return fall_out_of_step();
    phase_ = Phase::playing;
    if (options_.on_confirmed) options_.on_confirmed();
}

void Guest::confirm_ticks() {
    // Catching up must not keep him from answering the host.
    for (std::uint32_t played = 0; played < 2 * limits::ticks_per_packet; ++played) {
        if (phase_ != Phase::playing || ticks_.empty() || is_done()) return;
        const Tick tick = std::move(ticks_.front());
        ticks_.pop_front();
        if (!confirm_tick(tick)) return fall_out_of_step();
        note_confirmed(tick.input);
    }
}

bool Guest::confirm_tick(const Tick& tick) {
    std::uint32_t requests = 0;
    bool is_known = true;
    session_.confirm(tick.input, [&](const Request& request) {
        const auto fresh = std::ranges::find(tick.answers, requests++, &Tick::Answer::index);
        if (fresh != tick.answers.end()) answers_[key_of(request)] = fresh->values;
        if (request.player == player_ && request_kinds[request.kind].is_personal)
            session_.services().answer(request, session_.game());
        const auto found = answers_.find(key_of(request));
        if (found != answers_.end()) return found->second;
        is_known = false;
        return SystemServices().answer(request, session_.game());
    });
    // The host confirms no tick that fails or loads.
    return is_known && !session_.fault() && !session_.game().pending().load &&
           (!tick.check || tick.check == static_cast<std::uint32_t>(hash_of(session_.world())));
}

void Guest::fall_out_of_step() {
    keep_recording("out-of-step-guest.replay");
    phase_ = Phase::out_of_step;
    ticks_.clear();
    if (connection_) send(*connection_, OutOfStep{});
}

int Guest::pace() {
    // A little at a time, since the news of each change takes a round trip.
    const int gap = std::abs(lead_);
    const unsigned period = gap > 10 ? 2 : gap > 5 ? 6 : 20;
    if (gap < 2 || ++frames_ % period != 0) return 1;
    return lead_ > 0 ? 0 : 2;
}

void Guest::send_input(Time now) {
    const std::uint32_t report = received() + input_end();
    if (!is_due(now, Time{32}, report != reported_)) return;
    reported_ = report;
    Inputs message{received(), phase_ == Phase::playing && ticks_.size() < ticks_per_second / 2,
                   std::clamp(needed_from_.value_or(0), input_start_, input_end())};
    message.inputs.assign(inputs_.begin() + (message.first - input_start_), inputs_.end());
    send(*connection_, std::move(message));
}

Profile Guest::profile() {
    return {session_.services().preferences(), session_.services().rebinding().has_value()};
}

}  // namespace lintel::net
