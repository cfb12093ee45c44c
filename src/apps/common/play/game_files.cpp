#include "apps/common/play/game_files.hpp"

#include <deque>
#include <nlohmann/json.hpp>
#include "content/pack/pack.hpp"
#include "platform/system.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// Its folders or else its files, sorted.
std::vector<fs::path> entries_of(const fs::path& folder, bool wants_folders) {
    std::vector<fs::path> entries;
    for (const std::string& name : Disk::real().list(folder)) {
        std::error_code ignored;
        if (fs::is_directory(folder / name, ignored) == wants_folders)
            entries.push_back(folder / name);
    }
    return entries;
}

/// Empty if the file cannot be read, or is larger than any that a game may have.
std::string text_of_source(const fs::path& file) {
    std::string text;
    if (read_file(file, limits::file_bytes, text)) text.clear();
    return text;
}

bool looks_like_a_file(std::string_view text) {
    constexpr std::size_t longest_path = 4096;
    const std::size_t dot = text.rfind('.');
    return text.size() < longest_path && dot != std::string_view::npos &&
           lower(text.substr(dot + 1, 1)).find_first_of("abcdefghijklmnopqrstuvwxyz") == 0;
}

std::string without_entities(std::string text) {
    constexpr std::pair<std::string_view, char> entities[]{{"&lt;", '<'},   {"&gt;", '>'},
                                                           {"&quot;", '"'}, {"&apos;", '\''},
                                                           {"&#39;", '\''}, {"&amp;", '&'}};
    for (const auto& [entity, letter] : entities) {
        for (auto at = text.find(entity); at != std::string::npos; at = text.find(entity, at + 1))
            text.replace(at, entity.size(), 1, letter);
    }
    return text;
}

/// Adds each way in which the text may be meant, since a backslash may or may not be an escape.
void add_spellings(std::string_view text, std::set<std::string>& names) {
    const auto add = [&](std::string name) {
        std::ranges::replace(name, '\\', '/');
        names.emplace(trim(name));
        // As in a door's "cave.tmx#entry".
        names.emplace(trim(std::string_view(name).substr(0, name.rfind('#'))));
    };
    add(without_entities(std::string(text)));
    const auto unescaped = nlohmann::json::parse('"' + std::string(text) + '"', nullptr, false);
    if (unescaped.is_string()) add(unescaped.get<std::string>());
}

/// Tiled notes where a map was last exported to, which is no source.
bool introduces_an_export(std::string_view before) {
    return trim(before).ends_with("<export target=") || trim(before).ends_with("\"target\":");
}

/// What looks like a file's name and stands in quotes, in XML, JSON, TOML or Lua. Nothing is
/// parsed, so a file that is broken just now still gives its names.
std::set<std::string> names_quoted_in(const fs::path& file) {
    const std::string text = text_of_source(file);
    const bool has_comments = is_script_or_settings(file);
    std::set<std::string> names;
    for (const std::string_view line : split(text, "\n")) {
        // Most of a large map is rows of tiles.
        if (line.find('.') == std::string_view::npos) continue;
        if (has_comments && (trim(line).starts_with("--") || trim(line).starts_with('#'))) continue;
        // Every stretch between two marks is tried, so a stray apostrophe hides nothing.
        for (const std::string_view marks : {"\"", "'", "[]"}) {
            if (marks == "[]" && !has_comments) continue;
            for (const std::string_view piece : split(line, marks)) {
                const std::size_t start = piece.data() - line.data();
                if (start > 0 && looks_like_a_file(piece) &&
                    !introduces_an_export(line.substr(0, start - 1)))
                    add_spellings(piece, names);
            }
        }
    }
    return names;
}

/// Looks for a map, tileset, script or settings file that is the target or names it, whether or not
/// play would load that file.
struct SourceSearch {
    fs::path target;
    std::error_code ignored;
    std::string spelling = spelling_of(target);
    std::set<fs::path> seen_folders;
    std::set<fs::path> seen_sources;
    std::set<fs::path> seen_references;
    std::vector<std::pair<fs::path, fs::path>> pending;  ///< Each source, and its game's folder.

