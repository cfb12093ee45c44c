#include "apps/cli/package_files_installation.hpp"

#include <cstdlib>

#include "platform/program_folder.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The first of `folders`, from the program's, that holds `file`.
std::optional<fs::path> first_holding(std::string_view file,
                                      std::initializer_list<fs::path> folders) {
    for (const fs::path& folder : folders) {
        std::error_code ignored;
        const fs::path whole = (program_folder() / folder).lexically_normal();
        if (fs::exists(whole / file, ignored)) return whole;
    }
    return std::nullopt;
}

std::optional<fs::path> find_player(std::string_view target, std::string_view file,
                                    std::initializer_list<fs::path> folders) {
    const char* named = std::getenv("LINTEL_PLAYERS");
    if (named == nullptr || *named == '\0') return first_holding(file, folders);
    std::error_code ignored;
    return first_holding(file, {fs::absolute(named, ignored) / target});
}

}  // namespace

std::optional<fs::path> find_bundled_game() {
    return first_holding("lintel.toml", {"../share/lintel/lantern", "../../games/lantern"});
}

std::optional<fs::path> find_linux_player() {
    return find_player("linux", "player", {"../lib/lintel/linux", "players/linux"});
}

std::optional<fs::path> find_web_player() {
    return find_player("web", "index.html", {"../share/lintel/web", "../web/player"});
}

}  // namespace lintel
