#pragma once

#include "audio/mixer.hpp"
#include "game/renderer.hpp"
#include "game/scripted_world.hpp"
#include "save/options.hpp"

namespace lintel {

/// What the player sees and hears of a game. Nothing in it affects play.
class Presenter {
public:
    Renderer& renderer() { return renderer_; }
    /// The whole frame, once the renderer has gathered and sorted for `camera`.
    const Image& draw(ScriptedWorld& game, const CameraView& camera, bool overlay);

    /// Starts the sounds of the game's last tick.
    void play_sounds(const ScriptedWorld& game);
    void mix(const World& world, const Preferences& volumes, std::span<std::int16_t> samples);

    /// Shows a line over the game for some seconds. It is translated, and `detail` replaces `{1}`.
    void notify(const World& world, std::string_view line, std::string_view detail = {});
    /// Empty if none is showing.
    const std::string& notice() const { return notice_; }
    void clear_notice() { notice_.clear(); }
    /// Call it once a tick.
    void age_notice() {
        if (!notice_.empty() && --notice_ticks_ == 0) clear_notice();
    }

private:
    void draw_left_behind(World& left, const World& world, Rect view, Image& frame);

    Renderer renderer_;
    Renderer left_renderer_;
    std::optional<Mixer> mixer_;  ///< Made once someone listens.
    std::string notice_;
    int notice_ticks_ = 0;
};

}  // namespace lintel
