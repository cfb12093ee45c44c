#include "check/lint/scripts.hpp"

#include <fmt/format.h>
#include "check/lint/lint.hpp"
#include "content/markup.hpp"
#include "content/plurals.hpp"
#include "script/vm.hpp"

namespace lintel::check {
namespace {

/// If `say`, `ask` or `tr` is at `at`, adds its literal text, choices and speaker's name.
void list_texts(const LintedScript& script, std::size_t at, std::vector<Diagnostic>& texts) {
    const ScriptText& text = script.text;
    const auto add = [&](std::size_t token) {
        if (auto words = text.literal(token)) texts.push_back(text.at(token, std::move(*words)));
    };
    const bool is_question = script.engine_name(at, "ask").has_value();
    const bool is_speech = is_question || script.engine_name(at, "say");
    if (is_speech || script.engine_name(at, "tr")) add(text.argument(at));
    if (script.engine_name(at, "tr")) add(text.field(text.argument(at), "other"));
    if (!is_speech || !text.matches(at + 1, "(")) return;
    const std::size_t end = text.past_brackets(at + 1);
    for (std::size_t inner = at + 2; inner < end; ++inner) {
        if (text.matches(inner, "(")) inner = text.past_brackets(inner);
        if (is_question && inner > at + 2 && (text.matches(inner, "{") || text.matches(inner, ",")))
            add(inner + 1);
        if (text.matches(inner, "name =")) add(inner + 2);
    }
}

/// If a function that shows text is at `at`, checks the tags in its literal text, choices or forms.
void find_bad_markup(const Content& content, const LintedScript& script, std::size_t at,
                     Findings& findings) {
    const ScriptText& text = script.text;
    const auto check = [&](std::size_t value) {
        for (const std::size_t token : text.outcomes(value)) {
            if (std::string fault = fault_in_markup(content, *text.literal(token)); !fault.empty())
                findings.error(text.at(token, std::move(fault)));
        }
    };
    for (const std::string_view function : {"say", "ask", "tr", "draw.text", "draw.measure"}) {
        const auto call = script.engine_name(at, function);
        if (!call) continue;
        check(text.argument(*call));
        for (const std::string_view form : plural_forms)
            check(text.field(text.argument(*call), form));
        std::size_t comma = text.argument(*call, 1);
        if (function != "ask" || !text.matches(comma, "{")) continue;
        do {
            check(comma + 1);
            comma = text.past_expression(comma + 1);
        } while (text.matches(comma, ","));
    }
}

/// Those that have no syntax error, with their definitions.
std::vector<LintedScript> read_scripts(const Content& content, Findings& findings) {
    std::vector<LintedScript> scripts;
    const auto read = [&](const Script& script, const Map* map, bool takes_a_thing) {
        if (auto error = syntax_error_of(script)) return findings.error(std::move(*error));
        scripts.push_back({ScriptText(script), map, takes_a_thing});
    };
    for (const auto& [name, script] : content.modules)
        read(script, nullptr,
             name.starts_with("behaviors.") || name.starts_with("items.") ||
                 name.starts_with("verbs."));
    for (const Map& map : content.maps) {
        if (map.script) read(*map.script, &map, false);
    }
    // A map's script may run with any module, and a module with any script.
    Definitions of_modules;
    Definitions of_all;
    for (LintedScript& script : scripts) {
        script.definitions = definitions_of(script);
        of_all.add(script.definitions);
        if (script.map == nullptr) of_modules.add(script.definitions);
    }
    if (of_all.has_followers) of_modules.add({{}, of_all.names, of_all.computes_names, true});
    for (LintedScript& script : scripts)
        script.definitions.add(script.map != nullptr ? of_modules : of_all);
    return scripts;
}

void find_missing_translations(const Language& language, const std::vector<Diagnostic>& texts,
                               Findings& findings) {
    // A text that was edited leaves its old translation behind.
    std::set<std::string_view> unused;
    for (const auto& [original, translation] : language.translations) unused.insert(original);
    for (const Diagnostic& text : texts) unused.erase(text.message);
    constexpr std::size_t max_compared = 200;
    if (unused.size() > max_compared) unused.clear();
    for (const auto& [file, line, text] : texts) {
        if (trim(text).empty() || language.translations.contains(text)) continue;
        findings.warn(
            {file, line,
             fmt::format("{}{} has no translation in {}; add it under [text] in {}",
                         in_quotes(text), did_you_mean(text, {unused.begin(), unused.end()}),
                         in_quotes(language.code), language.file)});
    }
}

}  // namespace

std::optional<std::size_t> LintedScript::engine_name(std::size_t at, std::string_view name) const {
    const std::size_t dot = name.find('.');
    const bool is_member = dot != std::string_view::npos;
    if (!scopes.is_global(at) || text.word(at) != name.substr(0, dot) ||
        (is_member && (!text.matches(at + 1, ".") || text.word(at + 2) != name.substr(dot + 1))))
        return std::nullopt;
    for (const std::string_view replaced : {name, text.word(at), std::string_view("_G")}) {
        if (definitions.globals.contains(std::string(replaced))) return std::nullopt;
    }
    return is_member ? at + 2 : at;
}

void lint_scripts(const Content& content, std::vector<Diagnostic> texts, Findings& findings) {
    for (const LintedScript& script : read_scripts(content, findings)) {
        find_unknown_names(content, script, findings);
        find_lost_changes(content, script, findings);
        for (std::size_t at = 0; at < script.text.size(); ++at) {
            list_texts(script, at, texts);
            if (content.has_markup) find_bad_markup(content, script, at, findings);
        }
    }
    find_unknown_verbs(content, findings);
    for (const Language& language : std::span(content.languages).subspan(1))
        find_missing_translations(language, texts, findings);
}

}  // namespace lintel::check
