#pragma once

#include "import/doc/map.hpp"
#include "import/ldtk/definitions.hpp"

namespace lintel::ldtk {

/// Turns entities into objects: the identifier is the class, and the fields are the properties.
class EntityReader {
public:
    EntityReader(Sources& sources, Definitions& definitions)
        : sources_(&sources), definitions_(&definitions) {}

    doc::ObjectLayer read(const Json& entities, int grid);

private:
    doc::Object read_entity(const Json& entity, int grid);
    void add_picture(const Json& tile, const EntityDefinition& def, doc::Vector pivot,
                     doc::Object& object);

    Sources* sources_;
    Definitions* definitions_;
    int last_id_ = 0;

    /// Entities that look alike share a picture.
    using Look = std::tuple<const EntityDefinition*, const doc::Tileset*, doc::Vector, doc::Vector,
                            doc::Vector, doc::Vector>;
    std::map<Look, std::shared_ptr<const doc::Tileset>> pictures_;
};

/// Adds what one layer of a level holds in its cells to the level's map.
class TileLayerReader {
public:
    /// `settings` are those of each layer that it adds.
    TileLayerReader(Sources& sources, const Json& layer, const LayerDefinition& def,
                    doc::Layer settings, doc::Map& map);

    /// `gridTiles` or `autoLayerTiles`. Stacked tiles take a layer for each height in the stack.
    void add_tiles(const Json& tiles, const std::shared_ptr<const doc::Tileset>& set,
                   doc::Purpose purpose);

    /// `intGridCsv`, as a layer of swatches.
    void add_values(const Json& values);

private:
    doc::Gid first_gid_of(const std::shared_ptr<const doc::Tileset>& set);
    doc::TileLayer empty_grid();
    doc::ScatteredTiles read_tiles(const Json& tiles,
                                   const std::shared_ptr<const doc::Tileset>& set) const;
    bool add_as_grids(const doc::ScatteredTiles& scattered, doc::Purpose purpose);
    void add_layer(decltype(doc::Layer::body) body, doc::Purpose purpose);

    Sources* sources_;
    const LayerDefinition* def_;
    doc::Layer settings_;
    doc::Map* map_;
    Size cell_;
    Rect cells_;
};

}  // namespace lintel::ldtk
