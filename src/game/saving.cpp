#include "game/saving.hpp"

#include <chrono>
#include "core/text.hpp"
#include "game/loading.hpp"

namespace lintel {
namespace {

std::string label_of(const Map& map) {
    for (const Field& field : map.fields) {
        const auto* title = std::get_if<std::string>(&field.value);
        if (field.name == "title" && title != nullptr && !title->empty()) return *title;
    }
    return std::filesystem::path(map.name).stem().string();
}

std::string bytes_of_save(Save save) {
    // Well within what a slot can be read back at.
    constexpr std::size_t max_bytes = 64 << 20;
    Save bare{save.heading, save.snapshot};
    std::string bytes = encoded(std::move(save));
    return bytes.size() <= max_bytes ? bytes : encoded(std::move(bare));
}

/// Only the first autosave of a sitting puts the one before aside. So that one is where the last
/// sitting ended, however many doors have followed.
Result<void> write_autosave(SystemServices& services, Save save, std::uint64_t digest) {
    SaveHistory& history = services.history;
    save.heading.last_slot = history.last_slot;
    save.heading.is_only_copy = history.kept != digest;
    save.heading.is_trial = services.is_trial;
    const std::string bytes = bytes_of_save(std::move(save));
    const bool is_new = history.in_auto != digest;
    const auto is_expendable = [&](std::string_view old) {
        return checksum_of(old) == history.auto_checksum && (history.has_rotated_auto || !is_new);
    };
    return services.slots->write(auto_slot, bytes, is_expendable).map([&] {
        history.in_auto = digest;
        history.auto_checksum = checksum_of(bytes);
        history.has_rotated_auto = history.has_rotated_auto || is_new;
    });
}

/// Whether another window or tab has autosaved since this one last made any progress.
bool is_outrun(const Session& session) {
    const SaveHistory& history = session.services.history;
    if (history.in_auto != digest_of_progress(session.world)) return false;
    const auto found = session.services.slots->read(auto_slot);
    return found && *found && checksum_of((*found)->bytes) != history.auto_checksum;
}

}  // namespace

void note_safe_point(Session& session) {
    if (!session.fault && is_safe_point(session.world))
        update_snapshot(session.visit->snapshot, session.world);
}

std::uint64_t digest_of_progress(const World& world) {
    const Actor& hero = world.hero();
    int others = 0;
    for (ActorIndex index = 0; index < world.actor_count(); ++index)
        others += world.actor(index).removed || world.actor(index).kind == ActorKind::shot ? 0 : 1;
    Hasher hasher;
    hasher.add_wide(hash_of_gains(world.progress));
    hasher.add(world.map_index(), hero.foot().x, hero.foot().y, hero.z, others);
    return hasher.digest();
}

std::string_view unsaved_progress(const Session& session) {
    const SystemServices& services = session.services;
    if (!services.slots) return "";
    if (session.has_begun())
        return services.history.kept != digest_of_progress(session.world) ? "play" : "";
    return services.autosaves && services.is_autosave_the_only_copy(*session.content) ? auto_slot
                                                                                      : "";
}

Save save_of(Session& session, std::string label) {
    note_safe_point(session);
    const World& world = session.world;
    const Visit& visit = *session.visit;
    if (label.empty()) label = label_of(world.map());
    const auto now = std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    Save save{
        {std::move(label), world.tick, world.hero().health, world.progress.max_health,
         std::max<std::int64_t>(now.count(), 0), session.content->game_id, session.content->title},
        visit.snapshot};
    if (!session.fault && visit.input_log.end().ticks <= InputLog::max_ticks)
        save.tail = {*visit.map_entry, visit.input_log, hash_of(world)};
    return save;
}

Result<void> save_to_slot(Session& session, std::string_view slot, std::string label) {
    SystemServices& services = session.services;
    if (!services.slots) return fail("", "saves are off; give --save-dir");
    if (!is_slot_name(slot))
        return fail("", "{} cannot name a slot; use up to 32 small letters, digits, - and _",
                    in_quotes(slot));
    finish_loading(session);
    Save save = save_of(session, std::move(label));
    const std::uint64_t digest = digest_of_progress(session.world);
    if (slot == auto_slot && services.autosaves)
        return write_autosave(services, std::move(save), digest);
    return services.slots->write(slot, bytes_of_save(std::move(save))).map([&] {
        services.history.last_slot = slot;
        services.history.kept = digest;
    });
}

void save_if_asked(Session& session) {
    if (session.pending.saves.empty()) return;
    for (const auto& [slot, label] : std::exchange(session.pending.saves, {})) {
        if (session.fault) return;
        const Result<void> saved = save_to_slot(session, slot, label);
        if (!saved && session.services.slots) session.warnings.add(saved.error());
        session.services.history.outcomes[slot] = saved;
    }
}

void autosave(Session& session) {
    if (!session.services.autosaves || session.playback || session.loading ||
        !session.has_begun() || is_outrun(session))
        return;
    const Result<void> saved = save_to_slot(session, auto_slot, "");
    if (saved) return;
    session.warnings.add(saved.error());
    session.notify("The game was not saved: {1}", saved.error().message);
}

}  // namespace lintel
