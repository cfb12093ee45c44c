#pragma once

#include <span>
#include <string>
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// An upright thing, from frame to frame.
struct Inspected {
    std::uint32_t map = 0;
    Source source = Source::scenery;
    Serial serial{};
};

/// The foremost whose picture has ink at that pixel of the map; or else whose box holds it.
std::optional<Inspected> thing_at(const World& world, std::span<const Upright> sorted, Point pixel);

struct Inspection {
    Rect picture;
    /// What it is, where it comes from, and why it is drawn before or after its neighbours.
    std::vector<std::string> lines;
};
/// Unset if it is out of view.
std::optional<Inspection> inspect(const World& world, std::span<const Upright> sorted,
                                  Inspected thing);

}  // namespace lintel
