#include "game/presenter.hpp"

#include "render/scene/hud.hpp"

namespace lintel {

/// Draws the part of `view` that still shows the map that the hero has left.
void Presenter::draw_left_behind(World& left, const World& world, Rect view, Image& frame) {
    const std::optional<CameraView> camera = camera_view_of_left_behind(left, world, view);
    if (!camera) return;
    const Rect shown = camera->view;
    const Image& piece = left_renderer_.render(left, *camera);
    const Point corner = shown.corner() + left.map().origin - world.map().origin - view.corner();
    for (int y = 0; y < shown.height(); ++y)
        std::copy_n(&piece.at(0, y), shown.width(), &frame.at(corner.x, corner.y + y));
}

const Image& Presenter::draw(ScriptedWorld& game, const CameraView& camera, bool overlay) {
    const World& world = game.world();
    Image& frame = renderer_.draw(world, camera);
    if (World* left = game.left_behind()) draw_left_behind(*left, world, camera.view, frame);
    renderer_.draw_hud(world, camera.view, overlay);
    if (notice_.empty()) return frame;
    DrawList panel;
    add_notice(world, notice_, Edge::top, white, panel.marks);
    return renderer_.annotate(panel, game.content().atlas);
}

void Presenter::play_sounds(const ScriptedWorld& game) {
    if (!mixer_) return;
    for (const SoundEvent event : game.sounds())
        mixer_->play(game.content().sound(event.sound), event.percent);
}

void Presenter::mix(const World& world, const Preferences& volumes,
                    std::span<std::int16_t> samples) {
    if (!mixer_) mixer_.emplace();
    const SoundId music = world.progress.music;
    mixer_->set_volumes(volumes.sound, volumes.music);
    mixer_->set_music(music == SoundId::none ? nullptr : &world.content().sound(music),
                      world.scene.music_fade);
    mixer_->mix(samples);
}

void Presenter::notify(const World& world, std::string_view line, std::string_view detail) {
    std::string text(world.language().translated(line));
    if (const std::size_t at = text.find("{1}"); at != std::string::npos)
        text.replace(at, 3, detail);
    const bool adds_line = !notice_.empty() && notice_.find(text) == std::string::npos;
    notice_ = adds_line ? notice_ + "\n" + text : text;
    notice_ticks_ = 3 * ticks_per_second + 3 * static_cast<int>(notice_.size());
}

}  // namespace lintel
