#include "game/format_1_tail.hpp"

#include "core/text.hpp"

namespace lintel::format_1 {
namespace {

struct Answer {
    std::optional<bool> is_yes;  ///< Unset if the tail ends first.
    std::uint32_t ticks = 0;
};

/// That question started on Yes, and `attack` chose as `action` did.
Answer take_answer(const World& world, Playback& playback) {
    const std::ptrdiff_t letters =
        std::ssize(letters_of(world.language().translated("Save over this game?")));
    const std::int64_t speed = world.content().text_speed;
    bool is_typed = speed == 0;
    bool is_on_yes = true;
    Answer answer;
    for (Keys before = world.keys; !playback.is_over() && !answer.is_yes;) {
        const Keys keys = playback.input_log->input_after(playback.place.ticks++).keys;
        const auto pressed = [&](Key key) { return keys.has(key) && !before.has(key); };
        const bool goes_on = pressed(Key::action) || pressed(Key::attack);
        ++answer.ticks;
        if (is_typed && pressed(Key::up) != pressed(Key::down)) is_on_yes = !is_on_yes;
        if (is_typed && goes_on) answer.is_yes = is_on_yes;
        is_typed = is_typed || goes_on || answer.ticks * speed / ticks_per_second >= letters;
        before = keys;
    }
    return answer;
}

}  // namespace

void compare_with_snapshot(Session& session) {
    Loading& loading = *session.loading;
    const Snapshot& wanted = loading.save.snapshot;
    if (session.world.tick != wanted.tick) return;
    Snapshot now = wanted;
    update_snapshot(now, session.world);
    const auto agrees = [&](const Snapshot& other) {
        return hash_of_gains(other.progress) == hash_of_gains(wanted.progress) &&
               other.health == wanted.health && other.place.map == wanted.place.map &&
               other.place.foot == wanted.place.foot;
    };
    // It may have been taken before the map's scripts first ran.
    const bool is_at_start = session.visit->input_log.end().ticks == 0;
    loading.has_met_snapshot |= agrees(now) || (is_at_start && agrees(session.visit->snapshot));
}

void answer_question_anew(Session& session) {
    const World& world = session.world;
    const Dialogue& box = world.dialogue;
    const std::vector<InputLog::Answer>& asked = session.visit->input_log.answers;
    // No script of that time could cancel a question, and the list of slots has just been read.
    if (!box.is_open() || !box.cancel || asked.empty() || asked.back().request != "slot") return;
    const Answer answer = take_answer(world, *session.playback);
    const std::uint32_t end = world.tick + answer.ticks;
    const auto is_asking = [&] { return box.is_open() && !session.fault; };
    const auto press = [&](Keys keys) { session.play_tick({keys, world.progress.language}); };
    while (is_asking() && (!box.is_integer || !box.is_on_last_page()))
        press(world.keys.has(Key::action) ? Keys{} : Keys{Key::action});
    while (is_asking() && (world.tick + (answer.is_yes ? 1 : 0) < end || world.keys != Keys{}))
        press({});
    if (answer.is_yes && is_asking())
        press(*answer.is_yes ? Keys{Key::down, Key::action} : Keys{Key::action});
    // A longer question may have taken more ticks than he did.
    if (std::uint32_t& tick = session.loading->save.snapshot.tick; tick >= end)
        tick += world.tick - end;
}

}  // namespace lintel::format_1
