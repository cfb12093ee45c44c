#include "import/load.hpp"

#include "content/pack/pack.hpp"
#include "import/conventions/areas.hpp"
#include "import/conventions/conventions.hpp"
#include "import/cook/map_builder.hpp"
#include "import/io/json.hpp"
#include "import/map_linker.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/text/cook_languages.hpp"
#include "import/text/cook_panel.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The settings that `path` means, and the file of its first map.
struct GameSource {
    Project project;
    fs::path file;
    FileKind kind;
    bool is_bare;  ///< It was opened by its map, and not by a project file.
    bool is_lone =
        false;  ///< It is bare, and lies in no game's folder. Only then are guesses used.
};

/// For a map that is opened alone. If it lies in a game's folder, it uses that game's assets.
Project bare_project(Sources& sources, const fs::path& map) {
    Project project = built_in_project();
    project.folder = map.parent_path();
    project.presentation.shows_hud = false;
    project.players = max_players;
    const auto around = find_project_around(project.folder);
    if (!around) return project;
    std::error_code ignored;
    project.folder = fs::proximate(around->parent_path(), ignored);
    const Project game = read_project(sources, project.folder / project_file_name);
    project.sprites = game.sprites;
    project.items = game.items;
    project.terrain = game.terrain;
    project.maps = game.maps;
    project.keys = game.keys;
    project.written_in = game.written_in;
    project.font = game.font;
    project.has_markup = game.has_markup;
    project.panel = game.panel;
    project.icon = game.icon;
    project.rules.scale = game.rules.scale;
    project.stated = game.stated;
    std::erase_if(project.stated, [](const auto& entry) {
        return !entry.first.starts_with("items.") && !entry.first.starts_with("terrain.");
    });
    project.stated["rules.scale"] = {
        fmt::format("{}", 1.0 * game.rules.scale.factor.raw / Fixed::one), {}};
    return project;
}

GameSource find_game(Sources& sources, const fs::path& path,
                     const std::vector<std::string>& settings) {
    std::error_code ignored;
    const bool is_toml = extension_of(path) == ".toml";
    const bool is_folder = !is_toml && fs::is_directory(path, ignored);
    const bool is_bare = !is_toml && !is_folder;
    fs::path file = is_folder ? path / project_file_name : path;
    if (is_folder && !fs::exists(file, ignored))
        reject(SourceLocation(path), "this folder has no {}; name a game's folder, or a map",
               project_file_name);
    const SourceLocation place(file);
    Project project = is_bare ? bare_project(sources, file) : read_project(sources, file);
    for (const std::string& setting : settings) apply_override(project, setting, place);

    if (!is_bare && project.start.value.empty())
        reject(place, "the game has no first map; add start = \"NAME.tmx\" under [game]");
    if (!is_bare) file = sources.locate("map", project.start.value, project.start.place);
    return {std::move(project), file, kind_of_file(file), is_bare,
            is_bare && !find_project_around(file.parent_path())};
}

/// Adds to a lone map's `[maps]` table what can be guessed. To a game, guesses are only advice.
void guess_conventions(Sources& sources, GameSource& game, const MapSet& set, bool is_for_play) {
    if (!game.is_lone && (game.is_bare || !sources.wants_advice())) return;
    MapSettings& settings = game.project.maps;
    conventions::Findings findings =
        conventions::guess_entries(sources, set.maps, set.hero_layer, settings);
    MapSettings& guessed = findings.guessed;
    if (!game.is_lone) return conventions::suggest(sources, guessed);
    conventions::announce(sources, findings);
    if (findings.no_walls && is_for_play) sources.report(*findings.no_walls, Severity::warning);
    for (std::size_t index = 0; index < settings.entries.size(); ++index) {
        if (guessed.entries[index]) settings.entries[index] = std::move(guessed.entries[index]);
    }
}

