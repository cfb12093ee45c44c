#include "import/load_file_kind.hpp"

#include <array>

#include "import/io/json.hpp"
#include "import/sprite/sprite_file.hpp"

namespace lintel {
namespace {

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
        if (!json) json.emplace(text, Place(file));
        if (json->root().is(Json::Kind::object) && json->root()[key]) return kind;
    }
    return FileKind::tiled_map;
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".json") return kind_of_json(file);
    if (extension == ".world") return FileKind::tiled_world;
    if (extension == ".ldtk") return FileKind::ldtk_project;
    if (extension == ".ldtkl") return FileKind::ldtk_level;
    return sprite_format_of(file) == SpriteFormat::none ? FileKind::tiled_map : FileKind::sprite;
}

}  // namespace lintel
