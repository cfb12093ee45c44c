#include "import/load.hpp"

#include <array>
#include "content/content.hpp"
#include "content/pack/pack.hpp"
#include "import/cook/cook_game.hpp"
#include "import/cook/cook_map.hpp"
#include "import/cook/cook_scripts.hpp"
#include "import/io/json.hpp"
#include "import/io/sources.hpp"
#include "import/map_linker.hpp"
#include "import/project/project.hpp"
#include "import/project/settings.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/text/cook_languages.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The project file that `path` means; unset for a bare map.
std::optional<fs::path> project_file_of(const fs::path& path) {
    std::error_code ignored;
    if (extension_of(path) == ".toml") return path;
    if (!fs::is_directory(path, ignored)) return std::nullopt;
    if (!fs::exists(path / project_file_name, ignored)) {
        reject(SourceLocation(path), "this folder has no {}; name a game's folder, or a map",
               project_file_name);
    }
    return path / project_file_name;
}

/// The settings that `path` means, and the file of its first map.
struct Opening {
    Project project;
    fs::path file;
    FileKind kind;
    std::vector<std::string> stand_ins;
    bool is_in_broken_world = false;
};

/// A map of a game takes what it relies on from that game.
Project bare_project(Sources& sources, const fs::path& map) {
    Project project = built_in_project();
    project.folder = map.parent_path();

    project.presentation.shows_hud = false;
    const auto around = find_project_around(project.folder);
    if (!around) return project;
    std::error_code ignored;
    project.folder = fs::proximate(around->parent_path(), ignored);

    const Project game = read_project(sources, project.folder / project_file_name);
    project.sprites = game.sprites;
    project.items = game.items;
    project.terrain = game.terrain;
    project.written_in = game.written_in;
    project.font = game.font;
    return project;
}

Opening open(Sources& sources, const fs::path& path, const std::vector<std::string>& settings) {
    const auto project_file = project_file_of(path);
    const SourceLocation place(project_file.value_or(path));
    Project project =
        project_file ? read_project(sources, *project_file) : bare_project(sources, path);
    for (const std::string& setting : settings) apply_override(project, setting, place);

    if (project_file && project.start.value.empty()) {
        reject(place, "the game has no first map; add start = \"NAME.tmx\" under [game]");
    }
    const fs::path file =
        project_file ? sources.locate("map", project.start.value, project.start.place) : path;
    return {std::move(project), file, kind_of_file(file)};
}

Content blank_content(const Opening& opening) {
    Content content{opening.project};
    if (content.title.empty()) content.title = opening.file.filename().string();
    content.save_name = content.game_id.empty() ? content.title : content.game_id;
    return content;
}

Content cook_game(Sources& sources, const Opening& opening, MapSet set, const MapWatcher& watcher) {
    if (!opening.project.level.value.empty()) set.start_at(opening.project.level);
    Content content = blank_content(opening);
    for (const std::string& name : opening.stand_ins) content.modules[name] = stand_in_for(name);
    CookContext context(sources, opening.project, content);
    context.watcher = watcher;
    context.brings_worlds = !opening.is_in_broken_world;
    context.sounds.read_all(opening.project.folder);
    cook_modules(context);
    cook_builtin_assets(context);
    cook_linked_maps(context, std::move(set), opening.file);
    if (context.scripts.has_any()) cook_named_sprites(context);
    cook_languages(sources, opening.project, context.message_sources, context.sprites,
                   context.pictures, content);
    cook_renames(context);
    sign_flags(content);
    return content;
}

bool hide_layer(const std::string& name, doc::Map& map) {
    const auto is_named = [wanted = fold_case(name)](const std::string& other) {
        return fold_case(other) == wanted;
    };
    bool found = false;
    for (doc::Layer& layer : map.layers) {
        if (layer.goes_by(is_named)) {
            layer.visible = false;
            found = true;
        }
    }
    return found;
}

MapSet choose_maps(Sources& sources, const Opening& opening, const SubjectOptions& options) {
    const SourceLocation place(opening.file);
    MapSet set = MapSet::read(sources, opening.file, opening.kind);
    if (!options.level.empty()) {
        if (set.start_at({options.level, place})) set.keep_start();
    } else if (!opening.project.level.value.empty()) {
        set.start_at(opening.project.level);
    }
    set.keep_world_of_start();
    std::stable_sort(set.maps.begin(), set.maps.end(),
                     [](const doc::Map& a, const doc::Map& b) { return a.depth < b.depth; });
    for (const std::string& name : options.hidden_layers) {
        bool found = false;
        for (doc::Map& map : set.maps) found = hide_layer(name, map) || found;
        if (!found)
            sources.warn(place, "there is no layer {} to hide; check its spelling",
                         in_quotes(name));
    }
    return set;
}

