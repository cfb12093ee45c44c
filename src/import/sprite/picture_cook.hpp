#pragma once

#include "content/atlas.hpp"
#include "import/doc/map.hpp"

namespace lintel {

/// Puts pictures into an atlas already flipped, scaled, turned and tinted, so that drawing one is
/// always a plain copy.
class PictureCook {
public:
    explicit PictureCook(Atlas& atlas) : atlas_(&atlas) {}

    Atlas& atlas() { return *atlas_; }

    /// `placement` takes the image's pixels to the anchor's space. Sampling is nearest-neighbour.
    PictureId add(const Image& image, const doc::Affine& placement, Pixel tint,
                  const SourceLocation& place);
    /// Equal stills, such as the background of many levels, share one picture.
    ClipId add_still(const doc::Cutout& cutout, const doc::Affine& placement, Pixel tint,
                     const SourceLocation& place);

private:
    Atlas* atlas_;
    std::int64_t pixel_count_ = 0;
    /// By image, region, placement and tint. Owning the image keeps its address from being reused.
    std::map<std::tuple<std::shared_ptr<const Image>, int, int, int, int, doc::Affine, Pixel>,
             ClipId>
        stills_;
};

}  // namespace lintel
