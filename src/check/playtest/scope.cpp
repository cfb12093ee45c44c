#include "check/playtest/scope.hpp"

#include "check/reachability/abilities.hpp"
#include "sim/collision/flood_fill.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check::playing {
namespace {

/// Whether a block can go back depends on which side of it he began from.
Facing side_of(Point home, Spot hero) {
    return facing_toward(Point{hero.x, hero.y} - home);
}

bool has_any(const MapModel& model, ActorKind kind) {
    return std::ranges::count(model.things, kind, &Actor::kind) > 0;
}

/// By its own will, or knocked there by the blows that it can take.
bool may_come_onto_a_plate(const MapModel& model, const Actor& thing) {
    if (!thing.has_weight() || (!thing.roams() && thing.kind != ActorKind::enemy)) return false;
    const auto& enemy = model.world.rules().enemy;
    const int ticks =
        std::max({enemy.light.knockback, enemy.heavy.knockback, enemy.spin.knockback});
    const std::int64_t range = std::int64_t{enemy.knockback_speed.ceil()} * ticks * thing.health;
    return std::ranges::any_of(model.plates, [&](const Actor* plate) {
        return thing.roams() ||
               steps_between(Rect::pixel(thing.body().centre()), plate->body()) <= range;
    });
}

/// If so, a pot that he can clear is as good as gone. Others may stop a block, a shot or a hop.
bool hinders_only_hero(const MapModel& model, const Actor& pot) {
    const Rect body = pot.body();
    const Rect bounds = model.map().bounds;
    const auto is_hindered = [&](const Actor& thing) {
        const Rect other = thing.body().grown(model.world.scaled(missile_box.width));
        const bool is_in_line =
            Rect{bounds.left, other.top, bounds.right, other.bottom}.overlaps(body) ||
            Rect{other.left, bounds.top, other.right, bounds.bottom}.overlaps(body);
        return thing.kind == ActorKind::block || (thing.kind == ActorKind::lever && is_in_line) ||
               (thing.kind == ActorKind::plate && presses(pot, thing));
    };
    const auto is_above_it = [&](const Ledge& ledge) {
        return ground_ahead(ledge.area, ledge.facing, model.world.scaled(widest_cliff))
            .grown(model.hero.box.height)
            .overlaps(body);
    };
    return bounds.contains(body.grown(model.hero.box.height)) && !is_by_deep_water(model, pot) &&
           std::ranges::none_of(model.things, is_hindered) &&
           std::ranges::none_of(model.map().ledges.all(), is_above_it);
}

}  // namespace

Scope::Scope(const Logic& its_logic) : logic(its_logic), items_(logic.content.items.size()) {
    for (std::size_t item = 1; item < items_.size(); ++item)
        items_[item] = logic.matters(static_cast<ItemId>(item));
    // Enough for each rock, and for a plate or a switch or two.
    plenty_ = 4;
    bool has_target = false;
    bool has_use_for_bombs = false;
    for (const MapModel& model : logic.models) {
        for (const Actor& thing : model.things) {
            const ActorProperties& properties = model.properties(thing);
            if (thing.kind == ActorKind::pot && !properties.lifts && !properties.cuts) ++plenty_;
            has_target |= thing.kind == ActorKind::lever || thing.kind == ActorKind::enemy;
            has_use_for_bombs |= thing.kind == ActorKind::pot || thing.kind == ActorKind::plate;
        }
    }
    for (const auto& [item, usable] : logic.tools) {
        const bool is_of_use = item->use == Use::bomb ? has_target || has_use_for_bombs
                                                      : has_target && item->use != Use::boost;
        if (item->ammo == ItemId::none || !is_of_use) continue;
        items_[static_cast<std::size_t>(item->ammo)] = true;
        if (!logic.is_key(item->ammo)) ammunition_.push_back(item->ammo);
    }
    for (const MapModel& model : logic.models) obstacles_.push_back(find_obstacle(model));
}

bool Scope::matters(const World& world, const Actor& thing) const {
    if (thing.kind == ActorKind::pickup && thing.item != ItemId::none) return matters(thing.item);
    return matters(model_of(world), thing);
}

bool Scope::matters(const MapModel& model, const Actor& thing) const {
    const ActorProperties& properties = model.properties(thing);
    const auto waits_for_it = [&](const Room& room) {
        return room.cleared != FlagId::none && std::ranges::binary_search(room.enemies, thing.id);
    };
    return logic.matters(model, thing) || properties.key != ItemId::none ||
           std::ranges::any_of(properties.loot, [&](const Loot& at) { return matters(at.item); }) ||
           std::ranges::any_of(model.map().rooms.all(), waits_for_it);
}

bool Scope::has_unplayable_item(const World& world) const {
    const auto is_of_use = [&](const ItemNote& note) {
        const Item& item = logic.content.item(note.item);
        return world.progress.count(note.item) > 0 &&
               (!item.crosses.empty() || !item.breaks.empty());
    };
    return has(world, Use::hookshot) || has(world, Use::dash) ||
           std::ranges::any_of(model_of(world).notes.items, is_of_use);
}

bool Scope::can_shut(const ActorProperties& gate) const {
    return !gate.is_passable && logic.can_shut(gate.inputs, logic.opens_when_live(gate));
}

