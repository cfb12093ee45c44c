#include "check/reachability/puzzle/actions.hpp"

#include "check/reachability/space/blocks.hpp"
#include "core/text.hpp"

namespace lintel::check {
namespace {

using NoteKind = ObjectNote::Kind;

/// As many as he can hold.
constexpr int plenty = 1 << 14;

std::string_view verb_for(Role role) {
    switch (role) {
        case Role::enemy: return "beat";
        case Role::pickup: return "take";
        case Role::plate: return "step on";
        case Role::pot: return "break";
        case Role::chest:
        case Role::gate: return "open";
        case Role::lever: return "flip";
        default: return "go to";
    }
}

bool lies_on(const Actor& thing, const Actor& plate) {
    const bool has_weight = !thing.flies &&
                            (thing.role <= Role::enemy || is_furniture(thing.role)) &&
                            thing.role != Role::gate;
    return has_weight && thing.z == plate.z && plate.body().contains(thing.body().centre());
}

/// Whether he could run from a plate to anything that it acts on.
bool acts_within(const Site& site, const Actor& plate, int pixels) {
    const Rect near = plate.body().grown(pixels);
    const auto is_near = [&](const Inputs& inputs, Rect area) {
        return area.overlaps(near) &&
               std::count(inputs.flags.begin(), inputs.flags.end(), site.details(plate).flag) > 0;
    };
    const auto doors = site.map().doors.all();
    return std::any_of(doors.begin(), doors.end(),
                       [&](const Door& door) { return is_near(door.inputs, door.area); }) ||
           std::any_of(site.things.begin(), site.things.end(), [&](const Actor& thing) {
               return is_near(site.details(thing).inputs, thing.body());
           });
}

}  // namespace

DeedLister::DeedLister(const Site& site, Wires& wires, Space& space, Linker& linker, Puzzle& puzzle)
    : site_(site),
      wires_(wires),
      space_(space),
      linker_(linker),
      puzzle_(puzzle),
      content_(site.world.content()),
      approaches_(site, wires, space) {
    for (const Room& room : site.map().rooms.all()) {
        for (const Serial enemy : room.enemies) beatable_.try_emplace(enemy, wires.new_slot());
    }
}

void DeedLister::list() {
    for (const ObjectNote& object : site_.notes.objects) {
        if (!has_a_part(object)) continue;
        Deed deed = deed_for(object, "go to");
        if (object.kind == NoteKind::actor) {
            deed = handle_thing(object);
        } else if (object.kind == NoteKind::door && site_.map().doors.all()[object.index].to) {
            deed = handle_door(object);
        } else if (object.kind == NoteKind::room) {
            deed = handle_room(object);
        } else {
            deed.ways = approaches_.to_touch(object.area.grown(1), object.z);
        }
        add_declared(object, deed);
        if (deed.is_notable || !deed.effects.empty()) puzzle_.deeds.push_back(std::move(deed));
    }
    add_weights();
    add_grass();
}

bool DeedLister::has_a_part(const ObjectNote& object) const {
    if (!object.declared.empty() || object.kind == NoteKind::room) return true;
    if (object.kind == NoteKind::door) return site_.map().doors.all()[object.index].to.has_value();
    if (object.kind != NoteKind::actor) return false;
    const Actor& thing = site_.things[object.index];
    const Details& details = site_.details(thing);
    if (thing.role != Role::enemy && thing.role != Role::pot) {
        return details.flag != FlagId::none || thing.role == Role::pickup ||
               (details.says != MessageId::none && thing.role != Role::gate);
    }
    return wires_.is_wired(details.flag) || beatable_.contains(thing.serial) ||
           std::any_of(details.loot.begin(), details.loot.end(),
                       [&](const Loot& loot) { return wires_.matters(loot.item); });
}

Deed DeedLister::deed_for(const ObjectNote& object, std::string_view verb) const {
    return {.map = site_.world.map_index(),
            .object = &object,
            .step = fmt::format("{} {}", verb, object.title),
            .is_once = true};
}

Deed DeedLister::handle_thing(const ObjectNote& object) {
    const Actor& thing = site_.things[object.index];
    const Details& details = site_.details(thing);
    Deed deed = deed_for(object, verb_for(thing.role));
    deed.when = to_be_there(object);
    switch (thing.role) {
        case Role::enemy: deed.ways = approaches_.to_beat(thing); break;
        case Role::pickup: deed.ways = approaches_.to_collect(thing); break;
        case Role::pot: deed.ways = approaches_.to_break(thing); break;
        case Role::lever: deed.ways = approaches_.to_flip(thing); break;
        case Role::plate: deed.ways = ways_to_press(thing); break;
        case Role::platform: deed.ways = approaches_.to_touch(thing.body(), thing.z); break;
        default: deed.ways = approaches_.to_handle(thing);
    }
    const bool is_in_room = beatable_.contains(thing.serial);
    if (is_in_room) add_eager(beatable_.at(thing.serial), deed.when, deed.ways);
    if (thing.role == Role::gate && details.key == ItemId::none) return deed;

    deed.is_notable = thing.role != Role::pot && thing.role != Role::enemy;
    for (const Loot& loot : details.loot)
        deed.is_notable = deed.is_notable || (loot.chance == 100 && wires_.is_key(loot.item));
    deed.is_notable = deed.is_notable || wires_.is_wired(details.flag);
    if (details.flag != FlagId::none) deed.effects.push_back({wires_.slot_of(details.flag)});
    if (thing.role == Role::gate) {
        deed.when = wires_.is_shut(details);
        deed.is_notable = details.inputs.flags.empty() && !details.starts_on;
    }
    // It needs no key if a script opens it.
    if (details.key != ItemId::none && wires_.opened(site_, object.kind, object.index))
        deed.is_notable = false;
    take_key(deed, details.key);
    give(deed, details.loot, details.flag == FlagId::none && !is_in_room && site_.can_be_left);
    deed.is_eager = thing.role == Role::plate && !details.stays;
    deed.is_a_prize = thing.role == Role::chest;
    if (thing.role == Role::lever && !details.stays) {
        Deed back = deed_for(object, "flip back");
        back.when = Condition::has(wires_.slot_of(details.flag));
        back.ways = deed.ways;
        back.effects = {{wires_.slot_of(details.flag), -1}};
        back.undoes = true;
        puzzle_.deeds.push_back(std::move(back));
    }
    return deed;
}

Deed DeedLister::handle_door(const ObjectNote& object) {
    const Door& door = site_.map().doors.all()[object.index];
    Deed deed = deed_for(object, door.key == ItemId::none ? "enter" : "unlock");
    const Barrier wired = wires_.door(site_, object.index, true);
    deed.when = wired.open_from_plate;
    deed.ways = linker_.link_door(site_, object.index, approaches_);
    deed.is_notable = door.key == ItemId::none || !wires_.opened(site_, object.kind, object.index);
    if (door.key != ItemId::none) deed.effects.push_back({wires_.slot_of(door.unlocked)});
    take_key(deed, door.key);
    return deed;
}

Deed DeedLister::handle_room(const ObjectNote& object) {
    const Room& room = site_.map().rooms.all()[object.index];
    Deed deed = deed_for(object, room.enemies.empty() ? "go to" : "clear");
    deed.ways = approaches_.to_touch(room.area, object.z);
    if (room.cleared == FlagId::none) return deed;
    for (const Serial enemy : room.enemies)
        deed.when = deed.when & Condition::has(beatable_.at(enemy));
    deed.ways = {{.is_anywhere = true}};
    deed.is_eager = room.enemies.empty();
    deed.effects.push_back({wires_.slot_of(room.cleared)});
    if (room.calm != FlagId::none && !room.enemies.empty()) add_trap(object, room);
    return deed;
}

// What has appeared stays, though its switch be flipped back.
Condition DeedLister::to_be_there(const ObjectNote& object) {
    const Actor& thing = site_.things[object.index];
    const Inputs& inputs = site_.details(thing).inputs;
    if (thing.role == Role::gate || thing.role == Role::platform || inputs.flags.empty())
        return Condition::always();
    const Slot appeared = wires_.new_slot();
    add_eager(appeared, wires_.has_been_live(inputs));
    const auto by_script = wires_.opened(site_, object.kind, object.index);
    return by_script ? Condition::has(appeared) | Condition::has(*by_script)
                     : Condition::has(appeared);
}

void DeedLister::take_key(Deed& deed, ItemId key) const {
    if (key == ItemId::none) return;
    deed.key = key;
    deed.when = deed.when & wires_.holds(key);
    if (!content_.item(key).spent) return;
    deed.spends = Wires::slot_of(key);
    deed.step += fmt::format(", which spends a {}", in_quotes(content_.item(key).name));
}

void DeedLister::give(Deed& deed, const std::vector<Loot>& loot, bool comes_back) const {
    for (const Loot& entry : loot) {
        const bool is_luck = entry.chance < 100 && !comes_back && wires_.is_key(entry.item);
        if (entry.chance == 0 || is_luck || !wires_.matters(entry.item)) continue;
        deed.effects.push_back({Wires::slot_of(entry.item), comes_back ? plenty : entry.amount});
    }
    if (comes_back) deed.is_once = false;
}

void DeedLister::add_declared(const ObjectNote& object, const Deed& handling) {
    const Declaration& declared = object.declared;
    if (declared.empty()) return;
    Deed deed = deed_for(object, "go to");
    deed.ways = handling.ways;

    deed.when = handling.key == ItemId::none ? handling.when
                                             : Condition::has(handling.effects.front().slot);
    for (const Loot& loot : declared.needs)
        deed.when = deed.when & wires_.holds(loot.item, loot.amount);
    deed.is_notable = true;
    give(deed, declared.gives, false);
    for (const std::size_t index : declared.opens) {
        const ObjectNote& target = site_.notes.objects[index];
        deed.effects.push_back({*wires_.opened(site_, target.kind, target.index)});
    }
    if (declared.sends_to) {
        Deed leaving = deed;
        if (object.kind == NoteKind::room)
            leaving.ways = approaches_.to_touch(object.area, object.z);
        linker_.link_script(site_, object, leaving);
    }
    if (declared.is_goal) {
        if (!puzzle_.won) puzzle_.won = wires_.new_slot();
        deed.is_goal = true;
        deed.effects.push_back({*puzzle_.won});
    }
    puzzle_.deeds.push_back(std::move(deed));
}

void DeedLister::add_eager(Slot slot, const Condition& when, Ways ways) {
    Deed deed{.map = site_.world.map_index(), .when = when, .effects = {{slot}}};

    deed.is_eager = true;
    deed.ways = std::move(ways);
    puzzle_.deeds.push_back(std::move(deed));
}

std::optional<Puzzle> make_puzzle(const std::deque<Site>& sites, Wires& wires, Space& space,
                                  const Destination& start) {
    const RegionId first = space.arrive(start);
    if (first == no_region) return std::nullopt;
    const Arrivals arrivals = find_arrivals(sites, space);
    Puzzle puzzle;
    Linker linker(sites, wires, space, arrivals, puzzle);
    linker.link_passages();
    linker.start_at(first);
    for (const Site& site : sites) DeedLister(site, wires, space, linker, puzzle).list();

    const Content& content = sites.front().world.content();
    puzzle.initial.assign(wires.slot_count(), 0);
    puzzle.most.assign(wires.slot_count(), 1);
    for (std::size_t item = 0; item < content.items.size(); ++item)
        puzzle.most[item] = std::min(content.items[item].most, plenty);
    for (const Loot& loot : content.starting_items)
        puzzle.initial[Wires::slot_of(loot.item)] += loot.amount;
    condense(puzzle);
    return puzzle;
}

// The part of `DeedLister` that is about what no one object does: weights, traps and grass.

Ways DeedLister::ways_to_press(const Actor& plate) {
    Ways ways = approaches_.to_stand_on(plate.body(), plate.z);
    approaches_.add_thrown_bombs(ways, plate);
    // Or something else does it for him.
    const FlagId flag = site_.details(plate).flag;
    ways.push_back({.takes = Condition::has(wires_.weighed_down(flag)), .is_anywhere = true});
    return ways;
}

void DeedLister::add_weights() {
    const std::vector<Actor>& things = site_.things;
    std::vector<std::size_t> plates;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (things[index].role == Role::plate) plates.push_back(index);
    }
    if (plates.empty()) return;
    const auto slot_of = [&](std::size_t plate) {
        return wires_.weighed_down(site_.details(things[plate]).flag);
    };
    for (const Actor& thing : things) {
        space_.steps().spend(std::ssize(plates));
        const Condition is_there = wires_.has_been_live(site_.details(thing).inputs);
        for (const std::size_t plate : plates) {
            const bool may_walk_on =
                roams(thing) && !thing.flies && approaches_.may_come_to(thing, things[plate]);
            if (lies_on(thing, things[plate]) || may_walk_on) add_eager(slot_of(plate), is_there);
        }
        if (thing.role != Role::block) continue;
        for (const std::size_t plate : plates_within_reach(site_, thing, plates, space_.steps()))
            add_eager(slot_of(plate), is_there, approaches_.to_handle(thing));
    }
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        const Item& item = content_.items[index];
        if (item.use != Use::bomb) continue;
        constexpr int head_start = 32;
        const int run = content_.rules.speed.ceil() * std::min(item.ticks, 1 << 12) + head_start;
        for (const std::size_t plate : plates) {
            space_.steps().spend(std::ssize(things));
            if (!acts_within(site_, things[plate], run)) continue;
            add_eager(slot_of(plate), wires_.can_use(static_cast<ItemId>(index)),
                      approaches_.to_touch(things[plate].body(), things[plate].z));
        }
    }
}

