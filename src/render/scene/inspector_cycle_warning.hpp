#pragma once

#include "core/diagnostics.hpp"
#include "core/text.hpp"
#include "render/scene/inspector.hpp"

namespace lintel {

/// For a thing that was caught in a depth cycle; unset if there is none, or it is only passing.
inline std::optional<Diagnostic> warning_of_cycle(const World& world,
                                                  const std::optional<Upright>& thing) {
    if (!thing || thing->source > Source::actor) return std::nullopt;
    const auto name = name_of(world, *thing);
    return Diagnostic{
        world.map().file, line_of(world, *thing),
        fmt::format("{} belongs in front of something raised, but also behind what that covers, "
                    "so it is drawn behind both; move them apart",
                    name ? in_quotes(*name) : "an upright tile")};
}

}  // namespace lintel
