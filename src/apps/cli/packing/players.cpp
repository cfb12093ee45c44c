#include "apps/cli/packing/players.hpp"

#include "platform/process.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

Result<fs::path> find_player(const Target& target) {
    std::vector<fs::path> folders{
        fs::path("players") / target.name,
        fs::path(target.is_web() ? "../share/lintel" : "../lib/lintel") / target.name,
        fs::path("..") / target.built_in};
    std::error_code ignored;
    if (const char* chosen = std::getenv("LINTEL_PLAYERS"); chosen != nullptr && *chosen != '\0')
        folders = {fs::absolute(chosen, ignored) / target.name};
    if (const auto folder = find_installed(target.player, folders)) return *folder;
    return fail("",
                "this Lintel has no {} player; in a checkout of Lintel, run `./dev {}` once, and "
                "install again if you had installed it",
                target.name, target.built_by);
}

}  // namespace

Result<PackageFiles> files_of_player(const Target& target) {
    const Result<fs::path> found = find_player(target);
    if (!found) return tl::unexpected(found.error());
    const fs::path& folder = *found;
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
    return fail(folder.generic_string(), "the player cannot be read ({}); install Lintel again",
                error.message());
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

}  // namespace lintel
