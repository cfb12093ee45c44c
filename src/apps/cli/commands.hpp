#pragma once

#include "apps/cli/packing/package.hpp"
#include "apps/cli/packing/players.hpp"
#include "apps/common/play/game_files.hpp"
#include "check/check.hpp"
#include "check/report.hpp"
#include "import/io/file_log.hpp"
#include "import/load.hpp"

namespace lintel {

enum class Editor : std::uint8_t { tiled, ldtk };

struct NewRequest {
    std::string folder;
    std::string from;  ///< A map to make the game around, in place of the starter.
    Editor editor = Editor::tiled;
};

struct TestRequest {
    std::string path;
    std::vector<std::string> settings;  ///< For the Lua tests. A recording has its own.
    bool updates = false;
    int players = 1;
};

struct RenderRequest {
    std::string path;
    std::string output;
    SubjectOptions options;
    bool draws_poses = false;  ///< The next two imply it.
    std::string sprite;
    std::vector<std::string> sprite_settings;
};

struct CheckRequest {
    std::string path;
    std::string picture;
    bool as_json = false;
    check::Options options;
};

struct PackRequest {
    std::string path;
    std::string output;
    Target target = targets[0];
    bool zips = false;
    std::vector<std::string> settings;
    int players = 1;  ///< For whom it is checked.
};

Result<void> play_command(const PlayRequest& request);
Result<void> run_command(const PlayRequest& request);
Result<void> bench_command(const PlayRequest& request);
Result<void> render_command(const RenderRequest& request);
Result<void> test_command(const TestRequest& request);
Result<void> pack_command(const PackRequest& request);
Result<void> new_command(const NewRequest& request);
/// Returns the exit status.
int check_command(const CheckRequest& request);

/// Runs `lintel` with `words` for an editor, which cannot wait for it. See docs/architecture.md.
struct JobRequest {
    std::string name;    ///< Its results go to this with ".out", ".err" and ".done" added.
    std::string folder;  ///< Touched when there is something to report.
    std::vector<std::string> words;
};
Result<void> start_job(const JobRequest& request);
Result<void> finish_job(const JobRequest& request);

/// Prints each finding, and then a summary on standard error.
Result<void> print_findings(const check::Report& report);

/// Draws every map, tinted where the hero can go and dimmed where he cannot.
Result<void> write_coverage(Content content, const std::vector<check::Coverage>& coverage,
                            const std::filesystem::path& path);

/// A `game.id` that no other game has, such as "my-game-3f9a1c07be52". It is a valid folder name.
std::string unique_game_id(std::string_view title);

inline constexpr std::string_view notices_folder = "licenses/game";
/// Licence and credit files, by the paths that they get within `notices_folder`.
using Notices = std::map<std::filesystem::path, std::filesystem::path>;
/// Those in the game's folder and around the files that it was loaded from, or those of a pack.
Notices find_notices(const std::filesystem::path& game,
                     const std::vector<std::filesystem::path>& files_read);

/// Returns the `Result` of `load()`, unless one of `outputs` would replace a file that is not its
/// to replace.
template <typename Load>
auto load_guarded(const std::filesystem::path& game, const Outputs& outputs, Load load)
    -> decltype(load()) {
    if (const Result<void> checked = check_outputs(outputs, game); !checked)
        return tl::unexpected(checked.error());
    if (std::ranges::all_of(outputs, [](const Output& output) { return output.path.empty(); }))
        return load();
    FileLog log;
    const FileLog::Scope logging(log);
    auto loaded = load();
    if (const Result<void> checked = check_outputs_against(outputs, log.files()); !checked)
        return tl::unexpected(checked.error());
    return loaded;
}

/// The whole program. Returns its exit status: 0 done, 1 bad content, 2 bad usage.
int run_command_line(int argument_count, const char* const* arguments);

}  // namespace lintel
