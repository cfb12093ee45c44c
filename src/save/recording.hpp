#pragma once

#include "core/file_header.hpp"
#include "lintel/result.hpp"
#include "save/input_log.hpp"
#include "sim/state_hash.hpp"

namespace lintel {

inline constexpr Format recording_format{"recording", 2};

/// How a run began.
struct StartConditions {
    std::vector<std::string> settings;
    std::optional<Spot> spawn;
    std::string language;
    std::string save;  ///< The whole file that it was loaded from, if any.
};

/// A run, and enough of its hashes to tell where another diverges from it.
struct Recording {
    static constexpr std::uint32_t ticks_between_parts = 32;

    StartConditions start_conditions;
    std::vector<std::string> languages;  ///< The codes that the log's numbers stand for.
    InputLog input_log;
    /// With many actors, most ticks go unchecked, since a hash would cost more than the tick.
    bool is_sparse = false;
    /// For each tick from 0: 16 bits of its hash, which are never all 0; or 0 if it was not
    /// checked.
    std::vector<std::uint16_t> checks;
    /// The same of each part of the state, now and then.
    std::vector<std::uint16_t> part_checks;
    /// So many ticks were played before the game's files last changed, and may go otherwise now.
    std::uint32_t ticks_before_reload = 0;

    /// One of format 1 has none, since its hashes were of another kind.
    bool has_checks() const { return !checks.empty(); }

    /// Notes the state at the log's end.
    void add_check(const World& world);
    void cut_at(InputLog::Position position);
    /// Numbers the log's languages as in `codes`.
    void use_languages(std::vector<std::string> codes);
    /// Goes on with a recording that has just begun after a hot reload.
    void append_reload(const Recording& later);

    /// Whether `world` is as it was after so many ticks, as far as that was noted.
    bool agrees(std::uint32_t ticks, const World& world) const;
    /// Unset unless the parts were noted then.
    std::optional<std::vector<std::string_view>> parts_that_differ(std::uint32_t ticks,
                                                                   const World& world) const;
};

/// `last` is the state at its end, whose parts are noted too.
std::string encoded(Recording recording, const World* last);
/// The error names no file.
Result<Recording> decode_recording(std::string_view bytes);

}  // namespace lintel
