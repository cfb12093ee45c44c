#include "game/save_loader.hpp"

#include <ctime>
#include "core/assert.hpp"
#include "game/system_services.hpp"
#include "save/format_1.hpp"
#include "sim/state_hash.hpp"

namespace lintel {
namespace {

/// Answers from a log, and changes nothing outside the game.
class ReplayHost final : public HostApi {
public:
    ReplayHost(Playback& playback, ScriptedWorld& game) : playback_(playback), game_(game) {}

    Values ask(const Request& request) override { return replay_answer(playback_, request, game_); }
    void print(std::string_view /*line*/) override {}

private:
    Playback& playback_;
    ScriptedWorld& game_;
};

}  // namespace

std::optional<SaveLoader::Outcome> SaveLoader::begin(ScriptedWorld& game) {
    if (!save_.tail) return Outcome::no_tail;
    playback_ = {&save_.tail->input_log};
    ReplayHost host(playback_, game);
    if (!game.enter(save_.tail->map_entry, host)) return Outcome::diverged;
    // The snapshot may have been taken before the map's scripts first ran.
    has_met_snapshot_ =
        !save_.tail->hash && format_1::meets_snapshot(save_, game.world(), &game.visit().snapshot);
    return std::nullopt;
}

void SaveLoader::play_tick(ScriptedWorld& game, HostApi& host) {
    game.step(playback_.take_input(), host);
    if (save_.tail->hash) return;
    const auto press = [&](Keys keys) {
        game.step({keys, game.world().progress.language}, host);
        return !game.fault();
    };
    if (!game.fault())
        format_1::answer_question_again(save_, playback_, game.world(), game.visit().input_log,
                                        press);
    const Visit& visit = game.visit();
    has_met_snapshot_ |= format_1::meets_snapshot(
        save_, game.world(), visit.input_log.end().ticks == 0 ? &visit.snapshot : nullptr);
}

std::optional<SaveLoader::Outcome> SaveLoader::advance(ScriptedWorld& game,
                                                       std::chrono::milliseconds slice) {
    LINTEL_ASSERT(playback_.input_log != nullptr);
    using Clock = std::chrono::steady_clock;
    // The wall clock is cheap to read, but runs on while other programs have the processor.
    constexpr std::chrono::milliseconds between_checks{10};
    ReplayHost host(playback_, game);
    for (const Clock::time_point end = Clock::now() + slice; Clock::now() < end;) {
        const std::clock_t began = std::clock();
        const Clock::time_point next_check = Clock::now() + between_checks;
        const bool is_late = seconds_ >= max_seconds_;
        while (!is_late && !game.fault() && !playback_.is_over() && Clock::now() < next_check)
            play_tick(game, host);
        seconds_ += static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
        if (const auto outcome = outcome_in(game, is_late)) return outcome;
    }
    return std::nullopt;
}

std::optional<SaveLoader::Outcome> SaveLoader::outcome_in(const ScriptedWorld& game,
                                                          bool is_late) const {
    if (game.fault()) return Outcome::diverged;
    if (!playback_.is_over()) return is_late ? std::optional(Outcome::too_slow) : std::nullopt;
    const std::optional<std::uint64_t>& hash = save_.tail->hash;
    const bool has_arrived =
        hash ? hash_of(game.world()) == *hash
             : has_met_snapshot_ && game.world().hero().health == save_.heading.health;
    return has_arrived ? Outcome::exact : Outcome::diverged;
}

double SaveLoader::progress() const {
    const double played = static_cast<double>(playback_.position.ticks) /
                          std::max(save_.tail->input_log.end().ticks, 1U);
    constexpr double nearly_done = 0.99;
    return std::min(std::max(played, seconds_ / max_seconds_), nearly_done);
}

Destination place_to_resume(ScriptedWorld& game, const Snapshot& snapshot) {
    const InputLog no_answers;
    Playback playback{&no_answers};
    ReplayHost host(playback, game);
    const bool is_unsafe = game.enter(map_entry_to(snapshot, snapshot.place), host) &&
                           may_be_shut_in(game.world(), snapshot);
    return is_unsafe ? snapshot.entry : snapshot.place;
}

}  // namespace lintel
