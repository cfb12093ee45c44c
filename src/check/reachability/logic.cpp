#include "check/reachability/logic.hpp"

#include "check/reachability/scripted_verbs.hpp"

namespace lintel::check {
namespace {

/// That `condition_of(flag)` holds for all of `flags`, or else for any.
template <typename ConditionOf>
Condition combined(const std::vector<FlagId>& flags, bool needs_all, ConditionOf condition_of) {
    Condition result = Condition::constant(needs_all);
    for (const FlagId flag : flags)
        result = needs_all ? result & condition_of(flag) : result | condition_of(flag);
    return result;
}

}  // namespace

Condition& Condition::operator|=(const Condition& other) {
    if (is_always() || other.is_always()) return *this = always();
    for (const std::vector<Literal>& term : other.terms) {
        if (std::ranges::find(terms, term) == terms.end()) terms.push_back(term);
    }
    return *this;
}

Condition& Condition::operator&=(const Condition& other) {
    // Past this, asking for less is the cautious way to stay small.
    constexpr std::size_t max_terms = 4096;
    if (terms.size() * other.terms.size() > max_terms) return *this;
    Condition both;
    for (const std::vector<Literal>& ours : terms) {
        for (const std::vector<Literal>& theirs : other.terms) {
            std::vector<Literal>& term = both.terms.emplace_back(ours);
            term.insert(term.end(), theirs.begin(), theirs.end());
        }
    }
    return *this = std::move(both);
}

Logic::Logic(const MapModels& its_models, Interned<Assumption>& its_assumptions)
    : models(its_models),
      content(models.front().world.content()),
      assumptions(its_assumptions),
      no_flags_(content, 0),
      first_flag_(static_cast<Variable>(content.items.size())),
      variable_count_(first_flag_ + static_cast<Variable>(content.flag_names.size())),
      always_held_(content.items.size()),
      supply_(content.items.size()) {
    for (const MapModel& model : models) read(model);
    for (const FlagId flag : room_exits_) no_flags_.set(flag, false);
    for (const MapModel& model : models) find_one_way_routes(model);
    add_supply(content.starting_items);
    for (const Loot& loot : content.starting_items) {
        if (!is_key(loot.item) || !content.item(loot.item).spent)
            always_held_[variable_of(loot.item)] += loot.amount;
    }
    has_scripts_ =
        std::ranges::any_of(models, [](const MapModel& at) { return at.notes.is_undeclared; });
    read_verbs();
    read_items();
    // A pull or a dash may not work both ways.
    if (can(Use::hookshot).is_never() && can(Use::dash).is_never()) return;
    for (const MapModel& model : models) {
        if (!model.map().terrain.barriers.empty()) one_way_maps_.insert(&model);
    }
}

void Logic::read_verbs() {
    const MapModel& first = models[content.start_map];
    const auto [given, taken] = verb_changes_in(content);
    for (const VerbInfo& info : verb_table) {
        const Verb verb = info.id;
        const bool is_on = !first.world.missing_verbs.has(verb);
        const bool is_scripted =
            is_on ? taken.has(verb) || first.world.replaced_verbs.has(verb) : given.has(verb);
        // No verdict counts on these two.
        const bool is_doubted = is_scripted && verb != Verb::spin && verb != Verb::dive;
        verbs_.push_back(is_doubted ? luck(Doubt::verb, first) : Condition::constant(is_on));
        has_scripted_verbs_ = has_scripted_verbs_ || is_doubted;
    }
}

void Logic::read_items() {
    for (std::size_t index = 1; index < content.items.size(); ++index) {
        const Item& item = content.items[index];
        // The kit's Lua items take long to survey, so they count only if the game supplies them.
        const bool may_be_given = has_scripts_ && (!item.runs_script() || item.use == Use::script);
        if (item.use == Use::none || (supply_[index] == 0 && !may_be_given)) continue;
        const auto id = static_cast<ItemId>(index);
        const Condition usable =
            allows(item) &
            (item.takes_the_key() && item.ammo != id ? holds(id) & holds(item.ammo) : holds(id));
        if (usable.is_never()) continue;
        tools.emplace_back(&item, usable);
        can_[item.use] |= usable;
        const bool strikes =
            item.takes_the_key() && item.use != Use::shield && item.use != Use::dash;
        if (item.use == Use::sword || (strikes && item.damage > 0)) is_armed_ |= usable;
    }
    for (const ItemNote& note : models.front().notes.items) needed_.insert(note.item);
}

Condition Logic::allows(const Item& item) const {
    switch (item.use) {
        case Use::sword: return can(Verb::sword);
        case Use::jump: return can(Verb::jump);
        case Use::lift: return can(Verb::lift) & can(Verb::action);
        case Use::swim: return can(Verb::swim);
        default: return can(Verb::item);
    }
}

Condition Logic::can_use(const ItemNote& note, const MapModel& model) const {
    const Item& item = content.item(note.item);
    if (supply_[variable_of(note.item)] == 0 && !has_scripts_) return Condition::never();
    const Condition has_it = holds(note.item) & holds(item.ammo) & has_spares(item, model);
    // Any other item may be on a key of the game's own.
    return item.use == Use::script ? has_it & can(Verb::item) : has_it;
}

Condition Logic::can_break(std::string_view name, const MapModel& model) const {
    Condition any;
    for (const ItemNote& note : model.notes.items) {
        if (note.can_break(name)) any |= can_use(note, model);
    }
    return any;
}

Condition Logic::has_spares(const Item& item, const MapModel& model) const {
    return item.ammo == ItemId::none ? Condition::always() : luck(Doubt::spares, model);
}

void Logic::read(const MapModel& model) {
    for (const Actor& thing : model.things) {
        const ActorProperties& properties = model.properties(thing);
        keys_.insert(properties.key);
        wired_.insert(properties.inputs.flags.begin(), properties.inputs.flags.end());
        if (properties.lifts) with_pots_.insert(&model);
        add_supply(properties.loot);
        if (thing.kind == ActorKind::lever) {
            levers_.insert(properties.flag);
            if (!properties.stays_on) two_way_levers_.insert(properties.flag);
        }
        if (thing.kind != ActorKind::plate) continue;
        weighed_down_[&thing] = new_variable();
        if (!properties.stays_on) momentary_plates_[properties.flag] = {&model, &thing};
    }
    for (const Door& door : model.map().doors.all()) {
        keys_.insert(door.key);
        wired_.insert(door.inputs.flags.begin(), door.inputs.flags.end());
    }
    for (const Room& room : model.map().rooms.all()) room_exits_.insert(room.exits_open);
    for (const TerrainKind& kind : model.map().terrain.kinds) add_supply(kind.ground.drops);
    for (const ObjectNote& note : model.notes.objects) {
        for (const Loot& loot : note.declared.needs) needed_.insert(loot.item);
        add_supply(note.declared.gives);
        for (const std::size_t index : note.declared.opens) {
            const ObjectNote& target = model.notes.objects[index];
            opened_.try_emplace({&model, target.kind, target.index}, new_variable());
        }
    }
}

void Logic::add_supply(const std::vector<Loot>& list) {
    for (const Loot& loot : list) supply_[variable_of(loot.item)] += loot.amount;
}

void Logic::find_one_way_routes(const MapModel& model) {
    const Map& map = model.map();
    const auto is_one_way = [&](const TerrainKind& kind) {
        const auto is_lower = [&](const Layer& at) { return at.z < map.layers.back().z; };
        return kind.ground.one_way || kind.ground.pushes ||
               (kind.ground.hazard == Hazard::fall &&
                (!map.shafts.empty() || std::ranges::any_of(map.layers, is_lower)));
    };
    const auto stays_in_map = [&](const Door& door) {
        return door.to && door.to->map == model.world.map_index();
    };
    bool has_any = !map.ledges.empty() || model.has_platforms ||
                   std::ranges::any_of(map.terrain.kinds, is_one_way) ||
                   std::ranges::any_of(map.doors.all(), stays_in_map);
    const bool has_prop = std::ranges::any_of(
        model.things, [](const Actor& thing) { return thing.is(trait::mobile); });
    for (const Actor& thing : model.things) {
        const ActorProperties& gate = model.properties(thing);
        if (thing.kind != ActorKind::gate || gate.is_passable ||
            !can_shut(gate.inputs, opens_when_live(gate)))
            continue;
        // A trap shuts only while its enemies are inside with him.
        has_any = has_any || !is_exit_of_trap(gate.inputs);
        if (!gate.traps || has_prop) been_open_[&thing] = new_variable();
    }
    if (has_any) one_way_maps_.insert(&model);
}

bool Logic::can_shut(const Inputs& inputs, bool opens_when_live) const {
    return std::ranges::any_of(inputs.flags, [&](FlagId flag) {
        return !opens_when_live || two_way_levers_.contains(flag) ||
               momentary_plates_.contains(flag) || room_exits_.contains(flag);
    });
}

bool Logic::shuts_unasked(const ActorProperties& gate) const {
    const std::set<FlagId>& harmless = gate.traps ? levers_ : two_way_levers_;
    const auto is_harmless = [&](FlagId flag) { return harmless.contains(flag); };
    return is_exit_of_trap(gate.inputs) ||
           (!opens_when_live(gate) && !std::ranges::all_of(gate.inputs.flags, is_harmless));
}

bool Logic::is_exit_of_trap(const Inputs& inputs) const {
    return std::ranges::any_of(inputs.flags,
                               [&](FlagId flag) { return room_exits_.contains(flag); });
}

std::optional<Variable> Logic::has_been_open(const Actor& gate) const {
    const auto found = been_open_.find(&gate);
    return found == been_open_.end() ? std::nullopt : std::optional(found->second);
}

bool Logic::may_overflow(ItemId item) const {
    const Item& kind = content.item(item);
    return is_key(item) && kind.spent && supply_[variable_of(item)] > kind.max_count;
}

Condition Logic::is_opened(const MapModel& model, ObjectKind kind, std::size_t index) const {
    const auto found = opened_.find({&model, kind, index});
    return found == opened_.end() ? Condition::never() : Condition::has(found->second);
}

bool Logic::matters(ItemId item) const {
    if (needed_.contains(item)) return true;
    return always_held_[variable_of(item)] == 0 &&
           (is_key(item) || content.item(item).use != Use::none ||
            std::ranges::count(content.items, item, &Item::ammo) > 0);
}

bool Logic::matters(const MapModel& model, const Actor& thing) const {
    const ActorProperties& properties = model.properties(thing);
    const ObjectNote* note = model.note_of(thing);
    return (note != nullptr && !note->declared.empty()) || is_wired(properties.flag) ||
           std::ranges::any_of(properties.loot, [&](const Loot& at) { return matters(at.item); });
}

Condition Logic::holds(ItemId item, int amount) const {
    if (item == ItemId::none || always_held_[variable_of(item)] >= amount)
        return Condition::always();
    return Condition::has(variable_of(item), amount);
}

Condition Logic::can_throw(const MapModel& model) const {
    const bool has_pots = with_pots_.contains(&model) || (model.can_be_left && !with_pots_.empty());
    return has_pots ? can(Use::lift) : Condition::never();
}

Condition Logic::has_been_live(const Inputs& inputs) const {
    return combined(inputs.flags, inputs.needs_all || inputs.flags.empty(), [&](FlagId flag) {
        Condition has_been = Condition::has(variable_of(flag));
        // It may have come up again before the others were live.
        const auto plate = momentary_plates_.find(flag);
        if (plate != momentary_plates_.end() && inputs.needs_all && inputs.flags.size() > 1)
            has_been &= luck(Doubt::weight, *plate->second.first, *plate->second.second);
        return has_been;
    });
}

// `Progress::powers` as a formula. "Not all are live" is "any is dead", and the reverse.
Condition Logic::wires_are(bool live, const Inputs& inputs, const std::set<FlagId>& pressed) const {
    if (inputs.flags.empty()) return Condition::constant(!live);
    return combined(inputs.flags, inputs.needs_all == live, [&](FlagId flag) {
        if (const auto plate = momentary_plates_.find(flag); plate != momentary_plates_.end()) {
            const auto [model, thing] = plate->second;
            if (!live) return Condition::always();
            return pressed.contains(flag) ? luck(Doubt::weight, *model, *thing)
                                          : Condition::has(weighed_down(*thing));
        }
        return live != room_exits_.contains(flag) ? Condition::has(variable_of(flag))
                                                  : Condition::lacks(variable_of(flag));
    });
}

Condition Logic::live_with_partners(const MapModel& model, const Inputs& inputs, Rect area,
                                    const std::set<FlagId>& pressed) const {
    // With more plates than this to choose from, there is taken to be a partner for each.
    constexpr std::size_t most_tried = 8;
    const Size view = content.view;
    const Rect in_view{area.left - view.width, area.top - view.height, area.right + view.width,
                       area.bottom + view.height};
    std::vector<std::pair<FlagId, Condition>> waited_on;
    for (const FlagId flag : inputs.flags) {
        const auto found = momentary_plates_.find(flag);
        if (found == momentary_plates_.end() || pressed.contains(flag)) continue;
        const auto [its_model, plate] = found->second;
        if (its_model == &model && plate->body().overlaps(in_view))
            waited_on.emplace_back(
                flag, Condition::has(variable_of(flag)) & luck(Doubt::partner, model, *plate));
    }
    const auto with = [&](const auto& is_chosen) {
        return combined(inputs.flags, inputs.needs_all, [&](FlagId flag) {
            const auto at =
                std::ranges::find(waited_on, flag, &std::pair<FlagId, Condition>::first);
            const Condition alone = wires_are(true, {{flag}}, pressed);
            return at != waited_on.end() && is_chosen(at - waited_on.begin()) ? alone | at->second
                                                                              : alone;
        });
    };
    if (std::ssize(waited_on) < players || waited_on.size() > most_tried || !inputs.needs_all)
        return with([](std::ptrdiff_t) { return true; });
    Condition any = Condition::never();
    for (unsigned chosen = 0; chosen < 1U << waited_on.size(); ++chosen) {
        if (std::popcount(chosen) == players - 1)
            any = any | with([&](std::ptrdiff_t at) { return (chosen >> at & 1U) != 0; });
    }
    return any;
}

Barrier Logic::barrier(const MapModel& model, const Inputs& inputs, bool live, Rect area,
                       const Condition& unlocked, const Condition& forced) const {
    // He holds it open with his box while his middle is still on the plate.
    const Size box = model.hero.box;
    const Rect near =
        area.grown(std::max(box.width, box.height) / 2 + 2 * content.rules.speed.ceil());
    std::set<FlagId> pressed;
    std::vector<const Actor*> plates;
    for (const FlagId flag : inputs.flags) {
        const auto plate = momentary_plates_.find(flag);
        if (plate == momentary_plates_.end() || !plate->second.second->body().overlaps(near))
            continue;
        pressed.insert(flag);
        plates.push_back(plate->second.second);
    }
    const auto opens = [&](const std::set<FlagId>& stood_on) {
        const bool has_help = players > 1 && live && !inputs.flags.empty();
        return ((has_help ? live_with_partners(model, inputs, area, stood_on)
                          : wires_are(live, inputs, stood_on)) &
                unlocked) |
               forced;
    };
    return {opens({}), std::move(plates), opens(pressed)};
}

Barrier Logic::gate(const MapModel& model, std::size_t thing) const {
    const ActorProperties& properties = model.properties(model.things[thing]);
    if (properties.is_passable) return {Condition::always()};
    Condition forced;
    if (properties.flag != FlagId::none) forced = Condition::has(variable_of(properties.flag));
    if (const auto been_open = has_been_open(model.things[thing]))
        forced |= Condition::has(*been_open) & luck(Doubt::gate_yields, model, model.things[thing]);
    return barrier(model, properties.inputs, opens_when_live(properties),
                   model.things[thing].body(), Condition::always(),
                   forced | is_opened(model, ObjectKind::actor, thing));
}

Barrier Logic::door(const MapModel& model, std::size_t index, bool as_unlocked) const {
    const Door& door = model.map().doors.all()[index];
    const bool has_lock = door.key != ItemId::none && !as_unlocked;
    Condition forced = is_opened(model, ObjectKind::door, index);
    if (is_exit_of_trap(door.inputs) && door.key == ItemId::none)
        forced |= luck(Doubt::gate_yields, model, model.note_of(ObjectKind::door, index));
    return barrier(model, door.inputs, !door.inputs.flags.empty(), door.area,
                   has_lock ? Condition::has(variable_of(door.unlocked)) : Condition::always(),
                   forced);
}

}  // namespace lintel::check
