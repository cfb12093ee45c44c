#include "check/reachability/judge.hpp"

#include "core/text.hpp"

namespace lintel::check {
namespace {

class Judge {
public:
    Judge(const Evidence& evidence, Findings& findings)
        : case_(evidence),
          puzzle_(evidence.puzzle),
          tally_(evidence.widest().tally),
          findings_(findings),
          entered_(evidence.models.size()) {
        const std::vector<Region>& regions = evidence.space.regions();
        for (RegionId id = 0; id < regions.size(); ++id) {
            if (tally_.zones[puzzle_.zone_of_region[id]]) entered_[regions[id].map] = true;
        }
        for (const MapModel& model : evidence.models) {
            if (undeclared_ == nullptr && entered_[model.world.map_index()] &&
                model.notes.is_scripted && !model.notes.is_declared)
                undeclared_ = &model;
        }
    }

    Verdict run() {
        for (const Outcome* outcome : {&case_.careless, &case_.thorough, &case_.forgetful})
            report_strandings(*outcome);
        if (case_.widest().is_complete) {
            report_missed_maps();
            report_missed_deeds();
        }
        const bool is_lost = puzzle_.won && case_.widest().is_complete && !case_.widest().can_win;
        if (is_lost || (puzzle_.won && !blamed_.empty())) {
            if (undeclared_ != nullptr) return Verdict::cannot_tell;
            return is_lost ? Verdict::unwinnable : Verdict::can_strand;
        }
        if (!case_.thorough.is_complete)
            return give_up("whether every order of keys and switches works");
        if (!puzzle_.won) return Verdict::no_goal;
        if (undeclared_ != nullptr) return Verdict::cannot_tell;
        if (case_.careless.is_complete) return Verdict::winnable;
        if (case_.forgetful.is_complete) return Verdict::likely_winnable;
        return give_up("whether a player who leaves things behind can be stranded");
    }

private:
    Verdict give_up(std::string_view question) {
        const MapModel& model = case_.models[case_.models.front().world.content().start_map];
        findings_.warn(model.at(model.notes.line,
                                fmt::format("cannot tell {}, since there are too many orders to "
                                            "try; give each dungeon a kind of key of its own, or "
                                            "check it by itself",
                                            question)));
        return Verdict::cannot_tell;
    }

    /// The message of `finding` is only the cause. A script may prove it wrong.
    void add(Finding finding, std::string_view remedy) {
        std::string& message = finding.what.message;
        if (undeclared_ == nullptr) {
            message = fmt::format("{}; {}", message, remedy);
        } else {
            finding.severity = FindingSeverity::warning;
            message = fmt::format(
                "cannot tell, since a script decides: without one, {}; declare what the scripts "
                "of {} give and open, and then set 'declared' on that map",
                message, in_quotes(undeclared_->map().name));
        }
        findings_.add(std::move(finding));
    }

    void report_missed_maps() {
        for (const MapModel& model : case_.models) {
            if (entered_[model.world.map_index()]) continue;
            add({model.at(model.notes.line,
                          fmt::format("map {} cannot be reached", in_quotes(model.map().name)))},
                "open a way to it, by a door or a border");
        }
    }

    void report_missed_deeds() {
        std::set<const ObjectNote*> reported;
        // Goals first, so that each object is reported as the worst that it is.
        for (const bool goals : {true, false}) {
            for (std::size_t index = 0; index < puzzle_.actions.size(); ++index) {
                const Action& action = puzzle_.actions[index];
                if (action.is_goal == goals && action.is_notable && !tally_.done[index] &&
                    (goals || entered_[action.map]) && reported.insert(action.object).second)
                    report_missed(action, tally_.approached[index]);
            }
        }
    }

