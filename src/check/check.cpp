#include "check/check.hpp"

#include "check/lint/misspellings.hpp"
#include "check/lint/placement.hpp"
#include "check/lint/scripts.hpp"
#include "check/reachability/judge.hpp"
#include "check/reachability/puzzle/actions.hpp"
#include "content/pack/pack.hpp"
#include "import/cook/cook_context.hpp"
#include "import/load.hpp"
#include "sim/maps/start.hpp"

namespace lintel::check {
namespace {

namespace fs = std::filesystem;

/// A game, loaded and set up, with the faults that need no exploring.
class Inspection {
public:
    Inspection(const fs::path& path, const std::vector<std::string>& settings, Findings& findings) {
        Warnings warnings = findings.as_warnings();
        std::vector<Diagnostic> spoken;
        auto loaded = load_content(path, settings, warnings, [&](const WatchedMap& watched) {
            if (watched.context.content.maps.size() == 1) {
                notes_.clear();
                strays = {};
                spoken.clear();
            }
            strays.note(watched);
            find_misspellings(watched);
            notes_.push_back(take_notes(watched));
            for (const doc::Property& text :
                 std::span(watched.context.message_sources).subspan(spoken.size()))
                spoken.push_back(text.place.says("{}", text.value));
        });
        if (!loaded) {
            findings.error(loaded.error());
            return;
        }
        content = std::move(*loaded);
        check_scripts_and_texts(*content, std::move(spoken), findings);
        if (const auto world = start_world(*content, std::nullopt, warnings)) {
            start = {world->map_index(), world->hero().foot(), world->hero().z};
        } else {
            findings.error(world.error());
        }
        for (std::size_t index = 0; index < content->maps.size(); ++index) {
            // Play has warned of those in the first map's walls.
            Warnings unheard;
            const bool is_known = start && index == content->start_map;
            models.emplace_back(*content, index, notes_[index], is_known ? unheard : warnings);
            check_footholds(models.back(), findings);
            find_depth_cycles(models.back(), findings);
        }
    }

    bool has_undeclared_scripts() const {
        return std::any_of(notes_.begin(), notes_.end(),
                           [](const MapNotes& map) { return map.is_scripted && !map.is_declared; });
    }

    std::optional<Content> content;
    std::optional<Destination> start;
    std::deque<MapModel> models;
    Strays strays;

private:
    std::vector<MapNotes> notes_;
};

/// Play may never come to them, so their own faults are only warnings.
void check_strays(const fs::path& path, const Options& options, const Inspection& game,
                  Findings& findings) {
    const auto report = [&](Diagnostic stray, const std::string& setting) {
        const std::string name = in_quotes(stray.message);
        stray.message =
            game.has_undeclared_scripts()
                ? fmt::format(
                      "cannot tell, since a script decides: without one, nothing leads to "
                      "map {}; declare the way there with 'sends_to'",
                      name)
                : fmt::format("nothing leads to map {}; add a door to it, or remove it", name);
        findings.warn(stray);
        std::vector<std::string> settings = options.settings;
        settings.insert(settings.end(), {"game.level=", setting});
        Findings own;
        const Inspection alone(path, settings, own);
        for (const Finding& finding : own.sorted()) {
            // Its script has the same name.
            if (fs::path(finding.what.file).replace_extension() ==
                fs::path(stray.file).replace_extension())
                findings.warn(finding.what);
        }
    };
    for (const Diagnostic& level : game.strays.levels())
        report(level, "game.level=" + level.message);

    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    if (!is_folder && extension_of(path) != ".toml") return;
    const fs::path folder = (is_folder ? path : path.parent_path()) / ".";
    for (const fs::path& file : game.strays.files_in(folder)) {
        report({file.generic_string(), 1, file.filename().string()},
               "game.start=" +
                   fs::absolute(file, ignored)
                       .lexically_relative(fs::absolute(folder, ignored).lexically_normal())
                       .generic_string());
    }
}

Report check_pack(const fs::path& path, const Options& options) {
    Warnings unheard;
    Result<Content> content = load_game(path, options.settings, unheard);
    if (!content) return {{{content.error(), FindingSeverity::error}}};
    return {.verdict = Verdict::packed, .content = std::move(*content)};
}

std::vector<Coverage> coverage_of(const std::deque<MapModel>& models, const Space& space,
                                  const Puzzle& puzzle, const Tally& tally) {
    std::vector<Coverage> coverage(models.size());
    for (const auto& [floor, plan] : space.plans()) {
        const auto [map, z] = floor;
        const Rect footing = HeroShape(models[map]).footing;
        for (const Piece& piece : plan.pieces) {
            if (!tally.zones[puzzle.zone_of_region[piece.region]]) continue;
            const Rect feet = piece.feet;
            (z > 0 ? coverage[map].raised : coverage[map].ground)
                .push_back({feet.left + footing.left, feet.top + footing.top,
                            feet.right - 1 + footing.right, feet.bottom - 1 + footing.bottom});
        }
    }
    for (std::size_t index = 0; index < puzzle.actions.size(); ++index) {
        const Action& action = puzzle.actions[index];
        if (!action.is_notable) continue;
        Coverage& map = coverage[action.map];
        (tally.done[index] ? map.reached_things : map.missed_things).push_back(action.object->area);
    }
    return coverage;
}

}  // namespace

Report check_game(const fs::path& path, const Options& options) {
    if (pack_file_of(path)) return check_pack(path, options);
    Findings findings;
    Report report;
    Inspection game(path, options.settings, findings);
    if (game.start) explore(game.models, *game.start, options.limits, findings, report);
    if (game.content) check_strays(path, options, game, findings);
    report.findings = findings.sorted();
    report.content = std::move(game.content);
    return report;
}

void explore(const std::deque<MapModel>& models, const Destination& start, const Limits& limits,
             Findings& findings, Report& report) {
    Wires wires(models.front().world.content(), models);
    Space space(models, wires, limits);
    std::optional<Puzzle> puzzle;
    try {
        puzzle = make_puzzle(models, wires, space, start);
    } catch (const OverBudget&) {
        const MapModel& first = models[start.map];
        findings.warn(first.at(first.notes.line,
                               "cannot tell what can be reached, since the maps are too intricate "
                               "to survey; check each map by itself"));
        report.verdict = Verdict::cannot_tell;
    }
    if (!puzzle) return;

    Evidence evidence{models, space, *puzzle, search(*puzzle, {}, limits)};
    if (!evidence.thorough.is_complete) {
        evidence.relaxed = search(relaxed(*puzzle), {}, limits);
    } else if (puzzle->won && evidence.thorough.can_win) {
        evidence.careless = search(*puzzle, {.is_careless = true}, limits);
        if (!evidence.careless.is_complete)
            evidence.forgetful = search_forgetting_each(*puzzle, limits);
    }
    report.coverage = coverage_of(models, space, *puzzle, evidence.widest().tally);
    report.verdict = judge(evidence, findings);
}

}  // namespace lintel::check
