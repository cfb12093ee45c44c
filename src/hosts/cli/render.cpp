#include "capture/png_writer.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/report.hpp"
#include "import/load.hpp"
#include "runtime/whole_map.hpp"

namespace lintel {

Result<void> render_command(const RenderRequest& request) {
    Warnings warnings;
    const auto content = load_content(
        request.path, {.hidden_layers = request.hidden_layers, .flat = request.flat}, warnings);
    if (!content) return tl::unexpected(content.error());
    print_warnings(warnings.take());

    const auto canvas = whole_map_canvas(*content);
    if (!canvas) return tl::unexpected(canvas.error());
    PngWriter png(request.output, canvas->size());
    return draw_whole_map(*content, *canvas,
                          [&](const Image& band) { return png.add_rows(band.pixels); });
}

}  // namespace lintel
