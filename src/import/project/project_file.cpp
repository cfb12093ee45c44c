#include "import/project/project_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "import/io/built_in.hpp"
#include "import/io/line_index.hpp"
#include "import/limits.hpp"
#include "import/project/settings.hpp"

namespace lintel {
namespace {

constexpr int newest_format = 1;

/// A value as `--set` would spell it.
std::string as_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return fmt::format("{}", whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    const toml::array* items = node.as_array();
    if (items == nullptr) return "?";
    std::vector<std::string> texts;
    for (const toml::node& item : *items) texts.push_back(as_text(item));
    return fmt::format("{}", fmt::join(texts, ","));
}

Place place_of(const toml::node& node, const Place& file) {
    return file.on_line(static_cast<int>(node.source().begin.line));
}

void apply_table(Sources& sources, const toml::table& table, const std::string& prefix,
                 const Place& file, Project& project) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        const Place place = place_of(node, file);
        if (const toml::table* inner = node.as_table()) {
            apply_table(sources, *inner, key + ".", file, project);
        } else if (key != "format" && !apply_setting(project, key, {as_text(node), place})) {
            sources.warn(place, "there is no setting {}, so it is ignored; check its spelling",
                         in_quotes(key));
        }
    }
}

// The parser limits how deeply values nest, but not dotted keys, and it recurses on both.
void check_key_depth(std::string_view text, const Place& file) {
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || text[at] == ',') dots = 0;
        if (text[at] == '.' && ++dots > limits::nesting) {
            reject(file.on_line(LineIndex(text).line_of(at)),
                   "keys nest deeper than the limit of {}; flatten them", limits::nesting);
        }
    }
}

toml::table parse(const std::filesystem::path& path) {
    const std::string text = read_text(path);
    check_key_depth(text, Place(path));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        reject(Place(path).on_line(static_cast<int>(error.source().begin.line)),
               "the TOML is broken ({}); mend it here", error.description());
    }
}

Project read_built_in(std::string_view name) {
    Warnings unheard;
    Sources sources(unheard);
    Project project;
    apply_table(sources, toml::parse(built_in_file(name)), "", {}, project);
    return project;
}

}  // namespace

Project read_project(Sources& sources, const std::filesystem::path& file) {
    const Place place(file);
    const toml::table table = parse(file);
    if (const toml::node* format = table.get("format");
        format != nullptr && !parse_int(as_text(*format), 1, newest_format)) {
        reject(place_of(*format, place),
               "the settings are in format {}, and this Lintel reads format {}; use a newer Lintel",
               in_quotes(as_text(*format)), newest_format);
    }
    Project project = built_in_project();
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
