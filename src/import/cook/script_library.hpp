#pragma once

#include <optional>
#include <set>
#include "content/content.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Finds and reads a game's Lua files. Play never opens a file, so it also notes every one that
/// they name, to be cooked with the rest.
class ScriptLibrary {
public:
    ScriptLibrary(Sources& sources, Content& content) : sources_(&sources), content_(&content) {}

    /// Reads the `scripts` folder.
    void read_modules(const std::filesystem::path& game_folder);
    /// `NAME.lua` beside the map's file, where NAME is that of the file or of the level.
    std::optional<Script> script_of(const doc::Map& map);

    bool has_any() const { return has_any_; }
    /// Whether a map's own script, or any module, may look at its tiles.
    bool reaches_tiles(const std::optional<Script>& own) const;
    /// The literal strings met since the last call that may name a file, each with its place.
    std::vector<doc::Property> take_file_names() { return std::exchange(file_names_, {}); }

private:
    Script read(const std::filesystem::path& file, std::string name);
    void require_beside(const std::filesystem::path& file, std::string_view module);

    Sources* sources_;
    Content* content_;
    std::vector<doc::Property> file_names_;
    std::set<std::string> that_reach_tiles_;  ///< By file.
    bool has_any_ = false;
};

}  // namespace lintel
