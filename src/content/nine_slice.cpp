#include "content/nine_slice.hpp"

#include "core/direction.hpp"

namespace lintel {
namespace {

/// Along one axis: where a piece goes, and which it is.
struct Slice {
    int offset;
    int piece;
};

std::vector<Slice> slices_along(int length, int corner, int middle) {
    std::vector<Slice> slices;
    const int first = std::min(corner, length - length / 2);
    const int last = std::min(corner, length / 2);
    if (first > 0) slices.push_back({0, first - 1});
    for (int at = first; at < length - last; at += middle)
        slices.push_back({at, corner + std::min(middle, length - last - at) - 1});
    if (last > 0) slices.push_back({length - last, 2 * corner + middle - last});
    return slices;
}

}  // namespace

std::int64_t marks_in_panel(const NineSlice& art, Size size) {
    if (art.pieces.empty()) return 1 + std::ssize(all_facings);
    return area({size.width / art.middle.width + 3, size.height / art.middle.height + 3});
}

void add_panel(std::vector<Mark>& marks, Rect box, const NineSlice& art, Scale scale) {
    if (art.pieces.empty()) {
        const int unit = scale.whole();
        marks.push_back({box, premultiplied(rgba(24, 20, 37, 232))});
        for (const Facing side : all_facings)
            marks.push_back({ground_ahead(box.grown(-2 * unit), side, unit), border_colour});
        return;
    }
    const std::vector<Slice> columns =
        slices_along(box.width(), art.corner.width, art.middle.width);
    for (const Slice row : slices_along(box.height(), art.corner.height, art.middle.height)) {
        for (const Slice column : columns) {
            const PictureId piece = art.pieces[row.piece * art.size().width + column.piece];
            if (piece != PictureId::none)
                marks.push_back(
                    {Rect::pixel(box.corner() + Point{column.offset, row.offset}), white, piece});
        }
    }
}

}  // namespace lintel
