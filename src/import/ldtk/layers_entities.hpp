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

}  // namespace lintel::ldtk
