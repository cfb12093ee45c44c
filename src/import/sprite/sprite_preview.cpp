#include "import/sprite/sprite_preview.hpp"

#include <fmt/format.h>
#include "import/sprite/sprite_file.hpp"
#include "import/sprite/sprite_table.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The game that `path` is in. A file outside any has only what is built in.
Project project_of_preview(Sources& sources, const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored))
        reject(SourceLocation(path), "there is no such file or folder; check its path");
    if (extension_of(path) == ".toml") return read_project(sources, path);
    const bool is_folder = fs::is_directory(path, ignored);
    if (const auto file = find_project_around(is_folder ? path : path.parent_path()))
        return read_project(sources, fs::proximate(*file, ignored));
    if (is_folder || extension_of(path) == ".pack")
        reject(
            SourceLocation(path),
            "there is no {} here; name a sprite file, or the folder of a game that is not packed",
            project_file_name);
    return built_in_project();
}

/// The name of the one table that describes `file`; or else empty.
std::string table_for_file(Sources& sources, const Project& project, const fs::path& file) {
    std::vector<std::string> names;
    for (const auto& [name, settings] : project.sprites) {
        const auto image = sources.find(settings.image.value, settings.image.place);
        if (image && is_same_file(*image, file)) names.push_back(name);
    }
    if (names.size() > 1)
        sources.warn(SourceLocation(file),
                     "several sprites use this file ({}), and the first is drawn; choose one with "
                     "--sprite",
                     fmt::join(names, ", "));
    return names.empty() ? "" : names.front();
}

void override_table(Project& project, const std::string& name, std::string_view setting,
                    const SourceLocation& place) {
    const std::string assignment = fmt::format("sprites.{}.{}", name, setting);
    const std::string key = lower(trim(setting.substr(0, setting.find_first_of(".="))));
    std::vector<std::string_view> keys;
    SpriteOptions blank;
    for_each_setting(blank, [&](auto&, const Setting& row) {
        keys.push_back(row.name.substr(0, row.name.find('.')));
    });
    if (std::ranges::count(keys, key) == 0)
        reject(place, "a sprite has no key {}; give --set one of: {}", in_quotes(key),
               fmt::join(keys, ", "));
    apply_override(project, assignment, place);
}

SpritePreview preview_of(Sources& sources, const fs::path& path, std::string_view chosen,
                         const std::vector<std::string>& settings) {
    const SourceLocation place(path);
    Project project = project_of_preview(sources, path);
    scale_defaults(project);
    const doc::Property hero =
        project.hero_sprite.value.empty() ? doc::Property{"hero", place} : project.hero_sprite;
    doc::Property sprite = hero;
    if (!chosen.empty()) {
        sprite = {std::string(chosen), SourceLocation(path, project.folder)};
    } else if (sprite_format_of(path) != SpriteFormat::none) {
        const std::string table = table_for_file(sources, project, path);
        sprite = {table.empty() ? path.filename().string() : table, place};
    }

    std::string name = lower(trim(sprite.value));
    const bool is_hero = name == lower(trim(hero.value));
    if (sprite_format_of(name) != SpriteFormat::none) {
        name = "file";
        project.sprites[name] = {.image = sprite};
    } else if (const auto known = sprite_names_of(project); std::ranges::count(known, name) == 0) {
        reject(sprite.place, "there is no sprite {}{}; name a [sprites] table or a built-in sprite",
               in_quotes(sprite.value), did_you_mean(name, known));
    }
    for (const std::string& setting : settings) override_table(project, name, setting, place);
    doc::SpriteSheet sheet = read_named_sheet(sources, project, name).value();
    const Size box = sheet.box.value_or(is_hero ? project.rules.hero_box : project.rules.actor_box);
    return {sprite.value, std::move(sheet), box,
            read_named_sheet(sources, built_in_project(), "font").value()};
}

}  // namespace

Result<SpritePreview> load_sprite_preview(const fs::path& path, std::string_view name,
                                          const std::vector<std::string>& settings,
                                          Warnings& warnings) {
    // Whoever asks what was understood also wants the advice that `check` would give.
    Warnings heard;
    heard.listener = [&](Diagnostic said, Severity severity) {
        warnings.add(std::move(said), severity == Severity::advice ? Severity::warning : severity);
    };
    return catching(path, heard,
                    [&](Sources& sources) { return preview_of(sources, path, name, settings); });
}

}  // namespace lintel
