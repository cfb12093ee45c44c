#pragma once

#include <filesystem>
#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

struct CookContext;
struct MapSet;

namespace doc {
struct Map;
struct Property;
}  // namespace doc

/// The map that has just been cooked, and is now the last of the context's content.
struct WatchedMap {
    CookContext& context;
    const MapSet& set;
    const doc::Map& source;
    /// Where a door of this map with that `to` would lead. That map is then cooked too.
    std::function<std::optional<Destination>(const doc::Property& to)> follow;
};

/// Lets a tool read what play has no use for. If loading has to begin again, so do the calls;
/// and maps that were only guessed at may be taken back.
using MapWatcher = std::function<void(const WatchedMap&)>;

/// Reads and cooks a game folder, its project file, or a bare map or world, for play. `settings`
/// are `KEY=VALUE` overrides of the project file. `stand_ins` name modules that a program brings,
/// each of which is taken to be a script that does nothing.
Result<Content> load_content(const std::filesystem::path& path,
                             const std::vector<std::string>& settings, Warnings& warnings,
                             const MapWatcher& watcher = {},
                             const std::vector<std::string>& stand_ins = {});

/// What a picture shows: maps, or one frame of a sprite.
using Subject = std::variant<MapOverview, Image>;

struct SubjectOptions {
    bool flat = false;                       ///< As the editor exports it, and not as in play.
    std::vector<std::string> hidden_layers;  ///< Names of layers or groups, in any letter case.
    std::string level;                       ///< Empty for the whole of the first world.
    std::optional<int> frame;
};

Result<Subject> load_subject(const std::filesystem::path& path, const SubjectOptions& options,
                             Warnings& warnings);

enum class FileKind : std::uint8_t { tiled_map, tiled_world, ldtk_project, ldtk_level, sprite };

/// By its extension; for `.json`, which every editor uses, by its contents. What fits no other
/// kind counts as a Tiled map, whose reader says what is wrong with it.
FileKind kind_of_file(const std::filesystem::path& file);

/// The files of a game's `tests` folder, by their paths from the game's.
struct GameTests {
    std::map<std::string, std::filesystem::path> recordings;
    std::map<std::string, std::filesystem::path> scripts;
};
GameTests find_tests(const std::filesystem::path& game);
Result<Script> load_script(const std::filesystem::path& file, const std::string& name);

/// The content of whatever a user may name as a game: its folder, a bare map, or a packed game.
/// The other parameters are those of `load_content`.
Result<Content> load_game(const std::filesystem::path& path,
                          const std::vector<std::string>& settings, Warnings& warnings,
                          const std::vector<std::string>& stand_ins = {});

}  // namespace lintel
