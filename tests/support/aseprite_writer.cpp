#include "support/aseprite_writer.hpp"

#include <zlib.h>

#include <memory>

namespace lintel::test::ase {
namespace {

std::string zeros(std::size_t count) {
    return std::string(count, '\0');
}

std::string text(std::string_view letters) {
    return word(static_cast<int>(letters.size())).append(letters);
}

std::string words(Size size) {
    return word(size.width) + word(size.height);
}

std::string zlib(std::string_view plain) {
    uLongf size = compressBound(plain.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(plain.data()), plain.size());
    packed.resize(size);
    return packed;
}

std::string layer_fields(const LayerDef& def) {
    return word(def.flags) + word(def.kind) + word(def.depth) + zeros(4) + word(def.blend) +
           bytes({def.opacity}) + zeros(3) + text("Layer");
}

}  // namespace

std::string word(int value) {
    return bytes({value, value >> 8});
}

std::string dword(std::int64_t value) {
    return word(static_cast<int>(value & 0xFFFF)) + word(static_cast<int>(value >> 16));
}

std::string dwords(const std::vector<std::uint32_t>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(std::uint32_t)};
}

std::string bytes(const std::vector<int>& values) {
    return {values.begin(), values.end()};
}

std::string chunk(int kind, std::string_view body) {
    return (dword(std::ssize(body) + 6) + word(kind)).append(body);
}

std::string layer(const LayerDef& def) {
    return chunk(0x2004, layer_fields(def));
}

std::string group(LayerDef def) {
    def.kind = 1;
    return layer(def);
}

std::string tilemap_layer(int tileset_id) {
    return chunk(0x2004, layer_fields({.kind = 2}) + dword(tileset_id));
}

std::string cel_of_kind(const CelDef& def, int kind, std::string_view body) {
    return chunk(0x2005, word(def.layer) + word(def.at.x) + word(def.at.y) + bytes({def.opacity}) +
                             word(kind) + word(def.z_index) + zeros(5).append(body));
}

std::string raw_cel(const CelDef& def, Size size, std::string_view pixels) {
    return cel_of_kind(def, 0, words(size).append(pixels));
}

std::string cel(const CelDef& def, Size size, std::string_view pixels) {
    return cel_of_kind(def, 2, words(size) + zlib(pixels));
}

std::string cel(const CelDef& def, const Image& image) {
    return cel(def, image.size, dwords(image.pixels));
}

std::string linked_cel(const CelDef& def, int frame) {
    return cel_of_kind(def, 1, word(frame));
}

std::string tilemap_cel(const CelDef& def, Size cells, const std::vector<std::uint32_t>& tiles) {
    return cel_of_kind(def, 3,
                       words(cells) + word(32) +
                           dwords({transpose - 1, flip_x, flip_y, transpose}) + zeros(10) +
                           zlib(dwords(tiles)));
}

std::string tileset(Size tile, int count, std::string_view pixels, int id) {
    const std::string fields = dword(id) + dword(pixels.empty() ? 5 : 6) + dword(count) +
                               words(tile) + word(1) + zeros(14) + text("Tiles");
    if (pixels.empty()) return chunk(0x2023, fields + zeros(8));
    const std::string packed = zlib(pixels);
    return chunk(0x2023, fields + dword(std::ssize(packed)) + packed);
}

std::string palette(const std::vector<Pixel>& colours, int first) {
    std::string body =
        dword(256) + dword(first) + dword(first + std::ssize(colours) - 1) + zeros(8);
    bool has_name = false;
    for (const Pixel colour : colours) {
        has_name = !has_name;
        body += word(has_name ? 1 : 0) + dword(colour) + (has_name ? text("Ink") : "");
    }
    return chunk(0x2019, body);
}

std::string old_palette(int kind, const std::vector<Pixel>& colours, int first) {
    std::string body = word(1) + bytes({first, static_cast<int>(colours.size())});
    for (const Pixel colour : colours) body += dword(colour).substr(0, 3);
    return chunk(kind, body);
}

std::string colour_profile(int kind, int flags) {
    return chunk(0x2007, word(kind) + word(flags) + zeros(16));
}

std::string tags(const std::vector<TagDef>& defs) {
    std::string body = word(static_cast<int>(defs.size())) + zeros(8);
    for (const TagDef& tag : defs) {
        body += word(tag.first) + word(tag.last) + bytes({tag.direction}) + word(tag.repeats) +
                zeros(10) + text(tag.name);
    }
    return chunk(0x2018, body);
}

std::string slice(std::string_view name, const std::vector<KeyDef>& keys,
                  std::optional<Point> pivot, bool nine_patch) {
    std::string body = dword(std::ssize(keys)) + dword((nine_patch ? 1 : 0) + (pivot ? 2 : 0)) +
                       zeros(4) + text(name);
    for (const auto& [frame, bounds] : keys) {
        body += dword(frame) + dword(bounds.left) + dword(bounds.top) + dword(bounds.width()) +
                dword(bounds.height());
        if (nine_patch) body += dwords({1, 1, 1, 1});
        if (pivot) body += dword(pivot->x) + dword(pivot->y);
    }
    return chunk(0x2022, body);
}

std::string file(const Header& header, const std::vector<FrameDef>& frames) {
    std::string body;
    for (const FrameDef& frame : frames) {
        std::string chunks;
        for (const std::string& one : frame.chunks) chunks += one;
        const auto count = static_cast<int>(frame.chunks.size());
        body += dword(std::ssize(chunks) + 16) + word(0xF1FA) + word(std::min(count, 0xFFFF)) +
                word(frame.duration_ms) + zeros(2) + dword(count) + chunks;
    }
    return dword(std::ssize(body) + 128) + word(0xA5E0) + word(static_cast<int>(frames.size())) +
           words(header.size) + word(header.bits) + dword(header.flags) + word(header.speed_ms) +
           zeros(8) + bytes({header.transparent_index}) + zeros(3) + word(256) +
           bytes({header.pixel.width, header.pixel.height}) + zeros(92) + body;
}

}  // namespace lintel::test::ase
