#include "game/session.hpp"

#include <fmt/format.h>
#include <iostream>
#include "content/pack/pack.hpp"
#include "platform/memory.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

StartConditions start_conditions_of(const GameOptions& options, const LaunchOptions& launch) {
    StartConditions start =
        launch.replay != nullptr ? launch.replay->start_conditions : StartConditions{};
    start.settings.insert(start.settings.end(), options.settings.begin(), options.settings.end());
    if (options.view) start.settings.push_back(setting_of_view(*options.view));
    if (options.spawn) start.spawn = options.spawn;
    start.players = std::max(start.players, options.players);
    if (!launch.save.empty()) start.save = launch.save;
    return start;
}

Result<SystemServices> open_services(const Content& content, const GameOptions& options,
                                     const LaunchOptions& launch, Warnings& warnings) {
    if (!options.save_folder) return SystemServices({}, {}, launch.has_window);
    const Result<Slots> slots = options.save_folder->empty()
                                    ? open_user_slots(content, *launch.disk, warnings)
                                    : Slots(*options.save_folder, *launch.disk);
    if (!slots) {
        if (!launch.has_window) return tl::unexpected(slots.error());
        warnings.add(slots.error());
        return SystemServices({}, {}, launch.has_window);
    }
    Preferences preferences;
    if (launch.has_window)
        preferences = read_preferences(slots->options_file(), warnings, *launch.disk);
    const auto names_language = [](const std::string& setting) {
        return lower(trim(setting)).starts_with("text.language");
    };
    if (std::ranges::any_of(options.settings, names_language)) preferences.language.clear();
    const SaveManager::Policy policy{
        .autosaves = launch.autosaves,
        .offers_continue = launch.offers_continue,
        .is_trial = (!launch.offers_continue || options.spawn) && options.load != auto_slot};
    return SystemServices({*slots, content, policy}, std::move(preferences), launch.has_window);
}

/// Less what is not UTF-8, and the control codes but for Backspace and Enter.
TypedText printable(const TypedText& typed) {
    std::u32string letters = code_points_of(typed.view());
    std::erase_if(letters, [](char32_t letter) {
        const bool is_control = letter < U' ' || (letter >= 0x7f && letter < 0xa0);
        return (is_control && letter != U'\b' && letter != U'\n') || letter == U'\ufffd';
    });
    TypedText kept;
    kept.append(utf8_of(letters));
    return kept;
}

}  // namespace

Result<Session> Session::start(const ContentSource& source, const GameOptions& options,
                               const LaunchOptions& launch) {
    StartConditions start = start_conditions_of(options, launch);
    if (const auto checked = check_opening(start.spawn, options.view); !checked)
        return tl::unexpected(checked.error());
    Warnings warnings;
    auto loaded = source(start.settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));
    // A large map's parsed file is many times its cooked size.
    release_freed_memory();
    if (start.players > content->players)
        return tl::unexpected(too_many_players(start.players, content->players));
    auto services = open_services(*content, options, launch, warnings);
    if (!services) return tl::unexpected(services.error());
    services->set_network(launch.network);
    if (launch.replay == nullptr) start.language = services->preferences().language;
    if (!options.load.empty()) {
        auto save = services->saves().read_for_load(*content, options.load, warnings);
        if (!save) return tl::unexpected(save.error());
        start.save = std::move(*save);
    }
    MapEntry map_entry = first_map_entry(*content, start.spawn, start.players);
    map_entry.progress.language =
        content->language_called(start.language).value_or(content->first_language);
    auto world = world_after(*content, map_entry, warnings);
    if (!world) return tl::unexpected(world.error());

    const std::vector<std::string> languages = language_codes(*content);
    const std::vector<std::string> keys = content->controls.key_names();
    NativeBehaviors behaviors;
    for (const auto& [name, behavior] : options.behaviors)
        behaviors[module_of_behavior(name)] = behavior;
    Session session(
        {std::move(content), std::move(*world), std::move(warnings), std::move(behaviors)},
        std::move(*services));
    session.spawn_ = start.spawn;
    session.starting_players_ = start.players;
    session.print_ = options.print;
    session.show_progress_ = launch.show_progress;
    session.max_load_seconds_ = launch.max_load_seconds;
    if (launch.replay != nullptr) {
        launch.replay->use_languages(languages);
        launch.replay->use_keys(keys);
        session.recorder_.playback() = {&launch.replay->input_log};
    }
    if (launch.record != LaunchOptions::Record::nothing)
        session.recorder_.start_recording(
            {.start_conditions = start,
             .languages = languages,
             .is_sparse = launch.record == LaunchOptions::Record::sparsely,
             .keys = keys});
    if (start.save.empty()) {
        session.services_.saves().on_new_game(session.world());
        session.game_.begin_visit(std::move(map_entry), session);
        session.after_scripts();
        session.recorder_.add_check(session.world());
    } else if (const Result<void> begun = session.start_loading(start.save); !begun) {
        return tl::unexpected(begun.error());
    }
    session.finish_loading();
    session.services_.saves().offer_to_continue(false);
    if (!session.game_.has_visit()) return tl::unexpected(*session.fault());
    return session;
}

