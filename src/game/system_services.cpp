#include "game/system_services.hpp"

#include <fmt/format.h>
#include "core/assert.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

Values unknown_option(std::string_view name, std::string_view more = "") {
    std::string names;
    for (const Option& option : stored_options)
        names.append(names.empty() ? "" : ", ").append(option.name);
    return refusal(
        fmt::format("there is no option {}; use one of: {}{}", in_quotes(name), names, more));
}

Values text_if_any(std::string_view text) {
    return text.empty() ? Values{} : Values{std::string(text)};
}

}  // namespace

void SystemServices::set_preferences(const Preferences& wanted, Warnings& warnings) {
    const Preferences before = std::exchange(preferences_, wanted);
    const std::optional<Slots>& slots = saves_.slots();
    if (!slots || !has_window_ || wanted == before) return;
    const auto written = write_preferences(slots->options_file(), before, wanted, slots->disk());
    if (!written) warnings.add(written.error());
}

Values SystemServices::set_option(const Request& request, ScriptedWorld& game) {
    Preferences wanted = preferences_;
    const Option* option = find_option(request.name);
    if (request.name == "controls") {
        wanted.keyboard = Preferences{}.keyboard;
        wanted.pad = Preferences{}.pad;
    } else if (option == nullptr) {
        return unknown_option(request.name, ", controls");
    } else if (const auto* number = std::get_if<int Preferences::*>(&option->member)) {
        const auto* value = std::get_if<std::int64_t>(&request.value);
        if (value == nullptr || *value < 0 || *value > option->max)
            return refusal(
                fmt::format("option '{}' cannot be that; make it a whole number from 0 to {}",
                            option->name, option->max));
        wanted.*(*number) = static_cast<int>(*value);
    } else if (const auto* flag = std::get_if<bool Preferences::*>(&option->member)) {
        wanted.*(*flag) = request.value == Value(true);
    } else {
        LINTEL_ASSERT(option->name == "language");
        const std::vector<std::string> codes = language_codes(game.content());
        const auto* text = std::get_if<std::string>(&request.value);
        wanted.language = text != nullptr ? lower(*text) : "";
        if (std::ranges::count(codes, wanted.language) == 0)
            return refusal(fmt::format("there is no language {}; use one of: {}",
                                       in_quotes(wanted.language), fmt::join(codes, ", ")));
    }
    set_preferences(wanted, game.warnings());
    return {true};
}

Values SystemServices::describe_control(const Request& request) {
    const std::size_t control =
        std::ranges::find(control_names, request.name) - control_names.begin();
    if (control == control_names.size())
        return refusal(fmt::format("there is no key {}; use one of: {}", in_quotes(request.name),
                                   fmt::join(control_names, ", ")));
    if (request.kind == RequestKind::rebind && has_window_) rebinding_ = control;
    const auto joined = [&](const Bindings& bindings) {
        return fmt::format("{}", fmt::join(bindings[control], ", "));
    };
    return {true, joined(preferences_.keyboard), joined(preferences_.pad)};
}

Values SystemServices::answer(const Request& request, ScriptedWorld& game) {
    LINTEL_ASSERT(request_kinds[request.kind].is_for_scripts);
    switch (request.kind) {
        case RequestKind::can_save: return {saves_.slots().has_value()};
        case RequestKind::autosaves: return {saves_.autosaves()};
        case RequestKind::saved: return saves_.outcome_of_saving(request.name);
        case RequestKind::load: {
            Result<std::string> save =
                saves_.read_for_load(game.content(), request.name, game.warnings());
            return save ? Values{true, std::move(*save)} : refusal(save.error().message);
        }
        case RequestKind::slot: return saves_.describe_slot(game.content(), request.name);
        case RequestKind::saves: return saves_.describe_saves(game.content());
        case RequestKind::last_slot: return text_if_any(saves_.last_slot());
        case RequestKind::unsaved: return text_if_any(saves_.unsaved_progress(game));
        case RequestKind::offers_continue: return {saves_.offers_continue(game.content())};
        case RequestKind::option: {
            const Option* option = find_option(request.name);
            return option != nullptr ? Values{true, option->value_in(preferences_)}
                                     : unknown_option(request.name);
        }
        case RequestKind::set_option: return set_option(request, game);
        case RequestKind::binding:
        case RequestKind::rebind: return describe_control(request);
        case RequestKind::is_rebinding: return {rebinding_.has_value()};
        case RequestKind::quit: has_quit_ = true; break;
        // The first two wait among the game's pending requests.
        case RequestKind::save:
        case RequestKind::restart:
        case RequestKind::too_slow:
        case RequestKind::unknown: break;
    }
    return {true};
}

Values replay_answer(Playback& playback, const Request& request, ScriptedWorld& game) {
    const Values* logged = playback.take_answer(request.kind);
    return logged != nullptr ? *logged : SystemServices().answer(request, game);
}

}  // namespace lintel
