#include "check/reachability/wires.hpp"

namespace lintel::check {
namespace {

void also_open(Barrier& barrier, const Condition& when) {
    barrier.open = barrier.open | when;
    barrier.open_from_plate = barrier.open_from_plate | when;
}

}  // namespace

Wires::Wires(const Content& content, const std::deque<MapModel>& models)
    : content_(content),
      first_flag_(static_cast<Slot>(content.items.size())),
      slot_count_(first_flag_ + static_cast<Slot>(content.flag_names.size())),
      held_for_good_(content.items.size()) {
    for (const MapModel& model : models) read(model);
    for (const Loot& loot : content.starting_items) {
        if (!is_key(loot.item) || !content.item(loot.item).spent)
            held_for_good_[slot_of(loot.item)] += loot.amount;
    }
    for (std::size_t index = 1; index < content.items.size(); ++index) {
        const Use use = content.items[index].use;
        if (use == Use::none) continue;
        Condition& ability = abilities_[static_cast<std::size_t>(use)];
        ability = ability | can_use(static_cast<ItemId>(index));
        if (use == Use::sword ||
            (content.items[index].takes_the_key() && content.items[index].damage > 0))
            armed_ = armed_ | can_use(static_cast<ItemId>(index));
    }
}

void Wires::read(const MapModel& model) {
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        const ActorProperties& properties = model.properties(model.things[index]);
        keys_.insert(properties.key);
        wired_.insert(properties.inputs.flags.begin(), properties.inputs.flags.end());
        if (properties.lifts) with_pots_.insert(&model);
        if (model.things[index].kind != ActorKind::plate) continue;
        weighed_[properties.flag] = new_slot();
        if (!properties.stays_on) plate_things_[properties.flag] = index;
    }
    for (const Door& door : model.map().doors.all()) {
        keys_.insert(door.key);
        wired_.insert(door.inputs.flags.begin(), door.inputs.flags.end());
    }
    for (const Room& room : model.map().rooms.all()) calms_.insert(room.calm);
    for (const ObjectNote& note : model.notes.objects) {
        for (const Loot& loot : note.declared.needs) asked_for_.insert(loot.item);
        for (const std::size_t index : note.declared.opens) {
            const ObjectNote& target = model.notes.objects[index];
            opened_.try_emplace({&model, target.kind, target.index}, new_slot());
        }
    }
}

bool Wires::matters(ItemId item) const {
    if (asked_for_.contains(item)) return true;
    const auto fires_it = [&](const Item& weapon) { return weapon.ammo == item; };
    return held_for_good_[slot_of(item)] == 0 &&
           (is_key(item) || content_.item(item).use != Use::none ||
            std::any_of(content_.items.begin(), content_.items.end(), fires_it));
}

std::optional<Slot> Wires::opened(const MapModel& model, ObjectNote::Kind kind,
                                  std::size_t index) const {
    const auto found = opened_.find({&model, kind, index});
    return found == opened_.end() ? std::nullopt : std::optional(found->second);
}

Condition Wires::holds(ItemId item, int amount) const {
    if (item == ItemId::none || held_for_good_[slot_of(item)] >= amount) return Condition::always();
    return Condition::has(slot_of(item), amount);
}

Condition Wires::can_use(ItemId item) const {
    const Item& kind = content_.item(item);
    return kind.takes_the_key() && kind.ammo != item ? holds(item) & holds(kind.ammo) : holds(item);
}

Condition Wires::can(Use use) const {
    return abilities_[static_cast<std::size_t>(use)];
}

Condition Wires::can_break(const ActorProperties& pot) const {
    Condition able = can(Use::bomb);
    if (pot.lifts) able = able | can(Use::lift);
    return pot.cuts ? able | can(Use::sword) : able;
}

Condition Wires::can_throw(const MapModel& model) const {
    const bool has_pots = with_pots_.contains(&model) || (model.can_be_left && !with_pots_.empty());
    return has_pots ? can(Use::lift) : Condition::never();
}

Condition Wires::can_fight(const MapModel& model) const {
    return armed_ | can_throw(model);
}

Condition Wires::has_been_live(const Inputs& inputs) const {
    if (inputs.flags.empty()) return Condition::always();
    Condition live = inputs.needs_all ? Condition::always() : Condition::never();
    for (const FlagId flag : inputs.flags) {
        const Condition on = Condition::has(slot_of(flag));
        live = inputs.needs_all ? live & on : live | on;
    }
    return live;
}

Condition Wires::wired(const Inputs& inputs, bool live, const std::set<FlagId>& pressed) const {
    if (inputs.flags.empty()) return live ? Condition::never() : Condition::always();
    const bool takes_all = inputs.needs_all == live;
    Condition whole = takes_all ? Condition::always() : Condition::never();
    for (const FlagId flag : inputs.flags) {
        Condition one = live != calms_.contains(flag) ? Condition::has(slot_of(flag))
                                                      : Condition::lacks(slot_of(flag));
        if (plate_things_.contains(flag)) {
            one = !live || pressed.contains(flag) ? Condition::always()
                                                  : Condition::has(weighed_down(flag));
        }
        whole = takes_all ? whole & one : whole | one;
    }
    return whole;
}

Condition Wires::is_shut(const ActorProperties& gate) const {
    return wired(gate.inputs, gate.starts_on, {});
}

Barrier Wires::barrier(const MapModel& model, const Inputs& inputs, bool live, Rect area) const {
    Barrier barrier{wired(inputs, live, {})};
    // He holds it open with his box while his middle is still on the plate.
    const Size box = model.world.hero().box;
    const Rect near =
        area.grown(std::max(box.width, box.height) / 2 + 2 * content_.rules.speed.ceil());
    std::set<FlagId> pressed;
    for (const FlagId flag : inputs.flags) {
        const auto plate = plate_things_.find(flag);
        if (plate == plate_things_.end() || !model.things[plate->second].body().overlaps(near))
            continue;
        pressed.insert(flag);
        barrier.plates.push_back(plate->second);
    }
    barrier.open_from_plate = wired(inputs, live, pressed);
    return barrier;
}

Barrier Wires::gate(const MapModel& model, std::size_t thing) const {
    const ActorProperties& properties = model.properties(model.things[thing]);
    Barrier gate =
        barrier(model, properties.inputs, !properties.starts_on, model.things[thing].body());
    if (properties.flag != FlagId::none) also_open(gate, Condition::has(slot_of(properties.flag)));
    if (const auto slot = opened(model, ObjectNote::Kind::actor, thing))
        also_open(gate, Condition::has(*slot));
    return gate;
}

Barrier Wires::door(const MapModel& model, std::size_t index, bool as_unlocked) const {
    const Door& door = model.map().doors.all()[index];
    Barrier way = barrier(model, door.inputs, !door.inputs.flags.empty(), door.area);
    if (door.key != ItemId::none && !as_unlocked) {
        const Condition unlocked = Condition::has(slot_of(door.unlocked));
        way.open = way.open & unlocked;
        way.open_from_plate = way.open_from_plate & unlocked;
    }
    if (const auto slot = opened(model, ObjectNote::Kind::door, index))
        also_open(way, Condition::has(*slot));
    return way;
}

}  // namespace lintel::check
