#pragma once

#include <filesystem>
#include <vector>

#include "import/io/sources.hpp"

namespace lintel::test {

inline const std::string examples_folder = LINTEL_SOURCE_DIR "/examples/";

/// The folder of each example game.
inline std::vector<std::string> example_games() {
    std::vector<std::string> games;
    for (const std::filesystem::path& name : names_in(examples_folder)) {
        if (exists(examples_folder / name / "lintel.toml"))
            games.push_back(examples_folder + name.string());
    }
    return games;
}

}  // namespace lintel::test
