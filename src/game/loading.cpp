#include "game/loading.hpp"

#include <fmt/format.h>
#include <ctime>
#include "core/text.hpp"
#include "game/format_1_tail.hpp"
#include "game/saving.hpp"
#include "sim/maps/snapshot.hpp"
#include "sim/maps/travel.hpp"

namespace lintel {
namespace {

/// Time is no part of play, so a recording notes under this name that a tail was given up.
constexpr std::string_view gave_up = "too_slow";

Result<void> enter_by(Session& session, const MapEntry& map_entry) {
    return world_after(*session.content, map_entry, session.warnings).map([&](World made) {
        session.world = std::move(made);
        session.left_behind.reset();
        session.fault.reset();
        session.pending = {};
        session.begin_visit(map_entry);
    });
}

Result<void> begin_new_game(Session& session) {
    MapEntry map_entry = first_map_entry(*session.content, session.start_conditions.spawn);
    map_entry.progress.language = session.world.progress.language;
    session.services.history = {};
    return enter_by(session, map_entry).map([&] {
        if (!session.services.history.kept)
            session.services.history.kept = digest_of_progress(session.world);
    });
}

/// The map's scripts may open the way or bar it, so they are tried first, unseen and unheard.
Destination place_to_resume(Session& session, const Snapshot& snapshot) {
    const InputLog nothing;
    auto recording = std::exchange(session.recording, std::nullopt);
    const auto playback = std::exchange(session.playback, Playback{&nothing, {}, true});
    const bool is_unsafe = enter_by(session, map_entry_to(snapshot, snapshot.place)) &&
                           may_be_shut_in(session.world, snapshot);
    session.recording = std::move(recording);
    session.playback = playback;
    return is_unsafe ? snapshot.entry : snapshot.place;
}

void resume_from(Session& session, const Snapshot& snapshot) {
    const Content& content = *session.content;
    const ActorDef& start = content.maps[content.start_map].hero.def;
    const Destination first{static_cast<std::uint32_t>(content.start_map), start.position.floor(),
                            start.z};
    for (const Destination& place :
         {place_to_resume(session, snapshot), snapshot.progress.checkpoint, first}) {
        const Result<void> entered = enter_by(session, map_entry_to(snapshot, place));
        if (entered) return session.notify("This area has restarted.");
        session.fault = entered.error();
    }
}

void tell_of_missing(Session& session, const std::vector<Missing>& missing) {
    constexpr std::size_t max_shown = 4;
    std::vector<std::string> names;
    for (const auto& [kind, name] : missing) {
        session.warnings.add(
            {"", 0,
             fmt::format("the save names {} {}, which the game no longer has; that is kept in case "
                         "it returns, and [renamed.{}s] in lintel.toml can give its new name",
                         kind, in_quotes(name), kind)});
        if (names.size() <= max_shown) names.push_back(names.size() < max_shown ? name : "...");
    }
    if (!names.empty())
        session.notify("Missing from this version of the game: {1}",
                       fmt::format("{}", fmt::join(names, ", ")));
}

void note_source(Session& session, const Loading& loading) {
    const std::string slot = std::exchange(session.services.slot_to_load, "");
    const SaveHeading& heading = loading.save.heading;
    const std::uint64_t digest = digest_of_progress(session.world);
    SaveHistory& history = session.services.history;
    if (slot != auto_slot) {
        history.last_slot = slot_of(slot) == auto_slot ? heading.last_slot : slot_of(slot);
        if (!slot.empty() && slot == slot_of(slot)) history.kept = digest;
        return;
    }
    history.last_slot = heading.last_slot;
    if (!heading.is_only_copy) history.kept = digest;
    history.in_auto = digest;
    history.auto_checksum = loading.checksum;
}

enum class Outcome : std::uint8_t { exact, no_tail, elsewhere, too_slow };

void end_loading(Session& session, Outcome outcome) {
    const std::unique_ptr<Loading> loading = std::move(session.loading);
    const Snapshot& snapshot = loading->save.snapshot;
    session.recording = std::move(loading->recording);
    session.playback = loading->playback;
    session.pending = {};
    session.notice = {};
    session.services.history = {};
    if (outcome == Outcome::too_slow && session.recording)
        session.recording->input_log.add_answer(gave_up, {});
    if (outcome != Outcome::exact) {
        session.warnings = std::move(loading->warnings);
        resume_from(session, snapshot);
    }
    if (outcome == Outcome::elsewhere)
        session.warnings.add({"", 0,
                              "the game has changed since the save was made, so the area restarts, "
                              "with the hero's items and progress; save again to go on from here"});
    if (session.visit && snapshot.entry.map == session.world.map_index())
        session.visit->snapshot.entry = snapshot.entry;
    tell_of_missing(session, loading->save.missing);
    if (const auto problem = std::exchange(session.services.notice, std::nullopt))
        session.notify("{1}", problem->message);
    note_source(session, *loading);
    if (session.recording && !session.recording->has_checks())
        session.recording->add_check(session.world);
}

void begin_tail(Session& session) {
    const ReplayTail& tail = *session.loading->save.tail;
    session.playback = {&tail.input_log, {}, true};
    if (!enter_by(session, tail.map_entry)) return end_loading(session, Outcome::elsewhere);
    if (!tail.hash) format_1::compare_with_snapshot(session);
}

void play_tick_of_tail(Session& session) {
    Playback& playback = *session.playback;
    session.pending = {};
    session.play_tick(playback.input_log->input_after(playback.place.ticks++));
    if (session.loading->save.tail->hash) return;
    format_1::answer_question_anew(session);
    format_1::compare_with_snapshot(session);
}

void end_tail(Session& session) {
    const Loading& loading = *session.loading;
    const std::optional<std::uint64_t>& hash = loading.save.tail->hash;
    const bool has_arrived = hash ? hash_of(session.world) == *hash
                                  : loading.has_met_snapshot &&
                                        session.world.hero().health == loading.save.heading.health;
    end_loading(session, has_arrived ? Outcome::exact : Outcome::elsewhere);
}

}  // namespace

Result<void> start_loading(Session& session, std::string_view save) {
    if (session.visit) session.held_over = session.world.keys;
    if (save.empty()) return begin_new_game(session);
    Result<Save> read = decode_save(*session.content, save);
    if (!read) return tl::unexpected(read.error());
    const bool was_too_slow = session.playback && session.playback->input_log->take_answer(
                                                      session.playback->place, gave_up) != nullptr;
    session.loading = std::make_unique<Loading>(
        Loading{std::move(*read), checksum_of(save), std::exchange(session.recording, std::nullopt),
                session.playback, session.warnings});
    if (was_too_slow || !session.loading->save.tail) {
        end_loading(session, was_too_slow ? Outcome::too_slow : Outcome::no_tail);
    } else {
        begin_tail(session);
    }
    return {};
}

bool start_due_load(Session& session) {
    if (auto& playback = session.playback) {
        const std::vector<InputLog::Load>& loads = playback->input_log->loads;
        InputLog::Position& place = playback->place;
        if (place.loads < loads.size() && loads[place.loads].tick <= place.ticks) {
            start_unasked_load(session, loads[place.loads++].save);
            return true;
        }
        if (playback->is_over()) playback.reset();
    }
    if (session.pending.load.empty() && !session.pending.restarts) return false;
    const PendingRequests pending = std::exchange(session.pending, {});
    if (const Result<void> begun = start_loading(session, pending.load); !begun)
        session.fault = begun.error();
    return true;
}

void start_unasked_load(Session& session, const std::string& save) {
    if (session.recording && session.recording->has_checks())
        session.recording->input_log.loads.push_back(
            {session.recording->input_log.end().ticks, save});
    if (const Result<void> begun = start_loading(session, save); !begun)
        session.fault = begun.error();
}

void continue_loading(Session& session, std::chrono::milliseconds slice) {
    using Clock = std::chrono::steady_clock;
    // The wall clock is cheap to read, but runs on while other programs have the processor.
    constexpr std::chrono::milliseconds between_looks{10};
    const Clock::time_point end = Clock::now() + slice;
    while (session.loading && Clock::now() < end) {
        const std::clock_t began = std::clock();
        const Clock::time_point next_look = Clock::now() + between_looks;
        Loading& loading = *session.loading;
        // A recording must play the same on a slower machine.
        const bool is_late =
            !loading.playback && loading.seconds >= session.services.patience_seconds;
        while (!is_late && !session.fault && !session.playback->is_over() &&
               Clock::now() < next_look)
            play_tick_of_tail(session);
        loading.seconds += static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
        if (session.fault) {
            end_loading(session, Outcome::elsewhere);
        } else if (session.playback->is_over()) {
            end_tail(session);
        } else if (is_late) {
            end_loading(session, Outcome::too_slow);
        }
    }
}

void finish_loading(Session& session) {
    if (!session.loading) return;
    continue_loading(session, unseen_loading);
    if (!session.loading) return;
    constexpr std::chrono::milliseconds between_reports{100};
    const auto& show = session.services.show_progress;
    while (session.loading) {
        if (show) show(progress_of_load(session));
        continue_loading(session, between_reports);
    }
    if (show) show(1);
}

double progress_of_load(const Session& session) {
    const Playback& playback = *session.playback;
    const double played =
        static_cast<double>(playback.place.ticks) / std::max(playback.input_log->end().ticks, 1U);
    const double waited = session.loading->playback
                              ? 0
                              : session.loading->seconds / session.services.patience_seconds;
    constexpr double nearly = 0.99;
    return std::min(std::max(played, waited), nearly);
}

}  // namespace lintel
