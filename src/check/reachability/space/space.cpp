#include "check/reachability/space/space.hpp"

#include <numeric>
#include "sim/collision/footing.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/player/states.hpp"

namespace lintel::check {
namespace {

Region region_with(const Tags& tags) {
    Region region;
    for (const Tag tag : tags) {
        switch (tag.kind) {
            case Tag::Kind::stairs: region.is_on_stairs = true; break;
            case Tag::Kind::hazard: region.hazard = static_cast<Hazard>(tag.index); break;
            case Tag::Kind::barrier: region.has_barrier = true; break;
            case Tag::Kind::platform: region.has_platform = true; break;
            case Tag::Kind::doorway: region.doorway = region.doorway.value_or(tag.index); break;
            case Tag::Kind::one_way:
                region.refuses |= static_cast<std::uint8_t>(
                    1U << static_cast<unsigned>(opposite(static_cast<Facing>(tag.index))));
                break;
            default: break;
        }
    }
    if (region.is_on_stairs) region.hazard = Hazard::none;
    return region;
}

template <typename Visit>
void for_each_pixel(Rect rect, Visit visit) {
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) visit(Point{x, y});
    }
}

}  // namespace

Space::Space(const std::deque<MapModel>& models, const Wires& wires, const Limits& limits)
    : models_(models),
      wires_(wires),
      leaps_(models.front().world.content()),
      steps_(limits.survey_steps),
      pieces_(limits.survey_pieces) {}

