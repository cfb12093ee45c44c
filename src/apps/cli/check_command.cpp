#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>
#include "apps/cli/commands.hpp"
#include "apps/common/capture/png_writer.hpp"
#include "game/presenter.hpp"
#include "schema/table.hpp"

namespace lintel {
namespace {

using check::FindingSeverity;
using check::Verdict;

struct VerdictText {
    Verdict id;
    std::string_view name;
    std::string_view meaning;
};

constexpr auto verdict_texts = table<VerdictText>({
    {Verdict::unexplored, "unexplored", "the game cannot start, so it was not explored"},
    {Verdict::no_goal, "no_goal", "no object has 'goal', so only what can be reached was explored"},
    {Verdict::winnable, "winnable", "the game can be won, in any order of play"},
    {Verdict::likely_winnable, "likely_winnable",
     "the game can be won in any order of keys, and with any one thing left behind; cannot tell "
     "about leaving several"},
    {Verdict::can_strand, "can_strand", "the game can be won, but can also be made unwinnable"},
    {Verdict::unwinnable, "unwinnable", "the game cannot be won"},
    {Verdict::cannot_tell, "cannot_tell", "cannot tell whether the game can always be won"},
    {Verdict::packed, "packed", "the pack is whole; its game was explored when it was packed"},
});

std::string_view name_of_severity(FindingSeverity severity) {
    return severity == FindingSeverity::error ? "error" : "warning";
}

std::string summary_of(const check::Report& report) {
    const auto counted = [&](FindingSeverity severity) {
        const std::size_t count = report.count(severity);
        return fmt::format("{} {}{}", count, name_of_severity(severity), count == 1 ? "" : "s");
    };
    return fmt::format("{}, {}; {}", counted(FindingSeverity::error),
                       counted(FindingSeverity::warning), verdict_texts[report.verdict].meaning);
}

std::string json_of(const check::Report& report) {
    using Json = nlohmann::ordered_json;
    const auto fields_of = [](const Diagnostic& at) {
        return Json{{"file", at.file}, {"line", at.line}, {"message", at.message}};
    };
    Json findings = Json::array();
    for (const check::Finding& finding : report.findings) {
        Json& entry = findings.emplace_back(fields_of(finding.what));
        entry["severity"] = name_of_severity(finding.severity);
        entry["steps"] = Json::array();
        for (const Diagnostic& step : finding.steps) entry["steps"].push_back(fields_of(step));
    }
    const Json result{{"verdict", verdict_texts[report.verdict].name},
                      {"summary", summary_of(report)},
                      {"errors", report.count(FindingSeverity::error)},
                      {"warnings", report.count(FindingSeverity::warning)},
                      {"findings", std::move(findings)}};
    return result.dump(-1, ' ', false, Json::error_handler_t::replace);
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

/// Draws every map, tinted where the hero can go and dimmed where he cannot.
Result<void> write_coverage(Content content, const std::vector<check::Coverage>& coverage,
                            const std::filesystem::path& path) {
    arrange_maps(content.maps);
    content.presentation = {.shadows = content.presentation.shadows};
    const MapOverview overview{std::move(content)};
    const auto canvas = canvas_of(overview);
    if (!canvas) return tl::unexpected(canvas.error());

    PngWriter png(path, canvas->size());
    Result<void> written;
    int top = canvas->top;
    draw_overview(overview, *canvas, [&](Image band) {
        tint_band(overview.content.maps, coverage, Rect::at({canvas->left, top}, band.size), band);
        top += band.size.height;
        written = png.add_rows(band.pixels);
        return written.has_value();
    });
    return written;
}

}  // namespace

Result<void> print_findings(const check::Report& report) {
    for (const check::Finding& finding : report.findings) {
        auto printed = print_result(describe(finding.what, name_of_severity(finding.severity)));
        if (!printed) return printed;
    }
    std::cerr << summary_of(report) << '\n';
    return {};
}

int check_command(const CheckRequest& request) {
    auto checked = load_guarded(request.path, {{"--map", request.picture, png_output}}, [&] {
        return Result<check::Report>(check::check_game(request.path, request.options));
    });
    if (!checked) return exit_status_of(tl::unexpected(checked.error()));
    check::Report& report = *checked;
    Result<void> outcome = request.as_json ? print_result(json_of(report)) : print_findings(report);
    if (outcome && !request.picture.empty()) {
        outcome = report.content
                      ? write_coverage(std::move(*report.content), report.coverage, request.picture)
                      : fail(request.picture,
                             "the game does not load, so there is no picture; mend its errors");
    }
    return outcome && report.count(FindingSeverity::error) > 0 ? bad_content
                                                               : exit_status_of(outcome);
}

}  // namespace lintel
