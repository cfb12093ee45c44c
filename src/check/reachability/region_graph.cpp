#include "check/reachability/region_graph.hpp"

#include "check/reachability/abilities.hpp"
#include "check/reachability/crossings.hpp"
#include "core/disjoint_sets.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check {
namespace {

Region region_with(const MapModel& model, const TagTables& tables, std::uint32_t tags) {
    Region region{model.world.map_index(), tags};
    for (const auto [kind, index] : tables.tags[tags]) {
        switch (kind) {
            case Tag::Kind::stairs: region.is_on_stairs = true; break;
            case Tag::Kind::hazard: region.hazard = static_cast<Hazard>(index); break;
            case Tag::Kind::barrier: region.has_barrier = true; break;
            case Tag::Kind::platform: region.has_platform = true; break;
            case Tag::Kind::drop: region.drop = index; break;
            case Tag::Kind::rough: region.is_rough = true; break;
            case Tag::Kind::sweeping: region.is_sweeping = true; break;
            case Tag::Kind::doorway:
                if (region.doorway == nullptr) region.doorway = &model.map().doors.all()[index];
                break;
            case Tag::Kind::one_way:
                region.refuses[static_cast<int>(opposite(all_facings[index]))] = true;
                break;
            default: break;
        }
    }
    if (region.is_on_stairs) {
        region.hazard = Hazard::none;
        region.drop.reset();
    }
    return region;
}

bool allows_step(const Region& from, const Region& to, Facing way) {
    return !from.refuses[static_cast<int>(way)] && !to.refuses[static_cast<int>(way)];
}

}  // namespace

RegionGraph::RegionGraph(const Logic& logic, const Limits& limits)
    : jumps(jumps_of(logic)),
      steps{limits.graph_steps},
      logic_(logic),
      pieces_{limits.graph_pieces} {}

