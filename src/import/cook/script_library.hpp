#pragma once

#include <set>
#include "content/content.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Finds and reads a game's Lua files. Play never opens a file, so it also notes the strings in
/// them that may name one, to be cooked with the rest.
class ScriptLibrary {
public:
    ScriptLibrary(Sources& sources, Content& content) : sources_(&sources), content_(&content) {}

    /// Reads the `scripts` folder. It comes before any `script_of`.
    void read_modules(const std::filesystem::path& game_folder);
    /// `NAME.lua` beside the map's file, where NAME is that of the file or of the level.
    std::optional<Script> script_of(const doc::Map& source, const Map& map);

    bool has_any() const { return has_any_; }
    /// Whether a map's own script, any module or any test may look at its tiles.
    bool uses_tiles(const std::optional<Script>& own) const;
    /// The strings met since the last call that may name a file, each with its place.
    std::vector<doc::Property> take_file_names() { return std::exchange(file_names_, {}); }

private:
    /// `name` is the file's path from the game's folder.
    Script read(const std::filesystem::path& file, std::string name);
    void read_required(std::string_view module, const Script& from);
    /// Does nothing if the game has it already.
    void add_module(const std::string& path, const std::filesystem::path& file);

    Sources* sources_;
    Content* content_;
    std::filesystem::path game_folder_;
    std::vector<doc::Property> file_names_;
    std::set<std::string> tile_users_;  ///< The files that mention `tile` or `set_tile`.
    bool has_any_ = false;
    bool tests_use_tiles_ = false;
};

}  // namespace lintel
