#include "import/sprite/sprite_file.hpp"

#include "import/image/read_image.hpp"
#include "import/sprite/json_sheet.hpp"
#include "import/sprite/markup.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// All of an Aseprite file, or `only` one frame of it and no markup.
doc::SpriteSheet read_aseprite(Sources& sources, const fs::path& file, std::optional<int> only) {
    const SourceLocation place(file);
    const std::string bytes = read_bytes(file);
    const aseprite::Document document = aseprite::read_document(sources, bytes, place);
    const std::span frames(document.frames);
    if (only) {
        require_frame(place, *only, std::ssize(frames));
        return {place, compose_frames(sources, document, frames.subspan(*only, 1))};
    }
    if (area(document.size) * std::ssize(frames) > max_sprite_pixels) {
        reject(place,
               "{} frames of {}x{} pass the limit of {} pixels for a sprite; trim the canvas, or "
               "use fewer frames",
               frames.size(), document.size.width, document.size.height, max_sprite_pixels);
    }
    return with_markup(sources, {place, compose_frames(sources, document, frames)},
                       document.markup);
}

}  // namespace

SpriteFormat sprite_format_of(const fs::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".aseprite" || extension == ".ase") return SpriteFormat::aseprite;
    if (extension == ".json") return SpriteFormat::sheet_export;
    const bool is_image = extension == ".png" || extension == ".gif" || extension == ".bmp" ||
                          extension == ".jpg" || extension == ".jpeg";
    return is_image ? SpriteFormat::image : SpriteFormat::none;
}

bool has_frames(const fs::path& file) {
    const SpriteFormat format = sprite_format_of(file);
    return format == SpriteFormat::aseprite || format == SpriteFormat::sheet_export;
}

doc::SpriteSheet read_sprite_sheet(Sources& sources, const fs::path& file,
                                   std::optional<int> only) {
    const bool is_json = sprite_format_of(file) == SpriteFormat::sheet_export;
    return is_json ? read_json_sheet(sources, file, only) : read_aseprite(sources, file, only);
}

Image read_sprite_frame(Sources& sources, const fs::path& file, int frame) {
    if (has_frames(file))
        return std::move(read_sprite_sheet(sources, file, frame).frames.front().image);
    const std::string bytes = read_bytes(file);
    require_frame(SourceLocation(file), frame, 1);
    return decode_image(sources, bytes, SourceLocation(file));
}

}  // namespace lintel
