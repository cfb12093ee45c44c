#include "sim/world.hpp"

namespace lintel {
namespace {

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

std::optional<DetailsId> World::add_details(const Details& details) {
    const auto at =
        find_or_add(own_details_, details, [&](const Details& other) { return other == details; });
    return at ? std::optional(static_cast<DetailsId>(content_->details.size() + *at))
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

void World::set_glow(Serial actor, int radius) {
    std::erase_if(stage.glows, [&](const Stage::Glow& glow) {
        return glow.actor == actor || !find(glow.actor);
    });
    if (radius > 0) stage.glows.push_back({actor, radius});
}

}  // namespace lintel
