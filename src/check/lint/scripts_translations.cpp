#include "check/lint/scripts_translations.hpp"

#include <fmt/format.h>
#include <set>
#include "core/spelling_spelling.hpp"
#include "core/text.hpp"

namespace lintel::check {

void list_spoken(const ScriptText& text, std::vector<Diagnostic>& spoken) {
    const auto add = [&](std::size_t at) {
        if (auto words = text.literal(at)) spoken.push_back(text.at(at, std::move(*words)));
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_question = text.is_global(at, "ask");
        const bool is_speech = is_question || text.is_global(at, "say");
        if (!is_speech && !text.is_global(at, "tr")) continue;
        add(text.argument(at + 1));
        if (!is_speech || !text.reads(at + 1, "(")) continue;
        const std::size_t end = text.past_brackets(at + 1);
        for (std::size_t inner = at + 2; inner < end; ++inner) {
            if (text.reads(inner, "(")) inner = text.past_brackets(inner);
            const bool starts_choice =
                is_question && inner > at + 2 && (text.reads(inner, "{") || text.reads(inner, ","));
            if (starts_choice) add(inner + 1);
            if (text.reads(inner, "name =")) add(inner + 2);
        }
    }
}

void find_missing_translations(const Content& content, const std::vector<Diagnostic>& spoken,
                               Findings& findings) {
    for (const Language& language : std::span(content.languages).subspan(1)) {
        // A text that was edited leaves its old translation behind.
        std::set<std::string_view> unused;
        for (const auto& [original, translation] : language.translations) unused.insert(original);
        for (const Diagnostic& text : spoken) unused.erase(text.message);
        constexpr std::size_t most_compared = 200;
        if (unused.size() > most_compared) unused.clear();
        for (const auto& [file, line, text] : spoken) {
            if (trim(text).empty() || language.translations.contains(text)) continue;
            findings.warn(
                {file, line,
                 fmt::format("{}{} has no translation in {}; add it under [text] in {}",
                             in_quotes(text), did_you_mean(text, {unused.begin(), unused.end()}),
                             in_quotes(language.code), language.file)});
        }
    }
}

}  // namespace lintel::check
