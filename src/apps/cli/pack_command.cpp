#include <fmt/format.h>
#include "apps/cli/commands.hpp"
#include "apps/cli/packing/web_page.hpp"
#include "apps/cli/packing/windows_program.hpp"
#include "apps/cli/packing/zip_archive.hpp"
#include "content/pack/pack.hpp"
#include "import/audio/sound_library.hpp"
#include "import/project/project.hpp"
#include "platform/system.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

struct PackPlaces {
    fs::path folder;
    fs::path archive;  ///< Empty if none is wanted.
};

PackPlaces destination_of(const PackRequest& request) {
    const fs::path named = request.output;
    std::error_code ignored;
    if (extension_of(named) == ".zip" && !fs::is_directory(named, ignored))
        return {fs::path(named).replace_extension(), named};
    if (!request.zips) return {named};
    // The folder's own name, even if it is given as "dist/" or ".".
    const fs::path folder = (named / "").lexically_normal().parent_path();
    const bool is_named = folder.has_filename() && folder != "." && folder.filename() != "..";
    return {named, with_ending(is_named ? folder : fs::weakly_canonical(folder, ignored), ".zip")};
}

std::string program_name(const std::string& title, const Target& target) {
    std::string name = fmt::format("{}", fmt::join(split(file_name_for(title), "-"), "-"));
    if (name.empty() || name == "lib" || name == "licenses" || is_device_name(name)) name = "play";
    return target.is_windows() ? name + ".exe" : name;
}

/// Makes the player's files into the game's. Returns the name of its program, if it has one.
Result<std::string> add_game(Content content, const PackRequest& request, PackageFiles& files) {
    const Target& target = request.target;
    const WebPage page = target.is_web() ? page_of(content) : WebPage{};
    const std::string program = target.is_web() ? "" : program_name(content.title, target);
    if (!target.is_web()) {
        Result<std::string> player = std::move(files.extract(std::string(target.player)).mapped());
        if (target.is_windows()) player = program_for_windows(*player, program, content);
        if (!player) return player;
        files[program] = std::move(*player);
    }
    for (Sound& sound : content.sounds) {
        if (auto prepared = prepare_for_pack(sound); !prepared)
            return tl::unexpected(prepared.error());
    }
    Result<std::string> pack = write_pack(std::move(content));
    if (!pack) return fail(request.path, "{}", pack.error().message);
    files[std::string(pack_file_name)] = std::move(*pack);
    if (target.is_web()) add_page(page, files);
    return program;
}

Result<void> write_game(const PackPlaces& to, const PackageFiles& files,
                        const std::string& program) {
    if (auto written = write_package(to.folder, files, program); !written) return written;
    std::string places = to.folder.generic_string();
    if (!to.archive.empty()) {
        if (auto zipped = write_zip(to.archive, to.folder, program); !zipped) return zipped;
        places += " and " + to.archive.generic_string();
    }
    const std::string advice =
        !program.empty()     ? "Players run " + (to.folder / program).generic_string()
        : to.archive.empty() ? "Put it on any web server, or add --zip for itch.io"
                             : "Put the folder on any web server, or the archive on itch.io";
    return print_result(fmt::format("Packed the game into {}. {}.", places, advice));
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
    print_warnings({{file.generic_string(), 0,
                     "there is no 'game.id', so players' saves are shared with any game of this "
                     "title, and lost if it changes; " +
                         remedy + ". Saves made under the title will still be found"}});
}

}  // namespace

Result<void> pack_command(const PackRequest& request) {
    const PackPlaces destination = destination_of(request);
    Result<PackageFiles> files = check_package_folder(destination.folder)
                                     .and_then([&] { return check_zip_file(destination.archive); })
                                     .and_then([&] { return files_of_player(request.target); });
    if (!files) return tl::unexpected(files.error());
    FileLog log;
    const FileLog::Scope keeping(log);
    check::Report report =
        check::check_game(request.path, {.settings = request.settings, .players = request.players});
    if (auto printed = print_findings(report); !printed) return printed;
    if (!report.content || report.count(check::FindingSeverity::error) > 0)
        return fail(request.path,
                    "the game fails its check, so nothing was packed; mend its errors");
    warn_of_missing_id(request.path, *report.content);
    for (const auto& [name, file] : find_notices(request.path, log.files())) {
        if (auto added = add_file(file, notices_folder / name, *files); !added) return added;
    }
    return add_game(std::move(*report.content), request, *files)
        .and_then(
            [&](const std::string& program) { return write_game(destination, *files, program); });
}

}  // namespace lintel
