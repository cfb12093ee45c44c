#include "apps/cli/new_from_map.hpp"

#include <sstream>
#include "apps/cli/map_copy.hpp"
#include "import/cook/cook_context.hpp"
#include "import/io/json.hpp"
#include "import/project/toml_file.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// Notes the files that only LDtk needs, such as the images of tilesets that no level uses yet.
void note_editors_files(const fs::path& map) {
    Warnings ignored;
    const Result<bool> noted = catching(map, ignored, [&](Sources& sources) {
        if (kind_of_file(map) != FileKind::ldtk_project) return true;
        const JsonFile project(map);
        const auto note = [&](const Json& path) {
            if (const auto file = sources.find_near_map("file", path.text(), path.place()))
                FileLog::note_file(*file);
        };
        for (const Json& tileset : project.root()["defs"]["tilesets"]) note(tileset["relPath"]);
        for (const Json& list : project.root()["defs"]["externalEnums"])
            note(list["externalRelPath"]);
        return true;
    });
    static_cast<void>(noted);  // The map has loaded, and plays without them.
}

/// A bare map takes these tables from the game whose folder it lies in.
std::string shared_tables(const std::string& settings) {
    toml::table all = toml::parse(checked_text(settings, {}));
    toml::table kept;
    for (auto&& [name, node] : all) {
        if (std::ranges::count(split("sprites items terrain text", " "), lower(name.str())) > 0)
            kept.insert(name, node);
    }
    if (toml::table* text = kept["text"].as_table()) {
        text->erase("speed");
        text->erase("language");
    }
    std::ostringstream out;
    out << kept;
    return kept.empty() ? "" : "\n" + out.str() + "\n";
}

std::string settings_around(const std::string& title, const std::string& start,
                            const Project& bare) {
    std::string entries;
    for (std::size_t index = 0; index < bare.maps.entries.size(); ++index) {
        if (bare.maps.entries[index])
            entries += toml_of(bare.maps, static_cast<MapKey>(index)) + '\n';
    }
    return fmt::format(R"(format = 1

[game]
title = {}
# Names the folder of players' saves. Keep it when the title changes.
id = {}
start = {}

[view]
hud = false  # With true, hearts and items are shown.

[rules]
scale = {}  # The width of a tile, divided by 16.

# How the maps mark their walls, start, roofs, upright tiles, hidden markers and classes.
[maps]
{})",
                       toml_string(title), toml_string(unique_game_id(title)), toml_string(start),
                       1.0 * bare.rules.scale.factor.raw / Fixed::one, entries);
}

/// The starter's files that suit any game. A map's own Tiled project is not displaced.
void add_starter_tools(PackageFiles& files, const PackageFiles& starter, bool is_ldtk) {
    const bool has_project = std::ranges::any_of(
        files, [](const auto& file) { return extension_of(file.first) == ".tiled-project"; });
    for (const auto& [name, bytes] : starter) {
        const bool is_for_tiled =
            name.starts_with("extensions/") || (name.ends_with(".tiled-project") && !has_project);
        if (name.ends_with(".d.lua") || (is_for_tiled && !is_ldtk)) files.try_emplace(name, bytes);
    }
}

}  // namespace

Result<PackageFiles> game_around(const fs::path& map, const std::string& title,
                                 const PackageFiles& starter) {
    std::error_code ignored;
    if (fs::is_directory(map, ignored) || extension_of(map) == ".toml")
        return fail(map.generic_string(),
                    "this is no map; name a Tiled map or world, or an LDtk project");
    FileLog log;
    Project bare;
    Warnings warnings;
    {
        const FileLog::Scope logging(log);
        const Result<Content> content = load_content(map, {}, warnings, [&](const WatchedMap& at) {
            if (at.context.content.maps.size() == 1) bare = at.context.project;
        });
        if (!content) return tl::unexpected(content.error());
        if (content->world_error) return tl::unexpected(*content->world_error);
        note_editors_files(map);
    }
    print_warnings(warnings);

    const MapCopy copy(log, bare.folder);
    Result<PackageFiles> files = copy.read();
    if (!files) return files;
    const std::string start = copy.name_of(map);
    if (find_invalid_utf8(start) != std::string::npos)
        return fail(map.generic_string(),
                    "the path is not UTF-8, so lintel.toml cannot name it; rename it");
    for (const auto& [name, file] : find_notices(map, log.files())) {
        Result<std::string> text = read_file(file, limits::file_bytes);
        if (!text) return tl::unexpected(text.error());
        files->try_emplace(("licenses" / name).generic_string(), std::move(*text));
    }
    add_starter_tools(*files, starter, kind_of_file(map) == FileKind::ldtk_project);
    std::string& settings = (*files)[std::string(project_file_name)];
    settings = settings_around(title, start, bare) + shared_tables(settings);
    return files;
}

}  // namespace lintel
