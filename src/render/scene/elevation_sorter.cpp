#include "render/scene/compose.hpp"
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

Base base_of(const World& world, const Upright& thing) {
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

    world_ = &world;
    sorted_ = sorted;
    corner_ = view.corner();
    floor_height_ = world.rules().floor_height;
    list_items(world, view, runs, sorted, list.blits);
    constexpr int bucket_shift = 5;
    index_.rebuild(pictures_, bucket_shift);
    edges_.clear();
    for (std::uint32_t raised = 0; raised < items_.size(); ++raised) {
        if (items_[raised].z == lowest) continue;
        for_each_overlapping(raised, [&](std::uint32_t other) {
            if (is_in_front_of(other, raised)) add_edge(raised, other);
        });
    }
    if (edges_.empty()) return std::nullopt;

    const std::uint32_t caught = find_order();
    old_blits_.assign(list.blits.begin() + first_blit_, list.blits.end());
    old_uprights_.assign(sorted.begin(), sorted.end());
    list.blits.resize(first_blit_);
    sorted.clear();
    for (const std::uint32_t index : order_) {
        list.blits.push_back(old_blits_[index]);
        if (items_[index].upright != none) sorted.push_back(old_uprights_[items_[index].upright]);
    }
    return caught == none ? std::nullopt : std::optional(old_uprights_[caught]);
}

void ElevationSorter::list_items(const World& world, Rect view, std::span<const LayerRun> runs,
                                 std::span<const Upright> sorted, std::span<const Blit> blits) {
    auto run = runs.begin();
    for (first_blit_ = 0; run != runs.end() && run->first == first_blit_; ++run)
        first_blit_ = run->end;
    items_.clear();
    pictures_.clear();
    std::uint32_t upright = 0;
    for (std::uint32_t at = first_blit_; at < blits.size(); ++at) {
        pictures_.push_back(
            world.content().atlas[blits[at].picture].bounds.moved(blits[at].anchor));
        if (run == runs.end() || at < run->first) {
            if (sorted[upright].is_mark)
                pictures_.back() = picture_rect(world, sorted[upright]).moved(-view.corner());
            Base base = base_of(world, sorted[upright]);
            for (int* row : {&base.top, &base.bottom}) *row -= *row == no_foot ? 0 : view.top;
            items_.push_back({sorted[upright].z, base, upright});
            ++upright;
            continue;
        }
        const Layer& layer = *run->layer;
        items_.push_back(
            {layer.z,
             {.bottom = bottom_of_cell(layer, blits[at], pictures_.back()), .z = layer.z}});
        if (at + 1 == run->end) ++run;
    }
}

/// Whether the lower item stands wholly south of the raised one, and so is drawn over it.
bool ElevationSorter::is_in_front_of(std::uint32_t lower, std::uint32_t raised) const {
    const Item& low = items_[lower];
    const Item& high = items_[raised];
    if (low.z >= high.z || low.base.top == no_foot || high.base.bottom == no_foot) return false;
    return low.base.top >= high.base.bottom + floor_height_ * std::max(high.base.z - low.z, 0) &&
           !is_beneath_floor(lower, raised);
}

/// Whether the raised item's floor, or one between the two, lies over the lower item. A pillar
/// under a deck is south of the deck's far rows, and must not be drawn over them.
bool ElevationSorter::is_beneath_floor(std::uint32_t lower, std::uint32_t raised) const {
    const Item& low = items_[lower];
    // Scenery is beneath a floor as a whole. What moves is judged only where the two pictures meet,
    // so that no part of it changes sides as it walks out sideways.
    const Upright& thing = sorted_[low.upright];
    const Rect columns = thing.source == Source::scenery
                             ? world_->map().scenery[thing.index].box
                             : pictures_[lower].clipped(pictures_[raised]).moved(corner_);
    return std::ranges::any_of(world_->map().layers, [&](const Layer& layer) {
        const int row = corner_.y + low.base.top - floor_height_ * (layer.z - low.z);
        return layer.z > low.z && layer.z <= items_[raised].z &&
               layer.parallax == FixedPoint::pixels({1, 1}) &&
               has_piece_in(world_->content().atlas, layer,
                            {columns.left, row, columns.right, row + 1});
    });
}

void ElevationSorter::add_edge(std::uint32_t from, std::uint32_t to) {
    edges_.push_back({to, items_[from].first_edge});
    items_[from].first_edge = static_cast<std::uint32_t>(edges_.size() - 1);
    ++items_[to].blockers;
}

template <typename Visit>
void ElevationSorter::for_each_overlapping(std::uint32_t index, Visit visit) const {
    index_.near(pictures_[index], [&](std::uint32_t other) {
        if (pictures_[other].overlaps(pictures_[index])) visit(other);
    });
}

// A topological sort.
std::uint32_t ElevationSorter::find_order() {
    order_.clear();
    for (std::uint32_t index = 0; index < items_.size(); ++index) {
        if (items_[index].blockers == 0) {
            release(index);
            continue;
        }
        // Only an item that waits can be overtaken, so only it needs edges to those after it.
        items_[index].is_waiting = true;
        for_each_overlapping(index, [&](std::uint32_t other) {
            if (other > index && !is_in_front_of(index, other)) add_edge(index, other);
        });
    }
    std::uint32_t caught = none;
    for (std::uint32_t index = 0; index < items_.size(); ++index) {
        if (!items_[index].is_waiting) continue;
        if (caught == none) caught = items_[index].upright;
        release(index);
    }
    return caught;
}

void ElevationSorter::release(std::uint32_t index) {
    items_[index].is_waiting = false;
    ready_.assign(1, index);
    while (!ready_.empty()) {
        std::pop_heap(ready_.begin(), ready_.end(), std::greater{});
        order_.push_back(ready_.back());
        ready_.pop_back();
        for (auto at = items_[order_.back()].first_edge; at != none; at = edges_[at].next) {
            Item& next = items_[edges_[at].to];
            if (--next.blockers > 0 || !next.is_waiting) continue;
            next.is_waiting = false;
            ready_.push_back(edges_[at].to);
            std::push_heap(ready_.begin(), ready_.end(), std::greater{});
        }
    }
}

}  // namespace lintel
