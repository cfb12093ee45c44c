#pragma once

#include <array>
#include <optional>
#include <vector>
#include "content/content.hpp"
#include "content/ids.hpp"
#include "content/marks.hpp"

namespace lintel {

/// How scripts have set the scene on this map.
struct SceneState {
    struct Glow {
        ActorId actor{};
        int radius = 0;
    };

    /// So that a dark map can be played before any light is found.
    static constexpr int glow_of_hero = 24;

    int cutscenes = 0;          ///< While there are any, the hero heeds no keys and takes no harm.
    int menus = 0;              ///< While there are any, play stands still.
    bool has_open_job = false;  ///< A script is half way through something that must last.
    std::uint32_t spent_until = 0;  ///< The clock by which the hero's last shot or bomb has landed.

    // The rest is for show and not hashed, though the camera's place sets the length of a scroll.
    std::optional<Point> focus;  ///< What the camera centres, in place of the hero.
    int shake_ticks = 0;
    int shake_pixels = 0;
    int darkness = 0;  ///< Out of 255.
    std::vector<Glow> glows;
    Pixel fade_colour = 0;  ///< Premultiplied.
    bool shows_hud = true;
    int music_fade = 60;       ///< Ticks.
    std::vector<Mark> canvas;  ///< What they drew this tick.
};

/// A picture that shows for a moment, and that play does not depend on.
struct Effect {
    ClipId clip = ClipId::none;
    Point foot;
    int z = 0;
    int height = 0;  ///< Of its anchor, above its foot.
    std::uint32_t since = 0;
    std::uint32_t ticks = 0;
};

/// The latest few effects.
class Effects {
public:
    void add(const Effect& effect) { ring_[added_++ % ring_.size()] = effect; }

    /// Calls `visit(effect)` for each that shows at `clock`, oldest first.
    template <typename Visit>
    void for_each(std::uint32_t clock, Visit visit) const {
        for (std::size_t age = std::min(added_, ring_.size()); age > 0; --age) {
            const Effect& effect = ring_[(added_ - age) % ring_.size()];
            if (clock - effect.since < effect.ticks) visit(effect);
        }
    }

private:
    std::array<Effect, 32> ring_;
    std::size_t added_ = 0;
};

}  // namespace lintel
