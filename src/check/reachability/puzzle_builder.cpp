// Turns the maps' objects into actions.
#include <numeric>
#include "check/reachability/abilities.hpp"
#include "check/reachability/linker.hpp"
#include "check/reachability/risks.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check {
namespace {

/// As many of an item as the hero can hold.
constexpr int plenty = 1 << 14;

/// Whether anything that a plate is wired to lies within so many pixels of it.
bool acts_within(const MapModel& model, const Actor& plate, int pixels) {
    const auto is_near = [&](const Inputs& inputs, Rect area) {
        return area.overlaps(plate.body().grown(pixels)) &&
               std::ranges::count(inputs.flags, model.properties(plate).flag) > 0;
    };
    const auto is_door = [&](const Door& door) { return is_near(door.inputs, door.area); };
    const auto is_thing = [&](const Actor& at) {
        return is_near(model.properties(at).inputs, at.body());
    };
    return std::ranges::any_of(model.map().doors.all(), is_door) ||
           std::ranges::any_of(model.things, is_thing);
}

/// An enemy or a pot: it is worth the hero's while only for what it drops or is wired to.
bool is_expendable(const Actor& thing) {
    return thing.is(trait::consumable) && kind_logic[thing.kind].on_touch == nullptr;
}

/// Lists what the hero can do in one map, and links its doors.
struct ActionLister {
    Logic& logic;
    RegionGraph& graph;
    const MapModel& model;
    Linker& linker;
    Puzzle& puzzle;
    std::map<Variable, int>& piles;  ///< Keys that may lie on the ground, and how many.
    AccessFinder finder{logic, graph, model};
    std::map<ActorId, Variable> beaten;  ///< For the enemies of rooms.

    void list() {
        for (const Room& room : model.map().rooms.all()) {
            for (const ActorId enemy : room.enemies)
                beaten.try_emplace(enemy, logic.new_variable());
        }
        for (const ObjectNote& object : model.notes.objects) {
            if (!matters(object)) continue;
            const std::size_t first = puzzle.actions.size();
            Action action = action_on(object);
            const bool may_be_forced = may_be_in_his_path(object, action);
            add_declared(object, action);
            if (action.is_notable || !action.effects.empty()) add(std::move(action));
            for (Action& added : std::span(puzzle.actions).subspan(first)) {
                if (may_be_forced && !added.spends && !added.undoes)
                    added.if_avoidable =
                        logic.assumptions.id_of(about(Doubt::avoids, model, &object));
            }
        }
        if (!model.plates.empty()) add_weights();
        add_bombs_as_weights();
        add_grass();
        note_open_gates();
        add_risks(logic, finder, puzzle);
    }

    bool is_exit(const ObjectNote& object) const {
        return object.kind == ObjectKind::door && model.map().doors.all()[object.index].to;
    }

    /// Whether what an object does may befall him as he goes on, without his choosing it.
    bool may_be_in_his_path(const ObjectNote& object, const Action& action) const {
        const bool is_declared = !object.declared.empty();
        if (object.kind == ObjectKind::actor) {
            const Actor& thing = model.things[object.index];
            if (!logic.matters(model, thing)) return false;
            // What its script does comes with what he does to it.
            if (is_declared && (action.spends || logic.is_wired(model.properties(thing).flag)))
                return true;
            if (!thing.is(trait::consumable) && thing.kind != ActorKind::plate) return false;
        } else if (!is_declared || is_exit(object)) {
            return is_declared;
        }
        return !can_walk_round(model, object, graph.steps);
    }