/// In LDtk each layer has a grid of its own, so the one with the most pictures decides.
int tile_width_of(const doc::Map& map) {
    std::map<int, std::int64_t> areas{{map.cell.width, 0}};
    for (const doc::Layer& layer : map.layers) {
        const auto* grid = std::get_if<doc::TileLayer>(&layer.body);
        if (grid != nullptr && grid->cell != map.cell) areas.try_emplace(grid->cell.width);
    }
    if (areas.size() == 1) return map.cell.width;
    for (const doc::Layer& layer : map.layers) {
        if (!layer.visible) continue;
        conventions::for_each_tile(layer, [&](Rect cell, conventions::TileKey) {
            areas[cell.width()] += area(cell.size());
        });
    }
    const auto [width, covered] =
        *std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; });
    return covered > areas[map.cell.width] ? width : map.cell.width;
}

/// The same game at its final scale, which for a bare map follows from the tiles of `first`.
GameSource fitted_to(Sources& sources, GameSource game, const doc::Map& first, bool announces) {
    Project& project = game.project;
    if (game.is_bare && !project.stated.contains("rules.scale")) {
        const int width = tile_width_of(first);
        Fixed& factor = project.rules.scale.factor;
        factor = {std::clamp(width * Fixed::one / Scale::tile, Fixed::one / 2,
                             limits::scale * Fixed::one)};
        if (announces && factor != Fixed::pixels(1))
            sources.report(first.place.says("guessed the scale from the tiles, which are {} pixels "
                                            "wide; to pin or change this, set [rules] scale = {}",
                                            width, 1.0 * factor.raw / Fixed::one),
                           Severity::note);
    }
    scale_defaults(project);
    return game;
}

Content blank_content(const GameSource& game) {
    Content content{game.project};
    if (content.title.empty()) content.title = game.file.filename().string();
    content.save_name = content.game_id.empty() ? content.title : content.game_id;
    return content;
}

/// Cooks what play needs whatever the maps hold: modules, effects, the display and the first items.
void cook_common_assets(CookContext& context) {
    context.scripts.read_modules(context.project.folder);
    constexpr std::string_view folder = "items.";
    for (const auto& [module, script] : context.content.modules) {
        if (module.starts_with(folder))
            context.items.give_script({module.substr(folder.size()), SourceLocation(script.file)});
    }
    SpriteLibrary& sprites = context.sprites;
    BuiltinAssets& builtin = context.content.builtin;
    builtin = {.blade = sprites.built_in("blade"),
               .shadow = sprites.built_in("shadow"),
               .puff = sprites.built_in("puff"),
               .leaves = sprites.built_in("leaves"),
               .splash = sprites.built_in("splash"),
               .spark = sprites.built_in("spark"),
               .blast = sprites.built_in("blast"),
               .stubble = sprites.built_in("stubble"),
               .padlock = sprites.built_in("padlock"),
               .sounds = builtin.sounds};
    const doc::SpriteSheet hearts = sprites.sheet_called("health").value();
    for (const doc::SpriteFrame& frame : hearts.frames)
        builtin.hearts.push_back(context.pictures.add(frame.image, {}, white, hearts.place));
    context.content.starting_items = context.items.loot(context.project.hero_items);
}

/// Keeps the `[renamed]` tables for saves, once all maps and items are cooked.
void cook_renames(CookContext& context) {
    Content& content = context.content;
    const auto report_missing = [&](std::string_view what, const doc::Property& name) {
        context.sources.flaw(name.place,
                             "the game has no {} {}, so saves cannot follow this renaming; write "
                             "OLD = \"NEW\", with the name that it has now",
                             what, in_quotes(name.value));
    };
    // A new name may itself have been renamed since.
    for (const auto& [old, name] : context.project.renamed_maps)
        content.renames.maps[plain_key(old)] = plain_key(name.value);
    for (const auto& entry : context.project.renamed_maps) {
        const doc::Property& name = entry.second;
        const auto is_meant = [&](const Map& map) { return names_map(name.value, map.key); };
        context.sources.spend(std::ssize(content.maps), name.place);
        if (!content.renames.maps.contains(plain_key(name.value)) &&
            std::ranges::none_of(content.maps, is_meant))
            report_missing("map", name);
    }
    for (const auto& [old, name] : context.project.renamed_items) {
        const std::string& now = content.renames.items[old] = lower(trim(name.value));
        if (!context.project.renamed_items.contains(now) && !content.item_called(now))
            report_missing("item", name);
    }
}