void DeedLister::add_trap(const ObjectNote& object, const Room& room) {
    const Slot sprung = wires_.slot_of(room.calm);
    const Slot cleared = wires_.slot_of(room.cleared);
    const Size cell = site_.map().cell;
    const Rect around = room.area.grown(std::max(cell.width, cell.height));
    Way inside;
    Way outside;
    space_.steps().spend(20 * std::ssize(space_.regions()));
    for (RegionId id = 0; id < space_.regions().size(); ++id) {
        const Region& region = space_.regions()[id];
        const bool is_inside =
            region.map == site_.world.map_index() && around.contains(region.bounds);
        if (!is_inside) outside.zones.push_back(id);
        if (is_inside && !region.has_barrier &&
            region.bounds.overlaps(room.area.grown(-cell.width)))
            inside.zones.push_back(id);
    }
    Deed spring = deed_for(object, "walk into the trap of");
    spring.when = Condition::lacks(cleared);
    spring.ways = {inside};
    spring.effects = {{sprung}};
    puzzle_.deeds.push_back(std::move(spring));

    add_eager(sprung, Condition::has(cleared));
    puzzle_.deeds.back().effects.front().amount = -1;
    add_eager(sprung, Condition::always(), Ways{outside});
    puzzle_.deeds.back().effects.front().amount = -1;
}

void DeedLister::add_grass() {
    const Terrain& terrain = site_.map().terrain;
    for (const TerrainLayer& layer : terrain.layers) {
        std::map<std::uint32_t, Rect> lawns;
        layer.kinds.for_each([&](Point cell, std::uint32_t kind) {
            const Ground& ground = terrain.kinds[kind].ground;
            if (ground.cuts && !ground.drops.empty())
                lawns[kind] = lawns[kind].united(layer.rect_of(cell));
        });
        for (const auto& [kind, lawn] : lawns) {
            Deed deed{.map = site_.world.map_index(), .is_eager = true};
            give(deed, terrain.kinds[kind].ground.drops, true);
            if (deed.effects.empty()) continue;
            deed.when = wires_.can(Use::sword) | wires_.can(Use::bomb);
            deed.ways = approaches_.to_touch(lawn, layer.z);
            puzzle_.deeds.push_back(std::move(deed));
        }
    }
}

}  // namespace lintel::check
