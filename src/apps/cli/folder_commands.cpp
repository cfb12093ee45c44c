// The commands that make a folder: `new` for an author, and `pack` for players.
#include <fmt/format.h>
#include <toml++/toml.h>
#include <cstdlib>
#include <random>
#include <set>
#include <sstream>
#include "apps/cli/commands.hpp"
#include "content/pack/pack.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// A `game.id` that no other game has, such as "my-game-3f9a1c07be52". It can name a folder just as
/// it is.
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

tl::unexpected<Diagnostic> unreadable_folder(const fs::path& folder, std::error_code error) {
    return fail(folder.string(), "the folder cannot be read ({}); choose another place",
                error.message());
}

// A new game.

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

// The list of files that a package keeps, so that packing again replaces only its own.

/// Each file's name and checksum. After a run that was cut short, a name may have two.
using Manifest = std::set<std::pair<std::string, std::string>>;

constexpr std::string_view manifest_heading = "lintel files 1\n";
constexpr std::size_t checksum_digits = 16;

std::string checksum_text(std::string_view bytes) {
    return fmt::format("{:0{}x}", checksum_of(bytes), checksum_digits);
}

/// What was written there before. Fails if the folder is someone else's.
Result<Manifest> read_manifest(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) return {};
    if (!fs::is_directory(folder, error))
        return fail(folder.string(),
                    "this is a file, and nothing was changed; name a new or empty folder");
    if (fs::is_empty(folder, error)) return {};
    if (error) return unreadable_folder(folder, error);
    std::string text;
    if (read_file(folder / pack_listing_name, max_pack_bytes, text) ||
        !text.starts_with(manifest_heading))
        return fail(folder.string(),
                    "`lintel pack` did not make this folder, so nothing was changed; name a new or "
                    "empty one");
    Manifest manifest;
    for (const auto line : split(std::string_view(text).substr(manifest_heading.size()), "\n")) {
        if (line.size() > checksum_digits)
            manifest.emplace(line.substr(checksum_digits + 1), line.substr(0, checksum_digits));
    }
    return manifest;
}

/// Whether `name` stays within `folder`, by way of no link.
bool lies_within(const fs::path& folder, const fs::path& name) {
    fs::path walked = folder;
    for (const fs::path& step : name.parent_path()) {
        std::error_code ignored;
        if (step == ".." || fs::is_symlink(walked /= step, ignored)) return false;
    }
    return name.is_relative();
}

/// Whether the file is there just as it was written.
bool matches_manifest(const fs::path& folder, const std::string& name, const Manifest& manifest) {
    std::error_code ignored;
    std::string bytes;
    return lies_within(folder, name) &&
           fs::is_regular_file(fs::symlink_status(folder / name, ignored)) &&
           !read_file(folder / name, max_pack_bytes, bytes) &&
           manifest.contains({name, checksum_text(bytes)});
}

Result<void> write_manifest(const fs::path& folder, const Manifest& manifest) {
    std::string text(manifest_heading);
    for (const auto& [name, checksum] : manifest) text += fmt::format("{} {}\n", checksum, name);
    return write_file(folder / pack_listing_name, text);
}

Result<void> write_entry(const fs::path& path, std::string_view bytes, bool is_program) {
    if (auto written = write_file(path, bytes); !written || !is_program) return written;
    std::error_code error;
    constexpr auto runs = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    fs::permissions(path, runs, fs::perm_options::add, error);
    if (!error) return {};
    return fail(path.string(), "the program cannot be made runnable ({}); choose another disk",
                error.message());
}

// The licence and credit files that a package must carry.

constexpr std::string_view notices_folder = "licenses/game";

/// The files, by their paths within `notices_folder`.
using Notices = std::map<fs::path, fs::path>;

bool has_word_among(std::string_view name, std::string_view list) {
    const auto words = split(name, ".-_ ()");
    return std::ranges::find_first_of(words, split(list, " ")) != words.end();
}

bool has_name_of_notice(const std::string& name) {
    const fs::path stem = fs::path(name).stem();
    // These are safe to find within a word, as in `ThirdPartyNotices.txt`.
    const auto parts = split(
        "licens licenc copying copyright credits notices attribution acknowledg cc-by cc_by", " ");
    const auto is_in_name = [&](std::string_view part) {
        return name.find(part) != std::string::npos;
    };
    return std::ranges::any_of(parts, is_in_name) ||
           has_word_among(name, "notice authors contributors patents eula ofl ufl cc0 gpl lgpl") ||
           // In a longer name these mean other things.
           stem == "credit" || stem == "mit";
}

