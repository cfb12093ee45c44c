// Pictures of whole maps and of sprites, for `lintel render` and `lintel check --map`.
#include <cmath>
#include "apps/cli/commands.hpp"
#include "apps/cli/pose_sheet.hpp"
#include "apps/common/capture/png_writer.hpp"
#include "content/pack/pack.hpp"

namespace lintel {
namespace {

/// From this size, drawing twice to learn the colours first is repaid by the smaller file.
constexpr std::int64_t min_pixels_for_census = 1 << 23;
/// More than this would outrun the one that draws, and each holds a batch of rows.
constexpr unsigned max_compressors = 4;

/// `retouch(area, band)`, if given, may change each band of rows before it is written.
Result<void> write_overview(const MapOverview& overview, const std::filesystem::path& path,
                            const std::function<void(Rect, Image&)>& retouch = {}) {
    const auto canvas = canvas_of(overview);
    if (!canvas) return tl::unexpected(canvas.error());
    const bool takes_census = !retouch && area(canvas->size()) >= min_pixels_for_census;
    ProgressBar bar;
    int rows = 0;
    const auto count_rows = [&](const Image& band) {
        bar.show(rows += band.size.height, canvas->height() * (takes_census ? 2 : 1));
    };
    ColourCensus census;
    if (takes_census) {
        draw_overview(overview, *canvas, [&](const Image& band) {
            census.add(band.pixels);
            count_rows(band);
            return true;
        });
    }
    const unsigned threads = std::min<unsigned>(core_count(), max_compressors);
    PngWriter png(path, canvas->size(), {takes_census ? &census : nullptr, threads});
    Result<void> written;
    draw_overview(overview, *canvas, [&](Image band) {
        if (retouch) retouch(Rect::at(canvas->corner() + Point{0, rows}, band.size), band);
        written = png.add_rows(band.pixels);
        count_rows(band);
        return written.has_value();
    });
    return written;
}

/// The maps around the start of a packed game.
Result<Subject> subject_of_pack(const RenderRequest& request, Warnings& warnings) {
    const SubjectOptions& options = request.options;
    if (options.flat || !options.hidden_layers.empty() || !options.level.empty() ||
        options.frame.value_or(0) != 0)
        return fail(
            request.path,
            "a packed game is drawn only as it plays, where it starts; for --flat, --hide-layer, "
            "--level or --frame, name the game's own files");
    return load_game(request.path, {}, warnings).map([](Content content) -> Subject {
        content.presentation = {.shadows = content.presentation.shadows};
        const int region = content.maps[content.start_map].region;
        std::erase_if(content.maps, [&](const Map& map) { return map.region != region; });
        content.start_map = 0;
        return MapOverview{std::move(content)};
    });
}

Result<Subject> subject_of(const RenderRequest& request, Warnings& warnings) {
    if (request.draws_poses || !request.sprite.empty() || !request.sprite_settings.empty())
        return load_sprite_preview(request.path, request.sprite, request.sprite_settings, warnings)
            .map([](const SpritePreview& preview) -> Subject { return draw_pose_sheet(preview); });
    return pack_file_of(request.path) ? subject_of_pack(request, warnings)
                                      : load_subject(request.path, request.options, warnings);
}

constexpr Pixel backdrop = rgba(24, 24, 28);
constexpr Pixel out_of_reach = premultiplied(rgba(0, 0, 0, 150));
/// By whether he can be there on the ground, on a raised floor, or on both.
constexpr std::array<Pixel, 4> reach_tints{out_of_reach, premultiplied(rgba(40, 255, 90, 80)),
                                           premultiplied(rgba(50, 120, 255, 120)),
                                           premultiplied(rgba(0, 240, 255, 120))};
constexpr Pixel missed_colour = rgba(255, 40, 40);

/// Maps that adjoin stay together, and such groups are set out in rows.
void arrange_maps(std::vector<Map>& maps) {
    constexpr int gap = 16;
    std::map<int, Rect> groups;
    for (const Map& map : maps)
        groups[map.region] = groups[map.region].united(map.bounds.moved(map.origin));
    double pixels = 0;
    for (const auto& [region, bounds] : groups)
        pixels += static_cast<double>(area(bounds.grown(gap).size()));
    const double width = std::sqrt(pixels) * 1.5;

    std::map<int, Point> shifts;
    Point next;
    int bottom = 0;
    for (const auto& [region, bounds] : groups) {
        if (next.x > 0 && next.x + bounds.width() > width) next = {0, bottom + gap};
        shifts[region] = next - bounds.corner();
        bottom = std::max(bottom, next.y + bounds.height());
        next.x += bounds.width() + gap;
    }
    for (Map& map : maps) map.origin = map.origin + shifts[map.region];
}

/// Calls `paint(offset)` for each pixel of `strip` in any of `rects`, or else in a `frame` of so
/// many pixels around one.
template <typename Paint>
void paint_rects(const std::vector<Rect>& rects, int frame, Rect strip, Paint paint) {
    for (const Rect rect : rects) {
        const Rect shown = rect.grown(frame).clipped(strip);
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) {
                if (frame == 0 || !rect.contains(Point{x, y})) paint(offset_in(strip, {x, y}));
            }
        }
    }
}

void tint_band(const std::vector<Map>& maps, const std::vector<check::Coverage>& coverage,
               Rect strip, Image& band) {
    std::vector<std::uint8_t> reach(band.pixels.size());
    for (std::size_t map = 0; map < coverage.size(); ++map) {
        const Rect shown = strip.moved(-maps[map].origin);
        paint_rects(coverage[map].ground, 0, shown, [&](std::size_t at) { reach[at] |= 1U; });
        paint_rects(coverage[map].raised, 0, shown, [&](std::size_t at) { reach[at] |= 2U; });
    }
    for (std::size_t at = 0; at < reach.size(); ++at)
        band.pixels[at] =
            over(reach_tints[reach[at]], over(premultiplied(band.pixels[at]), backdrop));
    for (std::size_t map = 0; map < coverage.size(); ++map) {
        const Rect shown = strip.moved(-maps[map].origin);
        paint_rects(coverage[map].reached_things, 1, shown,
                    [&](std::size_t at) { band.pixels[at] = white; });
        paint_rects(coverage[map].missed_things, 2, shown,
                    [&](std::size_t at) { band.pixels[at] = missed_colour; });
    }
}

}  // namespace

Result<void> write_coverage(Content content, const std::vector<check::Coverage>& coverage,
                            const std::filesystem::path& path) {
    arrange_maps(content.maps);
    content.presentation = {.shadows = content.presentation.shadows};
    const MapOverview overview{std::move(content)};
    return write_overview(overview, path, [&](Rect strip, Image& band) {
        tint_band(overview.content.maps, coverage, strip, band);
    });
}

Result<void> render_command(const RenderRequest& request) {
    Warnings warnings;
    const auto subject = load_guarded(request.path, {{"-o", request.output, png_output}},
                                      [&] { return subject_of(request, warnings); });
    if (!subject) return tl::unexpected(subject.error());
    print_warnings(warnings);
    if (const auto* frame = std::get_if<Image>(&*subject))
        return write_png(request.output, frame->size, frame->pixels);
    return write_overview(std::get<MapOverview>(*subject), request.output);
}

}  // namespace lintel
