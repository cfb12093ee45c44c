#include "check/reachability/puzzle/actions.hpp"

#include "check/reachability/space/blocks.hpp"
#include "core/text.hpp"

namespace lintel::check {
namespace {

using NoteKind = ObjectNote::Kind;

/// As many as he can hold.
constexpr int plenty = 1 << 14;

bool lies_on(const Actor& thing, const Actor& plate) {
    return thing.has_weight() && thing.z == plate.z && plate.body().contains(thing.body().centre());
}

/// Whether he could run from a plate to anything that it acts on.
bool acts_within(const MapModel& model, const Actor& plate, int pixels) {
    const Rect near = plate.body().grown(pixels);
    const auto is_near = [&](const Inputs& inputs, Rect area) {
        return area.overlaps(near) && std::count(inputs.flags.begin(), inputs.flags.end(),
                                                 model.properties(plate).flag) > 0;
    };
    const auto doors = model.map().doors.all();
    return std::any_of(doors.begin(), doors.end(),
                       [&](const Door& door) { return is_near(door.inputs, door.area); }) ||
           std::any_of(model.things.begin(), model.things.end(), [&](const Actor& thing) {
               return is_near(model.properties(thing).inputs, thing.body());
           });
}

}  // namespace

ActionLister::ActionLister(const MapModel& model, Wires& wires, Space& space, Linker& linker,
                           Puzzle& puzzle)
    : model_(model),
      wires_(wires),
      space_(space),
      linker_(linker),
      puzzle_(puzzle),
      content_(model.world.content()),
      approaches_(model, wires, space) {
    for (const Room& room : model.map().rooms.all()) {
        for (const ActorId enemy : room.enemies) beatable_.try_emplace(enemy, wires.new_slot());
    }
}

void ActionLister::list() {
    for (const ObjectNote& object : model_.notes.objects) {
        if (!has_a_part(object)) continue;
        Action action = deed_for(object, "go to");
        if (object.kind == NoteKind::actor) {
            action = handle_thing(object);
        } else if (object.kind == NoteKind::door && model_.map().doors.all()[object.index].to) {
            action = handle_door(object);
        } else if (object.kind == NoteKind::room) {
            action = handle_room(object);
        } else {
            action.ways = approaches_.to_touch(object.area.grown(1), object.z);
        }
        add_declared(object, action);
        if (action.is_notable || !action.effects.empty())
            puzzle_.actions.push_back(std::move(action));
    }
    add_weights();
    add_grass();
}

bool ActionLister::has_a_part(const ObjectNote& object) const {
    if (!object.declared.empty() || object.kind == NoteKind::room) return true;
    if (object.kind == NoteKind::door) return model_.map().doors.all()[object.index].to.has_value();
    if (object.kind != NoteKind::actor) return false;
    const Actor& thing = model_.things[object.index];
    const ActorProperties& properties = model_.properties(thing);
    if (thing.kind != ActorKind::enemy && thing.kind != ActorKind::pot) {
        return properties.flag != FlagId::none || thing.kind == ActorKind::pickup ||
               (properties.says != MessageId::none && thing.kind != ActorKind::gate);
    }
    return wires_.is_wired(properties.flag) || beatable_.contains(thing.id) ||
           std::any_of(properties.loot.begin(), properties.loot.end(),
                       [&](const Loot& loot) { return wires_.matters(loot.item); });
}

Action ActionLister::deed_for(const ObjectNote& object, std::string_view verb) const {
    return {.map = model_.world.map_index(),
            .object = &object,
            .step = fmt::format("{} {}", verb, object.title),
            .is_once = true};
}

Action ActionLister::handle_thing(const ObjectNote& object) {
    const Actor& thing = model_.things[object.index];
    const ActorProperties& properties = model_.properties(thing);
    Action action = deed_for(object, actor_kinds[thing.kind].verb);
    action.when = to_be_there(object);
    switch (thing.kind) {
        case ActorKind::enemy: action.ways = approaches_.to_beat(thing); break;
        case ActorKind::pickup: action.ways = approaches_.to_collect(thing); break;
        case ActorKind::pot: action.ways = approaches_.to_break(thing); break;
        case ActorKind::lever: action.ways = approaches_.to_flip(thing); break;
        case ActorKind::plate: action.ways = ways_to_press(thing); break;
        case ActorKind::platform: action.ways = approaches_.to_touch(thing.body(), thing.z); break;
        default: action.ways = approaches_.to_handle(thing);
    }
    const bool is_in_room = beatable_.contains(thing.id);
    if (is_in_room) add_eager(beatable_.at(thing.id), action.when, action.ways);
    if (thing.kind == ActorKind::gate && properties.key == ItemId::none) return action;

    action.is_notable = thing.kind != ActorKind::pot && thing.kind != ActorKind::enemy;
    for (const Loot& loot : properties.loot)
        action.is_notable = action.is_notable || (loot.chance == 100 && wires_.is_key(loot.item));
    action.is_notable = action.is_notable || wires_.is_wired(properties.flag);
    if (properties.flag != FlagId::none)
        action.effects.push_back({wires_.slot_of(properties.flag)});
    if (thing.kind == ActorKind::gate) {
        action.when = wires_.is_shut(properties);
        action.is_notable = properties.inputs.flags.empty() && !properties.starts_on;
    }
    // It needs no key if a script opens it.
    if (properties.key != ItemId::none && wires_.opened(model_, object.kind, object.index))
        action.is_notable = false;
    take_key(action, properties.key);
    give(action, properties.loot,
         properties.flag == FlagId::none && !is_in_room && model_.can_be_left);
    action.is_eager = thing.kind == ActorKind::plate && !properties.stays_on;
    action.is_a_prize = thing.kind == ActorKind::chest;
    if (thing.kind == ActorKind::lever && !properties.stays_on) {
        Action back = deed_for(object, "flip back");
        back.when = Condition::has(wires_.slot_of(properties.flag));
        back.ways = action.ways;
        back.effects = {{wires_.slot_of(properties.flag), -1}};
        back.undoes = true;
        puzzle_.actions.push_back(std::move(back));
    }
    return action;
}

Action ActionLister::handle_door(const ObjectNote& object) {
    const Door& door = model_.map().doors.all()[object.index];
    Action action = deed_for(object, door.key == ItemId::none ? "enter" : "unlock");
    const Barrier wired = wires_.door(model_, object.index, true);
    action.when = wired.open_from_plate;
    action.ways = linker_.link_door(model_, object.index, approaches_);
    action.is_notable =
        door.key == ItemId::none || !wires_.opened(model_, object.kind, object.index);
    if (door.key != ItemId::none) action.effects.push_back({wires_.slot_of(door.unlocked)});
    take_key(action, door.key);
    return action;
}

Action ActionLister::handle_room(const ObjectNote& object) {
    const Room& room = model_.map().rooms.all()[object.index];
    Action action = deed_for(object, room.enemies.empty() ? "go to" : "clear");
    action.ways = approaches_.to_touch(room.area, object.z);
    if (room.cleared == FlagId::none) return action;
    for (const ActorId enemy : room.enemies)
        action.when = action.when & Condition::has(beatable_.at(enemy));
    action.ways = {{.is_anywhere = true}};
    action.is_eager = room.enemies.empty();
    action.effects.push_back({wires_.slot_of(room.cleared)});
    if (room.calm != FlagId::none && !room.enemies.empty()) add_trap(object, room);
    return action;
}

// What has appeared stays, though its switch be flipped back.
Condition ActionLister::to_be_there(const ObjectNote& object) {
    const Actor& thing = model_.things[object.index];
    const Inputs& inputs = model_.properties(thing).inputs;
    if (thing.is(trait::powered) || inputs.flags.empty()) return Condition::always();
    const Slot appeared = wires_.new_slot();
    add_eager(appeared, wires_.has_been_live(inputs));
    const auto by_script = wires_.opened(model_, object.kind, object.index);
    return by_script ? Condition::has(appeared) | Condition::has(*by_script)
                     : Condition::has(appeared);
}

void ActionLister::take_key(Action& action, ItemId key) const {
    if (key == ItemId::none) return;
    action.key = key;
    action.when = action.when & wires_.holds(key);
    if (!content_.item(key).spent) return;
    action.spends = Wires::slot_of(key);
    action.step += fmt::format(", which spends a {}", in_quotes(content_.item(key).name));
}

void ActionLister::give(Action& action, const std::vector<Loot>& loot, bool comes_back) const {
    for (const Loot& entry : loot) {
        const bool is_luck = entry.chance < 100 && !comes_back && wires_.is_key(entry.item);
        if (entry.chance == 0 || is_luck || !wires_.matters(entry.item)) continue;
        action.effects.push_back({Wires::slot_of(entry.item), comes_back ? plenty : entry.amount});
    }
    if (comes_back) action.is_once = false;
}

void ActionLister::add_declared(const ObjectNote& object, const Action& handling) {
    const Declaration& declared = object.declared;
    if (declared.empty()) return;
    Action action = deed_for(object, "go to");
    action.ways = handling.ways;

    action.when = handling.key == ItemId::none ? handling.when
                                               : Condition::has(handling.effects.front().slot);
    for (const Loot& loot : declared.needs)
        action.when = action.when & wires_.holds(loot.item, loot.amount);
    action.is_notable = true;
    give(action, declared.gives, false);
    for (const std::size_t index : declared.opens) {
        const ObjectNote& target = model_.notes.objects[index];
        action.effects.push_back({*wires_.opened(model_, target.kind, target.index)});
    }
    if (declared.sends_to) {
        Action leaving = action;
        if (object.kind == NoteKind::room)
            leaving.ways = approaches_.to_touch(object.area, object.z);
        linker_.link_script(model_, object, leaving);
    }
    if (declared.is_goal) {
        if (!puzzle_.won) puzzle_.won = wires_.new_slot();
        action.is_goal = true;
        action.effects.push_back({*puzzle_.won});
    }
    puzzle_.actions.push_back(std::move(action));
}

void ActionLister::add_eager(Slot slot, const Condition& when, Ways ways) {
    Action action{.map = model_.world.map_index(), .when = when, .effects = {{slot}}};

    action.is_eager = true;
    action.ways = std::move(ways);
    puzzle_.actions.push_back(std::move(action));
}

std::optional<Puzzle> make_puzzle(const std::deque<MapModel>& models, Wires& wires, Space& space,
                                  const Destination& start) {
    const RegionId first = space.arrive(start);
    if (first == no_region) return std::nullopt;
    const Arrivals arrivals = find_arrivals(models, space);
    Puzzle puzzle;
    Linker linker(models, wires, space, arrivals, puzzle);
    linker.link_passages();
    linker.start_at(first);
    for (const MapModel& model : models) ActionLister(model, wires, space, linker, puzzle).list();

    const Content& content = models.front().world.content();
    puzzle.initial.assign(wires.slot_count(), 0);
    puzzle.most.assign(wires.slot_count(), 1);
    for (std::size_t item = 0; item < content.items.size(); ++item)
        puzzle.most[item] = std::min(content.items[item].most, plenty);
    for (const Loot& loot : content.starting_items)
        puzzle.initial[Wires::slot_of(loot.item)] += loot.amount;
    condense(puzzle);
    return puzzle;
}

// The part of `ActionLister` that is about what no one object does: weights, traps and grass.

Ways ActionLister::ways_to_press(const Actor& plate) {
    Ways ways = approaches_.to_stand_on(plate.body(), plate.z);
    approaches_.add_thrown_bombs(ways, plate);
    // Or something else does it for him.
    const FlagId flag = model_.properties(plate).flag;
    ways.push_back({.takes = Condition::has(wires_.weighed_down(flag)), .is_anywhere = true});
    return ways;
}

void ActionLister::add_weights() {
    const std::vector<Actor>& things = model_.things;
    std::vector<std::size_t> plates;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (things[index].kind == ActorKind::plate) plates.push_back(index);
    }
    if (plates.empty()) return;
    const auto slot_of = [&](std::size_t plate) {
        return wires_.weighed_down(model_.properties(things[plate]).flag);
    };
    for (const Actor& thing : things) {
        space_.steps().spend(std::ssize(plates));
        const Condition is_there = wires_.has_been_live(model_.properties(thing).inputs);
        for (const std::size_t plate : plates) {
            const bool may_walk_on =
                roams(thing) && !thing.flies && approaches_.may_come_to(thing, things[plate]);
            if (lies_on(thing, things[plate]) || may_walk_on) add_eager(slot_of(plate), is_there);
        }
        if (thing.kind != ActorKind::block) continue;
        for (const std::size_t plate : plates_within_reach(model_, thing, plates, space_.steps()))
            add_eager(slot_of(plate), is_there, approaches_.to_handle(thing));
    }
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        const Item& item = content_.items[index];
        if (item.use != Use::bomb) continue;
        constexpr int head_start = 32;
        const int run = content_.rules.speed.ceil() * std::min(item.ticks, 1 << 12) + head_start;
        for (const std::size_t plate : plates) {
            space_.steps().spend(std::ssize(things));
            if (!acts_within(model_, things[plate], run)) continue;
            add_eager(slot_of(plate), wires_.can_use(static_cast<ItemId>(index)),
                      approaches_.to_touch(things[plate].body(), things[plate].z));
        }
    }
}

