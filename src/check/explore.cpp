#include "check/explore.hpp"

#include "check/blind_spots.hpp"
#include "check/playtest/playtest.hpp"
#include "check/reachability/survey.hpp"
#include "check/undeclared.hpp"

namespace lintel::check {
namespace {

/// As in "a, b and c".
std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 5;
    std::string text;
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
        text += (index == 0 ? "" : index + 1 == names.size() ? " and " : ", ") + names[index];
    return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

/// For a game that the survey took to be winnable, and play did not.
std::vector<Claim> claims_on_goals(const MapModels& models, const std::vector<Assumption>& failed) {
    std::vector<std::string> suspects;
    for (const Assumption& assumption : failed) {
        if (assumption.object == nullptr) continue;
        const std::string suspect =
            fmt::format("{} (line {} of {})", assumption.object->title, assumption.object->line,
                        in_quotes(models[assumption.map].map().name));
        if (std::ranges::count(suspects, suspect) == 0) suspects.push_back(suspect);
    }
    const std::string remedy =
        suspects.empty() ? "open a way to it, or move it"
                         : fmt::format(
                               "look at {}, and give the hero the room, the blocks or the "
                               "ammunition that he needs there, away from any border",
                               listed(suspects));
    std::vector<Claim> claims;
    for (const MapModel& model : models) {
        for (const ObjectNote& object : model.notes.objects) {
            if (!object.declared.is_goal) continue;
            claims.push_back(
                {model.at(object.line, "the goal, {}, cannot be reached in any order of play",
                          object.title),
                 remedy, model.world.map_index(), true});
        }
    }
    return claims;
}

/// A verdict, what it leans on, and the faults behind it.
struct Judgement {
    Verdict verdict = Verdict::cannot_tell;
    std::vector<Claim> claims;
    std::vector<Assumption> assumptions;
};

/// The playtest has one hero, so only the survey can judge a party. It can show that even partners
/// are no help, but not that they do no harm.
Judgement search_for_party(const Logic& logic, Survey& survey,
                           const std::vector<Assumption>& unseen) {
    const Verdict guess = survey.guess();
    if (guess == Verdict::unwinnable && unseen.empty() && survey.prove())
        return {guess, survey.claims()};
    std::vector<Assumption> assumptions = survey.assumptions();
    assumptions.insert(assumptions.end(), unseen.begin(), unseen.end());
    assumptions.push_back(about(Doubt::party, logic.models[logic.content.start_map]));
    const bool looks_sound = guess == Verdict::winnable || guess == Verdict::likely_winnable;
    return {looks_sound ? Verdict::likely_winnable : Verdict::cannot_tell, survey.claims(),
            std::move(assumptions)};
}

/// `unseen` is what the survey has left out of account.
Judgement search(const Logic& logic, const RegionGraph& graph, Survey& survey,
                 const std::vector<Assumption>& unseen, const Limits& limits) {
    const Verdict guess = survey.guess();
    if (logic.players > 1) return search_for_party(logic, survey, unseen);
    if (unseen.empty() && survey.prove()) return {guess, survey.claims()};
    Playtest played = survey.is_large() ? Playtest{} : playtest(logic, graph, limits);
    std::vector<Claim> claims = survey.claims();
    // The survey took some way to be shut that is not, so none of what it missed can be trusted.
    if (guess == Verdict::unwinnable && played.has_won) claims.clear();
    const bool keeps_fatal = played.verdict == Verdict::unwinnable
                                 ? guess == Verdict::unwinnable
                                 : !is_firm(played.verdict) && played.dead_ends.empty();
    if (!keeps_fatal) std::erase_if(claims, [](const Claim& at) { return at.is_fatal; });
    if (played.verdict == Verdict::unwinnable && !keeps_fatal)
        played.dead_ends = claims_on_goals(logic.models, survey.assumptions());
    claims.insert(claims.end(), played.dead_ends.begin(), played.dead_ends.end());
    if (is_firm(played.verdict)) return {played.verdict, std::move(claims)};

    const bool looks_sound = (guess == Verdict::winnable || guess == Verdict::likely_winnable) &&
                             played.dead_ends.empty();
    if (played.assumptions.empty())
        played.assumptions = unseen.empty() ? survey.assumptions() : unseen;
    return {looks_sound ? Verdict::likely_winnable : Verdict::cannot_tell, std::move(claims),
            std::move(played.assumptions)};
}

/// For a game with a goal, and no scripts that may do anything.
Judgement judge(const Logic& logic, const RegionGraph& graph, Survey& survey,
                const Destination& start, const Limits& limits) {
    Judgement judgement =
        search(logic, graph, survey, blind_spots_of_survey(logic, graph, start), limits);
    if (!is_firm(judgement.verdict)) return judgement;
    judgement.assumptions = blind_spots_of_both(logic, judgement.verdict);
    if (!judgement.assumptions.empty())
        judgement.verdict = judgement.verdict == Verdict::winnable ? Verdict::likely_winnable
                                                                   : Verdict::cannot_tell;
    return judgement;
}

Finding finding_of(const Claim& claim, Verdict verdict, const std::vector<std::string>& scripted) {
    Finding finding{claim.cause, FindingSeverity::warning, claim.steps};
    std::string& message = finding.what.message;
    if (!scripted.empty()) {
        message = fmt::format(
            "cannot tell, since a script decides: without one, {}; declare what the scripts of {} "
            "give and open, and then set 'declared' on {}",
            message, listed(scripted), scripted.size() == 1 ? "that map" : "those maps");
    } else if (claim.is_fatal && !is_firm(verdict)) {
        message =
            fmt::format("cannot tell for sure, but it seems that {}; {}", message, claim.remedy);
    } else {
        message = fmt::format("{}; {}", message, claim.remedy);
        if (claim.is_fatal) finding.severity = FindingSeverity::error;
    }
    return finding;
}

Report explore_within_budget(const MapModels& models, const Destination& start, int players,
                             const Limits& limits, Findings& findings) {
    Interned<Assumption> assumptions;
    Logic logic(models, assumptions);
    logic.players = players;
    RegionGraph graph(logic, limits);
    const std::optional<Puzzle> puzzle = build_puzzle(logic, graph, start);
    if (!puzzle) return {};
    Survey survey(logic, graph, *puzzle, limits);
    const UndeclaredMaps undeclared(models, survey.entered_maps());

    Judgement judgement;
    if (!puzzle->won || survey.guess() == Verdict::cannot_tell) {
        judgement = {survey.guess(), survey.claims()};
    } else if (undeclared.all().empty()) {
        judgement = judge(logic, graph, survey, start, limits);
    } else {
        judgement.claims = survey.claims();
        for (const MapModel* model : undeclared.all())
            judgement.assumptions.push_back(about(Doubt::script, *model));
    }
    if (const auto limit = survey.limit_met()) findings.warn(*limit);
    for (const Claim& claim : judgement.claims) {
        std::vector<std::string> scripted;
        for (const MapModel* model : undeclared.bearing_on(claim))
            scripted.push_back(in_quotes(model->map().name));
        findings.add(finding_of(claim, judgement.verdict, scripted));
    }
    Report report{.verdict = judgement.verdict, .coverage = survey.coverage()};
    for (const Assumption& assumption : judgement.assumptions)
        report.assumptions.push_back(describe(assumption, models));
    return report;
}

}  // namespace

Report explore(const MapModels& models, const Destination& start, int players, const Limits& limits,
               Findings& findings) {
    try {
        return explore_within_budget(models, start, players, limits, findings);
    } catch (const OverBudget&) {
        const MapModel& first = models[start.map];
        findings.warn(first.at(first.notes.line,
                               "cannot tell what can be reached, since the maps are too intricate "
                               "to survey; check each map by itself"));
        return {.verdict = Verdict::cannot_tell};
    }
}

}  // namespace lintel::check
