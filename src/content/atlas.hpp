#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include "core/image.hpp"

namespace lintel {

enum class PictureId : std::uint32_t { none };
enum class ClipId : std::uint32_t { none };

/// What alpha values a picture has, which picks the kernel that draws it.
enum class Coverage : std::uint8_t { empty, opaque, masked, blended };

/// Pixels ready to draw: flipped, scaled, tinted and premultiplied. Its rectangles are relative
/// to its anchor, such as an actor's foot point or the corner of a cell.
struct Picture {
    Rect bounds;  ///< As the artist drew it, transparent margins included.
    Rect ink;     ///< The part that is stored: `bounds` less its transparent margins.
    const Pixel* pixels = nullptr;    ///< Of its ink, row by row. The atlas owns them.
    std::uint32_t first_stencil = 0;  ///< 0 for a picture that is too large to have any.
    Coverage coverage = Coverage::empty;
};

/// 16x16 pixels of a picture at a bit each: a row to a word, the leftmost pixel in the lowest bit.
struct Stencil {
    static constexpr int side = 16;
    static constexpr int largest_picture = 64;

    std::array<std::uint16_t, side> shows{};  ///< Has any alpha.
    std::array<std::uint16_t, side> hides{};  ///< Is opaque.
};

struct ClipFrame {
    PictureId picture = PictureId::none;
    std::uint32_t duration_ms = 0;
};

/// An animation; a still picture is a clip of one frame.
struct Clip {
    static constexpr std::uint32_t longest_play_ms = 1U << 26U;

    Rect bounds;  ///< Around every frame.
    Rect opaque;  ///< What every frame covers with opaque pixels.
    PictureId first_picture = PictureId::none;
    std::uint32_t first_frame = 0;
    std::uint32_t length_ms = 0;  ///< Of one loop; 0 for a still.
    std::uint32_t play_ms = 0;    ///< After so long, it stays as it is. 0 if it loops for ever.

    /// How long it takes to come to its end. 0 if it has none.
    std::uint32_t ticks_to_end() const { return (play_ms * ticks_per_second + 999) / 1000; }
};

/// Around all the pixels that have any alpha.
Rect visible_part(const Image& image);

/// Every picture and animation of a game.
class Atlas {
public:
    /// Stored rows of partly transparent pictures are a multiple of this many pixels wide, so
    /// that vector kernels finish them in whole steps.
    static constexpr int row_multiple = 8;

    /// Stores `image`, with its top-left corner at `corner` from the anchor.
    PictureId add_picture(const Image& image, Point corner);
    /// Stores the pixels of a picture's ink, as another atlas holds them.
    PictureId add_ready_picture(Picture picture, std::span<const Pixel> ink);
    ClipId add_clip(std::span<const ClipFrame> frames, std::uint32_t play_ms = 0);

    /// Each count includes entry 0, which is `none`.
    std::size_t picture_count() const { return pictures_.size(); }
    std::size_t clip_count() const { return clips_.size(); }
    /// The inverse of `add_clip`.
    std::vector<ClipFrame> frames_of(ClipId id) const;

    const Picture& operator[](PictureId id) const {
        return pictures_[static_cast<std::size_t>(id)];
    }
    const Clip& operator[](ClipId id) const { return clips_[static_cast<std::size_t>(id)]; }

    /// The first of the stencils that cover its ink, row by row.
    const Stencil* stencils(const Picture& picture) const {
        return &stencils_[picture.first_stencil];
    }

    /// What `id` shows once it has played for `ticks`.
    [[gnu::always_inline]] PictureId picture_at(ClipId id, std::uint32_t ticks) const {
        const Clip& clip = (*this)[id];
        return clip.length_ms == 0 ? clip.first_picture : frame_at(clip, ticks);
    }

private:
    PictureId frame_at(const Clip& clip, std::uint32_t ticks) const {
        std::uint64_t ms = std::uint64_t{ticks} * 1000 / ticks_per_second;
        if (clip.play_ms != 0 && ms >= clip.play_ms) ms = clip.play_ms - 1;
        ms %= clip.length_ms;
        const ClipFrame* frame = &frames_[clip.first_frame];
        for (; ms >= frame->duration_ms; ++frame) ms -= frame->duration_ms;
        return frame->picture;
    }
    void add_stencils(Picture& picture);

    Pixel* allocate(std::size_t pixels);

    /// Pixels never move, so a large atlas is not copied as it grows. Copies of it share these.
    std::vector<std::shared_ptr<Pixel[]>> blocks_;
    std::span<Pixel> room_;  ///< What is unused of the last block.
    std::vector<Stencil> stencils_{1};
    std::vector<Picture> pictures_{1};
    std::vector<ClipFrame> frames_;  ///< Of the clips that are no stills, one clip after another.
    std::vector<Clip> clips_{1};
};

enum class Pose : std::uint8_t {
    idle,
    walk,
    attack,
    jump,
    push,
    lift,
    carry,
    swim,
    dive,
    fall,
    hurt,
    die,
    on,     ///< Open, pressed or lit.
    slant,  ///< Of a blade: turned half way to the next facing.
};
inline constexpr int pose_count = 14;
inline constexpr std::array<std::string_view, pose_count> pose_names{
    "idle", "walk", "attack", "jump", "push", "lift", "carry",
    "swim", "dive", "fall",   "hurt", "die",  "on",   "slant"};

/// What an actor looks like: a clip for each pose and facing, anchored at its foot point.
struct Sprite {
    std::array<std::array<ClipId, 4>, pose_count> clips{};
    /// Every animation by its own name, less any facing; sorted.
    std::vector<std::pair<std::string, std::array<ClipId, 4>>> animations;
    Rect reach;               ///< Around every frame of every clip.
    std::optional<Size> box;  ///< For the actor that wears it, if the artist drew one.
    std::map<PictureId, std::vector<Rect>> hit_boxes_by_picture;
    /// Where it can be struck. A picture that is not listed is struck on its collision box.
    std::map<PictureId, std::vector<Rect>> hurt_boxes_by_picture;
    Rect box_reach;  ///< Around every hit box and hurt box.

    bool has_own_weapon = false;  ///< Its attack has hit boxes.

    ClipId clip(Pose pose, Facing facing) const {
        return clips[static_cast<int>(pose)][static_cast<int>(facing)];
    }

    /// Where it strikes while it shows `picture`, relative to the foot point.
    std::span<const Rect> hit_boxes(PictureId picture) const {
        const auto found = hit_boxes_by_picture.find(picture);
        if (found == hit_boxes_by_picture.end()) return {};
        return found->second;
    }
    /// Likewise where it can be struck; unset if that is its collision box.
    std::optional<std::span<const Rect>> hurt_boxes(PictureId picture) const {
        const auto found = hurt_boxes_by_picture.find(picture);
        if (found == hurt_boxes_by_picture.end()) return std::nullopt;
        return found->second;
    }
};

}  // namespace lintel
