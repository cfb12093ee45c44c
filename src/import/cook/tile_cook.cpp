#include "import/cook/cook_context.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel {
namespace {

bool is_part(const doc::Object& shape) {
    return shape.type == "part";
}

/// Around the walls that lie inside `part`; if none does, around the part itself.
Rect box_of_part(const doc::Object& part, const doc::Tile& tile, const doc::Affine& placement) {
    const Rect region = extent_of(part, {}).rounded();
    Rect box;
    for (const doc::Object& shape : tile.shapes) {
        // Shapes drawn freehand overshoot a little.
        if (!is_part(shape) && has_outline(shape) &&
            region.grown(1).contains(extent_of(shape, {}).rounded()))
            box = box.united(extent_of(shape, placement).rounded());
    }
    return box.empty() ? extent_of(part, placement).rounded() : box;
}

void erase(Image& image, Rect region) {
    region = region.clipped(image.bounds());
    for (int y = region.top; y < region.bottom && !region.empty(); ++y)
        std::fill_n(&image.at(region.left, y), region.width(), 0);
}

}  // namespace

using doc::Affine;
using doc::Vector;

Pixel tint_of(const doc::Layer& layer, double opacity) {
    return multiplied(layer.tint,
                      rgba(255, 255, 255, doc::round_pixel(layer.opacity * opacity * 255)));
}

TileUse TileUse::in_cell(const doc::TileRef& tile, const doc::Layer& layer, Size cell,
                         double opacity) {
    const Vector size = tile.set->fit == doc::TileFit::natural ? Vector{} : Vector::of(cell);
    return {tile, size, Affine::shift(Vector::of(Point{0, cell.height})), tint_of(layer, opacity)};
}

TileUse TileUse::as_object(const doc::Object& object, const doc::Layer& layer, Point anchor) {
    Affine frame = Affine::shift(layer.offset - Vector::of(anchor)) * placement_of(object) *
                   Affine::shift({0, object.size.y});
    // The editor shows an unscaled picture at the nearest pixel. Rounding here, too, lets every
    // such object share one picture.
    const Size natural = object.tile.set->picture(object.tile.id).region.size();
    if (frame.keeps_pixels() && object.size == Vector::of(natural)) {
        frame.origin = Vector::of(doc::round_pixel(frame.origin));
    }
    return {object.tile, object.size, frame, tint_of(layer, object.opacity)};
}

Affine TileUse::placement(Size picture) const {
    const auto flipped = [&](std::uint32_t flip) { return (tile.flips & flip) != 0; };
    const Vector natural = Vector::of(picture);
    Vector shown = size == Vector{} || tile.set->fit == doc::TileFit::never ? natural : size;
    Vector scale{shown.x / natural.x, shown.y / natural.y};
    if (tile.set->fit == doc::TileFit::contain) scale.x = scale.y = std::min(scale.x, scale.y);

    Affine about_centre = Affine::scale(scale) * Affine::shift(natural * -0.5);
    if (flipped(doc::flip::diagonal)) {
        about_centre = Affine::swap_axes() * about_centre;
        std::swap(shown.x, shown.y);
    }
    const Vector mirror{flipped(doc::flip::horizontal) ? -1.0 : 1.0,
                        flipped(doc::flip::vertical) ? -1.0 : 1.0};
    const Vector centre = Vector::of(tile.set->offset) * scale + Vector{shown.x, -shown.y} * 0.5;
    return frame * Affine::shift(centre) * Affine::turn(tile.turn) * Affine::scale(mirror) *
           about_centre;
}

