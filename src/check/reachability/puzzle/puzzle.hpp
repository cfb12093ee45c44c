#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/map_model.hpp"
#include "check/reachability/condition.hpp"
#include "check/reachability/space/floor_plan.hpp"

// A game with its geometry boiled away: zones, the links between them, and deeds to do in them.
namespace lintel::check {

/// Regions among which the hero can always go to and fro. Until `condense`, each is one region.
using ZoneId = std::uint32_t;

struct Link {
    enum class Kind : std::uint8_t { walk, hop, door, script };

    ZoneId from = 0;
    ZoneId to = 0;
    std::vector<std::uint32_t> conditions;  ///< Into the puzzle's; all must hold.
    Kind kind = Kind::walk;
    std::uint32_t map = 0;
    std::uint32_t index = 0;  ///< Of the ledge, door or object; for a walk, the region entered.
};

/// One way to get at something.
struct Way {
    Condition takes = Condition::always();
    std::vector<ZoneId> zones;
    bool is_anywhere = false;
};

struct Effect {
    Slot slot = 0;
    int amount = 1;
};

struct Action {
    std::uint32_t map = 0;
    const ObjectNote* object = nullptr;
    std::string step;  ///< As in "open chest 'prize'". Empty if it goes without saying.
    Condition when = Condition::always();
    std::vector<Way> ways;
    std::vector<Effect> effects;
    ItemId key = ItemId::none;

    bool is_once = false;
    bool is_eager = false;  ///< Taken to happen as soon as it can.
    bool is_goal = false;
    bool is_notable = false;     ///< It is worth a warning if it can never be done.
    bool undoes = false;         ///< It flips a switch back.
    bool is_a_prize = false;     ///< It is a chest, and so counts even if it spends a key.
    std::optional<Slot> spends;  ///< A key.

    // Set by `condense`.
    std::optional<Slot> done;  ///< Keeps it from being done twice.
    bool may_shut = false;     ///< It may close a way.
    bool is_folly = false;     ///< And can open none.
};

/// Where a fall in one map takes the hero back from, and to.
struct Falls {
    std::vector<ZoneId> fall_edges;
    std::vector<ZoneId> entries;
};

struct Puzzle {
    std::uint32_t zone_count = 0;
    ZoneId start = 0;
    std::vector<Link> links;
    std::vector<Condition> conditions;
    std::vector<Action> actions;
    std::vector<Falls> falls;  ///< For each map.

    std::vector<int> initial;  ///< For each slot.
    std::vector<int> most;
    std::optional<Slot> won;  ///< Unset if the game has no goal.
    std::vector<ZoneId> zone_of_region;
};

/// Merges regions into zones, and drops every slot that nothing depends on.
void condense(Puzzle& puzzle);

/// A far easier puzzle, in which no key is spent and nothing shuts. What cannot be done in it
/// cannot be done at all.
Puzzle relaxed(Puzzle puzzle);

}  // namespace lintel::check
