#include "game/loader/open.hpp"

#include "import/load.hpp"

namespace lintel {
namespace {

bool is_behavior_name(const std::string& name) {
    return !name.empty() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
           std::ranges::count(behavior_names, name) == 0;
}

/// Why a game that has loaded should not replace the one in play.
std::optional<Diagnostic> first_error_of(const Session& fresh, const Session& old) {
    const Content& content = fresh.content();
    if (content.world_error && !old.content().world_error) return content.world_error;
    if (fresh.fault()) return fresh.fault();
    for (const auto& [name, script] : content.modules) {
        const auto before = old.content().modules.find(name);
        if (before != old.content().modules.end() && before->second.text == script.text) continue;
        if (auto error = syntax_error_of(script)) return error;
    }
    for (const Map& map : content.maps) {
        if (auto error = map.script ? syntax_error_of(*map.script) : std::nullopt) return error;
    }
    return std::nullopt;
}

}  // namespace

Result<Session> start_session(const std::filesystem::path& path, const GameOptions& options,
                              const LaunchOptions& launch) {
    std::vector<std::string> native_modules;
    for (const auto& [name, behavior] : options.behaviors) {
        if (!is_behavior_name(lower(name)))
            return fail(
                "",
                "{} cannot name a behaviour; use letters, digits and _, and no built-in one's name",
                in_quotes(name));
        if (!behavior)
            return fail("", "behaviour {} is empty; give it a function", in_quotes(name));
        std::string module = module_of_behavior(name);
        if (std::ranges::find(native_modules, module) != native_modules.end())
            return fail("", "behaviour {} and another differ only in letter case; rename one",
                        in_quotes(name));
        native_modules.push_back(std::move(module));
    }
    const auto load = [&](const std::vector<std::string>& settings, Warnings& warnings) {
        return load_game(path, settings, warnings, native_modules);
    };
    return Session::start(load, options, launch);
}

Result<Session> HotReloader::open(const LaunchOptions& launch) {
    launch_ = launch;
    const FileLog::Scope logging(files_);
    return start_session(path_, options_, launch);
}

bool HotReloader::is_due() {
    constexpr std::size_t files_per_frame = 500;
    if (++frames_ % (1 + files_.size() / files_per_frame) != 0) return false;
    if (!files_.refresh()) return std::exchange(has_changes_, false);
    has_changes_ = true;
    return false;
}

Result<void> HotReloader::reload(Session& session) {
    Save save = session.game().make_save();
    save.tail.reset();
    LaunchOptions launch = launch_;
    launch.replay = nullptr;
    launch.save = session.game().has_begun() ? encoded(std::move(save)) : "";
    const StartConditions& start = session.recorder().recording()->start_conditions;
    options_.load.clear();
    options_.settings = start.settings;
    options_.view.reset();
    options_.spawn = start.spawn;
    options_.players = start.players;
    // After a failure, the files that were not reached must still be watched.
    FileLog before = std::exchange(files_, {});
    Result<Session> fresh = open(launch);
    const std::optional<Diagnostic> error = fresh ? first_error_of(*fresh, session) : fresh.error();
    if (error) {
        files_.merge(std::move(before));
        return tl::unexpected(*error);
    }
    fresh->continue_from(std::move(session));
    session = std::move(*fresh);
    return {};
}

}  // namespace lintel