/// A licence's ending may be anything, as in `COPYING.GPL`, so its bytes have to tell.
bool is_document(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (has_word_among(extension, "txt md html htm pdf rtf odt doc docx license")) return true;
    if (is_script_or_settings(file) || is_editors_text(file) || file.string().ends_with('~') ||
        has_word_among(extension,
                       "bak orig old replay save svg bdf fnt sh py js ts c h cpp hpp cmake"))
        return false;
    std::string start;
    // One that cannot be read counts, so that packing reports it.
    if (read_start(file, 1024, start)) return true;
    const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    return is_utf16 || start.find('\0') == std::string::npos;
}

/// Such as `LICENSES`, all of whose texts are notices.
bool is_folder_of_notices(const fs::path& folder) {
    return has_word_among(
        lower(folder.filename().string()),
        "license licenses licence licences credits notices attribution attributions");
}

/// Such as `LICENSE.MIT`, `OFL.txt` or `font-credits.md`, but not a map called `credits.tmx`. Only
/// the folders below `root` have a say.
bool is_notice(const fs::path& file, const fs::path& root) {
    const std::string name = lower(file.filename().string());
    const fs::path folders = file.lexically_relative(root).parent_path();
    std::error_code ignored;
    return !name.starts_with('.') &&
           (has_name_of_notice(name) || std::ranges::any_of(folders, is_folder_of_notices)) &&
           fs::is_regular_file(file, ignored) && is_document(file);
}

fs::path real_path_of(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(path.empty() ? "." : path, ignored);
}

class NoticeSearch {
public:
    NoticeSearch(const fs::path& root, const std::vector<fs::path>& files_read)
        : root_(real_path_of(root)) {
        for (const fs::path& file : files_read) sources_.insert(real_path_of(file));
        const auto is_taken = [&](const fs::path& name) {
            return name.string().starts_with(outside_);
        };
        while (std::ranges::any_of(names_in(root_), is_taken)) outside_.insert(0, "_");
    }

    void add_whole_game() {
        for (const fs::path& file : files_throughout(root_)) add(file, root_);
    }

    /// A set of art tends to have its licence a folder or two above its pictures.
    void add_around(fs::path folder) {
        constexpr int folders_above = 2;
        add_folder(folder);
        for (int height = 0; height < folders_above && !lies_under(folder, root_); ++height) {
            folder = folder.parent_path();
            // What holds the game too is no set of art.
            if (!lies_under(folder, root_)) add_folder(folder);
        }
    }

    Notices notices;

private:
    void add_folder(const fs::path& folder) {
        if (!folders_.insert(folder).second) return;
        const auto add_if_new = [&](const fs::path& file) {
            if (!added_.contains(real_path_of(file))) add(file, folder);
        };
        for (const fs::path& name : names_in(folder)) {
            add_if_new(folder / name);
            if (!is_folder_of_notices(name) || lies_under(folder / name, root_)) continue;
            for (const fs::path& file : files_throughout(folder / name)) add_if_new(file);
        }
    }

    void add(const fs::path& file, const fs::path& folder) {
        if (!is_notice(file, folder) || sources_.contains(real_path_of(file))) return;
        added_.insert(real_path_of(file));
        // The list of a pack's files has a line for each.
        std::string name = name_for(file).string();
        std::ranges::replace(name, '\n', ' ');
        while (!notices.try_emplace(name, file).second) name += '_';
    }

    /// `../art/LICENSE` becomes `outside/art/LICENSE`, and `../../art/LICENSE` `outside-2/art/…`.
    fs::path name_for(const fs::path& file) const {
        fs::path name = file.lexically_relative(root_);
        int height = 0;
        for (; !name.empty() && *name.begin() == ".."; ++height)
            name = name.lexically_relative("..");
        if (height == 0) return name;
        return (height == 1 ? outside_ : fmt::format("{}-{}", outside_, height)) / name;
    }

    fs::path root_;
    std::string outside_ = "outside";
    std::set<fs::path> sources_;
    std::set<fs::path> folders_;
    std::set<fs::path> added_;
};

