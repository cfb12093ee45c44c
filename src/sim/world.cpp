#include "sim/world.hpp"

#include <algorithm>
#include <utility>
#include "platform/memory.hpp"

namespace lintel {
namespace {

/// Whether it needs a first turn, in which it may find that it can rest.
bool starts_awake(const Actor& actor, const Map& map) {
    if (actor.behavior != Behavior::stand || actor.motion != Motion::free) return true;
    if (actor.kind == ActorKind::bomb || actor.kind == ActorKind::plate ||
        actor.kind == ActorKind::platform)
        return true;
    return map.terrain.has_effects && !is_furniture(actor.kind);
}

bool is_solid_furniture(const Actor& actor) {
    return is_furniture(actor.kind) && actor.solid && !actor.hidden;
}

/// The place of `wanted` in `own`, where it is added if need be.
template <typename Thing, typename IsSame>
std::optional<std::size_t> find_or_add(std::vector<Thing>& own, const Thing& wanted,
                                       IsSame is_same) {
    constexpr std::size_t most = 1 << 14;
    const std::size_t at = std::find_if(own.begin(), own.end(), is_same) - own.begin();
    if (at == most) return std::nullopt;
    if (at == own.size()) own.push_back(wanted);
    return at;
}

}  // namespace

World::World(const Content& content, std::size_t map_index, const ActorDef& hero)
    : progress(content, hero.health),
      room(content.maps[map_index].bounds),
      content_(&content),
      map_index_(static_cast<std::uint32_t>(map_index)),
      map_(&content.maps[map_index]),
      next_id_(map_->first_free_id),
      units_(*map_),
      furniture_(*map_) {
    scene.darkness = map_->darkness;
    const int light = content.properties[static_cast<std::size_t>(map_->hero.def.properties)].light;
    scene.glows.push_back({map_->hero.id, light > 0 ? light : SceneState::glow_of_hero});
    constexpr std::size_t default_in_a_tick = 16;
    events.reserve(default_in_a_tick);
    sound_events.reserve(default_in_a_tick);
    // Room for shots and drops, so that a tick seldom allocates.
    const std::size_t spare = 64 + map_->actors.size() / 16;
    actors_.reserve(map_->actors.size() + spare);
    prefer_large_pages(actors_.data(), actors_.capacity() * sizeof(Actor));
    units_.reserve(actors_.capacity());
    steps_to_coast_.reserve(actors_.capacity());
    const auto after_hero =
        std::partition_point(map_->actors.begin(), map_->actors.end(),
                             [&](const PlacedActor& at) { return at.id < map_->hero.id; });
    const auto add_placed = [&](const PlacedActor& placed) { add({placed.def, placed.id}); };
    std::for_each(map_->actors.begin(), after_hero, add_placed);
    Actor arrival{hero, map_->hero.id};
    arrival.properties = PropertiesId::plain;  // His light belongs to the map that states it.
    add(arrival);
    std::for_each(after_hero, map_->actors.end(), add_placed);
    flush();
}

void World::add(const Actor& actor) {
    const auto index = static_cast<ActorIndex>(actors_.size());
    actors_.push_back(actor);
    actors_.back().is_awake = false;
    actors_.back().run = {};
    steps_to_coast_.resize(actors_.size());
    link(index);
    stop_coasting_into(index);
    if (actor.kind == ActorKind::hero) hero_ = index;
    if (const int radius = properties(index).light; radius > 0)
        scene.glows.push_back({actor.id, radius});
    if (starts_awake(actor, *map_)) wake(index);
}

void World::link(ActorIndex index) {
    const Actor& actor = actors_[index];
    Rect picture = content_->sprite(actor.sprite).reach;
    if (properties(index).repeats) {
        const Rect box = Rect::standing_on({}, actor.box);
        picture = box.grown(std::max(picture.width(), picture.height()));
    }
    units_.add(index, actor, picture);
    if (is_solid_furniture(actor)) furniture_.add(index, actor.body());
}

void World::unlink(ActorIndex index) {
    const Actor& actor = actors_[index];
    units_.remove(index, actor.foot());
    if (is_furniture(actor.kind)) furniture_.remove(index, actor.foot());
}

void World::move_furniture(ActorIndex index, Point from) {
    units_.move(index, from, actors_[index].foot());
    if (!actors_[index].solid) return;
    furniture_.remove(index, from);
    furniture_.add(index, actors_[index].body());
    stop_coasting_into(index);
}

void World::stop_coasting_into(ActorIndex index) {
    if (!is_solid_furniture(actors_[index]) || awake_.empty()) return;
    const Rect piece = actors_[index].body();
    units_.walkers_near(piece, [&](ActorIndex at) {
        const int steps = steps_to_coast_[at];
        if (steps == 0) return;
        const auto [walker, position] = peek(at);
        const int pixels = ceil_div(std::abs(walker.run.x + walker.run.y) * steps, Fixed::one);
        const Rect body = Rect::standing_on(position.floor(), walker.box);
        if (ground_ahead(body, walker.facing, pixels).overlaps(piece)) end_run(at);
    });
}

std::span<const Actor> World::actors() const {
    for (const ActorIndex index : awake_) caught_up(index);
    return actors_;
}

void World::end_all_runs() {
    for (const ActorIndex index : awake_) end_run(index);
}

const std::string& World::name_of(const Actor& actor) const {
    static const std::string nameless_pot = "pot";
    if (actor.name != NameId::none) return label(actor.name).name;
    if (actor.kind == ActorKind::pot) return nameless_pot;
    const Item& item = content_->item(actor.item);
    const bool shows_ammo = actor.kind == ActorKind::shot && item.ammo != ItemId::none;
    return shows_ammo ? content_->item(item.ammo).name : item.name;
}

std::optional<ActorIndex> World::find(ActorId id) const {
    const auto at = std::partition_point(actors_.begin(), actors_.end(),
                                         [&](const Actor& actor) { return actor.id < id; });
    if (at == actors_.end() || at->id != id || at->removed) return std::nullopt;
    return static_cast<ActorIndex>(at - actors_.begin());
}

std::optional<ActorIndex> World::next_in(Rect region, ActorIndex first) const {
    std::optional<ActorIndex> found;
    units_.actors_with_box_near(region, [&](ActorIndex index) {
        if (index >= first && (!found || index < *found) && actor(index).body().overlaps(region))
            found = index;
    });
    return found;
}

ActorId World::spawn(Actor actor) {
    actor.id = std::exchange(next_id_, next(next_id_));
    actor.pose_since = clock;
    spawned_.push_back(actor);
    return actor.id;
}

void World::despawn(ActorIndex index) {
    if (index == hero_ || actors_[index].removed) return;
    set_hidden(index, true);
    actors_[index].removed = true;
    ++removed_count_;
}

void World::set_hidden(ActorIndex index, bool hidden) {
    Actor& actor = actors_[index];
    if (std::exchange(actor.hidden, hidden) == hidden) return;
    if (hidden) {
        unlink(index);
        rest(index);
    } else {
        link(index);
        stop_coasting_into(index);
        wake(index);
    }
}

void World::wake(ActorIndex index) {
    Actor& actor = actors_[index];
    if (actor.kind == ActorKind::hero || actor.hidden) return;
    actor.wants_rest = false;
    end_run(index);
    if (!std::exchange(actor.is_awake, true)) waking_.push_back(index);
}

void World::rest(ActorIndex index) {
    actors_[index].wants_rest = true;
    end_run(index);
    some_want_rest_ = some_want_rest_ || actors_[index].is_awake;
}

void World::flush() {
    for (const Actor& actor : spawned_) add(actor);
    spawned_.clear();
    update_awake();
    for (; actors_.back().removed; --removed_count_) actors_.pop_back();
    if (removed_count_ > actors_.size() / 2) drop_removed();
}

void World::update_awake() {
    std::sort(waking_.begin(), waking_.end());
    for (const ActorIndex index : waking_) {
        const bool is_last = awake_.empty() || awake_.back() < index;
        awake_.insert(
            is_last ? awake_.end() : std::upper_bound(awake_.begin(), awake_.end(), index), index);
    }
    waking_.clear();
    if (!std::exchange(some_want_rest_, false)) return;
    for (const ActorIndex index : awake_) actors_[index].is_awake = !actors_[index].wants_rest;
    std::erase_if(awake_, [&](ActorIndex index) { return !actors_[index].is_awake; });
}

// Closing the gaps, where others would reuse them, keeps the actors in serial order. The depth
// sort relies on that to break ties for free.
void World::drop_removed() {
    end_all_runs();
    for (ActorIndex index = 0; index < actors_.size(); ++index) {
        if (!actors_[index].hidden) unlink(index);
    }
    std::erase_if(actors_, [](const Actor& actor) { return actor.removed; });
    awake_.clear();
    removed_count_ = 0;
    for (ActorIndex index = 0; index < actors_.size(); ++index) {
        if (!actors_[index].hidden) link(index);
        if (actors_[index].is_awake) awake_.push_back(index);
        if (actors_[index].kind == ActorKind::hero) hero_ = index;
    }
}

std::size_t World::bytes() const {
    constexpr std::size_t per_cell_of_a_layer = 12;
    const std::size_t cells =
        area(map_->bounds.size()) / std::max<std::int64_t>(area(map_->cell), 1);
    const std::size_t edited = own_map_ == nullptr
                                   ? 0
                                   : cells * per_cell_of_a_layer * map_->layers.size() +
                                         map_->actors.size() * sizeof(Actor);
    return sizeof(World) + actors_.size() * (sizeof(Actor) + sizeof(ActorIndex)) + units_.bytes() +
           furniture_.bytes() + scene.canvas.size() * sizeof(Mark) +
           (pathfinder.work_done() > 0
                ? std::min<std::size_t>(pathfinder.work_done(), 4 * cells) * 32
                : 0) +
           edited;
}

void World::show(SpriteId sprite, Rect box, int z, int altitude) {
    constexpr std::uint32_t ticks_of_a_still = 12;
    const ClipId clip = content_->sprite(sprite).clip(Pose::idle, Facing::down);
    const Clip& shown = content_->atlas[clip];
    const std::uint32_t ticks = shown.length_ms * ticks_per_second / 1000;
    effects.add({.clip = clip,
                 .foot = {box.centre().x, box.bottom},
                 .z = z,
                 .height = box.height() / 2 + shown.bounds.centre().y + altitude,
                 .since = clock,
                 .ticks = ticks == 0 ? ticks_of_a_still : ticks});
}

Map& World::edit_map() {
    if (own_map_.use_count() != 1) {
        const std::ptrdiff_t trap_index = trap == nullptr ? 0 : trap - map_->rooms.all().data();
        own_map_ = std::make_shared<Map>(*map_);
        map_ = own_map_.get();
        units_.use_scenery_of(*map_);
        if (trap != nullptr) trap = &map_->rooms.all()[trap_index];
    }
    return *own_map_;
}

const Label& World::label(NameId name) const {
    const auto id = static_cast<std::size_t>(name);
    return id < map_->labels.size() ? map_->labels[id] : own_labels_[id - map_->labels.size()];
}

std::optional<PropertiesId> World::add_properties(const ActorProperties& properties) {
    const auto at = find_or_add(own_properties_, properties,
                                [&](const ActorProperties& other) { return other == properties; });
    return at ? std::optional(static_cast<PropertiesId>(content_->properties.size() + *at))
              : std::nullopt;
}

std::optional<NameId> World::add_label(const std::string& name) {
    const auto at =
        find_or_add(own_labels_, {name}, [&](const Label& other) { return other.name == name; });
    return at ? std::optional(static_cast<NameId>(map_->labels.size() + *at)) : std::nullopt;
}

void World::relink(ActorIndex index) {
    end_run(index);
    if (actors_[index].hidden) return;
    unlink(index);
    link(index);
    stop_coasting_into(index);
}

void World::set_glow(ActorId actor, int radius) {
    std::erase_if(scene.glows, [&](const SceneState::Glow& glow) {
        return glow.actor == actor || !find(glow.actor);
    });
    if (radius > 0) scene.glows.push_back({actor, radius});
}

}  // namespace lintel
