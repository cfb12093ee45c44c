#include <toml++/toml.h>
#include <random>
#include <sstream>
#include "apps/cli/commands.hpp"
#include "apps/cli/new_from_map.hpp"
#include "import/io/sources.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_folder = "starter/";
constexpr std::string_view starter_title = "\"My Game\"";
constexpr std::string_view starter_id = "\"my-game\"";

std::string as_toml_string(std::string_view text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(utf8_of(code_points_of(text))),
                                   toml::format_flags::none);
    return quoted.str();
}

/// The game takes its folder's name as its title.
std::string settings_for(const fs::path& folder, std::string starter) {
    std::error_code ignored;
    const fs::path with_slash = (fs::absolute(folder, ignored) / "").lexically_normal();
    const std::string title = with_slash.parent_path().filename().string();
    // The id goes first, since the title may be the starter's id.
    starter.replace(starter.find(starter_id), starter_id.size(),
                    as_toml_string(unique_game_id(title)));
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
    if (error) return unreadable_folder(folder, error);
    return {};
}

}  // namespace

std::string unique_game_id(std::string_view title) {
    constexpr std::size_t max_name_length = 32;
    std::string letters = lower(title.substr(0, max_name_length));
    for (char& letter : letters) {
        if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = ' ';
    }
    auto words = split(letters, " ");
    if (words.empty()) words.emplace_back("game");
    std::random_device device;
    return fmt::format("{}-{:012x}", fmt::join(words, "-"),
                       std::uniform_int_distribution<std::uint64_t>(0, 0xffff'ffff'ffff)(device));
}

Result<void> new_command(const std::string& folder, const std::string& from) {
    const fs::path place = resolve_output_path(folder);
    if (auto is_empty = check_is_empty(place); !is_empty) return is_empty;
    if (!from.empty()) return new_from_map(folder, from);
    for (const auto& [path, bytes] : built_in_files()) {
        if (!path.starts_with(starter_folder)) continue;
        std::string contents(bytes);
        if (path.ends_with("/lintel.toml")) contents = settings_for(folder, contents);
        if (auto written = write_file(place / path.substr(starter_folder.size()), contents);
            !written)
            return written;
    }
    return print_result(
        fmt::format("Made a game in {0}. Play it with `lintel play {0}`, and open {1} in Tiled.",
                    folder, (fs::path(folder) / "game.tiled-project").string()));
}

}  // namespace lintel