/// Unset for a bare map that is no game's.
std::optional<fs::path> own_folder_of(const fs::path& game) {
    std::error_code ignored;
    if (fs::is_directory(game, ignored)) return game;
    return extension_of(game) == ".toml" ? game.parent_path()
                                         : find_folder_with(project_file_name, game);
}

/// Where each file was named, and where it really is if that is a link. Sorted, so that the same
/// game gives the same pack.
std::set<fs::path> folders_of_assets(const std::vector<fs::path>& files_read) {
    std::set<fs::path> folders;
    for (const fs::path& file : files_read) {
        // These are read from the folders above a map, whether or not they belong to it.
        if (extension_of(file) == ".tiled-project" || extension_of(file) == ".world") continue;
        folders.insert({real_path_of(file.parent_path()), real_path_of(file).parent_path()});
    }
    return folders;
}

/// Those in the game's folder, and those around the files that it was loaded from; or those that a
/// packed game has.
Notices find_notices(const fs::path& game, const std::vector<fs::path>& files_read) {
    if (const auto pack = pack_file_of(game)) {
        const fs::path packed = pack->parent_path() / notices_folder;
        Notices notices;
        for (const fs::path& file : files_throughout(packed))
            notices.emplace(file.lexically_relative(packed), file);
        return notices;
    }
    const std::optional<fs::path> folder = own_folder_of(game);
    NoticeSearch search(folder.value_or(game.parent_path()), files_read);
    // A bare map may lie among anything.
    if (folder) {
        search.add_whole_game();
    } else {
        search.add_around(real_path_of(game.parent_path()));
    }
    for (const fs::path& place : folders_of_assets(files_read)) search.add_around(place);
    return std::move(search.notices);
}

// What goes into a package.

/// The folder of the files that are handed on with a game.
Result<fs::path> find_player(Target target) {
    const bool is_web = target == Target::web;
    auto folders = is_web ? std::vector<fs::path>{"../share/lintel/web", "../web/player"}
                          : std::vector<fs::path>{"../lib/lintel/linux", "players/linux"};
    std::error_code ignored;
    if (const char* chosen = std::getenv("LINTEL_PLAYERS"); chosen != nullptr && *chosen != '\0')
        folders = {fs::absolute(chosen, ignored) / (is_web ? "web" : "linux")};
    if (const auto folder = find_installed(is_web ? "index.html" : "player", folders))
        return *folder;
    if (is_web)
        return fail("",
                    "this Lintel has no web player; in a checkout of Lintel, run `./dev web` once, "
                    "and install again if you had installed it");
    return fail("",
                "this Lintel has no Linux player; build it with LINTEL_BUILD_EXTRAS on, as `./dev "
                "play` does");
}

Result<void> add_file(const fs::path& file, const fs::path& name, PackageFiles& files) {
    return read_file(file, max_pack_bytes).map([&](std::string bytes) {
        files[name.generic_string()] = std::move(bytes);
    });
}

Result<PackageFiles> files_of_player(const fs::path& folder) {
    PackageFiles files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->is_directory(error)) continue;
        if (const auto added = add_file(*entry, entry->path().lexically_relative(folder), files);
            !added)
            return tl::unexpected(added.error());
    }
    if (!error) return files;
    return fail(folder.string(), "the player cannot be read ({}); install Lintel again",
                error.message());
}

/// The text is escaped for HTML, and so that it holds no placeholder itself.
void substitute(std::string& page, std::string_view placeholder, std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_special = std::string_view("&<>\"'{").find(letter) != std::string_view::npos;
        escaped += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    for (auto at = page.find(placeholder); at != std::string::npos; at = page.find(placeholder, at))
        page.replace(at, placeholder.size(), escaped);
}

std::string program_name_for(std::string_view title) {
    std::string name = fmt::format("{}", fmt::join(split(file_name_for(title), "-"), "-"));
    return name.empty() || name == "lib" || name == "licenses" ? "play" : name;
}

