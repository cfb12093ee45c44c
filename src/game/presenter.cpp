#include "game/presenter.hpp"

#include <fmt/format.h>
#include <numeric>
#include "render/scene/hud.hpp"
#include "render/scene/inspector.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

constexpr std::int64_t max_canvas_pixels = std::int64_t{1} << 30;
constexpr int band_pixels = 1 << 19;

/// The map's bounds, grown to take in any picture that sticks out of them.
Rect with_overhang(const Atlas& atlas, const Map& map) {
    Rect bounds = map.bounds;
    const auto include = [&](Decal decal) {
        bounds = bounds.united(atlas[decal.clip].bounds.moved(decal.anchor));
    };
    for (const Layer& layer : map.layers) {
        if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
            std::ranges::for_each(decals->items, include);
        } else if (const auto* image = std::get_if<RepeatedImage>(&layer.pictures)) {
            include(image->decal);
        } else {
            const auto& tiles = std::get<TileGrid>(layer.pictures);
            tiles.clips.for_each([&](Point cell, ClipId clip) {
                include({tiles.rect_of(cell).corner(), clip});
            });
        }
    }
    return bounds;
}

/// A map as it begins, and the part of the canvas that it may draw on.
struct Panel {
    World world;
    Rect area;
};

void blend_into(const Image& piece, Point corner, Image& band) {
    for (int y = 0; y < piece.size.height; ++y) {
        const Pixel* top = &piece.at(0, y);
        Pixel* beneath = &band.at(corner.x, corner.y + y);
        for (int x = 0; x < piece.size.width; ++x) {
            beneath[x] = beneath[x] == 0 ? top[x] : over(top[x], beneath[x]);
        }
    }
}

Image& draw_panel(const Panel& panel, Rect shown, Renderer& renderer) {
    const Map& map = panel.world.map();
    // With the eye on the parallax origin, every layer lies where it was painted.
    return renderer.render(panel.world, {.view = shown.moved(-map.origin),
                                         .eye = map.parallax_origin,
                                         .background = map.background});
}

void draw_band(const std::vector<Panel>& panels, Rect strip, Renderer& renderer, Image& band) {
    if (panels.size() == 1 && panels.front().area.contains(strip))
        return std::swap(band, draw_panel(panels.front(), strip, renderer));
    band.size = strip.size();
    band.pixels.assign(area(band.size), 0);
    for (const Panel& panel : panels) {
        const Rect shown = strip.clipped(panel.area);
        if (!shown.empty())
            blend_into(draw_panel(panel, shown, renderer), shown.corner() - strip.corner(), band);
    }
}

/// The whole page at once, since a screen reader has a pace of its own.
std::u32string words_of(const Dialogue& dialogue) {
    std::u32string words = letters_of(dialogue.speech.speaker);
    if (!words.empty()) words += U": ";
    for (const RichText& line : dialogue.rich_lines_of_page()) {
        append_words(words, line);
        words += U' ';
    }
    if (!dialogue.is_asking()) return words + U'\n';
    words += U'\n';
    append_words(words, dialogue.rich_choices[dialogue.choice]);
    return words +
           letters_of(fmt::format(", {}/{}\n", dialogue.choice + 1, dialogue.choices.size()));
}

}  // namespace

Image& Renderer::draw(const World& world, const CameraView& camera, const DrawOptions& options) {
    compose(world, camera, options.overlay ? OrderFor::listing : OrderFor::drawing);
    if (frame_.size != camera.view.size()) frame_ = Image(camera.view.size());
    compositor_.composite(list(), world.content().atlas, frame_, std::max(options.threads, 1));
    return frame_;
}

Image& Renderer::render(const World& world, const CameraView& camera) {
    gather(world, camera.view);
    sort();
    return draw(world, camera);
}

Result<Rect> canvas_of(const MapOverview& overview) {
    Rect canvas;
    for (const Map& map : overview.content.maps)
        canvas = canvas.united(map.bounds.moved(map.origin));
    if (area(canvas.size()) > max_canvas_pixels) {
        return fail(overview.content.maps.front().file,
                    "the picture would be {}x{}, which passes the limit of {} pixels; split the "
                    "map, or draw one level of a world at a time",
                    canvas.width(), canvas.height(), max_canvas_pixels);
    }
    return canvas;
}

void draw_overview(const MapOverview& overview, Rect canvas,
                   const std::function<bool(const Image&)>& take) {
    const Content& content = overview.content;
    std::vector<Panel> panels;
    for (std::size_t index = 0; index < content.maps.size(); ++index) {
        const Map& map = content.maps[index];
        const Rect area = overview.maps_overhang ? with_overhang(content.atlas, map) : map.bounds;
        const ActorDef hero = map.places_hero ? map.hero.def : ActorDef{.kind = ActorKind::hero};
        panels.push_back({World(content, index, hero), area.moved(map.origin)});
        recall_progress(panels.back().world);
    }
    Renderer renderer;
    Image band;
    const int rows = std::max(1, band_pixels / canvas.width());
    for (int top = canvas.top; top < canvas.bottom; top += rows) {
        const Rect strip = canvas.clipped({canvas.left, top, canvas.right, top + rows});
        draw_band(panels, strip, renderer, band);
        const Pixel all =
            std::accumulate(band.pixels.begin(), band.pixels.end(), white, std::bit_and{});
        if (alpha_of(all) != 255) {
            for (Pixel& pixel : band.pixels) pixel = unpremultiplied(pixel);
        }
        if (!take(band)) return;
    }
}

const Image& Presenter::draw(ScriptedWorld& game, const CameraView& camera,
                             const DrawOptions& options, const Hand& hand) {
    const World& world = game.world();
    Image& frame = renderer_.draw(world, camera, options);
    for (const Inset& inset : insets_of(game.neighbours().worlds(), world, camera.view)) {
        const Image& piece = inset_renderer_.render(*inset.world, inset.camera);
        for (int y = 0; y < piece.size.height; ++y)
            std::copy_n(&piece.at(0, y), piece.size.width,
                        &frame.at(inset.area.left, inset.area.top + y));
    }
    hud_.marks.clear();
    add_hud(world, steady_view(world), hud_.marks, hand);
    if (options.overlay) add_overlay(world, renderer_.uprights(), camera.view, hud_);
    renderer_.annotate(hud_, game.content().atlas);
    if (notice_.empty()) return frame;
    DrawList panel;
    add_notice(world, notice_, Edge::top, white, panel.marks);
    return renderer_.annotate(panel, game.content().atlas);
}

std::string Presenter::narration(const World& world, const Hand& hand) const {
    const Dialogue& dialogue = world.dialogue;
    const bool has_box = dialogue.is_open() && dialogue.box == Dialogue::Box::built_in;
    const HintWriter writer{world.content().controls, world.language(), hand};
    return writer.spelt_out(world.scene.words + (has_box ? words_of(dialogue) : U"")) + notice_;
}

void Presenter::play_sounds(const ScriptedWorld& game, bool is_guess) {
    if (!mixer_) return;
    for (const SoundEvent event : game.sounds()) {
        if (heard_sounds_.is_new(event.sound, game.world().tick, is_guess))
            mixer_->play(game.content().sound(event.sound), event.percent, event.pitch, event.pan);
    }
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
