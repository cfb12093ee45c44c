#pragma once

#include <map>
#include <span>
#include <string>
#include "import/aseprite/document.hpp"

namespace lintel::aseprite {

/// Unpacks each grid of a document once, when it is first asked for.
class Unpacker {
public:
    Unpacker(Sources& sources, const Document& document)
        : sources_(&sources), document_(&document) {}

    /// The bytes last as long as the unpacker.
    std::string_view cells_of(int index);

private:
    Sources* sources_;
    const Document* document_;
    std::map<int, std::string> unpacked_;
};

/// The colours of one cel, whether it holds pixels or tiles.
class CelPixels {
public:
    CelPixels(const Document& document, Unpacker& unpacker, const Frame& frame, const Layer& layer,
              const Cel& cel);

    /// Fills `row` rightward from `start` on the canvas. It must lie within the cel.
    void read_row(Point start, std::span<Pixel> row) const;

private:
    Pixel colour_at(std::string_view pixels, std::size_t index) const;
    void read_tile_row(const Tiling& tiling, Point start, std::span<Pixel> row) const;

    const Cel* cel_;
    const Grid* grid_;
    const Palette* palette_;
    ColourMode colour_mode_;
    std::optional<int> transparent_index_;
    std::string_view cells_;
    std::string_view tiles_;
};

}  // namespace lintel::aseprite
