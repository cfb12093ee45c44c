#include "game/loader/hot_reload.hpp"

#include "core/text.hpp"
#include "game/loader/open.hpp"
#include "game/saving.hpp"

namespace lintel {
namespace {

/// What makes a game that has loaded no fit successor to one in play.
std::optional<Diagnostic> flaw_of(const Session& fresh, const Session& old) {
    const Content& content = *fresh.content;
    if (content.fault_of_world && !old.content->fault_of_world) return content.fault_of_world;
    if (fresh.fault) return fresh.fault;
    for (const auto& [name, script] : content.modules) {
        const auto before = old.content->modules.find(name);
        if (before != old.content->modules.end() && before->second.text == script.text) continue;
        if (auto error = syntax_error_of(script)) return error;
    }
    for (const Map& map : content.maps) {
        if (auto error = map.script ? syntax_error_of(*map.script) : std::nullopt) return error;
    }
    return std::nullopt;
}

}  // namespace

Result<Session> HotReloader::open(const LaunchOptions& launch) {
    autosaves_ = launch.autosaves;
    offers_continue_ = launch.offers_continue;
    const FileLog::Keeping keeping(files_);
    return start_session(path_, options_, launch);
}

bool HotReloader::is_due() {
    constexpr std::size_t files_to_a_frame = 500;
    if (++frames_ % (1 + files_.size() / files_to_a_frame) != 0) return false;
    if (!files_.refresh()) return std::exchange(has_changes_, false);
    has_changes_ = true;
    return false;
}

Result<void> HotReloader::reload(Session& session) {
    Save save = save_of(session, "");
    save.tail.reset();
    const SystemServices& services = session.services;
    LaunchOptions launch{.record = session.recording->is_sparse ? LaunchOptions::Record::sparsely
                                                                : LaunchOptions::Record::fully,
                         .has_window = services.has_window,
                         .autosaves = autosaves_,
                         .offers_continue = offers_continue_,
                         .show_progress = services.show_progress,
                         .save = session.has_begun() ? encoded(std::move(save)) : ""};
    options_.load.clear();
    options_.settings = session.start_conditions.settings;
    options_.view.reset();
    options_.spawn = session.start_conditions.spawn;
    // After a failure, the files that were not reached must still be watched.
    FileLog before = std::exchange(files_, {});
    Result<Session> fresh = open(launch);
    const std::optional<Diagnostic> flaw = fresh ? flaw_of(*fresh, session) : fresh.error();
    if (flaw) {
        files_.merge(std::move(before));
        return tl::unexpected(*flaw);
    }
    fresh->services.preferences = services.preferences;
    fresh->services.is_trial = services.is_trial;
    if (services.autosaves) fresh->services.autosaves = fresh->content->autosaves;
    fresh->services.history = services.history;
    fresh->services.history.outcomes.clear();
    fresh->held_over = session.world.keys;
    if (!session.recording->is_sparse) fresh->recording->put_after(std::move(*session.recording));
    session = std::move(*fresh);
    return {};
}

}  // namespace lintel
