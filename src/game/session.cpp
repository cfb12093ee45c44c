#include "game/session.hpp"

#include <iostream>
#include "game/loading.hpp"
#include "game/saving.hpp"
#include "sim/maps/travel.hpp"
#include "sim/step.hpp"

namespace lintel {
namespace {

/// Lets scripts reach the desk, or the journal that stands for it, and notes each answer.
class Doorway final : public Outside {
public:
    explicit Doorway(Session& session) : session_(session) {}

    Surroundings surroundings() {
        return {session_.world, *this, session_.warnings, &session_.behaviors,
                &session_.visit->snapshot};
    }

    Values ask(std::string_view request, const Values& arguments) override {
        Values answer = answer_to(request, arguments);
        if (session_.recording) session_.recording->journal.add_answer(request, answer);
        session_.visit->journal.add_answer(request, answer);
        Errands& errands = session_.errands;
        const auto* second = answer.size() == 2 ? std::get_if<std::string>(&answer[1]) : nullptr;
        if (request == "load" && second != nullptr && answer[0] == Value(true)) {
            errands.load = *second;
            answer.pop_back();
        }
        if (request == "restart") errands.restarts = true;
        if (request == "save" && !session_.playback)
            errands.saves.push_back(
                {std::get<std::string>(arguments.at(0)), std::get<std::string>(arguments.at(1))});
        return answer;
    }

    void print(std::string_view line) override {
        if (session_.playback && session_.playback->is_silent) return;
        if (session_.desk.print) return session_.desk.print(line);
        std::cerr << std::string(line) + '\n';
    }

private:
    Values answer_to(std::string_view request, const Values& arguments) {
        const Content& content = *session_.content;
        if (auto& playback = session_.playback) {
            const Values* noted = playback->journal->take_answer(playback->place, request);
            // What was not asked then is answered as for a player with no saves or options.
            return noted != nullptr ? *noted
                                    : Desk{}.answer(content, request, arguments, session_.warnings);
        }
        if (request == "unsaved") {
            const std::string_view where = unsaved_progress(session_);
            return where.empty() ? Values{} : Values{std::string(where)};
        }
        return session_.desk.answer(content, request, arguments, session_.warnings);
    }

    Session& session_;
};

void pass_on_noises(Session& session) {
    if (!session.mixer || (session.playback && session.playback->is_silent)) return;
    for (const Noise noise : session.world.noises)
        session.mixer->play(session.content->sound(noise.sound), noise.percent);
}

Input next_input(Session& session, Keys keys) {
    if (session.playback)
        return session.playback->journal->input_after(session.playback->place.ticks++);
    for (const Key button : {Key::attack, Key::action, Key::jump, Key::item, Key::pause}) {
        session.held_over.set(button, session.held_over.has(button) && keys.has(button));
        if (session.held_over.has(button)) keys.set(button, false);
    }
    return {keys, session.content->language_called(session.desk.preferences.language)
                      .value_or(session.world.progress.language)};
}

/// Returns whether the hero may leave the map now, if he is about to.
Result<bool> run_scripts(Session& session, bool has_played) {
    Doorway doorway(session);
    const Surroundings around = doorway.surroundings();
    return session.vm.step(around, has_played).and_then([&]() -> Result<bool> {
        return is_leaving(session.world) ? session.vm.finish_jobs(around) : true;
    });
}

}  // namespace

void Session::step(Keys keys) {
    finish_loading(*this);
    while (!fault && start_due_load(*this)) finish_loading(*this);
    if (fault) return;
    if (notice.ticks_left > 0) --notice.ticks_left;
    const Input input = next_input(*this, keys);
    // First, so that a recording holds the tick that crashes.
    if (recording) recording->journal.add(input);
    play_tick(input);
    if (recording) recording->add_check(world);
}

void Session::play_tick(Input input) {
    note_safe_point(*this);
    visit->journal.add(input);
    world.progress.language = input.language;
    const std::uint32_t clock = world.clock;
    lintel::step(world, input.keys);
    const Result<bool> may_leave = run_scripts(*this, world.clock != clock);
    pass_on_noises(*this);
    if (!may_leave) {
        fault = may_leave.error();
    } else if (auto crossing = *may_leave ? travel(world, warnings) : std::nullopt) {
        left_behind = std::move(crossing->left);
        begin_visit(std::move(crossing->passage));
        autosave(*this);
    }
    if (world.interlude.kind != Interlude::Kind::scrolling) left_behind.reset();
    save_if_asked(*this);
    // That is how a menu quits a game that has a title screen.
    if (errands.restarts && world.stage.menus > 0 && world.hero().health > 0) autosave(*this);
}

void Session::begin_visit(Passage passage) {
    const bool is_new_game = passage.kind == Passage::Kind::start && !passage.spawn;
    visit = {std::make_shared<const Passage>(std::move(passage)), {}, first_snapshot(world)};
    constexpr std::size_t usual_holds = 1024;
    visit->journal.holds.reserve(usual_holds);
    world.noises.clear();
    Doorway doorway(*this);
    if (const Result<void> entered = vm.enter(doorway.surroundings(), is_new_game); !entered)
        fault = entered.error();
    pass_on_noises(*this);
    save_if_asked(*this);
}

void Session::tell(std::string_view line, std::string_view detail) {
    std::string text(world.language().translated(line));
    if (const std::size_t at = text.find("{1}"); at != std::string::npos)
        text.replace(at, 3, detail);
    if (notice.ticks_left > 0 && notice.text.find(text) == std::string::npos)
        text = notice.text + "\n" + text;
    const int ticks = 3 * ticks_per_second + 3 * static_cast<int>(text.size());
    notice = {std::move(text), ticks};
}

}  // namespace lintel
