// Turns the region graph's edges into links, and the maps' objects into actions.
#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check {
namespace {

/// As many of an item as the hero can hold.
constexpr int plenty = 1 << 14;

/// Makes a puzzle's links, with the conditions under which they are open.
class Linker {
public:
    /// Grows the graph to all that the game's doors and declarations lead to, and links its edges.
    Linker(const Logic& logic, RegionGraph& graph, Puzzle& puzzle)
        : logic_(logic), graph_(graph), regions_(graph.regions), puzzle_(puzzle) {
        for (const MapModel& model : logic.models) {
            for (const Door& door : model.map().doors.all()) {
                if (door.to) arrivals_[&*door.to] = graph.arrive(*door.to);
            }
            for (const ObjectNote& object : model.notes.objects) {
                if (const auto& to = object.declared.sends_to) arrivals_[&*to] = graph.arrive(*to);
            }
        }
        puzzle.zone_count = static_cast<std::uint32_t>(regions_.size());
        puzzle.falls.resize(logic.models.size());
        for (const RegionEdge& edge : graph.edges) link_edge(edge);
        const std::uint32_t map = regions_[puzzle.start].map;
        for (const RegionId next : off_doorway(puzzle.start))
            add_entry({puzzle.start, next, {}, Link::Kind::walk, map, next});
    }

    /// Adds to `accesses` the steps that lead into a door.
    void add_steps_into(const Door& door, Accesses& accesses) {
        for (const Link& step : steps_into_[&door]) {
            Access& access = accesses.emplace_back(Access{.zones = {step.from}});
            for (const std::uint32_t id : step.conditions) access.needs &= conditions_[id];
        }
    }

    /// Links each zone of `accesses` to where a door or a script sends the hero.
    void teleport(const MapModel& model, const ObjectNote& object, const Accesses& accesses,
                  const Barrier& barrier, const Destination& destination) {
        const auto index = static_cast<std::uint32_t>(&object - model.notes.objects.data());
        const RegionId arrival = arrivals_.at(&destination);
        if (arrival == no_region) return;
        const std::vector<RegionId> ends = off_doorway(arrival);
        for (const Access& access : accesses) {
            for (const RegionId from : access.zones) {
                Link link{from, 0, {}, Link::Kind::teleport, model.world.map_index(), index};
                if (!require(link, access.needs) || !require(link, to_pass(barrier, from)))
                    continue;
                for (const RegionId to : ends) add_arrival(link, to, to != arrival);
            }
        }
    }

private:
    void link_edge(const RegionEdge& edge) {
        const Region& from = regions_[edge.from];
        const Region& to = regions_[edge.to];
        graph_.steps.spend(100);
        if (from.doorway != nullptr) return;
        if (to.hazard != Hazard::none && logic_.content.rules.respawn == RespawnRule::entry &&
            !can_stand_on(logic_, to.hazard).is_always())
            puzzle_.falls[to.map].edges.push_back(edge.from);
        Link link{edge.from, edge.to, {}, Link::Kind::walk, to.map, edge.to};
        if (edge.kind == RegionEdge::Kind::hop)
            link = {edge.from, edge.to, {}, Link::Kind::hop, to.map, edge.index};
        if (edge.kind == RegionEdge::Kind::jump &&
            !require(link, graph_.jumps.all[edge.index].needs))
            return;
        if (edge.over != no_region && !require_entry(link, edge.over, false)) return;
        if (!require_entry(link, edge.to, to.doorway == nullptr)) return;
        // A door takes whoever steps into it, so he gets no further.
        if (to.doorway != nullptr) return steps_into_[to.doorway].push_back(std::move(link));
        if (from.map != to.map) return add_entry(std::move(link));
        puzzle_.links.push_back(std::move(link));
    }

    /// He may be put down on a pot's place, but he walks off a door only onto open ground.
    void add_arrival(Link link, RegionId to, bool walks) {
        link.to = to;
        const bool needs_test = walks || regions_[to].hazard != Hazard::none;
        if (!needs_test || require_entry(link, to, true)) add_entry(std::move(link));
    }

    /// Adds a link by which he enters a map.
    void add_entry(Link link) {
        puzzle_.falls[regions_[link.to].map].entries.push_back(link.to);
        puzzle_.links.push_back(std::move(link));
    }

    /// What it takes to pass a barrier from that region.
    const Condition& to_pass(const Barrier& barrier, RegionId from) {
        const MapModel& model = logic_.models[regions_[from].map];
        for (const Actor* plate : barrier.plates) {
            if (!std::ranges::binary_search(model.plates, plate))
                continue;  // It is in another map.
            const Rect feet = plate->body().moved(-model.hero.body().centre());
            if (std::ranges::binary_search(graph_.regions_in(model, plate->z, feet), from))
                return barrier.open_from_plate;
        }
        return barrier.open;
    }

    /// Returns false if the condition never holds.
    bool require(Link& link, const Condition& condition) {
        if (condition.is_never()) return false;
        if (condition.is_always()) return true;
        link.conditions.push_back(conditions_.id_of(condition));
        if (conditions_.size() > puzzle_.conditions.size()) puzzle_.conditions.push_back(condition);
        return true;
    }

    /// Requires a region's barriers to be open, and if he `lands` there, its ground to bear him.
    bool require_entry(Link& link, RegionId into, bool lands) {
        const TagTables& tables = graph_.tables;
        const Tags& here = tables.tags[regions_[link.from].tags];
        Condition footing = can_stand_on(logic_, regions_[into].hazard);
        for (const Tag tag : tables.tags[regions_[into].tags]) {
            if (tag.kind == Tag::Kind::platform) footing |= tables.platforms[tag.index];
            // What he already overlaps does not hold him.
            if (tag.kind == Tag::Kind::barrier && !std::ranges::binary_search(here, tag) &&
                !require(link, to_pass(tables.barriers[tag.index], link.from)))
                return false;
        }
        return !lands || require(link, footing);
    }

