#include "apps/common/play/play.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <thread>
#include "apps/common/capture/png_writer.hpp"
#include "apps/common/play/flags_json.hpp"
#include "game/replay.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

using Json = nlohmann::ordered_json;

/// An object is quicker to make from this than from braces, which are first read as arrays.
using Fields = Json::object_t;

Fields fields_of(const ActorInfo& actor) {
    return {{"name", actor.name},
            {"x", actor.x},
            {"y", actor.y},
            {"z", actor.z},
            {"facing", name_of(actor.facing)},
            {"altitude", actor.altitude},
            {"health", actor.health}};
}

void add_progress(const Session& session, Json& state) {
    const World& world = session.world();
    Fields items;
    for (std::size_t index = 1; index < world.content().items.size(); ++index) {
        if (const int count = world.progress.count(static_cast<ItemId>(index)); count > 0)
            items.emplace_back(world.content().items[index].name, count);
    }
    std::u32string text;
    for (const std::u32string& line : world.dialogue.lines_of_page())
        text += (text.empty() ? U"" : U" ") + line;
    state["items"] = std::move(items);
    state["flags"] = json_of_flags(world.progress);
    state["text"] = world.dialogue.is_open() ? Json(utf8_of(text)) : Json();
    state["cutscene"] = world.scene.cutscenes > 0;
    state["menu"] = world.scene.menus > 0;
    if (!session.presenter().notice().empty()) state["notice"] = session.presenter().notice();
}

Result<void> play_online(ScriptedRun& run, Game& game, const PlayRequest& request) {
    constexpr std::chrono::seconds longest_wait{60};
    Session& session = Session::of(game);
    Result<void> status;
    const auto observe = [&] {
        if (status) status = run.check(session).and_then([&] { return run.observe(game); });
    };
    const auto online = run.go_online(session, request.online, false, observe);
    if (!online) return tl::unexpected(online.error());
    if (request.online.host) observe();
    // A guest with nothing to do watches until the host ends.
    const bool has_end = request.online.host || run.ends_itself();
    const net::Peer& peer = (*online)->peer();
    while (status && !peer.is_done() && !peer.ending()) {
        (*online)->update([&]() -> std::optional<PlayerInput> {
            if (has_end && run.is_over()) return std::nullopt;
            return run.next_input(session);
        });
        if (peer.is_waiting() && (*online)->elapsed() > longest_wait)
            return fail("", "too few players have joined within {} seconds; start each with --join",
                        longest_wait.count());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return status ? outcome_of(peer, session) : status;
}

Result<void> play_offline(ScriptedRun& run, Game& game) {
    Session& session = Session::of(game);
    const auto observe = [&] {
        return run.check(session).and_then([&] { return run.observe(game); });
    };
    Result<void> status = observe();
    while (status && !run.is_over()) {
        run.step(session);
        status = observe();
    }
    return status;
}

}  // namespace

std::optional<std::uint32_t> PlayRequest::length_of_keys() const {
    std::optional<std::uint32_t> longest = keys ? std::optional(keys->length()) : std::nullopt;
    for (const std::optional<KeyScript>& script : partners_keys) {
        if (script) longest = std::max(longest.value_or(0), script->length());
    }
    return longest;
}

Result<void> outcome_of(const net::Peer& peer, Session& session) {
    if (!peer.ending() || peer.is_done()) return {};
    if (!peer.ending()->message.empty()) return tl::unexpected(*peer.ending());
    session.warnings().add({"", 0, "the host has ended the game; join again when he next hosts"});
    return {};
}

void warn_of_unheeded(Session& session, const PlayerInput& input) {
    const auto warn = [&](std::string_view part, std::string_view cause) {
        session.warnings().add(
            {"", 0, fmt::format("{}= does nothing, since {}; leave it out", part, cause)});
    };
    if (input.pointer && !session.wants_pointer())
        warn("pointer", "no script reads `pointer`, and no menu is open");
    if (input.stick != Stick{} && !session.content().controls.uses_stick)
        warn("stick", "no script calls keys.stick");
    if (!input.text.view().empty() && !session.wants_text())
        warn("text", "the game is not asking for text in that tick");
}

