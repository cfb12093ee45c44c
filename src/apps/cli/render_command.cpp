#include <algorithm>
#include <thread>

#include "apps/cli/commands.hpp"
#include "apps/common/capture/png_writer.hpp"
#include "apps/common/play/terminal.hpp"
#include "content/pack/pack.hpp"
#include "game/presenter.hpp"
#include "import/load.hpp"

namespace lintel {
namespace {

/// From this size, drawing twice to learn the colours first is repaid by the smaller file.
constexpr std::int64_t pixels_worth_a_census = 1 << 23;
/// More than this would outrun the one that draws, and each holds a batch of rows.
constexpr unsigned max_compressors = 4;

Result<void> write_overview(const MapOverview& overview, Rect canvas,
                            const std::filesystem::path& path) {
    const bool is_large = area(canvas.size()) >= pixels_worth_a_census;
    ProgressBar bar;
    int rows = 0;
    const auto count_rows = [&](const Image& band) {
        bar.show(rows += band.size.height, canvas.height() * (is_large ? 2 : 1));
    };
    ColourCensus census;
    if (is_large) {
        draw_overview(overview, canvas, [&](const Image& band) {
            census.add(band.pixels);
            count_rows(band);
            return true;
        });
    }
    PngWriter png(path, canvas.size(),
                  {is_large ? &census : nullptr,
                   std::clamp(std::thread::hardware_concurrency(), 1U, max_compressors)});
    Result<void> written;
    draw_overview(overview, canvas, [&](const Image& band) {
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

}  // namespace

Result<void> render_command(const RenderRequest& request) {
    Warnings warnings;
    const auto subject = load_guarded(request.path, {{"-o", request.output, png_output}}, [&] {
        return pack_file_of(request.path) ? subject_of_pack(request, warnings)
                                          : load_subject(request.path, request.options, warnings);
    });
    if (!subject) return tl::unexpected(subject.error());
    print_warnings(warnings.take());
    if (const auto* frame = std::get_if<Image>(&*subject)) {
        return write_png(request.output, frame->size, frame->pixels);
    }

    const auto& overview = std::get<MapOverview>(*subject);
    const auto canvas = canvas_of(overview);
    if (!canvas) return tl::unexpected(canvas.error());
    return write_overview(overview, *canvas, request.output);
}

}  // namespace lintel
