#pragma once

#include "sim/world.hpp"

namespace lintel {

inline constexpr std::array<std::string_view, 5> state_part_names{
    "the hero", "the other actors", "items, flags, checkpoints and chance", "text, menus and fades",
    "the map"};
using StateHashes = std::array<std::uint64_t, state_part_names.size()>;

/// Of what a player or a script can observe, and none of the engine's working state. Each fact
/// counts by its name, and only when it is not zero, so a refactor or an unused feature changes
/// nothing. Names, sound and looks do not count, nor does art but for its boxes.
StateHashes hashes_of(const World& world);
std::uint64_t hash_of(const StateHashes& parts);

inline std::uint64_t hash_of(const World& world) {
    return hash_of(hashes_of(world));
}

/// Of the part of that which a player would mind losing: items, flags and checkpoints.
std::uint64_t hash_of_gains(const Progress& progress);

}  // namespace lintel
