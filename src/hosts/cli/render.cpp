#include "capture/png_writer.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/report.hpp"
#include "runtime/whole_map.hpp"

namespace lintel {

Result<void> render_command(const RenderRequest& request) {
    Warnings warnings;
    const auto subject = load_subject(request.path, request.options, warnings);
    if (!subject) return tl::unexpected(subject.error());
    print_warnings(warnings.take());
    if (const auto* frame = std::get_if<Image>(&*subject)) {
        return write_png(request.output, frame->size, frame->pixels);
    }

    const auto& tableau = std::get<Tableau>(*subject);
    const auto canvas = canvas_of(tableau);
    if (!canvas) return tl::unexpected(canvas.error());
    PngWriter png(request.output, canvas->size());
    return draw_tableau(tableau, *canvas,
                        [&](const Image& band) { return png.add_rows(band.pixels); });
}

}  // namespace lintel
