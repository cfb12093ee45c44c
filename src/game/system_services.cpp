#include "game/system_services.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace lintel {
namespace {

/// A hash of what a player would mind losing: items, flags, position and the number of actors.
std::uint64_t digest_of_progress(const World& world) {
    const Actor& hero = world.hero();
    const auto is_counted = [](const Actor& actor) {
        return !actor.removed && actor.kind != ActorKind::shot && actor.kind != ActorKind::hero;
    };
    const auto others = static_cast<int>(std::ranges::count_if(world.actors, is_counted));
    Hasher hasher;
    hasher.add_wide(hash_of_gains(world.progress));
    hasher.add(world.map_index(), hero.foot().x, hero.foot().y, hero.z, others);
    return hasher.digest();
}

/// Leaves the tail out if the file would be too large to read back.
std::string bytes_of_save(Save save) {
    constexpr std::size_t max_bytes = 64 << 20;
    Save without_tail{save.heading, save.snapshot};
    std::string bytes = encoded(std::move(save));
    return bytes.size() <= max_bytes ? bytes : encoded(std::move(without_tail));
}

Result<void> check_slot(const std::optional<Slots>& slots, std::string_view slot,
                        bool may_be_backup) {
    if (!slots) return fail("", "saves are off; give --save-dir");
    if (is_slot_name(may_be_backup ? slot_of(slot) : slot)) return {};
    return fail("", "{} cannot name a slot; use up to 32 small letters, digits, - and _",
                in_quotes(slot));
}

/// Adds `first`, and then the five values that a menu shows of a save.
void append_description(Values& answer, const Value& first, const SaveHeading& heading) {
    const auto seconds = static_cast<std::time_t>(heading.time / 1'000'000);
    std::tm local{};
    const bool has_date = heading.time != 0 && localtime_r(&seconds, &local) != nullptr;
    answer.insert(answer.end(), {first, heading.label, std::int64_t{heading.ticks},
                                 std::int64_t{heading.health}, std::int64_t{heading.max_health},
                                 has_date ? fmt::format("{:%Y-%m-%d %H:%M}", local) : ""});
}

/// The answer to a request that cannot be met.
Values refusal(std::string reason) {
    return {false, std::move(reason)};
}

Values unknown_option(std::string_view name, std::string_view more = "") {
    std::vector<std::string_view> names;
    for_each_option([&](std::string_view known, auto, OptionRange) { names.push_back(known); });
    return refusal(fmt::format("there is no option {}; use one of: {}{}", in_quotes(name),
                               fmt::join(names, ", "), more));
}

Values text_if_any(std::string_view text) {
    return text.empty() ? Values{} : Values{std::string(text)};
}

}  // namespace

SaveManager::SaveManager(Slots slots, const Content& content, Policy policy)
    : slots_(std::move(slots)), policy_(policy) {
    policy_.autosaves = policy.autosaves && content.autosaves;
    if (!policy_.autosaves || !policy.is_trial) return;
    // A developer's test run must not replace the only copy of a player's progress.
    const std::optional<SaveHeading> at_risk = irreplaceable_autosave(content);
    policy_.autosaves = !at_risk || at_risk->is_trial;
}

void SaveManager::continue_from(const SaveManager& old, const Content& content) {
    policy_.is_trial = old.policy_.is_trial;
    if (old.autosaves()) policy_.autosaves = slots_ && content.autosaves;
    history_ = old.history_;
    history_.outcomes.clear();
}

Result<void> SaveManager::write(ScriptedWorld& game, std::string_view slot, std::string label) {
    if (Result<void> checked = check_slot(slots_, slot, false); !checked) return checked;
    Save save = game.make_save(std::move(label));
    const std::uint64_t digest = digest_of_progress(game.world());
    if (slot == auto_slot && autosaves()) return write_autosave(std::move(save), digest);
    return slots_->write(slot, bytes_of_save(std::move(save))).map([&] {
        history_.last_slot = slot;
        history_.saved_digest = digest;
    });
}

