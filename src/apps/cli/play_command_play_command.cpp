#include "apps/cli/commands.hpp"
#include "apps/cli/commands_guarded_load.hpp"
#include "apps/cli/package_files_installation.hpp"
#include "apps/common/play/play.hpp"
#include "content/pack/pack.hpp"
#include "game/loader/hot_reload.hpp"
#include "game/loader/open.hpp"

namespace lintel {
namespace {

/// The game in the current folder, or else the one that came with the program.
Result<std::filesystem::path> default_game() {
    std::error_code ignored;
    if (std::filesystem::exists("lintel.toml", ignored) || pack_file_of(".")) return ".";
    if (const auto bundled = find_bundled_game()) return *bundled;
    return fail(
        "", "there is no game here; name a game's folder or a map, as in `lintel play field.tmx`");
}

}  // namespace

Result<void> play_command(const PlayRequest& request) {
    const Result<std::filesystem::path> path = request.path.empty() ? default_game() : request.path;
    if (!path) return tl::unexpected(path.error());
    std::optional<Reloader> reloader;
    const auto open = [&](const GameOptions& options, const Launch& launch) {
        return load_guarded(*path, outputs_of(request),
                            [&] { return reloader.emplace(*path, options).open(launch); });
    };
    return play_on_screen(request, open, [&](Session& session) { return (*reloader)(session); });
}

Result<void> run_command(const PlayRequest& request) {
    return play_unseen(request, [&](const GameOptions& options, const Launch& launch) {
        return load_guarded(request.path, outputs_of(request),
                            [&] { return start_session(request.path, options, launch); });
    });
}

}  // namespace lintel
