#include "check/reachability/risks.hpp"

namespace lintel::check {
namespace {

std::optional<Doubt> risk_of(const Logic& logic, const MapModel& model, std::size_t index) {
    const Actor& thing = model.things[index];
    const ActorProperties& properties = model.properties(thing);
    if (thing.kind == ActorKind::gate) {
        const bool shuts = !properties.is_passable && logic.shuts_unasked(properties);
        return shuts ? std::optional(Doubt::shuts) : std::nullopt;
    }
    // What a script makes it do is for the map's declarations to say.
    const bool comes_later =
        !properties.inputs.flags.empty() || (thing.roams() && properties.script.empty());
    if (thing.solid && comes_later && !model.gives_way[index]) return Doubt::blocks_way;
    if (std::ranges::any_of(properties.loot, [&](Loot at) { return logic.may_overflow(at.item); }))
        return Doubt::spare_key;
    if (can_be_pushed(logic, model, thing)) return Doubt::block_strands;
    if (thing.kind == ActorKind::plate && !properties.stays_on && logic.is_wired(properties.flag))
        return Doubt::plate_strands;
    return std::nullopt;
}

}  // namespace

void add_risks(const Logic& logic, AccessFinder& finder, Puzzle& puzzle) {
    const MapModel& model = finder.model;
    const auto add = [&](const Assumption& risk, Accesses accesses) {
        puzzle.actions.push_back({.map = risk.map,
                                  .accesses = std::move(accesses),
                                  .is_automatic = true,
                                  .risk = logic.assumptions.id_of(risk)});
    };
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        const Actor& thing = model.things[index];
        const auto risk = risk_of(logic, model, index);
        if (!risk) continue;
        const Assumption assumption = about(*risk, model, thing);
        if (*risk == Doubt::spare_key || *risk == Doubt::plate_strands) {
            add(assumption, finder.to_use(thing));
        } else {
            const Rect range = thing.roams() ? model.map().bounds : thing.body().grown(1);
            add(assumption, finder.to_touch(range, thing.z));
        }
    }
    for (const ObjectNote& object : model.notes.objects) {
        if (object.kind != ObjectKind::door) continue;
        const Door& door = model.map().doors.all()[object.index];
        if (logic.is_exit_of_trap(door.inputs))
            add(about(Doubt::shuts, model, &object), finder.to_enter(door));
    }
    const bool is_first = model.world.map_index() == logic.content.start_map;
    if (is_first && logic.content.rules.walls == WallRule::probes)
        add(about(Doubt::probes, model), {{.is_anywhere = true}});
}

}  // namespace lintel::check
