#include "check/reachability/reachability.hpp"

#include "check/reachability/puzzle.hpp"

namespace lintel::check {
namespace {

/// Solves a puzzle for several kinds of player, and puts the results into words.
struct Analysis {
    const MapModels& models;
    const RegionGraph& graph;
    const Puzzle& puzzle;
    Findings& findings;
    // Each search after the first is run only if it is needed.
    Solution thorough;
    Solution optimistic;  ///< If the thorough search was cut short.
    Solution careless;
    Solution skipping;  ///< If the careless one was.
    std::vector<bool> is_entered = std::vector<bool>(models.size());
    /// The first map that he enters whose scripts may do anything.
    const MapModel* undeclared = nullptr;
    std::set<std::tuple<std::string, int, std::string>> last_steps;  ///< Of the dead ends so far.

    /// The one that says what can be reached.
    const Solution& widest() const { return optimistic.is_complete ? optimistic : thorough; }

    Report run(const Limits& limits) {
        thorough = solve(puzzle, {}, limits);
        if (!thorough.is_complete) {
            optimistic = solve(relaxed(puzzle), {}, limits);
        } else if (puzzle.won && thorough.can_win) {
            careless = solve(puzzle, {.is_careless = true}, limits);
            if (!careless.is_complete) skipping = solve_skipping_each(puzzle, limits);
        }
        for (RegionId id = 0; id < graph.regions.size(); ++id) {
            if (is_reached(id)) is_entered[graph.regions[id].map] = true;
        }
        for (const MapModel& model : models) {
            if (undeclared == nullptr && is_entered[model.world.map_index()] &&
                model.notes.is_undeclared)
                undeclared = &model;
        }
        for (const Solution* solution : {&careless, &thorough, &skipping}) {
            for (const DeadEnd& moves : solution->dead_ends) report_dead_end(moves);
        }
        if (widest().is_complete) report_missed();
        return {.verdict = verdict(), .coverage = coverage()};
    }

    Verdict verdict() {
        const auto give_up = [&](std::string_view question) {
            const MapModel& model = models[models.front().world.content().start_map];
            findings.warn(
                model.at(model.notes.line,
                         "cannot tell {}, since there are too many orders to try; give each "
                         "dungeon a kind of key of its own, or check it by itself",
                         question));
            return Verdict::cannot_tell;
        };
        const bool is_lost = puzzle.won && widest().is_complete && !widest().can_win;
        const bool can_strand = puzzle.won && !last_steps.empty();
        if (!is_lost && !can_strand && !thorough.is_complete)
            return give_up("whether every order of keys and switches works");
        if (!puzzle.won) return Verdict::no_goal;
        if (undeclared != nullptr) return Verdict::cannot_tell;
        if (is_lost) return Verdict::unwinnable;
        if (can_strand) return Verdict::can_strand;
        if (careless.is_complete) return Verdict::winnable;
        if (skipping.is_complete) return Verdict::likely_winnable;
        return give_up("whether a player who leaves things behind can be stranded");
    }

    void report_missed() {
        for (const MapModel& model : models) {
            if (is_entered[model.world.map_index()]) continue;
            add({model.at(model.notes.line, "map {} cannot be reached",
                          in_quotes(model.map().name))},
                "open a way to it, by a door or a border");
        }
        std::set<const ObjectNote*> reported;
        // Goals first, so that each object is reported as the worst that it is.
        for (const bool goals : {true, false}) {
            for (std::size_t index = 0; index < puzzle.actions.size(); ++index) {
                const Action& action = puzzle.actions[index];
                if (action.is_goal == goals && action.is_notable && !widest().reached.done[index] &&
                    (goals || is_entered[action.map]) && reported.insert(action.object).second)
                    report_missed_action(action, widest().reached.accessed[index]);
            }
        }
    }

    std::vector<Coverage> coverage() const {
        std::vector<Coverage> maps(models.size());
        for (const auto& [floor, plan] : graph.plans) {
            const auto [map, z] = floor;
            const Rect box = models[map].hero.footing();
            std::vector<Rect>& covered = z > 0 ? maps[map].raised : maps[map].ground;
            for (const auto& [feet, tags, region] : plan.pieces) {
                if (is_reached(region))
                    covered.push_back({feet.left + box.left, feet.top + box.top,
                                       feet.right - 1 + box.right, feet.bottom - 1 + box.bottom});
            }
        }
        for (std::size_t index = 0; index < puzzle.actions.size(); ++index) {
            const Action& action = puzzle.actions[index];
            Coverage& map = maps[action.map];
            auto& things = widest().reached.done[index] ? map.reached_things : map.missed_things;
            if (action.is_notable) things.push_back(action.object->area);
        }
        return maps;
    }

