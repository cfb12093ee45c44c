// Times `lintel bench` and a plain C++ loop on the same crowd, turn and turn about.
// Usage: lintel_crowd_bench [ACTORS [TICKS]]

#include <fmt/core.h>

#include <cstdio>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "lintel/game.hpp"
#include "plain_loop.hpp"

namespace lintel::bench {
namespace {

constexpr int rounds = 5;

nlohmann::json run_lintel(const std::filesystem::path& map, int ticks) {
    const std::string command =
        fmt::format("'{}' bench '{}' --ticks {} --view {}x{}", LINTEL_PROGRAM, map.string(), ticks,
                    Crowd::view.width, Crowd::view.height);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(popen(command.c_str(), "r"),
                                                                 pclose);
    if (!output) throw std::runtime_error("cannot run " + command);
    return nlohmann::json::parse(output.get());
}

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

void compare(int actors, int ticks) {
    const Crowd crowd(actors);
    const auto map = crowd.save(std::filesystem::path(LINTEL_PROGRAM).parent_path() /
                                fmt::format("bench/crowd-{}", actors));
    const std::vector<Pixel> expected = last_frame_of_lintel(map, ticks);

    std::map<std::string, std::vector<double>> stages;
    std::array<std::vector<double>, blitter_names.size()> plain;
    for (int round = 0; round < rounds; ++round) {
        const nlohmann::json result = run_lintel(map, ticks);
        for (const auto& stage : result.items()) stages[stage.key()].push_back(stage.value());
        for (std::size_t blitter = 0; blitter < plain.size(); ++blitter) {
            const PlainRun run = run_plain_loop(crowd, ticks, static_cast<Blitter>(blitter));
            if (!looks_the_same(run.last_frame.pixels, expected)) {
                throw std::runtime_error(
                    fmt::format("{} drew a different picture", blitter_names[blitter]));
            }
            plain[blitter].push_back(run.frame_ms);
        }
    }

    const double ours = median(stages["frame_ms"]);
    fmt::print("Crowd of {} at {}x{}: median of {} rounds of {} ticks\n\n", actors,
               Crowd::view.width, Crowd::view.height, rounds, ticks);
    fmt::print("{:<44}{:7.3f} ms  (sim {:.3f}, gather {:.3f}, sort {:.3f}, draw {:.3f})\n",
               "lintel bench", ours, median(stages["sim_ms"]), median(stages["gather_ms"]),
               median(stages["sort_ms"]), median(stages["draw_ms"]));
    for (std::size_t blitter = 0; blitter < plain.size(); ++blitter) {
        const double theirs = median(plain[blitter]);
        fmt::print("plain loop with {:<28}{:7.3f} ms  {:.2f} times Lintel's\n",
                   blitter_names[blitter], theirs, theirs / ours);
    }
}

}  // namespace
}  // namespace lintel::bench

int main(int argc, char** argv) {
    try {
        const auto actors = lintel::parse_int(argc > 1 ? argv[1] : "10000", 0, 1'000'000);
        const auto ticks = lintel::parse_int(argc > 2 ? argv[2] : "600", 1, 1'000'000);
        if (!actors || !ticks)
            throw std::runtime_error("usage: lintel_crowd_bench [ACTORS [TICKS]]");
        lintel::bench::compare(*actors, *ticks);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
