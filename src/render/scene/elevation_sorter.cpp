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
    if (const Run* run = world.actors.run_of(thing.index); run != nullptr && run->is_plain)
        return {thing.foot - run->height, thing.foot, thing.z};
    const Actor& own = world.actors[thing.index];
    const Actor& actor = own.motion == Motion::carried ? world.actors.hero(own.player) : own;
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
                                             std::vector<Upright>& sorted, DrawList& list,
                                             OrderFor use) {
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
    list_groups(runs, first_blit);
    const Atlas& atlas = world.content().atlas;
    pictures_.assign(static_cast<std::uint32_t>(blits_.size()), [&](std::uint32_t at) {
        const Blit& blit = blits_[at];
        if (!blit.colour_effect.is_mark) [[likely]]
            return atlas[blit.picture].bounds.moved(blit.anchor);
        return picture_rect(world, sorted_[group_of(at)->upright_of(at)]).moved(-corner_);
    });
    reversals_.clear();
    for (const Group& group : groups_) {
        if (group.layer == nullptr) turn_pairs_round(group);
    }
    if (reversals_.empty()) return std::nullopt;

    std::span<const IndexRange> order;
    if (use == OrderFor::drawing) order = hoisted_order_.sort(pictures_, reversals_);
    std::optional<std::uint32_t> early = hoisted_order_.caught();
    if (order.empty()) {
        order = overlap_order_.sort(pictures_.all(), reversals_, Rect::at({}, view.size()));
        early = overlap_order_.caught();
    }
    std::optional<Upright> caught;
    if (early) caught = sorted_[group_of(*early)->upright_of(*early)];
    new_blits_.assign(list.blits.begin(), list.blits.begin() + first_blit);
    new_uprights_.clear();
    for (const IndexRange range : order) append(range);
    list.blits.swap(new_blits_);
    sorted.swap(new_uprights_);
    return caught;
}

void ElevationSorter::list_groups(std::span<const LayerRun> runs, std::uint32_t first_blit) {
    groups_.clear();
    std::uint32_t upright = 0;
    for (std::uint32_t at = 0; at < blits_.size(); at = groups_.back().blits.end) {
        if (!runs.empty() && runs.front().first == first_blit + at) {
            const Layer* layer = runs.front().layer;
            groups_.push_back({{at, runs.front().end - first_blit}, layer->z, layer});
            runs = runs.subspan(1);
            continue;
        }
        const std::span rest = sorted_.subspan(upright);
        const auto count = static_cast<std::uint32_t>(
            std::ranges::upper_bound(rest, rest.front().z, {}, &Upright::z) - rest.begin());
        groups_.push_back({{at, at + count}, rest.front().z, nullptr, upright});
        upright += count;
    }
}

const ElevationSorter::Group* ElevationSorter::group_of(std::uint32_t index) const {
    return &*std::ranges::partition_point(
        groups_, [&](const Group& group) { return group.blits.end <= index; });
}

ElevationSorter::Item ElevationSorter::item_of(std::uint32_t index) const {
    const Group& group = *group_of(index);
    if (group.layer != nullptr) {
        const int bottom = bottom_of_cell(*group.layer, blits_[index], pictures_[index]);
        return {index, group.z, {.bottom = bottom, .z = group.z}};
    }
    Base base = base_of_upright(*world_, sorted_[group.upright_of(index)]);
    for (int* row : {&base.top, &base.bottom}) *row -= *row == no_foot ? 0 : corner_.y;
    return {index, group.z, base};
}

/// Between the upright things of one floor and all that is higher.
void ElevationSorter::turn_pairs_round(const Group& floor) {
    const auto higher = std::ranges::upper_bound(groups_, floor.z, {}, &Group::z);
    if (higher == groups_.end()) return;
    raised_.clear();
    raised_pictures_.clear();
    Rect around_raised;
    pictures_.for_each_in({higher->blits.first, groups_.back().blits.end},
                          pictures_.around(floor.blits), [&](std::uint32_t index) {
                              raised_.push_back(item_of(index));
                              raised_pictures_.push_back(pictures_[index]);
                              around_raised = around_raised.united(pictures_[index]);
                          });
    constexpr int bucket_shift = 5;
    raised_index_.rebuild(raised_pictures_, bucket_shift);

    pictures_.for_each_in(floor.blits, around_raised, [&](std::uint32_t index) {
        std::optional<Item> lower;
        raised_index_.near(pictures_[index], [&](std::uint32_t at) {
            if (!raised_pictures_[at].overlaps(pictures_[index])) return;
            if (!lower) lower = item_of(index);
            if (is_in_front_of(*lower, raised_[at]))
                reversals_.push_back({index, raised_[at].index});
        });
    });
}

void ElevationSorter::append(IndexRange range) {
    new_blits_.insert(new_blits_.end(), blits_.begin() + range.first, blits_.begin() + range.end);
    for (const Group* group = group_of(range.first); range.first < range.end; ++group) {
        const std::uint32_t end = std::min(range.end, group->blits.end);
        if (group->layer == nullptr)
            new_uprights_.insert(new_uprights_.end(),
                                 sorted_.begin() + group->upright_of(range.first),
                                 sorted_.begin() + group->upright_of(end));
        range.first = end;
    }
}

/// Whether the lower item stands wholly south of the raised one, and so is drawn over it.
bool ElevationSorter::is_in_front_of(const Item& lower, const Item& raised) const {
    if (lower.base.top == no_foot || raised.base.bottom == no_foot) return false;
    const int rise = std::max(raised.base.z - lower.z, 0);
    return lower.base.top >= raised.base.bottom + floor_height_ * rise &&
           !is_beneath_floor(lower, raised);
}

/// Whether the raised item's floor, or one between the two, lies over the lower item. A pillar
/// under a deck is south of the deck's far rows, and must not be drawn over them.
bool ElevationSorter::is_beneath_floor(const Item& lower, const Item& raised) const {
    // Scenery is beneath a floor as a whole. What moves is judged only where the two pictures meet,
    // so that no part of it changes sides as it walks out sideways.
    const Upright& thing = sorted_[group_of(lower.index)->upright_of(lower.index)];
    const Rect columns =
        thing.source == Source::scenery
            ? world_->map().scenery[thing.index].box
            : pictures_[lower.index].clipped(pictures_[raised.index]).moved(corner_);
    return std::ranges::any_of(world_->map().layers, [&](const Layer& layer) {
        const int row = corner_.y + lower.base.top - floor_height_ * (layer.z - lower.z);
        return layer.z > lower.z && layer.z <= raised.z &&
               layer.parallax == FixedPoint::pixels({1, 1}) &&
               has_piece_in(world_->content().atlas, layer,
                            {columns.left, row, columns.right, row + 1});
    });
}

}  // namespace lintel
