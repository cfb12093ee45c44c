#include <fmt/core.h>
#include "game/loader/open.hpp"
#include "table.hpp"

namespace lintel::bench {

void real_map_rows(const Effort& effort) {
    // Its licence keeps it out of this project.
    const char* chosen = std::getenv("LINTEL_CORPUS");
    const std::filesystem::path corpus =
        chosen != nullptr ? chosen : LINTEL_SOURCE_DIR "/../shared/corpus";
    const std::filesystem::path map = corpus / "themanaworld/maps/009-1.tmx";
    if (!std::filesystem::exists(map))
        return print_note(fmt::format("skipped: there is no {}", map.string()));

    constexpr Size view{1920, 1080};
    const Session session = start_session(map, {.view = view}, {}).value();
    const World& world = session.world();
    const Rect bounds = world.map().bounds;
    Renderer renderer;
    Image plain(view);
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        int step = 0;
        samples.add("lintel", median_ms(effort.ticks, [&] {
                        ++step;
                        const Point corner{step * 5 % (bounds.width() - view.width),
                                           step * 3 % (bounds.height() - view.height)};
                        renderer.render(world, camera_view_of(world, Rect::at(corner, view)));
                    }));
        samples.add("store", median_ms(effort.ticks, [&] {
                        std::ranges::fill(plain.pixels, ++step);
                        // So that the stores are kept.
                        asm volatile("" : : "r"(plain.pixels.data()) : "memory");
                    }));
    }
    print_row("A real map at 1920x1080, camera moving", samples["lintel"],
              "Only storing the pixels", samples["store"], "ms", at_most(2));
    print_note(fmt::format("{} pictures in a frame", renderer.list().blits.size()));
}

}  // namespace lintel::bench
