#include "runtime/session.hpp"
#include "sim/camera.hpp"

namespace lintel {
namespace {

Shot shot_of(const World& world, Rect view) {
    Shot shot{view, view.centre(), world.clock, over(world.map().background, black), world.cut};
    if (world.content().presentation.fades_roofs) shot.fades_above = world.hero().z;
    shot.is_lit = true;
    return shot;
}

/// Draws the part of `view` that still shows the map that the hero has left.
void draw_left_behind(World& left, const World& world, Rect view, Image& frame) {
    const Point shift = world.map().origin - left.map().origin;
    const Rect shown = view.moved(shift).clipped(left.map().bounds);
    if (shown.empty()) return;
    left.place(left.hero_index(), world.hero().position + FixedPoint::pixels(shift));
    Shot shot = shot_of(left, shown);
    shot.eye = view.centre() + shift;
    Renderer renderer;
    const Image& piece = renderer.render(left, shot);
    const Point corner = shown.corner() - shift - view.corner();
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
    if (left_behind) draw_left_behind(*left_behind, world, seen.view, frame);
    return renderer.dress(world, seen.view, overlay);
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
