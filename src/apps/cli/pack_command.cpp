#include <fmt/format.h>

#include "apps/cli/check_command.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/new_command.hpp"
#include "apps/cli/notices.hpp"
#include "apps/cli/package_files.hpp"
#include "apps/common/play/terminal.hpp"
#include "content/pack/pack.hpp"
#include "core/text.hpp"
#include "import/io/file_log.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

Result<fs::path> player_for(Target target) {
    const bool is_web = target == Target::web;
    if (const auto folder = is_web ? find_web_player() : find_linux_player()) return *folder;
    if (is_web)
        return fail("",
                    "this Lintel has no web player; in a checkout of Lintel, run `./dev web` once, "
                    "and install again if you had installed it");
    return fail("",
                "this Lintel has no Linux player; build it with LINTEL_BUILD_EXTRAS on, as `./dev "
                "play` does");
}

Result<void> take_file(const fs::path& file, const fs::path& name, PackageFiles& files) {
    const std::error_code error = Disk::real().read(file, files[name.generic_string()].bytes);
    if (!error) return {};
    return fail(file.string(), "the file cannot be read ({}); check its permissions",
                error.message());
}

Result<PackageFiles> files_of_player(const fs::path& folder) {
    PackageFiles files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->is_directory(error)) continue;
        if (const auto taken = take_file(*entry, entry->path().lexically_relative(folder), files);
            !taken)
            return tl::unexpected(taken.error());
    }
    if (!error) return files;
    return fail(folder.string(), "the player cannot be read ({}); install Lintel again",
                error.message());
}

Result<void> take_notices(const Notices& notices, PackageFiles& files) {
    for (const auto& [name, file] : notices) {
        if (auto taken = take_file(file, notices_folder / name, files); !taken) return taken;
    }
    return {};
}

std::string as_html(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_special = std::string_view("&<>\"'{").find(letter) != std::string_view::npos;
        escaped += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

void fill_in(std::string& page, std::string_view blank, std::string_view text) {
    const std::string escaped = as_html(text);
    for (auto at = page.find(blank); at != std::string::npos; at = page.find(blank, at))
        page.replace(at, blank.size(), escaped);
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
        fill_in(page, "{{title}}", title);
        fill_in(page, "{{language}}", language);
        fill_in(page, "{{bytes}}", std::to_string(size));
        return "Put it on any web server, or zip what it holds for itch.io.";
    }
    const std::string name = program_name_for(title);
    std::string program = std::move(files["player"].bytes);
    files.erase("player");
    files[name] = {std::move(program), true};
    return fmt::format("Players run {}.", (fs::path(request.output) / name).string());
}

}  // namespace

Result<void> pack_command(const PackRequest& request) {
    Result<PackageFiles> files = check_may_write(request.output)
                                     .and_then([&] { return player_for(request.target); })
                                     .and_then(files_of_player);
    if (!files) return tl::unexpected(files.error());
    FileLog log;
    const FileLog::Keeping keeping(log);
    check::Report report = check::check_game(request.path, {.settings = request.settings});
    if (auto printed = print_findings(report); !printed) return printed;
    if (!report.content || report.count(check::FindingSeverity::error) > 0)
        return fail(request.path,
                    "the game fails its check, so nothing was packed; mend its errors");
    if (const auto lack = lack_of_game_id(request.path, *report.content)) print_warnings({*lack});
    return take_notices(find_notices(request.path, log.files()), *files)
        .and_then([&] { return add_game(std::move(*report.content), request, *files); })
        .and_then([&](const std::string& advice) {
            return write_package(request.output, *files).and_then([&] {
                return print_result(
                    fmt::format("Packed the game into {}. {}", request.output, advice));
            });
        });
}

}  // namespace lintel
