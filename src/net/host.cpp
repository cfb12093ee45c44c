#include "net/host.hpp"

#include <random>
#include "net/identity.hpp"
#include "sim/player/party.hpp"

namespace lintel::net {
namespace {

using Reason = Farewell::Reason;

constexpr std::uint32_t ticks_between_checks = 16;

std::string_view notice_of(Reason reason) {
    switch (reason) {
        case Reason::quit: return "Player {1} has left.";
        case Reason::silent: return "Player {1} has lost his connection.";
        case Reason::out_of_step: return "Player {1} was dropped, since his game keeps differing.";
        default: return "Player {1} was dropped, since his program broke the rules.";
    }
}

}  // namespace

Host::Host(Session& session, Transport& transport, PeerOptions options, int starting_players)
    : Peer(session, transport, std::move(options)),
      awaited_guests_(starting_players - 1),
      tickets_(std::random_device()()) {}

void Host::update(Time now, const Source& source) {
    for (const Transport::Event& event : transport_.poll()) hear(event, now);
    for (Caller& caller : callers_) {
        if (caller.hello && !caller.dismissal && now >= next_judgement_) judge(caller, now);
    }
    dismiss_callers(now);
    const auto is_awaited = [](const Caller& caller) { return caller.awaited_from.has_value(); };
    if (std::ranges::count_if(callers_, is_awaited) >= awaited_guests_) awaited_guests_ = 0;
    if (!is_waiting()) take_input(source, 1);
    confirm_ticks(now);
    if (session_.fault()) return;
    send_states();
    send_ticks(now);
    guess_ahead([&](Input& input, std::uint32_t tick) {
        for (const Caller& caller : callers_) {
            if (caller.inputs.empty() || tick < *caller.awaited_from) continue;
            const std::size_t known = caller.inputs.size() - 1;
            input.partners[caller.player - 1] =
                caller.inputs[std::min<std::size_t>(tick - *caller.awaited_from, known)];
        }
    });
}

bool Host::is_done() const {
    return has_all_input_ && inputs_.empty() &&
           std::ranges::none_of(callers_, [&](const Caller& caller) {
               return caller.awaited_from && caller.received < confirmed_;
           });
}

void Host::leave() {
    session_.take_back_guesses();
    for (const Caller& caller : std::exchange(callers_, {})) {
        send(caller.connection, Farewell{});
        transport_.close(caller.connection);
    }
}

// Hearing.

void Host::hear(const Transport::Event& event, Time now) {
    using Kind = Transport::Event::Kind;
    if (event.kind == Kind::opened) {
        if (callers_.size() >= limits::connections) return transport_.close(event.connection);
        callers_.push_back({.connection = event.connection, .heard = now});
        return;
    }
    const auto caller = std::ranges::find(callers_, event.connection, &Caller::connection);
    if (caller == callers_.end() || caller->dismissal) return;
    if (event.kind == Kind::closed) {
        caller->dismissal = Reason::silent;
        return;
    }
    if (!caller->budget.spend(now)) {
        caller->dismissal = Reason::flooding;
        return;
    }
    const std::optional<Message> message = event.bytes.size() <= limits::guest_packet_bytes
                                               ? decode_message(event.bytes)
                                               : std::nullopt;
    const auto heed_it = [&](const auto& held) { return this->heed(*caller, held, now); };
    if (!message || !std::visit(heed_it, *message)) caller->dismissal = Reason::malformed;
    // Talk does not keep a stranger's line open.
    if (caller->player > 0) caller->heard = now;
}

bool Host::heed(Caller& caller, const Hello& hello, Time /*now*/) {
    return !std::exchange(caller.hello, hello) && caller.player == 0;
}

bool Host::heed(Caller& caller, const Farewell& /*farewell*/, Time /*now*/) {
    caller.dismissal = Reason::quit;
    return true;
}

bool Host::heed(Caller& caller, const Profile& profile, Time /*now*/) {
    if (caller.player == 0) return false;
    if (profile.preferences != caller.services.preferences()) session_.services().note_news();
    caller.services.set_preferences(profile.preferences, session_.warnings());
    if (!profile.is_rebinding) caller.services.rebinding().reset();
    return true;
}

bool Host::heed(Caller& caller, const Inputs& message, Time /*now*/) {
    const auto end = static_cast<std::uint32_t>(message.first + message.inputs.size());
    if (caller.player == 0 || message.received > confirmed_ ||
        end > input_end() + limits::ticks_ahead)
        return false;
    caller.received = std::max(caller.received, message.received);
    const bool is_abreast = message.is_ready && message.received + ticks_per_second >= confirmed_;
    if (!caller.awaited_from && is_abreast) caller.awaited_from = input_end();
    while (caller.awaited_from && message.first <= caller.input_end() && caller.input_end() < end)
        caller.inputs.push_back(message.inputs[caller.input_end() - message.first]);
    return true;
}

bool Host::heed(Caller& caller, OutOfStep /*message*/, Time now) {
    constexpr Time forgotten_after{60'000};
    if (caller.player == 0) return false;
    if (now - std::exchange(caller.last_mismatch, now) > forgotten_after) caller.mismatches = 0;
    if (session_.fault()) return true;
    if (++caller.mismatches == 1) {
        keep_recording("out-of-step-host.replay");
        caller.needs_state = true;
    } else if (caller.mismatches == 2) {
        // The host's own state may be the one that cannot be made again.
        restart_area();
    } else {
        caller.dismissal = Reason::out_of_step;
    }
    return true;
}

// Letting in, and sending away.

void Host::judge(Caller& caller, Time now) {
    constexpr Time between_guests{100};
    const Hello hello = *std::exchange(caller.hello, std::nullopt);
    const bool has_code =
        checksum_of(lower(trim(hello.code))) == checksum_of(lower(trim(options_.code)));
    next_judgement_ = now + (has_code ? between_guests : limits::wrong_code_delay);
    if (!has_code) {
        caller.dismissal = Reason::wrong_code;
        return;
    }
    if (!difference_between(options_.identity, hello.identity).empty()) {
        caller.dismissal = Reason::other_game;
        return;
    }
    // His old connection may not yet have been found dead.
    const auto old = std::ranges::find(callers_, hello.ticket, &Caller::ticket);
    if (hello.ticket != 0 && old != callers_.end()) {
        caller.has_hero = old->has_hero;
        old->dismissal = Reason::silent;
        old->awaited_from.reset();
        old->inputs.clear();
        caller.player = std::exchange(old->player, 0);
    }
    // A ticket also tells which player he was, so that he gets his own hearts back.
    for (const int wanted : {static_cast<int>(hello.ticket % max_players), 1, 2, 3}) {
        if (caller.player == 0 && wanted > 0 && wanted < session_.content().players &&
            std::ranges::count(callers_, wanted, &Caller::player) == 0)
            caller.player = wanted;
    }
    if (caller.player == 0) {
        caller.dismissal = Reason::full;
        return;
    }
    caller.ticket = tickets_.next() / max_players * max_players + caller.player;
    caller.heard = now;
    caller.received = confirmed_;
    caller.needs_state = true;
    tell("Player {1} has joined.", std::to_string(caller.player + 1));
}

void Host::dismiss_callers(Time now) {
    callers_.remove_if([&](Caller& caller) {
        const bool is_silent =
            now - caller.heard > limits::silence ||
            (caller.player > 0 && caller.received + limits::ticks_behind < confirmed_);
        if (!caller.dismissal && !is_silent) return false;
        const Reason reason = caller.dismissal.value_or(Reason::silent);
        send(caller.connection,
             Farewell{reason, reason == Reason::other_game ? options_.identity : Identity{}});
        transport_.close(caller.connection);
        if (caller.player > 0) tell(notice_of(reason), std::to_string(caller.player + 1));
        return true;
    });
}

// Playing.

void Host::confirm_ticks(Time now) {
    const auto holds_up = [&](const Caller& caller) { return caller.holds_up(confirmed_); };
    while (confirmed_ < present() && !session_.fault() &&
           std::ranges::none_of(callers_, holds_up)) {
        confirm_tick();
        last_progress_ = now;
    }
    if (confirmed_ >= present()) last_progress_ = now;
    // One who never sends input, however much else he sends, must not hold up play for ever.
    const Time patience = options_.is_patient ? 4 * limits::silence : limits::lateness;
    if (now - last_progress_ <= patience) return;
    for (Caller& caller : callers_) {
        if (!holds_up(caller)) continue;
        caller.awaited_from.reset();
        if (options_.is_patient) caller.dismissal = Reason::silent;
    }
}

void Host::confirm_tick() {
    Partners partners;
    for (Caller& caller : callers_) {
        if (caller.player == 0) continue;
        std::optional<PlayerInput>& input = partners[caller.player - 1];
        if (caller.awaited_from == confirmed_) {
            input = caller.inputs.front();
            caller.inputs.pop_front();
            ++*caller.awaited_from;
            caller.has_hero = true;
        } else if (caller.has_hero) {
            input.emplace();
        }
    }
    Tick tick{session_.heed(inputs_.front(), partners)};
    std::uint32_t requests = 0;
    session_.confirm(tick.input, [&](const Request& request) {
        Values values = answer(request);
        const auto [last, is_new] = answers_.try_emplace(key_of(request), values);
        if (is_new || last->second != values)
            tick.answers.push_back({requests, last->second = values});
        ++requests;
        return values;
    });
    if ((confirmed_ + 1) % ticks_between_checks == 0)
        tick.check = static_cast<std::uint32_t>(hash_of(session_.world()));
    const Input input = tick.input;
    log_.push_back(std::move(tick));
    if (!session_.fault() && session_.start_due_load()) {
        session_.finish_loading();
        start_afresh();
    }
    note_confirmed(input);
}

// A game's own menus may offer a guest all that they offer the host.
bool Host::would_lose_progress(const Request& request) {
    const World& world = session_.world();
    if (request.kind == RequestKind::load)
        return world.scene.menus > 0 && first_standing(world) != nullptr;
    if (request.kind != RequestKind::save || request.name == auto_slot) return false;
    const auto ask = [&](RequestKind kind) {
        return session_.services().answer({kind, request.name}, session_.game());
    };
    return ask(RequestKind::slot) != Values{false} &&
           ask(RequestKind::last_slot) != Values{request.name};
}

Values Host::answer(const Request& request) {
    if (request.player != 0 && would_lose_progress(request))
        return {false, "the saves are the host's; ask him to do it"};
    if (request.player == 0 || !request_kinds[request.kind].is_personal)
        return session_.services().answer(request, session_.game());
    const auto guest = std::ranges::find(callers_, request.player, &Caller::player);
    return guest != callers_.end() ? guest->services.answer(request, session_.game())
                                   : SystemServices().answer(request, session_.game());
}

void Host::start_afresh() {
    log_.clear();
    answers_.clear();
    for (Caller& caller : callers_) caller.needs_state = caller.player > 0;
}

void Host::restart_area() {
    session_.take_back_guesses();
    Save save = session_.game().make_save();
    save.tail.reset();
    if (const Result<void> begun = session_.start_loading_shared(encoded(std::move(save)), false);
        !begun)
        return session_.game().stop(begun.error());
    session_.finish_loading();
    start_afresh();
    if (options_.on_confirmed) options_.on_confirmed();
}

// Telling.

void Host::send_states() {
    if (std::ranges::none_of(callers_, &Caller::needs_state)) return;
    session_.take_back_guesses();
    std::string save = encoded(session_.game().make_save());
    if (save.size() > limits::host_packet_bytes - limits::word_bytes) {
        restart_area();
        save = encoded(session_.game().make_save());
    }
    // The guest knows of no earlier answer.
    answers_.clear();
    for (Caller& caller : callers_) {
        if (!std::exchange(caller.needs_state, false)) continue;
        send(caller.connection,
             State{caller.player, caller.ticket, confirmed_, hash_of(session_.world()), save});
        caller.state_tick = confirmed_;
    }
}

void Host::send_ticks(Time now) {
    const auto first_for = [](const Caller& caller) {
        return std::max(caller.received, caller.state_tick);
    };
    std::uint32_t oldest = confirmed_;
    int guests = 0;
    for (const Caller& caller : callers_) {
        if (caller.player == 0) continue;
        oldest = std::min(oldest, first_for(caller));
        ++guests;
    }
    while (log_.size() > confirmed_ - oldest) log_.pop_front();
    // With more to tell, he tells each less often, and so sends about as much in all.
    if (!is_due(now, Time{16} * (guests + 1), sent_until_ != confirmed_)) return;
    sent_until_ = confirmed_;
    for (const Caller& caller : callers_) {
        if (caller.player == 0) continue;
        Ticks message{.first = first_for(caller), .host_input = input_end()};
        const auto first = log_.end() - (confirmed_ - message.first);
        message.ticks.assign(
            first, first + std::min(confirmed_ - message.first, limits::ticks_per_packet));
        if (caller.awaited_from) message.needs = caller.input_end();
        send(caller.connection, std::move(message));
    }
}

}  // namespace lintel::net