    /// Whether it is worth the work of finding accesses to it.
    bool matters(const ObjectNote& object) const {
        if (!object.declared.empty() || object.kind == ObjectKind::room || is_exit(object))
            return true;
        if (object.kind != ObjectKind::actor) return false;
        const Actor& thing = model.things[object.index];
        const ActorProperties& properties = model.properties(thing);
        if (!is_expendable(thing)) {
            return properties.flag != FlagId::none || thing.is(trait::consumable) ||
                   (properties.says != MessageId::none && thing.kind != ActorKind::gate);
        }
        return logic.is_wired(properties.flag) || beaten.contains(thing.id) ||
               std::ranges::any_of(properties.loot,
                                   [&](Loot loot) { return logic.matters(loot.item); });
    }

    Action new_action(const ObjectNote& object, std::string_view verb, Accesses accesses,
                      Condition precondition = Condition::always()) const {
        return {.map = model.world.map_index(),
                .object = &object,
                .step = fmt::format("{} {}", verb, object.title),
                .precondition = std::move(precondition),
                .accesses = std::move(accesses),
                .is_once = true};
    }

    void add(Action action) { puzzle.actions.push_back(std::move(action)); }

    /// Has effects as soon as the precondition holds and the hero has one of `accesses`.
    void add_automatic(std::vector<Effect> effects, Condition precondition,
                       Accesses accesses = {{.is_anywhere = true}}) {
        add({.map = model.world.map_index(),
             .precondition = std::move(precondition),
             .accesses = std::move(accesses),
             .effects = std::move(effects),
             .is_automatic = true});
    }

    /// What the hero does with an object, whether or not that changes anything.
    Action action_on(const ObjectNote& object) {
        if (object.kind == ObjectKind::actor) return action_on_thing(object);
        if (object.kind == ObjectKind::room) return action_on_room(object);
        if (is_exit(object)) return action_on_door(object);
        return new_action(object, "go to", finder.to_touch(object.area.grown(1), object.z));
    }

    Action action_on_thing(const ObjectNote& object) {
        const Actor& thing = model.things[object.index];
        const ActorProperties& properties = model.properties(thing);
        Action action = new_action(object, actor_kinds[thing.kind].verb, finder.to_use(thing),
                                   has_appeared(object));
        const bool is_in_room = beaten.contains(thing.id);
        if (is_in_room) {
            add_automatic({{beaten.at(thing.id)}}, action.precondition, action.accesses);
            puzzle.actions.back().may_be_missed = true;
        }

        const auto is_sure_key = [&](Loot loot) {
            return loot.chance == 100 && logic.is_key(loot.item);
        };
        action.is_notable = !is_expendable(thing) || logic.is_wired(properties.flag) ||
                            std::ranges::any_of(properties.loot, is_sure_key);
        if (thing.kind == ActorKind::gate) {
            const bool has_lock = properties.key != ItemId::none;
            action.is_notable = has_lock && properties.inputs.flags.empty() && !thing.is_on;
            if (!has_lock) return action;
            // He spends a key only on a gate that its wires leave shut.
            action.precondition =
                logic.wires_are(!logic.opens_when_live(properties), properties.inputs);
        }
        const Variable flag = logic.variable_of(properties.flag);
        if (properties.flag != FlagId::none) action.effects.push_back({flag});
        require_key(action, properties.key);
        const bool comes_back = properties.flag == FlagId::none && !is_in_room && model.can_be_left;
        for (const Loot& loot : properties.loot) add_loot(action, thing, loot, comes_back);
        action.is_automatic = thing.kind == ActorKind::plate && !properties.stays_on;
        action.may_be_missed = action.is_automatic;
        action.is_reward = thing.kind == ActorKind::chest;
        if (thing.kind == ActorKind::lever && !properties.stays_on) {
            Action back = new_action(object, "flip back", action.accesses, Condition::has(flag));
            back.effects = {{flag, -1}};
            back.undoes = true;
            add(std::move(back));
        }
        return action;
    }

