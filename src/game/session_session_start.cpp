#include "core/text.hpp"
#include "game/loading.hpp"
#include "game/puppets.hpp"
#include "game/saving.hpp"
#include "platform/memory.hpp"
#include "save/slots_adoption.hpp"
#include "sim/maps/start_opening.hpp"
#include "sim/maps/travel.hpp"

namespace lintel {
namespace {

Premise premise_of(const GameOptions& options, const Recording* replay) {
    Premise premise = replay != nullptr ? replay->premise : Premise{};
    premise.settings.insert(premise.settings.end(), options.settings.begin(),
                            options.settings.end());
    if (options.view) premise.settings.push_back(setting_of_view(*options.view));
    if (options.spawn) premise.spawn = options.spawn;
    return premise;
}

Result<Desk> desk_for(const Content& content, const GameOptions& options, const Launch& launch,
                      Warnings& warnings) {
    Desk desk;
    desk.has_window = launch.has_window;
    desk.print = options.print;
    desk.show_progress = launch.show_progress;
    if (!options.save_folder) return desk;
    const auto folder =
        options.save_folder->empty() ? user_folder_for(content.save_name) : *options.save_folder;
    if (!folder && !launch.has_window) return tl::unexpected(folder.error());
    if (!folder) {
        warnings.add(folder.error());
        return desk;
    }
    desk.slots.emplace(*folder, *launch.disk);
    desk.offers_continue = launch.offers_continue;
    if (options.save_folder->empty()) {
        for (const std::string& name : former_save_names(content)) {
            const Slots former(folder->parent_path() / file_name_for(name), *launch.disk);
            if (const Result<void> adopted = adopt_saves(former, *desk.slots, content); !adopted)
                warnings.add(adopted.error());
        }
    }
    desk.is_trial = !launch.offers_continue && options.load != auto_slot;
    desk.autosaves = launch.autosaves && content.autosaves &&
                     !(desk.is_trial && desk.is_autosave_the_only_copy(content, false));
    if (launch.has_window)
        desk.preferences = read_preferences(desk.slots->options_file(), warnings, *launch.disk);
    const auto names_language = [](const std::string& setting) {
        return lower(trim(setting)).starts_with("text.language");
    };
    if (std::any_of(options.settings.begin(), options.settings.end(), names_language))
        desk.preferences.language.clear();
    return desk;
}

Passage first_passage_of(const Content& content, const Premise& premise) {
    Passage passage = first_passage(content, premise.spawn);
    passage.progress.language =
        content.language_called(premise.language).value_or(content.first_language);
    return passage;
}

}  // namespace

Result<Session> Session::start(const ContentSource& source, const GameOptions& options,
                               const Launch& launch) {
    Premise premise = premise_of(options, launch.replay);
    if (const auto checked = check_opening(premise.spawn, options.view); !checked)
        return tl::unexpected(checked.error());
    Warnings warnings;
    auto loaded = source(premise.settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));
    // A large map's parsed file is many times its cooked size.
    release_freed_memory();
    auto desk = desk_for(*content, options, launch, warnings);
    if (!desk) return tl::unexpected(desk.error());
    if (launch.replay == nullptr) premise.language = desk->preferences.language;
    if (!launch.save.empty()) premise.save = launch.save;
    if (!options.load.empty()) {
        auto bytes = desk->take_from_slot(*content, options.load, warnings);
        if (!bytes) return tl::unexpected(bytes.error());
        premise.save = std::move(*bytes);
    }
    Passage passage = first_passage_of(*content, premise);
    auto world = world_after(*content, passage, warnings);
    if (!world) return tl::unexpected(world.error());

    Session session{std::move(content), std::move(*world), std::move(warnings),
                    std::move(premise), std::move(*desk),  native_behaviors_of(options.behaviors)};
    if (launch.replay != nullptr) {
        launch.replay->use_languages(language_codes(*session.content));
        session.playback = {&launch.replay->journal};
    }
    if (launch.record != Launch::Record::nothing)
        session.begin_recording(launch.record == Launch::Record::sparsely, session.premise.save);
    if (session.premise.save.empty()) {
        session.desk.history.kept = digest_of_progress(session.world);
        session.begin_visit(std::move(passage));
        if (session.recording) session.recording->add_check(session.world);
    } else if (const Result<void> begun = start_loading(session, session.premise.save); !begun) {
        return tl::unexpected(begun.error());
    }
    finish_loading(session);
    session.desk.offers_continue = false;
    if (!session.visit) return tl::unexpected(*session.fault);
    return session;
}

void Session::begin_recording(bool is_sparse, std::string save) {
    recording = {premise, language_codes(*content), {}, is_sparse};
    recording->premise.save = std::move(save);
}

}  // namespace lintel