ClipId TileCook::cook_clip(const TileUse& use, const SourceLocation& used_at,
                           std::span<const Rect> erased, std::optional<Rect> region) {
    const doc::Tileset& set = *use.tile.set;
    std::vector<doc::TileFrame> frames = set.tile(use.tile.id).frames;
    if (frames.empty()) frames.push_back({use.tile.id, 0});

    constexpr int steps_per_frame = 8;
    constexpr int steps_per_picture = 64;
    sources_->spend(std::ssize(frames) * steps_per_frame, used_at);

    std::map<int, PictureId> pictures;
    std::vector<ClipFrame> clip;
    bool shows = erased.empty() || region;
    for (const doc::TileFrame& frame : frames) {
        if (!set.has(frame.tile)) {
            reject(set.place,
                   "the animation of tile {} shows tile {}, which tileset {} does not have; mend "
                   "the animation",
                   use.tile.id, frame.tile, in_quotes(set.name));
        }
        const auto [picture, is_new] = pictures.try_emplace(frame.tile);
        if (is_new) {
            const doc::Cutout cutout = set.picture(frame.tile);
            sources_->spend(steps_per_picture + area(cutout.region.size()) / 4, used_at);
            Image image = cutout.image->cropped(cutout.region);
            Affine placement = use.placement(image.size);
            for (const Rect hole : erased) erase(image, hole);
            shows = shows || std::ranges::any_of(image.pixels, alpha_of);
            if (region) {
                image = image.cropped(*region);
                placement = placement * Affine::shift(Vector::of(region->corner()));
            }
            picture->second = pictures_->add(image, placement, use.tint, used_at);
        }
        clip.push_back({picture->second, static_cast<std::uint32_t>(frame.duration_ms)});
    }
    return shows ? pictures_->atlas().add_clip(clip) : ClipId::none;
}

ClipId TileCook::whole(const TileUse& use, const SourceLocation& used_at) {
    if (const auto found = whole_tiles_.find(use); found != whole_tiles_.end())
        return found->second;
    return whole_tiles_[use] = cook_clip(use, used_at);
}

const CookedTile& TileCook::for_play(const TileUse& use, const SourceLocation& used_at) {
    if (const auto found = playable_.find(use); found != playable_.end()) return found->second;
    const doc::Tile& tile = use.tile.set->tile(use.tile.id);
    const Size size = use.tile.set->picture(use.tile.id).region.size();
    sources_->spend(std::ssize(tile.shapes), used_at);
    const Affine placement = use.placement(size);
    CookedTile cooked{.bounds = doc::Extent::of(Vector::of(size), placement).rounded()};
    cooked.body = std::ranges::any_of(tile.shapes, is_part) ? cut_parts(use, used_at, cooked.parts)
                                                            : whole(use, used_at);

    // Every use of the tile pays for its shapes, so one that strays far from it is cut off.
    constexpr int farthest_stray = 1024;
    for (const doc::Object& shape : tile.shapes) {
        if (is_part(shape)) continue;
        for (const Rect wall :
             rasterise(*sources_, shape, placement, cooked.bounds.grown(farthest_stray))) {
            cooked.walls.push_back(wall);
            cooked.footprint = cooked.footprint.united(wall);
        }
    }
    return playable_[use] = std::move(cooked);
}

ClipId TileCook::cut_parts(const TileUse& use, const SourceLocation& used_at,
                           std::vector<TilePart>& parts) {
    const doc::Tile& tile = use.tile.set->tile(use.tile.id);
    const Size size = use.tile.set->picture(use.tile.id).region.size();
    std::vector<Rect> regions;
    for (const doc::Object& shape : tile.shapes) {
        if (!is_part(shape)) continue;
        const Rect region = extent_of(shape, {}).rounded().clipped(Rect::at({}, size));
        if (region.empty() || shape.shape != doc::Shape::rectangle || shape.rotation != 0)
            sources_->warn(shape.place,
                           "a part must be an unturned rectangle on its tile's picture; {}",
                           region.empty() ? "this one is left out" : "its bounds are used");
        if (region.empty()) continue;
        regions.push_back(region);
        check_limit(shape.place, std::ssize(regions), limits::tile_parts,
                    "the tile passes the limit of {} parts; join some");
        parts.push_back({.name = shape.name.empty() ? fmt::format("#{}", shape.id) : shape.name,
                         .rise = PropertyLookup(*sources_, {&shape.properties}).z(),
                         .box = box_of_part(shape, tile, use.placement(size))});
    }

    // Where parts overlap, the pixels go to the higher, or else the later.
    for (std::size_t index = 0; index < regions.size(); ++index) {
        std::vector<Rect> above;
        for (std::size_t other = 0; other < regions.size(); ++other) {
            if (std::pair(parts[other].rise, other) > std::pair(parts[index].rise, index))
                above.push_back(regions[other]);
        }
        parts[index].clip = cook_clip(use, used_at, above, regions[index]);
    }

    return cook_clip(use, used_at, regions);
}

}  // namespace lintel
