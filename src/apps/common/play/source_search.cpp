#include "apps/common/play/source_search.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "apps/common/play/game_folder.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

class SourceSearch {
public:
    explicit SourceSearch(const fs::path& wanted)
        : wanted_(wanted), spelling_(spelling_of(wanted)) {}

    /// Adds the game that `path` belongs to; or outside any, the editors' files beside it.
    void add_around(const fs::path& path) {
        std::error_code ignored;
        const auto game = game_folder_around(path);
        const fs::path whole = fs::absolute(path, ignored);
        const fs::path folder =
            game.value_or(fs::is_directory(whole, ignored) ? whole : whole.parent_path());
        if (!folders_.insert(folder).second) return;
        for (const fs::path& file : game ? files_throughout(folder) : files_directly_in(folder)) {
            if (is_editors_text(file) || (game && is_script_or_settings(file))) add(file, folder);
        }
    }

    std::optional<fs::path> run() {
        while (!waiting_.empty()) {
            const Source source = std::move(waiting_.back());
            waiting_.pop_back();
            if (is_wanted(source.file) || names_wanted(source)) return source.file;
        }
        return std::nullopt;
    }

private:
    struct Source {
        fs::path file;
        fs::path game_folder;
    };

    /// The readers find a name that is in the wrong letter case.
    static std::string spelling_of(const fs::path& file) {
        std::error_code ignored;
        return lower(fs::weakly_canonical(file, ignored).string());
    }

    bool is_wanted(const fs::path& file) const {
        std::error_code ignored;
        return fs::exists(file, ignored) ? fs::equivalent(file, wanted_, ignored)
                                         : spelling_of(file) == spelling_;
    }

    void add(const fs::path& file, const fs::path& game_folder) {
        std::error_code ignored;
        // Names are taken from the folder that a file was reached by, even if it is a link.
        if (!fs::is_regular_file(file, ignored) ||
            !files_.insert(fs::canonical(file.parent_path(), ignored) / file.filename()).second)
            return;
        waiting_.push_back({file, game_folder});
        // A map's script has its name.
        add(fs::path(file).replace_extension(".lua"), game_folder);
    }

    static std::vector<fs::path> meanings_of(const fs::path& name, const Source& source) {
        const fs::path folder = source.file.parent_path();
        std::vector<fs::path> files{(folder / name).lexically_normal()};
        std::error_code ignored;
        if (is_script_or_settings(source.file)) {
            files.push_back((source.game_folder / name).lexically_normal());
        } else if (source.file.extension() == ".json" && !fs::exists(files.front(), ignored)) {
            // A sprite sheet may name its picture by a path on the artist's machine.
            files.push_back(folder / name.filename());
        }
        return files;
    }

    /// Adds the sources that it names, which may lie anywhere.
    bool names_wanted(const Source& source) {
        for (const std::string& name : names_quoted_in(source.file)) {
            for (const fs::path& file : meanings_of(name, source)) {
                if (!met_.insert(file).second) continue;
                if (is_wanted(file)) return true;
                if (is_script_or_settings(file) || is_editors_text(file))
                    add(file, source.game_folder);
            }
        }
        return false;
    }

    fs::path wanted_;
    std::string spelling_;
    std::set<fs::path> folders_;
    std::set<fs::path> files_;
    std::set<fs::path> met_;
    std::vector<Source> waiting_;
};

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

std::optional<fs::path> source_relying_on(const fs::path& file, const fs::path& game) {
    std::error_code ignored;
    SourceSearch search(file);
    for (const fs::path& path : {file, fs::canonical(file, ignored), game}) {
        if (!path.empty()) search.add_around(path);
    }
    return search.run();
}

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
