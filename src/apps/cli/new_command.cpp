#include <random>
#include "apps/cli/commands.hpp"
#include "apps/cli/ldtk_starter.hpp"
#include "apps/cli/new_from_map.hpp"
#include "import/io/sources.hpp"
#include "import/project/toml_file.hpp"
#include "platform/system.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_folder = "starter/";
constexpr std::string_view starter_title = "\"My Game\"";
constexpr std::string_view starter_id = "\"my-game\"";

/// The game takes its folder's name as its title.
std::string title_for(const fs::path& folder) {
    std::error_code ignored;
    const fs::path with_slash = (fs::absolute(folder, ignored) / "").lexically_normal();
    return utf8_of(code_points_of(with_slash.parent_path().filename().string()));
}

std::string settings_for(const std::string& title, std::string starter) {
    // The id goes first, since the title may be the starter's id.
    starter.replace(starter.find(starter_id), starter_id.size(),
                    toml_string(unique_game_id(title)));
    return starter.replace(starter.find(starter_title), starter_title.size(), toml_string(title));
}

/// So that the command that is printed can be pasted into a shell.
std::string as_shell_word(const std::string& path) {
    std::string word = path.starts_with('-') ? "./" + path : path;
    if (is_windows)
        return word.find_first_of(" '`$&;,(){}^%!#@") == std::string::npos ? word
                                                                           : '"' + word + '"';
    if (word.find_first_of(" \t\n\"'`\\$&|;<>(){}[]*?!#~") == std::string::npos) return word;
    std::string quoted;
    for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return '\'' + quoted + '\'';
}

PackageFiles starter_files() {
    PackageFiles files;
    for (const auto& [path, bytes] : built_in_files()) {
        if (path.starts_with(starter_folder))
            files.emplace(path.substr(starter_folder.size()), bytes);
    }
    return files;
}

/// Hidden files, such as a new repository's, do not count.
Result<void> check_is_empty(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) return {};
    if (!fs::is_directory(folder, error))
        return fail(folder.generic_string(), "this is a file; name a new or empty folder");
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.'))
            return fail(
                folder.generic_string(),
                "this folder is not empty, and nothing was changed; name a new or empty one");
    }
    if (error) return unreadable_folder(folder, error);
    return {};
}

/// Writes all of the files, or else none. No file that is there already is replaced.
Result<void> write_new_files(const fs::path& folder, const PackageFiles& files) {
    std::error_code ignored;
    const auto is_there = [&](const fs::path& path) {
        return fs::exists(fs::symlink_status(path, ignored));
    };
    std::set<fs::path> made;  // The topmost of each file and its folders that is new.
    for (const auto& [name, bytes] : files) {
        fs::path top = fs::absolute(folder / name, ignored);
        if (is_there(top))
            return fail(top.generic_string(),
                        "this is in the way, and nothing was changed; name a new folder");
        while (top.has_relative_path() && !is_there(top.parent_path())) top = top.parent_path();
        made.insert(top);
    }
    for (const auto& [name, bytes] : files) {
        Result<void> written = write_file(folder / name, bytes);
        if (written) continue;
        for (const fs::path& path : made) fs::remove_all(path, ignored);
        return written;
    }
    return {};
}

Result<PackageFiles> new_files(const NewRequest& request) {
    const std::string title = title_for(request.folder);
    PackageFiles files = starter_files();
    if (!request.from.empty()) return game_around(request.from, title, files);
    if (request.editor == Editor::ldtk) files = starter_for_ldtk(files);
    files["lintel.toml"] = settings_for(title, files["lintel.toml"]);
    return files;
}

std::string what_to_open(const NewRequest& request) {
    const auto path = [&](std::string_view name) {
        return (fs::path(request.folder) / name).generic_string();
    };
    if (!request.from.empty())
        return fmt::format("find its settings in {}", path(project_file_name));
    if (request.editor == Editor::ldtk)
        return fmt::format("open {} in LDtk", path(ldtk_project_name));
    return fmt::format("open {} in Tiled", path("game.tiled-project"));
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

Result<void> new_command(const NewRequest& request) {
    const fs::path place = resolve_output_path(request.folder);
    return check_is_empty(place)
        .and_then([&] { return new_files(request); })
        .and_then([&](const PackageFiles& files) { return write_new_files(place, files); })
        .and_then([&] {
            return print_result(
                fmt::format("Made a game in {}. Play it with `lintel play {}`, and {}.",
                            request.folder, as_shell_word(request.folder), what_to_open(request)));
        });
}

}  // namespace lintel