Result<Session> open_packed(const StoredBytes& bytes, const std::string& file,
                            const GameOptions& options, const LaunchOptions& launch) {
    const auto unpack = [&](const std::vector<std::string>& settings,
                            Warnings&) -> Result<Content> {
        if (!settings.empty())
            return fail(file,
                        "the recording was made with {}, which the player cannot set; play it "
                        "with `lintel play`",
                        in_quotes(settings.front()));
        return read_pack(bytes, file);
    };
    return Session::start(unpack, options, launch);
}

void Session::continue_from(Session old) {
    services_.continue_from(old.services_, content());
    hand_ = old.hand_;
    note_stale_keys(old.world());
    if (Recording earlier = old.recorder_.stop_recording(); !earlier.is_sparse) {
        earlier.append_reload(recorder_.stop_recording());
        recorder_.start_recording(std::move(earlier));
    }
}

// Playing.

Values Session::ask(const Request& request) {
    std::optional<Playback>& playback = recorder_.playback();
    Values answer = answerer_ != nullptr ? (*answerer_)(request)
                    : playback           ? replay_answer(*playback, request, game_)
                                         : services_.answer(request, game_);
    if (guessed_ticks_ == 0) recorder_.add_answer(request.kind, answer);
    return answer;
}

void Session::print(std::string_view line) {
    if (recorder_.is_silent() || guessed_ticks_ > 0) return;
    if (print_) return print_(line);
    std::cerr << std::string(line) + '\n';
}

Hand& Session::hand() {
    const Preferences& preferences = services_.preferences();
    if (preferences_in_hand_ != preferences) {
        preferences_in_hand_ = preferences;
        hand_.keyboard = preferences.in_force(content(), &Control::keyboard);
        hand_.pad = preferences.in_force(content(), &Control::pad);
    }
    return hand_;
}

void Session::gather() {
    // Some of the marks are sorted with the world.
    HintWriter{content().controls, world().language(), hand()}.fill(world().scene.canvas);
    renderer().allow_blinking(services_.preferences().flashing);
    renderer().gather(world(), camera().view);
}

void Session::note_stale_keys(const World& world) {
    for (const Player& player : world.party()) seats_[player.number].stale_keys = player.input.now;
}

PlayerInput Session::heed(const PlayerInput& given, Seat& seat) const {
    constexpr Keys directions{Key::left, Key::right, Key::up, Key::down};
    PlayerInput input;
    Keys& stale = seat.stale_keys;
    for (const Control& key : content().controls.keys()) {
        const bool is_held = given.keys.has(key.id);
        stale.set(key.id, stale.has(key.id) && is_held);
        input.keys.set(key.id, is_held && (!stale.has(key.id) || directions.has(key.id)));
    }
    // A mouse that lies still must not pick the row that a menu opens beneath it.
    const bool points = std::exchange(seat.last_pointer, given.pointer) != given.pointer ||
                        given.keys.has(Key::click) || content().controls.uses_pointer();
    if (given.pointer && points && wants_pointer())
        input.pointer = Rect::at({}, content().view).nearest_to(*given.pointer);
    if (content().controls.uses_stick)
        input.stick = {std::clamp(given.stick.x, -Stick::full, Stick::full),
                       std::clamp(given.stick.y, -Stick::full, Stick::full)};
    if (!given.text.view().empty() && wants_text()) input.text = printable(given.text);
    return input;
}

Input Session::heed(const PlayerInput& first, const Partners& partners) {
    take_back_guesses();
    Input input{heed(first, seats_.front())};
    for (int number = 1; number < content().players; ++number) {
        if (const std::optional<PlayerInput>& given = partners[number - 1])
            input.partners[number - 1] = heed(*given, seats_[number]);
    }
    input.language = content()
                         .language_called(services_.preferences().language)
                         .value_or(world().progress.language);
    input.text_options = {services_.preferences().text_size, services_.preferences().text_speed};
    // A save may have been made in the options menu, under other options.
    const bool has_loaded_menu = std::exchange(has_just_loaded_, false) && services_.has_window();
    input.has_new_options = services_.take_news() || has_loaded_menu;
    return input;
}