Result<int> ScriptedRun::starting_players(bool has_window) const {
    if (request_.online.join) return 1;
    int players = request_.players.value_or(request_.online.host && !has_window ? 2 : 1);
    for (int number = 1; number < max_players; ++number) {
        if (!partners_keys_[number - 1] || number < players) continue;
        if (request_.players)
            return fail(fmt::format("{}{}", keys_option, number + 1),
                        "there is no player {}; raise --players", number + 1);
        // One who comes after a recording or a load joins the game that is under way.
        if (!replay_ && request_.game.load.empty()) players = number + 1;
    }
    return players;
}

Result<void> ScriptedRun::fit_keys_to(const Content& content) {
    for (int number = 0; number < max_players; ++number) {
        std::optional<KeyScript>& script = number == 0 ? keys_ : partners_keys_[number - 1];
        if (!script) continue;
        if (number >= content.players)
            return tl::unexpected(too_many_players(number + 1, content.players));
        if (const auto fitted = script->fit_to(content.controls); !fitted)
            return fail(
                fmt::format("{}{}", keys_option, number == 0 ? "" : std::to_string(number + 1)),
                "{}", fitted.error());
    }
    return {};
}

Result<Game> ScriptedRun::start(const SessionOpener& open, LaunchOptions launch) {
    if (!request_.replay.empty()) {
        Result<Recording> recording = read_recording(request_.replay);
        if (!recording) return tl::unexpected(recording.error());
        launch.replay = &replay_.emplace(std::move(*recording));
    }
    if (!request_.record.empty()) launch.record = LaunchOptions::Record::fully;
    launch.show_progress = [](double progress) {
        static std::optional<ProgressBar> bar;
        if (progress >= 1) return bar.reset();
        (bar ? *bar : bar.emplace()).show(static_cast<int>(progress * 100), 100);
    };
    GameOptions options = request_.game;
    const Result<int> players = starting_players(launch.has_window);
    if (!players) return tl::unexpected(players.error());
    options.players = *players;
    if (request_.online.is_made()) {
        launch.network = request_.online.role();
        // To keep, if the players' games should differ.
        launch.record = std::max(launch.record, LaunchOptions::Record::sparsely);
    }
    // An empty folder stands for the user's own.
    if (launch.has_window || !request_.save_folder.empty() || !request_.save.empty() ||
        !options.load.empty())
        options.save_folder = request_.save_folder;
    Result<Session> session = open(options, launch);
    if (!session) return tl::unexpected(session.error());
    return fit_keys_to(session->content()).map([&] { return std::move(*session).as_game(); });
}

PlayerInput ScriptedRun::next_input(Session& session, const PlayerInput& player) {
    const std::uint32_t step = steps_++;
    if (!keys_ || step < replayed()) return player;
    const PlayerInput input = keys_->input_after(step - replayed());
    // Over the network, its tick is still to come.
    if (!request_.online.is_made()) warn_of_unheeded(session, input);
    return input;
}

Partners ScriptedRun::partners_input(Session& session, Partners live) const {
    for (std::size_t at = 0; at < live.size() && steps_ > replayed(); ++at) {
        if (!partners_keys_[at]) continue;
        live[at] = partners_keys_[at]->input_after(steps_ - 1 - replayed());
        warn_of_unheeded(session, *live[at]);
    }
    return live;
}

void ScriptedRun::step(Session& session) {
    const PlayerInput first = next_input(session);
    Partners idle = idle_partners(session.world());
    for (int number = 1; request_.players && number < max_players; ++number)
        idle[number - 1] = number < request_.players ? std::optional(PlayerInput{}) : std::nullopt;
    session.step_together(first, partners_input(session, idle));
}

Result<std::unique_ptr<Online>> ScriptedRun::go_online(Session& session,
                                                       const OnlineRequest& request, bool is_live,
                                                       std::function<void()> on_confirmed) {
    return Online::start(session, request,
                         {.is_live = is_live,
                          .is_patient = !is_live || ends_itself(),
                          .on_confirmed = std::move(on_confirmed)},
                         request_.online.host ? session.starting_players() : 1);
}