/// Adds the game to its player's files, writes them all, and tells its author what comes next.
Result<void> write_game(Content content, const PackRequest& request, PackageFiles files) {
    const std::string title = content.title;
    const std::string language = content.languages[content.first_language].code;
    Result<std::string> pack = write_pack(std::move(content));
    if (!pack) return fail(request.path, "{}", pack.error().message);
    std::string program;
    std::string advice = "Put it on any web server, or zip what it holds for itch.io.";
    if (request.target == Target::web) {
        std::string& page = files["index.html"];
        substitute(page, "{{title}}", title);
        substitute(page, "{{language}}", language);
        substitute(page, "{{bytes}}", std::to_string(pack->size()));
    } else {
        program = program_name_for(title);
        std::swap(files[program], files["player"]);
        if (program != "player") files.erase("player");
        advice = fmt::format("Players run {}.", (fs::path(request.output) / program).string());
    }
    files[std::string(pack_file_name)] = std::move(*pack);
    if (auto written = write_package(request.output, files, program); !written) return written;
    return print_result(fmt::format("Packed the game into {}. {}", request.output, advice));
}

std::optional<Diagnostic> missing_id_warning(const fs::path& game, const Content& content) {
    // A pack's id was settled when it was first packed.
    if (!content.game_id.empty() || pack_file_of(game)) return std::nullopt;
    std::error_code ignored;
    const fs::path file = fs::is_directory(game, ignored) ? game / project_file_name : game;
    const bool is_bare = extension_of(file) != ".toml";
    const std::string id = unique_game_id(content.title);
    return Diagnostic{
        file.string(), 0,
        fmt::format("there is no 'game.id', so players' saves are shared with any game of this "
                    "title, and lost if it changes; {}. Saves made under the title will still be "
                    "found",
                    is_bare ? fmt::format("always pack it with --set game.id={}", id)
                            : fmt::format("add id = \"{}\" under [game]", id))};
}

}  // namespace

Result<void> new_command(const std::string& folder) {
    const fs::path place = resolve_output_path(folder);
    if (auto is_empty = check_is_empty(place); !is_empty) return is_empty;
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

Result<void> write_package(const fs::path& path, const PackageFiles& files,
                           std::string_view program) {
    const fs::path folder = resolve_output_path(path);
    Result<Manifest> old = read_manifest(folder);
    if (!old) return tl::unexpected(old.error());
    Manifest fresh;
    for (const auto& [name, bytes] : files) {
        std::error_code ignored;
        const bool is_there = fs::exists(fs::symlink_status(folder / name, ignored));
        if (is_there ? !matches_manifest(folder, name, *old) : !lies_within(folder, name))
            return fail(
                (folder / name).string(),
                "`lintel pack` did not make this as it now is, so nothing was changed; move "
                "it, or name another folder");
        fresh.emplace(name, checksum_text(bytes));
    }
    // Listed first, so that a run that is cut short leaves a folder that the next may write to.
    old->insert(fresh.begin(), fresh.end());
    Result<void> written = write_manifest(folder, *old);
    for (const auto& [name, bytes] : files) {
        if (written) written = write_entry(folder / name, bytes, name == program);
    }
    if (!written) return written;
    for (const auto& [name, checksum] : *old) {
        if (files.contains(name) || !matches_manifest(folder, name, *old)) continue;
        // Its folders go with it, as far as they are then empty.
        std::error_code ignored;
        for (fs::path left = name; !left.empty() && fs::remove(folder / left, ignored);)
            left = left.parent_path();
    }
    return write_manifest(folder, fresh);
}

std::optional<fs::path> find_installed(std::string_view file,
                                       const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        std::error_code ignored;
        const fs::path place = (program_folder() / folder).lexically_normal();
        if (fs::exists(place / file, ignored)) return place;
    }
    return std::nullopt;
}

Result<void> pack_command(const PackRequest& request) {
    Result<PackageFiles> files =
        read_manifest(resolve_output_path(request.output))
            .and_then([&](const Manifest&) { return find_player(request.target); })
            .and_then(files_of_player);
    if (!files) return tl::unexpected(files.error());
    FileLog log;
    const FileLog::Scope logging(log);
    check::Report report = check::check_game(request.path, {.settings = request.settings});
    if (auto printed = print_findings(report); !printed) return printed;
    if (!report.content || report.count(check::FindingSeverity::error) > 0)
        return fail(request.path,
                    "the game fails its check, so nothing was packed; mend its errors");
    if (const auto warning = missing_id_warning(request.path, *report.content))
        print_warnings({*warning});
    for (const auto& [name, file] : find_notices(request.path, log.files())) {
        if (auto added = add_file(file, notices_folder / name, *files); !added) return added;
    }
    return write_game(std::move(*report.content), request, std::move(*files));
}

}  // namespace lintel
