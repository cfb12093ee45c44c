#include "game/session.hpp"
#include "render/scene/hud.hpp"
#include "sim/maps/rooms_camera.hpp"

namespace lintel {
namespace {

/// Draws the part of `view` that still shows the map that the hero has left.
void draw_left_behind(World& left, const World& world, Rect view, Renderer& renderer,
                      Image& frame) {
    const std::optional<Shot> shot = shot_of_left_behind(left, world, view);
    if (!shot) return;
    const Rect shown = shot->view;
    const Image& piece = renderer.render(left, *shot);
    const Point corner = shown.corner() + left.map().origin - world.map().origin - view.corner();
    for (int y = 0; y < shown.height(); ++y)
        std::copy_n(&piece.at(0, y), shown.width(), &frame.at(corner.x, corner.y + y));
}

}  // namespace

Shot Session::shot() const {
    return shot_of(world, camera_view(world));
}

const Image& Session::draw(bool overlay) {
    const Shot seen = shot();
    Image& frame = renderer.draw(world, seen);
    if (left_behind) draw_left_behind(*left_behind, world, seen.view, left_renderer, frame);
    const Image& dressed = renderer.dress(world, seen.view, overlay);
    if (notice.ticks_left == 0) return dressed;
    DrawList panel;
    add_notice(world, notice.text, Edge::top, white, panel.marks);
    return renderer.annotate(panel, content->atlas);
}

void Session::mix(std::span<std::int16_t> samples) {
    if (!mixer) mixer.emplace();
    const SoundId music = world.progress.music;
    mixer->set_volumes(desk.preferences.sound, desk.preferences.music);
    mixer->set_music(music == SoundId::none ? nullptr : &content->sound(music),
                     world.stage.music_fade);
    mixer->mix(samples);
}

}  // namespace lintel