/// The maps to draw, sorted by LDtk's depth. The set's `start` means nothing afterwards.
MapSet choose_maps(Sources& sources, GameSource& game, const SubjectOptions& options) {
    const SourceLocation place(game.file);
    MapSet set = MapSet::read(sources, game.file, game.kind);
    if (!options.flat) {
        guess_conventions(sources, game, set, false);
        conventions::Rewriter rewriter(game.project.maps);
        set.rewrite(sources, rewriter);
    }
    if (options.level.empty()) {
        if (!game.project.level.value.empty()) set.start_at(game.project.level);
    } else if (set.start_at({options.level, place})) {
        std::swap(set.maps.front(), set.maps[std::exchange(set.start, 0)]);
        set.maps.resize(1);
        set.is_world = false;
    }
    std::erase_if(set.maps, [world = set.maps[set.start].world](const doc::Map& map) {
        return map.world != world;
    });
    std::ranges::stable_sort(set.maps, {}, &doc::Map::depth);
    for (const std::string& name : options.hidden_layers) {
        const auto is_named = [&](auto& other) { return fold_case(other) == fold_case(name); };
        bool found = false;
        for (doc::Map& map : set.maps) {
            for (doc::Layer& layer : map.layers) {
                if (!layer.goes_by(is_named)) continue;
                layer.visible = false;
                found = true;
            }
        }
        if (!found)
            sources.warn(place, "there is no layer {} to hide; check its spelling",
                         in_quotes(name));
    }
    return set;
}

Subject cook_subject(Sources& sources, GameSource game, const SubjectOptions& options) {
    const SourceLocation place(game.file);
    if (game.kind == FileKind::sprite) {
        if (!options.level.empty()) reject(place, "a sprite has no levels; leave out --level");
        if (!options.hidden_layers.empty())
            reject(place,
                   "a sprite's layers can be hidden only in its editor; leave out --hide-layer");
        return read_sprite_frame(sources, game.file, options.frame.value_or(0));
    }
    MapSet set = choose_maps(sources, game, options);
    if (options.frame.value_or(0) != 0)
        reject(place, "only a sprite has frames; leave out --frame");
    game = fitted_to(sources, std::move(game), set.maps.front(), false);
    MapOverview overview{blank_content(game), options.flat && set.is_world &&
                                                  set.maps.front().exported.overhangs_in_world};
    overview.content.presentation = {.shadows = game.project.presentation.shadows};
    CookContext context{sources, game.project, overview.content};
    context.is_for_play = false;
    if (!options.flat) cook_common_assets(context);
    for (doc::Map& map : set.maps) {
        if (!options.flat) map.exported.has_background = true;
        overview.content.maps.push_back(
            options.flat || !map.unplayable_shape.empty()
                ? cook_flat(context, map,
                            set.is_world ? map.exported.canvas_in_world : map.exported.canvas)
                : cook_for_play(context, map, set.hero_layer).first);
    }
    return overview;
}

