#include "sim/world.hpp"

#include <algorithm>
#include <utility>

#include "core/hash.hpp"

namespace lintel {

World::World(const Content& content, std::size_t map_index, const ActorDef& hero)
    : content_(&content),
      map_(&content.maps[map_index]),
      next_serial_(map_->first_free_serial),
      units_(*map_) {
    actors_.reserve(map_->actors.size() + 1);
    const auto after_hero =
        std::partition_point(map_->actors.begin(), map_->actors.end(),
                             [&](const PlacedActor& at) { return at.serial < map_->hero.serial; });
    const auto add_placed = [&](const PlacedActor& placed) { add({placed.def, placed.serial}); };
    std::for_each(map_->actors.begin(), after_hero, add_placed);
    add({hero, map_->hero.serial});
    std::for_each(after_hero, map_->actors.end(), add_placed);
}

void World::add(const Actor& actor) {
    const auto index = static_cast<ActorIndex>(actors_.size());
    actors_.push_back(actor);
    units_.add(index, actor, content_->sprite(actor.sprite).reach);
    if (actor.role == Role::hero) {
        hero_ = index;
    } else if (actor.behavior != Behavior::stand) {
        awake_.push_back(index);
    }
}

Serial World::spawn(const ActorDef& def) {
    const Serial serial = std::exchange(next_serial_, next(next_serial_));
    add({def, serial, tick});
    return serial;
}

void World::remove(Serial serial) {
    const auto index = find(serial);
    if (!index || *index == hero_) return;
    actors_[*index].removed = true;
    units_.remove(*index, actors_[*index].foot());
    std::erase(awake_, *index);
    if (++removed_count_ > actors_.size() / 2) drop_removed();
}

// Closing the gaps, where others would reuse them, keeps the actors in serial order. The depth
// sort relies on that to break ties for free.
void World::drop_removed() {
    std::vector<Actor> survivors;
    for (ActorIndex index = 0; index < actors_.size(); ++index) {
        if (actors_[index].removed) continue;
        units_.remove(index, actors_[index].foot());
        survivors.push_back(actors_[index]);
    }
    actors_.clear();
    awake_.clear();
    removed_count_ = 0;
    for (const Actor& actor : survivors) add(actor);
}

std::optional<ActorIndex> World::find(Serial serial) const {
    const auto at = std::partition_point(actors_.begin(), actors_.end(),
                                         [&](const Actor& actor) { return actor.serial < serial; });
    if (at == actors_.end() || at->serial != serial || at->removed) return std::nullopt;
    return static_cast<ActorIndex>(at - actors_.begin());
}

// Serials, names and sprites are left out: they shift when art or decoration changes, and play
// does not depend on them.
std::uint64_t World::hash() const {
    Hasher hasher;
    const auto& [steering, diagonal] = hero_state;
    hasher.add(tick, map_ - content_->maps.data(), steering.direction.x, steering.direction.y,
               steering.horizontal_leads, diagonal.x, diagonal.y);
    for (const Actor& actor : actors_) {
        if (actor.removed) continue;
        hasher.add(actor.position.x.raw, actor.position.y.raw, actor.box.width, actor.box.height,
                   actor.z, actor.health, actor.role, actor.facing, actor.behavior, actor.solid,
                   actor.pose, actor.pose_since, actor.timer);
    }
    return hasher.digest();
}

}  // namespace lintel
