#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

/// The files of a game's `tests` folder, by their paths from the game's.
struct GameTests {
    std::map<std::string, std::filesystem::path> recordings;
    std::map<std::string, std::filesystem::path> scripts;
};
GameTests find_tests(const std::filesystem::path& game);
Result<Script> load_script(const std::filesystem::path& file, const std::string& name);

}  // namespace lintel