Result<void> ScriptedRun::check(Session& session) {
    was_interrupted_ = was_interrupted_ || (steps_ < replayed() && !session.recorder().playback());
    if (session.fault()) return tl::unexpected(*session.fault());
    return replay_ ? verify(session, *replay_, request_.replay) : Result<void>{};
}

Result<void> ScriptedRun::capture_frame(Game& game) {
    if (request_.gif.empty()) return {};
    const Frame frame = game.draw(request_.draw);
    if (!gif_) gif_.emplace(request_.gif, frame.size);
    return gif_->add_frame(frame.pixels);
}

Result<void> ScriptedRun::print_state(Game& game) const {
    return print_result(state_line(game, request_.actors, request_.draw_list, request_.progress));
}

Result<void> ScriptedRun::observe(Game& game) {
    print_warnings(Session::of(game).warnings());
    const Result<void> printed = request_.trace ? print_state(game) : Result<void>{};
    return printed ? capture_frame(game) : printed;
}

Result<void> ScriptedRun::finish(Game& game, Result<void> outcome) {
    Session& session = Session::of(game);
    session.take_back_guesses();
    session.finish_loading();
    // A recording that no longer matches, or was not played out, must not be replaced by half of
    // itself.
    std::error_code ignored;
    const bool is_cut_short =
        (was_interrupted_ || (steps_ < replayed() && !is_over())) &&
        std::filesystem::equivalent(request_.record, request_.replay, ignored);
    const bool has_diverged = !outcome && outcome.error().file == request_.replay && replay_;
    if (!request_.record.empty() && !has_diverged && !is_cut_short) {
        if (Result<void> written = write_recording(request_.record, session); outcome && !written)
            return written;
    }
    if (outcome && !request_.save.empty()) outcome = session.save(request_.save);
    if (!outcome) return outcome;

    Result<void> gif = gif_ ? gif_->finish() : Result<void>{};
    if (request_.screenshot.empty()) return gif;
    const Frame frame = game.draw(request_.draw);
    const Result<void> png = write_png(request_.screenshot, frame.size, frame.pixels);
    return gif ? png : gif;
}

Result<void> ScriptedRun::finish_and_print(Game& game, Result<void> outcome) {
    outcome = finish(game, std::move(outcome));
    if (outcome && !request_.trace) outcome = print_state(game);
    print_warnings(game.take_warnings());
    return outcome;
}

Result<void> run_headless(const PlayRequest& request, const SessionOpener& open) {
    ScriptedRun run(request);
    Result<Game> game = run.start(open);
    if (!game) return tl::unexpected(game.error());
    const Result<void> status =
        request.online.is_made() ? play_online(run, *game, request) : play_offline(run, *game);
    print_warnings(Session::of(*game).warnings());
    return run.finish_and_print(*game, status);
}

std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress) {
    Json state = Fields{{"tick", game.tick()},
                        {"map", game.map()},
                        {"hero", fields_of(game.hero())},
                        {"camera", Fields{{"x", game.camera().x}, {"y", game.camera().y}}},
                        {"hash", fmt::format("{:016x}", game.hash())}};
    state["hero"].erase("name");
    // Growing would copy the lists.
    state.get_ref<Fields&>().reserve(16);
    if (const World& world = Session::of(game).world(); world.has_party()) {
        Json& list = state["heroes"] = Json::array();
        for (const ActorInfo& hero : game.heroes())
            list.emplace_back(fields_of(hero)).erase("name");
    }
    if (with_actors) {
        Json& list = state["actors"] = Json::array();
        for (const ActorInfo& actor : game.actors()) list.emplace_back(fields_of(actor));
    }
    if (with_draw_list) {
        Json& list = state["draw"] = Json::array();
        for (const DrawnObject& object : game.draw_order())
            list.emplace_back(
                Fields{{"name", object.name}, {"z", object.z}, {"foot", object.foot}});
    }
    if (with_progress) add_progress(Session::of(game), state);
    return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lintel
