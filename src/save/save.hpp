#pragma once

#include "core/diagnostics.hpp"
#include "core/file_header.hpp"
#include "save/catalogue.hpp"
#include "save/recording.hpp"
#include "sim/maps/maps.hpp"

namespace lintel {

inline constexpr Format save_format{"save", 2};

/// What a list of slots shows, and whose save it is.
struct SaveHeading {
    std::string label;
    std::uint32_t ticks = 0;
    int health = 0;
    int max_health = 0;
    std::int64_t time = 0;  ///< Microseconds since 1970; 0 if it is not known.
    std::string game_id;
    std::string game_title;
    // Of an autosave.
    std::string last_slot;      ///< The slot that the player had last used.
    bool is_only_copy = false;  ///< It holds progress that is in none of the player's own slots.
    bool is_trial = false;      ///< From a developer's run, which skips the title's questions.
};

/// Lua's state cannot be stored, so a save rebuilds it: enter the map again, and replay the input.
struct ReplayTail {
    MapEntry map_entry;
    InputLog input_log;
    std::optional<std::uint64_t> hash;  ///< Of the state after the replay. Format 1 has none.
};

struct Save {
    SaveHeading heading;
    Snapshot snapshot;  ///< The fallback, if the replay diverges or takes too long.
    std::optional<ReplayTail> tail;
    /// On reading: what the game no longer has, and still had when the save was made.
    std::vector<Missing> missing;
    std::uint64_t checksum = 0;  ///< On reading: of the file.
};

std::string encoded(Save save);

// The errors name no file.
Result<Save> decode_save(const Content& content, std::string_view bytes);
Result<SaveHeading> decode_heading(std::string_view bytes);
/// The same save, now of the game with that id.
Result<std::string> with_game_id(std::string_view bytes, const std::string& id);

std::vector<std::string> language_codes(const Content& content);
/// Where a new game puts the hero.
Destination starting_place(const Content& content);

}  // namespace lintel
