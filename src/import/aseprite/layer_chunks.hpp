#pragma once

#include "import/aseprite/document.hpp"

namespace lintel::aseprite {

/// Reads the chunks that make up the picture, which refer to one another, into a document.
class LayerChunks {
public:
    LayerChunks(Sources& sources, Document& document, bool layers_have_opacity)
        : sources_(&sources), document_(&document), layers_have_opacity_(layers_have_opacity) {}

    void read_layer(Block& chunk);
    void read_tileset(Block& chunk);
    /// Into the document's last frame.
    void read_cel(Block& chunk);

private:
    struct OpenGroup {
        int layer = 0;
        int members = 0;
    };

    void place_in_group(const Block& chunk, int depth, Layer& layer);
    void read_image(Block& chunk, bool is_compressed, Cel& cel);
    void read_link(Block& chunk, int layer, Cel& cel) const;
    void read_tilemap(Block& chunk, const Layer& layer, Cel& cel);
    int add_grid(Grid grid);

    Sources* sources_;
    Document* document_;
    bool layers_have_opacity_;
    std::vector<OpenGroup> open_groups_;  ///< Around the last layer, outermost first.
    int outermost_layers_ = 0;
    std::map<std::uint32_t, Tileset> tilesets_;
};

}  // namespace lintel::aseprite
