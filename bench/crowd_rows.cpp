#include <fmt/core.h>
#include "lintel/game.hpp"
#include "plain_loop.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

std::vector<Pixel> last_frame_of_lintel(const std::filesystem::path& map, int ticks) {
    Game game = Game::open(map, {.view = Crowd::view}).value();
    for (int tick = 0; tick < ticks; ++tick) game.step({});
    const Frame frame = game.draw();
    return {frame.pixels.begin(), frame.pixels.end()};
}

/// SDL's alpha blend rounds down, by up to 2.
bool looks_the_same(const std::vector<Pixel>& a, const std::vector<Pixel>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](Pixel left, Pixel right) {
        const auto near = [&](unsigned i) { return channel(left, i) - channel(right, i) + 2 <= 4; };
        return near(0) && near(1) && near(2);
    });
}

void compare(const std::string& work, Size cells, int count, Target target, Target on_two_threads,
             const Effort& effort) {
    const Crowd crowd(cells, count / effort.shrink);
    const auto map = crowd.save(folder_for(fmt::format("crowd-{}", count)));
    const auto furnished =
        crowd.save(folder_for(fmt::format("furnished-{}", count)), furnishings());
    const std::vector<Pixel> expected = last_frame_of_lintel(map, effort.ticks);
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        samples.add("lintel", bench_lintel(furnished, effort.ticks));
        samples.add("two", bench_lintel(furnished, effort.ticks, {"--threads", "2"}));
        samples.add("bare", bench_lintel(map, effort.ticks));
        samples.add("store", time_storing_pixels(crowd, effort.ticks));
        for (std::size_t blitter = 0; blitter < blitter_names.size(); ++blitter) {
            const PlainRun run = run_plain_loop(crowd, effort.ticks, static_cast<Blitter>(blitter));
            if (!looks_the_same(run.last_frame.pixels, expected))
                throw std::runtime_error(
                    fmt::format("{} drew a different picture", blitter_names[blitter]));
            samples.add(std::string(blitter_names[blitter]), run.frame_ms);
        }
    }
    const std::string best(*std::min_element(
        blitter_names.begin(), blitter_names.end(), [&](std::string_view a, std::string_view b) {
            return samples[std::string(a)] < samples[std::string(b)];
        }));
    print_row(work, samples["lintel"], "Plain loop, " + best, samples[best], "ms", target);
    print_row("", samples["lintel"], "The same crowd, bare", samples["bare"], "ms", at_most(1.2));
    print_row("", samples["lintel"], "Only storing the pixels", samples["store"], "ms", at_most());
    print_row("Its wall time on two threads", samples["two"], "The plain loop", samples[best], "ms",
              on_two_threads);
    print_note(samples.profile("lintel"));
    print_note("two threads: " + samples.profile("two"));
    print_note("bare: " + samples.profile("bare"));
}

}  // namespace

void save_scene_for_the_web(const Effort& /*effort*/) {
    Crowd(Crowd::cells_in_view, 10'000).save(folder_for("for-the-web"), furnishings());
}

void crowd_rows(const Effort& effort) {
    compare("Furnished crowd of 10,000", Crowd::cells_in_view, 10'000, faster(3), faster(4.5),
            effort);
    compare("Furnished crowd of 50,000", Crowd::cells_in_view, 50'000, faster(4), faster(6),
            effort);
    const int side = effort.shrink == 1 ? 1024 : 128;
    compare("Furnished wide scene of 100,000", {side, side}, 100'000, faster(2), faster(), effort);
}

}  // namespace lintel::bench
