#include "render/scene/compose.hpp"

#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// Adds those that reach into `view`.
void add_lights(const World& world, Rect view, DrawList& list) {
    const auto add = [&](Point centre, int radius, Pixel colour) {
        if (view.grown(radius).contains(centre))
            list.lights.push_back({centre - view.corner(), radius, colour | black});
    };
    for (const auto& [centre, radius, colour] : world.map().lights) add(centre, radius, colour);
    for (const auto& [id, radius] : world.actors.lights()) {
        const auto index = world.actors.find(id);
        if (!index || world.actors.peek(*index).hidden) continue;
        const Actor& actor = world.actors[*index];
        add(actor.body().centre() - Point{0, actor.altitude.ceil()}, radius,
            light_colour_of(world, *index).value_or(white));
    }
}

/// The layer's tiles, if they lie exactly on the map's cells.
const TileGrid* aligned_tiles(const Map& map, const Layer& layer) {
    const auto* tiles = std::get_if<TileGrid>(&layer.pictures);
    const bool aligned = tiles != nullptr && tiles->cell == map.cell && tiles->offset == Point{} &&
                         layer.parallax == FixedPoint::pixels({1, 1});
    return aligned ? tiles : nullptr;
}

/// The part of a layer that the camera sees, once parallax has slid it.
Rect view_of_layer(const Layer& layer, const Map& map, const CameraView& camera) {
    const auto slide = [](int travelled, Fixed factor) {
        const std::int64_t raw = std::int64_t{travelled} * (factor.raw - Fixed::one);
        return static_cast<int>((raw + Fixed::one / 2) >> Fixed::fraction_bits);
    };
    const Point travelled = camera.eye - map.parallax_origin;
    return camera.view.moved(
        {slide(travelled.x, layer.parallax.x), slide(travelled.y, layer.parallax.y)});
}

/// What a tile shows, now that it may have been cut.
ClipId shown_clip(const Map& map, const TileGrid& tiles, const CameraView& camera, Point cell,
                  ClipId clip) {
    if (camera.cut.empty() || !tiles.terrain_layer) return clip;
    const Patch patch{*tiles.terrain_layer, cell.y, cell.x};
    if (!std::binary_search(camera.cut.begin(), camera.cut.end(), patch)) return clip;
    return map.terrain.kind_of(patch).once_cut.value_or(clip);
}

void add_decal(const Atlas& atlas, Decal decal, Rect view, std::uint32_t tick, DrawList& list) {
    if (!atlas[decal.clip].bounds.moved(decal.anchor).overlaps(view)) return;
    list.blits.push_back({atlas.picture_at(decal.clip, tick), decal.anchor - view.corner()});
}

void add_repeated_image(const Atlas& atlas, const RepeatedImage& image, Rect view,
                        std::uint32_t tick, DrawList& list) {
    const Rect first = atlas[image.decal.clip].bounds.moved(image.decal.anchor);
    if (first.empty()) return;
    const Rect all = cells_under(view.moved(-first.corner()), first.size());
    const Rect copies{image.repeats_x ? all.left : 0, image.repeats_y ? all.top : 0,
                      image.repeats_x ? all.right : 1, image.repeats_y ? all.bottom : 1};
    for (int y = copies.top; y < copies.bottom; ++y) {
        for (int x = copies.left; x < copies.right; ++x) {
            const Point shift{x * first.width(), y * first.height()};
            add_decal(atlas, {image.decal.anchor + shift, image.decal.clip}, view, tick, list);
        }
    }
}

}  // namespace

CameraView camera_view_of(const World& world, Rect view) {
    CameraView camera{view, view.centre(), world.clock, over(world.map().background, black),
                      world.level.cut};
    if (world.content().presentation.fades_roofs) camera.fades_above = world.hero().z;
    camera.is_lit = true;
    return camera;
}

std::vector<Inset> insets_of(std::span<const World> others, const World& world, Rect view) {
    std::vector<Inset> insets;
    const Rect own = world.map().bounds;
    for (const World& other : others) {
        const Point shift = world.map().origin - other.map().origin;
        for (const Rect outside : {Rect{view.left, view.top, view.right, own.top},
                                   Rect{view.left, own.bottom, view.right, view.bottom},
                                   Rect{view.left, own.top, own.left, own.bottom},
                                   Rect{own.right, own.top, view.right, own.bottom}}) {
            const Rect shown = outside.clipped(view).clipped(other.map().bounds.moved(-shift));
            if (shown.empty()) continue;
            CameraView camera = camera_view_of(other, shown.moved(shift));
            camera.eye = view.centre() + shift;
            insets.push_back({&other, camera, shown.moved(-view.corner())});
        }
    }
    return insets;
}

void DrawListBuilder::compose(const World& world, const CameraView& camera, OrderFor use) {
    const Presentation& presentation = world.content().presentation;
    add_blits(world, camera);
    caught_ = elevation_sorter_.sort(world, camera.view, runs_, uprights_, list_, use);
    add_world_marks(world, camera.view);
    if (presentation.fades_roofs || presentation.shows_silhouette)
        revealer_.reveal(world, camera.view, uprights_, list_);
    list_.darkness = camera.is_lit ? world.scene.darkness : 0;
    list_.tint = camera.is_lit ? world.looks.tint : white;
    list_.lights.clear();
    if (list_.darkness != 0) add_lights(world, camera.view, list_);
}

