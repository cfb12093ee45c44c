#include "import/load_game_tests.hpp"

#include "import/io/source_location_catching.hpp"

namespace lintel {

GameTests find_tests(const std::filesystem::path& game) {
    std::error_code ignored;
    const std::filesystem::path folder =
        std::filesystem::is_directory(game, ignored) ? game : game.parent_path();
    const auto list = [&](std::string_view extension) {
        std::map<std::string, std::filesystem::path> files;
        for (const auto& [key, file] : files_under(folder / "tests", {extension}))
            files[(std::filesystem::path("tests") / file.lexically_relative(folder / "tests"))
                      .generic_string()] = file;
        return files;
    };
    return {list(".replay"), list(".lua")};
}

Result<Script> load_script(const std::filesystem::path& file, const std::string& name) {
    Warnings unheard;
    return catching(file, unheard, [&](Sources&) {
        return Script{name, file.generic_string(), read_text(file)};
    });
}

}  // namespace lintel
