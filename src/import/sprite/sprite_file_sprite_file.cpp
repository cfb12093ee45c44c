#include "import/sprite/sprite_file.hpp"

#include "import/aseprite/compose_compose.hpp"
#include "import/aseprite/read_document_read_document.hpp"
#include "import/aseprite/sheet_export.hpp"
#include "import/io/codecs_image_codecs.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

void require_frame(const Place& place, int frame, std::int64_t count) {
    if (frame < 0 || frame >= count) {
        reject(place, "there is no frame {}; choose one from 0 to {}", frame, count - 1);
    }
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

Image read_sprite_frame(Sources& sources, const fs::path& file, int frame) {
    const Place place(file);
    const SpriteFormat format = sprite_format_of(file);
    if (format == SpriteFormat::sheet_export) {
        const aseprite::SheetExport exported = aseprite::read_sheet_export(sources, file);
        require_frame(place, frame, std::ssize(exported.frames));
        return aseprite::compose_frame(sources, exported, frame);
    }
    const std::string bytes = read_bytes(file);
    if (format == SpriteFormat::aseprite) {
        const aseprite::Document document = aseprite::read_document(sources, bytes, place);
        require_frame(place, frame, std::ssize(document.frames));
        return aseprite::compose_frame(sources, document, frame);
    }
    require_frame(place, frame, 1);
    return decode_image(sources, bytes, place);
}

doc::SpriteSheet read_sprite_sheet(Sources& sources, const fs::path& file) {
    if (sprite_format_of(file) == SpriteFormat::sheet_export) {
        return aseprite::compose_sheet(sources, aseprite::read_sheet_export(sources, file));
    }
    const std::string bytes = read_bytes(file);
    return aseprite::compose_sheet(sources, aseprite::read_document(sources, bytes, Place(file)));
}

}  // namespace lintel
