#pragma once

#include <array>
#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"
#include "schema/limits.hpp"

namespace lintel::aseprite {

/// An unsigned number of up to four bytes, lowest first.
constexpr std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;)
        value = value << 8U | static_cast<unsigned char>(bytes[at]);
    return value;
}

/// Numbered as in the file.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colour_dodge,
    colour_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    colour,
    luminosity,
    addition,
    subtract,
    divide,
};
inline constexpr int blend_mode_count = 19;

/// Lays `source` on as many pixels of `backdrop`, all in straight alpha, rounding at every step as
/// Aseprite does. `opacity` is from 0 to 255.
void blend_row(BlendMode mode, int opacity, std::span<const Pixel> source, Pixel* backdrop);

/// A stretch of a file, such as a chunk, that is read from the front and never past its end. It
/// knows what and where it is, for messages.
class Block {
public:
    Block(std::string_view file, SourceLocation place) : rest_(file), place_(std::move(place)) {}

    std::string_view bytes(std::uint64_t count) {
        if (count > rest_.size()) {
            damaged("needs {} bytes from byte {}, but has only {}", count, next_, rest_.size());
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        next_ += count;
        return taken;
    }
    void skip(std::uint64_t count) { bytes(count); }
    std::string_view rest() const { return rest_; }

    int byte() { return static_cast<int>(little_endian(bytes(1))); }
    int word() { return static_cast<int>(little_endian(bytes(2))); }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return little_endian(bytes(4)); }
    std::string_view string() { return bytes(word()); }

    /// Takes a frame or a chunk: each starts with a length that counts its own four bytes.
    Block inner(std::string_view name) {
        Block block = *this;
        block.name_ = name;
        block.start_ = next_;
        const std::uint32_t length = Block(block).dword();
        block.rest_ = Block(block).bytes(length);
        block.skip(sizeof length);
        skip(length);
        return block;
    }

    /// `name` must outlive the block.
    Block& named(std::string_view name) {
        name_ = name;
        return *this;
    }

    const SourceLocation& place() const { return place_; }
    /// Such as "the cel chunk at byte 144".
    std::string title() const { return fmt::format("the {} at byte {}", name_, start_); }

    /// `problem` continues the sentence that `title` starts.
    template <typename... Args>
    [[noreturn]] void damaged(fmt::format_string<Args...> problem, Args&&... args) const {
        reject(place_, "{} {}; the file is damaged, so restore it or save it again from Aseprite",
               title(), fmt::format(problem, std::forward<Args>(args)...));
    }

private:
    std::string_view rest_;
    SourceLocation place_;
    std::string_view name_ = "header";
    std::size_t start_ = 0;
    std::size_t next_ = 0;
};

/// How far a slice may lie from the canvas.
inline constexpr int max_slice_reach = 1 << 20;

struct Tag {
    SourceLocation place;
    std::string name;
    int first = 0;
    int last = 0;
    std::string direction;  ///< As a JSON sheet spells it.
    int repeats = 0;        ///< 0 means for ever.
};

struct SliceKey {
    Rect bounds;                 ///< Empty while the slice is hidden.
    std::optional<Point> pivot;  ///< From the corner of `bounds`.
};

struct Slice {
    SourceLocation place;
    std::string name;
    std::map<std::int64_t, SliceKey> keys;  ///< By first frame; each holds until the next.
};

/// What an artist marks on the frames, in an Aseprite file and in its JSON export alike.
struct Markup {
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// The value is the number of bytes in a pixel.
enum class ColourMode : std::uint8_t { indexed = 1, grayscale = 2, rgba = 4 };

/// A pixel is one byte, so it cannot reach the rest of a longer palette.
using Palette = std::array<Pixel, 256>;

/// Rows of pixels or of tile numbers, as they lie in the file.
struct Grid {
    Block data;
    Size size;
    int cell_bytes = 0;
    bool is_compressed = true;
    std::optional<std::string> unpacked;  ///< Cached when it is first drawn.
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;  ///< 0 if the tiles are in another file.
    bool first_is_empty = true;
    std::shared_ptr<Grid> grid;  ///< The tiles, one beneath another.
};

/// How to read the numbers of a tilemap.
struct Tiling {
    Tileset tileset;
    std::uint32_t id_mask = 0;
    std::uint32_t flip_x_mask = 0;
    std::uint32_t flip_y_mask = 0;
    std::uint32_t transpose_mask = 0;
};

struct Layer {
    std::optional<int> group;
    int rank = 0;          ///< Its place in drawing order, which a cel's z-index adds to.
    bool is_shown = true;  ///< False for a reference layer, and inside a hidden group.
    bool is_group = false;
    bool is_background = false;
    BlendMode mode = BlendMode::normal;
    int opacity = 255;
    std::optional<std::uint32_t> tileset_id;
};

/// What one layer shows in one frame. Linked cels share a grid.
struct Cel {
    Rect bounds;  ///< Empty if there is nothing to draw.
    int opacity = 255;
    int z_index = 0;
    std::shared_ptr<Grid> grid;
    std::optional<Tiling> tiling;
};

struct Frame {
    int duration_ms = 0;
    int palette = 0;          ///< Index in `Document::palettes`.
    std::map<int, Cel> cels;  ///< By layer.
};

/// An Aseprite file with its pixels still packed. It points into the file's bytes.
struct Document {
    SourceLocation place;
    std::size_t file_bytes = 0;
    Size size;
    ColourMode colour_mode = ColourMode::rgba;
    int transparent_index = 0;
    bool flattens_groups = false;      ///< Each is drawn apart, then blended like a single layer.
    std::vector<Palette> palettes{1};  ///< A new one for each frame that changes it.
    std::vector<Layer> layers;         ///< From the bottom, each group before its contents.
    std::vector<Frame> frames;         ///< At least one.
    Markup markup;
};

bool has_magic_number(std::string_view bytes);

/// Reads every chunk, and unpacks no pixels. `bytes` must outlive the result.
Document read_document(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// Some of its frames as the editor shows them. Only the cels that show in them are unpacked.
std::vector<doc::SpriteFrame> compose_frames(Sources& sources, const Document& document,
                                             std::span<const Frame> frames);

}  // namespace lintel::aseprite