FileKind kind_of_json(const fs::path& file) {
    constexpr std::array<std::pair<std::string_view, FileKind>, 6> marks{
        {{"defs", FileKind::ldtk_project},
         {"layerInstances", FileKind::ldtk_level},
         {"frames", FileKind::sprite},
         {"textures", FileKind::sprite},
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

PictureId cook_icon(Sources& sources, PictureCook& pictures, const doc::Property& file) {
    if (file.value.empty()) return PictureId::none;
    const fs::path path = sources.locate("icon", file.value, file.place);
    return pictures.add(read_sprite_frame(sources, path, 0), {}, white, file.place);
}

}  // namespace

Result<Content> load_content(const fs::path& path, const std::vector<std::string>& settings,
                             Warnings& warnings, const MapWatcher& watcher,
                             const std::vector<std::string>& stand_ins) {
    auto game = catching(path, warnings,
                         [&](Sources& sources) { return find_game(sources, path, settings); });
    if (!game) return tl::unexpected(game.error());
    const auto cook = [&](Sources& sources, MapSet set, bool brings_worlds) {
        GameSource fitted = *game;
        guess_conventions(sources, fitted, set, true);
        conventions::Rewriter rewriter(fitted.project.maps);
        set.rewrite(sources, rewriter);
        if (!game->project.level.value.empty()) set.start_at(game->project.level);
        fitted = fitted_to(sources, std::move(fitted), set.maps[set.start], true);
        Content content = blank_content(fitted);
        for (const std::string& name : stand_ins) content.modules[name] = stand_in_for(name);
        CookContext context{sources, fitted.project, content};
        context.sounds.read_all(game->project.folder);
        cook_common_assets(context);
        cook_linked_maps(context, std::move(set), brings_worlds, rewriter, watcher);
        // One map of a game need not have all that the game's `[maps]` table names.
        rewriter.report_unmatched(sources, game->is_bare ? game->file.generic_string() : "");
        cook_controls(fitted.project.keys, content);
        cook_languages(sources, game->project, context.message_sources, context.sprites,
                       context.pictures, content);
        content.builtin.panel = cook_panel(sources, context.pictures, game->project.panel);
        content.builtin.icon = cook_icon(sources, context.pictures, game->project.icon);
        cook_renames(context);
        classify_items(content);
        sign_flags(content);
        return content;
    };
    auto in_world = catching(path, warnings, [&](Sources& sources) -> std::optional<Content> {
        if (game->kind != FileKind::tiled_map) return std::nullopt;
        auto set = MapSet::read_world_around(sources, game->file);
        return set ? std::optional(cook(sources, std::move(*set), true)) : std::nullopt;
    });
    if (in_world && *in_world) return std::move(**in_world);

    // An error elsewhere in its world should not keep a maker from trying a map.
    if (!in_world) {
        Diagnostic error = in_world.error();
        error.message += fmt::format(". Until then, {} has no neighbours",
                                     in_quotes(game->file.filename().string()));
        warnings.add(std::move(error), Severity::flaw);
    }
    return catching(path, warnings, [&](Sources& sources) {
        Content content =
            cook(sources, MapSet::read(sources, game->file, game->kind), in_world.has_value());
        if (!in_world) content.world_error = in_world.error();
        return content;
    });
}

Result<Subject> load_subject(const fs::path& path, const SubjectOptions& options,
                             Warnings& warnings) {
    return catching(path, warnings, [&](Sources& sources) {
        sources.allows_placeholders = false;  // A picture that is exported must be right.
        return cook_subject(sources, find_game(sources, path, {}), options);
    });
}

FileKind kind_of_file(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".json") return kind_of_json(file);
    if (extension == ".world") return FileKind::tiled_world;
    if (extension == ".ldtk") return FileKind::ldtk_project;
    if (extension == ".ldtkl") return FileKind::ldtk_level;
    return sprite_format_of(file) == SpriteFormat::none ? FileKind::tiled_map : FileKind::sprite;
}

GameTests find_tests(const fs::path& game) {
    std::error_code ignored;
    const fs::path folder = fs::is_directory(game, ignored) ? game : game.parent_path();
    const auto list = [&](std::string_view extension) {
        std::map<std::string, fs::path> files;
        for (const auto& [key, file] : files_under(folder / "tests", {extension}))
            files[path_from(folder, file)] = file;
        return files;
    };
    return {list(".replay"), list(".lua")};
}

Result<Script> load_script(const fs::path& file, const std::string& name) {
    Warnings ignored;
    return catching(file, ignored, [&](Sources&) {
        return Script{name, file.generic_string(), read_text(file)};
    });
}

Result<Content> load_game(const fs::path& path, const std::vector<std::string>& settings,
                          Warnings& warnings, const std::vector<std::string>& stand_ins) {
    const auto pack = pack_file_of(path);
    if (!pack) return load_content(path, settings, warnings, {}, stand_ins);
    auto content = read_pack_bytes(*pack).and_then(
        [&](const StoredBytes& bytes) { return read_pack(bytes, pack->string()); });
    if (!content) return content;
    for (const std::string& name : stand_ins)
        content->modules.try_emplace(name, stand_in_for(name));
    return catching(*pack, warnings, [&](Sources&) {
        override_cooked(*content, settings, SourceLocation(*pack));
        return std::move(*content);
    });
}

}  // namespace lintel
