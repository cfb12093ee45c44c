#include <fmt/format.h>
#include <cstdlib>
#include "apps/cli/commands.hpp"
#include "apps/cli/package.hpp"
#include "apps/common/play/terminal.hpp"
#include "content/pack/pack.hpp"
#include "core/text.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"
#include "platform/files.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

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
        files[name.generic_string()].bytes = std::move(bytes);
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

Result<void> add_notices(const Notices& notices, PackageFiles& files) {
    for (const auto& [name, file] : notices) {
        if (auto added = add_file(file, notices_folder / name, files); !added) return added;
    }
    return {};
}

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_special = std::string_view("&<>\"'{").find(letter) != std::string_view::npos;
        escaped += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

void substitute(std::string& page, std::string_view placeholder, std::string_view text) {
    const std::string escaped = escape_html(text);
    for (auto at = page.find(placeholder); at != std::string::npos; at = page.find(placeholder, at))
        page.replace(at, placeholder.size(), escaped);
}

std::string program_name_for(std::string_view title) {
    std::string name = fmt::format("{}", fmt::join(split(file_name_for(title), "-"), "-"));
    return name.empty() || name == "lib" || name == "licenses" ? "play" : name;
}

/// Adds the game to its player's files. Returns what to tell its maker.
Result<std::string> add_game(Content content, const PackRequest& request, PackageFiles& files) {
    const std::string title = content.title;
    const std::string language = content.languages[content.first_language].code;
    Result<std::string> pack = write_pack(std::move(content));
    if (!pack) return fail(request.path, "{}", pack.error().message);
    const std::size_t size = pack->size();
    files[std::string(pack_file_name)].bytes = std::move(*pack);
    if (request.target == Target::web) {
        std::string& page = files["index.html"].bytes;
        substitute(page, "{{title}}", title);
        substitute(page, "{{language}}", language);
        substitute(page, "{{bytes}}", std::to_string(size));
        return "Put it on any web server, or zip what it holds for itch.io.";
    }
    const std::string name = program_name_for(title);
    std::string program = std::move(files["player"].bytes);
    files.erase("player");
    files[name] = {std::move(program), true};
    return fmt::format("Players run {}.", (fs::path(request.output) / name).string());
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

Result<void> pack_command(const PackRequest& request) {
    Result<PackageFiles> files = check_may_write(request.output)
                                     .and_then([&] { return find_player(request.target); })
                                     .and_then(files_of_player);
    if (!files) return tl::unexpected(files.error());
    FileLog log;
    const FileLog::Keeping keeping(log);
    check::Report report = check::check_game(request.path, {.settings = request.settings});
    if (auto printed = print_findings(report); !printed) return printed;
    if (!report.content || report.count(check::FindingSeverity::error) > 0)
        return fail(request.path,
                    "the game fails its check, so nothing was packed; mend its errors");
    if (const auto warning = missing_id_warning(request.path, *report.content))
        print_warnings({*warning});
    return add_notices(find_notices(request.path, log.files()), *files)
        .and_then([&] { return add_game(std::move(*report.content), request, *files); })
        .and_then([&](const std::string& advice) {
            return write_package(request.output, *files).and_then([&] {
                return print_result(
                    fmt::format("Packed the game into {}. {}", request.output, advice));
            });
        });
}

}  // namespace lintel
