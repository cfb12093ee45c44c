#include "check/reachability/puzzle/links.hpp"

namespace lintel::check {

Arrivals find_arrivals(const std::deque<MapModel>& models, Space& space) {
    Arrivals arrivals;
    for (const MapModel& model : models) {
        for (const Door& door : model.map().doors.all()) {
            if (door.to) arrivals[&*door.to] = space.arrive(*door.to);
        }
        for (const ObjectNote& object : model.notes.objects) {
            if (const auto& to = object.declared.sends_to) arrivals[&*to] = space.arrive(*to);
        }
    }
    return arrivals;
}

Linker::Linker(const std::deque<MapModel>& models, const Wires& wires, Space& space,
               const Arrivals& arrivals, Puzzle& puzzle)
    : models_(models), wires_(wires), space_(space), arrivals_(arrivals), puzzle_(puzzle) {
    puzzle.zone_count = static_cast<std::uint32_t>(space.regions().size());
    puzzle.falls.resize(models.size());
}

void Linker::link_passages() {
    using Kind = RegionEdge::Kind;
    const std::vector<Region>& regions = space_.regions();
    const Condition jump = wires_.can(Use::jump);
    const Condition boosted = jump & wires_.can(Use::boost);
    for (const RegionEdge& edge : space_.edges()) {
        const Region& from = regions[edge.from];
        const Region& to = regions[edge.to];
        space_.steps().spend(100);
        if (from.doorway) continue;
        Link link{edge.from, edge.to, {}, Link::Kind::walk, to.map, edge.to};
        if (edge.kind == Kind::hop)
            link = {link.from, link.to, {}, Link::Kind::hop, to.map, edge.ledge};
        note_fall_edge(edge);
        if (edge.kind == Kind::jump && !require(link, jump)) continue;
        if (edge.kind == Kind::boosted_jump && !require(link, boosted)) continue;
        if (edge.over != no_region && !require_entry(link, edge.over, false)) continue;
        if (!require_entry(link, edge.to, !to.doorway)) continue;
        if (to.doorway) {
            // A door takes whoever steps into it, so he gets no further.
            thresholds_[{to.map, *to.doorway}].push_back(std::move(link));
            continue;
        }
        if (from.map != to.map) puzzle_.falls[to.map].entries.push_back(edge.to);
        puzzle_.links.push_back(std::move(link));
    }
}

Ways Linker::link_door(const MapModel& model, std::size_t index, Approaches& approaches) {
    const Door& door = model.map().doors.all()[index];
    const std::uint32_t map = model.world.map_index();
    Ways ways = approaches.to_enter(door);
    for (const Link& step : thresholds_[{map, index}]) {
        Way& way = ways.emplace_back(Way{.zones = {step.from}});
        for (const std::uint32_t id : step.conditions) way.takes = way.takes & conditions_[id];
    }
    const Barrier barrier = wires_.door(model, index);
    for (const Way& way : ways) {
        for (const RegionId from : way.zones) {
            Link link{from, 0, {}, Link::Kind::door, map, static_cast<std::uint32_t>(index)};
            if (require(link, way.takes) && require(link, to_pass(barrier, from)))
                link_to(link, *door.to);
        }
    }
    return ways;
}

void Linker::link_script(const MapModel& model, const ObjectNote& object, const Action& action) {
    const auto index = static_cast<std::uint32_t>(&object - model.notes.objects.data());
    for (const Way& way : action.ways) {
        for (const RegionId from : way.zones) {
            Link link{from, 0, {}, Link::Kind::script, action.map, index};
            if (require(link, way.takes) && require(link, action.when))
                link_to(link, *object.declared.sends_to);
        }
    }
}

void Linker::start_at(RegionId region) {
    puzzle_.start = region;
    const std::uint32_t map = space_.regions()[region].map;
    for (const RegionId next : off_doorway(region)) {
        puzzle_.links.push_back({region, next, {}, Link::Kind::walk, map, next});
        puzzle_.falls[map].entries.push_back(next);
    }
}

const Condition& Linker::to_pass(const Barrier& barrier, RegionId from) {
    const MapModel& model = models_[space_.regions()[from].map];
    for (const std::size_t index : barrier.plates) {
        if (index >= model.things.size() || model.things[index].kind != ActorKind::plate) continue;
        const Actor& plate = model.things[index];
        const auto on_it =
            space_.regions_in(model, plate.z, plate.body().moved(-HeroShape(model).body.centre()));
        if (std::binary_search(on_it.begin(), on_it.end(), from)) return barrier.open_from_plate;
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
    const Legend& legend = space_.legend();
    const Region& region = space_.regions()[into];
    const Tags& here = legend.tags[space_.regions()[link.from].tags];
    Condition footing = region.hazard == Hazard::none ? Condition::always() : Condition::never();
    if (region.hazard == Hazard::swim) footing = wires_.can(Use::swim);
    for (const Tag tag : legend.tags[region.tags]) {
        if (tag.kind == Tag::Kind::platform) footing = footing | legend.platforms[tag.index];
        // What he already overlaps does not hold him.
        if (tag.kind == Tag::Kind::barrier && !std::binary_search(here.begin(), here.end(), tag) &&
            !require(link, to_pass(legend.barriers[tag.index], link.from)))
            return false;
    }
    return !lands || require(link, footing);
}

void Linker::note_fall_edge(const RegionEdge& edge) {
    const Region& to = space_.regions()[edge.to];
    if (to.hazard == Hazard::none || models_[to.map].world.rules().respawn != RespawnRule::entry ||
        (to.hazard == Hazard::swim && wires_.can(Use::swim).is_always()))
        return;
    puzzle_.falls[to.map].fall_edges.push_back(edge.from);
}

std::vector<RegionId> Linker::off_doorway(RegionId region) const {
    std::set<RegionId> seen{region};
    std::vector<RegionId> waiting{region};
    std::vector<RegionId> outside;
    while (!waiting.empty()) {
        const RegionId from = waiting.back();
        waiting.pop_back();
        if (!space_.regions()[from].doorway) {
            if (from == region || space_.regions()[from].hazard != Hazard::fall)
                outside.push_back(from);
            continue;
        }
        for (auto at = space_.edges().lower_bound({from});
             at != space_.edges().end() && at->from == from; ++at) {
            if (!at->needs_jump() && seen.insert(at->to).second) waiting.push_back(at->to);
        }
    }
    return outside.empty() ? std::vector{region} : outside;
}

void Linker::link_to(const Link& link, const Destination& destination) {
    const RegionId arrival = arrivals_.at(&destination);
    if (arrival == no_region) return;
    for (const RegionId to : off_doorway(arrival)) {
        Link whole = link;
        whole.to = to;
        const Region& region = space_.regions()[to];
        // He may well be put down on a pot's place, but he walks off a door only onto open ground.
        const bool is_on_foot = to != arrival || region.hazard != Hazard::none;
        if (is_on_foot && !require_entry(whole, to, true)) continue;
        puzzle_.falls[region.map].entries.push_back(to);
        puzzle_.links.push_back(std::move(whole));
    }
}

}  // namespace lintel::check
