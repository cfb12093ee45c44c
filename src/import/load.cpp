#include "import/load.hpp"

#include "import/cook/cook_map.hpp"
#include "import/io/unicode.hpp"
#include "import/project/project_file.hpp"
#include "import/project/settings.hpp"
#include "import/tiled/reader.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The project file that `path` means; unset for a bare map.
std::optional<fs::path> project_file_of(const fs::path& path) {
    std::error_code ignored;
    if (extension_of(path) == ".toml") return path;
    if (!fs::is_directory(path, ignored)) return std::nullopt;
    if (!fs::exists(path / project_file_name, ignored)) {
        reject(Place(path), "this folder has no {}; name a game's folder, or a map",
               project_file_name);
    }
    return path / project_file_name;
}

void hide_layers(Sources& sources, const std::vector<std::string>& names, doc::Map& map) {
    for (const std::string& name : names) {
        const auto is_named = [&](const std::string& other) {
            return fold_case(other) == fold_case(name);
        };
        bool found = false;
        for (doc::Layer& layer : map.layers) {
            if (is_named(layer.name) ||
                std::any_of(layer.groups.begin(), layer.groups.end(), is_named)) {
                layer.visible = false;
                found = true;
            }
        }
        if (!found)
            sources.warn(map.place.on_line(0), "there is no layer {} to hide; check its spelling",
                         in_quotes(name));
    }
}

Content load(const fs::path& path, const LoadOptions& options, Sources& sources) {
    const auto project_file = project_file_of(path);
    const Place place(project_file.value_or(path));
    Project project = project_file ? read_project(sources, *project_file)
                                   : Project{.bare_map_folder = path.parent_path()};
    for (const std::string& setting : options.settings) apply_override(project, setting, place);

    if (project_file && project.start.value.empty()) {
        reject(place, "the game has no first map; add start = \"NAME.tmx\" under [game]");
    }
    const fs::path map_file =
        project_file ? sources.locate("map", project.start.value, project.start.place) : path;
    doc::Map map = tiled::Reader(sources).read_map(map_file);
    hide_layers(sources, options.hidden_layers, map);

    Content content{.title = project.title.empty() ? map.name : project.title,
                    .view = project.view,
                    .rules = project.rules};
    Kitchen kitchen(sources, project, content);
    content.maps.push_back(options.flat ? cook_flat(kitchen, map) : cook_for_play(kitchen, map));
    return content;
}

}  // namespace

Result<Content> load_content(const fs::path& path, const LoadOptions& options, Warnings& warnings) {
    Sources sources(warnings);
    try {
        return load(path, options, sources);
    } catch (const Rejection& rejection) {
        return tl::unexpected(rejection.diagnostic);
    } catch (const std::bad_alloc&) {
        return fail(path.generic_string(),
                    "there is not enough memory to load this; make it smaller");
    }
}

std::optional<std::string> fault_of_override(std::string_view assignment) {
    try {
        Project scratch;
        apply_override(scratch, assignment, {});
        return std::nullopt;
    } catch (const Rejection& rejection) {
        return rejection.diagnostic.message;
    }
}

}  // namespace lintel
