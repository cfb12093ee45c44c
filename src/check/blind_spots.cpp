#include "check/blind_spots.hpp"

#include "check/reachability/abilities.hpp"
#include "check/reachability/hook_lines.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check {
namespace {

/// Whether he can lose an item, or never holds it, without opening any lock.
bool is_used_up(const Content& content, ItemId key) {
    if (key == ItemId::none) return false;
    const Item& item = content.item(key);
    return item.heals > 0 || item.adds_health > 0 ||
           std::ranges::count(content.items, key, &Item::ammo) > 0;
}

/// Whether he might touch or strike an object from the air above a hazard.
bool is_by_a_gap(const Logic& logic, const MapModel& model, const ObjectNote& object) {
    if (object.kind != ObjectKind::actor)
        return !object.declared.empty() && object.kind != ObjectKind::room &&
               has_hazard(model.map(), object.area, object.z);
    const Actor& thing = model.things[object.index];
    if (kind_logic[thing.kind].on_strike == nullptr || !logic.matters(model, thing) ||
        (thing.kind == ActorKind::pot && !model.properties(thing).cuts))
        return false;
    const Rect feet = anchors_touching(
        thing.body(), logic.can(Use::sword).is_never() ? model.hero.body() : reach_of_blade(model));
    return has_hazard(model.map(), feet.moved(model.hero.sole()), thing.z);
}

/// What the survey does not follow, of all that a dash or a pull can do.
void add_blind_spots_of_kit(const Logic& logic, const MapModel& model,
                            std::set<Assumption>& found) {
    const bool can_hook = !logic.can(Use::hookshot).is_never();
    if (!can_hook && logic.can(Use::dash).is_never()) return;
    for (const Actor& thing : model.things) {
        const ActorProperties& properties = model.properties(thing);
        if (can_hook && !model.map().terrain.barriers.empty() && holds_a_hook(thing) &&
            may_hold_elsewhere(logic, model, thing))
            found.insert(about(Doubt::moved_anchor, model, thing));
        // He may outrun the gate that it holds open.
        if (thing.kind == ActorKind::plate && !properties.stays_on &&
            logic.is_wired(properties.flag))
            found.insert(about(Doubt::race, model, thing));
    }
}

/// Whether it matters where a shield knocks an enemy: out of the way, onto a plate or into a hole.
bool may_be_bumped(const Logic& logic, const MapModel& model, const Actor& thing) {
    if (thing.kind != ActorKind::enemy || !is_harmful(model, thing)) return false;
    const auto waits_for_it = [&](const Room& room) {
        return room.cleared != FlagId::none && std::ranges::binary_search(room.enemies, thing.id);
    };
    return thing.solid || !model.plates.empty() ||
           (!model.map().terrain.barriers.empty() &&
            (logic.matters(model, thing) ||
             std::ranges::any_of(model.map().rooms.all(), waits_for_it)));
}

}  // namespace

std::vector<Assumption> blind_spots_of_survey(const Logic& logic, const RegionGraph& graph,
                                              const Destination& start) {
    std::vector<Destination> arrivals = graph.tables.drops;
    arrivals.push_back(start);
    for (const Map& map : logic.content.maps) {
        for (const Door& door : map.doors.all()) {
            if (door.to) arrivals.push_back(*door.to);
        }
    }
    std::set<Assumption> found;
    for (const Destination& at : arrivals) {
        const MapModel& model = logic.models[at.map];
        const Rect body = model.hero.body().moved(at.foot);
        const auto plan = graph.plans.find({at.map, at.z});
        bool is_on_a_barrier = false;
        if (plan != graph.plans.end())
            plan->second.for_each_in(Rect::pixel(at.foot), [&](const Piece& piece) {
                is_on_a_barrier |= graph.regions[piece.region].has_barrier;
            });
        if (!is_on_a_barrier) continue;
        for (const Actor& thing : model.things) {
            if ((thing.solid || thing.kind == ActorKind::gate) && thing.z == at.z &&
                thing.body().overlaps(body))
                found.insert(about(Doubt::arrival, model, thing));
        }
    }
    for (const MapModel& model : logic.models) add_blind_spots_of_kit(logic, model, found);
    return {found.begin(), found.end()};
}

std::vector<Assumption> blind_spots_of_both(const Logic& logic, Verdict verdict) {
    const bool can_jump = !logic.can(Use::jump).is_never();
    std::vector<Assumption> found;
    for (const MapModel& model : logic.models) {
        for (const ObjectNote& object : model.notes.objects) {
            const ItemId key =
                object.kind == ObjectKind::actor  ? model.properties(model.things[object.index]).key
                : object.kind == ObjectKind::door ? model.map().doors.all()[object.index].key
                                                  : ItemId::none;
            if (verdict != Verdict::unwinnable && is_used_up(logic.content, key))
                found.push_back(about(Doubt::used_key, model, &object));
            if (verdict != Verdict::winnable && can_jump && is_by_a_gap(logic, model, object))
                found.push_back(about(Doubt::midair, model, &object));
        }
        if (logic.can(Use::shield).is_never()) continue;
        for (const Actor& thing : model.things) {
            if (may_be_bumped(logic, model, thing))
                found.push_back(about(Doubt::bump, model, thing));
        }
    }
    return found;
}

}  // namespace lintel::check
