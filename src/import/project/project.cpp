#include "import/project/project.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "import/io/sources.hpp"
#include "import/project/settings.hpp"
#include "import/project/toml_file.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

constexpr int newest_format = 1;

void apply_table(Sources& sources, const toml::table& table, const std::string& prefix,
                 const SourceLocation& file, Project& project) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        const SourceLocation place = place_of(node, file);
        if (const toml::table* inner = node.as_table()) {
            apply_table(sources, *inner, key + ".", file, project);
        } else if (key != "format" && !apply_setting(project, key, {as_text(node), place})) {
            sources.warn(place, "there is no setting {}, so it is ignored; check its spelling",
                         in_quotes(key));
        }
    }
}

Project read_built_in(std::string_view name) {
    Warnings ignored;
    Sources sources(ignored);
    Project project;
    apply_table(sources, toml::parse(built_in_file(name)), "", {}, project);
    return project;
}

}  // namespace

Project read_project(Sources& sources, const std::filesystem::path& file) {
    const SourceLocation place(file);
    const toml::table table = read_toml(file);
    check_format(table, place, newest_format);
    Project project = built_in_project();
    project.folder = file.parent_path();
    apply_table(sources, table, "", place, project);
    return project;
}

const Project& built_in_project() {
    static const Project project = read_built_in("kit.toml");
    return project;
}

const std::map<std::string, SpriteSettings>& built_in_sprites() {
    static const Project project = read_built_in("sprites.toml");
    return project.sprites;
}

std::optional<std::filesystem::path> find_project_around(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::path at = std::filesystem::absolute(folder / ".", error).lexically_normal();
    for (; at.has_relative_path(); at = at.parent_path()) {
        if (std::filesystem::exists(at / project_file_name, error)) return at / project_file_name;
    }
    return std::nullopt;
}

}  // namespace lintel