    /// Where he gets to from an arrival. He walks off a door there before it takes him again.
    std::vector<RegionId> off_doorway(RegionId arrival) const {
        std::set<RegionId> seen{arrival};
        std::vector<RegionId> waiting{arrival};
        std::vector<RegionId> outside;
        while (!waiting.empty()) {
            const RegionId from = waiting.back();
            waiting.pop_back();
            if (regions_[from].doorway != nullptr) {
                graph_.for_each_edge_from(from, [&](const RegionEdge& edge) {
                    if (edge.kind != RegionEdge::Kind::jump && seen.insert(edge.to).second)
                        waiting.push_back(edge.to);
                });
            } else if (regions_[from].hazard != Hazard::fall) {
                outside.push_back(from);
            }
        }
        return outside.empty() ? std::vector{arrival} : outside;
    }

    const Logic& logic_;
    RegionGraph& graph_;
    const std::vector<Region>& regions_;
    Puzzle& puzzle_;
    std::map<const Destination*, RegionId> arrivals_;
    Interned<Condition> conditions_;
    std::map<const Door*, std::vector<Link>> steps_into_;
};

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
    AccessFinder finder{logic, graph, model};
    std::map<ActorId, Variable> beaten;  ///< For the enemies of rooms.

    void list() {
        for (const Room& room : model.map().rooms.all()) {
            for (const ActorId enemy : room.enemies)
                beaten.try_emplace(enemy, logic.new_variable());
        }
        for (const ObjectNote& object : model.notes.objects) {
            if (!matters(object)) continue;
            Action action = action_on(object);
            add_declared(object, action);
            if (action.is_notable || !action.effects.empty()) add(std::move(action));
        }
        if (!model.plates.empty()) add_weights();
        add_bombs_as_weights();
        add_grass();
    }

    bool is_exit(const ObjectNote& object) const {
        return object.kind == ObjectKind::door && model.map().doors.all()[object.index].to;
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
        if (is_in_room)
            add_automatic({{beaten.at(thing.id)}}, action.precondition, action.accesses);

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
        give(action.effects, properties.loot, comes_back);
        action.is_once = !comes_back;
        action.is_automatic = thing.kind == ActorKind::plate && !properties.stays_on;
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

    /// A source that `comes_back` is endless. Otherwise a key that only may drop is not counted on.
    void give(std::vector<Effect>& effects, const std::vector<Loot>& loot, bool comes_back) const {
        for (const auto [item, amount, chance, given] : loot) {
            const bool is_unsure = chance < 100 && !comes_back && logic.is_key(item);
            if (chance > 0 && !is_unsure && logic.matters(item))
                effects.push_back({Logic::variable_of(item), comes_back ? plenty : amount});
        }
    }

    /// Adds what a script is declared to do once the hero has done `cause`.
    void add_declared(const ObjectNote& object, const Action& cause) {
        const Declaration& declared = object.declared;
        if (declared.empty()) return;
        Action action = new_action(object, "go to", cause.accesses, cause.precondition);
        if (cause.key != ItemId::none)
            action.precondition = Condition::has(cause.effects.front().variable);
        for (const Loot& loot : declared.needs)
            action.precondition &= logic.holds(loot.item, loot.amount);
        action.is_notable = true;
        give(action.effects, declared.gives, false);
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
            for (const Actor* plate : model.plates) {
                if (presses(thing, *plate) || (roams(thing) && finder.may_walk_onto(thing, *plate)))
                    add_automatic({{logic.weighed_down(*plate)}}, is_there);
            }
            if (thing.kind != ActorKind::block) continue;
            for (const Actor* plate : plates_within_reach(model, thing, graph.steps))
                add_automatic({{logic.weighed_down(*plate)}}, is_there, finder.to_use(thing));
        }
    }

    /// A bomb serves if he can run to what the plate works before it goes off.
    void add_bombs_as_weights() {
        for (const auto& [item, usable] : logic.tools) {
            if (item->use != Use::bomb) continue;
            constexpr int head_start = 32;
            const int run = logic.content.rules.speed.ceil() * std::min(item->ticks, 1 << 12);
            for (const Actor* plate : model.plates) {
                graph.steps.spend(std::ssize(model.things));
                if (!acts_within(model, *plate, head_start + run)) continue;
                add_automatic({{logic.weighed_down(*plate)}}, usable,
                              finder.to_touch(plate->body(), plate->z));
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
                give(drops, terrain.kinds[kind].ground.drops, true);
                if (!drops.empty())
                    add_automatic(drops, can_cut_grass(logic), finder.to_touch(lawn, layer.z));
            }
        }
    }
};

}  // namespace

std::optional<Puzzle> build_puzzle(Logic& logic, RegionGraph& graph, const Destination& start) {
    Puzzle puzzle{.start = graph.arrive(start)};
    if (puzzle.start == no_region) return std::nullopt;
    Linker linker(logic, graph, puzzle);
    for (const MapModel& model : logic.models)
        ActionLister{logic, graph, model, linker, puzzle}.list();

    puzzle.initial.assign(logic.variable_count(), 0);
    puzzle.maximum.assign(logic.variable_count(), 1);
    for (std::size_t item = 0; item < logic.content.items.size(); ++item)
        puzzle.maximum[item] = std::min(logic.content.items[item].max_count, plenty);
    for (const Loot& loot : logic.content.starting_items)
        puzzle.initial[Logic::variable_of(loot.item)] += loot.amount;
    condense(puzzle);
    return puzzle;
}

}  // namespace lintel::check
