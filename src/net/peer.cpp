#include "net/peer.hpp"

#include "game/replay.hpp"

namespace lintel::net {

std::uint32_t Peer::present() const {
    const std::uint32_t delay = options_.is_live && !has_all_input_ ? input_delay : 0;
    return std::max(input_end(), delay) - delay;
}

void Peer::take_input(const Source& source, int ticks) {
    const std::uint32_t room =
        options_.is_live ? max_guesses + input_delay : limits::ticks_per_packet;
    for (; (ticks > 0 || !options_.is_live) && !has_all_input_ && input_end() < confirmed_ + room;
         --ticks) {
        std::optional<PlayerInput> input = source();
        has_all_input_ = !input;
        if (!input) return;
        // What the game would ignore is not worth sending.
        const Content& content = session_.content();
        if (options_.is_live && !options_.is_patient && !session_.wants_pointer())
            input->pointer.reset();
        if (input->pointer) input->pointer = Rect::at({}, content.view).nearest_to(*input->pointer);
        if (!content.controls.uses_stick) input->stick = {};
        inputs_.push_back(*input);
    }
}

void Peer::skip_input_to(std::uint32_t tick) {
    for (; input_start_ < tick && !inputs_.empty(); ++input_start_) inputs_.pop_front();
    input_start_ = std::max(input_start_, tick);
    unguessable_.reset();
}

void Peer::note_confirmed(const Input& input) {
    last_input_ = input;
    skip_input_to(++confirmed_);
    if (options_.on_confirmed) options_.on_confirmed();
}

void Peer::guess_ahead(const std::function<void(Input&, std::uint32_t)>& fill) {
    if (!options_.is_live || session_.loader() != nullptr || session_.fault() ||
        session_.game().pending().load)
        return;
    bool is_known = true;
    const Session::Answerer answer = [&](const Request& request) {
        const auto found = answers_.find(key_of(request));
        if (found != answers_.end()) return found->second;
        is_known = false;
        return SystemServices().answer(request, session_.game());
    };
    // The others are taken to hold what they last held.
    Input input = last_input_;
    input.language = session_.world().progress.language;
    input.has_new_options = false;
    for (int number = 0; number < max_players; ++number) {
        if (PlayerInput* given = input.of(number)) given->text = {};
    }
    for (;;) {
        const std::uint32_t tick = confirmed_ + session_.guessed_ticks();
        if (tick >= std::min(present(), confirmed_ + max_guesses) || tick == unguessable_) return;
        Input next = input;
        if (tick >= input_start_) {
            if (player_ > 0) next.partners[player_ - 1].emplace();
            *next.of(player_) = inputs_[tick - input_start_];
        }
        if (fill) fill(next, tick);
        if (session_.guess(next, answer) && is_known) continue;
        unguessable_ = tick;
        is_known = true;
        session_.take_back_guesses();
    }
}

bool Peer::is_due(Time now, Time period, bool has_news) {
    constexpr Time least_period{4};
    if (now - sent_at_ < (has_news && !options_.is_live ? least_period : period)) return false;
    sent_at_ = now;
    return true;
}

void Peer::send(Connection to, Message message) {
    const bool is_repeated =
        std::holds_alternative<Inputs>(message) || std::holds_alternative<Ticks>(message);
    transport_.send(to, encoded(std::move(message)),
                    is_repeated ? Delivery::best_effort : Delivery::reliable);
}

void Peer::tell(std::string_view line, std::string_view detail) {
    if (options_.is_live) session_.presenter().notify(session_.world(), line, detail);
    std::string& text = news_.emplace_back(line);
    if (const std::size_t at = text.find("{1}"); at != std::string::npos)
        text.replace(at, 3, detail);
}

void Peer::keep_recording(std::string_view name) {
    session_.take_back_guesses();
    if (!session_.recorder().recording()) return;
    const std::filesystem::path file = session_.services().saves().folder() / name;
    if (const Result<void> written = write_recording(file, session_); !written)
        return session_.warnings().add(written.error());
    news_.push_back(fmt::format("the players' games have differed; the recording is in {}",
                                file.generic_string()));
}

}  // namespace lintel::net