void ActionLister::add_trap(const ObjectNote& object, const Room& room) {
    const Slot sprung = wires_.slot_of(room.calm);
    const Slot cleared = wires_.slot_of(room.cleared);
    const Size cell = model_.map().cell;
    const Rect around = room.area.grown(std::max(cell.width, cell.height));
    Way inside;
    Way outside;
    space_.steps().spend(20 * std::ssize(space_.regions()));
    for (RegionId id = 0; id < space_.regions().size(); ++id) {
        const Region& region = space_.regions()[id];
        const bool is_inside =
            region.map == model_.world.map_index() && around.contains(region.bounds);
        if (!is_inside) outside.zones.push_back(id);
        if (is_inside && !region.has_barrier &&
            region.bounds.overlaps(room.area.grown(-cell.width)))
            inside.zones.push_back(id);
    }
    Action spring = deed_for(object, "walk into the trap of");
    spring.when = Condition::lacks(cleared);
    spring.ways = {inside};
    spring.effects = {{sprung}};
    puzzle_.actions.push_back(std::move(spring));

    add_eager(sprung, Condition::has(cleared));
    puzzle_.actions.back().effects.front().amount = -1;
    add_eager(sprung, Condition::always(), Ways{outside});
    puzzle_.actions.back().effects.front().amount = -1;
}

void ActionLister::add_grass() {
    const Terrain& terrain = model_.map().terrain;
    for (const TerrainLayer& layer : terrain.layers) {
        std::map<std::uint32_t, Rect> lawns;
        layer.kinds.for_each([&](Point cell, std::uint32_t kind) {
            const Ground& ground = terrain.kinds[kind].ground;
            if (ground.cuts && !ground.drops.empty())
                lawns[kind] = lawns[kind].united(layer.rect_of(cell));
        });
        for (const auto& [kind, lawn] : lawns) {
            Action action{.map = model_.world.map_index(), .is_eager = true};
            give(action, terrain.kinds[kind].ground.drops, true);
            if (action.effects.empty()) continue;
            action.when = wires_.can(Use::sword) | wires_.can(Use::bomb);
            action.ways = approaches_.to_touch(lawn, layer.z);
            puzzle_.actions.push_back(std::move(action));
        }
    }
}

}  // namespace lintel::check