Subject cook_subject(Sources& sources, const Opening& opening, const SubjectOptions& options) {
    const SourceLocation place(opening.file);
    if (opening.kind == FileKind::sprite) {
        if (!options.level.empty()) reject(place, "a sprite has no levels; leave out --level");
        if (!options.hidden_layers.empty())
            reject(place,
                   "a sprite's layers can be hidden only in its editor; leave out --hide-layer");
        return read_sprite_frame(sources, opening.file, options.frame.value_or(0));
    }
    MapSet set = choose_maps(sources, opening, options);
    if (options.frame.value_or(0) != 0)
        reject(place, "only a sprite has frames; leave out --frame");
    MapOverview overview{blank_content(opening), options.flat && set.is_world &&
                                                     set.maps.front().exported.overhangs_in_world};
    overview.content.presentation = {.shadows = opening.project.presentation.shadows};
    CookContext context(sources, opening.project, overview.content);
    context.is_for_play = false;
    if (!options.flat) {
        cook_modules(context);
        cook_builtin_assets(context);
    }
    context.default_hero_layer = set.hero_layer;
    for (doc::Map& map : set.maps) {
        if (!options.flat) map.exported.has_background = true;
        overview.content.maps.push_back(
            options.flat || !map.unplayable_shape.empty()
                ? cook_flat(context, map,
                            set.is_world ? map.exported.canvas_in_world : map.exported.canvas)
                : cook_for_play(context, map));
    }
    return overview;
}

FileKind kind_of_json(const std::filesystem::path& file) {
    constexpr std::array<std::pair<std::string_view, FileKind>, 5> marks{
        {{"defs", FileKind::ldtk_project},
         {"layerInstances", FileKind::ldtk_level},
         {"frames", FileKind::sprite},
         {"maps", FileKind::tiled_world},
         {"patterns", FileKind::tiled_world}}};
    const std::string text = read_text(file);
    std::optional<JsonFile> json;
    for (const auto& [key, kind] : marks) {
        // Most maps hold none of these words, and so are parsed only by their reader.
        if (text.find(fmt::format("\"{}\"", key)) == std::string::npos) continue;
        if (!json) json.emplace(text, SourceLocation(file));
        if (json->root().is(Json::Kind::object) && json->root()[key]) return kind;
    }
    return FileKind::tiled_map;
}

}  // namespace

Result<Content> load_content(const fs::path& path, const std::vector<std::string>& settings,
                             Warnings& warnings, const MapWatcher& watcher,
                             const std::vector<std::string>& stand_ins) {
    auto opening =
        catching(path, warnings, [&](Sources& sources) { return open(sources, path, settings); });
    if (!opening) return tl::unexpected(opening.error());
    opening->stand_ins = stand_ins;
    auto in_world = catching(path, warnings, [&](Sources& sources) -> std::optional<Content> {
        auto set = opening->kind == FileKind::tiled_map
                       ? MapSet::read_world_around(sources, opening->file)
                       : std::nullopt;
        return set ? std::optional(cook_game(sources, *opening, std::move(*set), watcher))
                   : std::nullopt;
    });
    if (in_world && *in_world) return std::move(**in_world);

    // A fault elsewhere in its world should not keep a maker from trying a map.
    if (!in_world) {
        Diagnostic fault = in_world.error();
        fault.message += fmt::format(". Until then, {} has no neighbours",
                                     in_quotes(opening->file.filename().string()));
        warnings.add(std::move(fault), Severity::flaw);
        opening->is_in_broken_world = true;
    }
    return catching(path, warnings, [&](Sources& sources) {
        Content content = cook_game(sources, *opening,
                                    MapSet::read(sources, opening->file, opening->kind), watcher);
        if (!in_world) content.fault_of_world = in_world.error();
        return content;
    });
}

Result<Subject> load_subject(const fs::path& path, const SubjectOptions& options,
                             Warnings& warnings) {
    return catching(path, warnings, [&](Sources& sources) {
        return cook_subject(sources, open(sources, path, {}), options);
    });
}

FileKind kind_of_file(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".json") return kind_of_json(file);
    if (extension == ".world") return FileKind::tiled_world;
    if (extension == ".ldtk") return FileKind::ldtk_project;
    if (extension == ".ldtkl") return FileKind::ldtk_level;
    return sprite_format_of(file) == SpriteFormat::none ? FileKind::tiled_map : FileKind::sprite;
}

GameTests find_tests(const std::filesystem::path& game) {
    std::error_code ignored;
    const std::filesystem::path folder =
        std::filesystem::is_directory(game, ignored) ? game : game.parent_path();
    const auto list = [&](std::string_view extension) {
        std::map<std::string, std::filesystem::path> files;
        for (const auto& [key, file] : files_under(folder / "tests", {extension}))
            files[(std::filesystem::path("tests") / file.lexically_relative(folder / "tests"))
                      .generic_string()] = file;
        return files;
    };
    return {list(".replay"), list(".lua")};
}

Result<Script> load_script(const std::filesystem::path& file, const std::string& name) {
    Warnings unheard;
    return catching(file, unheard, [&](Sources&) {
        return Script{name, file.generic_string(), read_text(file)};
    });
}

Result<Content> load_game(const std::filesystem::path& path,
                          const std::vector<std::string>& settings, Warnings& warnings,
                          const std::vector<std::string>& stand_ins) {
    const auto pack = pack_file_of(path);
    if (!pack) return load_content(path, settings, warnings, {}, stand_ins);
    return read_pack_bytes(*pack)
        .and_then([&](const std::string& bytes) { return read_pack(bytes, pack->string()); })
        .and_then([&](Content content) {
            for (const std::string& name : stand_ins)
                content.modules.try_emplace(name, stand_in_for(name));
            return override_cooked(content, settings, *pack).map([&] {
                return std::move(content);
            });
        });
}

}  // namespace lintel
