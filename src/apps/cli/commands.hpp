#pragma once

#include "apps/common/play/outputs.hpp"
#include "check/check.hpp"
#include "check/report.hpp"
#include "import/io/file_log.hpp"
#include "import/load.hpp"

namespace lintel {

struct TestRequest {
    std::string path;
    std::vector<std::string> settings;  ///< For the Lua tests. A recording has its own.
    bool updates = false;
};

struct RenderRequest {
    std::string path;
    std::string output;
    SubjectOptions options;
};

struct CheckRequest {
    std::string path;
    std::string picture;
    bool as_json = false;
    check::Options options;
};

enum class Target : std::uint8_t { desktop, web };

struct PackRequest {
    std::string path;
    std::string output;
    Target target = Target::desktop;
    std::vector<std::string> settings;
};

Result<void> play_command(const PlayRequest& request);
Result<void> run_command(const PlayRequest& request);
Result<void> bench_command(const PlayRequest& request);
Result<void> render_command(const RenderRequest& request);
Result<void> test_command(const TestRequest& request);
Result<void> pack_command(const PackRequest& request);
Result<void> new_command(const std::string& folder);
/// Returns the exit status.
int check_command(const CheckRequest& request);

/// Prints each, and then a summary on standard error.
Result<void> print_findings(const check::Report& report);

/// A `game.id` that no other game has, such as "my-game-3f9a1c07be52". It can name a folder just as
/// it is.
std::string unique_game_id(std::string_view title);

/// Returns the `Result` of `load()`, unless one of `outputs` would replace a file that is not its
/// to replace.
template <typename Load>
auto load_guarded(const std::filesystem::path& game, const Outputs& outputs, Load load)
    -> decltype(load()) {
    if (const Result<void> checked = check_outputs(outputs, game); !checked)
        return tl::unexpected(checked.error());
    FileLog log;
    const FileLog::Keeping keeping(log);
    auto loaded = load();
    if (const Result<void> checked = check_outputs_against(outputs, log.files()); !checked)
        return tl::unexpected(checked.error());
    return loaded;
}

}  // namespace lintel
