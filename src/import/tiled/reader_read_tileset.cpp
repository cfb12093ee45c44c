#include "content/limits.hpp"
#include "content/map.hpp"
#include "import/io/codecs_compression.hpp"
#include "import/io/codecs_image_codecs.hpp"
#include "import/tiled/element.hpp"
#include "import/tiled/reader.hpp"

namespace lintel::tiled {
namespace {

std::optional<doc::Vector> read_alignment(const Element& tileset) {
    const int choice = tileset.choice(
        "objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                            "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return std::nullopt;
    return doc::Vector::of(Point{(choice - 1) % 3, (choice - 1) / 3}) * 0.5;
}

doc::TileFit read_fit(const Element& tileset) {
    if (tileset.choice("tilerendersize", {"tile", "grid"}) == 0) return doc::TileFit::natural;
    const bool stretches = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 0;
    return stretches ? doc::TileFit::stretch : doc::TileFit::contain;
}

/// Stands in for the few marker tiles of automapping.
std::shared_ptr<const doc::Tileset> blank_tileset() {
    return std::make_shared<const doc::Tileset>(
        doc::Tileset{.sheet = std::make_shared<const Image>(Size{16, 1}), .tile_size = {1, 1}});
}

}  // namespace

void Reader::add_tilesets(const Element& parent, doc::Map& map) {
    parent.for_each("tileset", [&](const Element& element) {
        auto& set = map.tilesets[element.integer("firstgid", 1, doc::last_tile_id)];
        if (!element.has("source")) {
            set = read_tileset(element);
            return;
        }
        if (const std::string_view source = element.text("source");
            source.starts_with(":/") || source.starts_with("qrc:")) {
            sources_->warn(element.place(),
                           "tileset {} is built into Tiled, so its tiles are not drawn; remove it "
                           "from the map",
                           in_quotes(source));
            set = blank_tileset();
            return;
        }
        const auto file = sources_->locate("tileset", element.text("source"), element.place());
        if (!tilesets_.contains(file))
            tilesets_.emplace(file, read_tileset(File(file, "tileset").root()));
        set = tilesets_.at(file);
    });
}

std::shared_ptr<const doc::Tileset> Reader::read_tileset(const Element& element) {
    doc::Tileset set;
    set.name = element.text("name");
    set.place = element.place();
    set.sheet = read_image(element.child("image"));
    if (set.sheet) {
        set.tile_size = {element.integer("tilewidth", 1, limits::tile_side),
                         element.integer("tileheight", 1, limits::tile_side)};
        set.margin = element.integer("margin", 0, limits::image_side, 0);
        set.spacing = element.integer("spacing", 0, limits::image_side, 0);
    }
    const Element offset = element.child("tileoffset");
    set.offset = {offset.integer("x", -limits::image_side, limits::image_side, 0),
                  offset.integer("y", -limits::image_side, limits::image_side, 0)};
    set.alignment = read_alignment(element);
    set.fit = read_fit(element);
    element.for_each("tile", [&](const Element& tile) {
        set.tiles[tile.integer("id", 0, doc::last_tile_id)] = read_tile(tile);
    });
    return std::make_shared<const doc::Tileset>(std::move(set));
}

doc::Tile Reader::read_tile(const Element& element) {
    doc::Tile tile;
    tile.type = class_of(element);
    tile.properties = properties_.read(element, tile.type);
    if (auto image = read_image(element.child("image"))) {
        const auto side = [&](const char* name, int fallback) {
            return element.integer(name, 0, limits::image_side, fallback);
        };
        const Rect region =
            Rect::at({side("x", 0), side("y", 0)},
                     {side("width", image->size.width), side("height", image->size.height)});
        tile.picture = {image, region.overlaps(image->bounds()) ? region.clipped(image->bounds())
                                                                : image->bounds()};
    }
    tile.shapes = read_objects(element.child("objectgroup"), nullptr).objects;
    element.child("animation").for_each("frame", [&](const Element& frame) {
        tile.frames.push_back({frame.integer("tileid", 0, doc::last_tile_id),
                               frame.integer("duration", 0, limits::frame_ms)});
    });
    return tile;
}

std::shared_ptr<const Image> Reader::read_image(const Element& element) {
    std::shared_ptr<const Image> image;
    if (const Element data = element.child("data")) {
        const std::string bytes = decode_base64(data.content()).value_or("");
        image = std::make_shared<const Image>(decode_image(*sources_, bytes, data.place()));
    } else if (!element.text("source").empty()) {
        image = sources_->image(element.text("source"), element.place());
    }
    const auto key = element.colour("trans");
    if (!image || !key) return image;

    auto& known = keyed_images_[{image, *key}];
    if (known) return known;
    sources_->claim_pixels(image->size, "the image", element.place());
    Image keyed = *image;
    std::replace(keyed.pixels.begin(), keyed.pixels.end(), *key | black, Pixel{0});
    return known = std::make_shared<const Image>(std::move(keyed));
}

}  // namespace lintel::tiled
