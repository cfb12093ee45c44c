#pragma once

#include "audio/mixer.hpp"
#include "content/content.hpp"
#include "content/hints.hpp"
#include "game/heard_sounds.hpp"
#include "game/scripted_world.hpp"
#include "lintel/game.hpp"
#include "render/scene/compose.hpp"
#include "render/software/compositor.hpp"
#include "save/options.hpp"

namespace lintel {

/// Builds a draw list, and composites it into a frame.
class Renderer : public DrawListBuilder {
public:
    /// Composes and draws what was gathered and sorted for `camera.view`, in premultiplied alpha.
    Image& draw(const World& world, const CameraView& camera, const DrawOptions& options = {});

    /// Gathers and sorts first.
    Image& render(const World& world, const CameraView& camera);

    /// Draws over what was drawn.
    const Image& annotate(const DrawList& notes, const Atlas& atlas) {
        compositor_.composite(notes, atlas, frame_);
        return frame_;
    }

private:
    Compositor compositor_;
    Image frame_;
};

/// The canvas on which `draw_overview` draws. Fails if it is too large for one picture.
Result<Rect> canvas_of(const MapOverview& overview);

/// Draws the maps as play begins, from the top, and hands over each band of rows in straight
/// alpha. The hero is in a map only if it places him. Stops if `take` returns false.
void draw_overview(const MapOverview& overview, Rect canvas,
                   const std::function<bool(const Image&)>& take);

/// What the player sees and hears of a game. Nothing in it affects play.
class Presenter {
public:
    Renderer& renderer() { return renderer_; }
    /// The whole frame, once the renderer has gathered and sorted for `camera`.
    const Image& draw(ScriptedWorld& game, const CameraView& camera, const DrawOptions& options,
                      const Hand& hand);
    /// The text and the menus that the frame shows, a line for each, for a screen reader.
    std::string narration(const World& world, const Hand& hand) const;

    /// Starts the sounds of the game's last tick, but for those that a guess at it has started.
    void play_sounds(const ScriptedWorld& game, bool is_guess = false);
    HeardSounds& heard_sounds() { return heard_sounds_; }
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
    Renderer renderer_;
    Renderer inset_renderer_;  ///< For the other maps in view.
    DrawList hud_;
    std::optional<Mixer> mixer_;  ///< Made by the first `mix`, so a silent run has none.
    HeardSounds heard_sounds_;
    std::string notice_;
    int notice_ticks_ = 0;
};

}  // namespace lintel
