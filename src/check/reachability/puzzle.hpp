// A game with no geometry left: zones, links between them and actions in them; and its solver.
#pragma once

#include "check/reachability/region_graph.hpp"

namespace lintel::check {

/// Regions among which the hero can always go to and fro. Until `merge_zones`, each is one region.
using ZoneId = std::uint32_t;

struct Link {
    /// A `drop` leads to a lower floor, and a `shaft` to another map.
    enum class Kind : std::uint8_t { walk, hop, drop, shaft, teleport };

    ZoneId from = 0;
    ZoneId to = 0;
    std::vector<std::uint32_t> conditions;  ///< Indexes of the puzzle's; all must hold.
    Kind kind = Kind::walk;
    std::uint32_t map = 0;
    std::uint32_t index = 0;  ///< The region entered, the ledge, or the object that teleports.
};

/// One way to get at something: from any of these zones, if the hero has what it needs.
struct Access {
    Condition needs = Condition::always();
    std::vector<ZoneId> zones;
    bool is_anywhere = false;
};
using Accesses = std::vector<Access>;

struct Effect {
    Variable variable = 0;
    int amount = 1;
};

/// It can be done if its precondition holds and the hero has one of its accesses.
struct Action {
    std::uint32_t map = 0;
    const ObjectNote* object = nullptr;
    std::string step;  ///< As in "open chest 'prize'". Empty if it goes without saying.
    Condition precondition = Condition::always();
    Accesses accesses;
    std::vector<Effect> effects;
    ItemId key = ItemId::none;
    std::optional<Variable> spends;  ///< The key, if this uses one up.

    bool is_once = false;
    bool is_automatic = false;   ///< Taken to happen as soon as it can.
    bool may_be_missed = false;  ///< It is automatic, but not for a careless player.
    bool is_choice = false;      ///< It may be better left for later.
    bool is_goal = false;
    bool is_notable = false;  ///< It is worth a warning if it can never be done.
    bool undoes = false;      ///< It flips a switch back.
    bool is_reward = false;   ///< It opens a chest, which is worth doing even if it spends a key.

    std::optional<std::uint32_t> risk;  ///< It only tells whether he meets this assumption.
    /// Set if he may be unable to pass it by: the assumption that he can.
    std::optional<std::uint32_t> if_avoidable;

    // Set by `resolved`.
    std::optional<Variable> done;  ///< Keeps it from being done twice.
    bool may_shut = false;         ///< It may close a way.
    bool is_useless = false;       ///< It undoes something, and can open no way.
};

/// A fall takes the hero back to where he entered the map.
struct Falls {
    std::vector<ZoneId> edges;  ///< From which he can fall.
    std::vector<ZoneId> entries;
    Condition needs = Condition::always();
};

struct Puzzle {
    std::uint32_t zone_count = 0;
    ZoneId start = 0;
    std::vector<Link> links;
    std::vector<Condition> conditions;
    std::vector<Action> actions;
    std::vector<Falls> falls;  ///< For each map.

    std::vector<int> initial;  ///< For each variable.
    std::vector<int> maximum;
    std::vector<Variable> items;   ///< Those that count an item.
    std::optional<Variable> won;   ///< Unset if the game has no goal.
    std::optional<Variable> luck;  ///< Set if the hero's luck changes during play.
    std::vector<ZoneId> zone_of_region;
    std::vector<ZoneId> firm_ground;

    Variable add_variable(int value, int highest) {
        initial.push_back(std::min(value, highest));
        maximum.push_back(highest);
        return static_cast<Variable>(maximum.size() - 1);
    }
};

/// The whole game as a puzzle, which must be `resolved` before it is solved. Unset if the hero has
/// nowhere to stand.
std::optional<Puzzle> build_puzzle(Logic& logic, RegionGraph& graph, const Destination& start);

/// Merges the zones between which the hero can always go to and fro.
void merge_zones(Puzzle& puzzle);

/// Whether something that is in doubt helps the hero.
enum class Help : std::uint8_t { never, always, while_lucky };
enum class Luck : std::uint8_t {
    steady,
    runs_out,    ///< He starts lucky, and may stop being so at any time.
    comes_late,  ///< The reverse.
};

/// Settles each assumption as `help` says, and drops every variable that nothing then depends on.
Puzzle resolved(Puzzle puzzle, const std::vector<Help>& help, Luck luck = Luck::steady);

/// A far easier puzzle, in which no key is spent and nothing shuts. What cannot be done in it
/// cannot be done at all.
Puzzle relaxed(Puzzle puzzle);

/// A choice that may not be undone.
struct Move {
    enum class Kind : std::uint8_t { action, link, fall };

    Kind kind = Kind::action;
    std::uint32_t index = 0;  ///< Of the action or the link, or of the map in which he falls.
    ZoneId zone = 0;          ///< Where it leaves him.

    bool operator==(const Move&) const = default;
};

/// How the solver plays. By default he is thorough: he does at once whatever can only help, and
/// nothing that cannot.
struct Strategy {
    bool is_careless = false;            ///< He may do anything, or leave it for later.
    std::optional<std::uint32_t> skips;  ///< One action that he may leave.
};

/// What was possible in any state so far.
struct Reached {
    std::vector<bool> zones;
    std::vector<bool> accessed;  ///< For each action: he had one of its accesses.
    std::vector<bool> done;
};

/// Moves from the start, the last of which loses the game. Actions that were no choice are listed.
using DeadEnd = std::vector<Move>;

struct Solution {
    bool is_complete = false;  ///< If not, a limit cut the search short.
    bool can_win = false;
    std::size_t state_count = 0;
    Reached reached;
    std::vector<DeadEnd> dead_ends;  ///< The shortest for each last move.
};

/// Visits every state that a player can bring about. With no goal, to win is to do every notable
/// action that can be done at all, less the opening of locks.
Solution solve(const Puzzle& puzzle, Strategy strategy, const Limits& limits);

/// Each search after the first is run only if it is needed.
struct Solutions {
    Solution thorough;
    Solution optimistic;  ///< Of the `relaxed` puzzle, if the thorough search was cut short.
    Solution careless;
    Solution skipping;  ///< One action at a time, if the careless search was cut short.

    /// The one that says what can be reached.
    const Solution& widest() const { return optimistic.is_complete ? optimistic : thorough; }
    std::vector<DeadEnd> dead_ends() const;
};

Solutions solve_for_each_player(const Puzzle& puzzle, const Limits& limits);

}  // namespace lintel::check