/// Only the first autosave of a run rotates the one before into the backup. So the backup is where
/// the last run ended, however many doors have followed.
Result<void> SaveManager::write_autosave(Save save, std::uint64_t digest) {
    save.heading.last_slot = history_.last_slot;
    save.heading.is_only_copy = history_.saved_digest != digest;
    save.heading.is_trial = policy_.is_trial;
    const std::string bytes = bytes_of_save(std::move(save));
    const bool is_new = history_.auto_digest != digest;
    const auto is_expendable = [&](std::string_view old) {
        return checksum_of(old) == history_.auto_checksum && (history_.has_rotated_auto || !is_new);
    };
    return slots_->write(auto_slot, bytes, is_expendable).map([&] {
        history_.auto_digest = digest;
        history_.auto_checksum = checksum_of(bytes);
        history_.has_rotated_auto = history_.has_rotated_auto || is_new;
    });
}

void SaveManager::write_requested(ScriptedWorld& game, const std::vector<Request>& requests) {
    for (const Request& request : requests) {
        const Result<void> saved = write(game, request.name, std::get<std::string>(request.value));
        if (!saved && slots_) game.warnings().add(saved.error());
        history_.outcomes[request.name] = saved;
    }
}

Result<void> SaveManager::autosave(ScriptedWorld& game) {
    if (!autosaves() || !game.has_begun()) return {};
    LINTEL_ASSERT(slots_);
    if (history_.auto_digest == digest_of_progress(game.world())) {
        // With no new progress, keep what another window or tab has autosaved since.
        const auto found = slots_->read(auto_slot);
        if (found && *found && checksum_of((*found)->bytes) != history_.auto_checksum) return {};
    }
    return write(game, auto_slot, "");
}

Result<Slots::Found> SaveManager::read(const Content& content, std::string_view slot) const {
    if (const Result<void> checked = check_slot(slots_, slot, true); !checked)
        return tl::unexpected(checked.error());
    const std::string file = slots_->file_of(slot).generic_string();
    auto found = slots_->read(slot);
    if (!found) return tl::unexpected(found.error());
    if (!*found)
        return fail(file, "there is no save in slot {}; save a game there first", in_quotes(slot));
    const Result<SaveHeading> heading = check_save(content, (*found)->bytes);
    if (!heading) return fail(file, "{}", heading.error().message);
    if (!(*found)->problem && has_other_title(content, *heading))
        (*found)->problem = {
            file, 0,
            fmt::format(
                "the save was made in a game called {}; if that is not this one, load another",
                in_quotes(heading->game_title))};
    return std::move(**found);
}

Result<std::string> SaveManager::read_for_load(const Content& content, std::string_view slot,
                                               Warnings& warnings) {
    return read(content, slot).map([&](Slots::Found found) {
        if (found.problem) warnings.add(*(problem_ = found.problem));
        slot_being_loaded_ = slot;
        return std::move(found.bytes);
    });
}

void SaveManager::on_new_game(const World& world) {
    if (!history_.saved_digest) history_.saved_digest = digest_of_progress(world);
}

std::optional<Diagnostic> SaveManager::on_loaded(const World& world, const Save& save) {
    const std::string slot = std::exchange(slot_being_loaded_, "");
    const std::uint64_t digest = digest_of_progress(world);
    history_.last_slot = slot_of(slot) == auto_slot ? save.heading.last_slot : slot_of(slot);
    if (slot == auto_slot) {
        if (!save.heading.is_only_copy) history_.saved_digest = digest;
        history_.auto_digest = digest;
        history_.auto_checksum = save.checksum;
    } else if (!slot.empty() && slot == slot_of(slot)) {
        history_.saved_digest = digest;
    }
    return std::exchange(problem_, std::nullopt);
}

