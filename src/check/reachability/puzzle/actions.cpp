#include "check/reachability/puzzle/actions.hpp"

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

}  // namespace lintel::check