void Session::step_together(const PlayerInput& first, const Partners& partners) {
    step(first, &partners);
}

void Session::step(const PlayerInput& first, const Partners* partners) {
    finish_loading();
    while (!fault() && start_due_load()) finish_loading();
    if (fault()) return;
    if (recorder_.playback()) return play(recorder_.playback()->take_input());
    play(heed(first, partners != nullptr ? *partners : idle_partners(world())));
}

void Session::play(const Input& input) {
    presenter_.age_notice();
    recorder_.add_input(input);
    const bool has_changed_map = game_.step(input, *this);
    after_scripts();
    if (has_changed_map) autosave();
    // In a game with a title screen, a menu's Quit is a restart, so save as on quitting.
    if (game_.pending().restarts && world().scene.menus > 0 && first_standing(world()) != nullptr)
        autosave();
    recorder_.add_check(world());
}

void Session::after_scripts() {
    if (!recorder_.is_silent()) presenter_.play_sounds(game_);
    for (const Player& player : world().party()) {
        if (player.devices.rumble && !recorder_.is_silent() && services_.preferences().rumble)
            seats_[player.number].rumble = player.devices.rumble;
    }
    const std::vector<Request> saves = std::exchange(game_.pending().saves, {});
    if (!recorder_.playback() && !fault() && !is_borrowed_)
        services_.saves().write_requested(game_, saves);
}

void Session::rewind(const ScriptedWorld::Keyframe& keyframe, InputLog::Position position,
                     std::uint32_t tick) {
    LINTEL_ASSERT(!loader_ && position.ticks <= tick && tick <= recorder_.end().ticks);
    game_.restore(keyframe);
    Recording recording = recorder_.stop_recording();
    std::optional<Playback>& playback = recorder_.playback();
    playback = {&recording.input_log, position, true};
    while (playback->position.ticks < tick && !fault()) step({});
    recording.cut_at(playback->position);
    playback.reset();
    recorder_.start_recording(std::move(recording));
}

// Sharing.

void Session::confirm(const Input& input, const Answerer& answer) {
    take_back_guesses();
    answerer_ = &answer;
    play(input);
    answerer_ = nullptr;
}

bool Session::guess(const Input& input, const Answerer& answer) {
    if (guessed_ticks_++ == 0) confirmed_ = game_.keyframe();
    answerer_ = &answer;
    game_.step(input, *this);
    answerer_ = nullptr;
    if (fault() || game_.pending().load) return false;
    presenter_.play_sounds(game_, true);
    return true;
}

void Session::take_back_guesses() {
    if (!confirmed_) return;
    game_.restore(*std::exchange(confirmed_, std::nullopt));
    guessed_ticks_ = 0;
    presenter_.heard_sounds().go_back_to(world().tick);
}

Result<void> Session::start_loading_shared(const std::string& save, bool is_borrowed) {
    loader_.reset();
    recorder_.playback().reset();
    // Only the tail can give the host's very state, so it is worth a longer wait.
    constexpr double patience = 30;
    const double usual = std::exchange(max_load_seconds_, patience);
    is_borrowed_ = is_borrowed_ || is_borrowed;
    recorder_.add_player_load(save);
    Result<void> begun = start_loading(save);
    max_load_seconds_ = usual;
    return begun;
}

void Session::give_back() {
    if (!is_borrowed_) return;
    services_.saves().offer_to_continue(true);
    if (const Result<void> begun = start_loading_shared("", true); !begun)
        game_.stop(begun.error());
    services_.saves().offer_to_continue(false);
    recorder_.add_check(world());
    is_borrowed_ = fault().has_value();
}

// Saving.

Result<void> Session::save(std::string_view slot) {
    if (is_borrowed_)
        return fail("", "the game is the host's, who keeps its saves; ask him to save");
    take_back_guesses();
    finish_loading();
    return services_.saves().write(game_, slot, "");
}

void Session::autosave() {
    if (recorder_.playback() || loader_ || is_borrowed_) return;
    take_back_guesses();
    const Result<void> saved = services_.saves().autosave(game_);
    if (saved) return;
    warnings().add(saved.error());
    presenter_.notify(world(), "The game was not saved: {1}", saved.error().message);
}

// Loading. Replaying a save's tail restores its exact tick. If that diverges or is too slow, play
// resumes from the save's snapshot.