    /// Searches `game`, which may be empty, and the game or folder that the target lies in.
    std::optional<fs::path> find_user(const fs::path& game) {
        for (const fs::path& path : {target, fs::canonical(target, ignored), game}) {
            if (!path.empty()) add_around(path);
        }
        while (!pending.empty()) {
            const auto [file, game_folder] = std::move(pending.back());
            pending.pop_back();
            if (is_target(file) || names_target(file, game_folder)) return file;
        }
        return std::nullopt;
    }

    /// The readers find a name that is in the wrong letter case.
    std::string spelling_of(const fs::path& file) {
        return lower(fs::weakly_canonical(file, ignored).generic_string());
    }

    bool is_target(const fs::path& file) {
        return fs::exists(file, ignored) ? fs::equivalent(file, target, ignored)
                                         : spelling_of(file) == spelling;
    }

    /// Adds the game that `path` belongs to; or outside any, the editors' files beside it.
    void add_around(const fs::path& path) {
        const auto game = find_folder_with("lintel.toml", path);
        const fs::path absolute = fs::absolute(path, ignored);
        const fs::path folder =
            game.value_or(fs::is_directory(absolute, ignored) ? absolute : absolute.parent_path());
        if (!seen_folders.insert(folder).second) return;
        for (const fs::path& file : game ? files_throughout(folder) : entries_of(folder, false)) {
            if (is_editors_text(file) || (game && is_script_or_settings(file))) add(file, folder);
        }
    }

    void add(const fs::path& file, const fs::path& game_folder) {
        // Names are taken from the folder that a file was reached by, even if it is a link.
        if (!fs::is_regular_file(file, ignored) ||
            !seen_sources.insert(fs::canonical(file.parent_path(), ignored) / file.filename())
                 .second)
            return;
        pending.emplace_back(file, game_folder);
        // A map's script has its name.
        add(fs::path(file).replace_extension(".lua"), game_folder);
    }

    /// Also adds the sources that it names, which may lie anywhere.
    bool names_target(const fs::path& source, const fs::path& game_folder) {
        const auto visit = [&](const fs::path& file) {
            if (!seen_references.insert(file).second) return false;
            if (is_script_or_settings(file) || is_editors_text(file)) add(file, game_folder);
            return is_target(file);
        };
        const fs::path folder = source.parent_path();
        return std::ranges::any_of(names_quoted_in(source), [&](const fs::path& name) {
            const fs::path beside = (folder / name).lexically_normal();
            if (visit(beside)) return true;
            if (is_script_or_settings(source))
                return visit((game_folder / name).lexically_normal());
            // A sprite sheet may name its picture by a path on the artist's machine.
            return source.extension() == ".json" && !fs::exists(beside, ignored) &&
                   visit(folder / name.filename());
        });
    }
};

/// Unlike `fs::equivalent`, this knows pipes, and files that are yet to be made.
bool are_one_file(const fs::path& a, const fs::path& b) {
    const std::optional<FileId> id = file_id(a);
    if (id) return id == file_id(b);
    return a == b ||
           (ignores_letter_case && fold_case(a.generic_string()) == fold_case(b.generic_string()));
}

tl::unexpected<Diagnostic> refuse_output(const Output& output, std::string_view cause) {
    return fail(output.path.generic_string(), "{}, so nothing was written; give {} another file",
                cause, output.option);
}

Result<void> check_existing_file(const Output& output, const fs::path& file, const fs::path& game) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (fs::is_directory(status)) return refuse_output(output, "this is a folder");
    if (fs::is_block_file(status)) return refuse_output(output, "this is a disk");
    if (!fs::is_regular_file(status)) return {};

    const auto& [kind, signature, may_be_source] = output.kind;
    const bool is_empty = fs::is_empty(file, ignored);
    std::string start;
    if (!is_empty && read_start(file, signature.size(), start))
        return refuse_output(output, "this file cannot be read to see what would be lost");
    if (!is_empty && start != signature)
        return refuse_output(output, fmt::format("this file exists and is not a {}", kind));
    if (!is_empty && !may_be_source) return {};

    const auto source = SourceSearch{file}.find_user(game);
    if (!source) return {};
    return refuse_output(output,
                         are_one_file(*source, file)
                             ? "this is a source of the game"
                             : fmt::format("this is a source of the game, named in {}",
                                           fs::proximate(*source, ignored).generic_string()));
}

}  // namespace

