#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "import/aseprite/markup.hpp"

namespace lintel::aseprite {

/// Where one frame is in an exported image.
struct PackedFrame {
    SourceLocation place;
    Rect region;              ///< In the image, as it lies there.
    bool is_rotated = false;  ///< It lies a quarter turn clockwise.
    Point corner;             ///< Of the region, once upright, within the untrimmed frame.
    Size size;                ///< Untrimmed.
    int duration_ms = 0;
};

/// What "Export Sprite Sheet" writes: an image, and a JSON file that describes it.
struct SheetExport {
    SourceLocation place;
    std::shared_ptr<const Image> image;
    std::vector<PackedFrame> frames;  ///< At least one, each within the image.
    Markup markup;
};

/// Reads the JSON file, in its hash or array form, and the image that it names.
SheetExport read_sheet_export(Sources& sources, const std::filesystem::path& file);

/// One frame, upright and untrimmed.
Image compose_frame(Sources& sources, const SheetExport& exported, int index);

/// Every frame, with what the tags and slices say.
doc::SpriteSheet compose_sheet(Sources& sources, const SheetExport& exported);

}  // namespace lintel::aseprite
