#include "check/undeclared.hpp"

namespace lintel::check {

UndeclaredMaps::UndeclaredMaps(const MapModels& models, std::vector<bool> is_entered)
    : models_(models), is_entered_(std::move(is_entered)) {
    for (const MapModel& model : models) {
        if (model.notes.is_undeclared && is_entered_[model.world.map_index()])
            all_.push_back(&model);
    }
}

// Any script can give an item, but only a map's own can open a way in it.
std::vector<const MapModel*> UndeclaredMaps::bearing_on(const Claim& claim) const {
    std::vector<const MapModel*> near;
    std::vector<const MapModel*> far;
    for (const MapModel* model : all_) {
        const bool is_near = is_entered_[claim.map] ? model->world.map_index() == claim.map
                                                    : leads_to(*model, claim.map);
        (is_near ? near : far).push_back(model);
    }
    if (claim.needs_item || near.empty()) near.insert(near.end(), far.begin(), far.end());
    return near;
}

bool UndeclaredMaps::leads_to(const MapModel& from, std::uint32_t map) const {
    std::vector<bool> seen = is_entered_;
    for (std::vector waiting{&from}; !waiting.empty() && !seen[map];) {
        const MapModel& model = *waiting.back();
        waiting.pop_back();
        const auto visit = [&](std::uint32_t next) {
            if (!seen[next]) waiting.push_back(&models_[next]);
            seen[next] = true;
        };
        const auto follow = [&](const std::optional<Destination>& to) {
            if (to) visit(to->map);
        };
        std::ranges::for_each(model.neighbours, visit);
        std::ranges::for_each(model.map().doors.all(), follow, &Door::to);
        std::ranges::for_each(model.map().shafts.all(), follow, &Shaft::to);
        for (const ObjectNote& object : model.notes.objects) follow(object.declared.sends_to);
    }
    return seen[map];
}

}  // namespace lintel::check
