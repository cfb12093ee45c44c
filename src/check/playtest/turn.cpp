#include "check/playtest/turn.hpp"

#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check::playing {

Assumption race_in(const World& world, const MapModel& model) {
    std::optional<std::pair<std::int64_t, const ObjectNote*>> nearest;
    for_each_thing(world, [&](ActorIndex, const Actor& bomb) {
        if (!is_held_bomb(bomb)) return;
        for_each_thing(world, [&](ActorIndex index, const Actor& thing) {
            const std::int64_t distance = squared_distance(thing.foot(), bomb.foot());
            if (world.actors.properties(index).flag != FlagId::none &&
                (!nearest || distance < nearest->first))
                nearest = {distance, model.note_of(thing)};
        });
    });
    return about(Doubt::race, model, nearest ? nearest->second : nullptr);
}

Puppet Turn::puppet_at(Stance stance, Facing way) const {
    Puppet moved = puppet();
    moved.stand_at(stance, way);
    return moved;
}

Deed Turn::deed(Deed::Kind kind, std::string_view verb, const Actor& thing) const {
    const ObjectNote* note = model.note_of(thing);
    const std::string title = note != nullptr ? note->title : "the " + world.actors.name_of(thing);
    return {.kind = kind, .words = std::string(verb) + ' ' + title, .object = note};
}

const World& Turn::finish(Puppet& puppet, Deed deed, std::optional<Assumption> doubt) {
    if (!puppet.settle()) open_end = about(Doubt::rough_ground, model);
    if (!doubt && held_fuse(puppet.world) == 0) doubt = race_in(puppet.world, model);
    deed.map = world.map_index();
    deed.place = puppet.world.hero().foot();
    outcomes.push_back({std::move(puppet.world), std::move(deed), doubt, puppet.door});
    return outcomes.back().world;
}

bool Turn::has_changed(const World& after, const Actor& thing) const {
    if (after.map_index() != world.map_index()) return false;
    const auto index = after.actors.find(thing.id);
    return !index || after.actors.peek(*index).is_on != thing.is_on;
}

bool Turn::can_change(const Actor& thing) const {
    return std::ranges::any_of(
        outcomes, [&](const Outcome& at) { return !at.doubt && has_changed(at.world, thing); });
}

void Turn::add_races(Rect from, int ticks) {
    const std::size_t last = outcomes.size() - 1;
    for_each_thing(world, [&](ActorIndex, const Actor& gate) {
        if (gate.kind != ActorKind::gate || gate.solid) return;
        const World& after = outcomes[last].world;
        const Rect inside = anchors_touching(gate.body(), model.hero.body());
        const auto index =
            after.map_index() == world.map_index() ? after.actors.find(gate.id) : std::nullopt;
        if (!index || !after.actors.peek(*index).solid ||
            steps_between(from, inside) > run_in(ticks))
            return;
        Puppet racer(after, scope, steps);
        const Point side = inside.nearest_to(from.centre());
        const Point middle = inside.centre();
        for (const Point foot : {side, Point{side.x, middle.y}, Point{middle.x, side.y}, middle}) {
            if (!has_room(world, placed_at(world.hero(), foot, gate.z))) continue;
            racer.world.actors.reshape(*index, [](Actor& open) { open.solid = false; });
            racer.world.actors[*index].is_on = true;
            racer.world.level.wires_changed = true;
            racer.stand_at({{foot.x, foot.y, gate.z}}, world.hero().facing);
            racer.world.player().body_before = after.hero().body();
            note_passed_gates(racer.world, racer.world.player());
            finish(racer, outcomes[last].deed, about(Doubt::race, model, gate));
            return;
        }
    });
}

int Turn::run_in(int ticks) const {
    Fixed boost = Fixed::pixels(1);
    for (const auto& [item, usable] : scope.logic.tools) {
        if (item->use == Use::boost && has(Use::boost)) boost = std::max(boost, item->speed);
    }
    return static_cast<int>(std::min<std::int64_t>(
        std::int64_t{(world.rules().speed * boost).raw} * ticks / Fixed::one + 1, farthest_pixel));
}

void trace_flight(const World& world, Spot from, Facing way, int range,
                  const std::function<void(Rect, int)>& visit) {
    for (Actor missile = own_missile_at(world, from); range > 0;) {
        const Reach reach = reach_of(world, missile, way, range);
        const Actor stopped = moved_by(missile, way, reach);
        const Rect feet = Rect::pixel(missile.foot()).united(Rect::pixel(stopped.foot()));
        visit(feet, missile.z);
        if (stopped.z != missile.z) visit(feet, stopped.z);
        const auto skim = plan_hop(world, stopped, way);
        if (!skim) return;
        missile = moved_by(stopped, way, *skim);
        range -= reach.pixels + 1;
    }
}

}  // namespace lintel::check::playing