std::vector<fs::path> files_throughout(const fs::path& folder) {
    std::error_code ignored;
    const fs::path root = fs::canonical(folder, ignored);
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    std::deque<fs::path> pending{folder};
    while (!pending.empty()) {
        const fs::path here = std::move(pending.front());
        pending.pop_front();
        const fs::path real = fs::canonical(here, ignored);
        // A link may lead round in a circle, or up to everything else on the disk.
        if (!seen.insert(real).second || (real != root && lies_under(real, root))) continue;
        for (fs::path& file : entries_of(here, false)) files.push_back(std::move(file));
        for (const fs::path& inner : entries_of(here, true)) {
            // A copy of a packed game may have lost its hidden list.
            const bool is_packed =
                fs::exists(inner / pack_listing_name, ignored) || pack_file_of(inner);
            if (is_packed || inner.filename().string().starts_with('.')) continue;
            // There, `canonical` does not tell where a link leads.
            if (is_windows && is_link(inner)) continue;
            // Links wait, so that a folder goes by its own name if it has one here.
            pending.insert(is_link(inner) ? pending.end() : pending.begin(), inner);
        }
    }
    return files;
}

bool lies_under(const fs::path& folder, const fs::path& path) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

bool is_editors_text(const fs::path& file) {
    constexpr std::array endings{".tmx", ".tmj",  ".tsx",   ".tsj",   ".tx",
                                 ".tj",  ".ldtk", ".ldtkl", ".world", ".tiled-project"};
    const std::string ending = lower(file.extension().string());
    if (ending != ".json" && ending != ".xml") return std::ranges::count(endings, ending) > 0;
    // Every other tool uses these two as well.
    constexpr std::array marks{"tilewidth",          "<template",  "\"template\"",
                               "\"layerInstances\"", "\"frames\"", "\"fileName\""};
    const std::string text = text_of_source(file);
    return std::ranges::any_of(
        marks, [&](const char* mark) { return text.find(mark) != std::string::npos; });
}

bool is_script_or_settings(const fs::path& file) {
    const std::string ending = lower(file.extension().string());
    return ending == ".lua" || ending == ".toml";
}

Outputs outputs_of(const PlayRequest& request) {
    return {{"--screenshot", request.screenshot, png_output},
            {"--gif", request.gif, gif_output},
            {"--record", request.record, recording_output}};
}

Result<void> check_outputs(const Outputs& outputs, const fs::path& game) {
    std::vector<std::pair<std::string_view, fs::path>> taken;
    for (const Output& output : outputs) {
        if (output.path.empty()) continue;
        const fs::path file = resolve_output_path(output.path);
        std::error_code ignored;
        for (const auto& [option, other] : taken) {
            if (are_one_file(file, other) && !fs::is_character_file(file, ignored))
                return refuse_output(output, fmt::format("{} names this file too", option));
        }
        if (auto checked = check_existing_file(output, file, game); !checked) return checked;
        taken.emplace_back(output.option, file);
    }
    return {};
}

Result<void> check_outputs_against(const Outputs& outputs,
                                   const std::vector<fs::path>& files_read) {
    for (const Output& output : outputs) {
        std::error_code ignored;
        const fs::path file = resolve_output_path(output.path);
        if (output.path.empty() || !fs::is_regular_file(file, ignored)) continue;
        const auto is_it = [&](const fs::path& source) { return are_one_file(file, source); };
        if (std::ranges::any_of(files_read, is_it))
            return refuse_output(output, "this is a source of the game");
    }
    return {};
}

}  // namespace lintel