RegionId Space::arrive(const Destination& destination) {
    const MapModel& model = models_[destination.map];
    Point foot = destination.foot;
    if (plan_of(model, destination.z).pieces.empty()) return no_region;
    if (region_at(model, destination.z, foot) == no_region) {
        steps_.spend(100 * std::ssize(model.things) + 10'000);
        World world = model.world;
        put_hero_at(world, world.player(), destination);
        foot = world.hero().foot();
    }
    RegionId found = no_region;
    // The engine lets him stand in a few places where he is never taken to, as in a stuck block.
    for (int miss = 0; found == no_region && miss <= 64; miss += 2) {
        plan_of(model, destination.z).for_each_in(Rect::pixel(foot).grown(miss), [&](auto& piece) {
            found = std::min(found, piece.region);
        });
    }
    while (!unconnected_.empty()) {
        const auto [next, z] = unconnected_.back();
        unconnected_.pop_back();
        connect(*next, z);
    }
    return found;
}

std::vector<RegionId> Space::regions_in(const MapModel& model, int z, Rect feet) {
    std::vector<RegionId> found;
    const auto gather = [&](int floor, Rect within, bool only_stairs) {
        const auto plan = plans_.find({model.world.map_index(), floor});
        if (plan == plans_.end()) return;
        plan->second.for_each_in(within, [&](const Piece& piece) {
            if (!only_stairs || regions_[piece.region].is_on_stairs) found.push_back(piece.region);
        });
    };
    gather(z, feet, false);
    const Rect footing = HeroShape(model).footing;
    const Rect around = feet.grown(std::max(footing.width(), footing.height()) + 8);
    model.map().stairs.for_each_in(around, [&](const Stairs& stairs) {
        if (!stairs.joins(z)) return;
        gather(z == stairs.z ? stairs.top_z : stairs.z,
               feet.clipped(anchors_touching(stairs.area, footing)), true);
    });
    steps_.spend(100 + 10 * std::ssize(found));
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

const FloorPlan& Space::plan_of(const MapModel& model, int z) {
    const auto [entry, is_new] = plans_.try_emplace({model.world.map_index(), z});
    if (is_new) {
        const HeroShape build(model);
        entry->second = plan_floor(
            model.map().floors[z], build.footing, build.domain_in(model.map()),
            marks_of_floor(model, z, wires_, legend_, steps_), legend_.tags, steps_, pieces_);
        find_regions(model, entry->second);
        unconnected_.emplace_back(&model, z);
    }
    return entry->second;
}

RegionId Space::region_at(const MapModel& model, int z, Point foot) {
    steps_.spend(30);
    const Piece* piece = plan_of(model, z).at(foot);
    return piece != nullptr ? piece->region : no_region;
}

void Space::find_regions(const MapModel& model, FloorPlan& plan) {
    std::vector<std::uint32_t> leader(plan.pieces.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leader_of = [&](std::uint32_t piece) {
        while (leader[piece] != piece) piece = leader[piece] = leader[leader[piece]];
        return piece;
    };
    for (const Joint& joint : plan.joints) {
        if (plan.pieces[joint.first].tags != plan.pieces[joint.second].tags) continue;
        const std::uint32_t one = leader_of(joint.first);
        const std::uint32_t other = leader_of(joint.second);
        leader[std::max(one, other)] = std::min(one, other);
    }
    for (std::uint32_t index = 0; index < plan.pieces.size(); ++index) {
        Piece& piece = plan.pieces[index];
        if (leader_of(index) == index) {
            piece.region = static_cast<RegionId>(regions_.size());
            Region& region = regions_.emplace_back(region_with(legend_.tags[piece.tags]));
            region.map = model.world.map_index();
            region.tags = piece.tags;
        }
        piece.region = plan.pieces[leader_of(index)].region;
        regions_[piece.region].bounds = regions_[piece.region].bounds.united(piece.feet);
    }
}

void Space::connect(const MapModel& model, int z) {
    const FloorPlan& plan = plan_of(model, z);
    for (const Joint& joint : plan.joints) {
        const RegionId one = plan.pieces[joint.first].region;
        const RegionId other = plan.pieces[joint.second].region;
        if (regions_[one].is_on_stairs || regions_[other].is_on_stairs) continue;
        add({one, other}, joint.way);
        add({other, one}, opposite(joint.way));
    }
    for (const Piece& piece : plan.pieces) connect_by_steps(model, z, piece);
    for (std::uint32_t index = 0; index < model.map().ledges.all().size(); ++index) {
        if (model.map().ledges.all()[index].z == z) connect_ledge(model, index);
    }
    if (model.map().terrain.barriers_on(z) != nullptr)
        leaps_.find(plan, regions_, steps_, [&](auto leap) { add(leap); });
}

// On stairs and at borders, touching is not enough, so the engine is asked about each step.
void Space::connect_by_steps(const MapModel& model, int z, const Piece& piece) {
    const bool is_on_stairs = regions_[piece.region].is_on_stairs;
    const Rect domain = HeroShape(model).domain_in(model.map());
    for (const Facing way : all_facings) {
        const Rect beyond = ground_ahead(piece.feet, way, 1);
        if (!is_on_stairs && (model.neighbours.empty() || domain.contains(beyond))) continue;
        for_each_pixel(beyond, [&](Point foot) {
            try_step(model, z, foot - step_toward(way), way);
            if (is_on_stairs) try_step(model, z, foot, opposite(way));
        });
    }
}

void Space::try_step(const MapModel& model, int z, Point foot, Facing way) {
    const RegionId from = region_at(model, z, foot);
    if (from == no_region) return;
    const Map& map = model.map();
    const Point next = foot + step_toward(way);
    const Rect before = HeroShape(model).footing.moved(foot);
    const Rect after = before.moved(step_toward(way));
    const int floor = floor_after_step(map, before, after, z);
    const auto is_open = [&](Rect piece, int at) { return is_open_around(model, piece, at); };
    if (!can_stand(map, before, after, floor, is_open)) return;
    if (map.bounds.contains(after.centre())) return add({from, region_at(model, floor, next)}, way);
    for (const std::uint32_t index : model.neighbours) {
        const MapModel& other = models_[index];
        const Point shift = map.origin - other.map().origin;
        if (!other.map().bounds.contains(after.centre() + shift)) continue;
        const int there = footing_at(map, after, floor, after.centre()).z;
        if (there == z) leap_border(model, z, foot, other, way);
        return add({from, region_at(other, there, next + shift), RegionEdge::Kind::border}, way);
    }
}

// Only straight across.
void Space::leap_border(const MapModel& model, int z, Point foot, const MapModel& other,
                        Facing way) {
    int distance = 1;
    Hazard last = Hazard::none;
    const auto firm_ground = [&](const MapModel& in, Point at, Facing toward) {
        for (;; at = at + step_toward(toward), ++distance) {
            const RegionId id = region_at(in, z, at);
            if (id == no_region || regions_[id].hazard == Hazard::none) return id;
            if (!leaps_.least_for(distance, Hazard::fall)) return no_region;
            if (last == Hazard::none || toward == way) last = regions_[id].hazard;
        }
    };
    const Point beyond = foot + step_toward(way) + model.map().origin - other.map().origin;
    const RegionId from = firm_ground(model, foot, opposite(way));
    const RegionId to = from == no_region ? no_region : firm_ground(other, beyond, way);
    const auto kind = leaps_.least_for(distance, last);
    if (distance > 1 && kind) add({from, to, *kind}, way);
}

void Space::connect_ledge(const MapModel& model, std::uint32_t index) {
    const Ledge& ledge = model.map().ledges.all()[index];
    const Rect footing = HeroShape(model).footing;
    const Point step = step_toward(ledge.facing);
    const Rect brink =
        ground_ahead(anchors_touching(ledge.area, footing), opposite(ledge.facing), 1);
    for_each_pixel(brink, [&](Point foot) {
        const RegionId from = region_at(model, ledge.z, foot);
        if (from == no_region) return;
        steps_.spend(500);
        const auto landing = plan_hop(model.world, model.hero_at(foot, ledge.z), ledge.facing);
        if (!landing) return;
        // A shut gate would cut the hop short, so he is put on the first firm ground.
        RegionId to = no_region;
        for (int distance = -gap_between(ledge.area, footing.moved(foot), ledge.facing);
             distance <= landing->distance; ++distance) {
            to = region_at(model, landing->z, foot + step * distance);
            if (to != no_region && regions_[to].hazard == Hazard::none) break;
        }
        add({from, to, RegionEdge::Kind::hop, index});
    });
}

void Space::add(const RegionEdge& edge, std::optional<Facing> way) {
    if (edge.to == no_region || edge.to == edge.from) return;
    const unsigned refused = regions_[edge.from].refuses | regions_[edge.to].refuses;
    if (way && (refused >> static_cast<unsigned>(*way) & 1U) != 0) return;
    steps_.spend(30);
    if (edges_.insert(edge).second) pieces_.spend(2);
}

}  // namespace lintel::check
