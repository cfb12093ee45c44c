#include <fmt/format.h>
#include "apps/cli/commands.hpp"
#include "apps/cli/web_page.hpp"
#include "content/pack/pack.hpp"
#include "import/audio/sound_library.hpp"
#include "import/project/project.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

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

/// Adds the game to its player's files, writes them all, and tells its author what comes next.
Result<void> write_game(Content content, const PackRequest& request, PackageFiles files) {
    const std::string title = content.title;
    const WebPage page = request.target == Target::web ? page_of(content) : WebPage{};
    for (Sound& sound : content.sounds) {
        if (auto prepared = prepare_for_pack(sound); !prepared) return prepared;
    }
    Result<std::string> pack = write_pack(std::move(content));
    if (!pack) return fail(request.path, "{}", pack.error().message);
    std::string program;
    std::string advice = "Put it on any web server, or zip what it holds for itch.io.";
    files[std::string(pack_file_name)] = std::move(*pack);
    if (request.target == Target::web) {
        add_page(page, files);
    } else {
        program = fmt::format("{}", fmt::join(split(file_name_for(title), "-"), "-"));
        if (program.empty() || program == "lib" || program == "licenses") program = "play";
        std::swap(files[program], files["player"]);
        if (program != "player") files.erase("player");
        advice = fmt::format("Players run {}.", (fs::path(request.output) / program).string());
    }
    if (auto written = write_package(request.output, files, program); !written) return written;
    return print_result(fmt::format("Packed the game into {}. {}", request.output, advice));
}

void warn_of_missing_id(const fs::path& game, const Content& content) {
    // A pack's id was settled when it was first packed.
    if (!content.game_id.empty() || pack_file_of(game)) return;
    std::error_code ignored;
    const fs::path file = fs::is_directory(game, ignored) ? game / project_file_name : game;
    const std::string id = unique_game_id(content.title);
    const std::string remedy = extension_of(file) == ".toml"
                                   ? fmt::format("add id = \"{}\" under [game]", id)
                                   : "always pack it with --set game.id=" + id;
    print_warnings({{file.string(), 0,
                     "there is no 'game.id', so players' saves are shared with any game of this "
                     "title, and lost if it changes; " +
                         remedy + ". Saves made under the title will still be found"}});
}

}  // namespace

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
    const FileLog::Scope keeping(log);
    check::Report report = check::check_game(request.path, {.settings = request.settings});
    if (auto printed = print_findings(report); !printed) return printed;
    if (!report.content || report.count(check::FindingSeverity::error) > 0)
        return fail(request.path,
                    "the game fails its check, so nothing was packed; mend its errors");
    warn_of_missing_id(request.path, *report.content);
    for (const auto& [name, file] : find_notices(request.path, log.files())) {
        if (auto added = add_file(file, notices_folder / name, *files); !added) return added;
    }
    return write_game(std::move(*report.content), request, std::move(*files));
}

}  // namespace lintel