    Action action_on_door(const ObjectNote& object) {
        const Door& door = model.map().doors.all()[object.index];
        Action action =
            new_action(object, door.key == ItemId::none ? "enter" : "unlock", finder.to_enter(door),
                       logic.door(model, object.index, true).open_from_plate);
        linker.add_steps_into(door, action.accesses);
        linker.teleport(model, object, action.accesses, logic.door(model, object.index), *door.to);
        action.is_notable = true;
        if (door.key != ItemId::none) action.effects.push_back({logic.variable_of(door.unlocked)});
        require_key(action, door.key);
        return action;
    }

    Action action_on_room(const ObjectNote& object) {
        const Room& room = model.map().rooms.all()[object.index];
        Action action = new_action(object, room.enemies.empty() ? "go to" : "clear",
                                   finder.to_touch(room.area, object.z));
        if (room.cleared == FlagId::none) return action;
        for (const ActorId enemy : room.enemies)
            action.precondition &= Condition::has(beaten.at(enemy));
        action.accesses = {{.is_anywhere = true}};
        action.is_automatic = room.enemies.empty();
        action.effects.push_back({logic.variable_of(room.cleared)});
        if (room.exits_open != FlagId::none && !room.enemies.empty()) add_trap(object, room);
        return action;
    }

    /// What has appeared stays, though its switch be flipped back.
    Condition has_appeared(const ObjectNote& object) {
        const Actor& thing = model.things[object.index];
        const Inputs& inputs = model.properties(thing).inputs;
        if (thing.is(trait::powered) || inputs.flags.empty()) return Condition::always();
        const Variable appeared = logic.new_variable();
        add_automatic({{appeared}}, logic.has_been_live(inputs));
        return Condition::has(appeared) | logic.is_opened(model, object.kind, object.index);
    }

    void require_key(Action& action, ItemId key) const {
        if (key == ItemId::none) return;
        action.key = key;
        action.precondition &= logic.holds(key);
        // It need never be unlocked if a script opens it.
        if (!logic.is_opened(model, action.object->kind, action.object->index).is_never())
            action.is_notable = false;
        if (!logic.content.item(key).spent) return;
        action.spends = Logic::variable_of(key);
        action.step += fmt::format(", which spends a {}", in_quotes(logic.content.item(key).name));
    }

    /// What he has no room for is lost.
    void give(Action& action, const Loot& loot) const {
        if (!logic.matters(loot.item)) return;
        action.effects.push_back({Logic::variable_of(loot.item), loot.amount});
        action.is_choice = action.is_choice || logic.may_overflow(loot.item);
    }

    /// Adds one entry of what a thing holds or drops to `source`, or else as actions of its own.
    void add_loot(Action& source, const Actor& thing, const Loot& loot, bool comes_back) {
        if (loot.chance == 0 || !logic.matters(loot.item)) return;
        const Item& item = logic.content.item(loot.item);
        const Variable held = Logic::variable_of(loot.item);
        const bool is_endless = comes_back && !(item.is_key_item && loot.given != FlagId::none);
        if (is_endless || loot.chance < 100) {
            // He has only one try at a key from a source that does not come back.
            const bool is_gamble = !comes_back && logic.is_key(loot.item);
            Action more = new_action(
                *source.object, actor_kinds[thing.kind].verb, source.accesses,
                source.precondition &
                    logic.luck(is_gamble ? Doubt::lucky_drop : Doubt::drops, model, thing));
            more.effects = {{held, is_endless ? plenty : loot.amount}};
            more.is_once = !is_endless;
            add(std::move(more));
        }
        if (loot.chance < 100) return;
        const bool may_be_left =
            logic.may_overflow(loot.item) ||
            (is_expendable(thing) && logic.is_wired(model.properties(thing).flag));
        if (!item.is_key_item || !may_be_left) return give(source, loot);

        const Variable pile = logic.new_variable();
        piles[pile] = loot.amount;
        source.effects.push_back({pile, loot.amount});
        Action take = new_action(*source.object, "take", source.accesses, Condition::has(pile));
        take.step = fmt::format("take the {} from {}", in_quotes(item.name), source.object->title);
        take.effects = {{pile, -1}, {held}};
        take.is_once = false;
        if (logic.may_overflow(loot.item)) {
            take.precondition &= Condition{{{Literal{held, item.max_count, true}}}};
            take.is_choice = true;
        }
        add(std::move(take));
    }