    void report_missed(const Action& action, bool was_approached) {
        const MapModel& model = case_.models[action.map];
        const ObjectNote& object = *action.object;
        std::string cause = "cannot be reached";
        std::string remedy = "open a way to it, or move it";
        if (was_approached) {
            cause = object.kind == ObjectNote::Kind::door ? "never opens" : "never appears";
            remedy = "let the hero get at all that is wired to it";
            if (action.key != ItemId::none) {
                const std::string key = in_quotes(model.world.content().item(action.key).name);
                cause = fmt::format("is never opened with a {}", key);
                remedy = "put one where the hero can get it first";
            } else if (!object.declared.needs.empty()) {
                cause = "is never reached with its 'needs_items'";
                remedy = "put them where the hero can get them";
            } else if (object.kind == ObjectNote::Kind::room) {
                cause = "is never cleared";
                remedy = "give the hero a weapon, and a way to each enemy";
            }
        }
        const bool is_fatal = action.is_goal && !case_.widest().can_win;
        add({model.at(object.line, fmt::format("{}{}{} {}", action.is_goal ? "the goal, " : "",
                                               object.title, action.is_goal ? "," : "", cause)),
             is_fatal ? FindingSeverity::error : FindingSeverity::warning},
            remedy);
    }

    Diagnostic step_of(const Link& link) const {
        const MapModel& model = case_.models[link.map];
        if (link.kind == Link::Kind::walk) {
            const Point spot = case_.space.regions()[link.index].bounds.centre();
            return model.at(model.notes.line,
                            fmt::format("go on toward ({}, {}), with no way back", spot.x, spot.y));
        }
        const bool is_hop = link.kind == Link::Kind::hop;
        const ObjectNote* object =
            link.kind == Link::Kind::script
                ? &model.notes.objects[link.index]
                : model.notes.find(is_hop ? ObjectNote::Kind::ledge : ObjectNote::Kind::door,
                                   link.index);
        if (object == nullptr) return model.at(model.notes.line, "go on, with no way back");
        return model.at(object->line,
                        fmt::format("{} {}", is_hop ? "hop down" : "leave by", object->title));
    }

    /// Unset if it goes without saying.
    std::optional<Diagnostic> step_of(Move move) const {
        if (move.kind == Move::Kind::link) return step_of(puzzle_.links[move.index]);
        if (move.kind == Move::Kind::fall) {
            const MapModel& model = case_.models[move.index];
            return model.at(model.notes.line, "fall, and be put back at the way in");
        }
        const Action& action = puzzle_.actions[move.index];
        if (action.step.empty() || (action.effects.empty() && !action.spends)) return std::nullopt;
        return case_.models[action.map].at(action.object->line, action.step);
    }

    void report_strandings(const Outcome& outcome) {
        for (const Stranding& moves : outcome.strandings) {
            const Move last = moves.back();
            const bool spends =
                last.kind == Move::Kind::action && puzzle_.actions[last.index].spends;
            if (!puzzle_.won && !spends) continue;
            Finding finding{.severity =
                                puzzle_.won ? FindingSeverity::error : FindingSeverity::warning};
            for (const Move move : moves) {
                if (auto step = step_of(move)) finding.steps.push_back(std::move(*step));
            }
            if (finding.steps.empty()) continue;
            const Diagnostic& fatal = finding.steps.back();
            if (!blamed_.emplace(fatal.file, fatal.line, fatal.message).second) continue;
            std::string steps;
            for (std::size_t index = 0; index < finding.steps.size(); ++index)
                steps += fmt::format("{}({}) {}", index == 0 ? "" : " ", index + 1,
                                     finding.steps[index].message);
            finding.what = {fatal.file, fatal.line,
                            fmt::format("{} after these steps: {}",
                                        puzzle_.won ? "the game cannot be won"
                                                    : "part of the game is out of reach for good",
                                        steps)};
            add(std::move(finding), spends ? "add a key, or give this lock a kind of its own"
                                           : "leave a way back, or bar this until he is ready");
        }
    }

    const Evidence& case_;
    const Puzzle& puzzle_;
    const Tally& tally_;
    Findings& findings_;
    std::vector<bool> entered_;  ///< For each map.
    /// One that he enters, whose scripts may do anything.
    const MapModel* undeclared_ = nullptr;
    std::set<std::tuple<std::string, int, std::string>> blamed_;
};

}  // namespace

Verdict judge(const Evidence& evidence, Findings& findings) {
    return Judge(evidence, findings).run();
}

}  // namespace lintel::check
