#include "check/check.hpp"

#include "check/explore.hpp"
#include "check/lint/file_names.hpp"
#include "check/lint/lint.hpp"
#include "content/pack/pack.hpp"
#include "import/io/file_log.hpp"
#include "import/map_linker.hpp"
#include "platform/files.hpp"
#include "sim/maps/maps.hpp"

namespace lintel::check {
namespace {

namespace fs = std::filesystem;

/// A game that has been loaded and linted.
struct LoadedGame {
    LoadedGame(const fs::path& path, const std::vector<std::string>& settings, Findings& findings) {
        Warnings warnings;
        warnings.listener = [&](Diagnostic what, Severity severity) {
            if (severity == Severity::flaw) return findings.error(std::move(what));
            if (severity == Severity::note) return guesses.push_back(std::move(what));
            findings.warn(std::move(what));
        };
        auto loaded =
            load_content(path, settings, warnings, [&](const WatchedMap& map) { watch(map); });
        if (!loaded) {
            findings.error(loaded.error());
            return;
        }
        content = std::move(*loaded);
        lint_scripts(*content, std::move(seen.texts), findings);
        if (const auto world = start_world(*content, std::nullopt, warnings)) {
            start = {world->map_index(), world->hero().foot(), world->hero().z};
        } else {
            findings.error(world.error());
        }
        for (std::size_t index = 0; index < content->maps.size(); ++index) {
            // `start_world` has already warned of actors in the first map's walls.
            Warnings ignored;
            const bool has_warned = start && index == content->start_map;
            models.emplace_back(*content, index, seen.notes[index],
                                has_warned ? ignored : warnings);
            lint_map(models.back(), findings);
        }
    }

    /// What the importer showed while it loaded the game.
    struct Seen {
        std::vector<MapNotes> notes;
        std::vector<Diagnostic> texts;  ///< What the maps' objects say, and where.
        /// The place and name of each map in the files that were read. An LDtk file holds several.
        std::map<const doc::Map*, Diagnostic> levels;
        std::set<const doc::Map*> loaded;
    };

    Seen seen;
    std::vector<Diagnostic> guesses;
    std::optional<Content> content;
    std::optional<Destination> start;
    MapModels models;

    void watch(const WatchedMap& watched) {
        if (watched.context.content.maps.size() == 1) seen = {};  // Loading may begin again.
        if (!seen.levels.contains(&watched.source)) {
            for (const doc::Map& map : watched.set.maps)
                seen.levels[&map] = {map.place.file(), std::max(map.place.line(), 1), map.name};
        }
        seen.loaded.insert(&watched.source);
        find_misspellings(watched);
        seen.notes.resize(watched.context.content.maps.size());  // Maps may have been taken back.
        seen.notes.back() = take_notes(watched);
        for (const doc::Property& text :
             std::span(watched.context.message_sources).subspan(seen.texts.size()))
            seen.texts.push_back(text.place.says("{}", text.value));
    }
};

void list_entries(const fs::path& folder, std::vector<fs::path>& entries) {
    std::error_code ignored;
    for (const fs::path& name : names_in(folder)) {
        if (name.string().starts_with('.')) continue;
        const fs::path path = (folder / name).lexically_normal();
        entries.push_back(path);
        // A folder with settings of its own is another game.
        if (fs::is_directory(path, ignored) && !is_link(path) &&
            !fs::exists(path / "lintel.toml", ignored))
            list_entries(path, entries);
    }
}

/// Unset for a bare map.
std::optional<fs::path> folder_of_game(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return path / ".";
    if (extension_of(path) == ".toml") return path.parent_path() / ".";
    return std::nullopt;
}

/// Warns of each map that was never loaded, since nothing leads to it, and then lints it alone.
/// Play may never come to such a map, so its own faults are only warnings.
void check_unused_maps(const fs::path& path, const Options& options, const LoadedGame& game,
                       const std::vector<fs::path>& entries, Findings& findings) {
    const bool is_uncertain = std::ranges::any_of(game.seen.notes, &MapNotes::is_undeclared);
    const auto report = [&](Diagnostic map, const std::string& start_setting) {
        const std::string cause = "nothing leads to map " + in_quotes(map.message);
        map.message = is_uncertain ? "cannot tell, since a script decides: without one, " + cause +
                                         "; declare the way there with 'sends_to'"
                                   : cause + "; add a door to it, or remove it";
        findings.warn(map);
        std::vector<std::string> settings = options.settings;
        settings.insert(settings.end(), {"game.level=", start_setting});
        Findings own;
        const LoadedGame alone(path, settings, own);
        for (const Finding& finding : own.sorted()) {
            // The map's script has the same name.
            if (fs::path(finding.what.file).replace_extension() ==
                fs::path(map.file).replace_extension())
                findings.warn(finding.what);
        }
    };
    std::error_code ignored;
    std::set<fs::path> read_files;
    std::multimap<std::string, Diagnostic> unused_levels;
    for (const auto& [map, level] : game.seen.levels) {
        read_files.insert(fs::weakly_canonical(level.file, ignored));
        if (!game.seen.loaded.contains(map)) unused_levels.emplace(level.message, level);
    }
    for (const auto& [name, place] : unused_levels) report(place, "game.level=" + name);

    const fs::path root =
        fs::absolute(folder_of_game(path).value_or("."), ignored).lexically_normal();
    for (const fs::path& file : entries) {
        if ((extension_of(file) != ".tmx" && extension_of(file) != ".tmj") ||
            fs::is_directory(file, ignored) ||
            read_files.contains(fs::weakly_canonical(file, ignored)))
            continue;
        report(
            {file.generic_string(), 1, file.filename().string()},
            "game.start=" + fs::absolute(file, ignored).lexically_relative(root).generic_string());
    }
}

}  // namespace

Report check_game(const fs::path& path, const Options& options) {
    if (pack_file_of(path)) {
        Warnings ignored;
        Result<Content> content = load_game(path, options.settings, ignored);
        if (!content) return {{{content.error(), FindingSeverity::error}}};
        return {.verdict = Verdict::packed, .content = std::move(*content)};
    }
    Findings findings;
    const std::optional<fs::path> folder = folder_of_game(path);
    FileLog log;  // A bare map has no folder of its own, so its files are those that it reads.
    std::optional<FileLog::Scope> logging;
    if (!folder) logging.emplace(log);
    LoadedGame game(path, options.settings, findings);
    std::vector<fs::path> entries;
    if (folder) {
        list_entries(*folder, entries);
        lint_fixed_names(*folder, findings);
    }
    lint_file_names(folder ? entries : log.files(), findings);
    Report report;
    const int most = game.content ? game.content->players : max_players;
    if (options.players > most) {
        findings.error(too_many_players(options.players, most));
    } else if (game.start) {
        report = explore(game.models, *game.start, options.players, options.limits, findings);
    }
    if (folder && report.verdict == Verdict::unwinnable && options.players < most)
        findings.warn({(*folder / "lintel.toml").lexically_normal().generic_string(), 0,
                       fmt::format("the game allows {} players, and was judged for {}; if it needs "
                                   "more, give --players",
                                   most, options.players)});
    if (game.content) check_unused_maps(path, options, game, entries, findings);
    report.findings = findings.sorted();
    report.guesses = std::move(game.guesses);
    report.content = std::move(game.content);
    return report;
}

}  // namespace lintel::check