std::vector<SaveManager::Listed> SaveManager::list_from_newest(const Content& content) const {
    std::vector<Listed> saves;
    for (const std::string& slot : slots_ ? slots_->names() : std::vector<std::string>{}) {
        const auto found = slots_->read(slot);
        if (!found || !*found) continue;
        if (auto heading = own_heading(content, (*found)->bytes))
            saves.push_back({slot, std::move(*heading)});
    }
    std::ranges::stable_sort(saves, [](const Listed& a, const Listed& b) {
        return std::tie(a.heading.time, a.heading.ticks) >
               std::tie(b.heading.time, b.heading.ticks);
    });
    return saves;
}

std::optional<SaveHeading> SaveManager::irreplaceable_autosave(const Content& content) const {
    const std::vector<Listed> saves = list_from_newest(content);
    if (saves.empty() || saves.front().slot != auto_slot || !saves.front().heading.is_only_copy)
        return std::nullopt;
    return saves.front().heading;
}

std::string_view SaveManager::unsaved_progress(const ScriptedWorld& game) const {
    if (!slots_) return "";
    if (game.has_begun())
        return history_.saved_digest != digest_of_progress(game.world()) ? "play" : "";
    return autosaves() && irreplaceable_autosave(game.content()) ? auto_slot : "";
}

Values SaveManager::describe_slot(const Content& content, std::string_view slot) const {
    const auto found = slots_ ? slots_->read(slot) : std::nullopt;
    if (!found) return refusal(found.error().message);
    if (!*found) return {false};
    const Result<SaveHeading> heading = own_heading(content, (*found)->bytes);
    if (!heading) return refusal(heading.error().message);
    Values answer;
    append_description(answer, true, *heading);
    return answer;
}

Values SaveManager::outcome_of_saving(std::string_view slot) const {
    const auto found = history_.outcomes.find(slot);
    // No such request in this run: the script is resuming inside the save that it asked for.
    if (found == history_.outcomes.end()) return {true, "loaded"};
    if (!found->second) return refusal(found->second.error().message);
    const auto [is_pending, failure] = slots_->disk().sync_status();
    if (is_pending) return {true, "pending"};
    return failure.empty() ? Values{true, "saved"} : refusal(failure);
}

Values SaveManager::answer(const Request& request, ScriptedWorld& game) {
    const Content& content = game.content();
    switch (request.kind) {
        case RequestKind::can_save: return {slots_.has_value()};
        case RequestKind::autosaves: return {autosaves()};
        case RequestKind::saved: return outcome_of_saving(request.name);
        case RequestKind::slot: return describe_slot(content, request.name);
        case RequestKind::last_slot: return text_if_any(history_.last_slot);
        case RequestKind::unsaved: return text_if_any(unsaved_progress(game));
        case RequestKind::load: {
            Result<std::string> save = read_for_load(content, request.name, game.warnings());
            return save ? Values{true, std::move(*save)} : refusal(save.error().message);
        }
        case RequestKind::saves: {
            Values all;
            for (const auto& [slot, heading] : list_from_newest(content))
                append_description(all, slot, heading);
            return all;
        }
        case RequestKind::offers_continue:
            return {policy_.offers_continue &&
                    std::ranges::any_of(list_from_newest(content), [](const Listed& save) {
                        return std::ranges::count(menu_slots, save.slot) > 0;
                    })};
        default: return {true};  // `save` and `restart` wait among the game's pending requests.
    }
}

void SystemServices::set_preferences(const Preferences& wanted, Warnings& warnings) {
    const Preferences before = std::exchange(preferences_, wanted);
    const std::optional<Slots>& slots = saves_.slots();
    if (!slots || !has_window_ || wanted == before) return;
    const auto written = write_preferences(slots->options_file(), before, wanted, slots->disk());
    if (!written) warnings.add(written.error());
}

