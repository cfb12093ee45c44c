// A sprite as its editor shows it, whichever editor that is.
#pragma once

#include <array>
#include <map>
#include <optional>
#include "core/image.hpp"
#include "import/io/source_location.hpp"

namespace lintel::doc {

/// What is kept for hit boxes, where a sprite strikes, and for hurt boxes, where it can be struck.
template <typename T>
using ByBoxKind = std::array<T, 2>;
inline constexpr std::size_t hit_box = 0;
inline constexpr std::size_t hurt_box = 1;
inline constexpr ByBoxKind<std::string_view> box_kind_names{"hit", "hurt"};

/// Unset if nothing is said. No hurt boxes at all mean that the sprite cannot be struck.
using Boxes = std::optional<std::vector<Rect>>;
/// By first frame; each holds until the next.
using BoxKeys = std::map<std::int64_t, std::vector<Rect>>;

struct SpriteFrame {
    Image image;
    int duration_ms = 100;
    std::string name;           ///< In a JSON sheet.
    std::optional<Point> foot;  ///< Unset means its bottom centre.
    ByBoxKind<Boxes> boxes;     ///< Within the image, whichever animation shows it.
};

struct Animation {
    std::vector<int> frames;   ///< Of one loop, in playing order. At least one.
    int repeats = 0;           ///< 0 means for ever.
    bool is_pingpong = false;  ///< Each way then counts as a repeat.
    std::string typed_name;    ///< As the artist wrote it; empty if a layout made it.
    /// The animations that it is a copy of, the original last.
    std::vector<std::string> former_names;
};

/// A hit or hurt slice. The rest of its name may tie it to an animation.
struct BoxSlice {
    SourceLocation place;
    std::size_t kind = hit_box;
    std::string rest_of_name;
    bool needs_animation = false;  ///< It is some other slice, unless the rest names an animation.
    BoxKeys keys;
};

struct SpriteSheet {
    SourceLocation place;
    std::vector<SpriteFrame> frames;              ///< At least one.
    std::map<std::string, Animation> animations;  ///< By name in lower case, such as `walk_down`.
    std::optional<Point> foot;                    ///< Within a frame. It wins over a frame's own.
    std::optional<Size> box;                      ///< Of the body, which stands on the foot point.
    std::vector<BoxSlice> box_slices;             ///< Until they are tied, or given to the frames.
    ByBoxKind<std::map<std::string, std::vector<BoxKeys>>> boxes_by_animation;

    bool is_atlas = false;  ///< Packed from loose pictures, so with no tags or durations.
    bool mirrors = true;    ///< One side may stand in for the other.
    /// The way that its animations with no facing look, if they are mirrored to look the other way.
    std::optional<Facing> looks;

    Point foot_of(const SpriteFrame& frame) const {
        const Size size = frame.image.size;
        return foot.value_or(frame.foot.value_or(Point{size.width / 2, size.height}));
    }
};

}  // namespace lintel::doc
