#pragma once

#include "core/diagnostics.hpp"
#include "sim/passage.hpp"
#include "store/envelope.hpp"
#include "store/journal.hpp"

namespace lintel {

inline constexpr Format save_format{"save", 1};

/// What a list of slots shows.
struct SaveHeading {
    std::string label;
    std::uint32_t ticks = 0;
    int health = 0;
    int most_health = 0;
};

/// How to make the very state again, scripts and all: enter the map, and play on from there.
struct Retracing {
    /// So that loading never takes long.
    static constexpr std::uint32_t most_ticks = 4 * 60 * 60 * ticks_per_second;
    static constexpr std::int64_t most_work = 100'000'000;

    Passage passage;
    Journal journal;
    std::uint64_t hash = 0;  ///< Where that should lead.
};

struct Save {
    SaveHeading heading;
    Bookmark bookmark;  ///< For when the game has changed so that it leads elsewhere.
    std::optional<Retracing> retracing;
};

std::string encoded(const Content& content, Save save);
/// Warns of what the game no longer has. The errors and warnings name no file.
Result<Save> decode_save(const Content& content, std::string_view bytes, Warnings& warnings);

std::vector<std::string> language_codes(const Content& content);

}  // namespace lintel
