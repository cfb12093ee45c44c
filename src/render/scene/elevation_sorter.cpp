#include "render/scene/elevation_sorter.hpp"

#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

Base base_of_upright(const World& world, const Upright& thing) {
    if (thing.source == Source::scenery) return world.map().scenery[thing.index].base;
    if (thing.source == Source::floor_mark) return {.bottom = thing.anchor.y, .z = thing.z};
    constexpr int depth_of_effect = 12;
    if (thing.source != Source::actor && thing.source != Source::attachment)
        return {thing.foot - world.scaled(depth_of_effect), thing.foot, thing.z};
    const Actor& own = world.actors[thing.index];
    const Actor& actor = own.motion == Motion::carried ? world.hero() : own;
    const Rect footing = actor.footing();
    const Stairs* stairs = stairs_under(world.map(), footing, actor.z);
    return {thing.foot == no_foot ? no_foot : footing.top, actor.foot().y,
            stairs != nullptr ? stairs->z : actor.z};
}

/// An image layer has no cells, so nothing is south of it.
int bottom_of_cell(const Layer& layer, Blit blit, Rect picture) {
    if (const auto* tiles = std::get_if<TileGrid>(&layer.pictures))
        return blit.anchor.y + tiles->cell.height;
    return std::holds_alternative<Decals>(layer.pictures) ? picture.bottom : no_foot;
}

/// Whether a layer has a tile or a picture in `region`, in view or not.
bool has_piece_in(const Atlas& atlas, const Layer& layer, Rect region) {
    bool found = false;
    if (const auto* tiles = std::get_if<TileGrid>(&layer.pictures)) {
        tiles->clips.for_each(cells_under(region.moved(-tiles->offset), tiles->cell), {1, 1},
                              [&](Point, ClipId) { found = true; });
    } else if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
        decals->index.near(region, [&](std::uint32_t at) {
            const auto [anchor, clip] = decals->items[at];
            found |= atlas[clip].bounds.moved(anchor).overlaps(region);
        });
    }
    return found;
}

}  // namespace

std::optional<Upright> ElevationSorter::sort(const World& world, Rect view,
                                             std::span<const LayerRun> runs,
                                             std::vector<Upright>& sorted, DrawList& list) {
    if (sorted.empty() || world.rules().depth == DepthRule::strict) return std::nullopt;
    const auto lowest = sorted.front().z;
    if (sorted.back().z == lowest && (runs.empty() || runs.back().layer->z <= lowest))
        return std::nullopt;

    std::uint32_t first_blit = 0;
    for (; !runs.empty() && runs.front().first == first_blit; runs = runs.subspan(1))
        first_blit = runs.front().end;
    world_ = &world;
    sorted_ = sorted;
    blits_ = std::span(list.blits).subspan(first_blit);
    corner_ = view.corner();
    floor_height_ = world.rules().floor_height;
    list_items(runs, first_blit);
    turn_pairs_round(lowest);
    if (!order_.has_reversals()) return std::nullopt;

    old_blits_.assign(blits_.begin(), blits_.end());
    old_uprights_.assign(sorted.begin(), sorted.end());
    auto blit = list.blits.begin() + first_blit;
    auto upright = sorted.begin();
    for (const std::uint32_t index : order_.sort(Rect::at({}, view.size()))) {
        *blit++ = old_blits_[index];
        if (items_[index].upright != none) *upright++ = old_uprights_[items_[index].upright];
    }
    const std::uint32_t caught = order_.caught() == none ? none : items_[order_.caught()].upright;
    return caught == none ? std::nullopt : std::optional(old_uprights_[caught]);
}