void DrawListBuilder::make_list(const World& world, const CameraView& camera) {
    gather(world, camera.view);
    sort();
    compose(world, camera);
}

void DrawListBuilder::add_blits(const World& world, const CameraView& camera) {
    const Map& map = world.map();
    find_cover(world, camera);
    const bool all_covered = std::ranges::find(cover_, 0) == cover_.end();
    list_.background = all_covered ? std::nullopt : std::optional(camera.background);
    std::vector<Blit>& blits = list_.blits;
    blits.clear();
    runs_.clear();

    int hero_z = highest_z;  // The lowest hero's.
    for (const Player& player : world.party()) {
        if (camera.fades_above) hero_z = std::min(hero_z, drawn_floor(map, world.hero(player)));
    }
    constexpr std::uint8_t no_fade = 0;
    const Point corner = camera.view.corner();
    auto waiting = uprights_.cbegin();
    const auto add_uprights_below = [&](int z) {
        const auto end = std::ranges::lower_bound(waiting, uprights_.cend(), z, {}, &Upright::z);
        const std::size_t first = blits.size();
        blits.resize(first + (end - waiting));
        std::transform(waiting, end, blits.data() + first, [=](const Upright& thing) {
            const bool could_fade = thing.z > hero_z && thing.source == Source::scenery;
            return Blit{thing.picture,
                        thing.anchor - corner,
                        {thing.tint, thing.is_mark, could_fade ? Revealer::could_fade : no_fade}};
        });
        waiting = end;
    };
    for (std::uint32_t index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        add_uprights_below(layer.plane == Plane::roof ? layer.z + 1 : layer.z);
        const auto first = static_cast<std::uint32_t>(blits.size());
        add_layer(world, index, camera);
        const auto end = static_cast<std::uint32_t>(blits.size());
        if (end > first) runs_.push_back({&layer, first, end});
        if (!camera.fades_above || !layer.covers_floor(hero_z)) continue;
        for (Blit& blit : std::span(blits).subspan(first))
            blit.colour_effect.fade = Revealer::could_fade;
    }
    add_uprights_below(highest_z + 1);
}

void DrawListBuilder::add_world_marks(const World& world, Rect view) {
    list_.world_marks.clear();
    if (!gatherer_.has_marks()) return;
    for (const Upright& thing : uprights_) {
        if (thing.is_mark) list_.world_marks.push_back(mark_in_view(world, thing, view));
    }
    // A mark shows by its flash that it is hurt.
    for (Blit& blit : list_.blits) {
        if (blit.colour_effect.is_mark) blit.colour_effect.tint = Tint::none;
    }
}

void DrawListBuilder::find_cover(const World& world, const CameraView& camera) {
    const Atlas& atlas = world.content().atlas;
    const Map& map = world.map();
    cells_ = cells_under(camera.view, map.cell);
    cover_.assign(area(cells_.size()), 0);
    const Rect whole_cell = Rect::at({}, map.cell);
    for (std::uint32_t index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        const TileGrid* tiles = aligned_tiles(map, layer);
        const bool may_fade = camera.fades_above && layer.covers_floor(*camera.fades_above);
        if (tiles == nullptr || may_fade) continue;
        tiles->clips.for_each(cells_, {1, 1}, [&](Point cell, ClipId clip) {
            if (atlas[shown_clip(map, *tiles, camera, cell, clip)].opaque.contains(whole_cell))
                cover_[offset_in(cells_, cell)] = index + 1;
        });
    }
}

void DrawListBuilder::add_layer(const World& world, std::uint32_t index, const CameraView& camera) {
    const Atlas& atlas = world.content().atlas;
    const Map& map = world.map();
    const Layer& layer = map.layers[index];
    const Rect view = view_of_layer(layer, map, camera);
    if (const auto* image = std::get_if<RepeatedImage>(&layer.pictures))
        return add_repeated_image(atlas, *image, view, camera.tick, list_);
    if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
        decals_near_.reserve(decals->items.size());
        decals->index.near(view, [&](std::uint32_t at) { decals_near_.insert(at); });
        return decals_near_.drain([&](std::uint32_t at) {
            add_decal(atlas, decals->items[at], view, camera.tick, list_);
        });
    }

    const auto& tiles = std::get<TileGrid>(layer.pictures);
    const bool can_be_hidden =
        aligned_tiles(map, layer) != nullptr && Rect::at({}, map.cell).contains(tiles.reach);

    const Rect local = view.moved(-tiles.offset);
    const Rect anchors = anchors_touching(local, tiles.reach);
    const Size size = tiles.cell;
    const Rect cells{ceil_div(anchors.left, size.width), ceil_div(anchors.top, size.height),
                     ceil_div(anchors.right, size.width), ceil_div(anchors.bottom, size.height)};
    tiles.clips.for_each(cells, tiles.direction, [&](Point cell, ClipId clip) {
        if (can_be_hidden && cover_[offset_in(cells_, cell)] > index + 1) return;
        const Point anchor{cell.x * size.width, cell.y * size.height};
        list_.blits.push_back(
            {atlas.picture_at(shown_clip(map, tiles, camera, cell, clip), camera.tick),
             anchor - local.corner()});
    });
}

}  // namespace lintel
