#pragma once

#include <span>

#include "check/reachability/puzzle/puzzle.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// All that bears on what a player can still do.
struct State {
    std::vector<std::int16_t> values;  ///< For each slot.
    ZoneId zone = 0;  ///< Once settled, the first of those among which he can go to and fro.
    /// Where a fall would put him, if he cannot walk there.
    ZoneId respawn = no_region;
    std::uint32_t respawn_map = 0;

    bool operator==(const State&) const = default;
};

/// A choice that may not be undone.
struct Move {
    enum class Kind : std::uint8_t { action, link, fall };

    Kind kind = Kind::action;
    std::uint32_t index = 0;
    ZoneId zone = 0;  ///< Where it leaves him.

    bool operator==(const Move&) const = default;
};

/// What was possible in any state so far.
struct Tally {
    std::vector<bool> zones;
    std::vector<bool> approached;  ///< For each deed: he had a way to it.
    std::vector<bool> done;
};

/// By default he is thorough: he does at once whatever can only help, and nothing that cannot.
struct Explorer {
    bool is_careless = false;              ///< He may do anything, or leave it for later.
    std::optional<std::uint32_t> forgets;  ///< One deed that he may leave.

    bool is_thorough() const { return !is_careless && !forgets; }
};

/// The rules of a puzzle: what follows from a state, and from a move.
class Walker {
public:
    Walker(const Puzzle& puzzle, Explorer player, Budget& steps);

    State start() const;
    /// Does every deed that is no choice, and lists them in `log`, which may be null.
    void settle(State& state, std::vector<std::uint32_t>* log = nullptr);
    /// Each move from a settled state, and what it leads to, unsettled.
    std::vector<std::pair<Move, State>> moves_from(const State& state);

    Tally tally;

private:
    /// A link as one of its ends sees it.
    struct Exit {
        ZoneId zone = 0;
        std::uint32_t toll = 0;  ///< Its list of conditions, which many links share.
        std::uint32_t link = 0;
    };
    /// The exits of every zone, in one array.
    struct Exits {
        std::vector<std::uint32_t> starts;
        std::vector<Exit> all;

        std::span<const Exit> of(ZoneId zone) const {
            return std::span(all).subspan(starts[zone], starts[zone + 1] - starts[zone]);
        }
    };

    Exits list_exits(bool is_forward);
    /// As of the last `look_around`.
    bool is_open(Exit exit) const { return open_tolls_[exit.toll] != 0; }
    /// Finds the zones that he can go to and come back from.
    void look_around(const State& state);
    void flood(const State& state, bool is_forward);
    bool is_here(ZoneId zone) const { return back_[zone] == visit_; }
    /// Calls `visit(zone)` for each from which he can get at it, until that returns true.
    template <typename Visit>
    bool any_spot(const Action& action, const State& state, Visit visit);
    bool can_do(std::uint32_t index, const State& state);
    bool is_a_choice(std::uint32_t index, const State& state) const;
    bool changes(const Action& action, const State& state) const;
    void apply(const Action& action, State& state) const;
    State after_link(const State& state, const Link& link) const;

    const Puzzle& puzzle_;
    Explorer player_;
    Budget& steps_;
    Interned<std::vector<std::uint32_t>> tolls_;
    std::vector<std::uint8_t> open_tolls_;
    Exits out_;
    Exits in_;
    std::map<Slot, std::vector<Slot>> locks_;  ///< The `done` of each deed that spends a slot.
    std::uint32_t visit_ = 0;
    std::vector<std::uint32_t> ahead_;  ///< The last visit in which he could get to each zone.
    std::vector<std::uint32_t> back_;   ///< And return from it.
    std::vector<ZoneId> here_;
};

}  // namespace lintel::check