    /// Adds what a script is declared to do once the hero has done `cause`.
    void add_declared(const ObjectNote& object, const Action& cause) {
        const Declaration& declared = object.declared;
        if (declared.empty()) return;
        Action action = new_action(object, "go to", cause.accesses, cause.precondition);
        action.key = cause.key;
        if (cause.key != ItemId::none)
            action.precondition = Condition::has(cause.effects.front().variable);
        for (const Loot& loot : declared.needs)
            action.precondition &= logic.holds(loot.item, loot.amount);
        action.is_notable = true;
        for (const Loot& loot : declared.gives) give(action, loot);
        for (const std::size_t index : declared.opens)
            action.effects.push_back({logic.opened(model, model.notes.objects[index])});
        if (declared.sends_to) {
            const bool is_room = object.kind == ObjectKind::room;
            linker.teleport(model, object,
                            is_room ? finder.to_touch(object.area, object.z) : action.accesses,
                            {action.precondition}, *declared.sends_to);
        }
        if (declared.is_goal) {
            if (!puzzle.won) puzzle.won = logic.new_variable();
            action.is_goal = true;
            action.effects.push_back({*puzzle.won});
        }
        add(std::move(action));
    }

    /// A trap springs when he walks in, and is reset when the room is cleared or he is outside.
    void add_trap(const ObjectNote& object, const Room& room) {
        const Variable sprung = logic.variable_of(room.exits_open);
        const Variable cleared = logic.variable_of(room.cleared);
        const Size cell = model.map().cell;
        const Rect around = room.area.grown(std::max(cell.width, cell.height));
        Access inside;
        Access outside;
        graph.steps.spend(20 * std::ssize(graph.regions));
        for (RegionId id = 0; id < graph.regions.size(); ++id) {
            const Region& region = graph.regions[id];
            if (region.map != model.world.map_index() || !around.contains(region.bounds)) {
                outside.zones.push_back(id);
            } else if (!region.has_barrier &&
                       region.bounds.overlaps(room.area.grown(-cell.width))) {
                inside.zones.push_back(id);
            }
        }
        add(new_action(object, "walk into the trap of", {inside}, Condition::lacks(cleared)));
        puzzle.actions.back().effects = {{sprung}};
        add_automatic({{sprung, -1}}, Condition::has(cleared));
        add_automatic({{sprung, -1}}, Condition::always(), {outside});
    }

    /// Notes when something can be left on each plate.
    void add_weights() {
        for (const Actor& thing : model.things) {
            graph.steps.spend(std::ssize(model.plates));
            if (!thing.has_weight()) continue;
            const Condition is_there = logic.has_been_live(model.properties(thing).inputs);
            const auto may_weigh = [&](const Actor& plate) {
                return is_there & logic.luck(Doubt::weight, model, plate);
            };
            for (const Actor* plate : model.plates) {
                const std::vector<Effect> is_down{{logic.weighed_down(*plate)}};
                if (presses(thing, *plate) ||
                    (thing.roams() && finder.may_walk_onto(thing, *plate))) {
                    add_automatic(is_down, may_weigh(*plate));
                } else if (thing.kind == ActorKind::enemy && finder.may_walk_onto(thing, *plate)) {
                    add_automatic(is_down, is_there & logic.can_fight(model) &
                                               logic.luck(Doubt::shove, model, *plate));
                }
            }
            if (thing.kind != ActorKind::block || logic.can(Verb::push).is_never()) continue;
            for (const Actor* plate : plates_within_reach(model, thing, graph.steps))
                add_automatic({{logic.weighed_down(*plate)}}, may_weigh(*plate),
                              finder.to_use(thing));
        }
    }

