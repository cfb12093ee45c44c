#pragma once

#include "check/claim.hpp"
#include "check/map_model.hpp"

namespace lintel::check {

/// The maps that the hero can enter, and whose scripts may do anything.
class UndeclaredMaps {
public:
    UndeclaredMaps(const MapModels& models, std::vector<bool> is_entered);

    const std::vector<const MapModel*>& all() const { return all_; }
    /// Those whose scripts could prove a claim wrong, the likeliest first. It is empty only if
    /// `all` is.
    std::vector<const MapModel*> bearing_on(const Claim& claim) const;

private:
    /// Whether a way out of `from` leads to that map, through none but maps that are not entered.
    bool leads_to(const MapModel& from, std::uint32_t map) const;

    const MapModels& models_;
    std::vector<bool> is_entered_;
    std::vector<const MapModel*> all_;
};

}  // namespace lintel::check
