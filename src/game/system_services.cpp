#include "game/system_services.hpp"

#include <fmt/format.h>
#include <ctime>
#include "content/content.hpp"
#include "core/text.hpp"
#include "save/save.hpp"

namespace lintel {
namespace {

std::string text_among(const Values& arguments, std::size_t index) {
    const auto* text =
        index < arguments.size() ? std::get_if<std::string>(&arguments[index]) : nullptr;
    return text != nullptr ? *text : "";
}

Values refusal(std::string reason) {
    return {false, std::move(reason)};
}

Values unknown_option(std::string_view name, std::string_view more = "") {
    return refusal(fmt::format(
        "there is no option {}; use one of: music, sound, scale, fullscreen, language{}",
        in_quotes(name), more));
}

Values option_of(const Preferences& preferences, std::string_view name) {
    if (name == "music") return {true, std::int64_t{preferences.music}};
    if (name == "sound") return {true, std::int64_t{preferences.sound}};
    if (name == "scale") return {true, std::int64_t{preferences.scale}};
    if (name == "fullscreen") return {true, preferences.fullscreen};
    if (name == "language") return {true, preferences.language};
    return unknown_option(name);
}

Values set_option(Preferences& preferences, const Content& content, const Values& arguments) {
    const std::string name = text_among(arguments, 0);
    const Value value = arguments.size() > 1 ? arguments[1] : Value{};
    const auto set_number = [&](int& option, int most) -> Values {
        const auto* number = std::get_if<std::int64_t>(&value);
        if (number == nullptr || *number < 0 || *number > most)
            return refusal(fmt::format(
                "option '{}' cannot be that; make it a whole number from 0 to {}", name, most));
        option = static_cast<int>(*number);
        return {true};
    };
    if (name == "music") return set_number(preferences.music, 100);
    if (name == "sound") return set_number(preferences.sound, 100);
    if (name == "scale") return set_number(preferences.scale, Preferences::largest_scale);
    if (name == "fullscreen") {
        preferences.fullscreen = value == Value(true);
    } else if (name == "controls") {
        preferences.keyboard = Preferences{}.keyboard;
        preferences.pad = Preferences{}.pad;
    } else if (name == "language") {
        const std::vector<std::string> codes = language_codes(content);
        const std::string code = lower(text_among(arguments, 1));
        if (std::find(codes.begin(), codes.end(), code) == codes.end())
            return refusal(fmt::format("there is no language {}; use one of: {}", in_quotes(code),
                                       fmt::join(codes, ", ")));
        preferences.language = code;
    } else {
        return unknown_option(name, ", controls");
    }
    return {true};
}

Values answer_of_control(SystemServices& services, std::string_view request,
                         std::string_view name) {
    const std::size_t control =
        std::find(control_names.begin(), control_names.end(), name) - control_names.begin();
    if (control == control_names.size())
        return refusal(fmt::format("there is no key {}; use one of: {}", in_quotes(name),
                                   fmt::join(control_names, ", ")));
    if (request == "rebind" && services.has_window) services.rebinding = control;
    const auto joined = [&](const Bindings& bindings) {
        return fmt::format("{}", fmt::join(bindings[control], ", "));
    };
    return {true, joined(services.preferences.keyboard), joined(services.preferences.pad)};
}

std::string date_of(const SaveHeading& heading) {
    const auto seconds = static_cast<std::time_t>(heading.time / 1'000'000);
    std::tm local{};
    if (heading.time == 0 || localtime_r(&seconds, &local) == nullptr) return "";
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1,
                       local.tm_mday, local.tm_hour, local.tm_min);
}

void add_description(Values& answer, const SaveHeading& heading) {
    answer.insert(answer.end(),
                  {heading.label, std::int64_t{heading.ticks}, std::int64_t{heading.health},
                   std::int64_t{heading.max_health}, date_of(heading)});
}

/// Fails for a save of another game.
Result<SaveHeading> if_own(const Content& content, SaveHeading heading) {
    if (heading.game_id.empty() ||
        file_name_for(heading.game_id) == file_name_for(content.save_name))
        return heading;
    return fail("", "the save belongs to another game, {} (id {}); load it in that one",
                in_quotes(heading.game_title), in_quotes(heading.game_id));
}

Result<SaveHeading> own_heading(const Content& content, std::string_view bytes) {
    return decode_heading(bytes).and_then(
        [&](SaveHeading heading) { return if_own(content, std::move(heading)); });
}

Values describe_slot(const SystemServices& services, const Content& content,
                     std::string_view slot) {
    const auto found = services.slots ? services.slots->read(slot) : std::nullopt;
    if (!found) return refusal(found.error().message);
    if (!*found) return {false};
    const Result<SaveHeading> heading = own_heading(content, (*found)->bytes);
    if (!heading) return refusal(heading.error().message);
    Values answer{true};
    add_description(answer, *heading);
    return answer;
}

using NamedHeading = std::pair<std::string, SaveHeading>;

std::vector<NamedHeading> saves_from_newest(const SystemServices& services,
                                            const Content& content) {
    std::vector<NamedHeading> saves;
    for (const std::string& name :
         services.slots ? services.slots->names() : std::vector<std::string>{}) {
        const auto found = services.slots->read(name);
        if (!found || !*found) continue;
        if (auto heading = own_heading(content, (*found)->bytes))
            saves.emplace_back(name, std::move(*heading));
    }
    std::stable_sort(saves.begin(), saves.end(), [](const NamedHeading& a, const NamedHeading& b) {
        return std::tie(a.second.time, a.second.ticks) > std::tie(b.second.time, b.second.ticks);
    });
    return saves;
}

Values list_saves(const SystemServices& services, const Content& content) {
    Values answer;
    for (const auto& [name, heading] : saves_from_newest(services, content)) {
        answer.emplace_back(name);
        add_description(answer, heading);
    }
    return answer;
}

Values outcome_of_saving(const SystemServices& services, std::string_view slot) {
    const auto found = services.history.outcomes.find(slot);
    // The script asked before the save was made, in another sitting.
    if (found == services.history.outcomes.end()) return {true, "loaded"};
    if (!found->second) return refusal(found->second.error().message);
    const Disk::Keeping keeping = services.slots->disk().keeping();
    if (keeping.is_pending) return {true, "pending"};
    return keeping.failure.empty() ? Values{true, "saved"} : refusal(keeping.failure);
}

/// A game with no id is known only by its title, which may have changed.
bool has_other_title(const Content& content, const SaveHeading& heading) {
    const std::string name = file_name_for(plain_key(heading.game_title));
    return heading.game_id.empty() && !heading.game_title.empty() &&
           name != file_name_for(plain_key(content.title)) &&
           name != file_name_for(content.game_id);
}

}  // namespace

