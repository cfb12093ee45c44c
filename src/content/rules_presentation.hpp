#pragma once

#include <cstdint>
#include <optional>

#include "core/geometry.hpp"

namespace lintel {

enum class CameraMode : std::uint8_t { follow, rooms };

struct CameraSettings {
    CameraMode mode = CameraMode::follow;
    std::optional<Size> room;  ///< Where no `room` object lies. Unset means the view's size.
    int scroll = 4;            ///< Pixels a tick; 0 cuts.
    int drift = 12;            ///< Pixels that the hero is walked on during a scroll.
};

enum class ShadowMode : std::uint8_t { airborne, always, never };

/// How a game looks. None of it changes play.
struct Presentation {
    bool shows_hud = true;
    bool fades_roofs = false;
    bool shows_silhouette = false;
    ShadowMode shadows = ShadowMode::airborne;
};

}  // namespace lintel
