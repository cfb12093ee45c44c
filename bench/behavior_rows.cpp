#include <fmt/core.h>
#include "crowd.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

void compare_with_marchers(const std::string& name, Crowd::Kind kind, Target target,
                           const Effort& effort) {
    const auto save = [&](const std::string& scene, int count, Crowd::Kind who) {
        return Crowd(Crowd::cells_in_view, count / effort.shrink, who)
            .save(folder_for(fmt::format("{}-{}", scene, count)), furnishings());
    };
    const auto marchers = save("furnished", 10'000, Crowd::Kind::marchers);
    const auto few = save(name, 10'000, kind);
    const auto many = save(name, 50'000, kind);
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        samples.add("marchers", bench_lintel(marchers, effort.ticks));
        samples.add("few", bench_lintel(few, effort.ticks));
        samples.add("many", bench_lintel(many, effort.ticks));
    }
    print_row("10,000 " + name + ", furnished", samples["few"], "As many marchers",
              samples["marchers"], "ms", target);
    print_row("50,000 of them", samples["many"], "The 10,000", samples["few"], "ms", at_most(6));
    print_note(samples.profile("few"));
    print_note(samples.profile("many"));
}

}  // namespace

void behavior_rows(const Effort& effort) {
    compare_with_marchers("wanderers", Crowd::Kind::wanderers, at_most(1.3), effort);
    compare_with_marchers("chasers", Crowd::Kind::chasers, at_most(2), effort);
}

}  // namespace lintel::bench
