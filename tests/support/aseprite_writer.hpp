#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/image.hpp"

// Writes Aseprite files from the format's specification, sharing no code with the reader.
namespace lintel::test::ase {

std::string word(int value);
std::string dword(std::int64_t value);

/// The bytes of RGBA pixels, or of 32-bit tile numbers.
std::string dwords(const std::vector<std::uint32_t>& values);
/// The bytes of indexed pixels, or of grey and alpha in pairs.
std::string bytes(const std::vector<int>& values);

std::string chunk(int kind, std::string_view body);

inline constexpr int hidden = 0;
inline constexpr int visible = 1;
inline constexpr int background = visible | 8;
inline constexpr int reference = visible | 64;

struct LayerDef {
    int flags = visible;
    int kind = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};
std::string layer(const LayerDef& def = {});
std::string group(LayerDef def = {});
std::string tilemap_layer(int tileset_id = 0);

struct CelDef {
    int layer = 0;
    Point at;
    int opacity = 255;
    int z_index = 0;
};
std::string cel_of_kind(const CelDef& def, int kind, std::string_view body);
std::string raw_cel(const CelDef& def, Size size, std::string_view pixels);
std::string cel(const CelDef& def, Size size, std::string_view pixels);
std::string cel(const CelDef& def, const Image& image);
std::string linked_cel(const CelDef& def, int frame);

inline constexpr std::uint32_t flip_x = 1U << 31U;
inline constexpr std::uint32_t flip_y = 1U << 30U;
inline constexpr std::uint32_t transpose = 1U << 29U;
std::string tilemap_cel(const CelDef& def, Size cells, const std::vector<std::uint32_t>& tiles);
/// With no `pixels`, it links to another file.
std::string tileset(Size tile, int count, std::string_view pixels, int id = 0);

std::string palette(const std::vector<Pixel>& colours, int first = 0);
/// `kind` is 0x04 for channels up to 255, and 0x11 for channels up to 63.
std::string old_palette(int kind, const std::vector<Pixel>& colours, int first = 0);
std::string colour_profile(int kind, int flags = 0);

struct TagDef {
    std::string name;
    int first = 0;
    int last = 0;
    int direction = 0;
    int repeats = 0;
};
std::string tags(const std::vector<TagDef>& defs);

struct KeyDef {
    int frame = 0;
    Rect bounds;
};
std::string slice(std::string_view name, const std::vector<KeyDef>& keys,
                  std::optional<Point> pivot = {}, bool nine_patch = false);

struct FrameDef {
    std::vector<std::string> chunks;
    int duration_ms = 100;
};

struct Header {
    Size size{1, 1};
    int bits = 32;
    int flags = 1;  ///< 1: layers have opacity. 2: groups have opacity and a blend mode.
    int transparent_index = 0;
    Size pixel{1, 1};
    int speed_ms = 100;
};
std::string file(const Header& header, const std::vector<FrameDef>& frames);

}  // namespace lintel::test::ase

namespace lintel::test {

/// A small file with every kind of chunk and cel, as a seed for mutation.
std::string sample_aseprite();

/// A JSON sheet with every field, as a seed for mutation. It needs a `sheet.png` of 16x16 or more.
std::string sample_sheet_json();

}  // namespace lintel::test