    bool is_reached(RegionId id) const { return widest().reached.zones[puzzle.zone_of_region[id]]; }

    /// The message of `finding` is only the cause. A script may prove it wrong.
    void add(Finding finding, std::string_view remedy) {
        std::string& message = finding.what.message;
        if (undeclared == nullptr) {
            message = fmt::format("{}; {}", message, remedy);
        } else {
            finding.severity = FindingSeverity::warning;
            message = fmt::format(
                "cannot tell, since a script decides: without one, {}; declare what the scripts "
                "of {} give and open, and then set 'declared' on that map",
                message, in_quotes(undeclared->map().name));
        }
        findings.add(std::move(finding));
    }

    void report_missed_action(const Action& action, bool was_accessed) {
        const MapModel& model = models[action.map];
        const ObjectNote& object = *action.object;
        const auto report = [&](std::string_view cause, std::string_view remedy) {
            const bool is_fatal = action.is_goal && !widest().can_win;
            add({model.at(object.line, "{} {}",
                          action.is_goal ? "the goal, " + object.title + "," : object.title, cause),
                 is_fatal ? FindingSeverity::error : FindingSeverity::warning},
                remedy);
        };
        if (!was_accessed) return report("cannot be reached", "open a way to it, or move it");
        if (action.key != ItemId::none) {
            return report(
                "is never opened with a " + in_quotes(model.world.content().item(action.key).name),
                "put one where the hero can get it first");
        }
        if (!object.declared.needs.empty())
            return report("is never reached with its 'needs_items'",
                          "put them where the hero can get them");
        if (object.kind == ObjectKind::room)
            return report("is never cleared", "give the hero a weapon, and a way to each enemy");
        report(object.kind == ObjectKind::door ? "never opens" : "never appears",
               "let the hero get at all that is wired to it");
    }

    /// Unset if it goes without saying.
    std::optional<Diagnostic> step_of(Move move) const {
        if (move.kind == Move::Kind::action) {
            const Action& action = puzzle.actions[move.index];
            if (action.step.empty() || (action.effects.empty() && !action.spends))
                return std::nullopt;
            return models[action.map].at(action.object->line, "{}", action.step);
        }
        const bool falls = move.kind == Move::Kind::fall;
        const MapModel& model = models[falls ? move.index : puzzle.links[move.index].map];
        const auto& [line, objects, is_undeclared] = model.notes;
        if (falls) return model.at(line, "fall, and be put back at the way in");
        const Link& link = puzzle.links[move.index];
        if (link.kind == Link::Kind::walk) {
            const auto [x, y] = graph.regions[link.index].bounds.centre();
            return model.at(line, "go on toward ({}, {}), with no way back", x, y);
        }
        if (link.kind == Link::Kind::teleport)
            return model.at(objects[link.index].line, "leave by {}", objects[link.index].title);
        for (const ObjectNote& object : objects) {
            if (object.kind == ObjectKind::ledge && object.index == link.index)
                return model.at(object.line, "hop down {}", object.title);
        }
        return model.at(line, "go on, with no way back");
    }

    void report_dead_end(const DeadEnd& moves) {
        const Move last = moves.back();
        const bool spends = last.kind == Move::Kind::action && puzzle.actions[last.index].spends;
        if (!puzzle.won && !spends) return;
        std::string message =
            puzzle.won ? "the game cannot be won" : "part of the game is out of reach for good";
        message += " after these steps:";
        std::vector<Diagnostic> steps;
        for (const Move move : moves) {
            const auto step = step_of(move);
            if (!step) continue;
            steps.push_back(*step);
            message += fmt::format(" ({}) {}", steps.size(), step->message);
        }
        if (steps.empty()) return;
        const Diagnostic& fatal = steps.back();
        if (!last_steps.emplace(fatal.file, fatal.line, fatal.message).second) return;
        const auto severity = puzzle.won ? FindingSeverity::error : FindingSeverity::warning;
        add({{fatal.file, fatal.line, message}, severity, steps},
            spends ? "add a key, or give this lock a kind of its own"
                   : "leave a way back, or bar this until he is ready");
    }
};

}  // namespace

Report explore(const MapModels& models, const Destination& start, const Limits& limits,
               Findings& findings) {
    Logic logic(models);
    RegionGraph graph(logic, limits);
    try {
        const std::optional<Puzzle> puzzle = build_puzzle(logic, graph, start);
        return puzzle ? Analysis{models, graph, *puzzle, findings}.run(limits) : Report{};
    } catch (const OverBudget&) {
        const MapModel& first = models[start.map];
        findings.warn(first.at(first.notes.line,
                               "cannot tell what can be reached, since the maps are too intricate "
                               "to survey; check each map by itself"));
        return {.verdict = Verdict::cannot_tell};
    }
}

}  // namespace lintel::check