RegionId RegionGraph::arrive(const Destination& destination) {
    const MapModel& model = logic_.models[destination.map];
    const FloorPlan& plan = plan_of(model, destination.z);
    if (plan.pieces.empty()) return no_region;
    Point foot = destination.foot;
    if (region_at(model, destination.z, foot) == no_region) {
        steps.spend(100 * std::ssize(model.things) + 10'000);
        World world = model.world;
        put_hero_at(world, world.player(), destination);
        foot = world.hero().foot();
    }
    RegionId found = no_region;
    // The simulation may put him where the plan says that he does not fit, as in a stuck block.
    for (int miss = 0; found == no_region && miss <= model.world.scaled(64);
         miss += model.world.scaled(2)) {
        plan.for_each_in(Rect::pixel(foot).grown(miss),
                         [&](const Piece& piece) { found = std::min(found, piece.region); });
    }
    while (!unconnected_.empty()) {
        const auto [next, z] = unconnected_.back();
        unconnected_.pop_back();
        connect(*next, z);
    }
    return found;
}

std::vector<RegionId> RegionGraph::regions_in(const MapModel& model, int z, Rect feet) {
    std::vector<RegionId> found;
    for_each_piece_in(model, z, feet, [&](RegionId id, int, Rect) { found.push_back(id); });
    sort_unique(found);
    return found;
}

void RegionGraph::for_each_piece_in(const MapModel& model, int z, Rect feet,
                                    const std::function<void(RegionId, int, Rect)>& visit) {
    steps.spend(100);
    const auto gather = [&](int floor, Rect within, bool only_stairs) {
        const auto plan = plans.find({model.world.map_index(), floor});
        if (plan == plans.end()) return;
        plan->second.for_each_in(within, [&](const Piece& piece) {
            steps.spend(10);
            if (!only_stairs || regions[piece.region].is_on_stairs)
                visit(piece.region, floor, piece.feet.clipped(within));
        });
    };
    gather(z, feet, false);
    const Rect footing = model.hero.footing();
    const Rect around =
        feet.grown(std::max(footing.width(), footing.height()) + model.world.scaled(8));
    model.map().stairs.for_each_in(around, [&](const Stairs& stairs) {
        if (!stairs.joins(z)) return;
        gather(z == stairs.z ? stairs.top_z : stairs.z,
               feet.clipped(anchors_touching(stairs.area, footing)), true);
    });
}

const FloorPlan& RegionGraph::plan_of(const MapModel& model, int z) {
    const auto [entry, is_new] = plans.try_emplace({model.world.map_index(), z});
    if (is_new) {
        entry->second = plan_floor(model, z, logic_, tables, steps, pieces_);
        find_regions(model, entry->second);
        unconnected_.emplace_back(&model, z);
    }
    return entry->second;
}

RegionId RegionGraph::region_at(const MapModel& model, int z, Point foot) {
    steps.spend(30);
    RegionId found = no_region;
    plan_of(model, z).for_each_in(Rect::pixel(foot), [&](const Piece& at) { found = at.region; });
    return found;
}

// Pieces that touch and have the same tags are one region.
void RegionGraph::find_regions(const MapModel& model, FloorPlan& plan) {
    DisjointSets sets;
    for (std::size_t piece = 0; piece < plan.pieces.size(); ++piece) sets.add();
    for (const auto [first, second, way] : plan.adjacencies) {
        if (plan.pieces[first].tags == plan.pieces[second].tags) sets.join(first, second);
    }
    for (std::uint32_t index = 0; index < plan.pieces.size(); ++index) {
        Piece& piece = plan.pieces[index];
        if (sets.root_of(index) == index) {
            piece.region = static_cast<RegionId>(regions.size());
            regions.push_back(region_with(model, tables, piece.tags));
        }
        piece.region = plan.pieces[sets.root_of(index)].region;
        regions[piece.region].bounds = regions[piece.region].bounds.united(piece.feet);
    }
}

void RegionGraph::connect(const MapModel& model, int z) {
    const FloorPlan& plan = plan_of(model, z);
    HazardNeighbours neighbours(model.map().terrain.barriers_on(z) != nullptr ? plan.pieces.size()
                                                                              : 0);
    const auto join = [&](std::uint32_t from, std::uint32_t to, Facing way) {
        const RegionEdge edge{plan.pieces[from].region, plan.pieces[to].region};
        const Region& one = regions[edge.from];
        const Region& other = regions[edge.to];
        if (!allows_step(one, other, way)) return;
        if (!one.is_on_stairs && !other.is_on_stairs) add(edge);
        if (one.hazard != Hazard::none || other.hazard != Hazard::none)
            neighbours[from].push_back(to);
    };
    for (const auto [first, second, way] : plan.adjacencies) {
        join(first, second, way);
        join(second, first, opposite(way));
    }
    for (const Piece& piece : plan.pieces) connect_by_steps(model, z, piece);
    for (std::uint32_t index = 0; index < model.map().ledges.all().size(); ++index) {
        if (model.map().ledges.all()[index].z == z) connect_ledge(model, index);
    }
    // The last start from which each piece was met: with no barrier crossed, and with one.
    std::vector<std::uint32_t> seen(2 * neighbours.size(), no_region);
    for (std::uint32_t start = 0; start < neighbours.size(); ++start) {
        const Region& origin = regions[plan.pieces[start].region];
        if (!neighbours[start].empty() && (origin.hazard == Hazard::none || origin.has_platform))
            jump_from(plan, start, neighbours, seen);
    }
    add_crossings(*this, logic_, model, z, neighbours);
}

// On stairs and at borders, touching is not enough, so the simulation is asked about each step.
void RegionGraph::connect_by_steps(const MapModel& model, int z, const Piece& piece) {
    const bool is_on_stairs = regions[piece.region].is_on_stairs;
    for (const Facing way : all_facings) {
        const Rect beyond = ground_ahead(piece.feet, way, 1);
        if (!is_on_stairs && (model.neighbours.empty() || model.foot_bounds.contains(beyond)))
            continue;
        for_each_pixel(beyond, [&](Point foot) {
            try_step(model, z, foot - step_toward(way), way);
            if (is_on_stairs) try_step(model, z, foot, opposite(way));
        });
    }
}

void RegionGraph::try_step(const MapModel& model, int z, Point foot, Facing way) {
    const RegionId from = region_at(model, z, foot);
    if (from == no_region) return;
    const Map& map = model.map();
    const Point next = foot + step_toward(way);
    const Rect before = model.hero.footing().moved(foot);
    const Rect after = before.moved(step_toward(way));
    const int floor = floor_after_step(map, before, after, z);
    if (!model.hero_fits(before, after, floor)) return;
    if (map.bounds.contains(after.centre())) return add({from, region_at(model, floor, next)}, way);
    for (const std::uint32_t index : model.neighbours) {
        const MapModel& other = logic_.models[index];
        const Point shift = map.origin - other.map().origin;
        if (!other.map().bounds.contains(after.centre() + shift)) continue;
        const int there = footing_at(map, after, floor, after.centre()).z;
        if (there == z) jump_border(model, z, foot, other, way);
        return add({from, region_at(other, there, next + shift)}, way);
    }
}

void RegionGraph::connect_ledge(const MapModel& model, std::uint32_t index) {
    const Ledge& ledge = model.map().ledges.all()[index];
    const Rect footing = model.hero.footing();
    const Rect top = ground_ahead(anchors_touching(ledge.area, footing), opposite(ledge.facing), 1);
    for_each_pixel(top, [&](Point foot) {
        const RegionId from = region_at(model, ledge.z, foot);
        if (from == no_region) return;
        steps.spend(500);
        const auto landing =
            plan_hop(model.world, placed_at(model.hero, foot, ledge.z), ledge.facing);
        if (!landing) return;
        // A shut gate would cut the hop short, so he is put on the first firm ground.
        RegionId to = no_region;
        for (int distance = -gap_between(ledge.area, footing.moved(foot), ledge.facing);
             distance <= landing->pixels; ++distance) {
            to = region_at(model, landing->z, foot + step_toward(ledge.facing) * distance);
            if (to != no_region && regions[to].hazard == Hazard::none) break;
        }
        const Rect flight = footing.moved(foot).united(
            footing.moved(foot + step_toward(ledge.facing) * landing->pixels));
        const bool is_over_gap = has_hazard(model.map(), flight, landing->z);
        const RegionId end =
            region_at(model, landing->z, foot + step_toward(ledge.facing) * landing->pixels);
        const bool lands_well = end == no_region || regions[end].hazard == Hazard::none;
        add({from, to, RegionEdge::Kind::hop, index, no_region, lands_well});
        if (!lands_well || is_over_gap)
            add({from, end, RegionEdge::Kind::hop, index, no_region, true});
    });
}

std::optional<RegionEdge> RegionGraph::crossing(int distance, Hazard last) const {
    const int extra = last == Hazard::fall || last == Hazard::none ? jumps.scramble_pixels : 0;
    // A diagonal step passes between two corners unharmed.
    if (distance <= std::max(extra, 1)) return RegionEdge{.kind = RegionEdge::Kind::scramble};
    for (std::uint32_t index = 0; index < jumps.all.size(); ++index) {
        if (distance <= jumps.all[index].pixels + extra)
            return RegionEdge{.kind = RegionEdge::Kind::jump, .index = index};
    }
    return std::nullopt;
}

// Only straight across.
void RegionGraph::jump_border(const MapModel& model, int z, Point foot, const MapModel& other,
                              Facing way) {
    int distance = 1;
    Hazard last = Hazard::none;
    const auto firm_ground = [&](const MapModel& in, Point at, Facing toward) {
        for (;; at = at + step_toward(toward), ++distance) {
            const RegionId id = region_at(in, z, at);
            if (id == no_region || regions[id].hazard == Hazard::none) return id;
            if (!crossing(distance, Hazard::fall)) return no_region;
            if (last == Hazard::none || toward == way) last = regions[id].hazard;
        }
    };
    const Point beyond = foot + step_toward(way) + model.map().origin - other.map().origin;
    const RegionId from = firm_ground(model, foot, opposite(way));
    const RegionId to = from == no_region ? no_region : firm_ground(other, beyond, way);
    const auto edge = crossing(distance, last);
    if (distance > 1 && edge) add({from, to, edge->kind, edge->index}, way);
}

bool RegionGraph::is_plain_jump(const FloorPlan& plan, const Piece& from, const Piece& to) {
    const auto is_simple = [&](const Piece& piece) {
        const Region& region = regions[piece.region];
        return !region.is_on_stairs && !region.is_rough && region.doorway == nullptr &&
               region.refuses == std::array<bool, 4>{};
    };
    const Point end = to.feet.nearest_to(from.feet.centre());
    const Point start = from.feet.nearest_to(end);
    if ((start.x != end.x && start.y != end.y) || regions[from.region].hazard != Hazard::none ||
        steps_between(from.feet, to.feet) > jumps.plain_pixels || !is_simple(from))
        return false;
    const Facing way = facing_toward(end - start);
    for (Point at = start + step_toward(way); !to.feet.contains(at);) {
        steps.spend(30);
        const Piece* over = nullptr;
        plan.for_each_in(Rect::pixel(at), [&](const Piece& piece) { over = &piece; });
        if (over == nullptr || !is_simple(*over) || regions[over->region].has_barrier) return false;
        at = at + step_toward(way) * -gap_between(over->feet, Rect::pixel(at), way);
    }
    return is_simple(to);
}

// Floods the hazards around a piece, since a jump is taken to bend as it likes.
void RegionGraph::jump_from(const FloorPlan& plan, std::uint32_t start,
                            const HazardNeighbours& neighbours, std::vector<std::uint32_t>& seen) {
    const Piece& source = plan.pieces[start];
    std::vector<std::pair<std::uint32_t, RegionId>> waiting{{start, no_region}};
    while (!waiting.empty()) {
        const auto [piece, over] = waiting.back();
        waiting.pop_back();
        steps.spend(4 * std::ssize(neighbours[piece]));
        const Hazard last = regions[plan.pieces[piece].region].hazard;
        for (const std::uint32_t next : neighbours[piece]) {
            const Piece& ahead = plan.pieces[next];
            const auto edge = crossing(steps_between(source.feet, ahead.feet), last);
            if (!edge) continue;
            const Region& region = regions[ahead.region];
            const bool can_land = region.hazard == Hazard::none || region.hazard == Hazard::swim;
            if (piece != start && (can_land || region.has_platform || region.drop))
                add({source.region, ahead.region, edge->kind, edge->index, over,
                     is_plain_jump(plan, source, ahead)});
            const RegionId crossed = over == no_region && region.has_barrier ? ahead.region : over;
            std::uint32_t& seen_from = seen[2 * next + (crossed == no_region ? 0 : 1)];
            if (region.hazard != Hazard::none && std::exchange(seen_from, start) != start)
                waiting.emplace_back(next, crossed);
        }
    }
}

void RegionGraph::add(const RegionEdge& edge, std::optional<Facing> way) {
    if (edge.to == no_region || edge.to == edge.from) return;
    if (way && !allows_step(regions[edge.from], regions[edge.to], *way)) return;
    steps.spend(30);
    if (edges.insert(edge).second) pieces_.spend(2);
}

}  // namespace lintel::check