void ElevationSorter::list_items(std::span<const LayerRun> runs, std::uint32_t first_blit) {
    const Atlas& atlas = world_->content().atlas;
    items_.resize(blits_.size());
    pictures_.resize(blits_.size());
    auto run = runs.begin();
    std::uint32_t upright = 0;
    for (std::uint32_t at = 0; at < blits_.size(); ++at) {
        pictures_[at] = atlas[blits_[at].picture].bounds.moved(blits_[at].anchor);
        if (run == runs.end() || first_blit + at < run->first) {
            const Upright& thing = sorted_[upright];
            if (thing.is_mark) pictures_[at] = picture_rect(*world_, thing).moved(-corner_);
            items_[at] = {thing.z, upright++};
            continue;
        }
        items_[at] = {run->layer->z, none, run->layer};
        if (first_blit + at + 1 == run->end) ++run;
    }
}

Base ElevationSorter::base_of(std::uint32_t index) const {
    const Item& item = items_[index];
    if (item.layer != nullptr)
        return {.bottom = bottom_of_cell(*item.layer, blits_[index], pictures_[index]),
                .z = item.z};
    Base base = base_of_upright(*world_, sorted_[item.upright]);
    for (int* row : {&base.top, &base.bottom}) *row -= *row == no_foot ? 0 : corner_.y;
    return base;
}

void ElevationSorter::turn_pairs_round(int lowest) {
    const auto end_of_floors_up_to = [&](int z) {
        return static_cast<std::uint32_t>(std::ranges::upper_bound(items_, z, {}, &Item::z) -
                                          items_.begin());
    };
    const std::uint32_t first_raised = end_of_floors_up_to(lowest);
    Rect around_raised;
    raised_bases_.clear();
    for (std::uint32_t raised = first_raised; raised < items_.size(); ++raised) {
        raised_bases_.push_back(base_of(raised));
        around_raised = around_raised.united(pictures_[raised]);
    }
    constexpr int bucket_shift = 5;
    raised_index_.rebuild(std::span(pictures_).subspan(first_raised), bucket_shift);

    order_.reset(pictures_);
    const std::uint32_t first_on_top = end_of_floors_up_to(items_.back().z - 1);
    for (std::uint32_t lower = 0; lower < first_on_top; ++lower) {
        if (items_[lower].upright == none || !pictures_[lower].overlaps(around_raised)) continue;
        std::optional<Base> base;
        raised_index_.near(pictures_[lower], [&](std::uint32_t at) {
            const std::uint32_t raised = first_raised + at;
            if (!pictures_[raised].overlaps(pictures_[lower])) return;
            if (!base) base = base_of(lower);
            if (is_in_front_of(lower, *base, raised, raised_bases_[at]))
                order_.reverse(lower, raised);
        });
    }
}

/// Whether the lower item stands wholly south of the raised one, and so is drawn over it.
bool ElevationSorter::is_in_front_of(std::uint32_t lower, const Base& base, std::uint32_t raised,
                                     const Base& raised_base) const {
    const int z = items_[lower].z;
    if (z >= items_[raised].z || base.top == no_foot || raised_base.bottom == no_foot) return false;
    return base.top >= raised_base.bottom + floor_height_ * std::max(raised_base.z - z, 0) &&
           !is_beneath_floor(lower, base, raised);
}

/// Whether the raised item's floor, or one between the two, lies over the lower item. A pillar
/// under a deck is south of the deck's far rows, and must not be drawn over them.
bool ElevationSorter::is_beneath_floor(std::uint32_t lower, const Base& base,
                                       std::uint32_t raised) const {
    const Item& low = items_[lower];
    // Scenery is beneath a floor as a whole. What moves is judged only where the two pictures meet,
    // so that no part of it changes sides as it walks out sideways.
    const Upright& thing = sorted_[low.upright];
    const Rect columns = thing.source == Source::scenery
                             ? world_->map().scenery[thing.index].box
                             : pictures_[lower].clipped(pictures_[raised]).moved(corner_);
    return std::ranges::any_of(world_->map().layers, [&](const Layer& layer) {
        const int row = corner_.y + base.top - floor_height_ * (layer.z - low.z);
        return layer.z > low.z && layer.z <= items_[raised].z &&
               layer.parallax == FixedPoint::pixels({1, 1}) &&
               has_piece_in(world_->content().atlas, layer,
                            {columns.left, row, columns.right, row + 1});
    });
}

}  // namespace lintel
