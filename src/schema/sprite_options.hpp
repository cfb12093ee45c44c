#pragma once

#include "schema/values.hpp"

namespace lintel {

/// The keys of `[sprites.NAME]`, which cut an image into frames.
struct SpriteOptions {
    enum class Side : std::uint8_t { right, left };

    std::optional<Size> frame;
    int margin = 0;
    int spacing = 0;
    std::optional<int> standing;
    std::optional<Point> foot;
    std::optional<Size> box;
    std::optional<int> frame_ms;
    std::optional<Fixed> scale;
    std::optional<Side> faces;
    std::optional<bool> mirror;

    /// The way that a picture from the side looks.
    Facing side() const { return faces == Side::left ? Facing::left : Facing::right; }
};

template <typename Row>
void for_each_setting(SpriteOptions& sprite, Row row) {
    using namespace types;
    Reference reference;
    // clang-format off
    row(reference, {"image", text, "An image, an Aseprite file or a JSON sheet"});
    row(reference, {"layout", text, R"(How a [grid](#grids) is arranged: `"rpgmaker"`, `"lpc"`, or the order of the facings, such as `"up left down right"`)", Setting::live, "See [Grids](#grids)"});
    row(sprite.frame, {"frame", size(limits::image_side), "The size of one frame. The image, or an Aseprite file's first frame, is cut into a grid of such frames, numbered row by row from 0", Setting::live, "Worked out from `layout`; or else the whole image"});
    row(sprite.margin, {"margin", integer(0, limits::image_side), "The pixels between the image's edge and the grid"});
    row(sprite.spacing, {"spacing", integer(0, limits::image_side), "The pixels between the frames of a grid"});
    row(reference, {"character", text, "Which character of a sheet with several: a number from 0 in a grid, or else the start of its tags' or frames' names", Setting::live, "The first in a grid, or else the one with most walking and standing animations"});
    row(sprite.standing, {"standing", integer(0, limits::sprite_frames), "Which frame of each walk in a grid is the standing pose, from 0", Setting::live, "The middle one of three, or else the first"});
    row(sprite.box, {"box", size(limits::box_side), R"(The size of the actor's collision box, such as `"24x16"`. It overrides a `body` [slice](#slices))", Setting::live, "`rules.hero_box` or `rules.actor_box`"});
    row(sprite.foot, {"foot", list("a point such as [8, 16]", -limits::image_side, limits::image_side), "The point in a frame that is placed at the actor's position on the map. It overrides a slice or a pivot", Setting::live, "The bottom centre. With a `layout` or in an atlas, empty rows under the feet do not count"});
    row(sprite.frame_ms, {"frame_ms", integer(1, limits::frame_ms), "How long each frame of a grid or an atlas is shown, in milliseconds", Setting::live, "133; 100 in an atlas or an LPC sheet"});
    row(sprite.scale, {"scale", number("a factor", 0.125, limits::scale), "Enlarges or shrinks the sprite, with its foot point and boxes. The other keys count pixels of the image, before it is scaled", Setting::live, "1; `rules.scale` for a built-in image"});
    row(sprite.faces, {"faces", one_of({"right", "left"}), "The way that the art looks in animations with no facing, or with the facing `side`. They are [mirrored](#mirroring) to look the other way", Setting::live, "`\"right\"`"});
    row(sprite.mirror, {"mirror", flag, "`false` never mirrors the sprite. `true` also mirrors every animation with no facing", Setting::live, "See [Mirroring](#mirroring)"});
    row(reference, {"animations.NAME", text, "One animation: a list of frame numbers, a list of an atlas's frame names, or the name of a tag. It overrides a tag of the same name", Setting::live, "See [Animations](#animations)"});
    row(reference, {"repeat.NAME", text, "How many times an animation plays before it stays on its last frame. 0 loops", Setting::live, "The tag's repeat count, or else 0"});
    row(reference, {"hit.NAME", text, "The [hit boxes](#hit-and-hurt-boxes) of an animation or a frame, each `[x, y, width, height]`. They override all `hit` slices", Setting::live, "None"});
    row(reference, {"hurt.NAME", text, "Likewise the hurt boxes, where the actor can be hit", Setting::live, "The collision box"});
    // clang-format on
}

}  // namespace lintel