std::optional<Doubt> Scope::find_obstacle(const MapModel& model, std::size_t index) const {
    const Actor& thing = model.things[index];
    const ActorProperties& properties = model.properties(thing);
    const auto is_gamble = [&](const Loot& at) { return at.chance < 100 && matters(at.item); };
    if (thing.kind == ActorKind::platform) return Doubt::platform;
    if (std::ranges::any_of(properties.loot, is_gamble)) return Doubt::drops;
    if (may_come_onto_a_plate(model, thing)) return Doubt::treads;
    if (!thing.roams() && !model.gives_way[index]) return std::nullopt;
    if (thing.kind != ActorKind::enemy && matters(model, thing)) return Doubt::meeting;
    // Someone in the way may stop a block short.
    const bool is_harmless =
        (model.gives_way[index] || !properties.script.empty()) && !has_any(model, ActorKind::block);
    return thing.solid && !is_harmless ? std::optional(Doubt::blocks_way) : std::nullopt;
}

std::optional<Assumption> Scope::find_obstacle(const MapModel& model) const {
    if (model.notes.is_undeclared) return about(Doubt::script, model);
    if (logic.has_scripted_verbs()) return about(Doubt::verb, model);
    if (logic.content.rules.walls == WallRule::probes) return about(Doubt::probes, model);
    for (const ObjectNote& object : model.notes.objects) {
        const Declaration& declared = object.declared;
        const auto is_of_use = [&](const Loot& loot) { return matters(loot.item); };
        if (std::ranges::any_of(declared.gives, is_of_use) || !declared.opens.empty() ||
            declared.sends_to || (declared.is_goal && !declared.needs.empty()))
            return about(Doubt::script, model);
    }
    for (const TerrainKind& kind : model.map().terrain.kinds) {
        if (std::ranges::any_of(kind.ground.drops, [&](Loot at) { return matters(at.item); }))
            return about(Doubt::drops, model);
    }
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        if (const auto doubt = find_obstacle(model, index))
            return about(*doubt, model, model.things[index]);
    }
    return std::nullopt;
}

void Scope::prepare(World& world, Budget& steps) const {
    const MapModel& model = model_of(world);
    steps.spend(steps_to_study(model));
    world.hero().shielded = true;
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        if (!world.actors.peek(index).is(trait::walker) &&
            world.actors.peek(index).kind != ActorKind::pot)
            continue;
        Actor& thing = world.actors[index];
        const ActorProperties& properties = world.actors.properties(index);
        const bool can_clear = (properties.lifts && has(world, Use::lift)) ||
                               (properties.cuts && has(world, Use::sword));
        const bool can_go =
            thing.kind == ActorKind::pot
                ? can_clear && hinders_only_hero(model, thing)
                : thing.roams() || !properties.script.empty() || gives_way(world, index) ||
                      (!thing.solid && (thing.kind == ActorKind::enemy || model.plates.empty()));
        if (can_go && !thing.removed && !matters(world, thing)) world.actors.despawn(index);
        thing.behavior = Behavior::stand;
        thing.shielded = thing.kind == ActorKind::enemy;
    }
    tidy(world);
}

void Scope::tidy(World& world) const {
    for_each_thing(world, [&](ActorIndex index, const Actor& thing) {
        if (thing.kind == ActorKind::pickup && !matters(world, thing)) world.actors.despawn(index);
        if (thing.cooldown_ticks > 0) world.actors[index].cooldown_ticks = 0;
        if (thing.kind != ActorKind::gate || can_shut(world.actors.properties(index))) return;
        std::erase_if(world.progress.passed_gates,
                      [&](const Destination& at) { return at.is_at(world.place_of(thing)); });
    });
    world.actors.flush();
    for (const ItemId ammo : ammunition_) {
        if (world.progress.count(ammo) <= plenty_) continue;
        world.progress.set_count(ammo, plenty_);
        has_had_more_ = true;
    }
}

std::uint64_t Scope::key_of(const World& world) const {
    const Progress& progress = world.progress;
    const MapState& level = world.level;
    Digest key;
    key.add(
        world.map_index(), level.camera_bounds.left, level.camera_bounds.top,
        level.yielding_gate.value_or(world.hero().id),
        world.player().arrived_facing ? 1 + static_cast<int>(*world.player().arrived_facing) : 0);
    for (std::size_t flag = 1; flag < logic.content.flag_names.size(); ++flag) {
        if (progress[static_cast<FlagId>(flag)]) key.add(flag);
    }
    for (std::size_t item = 1; item < items_.size(); ++item) {
        if (items_[item]) key.add(progress.count(static_cast<ItemId>(item)));
    }
    if (level.trap != nullptr) key.add(level.trap->exits_open).add(progress.checkpoint);
    if (!world.map().terrain.barriers.empty() && world.rules().respawn == RespawnRule::entry)
        key.add(progress.respawn);

    std::uint64_t in_any_order = 0;
    for_each_thing(world, [&](ActorIndex, const Actor& thing) {
        in_any_order += Digest{}
                            .add(thing.kind, thing.name, thing.item, thing.amount, thing.is_on)
                            .add(world.place_of(thing))
                            .value;
    });
    for (const Destination& gate : progress.passed_gates)
        in_any_order += Digest{1}.add(gate).add(*gate.facing).value;
    for (const auto& [map, foot, z, loot, is_spawned] : progress.persistent_drops)
        in_any_order += Digest{2}.add(map, foot.x, foot.y, z, loot.item, loot.amount).value;
    key.add(in_any_order);

    for (const auto& [home, hero, now] : progress.displacements) {
        const Spot spot = now.value_or(Spot{});
        key.add(home).add(side_of(home.foot, hero), now.has_value(), spot.x, spot.y, spot.z);
    }
    if (level.separates_rooms || model_of(world).can_be_left) {
        for (const MovedThing& moved : level.moved)
            key.add(moved.home.name, side_of(moved.home.position.floor(), moved.hero));
    }
    return key.value;
}

}  // namespace lintel::check::playing
