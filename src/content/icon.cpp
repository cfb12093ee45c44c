#include "content/icon.hpp"

namespace lintel {
namespace {

/// The mean of a picture's pixels over an area.
Pixel mean_colour(const Picture& picture, Rect covered) {
    std::array<std::int64_t, 4> sums{};
    const Rect inked = covered.clipped(picture.ink);
    for (int y = inked.top; y < inked.bottom; ++y) {
        for (int x = inked.left; x < inked.right; ++x) {
            for (unsigned index = 0; index < sums.size(); ++index)
                sums[index] += channel(picture.pixels[offset_in(picture.ink, {x, y})], index);
        }
    }
    const auto mean = [&](unsigned index) {
        return static_cast<unsigned>(sums[index] / area(covered.size()));
    };
    return rgba(mean(0), mean(1), mean(2), mean(3));
}

}  // namespace

Image icon_of(const Content& content, int side, Pixel background) {
    const bool is_given = content.builtin.icon != PictureId::none;
    const Sprite& hero = content.sprite(content.maps[content.start_map].hero.def.sprite);
    const Picture& picture =
        content.atlas[is_given ? content.builtin.icon
                               : content.atlas[hero.clip(Pose::idle, Facing::down)].first_picture];
    const Rect source = is_given ? picture.bounds : picture.ink;
    Image icon({side, side}, background);
    // A phone cuts the corners off, so the hero keeps away from them.
    const int room = is_given ? side : side * 3 / 4;
    const int longest = std::max({source.width(), source.height(), 1});
    // Pixel art is enlarged by a whole number.
    const int length = longest > room ? room : room / longest * longest;
    const Size size{source.width() * length / longest, source.height() * length / longest};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point from{x * longest / length, y * longest / length};
            const Rect covered{from.x, from.y, std::max((x + 1) * longest / length, from.x + 1),
                               std::max((y + 1) * longest / length, from.y + 1)};
            icon.at(x + (side - size.width) / 2, y + (side - size.height) / 2) = unpremultiplied(
                over(mean_colour(picture, covered.moved(source.corner())), background));
        }
    }
    return icon;
}

}  // namespace lintel
