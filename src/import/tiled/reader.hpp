#pragma once

#include <map>

#include "import/doc/map.hpp"
#include "import/tiled/property_reader.hpp"
#include "import/tiled/tile_data.hpp"

namespace lintel::tiled {

/// Reads Tiled maps. Tilesets and templates that several maps share are read once.
class Reader {
public:
    /// Classes and enums come from the Tiled project around `first_file`.
    Reader(Sources& sources, const std::filesystem::path& first_file)
        : sources_(&sources), properties_(sources, first_file) {}

    doc::Map read_map(const std::filesystem::path& file);

private:
    // read_map.cpp
    void read_layers(const Element& parent, const doc::Layer& group, MapInProgress& progress);
    doc::Layer read_layer_settings(const Element& element, const doc::Layer& group);
    doc::ImageLayer read_image_layer(const Element& element);

    // read_tileset.cpp
    void add_tilesets(const Element& parent, doc::Map& map);
    std::shared_ptr<const doc::Tileset> read_tileset(const Element& element);
    doc::Tile read_tile(const Element& element);
    std::shared_ptr<const Image> read_image(const Element& element);

    // read_object.cpp
    doc::ObjectLayer read_objects(const Element& layer, const doc::Map* map);
    doc::Object read_object(const Element& element, const doc::Map* map);
    doc::Object read_template(const Element& user);

    Sources* sources_;
    PropertyReader properties_;
    std::map<std::pair<std::shared_ptr<const Image>, Pixel>, std::shared_ptr<const Image>>
        keyed_images_;
    std::map<std::filesystem::path, std::shared_ptr<const doc::Tileset>> tilesets_;
    /// Unset while a template is being read, which shows up a cycle.
    std::map<std::filesystem::path, std::optional<doc::Object>> templates_;
    int template_depth_ = 0;
};

}  // namespace lintel::tiled
