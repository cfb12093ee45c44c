#include <fmt/format.h>
#include <toml++/toml.h>
#include <random>
#include <sstream>
#include "apps/cli/commands.hpp"
#include "apps/common/play/terminal.hpp"
#include "core/text.hpp"
#include "import/io/sources.hpp"
#include "platform/files.hpp"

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
    if (error)
        return fail(folder.string(), "the folder cannot be read ({}); choose another place",
                    error.message());
    return {};
}

}  // namespace

Result<void> new_command(const std::string& folder) {
    const fs::path place = resolve_output_path(folder);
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

std::string unique_game_id(std::string_view title) {
    constexpr std::size_t longest_name = 32;
    std::string letters = lower(title.substr(0, longest_name));
    std::replace_if(
        letters.begin(), letters.end(),
        [](char letter) {
            return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
        },
        ' ');
    auto words = split(letters, " ");
    if (words.empty()) words.emplace_back("game");
    std::random_device device;
    return fmt::format("{}-{:012x}", fmt::join(words, "-"),
                       std::uniform_int_distribution<std::uint64_t>(0, 0xffff'ffff'ffff)(device));
}

}  // namespace lintel
