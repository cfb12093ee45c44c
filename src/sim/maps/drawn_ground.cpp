#include "sim/maps/drawn_ground.hpp"

#include <unordered_map>
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// Whether a picture is opaque, dark and all of one colour, as is the filler around rooms.
bool is_darkness(const Atlas& atlas, ClipId clip) {
    constexpr unsigned brightest = 56;
    const Picture& picture = atlas[atlas[clip].first_picture];
    if (picture.coverage != Coverage::opaque) return false;
    const std::span pixels(picture.pixels, static_cast<std::size_t>(area(picture.ink.size())));
    const Pixel first = pixels.front();
    return std::max({channel(first, 0), channel(first, 1), channel(first, 2)}) <= brightest &&
           std::ranges::all_of(pixels, [&](Pixel pixel) { return pixel == first; });
}

/// A mask of `region` that blocks wherever someone on floor `z` would have nothing drawn underfoot.
WallMask void_in(const Atlas& atlas, const Map& map, int z, Rect region) {
    WallMask mask(region, true);
    std::unordered_map<ClipId, bool> darkness;
    const auto paint = [&](ClipId clip, Rect pixels) {
        if (!pixels.overlaps(region) ||
            atlas[atlas[clip].first_picture].coverage == Coverage::empty)
            return;
        const auto [entry, is_new] = darkness.try_emplace(clip);
        if (is_new) entry->second = is_darkness(atlas, clip);
        mask.fill(pixels, entry->second);
    };
    const auto paint_at = [&](Decal decal) {
        paint(decal.clip, atlas[decal.clip].bounds.moved(decal.anchor));
    };
    // A tile that is larger than its cell is scenery, and may be a picture of the whole map.
    for (const Scenery& thing : map.scenery) paint_at({thing.anchor, thing.clip});
    for (const Layer& layer : map.layers) {
        if (layer.covers_floor(z)) continue;
        if (const auto* tiles = std::get_if<TileGrid>(&layer.pictures)) {
            const Rect near = anchors_touching(region.moved(-tiles->offset), tiles->reach);
            tiles->clips.for_each(cells_under(near, tiles->cell), {1, 1},
                                  [&](Point cell, ClipId clip) {
                                      paint_at({tiles->rect_of(cell).corner(), clip});
                                  });
        } else if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
            std::ranges::for_each(decals->items, paint_at);
        } else if (const auto& image = std::get<RepeatedImage>(layer.pictures);
                   image.repeats_x || image.repeats_y) {
            paint(image.decal.clip, region);
        } else {
            paint_at(image.decal);
        }
    }
    return mask;
}

/// Adds `walls` to a mask of the same bounds, and returns how many pixels are left open.
std::int64_t add_walls_to(WallMask& mask, const WallMask& walls) {
    const Rect bounds = mask.bounds();
    std::int64_t open = 0;
    std::vector<Rect> spans;
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        const Rect row{bounds.left, y, bounds.right, y + 1};
        walls.open_spans(row, 1, spans);
        int left = row.left;
        for (const Rect span : spans)
            mask.fill({std::exchange(left, span.right), y, span.left, y + 1}, true);
        mask.fill({left, y, row.right, y + 1}, true);
        mask.open_spans(row, 1, spans);
        for (const Rect span : spans) open += span.width();
    }
    return open;
}

}  // namespace

std::optional<Point> middle_of_drawn_ground(const Atlas& atlas, const Map& map,
                                            const ActorDef& hero, const WallMask& cover) {
    const WallMask& walls = map.floors[hero.z];
    const auto middle = middle_of_largest_open_area(walls, cover, hero.box);
    if (!middle || map.layers.empty()) return middle;
    const Rect box = Rect::standing_on(*middle, hero.box);
    if (!void_in(atlas, map, hero.z, box).blocks(box)) return middle;

    // A few tiles are things that lie on a plain background, and not its only ground.
    constexpr int fewest_cells = 12;
    WallMask off_ground = void_in(atlas, map, hero.z, walls.bounds());
    if (add_walls_to(off_ground, walls) < fewest_cells * area(map.cell)) return middle;
    return middle_of_largest_open_area(off_ground, cover, hero.box).value_or(*middle);
}

}  // namespace lintel