    /// A bomb serves if he can run to what the plate works before it goes off.
    void add_bombs_as_weights() {
        for (const auto& [item, usable] : logic.tools) {
            if (item->use != Use::bomb) continue;
            const int head_start = logic.content.rules.scale(32);
            const int run = logic.content.rules.speed.ceil() * std::min(item->ticks, 1 << 12);
            for (const Actor* plate : model.plates) {
                graph.steps.spend(std::ssize(model.things));
                if (!acts_within(model, *plate, head_start + run)) continue;
                add_automatic({{logic.weighed_down(*plate)}}, Condition::always(),
                              finder.to_put_bomb_on(*plate, usable));
            }
        }
    }

    void add_grass() {
        const Terrain& terrain = model.map().terrain;
        for (const TerrainLayer& layer : terrain.layers) {
            std::map<std::uint32_t, Rect> lawns;
            layer.kinds.for_each([&](Point cell, std::uint32_t kind) {
                const Ground& ground = terrain.kinds[kind].ground;
                if (ground.cuts && !ground.drops.empty())
                    lawns[kind] = lawns[kind].united(layer.rect_of(cell));
            });
            for (const auto& [kind, lawn] : lawns) {
                std::vector<Effect> drops;
                for (const Loot& loot : terrain.kinds[kind].ground.drops) {
                    if (loot.chance > 0 && logic.matters(loot.item))
                        drops.push_back({Logic::variable_of(loot.item), plenty});
                }
                if (!drops.empty())
                    add_automatic(drops,
                                  can_cut_grass(logic, model) & logic.luck(Doubt::drops, model),
                                  finder.to_touch(lawn, layer.z));
            }
        }
    }

    /// Notes when each gate has been open, for those that may then stay open for him.
    void note_open_gates() {
        for (std::size_t index = 0; index < model.things.size(); ++index) {
            const Actor& gate = model.things[index];
            const auto been_open = logic.has_been_open(gate);
            if (!been_open) continue;
            const ActorProperties& properties = model.properties(gate);
            const Barrier barrier = logic.gate(model, index);
            // From a plate, he may get himself or a block into it before it shuts.
            const bool may_be_propped =
                !barrier.plates.empty() || std::ranges::any_of(model.things, [](const Actor& at) {
                    return at.is(trait::mobile);
                });
            Condition is_open = barrier.open;
            if (may_be_propped && logic.opens_when_live(properties))
                is_open |= logic.has_been_live(properties.inputs);
            add_automatic({{*been_open}}, is_open & logic.luck(Doubt::gate_yields, model, gate),
                          finder.to_touch(gate.body().grown(1), gate.z));
        }
    }
};

}  // namespace

std::optional<Puzzle> build_puzzle(Logic& logic, RegionGraph& graph, const Destination& start) {
    Puzzle puzzle{.start = graph.arrive(start)};
    if (puzzle.start == no_region) return std::nullopt;
    Linker linker(logic, graph, puzzle);
    std::map<Variable, int> piles;
    for (const MapModel& model : logic.models)
        ActionLister{logic, graph, model, linker, puzzle, piles}.list();

    puzzle.initial.assign(logic.variable_count(), 0);
    puzzle.maximum.assign(logic.variable_count(), 1);
    for (Variable item = 0; item < logic.content.items.size(); ++item) {
        puzzle.items.push_back(item);
        puzzle.maximum[item] = std::min(logic.content.items[item].max_count, plenty);
    }
    for (const Loot& loot : logic.content.starting_items)
        puzzle.initial[Logic::variable_of(loot.item)] += loot.amount;
    for (const auto& [pile, size] : piles) puzzle.maximum[pile] = size;
    puzzle.zone_of_region.resize(puzzle.zone_count);
    std::iota(puzzle.zone_of_region.begin(), puzzle.zone_of_region.end(), 0);
    merge_zones(puzzle);
    return puzzle;
}

}  // namespace lintel::check
