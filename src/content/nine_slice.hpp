#pragma once

#include "content/marks.hpp"
#include "core/scale.hpp"

namespace lintel {

/// A panel's picture, whose corners keep their size while its edges and middle repeat. Only whole
/// pictures are ever drawn, so each of the nine parts is kept cut to every size.
struct NineSlice {
    static constexpr int longest_side = 96;

    Size corner;
    Size middle;
    /// Row by row, one for each pixel: the piece from that pixel to the nearest corner of the
    /// picture, or in the middle to its top left.
    std::vector<PictureId> pieces;

    Size size() const {
        return {2 * corner.width + middle.width, 2 * corner.height + middle.height};
    }
    bool is_whole() const {
        return pieces.empty() || (area(middle) > 0 && std::ssize(pieces) == area(size()));
    }
};

inline constexpr Pixel border_colour = rgba(234, 212, 170);

/// The most marks that `add_panel` adds.
std::int64_t marks_in_panel(const NineSlice& art, Size size);
/// With no pieces in `art`, it has the built-in look.
void add_panel(std::vector<Mark>& marks, Rect box, const NineSlice& art, Scale scale);

}  // namespace lintel
