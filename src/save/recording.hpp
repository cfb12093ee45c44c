#pragma once

#include "core/file_header.hpp"
#include "lintel/input.hpp"
#include "lintel/result.hpp"
#include "save/track.hpp"
#include "schema/requests.hpp"
#include "sim/state_hash.hpp"

namespace lintel {

class Record;

/// All that comes into one tick from outside, but for answers.
struct Input : PlayerInput {
    std::size_t language = 0;  ///< It decides how many pages a text has.
    TextOptions text_options;
    bool has_new_options = false;
    Partners partners;

    /// Null if that player is not playing.
    const PlayerInput* of(int number) const {
        if (number == 0) return this;
        return partners[number - 1] ? &*partners[number - 1] : nullptr;
    }
    PlayerInput* of(int number) {
        return const_cast<PlayerInput*>(std::as_const(*this).of(number));  // NOLINT(*-const-cast)
    }
};

/// A player's input beside his keys. Each part changes at its own pace, so a moving mouse breaks up
/// no run of keys.
struct DeviceLog {
    Track<std::optional<Point>> pointer;
    Track<Stick> stick;
    Track<TypedText> text;

    void set(std::uint32_t tick, const PlayerInput& input);
    PlayerInput at(std::uint32_t tick, Keys keys) const {
        return {keys, pointer.at(tick), stick.at(tick), text.at(tick)};
    }
    void cut_at(std::uint32_t tick);
    std::size_t bytes() const { return pointer.bytes() + stick.bytes() + text.bytes(); }
};

/// All that has come into play from outside, in order. With where play began, it repeats the run.
struct InputLog {
    static constexpr std::uint32_t max_ticks = 2'000'000'000;

    /// The part of an `Input` that every game has.
    struct Held {
        Keys keys;
        std::size_t language = 0;

        bool operator==(const Held&) const = default;
    };
    /// A run of ticks with the same keys.
    struct Hold {
        Held input;
        std::uint32_t until = 0;  ///< The tick at which it ends, from the start of the log.
    };
    /// The reply to a script's request.
    struct Answer {
        std::uint32_t tick = 0;
        std::optional<RequestKind> request;  ///< Format 1 did not store it.
        Values values;
    };
    /// A jump between two ticks that no script asked for: F9, or a reload of the game's files.
    struct Load {
        std::uint32_t tick = 0;
        std::string save;  ///< A whole one; or empty, for a new game.
    };
    struct Position {
        std::uint32_t ticks = 0;
        std::size_t answers = 0;
        std::size_t loads = 0;
    };

    std::vector<Hold> holds;
    std::vector<Answer> answers;
    std::vector<Load> loads;
    DeviceLog devices;
    struct Partner {
        Track<std::optional<Keys>> keys;  ///< Unset while he is not playing.
        DeviceLog devices;
    };
    std::vector<Partner> partners;  ///< As far as the last who has played.
    Track<TextOptions> text_options;
    Track<bool> has_new_options;

    Position end() const {
        return {holds.empty() ? 0 : holds.back().until, answers.size(), loads.size()};
    }
    void add(const Input& input);
    void add_answer(RequestKind request, const Values& values) {
        answers.push_back({end().ticks, request, values});
    }
    void cut_at(Position position);
    /// About how much memory a copy takes.
    std::size_t bytes() const;
};

/// Reads an `InputLog` back.
struct Playback {
    const InputLog* input_log = nullptr;
    InputLog::Position position;
    bool is_silent = false;  ///< What it repeats has been printed and heard already.

    bool is_over() const { return position.ticks >= input_log->end().ticks; }

    // Each moves past what it returns.

    Input take_input();
    /// Null if that was not asked in this tick.
    const Values* take_answer(RequestKind request);
    /// The save of a load that is due before the next tick, or null.
    const std::string* take_load();
};

/// `codes` are those of the languages, and `keys` the names of the keys, by which they are stored.
/// A language that is unknown is read as the first, and a key that is unknown is dropped.
void serialize(Record& record, InputLog& input_log, const std::vector<std::string>& codes,
               const std::vector<std::string>& keys = GameControls().key_names());
// What a save keeps of the input as a map was entered.
void serialize_keys(Record& record, std::string_view name, Keys& held,
                    const GameControls& controls);
void serialize(Record& record, DeviceState& devices);

inline constexpr Format recording_format{"recording", 2};

/// How a run began.
struct StartConditions {
    std::vector<std::string> settings;
    std::optional<Spot> spawn;
    std::string language;
    std::string save;  ///< The whole file that it was loaded from, if any.
    int players = 1;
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
    /// The same for each part of the state, every `ticks_between_parts`, to tell which part
    /// diverged.
    std::vector<std::uint16_t> part_checks;
    /// These ticks were played before the last hot reload, so they may replay differently.
    std::uint32_t ticks_before_reload = 0;
    /// The names that the log's keys stand for.
    std::vector<std::string> keys = GameControls().key_names();

    /// One of format 1 has none, since its hashes were of another kind.
    bool has_checks() const { return !checks.empty(); }

    /// Notes the state at the log's end.
    void add_check(const World& world);
    void cut_at(InputLog::Position position);
    /// Numbers the log's languages as in `codes`.
    void use_languages(std::vector<std::string> codes);
    /// Numbers the log's keys as in `names`, and drops the others.
    void use_keys(std::vector<std::string> names);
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
