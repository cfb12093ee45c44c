#pragma once

#include <filesystem>
#include <optional>

// What comes with the program, whether it is installed or lies in a checkout's build folder.
namespace lintel {

std::optional<std::filesystem::path> find_bundled_game();

/// Each is a folder of the files that `pack` hands on. LINTEL_PLAYERS may name a folder to look in
/// instead, which holds `linux` and `web`.
std::optional<std::filesystem::path> find_linux_player();
std::optional<std::filesystem::path> find_web_player();

}  // namespace lintel
