#pragma once

#include "schema/values.hpp"

namespace lintel {

/// The keys of `[sprites.NAME]`, which cut an image into frames.
struct SpriteOptions {
    std::optional<Size> frame;
    std::optional<Point> foot;
    std::optional<Size> box;
    std::optional<int> frame_ms;
    std::optional<Fixed> scale;
};

template <typename Row>
void for_each_setting(SpriteOptions& sprite, Row row) {
    using namespace types;
    Reference reference;
    // clang-format off
    row(reference, {"image", text, "An image, an Aseprite file or a JSON sheet"});
    row(sprite.frame, {"frame", size(limits::image_side), "The size of one frame. The image, or an Aseprite file's first frame, is cut into a grid of such frames, numbered row by row from 0", Setting::live, "The whole image"});
    row(sprite.box, {"box", size(limits::box_side), R"(The size of the actor's collision box, such as `"24x16"`. It overrides a `body` [slice](#slices))", Setting::live, "`rules.hero_box` or `rules.actor_box`"});
    row(sprite.foot, {"foot", list("a point such as [8, 16]", -limits::image_side, limits::image_side), "The point in a frame that is placed at the actor's position on the map. It overrides a slice", Setting::live, "The bottom centre"});
    row(sprite.frame_ms, {"frame_ms", integer(1, limits::frame_ms), "How long each frame of a grid is shown, in milliseconds", Setting::live, "133"});
    row(sprite.scale, {"scale", number("a factor", 0.125, limits::scale), "Enlarges or shrinks the sprite, with its foot point and boxes. The other keys count pixels of the image, before it is scaled", Setting::live, "1; `rules.scale` for a built-in image"});
    row(reference, {"animations.NAME", text, "The frame numbers of one looping animation. It overrides an Aseprite tag of the same name", Setting::live, "See below"});
    // clang-format on
}

}  // namespace lintel
