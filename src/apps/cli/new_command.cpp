#include "apps/cli/new_command.hpp"
#include <fmt/format.h>
#include "apps/cli/commands.hpp"
#include "apps/common/capture/output_file.hpp"
#include "apps/common/capture/output_file_destination.hpp"
#include "apps/common/play/terminal_terminal.hpp"
#include "core/diagnostics.hpp"
#include "core/text_utf8.hpp"
#include "import/io/sources_built_in.hpp"
#include "import/io/sources_unicode.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_folder = "starter/";
constexpr std::string_view starter_title = "\"My Game\"";
constexpr std::string_view starter_id = "\"my-game\"";

std::string as_toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char32_t letter : code_points_of(text)) {
        const bool is_plain = letter >= U' ' && letter < 0x7f && letter != U'"' && letter != U'\\';
        quoted += is_plain ? std::string(1, static_cast<char>(letter))
                           : fmt::format("\\U{:08X}", static_cast<std::uint32_t>(letter));
    }
    return quoted + '"';
}

std::string title_for(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "")
        .lexically_normal()
        .parent_path()
        .filename()
        .string();
}

std::string settings_for(std::string_view title, std::string starter) {
    // The id goes first, since the title may be the starter's id.
    starter.replace(starter.find(starter_id), starter_id.size(),
                    as_toml_string(fresh_game_id(title)));
    return starter.replace(starter.find(starter_title), starter_title.size(),
                           as_toml_string(title));
}

/// Hidden files, such as a new repository's, do not count.
Result<void> check_is_empty(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) return {};
    if (!fs::is_directory(folder, error))
        return fail(folder.string(), "this is a file; name a new or empty folder");
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.'))
            return fail(
                folder.string(),
                "this folder is not empty, and nothing was changed; name a new or empty one");
    }
    if (error)
        return fail(folder.string(), "the folder cannot be read ({}); choose another place",
                    error.message());
    return {};
}

}  // namespace

Result<void> new_command(const std::string& folder) {
    const fs::path place = destination_of(folder);
    if (auto is_empty = check_is_empty(place); !is_empty) return is_empty;
    for (const auto& [path, bytes] : built_in_files()) {
        if (!path.starts_with(starter_folder)) continue;
        std::string contents(bytes);
        if (path.ends_with("/lintel.toml")) contents = settings_for(title_for(folder), contents);
        if (auto written = write_file(place / path.substr(starter_folder.size()), contents);
            !written)
            return written;
    }
    return print_result(
        fmt::format("Made a game in {0}. Play it with `lintel play {0}`, and open {1} in Tiled.",
                    folder, (fs::path(folder) / "game.tiled-project").string()));
}

}  // namespace lintel
