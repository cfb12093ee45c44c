#include "check/reachability/linker.hpp"

#include "check/reachability/abilities.hpp"

namespace lintel::check {

Linker::Linker(const Logic& logic, RegionGraph& graph, Puzzle& puzzle)
    : logic_(logic), graph_(graph), regions_(graph.regions), puzzle_(puzzle) {
    for (const MapModel& model : logic.models) {
        for (const Door& door : model.map().doors.all()) {
            if (door.to) arrivals_[&*door.to] = graph.arrive(*door.to);
        }
        for (const ObjectNote& object : model.notes.objects) {
            if (const auto& to = object.declared.sends_to) arrivals_[&*to] = graph.arrive(*to);
        }
        knockback_.push_back(can_be_knocked(logic, model) & logic.luck(Doubt::knockback, model));
    }
    // Each floor that he lands on may add drops of its own.
    while (landings_.size() < graph.tables.drops.size()) {
        const Destination landing = graph.tables.drops[landings_.size()];
        landings_.push_back(graph.arrive(landing));
    }
    puzzle.zone_count = static_cast<std::uint32_t>(regions_.size());
    for (RegionId id = 0; id < regions_.size(); ++id) {
        if (regions_[id].hazard == Hazard::none) puzzle.firm_ground.push_back(id);
    }
    puzzle.falls.resize(logic.models.size());
    for (const RegionEdge& edge : graph.edges) link_edge(edge);
    const std::uint32_t map = regions_[puzzle.start].map;
    for (const RegionId next : off_doorway(puzzle.start))
        add_entry({puzzle.start, next, {}, Link::Kind::walk, map, next});
    for (const MapModel& model : logic.models) doubt_falls(model);
}

void Linker::add_steps_into(const Door& door, Accesses& accesses) {
    for (const Link& step : steps_into_[&door]) {
        Access& access = accesses.emplace_back(Access{.zones = {step.from}});
        for (const std::uint32_t id : step.conditions) access.needs &= conditions_[id];
    }
}

void Linker::teleport(const MapModel& model, const ObjectNote& object, const Accesses& accesses,
                      const Barrier& barrier, const Destination& destination) {
    const auto index = static_cast<std::uint32_t>(&object - model.notes.objects.data());
    const RegionId arrival = arrivals_.at(&destination);
    if (arrival == no_region) return;
    const std::vector<RegionId> ends = off_doorway(arrival);
    for (const Access& access : accesses) {
        for (const RegionId from : access.zones) {
            Link link{from, 0, {}, Link::Kind::teleport, model.world.map_index(), index};
            if (!require(link, access.needs) || !require(link, to_pass(barrier, from))) continue;
            for (const RegionId to : ends) add_arrival(link, to, to != arrival);
        }
    }
}

void Linker::link_edge(const RegionEdge& edge) {
    const Region& from = regions_[edge.from];
    const Region& to = regions_[edge.to];
    graph_.steps.spend(100);
    if (from.doorway != nullptr ||
        (edge.kind == RegionEdge::Kind::hop && logic_.can(Verb::hop).is_never()))
        return;
    if (to.hazard != Hazard::none && !to.drop && edge.kind != RegionEdge::Kind::crossing &&
        logic_.content.rules.respawn == RespawnRule::entry &&
        !can_stand_on(logic_, to.hazard).is_always())
        puzzle_.falls[to.map].edges.push_back(edge.from);
    Link link{edge.from, edge.to, {}, Link::Kind::walk, to.map, edge.to};
    if (edge.kind == RegionEdge::Kind::hop)
        link = {edge.from, edge.to, {}, Link::Kind::hop, to.map, edge.index};
    if (!require(link, to_cross(edge))) return;
    if ((to.is_rough || from.is_sweeping) &&
        !require(link, logic_.luck(Doubt::rough_ground, logic_.models[to.map])))
        return;
    if (edge.over != no_region && !require_entry(link, edge.over, false)) return;
    if (to.drop) link_drop(link, edge.to);
    if (!require_entry(link, edge.to, to.doorway == nullptr)) return;
    // A door takes whoever steps into it, so he gets no further.
    if (to.doorway != nullptr) return steps_into_[to.doorway].push_back(std::move(link));
    if (from.map != to.map) return add_entry(std::move(link));
    puzzle_.links.push_back(std::move(link));
}

void Linker::link_drop(Link link, RegionId hole) {
    if (!require_entry(link, hole, false)) return;
    RegionId landing = hole;
    // He may land in another hole, and shafts may form a loop.
    for (int falls = 0; landing != no_region && regions_[landing].drop; ++falls) {
        if (falls > highest_z - lowest_z) return;
        landing = landings_[*regions_[landing].drop];
    }
    if (landing == no_region) return;
    link.index = hole;
    if (regions_[landing].map != regions_[hole].map) {
        link.kind = Link::Kind::shaft;
        for (const RegionId to : off_doorway(landing)) add_arrival(link, to, to != landing);
        return;
    }
    link.kind = Link::Kind::drop;
    link.to = landing;
    if (require(link, can_stand_on(logic_, regions_[landing].hazard)))
        puzzle_.links.push_back(std::move(link));
}

// The solver knows where a fall puts him only if he can have come in at just one place.
void Linker::doubt_falls(const MapModel& model) {
    Falls& falls = puzzle_.falls[model.world.map_index()];
    const auto is_gate = [](const Actor& at) { return at.kind == ActorKind::gate; };
    const bool is_known = !model.can_be_left && model.map().doors.empty() &&
                          model.map().camera == CameraMode::follow &&
                          std::ranges::none_of(model.things, is_gate);
    if (is_known || falls.edges.empty() || !logic_.has_one_way_routes(model)) return;
    falls.needs = logic_.luck(Doubt::respawn, model);
    sort_unique(falls.edges);
    // From the start, he can get to wherever he has been.
    for (const RegionId edge : falls.edges) {
        Link back{edge, puzzle_.start, {}, Link::Kind::shaft, model.world.map_index(), edge};
        require(back, logic_.luck(Doubt::fall_back, model));
        puzzle_.links.push_back(std::move(back));
    }
}

Condition Linker::to_cross(const RegionEdge& edge) {
    if (edge.kind == RegionEdge::Kind::walk) return Condition::always();
    if (edge.kind == RegionEdge::Kind::crossing) return graph_.crossings[edge.index];
    const std::uint32_t map = regions_[edge.from].map;
    Condition goes_well = logic_.luck(Doubt::jump, logic_.models[map]);
    if (edge.kind == RegionEdge::Kind::hop)
        return logic_.can(Verb::hop) & (edge.is_plain ? Condition::always() : goes_well);
    Condition crosses = edge.is_plain ? logic_.can(Use::jump) : Condition::never();
    if (edge.kind == RegionEdge::Kind::scramble) return crosses | goes_well;
    for (const Jumps::Jump& jump : std::span(graph_.jumps.all).subspan(edge.index))
        crosses |= jump.is_knockback ? knockback_[map] : jump.needs & goes_well;
    return crosses;
}

// He may be put down on a pot's place, but he walks off a door only onto open ground.
void Linker::add_arrival(Link link, RegionId to, bool walks) {
    link.to = to;
    const bool needs_test = walks || regions_[to].hazard != Hazard::none;
    if (!needs_test || require_entry(link, to, true)) add_entry(std::move(link));
}

void Linker::add_entry(Link link) {
    puzzle_.falls[regions_[link.to].map].entries.push_back(link.to);
    puzzle_.links.push_back(std::move(link));
}

const Condition& Linker::to_pass(const Barrier& barrier, RegionId from) {
    const MapModel& model = logic_.models[regions_[from].map];
    for (const Actor* plate : barrier.plates) {
        if (!std::ranges::binary_search(model.plates, plate)) continue;  // It is in another map.
        const Rect feet = plate->body().moved(-model.hero.body().centre());
        if (std::ranges::binary_search(graph_.regions_in(model, plate->z, feet), from))
            return barrier.open_from_plate;
    }
    return barrier.open;
}

bool Linker::require(Link& link, const Condition& condition) {
    if (condition.is_never()) return false;
    if (condition.is_always()) return true;
    link.conditions.push_back(conditions_.id_of(condition));
    if (conditions_.size() > puzzle_.conditions.size()) puzzle_.conditions.push_back(condition);
    return true;
}

bool Linker::require_entry(Link& link, RegionId into, bool lands) {
    const TagTables& tables = graph_.tables;
    const Tags& here = tables.tags[regions_[link.from].tags];
    Condition footing = can_stand_on(logic_, regions_[into].hazard);
    for (const Tag tag : tables.tags[regions_[into].tags]) {
        if (tag.kind == Tag::Kind::platform) footing |= tables.platforms[tag.index];
        // What he already overlaps does not hold him.
        if (tag.kind == Tag::Kind::barrier && !std::ranges::binary_search(here, tag) &&
            !require(link, to_pass(tables.barriers[tag.index], link.from)))
            return false;
    }
    return !lands || require(link, footing);
}

std::vector<RegionId> Linker::off_doorway(RegionId arrival) const {
    std::set<RegionId> seen{arrival};
    std::vector<RegionId> waiting{arrival};
    std::vector<RegionId> outside;
    while (!waiting.empty()) {
        const RegionId from = waiting.back();
        waiting.pop_back();
        if (regions_[from].doorway != nullptr) {
            graph_.for_each_edge_from(from, [&](const RegionEdge& edge) {
                if (edge.kind != RegionEdge::Kind::jump &&
                    edge.kind != RegionEdge::Kind::crossing && seen.insert(edge.to).second)
                    waiting.push_back(edge.to);
            });
        } else if (regions_[from].hazard != Hazard::fall) {
            outside.push_back(from);
        }
    }
    return outside.empty() ? std::vector{arrival} : outside;
}

}  // namespace lintel::check
