#include "sim/actor_store.hpp"

#include "platform/memory.hpp"

namespace lintel {
namespace {

/// So that a dark map can be played before any light is found.
constexpr int default_hero_light = 24;

constexpr std::size_t max_own_entries = 1 << 14;
/// Each new set of properties is compared with them all.
constexpr std::size_t max_shared_properties = 256;

}  // namespace

ActorStore::ActorStore(const Content& content, const Map& map, const ActorDef& hero)
    : content_(&content), map_(&map), next_id_(map.first_free_id), units_(map), furniture_(map) {
    lights_.push_back({map.hero.id, placed_hero_light()});

    // Room for shots and drops, so that a tick seldom allocates.
    const std::size_t spare = 64 + map.actors.size() / 16;
    actors_.reserve(map.actors.size() + spare);
    prefer_large_pages(actors_.data(), actors_.capacity() * sizeof(Actor));
    units_.reserve(actors_.capacity());
    turns_.reserve(actors_.capacity());
    runs_.reserve(actors_.capacity());
    prefer_large_pages(runs_.data(), runs_.capacity() * sizeof(Run));
    status_.reserve(actors_.capacity());
    changed_.reserve(spare);

    const auto add_placed = [&](const PlacedActor& placed) {
        Actor actor{placed.def};
        actor.id = placed.id;
        add(actor);
    };
    const auto after_hero = std::ranges::partition_point(
        map.actors, [&](const PlacedActor& at) { return at.id < map.hero.id; });
    std::for_each(map.actors.begin(), after_hero, add_placed);
    PlacedActor arrival = map.hero;
    arrival.def = hero;
    arrival.def.properties = PropertiesId::plain;  // His light belongs to the map that states it.
    add_placed(arrival);
    std::for_each(after_hero, map.actors.end(), add_placed);
    flush();
}

void ActorStore::add(const Actor& actor) {
    LINTEL_ASSERT(actors_.empty() || actors_.back().id < actor.id);
    const ActorIndex index = size();
    actors_.push_back(actor);
    actors_.back().is_running = false;
    actors_.back().tile = tile_side(content_->rules);
    turns_.add(index);
    status_.push_back(Status::asleep);
    link(index);
    stop_coasting_into(index);
    if (actor.kind == ActorKind::hero) heroes_.push_back(index);
    if (actor.kind == ActorKind::platform) platforms_.push_back(index);
    if (const int radius = properties(index).light; radius > 0)
        lights_.push_back({actor.id, radius});
    const bool may_drift = map_->terrain.has_effects && !actor.is(trait::furniture);
    if (actor.is_busy() || actor.is(trait::starts_awake) || may_drift) wake(index);
}

std::optional<ActorIndex> ActorStore::find(ActorId id) const {
    const ActorIndex at = first_from(id);
    if (at == size() || actors_[at].id != id || actors_[at].removed) return std::nullopt;
    return at;
}

ActorIndex ActorStore::first_from(ActorId id) const {
    return static_cast<ActorIndex>(std::ranges::lower_bound(actors_, id, {}, &Actor::id) -
                                   actors_.begin());
}

const Label& ActorStore::label(NameId name) const {
    const auto id = static_cast<std::size_t>(name);
    return id < map_->labels.size() ? map_->labels[id] : own_labels_[id - map_->labels.size()];
}

const std::string& ActorStore::name_of(const Actor& actor) const {
    static const std::string nameless_pot = "pot";
    if (actor.name != NameId::none) return label(actor.name).name;
    if (actor.kind == ActorKind::pot) return nameless_pot;
    const Item& item = content_->item(actor.item);
    const bool shows_ammo = actor.kind == ActorKind::shot && item.ammo != ItemId::none;
    return shows_ammo ? content_->item(item.ammo).name : item.name;
}

std::optional<PropertiesId> ActorStore::add_properties(const ActorProperties& wanted) {
    const auto found = std::ranges::find_if(
        shared_properties_, [&](PropertiesId id) { return properties(id) == wanted; });
    if (found != shared_properties_.end()) return *found;
    if (shared_properties_.size() == max_shared_properties) return std::nullopt;
    own_properties_.push_back(wanted);
    return shared_properties_.emplace_back(
        static_cast<PropertiesId>(content_->properties.size() + own_properties_.size() - 1));
}

bool ActorStore::has_private_properties(const Actor& actor) const {
    return static_cast<std::size_t>(actor.properties) >= content_->properties.size() &&
           !std::ranges::binary_search(shared_properties_, actor.properties);
}

void ActorStore::set_properties(ActorIndex index, ActorProperties changed) {
    const std::size_t cooked = content_->properties.size();
    Actor& actor = (*this)[index];
    if (!has_private_properties(actor)) {
        if (spare_properties_.empty()) {
            spare_properties_.push_back(static_cast<PropertiesId>(cooked + own_properties_.size()));
            own_properties_.emplace_back();
        }
        actor.properties = spare_properties_.back();
        spare_properties_.pop_back();
    }
    own_properties_[static_cast<std::size_t>(actor.properties) - cooked] = std::move(changed);
}

std::optional<NameId> ActorStore::add_label(const std::string& name) {
    const std::size_t at = std::ranges::find(own_labels_, name, &Label::name) - own_labels_.begin();
    if (at == max_own_entries) return std::nullopt;
    if (at == own_labels_.size()) own_labels_.push_back({name});
    return static_cast<NameId>(map_->labels.size() + at);
}

int ActorStore::placed_hero_light() const {
    const int light = content_->properties_of(map_->hero.def).light;
    return light > 0 ? light : content_->rules.scale(default_hero_light);
}

void ActorStore::set_light(ActorId actor, int radius) {
    std::erase_if(lights_, [&](Light light) { return light.actor == actor || !find(light.actor); });
    if (radius > 0) lights_.push_back({actor, radius});
}

std::size_t ActorStore::bytes() const {
    return actors_.size() * (sizeof(Actor) + sizeof(ActorIndex)) + runs_.size() * sizeof(Run) +
           own_properties_.size() * sizeof(ActorProperties) + units_.bytes() + furniture_.bytes();
}

// The indexes by place.

void ActorStore::link(ActorIndex index) {
    const Actor& actor = actors_[index];
    const Sprite& sprite = content_->sprite(actor.sprite);
    Rect picture = sprite.reach;
    if (properties(index).repeats) {
        const Rect box = Rect::standing_on({}, actor.box);
        picture = box.grown(std::max(picture.width(), picture.height()));
    }
    if (const auto& box = properties(index).hurt_box) picture = picture.united(*box);
    units_.add(index, actor, picture.united(sprite.box_reach));
    if (actor.is_solid_furniture()) furniture_.add(index, actor.body());
}

void ActorStore::unlink(ActorIndex index) {
    const Actor& actor = actors_[index];
    units_.remove(index, actor.foot());
    if (actor.is(trait::furniture)) furniture_.remove(index, actor.foot());
}

void ActorStore::relink(ActorIndex index) {
    if (actors_[index].hidden) return;
    unlink(index);
    link(index);
    stop_coasting_into(index);
}

void ActorStore::move_furniture(ActorIndex index, Point from) {
    units_.move(index, from, actors_[index].foot());
    if (!actors_[index].solid) return;
    furniture_.remove(index, from);
    furniture_.add(index, actors_[index].body());
    stop_coasting_into(index);
}

void ActorStore::set_hidden(ActorIndex index, bool hidden) {
    end_run(index);
    if (std::exchange(actors_[index].hidden, hidden) == hidden) return;
    if (hidden) {
        unlink(index);
        sleep(index);
    } else {
        link(index);
        stop_coasting_into(index);
        wake(index);
    }
}

bool ActorStore::overlaps(ActorIndex index, Rect region) const {
    return !actors_[index].hidden &&
           Rect::standing_on(foot_of(index), actors_[index].box).overlaps(region);
}

void ActorStore::IndexList::add(ActorIndex index) {
    if (count_ == few_.size()) many_.assign(few_.begin(), few_.end());
    (count_ < few_.size() ? few_[count_] : many_.emplace_back()) = index;
    ++count_;
}

std::span<const ActorIndex> ActorStore::IndexList::sorted() {
    const std::span all(many_.empty() ? few_.data() : many_.data(), count_);
    std::sort(all.begin(), all.end());
    return all;
}

// Coming and going, waking and sleeping.

ActorId ActorStore::spawn(Actor actor) {
    actor.id = std::exchange(next_id_, next(next_id_));
    spawned_.push_back(actor);
    return actor.id;
}

void ActorStore::despawn(ActorIndex index) {
    if (actors_[index].kind == ActorKind::hero || actors_[index].removed) return;
    set_hidden(index, true);
    // Furniture may be put back, as it was.
    if (!actors_[index].is(trait::furniture) && has_private_properties(actors_[index]))
        spare_properties_.push_back(actors_[index].properties);
    actors_[index].removed = true;
    ++removed_count_;
}

void ActorStore::note_change(ActorIndex index) {
    status_[index] = Status::changed;
    changed_.push_back(index);
}

void ActorStore::wake(ActorIndex index) {
    if (actors_[index].kind == ActorKind::hero || actors_[index].hidden) return;
    end_run(index);
    const Status before = std::exchange(status_[index], Status::awake);
    if (before == Status::asleep || before == Status::changed) waking_.push_back(index);
}

void ActorStore::sleep(ActorIndex index) {
    if (status_[index] != Status::awake) return;
    status_[index] = Status::drowsy;
    has_drowsy_ = true;
}

void ActorStore::flush() {
    for (const Actor& actor : spawned_) add(actor);
    spawned_.clear();
    update_awake();
    for (; actors_.back().removed; --removed_count_) actors_.pop_back();
    while (!platforms_.empty() && platforms_.back() >= size()) platforms_.pop_back();
    if (removed_count_ > actors_.size() / 2) drop_removed();
    status_.resize(actors_.size());
    LINTEL_ASSERT(awake_.empty() || awake_.back() < size());
    LINTEL_DEBUG_ASSERT(std::is_sorted(awake_.begin(), awake_.end()));
}

void ActorStore::update_awake() {
    for (const ActorIndex index : changed_) {
        if (status_[index] != Status::changed) continue;
        status_[index] = Status::asleep;
        if (actors_[index].is_busy()) wake(index);
    }
    changed_.clear();

    std::sort(waking_.begin(), waking_.end());
    for (const ActorIndex index : waking_) {
        const bool is_last = awake_.empty() || awake_.back() < index;
        awake_.insert(
            is_last ? awake_.end() : std::upper_bound(awake_.begin(), awake_.end(), index), index);
        turns_.join(index);
    }
    waking_.clear();

    if (!std::exchange(has_drowsy_, false)) return;
    for (const ActorIndex index : awake_) {
        if (status_[index] != Status::drowsy) continue;
        const bool stays_up = !actors_[index].hidden && actors_[index].is_busy();
        status_[index] = stays_up ? Status::awake : Status::asleep;
        if (!stays_up) turns_.leave(index);
    }
    turns_.drop_empty_blocks();
    std::erase_if(awake_, [&](ActorIndex index) { return status_[index] == Status::asleep; });
}

// Closing the gaps, where others would reuse them, keeps the actors in the order of their ids. The
// depth sort relies on that to break ties for free.
void ActorStore::drop_removed() {
    end_all_runs();
    for (ActorIndex index = 0; index < size(); ++index) {
        if (!actors_[index].hidden) unlink(index);
    }
    for (const ActorIndex index : awake_) turns_.leave(index);
    turns_.drop_empty_blocks();
    awake_.clear();
    heroes_.clear();
    platforms_.clear();
    removed_count_ = 0;
    ActorIndex kept = 0;
    for (ActorIndex index = 0; index < size(); ++index) {
        if (actors_[index].removed) continue;
        actors_[kept] = actors_[index];
        status_[kept] = status_[index];
        if (!actors_[kept].hidden) link(kept);
        if (status_[kept] == Status::awake) awake_.push_back(kept);
        if (actors_[kept].kind == ActorKind::hero) heroes_.push_back(kept);
        if (actors_[kept].kind == ActorKind::platform) platforms_.push_back(kept);
        ++kept;
    }
    actors_.resize(kept);
    for (const ActorIndex index : awake_) turns_.join(index);
}

}  // namespace lintel
