#include "apps/cli/check_command.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "apps/cli/check_command_check_picture.hpp"
#include "apps/cli/commands_guarded_load.hpp"
#include "apps/common/play/terminal_terminal.hpp"

namespace lintel {
namespace {

using check::Severity;

struct VerdictWords {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<VerdictWords, 8> verdict_words{{
    {"unexplored", "the game cannot start, so it was not explored"},
    {"no_goal", "no object has 'goal', so only what can be reached was explored"},
    {"winnable", "the game can be won, in any order of play"},
    {"likely_winnable",
     "the game can be won in any order of keys, and with any one thing left behind; cannot tell "
     "about leaving several"},
    {"can_strand", "the game can be won, but can also be made unwinnable"},
    {"unwinnable", "the game cannot be won"},
    {"cannot_tell", "cannot tell whether the game can always be won"},
    {"packed", "the pack is whole; its game was explored when it was packed"},
}};

std::string_view name_of_severity(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::string summary_of(const check::Report& report) {
    const auto counted = [&](Severity severity) {
        const std::size_t count = report.count(severity);
        return fmt::format("{} {}{}", count, name_of_severity(severity), count == 1 ? "" : "s");
    };
    return fmt::format("{}, {}; {}", counted(Severity::error), counted(Severity::warning),
                       verdict_words[static_cast<int>(report.verdict)].meaning);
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
    const Json whole{{"verdict", verdict_words[static_cast<int>(report.verdict)].name},
                     {"summary", summary_of(report)},
                     {"errors", report.count(Severity::error)},
                     {"warnings", report.count(Severity::warning)},
                     {"findings", std::move(findings)}};
    return whole.dump(-1, ' ', false, Json::error_handler_t::replace);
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
    auto checked = load_guarded(request.path, {{"--map", request.picture, OutputKind::png}}, [&] {
        return Result<check::Report>(check::check_game(request.path, request.options));
    });
    if (!checked) {
        print_error(checked.error());
        return 1;
    }
    check::Report& report = *checked;
    Result<void> outcome = request.as_json ? print_result(json_of(report)) : print_findings(report);
    if (outcome && !request.picture.empty()) {
        outcome = report.content
                      ? write_coverage(std::move(*report.content), report.coverage, request.picture)
                      : fail(request.picture,
                             "the game does not load, so there is no picture; mend its errors");
    }
    if (!outcome) print_error(outcome.error());
    return outcome && report.count(Severity::error) == 0 ? 0 : 1;
}

}  // namespace lintel
