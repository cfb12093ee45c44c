#include "apps/common/play/source_search_quoted_names.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "apps/common/play/game_folder.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

bool looks_like_a_file(std::string_view text) {
    constexpr std::size_t longest_path = 4096;
    const std::size_t dot = text.rfind('.');
    return text.size() < longest_path && dot != std::string_view::npos &&
           lower(text.substr(dot + 1, 1)).find_first_of("abcdefghijklmnopqrstuvwxyz") == 0;
}

std::string without_entities(std::string text) {
    constexpr std::array<std::pair<std::string_view, char>, 6> entities{{{"&lt;", '<'},
                                                                         {"&gt;", '>'},
                                                                         {"&quot;", '"'},
                                                                         {"&apos;", '\''},
                                                                         {"&#39;", '\''},
                                                                         {"&amp;", '&'}}};
    for (const auto& [entity, letter] : entities) {
        for (auto at = text.find(entity); at != std::string::npos; at = text.find(entity, at + 1))
            text.replace(at, entity.size(), 1, letter);
    }
    return text;
}

/// Adds each way in which the text may be meant, since a backslash may or may not be an escape.
void add_readings(std::string_view text, std::set<std::string>& names) {
    const auto add = [&](std::string name) {
        std::replace(name.begin(), name.end(), '\\', '/');
        names.emplace(trim(name));
        // As in a door's "cave.tmx#entry".
        names.emplace(trim(std::string_view(name).substr(0, name.rfind('#'))));
    };
    add(without_entities(std::string(text)));
    const auto unescaped = nlohmann::json::parse('"' + std::string(text) + '"', nullptr, false);
    if (unescaped.is_string()) add(unescaped.get<std::string>());
}

/// Tiled notes where a map was last exported to, which is no source.
bool introduces_an_export(std::string_view before) {
    before = trim(before);
    return before.ends_with("<export target=") || before.ends_with("\"target\":");
}

}  // namespace

std::set<std::string> names_quoted_in(const std::filesystem::path& file) {
    const std::string text = text_of_source(file);
    const bool has_comments = is_script_or_settings(file);
    std::set<std::string> names;
    for (const std::string_view line : split(text, "\n")) {
        // Most of a large map is rows of tiles.
        if (line.find('.') == std::string_view::npos) continue;
        if (has_comments && (trim(line).starts_with("--") || trim(line).starts_with('#'))) continue;
        // Every stretch between two marks is tried, so a stray apostrophe hides nothing.
        for (const std::string_view marks : {"\"", "'", "[]"}) {
            if (marks == "[]" && !has_comments) continue;
            for (const std::string_view piece : split(line, marks)) {
                const std::size_t start = piece.data() - line.data();
                if (start > 0 && looks_like_a_file(piece) &&
                    !introduces_an_export(line.substr(0, start - 1)))
                    add_readings(piece, names);
            }
        }
    }
    return names;
}

}  // namespace lintel
