#include <nlohmann/json.hpp>
#include "apps/cli/commands.hpp"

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
     "the game can be won, if the checker's assumptions hold"},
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
    Json assumptions = Json::array();
    for (const Diagnostic& assumption : report.assumptions)
        assumptions.push_back(fields_of(assumption));
    Json guesses = Json::array();
    for (const Diagnostic& guess : report.guesses) guesses.push_back(fields_of(guess));
    const Json result{{"verdict", verdict_texts[report.verdict].name},
                      {"firm", check::is_firm(report.verdict)},
                      {"summary", summary_of(report)},
                      {"errors", report.count(FindingSeverity::error)},
                      {"warnings", report.count(FindingSeverity::warning)},
                      {"findings", std::move(findings)},
                      {"assumptions", std::move(assumptions)},
                      {"guesses", std::move(guesses)}};
    return result.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Result<void> print_findings(const check::Report& report) {
    print_notes(report.guesses);
    for (const check::Finding& finding : report.findings) {
        auto printed = print_result(describe(finding.what, name_of_severity(finding.severity)));
        if (!printed) return printed;
    }
    std::cerr << summary_of(report) << '\n';
    constexpr std::size_t most_shown = 10;
    const std::size_t count = report.assumptions.size();
    for (std::size_t index = 0; index < std::min(count, most_shown); ++index)
        std::cerr << describe(report.assumptions[index], "note") << '\n';
    if (count > most_shown)
        std::cerr << fmt::format("and {} more, which `lintel check --json` lists\n",
                                 count - most_shown);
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