Result<Slots::Found> SystemServices::read_slot(const Content& content,
                                               std::string_view slot) const {
    if (!slots) return fail("", "saves are off; give --save-dir");
    if (!is_slot_name(slot_of(slot)))
        return fail("", "{} cannot name a slot; use up to 32 small letters, digits, - and _",
                    in_quotes(slot));
    const std::string file = slots->file_of(slot).string();
    auto found = slots->read(slot);
    if (!found) return tl::unexpected(found.error());
    if (!*found)
        return fail(file, "there is no save in slot {}; save a game there first", in_quotes(slot));
    const Result<SaveHeading> heading =
        decode_save(content, (*found)->bytes).and_then([&](const Save& save) {
            return if_own(content, save.heading);
        });
    if (!heading) return fail(file, "{}", heading.error().message);
    if (!(*found)->problem && has_other_title(content, *heading))
        (*found)->problem = {
            file, 0,
            fmt::format("the save was made in a game called {}; if that is not this "
                        "one, load another",
                        in_quotes(heading->game_title))};
    return std::move(**found);
}

Result<std::string> SystemServices::take_from_slot(const Content& content, std::string_view slot,
                                                   Warnings& warnings) {
    return read_slot(content, slot).map([&](Slots::Found found) {
        if (found.problem) warnings.add(*(notice = found.problem));
        slot_to_load = slot;
        return std::move(found.bytes);
    });
}

bool SystemServices::is_autosave_the_only_copy(const Content& content, bool counts_trials) const {
    const std::vector<NamedHeading> saves = saves_from_newest(*this, content);
    return !saves.empty() && saves.front().first == auto_slot &&
           saves.front().second.is_only_copy && (counts_trials || !saves.front().second.is_trial);
}

void SystemServices::prefer(const Preferences& wanted, Warnings& warnings) {
    const Preferences before = std::exchange(preferences, wanted);
    if (!slots || !has_window || wanted == before) return;
    if (const auto kept = write_preferences(slots->options_file(), before, wanted, slots->disk());
        !kept)
        warnings.add(kept.error());
}

Values SystemServices::answer(const Content& content, std::string_view request,
                              const Values& arguments, Warnings& warnings) {
    const std::string first = text_among(arguments, 0);
    if (request == "can_save") return {slots.has_value()};
    if (request == "autosaves") return {autosaves};
    if (request == "saved") return outcome_of_saving(*this, first);
    if (request == "slot") return describe_slot(*this, content, first);
    if (request == "saves") return list_saves(*this, content);
    if (request == "last_slot")
        return history.last_slot.empty() ? Values{} : Values{history.last_slot};
    if (request == "offers_continue") {
        const auto is_in_menu = [](const NamedHeading& save) {
            constexpr auto listed =
                std::to_array<std::string_view>({"1", "2", "3", "quick", auto_slot});
            return std::find(listed.begin(), listed.end(), save.first) != listed.end();
        };
        if (!offers_continue) return {false};
        const std::vector<NamedHeading> saves = saves_from_newest(*this, content);
        return {std::any_of(saves.begin(), saves.end(), is_in_menu)};
    }
    if (request == "option") return option_of(preferences, first);
    if (request == "binding" || request == "rebind")
        return answer_of_control(*this, request, first);
    if (request == "is_rebinding") return {rebinding.has_value()};
    if (request == "set_option") {
        Preferences wanted = preferences;
        Values outcome = set_option(wanted, content, arguments);
        prefer(wanted, warnings);
        return outcome;
    }
    if (request == "load") {
        Result<std::string> bytes = take_from_slot(content, first, warnings);
        return bytes ? Values{true, std::move(*bytes)} : refusal(bytes.error().message);
    }
    wants_to_quit = wants_to_quit || request == "quit";
    return request == "unsaved" ? Values{} : Values{true};
}

}  // namespace lintel
