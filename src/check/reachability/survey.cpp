#include "check/reachability/survey.hpp"

namespace lintel::check {
namespace {

std::uint32_t map_of(const Puzzle& puzzle, Move move) {
    if (move.kind == Move::Kind::fall) return move.index;
    return move.kind == Move::Kind::action ? puzzle.actions[move.index].map
                                           : puzzle.links[move.index].map;
}

}  // namespace

Survey::Survey(const Logic& logic, const RegionGraph& graph, const Puzzle& puzzle,
               const Limits& limits)
    : models_(logic.models),
      graph_(graph),
      limits_(limits),
      firmness_(puzzle, logic.assumptions, limits),
      puzzle_(firmness_.as_assumed()),
      solutions_(solve_for_each_player(puzzle_, limits)),
      dead_ends_(claims_of(puzzle_, solutions_.dead_ends())) {
    const Solution& widest = solutions_.widest();
    if (!puzzle_.won) {
        if (solutions_.thorough.is_complete) guess_ = Verdict::no_goal;
    } else if (widest.is_complete && !widest.can_win) {
        guess_ = Verdict::unwinnable;
    } else if (!dead_ends_.empty()) {
        guess_ = Verdict::can_strand;
    } else if (solutions_.careless.is_complete) {
        guess_ = Verdict::winnable;
    } else if (solutions_.skipping.is_complete) {
        guess_ = Verdict::likely_winnable;
    }
}

bool Survey::prove() {
    const std::optional<Firmness::Proof> proof = firmness_.prove(guess_);
    if (!proof) return false;
    if (guess_ != Verdict::can_strand) return true;
    std::vector<Claim> sure = claims_of(proof->puzzle, proof->dead_ends);
    if (sure.empty()) return false;
    dead_ends_ = std::move(sure);
    return true;
}

std::vector<Assumption> Survey::assumptions() const {
    constexpr std::size_t few_states = 2000;
    const bool is_small = !is_large() && solutions_.careless.state_count < few_states;
    std::vector<Assumption> found = firmness_.leaned_on(guess_, is_small);
    if (guess_ != Verdict::likely_winnable && !found.empty()) return found;
    // Then it was a search that met its limit.
    const Action& goal = *std::ranges::find_if(puzzle_.actions, &Action::is_goal);
    found.insert(found.begin(), {Doubt::skipping, goal.map, goal.object});
    return found;
}

bool Survey::is_large() const {
    return !solutions_.thorough.is_complete ||
           (solutions_.thorough.can_win && !solutions_.careless.is_complete);
}

std::optional<Diagnostic> Survey::limit_met() const {
    if (guess_ != Verdict::cannot_tell) return std::nullopt;
    const MapModel& model = models_[models_.front().world.content().start_map];
    return model.at(model.notes.line,
                    "cannot tell whether {}, since there are too many orders to try; give each "
                    "dungeon a kind of key of its own, or check it by itself",
                    solutions_.thorough.is_complete
                        ? "a player who leaves things behind can be stranded"
                        : "every order of keys and switches works");
}

std::vector<Claim> Survey::claims() const {
    std::vector<Claim> all = dead_ends_;
    if (!solutions_.widest().is_complete) return all;
    for (Claim& claim : claims_of_missed()) all.push_back(std::move(claim));
    return all;
}

std::vector<bool> Survey::maps_entered_in(const Solution& solution) const {
    std::vector<bool> is_entered(models_.size());
    for (RegionId id = 0; id < graph_.regions.size(); ++id) {
        if (solution.reached.zones[puzzle_.zone_of_region[id]])
            is_entered[graph_.regions[id].map] = true;
    }
    return is_entered;
}

std::vector<Coverage> Survey::coverage() const {
    const Reached& reached = solutions_.widest().reached;
    std::vector<Coverage> maps(models_.size());
    for (const auto& [floor, plan] : graph_.plans) {
        const auto [map, z] = floor;
        const Rect box = models_[map].hero.footing();
        std::vector<Rect>& covered = z > 0 ? maps[map].raised : maps[map].ground;
        for (const auto& [feet, tags, region] : plan.pieces) {
            if (reached.zones[puzzle_.zone_of_region[region]])
                covered.push_back({feet.left + box.left, feet.top + box.top,
                                   feet.right - 1 + box.right, feet.bottom - 1 + box.bottom});
        }
    }
    for (std::size_t index = 0; index < puzzle_.actions.size(); ++index) {
        const Action& action = puzzle_.actions[index];
        Coverage& map = maps[action.map];
        auto& things = reached.done[index] ? map.reached_things : map.missed_things;
        if (action.is_notable) things.push_back(action.object->area);
    }
    return maps;
}

std::vector<Claim> Survey::claims_of_missed() const {
    Puzzle equipped = relaxed(puzzle_);
    for (const Variable item : equipped.items) equipped.initial[item] = equipped.maximum[item];
    const Solution with_all_items = solve(equipped, {}, limits_);
    const std::vector<bool> is_entered = entered_maps();
    const std::vector<bool> is_entered_with_items = maps_entered_in(with_all_items);

    std::vector<Claim> found;
    for (const MapModel& model : models_) {
        const std::uint32_t map = model.world.map_index();
        if (is_entered[map]) continue;
        found.push_back(
            {model.at(model.notes.line, "map {} cannot be reached", in_quotes(model.map().name)),
             "open a way to it, by a door or a border", map, false, is_entered_with_items[map]});
    }
    const Reached& reached = solutions_.widest().reached;
    std::set<const ObjectNote*> reported;
    // Goals first, so that each object is reported as the worst that it is.
    for (const bool goals : {true, false}) {
        for (std::size_t index = 0; index < puzzle_.actions.size(); ++index) {
            const Action& action = puzzle_.actions[index];
            if (action.is_goal != goals || !action.is_notable || reached.done[index] ||
                (!goals && !is_entered[action.map]) || !reported.insert(action.object).second)
                continue;
            found.push_back(claim_of_missed(action, reached.accessed[index]));
            found.back().needs_item = with_all_items.reached.done[index];
        }
    }
    return found;
}

Claim Survey::claim_of_missed(const Action& action, bool was_accessed) const {
    const MapModel& model = models_[action.map];
    const ObjectNote& object = *action.object;
    const auto claim = [&](std::string_view cause, std::string remedy) {
        return Claim{
            model.at(object.line, "{} {}",
                     action.is_goal ? "the goal, " + object.title + "," : object.title, cause),
            std::move(remedy), action.map, action.is_goal && !solutions_.widest().can_win};
    };
    if (!was_accessed) return claim("cannot be reached", "open a way to it, or move it");
    if (action.key != ItemId::none) {
        return claim(
            "is never opened with a " + in_quotes(model.world.content().item(action.key).name),
            "put one where the hero can get it first");
    }
    if (!object.declared.needs.empty())
        return claim("is never reached with its 'needs_items'",
                     "put them where the hero can get them");
    if (object.kind == ObjectKind::room)
        return claim("is never cleared", "give the hero a weapon, and a way to each enemy");
    return claim(object.kind == ObjectKind::door ? "never opens" : "never appears",
                 "let the hero get at all that is wired to it");
}

std::vector<Claim> Survey::claims_of(const Puzzle& puzzle,
                                     const std::vector<DeadEnd>& dead_ends) const {
    std::vector<Claim> found;
    std::set<std::tuple<std::string, int, std::string>> last_steps;
    for (const DeadEnd& moves : dead_ends) {
        const Move last = moves.back();
        const bool spends = last.kind == Move::Kind::action && puzzle.actions[last.index].spends;
        if (!puzzle.won && !spends) continue;
        std::vector<Diagnostic> steps;
        for (const Move move : moves) {
            if (const auto step = step_of(puzzle, move)) steps.push_back(*step);
        }
        if (steps.empty() ||
            !last_steps.emplace(steps.back().file, steps.back().line, steps.back().message).second)
            continue;
        found.push_back(
            claim_after(std::move(steps), map_of(puzzle, last), puzzle.won.has_value(),
                        std::string(spends ? remedy_for_spent_key : remedy_for_no_return)));
    }
    return found;
}

std::optional<Diagnostic> Survey::step_of(const Puzzle& puzzle, Move move) const {
    const MapModel& model = models_[map_of(puzzle, move)];
    if (move.kind == Move::Kind::action) {
        const Action& action = puzzle.actions[move.index];
        if (action.step.empty() || (action.effects.empty() && !action.spends)) return std::nullopt;
        return model.at(action.object->line, "{}", action.step);
    }
    const int line = model.notes.line;
    const std::vector<ObjectNote>& objects = model.notes.objects;
    if (move.kind == Move::Kind::fall) return model.at(line, "fall, and be put back at the way in");
    const Link& link = puzzle.links[move.index];
    if (link.kind == Link::Kind::teleport)
        return model.at(objects[link.index].line, "leave by {}", objects[link.index].title);
    if (link.kind != Link::Kind::hop) {
        const auto [x, y] = graph_.regions[link.index].bounds.centre();
        if (link.kind != Link::Kind::walk)
            return model.at(line, "fall through the hole at ({}, {})", x, y);
        return model.at(line, "go on toward ({}, {}), with no way back", x, y);
    }
    const ObjectNote* ledge = model.note_of(ObjectKind::ledge, link.index);
    return ledge != nullptr ? model.at(ledge->line, "hop down {}", ledge->title)
                            : model.at(line, "go on, with no way back");
}

}  // namespace lintel::check
