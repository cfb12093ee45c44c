#include <future>

#include "capture/png_writer.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/progress_bar.hpp"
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
    ProgressBar bar;
    int rows = 0;
    // One band is compressed while the next is drawn.
    Image handed_over;
    std::future<Result<void>> writing;
    const auto finish_writing = [&] { return writing.valid() ? writing.get() : Result<void>{}; };
    const auto take = [&](Image& band) {
        return finish_writing().map([&] {
            std::swap(band, handed_over);
            writing = std::async([&] { return png.add_rows(handed_over.pixels); });
            bar.show(rows += handed_over.size.height, canvas->height());
        });
    };
    return draw_tableau(tableau, *canvas, take).and_then(finish_writing);
}

}  // namespace lintel