Values SystemServices::set_option(const Request& request, ScriptedWorld& game) {
    Preferences wanted = preferences_;
    Values answer = unknown_option(request.name, ", controls");
    if (request.name == "controls") {
        wanted.keyboard.clear();
        wanted.pad.clear();
        answer = {true};
    }
    for_each_option(
        [&]<typename T>(std::string_view name, T Preferences::*member, OptionRange range) {
            if (name != request.name) return;
            answer = {true};
            const auto* number = std::get_if<std::int64_t>(&request.value);
            if constexpr (std::is_same_v<T, bool>) {
                wanted.*member = request.value == Value(true);
            } else if constexpr (std::is_same_v<T, std::string>) {
                const auto* text = std::get_if<std::string>(&request.value);
                wanted.*member = text != nullptr ? lower(*text) : "";
            } else if (number != nullptr && *number >= range.least && *number <= range.most) {
                wanted.*member = static_cast<int>(*number);
            } else {
                answer = refusal(
                    fmt::format("option '{}' cannot be that; make it a whole number from {} to {}",
                                name, range.least, range.most));
            }
        });
    const std::vector<std::string> codes = language_codes(game.content());
    if (request.name == "language" && std::ranges::count(codes, wanted.language) == 0)
        return refusal(fmt::format("there is no language {}; use one of: {}",
                                   in_quotes(wanted.language), fmt::join(codes, ", ")));
    for (const std::string_view name : split(wanted.toggles, " ")) {
        const GameControls& controls = game.content().controls;
        // One that an update has removed may still be stored.
        if (controls.find(name) == nullptr && preferences_.toggles.find(name) == std::string::npos)
            return refusal(controls.unknown_key(name));
    }
    set_preferences(wanted, game.warnings());
    return answer;
}

Values SystemServices::describe_control(const Request& request, const Content& content) {
    if (content.controls.find(request.name) == nullptr)
        return refusal(content.controls.unknown_key(request.name));
    const bool is_offered = preferences_.in_force(content, &Control::pad).contains(request.name);
    if (request.kind == RequestKind::rebind && has_window_ && is_offered) rebinding_ = request.name;
    const auto joined = [&](DeviceKind device) {
        Bindings bindings = preferences_.in_force(content, device);
        return fmt::format("{}", fmt::join(bindings[request.name], ", "));
    };
    return {true, joined(&Control::keyboard), joined(&Control::pad)};
}

Values SystemServices::go_online(const Request& request, const World& world) {
    if (world.content().players == 1) return refusal(too_many_players(2, 1).message);
    if (world.scene.menus == 0)
        return refusal("only the player may choose to go online; call this from a menu");
    if (network_ == NetworkRole::offline) network_request_ = request;
    return {true};
}

Values SystemServices::answer(const Request& request, ScriptedWorld& game) {
    LINTEL_ASSERT(request_kinds[request.kind].is_for_scripts);
    switch (request.kind) {
        case RequestKind::option: {
            Values found = unknown_option(request.name);
            for_each_option([&](std::string_view name, auto member, OptionRange) {
                if (name == request.name) found = {true, Value(preferences_.*member)};
            });
            if (request.name == "fullscreen" && !allows_fullscreen_) found.emplace_back(false);
            return found;
        }
        case RequestKind::set_option: return set_option(request, game);
        case RequestKind::binding:
        case RequestKind::rebind: return describe_control(request, game.content());
        case RequestKind::is_rebinding: return {rebinding_.has_value()};
        case RequestKind::quit: has_quit_ = true; return {true};
        case RequestKind::drop_out: leavers_[request.player] = true; return {true};
        case RequestKind::network: {
            constexpr std::array names{"none", "offline", "host", "guest"};
            return {names[static_cast<std::size_t>(network_)]};
        }
        case RequestKind::host:
        case RequestKind::join: return go_online(request, game.world());
        case RequestKind::offers_continue:
            // The title menu is also where a player hosts or joins.
            if (saves_.offers_continue() && network_ == NetworkRole::offline &&
                game.content().players > 1)
                return {true};
            [[fallthrough]];
        default: return saves_.answer(request, game);
    }
}

Values replay_answer(Playback& playback, const Request& request, ScriptedWorld& game) {
    const Values* logged = playback.take_answer(request.kind);
    return logged != nullptr ? *logged : SystemServices().answer(request, game);
}

}  // namespace lintel