Result<void> Session::start_loading(std::string_view save) {
    LINTEL_ASSERT(!loader_);
    take_back_guesses();
    presenter_.heard_sounds() = {};
    if (game_.has_visit()) note_stale_keys(world());
    if (save.empty()) {
        MapEntry map_entry = first_map_entry(content(), spawn_, starting_players_);
        map_entry.progress.language = world().progress.language;
        services_.saves().forget_history();
        return game_.enter(map_entry, *this).map([&] {
            after_scripts();
            services_.saves().on_new_game(world());
        });
    }
    return decode_save(content(), save).map([&](Save decoded) {
        // A playback must go the same way on a slower machine, so it follows its log, not a clock.
        std::optional<Playback>& playback = recorder_.playback();
        const bool gave_up = playback && playback->take_answer(RequestKind::too_slow) != nullptr;
        warnings_before_load_ = warnings();
        loader_ = std::make_unique<SaveLoader>(
            std::move(decoded),
            playback ? std::numeric_limits<double>::infinity() : max_load_seconds_);
        if (const auto outcome = gave_up ? SaveLoader::Outcome::too_slow : loader_->begin(game_))
            end_loading(*outcome);
    });
}

/// Stops the game if the load fails, since there is no caller to report that to.
void Session::start_or_stop(std::string_view save) {
    if (const Result<void> begun = start_loading(save); !begun) game_.stop(begun.error());
}

Result<void> Session::start_loading_slot(std::string_view slot) {
    finish_loading();
    const Result<std::string> save = services_.saves().read_for_load(content(), slot, warnings());
    if (!save) return tl::unexpected(save.error());
    recorder_.playback().reset();
    recorder_.add_player_load(*save);
    start_or_stop(*save);
    return {};
}

bool Session::start_due_load() {
    if (std::optional<Playback>& playback = recorder_.playback()) {
        if (const std::string* save = playback->take_load()) {
            recorder_.add_load(*save);
            start_or_stop(*save);
            return true;
        }
        if (playback->is_over()) playback.reset();
    }
    if (!game_.pending().load) return false;
    start_or_stop(*std::exchange(game_.pending(), {}).load);
    return true;
}

void Session::continue_loading(std::chrono::milliseconds slice) {
    if (const auto outcome = loader_ ? loader_->advance(game_, slice) : std::nullopt)
        end_loading(*outcome);
}

void Session::finish_loading() {
    continue_loading(unseen_loading);
    if (!loader_) return;
    constexpr std::chrono::milliseconds between_reports{100};
    while (loader_) {
        if (show_progress_) show_progress_(loader_->progress());
        continue_loading(between_reports);
    }
    if (show_progress_) show_progress_(1);
}

void Session::end_loading(SaveLoader::Outcome outcome) {
    using enum SaveLoader::Outcome;
    const std::unique_ptr<SaveLoader> loader = std::move(loader_);
    const Save& save = loader->save();
    game_.pending() = {};
    has_just_loaded_ = true;
    presenter_.clear_notice();
    services_.saves().forget_history();
    if (outcome == too_slow) recorder_.add_answer(RequestKind::too_slow, {});
    if (outcome != exact) {
        warnings() = std::move(warnings_before_load_);
        resume_from(save.snapshot);
    }
    if (outcome == diverged)
        warnings().add({"", 0,
                        "the game has changed since the save was made, so the area restarts, with "
                        "the hero's items and progress; save again to go on from here"});
    game_.restore_entry_point(save.snapshot.entry);
    report_missing(save.missing);
    if (const auto problem = services_.saves().on_loaded(world(), save))
        presenter_.notify(world(), "{1}", problem->message);
    recorder_.add_check(world());
}

void Session::resume_from(const Snapshot& snapshot) {
    for (const Destination& place : {place_to_resume(game_, snapshot), snapshot.progress.checkpoint,
                                     starting_place(content())}) {
        const Result<void> entered =
            game_.enter(map_entry_to(snapshot, place), *this).map([&] { after_scripts(); });
        if (entered) return presenter_.notify(world(), "This area has restarted.");
        game_.stop(entered.error());
    }
}

void Session::report_missing(const std::vector<Missing>& missing) {
    constexpr std::size_t max_shown = 4;
    std::vector<std::string> names;
    for (const auto& [kind, name] : missing) {
        warnings().add(
            {"", 0,
             fmt::format("the save names {} {}, which the game no longer has; that is kept in case "
                         "it returns, and [renamed.{}s] in lintel.toml can give its new name",
                         kind, in_quotes(name), kind)});
        if (names.size() <= max_shown) names.push_back(names.size() < max_shown ? name : "...");
    }
    if (!names.empty())
        presenter_.notify(world(), "Missing from this version of the game: {1}",
                          fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace lintel
